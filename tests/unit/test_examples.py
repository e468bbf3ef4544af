"""Each example's kernel runs in the simulator, launched as its header says, and agrees with NumPy."""

import runpy

import ml_dtypes
import numpy as np
import pytest
from samples import ROOT

import translator
from translator.blockscale import tiled_scale_offset, tiled_scale_size

EXAMPLES = ROOT / "examples"
E2M1, E4M3 = ml_dtypes.float4_e2m1fn, ml_dtypes.float8_e4m3fn


@pytest.fixture
def random():
    return np.random.default_rng(0)


def kernel(name, target):
    [only] = translator.simulate((EXAMPLES / f"{name}.mlir").read_text(), target=target, strict=True).values()
    return only


def packed(elements):
    codes = elements.view(np.uint8)
    return codes if elements.dtype == E4M3 else codes[:, ::2] | codes[:, 1::2] << 4


def mx_matrix(random, rows, k, type):
    """Its bytes, its scales and its values. They are small enough for every sum of products to be exact in an f32."""
    elements = random.choice([-6, -3, -1.5, -1, 0, 0.5, 2, 4], (rows, k)).astype(type)
    scales = random.integers(126, 129, (rows, k // 32), dtype=np.uint8)
    return (
        packed(elements),
        scales,
        elements.astype(np.float64) * np.repeat(2.0 ** (scales - 127.0), 32, axis=1),
    )


def test_every_example_with_a_kernel_is_run():
    names = {path.stem for path in EXAMPLES.glob("*.*")} - {
        "nvfp4_gemm"
    }  # that has a file of tests of its own
    text = (ROOT / "tests/unit/test_examples.py").read_text()
    assert [name for name in names if f'"{name}"' not in text and f'"{name}.py"' not in text] == []


def test_saxpy(random):
    x, y = random.integers(-1000, 1000, (2, 1000)).astype(np.float32)
    expected = 2.5 * x + y
    kernel("saxpy", "sm_90")(1000, 2.5, x, y, grid=4, threads=256)
    assert np.array_equal(y, expected)


def test_the_matmul_on_tcgen05(random):
    m, n, k = 256, 128, 640
    maps, tiled, values = [], [], []
    for rows in (m, n):
        data, scales, decoded = mx_matrix(random, rows, k, E2M1)
        maps.append(translator.TensorMap(data, box=(128, 64), swizzle="64b"))
        tiled.append(np.zeros(tiled_scale_size(rows, k // 32), np.uint8))
        tiled[-1][tiled_scale_offset(*np.indices(scales.shape), k // 32)] = scales
        values.append(decoded)
    c = np.zeros((m, n), np.float32)
    kernel("mxfp4_matmul", "sm_100a")(*maps, *tiled, c, n, k, grid=(n // 128, m // 128))
    assert np.array_equal(c, values[0] @ values[1].T)


@pytest.mark.parametrize(
    ("name", "target", "a_type"), [("scaled_mfma", "gfx950", E2M1), ("scaled_wmma", "gfx1250", E4M3)]
)
def test_the_matmuls_on_amd(random, name, target, a_type):
    m, n, k = 32, 48, 384
    (a, a_scales, a_values), (b, b_scales, b_values) = (
        mx_matrix(random, m, k, a_type),
        mx_matrix(random, n, k, E2M1),
    )
    c = np.zeros((m, n), np.float32)
    kernel(name, target)(a, b, a_scales, b_scales, c, n, k, grid=(n // 16, m // 16))
    assert np.array_equal(c, a_values @ b_values.T)


@pytest.mark.parametrize(
    ("name", "target"),
    [("mxfp4_quantise", "gfx950")]
    + [
        ("mxfp4_portable", chip)
        for chip in ("sm_80", "sm_100a", "sm_120a", "gfx942", "gfx950", "gfx1100", "gfx1250")
    ],
)
def test_the_quantisers(random, name, target):
    blocks = 300
    values = (random.standard_normal((blocks, 32)) * 2.0 ** random.integers(-20, 20, (blocks, 1))).astype(
        np.float32
    )
    exponents = np.floor(np.log2(np.abs(values).max(axis=1))) - 2
    expected = packed(np.clip(values / 2.0 ** exponents[:, None], -6, 6).astype(E2M1))
    values[7, 3], values[8, 31] = np.inf, np.nan
    elements, scales = np.zeros((blocks, 16), np.uint8), np.zeros(blocks, np.uint8)
    last = blocks if name == "mxfp4_quantise" else 512  # the portable kernel takes the threads of the launch
    kernel(name, target)(values, elements, scales, last, grid=2, threads=256)
    is_finite = np.isfinite(values).all(axis=1)
    assert np.array_equal(scales, np.where(is_finite, exponents + 127, 255))
    assert np.array_equal(elements[is_finite], expected[is_finite])


@pytest.mark.parametrize("chip", ["sm_90", "gfx950"])
def test_the_expression_frontend(random, chip):
    example = runpy.run_path(str(EXAMPLES / "expression_frontend.py"))
    x, y, out = random.standard_normal((3, 500), np.float32)
    grid = -(-len(x) // example["THREADS"])
    translator.simulate(example["build"]("max(2 * x + y, 0)", chip))["apply"](x, y, out, len(x), grid=grid)
    assert np.array_equal(out, np.maximum(2 * x + y, 0))


def test_the_custom_op():
    example, out = runpy.run_path(str(EXAMPLES / "custom_op.py")), np.zeros(1, np.float32)
    translator.simulate(example["SOURCE"], target="sm_90", dialects=[example["acme"]])["ratio"](
        1, 3, out, threads=1
    )
    assert np.isclose(out[0], 1 / 3)
