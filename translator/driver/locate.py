"""Moves the back end's faults from lines of IR to the ops that made those lines."""

from __future__ import annotations

from translator.backend.errors.fault import Fault
from translator.backend.llvm.lexer import Lexer
from translator.ir.operation import Op
from translator.lowering.module import MARK, ModuleBuilder


def op_at_fault(fault: Fault, lines: list[str], marked: ModuleBuilder) -> Op | None:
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
