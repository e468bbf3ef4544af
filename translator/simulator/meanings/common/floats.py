"""LLVM's intrinsics on floats."""

from __future__ import annotations

from translator.simulator.code import floats
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import maths
from translator.simulator.runtime.numbers import Rounding


@meaning(rf"llvm\.({maths.NAMES})")
def _function(code: ThreadCode, i: Instruction) -> Results:
    return [maths.function(code, i.groups[0], i.returns.scalar.mlir, *lane) for lane in i.lanes]


@meaning(r"llvm\.canonicalize")
def _canonicalize(code: ThreadCode, i: Instruction) -> Results:
    kind = i.returns.scalar.mlir
    return [maths.function(code, "fmax", kind, lane, lane) for lane in i.operands[0]]


@meaning(r"llvm\.sincos")
def _sine_and_cosine(code: ThreadCode, i: Instruction) -> Results:
    return [
        maths.function(code, name, i.types[0].scalar.mlir, lane)
        for name in ("sin", "cos")
        for lane in i.operands[0]
    ]


@meaning(r"llvm\.frexp")
def _frexp(code: ThreadCode, i: Instruction) -> Results:
    pairs = [maths.fraction_and_exponent(code, lane, i.types[0].scalar.mlir) for lane in i.operands[0]]
    return [fraction for fraction, _ in pairs] + [exponent.resize(64, signed=True) for _, exponent in pairs]


@meaning(r"llvm\.is\.fpclass")
def _classify(code: ThreadCode, i: Instruction) -> Results:
    return [maths.is_in_classes(lane, i.types[0].scalar.mlir, i[1]) for lane in i.operands[0]]


@meaning(r"llvm\.(?:ll?(rint|round)|fpto([su])i\.sat)")
def _to_integer(code: ThreadCode, i: Instruction) -> Results:
    rounding, sign = i.groups
    doubles = [floats.widen(code, lane, i.types[0].scalar.mlir) for lane in i.operands[0]]
    doubles = [floats.exact(code, rounding, "f64", double) if rounding else double for double in doubles]
    return [floats.to_integer(code, double, sign != "u", i.returns.scalar.bits) for double in doubles]


_MODES = {
    "dynamic": Rounding.NEAREST,
    "tonearest": Rounding.NEAREST,
    "towardzero": Rounding.TO_ZERO,
    "upward": Rounding.UP,
    "downward": Rounding.DOWN,
    "tonearestaway": Rounding.NEAREST_AWAY,
}


@meaning(rf"llvm\.fptrunc\.round\.round\.({'|'.join(_MODES)})")
@meaning(r"llvm\.experimental\.constrained\.fptrunc\.round\.(tonearest|dynamic)\.fpexcept\.\w+")
def _narrow(code: ThreadCode, i: Instruction) -> Results:
    doubles = [floats.widen(code, lane, i.types[0].scalar.mlir) for lane in i.operands[0]]
    return [floats.narrow(code, double, i.returns.scalar.mlir, _MODES[i.groups[0]]) for double in doubles]
