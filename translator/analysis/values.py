"""What is known of each integer and pointer of a function: its bits, and its offset from where it points."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from translator.analysis.known_bits import KnownBits
from translator.blockscale.shared_memory import LAYOUT
from translator.dialects.llvm.instructions.memory import GetElementPointer
from translator.ir.attributes import IntegerAttr
from translator.ir.data_layout import DataLayout
from translator.ir.operation import LiteralOperand, Op, Value
from translator.ir.types import IntType, PointerType, StructType, Type

_DEEPEST = 100  # ops in a chain; beyond that nothing is known
_SHARED_SPACE, _TENSOR_SPACE = 3, 6
_SHARED_ADDRESS_BITS = 24
_DESCRIPTOR_SHIFT = 4  # a descriptor counts units of 16 bytes
_SWIZZLED_BITS = 0x3F0  # of an address
_CASTS = {"llvm.zext", "llvm.trunc", "llvm.ptrtoint", "llvm.inttoptr", "llvm.bitcast", "llvm.sext"}
_BINARY: dict[str, Callable[[KnownBits, KnownBits], KnownBits]] = {
    "llvm.or": KnownBits.bit_or,
    "llvm.and": KnownBits.bit_and,
    "llvm.add": KnownBits.add,
    "llvm.mul": KnownBits.multiply,
}
_SHIFTS = ("llvm.shl", "llvm.lshr", "llvm.ashr")


class Loaded(NamedTuple):
    """As a base: the word that is stored at this offset from another base."""

    base: Hashable
    offset: int


class Fact(NamedTuple):
    """The value is derived from `base`, shifted right by `shift`; `offset` is what it would be if that were 0.

    A base is a global's name, a pointer that nothing more is known of, or a `Loaded` word.
    """

    bits: KnownBits
    offset: KnownBits
    base: Hashable = None
    shift: int = 0

    @classmethod
    def of(cls, bits: KnownBits) -> Fact:
        return cls(bits, bits)

    def map(self, change: Callable[[KnownBits], KnownBits]) -> Fact:
        return self._replace(bits=change(self.bits), offset=change(self.offset))

    @property
    def place(self) -> Loaded | None:
        """What a load from this pointer gives."""
        offset = self.offset.value
        return None if self.base is None or offset is None or self.shift else Loaded(self.base, offset)


class Values:
    """Facts are worked out on demand. A value that is carried round a loop is unknown."""

    def __init__(self, function: Op, layout: DataLayout) -> None:
        self._layout = layout
        self._facts: dict[Value, Fact] = {}
        self._definitions: dict[Value, Op] = {}
        self._incoming: dict[Value, list[Value]] = {}
        self._depth = 0
        for block in function.regions[0].blocks:
            self._definitions.update((result, op) for op in block.ops for result in op.results)
            for successor, arguments in block.last.edges():
                for argument, value in zip(successor.arguments, arguments, strict=True):
                    self._incoming.setdefault(argument, []).append(value)

    def fact(self, value: Value) -> Fact:
        if value not in self._facts:
            self._facts[value] = unknown = self._unknown(value)
            if self._depth < _DEEPEST and isinstance(value.type, IntType | PointerType):
                self._depth += 1
                self._facts[value] = self._derive(value, unknown.bits.width) or unknown
                self._depth -= 1
        return self._facts[value]

    def constant(self, value: Value) -> int | None:
        return self.fact(value).bits.value

    def _unknown(self, value: Value) -> Fact:
        type = value.type
        if isinstance(type, PointerType):
            return _based_on(value, type, 32 if type.space == _TENSOR_SPACE else 64)
        return Fact.of(KnownBits(type.width if isinstance(type, IntType) else 64))

    def _derive(self, value: Value, width: int) -> Fact | None:
        op: Any = self._definitions.get(value)
        if isinstance(value, LiteralOperand):
            return Fact.of(KnownBits.constant(width, value.value))
        if op is None or op.name == "llvm.select":
            choices = self._incoming.get(value, ()) if op is None else op.operands[1:]
            return _either([self.fact(choice) for choice in choices])
        if op.name in ("llvm.mlir.constant", "llvm.mlir.zero"):
            number = getattr(op, "value", 0)
            number = number.value if isinstance(number, IntegerAttr) else number
            return Fact.of(KnownBits.constant(width, number)) if isinstance(number, int) else None
        if op.name == "llvm.mlir.addressof":
            return _based_on(op.target, value.type, width)
        if op.name == "llvm.load":
            place = self.fact(op.address).place
            return _based_on(place, value.type, width) if place else None
        if op.name == "llvm.addrspacecast":  # the bits change, but not what it points to
            return (
                self.fact(op.operands[0]).map(lambda bits: bits.resize(width))._replace(bits=KnownBits(width))
            )
        if op.name in _CASTS and isinstance(op.operands[0].type, IntType | PointerType):
            return self.fact(op.operands[0]).map(
                lambda bits: bits.resize(width, signed=op.name == "llvm.sext")
            )
        if op.name in _BINARY:
            return _combine(op.name, *map(self.fact, op.operands))
        if op.name in _SHIFTS and (count := self.constant(op.operands[1])) is not None and count < width:
            return _shift(op.name, self.fact(op.operands[0]), count)
        if isinstance(op, GetElementPointer):
            return _combine("llvm.add", self.fact(op.base), Fact.of(self._element_offset(op, width)))
        return self._packed_descriptor(op) if op.name == "nvvm.tcgen05.mma_smem_desc" else None

    def _element_offset(self, op: GetElementPointer, width: int) -> KnownBits:
        total = KnownBits.constant(width, 0)
        type: Any = op.element
        for position, index in enumerate(op.indices):
            bits = KnownBits.constant(width, index) if isinstance(index, int) else self.fact(index).bits
            if position and isinstance(type, StructType):
                step, type = (
                    KnownBits.constant(width, self._layout.offset(type, bits.ones)),
                    type.fields[bits.ones],
                )
            else:
                type = type.element if position else type
                step = bits.resize(width, signed=True).multiply(
                    KnownBits.constant(width, self._layout.size(type))
                )
            total = total.add(step)
        return total

    def _packed_descriptor(self, op: Op) -> Fact:
        names = (
            "start_address",
            "leading_offset",
            "stride_offset",
            "base_offset",
            "leading_is_address",
            "swizzle",
        )
        word = Fact.of(KnownBits.constant(64, 1 << LAYOUT.fields["version"].low))
        for name, operand in zip(names, op.operands, strict=True):
            field, fact = LAYOUT.fields[name], self.fact(operand)
            if name == "swizzle" and not field.defines(fact.bits.ones):  # the op has reported that itself
                fact = Fact.of(KnownBits(64))
            fact = _combine(
                "llvm.and", fact.map(lambda bits: bits.resize(64)), _mask(field.mask >> field.low)
            )
            word = _combine("llvm.or", word, _shift("llvm.shl", fact, field.low))
        return word


def _mask(bits: int) -> Fact:
    return Fact.of(KnownBits.constant(64, bits))


def _based_on(base: Hashable, type: Type, width: int) -> Fact:
    is_shared = isinstance(type, PointerType) and type.space == _SHARED_SPACE
    bits = KnownBits(_SHARED_ADDRESS_BITS).resize(width) if is_shared else KnownBits(width)
    return Fact(bits, KnownBits.constant(width, 0), base)


def _either(facts: list[Fact]) -> Fact | None:
    if not facts:
        return None
    merged = facts[0]
    for fact in facts[1:]:
        bits = merged.bits.either(fact.bits)
        is_alike = (merged.base, merged.shift) == (fact.base, fact.shift)
        merged = (
            merged._replace(bits=bits, offset=merged.offset.either(fact.offset))
            if is_alike
            else Fact.of(bits)
        )
    return merged


def _combine(name: str, left: Fact, right: Fact) -> Fact:
    operation = _BINARY[name]
    bits = operation(left.bits, right.bits)
    if left.base is None or (right.base is not None and isinstance(left.base, Loaded)):
        left, right = right, left  # of two bases, a loaded word is more likely to be the offset
    # A mask that clears low bits of an address realigns it, after which its base says nothing.
    keeps_base = name != "llvm.mul" and (
        name != "llvm.and" or not ~right.bits.ones & _SWIZZLED_BITS >> left.shift
    )
    if left.base is None or not keeps_base or (right.base is not None and not isinstance(right.base, Loaded)):
        return Fact.of(bits)
    return left._replace(bits=bits, offset=operation(left.offset, right.bits))


def _shift(name: str, fact: Fact, count: int) -> Fact:
    if name == "llvm.shl":
        shifted, shift = fact.map(lambda bits: bits.shift_left(count)), fact.shift - count
    else:
        shifted = fact.map(lambda bits: bits.shift_right(count, signed=name == "llvm.ashr"))
        shift = fact.shift + count
    return shifted._replace(shift=shift) if 0 <= shift <= _DESCRIPTOR_SHIFT else Fact.of(shifted.bits)
