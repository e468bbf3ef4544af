"""A fault as data: what is wrong, where, and what would work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from translator.support.forks import no_fork

Severity = Literal["error", "warning", "note"]


class Diagnostic:
    """One finding. `line` and `column` count from 1, and are 0 where no line of the input is at fault."""

    __slots__ = ("code", "column", "filename", "hints", "line", "message", "notes", "severity")

    def __init__(
        self,
        message: str,
        *,
        code: str,
        severity: Severity = "error",
        filename: str = "",
        line: int = 0,
        column: int = 0,
        hints: Iterable[str] = (),
        notes: Iterable[Diagnostic] = (),
    ) -> None:
        self.message = message
        self.code = code
        self.severity = severity
        self.filename = filename
        self.line = line
        self.column = column
        self.hints = tuple(hints)
        self.notes = tuple(notes)

    @property
    def place(self) -> str:
        """`FILE:LINE:COL`, or as much of it as is known."""
        return f"{self.filename}:{self.line}:{self.column}" if self.line else self.filename

    def __str__(self) -> str:
        headline = ": ".join(filter(None, (self.place, self.severity, self.message)))
        return "\n".join([headline, *(f"  hint: {hint}" for hint in self.hints), *map(str, self.notes)])

    def __repr__(self) -> str:
        return f"<Diagnostic {self.code} {self.place}: {self.severity}: {self.message}>"


class TranslationError(Exception):
    """The input was refused. `diagnostics` holds the errors first, then any warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(sorted(diagnostics, key=lambda found: found.severity != "error"))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class TranslationWarning(UserWarning):
    """Carries a warning's `diagnostic` through Python's `warnings` module."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most probably misspells, if any is close."""
    with no_fork:
        import difflib  # slow to import, and only faulty input gets here

    by_lower_case = {candidate.lower(): candidate for candidate in sorted(known)}
    matches = difflib.get_close_matches(word.lower()[:200], by_lower_case, n=1, cutoff=0.6)
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the nearest known word."""
    match = nearest(word, known)
    return f"did you mean '{match}'?" if match else None


def one_of(choices: Iterable[object]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    words: Sequence[str] = [str(choice) for choice in choices]
    return " or ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def usage_error(message: str, hint: str | None = None) -> TranslationError:
    return TranslationError([Diagnostic(message, code="usage", hints=filter(None, [hint]))])
