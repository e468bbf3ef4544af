"""The allocations of one launch. Each page that it writes is saved first, so that the launch can be undone."""

from __future__ import annotations

import ctypes
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from translator.launch.arrays import View, view_of
from translator.launch.tensor_map import TensorMap
from translator.simulator.code.variables import region_start
from translator.simulator.native.records import Bytes, Words
from translator.simulator.running.tensor_maps import encode_tensor_map
from translator.simulator.runtime.memory import PAGE_SHIFT
from translator.simulator.runtime.state import (
    FIRST_REGION,
    FUNCTION_REGION,
    REGION_ORIGIN,
    REGION_SHIFT,
    Machine,
    Memory,
)

_PAGE = 1 << PAGE_SHIFT


def host_bytes(address: int, size: int) -> NDArray[np.uint8]:
    return np.frombuffer(memoryview((ctypes.c_char * size).from_address(address)), np.uint8)


class Allocation(NamedTuple):
    name: str
    host: int
    size: int
    start: int
    is_writable: bool
    owner: object


class GlobalMemory:
    record: Memory  # `seal` sets it

    def __init__(self) -> None:
        self.allocations: list[Allocation] = []

    def add(
        self, name: str, host: int, size: int, is_writable: bool, owner: object = None, skew: int = 0
    ) -> int:
        start = region_start(len(self.allocations)) + skew
        if start >> REGION_SHIFT >= FUNCTION_REGION or size >= REGION_ORIGIN:
            start = host  # the kernel can still reach it by the host's address
        self.allocations.append(Allocation(name, host, size, start, is_writable, owner))
        return start

    def add_array(self, name: str, array: NDArray[np.uint8], is_writable: bool) -> int:
        return self.add(name, array.ctypes.data, array.size, is_writable, array)

    def add_reachable(self, arrays: Sequence[object]) -> None:
        for index, array in enumerate(arrays):
            if (view := view_of(array)) is None:
                raise TypeError(f"'reachable' takes arrays, not {type(array).__name__}")
            self.address(view, f"reachable[{index}]")

    # What `launch.arguments` asks of a device

    def address(self, view: View, name: str) -> int:
        if not view.is_on_host:
            raise TypeError(f"'{name}' is on a GPU, and the simulator takes arrays in the host's memory")
        for each in self.allocations:
            if (each.host, each.size, each.is_writable) == (view.address, view.size, view.is_writable):
                return each.start
        return self.add(
            f"the argument '{name}'", view.address, view.size, view.is_writable, view.owner, view.skew
        )

    def tensor_map(self, map: TensorMap, name: str) -> bytes:
        return encode_tensor_map(self.address(map.view, name), map.tiling)

    def upload(self, data: bytes, name: str) -> int:
        return self.add_array(f"the tensor map '{name}'", np.frombuffer(bytearray(data), np.uint8), True)

    # Running

    def seal(self) -> None:
        """Give each page of the host's that an allocation touches one place in the backup."""
        shifts, end, shift, self.span = {}, -1, 0, 0
        for index, each in sorted(enumerate(self.allocations), key=lambda pair: pair[1].host):
            if each.host >= end:
                shift = self.span - each.host // _PAGE * _PAGE
            end = max(end, -(-(each.host + each.size) // _PAGE) * _PAGE)
            shifts[index], self.span = shift, end + shift
        _, hosts, sizes, starts, writable, _ = zip(*self.allocations, strict=True)
        self.record = Memory(
            count=len(hosts),
            host=Words.of(hosts),
            start=Words.of(starts),
            size=Words.of(sizes),
            is_writable=Words.of(writable),
            shift=Words.of([shifts[index] for index in range(len(hosts))]),
            backup=Bytes(self.span),
            page_states=Words(self.span // _PAGE),
        )

    def undo(self) -> None:
        states = self.record.page_states.values
        backup = self.record.backup.values
        for index, each in enumerate(self.allocations):
            first = each.host + self.record.shift[index]
            saved = np.flatnonzero(states[first // _PAGE : -(-(first + each.size) // _PAGE)]) + first // _PAGE
            for page in saved.tolist() if each.is_writable else ():
                low = max(page * _PAGE, first)
                high = min((page + 1) * _PAGE, first + each.size)
                host_bytes(each.host + low - first, high - low)[:] = backup[low:high]

    def has_conflict(self, machines: Sequence[Machine]) -> bool:
        """Whether one machine wrote a byte that another read or wrote."""
        for low, high in self._written_spans():
            for one, other in itertools.permutations(machines, 2):
                touched = other.read_bits.values[low:high] | other.written_bits.values[low:high]
                if (one.written_bits.values[low:high] & touched).any():
                    return True
        return False

    def _written_spans(self) -> Iterator[list[int]]:
        edges = np.flatnonzero(np.diff(self.record.page_states.values != 0, prepend=False, append=False))
        yield from (edges.reshape(-1, 2) * (_PAGE // 8)).tolist()

    def find(self, address: int) -> tuple[Allocation, int] | None:
        """The allocation that an address was derived from, and its offset in that."""
        region = (address >> REGION_SHIFT) - FIRST_REGION
        if 0 <= region < len(self.allocations):
            return self.allocations[region], address - self.allocations[region].start
        near = [each for each in self.allocations if 0 <= address - each.host < each.size + _PAGE]
        nearest = max(near, key=lambda each: each.host, default=None)
        return (nearest, address - nearest.host) if nearest else None
