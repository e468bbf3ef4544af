"""Stands in for NVIDIA's driver and AMD's runtime, underneath the vendors' real Python bindings.

Each call is checked against the rules in `cuda.h` and `hip_runtime_api.h`, and a launch runs in the simulator. The
libraries take the real ones' names and cannot be unloaded, so use this only in a process of its own.
"""

import ctypes
import itertools
import math
import struct
import subprocess
from ctypes import c_int, c_uint32, c_uint64, string_at

import numpy as np

import translator
from translator.backend.tools.find import iree_lld
from translator.launch.tensor_map import ELEMENTS, SWIZZLES, Tiling
from translator.ops import llvm
from translator.simulator.running.tensor_maps import encode_tensor_map
from translator.types import I64, PTR

ARGUMENTS = 12  # the most that any call has; each is an integer or a pointer
CALLBACK = ctypes.CFUNCTYPE(c_uint64, *[c_uint64] * ARGUMENTS)
INVALID_VALUE, NO_DEVICE, INVALID_IMAGE, INVALID_CONTEXT, NOT_FOUND, ILLEGAL_ADDRESS = (
    1,
    100,
    200,
    201,
    500,
    700,
)
CLUSTER_DIMENSION, MAX_DYNAMIC_SHARED, NON_PORTABLE_CLUSTER = 4, 8, 14


class RefusalError(Exception):
    pass


def require(condition, status=INVALID_VALUE):
    if not condition:
        raise RefusalError(status)


def put(address, value, type=c_uint64):
    type.from_address(address).value = value


def listed(address, type, count):
    return tuple((type * count).from_address(address)) if count else ()


def low(word):
    """The upper half of a register that holds a C int is undefined."""
    return word & 0xFFFFFFFF


