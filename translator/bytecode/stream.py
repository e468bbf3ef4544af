"""The primitive values of the format."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from translator.support.problems import Problem

Item = TypeVar("Item")
_AS_TEXT = "give it as text, which the mlir-opt of its own release prints with --mlir-print-debuginfo"


def corrupt(fault: str) -> Problem:
    return Problem(f"the bytecode is corrupt: {fault}", code="bytecode")


def unsure(subject: str, *, has_older_version: bool = False) -> Problem:
    """For what may well be sound, but has a layout that is not known here."""
    older = "write it with --emit-bytecode-version=4 (in Python, desired_version=4), or "
    hint = older * has_older_version + _AS_TEXT
    return Problem(f"the layout of {subject} is not known", code="bytecode", hint=hint)


class Stream:
    """A part of the file, from `position` to `end`. Both count from the file's start, as alignments do."""

    __slots__ = ("data", "end", "position")

    def __init__(self, data: bytes, position: int, end: int) -> None:
        self.data, self.position, self.end = data, position, end

    @property
    def left(self) -> int:
        return self.end - self.position

    def part(self, size: int) -> Stream:
        """The next bytes, as a stream of their own."""
        if size > self.end - self.position:
            raise corrupt("it ends too soon")
        self.position += size
        return Stream(self.data, self.position - size, self.position)

    def rest(self) -> bytes:
        start, self.position = self.position, self.end
        return self.data[start : self.end]

    def finish(self, subject: str) -> None:
        if self.position != self.end:
            raise corrupt(f"there are spare bytes after {subject}")

    def byte(self) -> int:
        if self.position >= self.end:
            raise corrupt("it ends too soon")
        self.position += 1
        return self.data[self.position - 1]

    def boolean(self) -> bool:
        if (byte := self.byte()) > 1:
            raise corrupt(f"{byte} is neither true nor false")
        return bool(byte)

    def number(self) -> int:
        """The zeros at the bottom of the first byte count the bytes that follow."""
        start = self.position
        if start >= self.end:
            raise corrupt("it ends too soon")
        first = self.data[start]
        if first & 1:
            self.position = start + 1
            return first >> 1
        size = (first & -first).bit_length() or 9
        self.position = start + size
        if self.position > self.end:
            raise corrupt("it ends too soon")
        return int.from_bytes(self.data[start : self.position], "little") >> min(size, 8)

    def signed(self) -> int:
        zigzag = self.number()
        return zigzag >> 1 ^ -(zigzag & 1)

    def flagged(self) -> tuple[int, bool]:
        number = self.number()
        return number >> 1, bool(number & 1)

    def count(self, number: int | None = None) -> range:
        """A number of things that each take a byte at least, so that no claim can cost more than the file's size."""
        number = self.number() if number is None else number
        if number > self.end - self.position:
            raise corrupt("a list is longer than the bytes that hold it")
        return range(number)

    def choice(self, table: Sequence[Item], number: int | None = None) -> Item:
        """The item whose index comes next, or is given."""
        number = self.number() if number is None else number
        if number >= len(table):
            raise corrupt(f"the index {number} is past the end of its table")
        return table[number]

    def blob(self) -> bytes:
        return self.part(self.number()).rest()

    def skip_padding(self) -> None:
        alignment = self.number()
        if alignment.bit_count() != 1:
            raise corrupt(f"{alignment} is no alignment")
        self.part(-self.position % alignment)

    def section(self) -> tuple[int, Stream]:
        """Its id and its contents."""
        header, size = self.byte(), self.number()
        if header & 0x80:
            self.skip_padding()
        return header & 0x7F, self.part(size)
