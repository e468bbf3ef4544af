"""Float formats and folded float arithmetic, against struct, ml_dtypes and the host's own arithmetic."""

import itertools
import math
import operator
import random
import struct

import ml_dtypes
import numpy as np
import pytest

from translator.ir.floats import FORMATS
from translator.lowering.folding import floats

PACKED = {"f16": "e", "f32": "f", "f64": "d"}
NARROW = {
    "bf16": "bfloat16",
    "f8E5M2": "float8_e5m2",
    "f8E4M3": "float8_e4m3",
    "f8E3M4": "float8_e3m4",
    "f8E4M3FN": "float8_e4m3fn",
    "f8E5M2FNUZ": "float8_e5m2fnuz",
    "f8E4M3FNUZ": "float8_e4m3fnuz",
    "f8E4M3B11FNUZ": "float8_e4m3b11fnuz",
    "f8E8M0FNU": "float8_e8m0fnu",
    "f6E2M3FN": "float6_e2m3fn",
    "f6E3M2FN": "float6_e3m2fn",
    "f4E2M1FN": "float4_e2m1fn",
}


def same(a, b):
    return (math.isnan(a) and math.isnan(b)) or (a == b and math.copysign(1, a) == math.copysign(1, b))


def samples(format, count, seed):
    """Bits of any value, with the edges of the range among them."""
    generator = random.Random(seed)
    edges = [0, 1, 1 << format.fraction, format.infinity() - 1, format.infinity(), format.nan()]
    edges += [bits | format.sign_bit for bits in edges]
    return [
        generator.choice(edges) if generator.random() < 0.2 else generator.getrandbits(format.width)
        for _ in range(count)
    ]


@pytest.mark.parametrize("name", PACKED)
def test_decoding_agrees_with_struct(name):
    format = FORMATS[name]
    for bits in samples(format, 2000, name):
        [expected] = struct.unpack(f">{PACKED[name]}", bits.to_bytes(format.width // 8))
        assert same(format.decode(bits), expected)
        assert math.isnan(expected) or format.encode(expected) == bits


@pytest.mark.parametrize("name", ["f16", "f32"])
def test_rounding_agrees_with_struct(name):
    format, generator = FORMATS[name], random.Random(name)
    for _ in range(1000):
        below = generator.randrange(format.infinity() - 1)
        tie = (format.decode(below) + format.decode(below + 1)) / 2
        for value in (tie, -tie, math.nextafter(tie, 0), math.nextafter(tie, math.inf)):
            assert format.encode(value) == int.from_bytes(struct.pack(f">{PACKED[name]}", value))


@pytest.mark.parametrize("name", NARROW)
def test_narrow_formats_agree_with_ml_dtypes(name):
    format, dtype = FORMATS[name], getattr(ml_dtypes, NARROW[name])
    storage = np.uint16 if format.width > 8 else np.uint8
    every = np.arange(0, 1 << format.width, 61 if format.width > 8 else 1).astype(storage)
    values = every.view(dtype).astype(np.float32).tolist()
    assert all(same(format.decode(bits), value) for bits, value in zip(every.tolist(), values, strict=True))

    finite = sorted(value for value in values if math.isfinite(value))
    if not format.signed:
        finite = finite[1:]  # ml_dtypes rounds through a float32, in which the least scale is subnormal
    between = [a + (b - a) * part for a, b in itertools.pairwise(finite) for part in (0, 0.25, 0.5, 0.75)]
    inputs = np.array(between, dtype=np.float32)
    assert [format.encode(value) for value in inputs.tolist()] == inputs.astype(dtype).view(storage).tolist()


@pytest.mark.parametrize("name", ["f80", "f128"])
def test_wide_formats_hold_every_double(name):
    double, wide = FORMATS["f64"], FORMATS[name]
    for bits in samples(double, 500, name):
        quiet = bits | double.nan() if double.is_nan(bits) else bits
        assert floats.resize(wide, double, floats.resize(double, wide, bits)) == quiet


OPERATIONS = {"fadd": np.add, "fsub": np.subtract, "fmul": np.multiply, "fdiv": np.divide, "frem": np.fmod}


@pytest.mark.parametrize("opcode", OPERATIONS)
@pytest.mark.parametrize("name", PACKED)
def test_arithmetic_agrees_with_the_host(name, opcode):
    format, dtype = FORMATS[name], np.dtype(PACKED[name]).type
    for left, right in zip(samples(format, 500, 1), samples(format, 500, 2), strict=True):
        with np.errstate(all="ignore"):
            expected = OPERATIONS[opcode](dtype(format.decode(left)), dtype(format.decode(right)))
        assert same(format.decode(floats.arithmetic(opcode, format, left, right)), float(expected))


@pytest.mark.parametrize("relation", ["eq", "gt", "ge", "lt", "le"])
def test_comparisons_agree_with_the_host(relation):
    format = FORMATS["f16"]
    for left, right in zip(samples(format, 1000, 1), samples(format, 1000, 2), strict=True):
        a, b = format.decode(left), format.decode(right)
        ordered = getattr(operator, relation)(a, b)
        assert floats.holds(f"o{relation}", format, left, right) == ordered
        unordered = ordered or math.isnan(a) or math.isnan(b)
        assert floats.holds(f"u{relation}", format, left, right) == unordered
