"""The function that a command's worker runs to print IR. It is apart from `server`, which takes longer to load."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack

from translator.backend.llvm.verify import printed
from translator.targets.releases import RELEASES

_modules = ExitStack()


def verify_and_print(text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
    return _modules.enter_context(printed(text, temporary_names, RELEASES[llvm_version]))


def clean_up() -> None:
    _modules.close()
