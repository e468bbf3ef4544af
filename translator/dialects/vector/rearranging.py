"""Ops that make a vector of other vectors' lanes or bits: shuffles, bitcasts and slices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr, lane_count, poison
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import FIXED_VECTOR, INDEX_WIDTHS, VECTOR
from translator.dialects.higher import vector
from translator.dialects.vector.lanes import POISON_LANE, vector_type
from translator.ir.operation import Value
from translator.ir.types import ShapedType, VectorType, shaped_vector
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import INT64, INT64_ARRAY, ArrayOf
from translator.support.problems import Problem, brief


def _check_elements(first: Value, second: Value) -> Iterator[Problem]:
    if first.type.scalar is not second.type.scalar:
        yield Problem(
            f"{brief(first.type)} and {brief(second.type)} differ in their elements", code="type-mismatch"
        )


@vector.op("shuffle")
class Shuffle(ConvertedOp):
    """Lanes of two vectors, numbered through the first and then the second. -1 picks poison."""

    syntax = "{v1}, {v2} {mask} {attrs} : {v1.type}, {v2.type}"
    v1, v2 = fields.operand(FIXED_VECTOR), fields.operand(FIXED_VECTOR)
    mask = fields.attr("mask", INT64_ARRAY)
    result = fields.result(FIXED_VECTOR)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("v1"), ShapedType) and ALL_RESULTS not in draft.types:
            sizes = [len(draft.get("mask")), *type.sizes[1:]]
            draft.types[ALL_RESULTS] = [shaped_vector(sizes, type.element)]

    def verify(self) -> Iterator[Problem]:
        yield from _check_elements(self.v1, self.v2)
        yield from check_passed(
            self.results, [VectorType(len(self.mask), self.v1.type.scalar)], "the mask gives"
        )
        lanes = vector_type(self.v1).length + vector_type(self.v2).length
        for lane in self.mask:
            if not POISON_LANE <= lane < lanes:
                raise Problem(f"the two vectors have no lane {lane}", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> Value:
        first, second = Expr(rewriter, self.v1), Expr(rewriter, self.v2)
        if first.type is second.type:
            return first.shuffle(self.mask, second).value
        result, split = poison(rewriter, self.result.type), vector_type(self.v1).length
        for place, lane in enumerate(self.mask):
            if lane != POISON_LANE:
                result = result.with_lane(
                    place, first.lane(lane) if lane < split else second.lane(lane - split)
                )
        return result.value


@vector.op("bitcast")
class Bitcast(ConvertedOp):
    """The same bits as a vector of other elements. Lane 0 is in the lowest bits."""

    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(VECTOR), fields.result(VECTOR)

    def _check_sizes(self, index_widths: Sequence[int]) -> Iterator[Problem]:
        sides = vector_type(self.source), vector_type(self.result)
        for width in index_widths:
            if len({(type.length * (type.element.bits or width), type.scalable) for type in sides}) == 1:
                return
        yield Problem(f"{sides[0]} and {sides[1]} differ in size", code="type-mismatch")

    def verify(self) -> Iterator[Problem]:
        return self._check_sizes(INDEX_WIDTHS)

    def convert(self, rewriter: Rewriter) -> Value:
        for problem in self._check_sizes([rewriter.index_type.bits]):
            raise problem
        return Expr(rewriter, self.source).bitcast(rewriter.type(self.result.type)).value


class Slice(ConvertedOp):
    offsets, strides = fields.attr("offsets", ArrayOf(INT64)), fields.attr("strides", ArrayOf(INT64))

    def check_slice(self, whole: Value, part: Value) -> Iterator[Problem]:
        yield from _check_elements(whole, part)
        if whole.type is not part.type and (vector_type(whole).scalable or vector_type(part).scalable):
            yield Problem("a slice of a scalable vector must be all of it", code="type-mismatch")
        if len(self.offsets) != 1 or self.strides != (1,):
            yield Problem("it takes one offset, and strides = [1]", code="invalid-attribute")
        elif not 0 <= self.offsets[0] <= vector_type(whole).length - vector_type(part).length:
            yield Problem(
                f"{part.type} at offset {self.offsets[0]} does not fit in {whole.type}", code="out-of-range"
            )


@vector.op("extract_strided_slice")
class ExtractSlice(Slice):
    """Consecutive lanes."""

    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(VECTOR), fields.result(VECTOR)
    sizes = fields.attr("sizes", ArrayOf(INT64))

    def verify(self) -> Iterator[Problem]:
        yield from self.check_slice(self.source, self.result)
        if self.sizes != (length := vector_type(self.result).length,):
            yield Problem(
                f"for {self.result.type} it takes sizes = [{length}]", code="type-mismatch", at="sizes"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        if self.result.type is self.source.type:
            return self.source
        start = self.offsets[0]
        return Expr(rewriter, self.source).shuffle(range(start, start + lane_count(self.result.type))).value


@vector.op("insert_strided_slice")
class InsertSlice(Slice):
    """The vector with consecutive lanes replaced."""

    syntax = "{value_to_store}, {dest} {attrs} : {value_to_store.type} into {dest.type}"
    value_to_store, dest = fields.operand(VECTOR), fields.operand(VECTOR)
    result = fields.result(VECTOR, same_as="dest")

    def verify(self) -> Iterator[Problem]:
        return self.check_slice(self.dest, self.value_to_store)

    def convert(self, rewriter: Rewriter) -> Value:
        if self.value_to_store.type is self.dest.type:
            return self.value_to_store
        [start], count, total = self.offsets, lane_count(self.value_to_store.type), lane_count(self.dest.type)
        widened = Expr(rewriter, self.value_to_store).shuffle([*range(count), *[0] * (total - count)])
        mask = [lane - start if 0 <= lane - start < count else total + lane for lane in range(total)]
        return widened.shuffle(mask, Expr(rewriter, self.dest)).value
