"""The exchanges between lanes that both vendors' instructions are made of."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from translator.simulator.code.bits import Bits, join
from translator.simulator.code.thread import ThreadCode
from translator.simulator.native.records import HalfWords
from translator.simulator.runtime import lanes
from translator.simulator.runtime.state import Rule, Space, Special


def lane_number(code: ThreadCode) -> Bits:
    return code.special(Special.LANE)


def share(
    code: ThreadCode, value: Bits, mask: Bits | None = None, kind: str = "", rule: Rule = Rule.ANY
) -> None:
    """Wait for the other lanes, and show them a value of up to 64 bits. Masked lanes meet only their own `kind`."""
    code.consume(value)
    code.put(code.tagged(value.resize(64), [code.tag(value)]))
    code.park(rule=rule, mask=mask, action=lanes.share, detail=int.from_bytes(kind.encode()[-7:], "little"))


def members(code: ThreadCode) -> Bits:
    """The lanes that have just shared."""
    return code.machine_field("members")[: code.target.wave_size]


def ballot(code: ThreadCode, condition: Bits, mask: Bits | None = None) -> Bits:
    code.use(condition)
    share(code, condition, mask, "vote")
    return code.machine_field("votes")[: code.target.wave_size]


def take(code: ThreadCode, lane: Bits, width: int) -> Bits:
    """What that lane has shared. If it is absent, the value is undefined."""
    value = code.call(lanes.take, lane)[:width]
    return code.with_tag(value, code.call(lanes.take_tag, code.site(), lane))


def take_or(code: ThreadCode, lane: Bits, is_valid: Bits, otherwise: Bits) -> Bits:
    """The same, for an instruction that says what an absent lane gives."""
    is_present = is_valid & (members(code) >> lane)[0]
    return is_present.choose(
        take(code, is_present.choose(lane, lane_number(code)), otherwise.width), otherwise
    )


def in_parts(code: ThreadCode, value: Bits, read: Callable[[int], Bits]) -> Bits:
    """Share a value of any width. `read` gives this lane's result for each part, which has that width."""
    parts = []
    for part in value.split(64):
        share(code, part)
        parts.append(read(part.width))
    return join(parts)


def first_lane(code: ThreadCode, mask: Bits) -> Bits:
    return code.intrinsic("cttz", mask, flag=True).resize(32)


def reduce(code: ThreadCode, width: int, combine: Callable[[Bits, Bits], Bits]) -> Bits:
    """Combine what the members have shared, in the order of their lanes."""
    mask = members(code)
    loop, after = code.label([mask.width, width]), code.label([width])
    code.jump(loop, [mask & mask - 1, take(code, first_lane(code, mask), width)])
    left, total = code.start(loop, is_dominated=True)
    with code.when(left.test("eq", 0)):
        code.jump(after, [total])
    code.jump(loop, [left & left - 1, combine(total, take(code, first_lane(code, left), width))])
    return code.start(after)[0]


def transposition(
    space: Space, rows: NDArray[Any], elements: NDArray[Any], bits: int, row_bytes: int, stride: int = 0
) -> lanes.Transposition:
    """For each lane and each element in its registers, the lane that names its row and its place in that."""
    rows, elements = np.broadcast_arrays(rows, elements)
    count, stride = rows.shape[1], stride or bits
    return lanes.Transposition(
        space=space,
        rows=int(rows.max()) + 1,
        row_bytes=row_bytes,
        alignment=row_bytes & -row_bytes,
        register_bytes=count * stride // 8,
        elements=count,
        bits=bits,
        stride=stride,
        places=HalfWords.of(rows * 1024 + elements * bits),
    )


def access_transposed(
    code: ThreadCode, plan: lanes.Transposition, address: Bits, stored: Bits | None = None
) -> Bits:
    if code.tracks:
        code.use(lane_number(code).test("ult", plan.rows).choose(address, 0))
    code.put(address.resize(64), lanes.ROW_ADDRESS)
    if stored is not None:
        code.consume(stored)
        code.put(stored)
    code.park(
        rule=Rule.WHOLE,
        action=lanes.load_transposed if stored is None else lanes.store_transposed,
        detail=plan,
    )
    return code.results(8 * plan.register_bytes, has_tags=True)
