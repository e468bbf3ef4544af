"""Bounds on input, far above what real kernels need, that keep time and memory in proportion to its size."""

from __future__ import annotations

from translator.ir.problems import Problem

INPUT_CHARACTERS = 256 << 20
NESTING = 128  # regions, types and attributes inside one another
NUMBER_CHARACTERS = 4000
INTEGER_BITS = 1 << 23  # LLVM's own bound
TYPE_CHARACTERS = 1 << 20  # one type, with its aliases written out
ALIAS_CHARACTERS = 64 << 20  # all alias definitions, with the aliases inside them written out
CONSTANT_ELEMENTS = 1 << 22  # one constant, with its splats written out
ERRORS = 20
WARNINGS = 100


def exceeded(what: str, limit: int, offset: int | None = None) -> Problem:
    return Problem(f"{what} is past the limit of {limit:,}", code="limit", offset=offset)
