"""The way into code generation. Nothing that LLVM does behind these functions can harm their caller.

Faults in the IR are `Fault`s, whose lines are those of the text that was passed in.
"""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Any

from translator.backend.errors.fault import Fault
from translator.backend.llvm_process import SERVER, SHARED, Llvm
from translator.backend.requests import Generated, Image, Job, LlcTarget, Toolbox
from translator.backend.tools import find
from translator.support import input_kinds
from translator.support.diagnostics import Diagnostic, TranslationError, did_you_mean
from translator.support.forks import no_fork
from translator.support.interrupts import is_from_signal_handler
from translator.support.limits import TIME_LIMIT
from translator.support.process import Reply, Request
from translator.targets import CHIPS, PTX_VERSIONS, Target, ptx_name

_MOST_DIAGNOSTICS = 50


def generate(ir: str | bytes | Sequence[str], job: Job, llvm: Llvm = SHARED) -> Generated:
    """Compile IR text or bitcode, or several modules into one output. Raises `TranslationError`."""
    units = [ir] if isinstance(ir, str | bytes) else ir
    job = job._replace(link=tuple(map(os.path.abspath, job.link)))
    if (
        job.llvm_options and job.llvm_version == 22 and not job.is_llc
    ):  # that LLVM ignores what it does not know
        known = llvm_options(22, llvm)
        for name in (option[1:].partition("=")[0] for option in job.llvm_options):
            if name not in known:
                raise unknown_option(name, known)
    try:
        try:
            made = _generate(units, job, llvm)
        except TranslationError as error:
            made = _with_newer_ptx(error, units, job, llvm)
    except TranslationError as error:
        raise TranslationError(_located(error.diagnostics, units, job.filename)) from None
    return made._replace(warnings=_located(made.warnings, units, job.filename))


def pack_fatbin(images: Sequence[Image], job: Job, llvm: Llvm = SHARED) -> bytes:
    return _run("pack_fatbin", (images,), job, llvm).code


def llvm_options(llvm_version: int, llvm: Llvm = SHARED) -> dict[str, bool]:
    """The names of that LLVM's own options, and whether each needs a value."""
    reply = _call(llvm, "print_options", (llvm_version,), find.toolbox(), TIME_LIMIT)
    if isinstance(reply.result, Exception):
        raise reply.result
    return {name: bool(value) for name, value in re.findall(r"(?m)^  --?([^\s=\[]+)(=| <)?", reply.log)}


def unknown_option(name: str, known: Iterable[str]) -> TranslationError:
    hint = did_you_mean(f"-{name}", (f"-{each}" for each in known))
    return Fault(f"unknown flag '-{name}'", hint, code="usage").as_error()


def text_of(ir: str | bytes) -> str:
    """The text to show and to place faults in; bitcode has none."""
    if isinstance(ir, str):
        return ir
    return (
        ""
        if input_kinds.kind_of(ir) == input_kinds.LLVM_BITCODE
        else ir.decode("utf-8-sig", "surrogateescape")
    )


def _generate(units: Sequence[str | bytes], job: Job, llvm: Llvm) -> Generated:
    return _run("generate", (units, job), job, llvm)


def _run(function: str, arguments: tuple[Any, ...], job: Job, llvm: Llvm) -> Generated:
    reply = _call(llvm, function, arguments, find.toolbox(job.ptxas), job.time_limit)
    if isinstance(reply.result, Exception):
        raise reply.result
    if reply.timed_out or (reply.status is None and reply.result is None):
        message = f"code generation did not finish within the limit of {job.time_limit:g} seconds"
        raise Fault(message, code="limit").as_error()
    made: Generated = reply.result
    if reply.status is None and not reply.log:
        return made
    with no_fork:
        from translator.backend.errors import messages  # most runs print nothing

    if ignored := messages.unrecognised(reply.log):
        raise TranslationError(ignored)
    if reply.status is not None:
        target = _known_target(job.target)
        raise messages.failure(reply.log, reply.status, str(target or "this target"), target).as_error()
    warnings, log = messages.split_warnings(reply.log)
    return made._replace(warnings=(*made.warnings, *warnings), log=log + made.log)


def _with_newer_ptx(error: TranslationError, units: Sequence[str | bytes], job: Job, llvm: Llvm) -> Generated:
    """LLVM does not say when only the PTX version stood in its way, so search for the lowest one that serves."""
    target, first = _known_target(job.target), error.diagnostics[0]
    if not (target and job.target and isinstance(first, Fault) and target.chip.vendor == "nvidia"):
        raise error
    if first.code != "cannot-select" and not (first.code == "codegen" and "PTX" in first.message):
        raise error
    used = target.ptx or max(job.lowest_ptx, target.chip.lowest_ptx)
    versions = [version for version in PTX_VERSIONS if used < version <= target.chip.highest_ptx]
    unpinned = Target(target.chip) if isinstance(job.target, Target) else job.target._replace(features="")
    made: dict[int, Generated] = {}

    def serves(version: int) -> bool:
        try:
            made[version] = _generate(units, job._replace(target=unpinned, lowest_ptx=version), llvm)
        except TranslationError:
            return False
        return True

    if not versions or not serves(versions[-1]):
        raise error
    lowest = versions[bisect_left(versions, True, hi=len(versions) - 1, key=serves)]
    if not target.ptx and not (job.is_llc and job.llvm_version == 22):
        return made[lowest]
    subject = f"'{first.symbol}'" if first.symbol else "this module"
    first.message = f"{subject} needs a later version than PTX {ptx_name(used)} on {target}"
    first.code, first.hints = "ptx-version", (f"it compiles with the feature +ptx{lowest}",)
    raise error


def _known_target(target: Target | LlcTarget | None) -> Target | None:
    if not isinstance(target, LlcTarget):
        return target
    return Target.parse(target.cpu, target.features) if target.cpu in CHIPS else None


def _call(
    llvm: Llvm, function: str, arguments: tuple[Any, ...], toolbox: Toolbox, time_limit: float
) -> Reply:
    folder = ""
    try:
        folder = os.path.join(os.path.abspath(tempfile.gettempdir()), f"gpu-translate-{os.urandom(8).hex()}")
        reply = llvm.call(Request(SERVER, function, (toolbox, folder, *arguments), folder, time_limit))
        if isinstance(reply.result, OSError):
            raise reply.result
        return reply
    except OSError as error:
        if is_from_signal_handler(error):
            raise
        raise Fault(
            f"cannot start the code generator: {error.strerror or error}", code="file"
        ).as_error() from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _located(
    diagnostics: Iterable[Diagnostic], units: Sequence[str | bytes], filename: str
) -> tuple[Diagnostic, ...]:
    kept = tuple(diagnostics)[:_MOST_DIAGNOSTICS]
    if faults := [found for found in kept if isinstance(found, Fault)]:
        from translator.backend.errors.locate import locate
        from translator.backend.llvm.source import IrSource

        sources = [IrSource(text_of(ir)) for ir in units]
        for fault in faults:
            if not sources[fault.unit].text:  # its line would be one of LLVM's print of the bitcode
                fault.line = fault.column = 0
            locate(fault, sources)
            fault.filename = filename
    return kept
