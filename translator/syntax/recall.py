"""The fast path: a line that differs from an earlier op only in its names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate
from typing import Any

from translator.ir.locations import Location
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem
from translator.syntax.cursor import Cursor
from translator.syntax.known_lines import HOLE, LOCATION, KnownLines, split_at_names
from translator.syntax.scope import RegionScope

_WINDOW_CHARACTERS = 1 << 16


class _Window:
    """A run of whole lines, split at their names in one go, which is twice as fast as line by line."""

    def __init__(self, text: str, start: int) -> None:
        end = text.rfind("\n", start, start + _WINDOW_CHARACTERS)
        chunk = text[start : max(text.find("\n", start) if end < 0 else end, start)]
        if HOLE in chunk:  # it would pass for a hole, so its line is made unrecognisable
            chunk = "\n".join(["?" * len(line) if HOLE in line else line for line in chunk.split("\n")])
        parts = split_at_names(chunk)
        self.keys, self.names = HOLE.join(parts[::2]).split("\n"), parts[1::2]
        # Line `n` starts at `ends[n] + n`: these leave out the newlines.
        self.ends = list(accumulate(map(len, chunk.split("\n")), initial=start))
        self.start, self.end = start, start + len(chunk)
        self.line = self.base = 0  # a line, and the index of its first name

    def seek(self, offset: int) -> None:
        line = self.line + 1  # nearly always, the grammar has just read one line
        if self.ends[min(line, len(self.keys))] + line != offset:
            line = bisect_left(range(len(self.keys)), offset, key=lambda line: self.ends[line] + line)
        passed = sum(key.count(HOLE) for key in self.keys[min(line, self.line) : max(line, self.line)])
        self.base += passed if line > self.line else -passed
        self.line = line


class Recall:
    def __init__(self, cursor: Cursor, known: KnownLines) -> None:
        self._cursor, self._known = cursor, known
        self._locations: dict[str, Location] = {}
        self._lines: dict[str, tuple[Any, ...]] = {}  # by key with the location: a `Known`, then the location
        self._window = _Window("", 0)

    def read_lines(self, pos: int, ops: list[Op], scope: RegionScope) -> int:
        """Append an op for each known line from `pos` on, and return the start of the first other line."""
        text = self._cursor.text
        while True:
            if self._window.start <= pos < self._window.end:
                self._window.seek(pos)
            else:
                self._window = _Window(text, pos)
            window = self._window
            self._read_window(window, ops, scope)
            pos = window.ends[window.line] + window.line
            if window.line < len(window.keys):
                return pos

    def _read_window(self, window: _Window, ops: list[Op], scope: RegionScope) -> None:
        keys, names, ends, base, line = window.keys, window.names, window.ends, window.base, window.line
        values, lines, new = scope.values, self._lines, object.__new__
        try:
            for line in range(window.line, len(keys)):
                entry = lines.get(keys[line]) or self._recognise(keys[line], ends[line + 1] + line)
                if entry is None:
                    break
                node, shape, result_type, count, fetch, labels, _, location = entry
                operands = fetch(values, names, base)
                if operands is None:
                    break
                op = new(node)
                op.shared, op.operands, op.offset = shape, operands, ends[line] + line
                if location:
                    op.loc = location
                if result_type:
                    name = names[base]
                    if name in values:
                        break
                    result = values[name] = new(Value)
                    result.type, result.name, result.origin = result_type, name, shape
                    op.results = (result,)
                if labels:
                    op.successors = [scope.block(label, ends[line] + line) for label in labels]
                ops.append(op)
                base += count
            else:
                line = len(keys)
        except KeyError:  # an operand that is not defined yet
            pass
        window.line, window.base = line, base

    def _recognise(self, key: str, end: int) -> tuple[Any, ...] | None:
        head, has_location, tail = key.rpartition(LOCATION)
        known = self._known.get(head if has_location else key)
        if known is None or HOLE in (tail if has_location else ""):
            return None
        location = self._locations.get(tail) if has_location else None
        if has_location and location is None:  # most such are never seen again, so the line is not kept
            location = self._read_location(tail, end)
            return (*known, location) if location else None
        entry = self._lines[key] = (*known, location)
        return entry

    def _read_location(self, tail: str, end: int) -> Location | None:
        cursor = self._cursor
        cursor.pos = end - len(tail) - len(LOCATION)
        try:
            location: Location = cursor.parse("location")
        except Problem:
            return None
        if cursor.pos > end or cursor.text[cursor.pos : end].strip(" \t\r"):
            return None
        self._locations[tail] = location
        return location

    def learn(self, op: Op, line_start: int, op_end: int, *, lasts: bool) -> None:
        """Remember an op that was just read, if it has a line to itself."""
        end = self._cursor.text.find("\n", line_start)
        if op.regions or op.results[1:] or end < op_end:
            return
        line = self._cursor.text[line_start:end]
        head = line.rpartition(LOCATION)[0] or line
        if len(head.rstrip(" \t\r")) == op_end - line_start:
            self._known.learn(op, head, lasts=lasts)
            self._lines.pop(
                HOLE.join(split_at_names(line)[::2]), None
            )  # what was known did not fit this line
