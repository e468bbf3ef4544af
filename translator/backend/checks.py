"""Mistakes that LLVM would compile without a word, or answer with a bare abort."""

from __future__ import annotations

import re
from collections.abc import Iterator

from translator.backend.culprit import Fault
from translator.backend.intrinsics import refusal
from translator.backend.machine import Machine
from translator.backend.outline import Function, Outline
from translator.support.diagnostics import TranslationError
from translator.targets import CHIPS, Target

_PTX_NAME = re.compile(r"[A-Za-z][\w$]*|[_$%][\w$]+", re.ASCII)
_KERNEL_CONVENTIONS = {"nvidia": "ptx_kernel", "amd": "amdgpu_kernel"}
_FOREIGN_CONVENTIONS = {"nvidia": "amdgpu_", "amd": "ptx_"}
_CHIP_QUERIES = ("__nvvm_reflect", "llvm.nvvm.reflect")
_DISCARDABLE = ("internal", "private", "linkonce")
# LLVM deletes a function that asks for one of these on a chip without it.
_VITAL_FEATURE = re.compile(
    r"(gfx\d+|dot\d+|16-bit|extended-image)-insts|dpp|gws|s-memrealtime|s-memtime-inst"
)


def silent_mistakes(outline: Outline, machine: Machine) -> Iterator[Fault]:
    if machine.vendor == "host":
        return
    for function in outline.defined:
        yield from _foreign_convention(function, machine)
    if machine.vendor == "nvidia":
        yield from _unspellable_names(outline)
    intrinsics = [callee.name for callee in outline.called if callee.name.startswith("llvm.")]
    if any(callee.name in _CHIP_QUERIES for callee in outline.called):
        return  # code for other chips may lie behind the answer, and LLVM removes it before it checks
    for target, functions in _by_target(outline, machine).items():
        if isinstance(target, Fault):
            # Device libraries hold helpers for other chips, and count on LLVM to delete them.
            kept = [function for function in functions if not function.words[0].startswith(_DISCARDABLE)]
            if kept or target.code != "wrong-chip":
                target.function = (kept or functions)[0].name
                yield target
            continue
        for fault in filter(None, (refusal(name, target) for name in intrinsics)):
            if caller := next((function for function in functions if function.calls(fault.symbol)), None):
                fault.function = caller.name
                yield fault


def _foreign_convention(function: Function, machine: Machine) -> Iterator[Fault]:
    for word in function.words:
        if word.startswith(_FOREIGN_CONVENTIONS[machine.vendor]):
            yield Fault(
                f"'{function.name}' has the calling convention {word}, which {machine} lacks",
                f"kernels for {machine} are marked {_KERNEL_CONVENTIONS[machine.vendor]}",
                code="wrong-chip",
                function=function.name,
            )


def _unspellable_names(outline: Outline) -> Iterator[Fault]:
    for name in outline.external_names:
        if not _PTX_NAME.fullmatch(name) and not name.isdigit():  # LLVM names the numbered ones itself
            yield Fault(
                f"PTX cannot spell the name '{name}'",
                "use letters, digits, '_' and '$', or give the symbol internal linkage",
                code="symbol-name",
                symbol=name,
            )


def _by_target(outline: Outline, machine: Machine) -> dict[Target | Fault, list[Function]]:
    """Group functions by what they are compiled for, since on AMD each may name a chip and features."""
    by_request: dict[tuple[str, str], list[Function]] = {}
    for function in outline.defined:
        own = function.attribute("target-cpu"), function.attribute("target-features")
        by_request.setdefault(own if machine.vendor == "amd" else ("", ""), []).append(function)
    groups: dict[Target | Fault, list[Function]] = {}
    for (chip, features), functions in by_request.items():
        if machine.vendor == "nvidia" and machine.target:
            groups[machine.target] = functions
        elif (chip or machine.cpu) in CHIPS:
            target = _amd_target(chip or machine.cpu, features or machine.features)
            groups.setdefault(target, []).extend(functions)
    return groups


def _amd_target(chip: str, features: str) -> Target | Fault:
    try:
        target = Target.parse(chip, features)
    except TranslationError as error:
        found = error.diagnostics[0]
        return Fault(found.message, *found.hints, code=found.code)
    for name in sorted(target.features - target.chip.features):
        if _VITAL_FEATURE.fullmatch(name):
            return Fault(f"this function asks for {name}, a feature that {chip} lacks", code="wrong-chip")
    return target
