"""Python's operators on the values that a builder returns. They compute what Python would, in the value's width.

So integers are signed: `//` and `%` round down, `>>` keeps the sign, and `<` is a signed comparison.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from numbers import Integral, Real
from typing import Any

from translator.building.inserter import Inserter, current, open_inserter
from translator.building.numbers import fitted
from translator.ir.operation import Argument, Repeat, Value
from translator.ir.types import I1, INDEX, FloatType, IntType, Type
from translator.support.problems import Problem, brief

# The op for integers and the op for floats: in `llvm`, and for types that LLVM lacks.
_OPS = {
    "+": ("llvm.add", "llvm.fadd", "arith.addi", "arith.addf"),
    "-": ("llvm.sub", "llvm.fsub", "arith.subi", "arith.subf"),
    "*": ("llvm.mul", "llvm.fmul", "arith.muli", "arith.mulf"),
    "&": ("llvm.and", "", "arith.andi", ""),
    "|": ("llvm.or", "", "arith.ori", ""),
    "^": ("llvm.xor", "", "arith.xori", ""),
    "<<": ("llvm.shl", "", "arith.shli", ""),
    ">>": ("llvm.ashr", "", "arith.shrsi", ""),
    "divide": ("llvm.sdiv", "llvm.fdiv", "arith.divsi", "arith.divf"),
    "remainder": ("llvm.srem", "llvm.frem", "arith.remsi", "arith.remf"),
    "compare": ("llvm.icmp", "llvm.fcmp", "arith.cmpi", "arith.cmpf"),
    "select": ("llvm.select", "llvm.select", "arith.select", "arith.select"),
    "negate": ("", "llvm.fneg", "", "arith.negf"),
    "abs": ("", "llvm.intr.fabs", "", "math.absf"),
    "copysign": ("", "llvm.intr.copysign", "", "math.copysign"),
    "round": ("", "llvm.intr.roundeven", "", "math.roundeven"),
    "**": ("", "llvm.intr.pow", "", "math.powf"),
}
_PREDICATES = {
    "<": ("slt", "olt"),
    "<=": ("sle", "ole"),
    ">": ("sgt", "ogt"),
    ">=": ("sge", "oge"),
    "eq": ("eq", "oeq"),
    "ne": ("ne", "une"),
}
# The operators whose result depends on a sign, each with the op that reads its operands as unsigned.
_UNSIGNED = {"//": "llvm.udiv", "%": "llvm.urem", ">>": "llvm.lshr", "abs": "the value itself"}
_UNSIGNED |= {symbol: f'llvm.icmp("u{_PREDICATES[symbol][0][1:]}", ...)' for symbol in ("<", "<=", ">", ">=")}
_ON_BITS = ("&", "|", "^", "~", "eq", "ne")  # all that an i1 has
_ON_INTEGERS = ("&", "|", "^", "~", "<<", ">>")
_LARGEST_POWER = 64


class _Arithmetic:
    """Builds the ops for one operator on one type. An operand is a value or a number."""

    def __init__(self, inserter: Inserter, type: Type) -> None:
        self._inserter, self._type = inserter, type
        self._is_float = isinstance(type.scalar, FloatType)

    def apply(self, symbol: str, *operands: Any) -> Any:
        try:
            self._check(symbol, *operands)
        except Problem as problem:
            self._inserter.refuse(f"{symbol}: {problem.message}", problem.hint, problem.code)  # type: ignore[arg-type]
        if symbol in _PREDICATES:
            return self._op("compare", *operands, predicate=_PREDICATES[symbol][self._is_float])
        special: dict[str, Callable[..., Any]] = {
            "//": self._quotient,
            "%": self._modulo,
            "**": self._power,
            "abs": self._absolute,
            "/": lambda left, right: self._op("divide", left, right),
            "~": lambda value: self._op("^", value, -1),
            "negate": lambda value: self._op("negate", value) if self._is_float else self._op("-", 0, value),
        }
        return special[symbol](*operands) if symbol in special else self._op(symbol, *operands)

    def _op(self, name: str, *operands: Any, **fields: Any) -> Any:
        op = _OPS[name][self._is_float + 2 * (not self._type.llvm)]
        return self._inserter.op(op, *operands, **fields).results[0]

    def _check(self, symbol: str, *operands: Any) -> None:
        scalar, last = self._type.scalar, operands[-1]
        if other := next(
            (each.type for each in operands if getattr(each, "type", self._type) is not self._type), None
        ):
            raise _mismatch(f"its operands are {brief(self._type)} and {brief(other)}", "cast one of them")
        if not (isinstance(scalar, IntType | FloatType) or scalar is INDEX):
            raise _mismatch(f"{brief(self._type)} is no number", "move a pointer with llvm.getelementptr")
        if scalar is I1 and symbol not in _ON_BITS:
            raise _mismatch("an i1 has only &, |, ^ and ~", "widen it with llvm.zext or llvm.sext")
        if self._is_float:
            if symbol in _ON_INTEGERS:
                raise _mismatch(
                    f"it takes integers, not {brief(self._type)}", "get the bits with llvm.bitcast"
                )
            return
        if symbol == "/":
            raise _mismatch("it takes floats", "use //, or convert with llvm.sitofp or llvm.uitofp")
        if symbol == "**" and not (isinstance(last, Integral) and 0 <= int(last) <= _LARGEST_POWER):
            raise _mismatch(f"an integer's exponent must be a number from 0 to {_LARGEST_POWER}")
        for number in (each for each in operands if isinstance(each, Integral) and symbol in _UNSIGNED):
            try:
                fitted(number, self._type, is_signed=True)
            except Problem as problem:
                problem.hint = f"operators read integers as signed; for unsigned ones use {_UNSIGNED[symbol]}"
                raise
        if isinstance(last, Integral) and symbol in ("<<", ">>") and not 0 <= int(last) < (scalar.bits or 64):
            raise Problem(f"{brief(self._type)} cannot be shifted by {last}", code="out-of-range")
        if isinstance(last, Integral) and symbol in ("//", "%") and last == 0:
            raise Problem("it divides by zero", code="out-of-range")

    def _is_power_of_two(self, divisor: Any) -> bool:
        return not self._is_float and isinstance(divisor, int) and divisor > 0 and divisor.bit_count() == 1

    def _remainder(self, left: Any, right: Any) -> tuple[Any, Any]:
        """The remainder with the dividend's sign, and whether that differs from Python's."""
        remainder = self._op("remainder", left, right)
        if isinstance(right, Value):
            differs = ((remainder < 0) ^ (right < 0)) & remainder.ne(0)
        else:
            differs = remainder > 0 if right < 0 else remainder < 0
        return remainder, differs

    def _modulo(self, left: Any, right: Any) -> Any:
        if self._is_power_of_two(right):
            return self._op("&", left, right - 1)
        remainder, differs = self._remainder(left, right)
        modulo = self._op("select", differs, remainder + right, remainder)
        return self._op("copysign", modulo, right) if self._is_float else modulo  # a zero has a sign too

    def _quotient(self, left: Any, right: Any) -> Any:
        if self._is_power_of_two(right):
            return self._op(">>", left, right.bit_length() - 1)
        remainder, differs = self._remainder(left, right)
        if not self._is_float:
            quotient = self._op("divide", left, right)
            return self._op("select", differs, quotient - 1, quotient)
        # Rounding `left / right` down would be wrong where the division has rounded it up to an integer.
        quotient = self._op("round", (left - remainder) / right)
        return self._op("copysign", self._op("select", differs, quotient - 1, quotient), left / right)

    def _power(self, base: Any, exponent: Any) -> Any:
        if self._is_float:
            return (
                base * base
                if isinstance(exponent, Real) and exponent == 2
                else self._op("**", base, exponent)
            )
        if exponent < 2:
            return base if exponent else self._inserter.constant(1, self._type)
        square = self._power(base * base, exponent // 2)
        return square * base if exponent % 2 else square

    def _absolute(self, value: Any) -> Any:
        return self._op("abs", value) if self._is_float else self._op("select", value < 0, -value, value)


def _mismatch(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="type-mismatch", hint=hint)


def _binary(symbol: str, *, is_reflected: bool = False) -> Callable[[Any, Any], Any]:
    def operator(value: Any, other: Any) -> Any:
        if not isinstance(other, (Value, int, Real)):
            return NotImplemented
        operands = (other, value) if is_reflected else (value, other)
        return _Arithmetic(current(symbol), value.type).apply(symbol, *operands)

    return operator


def _both(symbol: str) -> tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]:
    return _binary(symbol), _binary(symbol, is_reflected=True)


def _unary(symbol: str) -> Callable[[Any], Any]:
    return lambda value: _Arithmetic(current(symbol), value.type).apply(symbol, value)


def _frontends_builder(value: Any) -> Inserter | None:
    """The open builder that made the value, if the code that called the operator is the frontend's.

    This package's own code, and the hooks of a user's op that it calls, test values as they do any other object.
    """
    inserter = open_inserter()
    if inserter is None or not inserter.has_made(value):
        return None
    frame: Any = sys._getframe(2)
    is_caller = True
    while frame:
        name = frame.f_globals.get("__name__", "")
        if name.startswith("translator.") and (is_caller or not name.startswith("translator.building.")):
            return None
        frame, is_caller = frame.f_back, False
    return inserter


class _Operators:
    """`ir.values.Value` declares the types of these."""

    __slots__ = ()
    __array_ufunc__ = None  # a NumPy number on the left then leaves the operator to the value

    __add__, __radd__ = _both("+")
    __sub__, __rsub__ = _both("-")
    __mul__, __rmul__ = _both("*")
    __truediv__, __rtruediv__ = _both("/")
    __floordiv__, __rfloordiv__ = _both("//")
    __mod__, __rmod__ = _both("%")
    __pow__, __rpow__ = _both("**")
    __and__, __rand__ = _both("&")
    __or__, __ror__ = _both("|")
    __xor__, __rxor__ = _both("^")
    __lshift__, __rlshift__ = _both("<<")
    __rshift__, __rrshift__ = _both(">>")
    __lt__, __le__, __gt__, __ge__ = _binary("<"), _binary("<="), _binary(">"), _binary(">=")
    __neg__, __invert__, __abs__ = _unary("negate"), _unary("~"), _unary("abs")
    __hash__ = object.__hash__

    def eq(self: Any, other: Any) -> Any:
        return _Arithmetic(current("eq"), self.type).apply("eq", self, other)

    def ne(self: Any, other: Any) -> Any:
        return _Arithmetic(current("ne"), self.type).apply("ne", self, other)

    def __pos__(self) -> Any:
        return self

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float) and (inserter := _frontends_builder(self)):
            message = "== and != compare Python objects, so a value never equals a number"
            inserter.warn(
                Problem(message, code="usage", hint="use value.eq(...) or value.ne(...)", level="warning")
            )
        return self is other

    def __bool__(self) -> bool:
        if inserter := _frontends_builder(self):
            hint = "write `with builder.if_(value):`, and & or | in place of `and` or `or`"
            inserter.refuse("a value is known only when the kernel runs, so Python cannot test it", hint)
        return True


class BuiltResult(_Operators, Repeat):
    __slots__ = ()


class BuiltArgument(_Operators, Argument):
    __slots__ = ()
