"""Just enough of the CUDA driver, through ctypes, to run a kernel on NumPy arrays."""

import ctypes
from ctypes import byref, c_float, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

import pytest

import translator

COMPUTE_CAPABILITY_MAJOR, COMPUTE_CAPABILITY_MINOR = 75, 76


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
        """Compile NAME.mlir and launch its kernel. Arrays are copied there and back; numbers are 32-bit."""
        source = (Path(__file__).parent / f"{name}.mlir").read_text()
        ptx = translator.compile(source, target=f"sm_{self.sm}", emit="asm").code
        module, kernel = c_void_p(), c_void_p()
        self._call("cuModuleLoadData", byref(module), ptx.encode() if isinstance(ptx, str) else ptx)
        self._call("cuModuleGetFunction", byref(kernel), module, name.encode())
        values = [self._to_device(argument) for argument in arguments]
        addresses = (c_void_p * len(values))(*map(ctypes.addressof, values))
        self._call("cuLaunchKernel", kernel, blocks, 1, 1, threads, 1, 1, 0, None, addresses, None)
        self._call("cuCtxSynchronize")
        for array, value in zip(arguments, values, strict=True):
            if isinstance(value, c_uint64):
                self._call("cuMemcpyDtoH_v2", c_void_p(array.ctypes.data), value, c_size_t(array.nbytes))
                self._call("cuMemFree_v2", value)
        self._call("cuModuleUnload", module)

    def _to_device(self, argument):
        if isinstance(argument, int | float):
            return (c_int if isinstance(argument, int) else c_float)(argument)
        address, size = c_uint64(), c_size_t(argument.nbytes)
        self._call("cuMemAlloc_v2", byref(address), size)
        self._call("cuMemcpyHtoD_v2", address, c_void_p(argument.ctypes.data), size)
        return address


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
