"""The matrix instructions of CDNA, which run in waves of 64."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import matrices
from translator.simulator.meanings.amd.convert import narrow_kind
from translator.simulator.meanings.matrices import RESULT_BITS, Places, Scales, bits_of, in_registers
from translator.simulator.runtime.matrices import Product

F8F6F4 = ("e4m3", "e5m2", "e2m3", "e3m2", "e2m1")  # by the codes of the instructions that take all five
_KINDS = {"i8": "s8", "xf32": "tf32", "i32": "s32"}


def _input(size: int, depth: int, blocks: int, block: int, bits: int) -> tuple[Places, Places]:
    """The lane of each element of A or B, and its place in that lane. Lanes take turns of at most 16 bytes."""
    row, k = np.ogrid[:size, :depth]
    groups = 64 // (size * blocks)
    turn = min(depth // groups, 16 if bits == 8 else 32)
    return (k // turn % groups * blocks + block) * size + row, k // (turn * groups) * turn + k % turn


def _output(size: int, block: int, bits: int) -> tuple[Places, Places]:
    row, column = np.ogrid[:size, :size]
    run = 1 if bits == 64 else 4  # the neighbouring rows that a lane has
    groups = 64 // size  # of lanes
    side_by_side = -(-64 * run // size**2)  # blocks
    lane = (block % side_by_side + row // run % groups * side_by_side) * size + column
    return lane, block // side_by_side * (size**2 // 64) + row // (run * groups) * run + row % run


def _pattern_of_b(lane: Places, pattern: int) -> Places:
    return [lane, lane % 32, lane % 32 + 32, (lane + 16) % 64, *(lane % 16 + 16 * part for part in range(4))][
        pattern
    ]


@lru_cache(maxsize=256)
def _plan(
    size: int,
    depth: int,
    kinds: tuple[str, ...],
    widths: tuple[int, ...],
    controls: tuple[int, ...],
    scale_bytes: tuple[int, ...],
) -> Product:
    """`controls` are cbsz, abid and blgp, which make lanes read other lanes' operands."""
    starts = matrices.offsets(*widths)
    *input_kinds, sum_kind = kinds
    sum_bits = bits_of(sum_kind)
    broadcast, source, pattern = controls
    blocks, plan = 64 * widths[2] // sum_bits // size**2, None
    for block in range(blocks):
        factors = []
        for index, kind in enumerate(input_kinds):
            lane, element = _input(size, depth, blocks, block, bits_of(kind))
            lane = (
                _pattern_of_b(lane, pattern)
                if index
                else lane % (64 >> broadcast) + (64 >> broadcast) * source
            )
            scales = None
            if scale_bytes:
                row, part = np.ogrid[:size, : depth // 32]
                scales = Scales(
                    "ue8m0", in_registers(part * size + row, starts[3 + index] + 8 * scale_bytes[index])
                )
            factors.append(
                matrices.factor(
                    kind, in_registers(lane, starts[index] + element * bits_of(kind)), scales=scales
                )
            )
        lane, element = _output(size, block, sum_bits)
        c, d = (
            matrices.sums(sum_kind, in_registers(lane, start + element * sum_bits))
            for start in (starts[2], RESULT_BITS)
        )
        later: dict[str, object] = {"has_next": 1, "next": plan} if plan else {}
        plan = matrices.product((size, size, depth), factors[0], factors[1], c, d, 1.0, **later)
    assert plan is not None
    return plan


@meaning(
    r"amdgcn\.mfma\.(f32|f64|i32)\.(\d+)x\d+x(\d+)\.?(f32|f64|b?f16|i8|xf32|[fb][pf]8)(?:\.([fb][pf]8)|\.1k)?"
)
def _mfma(code: ThreadCode, i: Instruction) -> Results:
    result, size, depth, a, b = i.groups
    kinds = tuple(
        narrow_kind(code, name) if name in ("fp8", "bf8") else _KINDS.get(name, name)
        for name in (a, b or a, result)
    )
    controls = tuple(map(i.immediate, (3, 4, 5)))
    operands = i.values[:3]
    if (
        (result == "f64" and any(controls))
        or controls[0] > 4
        or controls[1] >> controls[0]
        or controls[2] > 7
    ):
        raise unmodelled(f"the controls {controls} of this MFMA")
    plan = _plan(int(size), int(depth), kinds, tuple(operand.width for operand in operands), controls, ())
    return matrices.multiply(code, plan, operands, i[2].width)


def f8f6f4_kind(i: Instruction, format: int, operand: int, count: int) -> str:
    """The type that operand `format` names, for an operand that has `count` elements in each lane."""
    if i.immediate(format) >= len(F8F6F4) or i[operand].width < count * bits_of(F8F6F4[i.immediate(format)]):
        raise unmodelled(f"the format {i.immediate(format)} in an operand of {i[operand].width} bits")
    return F8F6F4[i.immediate(format)]


@meaning(r"amdgcn\.mfma\.scale\.f32\.(\d+)x\d+x(\d+)\.f8f6f4")
def _scaled_mfma(code: ThreadCode, i: Instruction) -> Results:
    """Where both scales are the constant 0, LLVM selects the instruction that has none."""
    kinds = (f8f6f4_kind(i, 3, 0, 32), f8f6f4_kind(i, 4, 1, 32), "f32")
    operands = [*i.values[:3], i[6], i[8]]
    scale_bytes = () if i[6].constant == i[8].constant == 0 else (i.immediate(5) & 3, i.immediate(7) & 3)
    plan = _plan(
        int(i.groups[0]),
        int(i.groups[1]),
        kinds,
        tuple(each.width for each in operands),
        (0, 0, 0),
        scale_bytes,
    )
    return matrices.multiply(code, plan, operands, i[2].width)
