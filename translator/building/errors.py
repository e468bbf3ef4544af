"""Errors at the Python line that caused them."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import lru_cache

from translator.ir.locations import FileLocation
from translator.ir.report import Report, Source
from translator.ir.types import Type
from translator.support.diagnostics import TranslationError
from translator.support.problems import Problem, brief

_OWN_MODULES = ("translator.building.", "translator.blockscale.", "contextlib")
_NAMES_ITS_OP = ("unknown-op", "unlowered-op", "unsupported")


def caller() -> FileLocation:
    """The line outside this package that led here."""
    frame = sys._getframe(1)
    while frame.f_back and _is_own(frame.f_globals.get("__name__")):
        frame = frame.f_back
    return _location(frame.f_code.co_filename, frame.f_lineno)


@lru_cache(maxsize=256)
def _is_own(module: object) -> bool:
    return str(module).startswith(_OWN_MODULES)


@lru_cache(maxsize=4096)
def _location(filename: str, line: int) -> FileLocation:
    """The ops of one line share a location, and so lowering makes its debug node once."""
    return FileLocation(filename, line, 1)


def error_at(location: FileLocation, problem: Problem, subject: str = "") -> TranslationError:
    """`subject` is the op or the method that the message starts with."""
    problem.offset, problem.level = None, "error"
    if subject and problem.code not in _NAMES_ITS_OP:
        problem.message = f"{subject}: {problem.message}"
    report = Report(Source())
    report.add(problem, origin=location)
    return TranslationError(report.errors)


def checked_types(types: object) -> list[Type]:
    if not isinstance(types, Sequence) or not all(isinstance(each, Type) for each in types):
        raise Problem(f"expected a list of types, not {brief(repr(types))}", code="type-mismatch")
    return list(types)
