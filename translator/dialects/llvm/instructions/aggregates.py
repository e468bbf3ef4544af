"""Reading and replacing the parts of vectors, structs and arrays."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.ir.operation import Op, Shape, Value
from translator.ir.types import I64, ArrayType, StructType, Type, VectorType
from translator.ir.typesets import AGGREGATE, INTEGER, VECTOR
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter, member_type
from translator.lowering.folding import fold
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.fields import attr, operand, result
from translator.opdef.kinds import INT32_ARRAY, INT64_ARRAY
from translator.support.problems import Problem, brief


def _expect(role: str, value: Value, expected: Type) -> Iterator[Problem]:
    if value.type is not expected:
        yield Problem(f"{role} must be {brief(expected)}, not {brief(value.type)}", code="type-mismatch")


def _member(aggregate: Type | None, position: tuple[int, ...]) -> Type:
    member = member_type(aggregate, position) if aggregate and position else None
    if member is None:
        message = f"{brief(aggregate)} has no member at {brief(list(position))}"
        raise Problem(message, code="out-of-range", hint=_legal_positions(aggregate, position))
    return member


def _legal_positions(type: Type | None, position: tuple[int, ...]) -> str | None:
    """What would work in place of the first index that leads nowhere."""
    for index in position:
        inner = member_type(type, [index]) if type else None
        if inner is None:
            break
        type = inner
    if isinstance(type, VectorType):
        return "for the lanes of a vector, use llvm.extractelement and llvm.insertelement"
    count = (
        len(type.fields)
        if isinstance(type, StructType)
        else type.length
        if isinstance(type, ArrayType)
        else 0
    )
    return f"the members of {brief(type)} are numbered 0 to {count - 1}" if count else None


@llvm.op("extractelement")
class ExtractElement(LoweredOp):
    """One lane of a vector."""

    syntax = "{vector}[{position} : {position.type}] {attrs} : {vector.type}"
    vector, position = operand(VECTOR), operand(INTEGER)
    res = result()
    number_types = {"position": I64}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types and (vector := draft.type_of("vector")):
            draft.types["res"] = [vector.scalar]

    def verify(self) -> Iterator[Problem]:
        return _expect("the result", self.res, self.vector.type.scalar)

    def lower(self, ir: Emitter) -> Value:
        return ir.extract_element(self.vector, self.position)


@llvm.op("insertelement")
class InsertElement(LoweredOp):
    """A vector with one lane replaced."""

    syntax = "{value}, {vector}[{position} : {position.type}] {attrs} : {vector.type}"
    vector, value, position = operand(VECTOR), operand(), operand(INTEGER)
    res = result(same_as="vector")
    number_types = {"value": "vector", "position": I64}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if vector := draft.type_of("vector"):
            draft.types["value"] = [vector.scalar]

    def verify(self) -> Iterator[Problem]:
        return _expect("the new lane", self.value, self.vector.type.scalar)

    def lower(self, ir: Emitter) -> Value:
        return ir.insert_element(self.vector, self.value, self.position)


class MemberAccess(LoweredOp):
    container = operand(AGGREGATE)
    position = attr("position", INT64_ARRAY)
    literal_fields = indexed_by = "position"
    build_arguments = {"position": "int | Sequence[int]"}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if isinstance(given.get("position"), int):
            given["position"] = [given["position"]]


@llvm.op("extractvalue")
class ExtractValue(MemberAccess):
    """One member of a struct or an array."""

    syntax = "{container}{position} {attrs} : {container.type}"
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types:
            draft.types["res"] = [_member(draft.type_of("container"), draft.get("position"))]

    def verify(self) -> Iterator[Problem]:
        return _expect("the result", self.res, _member(self.container.type, self.position))

    def lower(self, ir: Emitter) -> Value:
        return ir.extract_value(self.container, *self.position, type=self.res.type)


@llvm.op("insertvalue")
class InsertValue(MemberAccess):
    """A struct or an array with one member replaced."""

    syntax = "{value}, {container}{position} {attrs} : {container.type}"
    value = operand()
    res = result(same_as="container")
    number_types = {"value": "container"}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if container := draft.type_of("container"):
            draft.types["value"] = [_member(container, draft.get("position"))]

    def verify(self) -> Iterator[Problem]:
        return _expect("the new member", self.value, _member(self.container.type, self.position))

    @classmethod
    def folded_result(cls, shape: Shape, operands: Sequence[Constant]) -> Constant | None:
        container, value = operands
        return fold.insert_value(container, value, shape.properties["position"])

    def lower(self, ir: Emitter) -> Value:
        return ir.insert_value(self.container, self.value, *self.position)


def _shuffled(source: Type | None, mask: tuple[int, ...]) -> Type:
    if not isinstance(source, VectorType):
        raise Problem(f"it shuffles vectors, not {brief(source)}", code="type-mismatch")
    return VectorType(len(mask), source.element, source.scalable)


@llvm.op("shufflevector")
class ShuffleVector(LoweredOp):
    """A vector of lanes picked from two others; -1 picks poison."""

    syntax = "{first}, {second} {mask} {attrs} : {first.type}"
    first, second = operand(VECTOR), operand(same_as="first")
    mask = attr("mask", INT32_ARRAY)
    res = result(VECTOR)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types:
            draft.types["res"] = [_shuffled(draft.type_of("first"), draft.get("mask"))]

    def verify(self) -> Iterator[Problem]:
        source = self.first.type
        assert isinstance(source, VectorType)
        yield from _expect("the result", self.res, _shuffled(source, self.mask))
        if source.scalable and any(self.mask):
            yield Problem("a scalable vector can only be splatted", hint="use a mask of zeros")
        elif outside := [lane for lane in self.mask if not -1 <= lane < 2 * source.length]:
            hint = f"use 0 to {2 * source.length - 1}, or -1"
            yield Problem(f"there is no lane {outside[0]}", code="out-of-range", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        return ir.shuffle(self.first, self.second, self.mask)
