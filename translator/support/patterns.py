"""The regular expressions that every translation needs. Compiling them would be a twentieth of a short run.

So the install compiles them (see setup.py), and stores what `re` hands to its engine. That is kept by pattern and by
the engine's version, so it is never stale: a pattern that is not there is compiled as usual.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import os
import re
from typing import Any

_PATH = os.path.join(os.path.dirname(__file__), f"patterns.{_sre.MAGIC}.bin")
_asked: list[tuple[str, int]] = []


def _stored() -> dict[tuple[str, int], Any]:
    if not os.path.exists(_PATH):  # a checkout that was never installed
        return {}
    with open(_PATH, "rb") as file:
        return dict(marshal.loads(file.read()))


_programs = _stored()


def precompiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, for a pattern at the top of a module that the reader imports."""
    _asked.append(key := (pattern, int(flags)))
    return _sre.compile(pattern, *_programs[key]) if key in _programs else re.compile(pattern, flags)


def store() -> None:
    """Store the programs of the patterns that have been asked for."""
    from unittest.mock import patch

    programs = {}
    for key in _asked:
        re.purge()
        with patch.object(_sre, "compile", wraps=_sre.compile) as engine:
            re.compile(*key)
        _, flags, code, *groups = engine.call_args.args
        programs[key] = int(flags), list(map(int, code)), *groups
    with open(_PATH, "wb") as file:
        marshal.dump(programs, file, 4)  # which every Python with this engine reads
