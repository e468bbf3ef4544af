"""Operations on constants. Each function gives the result, or None where the reference emits the instruction.

Plain integers and the filling of aggregates are common and are handled here. The other rules load on first use.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from translator.ir.types import I1, ArrayType, IntType, StructType, Type, VectorType
from translator.lowering.constants import (
    POISON,
    UNDEF,
    ZERO,
    Constant,
    Inserted,
    checked_length,
    filled_like,
    integer,
    poison,
)
from translator.support.caching import cached_property

if TYPE_CHECKING:
    from translator.ir.data_layout import DataLayout

_WRAPPING: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}
_FILLS = (UNDEF, POISON, ZERO)


def unary(opcode: str, value: Constant) -> Constant | None:
    from translator.lowering.folding.arithmetic import negate

    return negate(value) if opcode == "fneg" else None


def select(condition: Constant, if_true: Constant, if_false: Constant) -> Constant | None:
    if isinstance(condition.value, int):
        return if_true if condition.value else if_false
    from translator.lowering.folding import arithmetic

    return arithmetic.select(condition, if_true, if_false)


def _part_type(type: Type, index: int) -> Type:
    if isinstance(type, StructType):
        return type.fields[index]
    assert isinstance(type, ArrayType)
    return type.element


def extract_value(aggregate: Constant, position: Sequence[int]) -> Constant | None:
    for index in position:
        value = aggregate.value
        if isinstance(value, tuple):
            aggregate = value[index]
        elif value in _FILLS:
            aggregate = filled_like(aggregate, _part_type(aggregate.type, index))
        else:
            return None
    return aggregate


def insert_value(aggregate: Constant, value: Constant, position: Sequence[int]) -> Constant | None:
    type = aggregate.type
    for index in position:
        if isinstance(type, ArrayType):
            checked_length(type.length)
        type = _part_type(type, index)
    return Inserted(aggregate, position, value)


def extract_element(vector: Constant, index: Constant) -> Constant | None:
    lanes, position = vector.value, index.value
    if isinstance(lanes, tuple) and isinstance(position, int) and position < len(lanes):
        return lanes[position]
    from translator.lowering.folding import vectors

    return vectors.extract_element(vector, index)


def insert_element(vector: Constant, value: Constant, index: Constant) -> Constant | None:
    type, position = vector.type, index.value
    assert isinstance(type, VectorType)
    has_lanes = isinstance(vector, Inserted) or isinstance(vector.value, tuple) or vector.value in _FILLS
    if (
        has_lanes
        and not type.scalable
        and isinstance(position, int)
        and position < checked_length(type.length)
    ):
        return Inserted(vector, (position,), value)
    from translator.lowering.folding import vectors

    return vectors.insert_element(vector, value, index)


def shuffle(left: Constant, right: Constant, mask: Sequence[int], type: Type) -> Constant | None:
    from translator.lowering.folding import vectors

    return vectors.shuffle(left, right, mask, type)


class ConstantFolder:
    """The operations whose rules may need the module's data layout."""

    def __init__(self, data_layout: str) -> None:
        self._data_layout = data_layout

    @cached_property
    def layout(self) -> DataLayout:
        from translator.ir.data_layout import layout_of

        return layout_of(self._data_layout)

    def binary(self, opcode: str, left: Constant, right: Constant) -> Constant | None:
        """As in the reference, flags have no effect: `nsw` does not turn an overflow into poison."""
        type, a, b = left.type, left.value, right.value
        if not (isinstance(a, int) and isinstance(b, int) and isinstance(type, IntType)):
            from translator.lowering.folding import arithmetic

            return arithmetic.binary(opcode, left, right, self)
        if opcode in _WRAPPING:
            return Constant(type, _WRAPPING[opcode](a, b) & (1 << type.width) - 1)
        if opcode in ("shl", "lshr", "ashr"):
            if b >= type.width:
                return poison(type)
            return integer(type, a << b if opcode == "shl" else (a if opcode == "lshr" else left.signed) >> b)
        if not b:
            return poison(type)
        if opcode in ("udiv", "urem") or type is I1:
            return Constant(type, a // b if opcode.endswith("div") else a % b)
        a, b = left.signed, right.signed
        if b == -1 and a == -(1 << type.width - 1):
            return poison(type)
        quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        return integer(type, quotient if opcode == "sdiv" else a - quotient * b)

    def cast(self, opcode: str, value: Constant, type: Type) -> Constant | None:
        if isinstance(value.value, int):
            if opcode in ("zext", "trunc") or (opcode == "bitcast" and isinstance(type, IntType)):
                return integer(type, value.value)
            if opcode == "sext":
                return integer(type, value.signed)
        from translator.lowering.folding import casts

        return casts.cast(opcode, value, type, self)

    def compare(self, opcode: str, predicate: str, left: Constant, right: Constant) -> Constant | None:
        a, b = left.value, right.value
        if opcode == "icmp" and isinstance(a, int) and isinstance(b, int):
            if predicate[0] == "s":
                a, b = left.signed, right.signed
            return Constant(I1, int(_RELATIONS[predicate[-2:]](a, b)))
        from translator.lowering.folding import comparisons

        return comparisons.compare(opcode, predicate, left, right, self)

    def address(
        self, element: Type, base: Constant, indices: Sequence[Constant], flags: str, type: Type
    ) -> Constant | None:
        from translator.lowering.folding import addresses

        return addresses.address(element, base, indices, flags, type, self)
