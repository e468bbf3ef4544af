"""The functions of NVIDIA's libdevice and AMD's ocml."""

from __future__ import annotations

from translator.simulator.code import floats
from translator.simulator.code.bits import greatest, join, least, number
from translator.simulator.code.instructions import Instruction, Results, meaning, perform_named
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import maths
from translator.simulator.meanings.common.integers import wide_product
from translator.simulator.runtime.numbers import Operation, Rounding
from translator.targets.maths import CLASSIFICATIONS

_SYNONYMS = {
    "pown": "powi",
    "ncdf": "normcdf",
    "fdivide": "divide",
    "mad": "fma",
    "min": "fmin",
    "max": "fmax",
}
_FUNCTION = "|".join([maths.NAMES, "pown|ncdf|fdivide"])
_ROUNDINGS = {"rn": "rn", "rz": "rz", "ru": "rp", "rd": "rm"}
_PTX_TYPES = {"float": "f32", "double": "f64", "int": "s32", "uint": "u32", "ll": "s64", "ull": "u64"}


@meaning(rf"__nv_(?:fast_)?({_FUNCTION})f?|__ocml_(?:native_)?({_FUNCTION}|mad|min|max)_(?:2?f16|f32|f64)")
def _function(code: ThreadCode, i: Instruction) -> Results:
    name = "".join(i.groups)
    return [maths.function(code, _SYNONYMS.get(name, name), i.returns.scalar.mlir, *lane) for lane in i.lanes]


@meaning(r"__nv_(isnan|isinf|isfinite|finite)[fd]|__ocml_(isnan|isinf|isfinite|isnormal)_f\d+")
def _classify(code: ThreadCode, i: Instruction) -> Results:
    name = "".join(i.groups)
    return maths.is_in_classes(
        i[0], i.types[0].mlir, number(CLASSIFICATIONS.get(name, CLASSIFICATIONS["isfinite"]).classes)
    )


@meaning(r"__nv_signbit[fd]|__ocml_signbit_f\d+")
def _sign(code: ThreadCode, i: Instruction) -> Results:
    return i[0][-1:]


@meaning(r"__nv_ilogbf?|__ocml_ilogb_f\d+")
def _exponent(code: ThreadCode, i: Instruction) -> Results:
    return floats.c_function(code, "ilogb", floats.widen(code, i[0], i.types[0].mlir), returns_integer=True)


@meaning(r"__nv_ll(rint|round)f?")
def _to_long(code: ThreadCode, i: Instruction) -> Results:
    double = floats.exact(code, i.groups[0], "f64", floats.widen(code, i[0], i.types[0].mlir))
    return floats.to_integer(code, double, True, 64)


@meaning(r"__nv_(?:fast_)?sincosf?")
def _sine_and_cosine(code: ThreadCode, i: Instruction) -> Results:
    for index, name in enumerate(["sin", "cos"], 1):
        i.pointer(code, index).store(maths.function(code, name, i.types[0].mlir, i[0]), 1)
    return None


@meaning(r"__nv_saturatef")
def _saturate(code: ThreadCode, i: Instruction) -> Results:
    return maths.saturate(code, i[0], "f32")


@meaning(r"__nv_[fd]?(add|sub|mul|div|rcp|sqrt|fma)f?_(r[nzud])")
def _rounded(code: ThreadCode, i: Instruction) -> Results:
    return perform_named(code, f"{i.groups[0]}.{_ROUNDINGS[i.groups[1]]}.{i.returns.mlir}", *i.values)


@meaning(r"__nv_frsqrt_rn")
def _reciprocal_root(code: ThreadCode, i: Instruction) -> Results:
    return maths.function(code, "rsqrt", "f32", i[0])


@meaning(r"__ocml_(add|sub|mul|div|sqrt|fma)_rt([ezpn])_f\d+")
def _rounded_on_amd(code: ThreadCode, i: Instruction) -> Results:
    name, values = i.groups[0], i.values
    operations = {
        "mul": Operation.MULTIPLY,
        "div": Operation.DIVIDE,
        "sqrt": Operation.ROOT,
        "fma": Operation.FUSED,
    }
    operands = [values[0], floats.negate(values[1])] if name == "sub" else values
    mode = Rounding("ezpn".index(i.groups[1]))
    return floats.calculate(code, operations.get(name, Operation.ADD), i.returns.mlir, operands, mode)


