"""Narrow floats for the simulator's tests. ml_dtypes says what each code means."""

import ml_dtypes
import numpy as np

TYPES = {
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e4m3fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2fnuz": ml_dtypes.float8_e5m2fnuz,
    "e2m3": ml_dtypes.float6_e2m3fn,
    "e3m2": ml_dtypes.float6_e3m2fn,
    "e2m1": ml_dtypes.float4_e2m1fn,
    "ue8m0": ml_dtypes.float8_e8m0fnu,
    "ue4m3": ml_dtypes.float8_e4m3fn,
}
WIDE = {"f32": np.float32, "f16": np.float16, "bf16": ml_dtypes.bfloat16}


def bits(kind):
    return ml_dtypes.finfo(TYPES[kind]).bits


def decoded(codes, kind):
    with np.errstate(invalid="ignore"):
        return np.asarray(codes, np.uint8).view(TYPES[kind]).astype(np.float64)


def encoded(values, kind, saturates=True):
    """Rounded to the nearest, with ties to even."""
    most = float(ml_dtypes.finfo(TYPES[kind]).max) if saturates else np.inf
    return np.clip(values.astype(np.float64), -most, most).astype(TYPES[kind]).view(np.uint8)


def packed(codes, width):
    """Each row's codes, from the lowest bit up, as bytes."""
    each = np.unpackbits(codes.astype(np.uint8)[..., None], axis=-1, count=width, bitorder="little")
    return np.packbits(each.reshape(*codes.shape[:-1], -1), axis=-1, bitorder="little")


def unpacked(rows, width):
    each = np.unpackbits(rows.view(np.uint8).reshape(len(rows), -1), axis=-1, bitorder="little")
    return np.packbits(each.reshape(len(rows), -1, width), axis=-1, bitorder="little")[..., 0]


def hard_values(kind, wide, count):
    """All numbers of the format, the ties between them, the neighbours of both, and some beyond its range."""
    values = np.unique(decoded(np.arange(1 << bits(kind)), kind))
    values = values[np.isfinite(values)]
    exact = np.concatenate([values, (values[1:] + values[:-1]) / 2]).astype(WIDE[wide])
    exact = exact[exact != 0]
    codes = exact.view(f"u{exact.itemsize}")
    beyond = np.array([0.0, -0.0, 60000, -60000, 1e-7], WIDE[wide])
    found = np.concatenate([exact, (codes + 1).view(exact.dtype), (codes - 1).view(exact.dtype), beyond])
    assert len(found) <= count
    return np.random.default_rng(0).permutation(np.resize(found, count))


def random_codes(random, kind, *shape):
    """Numbers of at most 8 in size and in steps of an eighth, so that sums of their products are exact."""
    values = decoded(np.arange(1 << bits(kind)), kind)
    with np.errstate(invalid="ignore"):
        return random.choice(np.flatnonzero((abs(values) <= 8) & (values % 0.125 == 0)), shape).astype(
            np.uint8
        )


def random_scales(random, kind, *shape):
    return encoded(random.choice([0.5, 1, 2] + [1.5] * (kind == "ue4m3"), shape), kind)


def scaled(codes, kind, scales, scale_kind):
    return decoded(codes, kind) * np.repeat(decoded(scales, scale_kind), codes.shape[1] // scales.shape[1], 1)
