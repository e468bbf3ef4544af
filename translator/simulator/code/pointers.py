"""Accesses through one of LLVM's pointers, in any address space."""

from __future__ import annotations

from collections.abc import Callable

from translator.ir.types import PointerType, Type
from translator.simulator.code.bits import Bits, join
from translator.simulator.code.buffers import Buffer
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.state import Access, Space

_BUFFER_POINTER_BITS = 160  # an offset of 32 bits, under a descriptor
_WIDEST_ALIGNMENT = 16  # that any instruction needs; longer accesses are split
_SPACES = {0: Space.GENERIC, 1: Space.GLOBAL, 3: Space.SHARED, 4: Space.GLOBAL, 5: Space.LOCAL}


def space_of(code: ThreadCode, pointer: Type) -> Space:
    assert isinstance(pointer, PointerType)
    space = _SPACES.get(pointer.space, None if code.is_amd else {7: Space.CLUSTER}.get(pointer.space))
    if space is None:
        raise unmodelled(f"this use of address space {pointer.space}")
    return space


class Pointer:
    def __init__(self, code: ThreadCode, type: Type, address: Bits) -> None:
        self._code, self._type, self._address = code, type, address
        is_buffer = address.width == _BUFFER_POINTER_BITS
        self._buffer = Buffer(code, address[32:], address[:32]) if is_buffer else None

    def at(self, offset: Bits | int) -> Pointer:
        width = 32 if self._buffer else self._address.width
        moved = self._address[:width] + (offset if isinstance(offset, int) else offset.resize(width))
        return Pointer(self._code, self._type, join([moved, self._address[width:]]))

    def load(self, width: int, alignment: int, access: int = Access.READ, word_width: int = 64) -> Bits:
        if self._buffer:
            return self._buffer.load(width)
        space = space_of(self._code, self._type)
        alignment = min(alignment, _WIDEST_ALIGNMENT)
        return self._code.load(space, self._address, width, alignment, access, word_width)

    def store(self, value: Bits, alignment: int, access: int = Access.WRITE) -> None:
        if self._buffer:
            return self._buffer.store(value)
        space = space_of(self._code, self._type)
        return self._code.store(space, self._address, value, min(alignment, _WIDEST_ALIGNMENT), access)

    def update(self, width: int, access: int, combine: Callable[[Bits], Bits]) -> Bits:
        if self._buffer:
            return self._buffer.update(width, access, combine)
        return self._code.update(space_of(self._code, self._type), self._address, width, access, combine)
