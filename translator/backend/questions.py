"""Puts questions about intrinsics to LLVM in a way that cannot end the process."""

from __future__ import annotations

import re

from translator.backend.printer import RejectedError, reprint
from translator.support.escapes import HELD_BACK


def ask(question: str) -> str:
    """`reprint` for a small module that tries out an intrinsic's signature."""
    # The verifier aborts on some wrong signatures of these targets' intrinsics. Such a question is always
    # answered by a complaint, so the worker can give it.
    if "unmangled" in question and re.search(
        rf'call .*@"{HELD_BACK}llvm\.(arm|aarch64|riscv|wasm)\..*unmangled"', question
    ):
        from translator.backend.codegen import complaint_about

        raise RejectedError(complaint_about(question))
    return reprint(question)
