"""Kernels with exact references. They run in the simulator here, and bundle.py takes their launches to a GPU."""

from pathlib import Path

import ml_dtypes
import numpy as np

import translator

FP8 = [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]


def run(name, blocks, threads, *arguments):
    kernels = translator.simulate(Path(__file__).with_name(f"{name}.mlir").read_text(), target="sm_89")
    kernels[name](*arguments, grid=blocks, threads=threads)


def test_saxpy():
    count = 1000  # not a whole number of blocks
    x, y = np.random.default_rng(0).integers(-1000, 1000, (2, 1024)).astype(np.float32)
    expected = np.concatenate([2.5 * x[:count] + y[:count], y[count:]])
    run("saxpy", 4, 256, count, 2.5, x, y)
    np.testing.assert_array_equal(y, expected)


def test_reduction():
    values = np.random.default_rng(0).integers(-1000, 1000, 8 * 256, dtype=np.int32)
    sums = np.zeros(8, np.int32)
    run("block_sums", 8, 256, values, sums)
    np.testing.assert_array_equal(sums, values.reshape(8, 256).sum(axis=1))


def test_narrowing_to_fp8():
    # Every finite f16 takes in all the ties, subnormals and overflows of both formats.
    values = np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)
    values = values[np.isfinite(values)]
    narrowed = np.zeros((len(FP8), len(values)), np.uint8)
    run("to_fp8", len(values) // 512, 256, values, *narrowed)
    for kind, found in zip(FP8, narrowed, strict=True):
        largest = float(ml_dtypes.finfo(kind).max)
        np.testing.assert_array_equal(found, values.clip(-largest, largest).astype(kind).view(np.uint8))


def test_widening_from_fp8():
    codes = np.arange(256, dtype=np.uint8)
    widened = np.zeros((len(FP8), 256), np.float16)
    run("from_fp8", 1, 128, codes, *widened)
    for kind, found in zip(FP8, widened, strict=True):
        np.testing.assert_array_equal(found, codes.view(kind).astype(np.float16))
