"""Each op of the dialect, simulated for each family of chips and held to NumPy or to Python's integers."""

import operator
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from samples import CHIP_FAMILIES, ROOT

import translator

DTYPES = {
    **{"i1": np.bool_, "i8": np.int8, "i32": np.int32, "i64": np.int64, "index": np.int64},
    **{"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64},
    **{"f8E4M3FN": ml_dtypes.float8_e4m3fn, "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz},
}
pytestmark = [
    pytest.mark.filterwarnings("ignore::RuntimeWarning"),  # numpy's, for overflows and NaNs
]


class Kernel:
    """A thread for each element of the operands runs every case, and stores each result in an array of its own."""

    def __init__(self, **operands):
        self._arrays, self._lines, self._expected = [], [], []
        self._parameters = []
        for name, (type, array) in operands.items():
            self._lines.append(f"%{name} = memref.load {self._parameter(type, array)}")

    def _parameter(self, type, array):
        name = f"%m{len(self._arrays)}"
        self._arrays.append(array)
        self._parameters.append(f"{name}: memref<?x{type}>")
        return f"{name}[%i] : memref<?x{type}>"

    def case(self, text, *results):
        """Each result is a type and the values that are expected."""
        names = [f"%r{len(self._expected) + place}" for place in range(len(results))]
        self._lines.append(f"{', '.join(names)} = arith.{text}")
        for name, (type, expected) in zip(names, results, strict=True):
            found = np.zeros(len(self._arrays[0]), DTYPES[type])
            self._lines.append(f"memref.store {name}, {self._parameter(type, found)}")
            self._expected.append((text, found, np.asarray(expected).astype(found.dtype)))

    def check(self, chip):
        source = f"""gpu.module @m {{ gpu.func @k({", ".join(self._parameters)}) kernel {{
          %i = gpu.thread_id x
          {chr(10).join(self._lines)}
          gpu.return
        }} }}"""
        translator.simulate(source, target=chip)["k"](*self._arrays, threads=len(self._arrays[0]))
        for text, found, expected in self._expected:
            if found.dtype.kind not in "ib":
                found, expected = (each.astype(np.float64) for each in (found, expected))
                assert (np.signbit(found) == np.signbit(expected))[expected == 0].all(), text
            np.testing.assert_array_equal(found, expected, text)

    @property
    def mnemonics(self):
        return {text.split()[0] for text, _, _ in self._expected}


def pairs(values):
    return [each.ravel() for each in np.meshgrid(values, values)]


def integer_kernel(bits):
    type, size, half = f"i{bits}", 1 << bits, 1 << bits - 1
    a, b = pairs(np.array([0, 1, -1, 2, -2, 7, -7, 100, half // 3, half - 1, -half], object))
    divisor = np.where((b == 0) | (a == -half) & (b == -1), 3, b)
    count, ua, ub, unsigned_divisor = b % bits, a % size, b % size, divisor % size
    quotient = np.array([int(Fraction(*pair)) for pair in zip(a, divisor, strict=True)], object)

    def wrapped(values):
        return type, ((values + half) % size - half).astype(DTYPES[type])

    kernel = Kernel(
        a=wrapped(a), b=wrapped(b), divisor=wrapped(divisor), count=wrapped(count), c=("i1", a < 5)
    )
    for other, results in {
        "b": {
            **{"addi": a + b, "subi": a - b, "muli": a * b, "andi": a & b, "ori": a | b, "xori": a ^ b},
            **{"maxsi": np.maximum(a, b), "minsi": np.minimum(a, b)},
            **{"maxui": np.maximum(ua, ub), "minui": np.minimum(ua, ub)},
        },
        "divisor": {
            **{"divsi": quotient, "remsi": a - quotient * divisor},
            **{"floordivsi": a // divisor, "ceildivsi": -(-a // divisor)},
            **{"divui": ua // unsigned_divisor, "remui": ua % unsigned_divisor},
            "ceildivui": -(-ua // unsigned_divisor),
        },
        "count": {"shli": a << count, "shrsi": a >> count, "shrui": ua >> count},
    }.items():
        for op, result in results.items():
            kernel.case(f"{op} %a, %{other} : {type}", wrapped(result))
    kernel.case(f"addui_extended %a, %b : {type}, i1", wrapped(a + b), ("i1", ua + ub >= size))
    kernel.case(f"subui_extended %a, %b : {type}, i1", wrapped(a - b), ("i1", ua < ub))
    kernel.case(f"mulsi_extended %a, %b : {type}", wrapped(a * b), wrapped(a * b >> bits))
    kernel.case(f"mului_extended %a, %b : {type}", wrapped(a * b), wrapped(ua * ub >> bits))
    kernel.case(f"select %c, %a, %b : {type}", wrapped(np.where(a < 5, a, b)))
    kernel.case(f"constant {-half} : {type}", wrapped(a * 0 - half))
    for name in ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"):
        compare = getattr(operator, name[-2:])
        kernel.case(
            f"cmpi {name}, %a, %b : {type}", ("i1", compare(ua, ub) if name[0] == "u" else compare(a, b))
        )

    signed, unsigned = a.astype(np.int64), ua.astype(np.uint64)
    kernel.case(f"trunci %a : {type} to i1", ("i1", signed & 1))
    kernel.case(f"index_cast %a : {type} to index", ("index", signed))
    kernel.case(f"index_castui %a : {type} to index", ("index", unsigned))
    if bits < 64:
        kernel.case(f"extsi %a : {type} to i64", ("i64", signed))
        kernel.case(f"extui %a : {type} to i64", ("i64", unsigned))
    for result in ("f16", "bf16", "f32", "f64"):
        kernel.case(f"sitofp %a : {type} to {result}", (result, signed))
        kernel.case(f"uitofp %a : {type} to {result}", (result, unsigned))
    return kernel


def float_kernel(type):
    """Results are computed in f64, whose precision is enough for one more rounding to change nothing."""
    dtype, limits = DTYPES[type], ml_dtypes.finfo(DTYPES[type])
    extremes = map(float, (limits.max, limits.smallest_normal, -limits.smallest_subnormal))
    stored = pairs(
        np.array([0, -0.0, 1, -1.5, 0.3, 7, -100, *extremes, np.inf, -np.inf, np.nan]).astype(dtype)
    )
    a, b = (each.astype(np.float64) for each in stored)
    small, is_unordered = np.where(np.abs(a) < 127, a, 1), np.isnan(a) | np.isnan(b)
    other = np.where((a == 0) & (b == 0), a, b)  # which zero maxnumf gives is unspecified
    operands = {"a": a, "b": b, "small": small, "size": np.abs(small), "other": other}
    kernel = Kernel(**{name: (type, array.astype(dtype)) for name, array in operands.items()})

    is_first_less = (a < b) | (a == b) & np.signbit(a)
    least, most = np.where(is_first_less, a, b), np.where(is_first_less, b, a)
    for op, result in {
        **{"addf": a + b, "subf": a - b, "mulf": a * b, "divf": a / b, "remf": np.fmod(a, b)},
        **{
            "minimumf": np.where(is_unordered, np.nan, least),
            "maximumf": np.where(is_unordered, np.nan, most),
        },
        "minimumnumf": np.where(is_unordered, np.fmin(a, b), least),
        "maximumnumf": np.where(is_unordered, np.fmax(a, b), most),
    }.items():
        kernel.case(f"{op} %a, %b : {type}", (type, result))
    kernel.case(f"minnumf %a, %other : {type}", (type, np.fmin(a, other)))
    kernel.case(f"maxnumf %a, %other : {type}", (type, np.fmax(a, other)))
    kernel.case(f"negf %a : {type}", (type, -a))
    kernel.case(f"flush_denormals %a : {type}", (type, np.where(np.abs(a) < float(limits.tiny), a * 0, a)))
    for name in ("eq", "ne", "lt", "le", "gt", "ge"):
        holds = getattr(operator, name)(a, b)
        kernel.case(f"cmpf o{name}, %a, %b : {type}", ("i1", holds & ~is_unordered))
        kernel.case(f"cmpf u{name}, %a, %b : {type}", ("i1", holds | is_unordered))
    kernel.case(f"cmpf ord, %a, %b : {type}", ("i1", ~is_unordered))
    kernel.case(f"cmpf uno, %a, %b : {type}", ("i1", is_unordered))

    kernel.case(f"fptosi %small : {type} to i8", ("i8", small))
    kernel.case(f"fptoui %size : {type} to i64", ("i64", np.abs(small)))
    if limits.bits != 16:
        integer = f"i{limits.bits}"
        kernel.case(f"bitcast %a : {type} to {integer}", (integer, a.astype(dtype).view(DTYPES[integer])))
    for result in ("f8E4M3FN", "f16", "bf16", "f32", "f64"):
        width = ml_dtypes.finfo(DTYPES[result]).bits
        op = "extf" if width > limits.bits else "truncf" if width < limits.bits else "convertf"
        if result != type:
            kernel.case(f"{op} %a : {type} to {result}", (result, a))
    return kernel


def directed_kernel():
    """A sum of these is exact in f64, and a quotient is too near to the exact one for any f32 to lie between."""
    a, b = pairs(np.array([1, -1.5, 0.3, 7, 2**-24, -(2**-20), 1 + 2**-23], np.float32))
    kernel = Kernel(a=("f32", a), b=("f32", b))
    for op, compute in {"addf": np.add, "subf": np.subtract, "mulf": np.multiply, "divf": np.divide}.items():
        exact = compute(a, b, dtype=np.float64)
        near = exact.astype(np.float32)
        down = np.where(near > exact, np.nextafter(near, -np.inf), np.where(exact == 0, -0.0, near))
        up = np.where(near < exact, np.nextafter(near, np.inf), near)
        for mode, result in {
            "downward": down,
            "upward": up,
            "toward_zero": np.where(exact > 0, down, up),
        }.items():
            kernel.case(f"{op} %a, %b {mode} : f32", ("f32", result))
    return kernel


def scaling_kernel():
    values = np.array([0, -0.5, 1.75, 3.3, -400, 1e6], np.float32)
    codes = np.clip(values, -448, 448).astype(DTYPES["f8E4M3FN"])
    kernel = Kernel(a=("f32", values), code=("f8E4M3FN", codes), scale=("f32", np.full(6, 4, np.float32)))
    kernel.case("scaling_extf %code, %scale : f8E4M3FN, f32 to f32", ("f32", codes.astype(np.float32) * 4))
    kernel.case("scaling_truncf %a, %scale : f32, f32 to f8E4M3FN", ("f8E4M3FN", np.minimum(values / 4, 448)))
    return kernel


KERNELS = {
    **{f"i{bits}": (integer_kernel, bits) for bits in (8, 32, 64)},
    **{type: (float_kernel, type) for type in DTYPES if "f" in type},
    **{"directed": (directed_kernel,), "scaling": (scaling_kernel,)},
}


@pytest.mark.parametrize("chip", CHIP_FAMILIES)
@pytest.mark.parametrize("name", KERNELS)
def test_the_results(name, chip):
    operator.call(*KERNELS[name]).check(chip)


def test_no_op_is_left_out():
    tested = set().union(*(operator.call(*each).mnemonics for each in KERNELS.values()))
    index = (ROOT / "translator/dialects/arith/index.txt").read_text().splitlines()
    assert tested == {line.split()[0] for line in index}
