"""The ops of the dialect. Each does what one of `arith` does, on `index` alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import INDEX_ATTR, NUMBER
from translator.dialects.arith import divisions
from translator.dialects.arith.integers import IntegerBinary
from translator.dialects.higher import index
from translator.ir.operation import Value
from translator.ir.types import I1, INDEX, IntType
from translator.opdef import fields
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem


class IndexBinary(IntegerBinary):
    syntax = "{lhs}, {rhs} {attrs}"
    lhs, rhs, result = fields.operand(INDEX), fields.operand(INDEX), fields.result(INDEX)


for mnemonic, does, doc in (
    ("add", "add", "Add."),
    ("sub", "sub", "Subtract."),
    ("mul", "mul", "Multiply."),
    ("divs", "sdiv", "Divide as signed, rounding toward zero."),
    ("divu", "udiv", "Divide as unsigned, rounding down."),
    ("ceildivs", divisions.ceil_signed, "Divide as signed, rounding up."),
    ("ceildivu", divisions.ceil_unsigned, "Divide as unsigned, rounding up."),
    ("floordivs", divisions.floor_signed, "Divide as signed, rounding down."),
    ("rems", "srem", "The remainder of a signed division, with the sign of `lhs`."),
    ("remu", "urem", "The remainder of an unsigned division."),
    ("maxs", "intr.smax", "The greater, as signed."),
    ("maxu", "intr.umax", "The greater, as unsigned."),
    ("mins", "intr.smin", "The lesser, as signed."),
    ("minu", "intr.umin", "The lesser, as unsigned."),
    ("shl", "shl", "Shift left."),
    ("shrs", "ashr", "Shift right, and fill with the sign."),
    ("shru", "lshr", "Shift right, and fill with zeros."),
    ("and", "and", "The bits that are set in both."),
    ("or", "or", "The bits that are set in either."),
    ("xor", "xor", "The bits that differ."),
):
    index.add(mnemonic, variant(IndexBinary, does=does), doc=doc)


class IndexPredicate(Keyword, mnemonic="index.cmp_predicate", style="spaced"):
    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE = range(10)


@index.op("cmp")
class Compare(ConvertedOp):
    """Compare."""

    syntax = "{pred}({lhs}, {rhs}) {attrs}"
    pred = fields.attr("pred", IndexPredicate)
    lhs, rhs, result = fields.operand(INDEX), fields.operand(INDEX), fields.result(I1)
    positional = "pred lhs rhs"

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.lhs).compare(str(self.pred), Expr(rewriter, self.rhs)).value


class Cast(ConvertedOp):
    is_signed: ClassVar[bool]
    syntax = "{input} {attrs} : {input.type} to {output.type}"
    input, output = fields.operand(NUMBER), fields.result(NUMBER)

    def verify(self) -> Iterator[Problem]:
        types = self.input.type, self.output.type
        if INDEX not in types or not any(isinstance(type, IntType) for type in types):
            yield Problem("one side must be index, and the other an integer", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.input).resize(rewriter.type(self.output.type), signed=self.is_signed).value


index.add("casts", variant(Cast, is_signed=True), doc="A signed integer as `index`, or back.")
index.add("castu", variant(Cast, is_signed=False), doc="An unsigned integer as `index`, or back.")


@index.op("constant")
class Constant(ConvertedOp):
    """A number."""

    syntax = "{attrs} {value}"
    value = fields.attr("value", INDEX_ATTR)
    result = fields.result(INDEX)

    def convert(self, rewriter: Rewriter) -> Value:
        return rewriter.constant(self.value, INDEX)


@index.op("bool.constant")
class BoolConstant(ConvertedOp):
    """True or false."""

    syntax = "{attrs} {value}"
    value = fields.attr("value", BOOL)
    result = fields.result(I1)

    def convert(self, rewriter: Rewriter) -> Value:
        return rewriter.constant(self.value, I1)


@index.op("sizeof")
class SizeOf(ConvertedOp):
    """The width of `index` in bits."""

    syntax = "{attrs}"
    result = fields.result(INDEX)

    def convert(self, rewriter: Rewriter) -> Value:
        return rewriter.constant(rewriter.index_type.bits, INDEX)
