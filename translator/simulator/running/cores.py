"""Runs a grid on several cores, and finds out afterwards whether that could have changed the result."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from translator.simulator.running.deadlocks import deadlock
from translator.simulator.running.faults import Fault
from translator.simulator.running.runner import Launch, Runner
from translator.simulator.runtime.state import Event

MOST_CORES = 8
_WORTH_A_THREAD = 0.004  # the seconds of work that pay for starting one


class OrderMatters(Exception):
    """Blocks on different cores have met, so the launch must run again on one."""


def _ranges(first: int, end: int, cores: int) -> Iterator[tuple[int, int]]:
    """Ever shorter ones, so that the cores finish together."""
    while first < end:
        count = max((end - first) // (2 * cores), 1)
        yield first, first + count
        first += count


def _finish(runner: Runner, stop: threading.Event) -> None:
    while not stop.is_set() and (event := runner.advance()) != Event.FINISHED:
        if event == Event.STALLED:
            raise deadlock(runner.cluster)


def run_on_cores(launch: Launch, cores: int) -> list[Runner]:
    """Compiled code runs beside other threads, and Python's does not. So the first clusters show what would gain."""
    runner = Runner(launch, 0, 1, is_parallel=True)
    stop = threading.Event()
    sample = max(launch.clusters // 32, 1)
    runner.m.end_cluster, start = sample, time.perf_counter()
    _finish(runner, stop)
    seconds = time.perf_counter() - start
    cores = min(
        cores, launch.clusters - sample, int(seconds * launch.clusters / sample / _WORTH_A_THREAD) + 1
    )
    cores = min(cores, int(seconds / (runner.python_seconds + 1e-9)))
    runners = [runner, *(Runner(launch, 0, 0, is_parallel=True) for _ in range(cores - 1))]
    ranges = iter(list(_ranges(sample, launch.clusters, len(runners))))
    runner.m.is_parallel = len(runners) > 1

    def work(own: Runner) -> None:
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
        raise (OrderMatters if runners[1:] and fault.code != "time-limit" else fault) from None
    if runners[1:] and launch.memory.has_conflict([each.m for each in runners]):
        raise OrderMatters
    return runners


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_CORES)
