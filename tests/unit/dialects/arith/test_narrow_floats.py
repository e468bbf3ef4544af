"""Casts of the FP4, FP6, FP8 and E8M0 types, run on this CPU, for every code and every rounding boundary."""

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


def cast(op, operands, result, *, lanes=1, mode="", shares_scale=False, **options):
    """The op's result for arrays of operands, which are given by their MLIR types."""
    types = [
        f"vector<{lanes}x{type}>" if lanes > 1 else type for type in (*(type for type, _ in operands), result)
    ]
    memrefs = [f"memref<?x{type}>" for type in (*(type for type, _ in operands), result)]
    dialect, tails = (
        ("vector", [f", {type}" for type in types]) if lanes > 1 else ("memref", [""] * len(types))
    )
    count = len(operands)
    loads = [f"%x{k} = {dialect}.load %m{k}[%i] : {memrefs[k]}{tails[k]}" for k in range(count)]
    if shares_scale and lanes > 1:
        loads[1] = (
            f"%s = memref.load %m1[%i] : {memrefs[1]} %x1 = vector.broadcast %s : {SCALE} to {types[1]}"
        )
    source = f"""
      func.func @f({", ".join(f"%m{k}: {type}" for k, type in enumerate(memrefs))}) {{
        %zero = arith.constant 0 : index
        %step = arith.constant {lanes} : index
        %n = memref.dim %m0, %zero : {memrefs[0]}
        scf.for %i = %zero to %n step %step {{
          {" ".join(loads)}
          %y = arith.{op} {", ".join(f"%x{k}" for k in range(count))} {mode} : {", ".join(types[:-1])} to {types[-1]}
          {dialect}.store %y, %m{count}[%i] : {memrefs[-1]}{tails[-1]}
        }}
        return
      }}"""
    size = len(operands[0][1])
    arrays = [np.resize(array, size + -size % lanes) for _, array in operands]
    out = np.zeros(len(arrays[0]), DTYPES[result])
    ir = translator.translate(source, strict=True, target=options.pop("target", None))
    Program(ir, **options).call("f", *arrays, out)
    if result in NARROW:  # the spare bits of a stored i4 or i6 are unspecified
        out.view(np.uint8)[:] &= (1 << int(result[1])) - 1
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


# The chips' instructions, as their manuals describe them. This tests which lane goes where, and the code around an
# instruction that gives the defined result beyond the format's range.

_MODELLED = {
    **{"e2m1": "f4E2M1FN", "e2m3": "f6E2M3FN", "e3m2": "f6E3M2FN", "e4m3": "f8E4M3FN", "e5m2": "f8E5M2"},
    **{
        "ue8m0": SCALE,
        "fp4": "f4E2M1FN",
        "fp6": "f6E2M3FN",
        "bf6": "f6E3M2FN",
        "fp8": "f8E4M3FN",
        "bf8": "f8E5M2",
    },
}


def _packed(codes, slot):
    return sum(int(code) << slot * place for place, code in enumerate(codes.view(np.uint8)))


def _unpacked(data, count, slot, type):
    whole, mask = int.from_bytes(data.tobytes(), "little"), (1 << int(type[1])) - 1
    return np.array([whole >> slot * place & mask for place in range(count)], np.uint8).view(DTYPES[type])


def nvidia_model(name, arguments):
    type = _MODELLED[re.search(r"u?e\dm\d", name)[0]]
    slot = 4 if type[1] == "4" else 8
    if not name.startswith("nvvm.ff."):
        return (
            _unpacked(arguments[0], 2, slot, type)
            .astype(DTYPES["bf16" if type == SCALE else "f16"])
            .tobytes()
        )
    pair = np.array([each.view(np.float32)[0] for each in arguments[::-1]])  # the first goes to the high half
    if type == SCALE:
        codes = directed(np.abs(pair), type, "upward" if name.endswith("rp") else "toward_zero")
        codes.view(np.uint8)[pair == 0] = 0
    else:
        codes = nearest(np.clip(pair, *finite_values(type)[[0, -1]]).astype(np.float32), type)
    return _packed(codes, slot).to_bytes(2, "little")


