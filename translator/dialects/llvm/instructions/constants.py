"""Constants as ops."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.constant_values import (
    check_elements,
    constant_of,
    exact_number,
    fill_name,
    is_number_of,
    mismatch,
)
from translator.ir.attributes import (
    Attribute,
    DenseElements,
    DenseResource,
    FloatAttr,
    IntegerAttr,
    SymbolRef,
)
from translator.ir.operation import Op, Shape, Value
from translator.ir.types import (
    I1,
    I64,
    TOKEN,
    ArrayType,
    FloatType,
    IntType,
    StructType,
    TargetType,
    Type,
)
from translator.lowering import constants
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, result
from translator.opdef.kinds import ANY_ATTR
from translator.support.problems import Problem, brief


def has_zero(type: Type) -> bool:
    """Of the targets' own types, only some have a value that is all zeros."""
    return not isinstance(type, TargetType) or type.name.startswith("spirv.")


def _check_fields(values: Attribute, type: StructType) -> None:
    """In a struct, nothing is converted: each number must have its field's very type."""
    if not isinstance(values, tuple):
        raise mismatch(values, type, "list its fields in brackets, as in [1 : i32, 2.0 : f32]")
    for index, (value, field) in enumerate(zip(values, type.fields, strict=False)):
        if not isinstance(field, IntType | FloatType):
            message = f"field {index} is {brief(field)}, but a constant struct holds only numbers"
            raise Problem(message, code="type-mismatch", hint="fill it in with llvm.insertvalue")
        stated = value.type or I64 if isinstance(value, IntegerAttr | FloatAttr) else None
        if (I1 if isinstance(value, bool) else stated) is not field:
            raise mismatch(value, field, f"field {index} needs a number of type {field}")


def _check_nesting(value: Attribute, type: Type, seen: set[tuple[int, Type]]) -> None:
    """Brackets spell an array only if structs are what it holds in the end."""
    if isinstance(type, ArrayType) and not fill_name(value) and (id(value), type) not in seen:
        seen.add((id(value), type))
        if not isinstance(value, tuple):
            raise mismatch(value, type, "use an array of values, #llvm.zero or #llvm.undef")
        if not isinstance(type.element, ArrayType | StructType):
            raise mismatch(value, type, "write an array of numbers as dense<[...]> : tensor<...>")
        for each in value:
            _check_nesting(each, type.element, seen)


@llvm.op("mlir.constant")
class ConstantOp(LoweredOp):
    """A constant given by an attribute."""

    syntax = "({value}) {attrs} : {res.type}"
    literal_fields = "value"
    value = attr("value", ANY_ATTR)
    res = result()
    positional = "value result"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import constant_attribute, stated_result

        if type := stated_result(draft, given):
            given["value"] = constant_attribute(given.get("value"), type)

    def verify(self) -> Iterator[Problem]:
        value, type = self.value, self.res.type
        if is_number_of(value, type):
            return iter(())
        if isinstance(type, TargetType):
            raise mismatch(value, type, "use llvm.mlir.zero or llvm.mlir.poison")
        if isinstance(type, StructType):
            _check_fields(value, type)
        elif isinstance(value, tuple):
            _check_nesting(value, type, set())
        elif isinstance(value, SymbolRef):
            raise mismatch(value, type, "use llvm.mlir.addressof")
        elif name := fill_name(value):
            raise mismatch(value, type, f"use llvm.mlir.{name.partition('.')[2]}")
        # Elements may be many, so they are only checked here, and built when the op is lowered.
        if isinstance(value, DenseElements | DenseResource):
            check_elements(value, type, exact=True)
        else:
            constant_of(value, type, lambda name, pointer: constants.poison(pointer))
        return iter(())

    def verifies_literals(self) -> bool:
        return not is_number_of(self.value, self.res.type)

    @classmethod
    def folded_result(cls, shape: Shape, operands: Sequence[Constant]) -> Constant | None:
        value, (type,) = shape.properties["value"], shape.result_types
        return exact_number(value, type) if is_number_of(value, type) else None

    def lower(self, ir: Emitter) -> Value:
        def address(name: str, pointer: Type) -> Constant:
            from translator.dialects.llvm.module.globals import address_of

            return address_of(ir.module, name, pointer)

        return constant_of(self.value, self.res.type, address)


class FilledConstant(LoweredOp):
    syntax = "{attrs} : {res.type}"
    res = result()


@llvm.op("mlir.undef")
class Undef(FilledConstant):
    """A value whose bits are unspecified."""

    def lower(self, ir: Emitter) -> Value:
        return constants.undef(self.res.type)


@llvm.op("mlir.poison")
class Poison(FilledConstant):
    """A value that makes all that is computed from it undefined."""

    def lower(self, ir: Emitter) -> Value:
        return constants.poison(self.res.type)


@llvm.op("mlir.zero")
class Zero(FilledConstant):
    """The value whose bits are all zero."""

    def verify(self) -> Iterator[Problem]:
        if not has_zero(self.res.type):
            yield Problem(
                f"{brief(self.res.type)} has no zero", code="type-mismatch", hint="use llvm.mlir.poison"
            )

    def lower(self, ir: Emitter) -> Value:
        return constants.zero(self.res.type)


@llvm.op("mlir.none")
class NoToken(FilledConstant):
    """The empty token."""

    res = result(TOKEN)

    def lower(self, ir: Emitter) -> Value:
        return constants.zero(TOKEN)
