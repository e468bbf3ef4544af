"""gfx1250's barriers in LDS. Each is a word of 64 bits, which waves poll with ordinary loads."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import read_word, write_word
from translator.simulator.runtime.clocks import copy_stamp, fence, join
from translator.simulator.runtime.fibers import stop_on_event
from translator.simulator.runtime.memory import read
from translator.simulator.runtime.state import AGENT_MASK, AGENT_SHIFT, CLOCK_SHIFT, Access, Machine, Space

_PENDING = (
    1 << 29
) - 1  # the phase is above this count, and the count that each phase starts with is at bit 32


def _count_arrivals(m: Machine, site: int, address: int, count: int) -> int:
    """When the pending count goes below zero, it borrows from the phase and starts again."""
    host = read(m, site, Space.SHARED, address, 8, 8, Access.ATOMIC | Access.USED)
    old = read_word(host)
    state = old - count & 0xFFFFFFFF
    if state >> 28 & 1:
        state = state & ~_PENDING | old >> 32 & 0xFFFF
    write_word(host, old >> 32 << 32 | state)
    fence(m, Access.RELEASE)
    join(m, m.flag_clocks, 0, m.released, m.warp)
    m.has_released, m.progress = 1, m.progress + 1
    return old


@native
def arrive(m: Machine, site: int, address: int, count: int) -> int:
    old = _count_arrivals(m, site, address, count)
    stop_on_event(m)
    return old


@native
def arrive_after(m: Machine, site: int, address: int, stamp: int) -> None:
    """One arrival, which also tells the waiters that the copy with this stamp is done."""
    _count_arrivals(m, site, address, 1)
    agent = stamp >> AGENT_SHIFT & AGENT_MASK
    m.flag_clocks[agent] = max(m.flag_clocks[agent], stamp >> CLOCK_SHIFT)


@native
def arrive_after_copies(m: Machine, site: int, address: int) -> None:
    arrive_after(m, site, address, copy_stamp(m, site))
    stop_on_event(m)


@native
def poll(m: Machine) -> None:
    """Barriers share the one clock of atomic locations, which can hide a race but never invents one."""
    if m.has_released:
        join(m, m.known, m.warp, m.flag_clocks, 0)
