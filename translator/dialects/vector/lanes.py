"""Ops that make vectors of their parts, and take parts of vectors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, cast

from translator.convert.expressions import Expr, lane_count, poison, splat, vector_of
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.rows import (
    Index,
    from_rows,
    indices,
    row_at,
    row_indices,
    row_type,
    rows_of,
    sizes_of,
)
from translator.convert.types import ANY_VECTOR, CONVERTIBLE, FIXED_VECTOR
from translator.dialects.higher import vector
from translator.dialects.memref.index_lists import DYNAMIC, IndexList, check_list, mixed
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX, ArrayType, ShapedType, Type, VectorType, ZeroRankVector, shaped_vector
from translator.opdef import fields
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, brief

POISON_LANE = -1
Position = Sequence[int | Expr]


def vector_type(value: Value) -> ShapedType:
    """The type of a value that was verified to be a vector, of any rank."""
    return cast("ShapedType", value.type)


def _stretches_to(source: Type, result: ShapedType) -> bool:
    sizes = sizes_of(source)
    if source.scalar is not result.element or len(sizes) > len(result.sizes):
        return False
    is_scalable = isinstance(source, ShapedType) and source.scalable
    if (is_scalable or sizes[-1:] not in ((), (1,))) and row_type(source) is not row_type(result):
        return False
    return all(size in (1, wanted) for size, wanted in zip(sizes[::-1], result.sizes[::-1], strict=False))


@vector.op("broadcast")
class Broadcast(ConvertedOp):
    """A scalar in every lane, or a vector repeated along new dimensions and those of size one."""

    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(CONVERTIBLE), fields.result(ANY_VECTOR)
    positional, number_types = "source result", {"source": "result"}

    def verify(self) -> Iterator[Problem]:
        if not _stretches_to(self.source.type, type := vector_type(self.result)):
            yield Problem(f"{brief(self.source.type)} cannot be stretched to {type}", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        type, sizes = self.result.type, sizes_of(self.source.type)[:-1]
        if self.source.type is type:
            return self.source

        @cache
        def stretched(index: Index) -> Expr:
            row = row_at(rewriter, self.source, index)
            return (
                row if row_type(self.source.type) is row_type(type) else splat(row.lanes()[0], row_type(type))
            )

        sources = [
            tuple(map(int.__mod__, each[len(each) - len(sizes) :], sizes)) for each in row_indices(type)
        ]
        return from_rows(rewriter, type, list(map(stretched, sources)))


def _part(whole: Expr, position: Position) -> Expr:
    if not position:
        return whole
    first, *rest = position
    if not isinstance(whole.type, ArrayType):
        return whole.lane(first)
    if isinstance(first, int):
        return _part(whole.field(first), rest)
    # LLVM indexes an array value only by constants, so the part is chosen among all.
    chosen = whole.field(0)
    for [place] in indices([whole.type.length])[1:]:
        chosen = first.compare("eq", place).select(whole.field(place), chosen)
    return _part(chosen, rest)


def _with_part(whole: Expr, position: Position, part: Expr) -> Expr:
    if not position:
        return part
    first, *rest = position
    if not isinstance(whole.type, ArrayType):
        return whole.with_lane(first, part)
    part = _with_part(_part(whole, [first]), rest, part) if rest else part
    if isinstance(first, int):
        return whole.with_field([first], part)
    for [place] in indices([whole.type.length]):
        whole = whole.with_field([place], first.compare("eq", place).select(part, whole.field(place)))
    return whole


class Positioned(ConvertedOp):
    """An op on the part that `[%i, 3]` picks from the leading dimensions. -1 picks poison, and `[]` everything."""

    position_list = IndexList("dynamic_position", "static_position")
    dynamic_position = fields.variadic_operand(INDEX)
    static_position = fields.attr("static_position", INT64_ARRAY)
    build_arguments = {
        "position": "Value | int | Sequence[Value | int]",
        "dynamic_position": None,
        "static_position": None,
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if "position" in given:
            given["dynamic_position"] = given.pop("position")
        cls.position_list.split(given)

    def check_position(self, whole: Value, part: Value) -> Iterator[Problem]:
        type, position = vector_type(whole), self.static_position
        yield from check_list(
            "position", position, self.dynamic_position, min(len(position), len(type.sizes))
        )
        rest = type.sizes[len(position) :]
        wanted = shaped_vector(rest, type.element, type.scalable) if rest else type.element
        yield from check_passed([part], [wanted], "that part of the vector is")
        for place, size in zip(position, type.sizes, strict=False):
            if place != DYNAMIC and not POISON_LANE <= place < size:
                yield Problem(
                    f"{type} has no {'lane' if len(type.sizes) == 1 else 'index'} {place}",
                    code="out-of-range",
                )

    def position(self, rewriter: Rewriter, whole: Value) -> Position:
        if isinstance(whole.type, ZeroRankVector):
            return [0]
        position = mixed(self.static_position, self.dynamic_position)
        return [each if isinstance(each, int) else Expr(rewriter, each) for each in position]


@vector.op("extract")
class Extract(Positioned):
    """One lane, or a vector of the trailing dimensions."""

    syntax = "{source} {position_list} {attrs} : {result.type} from {source.type}"
    operand_order = "source dynamic_position"
    source, result = fields.operand(ANY_VECTOR), fields.result(CONVERTIBLE)
    positional = "source position result"

    def verify(self) -> Iterator[Problem]:
        return self.check_position(self.source, self.result)

    def convert(self, rewriter: Rewriter) -> Value:
        if POISON_LANE in self.static_position:
            return rewriter.poison(self.result.type)
        return _part(Expr(rewriter, self.source), self.position(rewriter, self.source)).value


@vector.op("insert")
class Insert(Positioned):
    """The vector with one lane, or one vector of its trailing dimensions, replaced."""

    syntax = "{value_to_store}, {dest} {position_list} {attrs} : {value_to_store.type} into {dest.type}"
    operand_order = "value_to_store dest dynamic_position"
    value_to_store, dest = fields.operand(CONVERTIBLE), fields.operand(ANY_VECTOR)
    result = fields.result(ANY_VECTOR, same_as="dest")
    number_types = {"value_to_store": "dest"}
    positional = "value_to_store dest position"

    def verify(self) -> Iterator[Problem]:
        return self.check_position(self.dest, self.value_to_store)

    def convert(self, rewriter: Rewriter) -> Value:
        if POISON_LANE in self.static_position:
            return poison(rewriter, self.result.type).value
        part, whole = Expr(rewriter, self.value_to_store), Expr(rewriter, self.dest)
        return _with_part(whole, self.position(rewriter, self.dest), part).value


@vector.op("from_elements")
class FromElements(ConvertedOp):
    """A vector of these scalars, in row-major order."""

    syntax = "{elements} {attrs} : {result.type}"
    elements, result = fields.variadic_operand(CONVERTIBLE), fields.result(FIXED_VECTOR)
    positional, number_types = "elements result", {"elements": "result"}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if (type := draft.type_of("result")) and ALL_OPERANDS not in draft.values:
            draft.types["elements"] = [getattr(type, "element", type)] * len(draft.values.get("elements", ()))

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.elements, _lane_types(self.result.type), "the vector takes")

    def convert(self, rewriter: Rewriter) -> Value:
        lanes, length = (
            [Expr(rewriter, each) for each in self.elements],
            lane_count(row_type(self.result.type)),
        )
        rows = [vector_of(lanes[start : start + length]) for start in range(0, len(lanes), length)]
        return from_rows(rewriter, self.result.type, rows)


@vector.op("to_elements")
class ToElements(ConvertedOp):
    """Each element as a scalar, in row-major order."""

    syntax = "{source} {attrs} : {source.type}"
    source, elements = fields.operand(FIXED_VECTOR), fields.variadic_result(CONVERTIBLE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("source"), ShapedType):
            draft.types.setdefault(ALL_RESULTS, _lane_types(type))

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.elements, _lane_types(self.source.type), "the vector gives")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        return [lane.value for row in rows_of(rewriter, self.source) for lane in row.lanes()]


def _lane_types(type: Type) -> list[Type]:
    assert isinstance(type, ShapedType)
    lane_count(VectorType(max((*type.sizes[-1:], 1)), INDEX))  # refuses a row that is too long
    return [type.element] * len(indices(type.sizes))
