"""The steps from IR to the output that was asked for. They run in a worker."""

from __future__ import annotations

import re
from collections.abc import Sequence

from translator.backend import generators, link
from translator.backend.checks import missing_kernel, silent_mistakes
from translator.backend.errors.fault import Fault
from translator.backend.libraries import link_libraries, unresolved_maths
from translator.backend.llvm import target_machine
from translator.backend.llvm.module import Context, Module
from translator.backend.llvm.parse import LaterBitcodeError, parse, source_of, verify
from translator.backend.llvm.source import Source
from translator.backend.plan import Plan
from translator.backend.prepare import host, maths, ptx91, settings, upgrade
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
        plan = Plan([Source("")], job._replace(llvm_version=24), runner, lld, context)
        return generators.from_bitcode(units[0], plan, plan.machine, lld, Libraries(), is_prepared=False)
    plan = Plan(sources, job, runner, lld, context)
    if job.emit == "cubin":
        ptxas.require_ptxas(runner)
    if plan.job.llvm_options and plan.generator is LLVM_22:
        process.retire()
        target_machine.set_options(plan.job.llvm_options)
    module = link.merge([_read(unit, plan, context) for unit in range(len(sources))], sources)
    left_for_lld = link_libraries(module, plan, runner.toolbox, context)
    warnings = unresolved_maths(module, plan, left_for_lld)
    if job.emit in ("cubin", "hsaco"):
        warnings += missing_kernel(sources, plan.machine)
    if plan.generator is LLVM_22:
        made = generators.by_llvm_22(module, plan, lld)
    else:
        made = generators.by_llvm_24(module, plan, lld, left_for_lld)
    if plan.makes_ptx and plan.prepares_device and any(map(sign_bits.may_need_them, sources)):
        flushes = any(name.startswith("llvm.nvvm.fabs.ftz") for each in sources for name in each.intrinsics)
        made = made._replace(code=sign_bits.exact(made.code, keeps_flushing=flushes))
    if job.emit == "cubin":
        is_pinned = bool(plan.machine.target and plan.machine.target.ptx)
        cubin = ptxas.assemble(
            made.code, plan.machine.cpu, job.ptxas_options, runner, may_raise_version=not is_pinned
        )
        made = cubin._replace(warnings=(*made.warnings, *cubin.warnings), log=made.log)
    return made._replace(warnings=(*warnings, *made.warnings))


def _read(unit: int, plan: Plan, context: Context) -> Module:
    """One module, prepared, verified and checked."""
    source = plan.sources[unit]
    try:
        _prepare(source, plan)
        module = parse(source, context)
        verify(module)
        if not plan.job.is_ir and (faults := list(silent_mistakes(source, module, plan.machine))):
            raise TranslationError(faults)
    except TranslationError as error:
        for fault in error.diagnostics:
            if isinstance(fault, Fault):
                fault.unit = unit
        raise
    return module


def _prepare(source: Source, plan: Plan) -> None:
    job, machine = plan.job, plan.machine
    source.insert(0, f"source_filename = {quote(job.filename)}")
    if job.target and job.sets_layout:
        settings.set_layout(source, _triple(source, plan), target_machine.data_layout(machine, plan.spelling))
    if not job.is_ir:
        settings.set_features(source, machine.features, plan.spelling)
    elif machine.vendor != "host":
        settings.add_features(source, (f"+ptx{machine.ptx}",) if machine.ptx else machine.features)
    settings.set_modes(source, job, machine)
    if plan.prepares_device:
        plan.prepare_device(source)
    if plan.rounds_to_bfloat and source is plan.sources[0]:
        host.define_roundings(source)
    if job.float_modes.never_fuse:
        maths.never_fuse(source)
    if plan.makes_ptx and not plan.prints_as_llc_22:
        settings.keep_ptxas_optimising(source)
        settings.cap_registers(source)
    if plan.makes_ptx and plan.generator is LLVM_22:
        ptx91.as_inline_ptx(source, ptx91.unused_mark(plan.sources))
    if plan.spelling is LLVM_24 and (faults := list(upgrade.upgrade(source, machine.vendor))):
        raise TranslationError(faults)
    upgrade.hide_foreign_intrinsics(source, plan.spelling)


def _triple(source: Source, plan: Plan) -> str:
    """LLD assembles a module's own asm before it knows the chip, unless the triple names it."""
    triple, chip = plan.machine.triple, re.fullmatch(r"gfx(\d+)(\w\w)", plan.machine.cpu)
    if chip and source.has_module_asm and plan.generator is LLVM_24:
        return triple.replace("amdgcn", f"amdgpu{chip[1]}.{chip[2]}", 1)
    return triple
