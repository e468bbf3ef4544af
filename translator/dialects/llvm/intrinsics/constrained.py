"""Float conversions that state their rounding and whether their exceptions matter."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.flags import HasLaterFastMath, llvm_flags
from translator.dialects.llvm.intrinsics.base import Conversion, refuse, table
from translator.ir.operation import Value
from translator.ir.types import METADATA
from translator.ir.typesets import FLOATS, INTEGERS
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem


class RoundingMode(Keyword):
    TOWARDZERO, TONEAREST, UPWARD, DOWNWARD, TONEARESTAWAY, DYNAMIC = 0, 1, 2, 3, 4, 7


class FloatExceptions(Keyword):
    IGNORE, MAYTRAP, STRICT = range(3)


class Constrained(Conversion, HasLaterFastMath):
    syntax = "{value} {exceptions} {attrs} : {value.type} to {res.type}"
    exceptions = attr("fpExceptionBehavior", FloatExceptions)

    def modes(self) -> list[str]:
        return [f"fpexcept.{self.exceptions}"]

    def call_arguments(self) -> list[Value]:
        return [*self.operands, *(Constant(METADATA, f'!"{mode}"') for mode in self.modes())]

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, flags=llvm_flags(self.fastmath), suffix=" strictfp")


class Rounded(Constrained):
    syntax = "{value} {rounding} {exceptions} {attrs} : {value.type} to {res.type}"
    rounding = attr("roundingmode", RoundingMode)

    def modes(self) -> list[str]:
        return [f"round.{self.rounding}", *super().modes()]


class Extension(Constrained):
    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.returns.scalar.bits <= (source := self.operands[0].type.scalar).bits:
            yield Problem(f"{self.returns.scalar} is not wider than {source}", code="type-mismatch")


class Truncation(Rounded):
    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.returns.scalar.bits >= (source := self.operands[0].type.scalar).bits:
            yield Problem(f"{self.returns.scalar} is not narrower than {source}", code="type-mismatch")


for name, base, source, doc in (
    ("fpext", Extension, FLOATS, "Widen a float, minding exceptions."),
    ("fptrunc", Truncation, FLOATS, "Narrow a float in a stated rounding mode."),
    ("sitofp", Rounded, INTEGERS, "A signed integer as a float, in a stated rounding mode."),
    ("uitofp", Rounded, INTEGERS, "An unsigned integer as a float, in a stated rounding mode."),
):
    table("value", (), "res value", base)(f"intr.experimental.constrained.{name}", [source], FLOATS, doc)

refuse(
    """fadd fsub fmul fdiv frem fma fmuladd fcmp fcmps fptosi fptoui sqrt pow powi ldexp exp exp2 log log2 log10
    sin cos tan asin acos atan atan2 sinh cosh tanh maxnum minnum maximum minimum
    ceil floor trunc round roundeven rint nearbyint lrint llrint lround llround""",
    "experimental.constrained.",
)
