"""The file's header and its tables: strings, ops' names, attributes, types, properties and resources."""

from __future__ import annotations

import re
from enum import IntEnum
from typing import NamedTuple

from translator.bytecode.stream import Stream, corrupt, unsure
from translator.support.escapes import from_bytes
from translator.support.input_kinds import BYTECODE_MAGIC
from translator.support.problems import brief

# The versions of the format, each named for what it added.
DIALECT_VERSIONS, NESTED_SECTIONS, USE_LISTS, OPTIONAL_LOCATIONS, NATIVE_PROPERTIES, SPARSE_SEGMENTS = range(
    1, 7
)
_BLOB = 0  # the kind of resource that holds a constant's bytes
_LONGEST_NAME = 200  # a longer one is no op of ours, and may be repeated without bound


class Section(IntEnum):
    STRINGS, DIALECTS, ENTRIES, ENTRY_SIZES, IR, RESOURCES, RESOURCE_SIZES, DIALECT_VERSION, PROPERTIES = (
        range(9)
    )


class OpName(NamedTuple):
    text: str
    is_registered: bool  # where the writer did not know the op, its properties are one dictionary


class Encoded(NamedTuple):
    """An attribute or a type: its text, or else an encoding that is its dialect's own."""

    dialect: str
    is_text: bool
    start: int
    end: int


class Resource(NamedTuple):
    name: str
    blob: bytes | None


def header_of(data: bytes) -> tuple[int, str, Stream]:
    """The format's version, the name of the program that wrote the file, and the rest."""
    stream = Stream(data, len(BYTECODE_MAGIC), len(data))
    version, end = stream.number(), data.find(0, stream.position)
    return (
        version,
        from_bytes(stream.part((end if end >= 0 else len(data)) - stream.position + 1).rest()[:-1]),
        stream,
    )


def release_of(producer: str) -> tuple[int, bool]:
    """MLIR's major version or 0, and whether it is that very release. A build that leads up to it has the minor 0."""
    named = re.fullmatch(r"MLIR(\d{1,3})\.(\d{1,3})\.\d+\S*", producer, re.ASCII)
    return (int(named[1]), bool(int(named[2]))) if named else (0, False)


class Bytecode:
    def __init__(self, data: bytes) -> None:
        self.data, (self.version, self.producer, stream) = data, header_of(data)
        if self.version > SPARSE_SEGMENTS:
            raise unsure(f"version {self.version} of MLIR's bytecode", has_older_version=True)
        self.release, self.is_final = release_of(self.producer)
        self._sections: dict[int, Stream] = {}
        while stream.left:
            id, contents = stream.section()
            if id > max(Section) or self._sections.setdefault(id, contents) is not contents:
                raise corrupt(f"it has an unknown section, or a section twice ({id})")
        self.strings = self._strings(self.section(Section.STRINGS))
        self.dialects, self.op_names = self._names(self.section(Section.DIALECTS))
        self.attributes, self.types = self._entries(self.section(Section.ENTRY_SIZES))
        self.properties = self._properties() if self.version >= NATIVE_PROPERTIES else []
        self.resources = self._resources() if Section.RESOURCE_SIZES in self._sections else []

    @property
    def writer(self) -> str:
        return f"'{brief(self.producer)}'"

    def section(self, id: Section) -> Stream:
        if id not in self._sections:
            raise corrupt(f"it lacks its section of {id.name.lower().replace('_', ' ')}")
        return self._sections[id]

    @staticmethod
    def _strings(stream: Stream) -> list[str]:
        sizes = [stream.number() for _ in stream.count()]
        strings = [from_bytes(stream.part(size).rest()[:-1]) for size in reversed(sizes)]
        stream.finish("the strings")
        return strings

    def _names(self, stream: Stream) -> tuple[list[str], list[OpName]]:
        dialects, names = [], []
        for _ in stream.count():
            index, has_version = (
                stream.flagged() if self.version >= DIALECT_VERSIONS else (stream.number(), False)
            )
            dialects.append(stream.choice(self.strings, index))
            if has_version:  # none of our dialects has one, and other dialects' ops are refused anyway
                stream.section()
        if self.version >= OPTIONAL_LOCATIONS:
            stream.number()  # of all names
        while stream.left:
            dialect = stream.choice(dialects)
            for _ in stream.count():
                index, known = (
                    stream.flagged() if self.version >= NATIVE_PROPERTIES else (stream.number(), True)
                )
                names.append(
                    OpName(
                        f"{dialect[:_LONGEST_NAME]}.{stream.choice(self.strings, index)[:_LONGEST_NAME]}",
                        known,
                    )
                )
        return dialects, names

    def _entries(self, sizes: Stream) -> tuple[list[Encoded], list[Encoded]]:
        contents, entries = self.section(Section.ENTRIES), []
        attributes, types = sizes.number(), sizes.number()
        while sizes.left:
            dialect = sizes.choice(self.dialects)
            for _ in sizes.count():
                size, is_custom = sizes.flagged()
                entries.append(
                    Encoded(dialect, not is_custom, contents.part(size).position, contents.position)
                )
        if len(entries) != attributes + types:
            raise corrupt("the number of its attributes and types is wrong")
        return entries[:attributes], entries[attributes:]

    def _properties(self) -> list[Stream]:
        stream = self.section(Section.PROPERTIES)
        return [stream.part(stream.number()) for _ in (stream.count() if stream.left else ())]

    def _resources(self) -> list[Resource]:
        """Those of dialects, which attributes refer to by position. The writer's own come first, and are skipped."""
        sizes, contents, found = self.section(Section.RESOURCE_SIZES), self.section(Section.RESOURCES), []
        foreign_groups = sizes.number()
        while sizes.left:
            sizes.number()  # the group's owner
            for _ in sizes.count():
                name, entry, kind = sizes.choice(self.strings), contents.part(sizes.number()), sizes.byte()
                if foreign_groups <= 0:
                    found.append(Resource(name, _blob_in(entry) if kind == _BLOB and entry.left else None))
            foreign_groups -= 1
        return found


def _blob_in(entry: Stream) -> bytes:
    entry.number()  # its alignment, for which padding precedes the bytes
    size = entry.number()
    entry.part(max(entry.left - size, 0))
    return entry.part(size).rest()
