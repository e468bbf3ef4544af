"""Running LLVM in another process, since its fatal errors end the one that they happen in.

A library caller borrows a long-lived worker from a pool. A command, which has one job and no threads, forks.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import sys
import tempfile
import threading
from typing import IO, Any, NamedTuple

from translator.backend.serve import Task, answer, prepare_process

# LLVM's optimisation pipeline leaks a little on each run.
_JOBS_PER_WORKER = 500
_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[1:]; import translator.backend.serve as s; s.serve_forever()"
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_LOST = (EOFError, OSError, pickle.UnpicklingError)


class Outcome(NamedTuple):
    result: Any  # what the task returned, or the TranslationError that it raised
    log: str  # what the process printed
    status: int | None  # how the process ended, if it did so before answering


def run_in_fork(task: Task) -> Outcome:
    """Only for a process with a single thread: a lock that another held would never open in the child."""
    if not hasattr(os, "fork"):
        return run_in_pool(task, spoils_worker=True)
    with tempfile.TemporaryFile(buffering=0) as log:
        read_end, write_end = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                os.close(read_end)
                prepare_process(log.fileno())
                answer(task, os.fdopen(write_end, "wb"))
            finally:
                os._exit(0)
        os.close(write_end)
        try:
            with os.fdopen(read_end, "rb") as replies:
                reply = replies.read()
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status or not reply:
            return Outcome(None, _drain(log), status)
        return Outcome(pickle.loads(reply), _drain(log), None)


def run_in_pool(task: Task, *, spoils_worker: bool) -> Outcome:
    """Safe from any thread. A task that sets LLVM's options, which cannot be unset, spoils its worker."""
    pool = _pool
    with pool.places:
        worker = pool.borrow()
        reusable = False
        try:
            outcome = worker.run(task)
            reusable = outcome.status is None and not spoils_worker and worker.jobs < _JOBS_PER_WORKER
            return outcome
        finally:
            pool.give_back(worker, reusable=reusable)


def _drain(log: IO[bytes]) -> str:
    log.seek(0)
    printed = log.read()
    log.seek(0)  # the worker shares this position
    log.truncate()
    return printed.decode(errors="replace")


class _Worker:
    def __init__(self) -> None:
        import subprocess  # slow to import, and the commands never get here

        self.jobs = 0
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (lives as long as the worker)
        search_path = [entry if os.path.isabs(entry) else _PACKAGE_PARENT for entry in map(str, sys.path)]
        # The pipes are unbuffered, so that a forked copy of this process has nothing to flush into them.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOTSTRAP, *search_path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            bufsize=0,
            cwd=os.path.abspath(os.sep),
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def run(self, task: Task) -> Outcome:
        self.jobs += 1
        try:
            request = memoryview(pickle.dumps(task))
            while request:
                request = request[self._requests.write(request) :]
            result = self._read_reply()
        except _LOST:
            status = self._process.wait()
            return Outcome(None, _drain(self._log), status)
        return Outcome(result, _drain(self._log), None)

    def _read_reply(self) -> Any:
        with open(self._replies.fileno(), "rb", closefd=False) as replies:
            return pickle.load(replies)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self.let_go()

    def let_go(self) -> None:
        """Close this process's ends of the worker's files."""
        for file in (self._requests, self._replies, self._log):
            file.close()
        self._process.poll()  # in a forked child this learns that the worker is not ours to wait for


class _Pool:
    def __init__(self) -> None:
        self.places = threading.Semaphore(os.cpu_count() or 1)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self.workers: set[_Worker] = set()

    def borrow(self) -> _Worker:
        with self._lock:
            worker = self._idle.pop() if self._idle else None
        if worker and worker.alive:
            return worker
        if worker:
            self.give_back(worker, reusable=False)
        worker = _Worker()
        self.workers.add(worker)
        return worker

    def give_back(self, worker: _Worker, *, reusable: bool) -> None:
        if reusable:
            with self._lock:
                self._idle.append(worker)
        else:
            self.workers.discard(worker)
            worker.stop()


_pool = _Pool()


def _leave_workers_to_parent() -> None:
    global _pool
    for worker in _pool.workers:
        worker.let_go()
    _pool = _Pool()


@atexit.register
def _stop_workers() -> None:
    for worker in list(_pool.workers):
        worker.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_workers_to_parent)
