"""AMD's buffers. An access beyond a descriptor's size is no fault: it reads zeros, and writes nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from translator.simulator.code.bits import Bits, join, least, number
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime import memory
from translator.simulator.runtime.state import LONGEST_ACCESS, Space


def _has_wide_sizes(code: ThreadCode) -> bool:
    return code.target.chip.name.startswith(("gfx125", "gfx12-5", "gfx13"))


def descriptor(code: ThreadCode, base: Bits, stride: Bits, size: Bits, flags: Bits) -> Bits:
    if _has_wide_sizes(code):
        return join([base[:57], size.resize(45), number(0, 6), stride[:14], number(0, 2), flags[:4]])
    return join([base[:48], stride, size.resize(32), flags])


class Buffer(NamedTuple):
    """One place in a buffer. The scalar offset counts towards its address, and not towards the test of its bounds."""

    code: ThreadCode
    descriptor: Bits
    offset: Bits
    scalar_offset: Bits = number(0)

    @property
    def address(self) -> Bits:
        base = self.descriptor[: 57 if _has_wide_sizes(self.code) else 48].resize(64)
        return base + self.offset.resize(64) + self.scalar_offset.resize(64)

    def present(self, size: int) -> Bits:
        """How many of these bytes are in bounds. The hardware tests each word of 32 bits."""
        records = self.descriptor[57:102] if _has_wide_sizes(self.code) else self.descriptor[64:96]
        room = records.resize(64) - self.offset.resize(64)
        return room.test("sge", size).choose(size, room.test("sgt", 0).choose(least(room, size) & -4, 0))

    def at(self, offset: int) -> Buffer:
        return self._replace(offset=self.offset + offset)

    def load(self, width: int) -> Bits:
        if width > 8 * LONGEST_ACCESS:
            return join(
                [self.load(8 * LONGEST_ACCESS), self.at(LONGEST_ACCESS).load(width - 8 * LONGEST_ACCESS)]
            )
        code, size = self.code, (width + 7) // 8
        host = code.call(memory.load_part, code.site(), self.address, size, self.present(size))
        return code.read(code.pointer(host), width)

    def store(self, value: Bits) -> None:
        code = self.code
        code.consume(value)
        for index, part in enumerate(value.split(8 * LONGEST_ACCESS)):
            place = self.at(index * LONGEST_ACCESS)
            present = place.present((part.width + 7) // 8)
            with code.when(present.test("ne", 0)):
                code.put(part)
                code.call(memory.store, code.site(), Space.GLOBAL, place.address, present, 1, 0)

    def update(self, width: int, access: int, combine: Callable[[Bits], Bits]) -> Bits:
        def perform() -> list[Bits]:
            return [self.code.update(Space.GLOBAL, self.address, width, access, combine)]

        return self.code.either(self.present(width // 8).test("eq", width // 8), perform, [number(0, width)])[
            0
        ]
