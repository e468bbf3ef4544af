"""NVIDIA's driver, through `cuda-bindings`."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from translator.launch.arguments import TENSOR_MAP_BYTES
from translator.launch.drivers import checked, started
from translator.launch.kernel import Kernel
from translator.launch.sizes import LaunchSizes
from translator.launch.tensor_map import ELEMENTS, SWIZZLES, Tiling

_PORTABLE_CLUSTER = 8  # blocks
# Each GPU's context is kept for the life of the process, as CUDA's runtime keeps it.
_primary_contexts: dict[int, Any] = {}


class Cuda:
    default_dlpack_stream = 1

    def __init__(self) -> None:
        self._api = started("NVIDIA", "cuda.bindings.driver", "cuda", "cuInit")
        self._shared_limits: dict[int, int] = {}  # the dynamic shared memory that each function may have

    def _call(self, name: str, *arguments: Any) -> Any:
        return checked(name, getattr(self._api, name)(*arguments))

    @contextmanager
    def using(self, gpu: int | None) -> Iterator[int]:
        """Without a context of the caller's, it is the GPU's primary one, which PyTorch, CuPy and JAX use too."""
        context = self._call("cuCtxGetCurrent")
        if not int(context) or gpu not in (None, int(self._call("cuCtxGetDevice"))):
            if (gpu := gpu or 0) not in _primary_contexts:
                _primary_contexts[gpu] = self._call(
                    "cuDevicePrimaryCtxRetain", self._call("cuDeviceGet", gpu)
                )
            context = _primary_contexts[gpu]
        with self._pushed(context):
            yield int(context)

    @contextmanager
    def _pushed(self, context: Any) -> Iterator[None]:
        self._call("cuCtxPushCurrent", context)
        try:
            yield
        finally:
            self._api.cuCtxPopCurrent()

    def load(self, code: bytes) -> Any:
        return self._call("cuModuleLoadData", code + b"\0")  # PTX must end with a NUL

    def unload(self, context: int, module: Any) -> None:
        with self._pushed(self._api.CUcontext(context)):
            self._call("cuCtxSynchronize")  # a kernel may still be running
            self._call("cuModuleUnload", module)

    def function(self, module: Any, name: str) -> Any:
        return self._call("cuModuleGetFunction", module, name.encode())

    def allocate(self, size: int) -> int:
        return int(self._call("cuMemAlloc", size))

    def free(self, address: int) -> None:
        self._call("cuMemFree", address)

    def copy_to_gpu(self, address: int, host: int, size: int) -> None:
        self._call("cuMemcpyHtoD", address, host, size)

    def copy_to_host(self, host: int, address: int, size: int) -> None:
        self._call("cuMemcpyDtoH", host, address, size)

    def tensor_map(self, address: int, tiling: Tiling) -> bytes:
        api = self._api
        encoded = self._call(
            "cuTensorMapEncodeTiled",
            api.CUtensorMapDataType(list(ELEMENTS).index(tiling.element)),
            len(tiling.sizes),
            address,
            list(map(api.cuuint64_t, tiling.sizes)),
            # A tensor of one dimension has no strides, but the list must exist.
            list(map(api.cuuint64_t, tiling.strides or [0])),
            list(map(api.cuuint32_t, tiling.box)),
            list(map(api.cuuint32_t, tiling.steps)),
            api.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
            api.CUtensorMapSwizzle(list(SWIZZLES).index(tiling.swizzle)),
            api.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
            api.CUtensorMapFloatOOBfill(int(tiling.fills_nan)),
        )
        return ctypes.string_at(encoded.getPtr(), TENSOR_MAP_BYTES)

    def wait(self, stream: int) -> None:
        self._call("cuStreamSynchronize", stream)

    def launch(
        self, function: Any, kernel: Kernel, parameters: Sequence[bytes], sizes: LaunchSizes, stream: int
    ) -> None:
        api, config = self._api, self._api.CUlaunchConfig()
        if sizes.dynamic_shared > self._shared_limits.get(int(function), 0):
            self._allow(function, "MAX_DYNAMIC_SHARED_SIZE_BYTES", sizes.dynamic_shared)
            self._shared_limits[int(function)] = sizes.dynamic_shared
        if math.prod(sizes.cluster) > _PORTABLE_CLUSTER:
            self._allow(function, "NON_PORTABLE_CLUSTER_SIZE_ALLOWED", 1)
        config.gridDimX, config.gridDimY, config.gridDimZ = sizes.grid
        config.blockDimX, config.blockDimY, config.blockDimZ = sizes.threads
        config.sharedMemBytes, config.hStream = sizes.dynamic_shared, stream
        if sizes.cluster != (1, 1, 1):
            attribute = api.CUlaunchAttribute()
            attribute.id = api.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION
            blocks = attribute.value.clusterDim
            blocks.x, blocks.y, blocks.z = sizes.cluster
            config.attrs, config.numAttrs = [attribute], 1
        # With a pointer to each parameter, the driver lays them out for the chip that the code really runs on.
        buffers = list(map(ctypes.create_string_buffer, kernel.arguments(*parameters)))
        pointers = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
        self._call("cuLaunchKernelEx", config, function, ctypes.addressof(pointers) if buffers else 0, 0)

    def _allow(self, function: Any, name: str, value: int) -> None:
        attribute = getattr(self._api.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{name}")
        self._call("cuFuncSetAttribute", function, attribute, value)
