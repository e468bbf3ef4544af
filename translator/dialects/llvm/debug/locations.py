"""Turns MLIR's locations into LLVM's, which have a scope and may be inlined at another."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.debug.attributes import DIBlock, DILexicalBlock, DISubprogram
from translator.dialects.llvm.debug.fields import DILocalScope
from translator.dialects.llvm.debug.nodes import Nodes, Steps, run, too_long
from translator.ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from translator.lowering.module import ModuleBuilder
from translator.support import limits


class DebugScope:
    """A subprogram or a block, as far as merging locations needs to know it. `start` is a line and a column."""

    __slots__ = ("file", "node", "parent", "start", "subprogram")

    def __init__(
        self, node: str, parent: DebugScope | None, file: str, start: tuple[int, int] | None
    ) -> None:
        self.node, self.parent, self.file, self.start = node, parent, file, start
        self.subprogram: DebugScope = parent.subprogram if parent else self


class DebugLocation:
    """A DILocation. Equal ones are one object."""

    __slots__ = ("column", "depth", "inlined_at", "line", "node", "outermost", "scope")

    def __init__(
        self, node: str, line: int, column: int, scope: DebugScope, inlined_at: DebugLocation | None
    ) -> None:
        self.node, self.line, self.column, self.scope, self.inlined_at = node, line, column, scope, inlined_at
        self.depth: int = inlined_at.depth + 1 if inlined_at else 1
        self.outermost: DebugScope = inlined_at.outermost if inlined_at else scope.subprogram

    def frames(self) -> list[DebugLocation]:
        """Itself, then the locations that it is inlined at, going outwards."""
        frames = [self]
        while frames[-1].inlined_at:
            frames.append(frames[-1].inlined_at)
        return frames

    def surroundings(self) -> Iterator[tuple[DebugScope, tuple[int, int]]]:
        """Its scopes going outwards, each with the line and column that stand for the place there."""
        scope: DebugScope | None = self.scope
        position = self.line, self.column
        while scope:
            position = scope.start or position
            yield scope, position
            scope = scope.parent


class DebugLocations:
    def __init__(self, module: ModuleBuilder) -> None:
        self._module, self.nodes = module, module.state(Nodes)
        # Call sites that share aliases can stand for exponentially many.
        self._most_known = (1 << 17) + len(module.report.source.text) // 4
        self._scopes: dict[str, DebugScope] = {}
        self._locations: dict[tuple[int, int, DebugScope, DebugLocation | None], DebugLocation] = {}
        self._known: dict[tuple[Location, DebugScope | None, DebugLocation | None], DebugLocation | None] = {}

    def scope(self, attribute: DILocalScope) -> DebugScope:
        node = self.nodes.of(attribute)
        missing = [node]
        while missing[-1] not in self._scopes:
            block = self.nodes.attributes[missing[-1]]
            if not isinstance(block, DIBlock):
                break
            missing.append(self.nodes.of(block.properties["scope"]))
        parent = None
        for each in reversed(missing):
            parent = self._scopes[each] = self._scopes.get(each) or self._new_scope(each, parent)
        return self._scopes[node]

    def _new_scope(self, node: str, parent: DebugScope | None) -> DebugScope:
        attribute = self.nodes.attributes[node]
        file, start = attribute.properties.get("file"), None
        if isinstance(attribute, DILexicalBlock | DISubprogram):
            start = attribute.line, attribute.properties.get("column", 0)
        return DebugScope(node, parent, self.nodes.of(file) if file else "", start)

    def at(
        self, line: int, column: int, scope: DebugScope, inlined_at: DebugLocation | None = None
    ) -> DebugLocation:
        key = line, column * (column < 1 << 16), scope, inlined_at  # LLVM forgets a column that does not fit
        place = self._locations.get(key)
        if place is None:
            inlined = f", inlinedAt: {inlined_at.node}" if inlined_at else ""
            text = f"!DILocation(line: {line}, column: {key[1]}, scope: {scope.node}{inlined})"
            place = self._locations[key] = DebugLocation(self._module.new_node(text), *key)
            if place.depth > limits.CHAIN:
                raise too_long()
        return place

    def of(self, location: Location, scope: DebugScope | None) -> DebugLocation | None:
        while isinstance(location, NameLocation):
            location = location.child
        if isinstance(location, FileLocation):
            return self.at(location.line, location.column, scope) if scope else None
        return run(self._translate(location, scope, None))

    def _translate(
        self, location: Location, scope: DebugScope | None, outer: DebugLocation | None
    ) -> Steps[DebugLocation | None]:
        while isinstance(location, NameLocation):
            location = location.child
        if isinstance(location, FileLocation):
            return self.at(location.line, location.column, scope, outer) if scope else None
        key = location, scope, outer
        if key in self._known:
            return self._known[key]
        if len(self._known) > self._most_known:
            raise limits.exceeded(
                "the number of call sites, with their aliases written out,", self._most_known
            )
        place = None
        if isinstance(location, CallSiteLocation):
            # A callee brings its own scope. With none, the call itself stands for it.
            if caller := (yield self._translate(location.caller, scope, outer)) or outer:
                place = (yield self._translate(location.callee, None, caller)) or caller
        elif isinstance(location, FusedLocation):
            if isinstance(location.metadata, DILocalScope):
                scope = self.scope(location.metadata)
            for index, part in enumerate(_fused_parts(location)):
                other = yield self._translate(part, scope, outer)
                place = place and other and self._merge(place, other) if index else other
        self._known[key] = place
        return place

    def _merge(self, first: DebugLocation, second: DebugLocation) -> DebugLocation:
        """What the two have in common, frame by frame from the innermost call that they share."""
        if first is second:
            return first
        ours, theirs = first.frames(), second.frames()
        calls = {(frame.scope.subprogram, frame.inlined_at): index for index, frame in enumerate(ours)}
        for index, frame in enumerate(theirs):
            if (shared := calls.get((frame.scope.subprogram, frame.inlined_at))) is not None:
                merged = frame.inlined_at
                for left, right in zip(ours[shared::-1], theirs[index::-1], strict=False):
                    if left.scope.subprogram is not right.scope.subprogram:
                        break
                    merged = self._merge_frames(left, right, merged)
                assert merged is not None
                return merged
        return self.at(0, 0, first.scope)

    def _merge_frames(
        self, left: DebugLocation, right: DebugLocation, outer: DebugLocation | None
    ) -> DebugLocation:
        if left is right:
            return self.at(left.line, left.column, left.scope, outer)
        around_left = dict(left.surroundings())
        scope = next(scope for scope, _ in right.surroundings() if scope in around_left)
        if not scope.file == left.scope.file == right.scope.file:
            # Lines of different files cannot be compared, so look for one spot that holds both.
            spots = {(each.file, position): each for each, position in reversed(around_left.items())}
            holder, position = next(
                (each if around_left.get(each) == position else spots[each.file, position], position)
                for each, position in right.surroundings()
                if (each.file, position) in spots
            )
            scope = holder if holder is scope or holder.parent is None else self._moved(holder, scope)
            if not scope.file == left.scope.file == right.scope.file:
                return self.at(*position, scope, outer)
        if left.line != right.line:
            return self.at(0, 0, scope, outer)
        return self.at(left.line, left.column * (left.column == right.column), scope, outer)

    def _moved(self, block: DebugScope, parent: DebugScope) -> DebugScope:
        """A copy of the block inside another scope."""
        node = self.nodes.copy_of(block.node, scope=parent.node)
        return self._scopes.setdefault(node, DebugScope(node, parent, block.file, block.start))


def _fused_parts(location: FusedLocation) -> list[Location]:
    """As MLIR holds them: it drops unknown ones, and opens those that are fused with the same metadata."""
    parts, pending, seen = [], list(reversed(location.locations)), set()
    while pending:
        part = pending.pop()
        if part in seen or type(part) is Location:
            continue
        seen.add(part)
        if isinstance(part, FusedLocation) and part.metadata == location.metadata:
            pending += reversed(part.locations)
        else:
            parts.append(part)
    return parts
