"""Floating-point arithmetic and conversion, for formats under their names in PTX."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Sequence
from functools import cache

import numpy as np

from translator.ir.floats import FORMATS, FloatFormat
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.text import FLOAT_TYPES
from translator.simulator.code.thread import ThreadCode
from translator.simulator.native.records import Doubles
from translator.simulator.runtime import modes, numbers
from translator.simulator.runtime.numbers import Format, Operation, Rounding

_MLIR_NAMES = {
    "e4m3": "f8E4M3FN",
    "e5m2": "f8E5M2",
    "e4m3fnuz": "f8E4M3FNUZ",
    "e5m2fnuz": "f8E5M2FNUZ",
    "e2m3": "f6E2M3FN",
    "e3m2": "f6E3M2FN",
    "e2m1": "f4E2M1FN",
    "ue8m0": "f8E8M0FNU",
    "ue4m3": "f8E4M3FN",
    "ue5m3": "f8E5M3FNU",
}
_HOST_OPCODES = {Operation.ADD: "fadd", Operation.MULTIPLY: "fmul", Operation.DIVIDE: "fdiv"}


def format_of(kind: str) -> FloatFormat:
    if kind in ("f80", "f128") or _MLIR_NAMES.get(kind, kind) not in FORMATS:
        raise unmodelled(f"the type {kind}")
    return FORMATS[_MLIR_NAMES.get(kind, kind)]


@cache
def rounding_format(kind: str, nan: int | None = None) -> Format:
    """`nan` is the code that a NaN becomes, where that is not the format's usual one."""
    format = format_of(kind)
    overflow = format.infinity()
    largest = {"finite": overflow, "nan-zero": format.magnitude_mask}.get(format.specials, overflow - 1)
    return Format(
        fraction=format.fraction,
        least_exponent=1 - format.bias,
        sign_bit=-format.sign_bit if format.width == 64 else format.sign_bit,
        zero_sign=0 if format.specials == "nan-zero" else -1,
        largest=largest,
        overflow=overflow,
        nan=format.nan() if nan is None else nan,
    )


