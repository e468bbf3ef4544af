"""What a caller may ask of a translation."""

from __future__ import annotations

from collections.abc import Sequence

from translator.dialects import STANDARD
from translator.opdef.dialect import Registry
from translator.support.diagnostics import Diagnostic, TranslationError, one_of
from translator.support.limits import TIME_LIMIT
from translator.targets import Target

IR_KINDS = ("llvm", "bc")
MACHINE_KINDS = ("asm", "obj", "cubin", "hsaco")
MLIR_KINDS = ("mlir", "generic-mlir")
MLIR_VERSIONS = range(20, 25)  # 24 stands for main


class Options:
    """With `memory` off, every op is read and lowered by itself: the result is the same, only slower.

    `one_shot` says that the process has no threads and ends after this, so the reader and back end may fork.
    """

    def __init__(
        self,
        *,
        target: str | None = None,
        features: str = "",
        emit: str = "llvm",
        opt_level: int | None = None,
        gpu_module: str | None = None,
        kernels: Sequence[str] = (),
        link: Sequence[str] = (),
        line_tables: bool = False,
        bare_pointers: bool = False,
        strict: bool = False,
        mlir_version: int = 22,
        time_limit: float = TIME_LIMIT,
        registry: Registry | None = None,
        implicit_module: bool = True,
        memory: bool = True,
        one_shot: bool = False,
    ) -> None:
        for name, value, legal in (
            ("emit", emit, (*IR_KINDS, *MACHINE_KINDS, *MLIR_KINDS)),
            ("opt_level", opt_level or 0, range(4)),
            ("mlir_version", mlir_version, MLIR_VERSIONS),
        ):
            if value not in legal:
                raise usage_error(f"{name} cannot be {value!r}", f"use {one_of(legal)}")
        self.target = Target.parse(target, features) if target else None
        self.features, self.emit, self.gpu_module = features, emit, gpu_module
        self.opt_level = 2 * (emit in MACHINE_KINDS) if opt_level is None else opt_level
        self.kernels, self.link, self.line_tables = tuple(kernels), tuple(link), line_tables
        self.strict, self.mlir_version, self.time_limit = strict, mlir_version, time_limit
        self._registry, self.implicit_module = registry, implicit_module
        self.bare_pointers, self.memory, self.one_shot = bare_pointers, memory, one_shot

    @property
    def registry(self) -> Registry:
        return self._registry or STANDARD  # which is not held, so that options can be sent to another process

    @property
    def needs_back_end(self) -> bool:
        """Whether the result is more than the module's own IR, as text."""
        on_host = self.target is not None and self.target.chip.vendor == "host"
        return self.emit != "llvm" or bool(self.opt_level or self.link or on_host)


def usage_error(message: str, hint: str | None = None) -> TranslationError:
    return TranslationError([Diagnostic(message, code="usage", hints=filter(None, [hint]))])
