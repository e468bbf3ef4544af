"""Casts between integers, `index` and floats."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import (
    ANY_FLOAT,
    FIXED_INTEGER,
    FIXED_INTEGER_LIKE,
    FLOAT_LIKE,
    INTEGER_LIKE,
    INTEGER_OR_INDEX,
    MEMREF,
    is_narrow_float,
)
from translator.dialects.arith.flags import Overflow, llvm_flags
from translator.dialects.arith.narrow_bits import SCALE
from translator.dialects.arith.rounding import computable, may_round_twice, rounded
from translator.dialects.higher import arith
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Value
from translator.ir.types import F32, I1, INDEX, Type, TypeSet
from translator.opdef import fields
from translator.support.problems import Problem, brief

_SINGLE_PRECISION = F32.format.fraction + 1


def _element(type: Type) -> Type:
    return type.element if isinstance(type, MemRefType) else type.scalar


def _shape(type: Type) -> Type:
    """The type, but for its elements."""
    if isinstance(type, MemRefType):
        return MemRefType(type.sizes, I1, type.layout, type.space)
    return type.with_scalar(I1)


class Cast(ConvertedOp):
    """`growth` is 1 where the elements must get wider, -1 where narrower, and 0 where they keep their width."""

    growth: ClassVar[int | None] = None
    syntax: ClassVar[str | tuple[str, ...]] = "{in_} {attrs} : {in_.type} to {out.type}"
    in_, out = fields.operand(FIXED_INTEGER_LIKE), fields.result(FIXED_INTEGER_LIKE)

    def verify(self) -> Iterator[Problem]:
        source, target = self.in_.type, self.out.type
        before, after = (_element(type).bits for type in (source, target))
        if _shape(source) is not _shape(target):
            yield Problem(f"{brief(source)} and {brief(target)} differ in shape", code="type-mismatch")
        elif self.growth not in (None, (after > before) - (after < before)):
            relation = {1: "wider than", -1: "narrower than", 0: "as wide as"}[self.growth]
            yield Problem(
                f"the result, {brief(target)}, must be {relation} {brief(source)}", code="type-mismatch"
            )


class Resize(Cast):
    is_signed: ClassVar[bool] = False

    def convert(self, rewriter: Rewriter) -> Value:
        scalar = rewriter.type(self.out.type).scalar
        return Expr(rewriter, self.in_).resize(scalar, signed=self.is_signed).value


class MaybeNonNegative(Cast):
    """After MLIR 22 it may promise that the operand is not negative, which changes no result."""

    non_neg = fields.flag("_nonNeg", clause="nneg", formerly=("nonNeg",))


@arith.op("extsi")
class SignExtend(Resize):
    """Widen an integer, and fill with its sign."""

    growth, is_signed = 1, True


@arith.op("extui")
class ZeroExtend(Resize, MaybeNonNegative):
    """Widen an integer, and fill with zeros."""

    growth = 1


@arith.op("trunci")
class Truncate(Cast):
    """Keep the low bits of an integer."""

    growth = -1
    syntax = "{in_} (overflow{overflow_flags})? {attrs} : {in_.type} to {out.type}"
    overflow_flags = fields.attr("overflowFlags", Overflow, default=Overflow.NONE)

    def convert(self, rewriter: Rewriter) -> Value:
        overflow = llvm_flags(self.overflow_flags)
        return Expr(rewriter, self.in_).cast("trunc", self.out.type.scalar, overflow=overflow).value


_INDEX_CAST_TYPES = INTEGER_LIKE | TypeSet(
    "a memref of them", lambda type: type in MEMREF and _element(type) in INTEGER_OR_INDEX
)


@arith.op("index_cast")
class IndexCast(Resize):
    """A signed integer as `index`, or back."""

    is_signed = True
    in_, out = fields.operand(_INDEX_CAST_TYPES), fields.result(_INDEX_CAST_TYPES)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if (_element(self.in_.type) is INDEX) == (_element(self.out.type) is INDEX):
            yield Problem("one side must be index, and the other an integer", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        if not isinstance(self.in_.type, MemRefType):
            return super().convert(rewriter)
        if rewriter.type(_element(self.in_.type)) is not rewriter.type(_element(self.out.type)):
            message = f"a memref's elements cannot change their width, and index is {rewriter.index_type}"
            raise Problem(message, code="type-mismatch", hint="cast each element that is loaded")
        return self.in_


@arith.op("index_castui")
class UnsignedIndexCast(IndexCast, MaybeNonNegative):
    """An unsigned integer as `index`, or back."""

    is_signed = False
    in_, out = fields.operand(_INDEX_CAST_TYPES), fields.result(_INDEX_CAST_TYPES)


@arith.op("sitofp")
class SignedToFloat(Cast):
    """The float that is nearest to a signed integer."""

    out = fields.result(FLOAT_LIKE)

    def convert(self, rewriter: Rewriter) -> Value:
        integers, type = Expr(rewriter, self.in_), self.out.type.scalar
        # An integer that f32 would round is beyond every narrower format but these two.
        by_way_of_f32 = type is SCALE or may_round_twice(rewriter, type, native_since=90)
        if by_way_of_f32 and integers.type.scalar.bits > _SINGLE_PRECISION:
            integers = self._rounded_to_odd(integers)
        wide = F32 if by_way_of_f32 or is_narrow_float(type) else type
        return rounded(integers.cast(self.definition.mnemonic, wide), type).value

    def _rounded_to_odd(self, integers: Expr) -> Expr:
        """Integers that f32 holds. Any bit that is dropped sets the last that is kept, so no false tie appears."""
        magnitude = integers
        if self.definition.mnemonic == "sitofp":
            magnitude ^= integers.apply("ashr", integers.type.scalar.bits - 1)
        zeros = (magnitude | 1).apply("intr.ctlz", is_zero_poison=False)
        dropped = integers.like(-1) >> zeros >> _SINGLE_PRECISION
        return (integers | (integers & dropped) + dropped) & (dropped ^ -1)


@arith.op("uitofp")
class UnsignedToFloat(SignedToFloat, MaybeNonNegative):
    """The float that is nearest to an unsigned integer."""

    out = fields.result(FLOAT_LIKE)


class FloatToInteger(Cast):
    in_ = fields.operand(FLOAT_LIKE)

    def convert(self, rewriter: Rewriter) -> Value:
        return computable(rewriter, self.in_).cast(self.definition.mnemonic, self.out.type.scalar).value


arith.add("fptosi", variant(FloatToInteger), doc="A float as a signed integer, rounded toward zero.")
arith.add("fptoui", variant(FloatToInteger), doc="A float as an unsigned integer, rounded toward zero.")

_BITS = FIXED_INTEGER_LIKE | FLOAT_LIKE | MEMREF


@arith.op("bitcast")
class Bitcast(Cast):
    """The same bits as another type of the same width, element by element."""

    growth = 0
    in_, out = fields.operand(_BITS), fields.result(_BITS)

    def verify(self) -> Iterator[Problem]:
        for type in (self.in_.type, self.out.type):
            if isinstance(type, MemRefType) and type.element not in FIXED_INTEGER | ANY_FLOAT:
                raise Problem(f"{brief(type)} must hold integers or floats", code="type-mismatch")
        return super().verify()

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.in_).bitcast(rewriter.type(self.out.type)).value
