"""Integers of which only some bits are known."""

from __future__ import annotations

from typing import NamedTuple


class KnownBits(NamedTuple):
    """A bit that is in neither `zeros` nor `ones` is unknown."""

    width: int
    zeros: int = 0
    ones: int = 0

    @classmethod
    def constant(cls, width: int, value: int) -> KnownBits:
        mask = (1 << width) - 1
        return cls(width, ~value & mask, value & mask)

    @property
    def mask(self) -> int:
        return (1 << self.width) - 1

    def knows(self, bits: int) -> bool:
        return (self.zeros | self.ones) & bits == bits

    @property
    def value(self) -> int | None:
        return self.ones if self.knows(self.mask) else None

    def bit_and(self, other: KnownBits) -> KnownBits:
        return KnownBits(self.width, self.zeros | other.zeros, self.ones & other.ones)

    def bit_or(self, other: KnownBits) -> KnownBits:
        return KnownBits(self.width, self.zeros & other.zeros, self.ones | other.ones)

    def add(self, other: KnownBits) -> KnownBits:
        """A bit of the sum is known where both addends' are, and the least and the greatest sum carry alike."""
        least, greatest = self.ones + other.ones, (self.mask ^ self.zeros) + (self.mask ^ other.zeros)
        known = (self.zeros | self.ones) & (other.zeros | other.ones) & ~(least ^ greatest)
        return KnownBits(self.width, ~least & known, least & known)

    def multiply(self, other: KnownBits) -> KnownBits:
        if self.value is not None and other.value is not None:
            return KnownBits.constant(self.width, self.ones * other.ones)
        for factor, rest in ((self, other), (other, self)):
            if factor.value is not None and factor.ones.bit_count() == 1:
                return rest.shift_left(factor.ones.bit_length() - 1)
        return KnownBits(self.width).shift_left(min(self._low_zeros() + other._low_zeros(), self.width))

    def _low_zeros(self) -> int:
        return (~self.zeros & (self.zeros + 1)).bit_length() - 1

    def shift_left(self, count: int) -> KnownBits:
        return KnownBits(
            self.width, (self.zeros << count | (1 << count) - 1) & self.mask, self.ones << count & self.mask
        )

    def shift_right(self, count: int, *, signed: bool = False) -> KnownBits:
        extended = self.resize(self.width + count, signed=signed)
        return KnownBits(self.width, extended.zeros >> count, extended.ones >> count)

    def resize(self, width: int, *, signed: bool = False) -> KnownBits:
        mask, sign = (1 << width) - 1, 1 << self.width - 1
        added = mask & ~self.mask
        zeros = added if not signed or self.zeros & sign else 0
        return KnownBits(
            width, self.zeros & mask | zeros, self.ones & mask | (added if signed and self.ones & sign else 0)
        )

    def either(self, other: KnownBits) -> KnownBits:
        return KnownBits(self.width, self.zeros & other.zeros, self.ones & other.ones)
