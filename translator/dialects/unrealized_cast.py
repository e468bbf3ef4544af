"""The cast that a partial conversion leaves behind. It loads on first use, unlike the rest of `builtin`."""

from __future__ import annotations

from collections.abc import Sequence

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import converted_type
from translator.ir.operation import Value
from translator.ir.types import TypeSet
from translator.opdef import fields
from translator.support.problems import Problem, brief

_EVERY_TYPE = TypeSet("any type", lambda type: True)


class UnrealizedCast(ConvertedOp):
    syntax = "({inputs} : {inputs.type})? to {outputs.type} {attrs}"
    inputs, outputs = fields.variadic_operand(_EVERY_TYPE), fields.variadic_result(_EVERY_TYPE)

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        before, after = (
            [converted_type(each.type, rewriter.target, rewriter.index_type) for each in side]
            for side in (self.inputs, self.outputs)
        )
        if before != after or None in after:
            sides = [
                ", ".join(str(each.type) for each in side) or "nothing"
                for side in (self.inputs, self.outputs)
            ]
            raise Problem(
                f"it was never lowered: {brief(sides[0])} and {brief(sides[1])} do not become one LLVM type",
                code="unlowered-op",
                hint="finish the conversion, and run mlir-opt with --reconcile-unrealized-casts",
            )
        return self.inputs
