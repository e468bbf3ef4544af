"""One thread's arithmetic, against NumPy and Python's exact numbers."""

import math
from fractions import Fraction

import numpy as np
import pytest
from running import by_threads, ptx

RANDOM = np.random.default_rng(0)
A, B, C = RANDOM.integers(-(1 << 31), 1 << 31, (3, 64), np.int32)
WIDE_A, WIDE_B, UNSIGNED = A.astype(np.int64), B.astype(np.int64), A.view(np.uint32).astype(np.int64)
X, Y, Z = (RANDOM.normal(size=(3, 64)) * 2.0 ** RANDOM.integers(-8, 8, (3, 64))).astype(np.float32)
equal = np.testing.assert_array_equal


def byte(values, index):
    return values.view(np.uint8)[index::4].astype(np.int64)


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("mul.hi.s32 $0, $1, $2;", WIDE_A * WIDE_B >> 32),
        ("mad.lo.s32 $0, $1, $2, $3;", WIDE_A * WIDE_B + C),
        ("add.sat.s32 $0, $1, $2;", np.clip(WIDE_A + B, -(1 << 31), (1 << 31) - 1)),
        ("shr.s32 $0, $1, 40;", A >> 31),
        ("shl.b32 $0, $1, 32;", 0),
        ("shf.r.wrap.b32 $0, $1, $2, 44;", (UNSIGNED | WIDE_B << 32) >> 12),
        ("bfe.s32 $0, $1, 4, 8;", A << 20 >> 24),
        ("bfi.b32 $0, $1, $2, 8, 4;", B & ~0xF00 | (A & 15) << 8),
        ("lop3.b32 $0, $1, $2, $3, 0xEA;", A & B | C),
        ("prmt.b32 $0, $1, $2, 0xB407;", byte(B, 3) | byte(A, 0) << 8 | byte(B, 0) << 16 | A >> 31 << 24),
        ("popc.b32 $0, $1;", np.bitwise_count(UNSIGNED)),
        ("clz.b32 $0, $1;", [32 - int(each).bit_length() for each in UNSIGNED]),
        ("dp4a.u32.s32 $0, $1, $2, $3;", C + sum(byte(A, i) * B.view(np.int8)[i::4] for i in range(4))),
        ("{ .reg .b16 l, h; mov.b32 {l, h}, $1; mov.b32 $0, {h, l}; }", UNSIGNED >> 16 | UNSIGNED << 16),
        (
            "{ .reg .pred p; mov.b32 $0, $2; setp.lt.s32 p, $1, 0; @!p mov.b32 $0, $3; }",
            np.where(A < 0, B, C),
        ),
        (
            "{ .reg .pred p; mov.b32 $0, 0; again: add.s32 $0, $0, 3; setp.lt.u32 p, $0, 10; @p bra again; }",
            12,
        ),
    ],
)
def test_integers_in_ptx(text, want):
    got = by_threads("sm_90", ptx(text, "r%a", "r%b", "r%d", result="r%result"), np.uint32, a=A, b=B, d=C)
    equal(got, np.asarray(want, np.int64) % (1 << 32))


def rounded(exact, mode):
    near = np.float32(float(exact))
    neighbours = sorted(
        [near, np.nextafter(near, np.float32(math.copysign(math.inf, exact - Fraction(float(near)))))]
    )
    if near == exact:
        return near
    return {"rn": near, "rm": neighbours[0], "rp": neighbours[1], "rz": neighbours[exact < 0]}[mode]


@pytest.mark.parametrize("mode", ["rn", "rz", "rp", "rm"])
@pytest.mark.parametrize(
    ("name", "exact"),
    [
        ("add", lambda a, b, c: a + b),
        ("mul", lambda a, b, c: a * b),
        ("div", lambda a, b, c: a / b),
        ("fma", lambda a, b, c: a * b + c),
    ],
)
def test_each_rounding_mode(name, exact, mode):
    body = ptx(
        f"{name}.{mode}.f32 $0, $1, $2{', $3' * (name == 'fma')};", "f%x", "f%y", "f%z", result="f%result"
    )
    want = [rounded(exact(*map(Fraction, row)), mode) for row in np.stack([X, Y, Z], 1).tolist()]
    equal(by_threads("sm_80", body, np.float32, x=X, y=Y, z=Z), want)


@pytest.mark.parametrize("op", ["add", "mul", "div"])
def test_halves_round_once(op):
    x, y = X.astype(np.float16), Y.astype(np.float16)
    with np.errstate(all="ignore"):
        want = {"add": np.add, "mul": np.multiply, "div": np.divide}[op](x, y)
    equal(by_threads("gfx950", f"%result = llvm.f{op} %x, %y : f16", np.float16, x=x, y=y), want)


@pytest.mark.parametrize("target", ["sm_90", "gfx942"])
@pytest.mark.parametrize(
    ("op", "want"),
    [
        ("exp", np.exp),
        ("log1p", np.log1p),
        ("tanh", np.tanh),
        ("sin", np.sin),
        ("rsqrt", lambda x: x**-0.5),
        ("erf", np.vectorize(math.erf)),
    ],
)
def test_the_device_libraries(op, want, target):
    x = abs(X) % 20
    got = by_threads(target, f"%result = math.{op} %x : f32", np.float32, x=x)
    np.testing.assert_allclose(got, want(x.astype(np.float64)), rtol=2e-7)


def test_a_float_that_no_integer_holds_saturates():
    x = np.float32([3e9, -3e9, np.nan, -2.7])
    got = by_threads("sm_90", ptx("cvt.rzi.s32.f32 $0, $1;", "f%x", result="r%result"), np.int32, x=x)
    equal(got, [(1 << 31) - 1, -(1 << 31), 0, -2])


def test_recursion_and_the_stack():
    function = """llvm.func @sum(%n: i32) -> i32 {
        %one = arith.constant 1 : i32
        %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
        llvm.store %n, %slot : i32, !llvm.ptr
        %goes_on = llvm.icmp "sgt" %n, %one : i32
        %total = scf.if %goes_on -> i32 {
          %less = llvm.sub %n, %one : i32  %rest = llvm.call @sum(%less) : (i32) -> i32
          %kept = llvm.load %slot : !llvm.ptr -> i32  %more = llvm.add %rest, %kept : i32
          scf.yield %more : i32
        } else { scf.yield %n : i32 }
        llvm.return %total : i32
      }"""
    n = np.arange(64, dtype=np.int32)
    equal(
        by_threads("sm_90", "%result = llvm.call @sum(%n) : (i32) -> i32", np.int32, before=function, n=n),
        n * (n + 1) // 2,
    )
