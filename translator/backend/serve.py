"""The worker's side: take tasks from a pipe, and answer each with its result or its exception."""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
from typing import IO, Any, NamedTuple

from translator.backend.culprit import Fault
from translator.backend.workshop import Workshop
from translator.support.diagnostics import TranslationError


class Task(NamedTuple):
    name: str  # of a function in the pipeline
    arguments: tuple[Any, ...]
    workshop: Workshop


def serve_forever() -> None:
    """Serve standard input until the caller closes it."""
    requests, replies = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    prepare_process(log=2)
    from translator.backend.pipeline import clean_up

    while requests.peek(1):
        answer(pickle.load(requests), replies)
        clean_up()
    os._exit(0)  # unloading LLVM in good order takes long and gains nothing


def prepare_process(log: int) -> None:
    """Send all that LLVM prints to the log, and let its aborts be quick and leave nothing behind."""
    os.dup2(log, 1)
    os.dup2(log, 2)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.disable()  # its traceback would bury LLVM's last words


def answer(task: Task, replies: IO[bytes]) -> None:
    from translator.backend import pipeline  # here, so that the caller's process never loads LLVM

    task.workshop.start_watchdog()
    try:
        result = getattr(pipeline, task.name)(task.workshop, *task.arguments)
    except TranslationError as error:
        result = error
    except OSError as error:
        result = Fault(f"cannot use temporary files: {error.strerror}", code="file").alone()
    except Exception as error:
        result = Fault(f"code generation failed unexpectedly: {error!r}"[:500], code="internal").alone()
    task.workshop.stop_watchdog()
    pickle.dump(result, replies)
    replies.flush()
