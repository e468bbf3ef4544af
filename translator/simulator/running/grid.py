"""Runs all clusters of a launch. Whether on one core or several, the result is that of running them in order."""

from __future__ import annotations

import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from translator.launch.kernel import Extent
from translator.simulator.code.program import Program
from translator.simulator.native.jit import compiled
from translator.simulator.native.records import Bytes
from translator.simulator.running import reports
from translator.simulator.running.cluster import Cluster, RuntimeEvent
from translator.simulator.running.deadlocks import deadlock, time_is_up
from translator.simulator.running.faults import Fault
from translator.simulator.running.global_memory import GlobalMemory
from translator.simulator.running.machines import Shape, set_grid
from translator.simulator.runtime import scheduler
from translator.simulator.runtime.state import LAST_CLOCK, Event

_MOST_RESIDENT = 256  # blocks that run at once, when they wait for each other
_MOST_CORES = 8
_WORTH_A_THREAD = 0.004  # the seconds of work that pay for starting one


class _UndefinedMade(Exception):
    """The kernel has made an undefined value, and must run again in the build that follows such values."""


class _OrderMatters(Exception):
    """Blocks on different cores have met, so the launch must run again on one."""


@dataclass
class Launch:
    """`idle` holds the kernel's machines between launches."""

    program: Program
    grid: Extent
    shape: Shape
    memory: GlobalMemory
    time_limit: float
    idle: list[Cluster]
    output: list[str] = field(default_factory=list)

    @property
    def clusters(self) -> int:
        return math.prod(self.grid) // math.prod(self.shape.cluster)

    def machine(self, *, is_parallel: bool) -> Cluster:
        while self.idle and (self.idle[-1].program, self.idle[-1].shape) != (self.program, self.shape):
            self.idle.pop()
        cluster = self.idle.pop() if self.idle else Cluster(self.program, self.shape)
        m, cluster.memory, cluster.output = cluster.m, self.memory, self.output
        set_grid(m, self.program, self.shape, self.grid)
        m.memory = self.memory.record
        m.parameters = self.memory.allocations[0].host
        m.is_parallel = is_parallel
        m.read_bits, m.written_bits = (Bytes(self.memory.span // 8 * is_parallel) for _ in range(2))
        m.quanta = m.unfenced_read = 0
        return cluster


class _Runner:
    """Runs one machine through a range of clusters."""

    def __init__(self, launch: Launch, first: int, end: int, *, is_parallel: bool = False) -> None:
        self.cluster = launch.machine(is_parallel=is_parallel)
        self.m, self._limit = self.cluster.m, launch.time_limit
        self.m.next_cluster, self.m.end_cluster = first, end
        self.python_seconds = 0.0
        self.restart_clock()

    def restart_clock(self) -> None:
        self._started, self._started_at = self.m.next_cluster, time.monotonic()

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
            raise _UndefinedMade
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


def _run_in_order(launch: Launch) -> list[_Runner]:
    """A cluster that polls global memory may be waiting for a later one, which then starts beside it."""
    active = [_Runner(launch, 0, launch.clusters)]
    done, stalled = [], 0
    while active:
        runner = active.pop(0)
        m, before = runner.m, runner.m.progress
        event = runner.advance()
        has_moved = m.progress != before or event == Event.FINISHED
        stalled = 0 if has_moved or event != Event.STALLED else stalled + 1
        for other in active if has_moved else ():
            other.m.progress += 1
            if event == Event.FINISHED:
                other.restart_clock()
        if event == Event.FINISHED:
            done.append(runner)
            continue
        may_wait = (
            launch.program.build.is_serial
            and m.polls
            and m.is_running
            and (event == Event.STALLED or m.turns >= scheduler.QUANTA)
        )
        if may_wait and m.next_cluster < m.end_cluster and (len(active) + 2) * m.blocks <= _MOST_RESIDENT:
            active.append(_Runner(launch, m.next_cluster, m.end_cluster))
            m.end_cluster, stalled = m.next_cluster, 0
        active.append(runner)
        if stalled >= len(active):
            raise deadlock(min(active, key=lambda each: each.m.next_cluster).cluster)
    return done


def _ranges(first: int, end: int, cores: int) -> Iterator[tuple[int, int]]:
    """Ever shorter ones, so that the cores finish together."""
    while first < end:
        count = max((end - first) // (2 * cores), 1)
        yield first, first + count
        first += count


def _finish(runner: _Runner, stop: threading.Event) -> None:
    while not stop.is_set() and (event := runner.advance()) != Event.FINISHED:
        if event == Event.STALLED:
            raise deadlock(runner.cluster)


def _run_on_cores(launch: Launch, cores: int) -> list[_Runner]:
    """Compiled code runs beside other threads, and Python's does not. So the first clusters show what would gain."""
    runner = _Runner(launch, 0, 1, is_parallel=True)
    stop = threading.Event()
    sample = max(launch.clusters // 32, 1)
    runner.m.end_cluster, start = sample, time.perf_counter()
    _finish(runner, stop)
    seconds = time.perf_counter() - start
    cores = min(
        cores, launch.clusters - sample, int(seconds * launch.clusters / sample / _WORTH_A_THREAD) + 1
    )
    cores = min(cores, int(seconds / (runner.python_seconds + 1e-9)))
    runners = [runner, *(_Runner(launch, 0, 0, is_parallel=True) for _ in range(cores - 1))]
    ranges = iter(list(_ranges(sample, launch.clusters, len(runners))))
    runner.m.is_parallel = len(runners) > 1

    def work(own: _Runner) -> None:
        try:
            for own.m.next_cluster, own.m.end_cluster in ranges:
                _finish(own, stop)
        except BaseException:
            stop.set()
            raise

    try:
        with ThreadPoolExecutor(len(runners)) as pool:
            try:
                others = [pool.submit(work, other) for other in runners[1:]]
                work(runner)
                for other in others:
                    other.result()
            finally:
                stop.set()
    except Fault as fault:
        raise (_OrderMatters if runners[1:] and fault.code != "time-limit" else fault) from None
    if runners[1:] and launch.memory.has_conflict([each.m for each in runners]):
        raise _OrderMatters
    return runners


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_CORES)


def run_launch(launch: Launch, tracking_program: Callable[[], Program]) -> list[Fault]:
    """The warnings. A launch that does not finish leaves all arrays as they were."""
    cores = 1 if launch.program.build.is_serial or launch.clusters < 3 else usable_cores()
    while True:
        launch.output.clear()
        try:
            runners = _run_on_cores(launch, cores) if cores > 1 else _run_in_order(launch)
            break
        except _UndefinedMade:
            launch.memory.undo()
            launch.program = tracking_program()
        except _OrderMatters:
            launch.memory.undo()
            cores = 1
        except BaseException:
            launch.memory.undo()
            sys.stdout.write("".join(launch.output))
            raise
    sys.stdout.write("".join(launch.output))
    for runner in runners[:_MOST_CORES]:
        runner.cluster.leave_launch()
        launch.idle.append(runner.cluster)
    return [fault for runner in runners if (fault := reports.missing_proxy_fence(runner.cluster))][:1]
