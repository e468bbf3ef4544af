"""The matrix instructions of gfx11, gfx12 and gfx1250."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from translator.simulator.code.bits import Bits, join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import matrices
from translator.simulator.meanings.amd.convert import narrow_kind
from translator.simulator.meanings.amd.mfma import f8f6f4_kind
from translator.simulator.meanings.matrices import RESULT_BITS, Places, Scales, bits_of, in_registers
from translator.simulator.runtime.matrices import Product

_SCALE_KINDS = ("ue8m0", "ue5m3", "ue4m3")


class _Form(NamedTuple):
    """`modifier` negates C (1) and takes its magnitude (2). Each scale has its type and its first lane."""

    rows: int
    depth: int
    kinds: tuple[str, str, str, str]
    modifier: int = 0
    saturates: bool = False
    scales: tuple[tuple[str, int], ...] = ()


def _input(rows: int, depth: int, bits: int, width: int) -> Places:
    """The sets of 16 lanes take turns along K, of at most 16 bytes or 32 elements. On gfx11 each set has it all."""
    row, k = np.ogrid[:rows, :depth]
    in_lane = min(width * 16 // rows // bits, depth // 2 if depth == 128 else depth)
    turn = min(in_lane, 16 if bits == 8 else 32)
    groups = depth // in_lane
    element = row // 16 * in_lane + k // (turn * groups) * turn + k % turn
    return in_registers(k // turn % groups * 16 + row % 16, element * bits)


def _output(rows: int, wave: int, is_gfx11: bool) -> tuple[Places, Places]:
    row, column = np.ogrid[:rows, :16]
    if is_gfx11:
        return row % (wave // 16) * 16 + column, row // (wave // 16)
    if wave == 64:
        return column + 16 * (row >> 3) + 32 * (row >> 2 & 1), row % 4
    return column + 16 * (row >> 3 & 1), row // 16 * 8 + row % 8


@lru_cache(maxsize=256)
def _plan(form: _Form, widths: tuple[int, ...], wave: int, is_gfx11: bool) -> Product:
    starts, factors = matrices.offsets(*widths), []
    for index, (rows, kind) in enumerate(zip((form.rows, 16), form.kinds, strict=False)):
        scales = None
        if form.scales:
            scale_kind, first = form.scales[index]
            row, block = np.ogrid[:rows, : widths[3 + index] // 8]
            scales = Scales(
                scale_kind, in_registers(row + first * (rows == 16), starts[3 + index] + 8 * block)
            )
        factors.append(
            matrices.factor(
                kind, _input(rows, form.depth, bits_of(kind), widths[index]) + starts[index], scales=scales
            )
        )
    lane, element = _output(form.rows, wave, is_gfx11)
    c, d = (
        matrices.sums(kind, in_registers(lane, start + element * bits_of(kind)))
        for kind, start in zip(form.kinds[2:], (starts[2], RESULT_BITS), strict=True)
    )
    options = {"takes_magnitude": form.modifier >> 1, "saturates": form.saturates}
    return matrices.product(
        (form.rows, 16, form.depth),
        factors[0],
        factors[1],
        c,
        d,
        -1.0 if form.modifier & 1 else 1.0,
        **options,
    )


def _multiply(code: ThreadCode, form: _Form, *operands: Bits) -> Bits:
    wave = code.target.wave_size
    is_gfx11 = code.target.chip.name.startswith(("gfx110", "gfx115", "gfx11-"))
    plan = _plan(form, tuple(operand.width for operand in operands), wave, is_gfx11)
    return matrices.multiply(code, plan, list(operands), form.rows * 16 // wave * bits_of(form.kinds[3]))


@meaning(r"amdgcn\.wmma\.(f32|b?f16|bf16f32)\.16x16x(\d+)\.(b?f16|f32|[fb][pf]8)(?:\.([fb][pf]8)|\.tied)?")
def _of_floats(code: ThreadCode, i: Instruction) -> Results:
    result, depth, a, b = i.groups
    a, b = (narrow_kind(code, name) if name in ("fp8", "bf8") else name for name in (a, b or a))
    form = _Form(
        16, int(depth), (a, b, result.removeprefix("bf16") or result, result.removesuffix("f32") or result)
    )
    if len(i.operands) == 6:  # gfx1250's
        return _multiply(code, form._replace(modifier=i.immediate(2) & 3), i[0], i[1], i[3])
    if i[2].width * code.target.wave_size == 256 * bits_of(result):
        return _multiply(code, form, *i.values[:3])
    halves, high = i[2].split(16), i.immediate(3)  # gfx11 keeps each sum of 16 bits in one half of a register
    halves[high::2] = _multiply(code, form, i[0], i[1], join(halves[high::2])).split(16)
    return halves


@meaning(r"amdgcn\.wmma\.i32\.16x16x(\d+)\.iu([48])")
def _of_integers(code: ThreadCode, i: Instruction) -> Results:
    a, b = ("us"[i.immediate(index)] + i.groups[1] for index in (0, 2))
    return _multiply(
        code,
        _Form(16, int(i.groups[0]), (a, b, "s32", "s32"), saturates=bool(i.immediate(-1))),
        i[1],
        i[3],
        i[4],
    )


@meaning(r"amdgcn\.wmma\.(scale(?:16)?\.)?f32\.(16x16x128\.f8f6f4|32x16x128\.f4)")
def _of_narrow_floats(code: ThreadCode, i: Instruction) -> Results:
    if "f4" in i:
        rows = 32
        kinds = ("e2m1", "e2m1")
        operands = [i[0], i[1], i[3]]
        rest = 2
    else:
        rows = 16
        kinds = (f8f6f4_kind(i, 0, 1, 64), f8f6f4_kind(i, 2, 3, 64))
        operands = [i[1], i[3], i[5]]
        rest = 4
    scales = []
    for first in (rest + 2, rest + 5) if i.groups[0] else ():
        if i.immediate(first + 1) >= len(_SCALE_KINDS):
            raise unmodelled(f"the scale format {i.immediate(first + 1)}")
        scales.append((_SCALE_KINDS[i.immediate(first + 1)], 16 * (i.immediate(first) & 1)))
        operands.append(i[first + 2])
    return _multiply(
        code, _Form(rows, 128, (*kinds, "f32", "f32"), i.immediate(rest) & 3, scales=tuple(scales)), *operands
    )
