"""LLVM as the IR's verifier and printer. It also fills in the attributes of intrinsics."""

from __future__ import annotations

import llvmlite.binding as llvm

MODULE_NAME = "LLVMDialectModule"


class RejectedError(Exception):
    """LLVM's parser or verifier refused the text; the argument is what it said."""


def reprint(text: str) -> str:
    """The module as LLVM prints it, once it has been verified."""
    # Without this the parser verifies too, and aborts the process on a broken module.
    llvm.set_option("", "-disable-auto-upgrade-debug-info")
    with llvm.create_context() as context:
        try:
            with llvm.parse_assembly(text, context) as module:
                module.verify()
                module.name = MODULE_NAME
                return str(module)
        except RuntimeError as error:
            raise RejectedError(str(error)) from None
