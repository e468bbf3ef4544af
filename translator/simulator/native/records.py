"""Arrays and records that Python and compiled code both use."""

from __future__ import annotations

import mmap
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Element = TypeVar("Element", int, float)
_LEAST_MAPPED_BYTES = 1 << 16
_PADDING = 8  # compiled code reads a whole word at the place of the last element


class Array(Generic[Element]):
    """Numbers that start as zero. A large array takes memory only for the pages that are touched."""

    dtype: ClassVar[type[np.generic]]
    llvm: ClassVar[str]

    def __init__(self, length: int) -> None:
        size = length * np.dtype(self.dtype).itemsize + _PADDING
        is_small = size < _LEAST_MAPPED_BYTES
        memory = bytearray(size) if is_small else mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        self.values: NDArray[Any] = np.frombuffer(memory, self.dtype, length)
        self.address: int = self.values.__array_interface__["data"][0]
        self._view: Any = self.values.data

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        flat = np.ravel(values)
        array = cls(flat.size)
        array.values[:] = flat
        return array

    def __getitem__(self, index: int) -> Element:
        value: Element = self._view[index]
        return value

    def __setitem__(self, index: int, value: Element) -> None:
        self._view[index] = value


class Bytes(Array[int]):
    dtype, llvm = np.uint8, "i8"


class HalfWords(Array[int]):
    dtype, llvm = np.uint32, "i32"


class Words(Array[int]):
    dtype, llvm = np.int64, "i64"


class Doubles(Array[float]):
    dtype, llvm = np.float64, "double"


Fixed = int  # a field that compiled code never changes, which Python then reads quicker


def _word_property(index: int) -> property:
    return property(lambda record: record._words[index])


class Record:
    """Each annotated field takes one word: an `int`, a `float`, or the address of an array or of another record."""

    indices: ClassVar[dict[str, int]]

    def __init_subclass__(cls) -> None:
        cls.indices = {name: index for index, name in enumerate(cls.__annotations__)}
        for name, index in cls.indices.items():
            if cls.__annotations__[name] in (int, "int"):  # compiled code may change these
                setattr(cls, name, _word_property(index))

    def __init__(self, **fields: Any) -> None:
        words = Words(len(self.indices))
        self._words: Any
        self.address: int
        vars(self).update(_words=words.values.data, address=words.address)
        for name, value in fields.items():
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = value  # an array must live as long as the record holds its address
        if not isinstance(value, int):
            value = int(np.float64(value).view(np.int64)) if isinstance(value, float) else value.address
        self._words[self.indices[name]] = value
