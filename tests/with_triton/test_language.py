"""Reductions, scans, atomics, conversions and the device library."""

import math

import ml_dtypes
import numpy as np
import pytest
import triton
import triton.language as tl
from arrays import normal, tensor, whole, wide, zeros
from numpy.testing import assert_allclose, assert_array_equal
from triton.language.extra import libdevice

import translator

pytestmark = pytest.mark.usefixtures("chip")


@triton.jit
def layer_norm(x, out, column_sums, lock, n, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    inside, places = columns < n, tl.program_id(0) * n + columns
    row = tl.load(x + places, inside, 0).to(tl.float32)
    centred = tl.where(inside, row - tl.sum(row) / n, 0)
    result = centred * tl.rsqrt(tl.sum(centred * centred) / n + 1e-5)
    tl.store(out + places, result, inside)
    while tl.atomic_cas(lock, 0, 1) == 1:
        pass
    tl.store(column_sums + columns, tl.load(column_sums + columns, inside) + result, inside)
    tl.debug_barrier()
    tl.atomic_xchg(lock, 0)


def test_layer_norm_with_a_lock():
    x, out, sums = normal((6, 700), ml_dtypes.bfloat16), zeros((6, 700), np.float16), zeros(700)
    layer_norm[(6,)](x, out, sums, zeros(1, np.int32), 700, BLOCK=1024)
    expected = (wide(x) - wide(x).mean(1)[:, None]) / np.sqrt(wide(x).var(1) + 1e-5)[:, None]
    assert_allclose(out, expected, atol=3e-3)
    assert_allclose(sums, expected.sum(0), atol=1e-4)


@triton.jit
def scans(x, out, M: tl.constexpr, N: tl.constexpr):
    places = tl.arange(0, M)[:, None] * N + tl.arange(0, N)[None, :]
    tile = tl.load(x + places)
    tl.store(out + places, tl.cumsum(tile, 0))
    tl.store(out + M * N + places, tl.cumsum(tile, 1, reverse=True))
    tl.store(out + 2 * M * N + places, tl.sort(tile, 1))
    tl.store(out + 3 * M * N + places, tl.max(tile, 1)[:, None] + tl.argmin(tile, 0)[None, :])
    tl.store(out + 4 * M * N + places, tl.flip(tile, 1))
    tl.store(out + 5 * M * N + places, tl.gather(tile, (places * 7) % M, 0))
    tl.store(out + 6 * M * N + places, tl.reshape(tl.trans(tile), (M, N)))


@pytest.mark.parametrize("type", [np.float32, np.float16, np.int8, np.int64])
def test_scans_and_sorting(type):
    x, out = whole((16, 32), type), zeros((7, 16, 32), type)
    scans[(1,)](x, out, 16, 32)
    x = np.asarray(x)
    expected = [
        x.cumsum(0),
        x[:, ::-1].cumsum(1)[:, ::-1],
        np.sort(x, 1),
        x.max(1)[:, None] + x.argmin(0),
        x[:, ::-1],
        np.take_along_axis(x, np.arange(512).reshape(16, 32) * 7 % 16, 0),
        x.T.reshape(16, 32),
    ]
    assert_array_equal(out, expected)


@triton.jit
def atomics(x, out, EXTREMES: tl.constexpr):
    lanes = tl.arange(0, 512)
    values = tl.load(x + tl.program_id(0) * 512 + lanes)
    tl.atomic_add(out + lanes, values, lanes < 496, sem="relaxed")
    tl.atomic_add(out + 512 + lanes % 4, values, scope="sys")
    tl.atomic_add(out + 516, tl.sum(values))
    if EXTREMES:
        tl.atomic_max(out + 1024 + lanes, values)
        tl.atomic_min(out + 1536 + lanes, values)


@pytest.mark.parametrize("type", [np.float32, np.float16, ml_dtypes.bfloat16, np.float64, np.int32, np.int64])
def test_atomics(type):
    x, out = whole((3, 512), type, most=1), zeros(2048, type)
    extremes = x.itemsize > 2
    atomics[(3,)](x, out, extremes)
    x = wide(x)
    assert_array_equal(wide(out[:517]), [*x.sum(0)[:496], *[0] * 16, *x.reshape(-1, 4).sum(0), x.sum()])
    if extremes:
        assert_array_equal(out[1024:], [*x.max(0, initial=0), *x.min(0, initial=0)])


@triton.jit
def histogram(x, out):
    values = tl.load(x + tl.arange(0, 1024))
    tl.store(out + tl.arange(0, 64), tl.histogram(values, 64))
    tl.store(out + 64, tl.xor_sum(values))
    tl.store(out + 65 + tl.arange(0, 8), tl.topk(values, 8))


def test_histogram():
    x, out = tensor(np.random.default_rng(0).integers(0, 64, 1024), np.int32), zeros(73, np.int32)
    histogram[(1,)](x, out)
    assert_array_equal(out, [*np.bincount(x), np.bitwise_xor.reduce(x), *np.sort(x)[:-9:-1]])


@triton.jit
def apply_all(x, out, FUNCTIONS: tl.constexpr):
    lanes = tl.arange(0, 128)
    values = tl.load(x + lanes)
    for index in tl.static_range(len(FUNCTIONS)):
        tl.store(out + index * 128 + lanes, getattr(libdevice, FUNCTIONS[index])(values))
    rest = out + len(FUNCTIONS) * 128 + lanes
    tl.store(rest, libdevice.pow(values, values) + libdevice.atan2(values, 1 - values))
    tl.store(rest + 128, tl.exp(values) + tl.log(values) + tl.sin(values) + tl.cos(values) + tl.erf(values))
    tl.store(
        rest + 256, tl.sqrt(values) + tl.exp2(values) + tl.log2(values) + tl.sigmoid(values) + values % 0.25
    )


@pytest.mark.parametrize("type", [np.float32, np.float64])
def test_the_device_library(type):
    names = (
        "asin",
        "acos",
        "atan",
        "tanh",
        "sinh",
        "cosh",
        "tan",
        "expm1",
        "log1p",
        "log10",
        "erfc",
        "lgamma",
    )
    x, out = tensor(np.linspace(0.05, 0.95, 128), type), zeros((len(names) + 3, 128), type)
    apply_all[(1,)](x, out, names)
    x = wide(x)
    expected = [np.vectorize(getattr(math, name))(x) for name in names] + [
        x**x + np.arctan2(x, 1 - x),
        np.exp(x) + np.log(x) + np.sin(x) + np.cos(x) + np.vectorize(math.erf)(x),
        np.sqrt(x) + np.exp2(x) + np.log2(x) + 1 / (1 + np.exp(-x)) + x % 0.25,
    ]
    assert_allclose(out, expected, atol=50 * np.finfo(type).eps)


@triton.jit
def convert(x, narrow, back):
    lanes = tl.arange(0, 1024)
    rounded = tl.load(x + lanes).to(narrow.dtype.element_ty)
    tl.store(narrow + lanes, rounded)
    tl.store(back + lanes, rounded.to(back.dtype.element_ty))


@pytest.mark.parametrize("source", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("type", [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, np.int8])
def test_conversions(chip, source, type):
    if chip == "sm_80" and type is not np.int8:
        pytest.skip("Triton has no E4M3 for this chip, and does not round E5M2 to even")
    x = tensor(normal(1024) * np.exp2(np.arange(1024) % 16 - 11), source)
    narrow, back = zeros(1024, type), zeros(1024, source)
    convert[(1,)](x, narrow, back)
    expected = wide(wide(x).astype(type))
    assert_array_equal(wide(narrow), expected)
    assert_array_equal(wide(back), expected)


@triton.jit
def draw(out, seed):
    tl.store(out + tl.arange(0, 128), tl.randint(seed, tl.arange(0, 128)))


def test_random_numbers():
    out = zeros(128, np.uint32)
    draw[(1,)](out, 0)
    assert out[0] == 0x6627E8D5  # the published answer of Philox-4x32-10 for a key and a counter of zero
    assert len(set(out.tolist())) == 128


@triton.jit(debug=True)
def checked(x):
    values = tl.load(x + tl.arange(0, 4))
    tl.device_assert(values < 10, "too large")
    tl.device_print("value", values)


def test_printing_and_assertions(capsys):
    checked[(1,)](tensor([1.5, 2, 3, 4], np.float32), num_warps=1)
    assert "pid (0, 0, 0) idx (0) value: 1.500000" in capsys.readouterr().out
    with pytest.raises(translator.TranslationError) as raised:
        checked[(1,)](tensor([1, 20, 3, 4], np.float32), num_warps=1)
    assert "too large" in str(raised.value) + capsys.readouterr().out
