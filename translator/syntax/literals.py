"""The values of number and string tokens, and of the element lists that are made of them."""

from __future__ import annotations

import math
import operator
import re
import struct
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from translator.ir.attributes import DenseElements, Element
from translator.ir.types import I1, I64, INDEX, ComplexType, FloatType, IntType, ShapedType, Type
from translator.support import escapes, limits
from translator.support.problems import Problem, brief, counted

_ESCAPE = rb"(?s)\\([0-9A-Fa-f]{2}|.)"
_STRUCT_CODES = {8: "B", 16: "H", 32: "I", 64: "Q"}
_SIMPLE_ESCAPES = {b"n": b"\n", b"t": b"\t", b"\\": b"\\", b'"': b'"'}


def _invalid(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="invalid-attribute", hint=hint)


def _unescape(match: re.Match[bytes]) -> bytes:
    if len(match[1]) == 2:
        return bytes([int(match[1], 16)])
    if match[1] not in _SIMPLE_ESCAPES:
        hint = r"use \n, \t, \\, \" or two hex digits"
        raise Problem("the string has an unknown escape", code="syntax", hint=hint)
    return _SIMPLE_ESCAPES[match[1]]


def string(token: str) -> str:
    if len(token) > limits.STRING_CHARACTERS:
        raise limits.exceeded("the length of this string", limits.STRING_CHARACTERS)
    if "\\" not in token:
        return token[1:-1]
    return escapes.from_bytes(re.sub(_ESCAPE, _unescape, escapes.to_bytes(token[1:-1])))


def _within_limit(token: str) -> str:
    if len(token) > limits.NUMBER_CHARACTERS:
        raise limits.exceeded("the length of this number", limits.NUMBER_CHARACTERS)
    return token


def integer(token: str) -> int:
    value = int(_within_limit(token), 16 if "x" in token else 10)
    if value.bit_length() > 3.4 * limits.NUMBER_CHARACTERS:  # Python would refuse to print it
        raise limits.exceeded("the length of this number in decimal", limits.NUMBER_CHARACTERS)
    return value


def number(token: str | bool, type: Type) -> int:
    """An integer of `type`, or the bits of a float of it."""
    if isinstance(token, bool):
        if type.bits != 1:
            raise _invalid(f"true and false have the type i1, not {brief(type)}")
        return int(token)
    if isinstance(type, FloatType):
        if "." in token:
            return type.format.encode(float(_within_limit(token)))
        if not token.startswith("0x"):
            raise _invalid(f"{brief(token)} is an integer, but its type is {type}", f"write {brief(token)}.0")
        if integer(token) >> type.bits:
            raise _invalid(f"{brief(token)} has more bits than {type}")
        return integer(token)
    if not isinstance(type, IntType) and type is not INDEX:
        raise _invalid(f"a number cannot have the type {brief(type)}")
    if "." in token:
        raise _invalid(f"{brief(token)} is a float, but its type is {type}")
    value, width, sign = integer(token), type.bits or I64.bits, getattr(type, "sign", "s")
    needed = (~value if value < 0 else value).bit_length() + (value < 0 or sign == "s")
    if needed > width or (value < 0 and sign == "u"):
        raise Problem(f"{brief(token)} does not fit in {type}", code="out-of-range")
    return value


def hex_bytes(text: str) -> bytes:
    try:
        if text.startswith("0x"):
            return bytes.fromhex(text[2:])
    except ValueError:
        pass
    raise _invalid("expected a string of hex digits that starts with 0x")


def _static(type: Type) -> ShapedType:
    if not isinstance(type, ShapedType) or min(type.sizes, default=0) < 0:
        raise _invalid(f"elements need a vector or tensor type of known size, not {brief(type)}")
    return type


def _element(token: Any, type: Type) -> Element:
    if isinstance(token, tuple) != isinstance(type, ComplexType):
        raise _invalid(
            f"an element of type {brief(type)} {'is no' if isinstance(token, tuple) else 'is a'} pair"
        )
    if isinstance(type, ComplexType):
        return number(token[0], type.element), number(token[1], type.element)
    if isinstance(token, str) and token.startswith('"'):
        if type.bits or type is INDEX:
            raise _invalid(f"a string cannot be an element of type {type}")
        return string(token)
    return number(token, type)


