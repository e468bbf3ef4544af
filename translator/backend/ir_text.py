"""LLVM as the IR's verifier and printer, in this process. It also fills in the attributes of intrinsics."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import llvmlite.binding as llvm

from translator.backend import misread
from translator.backend.printer import RejectedError
from translator.support.escapes import MODULE_NAME


@cache
def _keep_parser_from_aborting() -> None:
    # Otherwise the parser verifies any module that has a debug info version, and aborts if that fails.
    llvm.set_option("", "-disable-auto-upgrade-debug-info")


def reprint(text: str) -> str:
    """The module as LLVM prints it, once it has been verified."""
    with printed(text) as answer:
        return answer


@contextmanager
def printed(text: str) -> Iterator[str]:
    """The same, for a caller that can pass it on before the module is freed, which takes a while."""
    _keep_parser_from_aborting()
    with llvm.create_context() as context:
        try:
            with llvm.parse_assembly(text, context) as module:
                held = misread.held_back_in(text)
                misread.release(module, [name for name in held if not misread.is_misread(name)])
                module.verify()
                misread.release(module, filter(misread.is_misread, held))
                module.name = MODULE_NAME
                yield str(module)
        except (RuntimeError, NameError) as error:
            raise RejectedError(str(error)) from None
