"""`mma.sync`, with its sparse and block-scaled forms."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from translator.blockscale.tensor_memory import check_scale_id
from translator.simulator.code.bits import Bits, join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes, matrices
from translator.simulator.meanings.matrices import RESULT_BITS, Places, Scales, bits_of, in_registers
from translator.simulator.meanings.nvidia.qualifiers import types_of
from translator.simulator.runtime.matrices import Product
from translator.simulator.runtime.state import Rule
from translator.support.problems import Problem

KINDS = r"b?f16|t?f32|f64|s32|[su][48]|e4m3|e5m2|e2m3|e3m2|e2m1"


def factor_places(rows: int, depth: int, bits: int) -> Places:
    """Four lanes share each row, a register at a time. Rows from 8 on are in every second register."""
    row, k = np.ogrid[:rows, :depth]
    register_bits = max(bits, 32)
    piece, element = divmod(k, register_bits // bits)
    return in_registers(
        row % 8 * 4 + piece % 4, (piece // 4 * (rows // 8) + row // 8) * register_bits + element * bits
    )


def sum_places(rows: int, columns: int, bits: int) -> Places:
    row, column = np.ogrid[:rows, :columns]
    return in_registers(
        row % 8 * 4 + column % 8 // 2, (column // 8 * (rows // 4) + row // 8 * 2 + column % 2) * bits
    )


class _Form(NamedTuple):
    """The kinds are those of D, A, B and C. `selector` picks the lanes that hold a sparse A's indices."""

    rows: int
    depth: int
    kinds: tuple[str, ...]
    in_bytes: bool
    saturates: bool
    selector: int | None
    scale_kind: str = ""
    scale_count: int = 0
    scale_lanes: tuple[int, ...] = ()


def _index_places(form: _Form, bits: int) -> Places:
    """Two bits for each stored element, or for each pair of 4-bit ones."""
    count = form.depth // (4 if bits == 4 else 2)
    row, index = np.ogrid[:16, :count]
    first = row % 8 * 4 + (form.selector or 0) * (count // 8)
    if bits == 16:
        return in_registers(first + index // 8, row // 8 * 16 + index % 8 * 2)
    return in_registers(first + row // 8 + index // 16 * 2, index % 16 * 2)


@lru_cache(maxsize=256)
def _plan(form: _Form, widths: tuple[int, ...]) -> Product:
    d_kind, *kinds, c_kind = form.kinds
    starts = matrices.offsets(*widths)
    factors = []
    for index, (kind, rows) in enumerate(zip(kinds, (form.rows, 8), strict=True)):
        bits = 8 if form.in_bytes else bits_of(kind)
        is_sparse = form.selector is not None and not index
        scales = None
        if form.scale_count:
            row, block = np.ogrid[:rows, : form.scale_count]
            lane = row % 8 * 4 + row // 8 + form.scale_lanes[index]
            scales = Scales(form.scale_kind, in_registers(lane, starts[index - 2] + 8 * block))
        places = factor_places(rows, form.depth >> is_sparse, bits) + starts[index]
        indices = _index_places(form, bits) + starts[3] if is_sparse else None
        factors.append(matrices.factor(kind, places, in_bytes=form.in_bytes, scales=scales, indices=indices))
    c = matrices.sums(c_kind, sum_places(form.rows, 8, bits_of(c_kind)) + starts[2])
    d = matrices.sums(d_kind, sum_places(form.rows, 8, bits_of(d_kind)) + RESULT_BITS)
    return matrices.product(
        (form.rows, 8, form.depth), factors[0], factors[1], c, d, saturates=form.saturates
    )


def _scale(code: ThreadCode, count: int, step: int, data: Bits, byte: Bits, thread: Bits) -> tuple[Bits, int]:
    """The scales from the first byte on, and the first lane of each four that gives them. `step` lanes do."""
    for fault in check_scale_id(byte.constant, scales_per_row=count) if byte.constant is not None else ():
        raise Problem(fault, code="out-of-range")
    data = data.resize(32) >> byte.resize(32) * 8
    if thread.constant is not None:
        return data, thread.constant * step % 4
    lanes.share(code, data, rule=Rule.WHOLE)
    lane = lanes.lane_number(code)
    return lanes.take(code, (lane & ~3) + thread.resize(32) * step + (lane & step - 1), 32), 0


@meaning(
    r"mma(\.sp(?:::ordered_metadata)?)?",
    r"sync|aligned|row\.col|m(?:8|16)n8k\d+|satfinite|rn|kind::\w+|block_scale|scale_vec::[124]X|ue8m0|ue4m3",
    KINDS,
)
def _mma(code: ThreadCode, i: Instruction) -> Results:
    shape = re.search(r"m(\d+)n8k(\d+)", i.name)
    kinds = [type.kind for type in types_of(i)]
    is_sparse = bool(i.groups[0])
    assert shape is not None
    rows = int(shape[1])
    depth = int(shape[2])
    in_bytes = "f8f6f4" in i.name
    if (rows, kinds[1]) == (8, "f16") or (is_sparse and kinds[1] == "tf32"):
        raise unmodelled(f"'{i.name}'")
    register = 64 if kinds[0] == "f64" else 32
    bits = [8 if in_bytes else bits_of(kind) for kind in kinds[1:3]]
    sizes = rows * depth * bits[0] >> is_sparse, 8 * depth * bits[1], rows * 8 * bits_of(kinds[3])
    registers = iter([part for operand in i.operands for part in operand])
    operands = [
        join(next(registers).resize(register) for _ in range(size // 32 // register)) for size in sizes
    ]
    form = _Form(rows, depth, tuple(kinds[:4]), in_bytes, "satfinite" in i, None)
    rest = list(registers)
    if is_sparse:
        operands.append(rest[0].resize(32))
        form = form._replace(selector=rest[1].constant or 0)
        rest = rest[2:]
    if "block_scale" in i:
        stated = re.search(r"scale_vec::(\d)", i.name)
        count = int(stated[1]) if stated else 1 if in_bytes else 2
        a_scales, a_lane = _scale(code, count, 2, *rest[:3])
        b_scales, b_lane = _scale(code, count, 1, *rest[3:])
        form = form._replace(scale_count=count, scale_lanes=(a_lane, b_lane), scale_kind=kinds[4])
        operands += [a_scales, b_scales]
    plan = _plan(form, tuple(operand.width for operand in operands))
    return matrices.multiply(code, plan, operands, rows * 8 * bits_of(kinds[0]) // 32).split(register)
