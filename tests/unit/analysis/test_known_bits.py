"""Whatever is said to be known holds for every value that the operands can have."""

import operator
import random

import pytest

from translator.analysis.known_bits import KnownBits

WIDTH = 5
MASK = (1 << WIDTH) - 1


def members(bits):
    return [
        value for value in range(1 << bits.width) if not value & bits.zeros and value & bits.ones == bits.ones
    ]


def samples(count):
    chance = random.Random(0)
    for _ in range(count):
        known, value = chance.getrandbits(WIDTH) | chance.getrandbits(WIDTH), chance.getrandbits(WIDTH)
        yield KnownBits(WIDTH, ~value & known, value & known)


def signed(value):
    return value - (value >> WIDTH - 1 << WIDTH)


@pytest.mark.parametrize(
    ("method", "meaning"),
    [("add", operator.add), ("multiply", operator.mul), ("bit_and", operator.and_), ("bit_or", operator.or_)],
)
def test_binary_operations(method, meaning):
    for left in samples(40):
        for right in samples(40):
            results = {meaning(a, b) & MASK for a in members(left) for b in members(right)}
            found = getattr(left, method)(right)
            assert results <= set(members(found))
            assert (found.value is not None) >= (left.value is not None and right.value is not None)


@pytest.mark.parametrize("count", range(WIDTH))
def test_shifts_and_casts_lose_nothing(count):
    for bits in samples(100):
        values = members(bits)
        assert members(bits.shift_left(count)) == sorted({value << count & MASK for value in values})
        assert members(bits.shift_right(count)) == sorted({value >> count for value in values})
        assert {signed(value) >> count & MASK for value in values} <= set(
            members(bits.shift_right(count, signed=True))
        )
        assert {signed(value) & 0x7F for value in values} <= set(members(bits.resize(7, signed=True)))
