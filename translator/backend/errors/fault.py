"""A diagnostic about LLVM IR, with the clues that find its place."""

from __future__ import annotations

from translator.support.diagnostics import Diagnostic, Severity, TranslationError


class Fault(Diagnostic):
    """`line` and `column` point into the IR text of the module with the index `unit`.

    Until they are known, `symbol` is the intrinsic, function or global at fault, `function` is the function that
    holds the fault, and `pattern` matches the IR at fault. Any of those may be empty.
    """

    __slots__ = ("function", "pattern", "symbol", "unit")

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
        self.unit = 0

    def as_error(self) -> TranslationError:
        return TranslationError([self])

    def point_at(self, text: str, offset: int) -> Fault:
        self.line = text.count("\n", 0, offset) + 1
        self.column = offset - text.rfind("\n", 0, offset)
        return self
