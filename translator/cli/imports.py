"""Finds this package's modules for the commands, which import over a hundred of them in every run."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader


class OwnModules:
    """Python's finder would list each folder and try each suffix, which is a twenty-fifth of a short run."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not (path and name.startswith("translator.")):
            return None
        stem = f"{path[0]}{os.sep}{name.rpartition('.')[2]}"
        for source, folders in (f"{stem}{os.sep}__init__.py", [stem]), (f"{stem}.py", None):
            if os.access(source, os.F_OK):
                spec = ModuleSpec(name, SourceFileLoader(name, source), origin=source)
                spec.has_location, spec.submodule_search_locations = True, folders
                return spec
        return None
