"""Child processes that answer requests. A fatal error in LLVM then ends a child, and never the caller."""

import _thread
import atexit
import faulthandler
import os
import sys
import time
from _pickle import dumps, loads  # the pickle module would take over a millisecond to import
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NamedTuple, Self

from translator.support.forks import lock_open_in_child, no_fork

# The signal module would take a millisecond to import.
_SIGKILL = 9
_HEADER_BYTES = 8
_PIPE_BYTES = 1 << 20
_LONGEST_WAIT = 7 * 24 * 3600.0  # timers overflow on a limit that is as good as none
_REQUESTS_PER_WORKER = 500  # LLVM's optimisation pipeline leaks a little on each run
_WATCHDOG_MARK = "Timeout ("  # what faulthandler writes before it ends the process
_BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[1:]; import translator.support.process as p; p.serve_standard_input()"
)
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


class Request(NamedTuple):
    """A call of `module.function(*arguments)` in a worker. The caller need not import the module.

    If the module has a function `clean_up`, the worker calls it after replying.
    """

    module: str
    function: str
    arguments: tuple[Any, ...] = ()
    # For temporary files and the log. The worker makes it, and removes it if the caller is gone; else the caller does.
    folder: str = ""
    time_limit: float = _LONGEST_WAIT  # seconds

    @property
    def log(self) -> str:
        """The file that takes all that the worker prints meanwhile."""
        return os.path.join(self.folder, "log") if self.folder else os.devnull


class Reply(NamedTuple):
    result: Any  # what the function returned, or the exception that it raised
    log: str
    status: int | None  # how the worker ended, if it did so before replying

    @property
    def timed_out(self) -> bool:
        return self.status == 1 and _WATCHDOG_MARK in self.log


class Worker:
    """The parent's end of one child. A spawned child starts a new interpreter, which is safe from any thread.

    Each child leads a process group, which holds the programs that it runs. The terminal's Ctrl-C does not reach it.
    """

    def __init__(self, pid: int, requests: int, replies: int, process: Any = None) -> None:
        self._pid, self._requests, self._replies, self._process = pid, requests, replies, process
        self._requests_left = _REQUESTS_PER_WORKER
        _running.add(self)
        for pipe in (requests, replies):
            _widen(pipe)

    @classmethod
    def spawn(cls) -> Self:
        with no_fork:
            import subprocess  # slow to import, and a command forks instead

        if getattr(sys, "frozen", False) or not sys.executable:  # that would start the application again
            raise OSError(
                "a frozen or embedded application, such as PyInstaller's, has no Python to run it in"
            )
        search_path = [entry if os.path.isabs(entry) else _PACKAGE_PARENT for entry in map(str, sys.path)]
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOTSTRAP, *search_path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=os.path.abspath(os.sep),
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        with process.stdin, process.stdout:
            return cls(process.pid, os.dup(process.stdin.fileno()), os.dup(process.stdout.fileno()), process)

    @classmethod
    def fork(cls, preload: str = "") -> Self:
        """A copy of this process, which must have no other threads. It imports `preload` while the parent goes on."""
        if not hasattr(os, "fork"):
            return cls.spawn()
        (child_requests, requests), (replies, child_replies) = _pipe(), _pipe()
        pid = os.fork()
        with suppress(OSError):  # both do this, since either may run first, and the child may have ended
            os.setpgid(pid, 0)
        if pid:
            os.close(child_requests)
            os.close(child_replies)
            return cls(pid, requests, replies)
        try:
            os.close(requests)
            os.close(replies)
            _serve(child_requests, child_replies, preload)
        finally:
            os._exit(1)

    @property
    def is_reusable(self) -> bool:
        alive = self in _running and (self._process is None or self._process.poll() is None)
        return alive and self._requests_left > 0

    def call(self, request: Request) -> Reply:
        """An exception meanwhile, such as one from the caller's signal handler, stops the worker and passes on."""
        try:
            try:
                _send(self._requests, request)
            except BrokenPipeError:
                message = None
            else:
                message = _receive(self._replies)
            status = self._reap() if message is None else None
        except BaseException:
            self.stop()
            raise
        result, retired = message or (None, True)
        self._requests_left = 0 if retired else self._requests_left - 1
        with suppress(FileNotFoundError), open(request.log, errors="replace") as log:
            return Reply(result, log.read(), status)
        return Reply(result, "", status)

    def stop(self) -> None:
        if self in _running:
            with suppress(ProcessLookupError):
                (os.killpg if os.name == "posix" else os.kill)(self._pid, _SIGKILL)
            self._reap()

    def _reap(self) -> int:
        self.close_pipes()
        if self._process:
            return int(self._process.wait())
        try:
            return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        except ChildProcessError:  # where SIGCHLD is ignored, no status is kept
            return 1

    def close_pipes(self) -> None:
        _running.discard(self)
        os.close(self._requests)
        os.close(self._replies)
        if self._process:
            self._process.poll()  # in a forked copy, this learns that the worker is another's to wait for


