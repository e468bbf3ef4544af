"""Diagnostics on standard error, for people or for editors."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator

from translator.support.diagnostics import Diagnostic

_EXCERPT_WIDTH = 160
_TAB = "    "
_STYLES = {"error": "1;31", "warning": "1;35", "note": "1;36", "hint": "1;36", "place": "1", "caret": "1;32"}


def show(diagnostics: Iterable[Diagnostic], source: str | None, format: str = "text", log: str = "") -> None:
    """Write diagnostics about `source` to standard error, after LLVM's `log`. As JSON they are one object a line."""
    if sys.stderr is None:
        return
    if format == "json":
        import json

        text = "".join(json.dumps(_as_data(found)) + "\n" for found in diagnostics)
    else:
        colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        text = render(diagnostics, source, colour=colour)
    sys.stderr.write(log + text)
    sys.stderr.flush()


def render(diagnostics: Iterable[Diagnostic], source: str | None, *, colour: bool = False) -> str:
    """The text that `show` writes."""
    diagnostics = list(diagnostics)
    last = max((each.line for found in diagnostics for each in (found, *found.notes)), default=0)
    lines = source.split("\n", last)[:last] if source else []
    return "".join(f"{line}\n" for found in diagnostics for line in _describe(found, lines, colour))


def _describe(found: Diagnostic, lines: list[str], colour: bool) -> Iterator[str]:
    def styled(style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour else text

    place = styled("place", f"{_harmless(found.place)}: ") if found.place else ""
    yield f"{place}{styled(found.severity, f'{found.severity}:')} {_harmless(found.message)}"
    if 0 < found.line <= len(lines):
        before, after = _excerpt(lines[found.line - 1].removesuffix("\r"), max(found.column, 1) - 1)
        yield before + after
        yield " " * _width(before) + styled("caret", "^")
    for hint in found.hints:
        yield f"  {styled('hint', 'hint:')} {_harmless(hint)}"
    for note in found.notes:
        # A note may point into the frontend's own file, whose text is not at hand.
        yield from _describe(note, lines if note.filename == found.filename else [], colour)


def _excerpt(line: str, caret: int) -> tuple[str, str]:
    """The text before the caret and from it on, cut to fit."""
    caret = min(caret, len(line))
    start = max(0, min(caret - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH))
    end = start + _EXCERPT_WIDTH
    before = ("..." if start else "") + _harmless(line[start:caret])
    return before, _harmless(line[caret:end]) + ("..." if end < len(line) else "")


def _harmless(text: str) -> str:
    """Spell out whatever a terminal would obey or could not print."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text.replace("\t", _TAB))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(char) else 2 if east_asian_width(char) in "WF" else 1 for char in text)


def _as_data(found: Diagnostic) -> dict[str, object]:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "filename": found.filename,
        "line": found.line,
        "column": found.column,
        "hints": found.hints,
        "notes": [_as_data(note) for note in found.notes],
    }
