"""Says who waits where, when no thread can go on or the time is up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from translator.simulator.running.cluster import Cluster
from translator.simulator.running.faults import Fault, Note
from translator.simulator.running.reports import spans
from translator.simulator.runtime.state import BARRIERS, CLUSTER_BARRIER, Rule
from translator.support.problems import counted

_MOST_NOTES = 8
_DIVERGED, _EXPLAINED, _SPINNING, _AT_BARRIER, _WAITING = range(5)  # the likeliest cause comes first


class _Wait(NamedTuple):
    priority: int
    rank: int
    site: int
    block: int
    what: str
    hint: str
    notes: tuple[Note, ...] = ()


def _at_barrier(cluster: Cluster, barrier: int) -> str:
    m = cluster.m
    live = (
        sum(m.live_warps.values.tolist()) if barrier == CLUSTER_BARRIER else m.live_warps[barrier // BARRIERS]
    )
    name = "the cluster's barrier" if barrier == CLUSTER_BARRIER else f"barrier {barrier % BARRIERS}"
    return f"at {name}, which {m.arrivals[barrier]} of {counted(m.expected[barrier] or live, 'warp')} have reached"


def _wait_of(cluster: Cluster, thread: int) -> _Wait:
    m = cluster.m
    (warp, lane), site = divmod(thread, m.wave), m.sites[thread]
    is_parked, notes = m.parked[warp] >> lane & 1, list[Note]()
    explained = next(filter(None, (state.explain(thread) for state in cluster.states.values())), None)
    if m.waiting_at[warp]:
        priority = _AT_BARRIER
        what = _at_barrier(cluster, m.waiting_at[warp] - 1)
        hint = "every warp that the barrier counts must reach it"
    elif is_parked and m.rules[site] >= Rule.MASKED:
        others = [
            each for each in range(warp * m.wave, (warp + 1) * m.wave) if m.live[warp] >> each % m.wave & 1
        ]
        is_cause = all(
            m.parked[warp] >> each % m.wave & 1 and m.rules[m.sites[each]] >= Rule.MASKED for each in others
        )
        priority = _DIVERGED if is_cause else _WAITING
        what = "here for the whole warp, but only some of its threads reach this"
        hint = "move it out of the divergent branch, so that every thread of the warp runs it"
    elif explained:
        priority, (site, what, hint, notes[:]) = _EXPLAINED, explained
    else:
        priority = _SPINNING
        site = m.polled_site[thread] or site
        what = "in a loop that can never end"
        hint = "some thread must change what it tests; blocks start in order, and at most 256 at a time"
    return _Wait(priority, m.ranks[site], site, warp // m.block_warps, what, hint, tuple(notes))


def _live_threads(cluster: Cluster) -> list[int]:
    m = cluster.m
    return [thread for thread in range(m.warps * m.wave) if m.live[thread // m.wave] >> thread % m.wave & 1]


def _who(cluster: Cluster, block: int, threads: Sequence[int]) -> str:
    listed = spans(thread % (cluster.m.block_warps * cluster.m.wave) for thread in threads)
    return f"thread{'s' * (len(threads) > 1)} {listed} of {cluster.block_name(block)} wait{'s' * (len(threads) == 1)}"


def deadlock(cluster: Cluster) -> Fault:
    waits: dict[_Wait, list[int]] = {}
    for thread in _live_threads(cluster):
        waits.setdefault(_wait_of(cluster, thread), []).append(thread)
    first, *others = sorted(waits, key=lambda wait: wait[:4])
    notes = [*first.notes, *cluster.calls(waits[first][0])]
    notes += [
        cluster.note(wait.site, f"{_who(cluster, wait.block, waits[wait])} {wait.what}")
        for wait in others[:_MOST_NOTES]
    ]
    message = f"deadlock: {_who(cluster, first.block, waits[first])} {first.what}"
    code = "divergence" if first.priority == _DIVERGED else "deadlock"
    return Fault(cluster.sites[first.site].op, message, code, first.hint, notes)


def time_is_up(cluster: Cluster, seconds: float) -> Fault:
    m, threads = cluster.m, _live_threads(cluster)
    looping = [
        thread
        for thread in threads
        if m.parked[thread // m.wave] >> thread % m.wave & 1 and m.rules[m.sites[thread]] <= Rule.LOOP
    ]
    thread = (looping or threads or [m.thread])[0]
    message = f"a block is still running at the time limit of {seconds:g} s, and may never end"
    hint = "look for an endless loop, or raise time_limit="
    notes = (
        [cluster.note(m.polled_site[thread], "the thread last polled memory here")]
        if m.polled_site[thread]
        else []
    )
    return cluster.fault(
        message, "time-limit", hint, notes, site=m.sites[thread] or m.seen_loop[thread], thread=thread
    )
