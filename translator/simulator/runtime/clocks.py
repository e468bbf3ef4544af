"""Vector clocks, which say what happens before what.

Asynchronous work takes effect as it is issued, with a clock of its own agent. Only the matching wait teaches a warp
that clock, and barriers pass it on. So a missing wait is a race like any other.
"""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import read_word
from translator.simulator.native.records import Words
from translator.simulator.runtime.state import AGENT_SHIFT, CLOCK_SHIFT, LANE_SHIFT, MARKS, Access, Machine


def tick(m: Machine, warp: int) -> None:
    m.clock += 1
    m.known[warp * m.agent_room + warp] = m.clock


def join(m: Machine, into: Words, row: int, other: Words, other_row: int) -> None:
    first, other_first = row * m.agent_room, other_row * m.agent_room
    for agent in range(m.agents):
        into[first + agent] = max(into[first + agent], other[other_first + agent])


def own_stamp(m: Machine, site: int) -> int:
    clock = m.known[m.warp * m.agent_room + m.warp]
    return clock << CLOCK_SHIFT | m.warp << AGENT_SHIFT | m.lane << LANE_SHIFT | site


def copy_stamp(m: Machine, site: int) -> int:
    """The agents that follow the warps are their queues of copies."""
    agent = m.warps + m.warp
    return m.copy_clocks[m.warp] << CLOCK_SHIFT | agent << AGENT_SHIFT | m.lane << LANE_SHIFT | site


@native
def fence(m: Machine, access: int) -> None:
    if access & Access.ACQUIRE and m.has_released:
        join(m, m.known, m.warp, m.acquirable, m.warp)
    if access & Access.RELEASE:
        join(m, m.released, m.warp, m.known, m.warp)
        tick(m, m.warp)


@native
def fence_proxy(m: Machine) -> None:
    m.proxy_clock = m.clock


@native
def order_atomic(m: Machine, access: int, reads: int) -> None:
    """All atomic locations of a cluster share one clock, which can hide a race but never invents one."""
    if reads:
        m.polls += 1
        if m.has_released:
            join(m, m.acquirable, m.warp, m.flag_clocks, 0)
    fence(m, access)
    if access & Access.WRITE and m.released[m.warp * m.agent_room + m.warp] > m.epoch:
        join(m, m.flag_clocks, 0, m.released, m.warp)
        m.has_released = 1


# A warp has two lists of marks in its queue of copies: one for the groups that it commits, and one for each
# instruction, which AMD's counters count. These two are actions, whose detail is the list.


@native
def mark_copies(m: Machine, marks: int) -> None:
    index = 2 * m.warp + marks
    m.marks[index * MARKS + m.mark_counts[index] % MARKS] = m.copy_clocks[m.warp]
    m.mark_counts[index] += 1
    m.clock += 1
    m.copy_clocks[m.warp] = m.clock


@native
def wait_for_copies(m: Machine, marks: int) -> None:
    """The operand is how many of the latest marks may stay pending."""
    index = 2 * m.warp + marks
    pending = min(read_word(m.mailbox) & 0xFFFF, MARKS - 1)
    if m.mark_counts[index] > pending:
        clock = m.marks[index * MARKS + (m.mark_counts[index] - pending - 1) % MARKS]
        entry = m.warp * m.agent_room + m.warps + m.warp
        m.known[entry] = max(m.known[entry], clock)
