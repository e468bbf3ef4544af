"""The words that many of PTX's instructions share."""

from __future__ import annotations

import re
from typing import NamedTuple

from translator.simulator.code.bits import Bits
from translator.simulator.code.instructions import Instruction
from translator.simulator.code.thread import generic
from translator.simulator.runtime.numbers import Rounding
from translator.simulator.runtime.state import Access, Space

INTEGER = r"[bsu](?:8|16|32|64|128)|[su]16x2|pred"
FLOAT = r"b?f16(?:x2)?|f32(?:x2)?|f64"
SPACE = r"global|const|local|shared(?:::cta|::cluster)?"
ORDERING = r"weak|volatile|mmio|relaxed|acquire|release|acq_rel|cta|cluster|gpu|sys"
CACHE = r"ca|cg|cs|lu|cv|wb|wt|nc|L[12]::\w+"
ROUNDINGS = {"rn": Rounding.NEAREST, "rz": Rounding.TO_ZERO, "rp": Rounding.UP, "rm": Rounding.DOWN}
_TYPE = re.compile(r"(pred|[bsu]\d+|b?f16|t?f32|f64|u?e\dm\d)(?:x([24]))?")
_SPACES = {
    **dict.fromkeys(["global", "const"], Space.GLOBAL),
    **dict.fromkeys(["shared", "shared::cta"], Space.SHARED),
    **{"shared::cluster": Space.CLUSTER, "local": Space.LOCAL},
}
_ORDERINGS = {
    "acquire": Access.ACQUIRE,
    "release": Access.RELEASE,
    "acq_rel": Access.ACQUIRE | Access.RELEASE,
}


class PtxType(NamedTuple):
    """A packed type has several lanes of its `kind`."""

    kind: str
    lanes: int = 1

    @property
    def is_float(self) -> bool:
        return "f" in self.kind or "m" in self.kind

    @property
    def is_signed(self) -> bool:
        return self.kind[0] == "s"

    @property
    def lane_width(self) -> int:
        """Of a lane in a register, where a 6-bit float takes a byte."""
        if "m" in self.kind:
            return 4 if self.kind == "e2m1" else 8
        return 1 if self.kind == "pred" else int(self.kind.lstrip("bsuft"))

    @property
    def width(self) -> int:
        return self.lanes * self.lane_width

    def split(self, value: Bits) -> list[Bits]:
        return value.resize(self.width).split(self.lane_width)


def types_of(i: Instruction) -> list[PtxType]:
    return [PtxType(match[1], int(match[2] or 1)) for word in i.words if (match := _TYPE.fullmatch(word))]


def space_of(i: Instruction) -> Space:
    return _SPACES.get(i.which(*_SPACES), Space.GENERIC)


def access_of(i: Instruction) -> int:
    is_atomic = i.which("volatile", "mmio", "relaxed", *_ORDERINGS)
    return _ORDERINGS.get(i.which(*_ORDERINGS), 0) | Access.ATOMIC * bool(is_atomic)


def shared_address(value: Bits) -> Bits:
    """A generic address of shared memory has the shared one in its low bits."""
    return value.resize(32)


def generic_address(i: Instruction, index: int = 0) -> Bits:
    return generic(space_of(i), i[index].resize(64))
