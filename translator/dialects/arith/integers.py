"""Arithmetic on integers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import BOOL_LIKE, INTEGER_LIKE
from translator.dialects.arith import divisions
from translator.dialects.arith.flags import Overflow, llvm_flags
from translator.dialects.higher import arith
from translator.ir.operation import Value
from translator.ir.types import I1, IntType, StructType
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem


class IntegerBinary(ConvertedOp):
    """`does` is an op of the llvm dialect, or a function that builds several."""

    does: ClassVar[str | Callable[[Expr, Expr], Expr]]
    syntax = "{lhs}, {rhs} {attrs} : {result.type}"
    lhs, rhs = fields.operand(INTEGER_LIKE, same_as="result"), fields.operand(INTEGER_LIKE, same_as="result")
    result = fields.result(INTEGER_LIKE)

    def flags(self) -> dict[str, Any]:
        return {}

    def convert(self, rewriter: Rewriter) -> Value:
        lhs, rhs, does = Expr(rewriter, self.lhs), Expr(rewriter, self.rhs), type(self).does
        return (lhs.apply(does, rhs, **self.flags()) if isinstance(does, str) else does(lhs, rhs)).value


class Wrapping(IntegerBinary):
    syntax = "{lhs}, {rhs} (overflow{overflow_flags})? {attrs} : {result.type}"
    overflow_flags = fields.attr("overflowFlags", Overflow, default=Overflow.NONE)

    def flags(self) -> dict[str, Any]:
        return {"overflow": llvm_flags(self.overflow_flags)}


class MaybeExact(IntegerBinary):
    syntax = "{lhs}, {rhs} {is_exact} {attrs} : {result.type}"
    is_exact = fields.flag("isExact", clause="exact")

    def flags(self) -> dict[str, Any]:
        return {"exact": self.is_exact}


for mnemonic, base, does, doc in (
    ("addi", Wrapping, "add", "Add."),
    ("subi", Wrapping, "sub", "Subtract."),
    ("muli", Wrapping, "mul", "Multiply."),
    ("shli", Wrapping, "shl", "Shift left."),
    ("shrsi", MaybeExact, "ashr", "Shift right, and fill with the sign."),
    ("shrui", MaybeExact, "lshr", "Shift right, and fill with zeros."),
    ("divsi", MaybeExact, "sdiv", "Divide signed integers, rounding toward zero."),
    ("divui", MaybeExact, "udiv", "Divide unsigned integers, rounding down."),
    ("ceildivsi", IntegerBinary, divisions.ceil_signed, "Divide signed integers, rounding up."),
    ("ceildivui", IntegerBinary, divisions.ceil_unsigned, "Divide unsigned integers, rounding up."),
    ("floordivsi", IntegerBinary, divisions.floor_signed, "Divide signed integers, rounding down."),
    ("remsi", IntegerBinary, "srem", "The remainder of a signed division, with the sign of `lhs`."),
    ("remui", IntegerBinary, "urem", "The remainder of an unsigned division."),
    ("andi", IntegerBinary, "and", "The bits that are set in both."),
    ("ori", IntegerBinary, "or", "The bits that are set in either."),
    ("xori", IntegerBinary, "xor", "The bits that differ."),
    ("maxsi", IntegerBinary, "intr.smax", "The greater of two signed integers."),
    ("maxui", IntegerBinary, "intr.umax", "The greater of two unsigned integers."),
    ("minsi", IntegerBinary, "intr.smin", "The lesser of two signed integers."),
    ("minui", IntegerBinary, "intr.umin", "The lesser of two unsigned integers."),
):
    arith.add(mnemonic, variant(base, does=does), doc=doc)


class WithCarry(ConvertedOp):
    intrinsic: ClassVar[str]

    def verify(self) -> Iterator[Problem]:
        return check_flag_type(self.results[0], self.results[1])

    def convert(self, rewriter: Rewriter) -> list[Value]:
        type = StructType([rewriter.type(each.type) for each in self.results])
        pair = Expr(rewriter, rewriter.op(self.intrinsic, *self.operands, result=type))
        return [pair.field(0).value, pair.field(1).value]


@arith.op("addui_extended")
class AddWithCarry(WithCarry):
    """Add unsigned integers, and say whether the sum wrapped round."""

    intrinsic = "llvm.intr.uadd.with.overflow"
    syntax = "{lhs}, {rhs} {attrs} : {sum.type}, {overflow.type}"
    lhs, rhs = fields.operand(INTEGER_LIKE, same_as="sum"), fields.operand(INTEGER_LIKE, same_as="sum")
    sum, overflow = fields.result(INTEGER_LIKE), fields.result(BOOL_LIKE)


@arith.op("subui_extended")
class SubtractWithBorrow(WithCarry):
    """Subtract unsigned integers, and say whether the difference wrapped round."""

    intrinsic = "llvm.intr.usub.with.overflow"
    syntax = "{lhs}, {rhs} {attrs} : {diff.type}, {borrow.type}"
    lhs, rhs = fields.operand(INTEGER_LIKE, same_as="diff"), fields.operand(INTEGER_LIKE, same_as="diff")
    diff, borrow = fields.result(INTEGER_LIKE), fields.result(BOOL_LIKE)


class WideMultiply(ConvertedOp):
    is_signed: ClassVar[bool]
    syntax = "{lhs}, {rhs} {attrs} : {lhs.type}"
    lhs, rhs = fields.operand(INTEGER_LIKE), fields.operand(INTEGER_LIKE, same_as="lhs")
    low, high = fields.result(INTEGER_LIKE, same_as="lhs"), fields.result(INTEGER_LIKE, same_as="lhs")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        half = rewriter.type(self.lhs.type).scalar
        whole = IntType(2 * half.bits)
        lhs, rhs = (Expr(rewriter, each).resize(whole, signed=self.is_signed) for each in self.operands)
        product = lhs * rhs
        return [product.resize(half).value, (product >> half.bits).resize(half).value]


arith.add("mulsi_extended", variant(WideMultiply, is_signed=True), doc="Both halves of a signed product.")
arith.add("mului_extended", variant(WideMultiply, is_signed=False), doc="Both halves of an unsigned product.")


def check_flag_type(value: Value, flag: Value) -> Iterator[Problem]:
    if flag.type is not (wanted := value.type.with_scalar(I1)):
        yield Problem(f"for {value.type} it gives {wanted}, not {flag.type}", code="type-mismatch")


class Predicate(ConvertedOp):
    """An op that gives one i1 for each lane of its first operand."""

    result = fields.result(BOOL_LIKE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of(draft.definition.operands[0].name):
            draft.types.setdefault(ALL_RESULTS, [type.with_scalar(I1)])

    def verify(self) -> Iterator[Problem]:
        return check_flag_type(self.operands[0], self.result)


class IntegerPredicate(Keyword):
    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE = range(10)


@arith.op("cmpi")
class CompareIntegers(Predicate):
    """Compare integers."""

    syntax = "{predicate}, {lhs}, {rhs} {attrs} : {lhs.type}"
    predicate = fields.attr("predicate", IntegerPredicate)
    lhs, rhs = fields.operand(INTEGER_LIKE), fields.operand(INTEGER_LIKE, same_as="lhs")
    positional = "predicate lhs rhs"

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.lhs).compare(str(self.predicate), Expr(rewriter, self.rhs)).value
