"""Arithmetic that AMD's chips have an intrinsic for."""

from __future__ import annotations

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, greatest, join, least, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import maths
from translator.simulator.meanings.amd.convert import narrow_kind
from translator.simulator.meanings.bit_fields import extract_field, truth_table
from translator.simulator.runtime.numbers import Operation

_FUNCTIONS = {"rsq": "rsqrt", "log": "log2", "sin": "sinpi", "cos": "cospi"}


@meaning(r"amdgcn\.(rcp|rsq|sqrt|exp2|log|sin|cos|tanh)")
def _transcendental(code: ThreadCode, i: Instruction) -> Results:
    """An angle is in whole turns. The unit has no f32 subnormals, whatever the mode, except in tanh."""
    name, kind, value = i.groups[0], i.returns.mlir, i[0]
    flushes = kind == "f32" and name != "tanh"
    value = floats.flush(value, kind) if flushes else value
    if name in ("sin", "cos"):
        value = floats.calculate(code, Operation.ADD, kind, [value, value])
    result = maths.function(code, _FUNCTIONS.get(name, name), kind, value)
    return floats.flush(result, kind) if flushes else result


@meaning(r"amdgcn\.fmed3")
def _median(code: ThreadCode, i: Instruction) -> Results:
    """With a NaN among the operands, it gives the least of the others."""
    results, kind = [], i.returns.scalar.mlir
    for a, b, c in i.lanes:
        low, high = (maths.function(code, name, kind, a, b) for name in ("fmin", "fmax"))
        median = maths.function(code, "fmax", kind, low, maths.function(code, "fmin", kind, high, c))
        has_nan = floats.compare(code, "uno", a, b, kind) | floats.is_nan(code, c, kind)
        results.append(has_nan.choose(maths.function(code, "fmin", kind, low, c), median))
    return results


@meaning(r"amdgcn\.class")
def _classify(code: ThreadCode, i: Instruction) -> Results:
    return maths.is_in_classes(i[0], i.types[0].mlir, i[1])


@meaning(r"amdgcn\.frexp\.(mant|exp)")
def _frexp(code: ThreadCode, i: Instruction) -> Results:
    return maths.fraction_and_exponent(code, i[0], i.types[0].mlir)[i.groups[0] == "exp"]


@meaning(r"amdgcn\.fdot2(?:c?\.f32\.bf16|\.b?f16\.b?f16)?")
def _dot_of_floats(code: ThreadCode, i: Instruction) -> Results:
    kind = i.types[0].scalar.mlir
    total = floats.widen(code, i[2], i.returns.mlir)
    for a, b in zip(*i.operands[:2], strict=True):
        total = floats.calculate(
            code, Operation.FUSED, "f64", [floats.widen(code, a, kind), floats.widen(code, b, kind), total]
        )
    result = floats.narrow(code, total, i.returns.mlir)
    return maths.saturate(code, result, "f32") if i.operands[3:] and i.immediate(3) else result


@meaning(r"amdgcn\.dot4\.f32\.([fb][pf]8)\.([fb][pf]8)")
def _dot_of_narrow_floats(code: ThreadCode, i: Instruction) -> Results:
    total = floats.widen(code, i[2], "f32")
    kinds = [narrow_kind(code, name) for name in i.groups]
    for pair in zip(i[0].split(8), i[1].split(8), strict=True):
        factors = [floats.widen(code, each, kind) for each, kind in zip(pair, kinds, strict=True)]
        total = floats.calculate(code, Operation.FUSED, "f64", [*factors, total])
    return floats.narrow(code, total, "f32")


@meaning(r"amdgcn\.(s|u|su)dot([248])")
def _dot_of_integers(code: ThreadCode, i: Instruction) -> Results:
    kind, width = i.groups[0], 32 // int(i.groups[1])
    a, b = (i[1], i[3]) if kind == "su" else (i[0], i[1])
    a_signed, b_signed = (bool(i.immediate(0)), bool(i.immediate(2))) if kind == "su" else (kind == "s",) * 2
    total = i[-2].resize(64, signed=kind != "u")
    for x, y in zip(a.split(width), b.split(width), strict=True):
        total += x.resize(64, a_signed) * y.resize(64, b_signed)
    if not i.immediate(-1):
        return total
    return (
        least(total, (1 << 32) - 1)
        if kind == "u"
        else greatest(least(total, (1 << 31) - 1, True), -(1 << 31), True)
    )


@meaning(r"amdgcn\.mul(hi)?\.([iu])24")
def _multiply_24(code: ThreadCode, i: Instruction) -> Results:
    a, b = (value[:24].resize(64, i.groups[1] == "i") for value in i.values)
    return (a * b)[32:] if i.groups[0] else a * b


@meaning(r"amdgcn\.([su])bfe")
def _extract_field(code: ThreadCode, i: Instruction) -> Results:
    return extract_field(i[0], i[1] & i[0].width - 1, i[2] & i[0].width - 1, signed=i.groups[0] == "s")


@meaning(r"amdgcn\.bitop3")
def _three_inputs(code: ThreadCode, i: Instruction) -> Results:
    return truth_table(i.immediate(3), *i.values[:3])


@meaning(r"amdgcn\.alignbyte")
def _align_bytes(code: ThreadCode, i: Instruction) -> Results:
    return join([i[1], i[0]]) >> (i[2] & 3) * 8


@meaning(r"amdgcn\.perm")
def _permute_bytes(code: ThreadCode, i: Instruction) -> Results:
    """Selectors 0 to 7 pick a byte, 8 to 11 the sign of an odd byte, 12 zeros, and any other ones."""
    both = join([i[1], i[0]])

    def pick(selector: Bits) -> Bits:
        if selector.constant is not None and selector.constant < 8:
            return both.split(8)[selector.constant]
        sign = (both >> (selector & 3) * 16 + 15)[0].resize(8, signed=True)
        fixed = selector.test("eq", 12).choose(number(0, 8), -1)
        return selector.test("ult", 8).choose(
            (both >> (selector & 7) * 8)[:8], selector.test("ult", 12).choose(sign, fixed)
        )

    return join(map(pick, i[2].split(8)))
