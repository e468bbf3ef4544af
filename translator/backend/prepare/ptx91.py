"""PTX 9.1's narrow-float conversions, which LLVM 22 lacks and compiles as inline PTX."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.backend.errors.chips import unmet
from translator.backend.errors.fault import Fault
from translator.backend.llvm.source import IrSource
from translator.targets import Needs, Target, ptx, sm_arch, sm_family

VERSION = 91
_NARROW_FLOATS = sm_family(100, 110, 120) & ptx(VERSION)
_FIXED_POINT = sm_arch(100, 103, 110, 120, 121) & ptx(VERSION)
_TYPES = {"f16x2": "<2 x half>", "bf16x2": "<2 x bfloat>"}
_CONSTRAINTS = {"i16": "h", "float": "f", "<2 x half>": "r", "<2 x bfloat>": "r"}


class Conversion(NamedTuple):
    instruction: str
    result: str
    operands: tuple[str, ...]
    needs: Needs

    @property
    def statements(self) -> list[str]:
        sources = ", ".join(f"${index + 1}" for index in range(len(self.operands)))
        if ".e2m1x2." not in self.instruction:
            return [f"{self.instruction} $0, {sources};"]
        # Two 4-bit values fill a byte, and LLVM has no 8-bit registers.
        byte = "%e2m1x2_out"
        return [
            "{",
            f".reg .b8 {byte};",
            f"{self.instruction} {byte}, {sources};",
            f"cvt.u16.u8 $0, {byte};",
            "}",
        ]


def _conversions() -> Iterator[tuple[str, Conversion]]:
    scale, scaled = "scale.n2.ue8m0", "scaled::n2::ue8m0"
    narrowings = [(source, narrow) for source in _TYPES for narrow in ("e2m1x2", "e2m3x2", "e3m2x2")]
    narrowings += [("bf16x2", "e4m3x2"), ("bf16x2", "e5m2x2")]
    for relu in ("", ".relu"):
        for source, narrow in narrowings:
            yield (
                f"{source}.to.{narrow}.rn{relu}.satfinite",
                Conversion(
                    f"cvt.rn.satfinite{relu}.{narrow}.{source}", "i16", (_TYPES[source],), _NARROW_FLOATS
                ),
            )
        for name, source, types in (
            ("ff", "f32", ("float", "float")),
            ("bf16x2", "bf16x2", (_TYPES["bf16x2"],)),
        ):
            yield (
                f"{name}.to.s2f6x2.rn{relu}.satfinite.{scale}",
                Conversion(
                    f"cvt.rn.satfinite{relu}.{scaled}.s2f6x2.{source}", "i16", (*types, "i16"), _FIXED_POINT
                ),
            )
        for saturate in ("", ".satfinite"):
            instruction = f"cvt.rn{saturate}{relu}.{scaled}.bf16x2.s2f6x2"
            yield (
                f"s2f6x2.to.bf16x2.rn{relu}{saturate}.{scale}",
                Conversion(instruction, _TYPES["bf16x2"], ("i16", "i16"), _FIXED_POINT),
            )


CONVERSIONS = {f"llvm.nvvm.{name}": conversion for name, conversion in _conversions()}

_FUNCTION_BODY = r"(?ms)^\{\n.*?^\}"
_REGISTER = r"(?<![\w$])%(p|rs|r|rd|rq)(\d+)\b"


def conversions_in(source: IrSource) -> list[str]:
    return [name for name in source.intrinsics if name in CONVERSIONS]


def has_inline_form(name: str, source: IrSource) -> bool:
    """LLVM 24's spelling has a further argument, which only that LLVM compiles."""
    calls = source.calls(name) if name in CONVERSIONS else []
    return bool(calls) and all(len(call.types) == len(CONVERSIONS[name].operands) for call in calls)


def faults(source: IrSource, target: Target) -> Iterator[Fault]:
    for name in conversions_in(source):
        conversion = CONVERSIONS[name]
        expected = f"{conversion.result} ({', '.join(conversion.operands)})"
        calls = source.calls(name) if has_inline_form(name, source) else []
        if wrong := next((call for call in calls if call.signature != expected), None):
            yield Fault(
                f"'{name}' has the type {expected}, not {wrong.signature}", code="invalid-ir", symbol=name
            )
        elif fault := unmet(name, conversion.needs, target):
            yield fault


def unused_mark(sources: Sequence[IrSource]) -> str:
    """A comment for our inline PTX to start with. A user's own asm must never be taken for ours."""
    mark = "// rewritten"
    while any(mark in source.text for source in sources):
        mark += "!"
    return mark


def as_inline_ptx(source: IrSource, mark: str) -> None:
    for name in conversions_in(source):
        conversion = CONVERSIONS[name]
        text = r"\0A\09".join([mark, *conversion.statements])
        constraints = ",".join(_CONSTRAINTS[each] for each in (conversion.result, *conversion.operands))
        for call in source.calls(name):
            source.replace_token(call.callee, f'asm "{text}", "={constraints}"')
            source.insert(call.end, "nounwind willreturn memory(none)")


def tidy(assembly: str, mark: str) -> str:
    """Make the assembly read as it does from an LLVM that has the instructions."""
    ours = re.compile(
        rf"(?:\t// begin inline asm\n)?\t{mark}\n(.*?(?:;|\}})\n)(?:\t// end inline asm|\t//\s*)\n", re.DOTALL
    )
    has_debug_info = ".section\t.debug_info" in assembly  # which names registers too

    def tidy_function(function: re.Match[str]) -> str:
        body, rewritten = ours.subn(r"\1", function[0])
        may_name_registers = has_debug_info or "// begin inline asm" in body
        return _renumbered(body) if rewritten and not may_name_registers else body

    return re.sub(_FUNCTION_BODY, tidy_function, assembly)


def _renumbered(body: str) -> str:
    """Number registers as they first appear. LLVM numbers an inline asm's result before its operands."""
    numbers: dict[str, dict[str, int]] = {}

    def renumber(register: re.Match[str]) -> str:
        seen = numbers.setdefault(register[1], {})
        return f"%{register[1]}{seen.setdefault(register[2], len(seen) + 1)}"

    return re.sub(_REGISTER, renumber, body)
