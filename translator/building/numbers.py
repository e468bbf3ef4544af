"""Python numbers as operands. Each becomes a constant of the type that its place demands."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

from translator.ir.operation import Block, Op, Value
from translator.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    INDEX,
    FloatType,
    IntType,
    StructType,
    Type,
)
from translator.opdef.definition import Definition
from translator.opdef.fields import Operand
from translator.opdef.scope import signature_of
from translator.support.problems import Problem, brief

# Takes a field's name, a place in its list, the number there, its type, and whether the op reads it as signed.
MakeConstant = Callable[[str, int, Real, Type, bool], Value]
INTEGER_TYPES, FLOAT_TYPES = (I1, I8, I16, I32, I64, INDEX), (F16, BF16, F32, F64)
# The ops that read their integers as signed, to which 200 as an i8 would be -56.
_SIGNED = re.compile(
    r"llvm\.(intr\.)?(vp\.)?(sdiv|srem|smax|smin|scmp|s(add|sub|mul)\..*)"
    r"|arith\.\w+si(_extended)?|index\.\w*(div|rem|max|min)s"
)


def fitted(number: Real | float, type: Type, *, is_signed: bool = False) -> float:
    """The number as an int or a float, if the type holds it. A float may be rounded, but not to zero or infinity."""
    scalar = type.scalar
    if isinstance(scalar, FloatType):
        format = scalar.format
        try:
            plain = float(number)
        except OverflowError:
            raise _too_large(number, scalar) from None
        bits = format.encode(plain)
        if math.isfinite(plain) and (format.is_infinite(bits) or format.is_nan(bits)):
            raise _too_large(number, scalar)
        if plain and bits in (0, format.sign_bit) and format.signed:
            raise Problem(f"{number} would be zero as {scalar}", code="out-of-range")
        return plain
    if not isinstance(number, (int, Integral)) or not (isinstance(scalar, IntType) or scalar is INDEX):
        raise Problem(f"{brief(number)} is no constant of type {brief(type)}", code="type-mismatch")
    width = scalar.bits or 64
    if not -(1 << width) // 2 <= int(number) < 1 << width - is_signed:
        raise _too_large(number, f"a signed {scalar}" if is_signed else scalar)
    return int(number)


def _too_large(number: object, type: object) -> Problem:
    is_vast = isinstance(number, int) and number.bit_length() > 256  # Python may refuse to print it
    return Problem(f"{'the number' if is_vast else number} does not fit in {type}", code="out-of-range")


class Arguments:
    """The arguments of one op by field name, and what else may tell the type of a number among them."""

    def __init__(
        self,
        definition: Definition,
        given: dict[str, Any],
        result: object,
        function: Op | None,
        symbols: Mapping[str, Op],
    ) -> None:
        self._definition, self._given, self._result = definition, given, result
        self._function, self._symbols = function, symbols

    def replace_numbers(self, constant: MakeConstant) -> None:
        for field in self._definition.operands:
            given = self._given.get(field.name)
            if (
                given is None
                or isinstance(given, Value)
                or field.name not in self._definition.number_operands
            ):
                continue
            self._given[field.name] = [
                self._constant(each, field, place, constant) if isinstance(each, Real) else each
                for place, each in enumerate(given if isinstance(given, list | tuple) else [given])
            ]
            if field.count != "variadic" and len(self._given[field.name]) == 1:
                [self._given[field.name]] = self._given[field.name]

    def _constant(self, number: Real, field: Operand[Any], place: int, constant: MakeConstant) -> Value:
        type = (
            self._shared_type(field)
            or self._passed_type(field, place)
            or self._declared_type(field)
            or _only_type(field, number)
        )
        if type is None:
            message = f"nothing tells the type of the number that is given for '{field.name}'"
            raise Problem(message, code="type-mismatch", hint="make a constant with Builder.constant")
        predicate = self._given.get("predicate", self._given.get("pred"))
        is_signed = bool(_SIGNED.fullmatch(self._definition.name)) or str(predicate).startswith("s")
        try:
            return constant(field.name, place, number, type, is_signed)
        except Problem as problem:
            problem.message = f"'{field.name}': {problem.message}"
            raise

    def _shared_type(self, field: Operand[Any]) -> Type | None:
        """The type of the field, or of another that must have the same one."""
        definition, model = self._definition, field.same_as or field.name
        for other in (*definition.operands, *definition.results):
            if model not in (other.name, other.same_as):
                continue
            given = self._given.get(other.name)
            if given is None and definition.results == [other]:
                given = self._result
            for known in (other.types, given.type if isinstance(given, Value) else given):
                if isinstance(known, Type):
                    return known
        return None

    def _passed_type(self, field: Operand[Any], place: int) -> Type | None:
        """The type that a block, a callee or the function's caller takes."""
        types: Sequence[Type] = ()
        if self._definition.mnemonic == "return" and self._function and (own := signature_of(self._function)):
            types = own[1]
        for successor in self._definition.successors:
            if successor.passing == field.name and isinstance(
                block := self._given.get(successor.name), Block
            ):
                types = [argument.type for argument in block.arguments]
        callee = self._symbols.get(str(self._given["callee"])) if "callee" in self._given else None
        if callee and field is self._definition.operands[0] and (signature := signature_of(callee)):
            types = signature[0]
        return types[place] if place < len(types) else None

    def _declared_type(self, field: Operand[Any]) -> Type | None:
        declared: Type | str | None = self._definition.node.number_types.get(field.name)
        if not isinstance(declared, str):
            return declared
        part: Any = self._result if declared == "result" else getattr(self._given.get(declared), "type", None)
        position: Any = self._given.get("position")
        for index in position if isinstance(position, list | tuple) else [position]:
            if isinstance(part, StructType):
                part = part.fields[index] if index in range(len(part.fields)) else None
            else:
                part = getattr(part, "element", None)
        return part if isinstance(part, Type) else None


def _only_type(field: Operand[Any], number: Real) -> Type | None:
    """The one type of number that the field allows."""
    if isinstance(number, bool) and I1 in field.types:
        return I1
    kinds = (*INTEGER_TYPES, *FLOAT_TYPES) if isinstance(number, Integral) else FLOAT_TYPES
    allowed = [type for type in kinds if type in field.types]
    return allowed[0] if len(allowed) == 1 else None
