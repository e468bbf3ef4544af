"""Reading and replacing the parts of vectors, structs and arrays."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.ir.draft import ALL_RESULTS, Draft
from translator.ir.fields import attr, operand, result
from translator.ir.kinds import INT32_ARRAY, INT64_ARRAY
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem, brief
from translator.ir.types import Type, VectorType
from translator.ir.typesets import AGGREGATE, INTEGER, VECTOR
from translator.lowering.builder import Builder, member_type


def _expect(role: str, value: Value, expected: Type) -> Iterator[Problem]:
    if value.type is not expected:
        yield Problem(f"{role} must be {brief(expected)}, not {brief(value.type)}", code="type-mismatch")


def _member(aggregate: Type | None, position: tuple[int, ...]) -> Type:
    member = member_type(aggregate, position) if aggregate and position else None
    if member is None:
        raise Problem(f"{brief(aggregate)} has no member at {list(position)}", code="out-of-range")
    return member


@llvm.op("extractelement")
class ExtractElement(Op):
    """One lane of a vector."""

    syntax = "{vector}[{position} : {position.type}] {attrs} : {vector.type}"
    vector, position = operand(VECTOR), operand(INTEGER)
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types and (vector := draft.type_of("vector")):
            draft.types["res"] = [vector.scalar]

    def verify(self) -> Iterator[Problem]:
        return _expect("the result", self.res, self.vector.type.scalar)

    def lower(self, ir: Builder) -> Value:
        return ir.extract_element(self.vector, self.position)


@llvm.op("insertelement")
class InsertElement(Op):
    """A vector with one lane replaced."""

    syntax = "{value}, {vector}[{position} : {position.type}] {attrs} : {vector.type}"
    vector, value, position = operand(VECTOR), operand(), operand(INTEGER)
    res = result(same_as="vector")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if vector := draft.type_of("vector"):
            draft.types["value"] = [vector.scalar]

    def verify(self) -> Iterator[Problem]:
        return _expect("the new lane", self.value, self.vector.type.scalar)

    def lower(self, ir: Builder) -> Value:
        return ir.insert_element(self.vector, self.value, self.position)


@llvm.op("extractvalue")
class ExtractValue(Op):
    """One member of a struct or an array."""

    syntax = "{container}{position} {attrs} : {container.type}"
    container = operand(AGGREGATE)
    position = attr("position", INT64_ARRAY)
    indexed_by = "position"
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types:
            draft.types["res"] = [_member(draft.type_of("container"), draft.get("position"))]

    def verify(self) -> Iterator[Problem]:
        return _expect("the result", self.res, _member(self.container.type, self.position))

    def lower(self, ir: Builder) -> Value:
        return ir.extract_value(self.container, *self.position)


@llvm.op("insertvalue")
class InsertValue(Op):
    """A struct or an array with one member replaced."""

    syntax = "{value}, {container}{position} {attrs} : {container.type}"
    container, value = operand(AGGREGATE), operand()
    position = attr("position", INT64_ARRAY)
    indexed_by = "position"
    res = result(same_as="container")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if container := draft.type_of("container"):
            draft.types["value"] = [_member(container, draft.get("position"))]

    def verify(self) -> Iterator[Problem]:
        return _expect("the new member", self.value, _member(self.container.type, self.position))

    def lower(self, ir: Builder) -> Value:
        return ir.insert_value(self.container, self.value, *self.position)


def _shuffled(source: Type | None, mask: tuple[int, ...]) -> Type:
    if not isinstance(source, VectorType):
        raise Problem(f"it shuffles vectors, not {brief(source)}", code="type-mismatch")
    return VectorType(len(mask), source.element, source.scalable)


@llvm.op("shufflevector")
class ShuffleVector(Op):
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

    def lower(self, ir: Builder) -> Value:
        return ir.shuffle(self.first, self.second, self.mask)
