"""LLVM as the verifier and printer of IR that we wrote. It also fills in the attributes of intrinsics."""

from collections.abc import Mapping
from contextlib import closing

from translator.backend.llvm.module import Context
from translator.support.escapes import MODULE_NAME
from translator.targets.releases import RELEASES

_contexts: list[Context] = []


def verify_and_print(text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
    with closing(Context()) as context:
        return _printed(text, temporary_names, llvm_version, context)


def print_in_worker(text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
    _contexts.append(Context())
    return _printed(text, temporary_names, llvm_version, _contexts[-1])


def clean_up() -> None:
    """The worker calls this after it has replied, since freeing a large module takes a while."""
    while _contexts:
        _contexts.pop().close()


def _printed(text: str, temporary_names: Mapping[str, str], llvm_version: int, context: Context) -> str:
    """Functions get their true names after parsing, since the parser's upgrades abort on a wrong signature."""
    module = context.parse(text)
    renamed = [(found, name) for other, name in temporary_names.items() if (found := module.function(other))]
    for function, name in renamed:
        from translator.backend.llvm.intrinsics import is_foreign  # few modules need its tables

        if not is_foreign(name, RELEASES[llvm_version]):
            function.rename(name)
    module.verify()
    for function, name in renamed:
        function.rename(name)
    return module.as_text(MODULE_NAME)
