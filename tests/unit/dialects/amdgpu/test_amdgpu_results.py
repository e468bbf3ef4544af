"""What the amdgpu ops compute, in the simulator and in NumPy."""

import re

import ml_dtypes
import numpy as np
import pytest
from samples import simulated_kernel

FP4, FP6, FP8, BF8, SCALE = "f4E2M1FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2", "f8E8M0FNU"
DTYPES = {
    **{FP4: ml_dtypes.float4_e2m1fn, FP6: ml_dtypes.float6_e3m2fn, SCALE: ml_dtypes.float8_e8m0fnu},
    **{FP8: ml_dtypes.float8_e4m3fn, BF8: ml_dtypes.float8_e5m2, "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz},
    **{"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64},
    **{"i8": np.int8, "i32": np.int32},
}


def numbers(*shape):
    """Every format holds these, and sums of their products are exact in f32."""
    return np.random.default_rng(shape).choice([-3, -1, 0, 1, 2, 4], shape)


def powers(*shape):
    return 2.0 ** np.random.default_rng(shape).integers(-2, 3, shape)


def by_lanes(chip, body, result, **operands):
    """Each lane has one row of each operand, as a vector of the given element, and gives one row, `%result`."""
    lines, parameters, arrays = ["%lane = gpu.thread_id x  %zero = arith.constant 0 : index"], [], []
    for name, (element, values) in operands.items():
        array, row = values.astype(DTYPES[element], order="C"), f"vector<{values.shape[1]}x{{}}>".format
        stored = "i8" if element in (FP4, FP6) else element
        load = f"vector.load %{name}_rows[%lane, %zero] : memref<?x?x{stored}>, {row(stored)}"
        if stored != element:
            array, bits = array.view(np.uint8), row(f"i{element[1]}")
            lines.append(
                f"%{name}_bytes = {load}  %{name}_bits = arith.trunci %{name}_bytes : {row('i8')} to {bits}"
            )
            load = f"arith.bitcast %{name}_bits : {bits} to {row(element)}"
        lines.append(f"%{name} = {load}")
        parameters.append(f"%{name}_rows: memref<?x?x{stored}>")
        arrays.append(array)
    width, element = re.fullmatch(r"vector<(\d+)x(\w+)>", result).groups()
    out, memref = np.zeros((len(arrays[0]), int(width)), DTYPES[element]), f"memref<?x?x{element}>"
    lines += [body, f"vector.store %result, %out[%lane, %zero] : {memref}, {result}"]
    kernel = simulated_kernel(chip, ", ".join([*parameters, f"%out: {memref}"]), "\n".join(lines))
    kernel(*arrays, out, threads=len(out))
    return out


def dealt(matrix, lanes):
    """Lane l has a run of row l % 16. A product needs only that both factors are dealt alike."""
    return np.concatenate(np.split(matrix, lanes // 16, axis=1))


@pytest.mark.parametrize(("first", "second"), [(FP4, FP4), (FP4, FP6), (FP6, FP4)])
def test_a_scaled_mfma(first, second):
    a, b, c, s, t = numbers(16, 128), numbers(17, 128)[1:], numbers(16, 16), powers(64, 4), powers(65, 4)[1:]
    scales = f"vector<4x{SCALE}>"
    body = f"""%result = amdgpu.scaled_mfma 16x16x128 (%s[2] * %a) * (%t[1] * %b) + %c
      : {scales}, vector<32x{first}>, {scales}, vector<32x{second}>, vector<4xf32>"""
    operands = {"a": (first, dealt(a, 64)), "b": (second, dealt(b, 64)), "c": ("f32", dealt(c.T, 64))}
    found = by_lanes("gfx950", body, "vector<4xf32>", s=(SCALE, s), t=(SCALE, t), **operands)
    a, b = (x * each.reshape(4, 16).T.repeat(32, axis=1) for x, each in ((a, s[:, 2]), (b, t[:, 1])))
    np.testing.assert_array_equal(found, dealt((a @ b.T + c).T, 64))


@pytest.mark.parametrize(("first", "second"), [(FP4, FP4), (FP6, FP6), (FP8, BF8)])
def test_a_scaled_wmma(first, second):
    a, b, c, s = numbers(16, 128), numbers(17, 128)[1:], numbers(16, 16), powers(32, 1)
    scales = f"vector<4x{SCALE}>"
    body = f"""%result = amdgpu.scaled_wmma 16x16x128 (%s * %a) * (%s * %b) + %c
      {{a_first_scale_lane = 16 : i32, b_first_scale_lane = 0 : i32}}
      : {scales}, vector<64x{first}>, {scales}, vector<64x{second}>, vector<8xf32>"""
    operands = {"a": (first, dealt(a, 32)), "b": (second, dealt(b, 32)), "c": ("f32", dealt(c.T, 32))}
    found = by_lanes("gfx1250", body, "vector<8xf32>", s=(SCALE, s.repeat(4, axis=1)), **operands)
    np.testing.assert_array_equal(found, dealt(((a * s[16:]) @ (b * s[:16]).T + c).T, 32))


@pytest.mark.parametrize(
    ("chip", "op", "k", "first", "second", "total"),
    [
        *[("gfx942", "mfma", 16, each, each, "f32") for each in ("f16", "bf16")],
        ("gfx942", "mfma", 32, "i8", "i8", "i32"),
        ("gfx942", "mfma", 32, "f8E4M3FNUZ", "f8E4M3FNUZ", "f32"),
        *[("gfx950", "mfma", k, FP8, BF8, "f32") for k in (32, 128)],
        ("gfx950", "mfma", 128, FP4, FP6, "f32"),
        *[("gfx1200", "wmma", 16, each, each, "f32") for each in ("f16", "bf16", BF8)],
        ("gfx1200", "wmma", 16, "i8", "i8", "i32"),
        ("gfx1250", "wmma", 32, "bf16", "bf16", "f32"),
        ("gfx1250", "wmma", 64, "i8", "i8", "i32"),
        ("gfx1250", "wmma", 128, BF8, FP8, "f32"),
    ],
)
def test_a_product(chip, op, k, first, second, total):
    a, b, c, lanes = numbers(16, k), numbers(17, k)[1:], numbers(16, 16), 64 if op == "mfma" else 32
    length, sums = 16 * k // lanes, f"vector<{256 // lanes}x{total}>"
    body = f"""%result = amdgpu.{op} 16x16x{k} %a * %b + %c {"blgp = none" * (op == "mfma")}
      : vector<{length}x{first}>, vector<{length}x{second}>, {sums}"""
    operands = {
        "a": (first, dealt(a, lanes)),
        "b": (second, dealt(b, lanes)),
        "c": (total, dealt(c.T, lanes)),
    }
    np.testing.assert_array_equal(by_lanes(chip, body, sums, **operands), dealt((a @ b.T + c).T, lanes))


@pytest.mark.parametrize(
    ("narrow", "block", "lane", "low", "high"),
    [
        *[(narrow, 32, lane, byte, byte + 1) for narrow in (FP4, FP6) for lane in (0, 16) for byte in (0, 2)],
        *[(narrow, 16, lane, byte, byte + 2) for narrow in (FP4, FP6) for lane in (0, 16) for byte in (0, 1)],
        *[(FP8, 32, lane, byte, byte) for lane in (0, 16) for byte in range(4)],
        *[(BF8, 16, lane, lane // 8, lane // 8 + 1) for lane in (0, 16)],
    ],
)
def test_a_matrix_takes_its_scales_from_the_stated_lanes_and_bytes(narrow, block, lane, low, high):
    """The wave's first half reads byte `low`, and its second half byte `high`."""
    x, s = numbers(32, 16 if narrow == FP6 else 8), 2.0 ** np.arange(-64, 64).reshape(32, 4)
    result = f"vector<{x.shape[1]}xf32>"
    body = f"""%result = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize({block}) firstScaleLane({lane})
      firstScaleByte({low}) : vector<{x.shape[1]}x{narrow}>, vector<4x{SCALE}> -> {result}"""
    found = by_lanes("gfx1250", body, result, x=(narrow, x), s=(SCALE, s))
    np.testing.assert_array_equal(found, x * s[lane : lane + 16, [low, high]].T.reshape(32, 1))


@pytest.mark.parametrize(("narrow", "count", "pair"), [(FP4, 8, 2), (FP8, 4, 1), (BF8, 4, 0)])
@pytest.mark.parametrize("wide", ["f32", "f16", "bf16"])
def test_a_scaled_pair_is_replaced_and_extended(narrow, count, pair, wide):
    x, old, packed = numbers(8, 2) * 1.25, numbers(8, count), f"vector<{count}x{narrow}>"
    two, both = f"vector<2x{wide}>", f"vector<4x{wide}>"
    body = f"""%half = arith.constant 0.5 : f32  %four = arith.constant 4.0 : f32
      %new = amdgpu.packed_scaled_trunc %x into %old[{pair}], %four : {two} to {packed} into {packed}
      %written = amdgpu.scaled_ext_packed %new[{pair}], %half : {packed} to {two}
      %kept = amdgpu.scaled_ext_packed %new[{pair ^ 1}], %four : {packed} to {two}
      %result = vector.shuffle %written, %kept [0, 1, 2, 3] : {two}, {two}"""
    found = by_lanes("gfx950", body, both, x=(wide, x), old=(narrow, old))
    written, kept = (x / 4).astype(DTYPES[narrow]).astype(float), np.split(old, count // 2, axis=1)[pair ^ 1]
    np.testing.assert_array_equal(found.astype(float), np.hstack([written / 2, kept * 4]))


@pytest.mark.parametrize(("chip", "narrow"), [("gfx942", "f8E4M3FNUZ"), ("gfx950", BF8), ("gfx1200", FP8)])
def test_fp8_is_packed_and_extended(chip, narrow):
    x, old, packed = numbers(8, 3) * [1.1, 0.7, 1], numbers(8, 4), f"vector<4x{narrow}>"
    body = f"""%a, %b, %c = vector.to_elements %x : vector<3xf32>  %seed = arith.constant 0 : i32
      %upper = amdgpu.packed_trunc_2xfp8 %a, %b into %old[word 1] : f32 to {packed} into {packed}
      %new = amdgpu.packed_stoch_round_fp8 %c + %seed into %upper[1] : f32 to {packed} into {packed}
      %first = amdgpu.ext_packed_fp8 %new[0] : {packed} to f32
      %second = amdgpu.ext_packed_fp8 %new[1] : {packed} to f32
      %low = vector.from_elements %first, %second : vector<2xf32>
      %high = amdgpu.ext_packed_fp8 %new[1] : {packed} to vector<2xf32>
      %result = vector.shuffle %low, %high [0, 1, 2, 3] : vector<2xf32>, vector<2xf32>"""
    found = by_lanes(chip, body, "vector<4xf32>", x=("f32", x), old=(narrow, old))
    expected = np.column_stack([old[:, 0], x[:, 2], x[:, :2]]).astype(DTYPES[narrow])
    np.testing.assert_array_equal(found, expected.astype(float))


LANE = np.arange(64)
MOVES = {
    "dpp %x %x quad_perm([1 : i32, 3 : i32, 0 : i32, 2 : i32])": LANE & -4 | np.tile([1, 3, 0, 2], 16),
    "dpp %x %x row_shr(3 : i32)": np.where(LANE % 16 < 3, LANE, LANE - 3),
    "dpp %x %x row_shl(3 : i32)": np.where(LANE % 16 > 12, LANE, LANE + 3),
    "dpp %x %x row_ror(5 : i32)": LANE & -16 | LANE - 5 & 15,
    "dpp %x %x wave_rol": (LANE + 1) % 64,
    "dpp %x %x row_half_mirror": LANE ^ 7,
    "dpp %x %x row_mirror {row_mask = 2 : i32}": np.where(LANE // 16 == 1, LANE ^ 15, LANE),
    "swizzle_bitmode %x 29 8 5": (LANE & 61 | 8) ^ 5,
    "permlane_swap %x 16": LANE ^ 16,
    "permlane_swap %x 32": LANE ^ 32,
}


@pytest.mark.parametrize("op", MOVES)
@pytest.mark.parametrize(("element", "count"), [("i8", 1), ("f16", 3), ("f64", 2)])
def test_moves_between_lanes(op, element, count):
    x, type = LANE[:, None] + np.arange(count) * 100, f"vector<{count}x{element}>"
    found = by_lanes("gfx950", f"%result = amdgpu.{op} : {type}", type, x=(element, x))
    np.testing.assert_array_equal(found, x[MOVES[op]])


@pytest.mark.parametrize("chip", ["gfx942", "gfx1100", "gfx1200", "gfx1250"])
def test_a_buffer_reads_zeros_and_drops_writes_beyond_its_end(chip):
    body = """%lane = gpu.thread_id x  %i = arith.index_cast %lane : index to i32  %one = arith.constant 1 : i32
      %x = amdgpu.raw_buffer_load {indexOffset = 2 : i32} %in[%one, %i] : memref<?x?xf32>, i32, i32 -> f32
      amdgpu.raw_buffer_atomic_fadd %x -> %out[%i] : f32 -> memref<?xf32>, i32
      amdgpu.raw_buffer_store %i -> %counts[%i] : i32 -> memref<5xi32>, i32"""
    values, out, counts = np.arange(15, dtype="f4").reshape(3, 5), np.ones(12, "f4"), np.zeros(5, "i4")
    parameters = "%in: memref<?x?xf32>, %out: memref<?xf32>, %counts: memref<5xi32>"
    simulated_kernel(chip, parameters, body)(values, out, counts, threads=32)
    assert out.tolist() == [*range(8, 16), 1, 1, 1, 1] and counts.tolist() == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("chip", ["gfx942", "gfx950"])
def test_a_view_as_a_buffer_is_gathered_into_shared_memory(chip):
    view, shared = "memref<60xf32, strided<[1], offset: 4>", "memref<64xf32, #gpu.address_space<workgroup>>"
    buffer = f"{view}, #amdgpu.address_space<fat_raw_buffer>>"
    body = f"""%lane = gpu.thread_id x  %zero = arith.constant 0 : index  %last = arith.constant 63 : index
      %mirror = arith.subi %last, %lane : index
      %view = memref.subview %data[4] [60] [1] : memref<64xf32> to {view}>
      %buffer = amdgpu.fat_raw_buffer_cast %view : {view}> to {buffer}
      %shared = memref.alloc() : {shared}
      amdgpu.gather_to_lds %buffer[%mirror], %shared[%zero] : f32, {buffer}, {shared}
      amdgpu.memory_counter_wait load(0)
      amdgpu.lds_barrier
      %x = memref.load %shared[%lane] : {shared}
      memref.store %x, %data[%lane] : memref<64xf32>"""
    data = np.arange(64, dtype="f4")
    simulated_kernel(chip, "%data: memref<64xf32>", body)(data, threads=64)
    assert data.tolist() == [0, 0, 0, 0, *range(63, 3, -1)]
