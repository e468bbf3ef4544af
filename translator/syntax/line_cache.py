"""The fast path: a line that differs from an earlier op only in its names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt.
"""

from __future__ import annotations

from typing import Any

from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Block, Op, Repeat, Value
from translator.support.problems import Problem
from translator.syntax.cursor import Cursor
from translator.syntax.known_lines import LOCATION, Known, KnownLines
from translator.syntax.scope import RegionScope
from translator.syntax.windows import HOLE, Window, Windows


class LineCache:
    def __init__(self, cursor: Cursor, known: KnownLines, windows: Windows) -> None:
        self._cursor, self._known, self._windows = cursor, known, windows
        self._locations: dict[str, Location] = {}
        self._lines: dict[str, tuple[Any, ...]] = {}  # by key with the location; see `_entry`
        self._stopped_at = ""  # the key of the line that was last left to the grammar

    def read_lines(self, pos: int, block: Block, scope: RegionScope) -> int:
        """Append an op for each known line from `pos` on, and return the start of the first other line."""
        while True:
            window = self._windows.at(pos)
            self._read_window(window, block, scope)
            pos = window.starts[window.line]
            if window.line < len(window.keys):
                self._stopped_at = window.keys[window.line]
                return pos

    def _read_window(self, window: Window, block: Block, scope: RegionScope) -> None:
        keys, names, starts, base, line = window.keys, window.names, window.starts, window.base, window.line
        values, lines, steps = scope.values, self._lines, block.steps
        block.has_repeats = True
        try:
            # Nearly every op passes through this loop alone, so it calls nothing that it can do itself.
            for line in range(window.line, len(keys)):
                entry = lines.get(keys[line]) or self._recognise(keys[line], starts[line + 1] - 1)
                if entry is None:
                    break
                arity, i, j, k, s, t, u, shape, type, count, location, known = entry
                operands: tuple[Value, ...] | None
                if arity == 2:
                    operands = a, b = values[names[base + i]], values[names[base + j]]
                    if a.type is not s or b.type is not t:
                        break
                elif arity == 3:
                    operands = a, b, c = (
                        values[names[base + i]],
                        values[names[base + j]],
                        values[names[base + k]],
                    )
                    if a.type is not s or b.type is not t or c.type is not u:
                        break
                elif arity == 1:
                    operands = (a := values[names[base + i]],)
                    if a.type is not s:
                        break
                elif (operands := _operands(known, names[base : base + count], values)) is None:
                    break
                if type is not None:
                    name = names[base]
                    if name in values:
                        break
                    step = values[name] = Repeat()
                    step.type = type
                    step.name = name
                    step.origin = shape
                    step.operands = operands
                    step.loc = location
                    step.offset = starts[line]
                    steps.append(step)
                else:
                    if shape.result_types and names[base] in values:
                        break
                    op = _whole_op(known, names[base : base + 1], starts[line], scope)
                    op.operands, op.loc = operands, location
                    steps.append(op)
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
        location = self._locations.get(tail) if has_location else UNKNOWN_LOCATION
        if location is None:  # most such are never seen again, so the line is not kept
            location = self._read_location(tail, end)
            return _entry(known, location) if location else None
        entry = self._lines[key] = _entry(known, location)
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
            self._lines.pop(self._stopped_at, None)  # what was known did not fit this line


def _entry(known: Known, location: Location) -> tuple[Any, ...]:
    """All that a line needs, as a plain tuple, which unpacks faster than any object can be read.

    Nearly all ops have one to three named operands; the tuple starts with how many, their places and their types.
    It has the result's type if the op can be held as a `Repeat`.
    """
    shape, count, sources, twins, _, _ = known
    is_usual = not twins and len(sources) == count - len(shape.result_types) <= 3
    type = shape.result_types[0] if shape.result_types and not shape.definition.node.is_terminator else None
    places, types = (*sources, 0, 0, 0)[:3], (*shape.operand_types, None, None, None)[:3]
    return len(sources) if is_usual else 0, *places, *types, shape, type, count, location, known


def _operands(known: Known, names: list[str], values: dict[str, Value]) -> tuple[Value, ...] | None:
    """Those of any line, or None if they do not fit."""
    operands = tuple(
        [values[names[source]] if isinstance(source, int) else source for source in known.sources]
    )
    fits = tuple([operand.type for operand in operands]) == known.shape.operand_types
    return operands if fits and all(names[first] == names[at] for first, at in known.twins) else None


def _whole_op(known: Known, names: list[str], offset: int, scope: RegionScope) -> Op:
    op: Op = known.shape.definition.node()
    op.shared, op.offset = known.shape, offset
    for type in known.shape.result_types:
        op.results = (scope.define(names[0], Value(type, "", known.shape), offset),)
    if known.labels:
        op.successors = [scope.block(label, offset) for label in known.labels]
    return op