def _numbers(tokens: list[Any], element: Type) -> Sequence[int] | None:
    """What `number` gives for each token, if all are plain decimals that fit. It takes a tenth of the time."""
    if set(map(type, tokens)) != {str} or max(map(len, tokens)) > limits.NUMBER_CHARACTERS:
        return None
    try:
        if isinstance(element, IntType):
            integers = list(map(int, tokens))
            number(str(min(integers)), element), number(str(max(integers)), element)
            return integers
        if isinstance(element, FloatType) and all(map(operator.contains, tokens, repeat("."))):
            return element.format.encode_all(list(map(float, tokens)))
    except (ValueError, Problem):
        pass
    return None


def _flatten(tokens: list[Any]) -> tuple[list[int], list[Any]]:
    """The sizes and the leaves of nested lists."""
    sizes = [len(tokens)]
    while list in map(type, tokens):
        if not all(isinstance(row, list) and len(row) == len(tokens[0]) for row in tokens):
            raise _invalid("the rows of these elements differ in length")
        sizes.append(len(tokens[0]))
        tokens = [token for row in tokens for token in row]
    return sizes, tokens


def byte_size(element: Type) -> int:
    """The room that one element takes in hex data."""
    if isinstance(element, ComplexType):
        return 2 * byte_size(element.element)
    return ((element.bits or I64.bits) + 7) // 8


def elements_in(data: bytes, element: Type) -> Sequence[Element]:
    """The elements that little-endian bytes hold."""
    scalar = element.element if isinstance(element, ComplexType) else element
    size, mask = byte_size(scalar), (1 << (scalar.bits or I64.bits)) - 1
    if scalar is element and element.bits in _STRUCT_CODES:
        return struct.unpack(f"<{len(data) // size}{_STRUCT_CODES[element.bits]}", data)
    starts = range(0, len(data), size)
    numbers = [int.from_bytes(data[start : start + size], "little") & mask for start in starts]
    return list(numbers) if scalar is element else list(zip(numbers[::2], numbers[1::2], strict=True))


def unpack(data: bytes, element: Type, count: int) -> Sequence[Element]:
    """`count` elements, or one to repeat. MLIR 22 packs booleans eight to a byte, and later releases do not."""
    if element is I1:
        if data in (b"\0", b"\xff"):
            return [data[0] & 1]
        if len(data) == (count + 7) // 8:
            return [data[index // 8] >> index % 8 & 1 for index in range(count)]
    if len(data) not in (byte_size(element), byte_size(element) * count):
        raise _invalid(
            f"{counted(len(data), 'byte')} cannot hold {counted(count, 'element')} of {brief(element)}"
        )
    return elements_in(data, element)


def dense(tokens: Any, type: Type) -> DenseElements:
    shaped = _static(type)
    element = shaped.element
    values: Sequence[Element]
    count = math.prod(shaped.sizes)
    if isinstance(tokens, list):
        sizes, leaves = _flatten(tokens)
        if tuple(sizes) != shaped.sizes and (leaves or count):
            raise _invalid(
                f"the elements are {' by '.join(map(str, sizes))}, which does not fit {brief(type)}"
            )
        values = _numbers(leaves, element) or [_element(token, element) for token in leaves]
    elif (
        isinstance(tokens, str)
        and tokens.startswith('"')
        and (element.bits or element is INDEX or isinstance(element, ComplexType))
    ):
        values = unpack(hex_bytes(string(tokens)), element, count)
    else:
        values = [_element(tokens, element)]
    return DenseElements(shaped, values[:1] if values and values.count(values[0]) == len(values) else values)


def sparse(indices: Any, tokens: Any, type: Type) -> DenseElements:
    shaped = _static(type)
    count, rank = math.prod(shaped.sizes), len(shaped.sizes)
    if count > limits.CONSTANT_ELEMENTS:
        raise limits.exceeded("the number of elements", limits.CONSTANT_ELEMENTS)
    flat = _flatten(indices)[1] if isinstance(indices, list) else [indices] * rank
    if not rank or len(flat) % rank:
        raise _invalid(f"each index into {brief(type)} needs {counted(rank, 'number')}")
    given = dense(tokens, ShapedType("tensor", [len(flat) // rank], shaped.element))
    values: list[Element] = [(0, 0) if isinstance(shaped.element, ComplexType) else 0] * count
    for entry in reversed(range(len(flat) // rank)):  # of two entries for one place, the first holds
        position = 0
        for token, size in zip(flat[entry * rank : (entry + 1) * rank], shaped.sizes, strict=True):
            index = _element(token, I64)
            if not isinstance(index, int) or not 0 <= index < size:
                raise _invalid(f"the index {index} is outside {brief(type)}")
            position = position * size + index
        values[position] = given.values[0 if given.is_splat else entry]
    return DenseElements(shaped, values)
