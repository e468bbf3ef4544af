"""Operations on constants. Each function gives the result, or None where the reference emits the instruction."""

from __future__ import annotations

import operator
from collections.abc import Sequence

from translator.ir.types import IntType, Type
from translator.lowering.constants import Constant, integer

_WRAPPING = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}


def unary(opcode: str, value: Constant) -> Constant | None:
    return None


def binary(opcode: str, left: Constant, right: Constant, flags: str) -> Constant | None:
    if opcode in _WRAPPING and isinstance(left.type, IntType):
        if isinstance(left.value, int) and isinstance(right.value, int):
            return integer(left.type, _WRAPPING[opcode](left.value, right.value))
    return None


def cast(opcode: str, value: Constant, type: Type) -> Constant | None:
    return None


def compare(opcode: str, predicate: str, left: Constant, right: Constant) -> Constant | None:
    return None


def select(condition: Constant, if_true: Constant, if_false: Constant) -> Constant | None:
    return None


def extract_value(aggregate: Constant, position: Sequence[int]) -> Constant | None:
    return None


def insert_value(aggregate: Constant, value: Constant, position: Sequence[int]) -> Constant | None:
    return None


def extract_element(vector: Constant, index: Constant) -> Constant | None:
    return None


def insert_element(vector: Constant, value: Constant, index: Constant) -> Constant | None:
    return None


def shuffle(left: Constant, right: Constant, mask: Sequence[int], type: Type) -> Constant | None:
    return None


def address(
    element: Type, base: Constant, indices: Sequence[Constant], flags: str, type: Type
) -> Constant | None:
    return None
