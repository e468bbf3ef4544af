"""The fast path: a line that differs from an earlier op only in its names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt. A line's key is its text up to the location, with a hole for each %name.
"""

from __future__ import annotations

import re
from weakref import WeakKeyDictionary

from translator import fastpath
from translator.fastpath.records import KnownLine
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Block, LiteralOperand, Op, Region, Shape, Value
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp
from translator.support.cache import FileCache, SharedCache
from translator.support.problems import Problem
from translator.syntax.actions import BlockArgument
from translator.syntax.cursor import Cursor
from translator.syntax.families import Family, split_literals
from translator.syntax.parser import PATTERNS
from translator.syntax.scope import RegionScope

_split_at_labels = re.compile(f"({PATTERNS['BLOCK']})", re.ASCII).split
_BLANKS = " \t\r"


class _Pattern:
    """What is known of the lines that differ in more than their names: in their literals, or in their labels.

    `argument_types` is for a line that opens a region, whose names are those of the entry block's arguments.
    """

    def __init__(self, op: DefinedOp, line: KnownLine, *, is_shareable: bool) -> None:
        self.line, self.is_shareable = line, is_shareable
        self.family = Family(op) if op.literal_fields else None
        self.regions = len(op.regions)
        blocks = op.regions[0].blocks if op.regions else []
        self.argument_types = [argument.type for argument in blocks[0].arguments] if blocks else None


# For each registry and MLIR release, the lines and patterns that hold in every file.
_shared: WeakKeyDictionary[Registry, dict[int, tuple[SharedCache[KnownLine], SharedCache[_Pattern]]]]
_shared = WeakKeyDictionary()


