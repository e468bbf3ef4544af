"""The steps from IR to the output that was asked for. They run in a worker."""

from __future__ import annotations

import re
from collections.abc import Sequence

from translator.backend import generators, link
from translator.backend.checks import missing_kernel, silent_mistakes
from translator.backend.decisions import Decisions
from translator.backend.errors.fault import Fault
from translator.backend.libraries import link_libraries, unresolved_maths
from translator.backend.llvm import target_machine
from translator.backend.llvm.module import Context, Module, without_debug_info_upgrade
from translator.backend.llvm.parse import LaterBitcodeError, parse, source_of, verify
from translator.backend.llvm.source import IrSource
from translator.backend.prepare import host, kernel_settings, maths, ptx91, settings, upgrade
from translator.backend.requests import Generated, Job
from translator.backend.tools import ptxas, sign_bits
from translator.backend.tools.lld import Libraries, Lld
from translator.backend.tools.run import ToolRunner
from translator.support import process
from translator.support.diagnostics import TranslationError
from translator.support.escapes import quote
from translator.targets.releases import LLVM_22, LLVM_24


def run(units: Sequence[str | bytes], job: Job, runner: ToolRunner, lld: Lld, context: Context) -> Generated:
    try:
        sources = [source_of(ir, context) for ir in units]
    except LaterBitcodeError:  # llvmlite cannot read it, so it goes to LLD unprepared and unchecked
        assert isinstance(units[0], bytes)
        decisions = Decisions([IrSource("")], job._replace(llvm_version=24), runner, lld, context)
        return generators.from_bitcode(
            units[0], decisions, decisions.machine, lld, Libraries(), is_prepared=False
        )
    decisions = Decisions(sources, job, runner, lld, context)
    kernel_settings.check(sources, job)
    if job.emit == "cubin":
        ptxas.require_ptxas(runner)
    if decisions.job.llvm_options and decisions.generator is LLVM_22:
        process.retire()
        target_machine.set_options(decisions.job.llvm_options)
    with without_debug_info_upgrade():
        modules = [_read(unit, decisions, context) for unit in range(len(sources))]
    module = link.merge(modules, sources)
    left_for_lld = link_libraries(module, decisions, runner.toolbox, context)
    warnings = unresolved_maths(module, decisions, left_for_lld)
    if job.emit in ("cubin", "hsaco"):
        warnings += missing_kernel(sources, decisions.machine)
    if decisions.generator is LLVM_22:
        made = generators.by_llvm_22(module, decisions, lld)
    else:
        made = generators.by_llvm_24(module, decisions, lld, left_for_lld)
    if decisions.makes_ptx and decisions.prepares_device and any(map(sign_bits.may_need_them, sources)):
        flushes = any(name.startswith("llvm.nvvm.fabs.ftz") for each in sources for name in each.intrinsics)
        made = made._replace(code=sign_bits.exact(made.code, keeps_flushing=flushes))
    if job.emit == "cubin":
        is_pinned = bool(decisions.machine.target and decisions.machine.target.ptx)
        cubin = ptxas.assemble(
            made.code, decisions.machine.cpu, job.ptxas_options, runner, may_raise_version=not is_pinned
        )
        made = cubin._replace(warnings=(*made.warnings, *cubin.warnings), log=made.log)
    return made._replace(warnings=(*warnings, *made.warnings))


def _read(unit: int, decisions: Decisions, context: Context) -> Module:
    """One module, prepared, verified and checked."""
    source = decisions.sources[unit]
    try:
        _prepare(source, decisions)
        module = parse(source, context)
        verify(module)
        if not decisions.job.is_ir and (faults := list(silent_mistakes(source, module, decisions.machine))):
            raise TranslationError(faults)
    except TranslationError as error:
        for fault in error.diagnostics:
            if isinstance(fault, Fault):
                fault.unit = unit
        raise
    return module


def _prepare(source: IrSource, decisions: Decisions) -> None:
    job, machine = decisions.job, decisions.machine
    source.insert(0, f"source_filename = {quote(job.filename)}")
    if job.target and job.sets_layout:
        settings.set_layout(
            source, _triple(source, decisions), target_machine.data_layout(machine, decisions.spelling)
        )
    if not job.is_ir:
        settings.set_features(source, machine.features, decisions.spelling)
    elif machine.vendor != "host":
        settings.add_features(source, (f"+ptx{machine.ptx}",) if machine.ptx else machine.features)
    settings.set_modes(source, job, machine)
    kernel_settings.apply(source, job)
    if decisions.prepares_device:
        decisions.prepare_device(source)
    if decisions.rounds_to_bfloat and source is decisions.sources[0]:
        host.define_roundings(source)
    if job.float_modes.never_fuse:
        maths.never_fuse(source)
    if decisions.makes_ptx and not decisions.prints_as_llc_22:
        settings.keep_ptxas_optimising(source)
        settings.cap_registers(source)
    if decisions.makes_ptx and decisions.generator is LLVM_22:
        ptx91.as_inline_ptx(source, ptx91.unused_mark(decisions.sources))
    if decisions.spelling is LLVM_24 and (faults := list(upgrade.upgrade(source, machine.vendor))):
        raise TranslationError(faults)
    upgrade.hide_foreign_intrinsics(source, decisions.spelling)


def _triple(source: IrSource, decisions: Decisions) -> str:
    """LLD assembles a module's own asm before it knows the chip, unless the triple names it."""
    triple, chip = decisions.machine.triple, re.fullmatch(r"gfx(\d+)(\w\w)", decisions.machine.cpu)
    if chip and source.has_module_asm and decisions.generator is LLVM_24:
        return triple.replace("amdgcn", f"amdgpu{chip[1]}.{chip[2]}", 1)
    return triple
