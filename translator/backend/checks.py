"""Mistakes that LLVM would compile without a word, or answer with a bare abort."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from translator.backend.errors.chips import refusal, unknown_intrinsic
from translator.backend.errors.fault import Fault
from translator.backend.llvm.intrinsics import is_later
from translator.backend.llvm.module import Module, Symbol
from translator.backend.llvm.source import Entity, IrSource
from translator.backend.machine import Machine
from translator.backend.prepare.device import kernels
from translator.support.diagnostics import TranslationError
from translator.targets import CHIPS, Target
from translator.targets.nvidia import is_ptx_name
from translator.targets.releases import LLVM_22

_KERNEL_CONVENTIONS = {"nvidia": "ptx_kernel", "amd": "amdgpu_kernel"}
_FOREIGN_CONVENTIONS = {"nvidia": "amdgpu_", "amd": "ptx_"}
_DISCARDABLE = ("internal", "private", "linkonce")
_UNPASSABLE_POINTER = r"addrspace\([356]\)"  # a launch has no address in shared, stack or tensor memory
_CHIP_QUERIES = ("__nvvm_reflect", "llvm.nvvm.reflect")
# LLVM deletes a function that asks for one of these on a chip without it.
_VITAL_FEATURE = r"(gfx\d+|dot\d+|16-bit|extended-image)-insts|dpp|gws|s-memrealtime|s-memtime-inst"


def silent_mistakes(source: IrSource, module: Module, machine: Machine) -> Iterator[Fault]:
    # The parser has replaced the obsolete intrinsics that it knows, so one that is left is unknown.
    for name in module.undefined_functions():
        if (
            name.startswith("llvm.")
            and name in source.uses
            and not (LLVM_22.intrinsic(name) or is_later(name))
        ):
            yield unknown_intrinsic(name)
    if machine.vendor == "host":
        return
    for function in source.definitions:
        yield from _foreign_convention(source, function, machine)
    if machine.vendor == "nvidia":
        yield from _unspellable_names(source, module)
        yield from _narrow_addresses(source, machine)
    yield from _missing_from_chip(source, module, machine)


def missing_kernel(sources: Sequence[IrSource], machine: Machine) -> list[Fault]:
    """A warning for a binary that has no kernel, but a function that could be one. A library draws none."""
    if any(kernels(source) or source.aliases for source in sources):
        return []
    candidates = []
    for source in sources:
        for function in source.definitions:
            words = source.words_before_name(function)
            parameters = source.text[function.token.end : source.before_attributes(function).end]
            if words[-1] != "void" and not {"internal", "private"} & {*words}:
                return []
            if words[-1] == "void" and not re.search(_UNPASSABLE_POINTER, parameters):
                candidates.append(function.token.value)
    marker = "nvvm.kernel" if machine.vendor == "nvidia" else "rocdl.kernel"
    hint = f"give a function the attribute {marker}, or name it with --kernel"
    message = "the binary has no kernel, so nothing in it can be launched"
    return [
        Fault(message, hint, code="not-a-kernel", severity="warning", function=name)
        for name in candidates[:1]
    ]


def _foreign_convention(source: IrSource, function: Entity, machine: Machine) -> Iterator[Fault]:
    for word in source.words_before_name(function):
        if word.startswith(_FOREIGN_CONVENTIONS[machine.vendor]):
            yield Fault(
                f"'{function.token.value}' has the calling convention {word}, which {machine} lacks",
                f"kernels for {machine} are marked {_KERNEL_CONVENTIONS[machine.vendor]}",
                code="wrong-chip",
                function=function.token.value,
            )


def _unspellable_names(source: IrSource, module: Module) -> Iterator[Fault]:
    for symbol in module.symbols:
        name = symbol.name  # empty for a numbered one, which LLVM names itself
        if is_ptx_name(name) or name not in source.by_name or name.startswith("llvm."):
            continue
        if not symbol.is_local and (name in source.uses or not symbol.is_declaration):
            yield Fault(
                f"PTX cannot spell the name '{name}'",
                "use letters, digits, '_' and '$', or give the symbol internal linkage",
                code="symbol-name",
                symbol=name,
            )


def _narrow_addresses(source: IrSource, machine: Machine) -> Iterator[Fault]:
    """LLVM writes a whole address into an initialiser, over whatever follows a narrower field."""
    lexer, width = source.lexer, 64 if machine.triple.startswith("nvptx64") else 32
    for keyword in [token for cast in ("ptrtoint", "ptrtoaddr", "trunc") for token in lexer.keywords(cast)]:
        variable = source.holder(keyword.start)
        if variable and not variable.keyword:
            inside = list(lexer.between(keyword.end, lexer.last_of_group(lexer.after(keyword)).start))
            bits = inside[-1].text[1:] if inside else ""
            if bits.isdigit() and int(bits) < width and any(token.text[0] == "@" for token in inside):
                yield Fault(
                    f"the initialiser of '{variable.token.value}' holds an address cut to {bits} bits",
                    f"PTX has only whole addresses there: use i{width}, or compute the value in a kernel",
                    code="unsupported",
                    symbol=variable.token.value,
                )


def _missing_from_chip(source: IrSource, module: Module, machine: Machine) -> Iterator[Fault]:
    if any(name in source.uses for name in _CHIP_QUERIES):
        return  # code for other chips may lie behind the answer, and LLVM removes it before it checks
    for target, functions in _by_target(source, module, machine).items():
        if isinstance(target, Fault):
            # Device libraries hold helpers for other chips, and count on LLVM to delete them.
            kept = [function for function in functions if not function.linkage.startswith(_DISCARDABLE)]
            if kept or target.code != "wrong-chip":
                target.function = (kept or functions)[0].name
                yield target
            continue
        names = {function.name for function in functions}
        for fault in filter(None, (refusal(name, target) for name in source.intrinsics)):
            if caller := next(
                (name for name in source.holders(source.uses[fault.symbol]) if name in names), None
            ):
                fault.function = caller
                yield fault


def _by_target(source: IrSource, module: Module, machine: Machine) -> dict[Target | Fault, list[Symbol]]:
    """Group functions by what they are compiled for, since on AMD each may name a chip and features."""
    functions = [each for each in module.functions if not each.is_declaration and each.name in source.by_name]
    if machine.vendor == "nvidia":
        return {machine.target: functions} if machine.target else {}
    by_request: dict[tuple[str, str], list[Symbol]] = {}
    for function in functions:
        chip, features = _own_target(function)
        by_request.setdefault((chip or machine.cpu, features or ",".join(machine.features)), []).append(
            function
        )
    groups: dict[Target | Fault, list[Symbol]] = {}
    for (chip, features), functions in by_request.items():
        if chip in CHIPS or chip.startswith("gfx"):
            groups.setdefault(_amd_target(chip, features), []).extend(functions)
    return groups


def _own_target(function: Symbol) -> list[str]:
    """Its chip and its features; either is empty if it names none."""
    printed = IrSource(function.attributes())
    values = (printed.attribute_values(key) for key in ("target-cpu", "target-features"))
    return [found[0].value if found else "" for found in values]


def _amd_target(chip: str, features: str) -> Target | Fault:
    try:
        target = Target.parse(chip, features)
    except TranslationError as error:
        found = error.diagnostics[0]
        return Fault(found.message, *found.hints, code=found.code)
    for name in sorted(target.features - target.chip.features):
        if re.fullmatch(_VITAL_FEATURE, name):
            return Fault(f"this function asks for {name}, a feature that {chip} lacks", code="wrong-chip")
    return target
