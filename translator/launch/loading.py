"""Compiled kernels on a GPU. They are called as the simulator's are. Nothing here needs LLVM."""

from __future__ import annotations

import json
import os
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from translator.launch.arguments import encode_arguments
from translator.launch.cuda import Cuda
from translator.launch.drivers import Driver, DriverError
from translator.launch.hip import Hip
from translator.launch.kernel import Kernel
from translator.launch.sizes import Sizes, launch_sizes
from translator.launch.staging import Staging, arrays_in, gpu_of
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.problems import Problem

_ELF_MACHINE, _AMDGPU = slice(18, 20), 224


def load(
    code: bytes | str | os.PathLike[str], kernels: Mapping[str, Any] | str | os.PathLike[str]
) -> LoadedKernels:
    """Load PTX, a cubin, a fatbin or an hsaco, with what `--kernels-json` wrote for it. Each may be a file's path."""
    data = kernels if isinstance(kernels, Mapping) else json.loads(Path(kernels).read_bytes())
    described = {name: Kernel.from_data(each) for name, each in data.items()}
    return LoadedKernels(code if isinstance(code, bytes) else Path(code).read_bytes(), described)


class _Module:
    """The code, which is loaded once for each of the driver's contexts that it is launched in."""

    def __init__(self, code: bytes) -> None:
        is_amd = code.startswith(b"\x7fELF") and int.from_bytes(code[_ELF_MACHINE], "little") == _AMDGPU
        self.driver: Driver = Hip() if is_amd else Cuda()
        self._code, self._lock = code, threading.Lock()
        self._handles: dict[int, Any] = {}
        self._functions: dict[tuple[int, str], Any] = {}
        with self.driver.using(None) as context:
            self._load(context)
        weakref.finalize(self, _unload, self.driver, self._handles).atexit = False

    def _load(self, context: int) -> Any:
        if context not in self._handles:
            self._handles[context] = self.driver.load(self._code)
        return self._handles[context]

    def function(self, context: int, name: str) -> Any:
        with self._lock:
            if (context, name) not in self._functions:
                self._functions[context, name] = self.driver.function(self._load(context), name)
            return self._functions[context, name]


def _unload(driver: Driver, handles: dict[int, Any]) -> None:
    for context, handle in handles.items():
        with suppress(DriverError):  # the context may be gone, or broken by a kernel's fault
            driver.unload(context, handle)


class LoadedKernel:
    """Call it with the kernel's arguments and the sizes of the launch."""

    def __init__(self, module: _Module, kernel: Kernel) -> None:
        self.name, self._module, self._kernel = kernel.name, module, kernel

    def __repr__(self) -> str:
        return f"<loaded kernel {self.name}({', '.join(formal.name for formal in self._kernel.formals)})>"

    def __call__(
        self,
        *arguments: Any,
        grid: Sizes = 1,
        threads: Sizes | None = None,
        dynamic_shared: int | None = None,
        cluster: Sizes | None = None,
        reachable: Sequence[Any] = (),
        stream: Any = None,
    ) -> None:
        """It waits for the kernel, unless it is given a `stream` and has nothing to copy to or from the host."""
        kernel, driver = self._kernel, self._module.driver
        try:
            # The driver checks the chip's limits, since PTX and a fatbin may run on a later chip than their target.
            sizes = launch_sizes(self.name, kernel.bounds, None, 0, grid, threads, dynamic_shared, cluster)
        except Problem as problem:
            message, hint = f"'{self.name}': {problem.message}", str(problem.hint)
            raise TranslationError([Diagnostic(message, code=problem.code, hints=[hint])]) from None
        found = arrays_in(reachable)
        if len(found) < len(reachable) or any(view.is_on_host for view in found):
            raise TypeError("'reachable' takes arrays on the GPU, since a copy would have another address")
        views, queue = [*arrays_in(arguments), *found], _stream_handle(stream)
        with driver.using(gpu_of(views)) as context, Staging(driver, queue, views) as staging:
            function = self._module.function(context, self.name)
            parameters = encode_arguments(self.name, kernel.formals, arguments, staging)
            driver.launch(function, kernel, parameters, sizes, queue)
            if stream is None or staging.has_copies:
                driver.wait(queue)
                staging.copy_back()


def _stream_handle(stream: Any) -> int:
    """0 is the default stream. PyTorch's streams have `cuda_stream`, and CuPy's have `ptr`."""
    if hasattr(stream, "__cuda_stream__"):
        return int(stream.__cuda_stream__()[1])
    handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    try:
        return 0 if handle is None else int(handle)
    except (TypeError, ValueError):
        raise TypeError(f"'stream' takes a stream or its handle, not {type(stream).__name__}") from None


class LoadedKernels(Mapping[str, LoadedKernel]):
    """The kernels by name. The code is unloaded when neither this nor any of them is in use."""

    def __init__(self, code: bytes, kernels: Mapping[str, Kernel]) -> None:
        module = _Module(code)
        self._kernels = {name: LoadedKernel(module, kernel) for name, kernel in kernels.items()}

    def __getitem__(self, name: str) -> LoadedKernel:
        if name not in self._kernels:
            raise KeyError(
                f"there is no kernel '{name}'; the kernels are {', '.join(self._kernels) or 'none'}"
            )
        return self._kernels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kernels)

    def __len__(self) -> int:
        return len(self._kernels)
