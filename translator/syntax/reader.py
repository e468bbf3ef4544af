"""Reads a file's structure: aliases, statements, blocks and regions. After a bad op it goes on with the next."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION
from translator.ir.operation import Block, Op, Region, Shape
from translator.ir.report import Report
from translator.opdef.dialect import Registry
from translator.opdef.draft import Draft
from translator.opdef.op import defined
from translator.support import limits
from translator.support.cache import FileCache, SharedCache
from translator.support.problems import Problem, counted
from translator.syntax import literals
from translator.syntax.actions import Actions, BlockArgument
from translator.syntax.cursor import Cursor
from translator.syntax.line_cache import LineCache
from translator.syntax.op_reader import RESULT_NAMES, OpReader
from translator.syntax.parse_table import PATTERNS
from translator.syntax.recovery import at_statement, skip_statement
from translator.syntax.scope import RegionScope
from translator.syntax.template import read_custom_form, templates

_shared_parts: SharedCache[Any] = SharedCache()  # types and dictionaries
_result_group = re.compile(rf"//.*|({PATTERNS['VALUE']})\s*(?::\s*([0-9]+))?", re.ASCII).findall
_alias_name = re.compile(r"([#!][\w$\-]+)\s*=\s*", re.ASCII).match
_RESOURCE_HEADER_BYTES = 4  # a blob starts with its alignment


def read_ops(report: Report, registry: Registry, *, version: int = 22, fast_path: bool = True) -> Block:
    """The ops at the top of the report's source. What cannot be read is reported and left out."""
    return _Reader(report, registry, version, fast_path).read_file()


def read_attribute_text(text: str, registry: Registry) -> Attribute:
    """One attribute or type that is the whole of `text`."""
    cursor = Cursor(text, Actions(registry), FileCache(None))
    attribute = cursor.actions.typed(cursor.parse("attribute"))
    if cursor.ahead() < len(text):
        raise cursor.unexpected("nothing more")
    return attribute


