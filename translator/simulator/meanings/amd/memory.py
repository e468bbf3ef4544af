"""Buffers, copies between global memory and LDS, and loads that transpose."""

from __future__ import annotations

from functools import cache

import numpy as np

from translator.simulator.code import atomics, buffers, scalars
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.buffers import Buffer
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes
from translator.simulator.meanings.amd.sync import INSTRUCTIONS
from translator.simulator.runtime import clocks, memory
from translator.simulator.runtime.lanes import Transposition
from translator.simulator.runtime.state import Access, Space

_BUFFER = r"amdgcn\.raw(?:\.ptr)?\.buffer\."
_ATOMICS = {"swap": "xchg", "smin": "min", "smax": "max", "inc": "uinc_wrap", "dec": "udec_wrap"}


@meaning(r"amdgcn\.make\.buffer\.rsrc")
def _make_buffer(code: ThreadCode, i: Instruction) -> Results:
    if (i[1].constant or 0) >> 15:
        raise unmodelled("a swizzled buffer")
    with code.when(i[1][15]):
        code.fail("the simulator does not model a swizzled buffer", code="not-simulated")
    descriptor = buffers.descriptor(code, *i.values)
    return join([number(0), descriptor]) if getattr(i.returns, "space", 8) == 7 else descriptor


@meaning(r"amdgcn\.addrspacecast\.nonnull")
def _cast(code: ThreadCode, i: Instruction) -> Results:
    return scalars.cast(code, "addrspacecast", i.types[0], i.returns, 64, i[0])


@meaning(_BUFFER + "load")
def _load(code: ThreadCode, i: Instruction) -> Results:
    return Buffer(code, i[0], i[1], i[2]).load(i.returns.bits or 64)


@meaning(r"amdgcn\.(?:ptr\.)?s\.buffer\.load")
def _load_scalar(code: ThreadCode, i: Instruction) -> Results:
    return Buffer(code, i[0], i[1]).load(i.returns.bits)


@meaning(_BUFFER + "store")
def _store(code: ThreadCode, i: Instruction) -> Results:
    Buffer(code, i[1], i[2], i[3]).store(i[0])
    return None


@meaning(_BUFFER + r"atomic\.(swap|add|sub|[su]m(?:in|ax)|and|or|xor|inc|dec|fadd|fmin|fmax|cmpswap)")
def _update(code: ThreadCode, i: Instruction) -> Results:
    operation = _ATOMICS.get(i.groups[0], i.groups[0])

    def combine(old: Bits) -> Bits:
        if operation == "cmpswap":
            return old.test("eq", i[1]).choose(i[0], old)
        return atomics.combine(code, operation, i.returns.scalar.mlir, old, i[0])

    return Buffer(code, *i.values[-4:-1]).update(i[0].width, 0, combine)


def _copy_in(code: ThreadCode, to: Bits, source: Bits, size: int, present: Bits | int) -> None:
    code.park()
    code.call(memory.copy_in, code.site(), to, source, size, present, 1)
    code.park(action=clocks.mark_copies, detail=INSTRUCTIONS)


@meaning(r"amdgcn\.(?:(?:global\.)?load\.(async\.)?(?:to\.)?lds|raw(?:\.ptr)?\.buffer\.load\.(async\.)?lds)")
def _load_to_lds(code: ThreadCode, i: Instruction) -> Results:
    """Lanes fill LDS side by side, from one base. The compiler itself waits for a load that is not `async`."""
    size, offset = i.immediate(2), i[-2].resize(64, signed=True)
    to = lanes.in_parts(
        code, i[1], lambda width: lanes.take(code, lanes.first_lane(code, lanes.members(code)), width)
    )
    to += offset[:32] + lanes.lane_number(code) * (4 if size <= 4 else 16)
    buffer = None
    if "buffer" in i:
        buffer = Buffer(code, i[0], i[3] + offset[:32], i[4])
    elif i[0].width > 64:
        buffer = Buffer(code, i[0][32:], i[0][:32] + offset[:32])
    source, present = (buffer.address, buffer.present(size)) if buffer else (i[0] + offset, number(size))
    if any(i.groups):
        _copy_in(code, to, source, max(size, 4), present)
        return None
    host = code.call(memory.load_part, code.site(), source, max(size, 4), present)
    code.store(Space.SHARED, to, code.read(code.pointer(host), 8 * max(size, 4)), 1)
    return None


@meaning(r"amdgcn\.(?:global|cluster)\.(load\.async\.to|store\.async\.from)\.lds\.b(\d+)")
def _copy_async(code: ThreadCode, i: Instruction) -> Results:
    """Each work-group of a multicast issues the same load, so the mask changes no result."""
    size, offset = int(i.groups[1]) // 8, i[2].resize(64, signed=True)
    if "load" in i:
        _copy_in(code, i[1] + offset[:32], i[0] + offset, size, size)
        return None
    code.park()
    code.call(memory.copy_out, code.site(), i[0] + offset, i[1] + offset[:32], size)
    code.park(action=clocks.mark_copies, detail=INSTRUCTIONS)
    return None


@meaning(r"amdgcn\.(?:global|flat)\.atomic\.(fmin|fmax)\.num")
def _update_extreme(code: ThreadCode, i: Instruction) -> Results:
    return i.pointer(code, 0).update(
        i[1].width, Access.READ, lambda old: atomics.combine(code, i.groups[0], i.returns.mlir, old, i[1])
    )


@cache
def _transposition(name: str, wave: int, bits: int, row_bits: int) -> Transposition:
    lane, n = np.ogrid[:wave, : row_bits // bits]
    if name == "ds.read":  # gfx950: each 16 lanes transpose one matrix
        step = 16 * bits // row_bits
        rows = (lane & ~15) + lane % 16 // n.size + step * n
    elif bits == 16 or (name, bits) == ("global.load", 8):
        rows = (lane & ~7) + n
    elif bits == 8:
        rows = (lane & ~15) + (lane >> 3 & 1) * 4 + n % 4 + n // 4 * 8
    elif bits == 4:
        rows = n % 8 + lane // 16 * 8 + n // 8 * 16
    else:
        rows = n % 4 + lane // 16 * 4 + n // 4 * 8
    space = Space.GLOBAL if name == "global.load" else Space.SHARED
    return lanes.transposition(space, rows, lane % n.size, bits, row_bits // 8)


@meaning(r"amdgcn\.(ds\.read|ds\.load|global\.load)\.tr(\d*)\.b(\d+)")
def _load_transposed(code: ThreadCode, i: Instruction) -> Results:
    name, row_bits = i.groups[0], int(i.groups[2])
    if name != "ds.read" and code.target.wave_size == 64:
        raise unmodelled("this load in waves of 64")
    return lanes.access_transposed(
        code, _transposition(name, code.target.wave_size, int(i.groups[1] or row_bits // 8), row_bits), i[0]
    )
