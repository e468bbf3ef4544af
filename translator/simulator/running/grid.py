"""Runs all clusters of a launch. Whether on one core or several, the result is that of running them in order."""

from __future__ import annotations

import sys
from collections.abc import Callable
from io import StringIO

from translator.simulator.code.program import Program
from translator.simulator.running import reports
from translator.simulator.running.cores import MOST_CORES, OrderMatters, run_on_cores, usable_cores
from translator.simulator.running.deadlocks import deadlock
from translator.simulator.running.faults import Fault
from translator.simulator.running.runner import Launch, Runner, UndefinedMade
from translator.simulator.runtime import scheduler
from translator.simulator.runtime.state import Event

_MOST_RESIDENT = 256  # blocks that run at once, when they wait for each other


def _run_in_order(launch: Launch) -> list[Runner]:
    """A cluster that polls global memory may be waiting for a later one, which then starts beside it."""
    active = [Runner(launch, 0, launch.clusters)]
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
            active.append(Runner(launch, m.next_cluster, m.end_cluster))
            m.end_cluster, stalled = m.next_cluster, 0
        active.append(runner)
        if stalled >= len(active):
            raise deadlock(min(active, key=lambda each: each.m.next_cluster).cluster)
    return done


def run_launch(launch: Launch, tracking_program: Callable[[], Program]) -> list[Fault]:
    """The warnings. A launch that does not finish leaves all arrays as they were."""
    cores = 1 if launch.program.build.is_serial or launch.clusters < 3 else usable_cores()
    while True:
        launch.output = StringIO()
        try:
            runners = run_on_cores(launch, cores) if cores > 1 else _run_in_order(launch)
            break
        except UndefinedMade:
            launch.memory.undo()
            launch.program = tracking_program()
        except OrderMatters:
            launch.memory.undo()
            cores = 1
        except BaseException:
            launch.memory.undo()
            sys.stdout.write(launch.output.getvalue())
            raise
    sys.stdout.write(launch.output.getvalue())
    for runner in runners[:MOST_CORES]:
        runner.cluster.leave_launch()
        launch.idle.append(runner.cluster)
    return list(
        {doubt.code: doubt for runner in runners[::-1] for doubt in reports.doubts(runner.cluster)}.values()
    )
