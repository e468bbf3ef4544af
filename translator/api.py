"""The library's functions."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from translator.backend.requests import Emit
from translator.compiled import Compiled
from translator.dialects import STANDARD
from translator.dialects.builtin import Module, Origin
from translator.dialects.higher import HIGHER
from translator.driver import pipeline
from translator.driver.options import IR_KINDS, MACHINE_KINDS, Options
from translator.driver.sources import LiveModule, source_of
from translator.driver.translation import Translation
from translator.ir.report import Source
from translator.opdef.dialect import Dialect, Registry
from translator.support.diagnostics import TranslationWarning, one_of, usage_error
from translator.support.forks import no_fork
from translator.support.limits import BLOCK_TIME_LIMIT, TIME_LIMIT

if TYPE_CHECKING:
    from translator.simulator.kernels import SimulatedKernels


def translate(
    source: str | bytes | Module | LiveModule,
    *,
    target: str | None = None,
    features: str = "",
    device_target: str | None = None,
    llvm_version: int | None = None,
    fmad: bool | None = None,
    ftz: bool | None = None,
    fast_math: bool | None = None,
    library_ftz: bool | None = None,
    kernel_attributes: Mapping[str, str | int | None] | None = None,
    preload_arguments: bool = False,
    gpu_module: str | None = None,
    kernels: Sequence[str] = (),
    bare_pointers: bool = False,
    line_tables: bool = False,
    strict: bool = False,
    mlir_version: int = 22,
    filename: str = "<input>",
    dialects: Sequence[Dialect] = (),
) -> str:
    """Translate MLIR to LLVM IR text.

    Raises `TranslationError` for faulty input. Warnings go through Python's `warnings` as `TranslationWarning`.
    """
    translation, module = _begin(
        source,
        filename,
        dialects,
        target=target,
        features=features,
        device_target=device_target,
        llvm_version=llvm_version,
        fmad=fmad,
        ftz=ftz,
        fast_math=fast_math,
        library_ftz=library_ftz,
        kernel_attributes=kernel_attributes,
        preload_arguments=preload_arguments,
        gpu_module=gpu_module,
        kernels=_names(kernels),
        bare_pointers=bare_pointers,
        line_tables=line_tables,
        strict=strict,
        mlir_version=mlir_version,
    )
    ir = "".join(pipeline.translate(translation, module))
    _warn(translation)
    return ir


def compile(
    source: str | bytes | Module | LiveModule,
    *,
    target: str | Sequence[str] | None = None,
    features: str = "",
    device_target: str | None = None,
    emit: Emit = "asm",
    llvm_version: int | None = None,
    opt_level: int | None = None,
    fmad: bool | None = None,
    ftz: bool | None = None,
    fast_math: bool | None = None,
    library_ftz: bool | None = None,
    kernel_attributes: Mapping[str, str | int | None] | None = None,
    preload_arguments: bool = False,
    link: Sequence[str | os.PathLike[str]] = (),
    llvm_options: Sequence[str] = (),
    ptxas: str | os.PathLike[str] | None = None,
    ptxas_options: Sequence[str] = (),
    time_limit: float = TIME_LIMIT,
    cache: str | os.PathLike[str] | None = None,
    gpu_module: str | None = None,
    kernels: Sequence[str] = (),
    bare_pointers: bool = False,
    line_tables: bool = False,
    strict: bool = False,
    mlir_version: int = 22,
    filename: str = "<input>",
    dialects: Sequence[Dialect] = (),
) -> Compiled:
    """Compile MLIR for a chip, to `llvm`, `bc`, `asm`, `obj`, `cubin`, `fatbin` or `hsaco`.

    A fatbin may be for a list of chips.

    Raises `TranslationError` for faulty input, and returns the warnings with the code.
    """
    if emit not in (kinds := (*IR_KINDS, *MACHINE_KINDS)):
        raise usage_error(f"emit cannot be {emit!r}", f"use {one_of(kinds)}")
    translation, module = _begin(
        source,
        filename,
        dialects,
        target=target,
        features=features,
        device_target=device_target,
        llvm_version=llvm_version,
        fmad=fmad,
        ftz=ftz,
        fast_math=fast_math,
        library_ftz=library_ftz,
        kernel_attributes=kernel_attributes,
        preload_arguments=preload_arguments,
        emit=emit,
        opt_level=opt_level,
        link=_names(link),
        llvm_options=_names(llvm_options),
        ptxas=ptxas and os.fspath(ptxas),
        ptxas_options=_names(ptxas_options),
        time_limit=time_limit,
        cache=None if cache is None else os.fspath(cache),
        gpu_module=gpu_module,
        kernels=_names(kernels),
        bare_pointers=bare_pointers,
        line_tables=line_tables,
        strict=strict,
        mlir_version=mlir_version,
    )
    return Compiled(pipeline.compile(translation, module), translation.report.warnings)


def simulate(
    source: str | bytes | Module | LiveModule,
    *,
    target: str | None = None,
    features: str = "",
    device_target: str | None = None,
    llvm_version: int | None = None,
    fmad: bool | None = None,
    ftz: bool | None = None,
    fast_math: bool | None = None,
    library_ftz: bool | None = None,
    kernel_attributes: Mapping[str, str | int | None] | None = None,
    preload_arguments: bool = False,
    gpu_module: str | None = None,
    kernels: Sequence[str] = (),
    bare_pointers: bool = False,
    line_tables: bool = False,
    strict: bool = False,
    mlir_version: int = 22,
    filename: str = "<input>",
    dialects: Sequence[Dialect] = (),
    ignore: Sequence[str] = (),
    time_limit: float = BLOCK_TIME_LIMIT,
) -> SimulatedKernels:
    """The module's kernels by name, each of which runs on the CPU when it is called.

    `ignore` names the kinds of check to turn off, and `time_limit` is the seconds that one block may run.
    It raises and warns as `translate` does. Keywords that change only the output's spelling have no effect.
    """
    with no_fork:
        from translator.simulator.kernels import load_kernels

    translation, module = _begin(
        source,
        filename,
        dialects,
        target=device_target or target,
        features=features,
        emit="asm",
        fmad=fmad,
        ftz=ftz,
        fast_math=fast_math,
        library_ftz=library_ftz,
        kernel_attributes=kernel_attributes,
        preload_arguments=preload_arguments,
        gpu_module=gpu_module,
        kernels=_names(kernels),
        bare_pointers=bare_pointers,
        strict=strict,
        mlir_version=mlir_version,
        frees_tree=False,
    )
    loaded = load_kernels(translation, module, _names(ignore), time_limit)
    _warn(translation)
    return loaded


def parse(
    source: str | bytes | LiveModule,
    *,
    strict: bool = False,
    mlir_version: int = 22,
    filename: str = "<input>",
    dialects: Sequence[Dialect] = (),
) -> Module:
    """Read and verify MLIR of any generation, and return its typed tree. It raises and warns as `translate` does."""
    translation, _ = _begin(source, filename, dialects, strict=strict, mlir_version=mlir_version)
    module = pipeline.parse(translation)
    module.origin = Origin(translation.report.source, translation.options.registry)
    _warn(translation)
    return module


def to_mlir(module: Module, *, generic: bool = False) -> str:
    """The module as MLIR 22 text, in the ops' custom forms or in the generic one."""
    from translator.syntax.printer import print_module

    origin = module.origin or Origin(Source(), STANDARD)
    return print_module(module, origin.source, origin.registry, generic=generic)


