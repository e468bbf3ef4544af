"""Each cell of shared and tensor memory keeps the stamp of its last write, and of each agent's last read.

Clocks only grow, so nothing is cleared between clusters: a stamp from before the epoch means that it is unwritten.
"""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import lowest_bit
from translator.simulator.native.records import HalfWords
from translator.simulator.runtime.fibers import make_tag, raise_event, use_tag
from translator.simulator.runtime.state import (
    AGENT_MASK,
    AGENT_SHIFT,
    ATOMIC_BIT,
    CLOCK_SHIFT,
    LANE_SHIFT,
    READER_SLOTS,
    READER_SPAN,
    SITE_MASK,
    Access,
    Check,
    Event,
    Machine,
    Undefined,
)


def is_unordered(m: Machine, old: int, new: int, access: int) -> int:
    agent, clock = old >> AGENT_SHIFT & AGENT_MASK, old >> CLOCK_SHIFT
    is_same_agent = agent == new >> AGENT_SHIFT & AGENT_MASK
    known = m.known[m.warp * m.agent_room + agent]
    if old & new & ATOMIC_BIT or (is_same_agent and access & Access.IN_ORDER):
        return 0
    if agent == m.warp:  # two lanes race until their warp next comes together
        return is_same_agent and clock == known and (old ^ new) >> LANE_SHIFT & 63
    return clock > known


def _is_unfenced(m: Machine, write: int) -> int:
    """Any thread's fence counts, which can hide a missing one but never invents that."""
    return write >> AGENT_SHIFT & AGENT_MASK < m.warps and write >> CLOCK_SHIFT > m.proxy_clock


def _check_stamps(m: Machine, stamps: int, cell: int, count: int, stamp: int, access: int) -> None:
    """`stamps` is the offset of one agent's reads, or -1 for the writes."""
    shadow, first = m.reads, stamps + cell
    if stamps < 0:
        shadow, first = m.writes, cell
    seen, differs = shadow[first], 0
    for i in range(count):  # the usual case is one stamp throughout, which this loop finds with vectors
        differs |= shadow[first + i] ^ seen
    for i in range(count if differs else 1):
        old = shadow[first + i]
        if i and old == seen:
            continue
        seen = old
        if old >> CLOCK_SHIFT > m.epoch:
            if m.checks & Check.RACES and is_unordered(m, old, stamp, access):
                raise_event(m, Event.RACE, stamp & SITE_MASK, cell + i, old)
            if access & Access.ASYNC_PROXY and _is_unfenced(m, old) and not m.unfenced_read:
                m.unfenced_write = old & SITE_MASK
                m.unfenced_read = stamp & SITE_MASK
        elif stamps < 0 and (access & (Access.ATOMIC | Access.UPDATE) or not access & Access.WRITE):
            if not access & Access.USED:
                make_tag(m, stamp & SITE_MASK, Undefined.UNWRITTEN)
            elif m.checks & Check.UNINITIALISED:
                raise_event(m, Event.UNWRITTEN_USED, stamp & SITE_MASK, cell + i, 0)


@native
def touch(m: Machine, cell: int, count: int, stamp: int, access: int) -> None:
    """Check and record an access to some neighbouring cells."""
    _check_stamps(m, -1, cell, count, stamp, access)
    if m.tracks and access & Access.USED:
        for i in range(cell, cell + count):
            use_tag(m, stamp & SITE_MASK, m.tags[i] if m.writes[i] >> CLOCK_SHIFT > m.epoch else 0)
    first_run = cell >> READER_SPAN
    last_run = cell + count - 1 >> READER_SPAN
    if access & Access.WRITE:
        slots = 0
        for run in range(first_run, last_run + 1):
            slots |= m.readers[run]
        while slots:
            _check_stamps(m, lowest_bit(slots) * m.cells, cell, count, stamp, access & ~Access.ATOMIC)
            slots &= slots - 1
        for i in range(cell, cell + count * m.tracks):
            m.tags[i] = tag_of_cell(m, i, stamp & SITE_MASK) if access & Access.UPDATE else 0
        writes = m.writes
        for i in range(cell, cell + count):
            writes[i] = stamp
    # Atomic writes are recorded as reads too, since each hides the one before it and is not ordered after it.
    if m.checks & Check.RACES and (access & Access.ATOMIC or not access & Access.WRITE):
        slot = (stamp >> AGENT_SHIFT & AGENT_MASK) % READER_SLOTS
        for run in range(first_run, last_run + 1):
            m.readers[run] |= 1 << slot
        reads, first = m.reads, slot * m.cells + cell
        for i in range(first, first + count):
            reads[i] = stamp


@native
def touch_runs(
    m: Machine, starts: HalfWords, runs: int, base: int, count: int, stamp: int, access: int
) -> None:
    for run in range(runs):
        touch(m, base + starts[run], count, stamp, access)


def tag_of_cell(m: Machine, cell: int, site: int) -> int:
    if m.writes[cell] >> CLOCK_SHIFT > m.epoch:
        return m.tags[cell]
    return make_tag(m, site, Undefined.UNWRITTEN)


@native
def read_tags(m: Machine, cells: HalfWords, count: int, site: int, tags: HalfWords) -> None:
    for i in range(count):
        tags[i] = tag_of_cell(m, cells[i], site)
