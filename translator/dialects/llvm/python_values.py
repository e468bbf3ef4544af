"""Plain Python values, restated as what the ops hold. Reading and translating text never need this file."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.constant_values import levels_of
from translator.ir.attributes import UNIT_ATTR, Attribute, DenseElements, FloatAttr, IntegerAttr, SymbolRef
from translator.ir.operation import Block, Op, Value
from translator.ir.types import I1, ArrayType, FloatType, IntType, ShapedType, StructType, Type, VectorType
from translator.ir.typesets import POINTER
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft
from translator.support import escapes
from translator.support.problems import Problem, brief, counted


def listed(given: object) -> list[Any]:
    """The value as a list. A single item gives a list of one, and None an empty list."""
    return [] if given is None else list(given) if isinstance(given, list | tuple) else [given]


def stated_result(draft: Draft, given: Mapping[str, Any]) -> Type | None:
    """The type that the caller gave the op's one result, as `result=` or under the field's name."""
    types = draft.types.get(ALL_RESULTS) or listed(given.get("res"))
    return types[0] if types and isinstance(types[0], Type) else None


def imply_result(draft: Draft, given: Mapping[str, Any], type: Type | None) -> None:
    if type and ALL_RESULTS not in draft.types and given.get("res") is None:
        draft.types[ALL_RESULTS] = [type]


def number_bits(number: object, type: Type) -> int:
    if isinstance(type, FloatType) and isinstance(number, int | float):
        return type.format.encode(float(number))
    if not isinstance(type, IntType) or not isinstance(number, int):
        raise Problem(f"{brief(repr(number))} is no constant of type {brief(type)}", code="type-mismatch")
    if not -(1 << type.width) // 2 <= number < 1 << type.width:
        raise Problem(f"{brief(number)} does not fit in {type}", code="out-of-range")
    return int(number)


def constant_attribute(value: object, type: Type) -> Attribute:
    """A number, bytes, nested lists or, for a pointer, a symbol's name. An attribute stays as it is.

    One number fills a whole vector or array.
    """
    if isinstance(value, bytes):
        return escapes.from_bytes(value)
    if isinstance(value, str) and type in POINTER:
        return SymbolRef(value)
    if not isinstance(value, int | float | list | tuple):
        return value
    levels, leaf = levels_of(type)
    if levels and isinstance(leaf, IntType | FloatType) and (numbers := _flattened(value, levels)):
        sizes = [level.length for level in levels]
        shape = type if isinstance(type, VectorType) else ShapedType("tensor", sizes, leaf)
        bits = [number_bits(number, leaf) for number in numbers]
        return DenseElements(shape, bits[:1] if len(set(bits)) == 1 else bits)
    if isinstance(value, list | tuple) and isinstance(type, StructType | ArrayType):
        types = type.fields if isinstance(type, StructType) else [type.element] * len(value)
        if len(types) != len(value):
            message = f"{brief(type)} needs {counted(len(types), 'value')}, not {len(value)}"
            raise Problem(message, code="type-mismatch")
        return tuple(map(constant_attribute, value, types))
    number = number_bits(value, type)
    if isinstance(type, FloatType):
        return FloatAttr(number, type)
    return bool(number) if type is I1 else IntegerAttr(number, type)


def _flattened(value: object, levels: Sequence[ArrayType | VectorType]) -> list[object]:
    """The numbers, row by row, or none if attributes are among them."""
    numbers = [value]
    for depth in range(len(levels) if isinstance(value, list | tuple) else 0):
        rows = [row for row in numbers if isinstance(row, list | tuple)]
        if len(rows) < len(numbers):
            break
        if wrong := [row for row in rows if len(row) != levels[depth].length]:
            noun = "lane" if isinstance(levels[depth], VectorType) else "element"
            message = f"{brief(levels[depth])} has {counted(levels[depth].length, noun)}, not {len(wrong[0])}"
            raise Problem(message, code="type-mismatch")
        numbers = [each for row in rows for each in row]
    if not all(isinstance(number, int | float) for number in numbers):
        return []
    if numbers != [value] and len(numbers) != math.prod(level.length for level in levels):
        raise Problem(f"the lists must nest as {brief(levels[0])} does", code="type-mismatch")
    return numbers


def restate_dictionaries(given: dict[str, Any], *names: str) -> None:
    """For lists of dictionaries, as of parameters' attributes. None and True stand for a unit attribute."""

    def restated(value: object) -> Attribute:
        if value is None or value is True:
            return UNIT_ATTR
        return IntegerAttr(value) if type(value) is int else value

    for name in names:
        if given.get(name) is not None:
            given[name] = [
                {key: restated(value) for key, value in each.items()}
                if isinstance(each, dict)
                else each or {}
                for each in listed(given[name])
            ]


def split_edges(edges: Sequence[object]) -> tuple[list[Block], list[Value], list[int]]:
    """Each edge is a block, or a block and its arguments. This gives the blocks, all arguments, and their counts."""
    blocks, values, sizes = [], [], []
    for edge in edges:
        block, *rest = listed(edge) or [None]
        if not isinstance(block, Block):
            message = f"a destination is a block or (block, arguments), not {brief(repr(edge))}"
            raise Problem(message, code="type-mismatch")
        passed = [value for each in rest for value in listed(each)]
        blocks.append(block)
        values += passed
        sizes.append(len(passed))
    return blocks, values, sizes


def restate_cases(draft: Draft, given: dict[str, Any], sizes_field: str) -> None:
    """For a switch, whose `cases` map numbers to edges. Its operands are a value, and what two kinds of edge pass."""
    tested, to_default, to_cases = (field.name for field in draft.definition.operands)
    cases, value, default = (
        take_mapping(given, "cases"),
        given.get(tested),
        draft.definition.successors[0].name,
    )
    given[default], passed, sizes = split_edges([given.get(default), *cases.values()])
    if sizes[0]:
        given[to_default] = passed[: sizes[0]]
    given.setdefault(sizes_field, sizes[1:])
    if cases and isinstance(value, Value):
        given[to_cases] = passed[sizes[0] :]
        numbers = [number_bits(case, value.type) for case in cases]
        given["case_values"] = DenseElements(VectorType(len(cases), value.type), numbers)


def take_mapping(given: dict[str, Any], name: str) -> Mapping[Any, Any]:
    taken = given.pop(name, None) or {}
    if not isinstance(taken, Mapping):
        raise Problem(f"'{name}' takes a dictionary, not {brief(repr(taken))}", code="type-mismatch")
    return taken


def assembled(
    mnemonic: str,
    attributes: dict[str, Attribute],
    operands: Sequence[Value] = (),
    results: Sequence[Type] = (),
) -> Op:
    """An op of the dialect, with no location and not yet verified."""
    definition = llvm.find_op(mnemonic)
    assert definition is not None
    draft = Draft(definition)
    draft.attributes, draft.values[ALL_OPERANDS], draft.types[ALL_RESULTS] = (
        attributes,
        [*operands],
        [*results],
    )
    return draft.assemble()