class _Reader:
    def __init__(self, report: Report, registry: Registry, version: int, caches: bool) -> None:
        self.report, self.registry, self.version = report, registry, version
        self.actions = Actions(registry)
        self.cursor = Cursor(report.source.text, self.actions, FileCache(_shared_parts if caches else None))
        self.lines = LineCache(self.cursor, registry, version) if caches else None
        self.depth = 0
        self.last_braces = 0, 0  # where the region that was read last starts and ends
        # The reader of the op just read. If what follows is no statement, the fault may be in that op's optional end.
        self.previous: OpReader | None = None

    def read_file(self) -> Block:
        cursor, block, scope = self.cursor, Block(), RegionScope(is_top_level=True)
        while (start := cursor.ahead()) < len(cursor.text):
            try:
                if alias := _alias_name(cursor.text, start):
                    cursor.pos = alias.end()
                    self._read_alias(alias[1])
                elif cursor.sees("{-#"):
                    self._read_resources()
                elif cursor.sees(("}", "^", "#", "!")):
                    raise cursor.unexpected("an op", start)
                else:
                    self._read_statements([block], scope)
            except Problem as problem:
                problem.offset = start if problem.offset is None else problem.offset
                self.report.add(problem)
                self.report.raise_errors()  # later errors might only follow from this one
        for unresolved in (*scope.undefined(self.report.source), *self.actions.names.finish()):
            self.report.add(unresolved)
        self.previous = None  # breaks a cycle, so that this reader is freed at once
        return block

    def _read_alias(self, name: str) -> None:
        cursor, names = self.cursor, self.actions.names
        start, mark = cursor.pos, names.expansion_mark()
        value: Attribute
        if name[0] == "!":
            value = cursor.type()
        elif cursor.text.startswith("loc(", start):
            value = self.actions.location_attribute(cursor.parse("location"))
        else:
            value = self.actions.typed(cursor.parse("attribute"))
        names.define_alias(name, value, cursor.pos - start, mark)

    def _read_resources(self) -> None:
        for key, dialects in self.cursor.parse("file_metadata"):
            for _, blobs in dialects if key == "dialect_resources" and isinstance(dialects, list) else ():
                for name, blob in blobs if isinstance(blobs, list) else ():
                    data = literals.hex_bytes(literals.string(blob) if isinstance(blob, str) else "")
                    self.actions.names.blobs[name] = data[_RESOURCE_HEADER_BYTES:]

    def _read_region(self, outer: RegionScope | None, arguments: Sequence[BlockArgument] | None) -> Region:
        cursor, scope, region = self.cursor, RegionScope(outer), Region()
        cursor.expect("{")
        opened = cursor.pos
        if self.depth >= limits.NESTING // 2:
            raise limits.exceeded("the nesting of regions", limits.NESTING // 2, cursor.pos)
        self.depth += 1
        try:
            if arguments or not cursor.sees(("^", "}")):
                if cursor.sees("^"):
                    message = "the op has named the entry block's arguments, so that block takes no label"
                    raise Problem(message, code="syntax", offset=cursor.ahead())
                region.blocks.append(Block("", [scope.define_argument(*each) for each in arguments or ()]))
                self._read_statements(region.blocks, scope)
            while cursor.sees("^"):
                start, mark = cursor.ahead(), self.actions.names.expansion_mark()
                line_start = cursor.text.rfind("\n", cursor.pos, start) + 1
                name, arguments = cursor.parse("block_header")
                block = scope.define_block(name, start)
                block.arguments = [scope.define_argument(*each) for each in arguments or ()]
                region.blocks.append(block)
                if line_start and self.lines and self.actions.names.expansion_mark() - mark < limits.LONG:
                    self.lines.learn_block_header(block, line_start, cursor.pos)
                self._read_statements(region.blocks, scope)
            cursor.expect("}")
        finally:
            self.depth -= 1
            scope.close()
        self.last_braces = opened, cursor.pos
        if not scope.is_complete:
            region.blocks[0].has_parse_error = True
            for problem in scope.undefined(self.report.source):
                self.report.add(problem)
        return region

    def _read_statements(self, blocks: list[Block], scope: RegionScope) -> None:
        """Read ops into the last block, up to something that is no op. The cache may read further blocks too."""
        cursor, text = self.cursor, self.cursor.text
        enders = ("}", "^") if self.depth else ("}", "^", "#", "!", "{-#")
        self.previous = None
        while (start := cursor.ahead()) < len(text) and not text.startswith(enders, start):
            line_start = text.rfind("\n", cursor.pos, start) + 1
            if line_start and self.lines:
                end = self.lines.read_lines(line_start, blocks, scope)
                if end > line_start:
                    cursor.pos, self.previous = end - 1, None
                    steps = blocks[-1].steps
                    if not steps or steps[-1].loc is not UNKNOWN_LOCATION or at_statement(cursor):
                        continue
                    # The last op may go on past its line, so it is read again in full.
                    doubtful = steps.pop()
                    scope.forget_last(len(doubtful.results))
                    line_start = doubtful.offset or 0
                elif header := self.lines.region_header(line_start):
                    self._read_known_header(blocks[-1], scope, start, *header)
                    continue
                cursor.pos = line_start
                start = cursor.ahead()
            self._read_statement(blocks[-1], scope, start, line_start)

    def _read_known_header(
        self,
        block: Block,
        scope: RegionScope,
        start: int,
        shape: Shape,
        arguments: list[BlockArgument],
        brace: int,
    ) -> None:
        """Read the region of an op whose first line the cache knows."""
        op: Op = shape.definition.node()
        op.shared, op.offset, self.cursor.pos = shape, start, brace
        try:
            op.regions = [self._read_region(None, arguments)]
            op.loc = self.cursor.optional_location()
        except Problem as problem:
            self._recover(problem, op.name, block, scope, start)
            return
        block.steps.append(op)
        self.previous = None

    def _read_statement(self, block: Block, scope: RegionScope, start: int, line_start: int) -> None:
        cursor, names = self.cursor, self.actions.names
        lookups, mark = names.lookups, names.expansion_mark()
        results = RESULT_NAMES.match(cursor.text, start)
        groups = [group for group in _result_group(results[0]) if group[0]] if results else []
        cursor.pos = results.end() if results else start
        reader = None
        try:
            reader, head = self._open_op(scope)
            if head:
                reader.generic_form(start, *head)
            else:
                read_custom_form(reader)
            op_end, is_shareable = cursor.pos, lookups == names.lookups
            location = cursor.optional_location()
            op = reader.draft.assemble()
            op.loc, op.offset = location, start
            if groups:
                scope.define_results(_result_names(groups, op), op, start)
        except Problem as problem:
            if reader is None and (previous := self.previous) and previous.reaches(start):
                # This is no statement, but the faulty end of the op before it.
                self._recover(previous.failure(), previous.draft.name, block, scope, start)
            else:
                self._recover(problem, reader.draft.name if reader else "", block, scope, start)
            scope.lost.update([name for name, _ in groups])
            return
        block.steps.append(op)
        self.previous = reader
        if op.regions and op.regions[-1].blocks and op_end == self.last_braces[1]:
            op_end = self.last_braces[0]
        # A line that stands for a long alias is not cached, since each repeat must count against the limit.
        if line_start and self.lines and names.expansion_mark() - mark < limits.LONG:
            self.lines.learn(defined(op), scope, line_start, op_end, is_shareable=is_shareable)

    def _open_op(self, scope: RegionScope) -> tuple[OpReader, Sequence[Any]]:
        """Read the op's name or, in the generic form, its whole head."""
        cursor = self.cursor
        head: Sequence[Any] = ()
        if cursor.sees('"'):
            name, *head = cursor.parse("generic_head")
        elif name := cursor.peek_word():
            cursor.accept(name)
        else:
            raise cursor.unexpected("an op", cursor.ahead())
        definition = self.registry.find_op(name)
        if definition is None:
            from translator.syntax.unknown_ops import unknown_op

            raise unknown_op(name, self.registry)
        if not head and not templates(definition):
            raise Problem(
                f"{name} has only the generic form", code="syntax", hint=f'write "{name}"(...) : (...) -> ...'
            )
        read_region = partial(self._read_region, None if definition.node.is_isolated else scope)
        return OpReader(cursor, scope, Draft(definition, name, self.version), read_region), head

    def _recover(self, problem: Problem, op_name: str, block: Block, scope: RegionScope, start: int) -> None:
        """Report the fault of the statement at `start`, and move on to the next one."""
        if problem.offset is None:
            problem.offset = self.report.source.point(start, problem.at)
        if op_name:
            problem.message = f"{op_name}: {problem.message}"
        if problem.code in ("unlowered-op", "unknown-op"):
            block.unread.append(problem.with_traceback(None))
        elif problem.code != "undefined-value" or problem.at not in scope.lost:
            self.report.add(problem)
        block.has_parse_error, self.previous = True, None
        if not skip_statement(self.cursor, start):
            self.report.raise_errors()


def _result_names(groups: Sequence[tuple[str, str]], op: Op) -> list[str]:
    if len(groups) == len(op.results) == 1 and not groups[0][1]:
        return [groups[0][0]]
    counts = [literals.integer(count or "1") for _, count in groups]
    if sum(counts) != len(op.results) or not all(counts):
        message = f"it has {counted(len(op.results), 'result')}, but the text names {sum(counts)}"
        raise Problem(message, code="result-count")
    return [
        f"{name}#{index}" if index else name
        for (name, _), count in zip(groups, counts, strict=True)
        for index in range(count)
    ]
