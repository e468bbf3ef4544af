"""One machine as Python sees it: what the handler of an instruction uses, while the compiled code waits."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from io import StringIO
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from translator.simulator.code.program import Program
from translator.simulator.native.jit import compiled
from translator.simulator.native.records import Bytes, HalfWords
from translator.simulator.running.faults import Fault, Note
from translator.simulator.running.global_memory import GlobalMemory, host_bytes
from translator.simulator.running.machines import Shape, new_machine
from translator.simulator.runtime import lanes, memory, races
from translator.simulator.runtime.state import (
    AGENT_SHIFT,
    CLOCK_SHIFT,
    LANE_SHIFT,
    MAILBOX_BYTES,
    RANK_SHIFT,
    RESULTS,
    Access,
    Check,
    Event,
    Memory,
    Space,
    Special,
)

Clocks = NDArray[np.int64]
Kept = TypeVar("Kept", bound="State")


class State:
    """What some instructions remember while one cluster runs."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster

    def end(self) -> None:
        """Raise a `Fault` for what the cluster has left undone."""

    def time_out(self) -> bool:
        """Nothing can run. Let waits that have a time limit give up, and say whether there were any."""
        return False

    def explain(self, thread: int) -> tuple[int, str, str, Sequence[Note]] | None:
        """For a deadlock: the site at which a thread waits, what for, the remedy, and notes."""
        return None


class RuntimeEvent(Exception):
    """The runtime has raised an event inside a handler, which ends the handler."""


@lru_cache(maxsize=1024)
def _threads_of(first: int, wave: int, group: int) -> list[int]:
    return [first + lane for lane in range(wave) if group >> lane & 1]


