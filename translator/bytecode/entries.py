"""Spells attributes and types on demand, each after those that it refers to."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from translator.bytecode.identities import Identities
from translator.bytecode.sections import Bytecode, Encoded
from translator.bytecode.stream import Stream, corrupt, unsure
from translator.support import limits
from translator.support.escapes import from_bytes
from translator.support.problems import brief

_LONG_LIST = 10_000
_LONGEST_INLINE = 100  # characters; anything longer gets an alias, so that nesting cannot multiply it


class Entry(NamedTuple):
    """`text` stands for the attribute or type. `kind` and `value` serve the few entries that must look inside it."""

    text: str
    kind: str = ""
    value: Any = None


Decode = Callable[["Entries", Stream], Entry]
Codes = Mapping[str, Sequence[Decode | None]]  # by dialect, the decoder for each code that starts an entry


class _NotYetError(Exception):
    """The entry refers to others, which are to be decoded first."""


class Entries:
    """The aliases that it needs go into `lines`. It keeps no stack of calls, since a chain may be thousands long."""

    def __init__(self, file: Bytecode, attributes: Codes, types: Codes) -> None:
        self.file, self._codes = file, (attributes, types)
        self.lines: list[str] = []
        self.identities = Identities()
        self._encoded = [*file.attributes, *file.types]
        self._entries: list[Entry | None] = [None] * len(self._encoded)
        self._attributes, self._types = (
            range(len(file.attributes)),
            range(len(file.attributes), len(self._encoded)),
        )
        self._missing: list[int] | None = None  # while an entry is being decoded
        self._allowance = limits.INPUT_CHARACTERS

    def attribute(self, stream: Stream, number: int | None = None, kind: str = "") -> Entry:
        place = stream.choice(self._attributes, number)
        entry = self._entries[place]
        if entry is None and self._missing is None:
            self._decode_all([place])
            entry = self._entries[place]
        return entry if entry and kind in ("", entry.kind) else self._all([place], kind)[0]

    def optional_attribute(self, stream: Stream) -> Entry | None:
        number, is_present = stream.flagged()
        return self.attribute(stream, number) if is_present else None

    def attributes(self, stream: Stream, numbers: Sequence[int] | None = None, kind: str = "") -> list[Entry]:
        """A list with its length before it, or those that have the given numbers."""
        numbers = [stream.number() for _ in stream.count()] if numbers is None else numbers
        return self._all([stream.choice(self._attributes, number) for number in numbers], kind)

    def type(self, stream: Stream, number: int | None = None) -> Entry:
        return self._all([stream.choice(self._types, number)])[0]

    def types(self, stream: Stream) -> list[Entry]:
        return self._all([stream.choice(self._types) for _ in stream.count()])

    def spend(self, characters: int) -> None:
        """Count text against the limit on input. A few bytes can ask for a long string again and again."""
        self._allowance -= characters
        if self._allowance < 0:
            raise limits.exceeded("the length of the bytecode, as text,", limits.INPUT_CHARACTERS)

    def _all(self, places: list[int], kind: str = "") -> list[Entry]:
        found: list[Any] = [self._entries[place] for place in places]
        if None in found:
            missing = [place for place, entry in zip(places, found, strict=True) if entry is None]
            if self._missing is not None:
                self._missing += missing
                raise _NotYetError
            self._decode_all(missing)
            found = [self._entries[place] for place in places]
        if len(found) > _LONG_LIST:  # before their text is joined
            self.spend(sum(len(entry.text) for entry in found))
        if kind and any(entry.kind != kind for entry in found):
            raise corrupt(f"it has another attribute where a {kind} belongs")
        return found

    def _decode_all(self, pending: list[int]) -> None:
        waiting: set[int] = set()
        while pending:
            place = pending[-1]
            self._missing = []
            try:
                self._entries[place] = self._entries[place] or self._decoded(place)
            except _NotYetError:
                waiting.add(place)
                if not waiting.isdisjoint(self._missing):
                    raise corrupt("an attribute or a type holds itself") from None
                pending += reversed(self._missing)
            else:
                waiting.discard(pending.pop())
        self._missing = None

    def _decoded(self, place: int) -> Entry:
        encoded, is_type = self._encoded[place], place in self._types
        stream = Stream(self.file.data, encoded.start, encoded.end)
        entry = self._from_text(stream) if encoded.is_text else self._from_code(encoded, stream, is_type)
        self.spend(len(entry.text))
        # A location that holds others, and a node of debug info, must each stay one object however often it is used.
        is_shared = (
            entry.text[-1:] in ")]" if entry.kind == "location" else entry.text.startswith("#llvm.di_")
        )
        if len(entry.text) <= _LONGEST_INLINE and not is_shared:
            return entry
        alias = f"{'!t' if is_type else '#a'}{place}"
        self.lines.append(
            f"{alias} = loc({entry.text})" if entry.kind == "location" else f"{alias} = {entry.text}"
        )
        return entry._replace(text=alias)

    def _from_text(self, stream: Stream) -> Entry:
        text = from_bytes(stream.rest())
        if not text.endswith("\0"):
            raise corrupt("the text of an attribute or a type is cut short")
        text = self.identities.renumbered(text[:-1].replace("\n", " "))
        # A location of another dialect is text too.
        return Entry(text[4:-1], "location") if text.startswith("loc(") else Entry(text)

    def _from_code(self, encoded: Encoded, stream: Stream, is_type: bool) -> Entry:
        decoders = self._codes[is_type].get(encoded.dialect)
        if decoders is None:
            return Entry(f'{"!" if is_type else "#"}bytecode.encoded<"{encoded.start}">')
        code = stream.number()
        if code >= len(decoders) or not (decode := decoders[code]):
            noun = "type" if is_type else "attribute"
            raise unsure(f"the {brief(encoded.dialect)} {noun} with the code {code} from {self.file.writer}")
        entry = decode(self, stream)
        stream.finish("an attribute or a type")
        return entry
