"""Spells the file's ops in the generic form."""

from __future__ import annotations

from translator.bytecode import builtin, llvm
from translator.bytecode.entries import Entries
from translator.bytecode.properties import spell_properties
from translator.bytecode.sections import (
    NATIVE_PROPERTIES,
    NESTED_SECTIONS,
    OPTIONAL_LOCATIONS,
    USE_LISTS,
    Bytecode,
    Section,
)
from translator.bytecode.stream import Stream, corrupt
from translator.opdef.dialect import Registry
from translator.support import escapes, limits

# The bits that say which parts an op has.
_ATTRIBUTES, _RESULTS, _OPERANDS, _SUCCESSORS, _REGIONS, _USE_LISTS, _PROPERTIES = (
    1 << bit for bit in range(7)
)
_RESOURCE_ALIGNMENT = "01000000"  # a blob's text starts with one, which nothing reads


class _Value:
    """Its type is empty until it is defined, which may be after its uses."""

    __slots__ = ("name", "type")

    def __init__(self, name: str) -> None:
        self.name, self.type = name, ""


class _Region:
    """`values` are all that its ops may use, by their numbers. Its own start at `next`, and end the list."""

    def __init__(self, values: list[_Value], first: int, blocks: int) -> None:
        self.values, self.next, self.blocks = values, first, range(blocks)

    def define(self, type: str) -> _Value:
        if self.next >= len(self.values):
            raise corrupt("a region defines more values than it says")
        value = self.values[self.next]
        value.type = type
        self.next += 1
        return value


def as_text(file: Bytecode, registry: Registry) -> str:
    return _Printer(file, registry).text()


