"""Round trips of MXFP4, MXFP6, MXFP8 and NVFP4 by the standard recipes, and results that are rounded once."""

import ml_dtypes
import numpy as np
import pytest
from host import Program

import translator

ELEMENTS = {
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f6E3M2FN": ml_dtypes.float6_e3m2fn,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E5M2": ml_dtypes.float8_e5m2,
}
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # numpy's, for overflows and NaNs


def round_trip(values, body):
    """`body` makes %y of a block %x, whose greatest magnitude is %amax."""
    rows, vector = f"memref<?x{values.shape[1]}xf32>", f"vector<{values.shape[1]}xf32>"
    source = f"""
      func.func @f(%in: {rows}, %out: {rows}) {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %n = memref.dim %in, %c0 : {rows}
        scf.for %i = %c0 to %n step %c1 {{
          %x = vector.load %in[%i, %c0] : {rows}, {vector}
          %sizes = math.absf %x : {vector}
          %amax = vector.reduction <maximumf>, %sizes : {vector} into f32
          {body}
          vector.store %y, %out[%i, %c0] : {rows}, {vector}
        }}
        return
      }}"""
    out = np.zeros_like(values)
    Program(translator.translate(source, strict=True)).call("f", values, out)
    return out


def blocks(length):
    """Gaussian blocks, then one each of zeros, tiny values, huge ones, an infinity and a NaN."""
    values = np.random.default_rng(0).standard_normal((205, length)).astype(np.float32)
    values[200] = 0
    values[201] *= 2.0**-130
    values[202] *= 2.0**125
    values[203, 3], values[204, 7] = np.inf, np.nan
    return values


@pytest.mark.parametrize("type", ELEMENTS)
def test_mx(type):
    """OCP's recipe: the scale is the block's greatest power of two, over the element type's."""
    limits, values = ml_dtypes.finfo(ELEMENTS[type]), blocks(32)
    emax = limits.maxexp - 1
    found = round_trip(
        values,
        f"""%down = arith.constant {2.0**-emax:.17e} : f32
          %wide = arith.mulf %amax, %down : f32
          %scale = arith.truncf %wide : f32 to f8E8M0FNU
          %wides = vector.broadcast %wide : f32 to vector<32xf32>
          %scales = vector.broadcast %scale : f8E8M0FNU to vector<32xf8E8M0FNU>
          %q = arith.scaling_truncf %x, %wides : vector<32xf32>, vector<32xf32> to vector<32x{type}>
          %y = arith.scaling_extf %q, %scales : vector<32x{type}>, vector<32xf8E8M0FNU> to vector<32xf32>""",
    )
    finite = values[:203].astype(np.float64)
    scales = 2.0 ** np.maximum(np.floor(np.log2(np.abs(finite).max(1, keepdims=True))) - emax, -127)
    elements = np.clip(finite / scales, -float(limits.max), float(limits.max)).astype(ELEMENTS[type])
    assert np.array_equal(found[:203], (elements.astype(np.float64) * scales).astype(np.float32))
    assert not found[200].any() and np.isnan(found[203:]).all()


def test_nvfp4():
    """NVIDIA's recipe: a block of 16 has an E4M3 scale, which takes its greatest magnitude to 6."""
    values = blocks(16)
    found = round_trip(
        values,
        """%six = arith.constant 6.0 : f32
          %least = arith.constant 0.015625 : f32
          %most = arith.constant 448.0 : f32
          %wanted = arith.divf %amax, %six : f32
          %within = math.clampf %wanted to [%least, %most] : f32
          %code = arith.truncf %within : f32 to f8E4M3FN
          %scale = arith.extf %code : f8E4M3FN to f32
          %scales = vector.broadcast %scale : f32 to vector<16xf32>
          %scaled = arith.divf %x, %scales : vector<16xf32>
          %q = arith.truncf %scaled : vector<16xf32> to vector<16xf4E2M1FN>
          %wide = arith.extf %q : vector<16xf4E2M1FN> to vector<16xf32>
          %y = arith.mulf %wide, %scales : vector<16xf32>""",
    )
    wanted = np.abs(values).max(1, keepdims=True) / np.float32(6)
    scales = np.clip(wanted, 2.0**-6, 448).astype(ml_dtypes.float8_e4m3fn).astype(np.float32)
    elements = np.clip(values / scales, -6, 6).astype(ml_dtypes.float4_e2m1fn).astype(np.float32)
    assert np.array_equal(found[:204], (elements * scales)[:204])
    assert not found[200].any() and np.isnan(found[204]).all()


