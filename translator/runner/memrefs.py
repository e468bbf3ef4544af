"""Reads the descriptors of a running program's memrefs."""

from __future__ import annotations

import ctypes
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray


def words(address: int, count: int) -> list[int]:
    return list((ctypes.c_int64 * count).from_address(address))


class MemRef(NamedTuple):
    """`base` is the aligned pointer. The offset and the strides count elements."""

    base: int
    offset: int
    sizes: list[int]
    strides: list[int]

    @classmethod
    def at(cls, descriptor: int, rank: int) -> MemRef:
        _, base, offset, *extents = words(descriptor, 3 + 2 * rank)
        return cls(base, offset, extents[:rank], extents[rank:])

    @classmethod
    def unranked_at(cls, pair: int) -> MemRef:
        rank, descriptor = words(pair, 2)
        return cls.at(descriptor, rank)

    def span(self, element_bytes: int) -> tuple[int, int]:
        """The lowest address of any element, and the bytes from there to the end of the highest."""
        reaches = [(size - 1) * stride for size, stride in zip(self.sizes, self.strides, strict=True)]
        first = self.offset + sum(each for each in reaches if each < 0)
        count = sum(map(abs, reaches)) + 1 if all(self.sizes) else 0
        return self.base + first * element_bytes, count * element_bytes

    def array(self, element: DTypeLike) -> NDArray[Any]:
        """The elements, where they are in the program's memory."""
        step = np.dtype(element).itemsize
        start, size = self.span(step)
        if not size:
            return np.empty(self.sizes, element)
        memory, first = (ctypes.c_char * size).from_address(start), self.base + self.offset * step - start
        return np.ndarray(
            self.sizes, element, memoryview(memory), first, [each * step for each in self.strides]
        )
