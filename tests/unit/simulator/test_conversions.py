"""Every conversion of a narrow float, against ml_dtypes."""

import numpy as np
import pytest
from narrow import WIDE, bits, decoded, encoded, hard_values, packed, unpacked
from running import by_threads

MLIR = {"e4m3": "f8E4M3FN", "e5m2": "f8E5M2", "e2m3": "f6E2M3FN", "e3m2": "f6E3M2FN", "e2m1": "f4E2M1FN"}
AMD = {"fp8": "e4m3", "bf8": "e5m2", "fp6": "e2m3", "bf6": "e3m2", "fp4": "e2m1"}
equal = np.testing.assert_array_equal


def nvidia_slot(kind):
    return 4 if kind == "e2m1" else 8


@pytest.mark.parametrize("relu", [False, True])
@pytest.mark.parametrize("kind", MLIR)
def test_nvidia_narrows_a_pair_with_the_first_on_top(kind, relu):
    x, dtype = hard_values(kind, "f32", 2048).reshape(-1, 2), np.uint8 if kind == "e2m1" else np.uint16
    options = "rnd = <rn> sat = <satfinite>" * (bits(kind) == 8) + " relu = true" * relu
    body = f"%result = nvvm.convert.f32x2.to.f{bits(kind)}x2 %a, %b {options} : i{2 * nvidia_slot(kind)} ({MLIR[kind]})"
    got = unpacked(by_threads("sm_100a", body, dtype, a=x[:, 1], b=x[:, 0]), nvidia_slot(kind))
    equal(decoded(got, kind), decoded(encoded(np.maximum(x, 0) if relu else x, kind), kind))
    assert relu or (got == encoded(x, kind)).all()  # which tells the two zeros apart


@pytest.mark.parametrize("kind", MLIR)
def test_nvidia_saturates_infinity_and_keeps_nan_where_it_can(kind):
    ptx = f"cvt.rn.satfinite.{kind}x2.f32 {'t' if kind == 'e2m1' else '$0'}, $1, $1;"
    ptx = f"{{ .reg .b8 t; {ptx} cvt.u16.u8 $0, t; }}" if kind == "e2m1" else ptx
    body = f'%result = llvm.inline_asm "{ptx}", "=h,f" %a : (f32) -> i16'
    got = by_threads("sm_120a", body, np.uint16, a=np.array([np.inf, -np.inf, np.nan], np.float32))
    most = decoded(encoded(np.array([np.inf]), kind), kind)[0]
    equal(decoded(got & (1 << bits(kind)) - 1, kind), [most, -most, np.nan if bits(kind) == 8 else most])


@pytest.mark.parametrize("kind", MLIR)
def test_nvidia_widens_every_code(kind):
    codes = np.arange(1 << bits(kind), dtype=np.uint8).reshape(-1, 2)
    source, type = (packed(codes, 4)[:, 0], "i8") if kind == "e2m1" else (codes, "vector<2xi8>")
    body = f"%result = nvvm.convert.f{bits(kind)}x2.to.f16x2 %a : {type} ({MLIR[kind]}) -> vector<2xf16>"
    equal(by_threads("sm_100a", body, np.float16, 2, a=source), decoded(codes, kind))


@pytest.mark.parametrize("kind", ["e4m3", "e5m2"])
def test_nvidia_narrows_halves(kind):
    x = hard_values(kind, "f16", 2048).reshape(-1, 2)
    body = f"%result = nvvm.convert.f16x2.to.f8x2 %a : vector<2xf16> -> vector<2xi8> ({MLIR[kind]})"
    equal(by_threads("sm_90", body, np.uint8, 2, a=x), encoded(x, kind))


@pytest.mark.parametrize(("mode", "to_whole"), [("rz", np.floor), ("rp", np.ceil)])
def test_nvidia_rounds_scales(mode, to_whole):
    x = (
        (np.array([1, 1.0000001, 1.5, 1.9999999])[:, None] * 2.0 ** np.arange(-126, 128))
        .astype(np.float32)
        .ravel()
    )
    body = f"%result = nvvm.convert.f32x2.to.f8x2 %a, %a rnd = <{mode}> sat = <satfinite> : i16 (f8E8M0FNU)"
    got = by_threads("sm_100a", body, np.uint16, a=x, threads=254)
    equal(got & 255, np.minimum(to_whole(np.log2(x.astype(np.float64))) + 127, 254))


