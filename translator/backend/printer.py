"""The way to LLVM's verifier and printer: in this process or, for a command, in one that it forks as it starts.

Loading llvmlite would be much of a short run, so the second process does that while the first reads the input.
"""

from __future__ import annotations

import os

from translator.forking import Channel, Forked


class RejectedError(Exception):
    """LLVM's parser or verifier refused the text; the argument is what it said."""


def reprint(text: str) -> str:
    """The module as LLVM prints it, once it has been verified."""
    if Beside.running and Beside.running.owner == os.getpid():
        return Beside.running.reprint(text)
    from translator.backend import ir_text

    return ir_text.reprint(text)


class Beside:
    """While this context is open, `reprint` runs in a forked process. The process must have no threads."""

    running: Beside | None = None

    def __enter__(self) -> None:
        self.owner = os.getpid()
        if server := Forked.start(_serve):
            self._server, Beside.running = server, self

    def reprint(self, text: str) -> str:
        try:
            self._server.send(text)
            accepted, answer = self._server.receive()
        except (EOFError, OSError):
            raise RejectedError("LLVM stopped") from None
        if not accepted:
            raise RejectedError(answer)
        return str(answer)

    def __exit__(self, *exception: object) -> None:
        if Beside.running is self:
            Beside.running = None
            self._server.stop()


def _serve(client: Channel) -> None:
    from translator.backend import ir_text

    while True:
        try:
            with ir_text.printed(client.receive()) as answer:
                client.send((True, answer))
        except RejectedError as error:
            client.send((False, str(error)))
