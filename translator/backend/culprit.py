"""Faults that name their culprit, and the search for that culprit in IR text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from translator.support.diagnostics import Diagnostic, Severity, TranslationError
from translator.support.escapes import quote

# A global's name as LLVM prints it, after the `@`.
NAME = r'(?:"[^"\n]*"|[-\w$.]+)'


class Fault(Diagnostic):
    """A diagnostic about LLVM IR.

    `line` and `column` point into the IR text that the back end was given. `symbol` is the intrinsic,
    function or global at fault and `function` the function that holds the fault, where they are known.
    `pattern` matches the IR at fault.
    """

    __slots__ = ("function", "pattern", "symbol")

    def __init__(
        self,
        message: str,
        *hints: str | None,
        code: str,
        severity: Severity = "error",
        symbol: str = "",
        function: str = "",
        pattern: str = "",
    ) -> None:
        super().__init__(message, code=code, severity=severity, hints=filter(None, hints))
        self.symbol = symbol
        self.function = function
        self.pattern = pattern

    def alone(self) -> TranslationError:
        return TranslationError([self])

    def locate(self, text: str) -> None:
        """Point at the culprit in `text`: at its first use, else at its declaration or its function."""
        if self.line:
            return
        start, end = _extent(text, self.function)
        fallback = start if (start, end) != (0, len(text)) else None
        for wanted in filter(None, (self.pattern, self.symbol and reference_to(self.symbol))):
            for line_start, position in _outside_comments(wanted, text, start, end):
                if not text.startswith("declare", line_start):
                    return self.point_at(text, position)
                fallback = position
        if fallback is not None:
            self.point_at(text, fallback)

    def point_at(self, text: str, position: int) -> None:
        self.line = text.count("\n", 0, position) + 1
        self.column = position - text.rfind("\n", 0, position)


def reference_to(symbol: str) -> str:
    """A pattern for `@symbol`. An overloaded intrinsic is found under its name without the types too."""
    if symbol.startswith("llvm."):
        stem = re.sub(r"(\.(v\d+)?(p|i|f|bf)\d+)+$", "", symbol)
        return rf'@"?{re.escape(stem)}(?:\.(?:v\d+)?(?:p|i|f|bf)\d+)*(?![\w.])'
    return rf"@(?:{re.escape(symbol)}(?![-\w$.])|{re.escape(quote(symbol))})"


def unquoted(name: str) -> str:
    """The text of a name or a string that LLVM printed."""
    data = re.sub(rb"\\(\\|[0-9A-Fa-f]{2})", _escaped_byte, name.strip('"').encode())
    return data.decode(errors="replace")


def _escaped_byte(escape: re.Match[bytes]) -> bytes:
    return b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)])


def _extent(text: str, function: str) -> tuple[int, int]:
    """Where a function's definition starts and ends; the whole text if it has none."""
    head = function and re.search(rf"(?m)^[ \t]*(define)\b[^@\n]*{reference_to(function)}", text)
    if not head:
        return 0, len(text)
    following = re.compile(r"(?m)^[ \t]*(?:define\b|\}\s*$)").search(text, head.end())
    return head.start(1), following.start() if following else len(text) - 1


def _outside_comments(pattern: str, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """For each line that matches, where the line and the match start."""
    search = re.compile(pattern, re.MULTILINE).search
    while match := search(text, start, end):
        line_start = text.rfind("\n", 0, match.start()) + 1
        if ";" not in re.sub(r'"[^"]*"?', "", text[line_start : match.start()]):
            yield line_start, match.start()
        start = text.find("\n", match.start()) + 1 or end + 1
        if start > end:
            return
