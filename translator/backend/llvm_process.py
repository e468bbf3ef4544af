"""Where LLVM runs. The driver is handed one `Llvm`, and does not know which kind it is."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from translator.support.caching import cached_property
from translator.support.forks import no_fork

if TYPE_CHECKING:  # most runs need either LLVM or a worker, and neither is quick to load
    from translator.backend.llvm.module import Context
    from translator.support.process import Pool, Reply, Request, Worker

SERVER = "translator.backend.server"
_SLOW_CHARACTERS = 1 << 20  # LLVM prints a shorter module in about a tenth of a second


class Llvm:
    """For a library's caller, from any thread: IR is printed in this process, and the rest runs in a pool."""

    @cached_property
    def _pool(self) -> Pool:
        from translator.support.process import Pool

        return Pool(os.cpu_count() or 1)

    def call(self, request: Request) -> Reply:
        return self._pool.call(request)

    def expect_printing(self) -> None:
        """Say that `verify_and_print` will probably be called."""

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        """The module as LLVM prints it, or a `RejectedError`. The text must be our own, which cannot abort LLVM."""
        with no_fork:
            from translator.backend.llvm.module import Context
            from translator.backend.llvm.verify import verify_and_print

            context = Context()
            try:
                return verify_and_print(text, temporary_names, llvm_version, context)
            finally:
                self._discard(context)

    def _discard(self, context: Context) -> None:
        context.close()


class ForkedLlvm(Llvm):
    """For a command, which has no threads: one forked worker generates all code."""

    _worker: Worker | None = None
    _last_context: Context | None = None

    def start(self) -> Worker:
        """Loading is much of a short run. If this is called early, the worker loads while the command reads."""
        from translator.support.process import Worker

        if not (self._worker and self._worker.is_reusable):
            self.stop()
            self._worker = Worker.fork(SERVER)
        return self._worker

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()

    def call(self, request: Request) -> Reply:
        return self.start().call(request)

    def expect_printing(self) -> None:
        from translator.backend.llvm.library import start_loading

        start_loading()

    def verify_and_print(self, text: str, temporary_names: Mapping[str, str], llvm_version: int) -> str:
        with _ended_by_interrupt() if len(text) > _SLOW_CHARACTERS else nullcontext():
            return super().verify_and_print(text, temporary_names, llvm_version)

    def _discard(self, context: Context) -> None:
        """Freeing a large module takes a while, and most commands end before they print another."""
        earlier, self._last_context = self._last_context, context
        if earlier:
            earlier.close()


@contextmanager
def _ended_by_interrupt() -> Iterator[None]:
    """Python would answer Ctrl-C only once LLVM returns. The command has nothing to clean up meanwhile."""
    import signal

    handler = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, signal.SIG_DFL if callable(handler) else handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


SHARED = Llvm()