@meaning(rf"__nv_({'|'.join(_PTX_TYPES)})2({'|'.join(_PTX_TYPES)})_(r[nzud])")
def _convert(code: ThreadCode, i: Instruction) -> Results:
    source, result = _PTX_TYPES[i.groups[0]], _PTX_TYPES[i.groups[1]]
    return perform_named(
        code, f"cvt.{_ROUNDINGS[i.groups[2]]}{'i' * (result[0] != 'f')}.{result}.{source}", i[0]
    )


@meaning(r"__nv_(?:u?int|float|longlong|double)_as_\w+")
def _reinterpret(code: ThreadCode, i: Instruction) -> Results:
    return i[0]


@meaning(r"__nv_(clz|popc|brev|ffs|abs)(?:ll)?|__nv_ll(abs)")
def _on_bits(code: ThreadCode, i: Instruction) -> Results:
    name = {"clz": "ctlz", "popc": "ctpop", "brev": "bitreverse", "ffs": "cttz"}.get(i.groups[0], "abs")
    result = code.intrinsic(name, i[0], flag=name in ("ctlz", "cttz", "abs"))
    return i[0].test("eq", 0).choose(0, result + 1) if name == "cttz" else result


@meaning(r"__nv_(u?)(?:ll)?(min|max|mulhi|mul64hi|mul24)")
def _on_two_integers(code: ThreadCode, i: Instruction) -> Results:
    signed, name = not i.groups[0], i.groups[1]
    if name == "mul24":
        return i[0][:24].resize(32, signed) * i[1][:24].resize(32, signed)
    if name.endswith("hi"):
        return wide_product(i[0], i[1], signed)[i[0].width :]
    return (least if name == "min" else greatest)(i[0], i[1], signed)


@meaning(r"__ockl_(clz|ctz|popcount)_u(?:32|64)")
def _count_bits(code: ThreadCode, i: Instruction) -> Results:
    name = {"clz": "ctlz", "ctz": "cttz", "popcount": "ctpop"}[i.groups[0]]
    return code.intrinsic(name, i[0], flag=name != "ctpop")


@meaning(r"__nv_(u?)(r?)hadd")
def _average(code: ThreadCode, i: Instruction) -> Results:
    a, b = (value.resize(64, signed=not i.groups[0]) for value in i.values)
    return (a + b + len(i.groups[1]))[1:33]


@meaning(r"__nv_(u?)sad")
def _add_distance(code: ThreadCode, i: Instruction) -> Results:
    signed = not i.groups[0]
    return greatest(i[0], i[1], signed) - least(i[0], i[1], signed) + i[2]


@meaning(r"__nv_(?:double2(hi|lo)int|hiloint2double)")
def _halves(code: ThreadCode, i: Instruction) -> Results:
    return i[0].split(32)[i.groups[0] == "hi"] if i.groups[0] else join([i[1], i[0]])


@meaning(r"__nv_nextafterf?|__ocml_nextafter_f\d+")
def _next_float(code: ThreadCode, i: Instruction) -> Results:
    """The codes of each sign count upwards from zero."""
    (start, goal), kind = i.values, i.returns.mlir
    is_outwards = floats.compare(code, "olt", start, goal, kind) ^ start[-1:]
    smallest = join([number(1, goal.width - 1), goal[-1:]])
    moved = start[:-1].test("eq", 0).choose(smallest, is_outwards.choose(start + 1, start - 1))
    result = floats.compare(code, "one", start, goal, kind).choose(moved, goal)
    return floats.is_nan(code, start, kind).choose(start, result)


@meaning(r"__nv_byte_perm")
def _permute_bytes(code: ThreadCode, i: Instruction) -> Results:
    return perform_named(code, "prmt.b32", i[0], i[1], i[2] & 0x7777)
