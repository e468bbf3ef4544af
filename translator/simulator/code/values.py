"""MLIR's values as lists of scalars, and their layout in the chip's memory."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.data_layout import DataLayout
from translator.ir.operation import Value
from translator.ir.types import VOID, ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType
from translator.lowering.constants import NULL, POISON, UNDEF, ZERO, Constant, members
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.sites import unmodelled
from translator.support import limits
from translator.support.problems import brief

MOST_SCALARS = 1 << 16


class Held(Value):
    """A value as its scalars. Those of a vector, struct or array are listed flat, in their order in memory."""

    __slots__ = ("parts",)

    def __init__(self, type: Type, parts: Sequence[Bits]) -> None:
        super().__init__(type)
        self.parts = parts


class Shapes:
    """Where the scalars of each type lie."""

    def __init__(self, layout: DataLayout) -> None:
        self.layout = layout
        self._places: dict[Type, list[tuple[int, int]]] = {VOID: []}

    def places(self, type: Type) -> list[tuple[int, int]]:
        """The offset and the width of each scalar, in bits."""
        if type not in self._places:
            self._places[type] = self._find_places(type)
        return self._places[type]

    def _find_places(self, type: Type) -> list[tuple[int, int]]:
        if isinstance(type, IntType | FloatType | PointerType):
            return [(0, type.bits or self.layout.pointer_bits(type))]
        if isinstance(type, StructType):
            fields = [(8 * self.layout.offset(type, index), field) for index, field in enumerate(type.fields)]
            return [
                (start + offset, width) for start, field in fields for offset, width in self.places(field)
            ]
        if not (isinstance(type, ArrayType) or (isinstance(type, VectorType) and not type.scalable)):
            raise unmodelled(f"the type {brief(type)}")
        inner = self.places(type.element)
        if type.length * len(inner) > MOST_SCALARS:
            raise limits.exceeded("the number of scalars in a simulated value", MOST_SCALARS)
        stride = inner[0][1] if isinstance(type, VectorType) else 8 * self.layout.size(type.element)
        return [(index * stride + offset, width) for index in range(type.length) for offset, width in inner]

    def widths(self, type: Type) -> list[int]:
        return [width for _, width in self.places(type)]

    def span(self, type: Type, position: Sequence[int]) -> tuple[slice, Type]:
        """Which scalars belong to the member at a position, and its type."""
        start = 0
        for index in position:
            if isinstance(type, StructType):
                start += sum([len(self.places(field)) for field in type.fields[:index]])
                type = type.fields[index]
            else:
                assert isinstance(type, ArrayType)
                type = type.element
                start += index * len(self.places(type))
        return slice(start, start + len(self.places(type))), type

    def stored_bits(self, type: Type) -> int:
        """Up to the end of its last scalar."""
        return sum(self.places(type)[-1]) if self.places(type) else 0

    def packed(self, type: Type, parts: Sequence[Bits]) -> Bits:
        """The value as memory holds it, with zeros for padding."""
        pieces, end = [], 0
        for (offset, width), part in zip(self.places(type), parts, strict=True):
            pieces += [number(0, offset - end), part] if offset > end else [part]
            end = offset + width
        return join(pieces)

    def unpacked(self, type: Type, bits: Bits) -> list[Bits]:
        widths, end = [], 0
        for offset, width in self.places(type):
            widths += [offset - end, width]
            end = offset + width
        return bits.cut(widths)[1::2]

    def of_constant(self, constant: Constant) -> list[Bits]:
        """Undef and poison are zeros."""
        value = constant.value
        if isinstance(value, int):
            return [number(value, self.widths(constant.type)[0])]
        if value in (ZERO, UNDEF, POISON, NULL):
            return [number(0, width) for width in self.widths(constant.type)]
        if not isinstance(value, tuple):
            raise unmodelled(f"the constant {brief(constant.text)}")
        return [part for member in members(constant) for part in self.of_constant(member)]
