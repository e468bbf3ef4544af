"""A forked process that works beside this one. Only a process with no threads may start one."""

from __future__ import annotations

import marshal
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_SIGKILL = 9  # the signal module would take a millisecond to import
_SIZE_BYTES = 8
_PIPE_BYTES = 1 << 20


class Channel:
    """Carries strings, numbers, and tuples and lists of them. It raises `EOFError` or `OSError` once it is cut."""

    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming, self._outgoing = open(incoming, "rb"), open(outgoing, "wb")  # noqa: SIM115

    def send(self, message: Any) -> None:
        data = marshal.dumps(message)
        self._outgoing.writelines([len(data).to_bytes(_SIZE_BYTES), data])
        self._outgoing.flush()

    def receive(self) -> Any:
        return marshal.loads(self._incoming.read(int.from_bytes(self._incoming.read(_SIZE_BYTES))))


class Forked(Channel):
    """The parent's end of the channel to its child."""

    def __init__(self, child: int, incoming: int, outgoing: int) -> None:
        super().__init__(incoming, outgoing)
        self._child = child

    @staticmethod
    def start(work: Callable[[Channel], None]) -> Forked | None:
        """Run `work` in a child, or return None if there can be none."""
        try:
            (their_incoming, outgoing), (incoming, their_outgoing) = os.pipe(), os.pipe()
            child = os.fork()
        except (AttributeError, OSError):  # Windows cannot fork, and a busy machine may refuse to
            return None
        if child == 0:
            try:
                os.close(outgoing)
                os.close(incoming)
                _leave_standard_streams(keeping=(their_incoming, their_outgoing))
                work(Channel(their_incoming, their_outgoing))
            finally:
                os._exit(0)
        os.close(their_incoming)
        os.close(their_outgoing)
        _widen(incoming)
        _widen(outgoing)
        return Forked(child, incoming, outgoing)

    def stop(self) -> None:
        # Where SIGCHLD is ignored, no child is left to wait for.
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(self._child, _SIGKILL)
            os.waitpid(self._child, 0)
        self._incoming.close()
        self._outgoing.raw.close()  # what a failed `send` left in the buffer has nowhere to go


def _widen(pipe: int) -> None:
    """With a pipe of the usual size, the two processes would wake each other all the time."""
    import fcntl

    with suppress(AttributeError, OSError):  # only Linux can, and only within the user's share
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


def _leave_standard_streams(keeping: tuple[int, ...]) -> None:
    """A pipeline must not wait for the child, nor hear its last words."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        if descriptor not in keeping:  # a pipe gets one of these if the command was started with it closed
            os.dup2(nowhere, descriptor)
