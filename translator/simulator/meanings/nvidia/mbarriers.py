"""mbarriers. A phase completes when no arrivals and no bytes are pending, and hands on what its arrivals knew."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings.nvidia.qualifiers import ORDERING, SPACE, shared_address
from translator.simulator.running.cluster import Clocks, Cluster, State
from translator.simulator.running.faults import Note
from translator.simulator.running.reports import shared_place
from translator.simulator.runtime.state import (
    AGENT_MASK,
    AGENT_SHIFT,
    CLOCK_SHIFT,
    SITE_MASK,
    Access,
    Check,
    Event,
)
from translator.support.problems import counted

_MOST = (1 << 20) - 1  # arrivals or bytes
_MOST_TIME_OUTS = 300  # in a row, with no change to any mbarrier
_WORDS = (ORDERING, SPACE, "b64")


class Mbarrier:
    def __init__(self, cluster: Cluster, block: int, offset: int, count: int) -> None:
        self.block = block
        self.offset = offset
        self.stamp = cluster.own_stamp()
        self.count = self.pending = count
        self.bytes = self.phase = self.last_site = 0
        self.arrived: Clocks = np.zeros(cluster.m.agent_room, np.int64)
        self.completed = self.arrived
        self.waiting: list[list[int]] = []


class Mbarriers(State):
    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster)
        self.by_cell: dict[int, Mbarrier] = {}
        self.waits: dict[int, tuple[Mbarrier, int]] = {}  # each thread's last, if that failed, with its site
        self._time_outs = 0

    def find(self, address: int, *, is_own: bool = False) -> Mbarrier:
        cluster, m = self.cluster, self.cluster.m
        block, offset = cluster.place(address, 8, 8, is_own=is_own)
        cell = block * m.block_cells + offset
        found, stamp = self.by_cell.get(cell), m.writes[cell]
        if found is None or stamp != found.stamp:
            notes = [cluster.note(stamp & SITE_MASK, "this overwrote it")] if found else []
            hint = "initialise it with nvvm.mbarrier.init, and put a barrier before its first use"
            raise cluster.fault(
                f"the mbarrier at {shared_place(cluster, offset)} is uninitialised",
                "uninitialised",
                hint,
                notes,
            )
        maker = stamp >> AGENT_SHIFT & AGENT_MASK
        if m.known[m.warp * m.agent_room + maker] < stamp >> CLOCK_SHIFT and m.checks & Check.RACES:
            raise cluster.raise_event(Event.RACE, cell, stamp)
        return found

    def signal(self, barrier: Mbarrier, clocks: Clocks | None, arrivals: int = 0, size: int = 0) -> None:
        """Count arrivals, and add to the bytes that are pending."""
        if clocks is not None:
            barrier.arrived = np.maximum(barrier.arrived, clocks)
        barrier.bytes = barrier.bytes + size
        barrier.last_site = self.cluster.m.site
        self._time_outs = 0
        if arrivals > barrier.pending or abs(barrier.bytes) > _MOST:
            message = f"{self._describe(barrier)}, and cannot take {counted(arrivals, 'more arrival')}"
            hint = "match its count to the threads that arrive, and wait for each phase before the next"
            raise self.cluster.fault(message, "broken-promise", hint, self._notes(barrier)[:1])
        barrier.pending -= arrivals
        if not barrier.pending and not barrier.bytes:
            barrier.phase = barrier.phase + 1
            barrier.pending = barrier.count
            barrier.completed = barrier.arrived
            self._wake(barrier, has_completed=True)

    def _wake(self, barrier: Mbarrier, *, has_completed: bool) -> None:
        waiting, barrier.waiting = barrier.waiting, []
        for threads in waiting:
            self.cluster.set_ready(threads, True)
            self.answer(barrier, threads, has_completed)

    def answer(self, barrier: Mbarrier, threads: list[int], has_completed: bool) -> None:
        cluster = self.cluster
        cluster.give(threads, has_completed)
        if has_completed:
            known = cluster.known[threads[0] // 32]
            np.maximum(known, barrier.completed, out=known)
            for thread in threads if self.waits else ():
                self.waits.pop(thread, None)

    def time_out(self) -> bool:
        waited_for = [barrier for barrier in self.by_cell.values() if barrier.waiting]
        self._time_outs += 1
        for barrier in waited_for if self._time_outs < _MOST_TIME_OUTS else ():
            for threads in barrier.waiting:
                self.waits |= dict.fromkeys(threads, (barrier, self.cluster.m.sites[threads[0]]))
            self._wake(barrier, has_completed=False)
        return bool(waited_for) and self._time_outs < _MOST_TIME_OUTS

    def _describe(self, barrier: Mbarrier) -> str:
        lacking = [f"{barrier.pending} of its {counted(barrier.count, 'arrival')}"] * bool(barrier.pending)
        lacking += [counted(barrier.bytes, "byte")] * (barrier.bytes > 0)
        state = [f"still expects {' and '.join(lacking)}"] * bool(lacking)
        state += [f"has received {counted(-barrier.bytes, 'byte')} more than it expects"] * (
            barrier.bytes < 0
        )
        place = shared_place(self.cluster, barrier.offset)
        phase = f"phase {barrier.phase} (parity {barrier.phase & 1})"
        return f"the mbarrier at {place}, whose {phase} {' and '.join(state)}"

    def _notes(self, barrier: Mbarrier) -> list[Note]:
        notes = [self.cluster.note(barrier.stamp & SITE_MASK, "the mbarrier was initialised here")]
        return notes + [self.cluster.note(barrier.last_site, "it was last signalled here")] * bool(
            barrier.last_site
        )

    def explain(self, thread: int) -> tuple[int, str, str, Sequence[Note]] | None:
        if thread not in self.waits:
            return None
        barrier, site = self.waits[thread]
        hint = "check its count, the parity that is waited for, and that each arrival or commit is made"
        if barrier.bytes:
            hint = "the bytes of expect_tx must equal those of the copies that signal the mbarrier"
        return site, f"for {self._describe(barrier)}", hint, self._notes(barrier)


def _initialise(cluster: Cluster) -> None:
    for (address, count), threads in cluster.by_operands(2).items():
        cluster.select(threads[0])
        block, offset = cluster.place(address, 8, 8, is_own=True)
        if not 0 < count <= _MOST:
            raise cluster.fault(
                f"an mbarrier cannot count {count} arrivals", "broken-promise", f"use 1 to {_MOST}"
            )
        cell = block * cluster.m.block_cells + offset
        barriers = cluster.state(Mbarriers).by_cell
        old = barriers.get(cell)
        if (
            old
            and old.stamp == cluster.m.writes[cell]
            and (old.stamp & SITE_MASK, old.count, old.last_site) == (cluster.m.site, count, 0)
        ):
            continue  # several warps initialise it alike
        barrier = barriers[cell] = Mbarrier(cluster, block, offset, count)
        cluster.touch_run(block, offset, 8, barrier.stamp, Access.WRITE)


def _invalidate(cluster: Cluster) -> None:
    for (address,) in cluster.by_operands(1):
        block, offset = cluster.place(address, 8, 8, is_own=True)
        cluster.state(Mbarriers).by_cell.pop(block * cluster.m.block_cells + offset, None)


def _arrive(drops: bool, is_own: bool, cluster: Cluster) -> None:
    """The state that an arrival returns holds the phase, under the arrivals that were pending."""
    barriers, clocks = cluster.state(Mbarriers), cluster.release()
    for (address, arrivals, size), threads in cluster.by_operands(3).items():
        barrier = barriers.find(address, is_own=is_own)
        while threads:
            count = max(barrier.pending // arrivals, 1) if arrivals else len(threads)
            now, threads = threads[:count], threads[count:]
            cluster.give(now, barrier.phase & 0xFFFFFFFF | barrier.pending << 32)
            barrier.count -= arrivals * len(now) * drops
            barriers.signal(barrier, clocks, arrivals * len(now), size * len(now))


def _arrive_after_copies(counts: bool, cluster: Cluster) -> None:
    m = cluster.m
    barriers = cluster.state(Mbarriers)
    clocks = cluster.release()
    clocks[m.warps + m.warp] = m.copy_clocks[m.warp]
    m.copy_clocks[m.warp] = m.clock
    for (address,), threads in cluster.by_operands(1).items():
        barriers.signal(barriers.find(address, is_own=True), clocks, len(threads) * counts)


def _wait(blocks: bool, by_parity: bool, cluster: Cluster) -> None:
    barriers = cluster.state(Mbarriers)
    for (address, phase), threads in cluster.by_operands(2).items():
        barrier = barriers.find(address, is_own=True)
        if (barrier.phase ^ phase) & (1 if by_parity else 0xFFFFFFFF):
            barriers.answer(barrier, threads, True)
        elif blocks:
            cluster.set_ready(threads, False)
            barrier.waiting.append(threads)
        else:
            barriers.waits |= dict.fromkeys(threads, (barrier, cluster.m.site))
            barriers.answer(barrier, threads, False)


@meaning(r"mbarrier\.(init|inval)", *_WORDS)
def _lifetime(code: ThreadCode, i: Instruction) -> Results:
    handler = _initialise if "init" in i else _invalidate
    code.park(shared_address(i[0]), *(each.resize(32) for each in i.values[1:2]), handler=handler)
    return None


@meaning(r"mbarrier\.(arrive|arrive_drop|expect_tx|complete_tx)", "expect_tx|noComplete", *_WORDS)
def _signal(code: ThreadCode, i: Instruction) -> Results:
    amount = i[1].resize(32) if i.operands[1:] else number(1)
    arrives = i.groups[0].startswith("arrive")
    arrivals, size = (number(arrives), amount) if "expect_tx" in i or not arrives else (amount, number(0))
    handler = partial(_arrive, "arrive_drop" in i, bool(i.which("shared", "shared::cta")))
    code.park(
        shared_address(i[0]), arrivals, -size.resize(64) if "complete_tx" in i else size, handler=handler
    )
    return code.results(64, 64)


@meaning(r"cp\.async\.mbarrier\.arrive", "noinc", *_WORDS)
def _signal_after_copies(code: ThreadCode, i: Instruction) -> Results:
    code.park(shared_address(i[0]), handler=partial(_arrive_after_copies, "noinc" in i))
    return None


@meaning(r"mbarrier\.(test|try)_wait", "parity", *_WORDS)
def _test(code: ThreadCode, i: Instruction) -> Results:
    """A `try_wait` gives up only when nothing else can run."""
    code.park(
        shared_address(i[0]),
        i[1].resize(32),
        handler=partial(_wait, i.groups[0] == "try", "parity" in i),
        is_poll=True,
    )
    return code.results(8)[0]


@meaning(r"mbarrier\.pending_count\.b64")
def _pending(code: ThreadCode, i: Instruction) -> Results:
    return i[0][32:]
