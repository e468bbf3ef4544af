"""Reductions, the fused multiply-add, and the numbers of lanes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

from translator.convert.expressions import Expr, constant, lane_count
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import ANY_VECTOR, FLOAT_LIKE, INTEGER_OR_INDEX, NUMBER, VECTOR
from translator.dialects.arith.flags import FASTMATH, HasFastMath, llvm_flags
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.higher import vector
from translator.dialects.vector.combining import check_kind, combine
from translator.ir.operation import Value
from translator.ir.types import INDEX, Type, VectorType
from translator.opdef import fields
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem


class CombiningKind(Keyword, mnemonic="vector.kind"):
    ADD, MUL, MINUI, MINSI, MINNUMF, MAXUI, MAXSI, MAXNUMF, AND, OR, XOR = range(11)
    MINIMUMF, MAXIMUMF, MINIMUMNUMF, MAXIMUMNUMF = range(11, 15)


_REDUCTIONS = {
    **{"minui": "umin", "minsi": "smin", "maxui": "umax", "maxsi": "smax"},
    **{"minnumf": "fmin", "maxnumf": "fmax", "minimumf": "fminimum", "maximumf": "fmaximum"},
}


@vector.op("reduction")
class Reduction(HasFastMath):
    """Combine all lanes, and `acc` if there is one. A float sum or product is taken in order, unless `reassoc`."""

    syntax = f"{{kind}}, {{vector}} (, {{acc}})? {FASTMATH} {{attrs}} : {{vector.type}} into {{result.type}}"
    kind = fields.attr("kind", CombiningKind)
    vector, acc = fields.operand(VECTOR), fields.optional_operand(NUMBER, same_as="result")
    result = fields.result(NUMBER)

    def verify(self) -> Iterator[Problem]:
        yield from check_passed(self.results, [self.vector.type.scalar], "the vector holds")
        yield from check_kind(str(self.kind), self.result.type)

    def convert(self, rewriter: Rewriter) -> Value:
        lanes, kind = computable(rewriter, self.vector), str(self.kind)
        start, scalar = self.acc and computable(rewriter, self.acc), lanes.type.scalar
        flags: dict[str, Any] = {"fastmath": llvm_flags(self.fastmath)} if lanes.is_float else {}
        if lanes.is_float and kind in ("add", "mul"):
            first = start or constant(rewriter, kind == "mul", scalar)
            return rounded(first.apply(f"intr.vector.reduce.f{kind}", lanes, **flags), self.result.type).value
        if kind.endswith("imumnumf"):  # LLVM 22 has no such reduction
            total = reduce(partial(combine, kind), lanes.lanes())
        else:
            total = lanes.apply(f"intr.vector.reduce.{_REDUCTIONS.get(kind, kind)}", result=scalar, **flags)
        total = combine(kind, total, start) if start else total
        return (rounded(total, self.result.type) if lanes.is_float else total).value


@vector.op("fma")
class MultiplyAdd(ConvertedOp):
    """`lhs * rhs + acc`, fused where the target has an instruction for that."""

    syntax = "{lhs}, {rhs}, {acc} {attrs} : {result.type}"
    lhs, rhs, acc = (fields.operand(FLOAT_LIKE, same_as="result") for _ in range(3))
    result = fields.result(ANY_VECTOR)
    is_elementwise = True

    def convert(self, rewriter: Rewriter) -> Value:
        lhs, rhs, acc = (computable(rewriter, each) for each in self.operands)
        return rounded(lhs.apply("intr.fmuladd", rhs, acc), self.result.type.scalar).value


def lane_numbers(rewriter: Rewriter, type: Type) -> Expr:
    if isinstance(type, VectorType) and type.scalable:
        return Expr(rewriter, rewriter.op("llvm.intr.stepvector", result=type))
    wrap = 1 << rewriter.type(type).scalar.bits
    return constant(rewriter, [lane % wrap for lane in range(lane_count(type))], type)


@vector.op("step")
class Step(ConvertedOp):
    """Each lane's own number."""

    syntax = "{attrs} : {result.type}"
    result = fields.result(VECTOR)

    def verify(self) -> Iterator[Problem]:
        element = self.result.type.scalar
        if element not in INTEGER_OR_INDEX or 0 < element.bits < 8:
            yield Problem(
                f"the lanes must be index or integers of 8 bits or more, not {element}", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        return lane_numbers(rewriter, self.result.type).value


@vector.op("vscale")
class VectorScale(ConvertedOp):
    """The number that the lengths of scalable vectors are multiplied by."""

    syntax = "{attrs}"
    res = fields.result(INDEX)

    def convert(self, rewriter: Rewriter) -> Value:
        made: Value = rewriter.op("llvm.intr.vscale", result=INDEX)
        return made
