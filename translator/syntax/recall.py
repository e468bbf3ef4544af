"""The fast path: a line that differs from an earlier op only in its %names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt.
"""

from __future__ import annotations

import re
from typing import Any

from translator.ir.locations import Location
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.ir.problems import Problem
from translator.ir.types import Type
from translator.syntax.cursor import Cursor
from translator.syntax.memory import Memory
from translator.syntax.parser import PATTERNS

_split_at_names = re.compile(f"({PATTERNS['VALUE']})", re.ASCII).split
_LOCATION = " loc("

# The op's class, its shape, the type of its result, and for each operand the index of its name among the
# line's parts (or the literal that stands for it) with its type.
Known = tuple[type[Op], Shape, Type | None, tuple[tuple[Any, Type], ...]]


class Recall:
    def __init__(self, cursor: Cursor, memory: Memory[Known]) -> None:
        self._cursor, self._memory = cursor, memory
        self._locations: dict[str, Location] = {}

    def read_lines(self, pos: int, ops: list[Op], values: dict[str, Value]) -> int:
        """Append an op for each known line from `pos` on, and return the start of the first other line."""
        text, locations = self._cursor.text, self._locations
        find, known_as, join, new = text.find, self._memory.entries.get, "\n".join, object.__new__
        while (end := find("\n", pos)) > 0:
            head, has_location, tail = text[pos:end].rpartition(_LOCATION)
            parts = _split_at_names(head if has_location else tail)
            known = known_as(join(parts[::2]))
            if known is None:
                break
            node, shape, result_type, sources = known
            operands = []
            for source, type in sources:
                value = values.get(parts[source]) if source.__class__ is int else source
                if value is None or value.type is not type:
                    return pos
                operands.append(value)
            op = new(node)
            op.shared, op.operands, op.offset = shape, tuple(operands), pos
            if has_location:
                location = locations.get(tail) or self._read_location(tail, pos + len(head), end)
                if location is None:
                    break
                op.loc = location
            if result_type is not None:
                name = parts[1]
                if name in values:
                    break
                result = values[name] = new(Value)
                result.type, result.name, result.origin = result_type, name, shape
                op.results = (result,)
            ops.append(op)
            pos = end + 1
        return pos

    def _read_location(self, tail: str, start: int, end: int) -> Location | None:
        cursor = self._cursor
        cursor.pos = start
        try:
            location: Location = cursor.parse("location")
        except Problem:
            return None
        if cursor.pos > end or cursor.text[cursor.pos : end].strip():
            return None
        self._locations[tail] = location
        return location

    def learn(self, op: Op, line_start: int, op_end: int, *, lasts: bool) -> None:
        """Remember an op that was just read, if it has a line to itself and the names there are just its values."""
        text = self._cursor.text
        end = text.find("\n", line_start)
        if op.regions or op.successors or op.results[1:] or end < op_end:
            return
        head, has_location, tail = text[line_start:end].rpartition(_LOCATION)
        head = head if has_location else tail
        if len(head.rstrip()) != op_end - line_start:
            return
        parts = _split_at_names(head)
        places = {parts[index]: index for index in range(1, len(parts), 2)}
        named = [value for value in (*op.results, *op.operands) if not isinstance(value, LiteralOperand)]
        if len(named) == len(places) == len(parts) // 2 and places.keys() == {value.name for value in named}:
            if op.results and places[op.results[0].name] != 1:
                return
            sources = tuple([(places.get(value.name, value), value.type) for value in op.operands])
            known = type(op), op.shared, op.results[0].type if op.results else None, sources
            self._memory.add("\n".join(parts[::2]), known, lasts=lasts)
