"""The ops of earlier generations that MLIR 22 dropped. Each is printed as its successor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, INTEGER_OR_INDEX, VECTOR
from translator.dialects.higher import arith, vector
from translator.dialects.memref.index_lists import DYNAMIC
from translator.dialects.stand_ins import new_op, respelt
from translator.dialects.vector.lanes import Broadcast
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.support.problems import Problem


@vector.op("splat")
class Splat(Broadcast):
    """A scalar in every lane. MLIR 22 dropped it for vector.broadcast."""

    syntax = "{source} {attrs} : {result.type}"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("result"):
            draft.types.setdefault("source", [getattr(type, "element", type)])

    def stand_ins(self) -> Sequence[Op]:
        return [respelt(self, vector, "broadcast", [self.source])]


@vector.op("extractelement")
class ExtractElement(ConvertedOp):
    """One lane. MLIR 22 dropped it for vector.extract."""

    syntax = "{vector}[{position} : {position.type}] {attrs} : {vector.type}"
    vector, position = fields.operand(VECTOR), fields.operand(INTEGER_OR_INDEX)
    result = fields.result(CONVERTIBLE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("vector"):
            draft.types.setdefault(ALL_RESULTS, [type.scalar])

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.results, [self.vector.type.scalar], "the vector holds")

    def stand_ins(self) -> Sequence[Op]:
        return _with_index_position(self, "extract")

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.vector).lane(Expr(rewriter, self.position)).value


@vector.op("insertelement")
class InsertElement(ConvertedOp):
    """The vector with one lane replaced. MLIR 22 dropped it for vector.insert."""

    syntax = "{source}, {dest}[{position} : {position.type}] {attrs} : {dest.type}"
    source, dest, position = (
        fields.operand(CONVERTIBLE),
        fields.operand(VECTOR),
        fields.operand(INTEGER_OR_INDEX),
    )
    result = fields.result(VECTOR, same_as="dest")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("dest"):
            draft.types.setdefault("source", [type.scalar])

    def verify(self) -> Iterator[Problem]:
        return check_passed([self.source], [self.dest.type.scalar], "the vector holds")

    def stand_ins(self) -> Sequence[Op]:
        return _with_index_position(self, "insert")

    def convert(self, rewriter: Rewriter) -> Value:
        lane, whole, position = (Expr(rewriter, each) for each in self.operands)
        return whole.with_lane(position, lane).value


def _with_index_position(op: Op, mnemonic: str) -> list[Op]:
    *others, position = op.operands
    casts = []
    if position.type is not INDEX:
        casts.append(new_op(arith, "index_castui", [position], [INDEX]))
        position = casts[0].results[0]
    return [*casts, respelt(op, vector, mnemonic, [*others, [position]], static_position=(DYNAMIC,))]
