"""Ops that put vectors together and take them apart."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from translator.convert.drafts import make_op, respelt
from translator.convert.expressions import Expr, lane_count, poison, splat, vector_of
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, FIXED_VECTOR, INDEX_WIDTHS, INTEGER_OR_INDEX, VECTOR
from translator.dialects.higher import arith, vector
from translator.dialects.memref.index_lists import DYNAMIC, IndexList, check_list, mixed
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX, ShapedType, Type, VectorType, ZeroRankVector
from translator.opdef import fields
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft
from translator.opdef.kinds import INT64, INT64_ARRAY, ArrayOf
from translator.support.problems import Problem, brief

POISON_LANE = -1


def vector_type(value: Value) -> VectorType:
    """The type of a value that was verified to be a vector."""
    return cast("VectorType", value.type)


def _check_elements(first: Value, second: Value) -> Iterator[Problem]:
    if first.type.scalar is not second.type.scalar:
        yield Problem(
            f"{brief(first.type)} and {brief(second.type)} differ in their elements", code="type-mismatch"
        )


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


@vector.op("splat")
class Splat(Broadcast):
    """A scalar in every lane. MLIR 22 dropped it for vector.broadcast."""

    syntax = "{source} {attrs} : {result.type}"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("result"):
            draft.types.setdefault("source", [getattr(type, "element", type)])

    def stand_ins(self) -> Sequence[Op]:
        return [respelt(self, vector.find_op("broadcast"), [self.source])]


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
        definition = arith.find_op("index_castui")
        assert definition is not None
        casts.append(make_op(definition, [position], {}, INDEX))
        position = casts[0].results[0]
    return [*casts, respelt(op, vector.find_op(mnemonic), [*others, [position]], static_position=(DYNAMIC,))]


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
            shaped = (
                ShapedType("vector", sizes, type.element) if sizes[1:] else VectorType(sizes[0], type.element)
            )
            draft.types[ALL_RESULTS] = [shaped]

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
