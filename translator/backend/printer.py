"""The way to LLVM's verifier and printer: in this process or, for a command, in one that it forks as it starts.

Loading llvmlite takes a third of a short run, and the second process does that while the first reads the input.
"""

from __future__ import annotations

import marshal
import os

_SIGKILL = 9  # the signal module would take a millisecond to import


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
        try:
            (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
            self._child = os.fork()
        except (AttributeError, OSError):  # Windows cannot fork, and a busy machine may refuse to
            return
        if self._child == 0:
            try:
                os.close(requests)
                _serve(their_requests, their_replies)
            finally:
                os._exit(0)
        os.close(their_requests)
        os.close(their_replies)
        self._requests, self._replies = open(requests, "wb"), open(replies, "rb")
        Beside.running = self

    def reprint(self, text: str) -> str:
        try:
            marshal.dump(text, self._requests)
            self._requests.flush()
            accepted, answer = marshal.load(self._replies)
        except (EOFError, OSError):
            raise RejectedError("LLVM stopped") from None
        if not accepted:
            raise RejectedError(answer)
        return str(answer)

    def __exit__(self, *exception: object) -> None:
        if Beside.running is self:
            Beside.running = None
            os.kill(self._child, _SIGKILL)
            os.waitpid(self._child, 0)


def _serve(requests: int, replies: int) -> None:
    with open(requests, "rb") as incoming, open(replies, "wb") as outgoing:
        if requests > 2 and replies > 2:  # else the command was started with one of the three closed
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in (
                0,
                1,
                2,
            ):  # a pipeline must not wait for this process, nor hear LLVM's last words
                os.dup2(nowhere, descriptor)
        from translator.backend import ir_text

        while True:
            try:
                reply = True, ir_text.reprint(marshal.load(incoming))
            except RejectedError as error:
                reply = False, str(error)
            marshal.dump(reply, outgoing)
            outgoing.flush()