@cache
def value_table(kind: str) -> Doubles:
    """The value of each code of a format of up to 16 bits, or of a small integer type such as `s8`."""
    if kind[0] in "sub" and kind[1:].isdigit():
        codes = np.arange(1 << int(kind[1:]))
        return Doubles.of(codes - (codes >= len(codes) // 2) * len(codes) * (kind[0] == "s"))
    with np.errstate(invalid="ignore"):
        if kind == "f16":
            return Doubles.of(np.arange(1 << 16, dtype=np.uint16).view(np.float16))
        if kind == "bf16":
            return Doubles.of((np.arange(1 << 16, dtype=np.uint32) << 16).view(np.float32))
    format = format_of(kind)
    mask = 0x7F if kind == "ue4m3" else -1
    return Doubles.of([format.decode(code & mask) for code in range(1 << format.width)])


def constant(value: float, kind: str = "f64") -> Bits:
    format = format_of(kind)
    return number(
        struct.unpack("q", struct.pack("d", value))[0] if kind == "f64" else format.encode(value),
        format.width,
    )


def widen(code: ThreadCode, value: Bits, kind: str) -> Bits:
    """The same number as a double."""
    value = value.resize(32 if kind == "tf32" else format_of(kind).width)
    if kind == "f64":
        return value
    if value.constant is not None and kind != "tf32":
        return constant(format_of(kind).decode(value.constant))
    if kind in ("f32", "tf32", "bf16"):
        single = join([number(0, 16), value]) if kind == "bf16" else value
        return code.word(f"fpext {code.real(single)} to double", 64, [value], is_float=True)
    return code.look_up(value_table(kind), value)


def _result_format(code: ThreadCode, kind: str, nan: int | None = None) -> Format:
    """NVIDIA's canonical NaN has all bits set but the sign."""
    return rounding_format(kind, format_of(kind).magnitude_mask if nan is None and not code.is_amd else nan)


def _in_wave_mode(code: ThreadCode, kind: str, mode: int) -> Bits | int:
    """AMD's MODE register can clamp the results of f16 and of the formats of 8 bits."""
    if code.build.sets_mode and (kind == "f16" or format_of(kind).width == 8):
        return code.call(modes.overflow_mode) | mode
    return mode


def narrow(
    code: ThreadCode,
    double: Bits,
    kind: str,
    mode: int = Rounding.NEAREST,
    *,
    random: Bits | int = 0,
    nan: int | None = None,
) -> Bits:
    if kind == "f64":
        return double
    if kind == "f32" and mode == Rounding.NEAREST:
        return code.word(f"fptrunc {code.real(double)} to float", 32, [double], is_float=True)
    format = _result_format(code, kind, nan)
    flags = _in_wave_mode(code, kind, mode)
    return code.call(numbers.narrow, format, double, 0.0, flags, random)[: format_of(kind).width]


def flush(value: Bits, kind: str) -> Bits:
    """A subnormal number becomes a zero of the same sign."""
    fraction = format_of(kind).fraction
    return value[fraction:-1].test("eq", 0).choose(join([number(0, value.width - 1), value[-1:]]), value)


def calculate(
    code: ThreadCode, operation: Operation, kind: str, operands: Sequence[Bits], mode: int = Rounding.NEAREST
) -> Bits:
    width = format_of(kind).width
    if mode == Rounding.NEAREST and width >= 32:
        type = FLOAT_TYPES[width]
        listed = [code.real(operand) for operand in operands]
        if operation in _HOST_OPCODES:
            text = f"{_HOST_OPCODES[operation]} {listed[0]}, {listed[1].split()[1]}"
        else:
            text = f"call {type} @llvm.{'fma' if operands[1:] else 'sqrt'}.{kind}({', '.join(listed)})"
        return code.word(text, width, operands, is_float=True)
    a, b, c, *_ = [*(widen(code, operand, kind) for operand in operands), 0.0, 0.0]
    flags = _in_wave_mode(code, kind, mode)
    return code.call(numbers.calculate, _result_format(code, kind), flags, operation, a, b, c)[:width]


def negate(value: Bits) -> Bits:
    return value ^ 1 << value.width - 1


def magnitude(value: Bits) -> Bits:
    return value & (1 << value.width - 1) - 1


def compare(code: ThreadCode, predicate: str, left: Bits, right: Bits, kind: str = "f64") -> Bits:
    """`predicate` is one of LLVM's `fcmp`."""
    if left.width < 32:
        left, right = widen(code, left, kind), widen(code, right, kind)
    return code.word(f"fcmp {predicate} {code.real(left)}, {code.real(right).split()[1]}", 1, [left, right])


def is_nan(code: ThreadCode, value: Bits, kind: str = "f64") -> Bits:
    return compare(code, "uno", value, value, kind)


def exact(code: ThreadCode, intrinsic: str, kind: str, *operands: Bits) -> Bits:
    """One of LLVM's intrinsics whose result needs no rounding, such as `floor` or `minimum`."""
    listed = ", ".join([code.real(widen(code, operand, kind)) for operand in operands])
    return narrow(
        code, code.word(f"call double @llvm.{intrinsic}.f64({listed})", 64, operands, is_float=True), kind
    )


def c_function(code: ThreadCode, name: str, *operands: Bits, returns_integer: bool = False) -> Bits:
    """Call the C library's maths. Operands of 64 bits are doubles, and those of 32 are `int`s."""
    address = ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value
    listed = ", ".join([code.real(each) if each.width == 64 else code.integer(each) for each in operands])
    text = f"call {'i32' if returns_integer else 'double'} inttoptr (i64 {address} to ptr)({listed})"
    return code.word(text, 32 if returns_integer else 64, operands, is_float=not returns_integer)


def from_integer(
    code: ThreadCode, value: Bits, signed: bool, kind: str, mode: int = Rounding.NEAREST
) -> Bits:
    width = format_of(kind).width
    if value.width > 64:
        raise unmodelled(f"the conversion of an i{value.width} to a float")
    if mode == Rounding.NEAREST and width >= 32:
        text = f"{'s' if signed else 'u'}itofp {code.integer(value)} to {FLOAT_TYPES[width]}"
        return code.word(text, width, [value], is_float=True)
    value = value.resize(64, signed)
    is_negative = value[63] if signed else number(0, 1)
    size = is_negative.choose(-value, value)
    flags = _in_wave_mode(code, kind, mode)
    return code.call(numbers.round_integer, _result_format(code, kind), size, is_negative, flags)[:width]


def to_integer(code: ThreadCode, double: Bits, signed: bool, width: int) -> Bits:
    """Rounded towards zero. As on both vendors' chips it saturates, and NaN gives 0."""
    if width > 64:
        raise unmodelled(f"the conversion of a float to an i{width}")
    intrinsic = f"@llvm.fpto{'s' if signed else 'u'}i.sat.i{width}.f64"
    return code.word(f"call i{width} {intrinsic}({code.real(double)})", width, [double])
