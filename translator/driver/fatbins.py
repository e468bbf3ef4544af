"""One NVIDIA binary for several chips. The module is compiled for each, since its conversion depends on the chip."""

from __future__ import annotations

import copy
from collections.abc import Callable

from translator.backend import client
from translator.backend.requests import Image
from translator.dialects.builtin import Module
from translator.driver.passes.generate_code import BackEndRun
from translator.driver.translation import Translation
from translator.support.diagnostics import Diagnostic, usage_error
from translator.targets import Target

Compile = Callable[[Translation, Module | None], BackEndRun]


def compile_fatbin(translation: Translation, root: Module | None, compile: Compile) -> BackEndRun:
    """The stages and kernels of the result are those for the first chip."""
    options, report = translation.options, translation.report
    targets = [options.target, *options.more_targets]
    for target in filter(None, targets):
        if target.chip.vendor != "nvidia":
            raise usage_error(f"a fatbin is for NVIDIA's chips, and {target} is none")
    runs = []
    warnings: dict[object, Diagnostic] = {}  # most are the same for every chip
    for target in targets:
        own = copy.copy(options)
        own.target, own.more_targets, own.emit = target, [], "cubin"
        inner = Translation(report.source, own, translation.llvm)
        runs.append(compile(inner, root))
        warnings |= {(each.line, each.column, each.message): each for each in inner.report.warnings}
        report.target = report.target or inner.report.target
    report.warnings += warnings.values()
    first = runs[0]
    code = client.pack_fatbin([_image(run) for run in runs], first.job, translation.llvm)
    made = first.made._replace(code=code, log="".join(run.made.log for run in runs))
    return first._replace(job=first.job._replace(emit="fatbin"), made=made)


def _image(run: BackEndRun) -> Image:
    assert isinstance(run.job.target, Target)
    return Image(run.job.target.chip.name, run.made.code, run.made.ptx)
