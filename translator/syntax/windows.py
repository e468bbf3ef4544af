"""Takes the text apart into lines for the fast path, a window of them at a time.

A line's key is its text with a hole in the place of each %name.
"""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import accumulate

from translator.forking import Channel, Forked
from translator.syntax.parser import PATTERNS

HOLE = "\0"
_split_at_names = re.compile(f"({PATTERNS['VALUE']})", re.ASCII).split
_WINDOW_CHARACTERS = 1 << 16
_WORTH_A_PROCESS = 1 << 21  # characters; with fewer, there is little scanning to save

Scanned = tuple[list[str], list[str], list[int]]


def key_and_names(text: str) -> tuple[str, list[str]]:
    parts = _split_at_names(text)
    return HOLE.join(parts[::2]), parts[1::2]


class Window:
    """Whole lines: their keys, all their names, and their offsets, with that of the line after them last."""

    def __init__(self, keys: list[str], names: list[str], starts: list[int]) -> None:
        self.keys, self.names, self.starts = keys, names, starts
        self.line = self.base = 0  # a line, and the index of its first name

    def seek(self, offset: int) -> None:
        line = bisect_left(self.starts, offset)
        if line >= self.line:
            self.base += "".join(self.keys[self.line : line]).count(HOLE)
        else:
            self.base -= "".join(self.keys[line : self.line]).count(HOLE)
        self.line = line


class Windows:
    """A context that gives the window for a line. With `may_fork`, a second process scans a long text ahead."""

    def __init__(self, text: str, *, may_fork: bool) -> None:
        self._text, self._window = text, Window([], [], [0])
        self._scanned_ahead = 0  # up to this offset
        pays = may_fork and len(text) >= _WORTH_A_PROCESS and (os.cpu_count() or 1) > 1
        self._scanner = Forked.start(partial(_scan_all, text)) if pays else None

    def __enter__(self) -> Windows:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._scanner:
            self._scanner.stop()

    def at(self, offset: int) -> Window:
        """The window that holds the line that starts here, set to that line."""
        if not self._window.starts[0] <= offset < self._window.starts[-1]:
            self._window = Window(*(self._receive(offset) or _scan(self._text, offset)))
        self._window.seek(offset)
        return self._window

    def _receive(self, offset: int) -> Scanned | None:
        with suppress(EOFError, OSError):  # it has passed the last line, or it was killed
            while self._scanner and self._scanned_ahead <= offset:
                scanned: Scanned = self._scanner.receive()
                self._scanned_ahead = scanned[2][-1]
                if offset < self._scanned_ahead:
                    return scanned
        return None


def _scan(text: str, start: int) -> Scanned:
    """All lines are handled in one go, which is twice as fast as one by one. A last line with no end is left out."""
    end = text.rfind("\n", start, start + _WINDOW_CHARACTERS)
    chunk = text[start : max(text.find("\n", start) if end < 0 else end, start)]
    # With a byte for each character, this measures the lines three times as fast as `split` would.
    lengths = map(len, BytesIO(f"{chunk}\n".encode("latin-1", "replace")))
    if HOLE in chunk:  # it would pass for a hole, so its line is made unrecognisable
        chunk = "\n".join(["" if HOLE in line else line for line in chunk.split("\n")])
    keys, names = key_and_names(chunk)
    return keys.split("\n"), names, list(accumulate(lengths, initial=start))


def _scan_all(text: str, reader: Channel) -> None:
    start, last_end = 0, text.rfind("\n")
    while start <= last_end:
        keys, names, starts = _scan(text, start)
        # Equal texts travel as one object, so the reader makes and hashes each just once.
        one: dict[str, str] = {}
        reader.send((list(map(one.setdefault, keys, keys)), list(map(one.setdefault, names, names)), starts))
        start = starts[-1]
