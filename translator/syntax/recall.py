"""The fast path: a line that differs from an earlier op only in its %names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from translator.ir.dialect import Registry
from translator.ir.locations import Location
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.ir.problems import Problem
from translator.ir.shape_checks import check_shape
from translator.ir.types import Type
from translator.syntax.cursor import Cursor
from translator.syntax.memory import Memory
from translator.syntax.parser import PATTERNS

# A line's key is its text without the location, with a newline in the place of each name.
_split_at_names = re.compile(f"({PATTERNS['VALUE']})", re.ASCII).split
_LOCATION = " loc("
_find_index = re.compile(r"\n\[([0-9]{1,9})\]").search
_ANY_INDEX = "\n[\n]"

# The op's class, its shape, the type of its result, its operands, and pairs of names that must be equal.
# A name is given by its place among the line's parts; an operand is that, or a literal, with its type.
Known = tuple[type[Op], Shape, Type | None, Sequence[tuple[Any, Type]], Sequence[tuple[int, int]]]
Family = tuple[
    Known, bool
]  # one op of those that differ only in an index, and whether it holds in every file


class Recall:
    def __init__(
        self, cursor: Cursor, registry: Registry, lines: Memory[Known], families: Memory[Family]
    ) -> None:
        self._cursor, self._registry, self._lines, self._families = cursor, registry, lines, families
        self._locations: dict[str, Location] = {}

    def read_lines(self, pos: int, ops: list[Op], values: dict[str, Value]) -> int:
        """Append an op for each known line from `pos` on, and return the start of the first other line."""
        text, locations = self._cursor.text, self._locations
        find, known_as, join, new = text.find, self._lines.entries.get, "\n".join, object.__new__
        while (end := find("\n", pos)) > 0:
            head, has_location, tail = text[pos:end].rpartition(_LOCATION)
            parts = _split_at_names(head if has_location else tail)
            known = known_as(key := join(parts[::2])) or self._with_other_index(key)
            if known is None:
                break
            node, shape, result_type, sources, repeats = known
            operands = []
            for source, type in sources:
                value = values.get(parts[source]) if source.__class__ is int else source
                if value is None or value.type is not type:
                    return pos
                operands.append(value)
            for first, again in repeats:
                if parts[first] != parts[again]:
                    return pos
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

    def _with_other_index(self, key: str) -> Known | None:
        """From `%s[17]`, the shape of `%s[18]`, provided that the op's checks pass with the same types."""
        index = _find_index(key)
        family = index and self._families.entries.get(key.replace(index[0], _ANY_INDEX, 1))
        if not index or not family:
            return None
        (node, like, *values), lasts = family
        probe = node()
        properties = {**like.properties, node.indexed_by: (int(index[1]),)}
        probe.shared = Shape(
            like.definition, properties, like.attributes, like.operand_types, like.result_types, like.spans
        )
        probe.operands, probe.results = (
            tuple(map(Value, like.operand_types)),
            tuple(map(Value, like.result_types)),
        )
        if check_shape(probe, self._registry):
            return None
        known: Known = (node, probe.shared, *values)  # type: ignore[assignment]
        self._lines.add(key, known, lasts=lasts)
        return known

    def learn(self, op: Op, line_start: int, op_end: int, *, lasts: bool) -> None:
        """Remember an op that was just read, if it has a line to itself whose names are just its values."""
        text = self._cursor.text
        end = text.find("\n", line_start)
        if op.regions or op.successors or op.results[1:] or end < op_end:
            return
        head, has_location, tail = text[line_start:end].rpartition(_LOCATION)
        head = head if has_location else tail
        if len(head.rstrip()) != op_end - line_start:
            return
        parts = _split_at_names(head)
        named = [value.name for value in (*op.results, *op.operands) if not isinstance(value, LiteralOperand)]
        if sorted(named) != sorted(parts[1::2]) or (op.results and parts[1] != named[0]):
            return
        # Where a name stands twice there is no telling which operand is which, so it must stand twice again.
        places: dict[str, int] = {}
        pairs = [(places.setdefault(parts[index], index), index) for index in range(1, len(parts), 2)]
        repeats = tuple([(first, again) for first, again in pairs if first != again])
        sources = tuple([(places.get(value.name, value), value.type) for value in op.operands])
        known = type(op), op.shared, op.results[0].type if op.results else None, sources, repeats
        self._lines.add(key := "\n".join(parts[::2]), known, lasts=lasts)
        if op.indexed_by and (index := _find_index(key)):
            self._families.add(key.replace(index[0], _ANY_INDEX, 1), (known, lasts), lasts=lasts)
