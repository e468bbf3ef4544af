"""The names that a file defines for itself: aliases, named structs, distinct attributes and resources."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from translator.ir.attributes import Attribute, DenseResource, Distinct, Parameters
from translator.ir.locations import DeferredLocation, Location
from translator.ir.types import StructType, Type
from translator.opdef.records import Record
from translator.support import limits
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief

Container = TypeVar("Container")


class FileNames:
    """`lookups` counts uses of this file's own names. Text that leaves it unchanged may be cached across files."""

    def __init__(self) -> None:
        self.lookups = 0
        self._aliases: dict[str, Attribute] = {}
        self._lengths: dict[str, int] = {}  # the expanded length of each alias that is long or may nest
        self._expanded = 0  # the characters that uses of those aliases have expanded to so far
        self._depths: dict[int, tuple[int, object]] = {}  # by `id`, with the container to keep that valid
        self._deferred: dict[str, tuple[DeferredLocation, int]] = {}
        self._structs: dict[str | None, StructType] = {}
        self._mentions: dict[str | None, int] = {}
        self._distinct: dict[int, Distinct] = {}
        self._resources: list[DenseResource] = []
        self.blobs: dict[str, bytes] = {}

    def expansion_mark(self) -> int:
        return self._expanded

    def define_alias(self, name: str, value: Attribute, length: int, mark: int) -> None:
        """`length` is that of its text, and `mark` the `expansion_mark()` from before that was read."""
        if name in self._aliases:
            raise Problem(f"{brief(name)} is defined twice", code="redefinition")
        self._aliases[name] = value
        # Locations and dialects' attributes become metadata nodes, which are shared and never written out.
        if not isinstance(value, (Location, Record, Parameters)):
            length = len(value.mlir) if isinstance(value, Type) else length + self._expanded - mark
            if length > limits.LONG or isinstance(value, (tuple, dict)):
                self._lengths[name] = length

    def spend(self, characters: int) -> None:
        """Count expanded text against the limit, which keeps nested aliases from growing exponentially."""
        self._expanded += characters
        if self._expanded > limits.ALIAS_CHARACTERS:
            raise limits.exceeded("the length of the aliases, written out,", limits.ALIAS_CHARACTERS)

    def nested(self, container: Container, parts: Iterable[Attribute]) -> Container:
        """Count an array or a dictionary against the limit on nesting, which holds through aliases too."""
        deepest = 0
        for part in parts:
            if type(part) in (tuple, dict):
                deepest = max(deepest, self._depths.get(id(part), (1, part))[0])
        if deepest > limits.NESTING:  # the op's own dictionary is not counted
            raise limits.exceeded("the depth of nesting", limits.NESTING)
        if deepest:
            self._depths[id(container)] = deepest + 1, container
        return container

    def alias(self, name: str) -> Attribute:
        self.lookups += 1
        if name not in self._aliases:
            hint = did_you_mean(name, list(self._aliases)[-2000:])
            raise Problem(f"{brief(name)} is not defined", code="undefined-alias", hint=hint)
        if name in self._lengths:
            self.spend(self._lengths[name])
        return self._aliases[name]

    def location(self, name: str) -> Location:
        found = self.alias(name)
        if not isinstance(found, Location):
            raise Problem(f"{brief(name)} is not a location", code="invalid-attribute")
        return found

    def deferred_location(self, name: str, offset: int) -> Location:
        if name in self._aliases:
            return self.location(name)
        if name not in self._deferred:
            self._deferred[name] = DeferredLocation(), offset
        return self._deferred[name][0]

    def struct(self, struct: StructType, offset: int) -> StructType:
        self.lookups += 1
        if struct.is_mention:
            self._mentions.setdefault(struct.name, offset)
            return struct
        self._mentions.pop(struct.name, None)  # a mention inside the struct's own body is legal
        if self._structs.setdefault(struct.name, struct).body != struct.body:
            raise Problem(f"the struct '{brief(struct.name)}' already has another body", code="invalid-type")
        return struct

    def distinct(self, number: int, attribute: Attribute) -> Distinct:
        self.lookups += 1
        return self._distinct.setdefault(number, Distinct(number, attribute))

    def resource(self, name: str, type: Type) -> DenseResource:
        self.lookups += 1
        self._resources.append(DenseResource(name, type))
        return self._resources[-1]

    def finish(self) -> Iterator[Problem]:
        """Resolve the resources, locations and structs that were used ahead of their definitions."""
        for resource in self._resources:
            resource.data = self.blobs.get(resource.name)
        for name, (deferred, offset) in self._deferred.items():
            try:
                deferred.target = self.location(name)
            except Problem as problem:
                problem.offset = offset
                yield problem
        for struct, offset in self._mentions.items():
            message = f"the struct '{brief(struct)}' needs its body, except inside that body"
            yield Problem(message, code="invalid-type", offset=offset)
