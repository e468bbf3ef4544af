"""Collects a run's problems, and gives each its severity and its place in the source."""

from __future__ import annotations

import re
from itertools import islice

from translator.ir.locations import UNKNOWN_LOCATION, FileLocation, Location
from translator.ir.operation import Op
from translator.support import limits
from translator.support.diagnostics import Diagnostic, Severity, TranslationError
from translator.support.problems import Level, Problem
from translator.targets import Target

_RESULT_NAMES = r"\s*(?:%[^=(){}\"]*=\s*)?"
_MOST_ALIASES = 20  # each takes a search of the text
_WITHOUT_CHIP: dict[Level, Severity] = {"error": "error", "warning": "warning", "hardware": "warning"}
_WITH_CHIP: dict[Level, Severity] = {
    **_WITHOUT_CHIP,
    "hardware": "error",
    "chip-error": "error",
    "chip-warning": "warning",
}


def _position(found: Diagnostic) -> tuple[int, int]:
    return found.line, found.column


class Source:
    """A text, and the number of its first line in the file that it was cut from."""

    def __init__(self, text: str = "", filename: str = "<input>", first_line: int = 1) -> None:
        self.text = text.removeprefix("\ufeff")  # a byte-order mark
        self.filename, self.first_line = filename, first_line
        # The offset that was last asked for, with its line's index and start. The next one tends to be near it.
        self._last = 0, 0, 0

    def contents(self) -> list[object]:
        """All that tells it from another source."""
        return [type(self).__name__, *(value for name, value in vars(self).items() if name[0] != "_")]

    def line_and_column(self, offset: int) -> tuple[int, int]:
        last, index, start = self._last
        lines = self.text.count("\n", last, offset) - self.text.count("\n", offset, last)
        if lines:
            index, start = index + lines, self.text.rfind("\n", 0, offset) + 1
        self._last = offset, index, start
        return self.first_line + index, offset - start + 1

    def point(self, statement: int, word: str | None) -> int:
        """Where the op's name is in a statement or, if it stands later on that line, `word`."""
        results = re.compile(_RESULT_NAMES).match(self.text, statement)
        name = results.end() if results else statement
        if not word:
            return name
        line_end = self.text.find("\n", name)
        pattern = re.compile(rf"(?<![\w.%]){re.escape(word)}(?![\w.])")
        found = pattern.search(self.text, name, len(self.text) if line_end < 0 else line_end)
        return found.start() if found else name


class BytecodeSource(Source):
    """MLIR bytecode, until it is decoded."""

    def __init__(self, data: bytes, filename: str) -> None:
        super().__init__("", filename)
        self.data = data


class UnseenSource(Source):
    """Text that was printed from bytecode or from a live module. Its lines mean nothing to the user."""

    def __init__(self, text: str, filename: str, release: int = 0) -> None:
        super().__init__(text, filename)
        self.release = release  # of the MLIR that it came from, if that is known

    def location_at(self, offset: int) -> Location:
        """The first place in a file that the location on this line leads to, for an op that could not be read."""
        pending = [self._rest_of_line(offset).rpartition(" loc(")[2]]
        for text in islice(pending, _MOST_ALIASES):
            if place := re.search(r'"([^"]*)":(\d{1,9}):(\d{1,9})', text):
                return FileLocation(place[1], int(place[2]), int(place[3]))
            starts = [self.text.find(f"{alias} = loc(") for alias in re.findall(r"#\w+", text)[:2]]
            pending += [self._rest_of_line(start).partition("=")[2] for start in starts if start >= 0]
        return UNKNOWN_LOCATION

    def _rest_of_line(self, offset: int) -> str:
        end = self.text.find("\n", offset)
        return self.text[offset : end if end >= 0 else None]


class Report:
    """Raises `TranslationError` by itself once the errors reach their cap, or the input a limit."""

    def __init__(self, source: Source, target: Target | None = None, strict: bool = False) -> None:
        self.source, self.target, self.strict = source, target, strict
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.is_converted = False  # ops now stand for others, and are called by the names in the text
        self._reported: set[tuple[int, int, str]] = set()

    def add(self, problem: Problem, op: Op | None = None, origin: Location | None = None) -> None:
        """`origin` is the frontend's own place, for a problem with an op that could not be made."""
        severity = (_WITH_CHIP if self.target else _WITHOUT_CHIP).get(problem.level)
        if severity is None or (severity == "warning" and len(self.warnings) >= limits.WARNINGS):
            return
        found = self._diagnose(
            problem, op, origin or (op.loc if op else UNKNOWN_LOCATION), "error" if self.strict else severity
        )
        if (found.line, found.column, found.message) not in self._reported:
            self._reported.add((found.line, found.column, found.message))
            listed = self.errors if found.severity == "error" else self.warnings
            listed.append(found)
            listed.sort(key=_position)
        if problem.code == "limit":
            self.raise_errors()
        if len(self.errors) >= limits.ERRORS:
            self.errors[-1].notes += (
                Diagnostic(f"stopping after {limits.ERRORS} errors", code="limit", severity="note"),
            )
            self.raise_errors()

    def raise_errors(self) -> None:
        if self.errors:
            raise TranslationError(self.errors + self.warnings)

    def _name_of(self, op: Op) -> str:
        if self.is_converted and op.offset is not None:
            written = re.compile(r'"?([\w.]+)').match(self.source.text, self.source.point(op.offset, None))
            return written[1] if written else op.name
        return op.name

    def _diagnose(
        self, problem: Problem, op: Op | None, location: Location, severity: Severity
    ) -> Diagnostic:
        hint = problem.hint() if callable(problem.hint) else problem.hint
        found = Diagnostic(
            f"{self._name_of(op)}: {problem.message}" if op else problem.message,
            code=problem.code,
            severity=severity,
            filename=self.source.filename,
            hints=[hint] if hint else [],
        )
        offset = problem.offset
        if offset is None and op and op.offset is not None:
            offset = self.source.point(op.offset, problem.at)
        if offset is not None and isinstance(self.source, UnseenSource):
            location, offset = location if op else self.source.location_at(offset), None
        if offset is not None:
            found.line, found.column = self.source.line_and_column(offset)
        if origin := location.file_location():
            placed = found
            if offset is not None:
                placed = Diagnostic("the frontend made the op here", code="origin", severity="note")
                found.notes = (placed,)
            placed.filename, placed.line, placed.column = origin.filename, origin.line, origin.column
        return found
