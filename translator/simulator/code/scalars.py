"""LLVM's arithmetic, comparisons and casts, on one lane of a value."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.types import Type
from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.pointers import space_of
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode, generic
from translator.simulator.runtime.numbers import Operation
from translator.simulator.runtime.state import Check, Space

_OPERATIONS = {
    "fadd": Operation.ADD,
    "fsub": Operation.ADD,
    "fmul": Operation.MULTIPLY,
    "fdiv": Operation.DIVIDE,
}
_SHIFTS = ("shl", "lshr", "ashr")


def flushed(code: ThreadCode, kind: str, operands: Sequence[Bits], compute: Callable[..., Bits]) -> Bits:
    """Arithmetic under the module's mode for f32 subnormals."""
    if kind == "f32" and code.build.flushes:
        return floats.flush(compute(*[floats.flush(operand, kind) for operand in operands]), kind)
    return compute(*operands)


def calculate(code: ThreadCode, operation: Operation, kind: str, *operands: Bits) -> Bits:
    return flushed(code, kind, operands, lambda *values: floats.calculate(code, operation, kind, values))


def overflows(code: ThreadCode, opcode: str, signed: bool, left: Bits, right: Bits) -> Bits:
    if not (left.writer or right.writer) or left.width > 64:
        exact = left.resize(2 * left.width, signed).apply(opcode, right.resize(2 * left.width, signed))
        return exact.test("ne", exact[: left.width].resize(exact.width, signed))
    pair = f"{{i{left.width}, i1}}"
    name = f"@llvm.{'s' if signed else 'u'}{opcode}.with.overflow.i{left.width}"
    both = code.emit(f"call {pair} {name}({code.integer(left)}, {code.integer(right)})")
    return code.word(f"extractvalue {pair} {both}, 1", 1, [left, right])


def divide(code: ThreadCode, opcode: str, left: Bits, right: Bits) -> Bits:
    """The host would end the process for both of the cases that this guards."""
    if left.width > 64:
        raise unmodelled(f"the division of an i{left.width}")
    if right.constant in (None, 0):
        code.use(right)
        with code.when(right.test("eq", 0)):
            code.fail("division by zero", hint="test the divisor first", code="division-by-zero")
        right = right if right.constant is None else right.like(1)
    if opcode[0] == "s" and right.constant in (None, (1 << right.width) - 1):
        wraps = right.test("eq", -1) & left.test("eq", 1 << left.width - 1)
        code.promise(~wraps, "the quotient of the least integer and -1 does not fit")
        right = wraps.choose(1, right)
    return left.apply(opcode, right)


def _breaks(code: ThreadCode, flag: str, opcode: str, left: Bits, right: Bits, result: Bits) -> Bits:
    if flag == "disjoint":
        return (left & right).test("ne", 0)
    if flag == "exact":
        return (result << right if opcode in _SHIFTS else result * right).test("ne", left)
    if opcode == "shl":
        return result.shift("ashr" if flag == "nsw" else "lshr", right).test("ne", left)
    return overflows(code, opcode, flag == "nsw", left, right)


def _with_flag(code: ThreadCode, result: Bits, flag: str, is_broken: Bits) -> Bits:
    return code.poisoned(
        result, is_broken, f"breaks its promise '{flag}'", f"remove '{flag}', or use a wider type"
    )


def binary(code: ThreadCode, opcode: str, type: Type, left: Bits, right: Bits, flags: str = "") -> Bits:
    if opcode in _OPERATIONS:
        return calculate(
            code, _OPERATIONS[opcode], type.mlir, left, floats.negate(right) if opcode == "fsub" else right
        )
    if opcode == "frem":
        doubles = [floats.widen(code, each, type.mlir) for each in (left, right)]
        return floats.narrow(code, floats.c_function(code, "fmod", *doubles), type.mlir)
    if opcode in _SHIFTS:
        message = f"shifts by {left.width} bits or more"
        hint = "mask the count, or test it first"
        result = code.poisoned(left.shift(opcode, right), right.test("uge", left.width), message, hint)
    else:
        result = (
            divide(code, opcode, left, right) if opcode[1:] in ("div", "rem") else left.apply(opcode, right)
        )
    for flag in flags.split() if code.build.checks & Check.PROMISES else ():
        result = _with_flag(code, result, flag, _breaks(code, flag, opcode, left, right, result))
    return result


def compare(code: ThreadCode, opcode: str, predicate: str, type: Type, left: Bits, right: Bits) -> Bits:
    if opcode == "icmp":
        return left.test(predicate, right)
    if type.mlir == "f32" and code.build.flushes:
        left = floats.flush(left, "f32")
        right = floats.flush(right, "f32")
    floats.format_of(type.mlir)
    return floats.compare(code, predicate, left, right, type.mlir)


def _cast_space(code: ThreadCode, value: Bits, source: Type, type: Type, width: int) -> Bits:
    if code.is_amd and (value.width, width) == (128, 160):  # a buffer's descriptor becomes a pointer into it
        return join([number(0), value])
    is_wide = space_of(code, type) in (Space.GENERIC, Space.GLOBAL)
    return generic(space_of(code, source), value).resize(64 if is_wide else 32).resize(width)


def cast(
    code: ThreadCode, opcode: str, source: Type, type: Type, width: int, value: Bits, flags: str = ""
) -> Bits:
    if opcode == "addrspacecast":
        return _cast_space(code, value, source, type, width)
    if opcode in ("fpext", "fptrunc"):
        return floats.narrow(code, floats.widen(code, value, source.mlir), type.mlir)
    if opcode in ("fptosi", "fptoui"):
        return floats.to_integer(code, floats.widen(code, value, source.mlir), opcode == "fptosi", width)
    if opcode in ("sitofp", "uitofp"):
        result = floats.from_integer(code, value, opcode == "sitofp", type.mlir)
    else:
        result = value.resize(width, opcode == "sext")
    for flag in flags.split() if code.build.checks & Check.PROMISES else ():
        is_broken = (
            value[-1:] if flag == "nneg" else result.resize(value.width, flag == "nsw").test("ne", value)
        )
        result = _with_flag(code, result, flag, is_broken)
    return result
