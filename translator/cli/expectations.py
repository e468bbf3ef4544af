"""`--verify-diagnostics`: holds a run's diagnostics against the `expected-error {{...}}` comments of its input."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from translator.ir.report import Source
from translator.support.diagnostics import Diagnostic

_COMMENT = re.compile(
    r"expected-(error|warning|note|remark)(-re)? *(?:@([+-][0-9]{1,9}|above|below|unknown))? *\{\{(.*)\}\}\s*$"
)


class _Expectation:
    def __init__(self, comment: re.Match[str], line: int, written_at: int) -> None:
        self.severity, self.is_pattern, self.words = comment[1], bool(comment[2]), comment[4]
        self.line, self.written_at, self.column = line, written_at, comment.start() + 1
        self.is_met = False

    def is_at(self, found: Diagnostic) -> bool:
        return (found.severity, found.line) == (self.severity, self.line)

    def has_words_of(self, found: Diagnostic) -> bool:
        said = "\n".join([found.message, *found.hints])
        if not self.is_pattern:
            return self.words in said
        parts = re.split(r"\{\{(.*?)\}\}(?!\})", self.words)
        pattern = "".join(f"(?:{part})" if index % 2 else re.escape(part) for index, part in enumerate(parts))
        try:
            return re.search(pattern, said) is not None
        except re.error:
            return False


def _expectations(source: Source) -> Iterator[_Expectation]:
    lines = source.text.split("\n")
    comments = {index: comment for index, line in enumerate(lines) if (comment := _COMMENT.search(line))}
    for index, comment in comments.items():
        target = index
        if comment[3] in ("above", "below"):  # the nearest line that is no such comment itself
            while target in comments and (target == index or comments[target][3]):
                target += 1 if comment[3] == "below" else -1
        elif comment[3] and comment[3] != "unknown":
            target += int(comment[3])
        line = 0 if comment[3] == "unknown" else source.first_line + target
        yield _Expectation(comment, line, source.first_line + index)


def surprises(source: Source, diagnostics: Iterable[Diagnostic], mode: str) -> list[Diagnostic]:
    """An error for each diagnostic that no comment expects, and for each comment that none fulfils.

    The mode `by-line` is for comments in MLIR's words. It ignores those, and MLIR's notes and remarks.
    """
    by_line, only_expected = mode == "by-line", mode == "only-expected"
    expectations = [
        each for each in _expectations(source) if not by_line or each.severity in ("error", "warning")
    ]
    errors = []
    for found in (each for top in diagnostics for each in (top, *top.notes)):
        fitting = [
            each for each in expectations if each.is_at(found) and (by_line or each.has_words_of(found))
        ]
        for expectation in fitting:
            expectation.is_met = True
        if not fitting and not only_expected and found.severity != "note":
            message = f"unexpected {found.severity}: {found.message}"
            errors.append(_surprise(message, source, found.line, found.column, found.hints))
    for missed in (expectation for expectation in expectations if not expectation.is_met):
        message = f'the expected {missed.severity} "{missed.words}" was not produced'
        errors.append(_surprise(message, source, missed.written_at, missed.column))
    return errors


def _surprise(message: str, source: Source, line: int, column: int, hints: Iterable[str] = ()) -> Diagnostic:
    return Diagnostic(
        message, code="expectation", filename=source.filename, line=line, column=column, hints=hints
    )