@lru_cache(maxsize=32)
def registry_with(*dialects: Dialect) -> Registry:
    """Our dialects and the caller's. Equal requests share one, since what was learnt is kept by registry."""
    # A caller's dialect may take the place of a higher one, which nothing else depends on.
    names = [name for name, dialect in STANDARD.dialects.items() if dialect not in HIGHER]
    names += [dialect.name for dialect in dialects]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"there is already a dialect called '{twice[0]}'")
    return Registry(*STANDARD.dialects.values(), *dialects) if dialects else STANDARD


def _begin(
    source: str | bytes | Module | LiveModule, filename: str, dialects: Sequence[Dialect], **options: Any
) -> tuple[Translation, Module | None]:
    registry = registry_with(*dialects)
    if not isinstance(source, Module):
        return Translation(source_of(source, filename), Options(registry=registry, **options)), None
    origin = source.origin or Origin(Source("", filename), registry)
    if origin.target and options.get("target") in (None, origin.target):
        options |= {"target": origin.target, "features": options.get("features") or origin.features}
    registry = registry if dialects else origin.registry
    return Translation(origin.source, Options(registry=registry, **options)), source


def _names(names: Sequence[str | os.PathLike[str]]) -> list[str]:
    if isinstance(names, str):
        raise TypeError(f"expected a list of names, not the string {names!r}")
    return [os.fspath(name) for name in names]


def _warn(translation: Translation) -> None:
    for warning in translation.report.warnings:
        warnings.warn(TranslationWarning(warning), stacklevel=3)
