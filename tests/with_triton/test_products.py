"""Matrix products and attention, which is where Triton uses each chip's own units."""

import warnings

import ml_dtypes
import numpy as np
import pytest
import triton
import triton.language as tl
from arrays import normal, only, tensor, whole, wide, zeros
from numpy.testing import assert_allclose, assert_array_equal
from triton.tools import ragged_tma
from triton.tools.tensor_descriptor import TensorDescriptor

pytestmark = pytest.mark.usefixtures("chip")
E4M3, E5M2 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2


@triton.jit
def product(a, b, c, m, n, k, b_step, b_column, M: tl.constexpr, N: tl.constexpr, K: tl.constexpr):
    rows = tl.program_id(0) * M + tl.arange(0, M)[:, None]
    columns = tl.program_id(1) * N + tl.arange(0, N)[None, :]
    total = tl.zeros((M, N), c.dtype.element_ty)
    for start in range(0, k, K):
        steps = start + tl.arange(0, K)
        left = tl.load(a + rows * k + steps[None, :], (rows < m) & (steps[None, :] < k), 0.0)
        right = tl.load(
            b + steps[:, None] * b_step + columns * b_column, (columns < n) & (steps[:, None] < k), 0.0
        )
        total = tl.dot(left, right, total, out_dtype=total.dtype)
    tl.store(c + rows * n + columns, total, (rows < m) & (columns < n))


def check_product(type, result, tile, is_transposed=False, **options):
    m, n, k = tile[0] + 16, tile[1] + 16, 3 * tile[2] + 16
    a, c = whole((m, k), type), zeros((m, n), result)
    b = whole((n, k), type, 1).T if is_transposed else whole((k, n), type, 1)
    product[2, 2](a, b, c, m, n, k, *b.stride(), *tile, **options)
    assert_array_equal(c, wide(a) @ wide(b))


@pytest.mark.parametrize(
    "type, result, tile, is_transposed",
    [
        (np.float16, np.float16, (64, 64, 32), False),
        (ml_dtypes.bfloat16, np.float32, (128, 64, 64), True),
        (np.float16, np.float32, (16, 16, 16), False),
        (np.float32, np.float32, (64, 32, 32), False),
        (np.float64, np.float64, (32, 32, 16), False),
        (np.int8, np.int32, (64, 64, 64), True),
        (E5M2, np.float32, (128, 64, 128), False),
    ],
)
def test_types(chip, type, result, tile, is_transposed):
    # Triton 3.9 pads these rows by 8 bytes, and still promises 16.
    if (chip, type) == ("gfx1250", np.float32):
        warnings.filterwarnings("ignore", ".*lacks the alignment")
    check_product(type, result, tile, is_transposed)


@only("sm_90a", "sm_100a")
def test_two_blocks_to_a_tile():
    check_product(np.float16, np.float32, (256, 64, 32), num_ctas=2)


@triton.jit
def persistent(a, b, c, m, n, k, SPECIALISED: tl.constexpr):
    M: tl.constexpr = 128
    if not isinstance(a, tl.tensor_descriptor):
        a = tl.make_tensor_descriptor(a, [m, k], [k, 1], [M, 64])
        b = tl.make_tensor_descriptor(b, [n, k], [k, 1], [M, 64])
        c = tl.make_tensor_descriptor(c, [m, n], [n, 1], [M, M])
    across = tl.cdiv(n, M)
    for tile in tl.range(
        tl.program_id(0),
        tl.cdiv(m, M) * across,
        tl.num_programs(0),
        flatten=True,
        warp_specialize=SPECIALISED,
    ):
        row, column = tile // across * M, tile % across * M
        total = tl.zeros((M, M), tl.float32)
        for start in range(tl.cdiv(k, 64)):
            total = tl.dot(a.load([row, start * 64]), b.load([column, start * 64]).T, total)
        c.store([row, column], total.to(tl.float16))


