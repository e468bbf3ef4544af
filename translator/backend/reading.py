"""Parsing and verifying a module. This can abort the process, so it runs in the worker."""

from __future__ import annotations

import re
from typing import Any

import llvmlite.binding as llvm

from translator.backend import misread
from translator.backend.complaints import parse_error, verifier_error
from translator.backend.culprit import NAME, Fault, reference_to
from translator.backend.job import Job
from translator.backend.machine import Machine, machine_for
from translator.backend.source import is_bitcode, parsable_text
from translator.support.escapes import quote

_TARGET_LINE = re.compile(r'^[ \t]*target[ \t]+(triple|datalayout)[ \t]*=[ \t]*"([^"\n]*)"', re.MULTILINE)
_OWN_FEATURES = re.compile(r'("target-features"="[^"\n]+)"')
_REFERENCE_OR_PROSE = re.compile(rf'@({NAME})|"[^"]*"|;.*')
_STAND_IN = "undeclared intrinsic "


def read_for_machine(ir: str | bytes, job: Job, context: Any) -> tuple[Any, Machine]:
    """The verified module, with the triple and the data layout of the machine that it is for."""
    if is_bitcode(ir):
        module = read(ir, context)
        machine = machine_for(job.target, module.triple)
        module.triple, module.data_layout = machine.triple, machine.data_layout
        if machine.features and _OWN_FEATURES.search(printed := str(module)):
            module = parse(_with_features(printed, machine), context)
    else:
        text = parsable_text(ir)
        machine = machine_for(job.target, dict(_TARGET_LINE.findall(text)).get("triple", ""))
        # The parser takes omitted alignments from the layout, so that cannot wait until afterwards.
        header = (
            f"source_filename = {quote(job.filename)} target triple = {quote(machine.triple)}"
            f' target datalayout = "{machine.data_layout}" '
        )
        text = _TARGET_LINE.sub(lambda line: " " * len(line[0]), text)
        module = parse(_with_features(text, machine), context, header)
    verify(module)
    return module, machine


def read(ir: str | bytes, context: Any) -> Any:
    """A module as it stands, not yet verified."""
    if not is_bitcode(ir):
        return parse(parsable_text(ir), context)
    try:
        return llvm.parse_bitcode(ir, context)
    except RuntimeError as error:
        raise parse_error(str(error), 0).alone() from None


def parse(text: str, context: Any, header: str = "") -> Any:
    """Parse, declaring the intrinsics that LLVM 22 cannot declare for itself because it lacks them."""
    text = misread.hold_back(text)
    unknown: list[str] = []
    while True:
        try:
            module = llvm.parse_assembly(header + _with_stand_ins(text, unknown), context)
            break
        except RuntimeError as error:
            fault = parse_error(str(error), len(header))
            missing = re.fullmatch(r"unknown intrinsic '([\w.]+)'", fault.message)
            if not missing or missing[1] in unknown:
                raise fault.alone() from None
            unknown.append(missing[1])
    return parse("\n".join([text, *_declarations(module)]), context, header) if unknown else module


def verify(module: Any) -> None:
    try:
        module.verify()
    except RuntimeError as error:
        raise verifier_error(str(error)).alone() from None


def _with_features(text: str, machine: Machine) -> str:
    """A function's own features replace the machine's, so add those to them, as llc does."""
    if not machine.features:
        return text
    return _OWN_FEATURES.sub(lambda own: f"{own[1]},{quote(machine.features)[1:]}", text)


def _with_stand_ins(text: str, intrinsics: list[str]) -> str:
    """Call plain functions in place of the intrinsics: the parser lets those be called with any types."""
    if not intrinsics:
        return text

    def replace(token: re.Match[str]) -> str:
        name = (token[1] or "").strip('"')
        return f'@"{_STAND_IN}{name}"' if name in intrinsics else token[0]

    declarations = [f'declare void @"{_STAND_IN}{name}"()' for name in intrinsics]
    return "\n".join([_REFERENCE_OR_PROSE.sub(replace, text), *declarations])


def _declarations(module: Any) -> list[str]:
    """Declare each intrinsic with the types at the first call of its stand-in."""
    declarations: dict[str, str] = {}
    for function in module.functions:
        for block in function.blocks:
            for call in (each for each in block.instructions if each.opcode == "call"):
                *arguments, callee = call.operands
                if callee.name.startswith(_STAND_IN):
                    name = callee.name.removeprefix(_STAND_IN)
                    types = ", ".join(str(argument.type) for argument in arguments)
                    declarations.setdefault(name, f"declare {call.type} @{name}({types})")
    for function in module.functions:
        name = function.name.removeprefix(_STAND_IN)
        if name != function.name and name not in declarations:
            raise Fault(f"'{name}' can only be called", code="invalid-ir", pattern=reference_to(name)).alone()
    return list(declarations.values())
