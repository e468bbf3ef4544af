"""Constants as ops."""

from __future__ import annotations

from translator.dialects.llvm import llvm
from translator.ir.attributes import FloatAttr, IntegerAttr
from translator.ir.fields import attr, result
from translator.ir.kinds import ANY_ATTR
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem
from translator.lowering import constants
from translator.lowering.builder import Builder


@llvm.op("mlir.constant")
class ConstantOp(Op):
    """A constant given by an attribute."""

    syntax = "({value}) {attrs} : {res.type}"
    value = attr("value", ANY_ATTR)
    res = result()

    def lower(self, ir: Builder) -> Value:
        value = self.value
        if isinstance(value, FloatAttr):
            return constants.Constant(self.res.type, value.bits)
        if isinstance(value, IntegerAttr | bool):
            return constants.integer(self.res.type, value.value if isinstance(value, IntegerAttr) else value)
        raise Problem("only scalar constants are supported yet", code="unsupported")


class FilledConstant(Op):
    syntax = "{attrs} : {res.type}"
    res = result()

    def lower(self, ir: Builder) -> Value:
        fill = {"mlir.undef": constants.undef, "mlir.poison": constants.poison, "mlir.zero": constants.zero}
        return fill[self.definition.mnemonic](self.res.type)


llvm.add("mlir.undef", FilledConstant, doc="A value whose bits are unspecified.")
llvm.add("mlir.poison", FilledConstant, doc="A value that makes all that is computed from it undefined.")
llvm.add("mlir.zero", FilledConstant, doc="The value whose bits are all zero.")
