"""The barriers of blocks and clusters. As on the hardware, they count warps, and not those that have exited."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import bit_count, lowest_bit, read_word, write_word
from translator.simulator.runtime.clocks import join, tick
from translator.simulator.runtime.fibers import raise_event, select_lane
from translator.simulator.runtime.state import BARRIERS, CLUSTER_BARRIER, RESULTS, Check, Event, Machine

# The flags in a barrier site's detail. Its operands are the barrier's number, the count of threads and a vote.
ARRIVES, WAITS, VOTES, OF_CLUSTER = 1, 2, 4, 8


def _complete_if_due(m: Machine, barrier: int) -> None:
    expected = m.expected[barrier]
    if not expected:
        expected = m.live_warps[barrier // BARRIERS]
        if barrier == CLUSTER_BARRIER:
            for block in range(1, m.blocks):
                expected += m.live_warps[block]
    if m.arrivals[barrier] and m.arrivals[barrier] >= expected:
        # Each barrier has two clocks: one gathers the arrivals, and one is for those who wait.
        join(m, m.barrier_clocks, 2 * barrier + 1, m.barrier_clocks, 2 * barrier)
        m.outcomes[barrier] = m.true_votes[barrier] | m.all_votes[barrier] << 32
        m.arrivals[barrier] = 0
        m.true_votes[barrier] = 0
        m.all_votes[barrier] = 0
        m.generations[barrier] += 1
        m.progress += 1


def _check_bypass(m: Machine, site: int, first: int, end: int) -> None:
    """A thread may return before a barrier. One that went on working beyond it has passed it by."""
    if m.may_be_bypassed[site] or not m.checks & Check.DIVERGENCE:
        return
    everyone = -1 if m.wave == 64 else (1 << m.wave) - 1
    for warp in range(first, end):
        gone = everyone & ~m.live[warp]
        while gone:
            thread = warp * m.wave + lowest_bit(gone)
            gone &= gone - 1
            if m.last_access[thread] and m.ranks[m.last_access[thread]] > m.ranks[site]:
                raise_event(m, Event.BYPASSED, site, thread, m.last_access[thread])
                return


def warp_has_exited(m: Machine) -> None:
    m.live_warps[m.block] -= 1
    for barrier in range(m.block * BARRIERS, (m.block + 1) * BARRIERS):
        if m.arrivals[barrier] and not m.expected[barrier]:
            _check_bypass(m, m.barrier_sites[barrier], m.warp, m.warp + 1)
            _complete_if_due(m, barrier)
    _complete_if_due(m, CLUSTER_BARRIER)


def pass_barrier(m: Machine) -> int:
    """Let the warp go on if the barrier that it waits at has completed, and say whether it has."""
    barrier = m.waiting_at[m.warp] - 1
    if m.generations[barrier] < m.joined[m.warp * BARRIERS + barrier % BARRIERS]:
        return 0
    join(m, m.known, m.warp, m.barrier_clocks, 2 * barrier + 1)
    lanes = m.waiting_lanes[m.warp]
    m.waiting_at[m.warp] = 0
    m.ready[m.warp] |= lanes
    while lanes and m.details[m.sites[m.warp * m.wave + lowest_bit(lanes)]] & VOTES:
        select_lane(m, lowest_bit(lanes))
        write_word(m.mailbox + RESULTS, m.outcomes[barrier])
        lanes &= lanes - 1
    return 1


@native
def reach_barrier(m: Machine, flags: int) -> None:
    number, threads = read_word(m.mailbox), read_word(m.mailbox + 8)
    barrier = CLUSTER_BARRIER if flags & OF_CLUSTER else m.block * BARRIERS + number
    if not 0 <= number < CLUSTER_BARRIER or threads % m.wave:
        raise_event(m, Event.BARRIER_MISUSED, m.site, number, threads)
        return
    joined = m.warp * BARRIERS + barrier % BARRIERS
    if flags & ARRIVES:
        site = m.paths[m.thread] if m.depths[m.thread] else m.site
        if threads:
            _check_bypass(m, site, m.warp, m.warp + 1)
        else:
            _check_bypass(m, site, m.block * m.block_warps, (m.block + 1) * m.block_warps)
        lanes = m.group if flags & VOTES else 0
        m.all_votes[barrier] += bit_count(lanes)
        while lanes:
            select_lane(m, lowest_bit(lanes))
            m.true_votes[barrier] += read_word(m.mailbox + 16) & 1
            lanes &= lanes - 1
        join(m, m.barrier_clocks, 2 * barrier, m.known, m.warp)
        tick(m, m.warp)
        m.joined[joined] = m.generations[barrier] + 1
        m.expected[barrier] = threads // m.wave
        m.barrier_sites[barrier] = site
        m.arrivals[barrier] += 1
        _complete_if_due(m, barrier)
    if flags & WAITS:
        m.ready[m.warp] &= ~m.group
        m.waiting_at[m.warp] = barrier + 1
        m.waiting_lanes[m.warp] = m.group
