"""The ops of the dialect that have no regions and touch no memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import ClassVar

from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.dialects.higher import affine
from translator.ir.affine import AffineExpr, AffineMap, Binary, Variable, parts
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX
from translator.opdef import fields
from translator.opdef.kinds import Instance
from translator.support.problems import Problem, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


class _MapOperands(Element):
    """`(%dimension, ...)[%symbol, ...]`."""

    placed = ("map_operands",)

    def read(self, reader: OpReader) -> bool:
        cursor, wanted = reader.cursor, reader.draft.get("map").dimensions
        dimensions = cursor.bracketed("()", reader.value)
        if len(dimensions) != wanted:
            message = f"the map has {counted(wanted, 'dimension')}, not {len(dimensions)}"
            raise Problem(message, code="operand-count")
        symbols = cursor.bracketed("[]", reader.value) if cursor.sees("[") else []
        reader.draft.values["map_operands"] = dimensions + symbols
        return True

    def write(self, op: Op, writer: Writer) -> str:
        names, count = [*map(writer.value, op.operands)], op.properties["map"].dimensions
        return f"({', '.join(names[:count])})" + f"[{', '.join(names[count:])}]" * bool(names[count:])


class Evaluation(ConvertedOp):
    """`combiner` is the llvm op that makes one value of the map's results."""

    combiner: ClassVar[str] = ""
    syntax = "{map} {operand_lists} {attrs}"
    operand_lists = _MapOperands()
    map = fields.attr("map", Instance(AffineMap, "an affine_map<...>"))
    map_operands = fields.variadic_operand(INDEX)
    result = fields.result(INDEX)

    def verify(self) -> Iterator[Problem]:
        inputs, results = self.map.dimensions + self.map.symbols, self.map.results
        if len(self.operands) != inputs:
            message = f"the map takes {counted(inputs, 'value')}, not {len(self.operands)}"
            yield Problem(message, code="operand-count")
        if not results or (len(results) > 1 and not self.combiner):
            yield Problem(f"the map must have {'a' if self.combiner else 'one'} result, not {len(results)}")
        for part in (part for result in results for part in parts(result)):
            is_division = isinstance(part, Binary) and part.operator not in "+*"
            if is_division and isinstance(part, Binary) and isinstance(part.rhs, int) and part.rhs <= 0:
                yield Problem(f"the right side of '{part.operator}' must be positive", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> Value:
        inputs = [Expr(rewriter, each) for each in self.operands]
        results = [self._evaluate(each, rewriter, inputs) for each in self.map.results]
        return reduce(lambda best, other: best.apply(self.combiner, other), results).value

    def _evaluate(self, expression: AffineExpr, rewriter: Rewriter, inputs: Sequence[Expr]) -> Expr:
        if isinstance(expression, int):
            return constant(rewriter, expression, INDEX)
        if isinstance(expression, Variable):
            return inputs[expression.position + self.map.dimensions * (expression.kind == "s")]
        lhs, rhs = (self._evaluate(side, rewriter, inputs) for side in (expression.lhs, expression.rhs))
        # A divisor is positive, so only the sign of the dividend says which way to correct the quotient.
        match expression.operator:
            case "+":
                return lhs + rhs
            case "*":
                # A subtraction is a sum with a product by -1, which may overflow though the difference does not.
                return lhs.apply("mul", rhs, overflow="none" if expression.rhs == -1 else "nsw")
            case "mod":
                remainder = lhs.apply("srem", rhs)
                return remainder.compare("slt", 0).select(remainder + rhs, remainder)
            case "floordiv":
                is_negative = lhs.compare("slt", 0)
                quotient = is_negative.select(-1 - lhs, lhs).apply("sdiv", rhs)
                return is_negative.select(-1 - quotient, quotient)
        is_not_positive = lhs.compare("sle", 0)
        # The least index has a magnitude only as an unsigned number.
        quotient = is_not_positive.select(0 - lhs, lhs - 1).apply("udiv", rhs)
        return is_not_positive.select(0 - quotient, quotient + 1)


affine.add("apply", variant(Evaluation), doc="The one result of a map.")
affine.add("min", variant(Evaluation, combiner="intr.smin"), doc="The least of a map's results.")
affine.add("max", variant(Evaluation, combiner="intr.smax"), doc="The greatest of a map's results.")
