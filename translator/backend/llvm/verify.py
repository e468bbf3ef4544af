"""LLVM as the verifier and printer of IR that we wrote. It also fills in the attributes of intrinsics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

import llvmlite.binding as llvm

from translator.backend.llvm.intrinsics import is_foreign
from translator.backend.requests import RejectedError
from translator.support.escapes import MODULE_NAME
from translator.targets.releases import Release


@cache
def keep_parser_from_aborting() -> None:
    # Otherwise the parser verifies any module that has a debug info version, and aborts if that fails.
    llvm.set_option("", "-disable-auto-upgrade-debug-info")


@contextmanager
def printed(text: str, temporary_names: Mapping[str, str], release: Release) -> Iterator[str]:
    """The verified module as LLVM prints it. The caller can pass that on before the module is freed, which is slow.

    Functions get their true names after parsing, since the parser's upgrades abort on a wrong signature.
    """
    keep_parser_from_aborting()
    with llvm.create_context() as context:
        try:
            with llvm.parse_assembly(text, context) as module:
                renamed = [(f, temporary_names.get(f.name)) for f in module.functions if temporary_names]
                for function, name in renamed:
                    if name and not is_foreign(name, release):
                        function.name = name
                module.verify()
                for function, name in renamed:
                    if name:
                        function.name = name
                module.name = MODULE_NAME
                yield str(module)
        except RuntimeError as error:
            raise RejectedError(str(error)) from None
