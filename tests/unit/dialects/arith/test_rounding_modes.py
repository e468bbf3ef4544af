"""Arithmetic with MLIR main's rounding modes, run on this CPU and held to exact fractions."""

import ctypes
import operator
from fractions import Fraction

import numpy as np
import pytest
from host import Program

import translator

EXACT = {
    **{"arith.addf": operator.add, "arith.subf": operator.sub, "arith.mulf": operator.mul},
    **{"arith.divf": operator.truediv, "math.fma": lambda a, b, c: a * b + c},
}
MODES = ("downward", "upward", "toward_zero", "to_nearest_away")


def source(op, mode, type="f32"):
    operands = "%a, %b, %c" if op == "math.fma" else "%a, %b"
    return f"""
      func.func @f(%a: {type}, %b: {type}, %c: {type}) -> {type} {{
        %0 = {op} {operands} {mode} : {type}
        return %0 : {type}
      }}"""


def function(op, mode):
    program = Program(translator.translate(source(op, mode), strict=True), optimise=True)
    return lambda *numbers: program.call("f", *map(ctypes.c_float, numbers), returns=ctypes.c_float)


def rounded(exact, mode):
    near = np.float32(float(exact))
    around = [
        Fraction(float(each)) for each in (np.nextafter(near, -np.inf), near, np.nextafter(near, np.inf))
    ]
    below, above = max(x for x in around if x <= exact), min(x for x in around if x >= exact)
    if mode == "to_nearest_away":
        return min(below, above, key=lambda each: (abs(each - exact), -abs(each)))
    return {"downward": below, "upward": above, "toward_zero": min(below, above, key=abs)}[mode]


@pytest.mark.parametrize("op", EXACT)
def test_the_result_is_the_exact_one_rounded(op):
    random = np.random.default_rng(0)
    spread = random.standard_normal((150, 3)) * 2.0 ** random.integers(-60, 60, (150, 3))
    ties = [(1, 2**-24, 0), (-1, 2**-24, 0), (1, 1, 2**-24), (2**-148, 4, 0), (2**-149, 0.5, 0), (6, 3, 1)]
    for mode in MODES:
        compute = function(op, mode)
        for row in np.concatenate([spread, ties]).astype(np.float32).tolist():
            exact = EXACT[op](*map(Fraction, row if op == "math.fma" else row[:2]))
            assert compute(*row) == rounded(exact, mode), (mode, row)


def test_zeros_infinities_and_overflow():
    down, up = function("arith.addf", "downward"), function("arith.addf", "upward")
    largest = float(np.finfo(np.float32).max)
    assert [str(each(1, -1, 0)) for each in (down, up)] == ["-0.0", "0.0"]
    assert str(down(0, 0, 0)) == "0.0"
    assert [each(largest, 1, 0) for each in (down, up)] == [largest, np.inf]
    assert down(np.inf, 1, 0) == np.inf and np.isnan(down(np.inf, -np.inf, 0))


def test_a_narrow_fused_sum_is_rounded_once():
    program = Program(translator.translate(source("math.fma", "", "f8E5M2")))
    # 1.5 * 1.5 * 2^14 is halfway between two values, and 2^-16 decides it.
    assert program.call("f", 0x3E, 0x76, 0x01, returns=ctypes.c_uint8) == 0x79


@pytest.mark.parametrize("op", EXACT)
def test_nvidia_has_instructions_for_them(op):
    text = source(op, "upward", "vector<2xf64>")
    assert translator.compile(text, target="sm_80").text.count(".rp.f64") == 2
    assert " upward " in translator.to_mlir(translator.parse(text))
