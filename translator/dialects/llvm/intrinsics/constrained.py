"""Float operations that state their rounding and whether their exceptions matter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.llvm.flags import HasLaterFastMath, llvm_flags
from translator.dialects.llvm.instructions.arithmetic import FloatPredicate
from translator.dialects.llvm.intrinsics.base import Conversion, Intrinsic, Lanewise, table
from translator.ir.operation import Value
from translator.ir.types import I1, I32, METADATA, Type
from translator.ir.typesets import FLOAT, FLOATS, INTEGER, INTEGERS, VALUE_TYPE
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.fields import attr, operand
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem


class RoundingMode(Keyword):
    TOWARDZERO, TONEAREST, UPWARD, DOWNWARD, TONEARESTAWAY, DYNAMIC = 0, 1, 2, 3, 4, 7


class FloatExceptions(Keyword):
    IGNORE, MAYTRAP, STRICT = range(3)


class Constrained(Intrinsic, HasLaterFastMath):
    exceptions = attr("fpExceptionBehavior", FloatExceptions)

    def modes(self) -> list[str]:
        return [f"fpexcept.{self.exceptions}"]

    def call_arguments(self) -> list[Value]:
        return [*self.operands, *(Constant(METADATA, f'!"{mode}"') for mode in self.modes())]

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, flags=llvm_flags(self.fastmath) * (self.returns in FLOATS), suffix=" strictfp")


class Rounded(Constrained):
    rounding = attr("roundingmode", RoundingMode)

    def modes(self) -> list[str]:
        return [f"round.{self.rounding}", *super().modes()]


class Cast(Constrained, Conversion):
    syntax = "{value} {exceptions} {attrs} : {value.type} to {res.type}"


class RoundedCast(Rounded, Cast):
    syntax = "{value} {rounding} {exceptions} {attrs} : {value.type} to {res.type}"


class Scaling(Rounded, Lanewise):
    syntax = "{operands} {rounding} {exceptions} {attrs} : {signature}"


class Comparison(Constrained):
    syntax = "{predicate} {operands} {exceptions} {attrs} : {lhs.type}"
    predicate = attr("predicate", FloatPredicate)
    positional = "predicate lhs rhs exceptions"

    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return operands[0].with_scalar(I1)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        draft.deal_operands()
        if ALL_RESULTS not in draft.types and (compared := draft.type_of("lhs")):
            draft.types["res"] = [cls.implied_result([compared])]

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.predicate in (FloatPredicate.FALSE, FloatPredicate.TRUE):
            yield Problem(
                f"it has no predicate {self.predicate}", hint="use a constant", at=str(self.predicate)
            )

    def modes(self) -> list[str]:
        return [str(self.predicate), *super().modes()]


class Extension(Cast):
    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.returns.scalar.bits <= (source := self.operands[0].type.scalar).bits:
            yield Problem(f"{self.returns.scalar} is not wider than {source}", code="type-mismatch")


class Truncation(RoundedCast):
    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.returns.scalar.bits >= (source := self.operands[0].type.scalar).bits:
            yield Problem(f"{self.returns.scalar} is not narrower than {source}", code="type-mismatch")


_STEM = "intr.experimental.constrained."
_LIKE_RESULT = operand(FLOATS, same_as="res")

for name, base, source, target, doc in (
    ("fpext", Extension, FLOATS, FLOATS, "Widen a float, minding exceptions."),
    ("fptrunc", Truncation, FLOATS, FLOATS, "Narrow a float in a stated rounding mode."),
    ("sitofp", RoundedCast, INTEGERS, FLOATS, "A signed integer as a float, in a stated rounding mode."),
    ("uitofp", RoundedCast, INTEGERS, FLOATS, "An unsigned integer as a float, in a stated rounding mode."),
    ("fptosi", Cast, FLOATS, INTEGERS, "A float as a signed integer, minding exceptions."),
    ("fptoui", Cast, FLOATS, INTEGERS, "A float as an unsigned integer, minding exceptions."),
    ("lrint", RoundedCast, FLOAT, INTEGER, "Round to a long in a stated mode."),
    ("llrint", RoundedCast, FLOAT, INTEGER, "Round to a long long in a stated mode."),
    ("lround", Cast, FLOAT, INTEGER, "Round to the nearest long, minding exceptions."),
    ("llround", Cast, FLOAT, INTEGER, "Round to the nearest long long, minding exceptions."),
):
    table("value", (), "res value", base)(_STEM + name, [source], target, doc)

for fields, rounds, names in (
    ("value", True, "sqrt exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh rint nearbyint"),
    ("value", False, "ceil floor trunc round roundeven"),
    ("lhs rhs", True, "fadd fsub fmul fdiv frem pow atan2"),
    ("lhs rhs", False, "maxnum minnum maximum minimum"),
    ("a b c", True, "fma fmuladd"),
):
    syntax = f"{{operands}} {'{rounding} ' * rounds}{{exceptions}} {{attrs}} : {{res.type}}"
    rows = table(fields, syntax, "res", Rounded if rounds else Constrained)
    for name in names.split():
        doc = f"As {name}, {'in a stated rounding mode' if rounds else 'minding exceptions'}."
        rows(_STEM + name, [_LIKE_RESULT] * len(fields.split()), FLOATS, doc)

table("value power", (), "value", Scaling)(
    f"{_STEM}powi", [_LIKE_RESULT, I32], FLOATS, "A float to an integer power, in a stated rounding mode."
)
table("value power", (), "value power", Scaling)(
    f"{_STEM}ldexp",
    [_LIKE_RESULT, INTEGERS],
    FLOATS,
    "A float times a power of 2, in a stated rounding mode.",
)
comparison = table("lhs rhs", (), "lhs", Comparison)
for name, nans in (("fcmp", "a signalling NaN"), ("fcmps", "any NaN")):
    pair = [operand(FLOATS), operand(FLOATS, same_as="lhs")]
    comparison(_STEM + name, pair, VALUE_TYPE, f"Compare floats; {nans} raises an exception.")
