"""The addresses of a module's variables and functions, and the contents of its global memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.module.globals import SHARED_SPACE, Global
from translator.ir.data_layout import DataLayout, round_up
from translator.ir.operation import Op
from translator.ir.types import ArrayType, Type
from translator.simulator.code.sites import unmodelled
from translator.simulator.runtime.state import FIRST_REGION, FUNCTION_REGION, REGION_ORIGIN, REGION_SHIFT
from translator.targets import Target

# The offsets in region 0, which describes the launch.
DISPATCH_PACKET = 0
IMPLICIT_ARGUMENTS = 64
ARGUMENTS = 512
_GUARD_BYTES = (
    1024  # between shared variables; a multiple of every swizzle's pattern keeps each one's alignment
)
_MOST_GUARDS = 256
_DESCRIBABLE_BYTES = 1 << 18  # what a matrix descriptor can address


def region_start(index: int) -> int:
    return (FIRST_REGION + index << REGION_SHIFT) + REGION_ORIGIN


class SharedVariable(NamedTuple):
    name: str
    offset: int
    size: int


def _is_dynamic(variable: Global) -> bool:
    type: Type = variable.type
    while isinstance(type, ArrayType) and type.length:
        type = type.element
    return isinstance(type, ArrayType) or variable.is_declaration


class SharedLayout:
    """Where one kernel's shared variables lie. Gaps between them show an access that overruns one."""

    def __init__(self, variables: Iterable[Global], layout: DataLayout, target: Target, room: int) -> None:
        variables = list(variables)
        dynamic = [each for each in variables if _is_dynamic(each)]
        static = [each for each in variables if not _is_dynamic(each)]
        most = room if dynamic else sum(layout.size(each.type) for each in static)
        fits = target.chip.vendor == "amd" or most + _GUARD_BYTES * (len(static) + 1) <= _DESCRIBABLE_BYTES
        guard = _GUARD_BYTES * (fits and len(static) < _MOST_GUARDS)
        end = 1024 if target.chip.sm >= 80 else 0  # NVIDIA keeps the first kilobyte for itself
        self.variables: list[SharedVariable] = []
        self.offsets: dict[Op, int] = {}

        def aligned(offset: int, group: list[Global]) -> int:
            return round_up(
                offset, max([16, *(each.alignment or layout.alignments(each.type)[0] for each in group)])
            )

        for variable in static:
            self.offsets[variable] = offset = aligned(end, [variable])
            self.variables.append(SharedVariable(f"@{variable.label}", offset, layout.size(variable.type)))
            end = offset + layout.size(variable.type) + guard
        self.static_bytes = sum(each.size for each in self.variables)
        self.dynamic_offset = aligned(end, dynamic)
        self.offsets |= dict.fromkeys(dynamic, self.dynamic_offset)

    def with_dynamic(self, size: int) -> list[SharedVariable]:
        return [*self.variables, SharedVariable("the dynamic shared memory", self.dynamic_offset, size)]


class Variable(NamedTuple):
    name: str
    contents: NDArray[np.uint8]
    is_constant: bool


class Variables:
    """A module's variables in global memory. As in a loaded module, they keep their values between launches."""

    def __init__(self, layout: DataLayout) -> None:
        self._layout = layout
        self.regions: list[Variable] = []  # from region 1 on
        self._addresses: dict[Op, int] = {}

    def address(self, symbol: Op, initial_bytes: Callable[[Global], bytes]) -> int:
        if symbol in self._addresses:
            return self._addresses[symbol]
        if isinstance(symbol, Function):
            return self._addresses.setdefault(
                symbol, (FUNCTION_REGION << REGION_SHIFT) + 16 * len(self._addresses)
            )
        if not isinstance(symbol, Global) or symbol.address_space not in (0, 1, 4) or symbol.thread_local:
            assert not isinstance(symbol, Global) or symbol.address_space != SHARED_SPACE
            raise unmodelled(f"the address of @{symbol.symbol}")
        if symbol.is_declaration:
            raise unmodelled(
                f"@{symbol.label}, which another module defines", "give it a value in this module"
            )
        contents = np.zeros(self._layout.size(symbol.type), np.uint8)
        self.regions.append(Variable(f"@{symbol.label}", contents, symbol.is_constant))
        self._addresses[symbol] = region_start(len(self.regions))  # before its value, which may mention it
        data = initial_bytes(symbol)[: len(contents)]
        contents[: len(data)] = np.frombuffer(data, np.uint8)
        return self._addresses[symbol]