class LineCache:
    def __init__(self, cursor: Cursor, registry: Registry, version: int) -> None:
        self._cursor, self._text, self._registry = cursor, cursor.text, registry
        lines, patterns = _shared.setdefault(registry, {}).setdefault(version, (SharedCache(), SharedCache()))
        self._lines, self._patterns = FileCache(lines), FileCache(patterns)
        self._locations: dict[str, Location] = {}
        # The key that `_recognise` last left to Python code, with its pattern and shape.
        self._special: tuple[str, _Pattern, Shape] | None = None

    def read_lines(self, start: int, block: Block, scope: RegionScope) -> int:
        """Append an op for each known line from `start` on, and return the start of the first other line."""
        block.has_repeats = True
        while True:
            self._special = None
            start = fastpath.loops.read_lines(
                self._text,
                start,
                self._lines.entries,
                self._recognise,
                self._locations,
                self._read_location,
                scope.values,
                block.steps,
            )
            if (end := self._read_whole_op(start, block, scope)) is None:
                return start
            start = end + 1

    def region_header(self, start: int) -> tuple[Shape, list[BlockArgument], int] | None:
        """If the line at which `read_lines` stopped opens a region: its shape, its arguments and its brace."""
        if self._special is None or (types := self._special[1].argument_types) is None:
            return None
        line = fastpath.loops.split_line(self._text, start)
        if line is None:
            return None
        key, names, key_end, end = line
        if key != self._special[0] or key_end < end or len(set(names)) < len(names):
            return None
        arguments = [(name, type, UNKNOWN_LOCATION, start) for name, type in zip(names, types, strict=True)]
        return self._special[2], arguments, self._text.rindex("{", start, end)

    def _recognise(self, key: str) -> KnownLine | None:
        """A new member of a family. One that no `Repeat` can hold is noted in `_special` instead."""
        if "." not in key:  # no op's name, as on the line that closes a region
            return None
        if "^" in key and (pattern := self._patterns.entries.get(_without_labels(key))):
            self._special = key, pattern, pattern.line.shape
            return None
        family_key, tokens = split_literals(key)
        pattern = self._patterns.entries.get(family_key) if tokens else None
        shape = pattern.family.member(tokens, self._registry) if pattern and pattern.family else None
        if pattern is None or shape is None:
            return None
        if pattern.regions:
            self._special = key, pattern, shape
            return None
        line = KnownLine(shape, *pattern.line[1:])
        self._lines.add(key, line, is_shareable=pattern.is_shareable)
        return line

    def _read_whole_op(self, start: int, block: Block, scope: RegionScope) -> int | None:
        """Read a known line whose op has successors or empty regions, and return where it ends."""
        if self._special is None or self._special[1].argument_types is not None:
            return None
        _, pattern, shape = self._special
        line = fastpath.loops.split_line(self._text, start)
        assert line is not None
        key, names, key_end, end = line
        operands = fastpath.loops.find_operands(pattern.line, names, scope.values)
        if operands is None or (shape.result_types and names[0] in scope.values):
            return None
        location = self._location(key_end, end)
        if location is None:
            return None
        op: Op = shape.definition.node()
        op.shared, op.operands, op.loc, op.offset = shape, operands, location, start
        op.results = tuple(
            [scope.define(names[0], Value(type, "", shape), start) for type in shape.result_types]
        )
        if pattern.regions:
            op.regions = [Region() for _ in range(pattern.regions)]
        else:
            op.successors = [scope.block(label, start) for label in _split_at_labels(key)[1::2]]
        block.steps.append(op)
        return end

    def _location(self, start: int, end: int) -> Location | None:
        if start == end:
            return UNKNOWN_LOCATION
        return self._locations.get(self._text[start:end]) or self._read_location(start, end)

    def _read_location(self, start: int, end: int) -> Location | None:
        """The location that is all there is between these offsets."""
        cursor = self._cursor
        cursor.pos = start
        try:
            location: Location = cursor.parse("location")
        except Problem:
            return None
        if cursor.pos > end or self._text[cursor.pos : end].strip(_BLANKS):
            return None
        self._locations[self._text[start:end]] = location
        return location

    def learn(self, op: DefinedOp, start: int, text_end: int, *, is_shareable: bool) -> None:
        """Remember an op that was just read, if its text is a whole key.

        `start` is that of its line. `text_end` is where its text ends or, if that is with a region, just after the
        region's opening brace.
        """
        line = fastpath.loops.split_line(self._text, start)
        if line is None or op.results[1:]:
            return
        key, names, key_end, _ = line
        if text_end > key_end or self._text[text_end:key_end].strip(_BLANKS):
            return
        known = _known_line(op, names)
        if known is None:
            return
        if op.successors:
            if _split_at_labels(key)[1::2] == [block.name for block in op.successors] and not op.regions:
                pattern = _Pattern(op, known, is_shareable=is_shareable)
                self._patterns.add(_without_labels(key), pattern, is_shareable=is_shareable)
            return
        if not op.regions:
            self._lines.add(key, known, is_shareable=is_shareable)
        if op.literal_fields:
            family_key, tokens = split_literals(key)
            pattern = _Pattern(op, known, is_shareable=is_shareable)
            if tokens and pattern.family and pattern.family.is_given_by(tokens):
                self._patterns.add(family_key, pattern, is_shareable=is_shareable)


def _without_labels(key: str) -> str:
    return "\n^".join(_split_at_labels(key)[::2])


def _known_line(op: Op, names: list[str]) -> KnownLine | None:
    """How the op's operands stand among its line's names, if those are just its own."""
    if any(region.blocks for region in op.regions):
        arguments = op.regions[0].blocks[0].arguments if len(op.regions) == 1 else None
        if arguments is None or op.operands or op.results or not op.is_isolated:
            return None
        is_own = [each.name for each in arguments if each.loc is UNKNOWN_LOCATION] == names
        return KnownLine(op.shared, None, (), (), ()) if is_own and len(names) == len(arguments) else None
    own = [value.name for value in (*op.results, *op.operands) if not isinstance(value, LiteralOperand)]
    if sorted(own) != sorted(names) or (op.results and names[0] != own[0]):
        return None
    places: dict[str, int] = {}
    equal = [(first, at) for at, name in enumerate(names) if (first := places.setdefault(name, at)) != at]
    return KnownLine(
        op.shared,
        op.results[0].type if op.results else None,
        op.shared.operand_types,
        tuple([places.get(value.name, value) for value in op.operands]),
        tuple(equal),
    )
