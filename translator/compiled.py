"""What `compile` returns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from translator.driver.translation import BackEndRun
from translator.support.caching import cached_property
from translator.support.diagnostics import Diagnostic
from translator.support.forks import no_fork
from translator.targets import Target

if TYPE_CHECKING:
    from translator.launch.kernel import Kernel
    from translator.launch.loading import LoadedKernels

_LOADABLE = {"nvidia": ("asm", "cubin", "fatbin"), "amd": ("hsaco",)}


def _as_text(code: bytes) -> str:
    """LLVM copies raw bytes into its comments on debug info."""
    return code.decode(errors="backslashreplace")


class Compiled:
    """The code, and the stages that led to it. A stage that the code did not pass through is made when first read."""

    def __init__(self, run: BackEndRun, warnings: Iterable[Diagnostic]) -> None:
        self._run = run
        self.code: bytes = run.made.code
        self.target = str(run.job.target)
        self.warnings = tuple(warnings)
        self.log = run.made.log + run.made.ptxas_log

    @property
    def text(self) -> str:
        """The code as text, for `llvm` and `asm`. A byte that is not UTF-8 is written as an escape, `\\xe9`."""
        if self._run.job.emit not in ("llvm", "asm"):
            raise ValueError(
                f"'{self._run.job.emit}' output is binary and has no text: use .code, or .asm or .llvm"
            )
        return _as_text(self.code)

    @cached_property
    def llvm(self) -> str:
        """The module's IR, before libraries are linked and it is optimised."""
        return self._generate(emit="llvm", opt_level=0, link=())

    @cached_property
    def asm(self) -> str:
        """The PTX that a cubin was made from, or the assembly of any other code."""
        if self._run.job.emit == "asm":
            return self.text
        return _as_text(self._run.made.ptx) or self._generate(emit="asm")

    @cached_property
    def kernels(self) -> dict[str, Kernel]:
        """How to launch each kernel, and what it uses."""
        with no_fork:
            from translator.launch.reading import kernels_of

        run = self._run
        return {kernel.name: kernel for kernel in kernels_of(run.made, run.job, run.units, run.signatures)}

    def load(self) -> LoadedKernels:
        """The kernels on a GPU, each of which is launched by calling it. The code is loaded only once."""
        return self._loaded

    @cached_property
    def _loaded(self) -> LoadedKernels:
        with no_fork:
            from translator.launch.loading import LoadedKernels

        job = self._run.job
        vendor = job.target.chip.vendor if isinstance(job.target, Target) else ""
        if job.emit not in _LOADABLE.get(vendor, ()):
            remedy = "emit asm, cubin or fatbin for NVIDIA, or hsaco for AMD"
            raise ValueError(f"no driver loads '{job.emit}' for {self.target}: {remedy}")
        return LoadedKernels(self.code, self.kernels)

    def _generate(self, **changes: object) -> str:
        with no_fork:
            from translator.backend.client import generate

        return _as_text(generate(self._run.units, self._run.job._replace(**changes)).code)  # type: ignore[arg-type]