def check_persistent(on_host, is_specialised, **options):
    a, b, c = whole((200, 208), np.float16), whole((264, 208), np.float16, 1), zeros((200, 264), np.float16)
    boxes = ((a, [128, 64]), (b, [128, 64]), (c, [128, 128]))
    arrays = [TensorDescriptor.from_tensor(array, box) if on_host else array for array, box in boxes]
    persistent[(2,)](*arrays, 200, 264, 208, is_specialised, num_stages=2, **options)
    assert_array_equal(c, wide(a) @ wide(b).T)


def test_descriptors_that_the_kernel_makes():
    check_persistent(on_host=False, is_specialised=False)


@only("sm_80", "sm_90a", "sm_100a", "sm_120a", "gfx950", "gfx1250")
@pytest.mark.parametrize("is_specialised", [False, True])
def test_descriptors_that_the_host_makes(is_specialised):
    check_persistent(True, is_specialised)


@only("sm_90a", "sm_100a")
@pytest.mark.parametrize("on_host", [False, True])
def test_descriptors_in_a_cluster(on_host):
    check_persistent(on_host, False, num_ctas=2)


@triton.jit
def add_tiles(x, out):
    source = tl.make_tensor_descriptor(x, [3, 20, 32], [640, 32, 1], [1, 32, 32])
    sums = tl.make_tensor_descriptor(out, [20, 32], [32, 1], [32, 32])
    sums.atomic_add([0, 0], source.load([tl.program_id(0), 0, 0]).reshape(32, 32))


@triton.jit
def move_rows(x, out):
    rows = tl.arange(0, 32)
    source = tl.make_tensor_descriptor(x, [60, 32], [32, 1], [1, 32])
    tl.make_tensor_descriptor(out, [32, 32], [32, 1], [1, 32]).scatter(
        source.gather(rows * 2, 0), 31 - rows, 0
    )


@only("sm_80", "sm_90a", "sm_100a", "sm_120a", "gfx950")
def test_a_descriptor_that_adds():
    x, sums = whole((3, 20, 32), np.float32), zeros((20, 32))
    add_tiles[(3,)](x, sums)
    assert_array_equal(sums, wide(x).sum(0))


def test_gathering_and_scattering():
    x, moved = whole((60, 32), np.float32), zeros((32, 32))
    move_rows[(1,)](x, moved)
    assert_array_equal(moved[::-1], [*x[::2], *np.zeros((2, 32))])


@triton.jit
def fill_rows(out, first, count):
    ragged_tma.store_ragged(out, first, count, [0, 0], tl.full((16, 32), 1, tl.float32))


@only("sm_90a")
def test_a_ragged_descriptor_whose_addresses_wrap():
    out = zeros((40, 32))
    fill_rows[(1,)](ragged_tma.create_ragged_descriptor(out, [16, 32]), 20, 5)
    assert_array_equal(out.sum(1), [0] * 20 + [32] * 5 + [0] * 15)


