"""Instructions that move values between the lanes of a wave. Each runs for the lanes that are active."""

from __future__ import annotations

from functools import cache, partial

import numpy as np

from translator.simulator.code import atomics
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes
from translator.simulator.meanings.lanes import lane_number
from translator.simulator.native.records import HalfWords
from translator.simulator.runtime.lanes import lanes_with

_NO_LANE = 255


def _read_lane(code: ThreadCode, value: Bits, source: Bits) -> Bits:
    return lanes.in_parts(code, value, partial(lanes.take, code, source & code.target.wave_size - 1))


def _read_or(code: ThreadCode, value: Bits, source: Bits, otherwise: Bits) -> Bits:
    parts = iter(otherwise.split(64))
    return lanes.in_parts(
        code, value, lambda _: lanes.take_or(code, source, source.test("ne", _NO_LANE), next(parts))
    )


@meaning(r"amdgcn\.(?:readlane|wave\.shuffle)")
def _read(code: ThreadCode, i: Instruction) -> Results:
    return _read_lane(code, i[0], i[1])


@meaning(r"amdgcn\.readfirstlane")
def _read_first(code: ThreadCode, i: Instruction) -> Results:
    return lanes.in_parts(
        code, i[0], lambda width: lanes.take(code, lanes.first_lane(code, lanes.members(code)), width)
    )


@meaning(r"amdgcn\.writelane")
def _write(code: ThreadCode, i: Instruction) -> Results:
    return lane_number(code).test("eq", i[1] & code.target.wave_size - 1).choose(i[0], i[2])


@meaning(r"amdgcn\.ballot")
def _ballot(code: ThreadCode, i: Instruction) -> Results:
    return lanes.ballot(code, i[0])


@meaning(r"amdgcn\.inverse\.ballot")
def _own_bit(code: ThreadCode, i: Instruction) -> Results:
    return (i[0] >> lane_number(code))[0]


def _permuted_lane(code: ThreadCode, address: Bits) -> Bits:
    """In waves of 64, gfx10 and gfx11 permute each half by itself."""
    if code.target.wave_size == 64 and code.target.chip.name.startswith(("gfx10", "gfx11")):
        return join([address[2:7], lane_number(code)[5:]])
    return address >> 2 & code.target.wave_size - 1


@meaning(r"amdgcn\.ds\.bpermute")
def _pull(code: ThreadCode, i: Instruction) -> Results:
    return _read_lane(code, i[1], _permuted_lane(code, i[0]))


@meaning(r"amdgcn\.ds\.permute")
def _push(code: ThreadCode, i: Instruction) -> Results:
    """Of several lanes that write to one, the highest wins. A lane that none writes to gets 0."""
    lanes.share(code, join([_permuted_lane(code, i[0]), i[1]]))
    writers = code.call(lanes_with, lane_number(code), 63)
    last = number(63) - code.intrinsic("ctlz", writers, flag=True)[:32]
    return lanes.take_or(code, last, writers.test("ne", 0), number(0, 64))[32:]


@cache
def _swizzle_sources(pattern: int) -> HalfWords:
    lane = np.arange(64)
    if pattern >> 15 == 0:
        return HalfWords.of(lane & 32 | (lane & pattern & 31 | pattern >> 5 & 31) ^ pattern >> 10 & 31)
    if pattern >> 14 == 2:
        return HalfWords.of(lane & ~3 | pattern >> 2 * (lane & 3) & 3)
    if pattern >> 13 == 7:
        raise unmodelled("the FFT mode of ds_swizzle")
    turn = (pattern >> 5 & 31) * (-1 if pattern >> 10 & 1 else 1)
    fixed = pattern & 31 | 32
    return HalfWords.of(lane & fixed | (lane + turn) & 31 & ~fixed)


@meaning(r"amdgcn\.ds\.swizzle")
def _swizzle(code: ThreadCode, i: Instruction) -> Results:
    return _read_lane(code, i[0], code.look_up(_swizzle_sources(i.immediate(1) & 0xFFFF), lane_number(code)))


