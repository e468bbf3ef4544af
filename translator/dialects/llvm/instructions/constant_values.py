"""The LLVM constant that an attribute stands for, given the type that it must have."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TypeGuard, cast

from translator.ir.attributes import (
    Attribute,
    DenseElements,
    DenseResource,
    Element,
    FloatAttr,
    IntegerAttr,
    Parameters,
    SymbolRef,
    describe,
)
from translator.ir.types import (
    I1,
    I8,
    I64,
    INDEX,
    ArrayType,
    ComplexType,
    FloatType,
    IntType,
    PointerType,
    ShapedType,
    StructType,
    Type,
    VectorType,
)
from translator.lowering import constants
from translator.lowering.constants import Constant
from translator.lowering.number_arrays import NumberArray
from translator.support import escapes
from translator.support.problems import Problem, brief, counted
from translator.syntax import literals

AddressOf = Callable[[str, Type], Constant]
_FILLS = {"llvm.zero": constants.zero, "llvm.undef": constants.undef, "llvm.poison": constants.poison}


def fill_name(value: Attribute) -> str | None:
    """`llvm.zero` for `#llvm.zero`, and likewise undef and poison."""
    is_fill = isinstance(value, Parameters) and value.name in _FILLS and not (value.positional or value.named)
    return value.name if is_fill and isinstance(value, Parameters) else None


def mismatch(value: Attribute, type: Type, hint: str | None = None) -> Problem:
    shown = f"dense<...> : {brief(value.type)}" if isinstance(value, DenseElements) else describe(value)
    return Problem(f"{shown} is no value of {brief(type)}", code="type-mismatch", hint=hint)


def is_number_of(value: Attribute, type: Type) -> TypeGuard[IntegerAttr | FloatAttr]:
    """Whether the value is a number that needs no conversion, as most are."""
    return isinstance(value, (IntegerAttr, FloatAttr)) and value.type is type and bool(type.llvm)


def exact_number(value: IntegerAttr | FloatAttr, type: Type) -> Constant:
    if isinstance(value, FloatAttr):
        return Constant(type, value.bits)
    return constants.integer(type, value.value)


def constant_of(value: Attribute, type: Type, address_of: AddressOf) -> Constant:
    """`address_of` gives the address of a symbol that the value names."""
    if is_number_of(value, type):
        return exact_number(value, type)
    if isinstance(value, bool):
        return _number(int(value), I1, type, value)
    if isinstance(value, IntegerAttr):
        return _number(value.value, value.type or I64, type, value)
    if isinstance(value, FloatAttr):
        return _number(value.bits, value.type, type, value)
    if isinstance(value, DenseElements | DenseResource):
        return _elements(value, type)
    if isinstance(value, str):
        return _string(value, type)
    if isinstance(value, tuple):
        return _listed(value, type, address_of)
    if name := fill_name(value):
        return _FILLS[name](type)
    if isinstance(value, SymbolRef) and not value.nested and isinstance(type, PointerType):
        return address_of(value.name, type)
    raise mismatch(value, type, "use a number, a string, dense<...> or an array of those")


def _converter(source: Type, type: Type, value: Attribute) -> Callable[[int], Constant]:
    """What turns a number of the `source` type into a constant of `type`."""
    if isinstance(source, FloatType):
        if type is source or (isinstance(type, IntType) and type.width == source.bits):
            return lambda bits: Constant(type, bits)
        if isinstance(type, FloatType) and type.llvm:
            raise mismatch(value, type, f"write the number with the type {type}")
        raise mismatch(
            value, type, f"use {f'{source}, or ' if source.llvm else ''}i{source.bits} for its bits"
        )
    if not isinstance(type, IntType) or not (isinstance(source, IntType) or source is INDEX):
        raise mismatch(
            value, type, f"write a float, as in 1.0 : {type}" if isinstance(type, FloatType) else None
        )
    width = source.bits or I64.bits
    mask, kept = (1 << width) - 1, (1 << type.width) - 1
    sign = 0 if width == 1 or getattr(source, "sign", "") == "u" else 1 << width - 1
    return lambda number: Constant(type, ((number & mask ^ sign) - sign) & kept)


def _number(number: int, source: Type, type: Type, value: Attribute) -> Constant:
    return _converter(source, type, value)(number)


def _string(text: str, type: Type) -> Constant:
    data = escapes.to_bytes(text)
    if not (isinstance(type, ArrayType) and type.element is I8 and type.length == len(data)):
        expected = ArrayType(len(data), I8)
        message = f"a string of {counted(len(data), 'byte')} has the type {expected}, not {brief(type)}"
        raise Problem(message, code="type-mismatch")
    return NumberArray(type, data) if any(data) else constants.zero(type)


def _listed(values: tuple[Attribute, ...], type: Type, address_of: AddressOf) -> Constant:
    if not isinstance(type, StructType | ArrayType):
        raise mismatch(
            values, type, "an array of values makes a struct or an array; a vector takes dense<...>"
        )
    length = len(type.fields) if isinstance(type, StructType) else type.length
    if len(values) != length:
        message = f"{brief(type)} needs {counted(length, 'value')}, not {len(values)}"
        raise Problem(message, code="type-mismatch")
    types = type.fields if isinstance(type, StructType) else [type.element] * length
    made: dict[tuple[int, Type], Constant] = {}  # aliases may repeat one array any number of times
    for value, part in zip(values, types, strict=True):
        if (id(value), part) not in made:
            made[id(value), part] = constant_of(value, part, address_of)
    return constants.aggregate(
        type, [made[id(value), part] for value, part in zip(values, types, strict=True)]
    )


def levels_of(type: Type) -> tuple[list[ArrayType | VectorType], Type]:
    """The arrays and vectors that a type nests, outermost first, and what the innermost one holds."""
    levels = []
    while isinstance(type, ArrayType | VectorType):
        levels.append(type)
        type = type.element
    return levels, type


def check_elements(value: DenseElements | DenseResource, type: Type, *, exact: bool) -> None:
    """Unless the count must be `exact`, a splat fits any number of elements."""
    shape, (levels, leaf) = value.type, levels_of(type)
    if not isinstance(shape, ShapedType) or min(shape.sizes, default=0) < 0:
        message = f"elements need a tensor or vector type of known size, not {brief(shape)}"
        raise Problem(message, code="type-mismatch")
    if not levels:
        raise mismatch(value, type, "elements make a vector or an array")
    _element_maker(shape.element, leaf, value)
    is_splat = isinstance(value, DenseElements) and value.is_splat
    count, given = math.prod(level.length for level in levels), math.prod(shape.sizes)
    if isinstance(levels[-1], VectorType) and levels[-1].scalable:
        if not is_splat:
            raise Problem("all lanes of a scalable vector must be equal", code="type-mismatch")
    elif count != given and (exact or not is_splat):
        raise Problem(f"{brief(type)} has {counted(count, 'element')}, not {given}", code="type-mismatch")


def _elements(value: DenseElements | DenseResource, type: Type) -> Constant:
    check_elements(value, type, exact=False)
    assert isinstance(value.type, ShapedType)
    numbers = value.values if isinstance(value, DenseElements) else _resource(value, value.type)
    levels, leaf = levels_of(type)
    make = _element_maker(value.type.element, leaf, value)
    if not numbers:
        return constants.zero(type)
    if len(numbers) == 1:
        whole = make(numbers[0])
        if not whole.is_zero:
            constants.checked_length(math.prod(level.length for level in levels))
        for level in reversed(levels):
            whole = constants.splat(level, whole)
        return whole
    if value.type.element is leaf and isinstance(leaf, IntType | FloatType) and isinstance(numbers[0], int):
        plain = cast("Sequence[int]", numbers)
        return NumberArray(levels[0], plain) if any(plain) else constants.zero(type)
    every = {number: make(number) for number in set(numbers)}
    parts = [every[number] for number in numbers]
    for level in reversed(levels):
        starts = range(0, len(parts), level.length)
        parts = [constants.aggregate(level, parts[start : start + level.length]) for start in starts]
    return parts[0]


def _element_maker(source: Type, leaf: Type, value: Attribute) -> Callable[[Element], Constant]:
    def make(element: Element) -> Constant:
        if isinstance(element, int):
            return convert(element)
        if isinstance(element, str):
            raise mismatch(value, leaf)
        return constants.aggregate(leaf, [convert(part) for part in element])

    if not isinstance(source, ComplexType):
        convert = _converter(source, leaf, value)
    elif isinstance(leaf, StructType) and len(leaf.fields) == 2 and leaf.fields[0] is leaf.fields[1]:
        convert = _converter(source.element, leaf.fields[0], value)
    else:
        raise mismatch(value, leaf, f"a complex number is !llvm.struct<({source.element}, {source.element})>")
    return make


def _resource(value: DenseResource, shape: ShapedType) -> Sequence[Element]:
    if value.data is None:
        hint = "its bytes belong in the dialect_resources section at the end of the file"
        raise Problem(
            f"the resource '{brief(value.name)}' is not defined", code="undefined-resource", hint=hint
        )
    count, element = math.prod(shape.sizes), shape.element
    size = literals.byte_size(element)
    if len(value.data) != count * size:
        message = (
            f"{brief(shape)} needs {counted(count * size, 'byte')}, but the resource has {len(value.data)}"
        )
        raise Problem(message, code="type-mismatch")
    return literals.elements_in(value.data, element)
