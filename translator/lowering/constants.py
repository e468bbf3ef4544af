"""LLVM constants, held so that they can be folded and spelt."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.floats import FORMATS
from translator.ir.operation import Value
from translator.ir.types import (
    F32,
    I1,
    I8,
    I16,
    I32,
    I64,
    TOKEN,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)

UNDEF, POISON, ZERO = "undef", "poison", "zeroinitializer"
_FLOAT_PREFIXES = {"f16": "0xH", "bf16": "0xR", "f64": "0x", "f80": "0xK"}


class Constant(Value):
    """`value` is an unsigned integer, a float's bits, an aggregate's elements, or else LLVM's own text."""

    __slots__ = ("_text", "value")

    def __init__(self, type: Type, value: int | tuple[Constant, ...] | str) -> None:
        self.type, self.value = type, value
        self._text = value if isinstance(value, str) else ""

    @property
    def text(self) -> str:
        if not self._text:
            self._text = _spell(self)
        return self._text

    @property
    def typed(self) -> str:
        return f"{self.type.llvm} {self.text}"

    @property
    def signed(self) -> int:
        """An integer's value in two's complement."""
        assert isinstance(self.value, int)
        return self.value - (self.value >> self.type.bits - 1 << self.type.bits)

    def __repr__(self) -> str:
        return f"<Constant {self.typed}>"


def integer(type: Type, value: int) -> Constant:
    return Constant(type, int(value) & (1 << type.bits) - 1)


def i1(value: int) -> Constant:
    return integer(I1, value)


def i8(value: int) -> Constant:
    return integer(I8, value)


def i16(value: int) -> Constant:
    return integer(I16, value)


def i32(value: int) -> Constant:
    return integer(I32, value)


def i64(value: int) -> Constant:
    return integer(I64, value)


def undef(type: Type) -> Constant:
    return Constant(type, UNDEF)


def poison(type: Type) -> Constant:
    return Constant(type, POISON)


def zero(type: Type) -> Constant:
    if isinstance(type, IntType | FloatType):
        return Constant(type, 0)
    return Constant(type, "null" if isinstance(type, PointerType) else "none" if type is TOKEN else ZERO)


def _spell(constant: Constant) -> str:
    type, value = constant.type, constant.value
    if isinstance(value, tuple):
        return _spell_aggregate(type, value)
    assert isinstance(value, int)
    if not isinstance(type, FloatType):
        return str(value) if value.bit_length() <= 64 else f"u0x{value:X}"
    if type is F32:  # LLVM spells a float as the double that has its value, or its NaN's payload
        double = FORMATS["f64"]
        if type.format.is_nan(value):
            return f"0x{double.infinity(bool(value >> 31)) | (value & 0x7FFFFF) << 29:016X}"
        return f"0x{double.encode(type.format.decode(value)):016X}"
    if type.bits == 128:
        return f"0xL{value & (1 << 64) - 1:016X}{value >> 64:016X}"
    return f"{_FLOAT_PREFIXES[type.mlir]}{value:0{type.bits // 4}X}"


def _spell_aggregate(type: Type, elements: Sequence[Constant]) -> str:
    listed = ", ".join([element.typed for element in elements])
    if isinstance(type, StructType):
        return f"<{{ {listed} }}>" if type.packed else f"{{ {listed} }}"
    assert isinstance(type, ArrayType | VectorType)
    return f"[{listed}]" if isinstance(type, ArrayType) else f"<{listed}>"
