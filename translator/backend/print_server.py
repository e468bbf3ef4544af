"""The function that a command's worker runs to print IR. It is apart from `server`, which takes longer to load."""

from __future__ import annotations

from collections.abc import Mapping

from translator.backend.llvm import verify
from translator.backend.llvm.module import Context
from translator.targets.releases import RELEASES

_contexts: list[Context] = []


def new_context() -> Context:
    """One that lasts until the reply has been sent, since freeing a large module takes a while."""
    _contexts.append(Context())
    return _contexts[-1]


def verify_and_print(text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
    return verify.verify_and_print(text, temporary_names, RELEASES[llvm_version], new_context())


def clean_up() -> None:
    while _contexts:
        _contexts.pop().close()
