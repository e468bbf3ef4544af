"""Load and run kernels. These tests are skipped where there is no NVIDIA GPU."""

import ml_dtypes
import numpy as np
import pytest

FP8 = [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]


def test_saxpy(gpu):
    count = 1000  # not a whole number of blocks
    x, y = np.random.default_rng(0).integers(-1000, 1000, (2, 1024)).astype(np.float32)
    expected = np.concatenate([2.5 * x[:count] + y[:count], y[count:]])
    gpu.run("saxpy", 4, 256, count, 2.5, x, y)
    np.testing.assert_array_equal(y, expected)


def test_reduction(gpu):
    values = np.random.default_rng(0).integers(-1000, 1000, 8 * 256, dtype=np.int32)
    sums = np.zeros(8, np.int32)
    gpu.run("block_sums", 8, 256, values, sums)
    np.testing.assert_array_equal(sums, values.reshape(8, 256).sum(axis=1))


@pytest.fixture
def fp8_gpu(gpu):
    if gpu.sm < 89:
        pytest.skip("FP8 conversions need sm_89")
    return gpu


def test_narrowing_to_fp8(fp8_gpu):
    # Every finite f16 takes in all the ties, subnormals and overflows of both formats.
    values = np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)
    values = values[np.isfinite(values)]
    narrowed = np.zeros((len(FP8), len(values)), np.uint8)
    fp8_gpu.run("to_fp8", len(values) // 512, 256, values, *narrowed)
    for kind, found in zip(FP8, narrowed, strict=True):
        largest = float(ml_dtypes.finfo(kind).max)
        np.testing.assert_array_equal(found, values.clip(-largest, largest).astype(kind).view(np.uint8))


def test_widening_from_fp8(fp8_gpu):
    codes = np.arange(256, dtype=np.uint8)
    widened = np.zeros((len(FP8), 256), np.float16)
    fp8_gpu.run("from_fp8", 1, 128, codes, *widened)
    for kind, found in zip(FP8, widened, strict=True):
        np.testing.assert_array_equal(found, codes.view(kind).astype(np.float16))
