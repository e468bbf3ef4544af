"""Where LLVM runs. The driver is handed one `Llvm`, and does not know which kind it is."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from translator.backend.requests import RejectedError
from translator.support.caching import cached_property
from translator.support.forks import no_fork

if TYPE_CHECKING:  # most runs need either LLVM or a worker, and neither is quick to load
    from translator.support.process import Pool, Reply, Request, Worker

SERVER = "translator.backend.server"
PRINTER = "translator.backend.llvm.verify"


class Llvm:
    """For a library's caller, from any thread: IR is printed in this process, and the rest runs in a pool."""

    @cached_property
    def _pool(self) -> Pool:
        with no_fork:
            from translator.support.process import Pool

        return Pool(os.cpu_count() or 1)

    def call(self, request: Request) -> Reply:
        return self._pool.call(request)

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        """The module as LLVM prints it, or a `RejectedError`. The text must be our own, which cannot abort LLVM."""
        with no_fork:
            from translator.backend.llvm.verify import verify_and_print

            return verify_and_print(text, temporary_names, llvm_version)


class ForkedLlvm(Llvm):
    """For a command, which has no threads: one forked worker generates all code. Once started, it prints IR too."""

    _worker: Worker | None = None

    def start(self, preload: str = SERVER) -> Worker:
        """Loading is much of a short run. If this is called early, the worker loads while the command reads."""
        from translator.support.process import Worker

        if not (self._worker and self._worker.is_reusable):
            self.stop()
            self._worker = Worker.fork(preload)
        return self._worker

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()

    def call(self, request: Request) -> Reply:
        return self.start().call(request)

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        if self._worker is None:
            return super().verify_and_print(text, temporary_names, llvm_version)
        from translator.support.process import Request

        reply = self.call(Request(PRINTER, "print_in_worker", (text, temporary_names, llvm_version)))
        if isinstance(reply.result, str):
            return reply.result
        raise reply.result or RejectedError(f"LLVM ended with status {reply.status}")


SHARED = Llvm()
