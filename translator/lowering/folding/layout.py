"""Sizes, alignments and offsets under a data layout, which folding needs for addresses and bit casts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from translator.ir.types import (
    PPC_FP128,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)

# What LLVM assumes where a layout is silent.
_DEFAULTS = "e-p:64:64-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64"
Alignments = tuple[int, int]  # the required and the preferred one, in bytes


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _alignments(bits: Sequence[int]) -> Alignments:
    return max(bits[0] // 8, 1), max(bits[:2][-1] // 8, 1)


def is_sized(type: Type) -> bool:
    """Whether the type has a size that is known here."""
    if isinstance(type, StructType):
        return not (type.opaque or type.is_mention) and all(map(is_sized, type.fields))
    if isinstance(type, ArrayType):
        return is_sized(type.element)
    if isinstance(type, VectorType):
        return not type.scalable
    return isinstance(type, IntType | FloatType | PointerType) or type is PPC_FP128


class Layout:
    """Parts of the text that mean nothing here are skipped: LLVM checks the whole of it later."""

    def __init__(self, text: str) -> None:
        self.big_endian = False
        self.non_integral: set[int] = set()
        self.function_alignment = 0
        self.functions_keep_alignment = False  # a function's address is a multiple of its own alignment
        self._pointers: dict[int, tuple[int, int]] = {}  # the widths of a pointer and of an index
        self._aligned: dict[str, dict[int, Alignments]] = {kind: {} for kind in "pifva"}
        for entry in f"{_DEFAULTS}-{text}".split("-"):
            if match := re.fullmatch(r"([A-Za-z]+)([0-9]{0,8})((?::[0-9]{1,8})*)", entry):
                self._take(match[1], int(match[2] or 0), [int(each) for each in match[3].split(":")[1:]])

    def _take(self, kind: str, number: int, values: list[int]) -> None:
        if kind in ("e", "E"):
            self.big_endian = kind == "E"
        elif kind == "ni":
            self.non_integral.update(values)
        elif kind in ("Fi", "Fn"):
            self.function_alignment, self.functions_keep_alignment = number // 8, kind == "Fn"
        elif kind[0] == "p" and len(values) > 1 and values[0]:
            self._pointers[number] = values[0], (values[3:] or values)[0] or values[0]
            self._aligned["p"][number] = _alignments(values[1:])
        elif kind in self._aligned and values:
            self._aligned[kind][number] = _alignments(values)

    def pointer_bits(self, pointer: Type) -> int:
        return self._pointer(pointer)[0]

    def index_bits(self, pointer: Type) -> int:
        return self._pointer(pointer)[1]

    def _pointer(self, pointer: Type) -> tuple[int, int]:
        scalar = pointer.scalar
        assert isinstance(scalar, PointerType)
        return self._pointers.get(scalar.space, self._pointers[0])

    def stored_size(self, type: Type) -> int:
        """The bytes that a store writes."""
        if isinstance(type, StructType):
            members = max([1, *(self.alignments(field)[0] for field in type.fields if not type.packed)])
            return _round_up(self.offset(type, len(type.fields)), members)
        if isinstance(type, ArrayType):
            return type.length * self.size(type.element)
        scalar = type.scalar
        bits = self.pointer_bits(scalar) if isinstance(scalar, PointerType) else scalar.bits or 128
        return (bits * (type.length if isinstance(type, VectorType) else 1) + 7) // 8

    def size(self, type: Type) -> int:
        """The distance between two elements of an array."""
        return _round_up(self.stored_size(type), self.alignments(type)[0])

    def offset(self, struct: StructType, index: int) -> int:
        """Where a field starts or, one past the last, where that one ends."""
        offset = 0
        for position, field in enumerate(struct.fields):
            offset = _round_up(offset, 1 if struct.packed else self.alignments(field)[0])
            if position == index:
                break
            offset += self.size(field)
        return offset

    def alignments(self, type: Type) -> Alignments:
        if isinstance(type, ArrayType):
            return self.alignments(type.element)
        if isinstance(type, StructType):
            required, preferred = self._aligned["a"][0]
            members = max([1, *(self.alignments(field)[0] for field in type.fields if not type.packed)])
            return 1 if type.packed else max(required, members), max(preferred, members)
        if isinstance(type, PointerType):
            return self._aligned["p"].get(type.space, self._aligned["p"][0])
        if isinstance(type, IntType):
            known = self._aligned["i"]
            return known[min([width for width in known if width >= type.width], default=max(known))]
        size = self.stored_size(type)
        natural = 1 << (size - 1).bit_length()
        listed = self._aligned["v" if isinstance(type, VectorType) else "f"]
        return listed.get(type.bits or size * 8, (natural, natural))


@lru_cache(maxsize=16)
def layout_of(text: str) -> Layout:
    return Layout(text)
