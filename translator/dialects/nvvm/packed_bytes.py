"""Integer ops on the bytes and halves of 32-bit registers."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.ir.operation import Value
from translator.ir.types import I8, I16, I32, VectorType
from translator.lowering.constants import i1
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, optional_operand, result
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import ptx, sm

_FOUR_BYTES, _TWO_HALVES = VectorType(4, I8), VectorType(2, I16)
_DOT_PRODUCTS = sm(61) & ptx(50)


class PermuteMode(Keyword, mnemonic="nvvm.permute_mode"):
    DEFAULT, F4E, B4E, RC8, ECL, ECR, RC16 = range(7)


@nvvm.op("prmt")
class Permute(LoweredOp):
    """Pick four bytes out of one or two registers."""

    syntax = "{mode} {selector}, {low} (, {high})? {attrs} : {res.type}"
    low, high, selector = operand(I32), optional_operand(I32), operand(I32)
    mode = attr("mode", PermuteMode)
    res = result(I32)

    def verify(self) -> Iterator[Problem]:
        reads_two = self.mode in (PermuteMode.DEFAULT, PermuteMode.F4E, PermuteMode.B4E)
        if reads_two != (self.high is not None):
            message = f"the mode '{self.mode}' picks from {'two registers' if reads_two else 'one register'}"
            hint = "add the high one after the low one" if reads_two else "leave out the last operand"
            yield Problem(message, code="operand-count", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        suffix = "" if self.mode is PermuteMode.DEFAULT else f".{self.mode}"
        return ir.intrinsic(f"llvm.nvvm.prmt{suffix}", *self.operands, returns=I32)


class Signedness(Keyword, mnemonic="nvvm.dot_accumulate_type"):
    UNSIGNED, SIGNED = range(2)


class DotProduct(LoweredOp):
    syntax = "{a} {a_sign}, {b} {b_sign}, {c} {attrs} : {a.type}, {b.type}"
    a, b, c = operand(_FOUR_BYTES), operand(_FOUR_BYTES), operand(I32)
    a_sign, b_sign = attr("a_type", Signedness), attr("b_type", Signedness)
    res = result(I32)

    def call(self, ir: Emitter, instruction: str, *options: Value) -> Value:
        name = f"llvm.nvvm.{instruction}.{'us'[self.a_sign]}.{'us'[self.b_sign]}"
        a, b = ir.cast("bitcast", self.a, I32), ir.cast("bitcast", self.b, I32)
        return ir.intrinsic(name, a, b, *options, self.c, returns=I32)


@nvvm.op("dot.accumulate.4way", needs=_DOT_PRODUCTS)
class FourWayDotProduct(DotProduct):
    """Add to c the products of four pairs of bytes."""

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, "idp4a")


@nvvm.op("dot.accumulate.2way", needs=_DOT_PRODUCTS)
class TwoWayDotProduct(DotProduct):
    """Add to c the products of two 16-bit numbers with the low or the high two bytes of b."""

    a = operand(_TWO_HALVES)
    high_bytes = attr("b_hi", BOOL)

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, "idp2a", i1(self.high_bytes))
