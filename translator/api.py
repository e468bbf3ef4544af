"""The library's functions."""

from __future__ import annotations

import warnings

from translator.diagnostics import TranslationWarning
from translator.ir.report import Report, Source
from translator.pipeline import Translation
from translator.targets import Target


def translate(
    source: str,
    *,
    target: str | None = None,
    features: str = "",
    filename: str = "<input>",
    strict: bool = False,
    mlir_version: int = 22,
) -> str:
    """Translate MLIR text to LLVM IR text.

    Raises `TranslationError` for faulty input. Warnings go through Python's `warnings` as `TranslationWarning`.
    """
    report = Report(Source(source, filename), Target.parse(target, features) if target else None, strict)
    ir = Translation(report, version=mlir_version).to_ir()
    for warning in report.warnings:
        warnings.warn(TranslationWarning(warning), stacklevel=2)
    return ir
