"""Loads, stores, atomics and fences, and the copies that each thread makes for itself."""

from __future__ import annotations

from functools import cache

import numpy as np

from translator.simulator.code import atomics
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes
from translator.simulator.meanings.nvidia.qualifiers import (
    CACHE,
    FLOAT,
    INTEGER,
    ORDERING,
    SPACE,
    PtxType,
    access_of,
    shared_address,
    space_of,
    types_of,
)
from translator.simulator.runtime import clocks, memory
from translator.simulator.runtime.lanes import Transposition
from translator.simulator.runtime.state import Access, Rule, Space

_VECTOR = r"v[248]"
OPERATIONS = r"add|and|or|xor|min|max|inc|dec|exch|cas"


def _count(i: Instruction) -> int:
    return int((i.which("v2", "v4", "v8") or "v1")[1])


def packed(i: Instruction, index: int) -> Bits:
    """An operand's registers, each cut to the instruction's type."""
    return join(part.resize(types_of(i)[-1].width) for part in i.operands[index])


@meaning(r"ldu?", SPACE, ORDERING, CACHE, _VECTOR, INTEGER, FLOAT)
def _load(code: ThreadCode, i: Instruction) -> Results:
    (type,), count = types_of(i), _count(i)
    value = code.load(
        space_of(i),
        i[0].resize(64),
        count * type.width,
        count * type.width // 8,
        access_of(i),
        min(type.width, 64),
    )
    return [lane.resize(64, signed=True) if type.is_signed else lane for lane in value.split(type.width)]


@meaning(r"st", SPACE, ORDERING, CACHE, _VECTOR, INTEGER, FLOAT)
def _store(code: ThreadCode, i: Instruction) -> Results:
    value = packed(i, 1)
    code.store(space_of(i), i[0].resize(64), value, value.width // 8, access_of(i) | Access.WRITE)
    return None


def combine(code: ThreadCode, operation: str, type: PtxType, old: Bits, value: Bits) -> Bits:
    name = {"exch": "xchg", "inc": "uinc_wrap", "dec": "udec_wrap"}.get(operation, operation)
    prefix = "f" if type.is_float else "u" if name in ("min", "max") and not type.is_signed else ""
    return atomics.combine(code, prefix + name, type.kind, old, value)


@meaning(r"(?:atom|red)", SPACE, ORDERING, CACHE, _VECTOR, OPERATIONS, "noftz", INTEGER, FLOAT)
def _update(code: ThreadCode, i: Instruction) -> Results:
    (type,) = types_of(i)
    value = packed(i, 1)
    operation = i.which(*OPERATIONS.split("|"))

    def new_value(old: Bits) -> Bits:
        return (
            old.test("eq", value).choose(packed(i, 2), old)
            if operation == "cas"
            else combine(code, operation, type, old, value)
        )

    return code.update(space_of(i), i[0].resize(64), value.width, access_of(i), new_value).split(type.width)


@meaning(r"fence\.(?:proxy\.[\w:.]+|mbarrier_init\.release\.cluster)|membar\.proxy\.\w+")
def _proxy_fence(code: ThreadCode, i: Instruction) -> Results:
    if "proxy.async" in i.name and "global" not in i:
        code.call(clocks.fence_proxy)
    return None


@meaning(r"(?:fence|membar)", ORDERING, r"sc|gl|sync_restrict::[\w:]+")
def _fence(code: ThreadCode, i: Instruction) -> Results:
    code.call(clocks.fence, access_of(i) & ~Access.ATOMIC or Access.ACQUIRE | Access.RELEASE)
    return None


@meaning(r"cp\.async\.c[ag]", SPACE, CACHE)
def _copy(code: ThreadCode, i: Instruction) -> Results:
    """A fourth operand is the size of the source, or a predicate that says to ignore it."""
    size = i.immediate(2)
    rest = i.values[3 : len(i.operands) - ("L2::cache_hint" in i)]
    present = (
        number(size)
        if not rest
        else rest[0].choose(number(0), size)
        if rest[0].width == 1
        else rest[0].resize(32)
    )
    code.promise(
        present.test("ule", size), f"its source of {{0}} bytes is larger than the copy of {size}", present
    )
    code.call(memory.copy_in, code.site(), shared_address(i[0]), i[1], size, present, size)
    return None


@meaning(r"cp\.async\.(commit_group|wait_group|wait_all)", first="source")
def _group_of_copies(code: ThreadCode, i: Instruction) -> Results:
    if i.groups[0] != "wait_group":
        code.park(action=clocks.mark_copies)
    if i.groups[0] != "commit_group":
        code.park(*i.values or [number(0)], action=clocks.wait_for_copies)
    return None


@cache
def _matrix_layout(shape: str, count: int, transposed: bool, bits: int, space: Space) -> Transposition:
    """Each lane holds a quarter of a row of each matrix or, if it is transposed, of a column."""
    lane, n = np.ogrid[:32, : count * (8 if shape == "m16n16" else 2 if shape == "m8n8" else 4)]
    row, quarter = lane // 4, lane % 4
    if shape == "m16n16":
        rows = n // 8 * 16 + 4 * quarter + n % 4
        elements = row + n // 4 % 2 * 8
    elif shape == "m16n8":
        rows = n // 4 * 8 + 2 * quarter + n % 2
        elements = row + n // 2 % 2 * 8
    elif transposed:
        rows, elements = n // 2 * 8 + 2 * quarter + n % 2, row
    elif shape == "m8n16":
        rows, elements = n // 4 * 8 + row, 4 * quarter + n % 4
    else:
        return lanes.transposition(space, 8 * n[:, :count] + row, quarter, 32, 16)
    return lanes.transposition(space, rows, elements, bits, 16, max(bits, 8))


@meaning(
    r"(ld|st)matrix",
    "sync|aligned|trans|x[124]|m8n8|m8n16|m16n16|m16n8|b16|b8|b8x16|b6x16_p32|b4x16_p64",
    SPACE,
)
def _matrix_access(code: ThreadCode, i: Instruction) -> Results:
    shape = i.which("m8n8", "m8n16", "m16n16", "m16n8")
    bits = 4 if "b4x16_p64" in i else 6 if "b6x16_p32" in i else 8
    if shape != "m8n8" and ("trans" in i) == (shape == "m8n16"):
        raise unmodelled(f"'{i.name}'")
    plan = _matrix_layout(
        shape, int(i.which("x1", "x2", "x4")[1]), "trans" in i, 16 if "b16" in i else bits, space_of(i)
    )
    stored = (
        join(part.resize(32) for operand in i.operands[1:] for part in operand)
        if i.groups[0] == "st"
        else None
    )
    return lanes.access_transposed(code, plan, i[0], stored).split(32)


@meaning(r"movmatrix", "sync|aligned|m8n8|trans|b16")
def _transpose(code: ThreadCode, i: Instruction) -> Results:
    lanes.share(code, i[0].resize(32), rule=Rule.WHOLE)
    lane = lanes.lane_number(code)
    words = [lanes.take(code, (lane & 3) * 8 + 4 * half + (lane >> 3), 32) for half in range(2)]
    return join(lane[2].choose(word[16:], word[:16]) for word in words)
