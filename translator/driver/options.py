"""What a caller may ask of a translation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from translator.dialects import STANDARD
from translator.opdef.dialect import Registry
from translator.support.diagnostics import one_of, usage_error
from translator.support.limits import TIME_LIMIT
from translator.targets import Target
from translator.targets.releases import RELEASES, Release, chosen_release

IR_KINDS = ("llvm", "bc")
MACHINE_KINDS = ("asm", "obj", "cubin", "fatbin", "hsaco")
MLIR_KINDS = ("mlir", "generic-mlir", "converted-mlir")
MLIR_VERSIONS = range(20, 25)  # 24 stands for main


def _attribute_value(value: str | int | None) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


class Options:
    """An option that is None is left to the module's target attribute, and then to the default.

    With `fast_path` off, nothing is cached, and every op is read and lowered by itself. The result is the same.
    `frees_tree` is off where the process ends with the translation.
    """

    def __init__(
        self,
        *,
        target: str | Sequence[str] | None = None,
        features: str = "",
        device_target: str | None = None,
        emit: str = "llvm",
        llvm_version: int | None = None,
        opt_level: int | None = None,
        fmad: bool | None = None,
        ftz: bool | None = None,
        fast_math: bool | None = None,
        library_ftz: bool | None = None,
        kernel_attributes: Mapping[str, str | int | None] | None = None,
        preload_arguments: bool = False,
        cache: str | None = None,
        link: Sequence[str] = (),
        llvm_options: Sequence[str] = (),
        ptxas: str | None = None,
        ptxas_options: Sequence[str] = (),
        time_limit: float = TIME_LIMIT,
        gpu_module: str | None = None,
        kernels: Sequence[str] = (),
        line_tables: bool = False,
        bare_pointers: bool = False,
        strict: bool = False,
        mlir_version: int = 22,
        registry: Registry | None = None,
        implicit_module: bool = True,
        fast_path: bool = True,
        frees_tree: bool = True,
    ) -> None:
        for name, value, legal in (
            ("emit", emit, (*IR_KINDS, *MACHINE_KINDS, *MLIR_KINDS)),
            ("opt_level", opt_level or 0, range(4)),
            ("mlir_version", mlir_version, MLIR_VERSIONS),
            ("llvm_version", 22 if llvm_version is None else llvm_version, RELEASES),
        ):
            if value not in legal:
                raise usage_error(f"{name} cannot be {value!r}", f"use {one_of(legal)}")
        chips = dict.fromkeys([target] if isinstance(target, str) else target or ())
        targets = [Target.parse(chip, features) for chip in chips if chip]
        self.target, self.more_targets = targets[0] if targets else None, targets[1:]
        if self.more_targets and emit != "fatbin":
            hint = "run once for each, or make one binary for several NVIDIA chips with --emit fatbin"
            raise usage_error(f"one output cannot be for the targets {' and '.join(chips)}", hint)
        self.device_target = Target.parse(device_target) if device_target else None
        if self.device_target and (self.device_target.chip.vendor == "host" or not self.is_for_host):
            hint = "use --target host --device-target sm_90, or --target sm_90 for the kernels alone"
            raise usage_error("the device target is the GPU of a program that is compiled for the host", hint)
        self.features, self.emit, self.llvm_version = features, emit, llvm_version
        self.opt_level, self.fmad, self.ftz, self.fast_math = opt_level, fmad, ftz, fast_math
        self.library_ftz, self.preload_arguments, self.cache = library_ftz, preload_arguments, cache
        self.kernel_attributes = {
            name: _attribute_value(value) for name, value in (kernel_attributes or {}).items()
        }
        self.link, self.llvm_options, self.time_limit = tuple(link), tuple(llvm_options), time_limit
        self.ptxas, self.ptxas_options = ptxas, tuple(ptxas_options)
        self.gpu_module, self.kernels, self.line_tables = gpu_module, tuple(kernels), line_tables
        self.bare_pointers, self.strict, self.mlir_version = bare_pointers, strict, mlir_version
        self._registry, self.implicit_module = registry, implicit_module
        self.fast_path, self.frees_tree = fast_path, frees_tree

    @property
    def registry(self) -> Registry:
        return self._registry or STANDARD  # which is not held, so that options can be sent to another process

    @property
    def is_for_host(self) -> bool:
        return self.target is not None and self.target.chip.vendor == "host"

    @property
    def makes_machine_code(self) -> bool:
        return self.emit in MACHINE_KINDS

    @property
    def release(self) -> Release:
        """The LLVM that the IR is written for."""
        return chosen_release(
            self.llvm_version, makes_gpu_code=self.makes_machine_code and not self.is_for_host
        )

    @property
    def needs_chip(self) -> bool:
        return self.emit not in ("llvm", *MLIR_KINDS) or bool(self.opt_level or self.link)
