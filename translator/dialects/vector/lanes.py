"""Ops that make vectors of scalars, and scalars of vectors."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any, cast

from translator.convert.expressions import Expr, lane_count, splat, vector_of
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, FIXED_VECTOR, VECTOR
from translator.dialects.higher import vector
from translator.dialects.memref.index_lists import IndexList, check_list, mixed
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX, ShapedType, Type, VectorType, ZeroRankVector
from translator.opdef import fields
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, brief

POISON_LANE = -1


def vector_type(value: Value) -> VectorType:
    """The type of a value that was verified to be a vector."""
    return cast("VectorType", value.type)


@vector.op("broadcast")
class Broadcast(ConvertedOp):
    """A scalar, or the one lane of a vector, in every lane."""

    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(CONVERTIBLE), fields.result(VECTOR)
    positional, number_types = "source result", {"source": "result"}

    def verify(self) -> Iterator[Problem]:
        type = vector_type(self.result)
        one_lane = [ZeroRankVector(type.element), *[VectorType(1, type.element)] * len(type.sizes)]
        if self.source.type not in (type, type.element, *one_lane):
            yield Problem(f"{brief(self.source.type)} cannot be stretched to {type}", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        if self.source.type is self.result.type:
            return self.source
        return splat(Expr(rewriter, self.source).lanes()[0], self.result.type).value


class Positioned(ConvertedOp):
    """An op on the lane that `[%i]` or `[3]` picks. `[-1]` picks poison, and `[]` all of a 1-D vector."""

    position_list = IndexList("dynamic_position", "static_position")
    dynamic_position = fields.variadic_operand(INDEX)
    static_position = fields.attr("static_position", INT64_ARRAY)
    build_arguments = {"position": "Value | int", "dynamic_position": None, "static_position": None}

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
        is_whole = len(position) < len(type.sizes)
        yield from check_passed([part], [type if is_whole else type.element], "that part of the vector is")
        if position and not self.dynamic_position and not POISON_LANE <= position[0] < type.length:
            yield Problem(f"{type} has no lane {position[0]}", code="out-of-range")

    def position(self, rewriter: Rewriter) -> int | Expr:
        [position] = mixed(self.static_position, self.dynamic_position) or [0]
        return position if isinstance(position, int) else Expr(rewriter, position)


@vector.op("extract")
class Extract(Positioned):
    """One lane."""

    syntax = "{source} {position_list} {attrs} : {result.type} from {source.type}"
    operand_order = "source dynamic_position"
    source, result = fields.operand(VECTOR), fields.result(CONVERTIBLE)
    positional = "source position result"

    def verify(self) -> Iterator[Problem]:
        return self.check_position(self.source, self.result)

    def convert(self, rewriter: Rewriter) -> Value:
        if self.result.type is self.source.type:
            return self.source
        return Expr(rewriter, self.source).lane(self.position(rewriter)).value


@vector.op("insert")
class Insert(Positioned):
    """The vector with one lane replaced."""

    syntax = "{value_to_store}, {dest} {position_list} {attrs} : {value_to_store.type} into {dest.type}"
    operand_order = "value_to_store dest dynamic_position"
    value_to_store, dest = fields.operand(CONVERTIBLE), fields.operand(VECTOR)
    result = fields.result(VECTOR, same_as="dest")
    number_types = {"value_to_store": "dest"}
    positional = "value_to_store dest position"

    def verify(self) -> Iterator[Problem]:
        return self.check_position(self.dest, self.value_to_store)

    def convert(self, rewriter: Rewriter) -> Value:
        part, whole = Expr(rewriter, self.value_to_store), Expr(rewriter, self.dest)
        return (part if part.type is whole.type else whole.with_lane(self.position(rewriter), part)).value


@vector.op("from_elements")
class FromElements(ConvertedOp):
    """A vector of these scalars."""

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
        return vector_of([Expr(rewriter, each) for each in self.elements]).value


@vector.op("to_elements")
class ToElements(ConvertedOp):
    """Each lane as a scalar."""

    syntax = "{source} {attrs} : {source.type}"
    source, elements = fields.operand(FIXED_VECTOR), fields.variadic_result(CONVERTIBLE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("source"), ShapedType):
            draft.types.setdefault(ALL_RESULTS, _lane_types(type))

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.elements, _lane_types(self.source.type), "the vector gives")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        return [lane.value for lane in Expr(rewriter, self.source).lanes()]


def _lane_types(type: Type) -> list[Type]:
    assert isinstance(type, ShapedType)
    return [type.element] * lane_count(VectorType(max(math.prod(type.sizes), 1), INDEX))
