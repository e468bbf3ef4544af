"""`printf` and `assert`, as each vendor's compilers lower them. The text goes to Python's `sys.stdout`."""

from __future__ import annotations

import itertools
import re
import struct
from collections.abc import Callable, Iterator
from functools import partial

from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.running.cluster import Cluster, State

_CONVERSION = re.compile(
    r"%([-+ #0]*)(\*|\d{0,4})(?:\.(\*|\d{0,4}))?(hh|h|ll|l|z|j|t|L)?([%cdiouxXpeEfFgGaAs])"
)
_INTEGER_BYTES = {"hh": 1, "h": 2, None: 4}
_LONGEST_TEXT = 1 << 16
_MOST_PRINTED = 1 << 26  # characters in one launch. A GPU's buffer is finite too


def _string(cluster: Cluster, address: int) -> str:
    if (found := cluster.memory.find(address)) and 0 <= found[1] < found[0].size:
        data = cluster.global_bytes(address, min(found[0].size - found[1], _LONGEST_TEXT)).tobytes()
    else:
        bytes_read = (cluster.read(address + offset, 1) for offset in range(_LONGEST_TEXT))
        data = b"".join(itertools.takewhile(lambda byte: byte != b"\0", bytes_read))
    return data.partition(b"\0")[0].decode(errors="replace")


def _integer(flags: str, width: str, precision: str | None, letter: str, value: int) -> str:
    """Python's `%` differs from C's for a zero with `#`, for octal, and for zeros as padding under a precision."""
    if precision is not None:
        flags = flags.replace("0", "")
    if "#" in flags and (letter == "o" or not value):
        flags = flags.replace("#", "")
        precision = str(len(f"{value:o}") + 1) if value else precision
    flags = flags if letter in "di" else flags.replace("+", "").replace(" ", "")
    return f"%{flags}{width}{'' if precision is None else f'.{precision}'}{letter}" % value


def _formatted(format: str, take: Callable[[int], int], take_text: Callable[[], str]) -> str:
    """`take` gives the next argument, which has this many bytes."""

    def convert(match: re.Match[str]) -> str:
        flags, width, precision, length, letter = match.groups()
        width, precision = (str(take(4) % 4096) if part == "*" else part for part in (width, precision))
        padding = f"%{'-' * ('-' in flags)}{width}"
        if letter in "%cps":
            text = {
                "%": lambda: "%",
                "c": lambda: chr(take(4) & 255),
                "p": lambda: f"{take(8):#x}",
                "s": take_text,
            }[letter]()
            return f"{padding}s" % (
                text[: int(precision or 0)] if letter == "s" and precision is not None else text
            )
        if letter in "diouxX":
            size = _INTEGER_BYTES.get(length, 8)
            value = take(max(size, 4)) % (1 << 8 * size)
            if letter in "di" and value >> 8 * size - 1:
                value -= 1 << 8 * size
            return _integer(flags, width, precision, letter, value)
        (real,) = struct.unpack("<d", take(8).to_bytes(8, "little"))
        if letter in "aA":
            text = re.sub(r"\.?0*p", "p", real.hex()).replace("0xp", "0x0p")
            return f"{padding}s" % (text.upper() if letter == "A" else text)
        return str(f"%{flags}{width}{'' if precision is None else f'.{precision}'}{letter}" % real)

    return _CONVERSION.sub(convert, format)


def _write(cluster: Cluster, text: str) -> None:
    if cluster.output.tell() < _MOST_PRINTED:
        cluster.output.write(text)


def _print_from_buffer(cluster: Cluster) -> None:
    address = 0

    def take(size: int) -> int:
        nonlocal address
        address += -address % size + size
        return int.from_bytes(cluster.read(address - size, size), "little")

    for thread in cluster.threads:
        cluster.select(thread)
        format, address = cluster.operands(2)
        _write(cluster, _formatted(_string(cluster, format), take, lambda: _string(cluster, take(8))))
    cluster.give(cluster.threads, 0)


def _fail_assertion(cluster: Cluster) -> None:
    message, file, line, function = cluster.operands(4)
    text = _string(cluster, message)
    place = f"{_string(cluster, file)}:{line} in {_string(cluster, function)}"
    raise cluster.fault(f"the assertion '{text}' fails", "trap", f"it is at {place}")


class _Messages(State):
    """What each thread has appended to its message: texts, of which the first is the format, and words."""

    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster)
        self.parts: dict[int, list[str | int]] = {}


def _from_parts(parts: Iterator[str | int]) -> str:
    def take(size: int) -> int:
        word = next(parts, 0)
        return word % (1 << 8 * size) if isinstance(word, int) else 0

    def take_text() -> str:
        return str(next(parts, ""))

    return _formatted(take_text(), take, take_text)


def _append(is_text: bool, cluster: Cluster) -> None:
    messages = cluster.state(_Messages).parts
    for thread in cluster.threads:
        cluster.select(thread)
        _, first, *words, is_last = cluster.operands(4 if is_text else 10)
        messages.setdefault(thread, []).extend([_string(cluster, first)] if is_text else words[:first])
        if is_last:
            _write(cluster, _from_parts(iter(messages.pop(thread))))
    cluster.give(cluster.threads, 0)


_HANDLERS: dict[str, Callable[[Cluster], None]] = {
    "vprintf": _print_from_buffer,
    "__assertfail": _fail_assertion,
    "__ockl_printf_append_string_n": partial(_append, True),
    "__ockl_printf_append_args": partial(_append, False),
}


@meaning("|".join(_HANDLERS))
def _print(code: ThreadCode, i: Instruction) -> Results:
    code.build.is_serial |= i.name != "__assertfail"
    code.park(*i.values, handler=_HANDLERS[i.name])
    return code.results(64, 64)


@meaning(r"__ockl_(?:printf|fprintf_std(?:out|err))_begin")
def _begin(code: ThreadCode, i: Instruction) -> Results:
    return number(0, 64)