def folded(body, result, target, **options):
    """The constant that `body` leaves in %r, as LLVM spells it after optimising."""
    source = f"func.func @f() -> {result} {{ {body} return %r : {result} }}"
    ir = translator.compile(source, target=target, emit="llvm", opt_level=2, **options).text
    return ir.partition("  ret ")[2].split()[1]


@pytest.mark.parametrize("target", ["sm_80", "gfx90a"])
def test_flushing_spares_the_extreme_scales(target):
    body = """%x = arith.constant 0x7F000000 : f32
      %four = arith.constant 4.0 : f4E2M1FN
      %least = arith.constant 0x00 : f8E8M0FNU
      %most = arith.constant 0xFE : f8E8M0FNU
      %q = arith.scaling_truncf %x, %most : f32, f8E8M0FNU to f4E2M1FN
      %small = arith.scaling_extf %four, %least : f4E2M1FN, f8E8M0FNU to f32
      %wide = arith.extf %least : f8E8M0FNU to f64"""
    for name, type, bits, expected in (
        ("q", "f4E2M1FN", "i4", 2),  # 1.0
        ("small", "f32", "i32", 2 << 23),  # 2^-125
        ("wide", "f64", "i64", 1023 - 127 << 52),
    ):
        assert (
            int(folded(f"{body} %r = arith.bitcast %{name} : {type} to {bits}", bits, target, ftz=True))
            == expected
        )


@pytest.mark.parametrize("target", ["sm_75", "gfx950", "host"])
def test_a_fused_sum_of_bf16_is_rounded_once(target):
    source = """func.func @f(%m: memref<4xbf16>) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %a = memref.load %m[%c0] : memref<4xbf16>
        %b = memref.load %m[%c1] : memref<4xbf16>
        %c = memref.load %m[%c2] : memref<4xbf16>
        %r = math.fma %a, %b, %c : bf16
        memref.store %r, %m[%c0] : memref<4xbf16>
        return
      }"""
    values = np.array([1.5, 1.0078125, -(2.0**-40), 0], ml_dtypes.bfloat16)
    Program(translator.translate(source, target=target)).call("f", values)
    assert values.view(np.uint16)[0] == 0x3FC1


@pytest.mark.parametrize(
    ("op", "dtype"), [("sitofp", "i4"), ("uitofp", "u4"), ("sitofp", "i8"), ("uitofp", "u8")]
)
def test_an_integer_is_rounded_to_bf16_once(op, dtype):
    limits = np.iinfo(dtype)
    ties = [(256 + odd) << shift for odd in (1, 3, 255) for shift in range(limits.bits - 8)]
    numbers = [sign * (tie + step) for tie in ties for step in (-1, 0, 1) for sign in (1, -1)]
    numbers = [each for each in (*numbers, 0, limits.min, limits.max) if limits.min <= each <= limits.max]
    source = f"""func.func @f(%in: memref<?xi{limits.bits}>, %out: memref<?xbf16>, %n: index) {{
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        scf.for %i = %c0 to %n step %c1 {{
          %x = memref.load %in[%i] : memref<?xi{limits.bits}>
          %y = arith.{op} %x : i{limits.bits} to bf16
          memref.store %y, %out[%i] : memref<?xbf16>
        }}
        return
      }}"""
    out = np.zeros(len(numbers), ml_dtypes.bfloat16)
    Program(translator.translate(source, target="sm_80")).call("f", np.array(numbers, dtype), out, len(out))

    def nearest(number):
        unit = 1 << max(abs(number).bit_length() - 8, 0)
        kept, rest = divmod(number, unit)
        return (kept + (2 * rest + kept % 2 > unit)) * unit

    assert [int(each) for each in out.astype(np.float64)] == [*map(nearest, numbers)]


@pytest.mark.parametrize("target", ["sm_90", "gfx942", "gfx950", "host"])
def test_a_clamp_passes_a_nan_on(target):
    body = """%nan = arith.constant 0x7FC00000 : f32
      %zero = arith.constant 0.0 : f32
      %one = arith.constant 1.0 : f32
      %x = math.clampf %nan to [%zero, %one] : f32
      %r = arith.cmpf uno, %x, %x : f32"""
    assert folded(body, "i1", target) == "true"


def test_a_signalling_nan_of_bf16_never_reaches_a_minimum():
    """`v_min_f32` would give a NaN for it, and the conversion then a code with its sign."""
    source = """func.func @f(%x: bf16) -> f4E2M1FN {
        %r = arith.truncf %x : bf16 to f4E2M1FN
        return %r : f4E2M1FN
      }"""
    code = translator.compile(source, target="gfx950").text
    assert "v_cmp_o_f32" in code and "v_min" not in code
