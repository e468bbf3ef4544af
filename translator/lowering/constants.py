"""LLVM constants, held so that they can be folded and spelt."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING

from translator.ir.operation import Value
from translator.ir.types import (
    F32,
    I1,
    I8,
    I16,
    I32,
    I64,
    PPC_FP128,
    TOKEN,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from translator.support import escapes, limits

UNDEF, POISON, ZERO = "undef", "poison", "zeroinitializer"
NULL, PPC_ZERO = "null", f"0xM{0:032}"
_ZEROS = (0, ZERO, NULL, PPC_ZERO)
_LISTED_PARTS = 64
FLOAT_PREFIXES = {"f16": "0xH", "bf16": "0xR", "f64": "0x", "f80": "0xK"}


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

    @property
    def is_zero(self) -> bool:
        """Whether all of its bits are zero."""
        return self.value in _ZEROS

    @property
    def is_undefined(self) -> bool:
        """Whether it is undef or poison."""
        return self.value in (UNDEF, POISON)

    @property
    def is_short(self) -> bool:
        """Whether it is a number that is quick to spell. Unlike `value`, this never works out an aggregate."""
        return type(self) is Constant and isinstance(self.value, int) and self.value < 1 << 64

    def same_as(self, other: Constant) -> bool:
        if isinstance(self.value, int) or isinstance(other.value, int):
            return self.value == other.value
        return self is other or self.text == other.text

    def __repr__(self) -> str:
        return f"<Constant {self.typed}>"


class Reinterpreted(Constant):
    """An instruction's value under another type, for a result that only bitcasts read. It has no text of its own.

    It passes for a constant so that those bitcasts are lowered one by one, and can cast the `original` instead.
    """

    __slots__ = ("original",)

    def __init__(self, type: Type, original: Value) -> None:
        super().__init__(type, "reinterpreted")
        self.original = original


class ScalableSplat(Constant):
    """A vector whose length is not known yet, with `lane` in every lane."""

    __slots__ = ("lane",)

    def __init__(self, type: Type, lane: Constant) -> None:
        super().__init__(type, f"splat ({lane.typed})")
        self.lane = lane


class SymbolAddress(Constant):
    """The address of a function, a variable or an alias, with what folding may assume about it.

    `holds` is a variable's type. A `distinct` symbol shares its address with no other such symbol.
    """

    __slots__ = ("alignment", "distinct", "holds", "is_final", "is_thread_local", "kind", "nullable")

    def __init__(
        self,
        type: Type,
        text: str,
        kind: str,
        *,
        holds: Type | None = None,
        alignment: int | None = None,
        nullable: bool = False,
        distinct: bool = False,
        is_final: bool = False,
        is_thread_local: bool = False,
    ) -> None:
        super().__init__(type, text)
        self.kind, self.holds, self.alignment = kind, holds, alignment
        self.nullable, self.distinct, self.is_thread_local = nullable, distinct, is_thread_local
        self.is_final = is_final  # this module defines it, and the linker cannot pick another definition


class Inserted(Constant):
    """An aggregate with one member replaced.

    Frontends fill aggregates one member at a time and use only the last step. So `value` is worked out when
    it is first asked for, and a chain costs time and memory in proportion to its length.
    """

    __slots__ = ("_base", "_member", "_position")

    def __init__(self, base: Constant, position: Sequence[int], member: Constant) -> None:
        self.type, self._text = base.type, ""
        self._base: Constant | None = base
        self._position, self._member = position, member

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name != "value":
                raise AttributeError(name)
            self._settle()
            return self.value

    def _settle(self) -> None:
        changes = []
        step: Constant = self
        while isinstance(step, Inserted) and step._base is not None:
            changes.append((step._position, step._member))
            step = step._base
        base = _changed(step, changes[::-1])
        self.value, self._base = base.value, None
        self._text = base._text


def _changed(base: Constant, changes: Sequence[tuple[Sequence[int], Constant]]) -> Constant:
    parts = list(members(base))
    deeper: dict[int, list[tuple[Sequence[int], Constant]]] = {}
    for position, member in changes:
        if len(position) == 1:
            parts[position[0]] = member
            deeper.pop(position[0], None)
        else:
            deeper.setdefault(position[0], []).append((position[1:], member))
    for index, inner in deeper.items():
        parts[index] = _changed(parts[index], inner)
    return aggregate(base.type, parts)


def integer(type: Type, value: int) -> Constant:
    return Constant(type, int(value) & (1 << type.bits) - 1)


def i1(value: int) -> Constant:
    return integer(I1, value)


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
    if isinstance(type, PointerType):
        return Constant(type, NULL)
    return Constant(type, "none" if type is TOKEN else PPC_ZERO if type is PPC_FP128 else ZERO)


def is_zero_or_undefined(constant: Constant) -> bool:
    if isinstance(constant.value, tuple):
        return all(map(is_zero_or_undefined, constant.value))
    return constant.value in (0, ZERO, UNDEF, POISON)


def aggregate(type: Type, parts: Sequence[Constant]) -> Constant:
    """A struct, an array or a vector. As in LLVM, one that is all zero, undef or poison becomes just that."""
    if not parts or (parts[0].is_zero and parts[-1].is_zero and all(part.is_zero for part in parts)):
        return Constant(type, ZERO)
    first = parts[0].value
    if first in (UNDEF, POISON) and parts[-1].value == first and all(part.value == first for part in parts):
        return Constant(type, first)
    return Constant(type, tuple(parts))


def splat(type: Type, part: Constant) -> Constant:
    """An array or a vector with `part` everywhere. For any other type, `part` itself."""
    if not isinstance(type, ArrayType | VectorType):
        return part
    if part.is_zero or not type.length:
        return Constant(type, ZERO)
    if part.is_undefined:
        return Constant(type, part.value)
    if isinstance(type, VectorType) and type.scalable:
        return ScalableSplat(type, part)
    return Constant(type, (part,) * checked_length(type.length))


def checked_length(length: int) -> int:
    if length > limits.CONSTANT_ELEMENTS:
        raise limits.exceeded("the number of elements of this constant", limits.CONSTANT_ELEMENTS)
    return length


def filled_like(whole: Constant, type: Type) -> Constant:
    """The part, of this type, of a `whole` that is zero, undef or poison throughout."""
    return zero(type) if whole.value == ZERO else Constant(type, whole.value)


def members(whole: Constant) -> Sequence[Constant]:
    """The parts of a struct, an array or a vector of fixed length. An expression has none."""
    value, type = whole.value, whole.type
    if isinstance(value, tuple):
        return value
    if value not in (ZERO, UNDEF, POISON):
        return ()
    if isinstance(type, StructType):
        return [filled_like(whole, field) for field in type.fields]
    if isinstance(type, ArrayType) or (isinstance(type, VectorType) and not type.scalable):
        return (filled_like(whole, type.element),) * checked_length(type.length)
    return ()


def repeated_lane(vector: Constant) -> Constant | None:
    """What every lane holds, if they all hold the same."""
    value = vector.value
    if isinstance(value, tuple):
        return value[0] if all(value[0].same_as(lane) for lane in value) else None
    if value in (ZERO, UNDEF, POISON):
        return filled_like(vector, vector.type.scalar)
    return vector.lane if isinstance(vector, ScalableSplat) else None


def _spell(constant: Constant) -> str:
    type, value = constant.type, constant.value
    if isinstance(value, tuple):
        return _spell_aggregate(type, value)
    if isinstance(value, str):
        return value
    if type is I1:
        return "true" if value else "false"
    if not isinstance(type, FloatType):
        number = value if value.bit_length() <= 64 else constant.signed
        return str(number) if number.bit_length() <= 128 else f"u0x{value:X}"  # Python limits decimal digits
    if type is F32:  # LLVM spells a float as the double that has its value, or its NaN's payload
        if value & 0x7F800000 == 0x7F800000:
            return f"0x{value >> 31 << 63 | 0x7FF << 52 | (value & 0x7FFFFF) << 29:016X}"
        return f"0x{struct.pack('>d', *struct.unpack('>f', value.to_bytes(4))).hex()}"
    if type.bits == 128:
        return f"0xL{value & (1 << 64) - 1:016X}{value >> 64:016X}"
    return f"{FLOAT_PREFIXES[type.mlir]}{value:0{type.bits // 4}X}"


def _spell_aggregate(type: Type, parts: Sequence[Constant]) -> str:
    texts = {part: part.typed for part in set(parts)}  # a splat spells its one part once
    if len(parts) > _LISTED_PARTS:  # LLVM reads these two forms many times faster than a list
        if isinstance(type, VectorType) and len(set(texts.values())) == 1:
            return f"splat ({texts[parts[0]]})"
        if isinstance(type, ArrayType) and type.element is I8:
            data = [part.value for part in parts if isinstance(part.value, int)]
            if len(data) == len(parts):
                return "c" + escapes.quote_bytes(bytes(data))
    spelt = list(map(texts.__getitem__, parts))
    if sum(map(len, spelt)) > limits.INPUT_CHARACTERS:
        raise limits.exceeded("the length of this constant, written out,", limits.INPUT_CHARACTERS)
    listed = ", ".join(spelt)
    if isinstance(type, StructType):
        return f"<{{ {listed} }}>" if type.packed else f"{{ {listed} }}"
    return f"[{listed}]" if isinstance(type, ArrayType) else f"<{listed}>"
