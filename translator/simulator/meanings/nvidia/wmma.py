"""`wmma`. PTX leaves the layout of its fragments open: here, lanes hold a matrix's rows in turn."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from translator.simulator.code.bits import Bits, join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import matrices
from translator.simulator.meanings.lanes import lane_number
from translator.simulator.meanings.matrices import RESULT_BITS, Places, bits_of, in_registers
from translator.simulator.meanings.nvidia.mma import KINDS
from translator.simulator.meanings.nvidia.qualifiers import SPACE, generic_address, types_of
from translator.simulator.runtime.matrices import Product
from translator.simulator.runtime.state import Rule, Space

_SHAPE = r"m(\d+)n(\d+)k(\d+)"
_F16_ELEMENTS = 16  # in a fragment of A or B, which repeats them if the matrix has fewer for each lane


def _sizes(matrix: str, m: int, n: int, k: int) -> tuple[int, int]:
    """The rows and columns, with B's columns as its rows."""
    return {"a": (m, k), "b": (n, k)}.get(matrix, (m, n))


def _register_bits(kind: str) -> int:
    return max(bits_of(kind), 32)


@meaning(
    rf"wmma\.(load|store)\.([abcd])(?=.*?\.{_SHAPE})",
    r"sync|aligned|row|col|m\d+n\d+k\d+|b?f16|t?f32|f64|s32|[su]8",
    SPACE,
)
def _access(code: ThreadCode, i: Instruction) -> Results:
    (direction, matrix, *shape), kind = i.groups, types_of(i)[0].kind
    rows, columns = _sizes(matrix, *map(int, shape))
    bits = bits_of(kind)
    count = rows * columns // 32
    is_along_rows = ("row" in i) != (matrix == "b")
    stride = (
        i[-1].resize(64)
        if len(i.operands) > 1 + (direction == "store")
        else columns
        if is_along_rows
        else rows
    )
    code.park(rule=Rule.WHOLE)
    base = generic_address(i)
    first = lane_number(code).resize(64) * count
    addresses = []
    for element in range(count):
        row = (first + element).apply("udiv", columns)
        column = (first + element).apply("urem", columns)
        addresses.append(
            base + ((row * stride + column) if is_along_rows else (column * stride + row)) * (bits // 8)
        )
    loaded: list[Bits] = []
    if direction == "load":
        loaded = [code.load(Space.GENERIC, address, bits, bits // 8) for address in addresses]
        loaded *= _F16_ELEMENTS // count if kind == "f16" and matrix in "ab" else 1
    else:
        stored = join(part.resize(_register_bits(kind)) for part in i.operands[1]).split(bits)
        for address, value in zip(addresses, stored, strict=True):
            code.store(Space.GENERIC, address, value, bits // 8)
    code.park(rule=Rule.WHOLE)
    return join(loaded).split(_register_bits(kind))


def _places(rows: int, columns: int, kind: str) -> Places:
    lane, element = divmod(np.arange(rows * columns).reshape(rows, columns), rows * columns // 32)
    return in_registers(lane, element * bits_of(kind))


@lru_cache(maxsize=64)
def _plan(
    m: int, n: int, k: int, kinds: tuple[str, ...], widths: tuple[int, ...], saturates: bool
) -> Product:
    (d, a, b, c), starts = kinds, matrices.offsets(*widths)
    factors = matrices.factor(a, _places(m, k, a)), matrices.factor(b, _places(n, k, b) + starts[1])
    sums = matrices.sums(c, _places(m, n, c) + starts[2]), matrices.sums(d, _places(m, n, d) + RESULT_BITS)
    return matrices.product((m, n, k), *factors, *sums, saturates=saturates)


@meaning(
    rf"wmma\.mma(?=.*?\.{_SHAPE})(?!.*\.[su]4)(?!.*f(?:16|32).*satfinite)",
    r"sync|aligned|row|col|m\d+n\d+k\d+|rn|satfinite",
    KINDS,
)
def _mma(code: ThreadCode, i: Instruction) -> Results:
    m, n, k = map(int, i.groups)
    kinds = [type.kind for type in types_of(i)]
    kinds = [kinds[0], "f16", "f16", kinds[1]] if len(kinds) == 2 else kinds
    registers = iter([part for operand in i.operands for part in operand])
    operands = []
    for matrix, kind in zip("abc", kinds[1:], strict=True):
        rows, columns = _sizes(matrix, m, n, k)
        count = _F16_ELEMENTS if kind == "f16" and matrix != "c" else rows * columns // 32
        operands.append(
            join(
                next(registers).resize(_register_bits(kind))
                for _ in range(count * bits_of(kind) // _register_bits(kind))
            )
        )
    plan = _plan(m, n, k, tuple(kinds), tuple(operand.width for operand in operands), "satfinite" in i)
    return matrices.multiply(code, plan, operands, m * n // 32 * bits_of(kinds[0])).split(
        _register_bits(kinds[0])
    )
