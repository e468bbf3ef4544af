"""What the grammar and the templates made of texts that were read before, so that a repeat is a look-up."""

from __future__ import annotations

from typing import Generic, TypeVar

Entry = TypeVar("Entry")

_MOST_CHARACTERS = 12 << 20
_ENTRY_COST = 2500  # about the bytes that an entry holds beyond its key


class SharedCache(Generic[Entry]):
    """Entries that hold for every file. It starts afresh when full, so its size is bounded."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self._weight = 0

    def add(self, key: str, entry: Entry) -> None:
        weight = len(key) + _ENTRY_COST
        if weight < _MOST_CHARACTERS // 16:
            self._weight += weight
            if self._weight > _MOST_CHARACTERS:
                self.entries, self._weight = {}, weight
            self.entries[key] = entry


class Memory(Generic[Entry]):
    """One file's entries, which start as a copy of the lasting ones. With none to start from, it stays empty."""

    def __init__(self, lasting: SharedCache[Entry] | None) -> None:
        self._lasting = lasting
        self.entries = lasting.entries.copy() if lasting else {}

    def add(self, key: str, entry: Entry, *, lasts: bool) -> None:
        if self._lasting:
            self.entries[key] = entry
            if lasts:
                self._lasting.add(key, entry)
