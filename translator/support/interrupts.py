"""Tells an exception that the caller's signal handler raised from one that our own code did."""

from __future__ import annotations


def is_from_signal_handler(error: BaseException) -> bool:
    """A handler runs on top of whatever frame was current, and is given that frame as an argument."""
    if isinstance(error, TimeoutError) and error.errno is None:
        return True
    entry = error.__traceback__
    while entry and entry.tb_next:
        interrupted, entry = entry.tb_frame, entry.tb_next
        for value in entry.tb_frame.f_locals.values():
            if any(each is interrupted for each in (value if type(value) is tuple else [value])):
                return True
    return False
