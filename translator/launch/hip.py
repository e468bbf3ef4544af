"""AMD's runtime, through `hip-python`."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from translator.launch.drivers import checked, started
from translator.launch.kernel import Kernel
from translator.launch.sizes import LaunchSizes
from translator.launch.tensor_map import Tiling

_BUFFER_POINTER, _BUFFER_SIZE, _END = 1, 2, 3  # the keys of a launch's `extra`


class Hip:
    default_dlpack_stream = 0

    def __init__(self) -> None:
        self._api = started("AMD", "hip.hip", "hip", "hipInit")

    def _call(self, name: str, *arguments: Any) -> Any:
        return checked(name, getattr(self._api, name)(*arguments))

    @contextmanager
    def using(self, gpu: int | None) -> Iterator[int]:
        """A module belongs to a GPU, so the GPU's number stands for its context."""
        callers = self._call("hipGetDevice")
        if gpu is None or gpu == callers:
            yield callers
            return
        self._call("hipSetDevice", gpu)
        try:
            yield gpu
        finally:
            self._api.hipSetDevice(callers)

    def load(self, code: bytes) -> Any:
        return self._call("hipModuleLoadData", code)

    def unload(self, context: int, module: Any) -> None:
        with self.using(context):
            self._call("hipDeviceSynchronize")  # a kernel may still be running
            self._call("hipModuleUnload", module)

    def function(self, module: Any, name: str) -> Any:
        return self._call("hipModuleGetFunction", module, name.encode())

    def allocate(self, size: int) -> int:
        return int(self._call("hipMalloc", size))

    def free(self, address: int) -> None:
        self._call("hipFree", address)

    def copy_to_gpu(self, address: int, host: int, size: int) -> None:
        self._call("hipMemcpyHtoD", address, host, size)

    def copy_to_host(self, host: int, address: int, size: int) -> None:
        self._call("hipMemcpyDtoH", host, address, size)

    def tensor_map(self, address: int, tiling: Tiling) -> bytes:
        raise TypeError("a TensorMap is for NVIDIA's TMA, and this kernel is for AMD")

    def wait(self, stream: int) -> None:
        self._call("hipStreamSynchronize", stream)

    def launch(
        self, function: Any, kernel: Kernel, parameters: Sequence[bytes], sizes: LaunchSizes, stream: int
    ) -> None:
        packed = kernel.pack(*parameters)
        buffer, size = ctypes.create_string_buffer(packed), ctypes.c_size_t(len(packed))
        entries = _BUFFER_POINTER, ctypes.addressof(buffer), _BUFFER_SIZE, ctypes.addressof(size), _END
        extra = (ctypes.c_void_p * len(entries))(*entries)
        if sizes.cluster == (1, 1, 1):
            shape = *sizes.grid, *sizes.threads, sizes.dynamic_shared
            self._call("hipModuleLaunchKernel", function, *shape, stream, None, ctypes.addressof(extra))
            return
        # hip-python cannot set an attribute's value, which is a union of 64 bytes after its ID and 4 bytes of padding.
        kind = self._api.hipLaunchAttributeID.hipLaunchAttributeClusterDimension
        attribute = ctypes.create_string_buffer(struct.pack("<I4x3I52x", kind, *sizes.cluster))
        config = self._api.HIP_LAUNCH_CONFIG()
        config.gridDimX, config.gridDimY, config.gridDimZ = sizes.grid
        config.blockDimX, config.blockDimY, config.blockDimZ = sizes.threads
        config.sharedMemBytes, config.hStream = sizes.dynamic_shared, stream
        config.attrs, config.numAttrs = ctypes.addressof(attribute), 1
        self._call("hipDrvLaunchKernelEx", config, function, None, ctypes.addressof(extra))
