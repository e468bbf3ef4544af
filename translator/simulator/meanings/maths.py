"""Functions of floats. An inexact one is worked out in doubles, so a chip's last bits may differ."""

from __future__ import annotations

import math
from collections.abc import Callable

from translator.simulator.code import floats, scalars
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.numbers import Operation

# Under their names in C, with LLVM's intrinsic for each.
_EXACT = {
    **{name: name for name in ("floor", "ceil", "trunc", "round", "rint", "minimum", "maximum")},
    **{"nearbyint": "rint", "roundeven": "rint"},
    **dict.fromkeys(["fmin", "minnum", "minimumnum"], "minimumnum"),
    **dict.fromkeys(["fmax", "maxnum", "maximumnum"], "maximumnum"),
}
_OPERATIONS = {
    "sqrt": Operation.ROOT,
    "fma": Operation.FUSED,
    "fmuladd": Operation.FUSED,
    "divide": Operation.DIVIDE,
}
_IN_C = """
acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp2 expm1 fdim fmod hypot j0 j1 ldexp lgamma log
log10 log1p log2 logb pow remainder scalbn sin sinh tan tanh tgamma y0 y1
""".split()  # noqa: SIM905


def _over(code: ThreadCode, value: Bits) -> Bits:
    return floats.calculate(code, Operation.DIVIDE, "f64", [floats.constant(1.0), value])


def _times(code: ThreadCode, factor: float, value: Bits) -> Bits:
    return floats.calculate(code, Operation.MULTIPLY, "f64", [floats.constant(factor), value])


def _sine_of_half_turns(code: ThreadCode, x: Bits) -> Bits:
    """The angle is first brought within a quarter turn, which is exact, so that whole numbers give exact zeros."""
    rest = floats.c_function(code, "remainder", x, floats.constant(2.0))
    mirrored = join([floats.constant(1.0)[:63], rest[63]])
    mirrored = floats.calculate(code, Operation.ADD, "f64", [mirrored, floats.negate(rest)])
    is_far = floats.compare(code, "ogt", floats.magnitude(rest), floats.constant(0.5))
    return floats.c_function(code, "sin", _times(code, math.pi, is_far.choose(mirrored, rest)))


def _cosine_of_half_turns(code: ThreadCode, x: Bits) -> Bits:
    rest = floats.negate(floats.magnitude(floats.c_function(code, "remainder", x, floats.constant(2.0))))
    return _sine_of_half_turns(
        code, floats.calculate(code, Operation.ADD, "f64", [floats.constant(0.5), rest])
    )


_COMPOSED: dict[str, Callable[..., Bits]] = {
    "rcp": _over,
    "rsqrt": lambda code, x: _over(code, floats.calculate(code, Operation.ROOT, "f64", [x])),
    "rcbrt": lambda code, x: _over(code, floats.c_function(code, "cbrt", x)),
    "exp10": lambda code, x: floats.c_function(code, "pow", floats.constant(10.0), x),
    "powi": lambda code, x, n: floats.c_function(code, "pow", x, floats.from_integer(code, n, True, "f64")),
    "sinpi": _sine_of_half_turns,
    "cospi": _cosine_of_half_turns,
    "normcdf": lambda code, x: _times(
        code, 0.5, floats.c_function(code, "erfc", _times(code, -math.sqrt(0.5), x))
    ),
}
_WITH_EXPONENT = ("ldexp", "scalbn", "powi")  # their second operand is an integer
NAMES = "|".join([*_EXACT, *_OPERATIONS, *_IN_C, *_COMPOSED, "fabs", "copysign"])


def function(code: ThreadCode, name: str, kind: str, *operands: Bits) -> Bits:
    """`name` is one of `NAMES`."""
    if name == "fabs":
        return floats.magnitude(operands[0])
    if name == "copysign":
        return join([operands[0][:-1], operands[1][-1:]])
    if name in _OPERATIONS:
        return scalars.calculate(code, _OPERATIONS[name], kind, *operands)
    exponents = [operands[1].resize(32, signed=True)] if name in _WITH_EXPONENT else []

    def compute(*values: Bits) -> Bits:
        if name in _EXACT:
            return floats.exact(code, _EXACT[name], kind, *values)
        doubles = [*(floats.widen(code, value, kind) for value in values), *exponents]
        result = (
            _COMPOSED[name](code, *doubles) if name in _COMPOSED else floats.c_function(code, name, *doubles)
        )
        return floats.narrow(code, result, kind)

    return scalars.flushed(code, kind, operands[:1] if exponents else operands, compute)


def is_in_classes(value: Bits, kind: str, classes: Bits) -> Bits:
    """`classes` is the mask of `llvm.is.fpclass`, which AMD's `v_cmp_class` shares."""
    fraction = floats.format_of(kind).fraction
    is_whole = value[:fraction].test("eq", 0)
    field = value[fraction:-1]
    is_negative = value[-1:]
    size = field.test("eq", 0).choose(
        is_whole.choose(number(0), 1), field.test("eq", -1).choose(number(3), 2)
    )
    is_nan = field.test("eq", -1) & ~is_whole
    index = is_nan.choose(value[fraction - 1].resize(32), is_negative.choose(number(5) - size, size + 6))
    return (classes.resize(32) >> index)[0]


def fraction_and_exponent(code: ThreadCode, value: Bits, kind: str) -> tuple[Bits, Bits]:
    """C's `frexp`."""
    double = floats.widen(code, value, kind)
    is_ordinary = is_in_classes(value, kind, number(0x198))
    exponent = is_ordinary.choose(floats.c_function(code, "ilogb", double, returns_integer=True) + 1, 0)
    return floats.narrow(code, floats.c_function(code, "ldexp", double, -exponent), kind), exponent


def saturate(code: ThreadCode, value: Bits, kind: str) -> Bits:
    """Clamp to the range from 0 to 1. NaN gives 0."""
    raised = floats.exact(code, "maximumnum", kind, value, floats.constant(0.0, kind))
    return floats.exact(code, "minimumnum", kind, raised, floats.constant(1.0, kind))
