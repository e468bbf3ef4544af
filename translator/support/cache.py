"""Caches by text, such as what the grammar made of a line. Those that outlive a translation are bounded."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

Entry = TypeVar("Entry")

_MOST_BYTES = 12 << 20
_ENTRY_BYTES = 2500  # about what a shape takes, with its plan


class SharedCache(Generic[Entry]):
    """Entries that hold in every file. It is emptied when full, which bounds its size."""

    def __init__(self) -> None:
        self.entries: dict[Any, Entry] = {}
        self._bytes = 0

    def add(self, key: str | tuple[object, ...], entry: Entry, entry_bytes: int = _ENTRY_BYTES) -> None:
        size = len(key) + entry_bytes
        if size < _MOST_BYTES // 16:
            self._bytes += size
            if self._bytes > _MOST_BYTES:
                self.entries, self._bytes = {}, size
            self.entries[key] = entry


class FileCache(Generic[Entry]):
    """One file's entries, which start as a copy of the shared ones. With no shared cache, caching is off."""

    def __init__(self, shared: SharedCache[Entry] | None) -> None:
        self._shared = shared
        self.entries = shared.entries.copy() if shared else {}

    def add(self, key: str, entry: Entry, *, is_shareable: bool) -> None:
        """An entry is not shareable if its text uses the file's own names, such as aliases."""
        if self._shared:
            self.entries[key] = entry
            if is_shareable:
                self._shared.add(key, entry)
