"""`cvt`. Of several sources, the first goes to the highest bits of the result."""

from __future__ import annotations

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, greatest, join, least, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import maths
from translator.simulator.meanings.nvidia.float_arithmetic import clamp_negative
from translator.simulator.meanings.nvidia.qualifiers import ROUNDINGS, PtxType, types_of
from translator.simulator.runtime.numbers import Operation, Rounding

_MODES = {**ROUNDINGS, "rna": Rounding.NEAREST_AWAY, "rs": Rounding.AT_RANDOM}
_TO_WHOLE = {"rni": "rint", "rzi": "trunc", "rmi": "floor", "rpi": "ceil"}
_TYPES = r"[su](?:8|16|32|64)|b?f16(?:x2)?|t?f32|f64|(?:e4m3|e5m2|e2m3|e3m2|e2m1)x[24]|ue8m0x2"


def _random_fractions(code: ThreadCode, type: PtxType, bits: Bits) -> list[Bits]:
    """For each result from the lowest up, its random bits at the top of a word.

    Four results take 16 bits for each pair, and the higher of a pair takes them in reverse.
    """
    if type.lanes == 2:
        return [
            join([number(0, 19), half[:13]] if type.kind == "f16" else [number(0, 16), half])
            for half in bits.split(16)
        ]
    first, second, third, fourth = bits.split(8)
    pairs = [join([first, third]), join([second, fourth])] if type.kind == "e2m1" else bits.split(16)
    return [
        join([number(0, 16), each]) for pair in pairs for each in (pair, code.intrinsic("bitreverse", pair))
    ]


def _to_scale(i: Instruction, single: Bits) -> Bits:
    """An f32 as an E8M0 number, which has no sign and no zero. Its least, 2^-127, is a subnormal f32."""
    field, fraction = single[23:31], single[:23]
    is_above = fraction.test("ugt", field.test("eq", 0).choose(number(1 << 22, 23), 0))
    code = field + (is_above & field.test("ne", 255)).resize(8) if "rp" in i else field
    return (field.test("eq", 255) & is_above).choose(code, least(code, 254)) if "satfinite" in i else code


def _between_integers(i: Instruction, result: PtxType, source: PtxType, value: Bits) -> Bits:
    value = value.resize(128 if "sat" in i else 64, source.is_signed)
    if "sat" in i:
        top = 1 << result.width - result.is_signed
        value = greatest(least(value, top - 1, signed=True), -top * result.is_signed, signed=True)
    return value[: result.width].resize(64, result.is_signed)


def _to_integer(code: ThreadCode, result: PtxType, source: PtxType, double: Bits) -> Bits:
    integer = floats.to_integer(code, double, result.is_signed, result.width)
    if source.kind == "f64" or result.width == 64:
        integer = floats.is_nan(code, double).choose(1 << result.width - 1, integer)
    return integer.resize(64, result.is_signed)


def _convert_lane(
    code: ThreadCode, i: Instruction, result: PtxType, source: PtxType, value: Bits, extra: Bits | None
) -> Bits:
    """`extra` is the lane's random bits or its scale."""
    mode = _MODES.get(i.which(*_MODES), Rounding.NEAREST)
    if not source.is_float:
        if not result.is_float:
            return _between_integers(i, result, source, value)
        converted = floats.from_integer(code, value, source.is_signed, result.kind, mode)
        return maths.saturate(code, converted, result.kind) if "sat" in i else converted
    if result.kind == "ue8m0":
        return _to_scale(i, join([number(0, 32 - value.width), value] if value.width < 32 else [value]))
    double = floats.widen(
        code, floats.flush(value, "f32") if "ftz" in i and source.kind == "f32" else value, source.kind
    )
    if whole := i.which(*_TO_WHOLE):
        double = floats.exact(code, _TO_WHOLE[whole], "f64", double)
    if not result.is_float:
        return _to_integer(code, result, source, double)
    if extra is not None and mode != Rounding.AT_RANDOM:
        double = floats.calculate(
            code, Operation.MULTIPLY, "f64", [double, floats.widen(code, extra, "ue8m0")]
        )
    double = clamp_negative(code, double, "f64") if "relu" in i else double
    double = maths.saturate(code, double, "f64") if "sat" in i else double
    converted = floats.narrow(
        code, double, result.kind, mode | Rounding.SATURATES * ("satfinite" in i), random=extra or 0
    )
    if result.kind == "tf32":
        return join([number(0, 13), converted])
    return (
        floats.flush(converted, "f32")
        if "ftz" in i and result.kind == "f32"
        else converted.resize(result.lane_width)
    )


@meaning(r"cvt", *_MODES, *_TO_WHOLE, "ftz|sat|satfinite|relu|scaled::n2::ue8m0", _TYPES)
def _convert(code: ThreadCode, i: Instruction) -> Results:
    result, source = types_of(i)
    registers = [part for operand in i.operands for part in operand] if source.lanes == 1 else i.values
    if source.lanes > 1:
        lanes, rest = source.split(registers[0]), registers[1:]
    else:
        lanes = [each.resize(source.width) for each in registers[result.lanes - 1 :: -1]]
        rest = registers[result.lanes :]
    extras: list[Bits] | list[None] = [None] * len(lanes)
    if rest:
        extras = (
            _random_fractions(code, result, rest[0].resize(32)) if "rs" in i else rest[0].resize(16).split(8)
        )
    return join(_convert_lane(code, i, result, source, *pair) for pair in zip(lanes, extras, strict=True))
