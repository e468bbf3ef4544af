"""Ops that take or replace a box of a vector's elements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr, lane_count
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.rows import Index, from_rows, row_at, row_indices, row_type
from translator.convert.types import ANY_VECTOR
from translator.dialects.higher import vector
from translator.dialects.vector.lanes import vector_type
from translator.dialects.vector.rearranging import check_elements
from translator.ir.operation import Value
from translator.opdef import fields
from translator.opdef.kinds import INT64, ArrayOf
from translator.support.problems import Problem, counted


def _shifted(index: Index, offsets: Sequence[int]) -> Index:
    return tuple([place + offset for place, offset in zip(index, offsets, strict=False)])


class Slice(ConvertedOp):
    offsets, strides = fields.attr("offsets", ArrayOf(INT64)), fields.attr("strides", ArrayOf(INT64))

    def check_slice(self, whole: Value, part: Value, offsets: int, strides: int) -> Iterator[Problem]:
        """`offsets` and `strides` are how many of each the op takes."""
        outer, inner = vector_type(whole), vector_type(part)
        yield from check_elements(whole, part)
        if (outer.scalable or inner.scalable) and row_type(outer) is not row_type(inner):
            yield Problem("a slice of a scalable dimension must be all of it", code="type-mismatch")
        if not 0 < len(inner.sizes) <= len(outer.sizes):
            yield Problem(f"{inner} cannot be a slice of {outer}", code="type-mismatch")
        elif len(self.offsets) != offsets or self.strides != (1,) * strides:
            message = f"it takes {counted(offsets, 'offset')}, and strides = {[1] * strides}"
            yield Problem(message, code="invalid-attribute")
        elif any(
            not 0 <= offset <= size - taken
            for offset, size, taken in zip(
                self.offsets, outer.sizes, self.padded_sizes(whole, part), strict=False
            )
        ):
            where = f"offset {self.offsets[0]}" if offsets == 1 else f"offsets {list(self.offsets)}"
            yield Problem(f"{inner} at {where} does not fit in {outer}", code="out-of-range")

    @staticmethod
    def padded_sizes(whole: Value, part: Value) -> Index:
        """The sizes of the part, with a 1 for each leading dimension that it lacks."""
        sizes = vector_type(part).sizes
        return (1,) * (len(vector_type(whole).sizes) - len(sizes)) + sizes


@vector.op("extract_strided_slice")
class ExtractSlice(Slice):
    """Consecutive elements of the leading dimensions, and all of the others."""

    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(ANY_VECTOR), fields.result(ANY_VECTOR)
    sizes = fields.attr("sizes", ArrayOf(INT64))

    def verify(self) -> Iterator[Problem]:
        whole, part = vector_type(self.source).sizes, vector_type(self.result).sizes
        count = min(len(self.offsets), len(whole))
        yield from self.check_slice(self.source, self.result, count, count)
        if self.sizes != part[:count]:
            message = f"for {self.result.type} it takes sizes = {list(part[:count])}"
            yield Problem(message, code="type-mismatch", at="sizes")
        elif part[count:] != whole[count:]:
            yield Problem("the dimensions that have no offset must keep their sizes", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        type = vector_type(self.result)
        if type is self.source.type:
            return self.source
        offsets = [*self.offsets, *[0] * (len(type.sizes) - len(self.offsets))]
        rows = [row_at(rewriter, self.source, _shifted(index, offsets)) for index in row_indices(type)]
        if row_type(type) is not row_type(self.source.type):
            lanes = range(offsets[-1], offsets[-1] + lane_count(row_type(type)))
            rows = [row.shuffle(lanes) for row in rows]
        return from_rows(rewriter, type, rows)


@vector.op("insert_strided_slice")
class InsertSlice(Slice):
    """The vector with consecutive elements of its trailing dimensions replaced."""

    syntax = "{value_to_store}, {dest} {attrs} : {value_to_store.type} into {dest.type}"
    value_to_store, dest = fields.operand(ANY_VECTOR), fields.operand(ANY_VECTOR)
    result = fields.result(ANY_VECTOR, same_as="dest")

    def verify(self) -> Iterator[Problem]:
        ranks = (len(vector_type(each).sizes) for each in (self.dest, self.value_to_store))
        return self.check_slice(self.dest, self.value_to_store, *ranks)

    def convert(self, rewriter: Rewriter) -> Value:
        part, whole = self.value_to_store, Expr(rewriter, self.dest)
        if part.type is self.dest.type:
            return part
        lacking = len(self.offsets) - len(self.strides)
        for index in row_indices(part.type):
            row, place = row_at(rewriter, part, index), _shifted((0,) * lacking + index, self.offsets)
            if row_type(part.type) is not row_type(self.dest.type):
                row = self._merged(row, row_at(rewriter, self.dest, place))
            whole = whole.with_field(place, row) if place else row
        return whole.value

    def _merged(self, part: Expr, row: Expr) -> Expr:
        start, count, total = self.offsets[-1], lane_count(part.type), lane_count(row.type)
        widened = part.shuffle([*range(count), *[0] * (total - count)])
        mask = [lane - start if 0 <= lane - start < count else total + lane for lane in range(total)]
        return widened.shuffle(mask, row)
