"""What a task has at hand inside the worker: a scratch folder, outside programs and a time limit."""

from __future__ import annotations

import faulthandler
import os
import time

from translator.backend.culprit import Fault
from translator.backend.tools import Toolbox
from translator.support.diagnostics import TranslationError

# What the watchdog writes before it ends the process.
WATCHDOG_MARK = "Timeout ("
_LONGEST_WAIT = 7 * 24 * 3600.0  # timers overflow on a limit that is as good as none


def out_of_time(limit: float) -> TranslationError:
    return Fault(
        f"code generation did not finish within the limit of {limit:g} seconds", code="limit"
    ).alone()


class Workshop:
    def __init__(self, toolbox: Toolbox, folder: str, time_limit: float) -> None:
        self.toolbox = toolbox
        self._folder = folder
        self._time_limit = time_limit
        self._deadline = 0.0

    def start_watchdog(self) -> None:
        """End this process at the deadline. Python's watchdog needs no lock, so it stops a hung LLVM too."""
        self._deadline = self._deadline or time.monotonic() + min(self._time_limit, _LONGEST_WAIT)
        faulthandler.dump_traceback_later(self._time_left(), exit=True, file=2)

    def stop_watchdog(self) -> None:
        faulthandler.cancel_dump_traceback_later()

    def _time_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    def write(self, name: str, data: bytes) -> None:
        with open(os.path.join(self._folder, name), "wb") as file:
            file.write(data)

    def read(self, name: str) -> bytes:
        with open(os.path.join(self._folder, name), "rb") as file:
            return file.read()

    def run(self, program: str, *arguments: str) -> tuple[int, str]:
        """Run a program in the scratch folder; return its status and all that it printed."""
        import subprocess  # slow to import, and plain assembly needs no program

        self.stop_watchdog()  # it would leave the program running
        try:
            done = subprocess.run(
                [program, *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=self._time_left(),
            )
        except subprocess.TimeoutExpired:
            raise out_of_time(self._time_limit) from None
        except OSError as error:
            raise Fault(f"cannot run '{program}': {error.strerror}", code="missing-tool").alone() from None
        self.start_watchdog()
        return done.returncode, done.stdout.decode(errors="replace")
