"""MLIR's `mgpu` wrappers, on the simulator. All work is done as it is queued, so streams and events do nothing."""

from __future__ import annotations

import ctypes
import math
import sys
from collections.abc import Callable, Sequence
from ctypes import c_char_p, c_int16, c_int32, c_int64
from functools import partial

import numpy as np
from numpy.typing import NDArray

from translator.launch.tensor_map import ELEMENTS, SWIZZLES, Tiling
from translator.runner.memrefs import MemRef, words
from translator.runner.utilities import C_LIBRARY, Function
from translator.simulator.kernels import SimulatedKernel, SimulatedKernels
from translator.simulator.running.tensor_maps import encode_tensor_map
from translator.support.escapes import from_bytes
from translator.support.problems import Problem

_ALIGNMENT = 256  # of what a GPU's allocator returns
_IMAGE_START = b"simulated gpu.module "
_HANDLE = 1  # of every stream and event


def _misuse(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="host-fault", hint=hint)


class Device:
    """A kernel reaches only the memory that was allocated here or registered, as on a GPU."""

    def __init__(self) -> None:
        self._modules: list[SimulatedKernels] = []
        self._kernels: dict[int, SimulatedKernel] = {}  # by handle
        self._buffers: dict[int, int] = {}  # the size of each that kernels may use, by its address
        self._allocations: dict[int, NDArray[np.uint8]] = {}

    def add_module(self, kernels: SimulatedKernels) -> bytes:
        """Return what the program embeds in the place of the module's machine code."""
        self._modules.append(kernels)
        return b"%s%d\0" % (_IMAGE_START, len(self._modules))

    def _load(self, image: bytes) -> int:
        if not image.startswith(_IMAGE_START):
            raise _misuse(
                "the program loads compiled device code, which the simulator cannot run",
                "keep its gpu.module",
            )
        return int(image.removeprefix(_IMAGE_START))

    def _function(self, module: int, name: bytes) -> int:
        kernel = self._modules[module - 1][from_bytes(name)]
        self._kernels[id(kernel)] = kernel
        return id(kernel)

    def _launch(self, order: Sequence[str], function: int, *rest: int) -> None:
        """`order` names the groups of three sizes that this wrapper takes."""
        kernel, (shared, _stream, pointers) = self._kernels[function], rest[3 * len(order) :]
        sizes = {name: rest[3 * place : 3 * place + 3] for place, name in enumerate(order)}
        counts = kernel.parameter_sizes
        parameters = list(map(ctypes.string_at, words(pointers, len(counts)), counts))
        C_LIBRARY.fflush(None)  # the simulator prints through Python
        try:
            kernel.launch_bytes(
                parameters,
                self._buffers.items(),
                grid=sizes["grid"],
                threads=sizes["threads"],
                dynamic_shared=shared,
                cluster=sizes["cluster"] if any(sizes.get("cluster", ())) else None,
            )
        finally:
            sys.stdout.flush()

    def _allocate(self, size: int) -> int:
        if not size:
            return 0
        try:
            memory = np.zeros(size + _ALIGNMENT, np.uint8)
        except (MemoryError, ValueError):
            raise _misuse(f"the program cannot allocate {size:,} bytes for the GPU") from None
        address: int = memory.ctypes.data + -memory.ctypes.data % _ALIGNMENT
        self._allocations[address], self._buffers[address] = memory, size
        return address

    def _free(self, address: int) -> None:
        if address and self._allocations.pop(address, None) is None:
            raise _misuse("the program frees GPU memory that it has not allocated, or has freed already")
        self._buffers.pop(address, None)

    def _checked(self, address: int, size: int) -> int:
        """An address outside all buffers is one of the host's own, whose bounds are not known."""
        for start, length in self._buffers.items():
            if start <= address < start + length < address + size and start in self._allocations:
                past = address + size - start - length
                raise _misuse(f"the program copies or fills {past:,} bytes past the end of a GPU buffer")
        return address

    def _copy(self, target: int, source: int, size: int) -> None:
        ctypes.memmove(self._checked(target, size), self._checked(source, size), size)

    def _fill(self, element_bytes: int, target: int, value: int, count: int) -> None:
        MemRef(self._checked(target, count * element_bytes), 0, [count], [1]).array(f"i{element_bytes}")[
            :
        ] = value

    def _register(self, address: int, size: int) -> None:
        self._buffers[address] = max(size, self._buffers.get(address, 0))

    def _unregister(self, address: int, _size: int = 0) -> None:
        if address not in self._allocations:
            self._buffers.pop(address, None)

    def _tensor_map(
        self,
        rank: int,
        descriptor: int,
        type: int,
        interleave: int,
        swizzle: int,
        _promotion: int,
        fill: int,
        box: int,
    ) -> int:
        tensor, element = MemRef.at(descriptor, rank), list(ELEMENTS)[type]
        dense = [math.prod(tensor.sizes[place + 1 :]) for place in range(rank)]
        if tensor.offset or any(
            a != b and size > 1 for a, b, size in zip(tensor.strides, dense, tensor.sizes, strict=True)
        ):
            raise _misuse("MLIR's runtime makes a tensor map only of a contiguous memref with no offset")
        if interleave:
            raise _misuse("the simulator does not model interleaved tensor maps")
        strides = tuple([each * ELEMENTS[element][0] // 8 for each in dense[-2::-1]])
        sizes, sides = tuple(tensor.sizes[::-1]), tuple(words(box, rank)[::-1])
        tiling = Tiling(element, sizes, strides, sides, (1,) * rank, list(SWIZZLES)[swizzle], bool(fill))
        for fault in tiling.faults():
            raise _misuse(f"the program makes a tensor map that the driver refuses: {fault}")
        data = encode_tensor_map(tensor.base, tiling)
        ctypes.memmove(address := self._allocate(len(data)), data, len(data))
        return address

    def wrappers(self) -> dict[str, Function]:
        """A wrapper's last parameters are left out where nothing needs them, as C allows."""

        def launcher(*order: str) -> Function:
            parameters = [*[c_int64] * (1 + 3 * len(order)), c_int32, c_int64, c_int64]
            return Function(partial(self._launch, order), parameters)

        def of_memref(act: Callable[[int, int], None]) -> Function:
            return Function(lambda rank, at, step: act(*MemRef.at(at, rank).span(step)), [c_int64] * 3)

        idle = "StreamDestroy StreamSynchronize StreamWaitEvent EventDestroy EventRecord EventSynchronize ModuleUnload"
        functions = {
            **dict.fromkeys([*idle.split(), "SetDefaultDevice"], Function(lambda: None, [])),
            **dict.fromkeys(["StreamCreate", "EventCreate"], Function(lambda: _HANDLE, [], c_int64)),
            **dict.fromkeys(["ModuleLoad", "ModuleLoadJIT"], Function(self._load, [c_char_p], c_int64)),
            "ModuleGetFunction": Function(self._function, [c_int64, c_char_p], c_int64),
            "LaunchKernel": launcher("grid", "threads"),
            "LaunchClusterKernel": launcher("cluster", "grid", "threads"),
            "LaunchKernelCooperative": launcher("grid", "cluster", "threads"),
            "MemAlloc": Function(self._allocate, [c_int64], c_int64),
            "MemFree": Function(self._free, [c_int64]),
            "Memcpy": Function(self._copy, [c_int64] * 3),
            "Memset16": Function(partial(self._fill, 2), [c_int64, c_int16, c_int64]),
            "Memset32": Function(partial(self._fill, 4), [c_int64, c_int32, c_int64]),
            "MemHostRegister": Function(self._register, [c_int64] * 2),
            "MemHostUnregister": Function(self._unregister, [c_int64]),
            "MemHostRegisterMemRef": of_memref(self._register),
            "MemHostUnregisterMemRef": of_memref(self._unregister),
            "TensorMapEncodeTiledMemref": Function(self._tensor_map, [c_int64] * 8, c_int64),
        }
        return {f"mgpu{name}": function for name, function in functions.items()}


# ROCm's wrappers that give a registered memref's address on the GPU, which here is the host's. A callback of ctypes
# cannot return a struct, so they are IR.
_DESCRIPTOR = "{ ptr, ptr, i64, [1 x i64], [1 x i64] }"
DEVICE_MEMREF_WRAPPERS = "".join(
    f"""define linkonce {_DESCRIPTOR} @mgpuMemGetDeviceMemRef1d{element}(ptr %a, ptr %b, i64 %c, i64 %d, i64 %e) {{
  %1 = insertvalue {_DESCRIPTOR} poison, ptr %a, 0
  %2 = insertvalue {_DESCRIPTOR} %1, ptr %b, 1
  %3 = insertvalue {_DESCRIPTOR} %2, i64 %c, 2
  %4 = insertvalue {_DESCRIPTOR} %3, i64 %d, 3, 0
  %5 = insertvalue {_DESCRIPTOR} %4, i64 %e, 4, 0
  ret {_DESCRIPTOR} %5
}}
"""
    for element in ("Float", "Int32")
)
