"""Exact rounding to any binary float format, in every mode that the chips have."""

from __future__ import annotations

from enum import IntEnum

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import bits_of, from_bits, fused, square_root
from translator.simulator.native.records import Record

_FRACTION = (1 << 52) - 1
_LARGEST = 1.7976931348623157e308


class Rounding(IntEnum):
    NEAREST, TO_ZERO, UP, DOWN, NEAREST_AWAY, AT_RANDOM = range(6)
    SATURATES = 8  # a flag: what is too large, infinity included, gives the largest finite number
    CLAMPS = 16  # a flag: the same, but for finite numbers only


class Operation(IntEnum):
    ADD, MULTIPLY, DIVIDE, ROOT, FUSED = range(5)


class Format(Record):
    """The codes are those of positive numbers. `overflow` is infinity, or else NaN, or else the largest number."""

    fraction: int
    least_exponent: int
    sign_bit: int
    zero_sign: int  # the sign bit of -0, which is 0 where that code means NaN
    largest: int
    overflow: int
    nan: int


@native
def narrow(format: Format, value: float, residual: float, mode: int, random: int) -> int:
    """The code of `value + residual`, where the residual is too small to show in a double.

    `random` is a fraction of 32 bits. At random, the magnitude goes up if that and the discarded bits carry.
    """
    bits = bits_of(value)
    saturates = mode & Rounding.SATURATES
    clamps = mode & Rounding.CLAMPS
    sign = format.sign_bit if bits < 0 else 0
    field = bits >> 52 & 2047
    mode = mode & 7
    if field == 2047:
        return format.nan if bits & _FRACTION else sign | (format.largest if saturates else format.overflow)
    significand = (bits & _FRACTION | (field != 0) << 52) << 3
    exponent = max(field, 1) - 1023
    if residual != 0.0 and significand:
        significand += 1 if (residual < 0.0) == (bits < 0) else -1
        if field > 1 and significand < 1 << 55:
            significand, exponent = significand << 1 | 1, exponent - 1
    dropped = 55 - format.fraction + max(format.least_exponent - exponent, 0)
    if dropped > 60:
        kept = significand >> min(dropped - 60, 63)
        significand = kept | (kept << min(dropped - 60, 63) != significand)
        dropped = 60
    code = significand >> dropped
    rest = significand & (1 << dropped) - 1
    half = 1 << dropped - 1
    is_away = mode == (Rounding.DOWN if bits < 0 else Rounding.UP)
    if mode == Rounding.NEAREST:
        code += rest + (code & 1) > half
    elif mode == Rounding.NEAREST_AWAY:
        code += rest >= half
    elif mode == Rounding.AT_RANDOM:
        code += (rest >> dropped - 32 if dropped >= 32 else rest << 32 - dropped) + random >> 32
    elif is_away:
        code += rest != 0
    else:
        saturates = 1
    code += max(exponent - format.least_exponent, 0) << format.fraction
    if code > format.largest:
        code = format.largest if saturates or clamps else format.overflow
    return code | (sign if code else sign & format.zero_sign)


def _sum_error(a: float, b: float, total: float) -> float:
    part = total - a
    return (a - (total - part)) + (b - part)


@native
def calculate(format: Format, mode: int, operation: int, a: float, b: float, c: float) -> int:
    """One operation, rounded once. The double result and the sign of its error together decide the rounding."""
    if operation == Operation.ADD:
        value = a + b
        error = _sum_error(a, b, value)
    elif operation == Operation.MULTIPLY:
        value = a * b
        error = fused(a, b, -value)
    elif operation == Operation.DIVIDE:
        value = a / b
        error = fused(-value, b, a) * (1.0 if b > 0.0 else -1.0)
    elif operation == Operation.ROOT:
        value = square_root(a)
        error = fused(-value, value, a)
    else:
        value, product = fused(a, b, c), a * b
        low = c + fused(a, b, -product)
        high = product + low
        error = (high - value) + _sum_error(product, low, high) + _sum_error(c, fused(a, b, -product), low)
    is_sum = operation == Operation.ADD or operation == Operation.FUSED
    if is_sum and value == 0.0 and mode & 7 == Rounding.DOWN:  # an exact zero is negative in this mode
        value = -(-a - b) if operation == Operation.ADD else -fused(-a, b, -c)
    elif abs(value) > _LARGEST:
        is_finite = abs(a) <= _LARGEST and abs(b) <= _LARGEST and abs(c) <= _LARGEST
        if is_finite and mode & 7 != Rounding.NEAREST and (operation != Operation.DIVIDE or b != 0.0):
            value, error = from_bits(bits_of(value) - 1), value  # the true result is finite
    return narrow(format, value, error if error == error else 0.0, mode, 0)


@native
def round_integer(format: Format, magnitude: int, is_negative: int, mode: int) -> int:
    """The code of an integer, whose magnitude is an unsigned word."""
    high = float(magnitude >> 32 & 0xFFFFFFFF) * 4294967296.0
    low = float(magnitude & 0xFFFFFFFF)
    value = high + low
    error = _sum_error(high, low, value)
    return narrow(format, -value, -error, mode, 0) if is_negative else narrow(format, value, error, mode, 0)
