"""LLVM as the verifier and printer of IR that we wrote. It also fills in the attributes of intrinsics.

This file calls llvmlite's shared library directly. Importing `llvmlite.binding` takes six times as long as loading
that, and would be most of a short translation. The functions are private to llvmlite, whose minor version is pinned.
Each module has a context of its own, so none of this needs llvmlite's lock.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from ctypes import CDLL, byref, c_bool, c_char_p, c_void_p
from functools import cache
from typing import Any

import llvmlite.utils

from translator.backend.llvm.intrinsics import is_foreign
from translator.backend.requests import RejectedError
from translator.support.escapes import MODULE_NAME
from translator.targets.releases import Release

_library = CDLL(
    os.path.join(os.path.dirname(llvmlite.__file__), "binding", llvmlite.utils.get_library_name())
)


def _function(name: str, result: Any, *parameters: Any) -> Any:
    function = _library[f"LLVMPY_{name}"]
    function.restype, function.argtypes = result, parameters
    return function


_set_option = _function("SetCommandLine", None, c_char_p, c_char_p)
_create_context = _function("ContextCreate", c_void_p)
_dispose_context = _function("ContextDispose", None, c_void_p)
_parse = _function("ParseAssembly", c_void_p, c_void_p, c_char_p, c_void_p)
_verify = _function("VerifyModule", c_bool, c_void_p, c_void_p)
_print = _function("PrintModuleToString", None, c_void_p, c_void_p)
_name_module = _function("SetModuleName", None, c_void_p, c_char_p)
_dispose_module = _function("DisposeModule", None, c_void_p)
_find_function = _function("GetNamedFunction", c_void_p, c_void_p, c_char_p)
_name_value = _function("SetValueName", None, c_void_p, c_char_p)
_dispose_string = _function("DisposeString", None, c_void_p)


def _call_for_text(function: Any, *arguments: object) -> tuple[Any, str]:
    """The result of a function whose last parameter receives a string, and that string."""
    pointer = c_char_p()
    try:
        return function(*arguments, byref(pointer)), (pointer.value or b"").decode(errors="replace")
    finally:
        _dispose_string(pointer)


@cache
def keep_parser_from_aborting() -> None:
    # Otherwise the parser verifies any module that has a debug info version, and aborts if that fails.
    _set_option(b"", b"-disable-auto-upgrade-debug-info")


@contextmanager
def printed(text: str, temporary_names: Mapping[str, str], release: Release) -> Iterator[str]:
    """The verified module as LLVM prints it. The caller can pass that on before the module is freed, which is slow.

    Functions get their true names after parsing, since the parser's upgrades abort on a wrong signature.
    """
    keep_parser_from_aborting()
    with ExitStack() as cleanup:
        context = _create_context()
        cleanup.callback(_dispose_context, context)
        module, complaint = _call_for_text(_parse, context, text.encode())
        if not module:
            raise RejectedError(f"LLVM IR parsing error\n{complaint}")
        cleanup.callback(_dispose_module, module)
        found = {name: _find_function(module, other.encode()) for other, name in temporary_names.items()}
        renamed = {name: function for name, function in found.items() if function}
        for name, function in renamed.items():
            if not is_foreign(name, release):
                _name_value(function, name.encode())
        is_faulty, complaint = _call_for_text(_verify, module)
        if is_faulty:
            raise RejectedError(complaint)
        for name, function in renamed.items():
            _name_value(function, name.encode())
        _name_module(module, MODULE_NAME.encode())
        yield _call_for_text(_print, module)[1]
