"""Optimises a linked module and generates its code: with llvmlite's LLVM 22, or with LLD's LLVM 24."""

from __future__ import annotations

import re

from translator.backend.decisions import Decisions
from translator.backend.errors.chips import unknown_intrinsic
from translator.backend.errors.fault import Fault
from translator.backend.llvm import target_machine
from translator.backend.llvm.module import Module, Symbol
from translator.backend.machine import Machine
from translator.backend.prepare import ptx91, settings
from translator.backend.requests import Emit, Generated
from translator.backend.tools import assembly, target_id
from translator.backend.tools.lld import Libraries, Lld
from translator.support.diagnostics import TranslationError
from translator.support.escapes import from_bytes, to_bytes
from translator.targets.releases import LLVM_24


def by_llvm_22(module: Module, decisions: Decisions, lld: Lld) -> Generated:
    job, machine = decisions.job, decisions.machine
    if job.opt_level:
        for function, _ in _hidden_intrinsics(module, decisions):
            function.add_attribute("convergent")  # it may be a barrier, and must stay where it is
        target_machine.optimise(module, machine, job)
    if job.is_ir:
        _restore_names(module, decisions)
        return Generated(module.as_bitcode() if job.emit == "bc" else to_bytes(module.as_text()))
    copy = module.clone() if _shows_encoding(decisions) else None
    code = target_machine.emit(module, machine, job, binary=job.emit in ("obj", "hsaco"))
    if job.emit == "hsaco":
        return lld.link_code_object(code, machine)
    if copy is not None:
        code = assembly.with_encodings(code, target_machine.emit(copy, _dumping(machine), job, binary=True))
    if machine.ptx == ptx91.VERSION:
        code = re.sub(rb"(?m)^\.version 9\.0$", b".version 9.1", code, count=1)
        code = to_bytes(ptx91.tidy(from_bytes(code), ptx91.unused_mark(decisions.sources)))
    return Generated(code)


def by_llvm_24(module: Module, decisions: Decisions, lld: Lld, libraries: Libraries) -> Generated:
    _restore_names(module, decisions)
    machine = decisions.machine._replace(features=settings.known_to_llvm_24(decisions.machine.features))
    made = from_bitcode(module.as_bitcode(), decisions, machine, lld, libraries)
    # On AMD, a dropped intrinsic that LLVM 24 does not upgrade becomes a call of a function with that name.
    declared = [] if decisions.job.is_ir else module.undefined_functions()
    dropped = [name for name in declared if name.startswith("llvm.") and not LLVM_24.intrinsic(name)]
    if left := [name for name in dropped if re.search(re.escape(name.encode()) + rb"[@\0]", made.code)]:
        raise TranslationError(map(unknown_intrinsic, left))
    return made


def from_bitcode(
    bitcode: bytes,
    decisions: Decisions,
    machine: Machine,
    lld: Lld,
    libraries: Libraries,
    *,
    is_prepared: bool = True,
) -> Generated:
    job = decisions.job
    emit: Emit = "asm" if job.emit == "cubin" else job.emit
    made = lld.generate(bitcode, libraries, emit, job, machine)
    code = made.code
    if machine.vendor == "amd" and not job.is_ir:
        code = target_id.in_assembly(code) if emit == "asm" else target_id.in_object(code)
    if decisions.makes_ptx and not is_prepared:
        code = assembly.without_needless_debug(code)
    if emit == "asm" and not job.verbose_asm:
        code = assembly.without_comments(code, machine.vendor)
    if _shows_encoding(decisions):
        code = assembly.with_encodings(
            code, lld.generate(bitcode, libraries, "obj", job, _dumping(machine)).code
        )
    return made._replace(code=code)


def _hidden_intrinsics(module: Module, decisions: Decisions) -> list[tuple[Symbol, str]]:
    """Each function that has a temporary name, with its true one."""
    names = {key: name for source in decisions.sources for key, name in source.temporary_names.items()}
    return [(function, name) for other, name in names.items() if (function := module.function(other))]


def _restore_names(module: Module, decisions: Decisions) -> None:
    for function, name in _hidden_intrinsics(module, decisions):
        function.rename(name)  # only an overloaded intrinsic may get a suffix
        signature = LLVM_24.intrinsic(name)
        if function.name != name and not (signature and signature.is_overloaded):
            raise Fault(f"'{name}' is called with different types", code="invalid-ir", symbol=name).as_error()


def _shows_encoding(decisions: Decisions) -> bool:
    return decisions.job.show_encoding and decisions.job.emit == "asm" and decisions.machine.vendor == "amd"


def _dumping(machine: Machine) -> Machine:
    return machine._replace(features=(*machine.features, "+dumpcode"))
