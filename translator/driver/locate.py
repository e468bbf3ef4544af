"""Moves the back end's faults from lines of IR to the ops that made those lines."""

from __future__ import annotations

from collections.abc import Iterable

from translator.backend.errors.fault import Fault
from translator.backend.llvm.lexer import Lexer
from translator.driver.passes.lower import Lowered, ir_text, lower
from translator.driver.translation import Translation
from translator.ir.operation import Op
from translator.lowering.module import MARK, ModuleBuilder
from translator.support.diagnostics import Diagnostic
from translator.support.problems import Level, Problem


def report_faults(translation: Translation, faults: Iterable[Diagnostic], lowered: list[Lowered]) -> None:
    marked: dict[int, tuple[list[str], ModuleBuilder]] = {}
    for fault in faults:
        op = None
        if isinstance(fault, Fault):
            if fault.unit not in marked:
                again = lower(translation, lowered[fault.unit].module, marked=True)
                marked[fault.unit] = ir_text(translation, again).split("\n"), again.records
            op = _op_at_fault(fault, *marked[fault.unit])
        level: Level = "error" if fault.severity == "error" else "warning"
        problem = Problem(fault.message, code=fault.code, hint="; ".join(fault.hints), level=level)
        translation.report.add(problem, op)


def _op_at_fault(fault: Fault, lines: list[str], marked: ModuleBuilder) -> Op | None:
    """`lines` are those that LLVM saw, written again by `marked` so that each instruction names its op."""
    line = lines[fault.line - 1] if 0 < fault.line <= len(lines) else ""
    _, found, mark = line.rpartition(f"!{MARK} !{{i64 ")
    if marked.marked_ops and found and mark[:-1].isdigit():
        return marked.marked_ops[int(mark[:-1])]
    above = (text for text in reversed(lines[: fault.line]) if text.startswith("define"))
    for text in (line, next(above, "")):
        name = next((token.value for token in Lexer(text).global_names()), "")
        if op := marked.intrinsic_users.get(name) or marked.symbols.get(name):
            return op
    named = marked.symbols.get(fault.symbol) or marked.symbols.get(fault.function)
    # Faulty metadata belongs to no instruction, so all that can be said is which module holds it.
    return named or (next(iter(marked.symbols.values()), None) if fault.code == "invalid-ir" else None)
