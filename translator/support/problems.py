"""An error or warning as a check raises it. `ir.report` adds the source position, and makes it a `Diagnostic`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Protocol

Level = Literal[
    "error",
    "warning",
    "hardware",  # LLVM accepts it and only the hardware forbids it: a warning, and an error once a chip is named
    "chip-error",  # an error where a chip is named, else nothing
    "chip-warning",  # a warning where a chip is named, else nothing
]


class Subject(Protocol):
    """The op that a problem is about. Only `ir` knows more of it than its name."""

    @property
    def name(self) -> str: ...


class Problem(Exception):
    """Checks yield these, and code that cannot go on raises one.

    `at` is a word of the op's text, such as an attribute's key, for the caret to point at. `offset` is an
    exact place in the source, and `op` an op inside the one that is being checked.
    A `hint` that is costly to work out may be a function.
    """

    def __init__(
        self,
        message: str,
        *,
        code: str = "invalid-op",
        hint: str | Callable[[], str | None] | None = None,
        level: Level = "error",
        at: str | None = None,
        offset: int | None = None,
        op: Subject | None = None,
    ) -> None:
        self.message = message
        self.code = code
        self.hint = hint
        self.level = level
        self.at = at
        self.offset = offset
        self.op = op

    def __str__(self) -> str:
        return self.message


def brief(thing: object, most: int = 120) -> str:
    """A type or attribute cut to a length that suits a message."""
    text = str(thing)
    return text if len(text) <= most else f"{text[: most - 24]}...{text[-21:]}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def lacking(feature: str, at: str | None = None) -> Problem:
    """The problem of something that only a later release's IR can hold."""
    hint = "use --llvm-version 24, which is the default for a GPU's machine code"
    return Problem(f"LLVM 22 lacks {feature}", code="unsupported", hint=hint, at=at)
