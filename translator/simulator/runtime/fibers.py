"""Each thread is a fiber. It runs until it needs its warp, and then *parks* and hands over to the next lane."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import call_address, lowest_bit, switch_fiber
from translator.simulator.runtime.state import (
    CALL_DEPTH,
    CLOCK_SHIFT,
    MAILBOX_BYTES,
    SITE_MASK,
    WHY_SHIFT,
    Check,
    Event,
    Machine,
    Rule,
    Special,
    Undefined,
)


def select_lane(m: Machine, lane: int) -> None:
    m.lane = lane
    m.thread = m.warp * m.wave + lane
    m.mailbox = m.mailboxes.address + m.thread * MAILBOX_BYTES


def run_ready_lane(m: Machine, saved: int) -> None:
    ready = m.ready[m.warp]
    m.ready[m.warp] = ready & ready - 1
    select_lane(m, lowest_bit(ready))
    switch_fiber(saved, m.stack_pointers[m.thread])


@native
def suspend(m: Machine) -> None:
    """Going straight to the next lane halves the switches, and lets the host predict the returns."""
    saved = m.stack_pointers.address + 8 * m.thread
    if m.ready[m.warp] and not m.event:
        run_ready_lane(m, saved)
    else:
        switch_fiber(saved, m.scheduler_stack[0])


@native
def run_fiber(m: Machine) -> None:
    call_address(m.entry, m.address, m.mailbox)
    exit_thread(m)


@native
def exit_thread(m: Machine) -> None:
    m.live[m.warp] &= ~(1 << m.lane)
    m.progress += 1
    suspend(m)


@native
def park(m: Machine, site: int) -> None:
    m.sites[m.thread] = site
    m.parked[m.warp] |= 1 << m.lane
    suspend(m)


@native
def park_masked(m: Machine, site: int, mask: int) -> None:
    if not mask >> m.lane & 1:
        if m.checks & Check.DIVERGENCE:
            raise_event(m, Event.NOT_IN_MASK, site, mask, 0)
        mask |= 1 << m.lane
    m.masks[m.thread] = mask
    park(m, site)


def raise_event(m: Machine, event: int, site: int, value: int, detail: int) -> None:
    """Only the first event counts. A fiber must then call `stop_on_event`."""
    if not m.event:
        m.event, m.event_site, m.event_thread = event, site, m.thread
        m.event_value, m.event_detail = value, detail


def stop_on_event(m: Machine) -> None:
    if m.event:
        suspend(m)


@native
def fail(m: Machine, site: int, first: int, second: int) -> None:
    """End the launch with the message of this site, which may mention the two values."""
    raise_event(m, Event.FAILED, site, first, second)
    suspend(m)


@native
def iterate(m: Machine, site: int, has_changed: int) -> None:
    """The end of a loop's iteration. One that changed nothing, while nothing else changed, is a spin."""
    t = m.thread
    m.fuel -= 1
    if has_changed:
        m.progress += 1
    elif m.seen_loop[t] == site and m.seen_progress[t] == m.progress:
        m.spinning[m.warp] |= 1 << m.lane
        park(m, site)
        return
    m.seen_loop[t], m.seen_progress[t] = site, m.progress
    if m.details[site] or m.fuel <= 0:  # the detail says that lanes wait for each other inside this loop
        park(m, site)


@native
def enter_call(m: Machine, site: int, frame_bytes: int) -> None:
    t = m.thread
    m.fuel -= 1
    if m.fuel <= 0:
        park(m, site)
    m.stack_used[t] += frame_bytes
    if m.depths[t] == CALL_DEPTH or m.stack_used[t] > m.stack_bytes:
        raise_event(m, Event.STACK_OVERFLOW, site, 0, 0)
        suspend(m)
    m.paths[m.depths[t] * m.warps * m.wave + t] = site
    m.depths[t] += 1


@native
def leave_call(m: Machine, frame_bytes: int, local_used: int) -> None:
    m.depths[m.thread] -= 1
    m.stack_used[m.thread] -= frame_bytes
    m.local_used[m.thread] = local_used


@native
def save_stack(m: Machine) -> int:
    return m.local_used[m.thread]


@native
def restore_stack(m: Machine, local_used: int) -> None:
    m.local_used[m.thread] = max(min(local_used, m.local_bytes), 0)


@native
def allocate(m: Machine, site: int, size: int, alignment: int) -> int:
    start = m.local_used[m.thread] + alignment - 1 & -alignment
    if not 0 <= size <= m.local_bytes - start:
        raise_event(m, Event.STACK_OVERFLOW, site, size, 1)
        suspend(m)
    m.local_used[m.thread] = start + size
    return start


@native
def read_special(m: Machine, register: int) -> int:
    if register < Special.THREADS:
        return m.thread_ids[3 * (m.thread - m.block * m.block_warps * m.wave) + register]
    if register == Special.LANE:
        return m.lane
    if register == Special.WARP:
        return m.warp - m.block * m.block_warps
    if register == Special.CLOCK:  # it moves on with each reading, so that a wait for some time ends
        m.progress += 1
        m.specials[m.block * Special.COUNT + register] += 1000
    return m.specials[m.block * Special.COUNT + register]


def make_tag(m: Machine, site: int, why: int) -> int:
    """The tag of a new undefined value. A kernel that carries no tags is run again, in a build that does."""
    check = Check.PROMISES
    if why != Undefined.POISON:
        check = Check.UNINITIALISED if why == Undefined.UNWRITTEN else Check.DIVERGENCE
    if not m.checks & check:
        return 0
    if not m.tracks:
        raise_event(m, Event.UNDEFINED_MADE, site, 0, 0)
    return why << WHY_SHIFT | site


@native
def poison(m: Machine, site: int) -> int:
    tag = make_tag(m, site, Undefined.POISON)
    stop_on_event(m)
    return tag


@native
def use_tag(m: Machine, site: int, tag: int) -> None:
    """The cluster goes on, since the write that this value missed may yet show up as a race."""
    if tag and not m.used_tag:
        m.used_site, m.used_thread, m.used_tag = site, m.thread, tag


@native
def use_sums(m: Machine, site: int, stamp: int) -> None:
    """Check that the wgmma whose stamp a register carries has been waited for."""
    if stamp >> CLOCK_SHIFT > m.sums_done[m.warp] and m.checks & Check.RACES:
        raise_event(m, Event.IN_FLIGHT, site, stamp & SITE_MASK, 0)
        suspend(m)


def is_spinning(m: Machine, site: int, group: int) -> int:
    if m.rules[site] != Rule.LOOP or group & ~m.spinning[m.warp]:
        return 0
    return m.seen_progress[m.warp * m.wave + lowest_bit(group)] == m.progress
