"""Runs outside programs from a worker, in the job's scratch folder and within its time limit."""

from __future__ import annotations

import os
import subprocess

from translator.backend.errors.fault import Fault
from translator.backend.requests import Toolbox
from translator.support.process import own_timeout

# On a fatal error LLVM would spend seconds on naming the frames of a stack that nobody reads.
_ENVIRONMENT = {"LLVM_DISABLE_SYMBOLIZATION": "1"}


class ToolRunner:
    def __init__(self, toolbox: Toolbox, folder: str) -> None:
        self.toolbox = toolbox
        self._folder = folder

    def write(self, name: str, data: bytes) -> None:
        with open(os.path.join(self._folder, name), "wb") as file:
            file.write(data)

    def read(self, name: str) -> bytes:
        with open(os.path.join(self._folder, name), "rb") as file:
            return file.read()

    def run(self, program: str, *arguments: str) -> tuple[int, str]:
        return self.finish(self.start(program, *arguments))

    def start(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                [program, *arguments],
                cwd=self._folder,
                env=os.environ | _ENVIRONMENT,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise Fault(f"cannot run '{program}': {error.strerror}", code="missing-tool").as_error() from None

    def finish(self, process: subprocess.Popen[bytes], given: bytes = b"") -> tuple[int, str]:
        """The program's status, and all that it printed. Raises `subprocess.TimeoutExpired` at the deadline."""
        with process, own_timeout() as seconds:
            try:
                printed = process.communicate(given, seconds)[0]
            finally:
                process.kill()
        return process.returncode, printed.decode(errors="replace")
