"""Loads llvmlite's shared library, which holds LLVM 22. That takes a tenth of a short run."""

import _thread
import os
from ctypes import CDLL

import llvmlite.utils

_PATH = os.path.join(os.path.dirname(llvmlite.__file__), "binding", llvmlite.utils.get_library_name())
_loading = _thread.allocate_lock()
_has_started = False


def load() -> CDLL:
    global _has_started
    _has_started = True
    _wait()
    return CDLL(_PATH)


def start_loading() -> None:
    """Load it in another thread. A failure is left for `load` to meet again."""
    global _has_started
    if _has_started or os.name != "posix":
        return
    _has_started, is_running = True, _thread.allocate_lock()
    dlopen = CDLL(None).dlopen  # `CDLL(_PATH)` would keep the interpreter's lock

    def run() -> None:
        with _loading:
            is_running.release()
            dlopen(os.fsencode(_PATH), os.RTLD_NOW)

    os.register_at_fork(before=_wait)  # a child would be left with half a library
    is_running.acquire()
    try:
        _thread.start_new_thread(run, ())
    except RuntimeError:  # the user's limit on threads is reached
        return
    is_running.acquire()  # otherwise the thread would get its turn only milliseconds later


def _wait() -> None:
    with _loading:
        pass
