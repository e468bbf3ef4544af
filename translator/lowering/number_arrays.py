"""Tables of numbers as constants, with no `Constant` for each element."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from operator import and_
from typing import TYPE_CHECKING

from translator.ir.types import (
    BF16,
    F16,
    F32,
    I8,
    I16,
    I32,
    I64,
    ArrayType,
    IntType,
    Type,
    VectorType,
)
from translator.lowering.constants import FLOAT_PREFIXES, Constant, aggregate, integer
from translator.support import escapes

_SPELT_AT_ONCE = 1 << 14
_LEAST_IN_TABLE = 1000
_STRUCT_CODES: dict[Type, str] = {I16: "h", I32: "i", I64: "q"}
_AS_PRINTED = (*_STRUCT_CODES, F16, BF16)  # LLVM prints some values of wider floats in decimal


class NumberArray(Constant):
    """An array or a vector of plain numbers that are not all zero, nested to any depth.

    A table may have millions, and is seldom folded. So it is spelt straight from the numbers, which may be signed,
    and `value` is worked out when it is first asked for.
    """

    __slots__ = ("_numbers",)
    is_zero = is_undefined = False

    def __init__(self, type: ArrayType | VectorType, numbers: Sequence[int]) -> None:
        self.type, self._numbers, self._text = type, numbers, ""

    @property
    def text(self) -> str:
        if not self._text:
            self._text = _spell_numbers(self.type, self._numbers)
        return self._text

    @property
    def is_table(self) -> bool:
        """Whether it is long, and its text is just what LLVM would print."""
        type = self.type
        return isinstance(type, ArrayType) and type.element in _AS_PRINTED and type.length >= _LEAST_IN_TABLE

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name != "value":
                raise AttributeError(name)
            self.value = _nested(self.type, self._numbers).value
            return self.value


def _rows(type: ArrayType | VectorType, numbers: Sequence[int]) -> Iterator[Sequence[int]]:
    size = len(numbers) // type.length
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def _nested(type: Type, numbers: Sequence[int]) -> Constant:
    assert isinstance(type, ArrayType | VectorType)
    if isinstance(type.element, ArrayType | VectorType):
        return aggregate(type, [_nested(type.element, row) for row in _rows(type, numbers)])
    distinct = {number: integer(type.element, number) for number in set(numbers)}
    return aggregate(type, list(map(distinct.__getitem__, numbers)))


def _spell_numbers(type: Type, numbers: Sequence[int]) -> str:
    assert isinstance(type, ArrayType | VectorType)
    element = type.element
    if element is I8 and isinstance(type, ArrayType):
        return "c" + escapes.quote_bytes(bytes(map(and_, numbers, repeat(0xFF))))
    between = f", {element.llvm} "
    if isinstance(element, ArrayType | VectorType):
        parts = [_spell_numbers(element, row) for row in _rows(type, numbers)]
    else:  # a few at a time, so that their texts are never all held at once
        starts = range(0, len(numbers), _SPELT_AT_ONCE)
        parts = [between.join(_spell_each(element, numbers[at : at + _SPELT_AT_ONCE])) for at in starts]
    opening, closing = "[]" if isinstance(type, ArrayType) else "<>"
    return f"{opening}{element.llvm} {between.join(parts)}{closing}"


def _spell_each(type: Type, numbers: Sequence[int]) -> Iterable[str]:
    if code := _STRUCT_CODES.get(type):  # LLVM prints them with a sign
        data = struct.pack(
            f"<{len(numbers)}{code.upper()}", *map(and_, numbers, repeat((1 << type.bits) - 1))
        )
        return map(str, struct.unpack(f"<{len(numbers)}{code}", data))
    if isinstance(type, IntType) and type.width <= 64:
        return map(str, numbers)
    if type.mlir in FLOAT_PREFIXES:
        return map(f"{FLOAT_PREFIXES[type.mlir]}%0{type.bits // 4}X".__mod__, numbers)
    if type is F32:
        floats = struct.unpack(f"{len(numbers)}f", struct.pack(f"{len(numbers)}I", *numbers))
        if not any(map(math.isnan, floats)):  # widening one may change its payload
            return map("0x".__add__, struct.pack(f">{len(floats)}d", *floats).hex(" ", 8).split())
    return [integer(type, number).text for number in numbers]
