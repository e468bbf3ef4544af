"""Moves LLVM's complaints from lines of IR to the ops that made those lines."""

from __future__ import annotations

import re
from collections.abc import Iterable

from translator.backend.culprit import NAME, Fault, unquoted
from translator.ir.operation import Op
from translator.ir.report import Report
from translator.lowering.module import MARK, ModuleBuilder
from translator.support.diagnostics import Diagnostic
from translator.support.problems import Problem


def blame(faults: Iterable[Diagnostic], marked_text: str, marked: ModuleBuilder, report: Report) -> None:
    """`marked_text` has the same lines as the text that LLVM saw, and `marked` is what made it."""
    lines = marked_text.split("\n")
    for fault in faults:
        op = _culprit(fault, lines, marked) if isinstance(fault, Fault) else None
        hint = "; ".join(fault.hints)
        level = "error" if fault.severity == "error" else "warning"
        report.add(Problem(fault.message, code=fault.code, hint=hint, level=level), op)  # type: ignore[arg-type]


def _culprit(fault: Fault, lines: list[str], marked: ModuleBuilder) -> Op | None:
    line = lines[fault.line - 1] if 0 < fault.line <= len(lines) else ""
    if marked.marked_ops and (mark := re.search(rf"!{MARK} !{{i64 (\d+)}}$", line)):
        return marked.marked_ops[int(mark[1])]
    above = (text for text in reversed(lines[: fault.line]) if text.startswith("define"))
    for text in (line, next(above, "")):
        if name := re.search(rf"@({NAME})", text):
            symbol = unquoted(name[1])
            if found := marked.intrinsic_users.get(symbol) or marked.symbols.get(symbol):
                return found
    named = marked.symbols.get(fault.symbol) or marked.symbols.get(fault.function)
    # Faulty metadata belongs to no instruction, so all that can be said is which module holds it.
    return named or (next(iter(marked.symbols.values()), None) if fault.code == "invalid-ir" else None)
