"""The number formats that a scaled matrix op may choose for each operand, and the registers that they fill."""

from __future__ import annotations

from collections.abc import Iterator

from translator.diagnostics import one_of
from translator.dialects.rocdl.base import registers
from translator.ir.keywords import Keyword
from translator.ir.operation import Value
from translator.ir.problems import Problem
from translator.ir.types import TypeSet


class MatrixFormat(Keyword, mnemonic="rocdl.matrix_format"):
    FP8_E4M3, FP8_E5M2, FP6_E2M3, FP6_E3M2, FP4_E2M1 = range(5)

    @property
    def bits(self) -> int:
        return int(self.name[2])


def fragments(elements: int) -> TypeSet:
    """The types that hold a lane's `elements` in some format."""
    types = [registers(elements * bits) for bits in (4, 6, 8)]
    return TypeSet(one_of(types), types.__contains__)


def check_format(name: str, code: int, matrix: Value, elements: int) -> Iterator[Problem]:
    """LLVM refuses an unknown format and too short a vector. It ignores the end of one that is too long."""
    if code not in range(len(MatrixFormat)):
        hint = f"use {one_of(f'{int(case)} ({case})' for case in MatrixFormat)}"
        yield Problem(
            f"'{name}': no matrix format has the code {code}", code="out-of-range", hint=hint, at=name
        )
        return
    format = MatrixFormat(code)
    needed = registers(elements * format.bits)
    if matrix.type.bits < needed.bits:
        fitting = [
            f"{int(case)} ({case})" for case in MatrixFormat if elements * case.bits == matrix.type.bits
        ]
        yield Problem(
            f"'{name}' is {format}, which needs {needed}, but the matrix is {matrix.type}",
            code="type-mismatch",
            hint=f"{matrix.type} holds the format {one_of(fitting)}",
            at=matrix.name,
        )