@triton.jit
def scaled(a, a_scales, b, b_scales, c, k, A: tl.constexpr, B: tl.constexpr, GROUP: tl.constexpr):
    A_PACK: tl.constexpr = 2 if A == "e2m1" else 1
    B_PACK: tl.constexpr = 2 if B == "e2m1" else 1
    lines = tl.arange(0, 128)[:, None]
    total = tl.zeros((128, 128), tl.float32)
    for step in range(k // 128):
        left = tl.load(a + lines * (k // A_PACK) + step * (128 // A_PACK) + tl.arange(0, 128 // A_PACK))
        right = tl.load(b + lines * (k // B_PACK) + step * (128 // B_PACK) + tl.arange(0, 128 // B_PACK))
        places = lines * (k // GROUP) + step * (128 // GROUP) + tl.arange(0, 128 // GROUP)
        left_scales = None if a_scales is None else tl.load(a_scales + places)
        total = tl.dot_scaled(left, left_scales, A, right.T, tl.load(b_scales + places), B, total)
    tl.store(c + lines * 128 + tl.arange(0, 128), total)


def operand(format, group, seed):
    """The elements as they are stored, their scales, and the values that they stand for."""
    type = {"e2m1": ml_dtypes.float4_e2m1fn, "e4m3": E4M3, "e5m2": E5M2, "bf16": ml_dtypes.bfloat16}[format]
    elements = whole((128, 256), type, seed)
    if format == "bf16":
        return elements, None, wide(elements)
    scales = np.exp2(whole((128, 256 // group), np.float32, seed + 2, 1))
    codes = elements.view(np.uint8)
    return (
        tensor(codes[:, ::2] | codes[:, 1::2] << 4) if format == "e2m1" else elements,
        tensor(scales, E4M3) if group == 16 else tensor(np.log2(scales) + 127, np.uint8),
        wide(elements) * scales.repeat(group, 1),
    )


def check_scaled(left, right, group):
    (a, a_scales, a_values), (b, b_scales, b_values) = operand(left, group, 0), operand(right, group, 1)
    c = zeros((128, 128))
    scaled[(1,)](a, a_scales, b, b_scales, c, 256, left, right, group, num_stages=2, num_warps=8)
    assert_array_equal(c, a_values @ b_values.T)


@only("sm_90a", "sm_100a", "sm_120a", "gfx942", "gfx950", "gfx1201", "gfx1250")
@pytest.mark.parametrize("formats", ["e4m3 e4m3", "e2m1 e2m1", "e5m2 e2m1", "bf16 e2m1"])
def test_block_scales(formats):
    check_scaled(*formats.split(), 32)


@only("sm_100a", "sm_120a")
def test_nvfp4():
    check_scaled("e2m1", "e2m1", 16)


@triton.jit
def attention(q, k, v, out, length, SPECIALISED: tl.constexpr, M: tl.constexpr):
    first = tl.program_id(0) * M
    keys = tl.make_tensor_descriptor(k, [length, 64], [64, 1], [64, 64])
    values = tl.make_tensor_descriptor(v, [length, 64], [64, 1], [64, 64])
    queries = tl.make_tensor_descriptor(q, [length, 64], [64, 1], [M, 64]).load([first, 0])
    most, weight = tl.full((M,), -float("inf"), tl.float32), tl.zeros((M,), tl.float32)
    total = tl.zeros((M, 64), tl.float32)
    for start in tl.range(0, first + M, 64, warp_specialize=SPECIALISED):
        scores = tl.dot(queries, keys.load([start, 0]).T) * 0.18
        scores = tl.where(first + tl.arange(0, M)[:, None] >= start + tl.arange(0, 64), scores, -1e6)
        new_most = tl.maximum(most, tl.max(scores, 1))
        shares, fade = tl.exp2(scores - new_most[:, None]), tl.exp2(most - new_most)
        total = tl.dot(shares.to(tl.float16), values.load([start, 0]), total * fade[:, None])
        most, weight = new_most, weight * fade + tl.sum(shares, 1)
    tl.make_tensor_descriptor(out, [length, 64], [64, 1], [M, 64]).store([first, 0], total / weight[:, None])


def check_attention(is_specialised):
    q, k, v = (normal((256, 64), np.float16, seed) for seed in range(3))
    out = zeros((256, 64))
    attention[(2,)](q, k, v, out, 256, is_specialised, 128, num_stages=2)
    shares = np.tril(np.exp2(wide(q) @ wide(k).T * 0.18))
    assert_allclose(out, shares / shares.sum(1)[:, None] @ wide(v), atol=2e-3)


def test_causal_attention():
    check_attention(is_specialised=False)


@only("sm_100a")  # for sm_90a, Triton 3.9 adds the second warp group's offset to the mask's rows twice
def test_warp_specialised_attention():
    check_attention(is_specialised=True)
