"""Casts of the FP4, FP6, FP8 and E8M0 types, on the host and on chips, for every code and rounding boundary."""

import ctypes
import itertools
import re
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from host import Program
from samples import ROOT

import translator

NARROW = {
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f6E3M2FN": ml_dtypes.float6_e3m2fn,
    "f8E3M4": ml_dtypes.float8_e3m4,
    "f8E4M3": ml_dtypes.float8_e4m3,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f8E8M0FNU": ml_dtypes.float8_e8m0fnu,
}
DTYPES = {**NARROW, "f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}
SCALE = "f8E8M0FNU"
DIRECTED = ("downward", "upward", "toward_zero", "to_nearest_away")
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # numpy's, for overflows and NaNs


def _load(name, memref, type, lanes):
    """A memref holds FP4 and FP6 as i8, one to a byte."""
    wrapped = f"vector<{lanes}x{{}}>".format if lanes > 1 else str
    load = f"vector.load {memref}[%i] : {_memref(type)}, {wrapped(_stored(type))}"
    if lanes == 1:
        load = f"memref.load {memref}[%i] : {_memref(type)}"
    if _stored(type) == type:
        return f"{name} = {load}"
    bits = wrapped(f"i{type[1]}")
    return f"""{name}_byte = {load}
      {name}_bits = arith.trunci {name}_byte : {wrapped("i8")} to {bits}
      {name} = arith.bitcast {name}_bits : {bits} to {wrapped(type)}"""


def _store(name, memref, type, lanes):
    wrapped = f"vector<{lanes}x{{}}>".format if lanes > 1 else str
    widening = ""
    if _stored(type) != type:
        bits = wrapped(f"i{type[1]}")
        widening = f"""%bits = arith.bitcast {name} : {wrapped(type)} to {bits}
          %byte = arith.extui %bits : {bits} to {wrapped("i8")}"""
        name = "%byte"
    if lanes == 1:
        return f"{widening} memref.store {name}, {memref}[%i] : {_memref(type)}"
    return f"{widening} vector.store {name}, {memref}[%i] : {_memref(type)}, {wrapped(_stored(type))}"


def _stored(type):
    return "i8" if type[:3] in ("f4E", "f6E") else type


def _memref(type):
    return f"memref<?x{_stored(type)}>"


def cast(op, operands, result, *, lanes=1, mode="", shares_scale=False, chip=None, optimise=False):
    """The op's result for arrays of operands, which are given by their MLIR types."""
    scalars, count = [*(type for type, _ in operands), result], len(operands)
    types = [f"vector<{lanes}x{type}>" if lanes > 1 else type for type in scalars]
    loads = [_load(f"%x{k}", f"%m{k}", scalars[k], lanes) for k in range(count)]
    if shares_scale and lanes > 1:
        loads[1] = f"{_load('%s', '%m1', SCALE, 1)} %x1 = vector.broadcast %s : {SCALE} to {types[1]}"
    source = f"""
      func.func @f({", ".join(f"%m{k}: {_memref(type)}" for k, type in enumerate(scalars))}) {{
        %zero = arith.constant 0 : index
        %step = arith.constant {lanes} : index
        %n = memref.dim %m0, %zero : {_memref(scalars[0])}
        scf.for %i = %zero to %n step %step {{
          {" ".join(loads)}
          %y = arith.{op} {", ".join(f"%x{k}" for k in range(count))} {mode} : {", ".join(types[:-1])} to {types[-1]}
          {_store("%y", f"%m{count}", result, lanes)}
        }}
        return
      }}"""
    size = len(operands[0][1])
    arrays = [np.resize(array, size + -size % lanes) for _, array in operands]
    out = np.zeros(len(arrays[0]), DTYPES[result])
    arguments = [
        array if _stored(type) == type else array.view(np.uint8)
        for type, array in zip(scalars, [*arrays, out], strict=True)
    ]
    if chip:
        translator.simulate(source, target=chip, kernels=["f"], strict=True)["f"](*arguments, threads=1)
    else:
        Program(translator.translate(source, strict=True), optimise=optimise).call("f", *arguments)
    return out[:size]


def every_code(type):
    bits = int(type[1]) if type in NARROW else 16
    return np.arange(1 << bits, dtype=f"u{max(bits // 8, 1)}").view(DTYPES[type])


def finite_values(type):
    values = every_code(type).astype(np.float64)
    return np.unique(values[np.isfinite(values)])


def boundaries(type, source):
    """Each value, each point halfway to the next, the two neighbours of all those, and the extremes."""
    if source in ("f16", "bf16"):
        return every_code(source)
    values = np.abs(finite_values(type))
    values = np.unique([*values, 0, values.max() * 2, 2 * values[-1] - values[-2]])
    points = np.concatenate([values, (values[1:] + values[:-1]) / 2]).astype(DTYPES[source])
    limits = np.finfo(points.dtype)
    points = np.concatenate(
        [points, np.nextafter(points, np.inf), np.nextafter(points, 0), [limits.max, np.inf, np.nan]],
        dtype=points.dtype,
    )
    return np.concatenate([points, -points])


def assert_same(found, expected, inputs):
    """Equal with the sign of zero, or both NaN."""
    found, expected = found.astype(np.float64), expected.astype(np.float64)
    same = (found.view(np.int64) == expected.view(np.int64)) | (np.isnan(found) & np.isnan(expected))
    assert same.all(), list(zip(inputs[~same], found[~same], expected[~same], strict=True))[:5]


def nearest(values, type):
    """What ml_dtypes gives. It goes through f32, so a double is first rounded to odd, which loses no tie."""
    single = values.astype(np.float32)
    if values.dtype == np.float64:
        single = np.where(np.abs(single) > np.abs(values), np.nextafter(single, np.float32(0)), single)
        single = (single.view(np.uint32) | (single != values)).view(np.float32)
    expected = single.astype(DTYPES[type])
    if type[1] in "46":  # they have no NaN, and ml_dtypes gives a zero for one
        expected[np.isnan(single)] = finite_values(type).max()
    return expected


def directed(values, type, mode):
    """From the sorted table of the type's values, with one more step on top that stands for an overflow."""
    table = finite_values(type)
    table = table[table >= 0]
    table = np.append(table, table[-1] * 2 if type == SCALE else 2 * table[-1] - table[-2])
    size, is_negative = np.abs(values.astype(np.float64)), np.signbit(values)
    below = np.clip(np.searchsorted(table, size, "right") - 1, 0, len(table) - 2)
    grows = {
        "toward_zero": False,
        "upward": ~is_negative & (size > table[below]),
        "downward": is_negative & (size > table[below]),
        "to_nearest_away": size >= (table[below] + table[below + 1]) / 2,
    }[mode]
    chosen = np.where(below + grows == len(table) - 1, np.inf, table[below + grows])
    chosen = np.where(np.isfinite(size) & (size > 0), chosen, size)
    expected = nearest(np.copysign(chosen, values.astype(np.float64)), type)
    if type == SCALE and mode != "to_nearest_away":
        expected.view(np.uint8)[size == 0] = 0
    return expected


def saturated(quotients, type):
    """Finite values go no further than the type's largest."""
    return np.where(np.isfinite(quotients), np.clip(quotients, *finite_values(type)[[0, -1]]), quotients)


@pytest.mark.parametrize("type", NARROW)
def test_every_code_is_extended(type):
    codes = every_code(type)
    for wide, lanes in (("f32", 1), ("f32", 4), ("f16", 3), ("bf16", 1), ("f64", 2)):
        expected = codes.astype(np.float32).astype(DTYPES[wide])
        assert_same(cast("extf", [(type, codes)], wide, lanes=lanes), expected, codes)


@pytest.mark.parametrize("type", NARROW)
def test_rounding_to_nearest(type):
    for source, lanes in (("f32", 1), ("f32", 8), ("f16", 4), ("bf16", 1), ("f64", 3)):
        values = boundaries(type, source)
        mode = "to_nearest_even" * (type == SCALE)
        found = cast("truncf", [(source, values)], type, lanes=lanes, mode=mode, optimise=lanes == 8)
        assert_same(found, nearest(values, type), values)


@pytest.mark.parametrize("source", ["f32", "bf16", "f16", "f64"])
def test_a_scale_takes_the_exponent_unless_a_mode_is_stated(source):
    values = np.array([1.5, 1.99, 2, -7, 0.75, 0, -0.0, np.inf, np.nan]).astype(DTYPES[source])
    found = cast("truncf", [(source, values)], SCALE).view(np.uint8)
    assert found.tolist() == [127, 127, 128, 129, 126, 0, 0, 255, 255]


@pytest.mark.parametrize("type", [*NARROW, "f16", "bf16"])
def test_the_other_roundings(type):
    for mode, source in zip(DIRECTED * 2, ["f32"] * 4 + ["f64"] * 4, strict=True):
        values = boundaries(type, source)
        assert_same(cast("truncf", [(source, values)], type, mode=mode), directed(values, type, mode), values)


def test_the_unsigned_format_with_a_fraction():
    """ml_dtypes lacks it. Its finite codes are those of f16 with no sign and the first three bits of fraction."""
    program = Program(
        translator.translate("""
      func.func @up(%x: f8E5M3FNU) -> f64 { %0 = arith.extf %x : f8E5M3FNU to f64 return %0 : f64 }
      func.func @down(%x: f64) -> f8E5M3FNU { %0 = arith.truncf %x : f64 to f8E5M3FNU return %0 : f8E5M3FNU }
      func.func @least() -> f8E5M3FNU { %0 = arith.constant 7.62939e-06 : f8E5M3FNU return %0 : f8E5M3FNU }""")
    )
    values = [program.call("up", code, returns=ctypes.c_double) for code in range(256)]
    assert values[:248] == (np.arange(248, dtype=np.uint16) << 7).view(np.float16).tolist()
    assert values[254] == 114688 and np.isnan(values[255])
    assert program.call("least", returns=ctypes.c_uint8) == 1

    def down(*numbers):
        return [program.call("down", ctypes.c_double(each), returns=ctypes.c_uint8) for each in numbers]

    assert down(*values) == list(range(256))
    assert down(*[(a + b) / 2 for a, b in itertools.pairwise(values[:255])]) == [
        n + n % 2 for n in range(254)
    ]
    assert down(-0.0, -1e-30, 118784, 118785, np.inf) == [0, 255, 254, 255, 255]


def test_a_double_is_rounded_in_the_stated_direction():
    values = np.array([0.1, -0.1, 1e300, -1e300, 1e-300, 0.5])
    down, up = (cast("truncf", [("f64", values)], "f32", mode=mode) for mode in ("downward", "upward"))
    assert (down <= values).all() and (up >= values).all()
    assert (np.nextafter(down, np.inf)[:-1] == up[:-1]).all() and down[-1] == up[-1]


@pytest.mark.parametrize(
    ("op", "source", "result"),
    [
        ("extf", "f4E2M1FN", "f8E5M2"),
        ("truncf", "f8E4M3FN", "f6E3M2FN"),
        ("convertf", "f8E5M2", "f8E4M3FN"),
        ("convertf", "bf16", "f16"),
    ],
)
def test_between_narrow_types(op, source, result):
    codes = every_code(source)
    assert_same(cast(op, [(source, codes)], result), nearest(codes, result), codes)


@pytest.mark.parametrize("type", ["f4E2M1FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2", "f8E5M2FNUZ"])
def test_every_scale(type):
    codes, scales = (each.ravel() for each in np.meshgrid(every_code(type), every_code(SCALE)))
    exact = codes.astype(np.float64) * scales.astype(np.float64)
    for wide in ("f32", "bf16", "f16", "f64"):
        found = cast("scaling_extf", [(type, codes), (SCALE, scales)], wide, lanes=4)
        assert_same(found, exact if wide == "f64" else exact.astype(np.float32).astype(DTYPES[wide]), exact)

    points, scales = (each.ravel() for each in np.meshgrid(boundaries(type, "f32"), every_code(SCALE)))
    values = (points * scales.astype(np.float64)).astype(np.float32)
    values[np.isnan(values)] = 1
    quotients = saturated(values / scales.astype(np.float64), type)
    operands = [("f32", values), (SCALE, scales)]
    assert_same(cast("scaling_truncf", operands, type, lanes=4), nearest(quotients, type), quotients)
    assert_same(
        cast("scaling_truncf", operands, type, mode="upward"), directed(quotients, type, "upward"), quotients
    )


def test_only_the_exponent_of_a_wide_scale_counts():
    codes, scales = np.full(3, 1.5, NARROW["f4E2M1FN"]), np.array([4, 7.9, 0.3], np.float32)
    assert cast("scaling_extf", [("f4E2M1FN", codes), ("f32", scales)], "f32").tolist() == [6, 6, 0.375]


_OCP = ["f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2"]
ON_CHIPS = [
    *[(chip, type) for chip in ("sm_89", "sm_90", "gfx1200") for type in _OCP[3:]],
    *[("gfx942", type) for type in ("f8E4M3FNUZ", "f8E5M2FNUZ")],
    *[(chip, type) for chip in ("sm_100a", "sm_120a", "gfx950", "gfx1250") for type in _OCP],
    *[(chip, SCALE) for chip in ("sm_100a", "sm_120a")],
]


@pytest.mark.parametrize(("chip", "type"), ON_CHIPS)
def test_a_chip_uses_its_instruction_in_each_direction(chip, type):
    narrow, mode = f"vector<32x{type}>", "upward" * (type == SCALE)
    source = f"""func.func @f(%x: vector<32xf32>, %y: {narrow}) -> ({narrow}, vector<32xf32>) {{
      %down = arith.truncf %x {mode} : vector<32xf32> to {narrow}
      %up = arith.extf %y : {narrow} to vector<32xf32>
      return %down, %up : {narrow}, vector<32xf32>
    }}"""
    assert len(re.findall(r"declare .*@llvm\.(nvvm|amdgcn)", translator.translate(source, target=chip))) == 2


@pytest.mark.parametrize(
    ("chip", "type"), [*ON_CHIPS, *itertools.product(("sm_80", "gfx1100"), ("f4E2M1FN", "f8E4M3FN", SCALE))]
)
def test_every_chip_gives_the_same(chip, type):
    codes, values = every_code(type), boundaries(type, "f32")
    mode = "upward" if type == SCALE else ""
    expected = directed(values, type, mode) if mode else nearest(values, type)
    for lanes in (1, 11) if type[1] != "6" else (11, 64):
        options = {"lanes": lanes, "chip": chip}
        assert_same(cast("extf", [(type, codes)], "f32", **options), codes, codes)
        assert_same(cast("truncf", [("f32", values)], type, mode=mode, **options), expected, values)


@pytest.mark.parametrize("type", _OCP)
@pytest.mark.parametrize("chip", ["gfx950", "gfx1250", "sm_100a"])
def test_a_blocks_scale_gives_the_same_in_the_chips_instructions(chip, type):
    scales = np.array([0, 1, 120, 127, 253, 254, 255], np.uint8).view(DTYPES[SCALE])
    for lanes in (1, 8) if type[1] == "4" else (32,):
        options = {"lanes": lanes, "shares_scale": True, "chip": chip}
        codes, each_scale = (each.ravel() for each in np.meshgrid(every_code(type), scales))
        products = (codes.astype(np.float64) * each_scale.astype(np.float64)).astype(np.float32)
        assert_same(
            cast("scaling_extf", [(type, codes), (SCALE, each_scale)], "f32", **options), products, codes
        )

        points = np.resize(boundaries(type, "f32")[::-1], 128)
        points, each_scale = (each.ravel() for each in np.meshgrid(points, scales))
        values = (points * np.nan_to_num(each_scale.astype(np.float64), nan=1)).astype(np.float32)
        values[::128] = np.finfo(np.float32).max  # whose quotient may overflow f32
        quotients = saturated(values / each_scale.astype(np.float64), type)
        found = cast("scaling_truncf", [("f32", values), (SCALE, each_scale)], type, **options)
        assert_same(found, nearest(quotients, type), quotients)


QUANTISER = (ROOT / "examples/mxfp4_portable.mlir").read_text()


def test_the_quantiser_on_the_host():
    random = np.random.default_rng(0)
    values = (random.standard_normal((64, 32)) * 2.0 ** random.integers(-140, 120, (64, 1))).astype(
        np.float32
    )
    values[0], values[1, 5], values[2, 31] = 0, np.inf, np.nan
    room = np.zeros(64 * 48 + 16, np.float32)
    room = room[-room.ctypes.data % 16 // 4 :]
    aligned, elements = (
        room[: 64 * 32].reshape(64, 32),
        room[64 * 32 : 64 * 36].view(np.uint8).reshape(64, 16),
    )
    aligned[:], scales = values, np.zeros(64, np.uint8)

    ir = translator.translate(QUANTISER, target="host", gpu_module="quantiser", strict=True)
    Program(ir, optimise=True).call("mxfp4_quantise", aligned, elements, scales, 1)

    assert scales[:3].tolist() == [0, 255, 255]
    for row, scale, packed in zip(values[3:], scales[3:], elements[3:], strict=True):
        largest = Fraction(float(np.abs(row).max())) / Fraction(2) ** (int(scale) - 127)
        assert 4 <= largest < 8 or (scale == 0 and largest < 4)
        codes = nearest(row.astype(np.float64) / 2.0 ** (int(scale) - 127), "f4E2M1FN").view(np.uint8)
        assert packed.tolist() == (codes[::2] | codes[1::2] << 4).tolist()


@pytest.mark.parametrize(
    ("chip", "instruction"),
    [("sm_100a", "cvt.rn.satfinite.e2m1x2.f32"), ("gfx950", "v_cvt_scalef32_pk_fp4_f32")],
)
def test_the_quantiser_uses_each_chips_instruction(chip, instruction):
    assembly = translator.compile(QUANTISER, target=chip, strict=True).text
    assert assembly.count(instruction) == 16 and not re.search(r"v_(pk_)?mul_f32", assembly)


@pytest.mark.parametrize("chip", ["sm_75", "sm_89", "sm_100a", "gfx90a", "gfx942", "gfx950", "gfx1250"])
def test_the_quantiser_assembles(chip, tool):
    tool("ptxas" if chip.startswith("sm") else "iree-lld")
    compiled = translator.compile(
        QUANTISER, target=chip, emit="cubin" if chip.startswith("sm") else "hsaco", strict=True
    )
    assert [usage.spill_bytes for usage in compiled.kernels.values()] == [0]
