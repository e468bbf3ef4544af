"""Python's operators on values give what they give on numbers. Every result here comes from running the code."""

import ctypes
import itertools
import math
import operator

import numpy as np
import pytest
from host import Program

import translator
from translator.blockscale import tiled_scale_offset
from translator.extend import Dialect, Op, optional_operand
from translator.ops import arith, func, llvm
from translator.types import F32, F64, I1, I32, I64, INDEX, PTR, VectorType

INTEGERS = [-(2**31), -9, -8, -7, -1, 0, 1, 2, 7, 8, 2**31 - 1]
FLOATS = [-7.5, -4.0, -0.0, 0.1, 1.0, 2.0, 1e9]
ORDERINGS = [operator.lt, operator.le, operator.gt, operator.ge]
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod]


def compiled(compute, type, count):
    """A Python function that runs the ops which `compute` builds."""
    b, c_type = translator.Builder(), {I32: ctypes.c_int32, INDEX: ctypes.c_int64, F64: ctypes.c_double}[type]
    with b.function("f", [type] * count, type) as arguments:
        result = compute(*arguments)
        if result.type is I1:
            result = arith.select(result, b.constant(1, type), 0)
        func.return_([result]) if type is INDEX else llvm.return_(result)
    program = Program(translator.translate(b.finish()))
    return lambda *numbers: program.call("f", *map(c_type, numbers), returns=c_type)


def check(compute, type, pairs):
    """With a value on both sides, and with a number on either."""
    both, lefts, rights = compiled(compute, type, 2), {}, {}
    for left, right in pairs:
        if left not in lefts:
            lefts[left] = compiled(lambda value, left=left: compute(left, value), type, 1)
        if right not in rights:
            rights[right] = compiled(lambda value, right=right: compute(value, right), type, 1)
        expected = compute(left, right)
        expected = (expected + 2**31) % 2**32 - 2**31 if type is I32 else expected
        for found in (both(left, right), lefts[left](right), rights[right](left)):
            assert (found, math.copysign(1, found)) == (expected, math.copysign(1, expected)), (left, right)


@pytest.mark.parametrize("type", [I32, INDEX], ids=str)
@pytest.mark.parametrize("compute", [*ARITHMETIC, *ORDERINGS, operator.and_, operator.or_, operator.xor])
def test_integers(compute, type):
    pairs = itertools.product(INTEGERS, filter(None, INTEGERS))
    check(compute, type, [pair for pair in pairs if pair != (-(2**31), -1)])


@pytest.mark.parametrize("compute", [operator.lshift, operator.rshift])
def test_shifts(compute):
    check(compute, I32, itertools.product(INTEGERS, [0, 1, 31]))


@pytest.mark.parametrize("compute", [*ARITHMETIC, *ORDERINGS, operator.truediv])
def test_floats(compute):
    check(compute, F64, itertools.product(FLOATS, filter(None, FLOATS)))


@pytest.mark.parametrize(
    "compute",
    [
        operator.neg,
        operator.pos,
        abs,
        lambda x: x**0,
        lambda x: x**2,
        lambda x: x**5,
        lambda x: divmod(x, 3)[1],
    ],
)
def test_one_operand(compute):
    for type, numbers in ((I32, INTEGERS[1:-1]), (F64, [-7.5, 0.25, 2.0])):
        assert list(map(compiled(compute, type, 1), numbers)) == list(map(compute, numbers))


def test_inversion_equality_and_nan():
    assert compiled(operator.invert, I32, 1)(5) == -6
    assert [compiled(lambda x: ~x.eq(3), I32, 1)(x) for x in (3, 4)] == [0, 1]
    tests = [*ORDERINGS, lambda x, y: x.eq(y), lambda x, y: x.ne(y)]
    assert [compiled(test, F64, 2)(math.nan, math.nan) for test in tests] == [0, 0, 0, 0, 0, 1]


def test_vectors_and_numpy_numbers():
    b = translator.Builder()
    with b.function("f", [VectorType(2, F32)], VectorType(2, F32)) as (x,):
        llvm.return_(np.float32(2) * x + np.int64(1))
    assert "fmul <2 x float> splat (float 2.000000e+00), %0" in translator.translate(b.finish())


def test_the_tiled_offset_of_a_scale_on_values():
    offset = compiled(tiled_scale_offset, I32, 3)
    for place in itertools.product([0, 31, 32, 127, 128, 300], [0, 3, 4, 5], [6, 8, 9]):
        assert offset(*place) == tiled_scale_offset(*place)
    assert compiled(lambda row: tiled_scale_offset(row, 5, 8), I32, 1)(161) == tiled_scale_offset(161, 5, 8)


@pytest.mark.parametrize(
    ("compute", "words"),
    [
        (lambda x, **_: 1 if x else 0, "if_"),
        (lambda x, **_: 0 <= x < 4, "if_"),
        (lambda x, **_: x / 2, "use //"),
        (lambda x, **_: x + 0.5, "no constant of type i32"),
        (lambda x, **_: x < 0x80000000, '"ult"'),
        (lambda x, **_: 0xF0000000 >> x, "llvm.lshr"),
        (lambda x, **_: x << 32, "shifted by 32"),
        (lambda x, **_: x % 0, "divides by zero"),
        (lambda x, **_: 2**x, "exponent"),
        (lambda x, **_: (x < 1) < (x < 2), "an i1 has only"),
        (lambda x, wide, **_: x + wide, "i32 and i64"),
        (lambda real, **_: real & 1, "llvm.bitcast"),
        (lambda pointer, **_: pointer + 1, "llvm.getelementptr"),
    ],
)
def test_mistakes_are_errors_at_their_line(compute, words):
    types = {"x": I32, "wide": I64, "real": F32, "pointer": PTR}
    with translator.Builder().function("f", types) as values:
        with pytest.raises(translator.TranslationError, match=words) as caught:
            compute(**dict(zip(types, values, strict=True)))
        assert caught.value.diagnostics[0].line == compute.__code__.co_firstlineno


def test_values_are_still_keys_and_members():
    with translator.Builder().function("f", [I32, I32]) as (x, y):
        total = x + y
        assert {x: 1, total: 2}[total] == 2 and y in [x, y] and x != y
        with pytest.warns(translator.TranslationWarning, match=r"value\.eq"):
            assert (x == 0) is False


def test_an_ops_own_code_may_test_a_value_while_a_builder_is_open():
    dialect, seen = Dialect("mine"), []

    @dialect.op("maybe")
    class Maybe(Op):
        x = optional_operand(I32)

        def verify(self):
            seen.append(bool(self.x))
            return iter(())

    b = translator.Builder(dialects=[dialect])
    with b.function("f", [I32]) as (x,):
        b.op("mine.maybe", x)
    assert seen == [True]
