"""The fast path: a line that differs from an earlier op only in its names and location gets that op's shape.

It is no second parser. It only repeats what the grammar and a template made of the same text, and it leaves
the line to them on any doubt. A line's key is its text up to the location, with a hole for each %name.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from weakref import WeakKeyDictionary

from translator.fastpath.reading import KnownLine, find_operands, read_lines, split_line
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region
from translator.ir.types import Type
from translator.ir.values import Shape, Value
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp
from translator.support.cache import FileCache, SharedCache
from translator.support.problems import Problem
from translator.syntax.actions import BlockArgument
from translator.syntax.cursor import Cursor
from translator.syntax.families import Family, split_literals
from translator.syntax.scope import RegionScope

Line = tuple[str, list[str], int, int]  # what `split_line` gives
_BLANKS = " \t\r"


class _Pattern:
    """What is known of the lines of a family, or of a line whose op has successors or regions.

    `labels` are the positions of the successors among a line's names. `argument_types` is for a line that opens a
    region, whose names are those of the entry block's arguments.
    """

    def __init__(self, op: DefinedOp, line: KnownLine, labels: Sequence[int], *, is_shareable: bool) -> None:
        self.line, self.labels, self.is_shareable = line, labels, is_shareable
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
        self._block_headers: dict[str, Sequence[Type]] = {}  # the types of the arguments
        # The key of the op with regions that `_recognise` met last, with its pattern and shape.
        self._with_regions: tuple[str, _Pattern, Shape] | None = None
        self._split_at = -1
        self._split_line: Line | None = None

    def _split(self, start: int) -> Line | None:
        """The last result is kept, since a line that is not known is looked at several times."""
        if start != self._split_at:
            self._split_at, self._split_line = start, split_line(self._text, start)
        return self._split_line

    def read_lines(self, start: int, blocks: list[Block], scope: RegionScope) -> int:
        """Read the known lines from `start` on, and return the start of the first other line.

        Ops go to the last of the `blocks`, and a block's header adds to those.
        """
        text, stopped_at = self._text, -1
        while line := self._split(start):
            key, end = line[0], line[3]
            if branch := self._patterns.entries.get(key):  # no line has a family's key, so this is a branch
                is_read = self._read_whole_op(branch, branch.line.shape, line, start, blocks[-1], scope)
            elif (types := self._block_headers.get(key)) is not None:
                is_read = not scope.is_top_level and self._read_block_header(
                    types, line, start, blocks, scope
                )
            elif start != stopped_at:
                self._with_regions, blocks[-1].has_repeats = None, True
                start = stopped_at = read_lines(
                    text,
                    start,
                    self._lines.entries,
                    self._recognise,
                    self._locations,
                    self._read_location,
                    scope.values,
                    blocks[-1].steps,
                )
                continue
            elif self._with_regions and self._with_regions[0] == key:
                _, opener, shape = self._with_regions
                is_read = opener.argument_types is None and self._read_whole_op(
                    opener, shape, line, start, blocks[-1], scope
                )
            else:
                break
            if not is_read:
                break
            start = end + 1
        return start

    def region_header(self, start: int) -> tuple[Shape, list[BlockArgument], int] | None:
        """If the line at which `read_lines` stopped opens a region: its shape, its arguments and its brace."""
        if self._with_regions is None:
            return None
        opening_key, opener, shape = self._with_regions
        if (types := opener.argument_types) is None or (line := self._split(start)) is None:
            return None
        key, names, key_end, end = line
        if key != opening_key or key_end < end or len(set(names)) < len(names):
            return None
        arguments = [(name, type, UNKNOWN_LOCATION, start) for name, type in zip(names, types, strict=True)]
        return shape, arguments, self._text.rindex("{", start, end)

    def _recognise(self, key: str) -> KnownLine | None:
        """The line with this key, if it belongs to a known family. An op with regions goes to `_with_regions`."""
        if "." not in key or "^" in key:  # no op's name, as on the line that closes a region; or a branch
            return None
        family_key, tokens = split_literals(key)
        pattern = self._patterns.entries.get(family_key) if tokens else None
        shape = pattern.family.member(tokens, self._registry) if pattern and pattern.family else None
        if pattern is None or shape is None:
            return None
        if pattern.regions:
            self._with_regions = key, pattern, shape
            return None
        line = pattern.line.with_shape(shape)
        self._lines.add(key, line, is_shareable=pattern.is_shareable)
        return line

    def _read_whole_op(
        self, pattern: _Pattern, shape: Shape, line: Line, start: int, block: Block, scope: RegionScope
    ) -> bool:
        """Read a known line whose op has successors or empty regions."""
        _, names, key_end, end = line
        operands = find_operands(pattern.line, names, scope.values)
        location = UNKNOWN_LOCATION if key_end == end else self._location(key_end, end)
        if operands is None or location is None or (shape.result_types and scope.values.get(names[0])):
            return False
        op: Op = shape.definition.node()
        op.shared, op.operands, op.loc, op.offset = shape, operands, location, start
        for type in shape.result_types:
            op.results = (scope.define(names[0], Value(type, "", shape), start),)
        if pattern.regions:
            op.regions = [Region() for _ in range(pattern.regions)]
        else:
            op.successors = [scope.block(names[position], start) for position in pattern.labels]
        block.steps.append(op)
        return True

    def _read_block_header(
        self, types: Sequence[Type], line: Line, start: int, blocks: list[Block], scope: RegionScope
    ) -> bool:
        _, (label, *names), key_end, end = line
        del names[len(types) :]  # those of a comment
        if key_end < end or scope.defines_block(label):
            return False
        if names and (len(set(names)) < len(names) or any(map(scope.values.get, names))):
            return False
        block = scope.define_block(label, self._text.index("^", start))
        if names:
            block.arguments = list(map(Argument, types, names))
            for argument in block.arguments:
                scope.values.setdefault(argument.name, argument)
        blocks.append(block)
        return True

    def learn_block_header(self, block: Block, start: int, text_end: int) -> None:
        """Remember the header that was just read, if at most a comment follows it. `start` is that of the line."""
        line = self._split(start)
        if line is None or text_end > line[2]:
            return
        rest = self._text[text_end : line[3]].strip(_BLANKS)
        if rest and (not rest.startswith("//") or "\r" in rest):  # a carriage return would end the comment
            return
        own = [block.name, *[each.name for each in block.arguments if each.loc is UNKNOWN_LOCATION]]
        if (comment := split_line(self._text, text_end)) and line[1] == own + comment[1]:
            self._block_headers[line[0]] = [each.type for each in block.arguments]

    def _location(self, start: int, end: int) -> Location | None:
        return self._locations.get(self._text[start:end]) or self._read_location(start, end)

    def _read_location(self, start: int, end: int) -> Location | None:
        """The location that is all there is between these offsets."""
        cursor = self._cursor
        cursor.pos = start
        try:
            location: Location | None = cursor.optional("location")
        except Problem:
            return None
        if location is None or cursor.pos > end or self._text[cursor.pos : end].strip(_BLANKS):
            return None
        self._locations[self._text[start:end]] = location
        return location

    def learn(self, op: DefinedOp, scope: RegionScope, start: int, text_end: int, is_shareable: bool) -> None:
        """Remember an op that was just read, if its text is a whole key.

        `start` is that of its line. `text_end` is where its text ends or, if that is with a region, just after the
        region's opening brace.
        """
        line = self._split(start)
        if line is None or op.results[1:]:
            return
        key, names, key_end, _ = line
        if text_end > key_end or self._text[text_end:key_end].strip(_BLANKS):
            return
        known = _known_line(op, names, scope)
        if known is None:
            return
        if op.successors:
            labels = [position for position, name in enumerate(names) if name[0] == "^"]
            if [names[position] for position in labels] == [block.name for block in op.successors]:
                pattern = _Pattern(op, known, labels, is_shareable=is_shareable)
                self._patterns.add(key, pattern, is_shareable=is_shareable)
            return
        if not op.regions:
            self._lines.add(key, known, is_shareable=is_shareable)
        if op.literal_fields:
            family_key, tokens = split_literals(key)
            pattern = _Pattern(op, known, (), is_shareable=is_shareable)
            if tokens and pattern.family and pattern.family.is_given_by(tokens):
                self._patterns.add(family_key, pattern, is_shareable=is_shareable)


def _known_line(op: Op, names: list[str], scope: RegionScope) -> KnownLine | None:
    """Where the op's operands stand among its line's names, or None if the line has other names too."""
    if op.regions and any(map(attrgetter("blocks"), op.regions)):
        arguments = op.regions[0].blocks[0].arguments if len(op.regions) == 1 else None
        if arguments is None or op.operands or op.results or not op.is_isolated:
            return None
        is_own = [each.name for each in arguments if each.loc is UNKNOWN_LOCATION] == names
        return KnownLine(op.shared, len(names)) if is_own and len(names) == len(arguments) else None
    blocks = {block.name: block for block in op.successors}
    named = [blocks.get(name) or scope.values.get(name) for name in names]
    own: list[object] = [*op.results, *op.operands, *op.successors]
    own = [each for each in own if type(each) is not LiteralOperand]
    if own != named and (
        sorted(map(id, own)) != sorted(map(id, named)) or (op.results and named[0] is not own[0])
    ):
        return None
    places: dict[object, int] = {}  # the first of each
    equal = []
    for at, each in enumerate(named):
        if places.setdefault(each, at) != at:
            equal.append((places[each], at))
    if op.successors and (op.regions or len(set(op.successors)) < len(op.successors)):
        return None
    return KnownLine(
        op.shared, len(names), tuple([places.get(each, each) for each in op.operands]), tuple(equal)
    )
