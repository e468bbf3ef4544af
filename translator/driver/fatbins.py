"""One NVIDIA binary for several chips. The module is compiled for each, since its conversion depends on the chip."""

from __future__ import annotations

import copy
from collections.abc import Callable

from translator.backend import client
from translator.backend.requests import Image
from translator.dialects.builtin import Module
from translator.driver.translation import BackEndRun, Translation
from translator.support.diagnostics import Diagnostic, usage_error
from translator.targets import Target

Result = tuple[BackEndRun, list[Module]]
Compile = Callable[[Translation, Module | None], Result]


def compile_fatbin(translation: Translation, root: Module | None, compile: Compile) -> Result:
    """The stages and kernels of the result are those for the first chip."""
    options, report = translation.options, translation.report
    targets = [options.target, *options.more_targets]
    for target in targets:
        if target and target.chip.vendor != "nvidia":
            raise usage_error(f"a fatbin is for NVIDIA's chips, and {target} is none")
    results = []
    warnings: dict[object, Diagnostic] = {}  # most are the same for every chip
    for target in targets:
        own = copy.copy(options)
        own.target, own.more_targets, own.emit = target, [], "cubin"
        inner = translation.nested(own)
        results.append(compile(inner, root))
        warnings |= {(each.line, each.column, each.message): each for each in inner.report.warnings}
        report.target = report.target or inner.report.target
    report.warnings += warnings.values()
    (first, modules), runs = results[0], [run for run, _ in results]
    code = client.pack_fatbin([_image(run) for run in runs], first.job, translation.llvm)
    made = first.made._replace(code=code, log="".join(run.made.log for run in runs))
    return first._replace(job=first.job._replace(emit="fatbin"), made=made), modules


def _image(run: BackEndRun) -> Image:
    assert isinstance(run.job.target, Target)
    return Image(run.job.target.chip.name, run.made.code, run.made.ptx)
