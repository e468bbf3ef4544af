"""PTX's arithmetic on floats. An `approx` instruction gives the nearest result here, and may not on the chip."""

from __future__ import annotations

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import maths
from translator.simulator.meanings.nvidia.qualifiers import FLOAT, ROUNDINGS, types_of
from translator.simulator.runtime.numbers import Operation, Rounding

_OPERATIONS = {
    **dict.fromkeys(["add", "sub"], Operation.ADD),
    **dict.fromkeys(["div", "rcp"], Operation.DIVIDE),
    **dict.fromkeys(["fma", "mad"], Operation.FUSED),
    **{"mul": Operation.MULTIPLY, "sqrt": Operation.ROOT},
}
_FUNCTIONS = {
    "rsqrt": "rsqrt",
    "sin": "sin",
    "cos": "cos",
    "lg2": "log2",
    "ex2": "exp2",
    "tanh": "tanh",
    "abs": "fabs",
}
_CLASSES = {
    "finite": 0x1F8,
    "infinite": 0x204,
    "number": 0x3FC,
    "notanumber": 0x3,
    "normal": 0x168,
    "subnormal": 0x90,
}
_OPTIONS = r"r[nzmp]|approx|full|ftz|sat|relu|NaN|xorsign|abs"


def clamp_negative(code: ThreadCode, value: Bits, kind: str) -> Bits:
    """`relu`, which leaves a NaN a NaN."""
    return (value[-1:] & ~floats.is_nan(code, value, kind)).choose(0, value)


def _extreme(code: ThreadCode, i: Instruction, kind: str, operands: list[Bits]) -> Bits:
    name = i.groups[0] + ("imum" if "NaN" in i else "imumnum")
    result, *others = map(floats.magnitude, operands) if "abs" in i else operands
    for other in others:
        result = floats.exact(code, name, kind, result, other)
    if "xorsign" not in i:
        return result
    return floats.is_nan(code, result, kind).choose(
        result, join([result[:-1], (operands[0] ^ operands[1])[-1:]])
    )


def _compute(code: ThreadCode, i: Instruction, kind: str, operands: list[Bits]) -> Bits:
    name = i.groups[0]
    if name in ("min", "max"):
        return _extreme(code, i, kind, operands)
    if name == "neg":
        return floats.negate(operands[0])
    if name == "copysign":
        return maths.function(code, name, kind, operands[1], operands[0])
    if name in _FUNCTIONS:
        return maths.function(code, _FUNCTIONS[name], kind, *operands)
    if name in ("sub", "rcp"):
        operands = (
            [operands[0], floats.negate(operands[1])]
            if name == "sub"
            else [floats.constant(1.0, kind), *operands]
        )
    return floats.calculate(
        code, _OPERATIONS[name], kind, operands, ROUNDINGS.get(i.which(*ROUNDINGS), Rounding.NEAREST)
    )


@meaning(
    rf"({'|'.join([*_OPERATIONS, *_FUNCTIONS])}|min|max|neg|copysign)(?:\.(?:{_OPTIONS}))*\.(?:{FLOAT})",
    _OPTIONS,
)
def _arithmetic(code: ThreadCode, i: Instruction) -> Results:
    (type,), results = types_of(i), []
    for lane in zip(*map(type.split, i.values), strict=True):
        result = _compute(
            code, i, type.kind, [floats.flush(each, type.kind) if "ftz" in i else each for each in lane]
        )
        result = floats.flush(result, type.kind) if "ftz" in i else result
        result = maths.saturate(code, result, type.kind) if "sat" in i else result
        results.append(clamp_negative(code, result, type.kind) if "relu" in i else result)
    return join(results)


@meaning(rf"testp\.({'|'.join(_CLASSES)})\.(f32|f64)")
def _classify(code: ThreadCode, i: Instruction) -> Results:
    return maths.is_in_classes(i[0].resize(int(i.groups[1][1:])), i.groups[1], number(_CLASSES[i.groups[0]]))
