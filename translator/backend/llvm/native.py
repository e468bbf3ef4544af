"""Calls into llvmlite's shared library.

It is called directly: importing `llvmlite.binding` takes six times as long as loading the library, and would be most of
a short run. The functions are private to llvmlite, whose minor version is pinned. Each module has a context of its own,
so nothing here needs llvmlite's lock.
"""

from ctypes import byref, c_char_p, c_void_p
from functools import cache
from typing import Any

from translator.backend.llvm.library import load

_library = load()


class Ref(c_void_p):
    """A pointer to one of LLVM's objects; false if null. ctypes would make an `int` of a plain `c_void_p`."""


@cache
def _function(name: str, result: Any) -> Any:
    function = _library[f"LLVMPY_{name}"]
    function.restype = result
    return function


def call(name: str, *arguments: Any, returns: Any = Ref) -> Any:
    """A `str` is passed as UTF-8, and an `int` as a C int."""
    encoded = [each.encode(errors="surrogateescape") if isinstance(each, str) else each for each in arguments]
    return _function(name, returns)(*encoded)


def call_for_text(name: str, *arguments: Any, returns: Any = Ref, owned: bool = True) -> tuple[Any, str]:
    """The result of a function whose last parameter receives a string, and that string, which is freed if `owned`."""
    pointer = c_char_p()
    try:
        result = call(name, *arguments, byref(pointer), returns=returns)
        return result, (pointer.value or b"").decode(errors="surrogateescape")
    finally:
        if owned:
            call("DisposeString", pointer)


def set_option(option: str) -> None:
    """It holds for the rest of the process. LLVM ignores an unknown one without a word."""
    call("SetCommandLine", "", option)