class Pool:
    """Workers for any number of threads, up to `size` at once. It starts with `workers`, and spawns the rest."""

    def __init__(self, size: int, workers: list[Worker] | None = None) -> None:
        self._size, self._idle = size, workers or []
        self._owner = 0  # the process whose threads `_slots` counts
        self._slots: Any = None

    def call(self, request: Request) -> Reply:
        with self._slots_of_this_process():
            worker = self._idle_worker() or Worker.spawn()
            reply = worker.call(request)
            if worker.is_reusable:
                self._idle.append(worker)
            else:
                worker.stop()
            return reply

    def _slots_of_this_process(self) -> Any:
        """A forked copy starts afresh, since the threads that held slots do not exist in it."""
        with no_fork:
            from threading import Semaphore

        with _pool_lock:
            if self._owner != os.getpid():
                self._owner, self._slots = os.getpid(), Semaphore(self._size)
            return self._slots

    def _idle_worker(self) -> Worker | None:
        with _pool_lock:
            while self._idle:
                if (worker := self._idle.pop()).is_reusable:
                    return worker
                worker.stop()
        return None


_running: set[Worker] = set()
_pool_lock = lock_open_in_child()


@atexit.register
def stop_workers() -> None:
    for worker in list(_running):
        worker.stop()


def _leave_workers_to_parent() -> None:
    for worker in list(_running):
        worker.close_pipes()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_workers_to_parent)


def _pipe() -> tuple[int, int]:
    """A pipe whose ends are no standard streams, even in a command that was started with those closed."""
    import fcntl

    ends = os.pipe()
    read, write = (fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 3) for end in ends)
    for end in ends:
        os.close(end)
    return read, write


def _widen(pipe: int) -> None:
    """With a pipe of the usual size, the two processes would wake each other all the time."""
    if sys.platform == "linux":
        with no_fork:
            import fcntl

        with suppress(PermissionError):  # the user's share of pipe memory is spent
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


def _send(pipe: int, message: Any) -> None:
    data = dumps(message)
    for part in (len(data).to_bytes(_HEADER_BYTES), data):
        rest = memoryview(part)
        while rest:
            rest = rest[os.write(pipe, rest) :]


def _receive(pipe: int) -> Any:
    """The next message, or None if the other end has gone."""
    header = _read(pipe, _HEADER_BYTES)
    data = header and _read(pipe, int.from_bytes(header))
    return loads(data) if data else None


def _read(pipe: int, size: int) -> bytearray | None:
    data = bytearray(size)
    rest = memoryview(data)
    with open(pipe, "rb", buffering=0, closefd=False) as file:
        while rest and (count := file.readinto(rest)):
            rest = rest[count:]
    return None if rest else data


# The rest runs in the worker.

_deadline = 0.0
_retired = False
_folder = ""  # of the last request
_folder_lock = lock_open_in_child()


def serve_standard_input() -> None:
    _serve(os.dup(0), os.dup(1))


def _serve(requests: int, replies: int, preload: str = "") -> None:
    global _deadline
    _redirect(os.devnull, 0, 1, 2)  # a pipeline must not wait for a worker, nor hear its last words
    _prepare_for_aborts()
    if os.name == "posix":
        _thread.start_new_thread(_end_with_parent, (requests,))
    if preload:
        import_module(preload)
    while request := _receive(requests):
        _deadline = time.monotonic() + min(request.time_limit, _LONGEST_WAIT)
        module = import_module(request.module)
        try:
            _make_folder(request.folder)
            _redirect(request.log, 1, 2)
            _start_watchdog(request.time_limit < _LONGEST_WAIT)
            result = getattr(module, request.function)(*request.arguments)
        except Exception as error:
            result = error
        faulthandler.cancel_dump_traceback_later()
        with suppress(BrokenPipeError):
            _send(replies, (result, _retired))
        del request, result
        getattr(module, "clean_up", lambda: None)()
    _end()


def _make_folder(folder: str) -> None:
    global _folder
    if folder:
        with _folder_lock:
            os.mkdir(folder, 0o700)
            _folder = folder


def _end_with_parent(requests: int) -> None:
    """However the parent ends, even by SIGKILL, its end of the pipe closes. LLVM lets this thread run meanwhile."""
    import select

    pipe = select.poll()
    pipe.register(requests, select.POLLHUP)
    pipe.poll()
    _end()


def _end(*_: object) -> None:
    """Leave no file and no program behind. Unloading LLVM in good order takes long and gains nothing."""
    _folder_lock.acquire(timeout=1)  # a signal may have come while this thread held it
    for _attempt in range(3):  # a program may write a file meanwhile
        if os.path.exists(_folder):
            import shutil

            shutil.rmtree(_folder, ignore_errors=True)
    if os.name == "posix":
        os.killpg(os.getpid(), _SIGKILL)
    os._exit(0)


def _redirect(path: str, *descriptors: int) -> None:
    file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
    for descriptor in descriptors:
        os.dup2(file, descriptor)
    if file > 2:
        os.close(file)


def _prepare_for_aborts() -> None:
    """Let the worker and its programs end quickly, leave no core file, and have their status seen."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, _end)
    faulthandler.disable()  # its traceback would bury LLVM's message
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _start_watchdog(wanted: bool = True) -> None:
    # Python's watchdog needs no interpreter lock, so it ends a hung LLVM too.
    if wanted:
        faulthandler.dump_traceback_later(_time_left(), exit=True, file=2)


def _time_left() -> float:
    return max(_deadline - time.monotonic(), 0.001)


@contextmanager
def own_timeout() -> Iterator[float]:
    """Gives the seconds left to code that runs a program, which the watchdog would leave running."""
    faulthandler.cancel_dump_traceback_later()
    yield _time_left()
    _start_watchdog()


def retire() -> None:
    """Make this request the worker's last, since it changes something that cannot be changed back."""
    global _retired
    _retired = True
