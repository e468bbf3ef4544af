"""What surrounds every translation: exceptions become diagnostics, and the cycle collector pauses."""

from __future__ import annotations

import gc
import os
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager

from translator.ir.report import Report
from translator.support import limits
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.problems import Problem

_pausing_threads: set[int] = set()


@contextmanager
def guarded(report: Report) -> Iterator[None]:
    """Raises `TranslationError` if the report has errors at the end. The caller's own exceptions pass."""
    try:
        with _collector_paused():
            yield
    except TranslationError:
        raise
    except Exception as error:
        from translator.support.interrupts import is_from_signal_handler

        if is_from_signal_handler(error):
            raise
        if (problem := _as_problem(error)) is None:  # a fault of ours, or of a caller's own op
            message = f"internal error: {type(error).__name__}: {error}"
            found = Diagnostic(message, code="internal", filename=report.source.filename)
            raise TranslationError([found, *report.errors]) from error
        report.add(problem)
    report.raise_errors()


def _as_problem(error: Exception) -> Problem | None:
    if isinstance(error, RecursionError):
        return limits.exceeded("the depth of nesting", limits.NESTING)
    if isinstance(error, UnicodeEncodeError):
        return Problem(f"the text holds {error.object[error.start]!a}, which is no character", code="syntax")
    if isinstance(error, MemoryError):
        return Problem("there is not enough memory for this input", code="limit")
    return error if isinstance(error, Problem) else None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A translation makes many objects and frees almost none, so collecting meanwhile only costs time."""
    if not gc.isenabled():
        yield
        return
    try:
        _pausing_threads.add(get_ident())
        gc.disable()
        yield
    finally:
        gc.enable()
        _pausing_threads.discard(get_ident())


def _resume_collector() -> None:
    """A forked child has only the thread that forked it, so no other will turn the collector on again."""
    if _pausing_threads - {get_ident()}:
        _pausing_threads.intersection_update({get_ident()})
        gc.enable()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_resume_collector)
