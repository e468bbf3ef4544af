"""Binary floating-point formats, with exact rounding between them and Python's floats."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

# How a format spends its top exponent: on infinities and NaNs, on one NaN (all ones, or the place of -0), or not.
Specials = Literal["ieee", "nan-ones", "nan-zero", "finite"]
# By the widths of exponent and fraction, what `struct` calls the float and the integer of its bits.
_STRUCT_CODES = {(5, 10): "eH", (8, 23): "fI", (11, 52): "dQ"}
_LARGEST_F16 = 65504


class FloatFormat:
    """A sign, `exponent` bits and `fraction` bits. x87's format also stores the leading one."""

    def __init__(
        self,
        exponent: int,
        fraction: int,
        specials: Specials = "ieee",
        *,
        bias: int | None = None,
        stores_one: bool = False,
        signed: bool = True,
    ) -> None:
        self.exponent, self.fraction, self.specials = exponent, fraction, specials
        self.stores_one, self.signed = stores_one, signed
        self.bias = (1 << exponent - 1) - 1 if bias is None else bias
        self.width = signed + exponent + fraction + stores_one
        self.sign_bit = signed << self.width - 1
        self.magnitude_mask = (1 << self.width - signed) - 1
        self.has_subnormals = fraction > 0  # the scale format has only powers of two, and so no zero either
        self._struct_codes = _STRUCT_CODES.get((exponent, fraction), "") if specials == "ieee" else ""
        self._top = (1 << exponent) - 1

    def _pack(self, negative: bool, magnitude: int) -> int:
        if self.stores_one:
            field, fraction = divmod(magnitude, 1 << self.fraction)
            magnitude = (field << 1 | bool(field)) << self.fraction | fraction
        return self.sign_bit * negative | magnitude

    def _fields(self, bits: int) -> tuple[int, int]:
        return bits >> self.fraction + self.stores_one & self._top, bits & (1 << self.fraction) - 1

    def nan(self, negative: bool = False) -> int:
        if self.specials == "ieee":
            return self._pack(negative, (self._top << 1 | 1) << self.fraction - 1)
        if self.specials == "nan-zero":
            return self.sign_bit
        return self._pack(negative, (1 << self.exponent + self.fraction) - 1)

    def infinity(self, negative: bool = False) -> int:
        """What an overflow gives: infinity, else NaN, else the largest value."""
        return (
            self._pack(negative, self._top << self.fraction)
            if self.specials == "ieee"
            else self.nan(negative)
        )

    def is_nan(self, bits: int) -> bool:
        field, fraction = self._fields(bits)
        if self.specials == "ieee":
            return field == self._top and fraction != 0
        return self.specials != "finite" and bits == self.nan(bool(bits & self.sign_bit))

    def is_infinite(self, bits: int) -> bool:
        return self.specials == "ieee" and self._fields(bits) == (self._top, 0)

    def is_subnormal(self, bits: int) -> bool:
        field, fraction = self._fields(bits)
        return not field and fraction != 0

    def from_ratio(self, negative: bool, numerator: int, denominator: int) -> int:
        """The bits nearest to a ratio of two non-negative integers, ties to even."""
        magnitude = 0
        if numerator:
            power = numerator.bit_length() - denominator.bit_length()
            power -= numerator << max(-power, 0) < denominator << max(power, 0)
            power = max(power, self.has_subnormals - self.bias)
            shift = self.fraction - power
            numerator, denominator = numerator << max(shift, 0), denominator << max(-shift, 0)
            units, rest = divmod(numerator, denominator)
            units += 2 * rest > denominator or (2 * rest == denominator and units & 1)
            magnitude = max((power + self.bias - 1 << self.fraction) + units, 0)
        beyond = 1 << self.exponent + self.fraction
        if magnitude >= (self._top << self.fraction if self.specials == "ieee" else beyond):
            return self.infinity(negative)
        return self._pack(negative and (bool(magnitude) or self.specials != "nan-zero"), magnitude)

    def to_ratio(self, bits: int) -> tuple[bool, int, int]:
        """The sign, numerator and denominator of a finite value."""
        field, units = self._fields(bits)
        if field or not self.has_subnormals:
            units |= 1 << self.fraction
        power = max(field, self.has_subnormals) - self.bias - self.fraction
        return bool(bits & self.sign_bit), units << max(power, 0), 1 << max(-power, 0)

    def encode(self, value: float) -> int:
        if self._struct_codes and abs(value) < _LARGEST_F16:  # `struct` rounds alike, and is quicker
            return int.from_bytes(struct.pack(f">{self._struct_codes[0]}", value))
        negative = math.copysign(1, value) < 0
        if math.isnan(value):
            return self.nan(negative)
        if math.isinf(value):
            return self.infinity(negative)
        return self.from_ratio(negative, *abs(value).as_integer_ratio())

    def encode_all(self, values: Sequence[float]) -> Sequence[int]:
        """`encode` for many values, none of which is a NaN."""
        if codes := self._struct_codes:
            with suppress(OverflowError):  # `struct` refuses what rounds to infinity
                return struct.unpack(
                    f"<{len(values)}{codes[1]}", struct.pack(f"<{len(values)}{codes[0]}", *values)
                )
        return list(map(self.encode, values))

    def decode(self, bits: int) -> float:
        """The nearest Python float."""
        if self.is_nan(bits):
            return math.nan
        negative, numerator, denominator = self.to_ratio(bits)
        huge = self.is_infinite(bits) or numerator >> 1024 >= denominator
        size = math.inf if huge else numerator / denominator
        return -size if negative else size


FORMATS = {
    "f16": FloatFormat(5, 10),
    "bf16": FloatFormat(8, 7),
    "tf32": FloatFormat(8, 10),
    "f32": FloatFormat(8, 23),
    "f64": FloatFormat(11, 52),
    "f80": FloatFormat(15, 63, stores_one=True),
    "f128": FloatFormat(15, 112),
    "f8E5M2": FloatFormat(5, 2),
    "f8E4M3": FloatFormat(4, 3),
    "f8E3M4": FloatFormat(3, 4),
    "f8E4M3FN": FloatFormat(4, 3, "nan-ones"),
    "f8E5M2FNUZ": FloatFormat(5, 2, "nan-zero", bias=16),
    "f8E4M3FNUZ": FloatFormat(4, 3, "nan-zero", bias=8),
    "f8E4M3B11FNUZ": FloatFormat(4, 3, "nan-zero", bias=11),
    "f8E8M0FNU": FloatFormat(8, 0, "nan-ones", signed=False),
    "f8E5M3FNU": FloatFormat(5, 3, "nan-ones", signed=False),
    "f6E2M3FN": FloatFormat(2, 3, "finite"),
    "f6E3M2FN": FloatFormat(3, 2, "finite"),
    "f4E2M1FN": FloatFormat(2, 1, "finite"),
}