def test_nvidia_widens_scales():
    codes = np.arange(256, dtype=np.uint8).reshape(-1, 2)
    body = "%result = nvvm.convert.f8x2.to.bf16x2 %a : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>"
    equal(by_threads("sm_100a", body, WIDE["bf16"], 2, a=codes).astype(np.float64), decoded(codes, "ue8m0"))


def seeds(count):
    return np.random.default_rng(1).integers(0, 1 << 32, count, np.uint32)


def check_rounds_at_random(got, want):
    """Each column has one value under many seeds. It takes only its two neighbours, and their mean is right."""
    for column, value in zip(got.T, want, strict=True):
        low, high = np.unique(column)
        assert low < value < high
        assert abs(column.mean() - value) < 0.03 * (high - low)


@pytest.mark.parametrize("kind", MLIR)
def test_nvidia_rounds_four_at_random(kind):
    x, type = np.array([1.03, -2.1, 3.1, 0.7], np.float32), "i16" if kind == "e2m1" else "vector<4xi8>"
    body = (
        f"%result = nvvm.convert.f32x4.to.f{bits(kind)}x4 %a, %seed : vector<4xf32> -> {type} ({MLIR[kind]})"
    )
    got = by_threads(
        "sm_100a",
        body,
        np.uint8,
        nvidia_slot(kind) // 2,
        result=type,
        a=np.tile(x, (4096, 1)),
        seed=seeds(4096),
    )
    check_rounds_at_random(decoded(unpacked(got, nvidia_slot(kind)), kind), x[::-1])


@pytest.mark.parametrize(("wide", "dropped"), [("f16", 13), ("bf16", 16)])
def test_nvidia_adds_the_seed_to_the_dropped_bits(wide, dropped):
    x, seed = np.random.default_rng(0).uniform(1, 100, (256, 2)).astype(np.float32), seeds(256)
    body = f"%result = nvvm.convert.f32x2.to.{wide}x2 %a, %b, %seed rnd = <rs> : vector<2x{wide}>"
    got = by_threads("sm_100a", body, WIDE[wide], 2, a=x[:, 1], b=x[:, 0], seed=seed)
    want = (
        x.view(np.uint32) + (seed.view(np.uint16).reshape(-1, 2) & (1 << dropped) - 1) >> dropped << dropped
    )
    equal(got.astype(np.float32), want.view(np.float32))


def words(codes, width):
    rows = packed(codes, width).view(np.uint32)
    return rows[:, 0] if rows.shape[1] == 1 else rows


def word_type(count):
    return "i32" if count == 1 else f"vector<{count}xi32>"


WHOLE = [("gfx950", 32, name) for name in ("fp6", "bf6")]
WHOLE += [("gfx1250", 16 if name[-1] == "6" else 8, name) for name in AMD]


@pytest.mark.parametrize("wide", ["f16", "bf16"])
@pytest.mark.parametrize(("chip", "count", "name"), WHOLE)
def test_amd_divides_by_the_scale_and_narrows(chip, count, name, wide):
    kind = AMD[name]
    x, size = hard_values(kind, wide, 2048).reshape(-1, count), count * bits(kind) // 32
    scale = np.resize(np.float32([1, 4, 1, 64]), len(x))
    body = f"%result = rocdl.cvt.scalef32.pk{count}.{name}.{wide} %a, %scale : {word_type(size)}"
    got = by_threads(chip, body, np.uint8, 4 * size, result=word_type(size), a=x, scale=scale)
    want = encoded(x.astype(np.float64) / scale[:, None], kind, saturates=bits(kind) < 8)
    equal(decoded(unpacked(got, bits(kind)), kind), decoded(want, kind))


@pytest.mark.parametrize("wide", WIDE)
@pytest.mark.parametrize("name", ["fp6", "bf6"])
def test_gfx950_widens_six_bits(name, wide):
    codes = np.arange(64).reshape(2, 32)
    body = f"%result = rocdl.cvt.scalef32.pk32.{wide}.{name} %a, %scale : vector<32x{wide}>"
    got = by_threads("gfx950", body, WIDE[wide], 32, a=words(codes, 6), scale=np.float32([0.25, 8]))
    equal(got.astype(np.float64), decoded(codes, AMD[name]) * [[0.25], [8]])


