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
from translator.dialects.vector.lanes import Broadcast, vector_type
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.support.problems import Problem, counted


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


class ElementOp(ConvertedOp):
    """An op on the lane at a position of any integer type. A vector of no dimensions takes none."""

    position = fields.optional_operand(INTEGER_OR_INDEX)

    def check_lane(self, whole: Value, lane: Value) -> Iterator[Problem]:
        positions = len(vector_type(whole).sizes)
        if positions != bool(self.position):
            yield Problem(f"for {whole.type} it takes {counted(positions, 'position')}", code="operand-count")
        yield from check_passed([lane], [whole.type.scalar], "the vector holds")

    def lane(self, rewriter: Rewriter) -> Expr | int:
        return Expr(rewriter, self.position) if self.position else 0

    def with_index_position(self, mnemonic: str, *others: Value) -> list[Op]:
        positions, casts = [self.position] if self.position else [], []
        if self.position and self.position.type is not INDEX:
            casts.append(new_op(arith, "index_castui", positions, [INDEX]))
            positions = [*casts[0].results]
        static = (DYNAMIC,) * len(positions)
        return [*casts, respelt(self, vector, mnemonic, [*others, positions], static_position=static)]


@vector.op("extractelement")
class ExtractElement(ElementOp):
    """One lane. MLIR 22 dropped it for vector.extract."""

    syntax = "{vector}[({position} : {position.type})?] {attrs} : {vector.type}"
    operand_order = "vector position"
    vector, result = fields.operand(VECTOR), fields.result(CONVERTIBLE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("vector"):
            draft.types.setdefault(ALL_RESULTS, [type.scalar])

    def verify(self) -> Iterator[Problem]:
        return self.check_lane(self.vector, self.result)

    def stand_ins(self) -> Sequence[Op]:
        return self.with_index_position("extract", self.vector)

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.vector).lane(self.lane(rewriter)).value


@vector.op("insertelement")
class InsertElement(ElementOp):
    """The vector with one lane replaced. MLIR 22 dropped it for vector.insert."""

    syntax = "{source}, {dest}[({position} : {position.type})?] {attrs} : {dest.type}"
    operand_order = "source dest position"
    source, dest = fields.operand(CONVERTIBLE), fields.operand(VECTOR)
    result = fields.result(VECTOR, same_as="dest")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("dest"):
            draft.types.setdefault("source", [type.scalar])

    def verify(self) -> Iterator[Problem]:
        return self.check_lane(self.dest, self.source)

    def stand_ins(self) -> Sequence[Op]:
        return self.with_index_position("insert", self.source, self.dest)

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.dest).with_lane(self.lane(rewriter), Expr(rewriter, self.source)).value
