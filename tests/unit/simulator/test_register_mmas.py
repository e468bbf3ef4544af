"""MMAs on registers. Each test hands out the elements lane by lane, as the ISA lists them."""

import itertools

import numpy as np
import pytest
from narrow import WIDE, bits, decoded, packed, random_codes, random_scales, scaled
from running import by_threads

F8F6F4 = ["e4m3", "e5m2", "e2m3", "e3m2", "e2m1"]
PAIRS = [*zip(F8F6F4, F8F6F4, strict=True), *zip(F8F6F4, F8F6F4[2:] + F8F6F4[:2], strict=True)]
equal = np.testing.assert_array_equal


def words(rows):
    return np.ascontiguousarray(rows).view(np.uint32)


def sums(random, *shape):
    return random.integers(-50, 50, shape).astype(np.float32)


# NVIDIA: a lane is in a group of four, and has a place in that group.
GROUP, PLACE = np.arange(32)[:, None] // 4, np.arange(32)[:, None] % 4


def a_fragment(matrix):
    run = matrix.shape[1] // 8
    register, element = divmod(np.arange(4 * run), run)
    return matrix[GROUP + 8 * (register % 2), PLACE * run + element + register // 2 * 4 * run]


def b_fragment(matrix, registers=2):
    run = matrix.shape[1] // (4 * registers)
    register, element = divmod(np.arange(registers * run), run)
    return matrix[GROUP, PLACE * run + element + register * 4 * run]


def c_fragment(matrix):
    return matrix[GROUP + 8 * (np.arange(4) // 2), 2 * PLACE + np.arange(4) % 2]


def mma_sync(target, name, rest="", **operands):
    """Runs inline PTX. A, B and C are lists of registers, and `rest` is the text for the other operands."""
    lines, values, lists = [], [], []
    for key, array in operands.items():
        type, first = "f32" if array.dtype == np.float32 else "i32", 4 + len(values)
        for index in range(array.shape[1]):
            lines.append(
                f"%{key}_{index} = vector.extract %{key}[{index}] : {type} from vector<{array.shape[1]}x{type}>"
            )
            values.append((f"%{key}_{index}", type))
        lists.append(", ".join(f"${index}" for index in range(first, 4 + len(values))))
    ptx = (
        f"{name} {{$0, $1, $2, $3}}, {{{lists[0]}}}, {{{lists[1]}}}, {{{lists[2]}}}{rest.format(*lists[3:])};"
    )
    constraints = ",".join(["=f"] * 4 + ["f" if type == "f32" else "r" for _, type in values])
    names, types = map(", ".join, zip(*values, strict=True))
    struct = "!llvm.struct<(f32, f32, f32, f32)>"
    lines.append(
        f'%result = llvm.inline_asm has_side_effects "{ptx}", "{constraints}" {names} : ({types}) -> {struct}'
    )
    return by_threads(target, "\n".join(lines), np.float32, 4, result=struct, **operands)


@pytest.mark.parametrize("kind", ["f16", "bf16"])
def test_mma_sync_of_halves(kind):
    random = np.random.default_rng(0)
    a, b, c = sums(random, 16, 16), sums(random, 8, 16), sums(random, 16, 8)
    fragments = {"a": words(a_fragment(a).astype(WIDE[kind])), "b": words(b_fragment(b).astype(WIDE[kind]))}
    got = mma_sync(
        "sm_80", f"mma.sync.aligned.m16n8k16.row.col.f32.{kind}.{kind}.f32", **fragments, sum=c_fragment(c)
    )
    equal(got, c_fragment(a @ b.T + c))


def in_registers(codes, kind, is_padded):
    return words(codes << 2 * (kind == "e2m1") if is_padded else packed(codes, 4))


def scale_registers(random, a_scales, b_scales, byte, a_thread, b_thread):
    """Noise in all lanes and bytes but those that the selectors name."""
    a, b = random.integers(0, 255, (2, 32, 4), np.uint8)
    span = slice(byte, byte + a_scales.shape[1])
    a[2 * a_thread :: 4, span] = a_scales[:8]
    a[2 * a_thread + 1 :: 4, span] = a_scales[8:]
    b[b_thread::4, span] = b_scales
    return {"a_scales": words(a), "b_scales": words(b)}


SCALED_FORMS = [("mxf8f6f4", a, b, "ue8m0", 1, index % 4) for index, (a, b) in enumerate(PAIRS)]
SCALED_FORMS += [
    ("mxf4", "e2m1", "e2m1", "ue8m0", 2, 2),
    ("mxf4nvf4", "e2m1", "e2m1", "ue8m0", 2, 0),
    ("mxf4nvf4", "e2m1", "e2m1", "ue4m3", 4, 0),
]


def two_of_four(random, stored, unit):
    """The dense matrix's columns that a sparse one's elements go to, and its metadata for each row."""
    pairs = np.array(list(itertools.combinations(range(4), 2)))
    indices = pairs[random.integers(0, 6, (len(stored), stored.shape[1] // unit // 2))].reshape(
        len(stored), -1
    )
    units = indices + np.arange(indices.shape[1]) // 2 * 4
    return (unit * units[..., None] + np.arange(unit)).reshape(len(stored), -1), words(packed(indices, 2))


@pytest.mark.parametrize("is_sparse", [False, True])
@pytest.mark.parametrize(("kind", "a_kind", "b_kind", "scale_kind", "count", "byte"), SCALED_FORMS)
def test_block_scaled_mma_sync(kind, a_kind, b_kind, scale_kind, count, byte, is_sparse):
    random, is_padded = np.random.default_rng(0), kind == "mxf8f6f4"
    stored = 32 if is_padded else 64
    depth = stored << is_sparse
    a = random_codes(random, a_kind, 16, stored)
    b = random_codes(random, b_kind, 8, depth)
    c = sums(random, 16, 8)
    a_scales, b_scales = (random_scales(random, scale_kind, rows, count) for rows in (16, 8))
    operands = {
        "a": in_registers(a_fragment(a), a_kind, is_padded),
        "b": in_registers(b_fragment(b, 2 << is_sparse), b_kind, is_padded),
        "sum": c_fragment(c),
        **scale_registers(random, a_scales, b_scales, byte, 1, 3),
    }
    left = scaled(a, a_kind, a_scales, scale_kind)
    rest = f", {{0}}, {{{{{byte}, 1}}}}, {{1}}, {{{{{byte}, 3}}}}"
    if is_sparse:
        columns, metadata = two_of_four(random, a, 1 if is_padded else 2)
        values = left
        left = np.zeros((16, depth))
        np.put_along_axis(left, columns, values, 1)
        operands["metadata"], rest = metadata[GROUP + 8 * (PLACE % 2), PLACE // 2], ", {2}, 0" + rest
    name = f"mma{'.sp::ordered_metadata' * is_sparse}.sync.aligned.m16n8k{depth}.row.col.kind::{kind}.block_scale"
    got = mma_sync(
        "sm_120a", f"{name}.scale_vec::{count}X.f32.{a_kind}.{b_kind}.f32.{scale_kind}", rest, **operands
    )
    equal(got, c_fragment(left @ scaled(b, b_kind, b_scales, scale_kind).T + c))


def test_the_block_scaled_op_takes_selectors_that_are_known_only_at_run_time():
    random = np.random.default_rng(0)
    a, b = random_codes(random, "e2m1", 16, 64), random_codes(random, "e2m1", 8, 64)
    a_scales, b_scales = random_scales(random, "ue8m0", 16, 2), random_scales(random, "ue8m0", 8, 2)
    operands = {"a": words(packed(a_fragment(a), 4)), "b": words(packed(b_fragment(b), 4))}
    lines = [
        f"%{key}{index} = vector.extract %{key}[{index}] : i32 from vector<{array.shape[1]}xi32>"
        for key, array in operands.items()
        for index in range(array.shape[1])
    ]
    struct = "!llvm.struct<(f32, f32, f32, f32)>"
    lines.append(f"""%zero = arith.constant 0.0 : f32
      %result = nvvm.mma.block_scale A[%a0, %a1, %a2, %a3] B[%b0, %b1] C[%zero, %zero, %zero, %zero]
        scaleA[%a_scales, %two, %one] scaleB[%b_scales, %two, %two]
        shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
        kind = mxf4, scale_vec_size = x2, block_scale_format = ue8m0 : (i32, i32, f32) -> {struct}""")
    operands |= {
        key: rows[:, 0] for key, rows in scale_registers(random, a_scales, b_scales, 2, 1, 2).items()
    }
    selectors = {"one": np.full(32, 1, np.uint16), "two": np.full(32, 2, np.uint16)}
    got = by_threads("sm_120a", "\n".join(lines), np.float32, 4, result=struct, **operands, **selectors)
    equal(got, c_fragment(scaled(a, "e2m1", a_scales, "ue8m0") @ scaled(b, "e2m1", b_scales, "ue8m0").T))


# AMD


def amd_format(kind):
    return f"fp{bits(kind)}_{kind}"


def vector(array):
    return f"vector<{array.shape[1]}x{'f32' if array.dtype == np.float32 else 'i32'}>"


def along_k(codes, kind, size, wave):
    """Sets of `size` lanes take turns of 32 elements along K, or of 16 if those are bytes."""
    lane, run, sets = np.arange(wave)[:, None], 16 if bits(kind) == 8 else 32, wave // size
    turn, element = divmod(np.arange(codes.shape[1] // sets), run)
    return words(packed(codes[lane % size, (turn * sets + lane // size) * run + element], bits(kind)))


@pytest.mark.parametrize(("a_kind", "b_kind"), PAIRS)
@pytest.mark.parametrize(("size", "depth"), [(16, 128), (32, 64)])
def test_scaled_mfma(size, depth, a_kind, b_kind):
    random, lane, register = np.random.default_rng(0), np.arange(64)[:, None], np.arange(size * size // 64)
    a, b = (random_codes(random, kind, size, depth) for kind in (a_kind, b_kind))
    a_scales, b_scales = random_scales(random, "ue8m0", 2, size, depth // 32)
    c, mine = sums(random, size, size), (register // 4 * 8 + lane // size * 4 + register % 4, lane % size)
    operands = {"a": along_k(a, a_kind, size, 64), "b": along_k(b, b_kind, size, 64), "sum": c[mine]}
    types = ", ".join(map(vector, operands.values()))
    body = f"""%result = rocdl.mfma.scale.f32.{size}x{size}x{depth}.f8f6f4 %a, %b, %sum,
        {amd_format(a_kind)}, {amd_format(b_kind)}, 1, %scales, 3, %scales : ({types}, i32, i32) -> {vector(c[mine])}"""
    scales = random.integers(0, 255, (64, 4), np.uint8)
    scales[:, 1], scales[:, 3] = a_scales.T.ravel(), b_scales.T.ravel()
    got = by_threads("gfx950", body, np.float32, len(register), **operands, scales=words(scales)[:, 0])
    equal(got, (scaled(a, a_kind, a_scales, "ue8m0") @ scaled(b, b_kind, b_scales, "ue8m0").T + c)[mine])


WMMA_FORMS = [(16, a, b, "ue8m0", 32) for a, b in PAIRS]
WMMA_FORMS += [
    (rows, "e2m1", "e2m1", kind, block)
    for rows in (16, 32)
    for kind in ("ue8m0", "ue4m3")
    for block in (16, 32)
]


@pytest.mark.parametrize(("rows", "a_kind", "b_kind", "scale_kind", "block"), WMMA_FORMS)
def test_scaled_wmma(rows, a_kind, b_kind, scale_kind, block):
    random, lane, register = np.random.default_rng(0), np.arange(32)[:, None], np.arange(rows // 2)
    a = random_codes(random, a_kind, rows, 128)
    b = random_codes(random, b_kind, 16, 128)
    c = sums(random, rows, 16)
    a_scales, b_scales = random_scales(random, scale_kind, 2, 32, 128 // block)
    mine = register // 8 * 16 + lane // 16 * 8 + register % 8, lane % 16
    halves = [along_k(half, a_kind, 16, 32) for half in np.split(a, rows // 16)]
    operands = {"a": np.hstack(halves), "b": along_k(b, b_kind, 16, 32), "sum": c[mine]}
    scale_type, format = f"i{1024 // block}", "e4m3" if scale_kind == "ue4m3" else "e8"
    formats = f"fmtA = {amd_format(a_kind)}, fmtB = {amd_format(b_kind)}, " * (rows == 16)
    body = f"""%result = rocdl.wmma.scale{"16" * (block == 16)}.f32.{rows}x16x128.{"f8f6f4" if rows == 16 else "f4"}
        %a, %b, %sum, %a_scales, %b_scales, {formats} modC = neg,
        scaleAType = row0, fmtScaleA = {format}, scaleBType = row1, fmtScaleB = {format}
        : ({", ".join(map(vector, operands.values()))}, {scale_type}, {scale_type}) -> {vector(c[mine])}"""
    scales = {
        key: each.view(f"u{128 // block}")[:, 0]
        for key, each in (("a_scales", a_scales), ("b_scales", b_scales))
    }
    got = by_threads("gfx1250", body, np.float32, len(register), **operands, **scales)
    want = scaled(a, a_kind, a_scales[:rows], scale_kind) @ scaled(b, b_kind, b_scales[16:], scale_kind).T - c
    equal(got, want[mine])


def mfma_of_halves(a, b, c):
    (size, depth), lane, register = a.shape, np.arange(64)[:, None], np.arange(c.size // 64)
    taken = lane % size, lane // size * 4 + np.arange(4)
    mine = register // 4 * 8 + lane // size * 4 + register % 4, lane % size
    body = f"""%result = rocdl.mfma.f32.{size}x{size}x{depth}f16 %a, %b, %sum, 0, 0, 0
        : (vector<4xf16>, vector<4xf16>, {vector(c[mine])}) -> {vector(c[mine])}"""
    halves, d = {"a": a[taken].astype(np.float16), "b": b[taken].astype(np.float16)}, np.zeros_like(c)
    d[mine] = by_threads("gfx942", body, np.float32, len(register), **halves, sum=c[mine])
    return d


@pytest.mark.parametrize(("size", "depth"), [(16, 16), (32, 8)])
def test_mfma_of_halves(size, depth):
    random = np.random.default_rng(0)
    a, b, c = sums(random, size, depth), sums(random, size, depth), sums(random, size, size)
    equal(mfma_of_halves(a, b, c), a @ b.T + c)


@pytest.mark.parametrize(("chip", "width"), [("gfx1100", 16), ("gfx1201", 8)])
def test_wmma_of_halves(chip, width):
    random, lane, register = np.random.default_rng(0), np.arange(32)[:, None], np.arange(8)
    a, b, c = sums(random, 3, 16, 16)
    taken = lane % 16, (lane // 16 * width + np.arange(width)) % 16
    mine = 2 * register + lane // 16 if chip == "gfx1100" else lane // 16 * 8 + register, lane % 16
    body = f"""%result = rocdl.wmma.f32.16x16x16.f16 %a, %b, %sum
        : (vector<{width}xf16>, vector<{width}xf16>, vector<8xf32>) -> vector<8xf32>"""
    halves = {"a": a[taken].astype(np.float16), "b": b[taken].astype(np.float16)}
    equal(by_threads(chip, body, np.float32, 8, **halves, sum=c[mine]), (a @ b.T + c)[mine])


def test_a_nan_scale_spoils_just_its_row():
    ones = np.full((64, 4), 0x22222222, np.uint32)
    scales = np.where(np.arange(64) == 16 + 5, 255, 127).astype(np.uint32)
    body = """%zero = arith.constant dense<0.0> : vector<4xf32>
      %result = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %zero, fp4_e2m1, fp4_e2m1, 0, %scales, 0, %c127
        : (vector<4xi32>, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>"""
    got = by_threads("gfx950", body, np.float32, 4, a=ones, scales=scales)
    rows = np.arange(64)[:, None] // 16 * 4 + np.arange(4)
    equal(got, np.where(rows == 5, decoded([255], "ue8m0"), 128))
