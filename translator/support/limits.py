"""Bounds on input, far above what real kernels need, that keep time and memory in proportion to its size."""

from __future__ import annotations

from translator.support.problems import Problem

INPUT_CHARACTERS = 256 << 20
NESTING = 128  # regions, types and attributes inside one another
NUMBER_CHARACTERS = 4000
STRING_CHARACTERS = 64 << 20
INTEGER_BITS = 1 << 16
TYPE_CHARACTERS = 1 << 20  # one type, with its aliases written out
ALIAS_CHARACTERS = 64 << 20  # all uses of long aliases, and all sparse elements, written out
CONSTANT_CHARACTERS = 64 << 20  # all uses of long constants, written out, beyond eight times the input
LONG = 2000  # characters, from which on each use of an alias or a constant is counted
CONSTANT_ELEMENTS = 1 << 22  # one constant, with its splats written out
LANES = 1 << 12  # of a vector whose op is converted lane by lane
ND_ELEMENTS = 1 << 16  # of an n-D vector whose op is converted row by row or lane by lane
LONG_CONVERSION = 1000  # ops that one op becomes, from which on they are counted
CONVERTED_OPS = 1 << 21  # all ops that are counted so
CHAIN = 5000  # debug-info nodes or call sites, each of which leads to the next
TIME_LIMIT = 600.0  # seconds of code generation, unless the caller says otherwise
BLOCK_TIME_LIMIT = 20.0  # seconds for one block of a simulated kernel
ERRORS = 20
WARNINGS = 100


def exceeded(what: str, limit: int, offset: int | None = None) -> Problem:
    return Problem(f"{what} is past the limit of {limit:,}", code="limit", offset=offset)
