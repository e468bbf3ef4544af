"""IEEE arithmetic on floats' bits, exact in every format, with LLVM's choice among NaNs."""

from __future__ import annotations

from translator.ir.floats import FloatFormat

_RELATIONS = {"eq": "=", "gt": ">", "ge": ">=", "lt": "<", "le": "<=", "ne": "<>", "rd": "<=>", "no": ""}


def _signed_ratio(format: FloatFormat, bits: int) -> tuple[int, int]:
    negative, numerator, denominator = format.to_ratio(bits)
    return -numerator if negative else numerator, denominator


def arithmetic(opcode: str, format: FloatFormat, left: int, right: int) -> int:
    for operand in (left, right):
        if format.is_nan(operand):
            return operand | format.nan()
    if opcode == "fsub":
        return _add(format, left, right ^ format.sign_bit)
    return {"fadd": _add, "fmul": _multiply, "fdiv": _divide, "frem": _remainder}[opcode](format, left, right)


def _add(format: FloatFormat, left: int, right: int) -> int:
    if format.is_infinite(left):
        return format.nan() if right == left ^ format.sign_bit else left
    if format.is_infinite(right):
        return right
    (a, a_scale), (b, b_scale) = _signed_ratio(format, left), _signed_ratio(format, right)
    total = a * b_scale + b * a_scale
    negative = total < 0 if total else bool(left & right & format.sign_bit)
    return format.from_ratio(negative, abs(total), a_scale * b_scale)


def _multiply(format: FloatFormat, left: int, right: int) -> int:
    (a_negative, a, a_scale), (b_negative, b, b_scale) = format.to_ratio(left), format.to_ratio(right)
    if format.is_infinite(left) or format.is_infinite(right):
        return format.infinity(a_negative != b_negative) if a and b else format.nan()
    return format.from_ratio(a_negative != b_negative, a * b, a_scale * b_scale)


def _divide(format: FloatFormat, left: int, right: int) -> int:
    (a_negative, a, a_scale), (b_negative, b, b_scale) = format.to_ratio(left), format.to_ratio(right)
    negative = a_negative != b_negative
    if format.is_infinite(right):
        return format.nan() if format.is_infinite(left) else format.from_ratio(negative, 0, 1)
    if format.is_infinite(left) or not b:
        return format.infinity(negative) if a else format.nan()
    return format.from_ratio(negative, a * b_scale, b * a_scale)


def _remainder(format: FloatFormat, left: int, right: int) -> int:
    (negative, a, a_scale), (_, b, b_scale) = format.to_ratio(left), format.to_ratio(right)
    if format.is_infinite(left) or not b:
        return format.nan()
    if format.is_infinite(right):
        return left
    return format.from_ratio(negative, a * b_scale % (b * a_scale), a_scale * b_scale)


def holds(predicate: str, format: FloatFormat, left: int, right: int) -> bool:
    """Whether a predicate such as `olt` or `uno` is true."""
    if format.is_nan(left) or format.is_nan(right):
        return predicate[0] == "u"
    # An infinity's bits, read as a finite value, are beyond every finite value.
    (a, a_scale), (b, b_scale) = _signed_ratio(format, left), _signed_ratio(format, right)
    difference = a * b_scale - b * a_scale
    return ("<" if difference < 0 else ">" if difference else "=") in _RELATIONS[predicate[1:]]


def resize(source: FloatFormat, target: FloatFormat, bits: int) -> int:
    """A NaN becomes quiet, and keeps its sign and as much of its payload as fits."""
    negative = bool(bits & source.sign_bit)
    if source.is_nan(bits):
        payload = bits & (1 << source.fraction) - 1
        return target.nan(negative) | payload << target.fraction >> source.fraction
    return (
        target.infinity(negative) if source.is_infinite(bits) else target.from_ratio(*source.to_ratio(bits))
    )


def truncate(format: FloatFormat, bits: int) -> int | None:
    """The whole part, if the value is finite."""
    if format.is_nan(bits) or format.is_infinite(bits):
        return None
    negative, numerator, denominator = format.to_ratio(bits)
    return -(numerator // denominator) if negative else numerator // denominator
