"""Just enough of the CUDA driver, through ctypes, to run a kernel on NumPy arrays."""

import ctypes
from ctypes import byref, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

import pytest

import translator

COMPUTE_CAPABILITY_MAJOR, COMPUTE_CAPABILITY_MINOR = 75, 76
END, BUFFER_POINTER, BUFFER_SIZE = range(3)  # the keys of cuLaunchKernel's `extra`


class Gpu:
    def __init__(self, driver):
        self._driver = driver
        device, context, major, minor = c_int(), c_void_p(), c_int(), c_int()
        self._call("cuDeviceGet", byref(device), 0)
        self._call("cuDeviceGetAttribute", byref(major), COMPUTE_CAPABILITY_MAJOR, device)
        self._call("cuDeviceGetAttribute", byref(minor), COMPUTE_CAPABILITY_MINOR, device)
        self._call("cuDevicePrimaryCtxRetain", byref(context), device)
        self._call("cuCtxSetCurrent", context)
        self.sm = major.value * 10 + minor.value

    def _call(self, name, *arguments):
        status = getattr(self._driver, name)(*arguments)
        assert status == 0, f"{name} failed with CUDA error {status}"

    def run(self, name, blocks, threads, *arguments):
        """Compile NAME.mlir and launch its kernel. Arrays are copied there and back."""
        source = (Path(__file__).parent / f"{name}.mlir").read_text()
        compiled = translator.compile(source, target=f"sm_{self.sm}", emit="asm")
        kernel, module, function = compiled.kernels[name], c_void_p(), c_void_p()
        assert threads <= (kernel.max_threads or threads) and not kernel.uses_dynamic_shared
        self._call("cuModuleLoadData", byref(module), compiled.code)
        self._call("cuModuleGetFunction", byref(function), module, name.encode())
        values = [
            self._to_device(argument) if parameter.kind == "pointer" else argument
            for parameter, argument in zip(kernel.parameters, arguments, strict=True)
        ]
        packed = ctypes.create_string_buffer(kernel.pack(*values))
        size = c_size_t(len(packed) - 1)  # without the NUL
        extra = (c_void_p * 5)(
            BUFFER_POINTER, ctypes.addressof(packed), BUFFER_SIZE, ctypes.addressof(size), END
        )
        self._call("cuLaunchKernel", function, blocks, 1, 1, threads, 1, 1, 0, None, None, extra)
        self._call("cuCtxSynchronize")
        for parameter, array, address in zip(kernel.parameters, arguments, values, strict=True):
            if parameter.kind == "pointer":
                self._call(
                    "cuMemcpyDtoH_v2", c_void_p(array.ctypes.data), c_uint64(address), c_size_t(array.nbytes)
                )
                self._call("cuMemFree_v2", c_uint64(address))
        self._call("cuModuleUnload", module)

    def _to_device(self, array):
        address, size = c_uint64(), c_size_t(array.nbytes)
        self._call("cuMemAlloc_v2", byref(address), size)
        self._call("cuMemcpyHtoD_v2", address, c_void_p(array.ctypes.data), size)
        return address.value


@pytest.fixture(scope="session")
def gpu():
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        pytest.skip("no NVIDIA driver")
    count = c_int()
    if driver.cuInit(0) or driver.cuDeviceGetCount(byref(count)) or not count.value:
        pytest.skip("no NVIDIA GPU")
    return Gpu(driver)
