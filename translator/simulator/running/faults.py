"""A fault of a running kernel, and the diagnostic that it becomes."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.operation import Op
from translator.ir.report import Report
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.problems import Problem

Note = tuple[Op | None, str]


def report_like(model: Report) -> Report:
    """An empty report for the same source, so that one launch's faults are not repeated by the next."""
    report = Report(model.source, model.target)
    report.is_converted = model.is_converted
    return report


class Fault(Exception):
    def __init__(
        self, op: Op | None, message: str, code: str, hint: str = "", notes: Sequence[Note] = ()
    ) -> None:
        self.op = op
        self.message = message
        self.code = code
        self.hint = hint
        self.notes = list(notes)

    def as_error(self, model: Report) -> TranslationError:
        """`model` is the translation's report, which knows the source."""

        def placed(op: Op | None, problem: Problem) -> Diagnostic:
            report = report_like(model)
            report.add(problem, op)
            return report.errors[0]

        error = placed(self.op, Problem(self.message, code=self.code, hint=self.hint))
        for op, message in self.notes:
            note = placed(op, Problem(message, code=self.code))
            note.severity, note.notes = "note", ()
            error.notes += (note,)
        return TranslationError([error])
