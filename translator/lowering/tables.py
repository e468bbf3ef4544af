"""Keeps long tables of numbers from LLVM's printer, which would take seconds to give them back as we spelt them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from translator.lowering.module import ModuleBuilder


def set_aside(module: ModuleBuilder) -> dict[str, str]:
    """Give each of `module.tables` a short string as its value, and return each table's text by that of its string."""
    tables = {}
    for variable, place in module.tables.items():
        line, name = module.globals[variable], os.urandom(16).hex()  # no user's string can be the same
        stand_in = f'[{len(name)} x i8] c"{name}"'
        tables[stand_in], module.globals[variable] = (
            line[place],
            line[: place.start] + stand_in + line[place.stop :],
        )
    module.tables = {}
    return tables


def put_back(pieces: Iterable[str], tables: dict[str, str]) -> Iterator[str]:
    """The printed module with its tables. No piece of it ends inside a variable's line."""
    for piece in pieces:
        for part in re.split(r'(\[32 x i8\] c"[0-9a-f]{32}")', piece):
            yield tables.get(part, part)