def test_gfx950_interleaves_two_vectors():
    x = hard_values("e2m3", "f32", 512).reshape(-1, 32)
    body = "%result = rocdl.cvt.scalef32.2xpk16.fp6.f32 %a, %b, %scale : vector<6xi32>"
    got = by_threads("gfx950", body, np.uint32, 6, a=x[:, ::2], b=x[:, 1::2], scale=np.ones(16, np.float32))
    equal(unpacked(got, 6), encoded(x, "e2m3"))


def test_gfx950_writes_one_byte_of_a_word_and_reads_it_back():
    x, old = hard_values("e2m1", "f32", 256).reshape(-1, 2), seeds(128)
    operands = {"a": x[:, 0] * 2, "b": x[:, 1] * 2, "old": old, "scale": np.full(128, 2, np.float32)}
    narrowing = "rocdl.cvt.scalef32.pk.fp4.f32 %a, %b, %scale -> %old[2] : i32"
    want = old.view(np.uint8).reshape(-1, 4).copy()
    want[:, 2:3] = packed(encoded(x, "e2m1"), 4)
    equal(by_threads("gfx950", f"%result = {narrowing}", np.uint8, 4, result="i32", **operands), want)
    body = f"%word = {narrowing}  %result = rocdl.cvt.scalef32.pk.f32.fp4 %word[2], %scale : vector<2xf32>"
    equal(by_threads("gfx950", body, np.float32, 2, **operands), 2 * decoded(encoded(x, "e2m1"), "e2m1"))


@pytest.mark.parametrize("name", ["fp8", "bf8"])
@pytest.mark.parametrize("chip", ["gfx942", "gfx950", "gfx1201"])
def test_each_amd_chip_has_its_own_eight_bit_formats(chip, name):
    kind = AMD[name] + "fnuz" * (chip == "gfx942")
    x = hard_values(kind, "f32", 2048).reshape(-1, 2)
    body = f"%result = rocdl.cvt.pk.{name}.f32 %a, %b -> %c0[true] : i32"
    got = by_threads(chip, body, np.uint8, 4, result="i32", a=x[:, 0], b=x[:, 1])
    equal(decoded(got[:, 2:], kind), decoded(encoded(x, kind, saturates=False), kind))
    codes = np.arange(256, dtype=np.uint32)
    got = by_threads(chip, f"%result = rocdl.cvt.f32.{name} %a[1] : f32", np.float32, a=codes << 8)
    equal(got, decoded(codes, kind))


@pytest.mark.parametrize(("chip", "count", "name"), WHOLE)
def test_amd_rounds_at_random(chip, count, name):
    kind, x = AMD[name], np.resize(np.float32([1.03, -2.1, 3.1, 0.7]), count)
    size = count * bits(kind) // 32
    body = f"%result = rocdl.cvt.scalef32.sr.pk{count}.{name}.f32 %a, %seed, %scale : {word_type(size)}"
    operands = {"a": np.tile(2 * x, (4096, 1)), "seed": seeds(4096), "scale": np.full(4096, 2, np.float32)}
    got = by_threads(chip, body, np.uint8, 4 * size, result=word_type(size), **operands)
    check_rounds_at_random(decoded(unpacked(got, bits(kind)), kind), x)


@pytest.mark.parametrize("name", AMD)
def test_gfx1250_widens_with_the_scales_of_the_first_sixteen_lanes(name):
    kind, count, random = AMD[name], 16 if name[-1] == "6" else 8, np.random.default_rng(0)
    codes = np.resize(np.arange(1 << bits(kind)), (32, count))
    scales = random.integers(120, 135, (32, 4), np.uint8)
    body = f"%result = rocdl.cvt.scale.pk{count}.f32.{name} %a, %scale[0] : vector<{count}xf32>"
    got = by_threads(
        "gfx1250", body, np.float32, count, a=words(codes, bits(kind)), scale=scales.view(np.uint32)[:, 0]
    )
    own = np.concatenate([scales[:16, 0], scales[:16, int(bits(kind) < 8)]])
    equal(got, decoded(codes, kind) * decoded(own, "ue8m0")[:, None])
