"""Functions of integers, and integer powers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import ClassVar

from translator.convert.expressions import Expr, lane_by_lane
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import FLOAT_LIKE, INTEGER_LIKE
from translator.dialects.arith.flags import FASTMATH
from translator.dialects.arith.floats import FloatOp
from translator.dialects.arith.integers import IntegerBinary
from translator.dialects.higher import math
from translator.ir.operation import Value
from translator.ir.types import I1, I32
from translator.opdef import fields
from translator.support.problems import Problem


class IntegerUnary(ConvertedOp):
    llvm: ClassVar[str]
    flags: ClassVar[Mapping[str, bool]] = {}
    syntax = "{operand} {attrs} : {result.type}"
    operand = fields.operand(INTEGER_LIKE, same_as="result")
    result = fields.result(INTEGER_LIKE)

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.operand).apply(self.llvm, result=None, **self.flags).value


@math.op("absi")
class Magnitude(IntegerUnary):
    """The magnitude of a signed integer. The least integer stays as it is."""

    llvm, flags = "intr.abs", {"is_int_min_poison": False}

    def convert(self, rewriter: Rewriter) -> Value:
        if rewriter.vendor == "nvidia" and self.operand.type is I32:
            made: Value = rewriter.call("__nv_abs", self.operand, returns=I32)
            return made
        return super().convert(rewriter)


_COUNTS_ZERO = {"is_zero_poison": False}
math.add("ctlz", variant(IntegerUnary, llvm="intr.ctlz", flags=_COUNTS_ZERO), doc="Count the leading zeros.")
math.add("cttz", variant(IntegerUnary, llvm="intr.cttz", flags=_COUNTS_ZERO), doc="Count the trailing zeros.")
math.add("ctpop", variant(IntegerUnary, llvm="intr.ctpop"), doc="Count the bits that are set.")


def _power_by_squaring(base: Expr, exponent: Expr) -> Expr:
    """A loop that raises a scalar to the magnitude of the exponent."""
    rewriter = base.rewriter
    loop, done = rewriter.new_block(base.type, base.type, exponent.type), rewriter.new_block()
    magnitude = exponent.apply("intr.abs", is_int_min_poison=False)
    rewriter.branch(loop, [base.like(1).value, base.value, magnitude.value])
    product, square, bits = (Expr(rewriter, each) for each in rewriter.move_to(loop))
    product = bits.resize(I1).select(product * square, product)
    rest = bits >> 1 if bits.type is not I1 else bits.like(0)
    carried = [product.value, (square * square).value, rest.value]
    rewriter.branch_if(rest.compare("ne", 0).value, loop, done, carried)
    rewriter.move_to(done)
    return product


def _integer_power(base: Expr, exponent: Expr) -> Expr:
    power = _power_by_squaring(base, exponent)
    is_unit = base.compare("eq", 1) | base.compare("eq", -1)
    return (exponent.compare("sge", 0) | is_unit).select(power, 0)


def _float_power(base: Expr, exponent: Expr) -> Expr:
    power = _power_by_squaring(base, exponent)
    return exponent.compare("sge", 0).select(power, power.like(1).apply("fdiv", power))


math.add(
    "ipowi",
    variant(IntegerBinary, does=lambda base, exponent: lane_by_lane(_integer_power, base, exponent)),
    doc="A signed integer to a power, rounded toward zero.",
)


@math.op("fpowi")
class FloatPower(FloatOp):
    """A float to the power of a signed integer."""

    function = "powi"
    syntax = f"{{lhs}}, {{rhs}} {FASTMATH} {{attrs}} : {{result.type}}, {{rhs.type}}"
    lhs, rhs = fields.operand(FLOAT_LIKE, same_as="result"), fields.operand(INTEGER_LIKE)

    def verify(self) -> Iterator[Problem]:
        if self.lhs.type.with_scalar(I1) is not self.rhs.type.with_scalar(I1):
            yield Problem(f"{self.lhs.type} and {self.rhs.type} differ in shape", code="type-mismatch")

    def compute(self, *operands: Expr) -> Expr:
        base, exponent = operands
        if exponent.type.scalar.bits > I32.bits:  # LLVM's code generators and the libraries take only i32
            return lane_by_lane(_float_power, base, exponent)
        return super().compute(base, exponent.resize(I32, signed=True))

    def compute_in_llvm(self, *operands: Expr) -> Expr:
        return lane_by_lane(lambda *lanes: self.with_flags("intr.powi", *lanes), *operands)
