"""What a launch needs of a vendor's driver, and the errors that a driver gives."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from importlib import import_module
from typing import Any, Protocol

from translator.launch.kernel import Kernel
from translator.launch.sizes import LaunchSizes
from translator.launch.tensor_map import Tiling
from translator.support.forks import no_fork

_ON_THE_CPU = "translator.simulate runs kernels on the CPU"


class DriverError(RuntimeError):
    """`name` is the driver's own for the error, such as `CUDA_ERROR_INVALID_PTX`. It is empty if there is no driver."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


def checked(call: str, result: Sequence[Any]) -> Any:
    """Both vendors' bindings return a status, and then the call's result if it has one."""
    status, *values = result
    if status:
        name = getattr(status, "name", str(status))
        raise DriverError(f"{call} failed with {name}", name)
    return values[0] if values else None


def started(vendor: str, module: str, extra: str, initialise: str) -> Any:
    """The module of the vendor's bindings, once its driver has found a GPU."""
    try:
        package, _, name = module.rpartition(".")
        with no_fork:
            api = getattr(import_module(package), name, None) or import_module(module)
    except ImportError:
        remedy = f"pip install 'gpu-translate[{extra}]'"
        raise DriverError(
            f"launching on an {vendor} GPU needs `{remedy}`; with no GPU, {_ON_THE_CPU}"
        ) from None
    try:
        checked(initialise, getattr(api, initialise)(0))
    except RuntimeError as error:  # the bindings raise this if the driver's library is missing
        message = f"there is no usable {vendor} GPU; {_ON_THE_CPU}"
        name = getattr(error, "name", "")
        raise DriverError(f"{message} ({error})" if name else message, name) from error
    return api


class Driver(Protocol):
    """Addresses and streams are integers. Each call but `using` and `unload` is made inside `using`."""

    default_dlpack_stream: int  # what DLPack calls the default stream

    def using(self, gpu: int | None) -> AbstractContextManager[int]:
        """Make this GPU current or, for None, keep the caller's. Gives a number for the context of its modules."""

    def load(self, code: bytes) -> Any: ...
    def unload(self, context: int, module: Any) -> None: ...
    def function(self, module: Any, name: str) -> Any: ...
    def allocate(self, size: int) -> int: ...
    def free(self, address: int) -> None: ...
    def copy_to_gpu(self, address: int, host: int, size: int) -> None: ...
    def copy_to_host(self, host: int, address: int, size: int) -> None: ...
    def tensor_map(self, address: int, tiling: Tiling) -> bytes: ...
    def wait(self, stream: int) -> None: ...
    def launch(
        self, function: Any, kernel: Kernel, parameters: Sequence[bytes], sizes: LaunchSizes, stream: int
    ) -> None: ...