class Cluster:
    memory: GlobalMemory  # of the present launch
    output: StringIO  # what the launch has printed

    def __init__(self, program: Program, shape: Shape) -> None:
        self.program = program
        self.shape = shape
        self.sites = program.build.sites
        self.m = m = new_machine(program, shape)
        self.mailboxes = m.mailboxes.values.reshape(-1, MAILBOX_BYTES)
        self.words = self.mailboxes.view(np.int64)
        self.known: Clocks = m.known.values.reshape(m.warps, m.agent_room)
        self.variables = program.shared.with_dynamic(shape.dynamic_shared)
        self._allocated_before = np.concatenate([[0], np.cumsum(m.is_allocated.values)])
        self.states: dict[type[State], State] = {}
        self._agents: dict[Hashable, int] = {}
        self.remedies: dict[int, str] = {}  # how to wait for the work of each agent
        self.latest: dict[int, int] = {}  # the stamp of each agent's latest work

    def state(self, kind: Callable[[Cluster], Kept]) -> Kept:
        found: Any = self.states.get(kind)  # type: ignore[call-overload]
        if found is None:
            found = self.states[kind] = kind(self)  # type: ignore[index]
            self.m.needs_ending = 1
        return found  # type: ignore[no-any-return]

    def leave_launch(self) -> None:
        """Let go of the launch's arrays, since the machine is kept for the next one."""
        self.memory, self.output = GlobalMemory(), StringIO()
        self.m.memory = Memory()
        self.m.read_bits = Bytes(0)
        self.m.written_bits = Bytes(0)

    def forget(self) -> None:
        for each in (self.states, self._agents, self.remedies, self.latest):
            each.clear()
        self.m.needs_ending = self.m.used_tag = 0

    # The lanes that have come to the handler

    @property
    def threads(self) -> list[int]:
        return _threads_of(self.m.warp * self.m.wave, self.m.wave, self.m.group)

    def operands(self, count: int) -> list[int]:
        """Those of the first lane."""
        found: list[int] = self.words[self.m.thread, :count].tolist()
        return found

    def uniform(self, count: int) -> list[int]:
        """The operands of an instruction whose lanes must all agree on them."""
        if self.m.checks & Check.DIVERGENCE and self.call(lanes.operands_differ, count):
            raise self.fault(
                "the threads of the warp give it different operands",
                "divergence",
                "make them the same for the whole warp",
            )
        return self.operands(count)

    def by_operands(self, count: int) -> dict[tuple[int, ...], list[int]]:
        groups: dict[tuple[int, ...], list[int]] = {}
        threads = self.threads
        if len(threads) == 1 or not self.call(lanes.operands_differ, count):
            return {tuple(self.words[threads[0], :count].tolist()): threads}
        for thread, operands in zip(threads, self.words[threads, :count].tolist(), strict=True):
            groups.setdefault(tuple(operands), []).append(thread)
        return groups

    def give(self, threads: list[int], value: int) -> None:
        is_run = threads[-1] - threads[0] + 1 == len(threads)  # a slice is much quicker than a list
        self.words[slice(threads[0], threads[-1] + 1) if is_run else threads, RESULTS // 8] = value

    def set_ready(self, threads: list[int], is_ready: bool) -> None:
        """The threads are those of one warp of NVIDIA's."""
        warp, mask = threads[0] // 32, (1 << 32) - 1
        if len(threads) < 32:
            mask = sum([1 << thread % 32 for thread in threads])
        self.m.ready[warp] = self.m.ready[warp] | mask if is_ready else self.m.ready[warp] & ~mask

    # Faults

    def block_name(self, block: int) -> str:
        first = block * Special.COUNT + Special.BLOCK
        return f"block {tuple(self.m.specials.values[first : first + 3].tolist())}"

    def thread_name(self, thread: int) -> str:
        block, index = divmod(thread, self.m.block_warps * self.m.wave)
        ids = self.m.thread_ids.values[3 * index : 3 * index + 3].tolist()
        return f"thread {tuple(ids)} of {self.block_name(block)}"

    def calls(self, thread: int) -> list[Note]:
        m = self.m
        sites = [m.paths[depth * m.warps * m.wave + thread] for depth in reversed(range(m.depths[thread]))]
        return [(self.sites[site].op, "the thread is in this call") for site in dict.fromkeys(sites)]

    def fault(
        self,
        message: str,
        code: str,
        hint: str = "",
        notes: Sequence[Note] = (),
        *,
        site: int = 0,
        thread: int = -1,
    ) -> Fault:
        """By default, it is at the instruction that is being handled."""
        thread = self.m.thread if thread < 0 else thread
        op = self.sites[site or self.m.site].op
        return Fault(
            op, f"{message}, in {self.thread_name(thread)}", code, hint, [*notes, *self.calls(thread)]
        )

    def note(self, site: int, message: str) -> Note:
        return self.sites[site].op, message

    def raise_event(self, event: Event, value: int, detail: int) -> RuntimeEvent:
        m = self.m
        m.event = event
        m.event_site = m.site
        m.event_thread = m.thread
        m.event_value = value
        m.event_detail = detail
        return RuntimeEvent()

    def call(self, function: Callable[..., Any], *arguments: int) -> int:
        result = compiled(function)(self.m.address, *arguments)
        if self.m.event:
            raise RuntimeEvent
        return result

    # Clocks

    def agent(self, key: Hashable, remedy: str) -> int:
        """Past the room for them, agents share numbers, which can hide a race but never invents one."""
        if key not in self._agents:
            m = self.m
            first = 2 * m.warps
            self._agents[key] = agent = first + len(self._agents) % (m.agent_room - first)
            self.remedies[agent] = remedy
            m.agents = max(m.agents, agent + 1)
            m.needs_ending = 1
        return self._agents[key]

    def _stamp(self, agent: int, clock: int) -> int:
        m = self.m
        return clock << CLOCK_SHIFT | agent << AGENT_SHIFT | m.lane << LANE_SHIFT | m.site

    def issue(self, agent: int) -> int:
        """The stamp of a new piece of asynchronous work."""
        self.m.clock = clock = self.m.clock + 1
        self.latest[agent] = stamp = self._stamp(agent, clock)
        return stamp

    def own_stamp(self) -> int:
        return self._stamp(self.m.warp, int(self.known[self.m.warp, self.m.warp]))

    def tick(self) -> None:
        m = self.m
        m.clock = m.known[m.warp * m.agent_room + m.warp] = m.clock + 1

    def release(self, *agents: int) -> Clocks:
        """What the warp knows, and the latest work of these agents, for whoever waits for that."""
        clocks: Clocks = self.known[self.m.warp].copy()
        for agent in agents:
            clocks[agent] = max(clocks[agent], self.latest.get(agent, 0) >> CLOCK_SHIFT)
        self.tick()
        return clocks

    def learn(self, agent: int, stamp: int) -> None:
        entry = self.m.warp * self.m.agent_room + agent
        self.m.known[entry] = max(self.m.known[entry], stamp >> CLOCK_SHIFT)

    # Memory. These are faults even with bounds unchecked, since such an instruction has no other sensible result.

    def place(self, address: int, size: int, alignment: int, *, is_own: bool = False) -> tuple[int, int]:
        """The block and the offset of a shared address."""
        m = self.m
        block = address >> RANK_SHIFT & 255
        offset = address & (1 << RANK_SHIFT) - 1
        block = m.block if is_own and not block else block
        if address % alignment:
            raise self.raise_event(Event.MISALIGNED, address, alignment)
        is_inside = (
            offset + size <= m.shared_bytes and m.is_allocated[offset] and m.is_allocated[offset + size - 1]
        )
        if not is_inside or block >= m.blocks or not m.live_warps[block] or (is_own and block != m.block):
            raise self.raise_event(
                Event.BOUNDS, address & 0xFFFFFFFF, size << 8 | (Space.SHARED if is_own else Space.CLUSTER)
            )
        return block, offset

    def check_shared(self, starts: NDArray[Any], size: int) -> None:
        """Check that runs of a block's shared memory are inside its variables."""
        ends = np.minimum(starts + size, self.m.shared_bytes)
        outside = self._allocated_before[ends] - self._allocated_before[np.minimum(starts, ends)] != size
        if outside.any():
            raise self.raise_event(Event.BOUNDS, int(starts[outside][0]), size << 8 | Space.SHARED)

    def shared(self, block: int) -> NDArray[np.uint8]:
        first = block * self.m.block_cells
        return self.m.shared.values[first : first + self.m.shared_bytes]

    def touch(
        self, block: int, starts: HalfWords, length: int, stamp: int, access: int, offset: int = 0
    ) -> None:
        """Check and record an access to runs of a block's cells."""
        base = block * self.m.block_cells + offset
        self.call(races.touch_runs, starts.address, len(starts.values), base, length, stamp, access)

    def touch_run(self, block: int, offset: int, length: int, stamp: int, access: int) -> None:
        self.call(races.touch, block * self.m.block_cells + offset, length, stamp, access)

    def tags_of(self, cells: NDArray[Any]) -> NDArray[Any]:
        listed, tags = HalfWords.of(cells), HalfWords(cells.size)
        self.call(races.read_tags, listed.address, cells.size, self.m.site, tags.address)
        return tags.values.reshape(cells.shape)

    def global_bytes(self, address: int, size: int, access: int = Access.READ) -> NDArray[np.uint8]:
        host = self.call(memory.find_global, self.m.site, address, size, access)
        if host == self.m.scratch.address:
            raise self.raise_event(Event.BOUNDS, address, size << 8 | Space.GLOBAL)
        return host_bytes(host, size)

    def read(self, address: int, size: int) -> bytes:
        """Up to a mailbox's worth of bytes, at a generic address of the present thread."""
        return host_bytes(
            self.call(memory.read, self.m.site, Space.GENERIC, address, size, 1, Access.READ), size
        ).tobytes()

    def select(self, thread: int) -> None:
        self.m.thread, self.m.lane = thread, thread % self.m.wave