def amd_model(name, arguments, *, suffix=""):
    type = _MODELLED[re.search(r"[fb][pf][468]", name)[0]]
    type, slot = (type.removesuffix("FN") + suffix if suffix and type[1] == "8" else type), int(type[1])
    count = int(re.search(r"pk(\d*)", name)[1] or 2)
    floats = [each.view(np.float32) for each in arguments]
    exponent = int(arguments[-2 if count == 2 else -1].view(np.uint32)[0]) >> 23 & 255
    scale = 1.0 if "scalef32" not in name else np.nan if exponent == 255 else 2.0 ** (exponent - 127)
    if not name.endswith(".f32"):
        part = arguments[-1][0] if count == 2 else 0
        values = _unpacked(arguments[0], 2 * part + count, slot, type)[2 * part :].astype(np.float64)
        return (values * (scale if count == 2 else np.nan_to_num(scale))).astype(np.float32).tobytes()
    old, part = 0, 0
    if "2xpk" in name:
        values = np.stack([floats[0][:16], floats[1][:16]], 1).ravel()
    elif count == 2:
        first, kept = (0, 2) if slot == 8 else (1, 0)
        values, part = np.array([floats[first][0], floats[first + 1][0]]), int(arguments[-1][0])
        old = int(arguments[kept].view(np.uint32)[0]) & ~((1 << 2 * slot) - 1 << 2 * slot * part)
    else:
        values = floats[0][:count]
    values = values.astype(np.float64) / scale
    codes = nearest(values, type)
    # What is not relied on is made wrong: an FP8 beyond the range depends on a mode, and the others have no NaN.
    codes.view(np.uint8)[np.abs(values) > finite_values(type).max() if slot == 8 else np.isnan(values)] = 1
    return (old | _packed(codes, slot) << 2 * slot * part).to_bytes(24, "little")


_OCP = ["f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2"]
ON_CHIPS = [
    *[("sm_89", type) for type in _OCP[3:]],
    *[("gfx942", type) for type in ("f8E4M3FNUZ", "f8E5M2FNUZ")],
    *[(chip, type) for chip in ("sm_100a", "gfx950", "gfx1250") for type in _OCP],
    ("sm_100a", SCALE),
]


@pytest.mark.parametrize(("chip", "type"), ON_CHIPS)
def test_the_chips_instructions_give_the_same(chip, type):
    used = set()

    def model(name, arguments):
        used.add(name)
        if chip.startswith("sm"):
            return nvidia_model(name, arguments)
        return amd_model(name, arguments, suffix="FNUZ" * (chip == "gfx942"))

    codes, values = every_code(type), boundaries(type, "f32")
    mode = "upward" if type == SCALE else ""
    expected = directed(values, type, mode) if mode else nearest(values, type)
    for lanes in (1, 11) if type[1] != "6" else (11, 64):
        options = {"lanes": lanes, "target": chip, "model": model}
        assert_same(cast("extf", [(type, codes)], "f32", **options), codes, codes)
        assert_same(cast("truncf", [("f32", values)], type, mode=mode, **options), expected, values)
    assert len(used) == 2


@pytest.mark.parametrize("type", _OCP)
@pytest.mark.parametrize("chip", ["gfx950", "gfx1250", "sm_100a"])
def test_a_blocks_scale_gives_the_same_in_the_chips_instructions(chip, type):
    model = nvidia_model if chip == "sm_100a" else amd_model
    scales = np.array([0, 1, 120, 127, 253, 254, 255], np.uint8).view(DTYPES[SCALE])
    for lanes in (1, 8) if type[1] == "4" else (32,):
        options = {"lanes": lanes, "shares_scale": True, "target": chip, "model": model}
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
