"""Drives one machine: it runs the compiled code, calls the handlers, and turns events into faults."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass, field
from io import StringIO

from translator.launch.kernel import Extent
from translator.simulator.code.program import Program
from translator.simulator.native.jit import compiled
from translator.simulator.native.records import Bytes
from translator.simulator.running import reports
from translator.simulator.running.cluster import Cluster, RuntimeEvent
from translator.simulator.running.deadlocks import time_is_up
from translator.simulator.running.faults import Fault
from translator.simulator.running.global_memory import GlobalMemory
from translator.simulator.running.machines import Shape, set_grid
from translator.simulator.runtime import scheduler
from translator.simulator.runtime.state import LAST_CLOCK, Event


class UndefinedMade(Exception):
    """The kernel has made an undefined value, and must run again in the build that follows such values."""


@dataclass
class Launch:
    """`idle` holds the kernel's machines between launches."""

    program: Program
    grid: Extent
    shape: Shape
    memory: GlobalMemory
    time_limit: float
    idle: list[Cluster]
    output: StringIO = field(default_factory=StringIO)

    @property
    def clusters(self) -> int:
        return math.prod(self.grid) // math.prod(self.shape.cluster)

    def machine(self, *, is_parallel: bool) -> Cluster:
        while self.idle and (self.idle[-1].program, self.idle[-1].shape) != (self.program, self.shape):
            self.idle.pop()
        cluster = self.idle.pop() if self.idle else Cluster(self.program, self.shape)
        m = cluster.m
        cluster.memory = self.memory
        cluster.output = self.output
        set_grid(m, self.program, self.shape, self.grid)
        m.memory = self.memory.record
        m.parameters = self.memory.allocations[0].host
        m.is_parallel = is_parallel
        m.read_bits, m.written_bits = (Bytes(self.memory.span // 8 * is_parallel) for _ in range(2))
        m.quanta = m.unfenced_read = m.unaligned_site = 0
        return cluster


class Runner:
    """Runs one machine through a range of clusters."""

    def __init__(self, launch: Launch, first: int, end: int, *, is_parallel: bool = False) -> None:
        self.cluster = launch.machine(is_parallel=is_parallel)
        self.m, self._limit = self.cluster.m, launch.time_limit
        self.m.next_cluster, self.m.end_cluster = first, end
        self.python_seconds = 0.0
        self.restart_clock()

    def restart_clock(self) -> None:
        self._started = self.m.next_cluster
        self._started_at = time.monotonic()

    def advance(self) -> int:
        """Run until the range is finished, nothing can go on, or it is another machine's turn."""
        cluster, m, run = self.cluster, self.m, compiled(scheduler.run)
        while True:
            try:
                event = run(m.address)
                if event == Event.CALL:
                    start, m.event = time.perf_counter(), Event.NONE
                    site = cluster.sites[m.site]
                    m.progress += not site.is_poll
                    site.handler(cluster)  # type: ignore[misc]
                    self.python_seconds += time.perf_counter() - start
                elif not self._settle(event):
                    return event
            except RuntimeEvent:
                self._settle(m.event)
            except Fault as fault:
                raise self._first_cause(fault) from None

    def _first_cause(self, fault: Fault) -> Fault:
        """An undefined value may have caused any later fault, but a race may have caused the undefined value."""
        return reports.undefined_use(self.cluster) if self.m.used_tag and fault.code != "race" else fault

    def _settle(self, event: int) -> bool:
        """Deal with an event, and say whether this machine goes on at once."""
        cluster, m = self.cluster, self.m
        if event == Event.UNDEFINED_MADE:
            raise UndefinedMade
        if event >= Event.BOUNDS:
            raise self._first_cause(reports.event_fault(cluster))
        if event == Event.BYPASSED:
            if fault := reports.bypass(cluster):
                raise fault
            return True
        if m.used_tag:
            raise reports.undefined_use(cluster)
        if event == Event.CLUSTER_ENDED:
            for state in cluster.states.values():
                state.end()
            cluster.forget()
            return True
        if m.next_cluster != self._started:
            self.restart_clock()
        elif m.is_running and (
            time.monotonic() - self._started_at > self._limit or m.clock > LAST_CLOCK * 3 // 4
        ):
            raise time_is_up(cluster, min(self._limit, round(time.monotonic() - self._started_at)))
        return event == Event.STALLED and any([state.time_out() for state in cluster.states.values()])  # noqa: C419