@cache
def _dpp_sources(control: int, wave: int) -> HalfWords:
    lane, kind, n = np.arange(wave), control >> 4, control & 15
    row, place = lane & ~15, lane & 15
    by_kind = {
        0x10: np.where(place + n < 16, lane + n, -1),
        0x11: np.where(place >= n, lane - n, -1),
        0x12: row | (place - n) & 15,
        0x15: row | n,
        0x16: lane ^ n,
    }
    by_control = {
        0x130: np.where(lane + 1 < wave, lane + 1, -1),
        0x134: (lane + 1) % wave,
        0x138: lane - 1,
        0x13C: (lane - 1) % wave,
        0x140: lane ^ 15,
        0x141: lane ^ 7,
        0x142: row - 1,
        0x143: np.where(lane >= 32, 31, -1),
    }
    sources = (
        lane & ~3 | control >> 2 * (lane & 3) & 3
        if control < 256
        else by_kind.get(kind, by_control.get(control))
    )
    if sources is None:
        raise unmodelled(f"the DPP control {control:#x}")
    return HalfWords.of(np.where(sources < 0, _NO_LANE, sources))


@meaning(r"amdgcn\.(update|mov)\.dpp")
def _dpp(code: ThreadCode, i: Instruction) -> Results:
    old, value, lane = i[0], i[-5], lane_number(code)
    control, rows, banks, gives_zero = map(i.immediate, range(-4, 0))
    source = code.look_up(_dpp_sources(control, code.target.wave_size), lane)
    moved = _read_or(code, value, source, old.like(0) if gives_zero else old)
    enabled = sum((rows >> each // 16 & banks >> each // 4 % 4 & 1) << each for each in range(64))
    return moved if rows & banks == 15 else (number(enabled, 64) >> lane)[0].choose(moved, old)


@meaning(r"amdgcn\.mov\.dpp8")
def _dpp8(code: ThreadCode, i: Instruction) -> Results:
    lane = lane_number(code)
    return _read_or(code, i[0], lane & ~7 | i[1] >> (lane & 7) * 3 & 7, i[0].like(0))


@meaning(r"amdgcn\.permlane(x?)16(\.var)?")
def _permute_rows(code: ThreadCode, i: Instruction) -> Results:
    """With its first flag it reads even a lane that is not active, whose register may hold anything."""
    lane = lane_number(code)
    choice = i[2] if i.groups[1] else (join([i[2], i[3]]) >> (lane & 15) * 4)[:32]
    source = (lane & ~15 ^ 16 * len(i.groups[0])) | choice & 15
    if i.immediate(-2):
        return _read_lane(code, i[1], source)
    return _read_or(code, i[1], source, i[0].like(0) if i.immediate(-1) else i[0])


@meaning(r"amdgcn\.permlane64")
def _swap_halves(code: ThreadCode, i: Instruction) -> Results:
    return _read_lane(code, i[0], lane_number(code) ^ 32)


@meaning(r"amdgcn\.permlane(16|32)\.swap")
def _swap_rows(code: ThreadCode, i: Instruction) -> Results:
    """The odd rows of the first operand change places with the even rows of the second."""
    lane, size = lane_number(code), int(i.groups[0])
    is_odd = (lane & size).test("ne", 0)
    received = _read_lane(code, is_odd.choose(i[0], i[1]), lane ^ size)
    return [is_odd.choose(received, i[0]), is_odd.choose(i[1], received)]


@meaning(r"amdgcn\.wave\.reduce\.(add|and|or|xor|u?min|u?max|fadd|fmin|fmax)")
def _reduce(code: ThreadCode, i: Instruction) -> Results:
    lanes.share(code, i[0])
    return lanes.reduce(code, i[0].width, partial(atomics.combine, code, i.groups[0], i.returns.mlir))
