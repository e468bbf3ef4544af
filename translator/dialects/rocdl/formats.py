"""What matrix ops share: the formats that a scaled one may choose, and the registers that those fill."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.base import RocdlOp, registers
from translator.dialects.rocdl.immediates import (
    Coded,
)
from translator.ir.types import TypeSet
from translator.lowering.emitter import Emitter
from translator.opdef.keywords import Keyword
from translator.support.diagnostics import one_of
from translator.support.problems import Problem


class MatrixFormat(Keyword, mnemonic="rocdl.matrix_format"):
    FP8_E4M3, FP8_E5M2, FP6_E2M3, FP6_E3M2, FP4_E2M1 = range(5)

    @property
    def bits(self) -> int:
        return int(self.name[2])


FORMAT = Coded(MatrixFormat)
FORMAT.legal = None  # an unknown format is an error on any chip, which `check_formats` reports

_INPUTS = {
    "f8f6f4": "8-, 6- or 4-bit floats",
    "f4": "fp4",
    "iu8": "8-bit integers, signed or not",
    "iu4": "4-bit integers, signed or not",
}


def describe_product(shape: str, inputs: str, total: object, *details: str) -> str:
    """The doc line of a matrix op. `inputs` is as in its name."""
    elements = _INPUTS.get(inputs) or " and ".join(dict.fromkeys(inputs.replace("_", ".").split(".")))
    return ", ".join(
        filter(None, [f"D = A*B + C for {shape} on {elements}", *details, f"summed in {total}."])
    )


def fragments(elements: int) -> TypeSet:
    """The types that hold a lane's `elements` in some format."""
    types = [registers(elements * bits) for bits in (4, 6, 8)]
    return TypeSet(one_of(types), types.__contains__)


def check_formats(op: RocdlOp, ir: Emitter, elements: int) -> Iterator[Problem]:
    """Hold `fmt_a` and `fmt_b` against A and B, of which a lane has `elements`.

    LLVM refuses an unknown format and too short a vector. It ignores the end of one that is too long.
    """
    for name, matrix in zip(("fmt_a", "fmt_b"), op.operands, strict=False):
        code, key = op.immediate(ir, name), getattr(type(op), name).key
        if code is None:
            continue
        if code not in range(len(MatrixFormat)):
            message, hint = f"'{key}': no matrix format has the code {code}", f"use {FORMAT.choices}"
            yield Problem(message, code="out-of-range", hint=hint, at=op.place_of(name))
        elif matrix.type.bits < elements * (format := MatrixFormat(code)).bits:
            fitting = [
                f"{case} ({int(case)})" for case in MatrixFormat if elements * case.bits == matrix.type.bits
            ]
            needed = registers(elements * format.bits)
            yield Problem(
                f"'{key}' is {format}, which needs {needed}, but the matrix is {matrix.type}",
                code="type-mismatch",
                hint=f"{matrix.type} holds the format {one_of(fitting)}",
                at=matrix.name,
            )
