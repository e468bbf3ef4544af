"""Runs clusters one after another, and a cluster's warps in turn, until something needs Python."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import (
    FIBER_ENTRY_OFFSET,
    FIBER_FRAME_BYTES,
    call_address,
    clear_bytes,
    lowest_bit,
    write_word,
)
from translator.simulator.runtime.barriers import pass_barrier, warp_has_exited
from translator.simulator.runtime.clocks import tick
from translator.simulator.runtime.fibers import is_spinning, raise_event, run_ready_lane, select_lane
from translator.simulator.runtime.state import (
    BARRIERS,
    LAST_CLOCK,
    READER_SLOTS,
    READER_SPAN,
    Event,
    Machine,
    Rule,
    Special,
)

STACK_MARGIN = 1 << 16  # for the runtime's own frames, and for the handler of a signal
_FUEL = 1 << 14
QUANTA = 64  # between two returns to Python, which looks at the time and at signals


def _place_blocks(m: Machine) -> None:
    rest = m.next_cluster
    for axis in range(3):
        clusters = m.specials[Special.CLUSTERS + axis]
        size = m.specials[Special.CLUSTER_SIZE + axis]
        for block in range(m.blocks):
            first = block * Special.COUNT + axis
            m.specials[first + Special.CLUSTER] = rest % clusters
            m.specials[first + Special.BLOCK] = (
                rest % clusters * size + m.specials[first + Special.BLOCK_IN_CLUSTER]
            )
        rest //= clusters


def _start_clocks(m: Machine) -> None:
    if m.clock > LAST_CLOCK // 4:
        clear_bytes(m.writes.address, 8 * m.cells)
        clear_bytes(m.reads.address, 8 * m.cells * min(m.agent_room, READER_SLOTS))
        for warp in range(m.warps):
            m.sums_done[warp] = 0
        clear_bytes(m.known.address, 8 * m.warps * m.agent_room)
        clear_bytes(m.released.address, 8 * m.warps * m.agent_room)
        clear_bytes(m.acquirable.address, 8 * m.warps * m.agent_room)
        clear_bytes(m.barrier_clocks.address, 16 * m.blocks * BARRIERS * m.agent_room)
        clear_bytes(m.flag_clocks.address, 8 * m.agent_room)
        m.clock, m.proxy_clock = 0, 0
    m.epoch, m.agents, m.has_released = m.clock, 2 * m.warps, 0
    clear_bytes(m.readers.address, 8 * (m.cells >> READER_SPAN))
    for warp in range(m.warps):
        tick(m, warp)
        m.copy_clocks[warp] = m.clock
        m.mark_counts[2 * warp] = 0
        m.mark_counts[2 * warp + 1] = 0


def _start_cluster(m: Machine) -> None:
    _place_blocks(m)
    _start_clocks(m)
    for barrier in range(m.blocks * BARRIERS):
        m.arrivals[barrier] = 0
        m.true_votes[barrier] = 0
        m.all_votes[barrier] = 0
    for block in range(m.blocks):
        m.live_warps[block] = m.block_warps
        m.specials[block * Special.COUNT + Special.CLOCK] = 0
    for warp in range(m.warps):
        lanes = min(m.block_threads - warp % m.block_warps * m.wave, m.wave)
        m.live[warp] = -1 if lanes == 64 else (1 << lanes) - 1
        m.ready[warp] = m.live[warp]
        m.parked[warp] = 0
        m.spinning[warp] = 0
        m.waiting_at[warp] = 0
        m.overflow_modes[warp] = 0
        for t in range(warp * m.wave, warp * m.wave + lanes):
            stack = m.stacks.address + (t + 1) * (2 * m.stack_bytes + STACK_MARGIN) - FIBER_FRAME_BYTES
            write_word(stack, m.address)
            write_word(stack + FIBER_ENTRY_OFFSET, m.fiber)
            m.stack_pointers[t] = stack
            m.stack_used[t] = 0
            m.local_used[t] = 0
            m.depths[t] = 0
            m.seen_loop[t], m.last_access[t], m.polled_site[t] = 0, 0, 0
    m.next_cluster += 1
    m.is_running = 1
    m.warp = 0
    m.idle_warps = 0
    m.starved_warp = -1
    m.fuel = _FUEL
    m.quanta, m.polls, m.turns = m.quanta + 1, 0, 0


def _compare(m: Machine, a: int, b: int) -> int:
    """Negative if thread `a` is parked earlier in the program than thread `b`, and 0 if both are at one place."""
    depth = 0
    while True:
        row = depth * m.warps * m.wave
        first = m.paths[row + a] if depth < m.depths[a] else m.sites[a]
        second = m.paths[row + b] if depth < m.depths[b] else m.sites[b]
        if first != second:
            return m.ranks[first] - m.ranks[second]
        if depth == m.depths[a] or depth == m.depths[b]:
            return m.depths[a] - m.depths[b]
        depth += 1


def _earliest(m: Machine, lanes: int) -> int:
    first = m.warp * m.wave
    leader, group = first + lowest_bit(lanes), 0
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        order = _compare(m, first + lane, leader)
        if order < 0:
            leader, group = first + lane, 0
        if order <= 0:
            group |= 1 << lane
    return group


def _complete_mask(m: Machine, site: int, group: int) -> int:
    """The lanes of a mask that have all come. Since sm_70, they may be at different instructions of one kind."""
    first, live = m.warp * m.wave, m.live[m.warp]
    while group:
        mask = m.masks[first + lowest_bit(group)]
        group &= ~mask
        lanes = mask & live
        if not lanes & ~m.parked[m.warp]:
            while lanes:
                t = first + lowest_bit(lanes)
                other = m.sites[t]
                is_alike = m.actions[other] == m.actions[site] and m.details[other] == m.details[site]
                if m.rules[other] != Rule.MASKED or not is_alike or (m.masks[t] ^ mask) & live:
                    break
                lanes &= lanes - 1
            if not lanes:
                return mask & live
    return 0


def _choose(m: Machine) -> int:
    """The lanes that go on next: the earliest in the program that may, which makes lanes reconverge."""
    left, passed_over = m.parked[m.warp], 0
    while left:
        group = _earliest(m, left)
        left &= ~group
        site = m.sites[m.warp * m.wave + lowest_bit(group)]
        rule = m.rules[site]
        if rule == Rule.MASKED:
            group = _complete_mask(m, site, group)
        elif rule >= Rule.ALIGNED:
            group = group if group == m.live[m.warp] else 0
        elif is_spinning(m, site, group):
            group = 0
        elif rule == Rule.LOOP and m.starved_warp == m.warp:  # it may poll for what later lanes will write
            m.starved_warp, passed_over, group = -1, group, 0
        if group:
            return group
    return passed_over


def _release(m: Machine, group: int) -> None:
    warp = m.warp
    select_lane(m, lowest_bit(group))
    site = m.sites[m.thread]
    m.site, m.group = site, group
    m.parked[warp] &= ~group
    m.spinning[warp] &= ~group
    m.ready[warp] = group
    if m.rules[site] == Rule.WHOLE and group != (-1 if m.wave == 64 else (1 << m.wave) - 1):
        raise_event(m, Event.PART_OF_WARP, site, group, 0)
    is_together = m.rules[site] >= Rule.MASKED or m.is_lockstep
    if is_together:
        tick(m, warp)
    if m.actions[site] < 0:
        raise_event(m, Event.CALL, site, 0, 0)
    elif m.actions[site] and not m.event:
        call_address(m.actions[site], m.address, m.details[site])
        if is_together:
            tick(m, warp)


def _run_warp(m: Machine) -> None:
    warp = m.warp
    m.block = warp // m.block_warps
    while m.live[warp] and not m.event:
        if m.ready[warp]:
            m.idle_warps = 0
            run_ready_lane(m, m.scheduler_stack.address)
            if not m.live[warp]:
                warp_has_exited(m)
        elif m.waiting_at[warp]:
            if not pass_barrier(m):
                return
        elif m.fuel <= 0:
            m.fuel = _FUEL
            m.quanta, m.turns = m.quanta + 1, m.turns + 1
            if m.polls and not m.is_lockstep and m.parked[warp] and m.starved_warp < 0:
                m.starved_warp = warp
            return
        else:
            group = _choose(m)
            if not group:
                return
            m.fuel -= 1
            _release(m, group)


@native
def run(m: Machine) -> int:
    m.event = Event.NONE
    while m.quanta < QUANTA:
        if not m.is_running:
            if m.next_cluster >= m.end_cluster:
                return Event.FINISHED
            _start_cluster(m)
        _run_warp(m)
        if m.event:
            return m.event
        m.warp = m.warp + 1 if m.warp + 1 < m.warps else 0
        m.idle_warps += 1
        if m.starved_warp >= 0 and not m.parked[m.starved_warp]:
            m.starved_warp = -1
        live = 0
        for block in range(m.blocks):
            live += m.live_warps[block]
        if not live:
            m.is_running = 0
            if m.needs_ending or m.used_tag:
                return Event.CLUSTER_ENDED
        elif m.idle_warps > m.warps + 1:
            m.idle_warps = 0
            return Event.STALLED
    m.quanta = 0
    return Event.QUANTUM
