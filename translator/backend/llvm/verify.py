"""LLVM as the verifier and printer of IR that we wrote. It also fills in the attributes of intrinsics."""

from collections.abc import Mapping

from translator.backend.llvm.intrinsics import is_foreign
from translator.backend.llvm.module import Context
from translator.support.escapes import MODULE_NAME
from translator.targets.releases import Release


def verify_and_print(
    text: str, temporary_names: Mapping[str, str], release: Release, context: Context
) -> str:
    """Functions get their true names after parsing, since the parser's upgrades abort on a wrong signature."""
    module = context.parse(text)
    renamed = [
        (function, name) for other, name in temporary_names.items() if (function := module.function(other))
    ]
    for function, name in renamed:
        if not is_foreign(name, release):
            function.rename(name)
    module.verify()
    for function, name in renamed:
        function.rename(name)
    return module.as_text(MODULE_NAME)