class StandIn:
    """What both vendors share. `register` says which kernels a binary holds, since the simulator runs their source."""

    def __init__(self):
        self.binaries, self.handles, self._callbacks = {}, itertools.count(0x1000, 16), {}
        self.modules, self.functions, self.allocations = {}, {}, {}
        self.reset()

    def reset(self):
        self.calls, self.launches, self.faults, self.failing, self.gpus = [], [], [], {}, 2
        self.pending = {}  # the launches on each stream, which run when something waits for them

    def register(self, compiled, simulated):
        self.binaries[compiled.code] = compiled.kernels, simulated

    def callback(self, name):
        method = getattr(self, name)

        def call(*words):
            self.calls.append(name)
            try:
                require(name not in self.failing, self.failing.get(name))
                method(*words[: method.__code__.co_argcount - 1])
            except RefusalError as refusal:
                return refusal.args[0]
            except Exception as error:  # it cannot pass through the bindings' frames
                self.faults.append(error)
                return ILLEGAL_ADDRESS
            return 0

        return ctypes.cast(self._callbacks.setdefault(name, CALLBACK(call)), ctypes.c_void_p).value

    def install(self, folder, file, names):
        """Load a library of that name, each of whose functions calls the method of its own name."""
        b = translator.Builder(target="host")
        for name in names:
            with b.function(name, [I64] * ARGUMENTS, I64) as words:
                method = llvm.inttoptr(b.constant(self.callback(name), I64), PTR)
                llvm.return_(b.op("llvm.call", [method, *words], result=[I64]))
        (folder / "library.o").write_bytes(translator.compile(b.finish(), emit="obj").code)
        link = [iree_lld(), "-flavor", "gnu", "-shared", f"-soname={file}", "library.o", "-o", file]
        subprocess.run(link, cwd=folder, check=True)
        self._library = ctypes.CDLL(str(folder / file))

    def allocate(self, size, gpu):
        require(size > 0)
        memory = np.full(size + 256, 0xAB, np.uint8)
        address = -(-memory.ctypes.data // 256) * 256
        self.allocations[address] = size, gpu, memory
        return address

    def _free(self, address):
        require(self.allocations.pop(address, None))

    def _copy(self, destination, source, size, on_gpu):
        require(any(0 <= on_gpu - start <= each[0] - size for start, each in self.allocations.items()))
        ctypes.memmove(destination, source, size)

    def _load(self, out, image, owner):
        found = [code for code in self.binaries if self._is_image(image, code)]
        require(found, INVALID_IMAGE)
        put(out, handle := next(self.handles))
        self.modules[handle] = owner, *self.binaries[found[0]]

    def _is_image(self, image, code):
        """It compares piece by piece, so as not to read past a shorter image."""
        is_same = all(
            string_at(image + at, len(code[at : at + 8])) == code[at : at + 8]
            for at in range(0, len(code), 8)
        )
        return is_same and (not code.startswith(b"//") or string_at(image) == code)

    def _unload(self, module):
        require(self.modules.pop(module, None) and not any(self.pending.values()))

    def _function(self, out, module, name):
        owner, kernels, simulated = self.modules[module]
        require((name := string_at(name).decode()) in kernels, NOT_FOUND)
        put(out, handle := next(self.handles))
        self.functions[handle] = {"owner": owner, "kernel": kernels[name], "run": simulated[name]}

    def _launch(self, function, gpu, parameters, sizes, cluster, stream):
        settings = {"grid": sizes[:3], "threads": sizes[3:6], "dynamic_shared": sizes[6], "cluster": cluster}
        self.launches.append(settings | {"stream": stream, "gpu": gpu})
        self.pending.setdefault(stream, []).append((function["run"], gpu, parameters, settings))

    def wait(self, stream):
        for run, gpu, parameters, settings in self.pending.pop(stream, ()):
            buffers = [
                (start, size) for start, (size, holder, _) in self.allocations.items() if holder == gpu
            ]
            run.launch_bytes(parameters, buffers, **settings)

    def _wait_for_all(self):
        for stream in list(self.pending):
            self.wait(stream)

    def _configuration(self, config):
        """Both vendors lay a launch's configuration and its attributes out alike."""
        *sizes, stream, attributes, count = struct.unpack("<7I4xQQI", string_at(config, 52))
        cluster = None
        if count:
            kind, *cluster = struct.unpack("<I4x3I", string_at(attributes, 20))
            require(count == 1 and kind == CLUSTER_DIMENSION)
        return tuple(sizes), cluster and tuple(cluster), stream


class Cuda(StandIn):
    def __init__(self, folder):
        super().__init__()
        self.stack, self.contexts = [], {}
        self.install(folder, "libcuda.so.1", ["cuGetProcAddress_v2"])

    @property
    def context(self):
        require(self.stack, INVALID_CONTEXT)
        return self.stack[-1]

    def cuGetProcAddress_v2(self, name, out):
        name = string_at(name).decode()
        put(out, self.callback(name) if hasattr(self, name) else 0)

    def cuInit(self, flags):
        require(low(flags) == 0)
        require(self.gpus, NO_DEVICE)

    def cuDeviceGet(self, out, ordinal):
        require(low(ordinal) < self.gpus)
        put(out, low(ordinal), c_int)

    def cuDevicePrimaryCtxRetain(self, out, gpu):
        self.contexts[0x100 + low(gpu)] = low(gpu)
        put(out, 0x100 + low(gpu))

    def cuCtxGetCurrent(self, out):
        put(out, self.stack[-1] if self.stack else 0)

    def cuCtxGetDevice(self, out):
        put(out, self.contexts[self.context], c_int)

    def cuCtxPushCurrent(self, context):
        require(context in self.contexts, INVALID_CONTEXT)
        self.stack.append(context)

    def cuCtxPopCurrent(self, out):
        put(out, self.context)
        self.stack.pop()

    def cuCtxSynchronize(self):
        require(self.context)
        self._wait_for_all()

    def cuStreamSynchronize(self, stream):
        require(self.context)
        self.wait(stream)

    def cuModuleLoadData(self, out, image):
        self._load(out, image, self.context)

    def cuModuleUnload(self, module):
        require(self.modules[module][0] == self.context, INVALID_CONTEXT)
        self._unload(module)

    def cuModuleGetFunction(self, out, module, name):
        self._function(out, module, name)

    def cuFuncSetAttribute(self, function, attribute, value):
        require(low(attribute) in (MAX_DYNAMIC_SHARED, NON_PORTABLE_CLUSTER) and low(value) <= 227 << 10)
        self.functions[function][low(attribute)] = low(value)

    def cuMemAlloc(self, out, size):
        put(out, self.allocate(size, self.contexts[self.context]))

    def cuMemFree(self, address):
        require(self.context)
        self._free(address)

    def cuMemcpyHtoD(self, destination, source, size):
        require(self.context)
        self._copy(destination, source, size, destination)

    def cuMemcpyDtoH(self, destination, source, size):
        require(self.context)
        self._copy(destination, source, size, source)

    def cuTensorMapEncodeTiled(
        self, out, element, rank, address, sizes, strides, box, steps, interleave, swizzle, promotion, fill
    ):
        rank = low(rank)
        require(
            self.context and strides and address % 16 == 0 and low(interleave) == 0 and low(promotion) <= 3
        )
        tiling = Tiling(
            list(ELEMENTS)[low(element)],
            listed(sizes, c_uint64, rank),
            listed(strides, c_uint64, rank - 1),
            listed(box, c_uint32, rank),
            listed(steps, c_uint32, rank),
            list(SWIZZLES)[low(swizzle)],
            bool(low(fill)),
        )
        require(not any(tiling.faults()))
        ctypes.memmove(out, encode_tensor_map(address, tiling), 128)

    def cuLaunchKernelEx(self, config, handle, pointers, extra):
        function, (sizes, cluster, stream) = self.functions[handle], self._configuration(config)
        kernel = function["kernel"]
        require(function["owner"] == self.context, INVALID_CONTEXT)
        require(not extra and sizes[6] <= function.get(MAX_DYNAMIC_SHARED, (48 << 10) - kernel.shared_bytes))
        require(math.prod(cluster or ()) <= 8 or function.get(NON_PORTABLE_CLUSTER))
        places = iter(listed(pointers, c_uint64, sum(each.is_passed for each in kernel.parameters)))
        parameters = [
            string_at(next(places), each.size) if each.is_passed else b"" for each in kernel.parameters
        ]
        self._launch(function, self.contexts[self.context], parameters, sizes, cluster, stream)


class Hip(StandIn):
    def __init__(self, folder):
        super().__init__()
        self.gpu = 0
        self.install(folder, "libamdhip64.so", [name for name in dir(self) if name.startswith("hip")])

    def hipInit(self, flags):
        require(low(flags) == 0)
        require(self.gpus, NO_DEVICE)

    def hipGetDevice(self, out):
        put(out, self.gpu, c_int)

    def hipSetDevice(self, gpu):
        require(low(gpu) < self.gpus)
        self.gpu = low(gpu)

    def hipDeviceSynchronize(self):
        self._wait_for_all()

    def hipStreamSynchronize(self, stream):
        self.wait(stream)

    def hipModuleLoadData(self, out, image):
        self._load(out, image, self.gpu)

    def hipModuleUnload(self, module):
        self._unload(module)

    def hipModuleGetFunction(self, out, module, name):
        self._function(out, module, name)

    def hipMalloc(self, out, size):
        put(out, self.allocate(size, self.gpu))

    def hipFree(self, address):
        self._free(address)

    def hipMemcpyHtoD(self, destination, source, size):
        self._copy(destination, source, size, destination)

    def hipMemcpyDtoH(self, destination, source, size):
        self._copy(destination, source, size, source)

    def hipModuleLaunchKernel(self, handle, gx, gy, gz, x, y, z, shared, stream, pointers, extra):
        self._launch_packed(
            handle, tuple(map(low, (gx, gy, gz, x, y, z, shared))), None, stream, pointers, extra
        )

    def hipDrvLaunchKernelEx(self, config, handle, pointers, extra):
        self._launch_packed(handle, *self._configuration(config), pointers, extra)

    def _launch_packed(self, handle, sizes, cluster, stream, pointers, extra):
        function, (first, buffer, second, size, end) = self.functions[handle], listed(extra, c_uint64, 5)
        require(function["owner"] == self.gpu and not pointers and (first, second, end) == (1, 2, 3))
        packed = string_at(buffer, listed(size, c_uint64, 1)[0])
        parameters = [packed[each.offset : each.offset + each.size] for each in function["kernel"].parameters]
        require([len(each) for each in parameters] == [each.size for each in function["kernel"].parameters])
        self._launch(function, self.gpu, parameters, sizes, cluster, stream)
