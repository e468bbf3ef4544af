"""Intrinsics that reduce, cut, join and build vectors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.llvm.intrinsics.base import (
    CALL,
    FLOAT_VECTOR,
    INTEGER_VECTOR,
    MASK,
    FastIntrinsic,
    Intrinsic,
    table,
)
from translator.ir.types import I64, StructType, Type, VectorType
from translator.ir.typesets import FLOAT, INTEGER, VALUE_TYPE, VECTOR
from translator.lowering.table import Imm
from translator.opdef.fields import operand
from translator.support.problems import Problem, brief

_MOST_BITS = 1 << 17
INTEGER_REDUCTIONS = {
    "add": "sum",
    "mul": "product",
    "and": "bitwise and",
    "or": "bitwise or",
    "xor": "bitwise exclusive or",
    "smax": "signed maximum",
    "smin": "signed minimum",
    "umax": "unsigned maximum",
    "umin": "unsigned minimum",
}


class Reduction(Intrinsic):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return operands[-1].scalar


class FloatReduction(Reduction, FastIntrinsic):
    pass


class OrderedReduction(FloatReduction):
    prints_generic = True  # only later generations have a custom form


reduction = table("vector", (), "vector", Reduction)
for name, outcome in INTEGER_REDUCTIONS.items():
    reduction(f"intr.vector.reduce.{name}", [INTEGER_VECTOR], VALUE_TYPE, f"The {outcome} of the lanes.")

extreme = table("vector", CALL, "vector", FloatReduction)
for name, doc in (
    ("fmax", "The largest lane; a quiet NaN counts as missing."),
    ("fmin", "The smallest lane; a quiet NaN counts as missing."),
    ("fmaximum", "The largest lane, or NaN if any is NaN."),
    ("fminimum", "The smallest lane, or NaN if any is NaN."),
    ("fmaximumnum", "The largest lane; any NaN counts as missing, and -0 is below +0."),
    ("fminimumnum", "The smallest lane; any NaN counts as missing, and -0 is below +0."),
):
    extreme(f"intr.vector.reduce.{name}", [FLOAT_VECTOR], VALUE_TYPE, doc)

ordered = table("start vector", CALL, "vector", OrderedReduction)
_START = operand(FLOAT, same_as="res")
ordered("intr.vector.reduce.fadd", [_START, FLOAT_VECTOR], FLOAT, "Add the lanes to a start value, in order.")
ordered("intr.vector.reduce.fmul", [_START, FLOAT_VECTOR], FLOAT, "Multiply a start value by each lane.")


class Slice(Intrinsic):
    """Moves a part of a vector. The part has the second type in the name for an insertion, else the first."""

    position = Imm(I64, key="pos")

    def verify(self) -> Iterator[Problem]:
        types = self.overloaded_types()
        whole, part = types if self.operands[1:] else reversed(types)
        assert isinstance(whole, VectorType)
        assert isinstance(part, VectorType)
        if too_big := [type for type in types if type.bits > _MOST_BITS]:
            yield Problem(f"{too_big[0]} is over the limit of {_MOST_BITS:,} bits", code="type-mismatch")
        elif part.scalable and not whole.scalable:
            yield Problem(f"the scalable {part} cannot be a part of the fixed {whole}", code="type-mismatch")
        elif part.element is not whole.element:
            yield Problem(f"{part} and {whole} must have the same element", code="type-mismatch")
        elif self.position < 0 or self.position % part.length:
            yield Problem(
                f"the position {self.position} must be a multiple of {part.length}", code="out-of-range"
            )
        elif part.scalable == whole.scalable and self.position + part.length > whole.length:
            yield Problem(
                f"{part} at position {self.position} runs past the end of {whole}", code="out-of-range"
            )


table(
    "into part position",
    "{part}, {into}[{position}] {attrs} : {part.type} into {res.type}",
    "res part",
    Slice,
)(
    "intr.vector.insert",
    [operand(VECTOR, same_as="res"), VECTOR, Slice.position],
    VECTOR,
    "Replace a run of lanes with a shorter vector.",
)
table("vector position", "{vector}[{position}] {attrs} : {res.type} from {vector.type}", "res vector", Slice)(
    "intr.vector.extract", [VECTOR, Slice.position], VECTOR, "A run of lanes, as a shorter vector."
)


class Interleave(Intrinsic):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        half = operands[0]
        assert isinstance(half, VectorType)
        return VectorType(2 * half.length, half.element, half.scalable)


class Deinterleave(Intrinsic):
    wrong_result = "warning"

    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        whole = operands[0]
        assert isinstance(whole, VectorType)
        if whole.length % 2:
            raise Problem(f"{brief(whole)} has an odd number of lanes", code="type-mismatch")
        return StructType([VectorType(whole.length // 2, whole.element, whole.scalable)] * 2)


class StepVector(Intrinsic):
    def verify(self) -> Iterator[Problem]:
        if self.returns.scalar.bits < 8:
            yield Problem(f"the lanes need 8 bits or more, not {self.returns.scalar}", code="type-mismatch")


table("even odd", (), "res", Interleave)(
    "intr.vector.interleave2",
    [VECTOR, operand(VECTOR, same_as="even")],
    VECTOR,
    "Take lanes from two vectors in turn.",
)
table("vector", (), "vector", Deinterleave)(
    "intr.vector.deinterleave2", [VECTOR], VALUE_TYPE, "Part a vector into its even and its odd lanes."
)
table("", "{attrs} : {res.type}", "res", StepVector)(
    "intr.stepvector", [], INTEGER_VECTOR, "The vector 0, 1, 2 and so on."
)
table(overloads="res")("intr.vscale", [], INTEGER, "The factor by which scalable vectors are longer.")
table("base limit", "{base}, {limit} {attrs} : {base.type}, {limit.type} to {res.type}", "res base")(
    "intr.get.active.lane.mask",
    [INTEGER, operand(INTEGER, same_as="base")],
    MASK,
    "The mask of the lanes i for which base + i < limit.",
)


class Repetition(Intrinsic):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        [vector] = operands
        assert isinstance(vector, VectorType)
        return VectorType(vector.length, vector.element, True)

    def verify(self) -> Iterator[Problem]:
        if self.operands[0].type is self.returns:
            yield Problem("only a vector of a fixed length can be repeated", code="type-mismatch")
        yield from super().verify()


table("vector", CALL, "res vector", Repetition)(
    "intr.vector.repeat", [VECTOR], VECTOR, "Fill a scalable vector with copies of a fixed one."
)
