"""Where a frontend says that an op came from: MLIR's `loc(...)`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex

from translator.ir.attributes import abbreviator, spell
from translator.support.escapes import quote


class Location:
    """The base class is the unknown location."""

    __slots__ = ()

    @property
    def children(self) -> Sequence[Location]:
        return ()

    def resolved(self) -> Location:
        return self

    def walk(self) -> Iterator[Location]:
        """This location and all inside it, each once, outermost and leftmost first."""
        seen, pending = set(), [self.resolved()]
        while pending:
            location = pending.pop()
            if location not in seen:
                seen.add(location)
                yield location
                pending += reversed(location.children)

    def file_location(self) -> FileLocation | None:
        return next((found for found in self.walk() if isinstance(found, FileLocation)), None)

    def spell(self) -> str:
        return "unknown"

    def reference(self) -> str:
        """What stands for the location inside `loc(...)`: its spelling, or the alias that a printer gave it."""
        return str(self).removeprefix("loc(").removesuffix(")")

    def __str__(self) -> str:
        return abbreviator.get()(self, "loc", lambda: f"loc({self.spell()})")

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """The two unknown locations are told apart by identity."""
        if type(self) is Location:
            return "UNKNOWN_LOCATION" if self is UNKNOWN_LOCATION else "STATED_UNKNOWN"
        return super().__reduce_ex__(protocol)


class FileLocation(Location):
    __slots__ = ("column", "filename", "line")

    def __init__(self, filename: str, line: int, column: int = 0) -> None:
        self.filename, self.line, self.column = filename, line, column

    def spell(self) -> str:
        return f"{quote(self.filename)}:{self.line}:{self.column}"


class NameLocation(Location):
    __slots__ = ("child", "name")

    def __init__(self, name: str, child: Location) -> None:
        self.name, self.child = name, child

    @property
    def children(self) -> Sequence[Location]:
        return (self.child,)

    def spell(self) -> str:
        return quote(self.name) + ("" if type(self.child) is Location else f"({self.child.reference()})")


class CallSiteLocation(Location):
    __slots__ = ("callee", "caller", "depth")

    def __init__(self, callee: Location, caller: Location) -> None:
        self.callee, self.caller = callee, caller
        self.depth: int = 1 + max(getattr(each, "depth", 0) for each in (callee, caller))

    @property
    def children(self) -> Sequence[Location]:
        return (self.callee, self.caller)

    def spell(self) -> str:
        return f"callsite({self.callee.reference()} at {self.caller.reference()})"


class FusedLocation(Location):
    __slots__ = ("locations", "metadata")

    def __init__(self, locations: Sequence[Location], metadata: object = None) -> None:
        self.locations, self.metadata = tuple(locations), metadata

    @property
    def children(self) -> Sequence[Location]:
        return self.locations

    def spell(self) -> str:
        metadata = "" if self.metadata is None else f"<{spell(self.metadata)}>"
        return f"fused{metadata}[{', '.join(location.reference() for location in self.locations)}]"


class DeferredLocation(Location):
    """`loc(#name)` ahead of the alias's definition. It stands on an op or an argument, never inside a location."""

    __slots__ = ("target",)

    def __init__(self) -> None:
        self.target = UNKNOWN_LOCATION

    def resolved(self) -> Location:
        return self.target

    def spell(self) -> str:
        return self.target.spell()


UNKNOWN_LOCATION = Location()  # of an op that has no `loc`
STATED_UNKNOWN = Location()  # `loc(unknown)`; such an op gets no implied location in line tables
