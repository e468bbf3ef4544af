"""Values as strings of bits, cut from the words that the host's instructions make.

Packing, unpacking and casting only rearrange pieces, and cost no instruction. That keeps a tile compiler's thousands
of `insertvalue`s from LLVM, and lets each byte keep its own tag.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

_FOLDS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "udiv": operator.floordiv,
    "urem": operator.mod,
    "shl": operator.lshift,
    "lshr": operator.rshift,
}
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}


class Writer(Protocol):
    def binary(self, opcode: str, left: Bits, right: Bits) -> Bits: ...
    def compare(self, predicate: str, left: Bits, right: Bits) -> Bits: ...
    def select(self, condition: Bits, if_true: Bits, if_false: Bits) -> Bits: ...
    def extend_sign(self, value: Bits, width: int) -> Bits: ...


class Word:
    """The result of one host instruction.

    `tags` names a tag for each byte, or is empty. `pending` names the stamp of the wgmma that makes the word.
    """

    __slots__ = ("is_float", "name", "pending", "tags", "width", "writer")

    def __init__(self, writer: Writer, name: str, width: int, is_float: bool = False) -> None:
        self.writer = writer
        self.name = name
        self.width = width
        self.is_float = is_float
        self.tags: Sequence[str] = ()
        self.pending = ""


Piece = tuple[Word | None, int, int]  # a word, a first bit and a width; or None, a constant and its width


class Bits:
    """The pieces run from the lowest bit up. Arithmetic wraps, and is unsigned unless it says otherwise."""

    __slots__ = ("pieces", "width")

    def __init__(self, pieces: tuple[Piece, ...], width: int) -> None:
        self.pieces, self.width = pieces, width

    @property
    def constant(self) -> int | None:
        return self.pieces[0][1] if len(self.pieces) == 1 and self.pieces[0][0] is None else None

    @property
    def writer(self) -> Writer | None:
        return next((word.writer for word, _, _ in self.pieces if word), None)

    def cut(self, widths: Iterable[int]) -> list[Bits]:
        """Consecutive parts, from the lowest bit up."""
        parts, index, used = [], 0, 0
        for width in widths:
            pieces: list[Piece] = []
            left = width
            while left:
                word, start, length = self.pieces[index]
                taken = min(left, length - used)
                pieces.append((word, start + used if word else start >> used & (1 << taken) - 1, taken))
                left, used = left - taken, used + taken
                if used == length:
                    index, used = index + 1, 0
            parts.append(Bits(tuple(pieces), width))
        return parts

    def split(self, width: int) -> list[Bits]:
        """Parts of this width. The last may be narrower."""
        return self.cut([min(width, self.width - start) for start in range(0, self.width, width)])

    def __getitem__(self, span: slice | int) -> Bits:
        start, stop = (span, span + 1) if isinstance(span, int) else span.indices(self.width)[:2]
        return self.cut([start, stop - start])[1]

    def resize(self, width: int, signed: bool = False) -> Bits:
        if width <= self.width:
            return self if width == self.width else self[:width]
        if not signed:
            return join([self, number(0, width - self.width)])
        if writer := self.writer:
            return writer.extend_sign(self, width)
        return number(self.as_signed(), width)

    def as_signed(self) -> int:
        """The value of a constant in two's complement."""
        value = self.pieces[0][1]
        return value - (value >> self.width - 1 << self.width)

    def like(self, other: Bits | int) -> Bits:
        return number(other, self.width) if isinstance(other, int) else other

    def apply(self, opcode: str, other: Bits | int) -> Bits:
        other = self.like(other)
        assert other.width == self.width
        if other.constant == 0 and opcode in ("add", "sub", "or", "xor", "shl", "lshr", "ashr"):
            return self
        if writer := self.writer or other.writer:
            return writer.binary(opcode, self, other)
        left, right = self.pieces[0][1], other.pieces[0][1]
        if opcode == "ashr":
            return self.like(self.as_signed() >> right)
        if opcode in _FOLDS:
            return self.like(_FOLDS[opcode](left, right))
        left, right = self.as_signed(), other.as_signed()
        quotient = abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)
        return self.like(quotient if opcode == "sdiv" else left - quotient * right)

    def __add__(self, other: Bits | int) -> Bits:
        return self.apply("add", other)

    def __sub__(self, other: Bits | int) -> Bits:
        return self.apply("sub", other)

    def __mul__(self, other: Bits | int) -> Bits:
        return self.apply("mul", other)

    def __and__(self, other: Bits | int) -> Bits:
        return self.apply("and", other)

    def __or__(self, other: Bits | int) -> Bits:
        return self.apply("or", other)

    def __xor__(self, other: Bits | int) -> Bits:
        return self.apply("xor", other)

    def __invert__(self) -> Bits:
        return self ^ -1

    def __neg__(self) -> Bits:
        return self.like(0) - self

    def shift(self, opcode: str, count: Bits | int) -> Bits:
        """`shl`, `lshr` or `ashr`. A count of the width or more shifts every bit out."""
        if not isinstance(count, int) and count.constant is None:
            is_small = count.resize(max(count.width, 32)).test("ult", self.width)
            shifted = self.apply(opcode, is_small.choose(count.resize(self.width), self.width - 1))
            return shifted if opcode == "ashr" else is_small.choose(shifted, 0)
        amount = min(count if isinstance(count, int) else count.pieces[0][1], self.width - (opcode == "ashr"))
        return self.like(0) if amount == self.width else self.apply(opcode, amount)

    def __lshift__(self, count: Bits | int) -> Bits:
        return self.shift("shl", count)

    def __rshift__(self, count: Bits | int) -> Bits:
        return self.shift("lshr", count)

    def test(self, predicate: str, other: Bits | int) -> Bits:
        """Compare, with a predicate of LLVM's `icmp`."""
        other = self.like(other)
        if writer := self.writer or other.writer:
            return writer.compare(predicate, self, other)
        pair = [each.as_signed() if predicate[0] == "s" else each.pieces[0][1] for each in (self, other)]
        return number(_COMPARISONS[predicate[-2:]](*pair), 1)

    def choose(self, if_true: Bits | int, if_false: Bits | int) -> Bits:
        """Select by this one bit. At least one of the two must be `Bits`."""
        model = if_false if isinstance(if_true, int) else if_true
        assert isinstance(model, Bits)
        first = model.like(if_true)
        second = model.like(if_false)
        writer = self.writer
        if writer and first.pieces != second.pieces:
            return writer.select(self, first, second)
        return first if self.constant else second


def number(value: int, width: int = 32) -> Bits:
    return Bits(((None, int(value) & (1 << width) - 1, width),), width)


def whole(word: Word) -> Bits:
    return Bits(((word, 0, word.width),), word.width)


def join(parts: Iterable[Bits]) -> Bits:
    """The first part takes the lowest bits."""
    pieces: list[Piece] = []
    total = 0
    for part in parts:
        total += part.width
        for piece in part.pieces:
            word, start, width = piece
            if pieces and pieces[-1][0] is word:
                _, earlier, length = pieces[-1]
                if word is None or earlier + length == start:
                    pieces[-1] = word, earlier if word else earlier | start << length, length + width
                    continue
            pieces.append(piece)
    return Bits(tuple(pieces), total)


def least(left: Bits, right: Bits | int, signed: bool = False) -> Bits:
    return left.test("slt" if signed else "ult", right).choose(left, right)


def greatest(left: Bits, right: Bits | int, signed: bool = False) -> Bits:
    return left.test("sgt" if signed else "ugt", right).choose(left, right)
