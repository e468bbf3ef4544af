"""Intrinsics for arithmetic on floats, integers and bits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.llvm.flags import HasFastMath
from translator.dialects.llvm.intrinsics.base import (
    CALL,
    Conversion,
    FastIntrinsic,
    Intrinsic,
    Lanewise,
    table,
)
from translator.ir.types import I1, I32, StructType, Type
from translator.ir.typesets import FLOAT, FLOATS, INTEGER, INTEGERS, STRUCT, VALUE_TYPE
from translator.lowering.table import Imm
from translator.opdef.fields import operand, result
from translator.support.problems import Problem, brief

_FLOAT, _INT = operand(FLOATS, same_as="res"), operand(INTEGERS, same_as="res")

unary = table("value", CALL, "value", FastIntrinsic)
for name, doc in (
    ("sin", "Sine."),
    ("cos", "Cosine."),
    ("tan", "Tangent."),
    ("asin", "Inverse sine."),
    ("acos", "Inverse cosine."),
    ("atan", "Inverse tangent."),
    ("sinh", "Hyperbolic sine."),
    ("cosh", "Hyperbolic cosine."),
    ("tanh", "Hyperbolic tangent."),
    ("exp", "e to a power."),
    ("exp2", "2 to a power."),
    ("exp10", "10 to a power."),
    ("log", "Natural logarithm."),
    ("log2", "Logarithm to base 2."),
    ("log10", "Logarithm to base 10."),
    ("sqrt", "Square root."),
    ("fabs", "Magnitude of a float."),
    ("ceil", "Round up to a whole number."),
    ("floor", "Round down to a whole number."),
    ("trunc", "Round towards zero, to a whole number."),
    ("round", "Round to the nearest whole number, ties away from zero."),
    ("roundeven", "Round to the nearest whole number, ties to even."),
    ("rint", "Round to a whole number in the current mode; may signal inexact."),
    ("nearbyint", "Round to a whole number in the current mode, with no signal."),
):
    unary(f"intr.{name}", [_FLOAT], FLOATS, doc)

binary = table("lhs rhs", CALL, "lhs", FastIntrinsic)
for name, doc in (
    ("atan2", "The angle of the point (rhs, lhs)."),
    ("copysign", "The magnitude of lhs with the sign of rhs."),
    ("pow", "lhs to the power rhs."),
    ("maxnum", "The larger float; a quiet NaN counts as missing."),
    ("minnum", "The smaller float; a quiet NaN counts as missing."),
    ("maximum", "The larger float, or NaN if either is NaN."),
    ("minimum", "The smaller float, or NaN if either is NaN."),
    ("maximumnum", "The larger float; any NaN counts as missing, and -0 is below +0."),
    ("minimumnum", "The smaller float; any NaN counts as missing, and -0 is below +0."),
):
    binary(f"intr.{name}", [_FLOAT] * 2, FLOATS, doc)

ternary = table("a b c", CALL, "a", FastIntrinsic)
ternary("intr.fma", [_FLOAT] * 3, FLOATS, "a * b + c, rounded once.")
ternary("intr.fmuladd", [_FLOAT] * 3, FLOATS, "a * b + c, fused where that is faster.")


class Scaling(FastIntrinsic, Lanewise):
    pass


scaling = table("value power", CALL, "value power", Scaling)
scaling("intr.powi", [_FLOAT, INTEGER], FLOATS, "A float to an integer power.")
scaling("intr.ldexp", [_FLOAT, INTEGERS], FLOATS, "A float times 2 to an integer power.")

rounding = table("value", CALL, "res value", Conversion)
rounding("intr.lrint", [FLOATS], INTEGERS, "Round to a long in the current mode.")
rounding("intr.llrint", [FLOATS], INTEGERS, "Round to a long long in the current mode.")
rounding("intr.lround", [FLOATS], INTEGERS, "Round to the nearest long, ties away from zero.")
rounding("intr.llround", [FLOAT], INTEGER, "Round to the nearest long long, ties away from zero.")


class TwoFloats(FastIntrinsic):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return StructType([operands[0]] * 2)


class FractionAndExponent(Intrinsic, HasFastMath):
    """A call that returns an integer too can carry no fast-math flags."""

    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return StructType([operands[0], operands[0].with_scalar(I32)])

    @property
    def returns(self) -> Type:
        value, stated = self.operands[0].type, self.results[0].type
        assert isinstance(stated, StructType)
        exponents = [field for field in stated.fields[1:2] if field in INTEGERS]
        return StructType([value, *(exponents or [value.with_scalar(I32)])])

    def overloaded_types(self) -> list[Type]:
        assert isinstance(self.returns, StructType)
        return list(self.returns.fields)


class FloatClassTest(Intrinsic):
    wrong_result = "warning"

    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return operands[0].with_scalar(I1)


table("value", CALL, "value", TwoFloats)("intr.sincos", [FLOATS], VALUE_TYPE, "Sine and cosine at once.")
table("value", CALL, "value", TwoFloats)(
    "intr.modf", [FLOATS], VALUE_TYPE, "The fractional and the whole part."
)
table("value", CALL, "value")(
    "intr.arithmetic.fence", [_FLOAT], FLOATS, "The same float, across which fast math may rearrange nothing."
)
table("value", CALL, base=FractionAndExponent)(
    "intr.frexp", [FLOATS], STRUCT, "Split a float into a fraction and a power of 2."
)
table("value classes", (), "value", FloatClassTest)(
    "intr.is.fpclass",
    [FLOATS, Imm(I32, range(1024), key="bit")],
    VALUE_TYPE,
    "Whether a float is in a mask of classes: bits 0 and 1 are the NaNs, and 2 to 9 run from -inf to +inf.",
)


class ByteSwap(Intrinsic):
    def verify(self) -> Iterator[Problem]:
        if (scalar := self.returns.scalar).bits % 16:
            yield Problem(f"{scalar} is not an even number of bytes", code="type-mismatch")


class WithOverflow(Intrinsic):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        value = operands[0]
        return StructType([value, value.with_scalar(I1)])


class ThreeWayComparison(Conversion):
    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.returns.scalar is I1:
            message = f"{brief(self.returns)} cannot hold -1, 0 and 1"
            yield Problem(message, code="type-mismatch", hint="use i2 or a wider integer")


bits = table("value", CALL, "value")
bits("intr.bitreverse", [_INT], INTEGERS, "Reverse the order of the bits.")
bits("intr.ctpop", [_INT], INTEGERS, "Count the set bits.")
table("value", CALL, "value", ByteSwap)("intr.bswap", [_INT], INTEGERS, "Reverse the order of the bytes.")

zeros = table("value is_zero_poison", (), "value")
zeros("intr.ctlz", [_INT, Imm(I1)], INTEGERS, "Count the zeros above the highest set bit.")
zeros("intr.cttz", [_INT, Imm(I1)], INTEGERS, "Count the zeros below the lowest set bit.")
table("value is_int_min_poison", (), "value")(
    "intr.abs", [_INT, Imm(I1)], INTEGERS, "Magnitude of a signed integer."
)

funnel = table("high low amount", CALL, "high")
funnel("intr.fshl", [_INT] * 3, INTEGERS, "Shift the pair high:low left, and keep the high half.")
funnel("intr.fshr", [_INT] * 3, INTEGERS, "Shift the pair high:low right, and keep the low half.")

integer_binary = table("lhs rhs", CALL, "lhs")
checked = table("lhs rhs", (), "lhs", WithOverflow)
comparison = table("lhs rhs", CALL, "res lhs", ThreeWayComparison)
_PAIR = [operand(INTEGERS), operand(INTEGERS, same_as="lhs")]
for sign, integers in (("s", "signed integers"), ("u", "unsigned integers")):
    for name, doc in (
        ("max", f"The larger of two {integers}."),
        ("min", f"The smaller of two {integers}."),
        ("add.sat", f"Add {integers}, clamping to their range."),
        ("sub.sat", f"Subtract {integers}, clamping to their range."),
        ("shl.sat", f"Shift {integers} left, clamping to their range."),
    ):
        integer_binary(f"intr.{sign}{name}", [_INT] * 2, INTEGERS, doc)
    for name, verb in (("add", "Add"), ("sub", "Subtract"), ("mul", "Multiply")):
        doc = f"{verb} {integers}, and say whether that overflowed."
        checked(f"intr.{sign}{name}.with.overflow", _PAIR, VALUE_TYPE, doc)
    comparison(f"intr.{sign}cmp", _PAIR, result(INTEGERS), f"Compare {integers}, giving -1, 0 or 1.")
    integer_binary(f"intr.{sign}mulh", [_INT] * 2, INTEGERS, f"The high half of the product of {integers}.")

integer_binary("intr.clmul", [_INT] * 2, INTEGERS, "The low half of a product that has no carries.")
integer_binary("intr.pdep", [_INT] * 2, INTEGERS, "Spread the low bits of lhs to where rhs has ones.")
integer_binary("intr.pext", [_INT] * 2, INTEGERS, "Gather the bits of lhs from where rhs has ones.")
