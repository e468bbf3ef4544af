"""Loads this package's modules for the commands, which import over a hundred of them in every run.

Python's finders, loaders and locks would take a tenth of a short run. While only one thread imports, the bytecode
can be run directly. Whatever has no current bytecode is left to Python.
"""

from __future__ import annotations

import _imp
import builtins
import marshal
import os
import sys
from collections.abc import Mapping, Sequence
from importlib._bootstrap_external import MAGIC_NUMBER  # importlib.util has it too, but is slow to import
from importlib.machinery import ModuleSpec, SourceFileLoader
from struct import Struct
from types import CodeType, ModuleType

_BYTECODE_SUFFIX = f".{sys.implementation.cache_tag}.pyc"
_HEADER = Struct("<4sIII")
_python_import = builtins.__import__


def install() -> None:
    if os.name == "posix" and not sys.flags.optimize:
        builtins.__import__ = _import


def uninstall() -> None:
    """Call this before starting threads that may import, since only Python's own locks keep those apart."""
    if builtins.__import__ is _import:
        builtins.__import__ = _python_import


def _import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    module = _loaded(name) if not level and name.startswith("translator.") else None
    if module and fromlist:
        if "__path__" not in module.__dict__:
            return module
        for each in fromlist:
            if each not in module.__dict__:
                _loaded(f"{name}.{each}")
    return _python_import(name, globals, locals, fromlist, level)


def _loaded(name: str) -> ModuleType | None:
    """The module, or None if Python must load it."""
    if name in sys.modules:
        return sys.modules[name]
    parent_name, _, own_name = name.rpartition(".")
    parent = _loaded(parent_name)  # which may import this module
    if name in sys.modules or not (parent and hasattr(parent, "__path__")):
        return sys.modules.get(name)
    folder, stem = parent.__path__[0], own_name
    if os.access(f"{folder}/{own_name}", os.F_OK):
        folder, stem = f"{folder}/{own_name}", "__init__"
    if (code := _current_code(folder, stem)) is None:
        return None
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = source = f"{folder}/{stem}.py"
    module.__loader__ = loader = SourceFileLoader(name, source)
    module.__spec__ = spec = ModuleSpec(name, loader, origin=source)
    if stem == "__init__":
        module.__path__ = spec.submodule_search_locations = [folder]
    module.__package__ = spec.parent
    # The code may have been compiled in another folder, and --list-ops shows its file.
    _imp._fix_co_filename(code, source)  # type: ignore[attr-defined]
    try:
        exec(code, module.__dict__)
    except BaseException:
        del sys.modules[name]
        raise
    setattr(parent, own_name, module)
    return module


def _current_code(folder: str, stem: str) -> CodeType | None:
    """The code in a source's .pyc file, if the header of that (PEP 552) has the source's time and size."""
    try:
        source = os.stat(f"{folder}/{stem}.py")
        file = os.open(f"{folder}/__pycache__/{stem}{_BYTECODE_SUFFIX}", os.O_RDONLY)
        try:
            data = os.read(file, os.fstat(file).st_size)
        finally:
            os.close(file)
    except OSError:
        return None
    if not data.startswith(_HEADER.pack(MAGIC_NUMBER, 0, int(source.st_mtime) % 2**32, source.st_size)):
        return None
    code: CodeType = marshal.loads(memoryview(data)[_HEADER.size :])
    return code
