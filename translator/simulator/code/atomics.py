"""What each atomic operation stores, under LLVM's names for them."""

from __future__ import annotations

from collections.abc import Callable

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, greatest, join, least
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.numbers import Operation

_ON_INTEGERS: dict[str, Callable[[Bits, Bits], Bits]] = {
    "xchg": lambda old, value: value,
    "add": lambda old, value: old + value,
    "sub": lambda old, value: old - value,
    "and": lambda old, value: old & value,
    "nand": lambda old, value: ~(old & value),
    "or": lambda old, value: old | value,
    "xor": lambda old, value: old ^ value,
    "max": lambda old, value: greatest(old, value, signed=True),
    "min": lambda old, value: least(old, value, signed=True),
    "umax": greatest,
    "umin": least,
    "uinc_wrap": lambda old, value: old.test("uge", value).choose(0, old + 1),
    "udec_wrap": lambda old, value: (old.test("eq", 0) | old.test("ugt", value)).choose(value, old - 1),
    "usub_cond": lambda old, value: old.test("uge", value).choose(old - value, old),
    "usub_sat": lambda old, value: old.test("uge", value).choose(old - value, 0),
}
_EXTREMES = {"fmax": "maximumnum", "fmin": "minimumnum"}


def combine(code: ThreadCode, operation: str, kind: str, old: Bits, value: Bits) -> Bits:
    """`kind` is the type of each lane, and only floats need it."""
    if operation in _ON_INTEGERS:
        return _ON_INTEGERS[operation](old, value)
    width, lanes = floats.format_of(kind).width, []
    for a, b in zip(old.split(width), value.split(width), strict=True):
        if operation in ("fadd", "fsub"):
            lanes.append(
                floats.calculate(
                    code, Operation.ADD, kind, [a, floats.negate(b) if operation == "fsub" else b]
                )
            )
        else:
            lanes.append(floats.exact(code, _EXTREMES.get(operation, operation[1:]), kind, a, b))
    return join(lanes)
