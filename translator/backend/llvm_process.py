"""Where LLVM runs. The driver is handed one `Llvm`, and does not know which kind it is."""

from __future__ import annotations

import os
from collections.abc import Mapping

from translator.support.forks import no_fork
from translator.support.process import Pool, Reply, Request, Worker

SERVER, PRINT_SERVER = "translator.backend.server", "translator.backend.print_server"


class Llvm:
    """For a library's caller, from any thread: IR is printed in this process, and the rest runs in a pool."""

    def __init__(self) -> None:
        self._pool = Pool(os.cpu_count() or 1)

    def call(self, request: Request) -> Reply:
        return self._pool.call(request)

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        """The module as LLVM prints it, or a `RejectedError`. The text must be our own, which cannot abort LLVM."""
        with no_fork:
            from translator.backend import print_server

            try:
                return print_server.verify_and_print(text, temporary_names, llvm_version)
            finally:
                print_server.clean_up()


class ForkedLlvm(Llvm):
    """For a command, which has no threads: one forked worker does everything.

    Loading is much of a short run, so the worker imports the server `preload` while the command reads its input.
    """

    def __init__(self, preload: str) -> None:
        self._worker = Worker.fork(preload)

    def call(self, request: Request) -> Reply:
        if not self._worker.is_reusable:
            self._worker.stop()
            self._worker = Worker.fork()
        return self._worker.call(request)

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        from translator.backend.requests import RejectedError

        reply = self.call(Request(PRINT_SERVER, "verify_and_print", (text, temporary_names, llvm_version)))
        if isinstance(reply.result, str):
            return reply.result
        raise RejectedError(str(reply.result or "LLVM stopped"))


SHARED = Llvm()