class _Printer:
    def __init__(self, file: Bytecode, registry: Registry) -> None:
        self._file, self._registry = file, registry
        attributes = {"builtin": builtin.ATTRIBUTES, "llvm": llvm.ATTRIBUTES}
        self._entries = Entries(file, attributes, {"builtin": builtin.TYPES, "llvm": []})
        self._names = [escapes.quote(name.text) for name in file.op_names]
        self._properties: dict[tuple[int, int], str] = {}
        self._lines: list[str] = []
        # These lines wait for their operands' types.
        self._untyped: list[tuple[int, str, list[_Value], str]] = []
        self._count = 0  # of the values so far

    def text(self) -> str:
        stream = self._file.section(Section.IR)
        self._block(stream, _Region([], 0, 0), 0, 0, "")
        stream.finish("the ops")
        for place, head, operands, tail in self._untyped:
            if not all(value.type for value in operands):
                raise corrupt("an op uses a value that nothing defines")
            self._lines[place] = head + ", ".join([value.type for value in operands]) + tail
            self._entries.spend(len(self._lines[place]))
        return "\n".join([*self._entries.lines, *self._lines, *self._resources(), ""])

    def _resources(self) -> list[str]:
        blobs = [(name, blob) for name, blob in self._file.resources if blob is not None]
        self._entries.spend(sum(len(name) for name, _ in blobs))
        listed = ", ".join(
            f'{escapes.name(name)}: "0x{_RESOURCE_ALIGNMENT}{blob.hex()}"' for name, blob in blobs
        )
        return [f"{{-# dialect_resources: {{builtin: {{{listed}}}}} #-}}"] if blobs else []

    def _add(self, line: str) -> None:
        self._entries.spend(len(line))
        self._lines.append(line)

    def _region(self, stream: Stream, outer: list[_Value], depth: int, owner: str) -> None:
        if depth > limits.NESTING // 2:
            raise limits.exceeded("the nesting of regions", limits.NESTING // 2)
        if not (blocks := len(stream.count())):
            return
        region, first = _Region(outer, len(outer), blocks), len(outer)
        count = len(stream.count())
        self._entries.spend(count * len("%0 = "))
        outer += [_Value(f"%{number}") for number in range(self._count, self._count + count)]
        self._count += count
        for number in region.blocks:
            self._block(stream, region, number, depth, owner)
        if region.next != len(outer):
            raise corrupt("a region defines fewer values than it says")
        del outer[first:]

    def _block(self, stream: Stream, region: _Region, number: int, depth: int, owner: str) -> None:
        entries, version, arguments = self._entries, self._file.version, []
        ops, has_arguments = stream.flagged()
        for place in stream.count() if has_arguments else ():
            type, has_location = (
                stream.flagged() if version >= OPTIONAL_LOCATIONS else (stream.number(), True)
            )
            value = region.define(entries.type(stream, type).text)
            if not number and owner.endswith(".func"):  # as MLIR prints them, and launches then call them
                value.name = f"%arg{place}"
            location = entries.attribute(stream, kind="location").text if has_location else "unknown"
            arguments.append(f"{value.name}: {value.type} loc({location})")
        if has_arguments and version >= USE_LISTS and stream.byte():
            _skip_use_lists(stream, len(arguments))
        if depth:
            self._add(f"^bb{number}({', '.join(arguments)}):" if arguments else f"^bb{number}:")
        for _ in stream.count(ops):
            self._op(stream, region, depth)

    def _op(self, stream: Stream, region: _Region, depth: int) -> None:
        entries, file, name = self._entries, self._file, stream.number()
        head, mask = stream.choice(self._names, name), stream.byte()
        location = f" loc({entries.attribute(stream, kind='location').text})"
        attributes = f" {entries.attribute(stream, kind='dictionary').value}" if mask & _ATTRIBUTES else ""
        properties = self._properties_of(name, stream.number()) if mask & _PROPERTIES else ""
        types = [entry.text for entry in entries.types(stream)] if mask & _RESULTS else []
        operands = [stream.choice(region.values) for _ in stream.count()] if mask & _OPERANDS else []
        head += f"({', '.join([value.name for value in operands])})"
        if mask & _SUCCESSORS:
            head += f"[{', '.join([f'^bb{stream.choice(region.blocks)}' for _ in stream.count()])}]"
        if mask & _USE_LISTS and file.version >= USE_LISTS:
            _skip_use_lists(stream, len(types))
        if types:
            head = f"{', '.join([region.define(type).name for type in types])} = {head}"
        head += properties
        if mask & _REGIONS:
            # The comment is for diagnostics, which look for a location on the op's line.
            self._add(f"{head} ({{ //{location}")
            self._regions(stream, region, depth + 1, file.op_names[name].text)
            head = "})"
        head, tail = f"{head}{attributes} : (", f") -> ({', '.join(types)}){location}"
        operand_types = [value.type for value in operands]
        if "" in operand_types:
            self._untyped.append((len(self._lines), head, operands, tail))
        self._add(head + ", ".join(operand_types) + tail)

    def _regions(self, stream: Stream, outer: _Region, depth: int, owner: str) -> None:
        count, is_isolated = stream.flagged()
        inner = stream
        if is_isolated and self._file.version >= NESTED_SECTIONS:
            id, inner = stream.section()
            if id != Section.IR:
                raise corrupt("an op's regions are in another kind of section")
        for place in inner.count(count):
            if place:
                self._add("}, {")
            self._region(inner, [] if is_isolated else outer.values, depth, owner)
        if inner is not stream:
            inner.finish("an op's regions")

    def _properties_of(self, name: int, number: int) -> str:
        if self._file.version < NATIVE_PROPERTIES:
            raise corrupt("an op has properties, which its version lacks")
        if (name, number) not in self._properties:
            text = spell_properties(self._file.op_names[name], number, self._entries, self._registry)
            self._properties[name, number] = text and f" <{text}>"
        return self._properties[name, number]


def _skip_use_lists(stream: Stream, values: int) -> None:
    """The order of a value's uses means nothing to a translation."""
    for _ in stream.count() if values > 1 else range(1):
        if values > 1:
            stream.number()
        for _ in stream.count(stream.flagged()[0]):
            stream.number()
