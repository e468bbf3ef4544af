"""The way into the back end. Nothing that LLVM does behind these functions can harm their caller.

Faults in the IR are `Fault`s, whose lines are those of the text that was passed in. `one_shot` is for
commands: it forks, which saves starting a worker but is safe only in a process without threads.
"""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterable
from typing import Any

from translator.backend import complaints
from translator.backend.culprit import Fault
from translator.backend.job import Generated, Job, LlcTarget
from translator.backend.serve import Task
from translator.backend.source import text_of
from translator.backend.tools import Toolbox
from translator.backend.worker import Outcome, run_in_fork, run_in_pool
from translator.backend.workshop import WATCHDOG_MARK, Workshop, out_of_time
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.limits import TIME_LIMIT
from translator.targets import CHIPS, NEWEST_PTX_IN_LLVM, Target, ptx_name

_MOST_DIAGNOSTICS = 50


def generate(ir: str | bytes, job: Job, *, one_shot: bool = False) -> Generated:
    """Compile IR text or bitcode, or raise `TranslationError`."""
    job = job._replace(link=tuple(map(os.path.abspath, job.link)))
    try:
        try:
            made = _generate(ir, job, one_shot)
        except TranslationError as error:
            made = _with_newer_ptx(error, ir, job, one_shot)
    except TranslationError as error:
        raise TranslationError(_located(error.diagnostics, ir, job.filename)) from None
    return made._replace(warnings=_located(made.warnings, ir, job.filename))


def reprint(ir: str | bytes, *, one_shot: bool = False) -> str:
    """Parse, verify and print a module, which may be one that aborts LLVM's parser."""
    try:
        outcome = _run("reprint", (ir,), Toolbox(None, None, None, None), TIME_LIMIT, one_shot)
        return str(_result(outcome, "this module", None))
    except TranslationError as error:
        raise TranslationError(_located(error.diagnostics, ir, "")) from None


def complaint_about(ir: str) -> str:
    """What `ir_text.reprint` has against a module that may abort LLVM's verifier; empty if nothing."""
    outcome = _run("complaint_about", (ir,), Toolbox(None, None, None, None), TIME_LIMIT, False)
    return outcome.result if isinstance(outcome.result, str) else "LLVM gave up"


def llvm_options(*, one_shot: bool = False) -> dict[str, bool]:
    """The names of LLVM's own options, and whether each needs a value."""
    listing = _run("list_options", (), Toolbox(None, None, None, None), TIME_LIMIT, one_shot).log
    return {name: bool(value) for name, value in re.findall(r"(?m)^  --?([^\s=\[]+)(=| <)?", listing)}


def _generate(ir: str | bytes, job: Job, one_shot: bool) -> Generated:
    outcome = _run("generate", (ir, job), Toolbox.find(), job.time_limit, one_shot, bool(job.llvm_options))
    target = _known_target(job.target)
    made: Generated = _result(outcome, str(target or "this target"), target)
    warnings, log = complaints.split_warnings(outcome.log)
    return made._replace(warnings=(*made.warnings, *warnings), log=log + made.log)


def _with_newer_ptx(error: TranslationError, ir: str | bytes, job: Job, one_shot: bool) -> Generated:
    """LLVM does not say when only the PTX version stood in its way, so find out by trying the newest."""
    target, first = _known_target(job.target), error.diagnostics[0]
    if target is None or not (
        first.code == "cannot-select" or (first.code == "codegen" and "PTX" in first.message)
    ):
        raise error
    newest = min(NEWEST_PTX_IN_LLVM, target.chip.highest_ptx)
    used = target.ptx or max(job.lowest_ptx, target.chip.lowest_ptx)
    if used >= newest:
        raise error
    ours_to_choose = isinstance(job.target, Target) and not target.ptx
    if ours_to_choose:
        return _generate(ir, job._replace(lowest_ptx=newest), one_shot)
    newer = (
        Target(target.chip, newest)
        if isinstance(job.target, Target)
        else job.target._replace(features=f"+ptx{newest}")
    )
    try:
        _generate(ir, job._replace(target=newer), one_shot)
    except TranslationError:
        raise error from None
    assert isinstance(first, Fault)
    subject = f"'{first.symbol}'" if first.symbol else "this module"
    first.message = f"{subject} needs a later version than PTX {ptx_name(used)} on {target}"
    first.code, first.hints = "ptx-version", (f"it compiles with the feature +ptx{newest}",)
    raise error


def _known_target(target: Target | LlcTarget) -> Target | None:
    if isinstance(target, Target):
        return target
    return Target.parse(target.cpu, target.features) if target.cpu in CHIPS else None


def _run(
    name: str,
    arguments: tuple[Any, ...],
    toolbox: Toolbox,
    time_limit: float,
    one_shot: bool,
    spoils: bool = False,
) -> Outcome:
    try:
        # The folder is made here, so that it is removed even if the worker dies.
        with tempfile.TemporaryDirectory(prefix="gpu-translate-", ignore_cleanup_errors=True) as folder:
            task = Task(name, arguments, Workshop(toolbox, os.path.abspath(folder), time_limit))
            outcome = run_in_fork(task) if one_shot else run_in_pool(task, spoils_worker=spoils)
    except OSError as error:
        raise Fault(
            f"cannot start the code generator: {error.strerror or error}", code="file"
        ).alone() from None
    if outcome.status == 1 and WATCHDOG_MARK in outcome.log:
        raise out_of_time(time_limit)
    return outcome


def _result(outcome: Outcome, chip: str, target: Target | None) -> Any:
    if isinstance(outcome.result, TranslationError):
        raise outcome.result
    if ignored := complaints.unrecognised(outcome.log):
        raise TranslationError(ignored)
    if outcome.status is not None:
        raise complaints.failure(outcome.log, outcome.status, chip, target).alone()
    return outcome.result


def _located(diagnostics: Iterable[Diagnostic], ir: str | bytes, filename: str) -> tuple[Diagnostic, ...]:
    kept = tuple(diagnostics)[:_MOST_DIAGNOSTICS]
    text = text_of(ir) if kept else ""
    for found in kept:
        if isinstance(found, Fault):
            found.locate(text)
            found.filename = filename
    return kept
