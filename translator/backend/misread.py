"""Later intrinsics that LLVM 22 takes for overloads of its own.

It reads `...buffer.load.async.lds` as `...buffer.load` with a suffix, gives it that one's attributes, and refuses
every call of it. So it sees them under other names, until the module is printed or goes to a later LLVM.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from translator.support.escapes import HELD_BACK

_NAME = r"llvm\.amdgcn\.\w+\.(?:ptr\.)?buffer\.load\.async\.lds"


def is_misread(name: str) -> bool:
    return name.endswith(".async.lds") and re.fullmatch(_NAME, name) is not None


def hold_back(text: str) -> str:
    if ".async.lds" not in text:
        return text
    return re.sub(rf'@("?)({_NAME})\1(?=\()', rf'@"{HELD_BACK}\2"', text)


def release(module: Any, names: Iterable[str]) -> None:
    """Give held-back functions their own names, which triggers none of the parser's upgrades."""
    for name in names:
        module.get_function(HELD_BACK + name).name = name


def held_back_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(rf'@"?{re.escape(HELD_BACK)}([\w.$-]+)"?\(', text)))
