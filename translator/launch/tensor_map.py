"""What a TMA copy needs to know of an array. The rules are those of the CUDA driver's `cuTensorMapEncodeTiled`."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from translator.blockscale.shared_memory import Swizzle
from translator.launch.arrays import view_of
from translator.support.diagnostics import one_of
from translator.support.problems import counted

Packing = Literal["16u4_align8b", "16u4_align16b", "16u6_align16b"]

# The bits of each element type in global and in shared memory, in the order of the driver's `CUtensorMapDataType`.
ELEMENTS = {
    **{"uint8": (8, 8), "uint16": (16, 16), "uint32": (32, 32), "int32": (32, 32)},
    **{"uint64": (64, 64), "int64": (64, 64), "float16": (16, 16), "float32": (32, 32), "float64": (64, 64)},
    **{"bfloat16": (16, 16), "float32_ftz": (32, 32), "tfloat32": (32, 32), "tfloat32_ftz": (32, 32)},
    **{"16u4_align8b": (4, 4), "16u4_align16b": (4, 8), "16u6_align16b": (6, 8)},
}
# The bytes that each swizzle spans, in the order of `CUtensorMapSwizzle`.
SWIZZLES = {"none": 0, "32b": 32, "64b": 64, "128b": 128, "128b_atom_32b": 128}


class Tiling(NamedTuple):
    """A tensor map's fields as the driver takes them: innermost dimension first, and strides in bytes for the rest."""

    element: str
    sizes: tuple[int, ...]
    strides: tuple[int, ...]
    box: tuple[int, ...]
    steps: tuple[int, ...]
    swizzle: str = "none"
    fills_nan: bool = False

    @property
    def alignment(self) -> int:
        """The bytes that the array's address and strides must be multiples of."""
        global_bits, shared_bits = ELEMENTS[self.element]
        return 16 if global_bits == shared_bits else 32

    def faults(self) -> Iterator[str]:
        if not 1 <= len(self.sizes) <= 5:
            yield f"a tensor map has 1 to 5 dimensions, not {len(self.sizes)}"
            return
        global_bits, shared_bits = ELEMENTS[self.element]
        row = self.box[0] * shared_bits // 8
        span = SWIZZLES[self.swizzle]
        unit = self.alignment
        if not all(1 <= size <= 1 << 31 for size in self.sizes):
            yield "each size of a tensor map's array must be from 1 to 2^31"
        if not all(stride % unit == 0 and 0 <= stride < 1 << 40 for stride in self.strides):
            yield f"a tensor map's strides must be multiples of {unit} bytes, not {self.strides[::-1]}; pad the rows"
        if not all(1 <= size <= 256 for size in self.box):
            yield f"each size of a box must be from 1 to 256, not {self.box[::-1]}"
        if not all(1 <= step <= 8 for step in self.steps):
            yield f"each step must be from 1 to 8, not {self.steps[::-1]}"
        if self.box[0] * shared_bits % 128:
            yield f"a row of the box must be a multiple of 16 bytes, not {row}"
        if span and row > span:
            yield f"a row of the box has {row} bytes, and the swizzle '{self.swizzle}' spans only {span}"
        if global_bits != shared_bits and (self.box[0] != 128 or self.sizes[0] % 128):
            yield f"'{self.element}' needs a box of 128 elements across, and rows that are a multiple of that"
        if self.fills_nan and "float" not in self.element:
            yield f"only floats can be filled with NaN, not {self.element}"


class TensorMap:
    """Describes an array to a kernel's TMA copies. `box` and `steps` are in the array's own order, rows first.

    With `packing`, the array's bytes hold elements of 4 or 6 bits, and the box's last size counts those.
    `shape` and `strides` count the array's elements, and take the place of its own.
    """

    def __init__(
        self,
        array: Any,
        box: Sequence[int],
        swizzle: Swizzle = "none",
        *,
        fill: Literal["zero", "nan"] = "zero",
        steps: Sequence[int] | None = None,
        packing: Packing | None = None,
        shape: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> None:
        view = view_of(array)
        if view is None:
            raise TypeError(f"a TensorMap takes an array, not {type(array).__name__}")
        self.array, self.view = array, view
        if shape is not None:
            view = view._replace(shape=tuple(map(operator.index, shape)))
        if strides is not None:
            view = view._replace(strides=tuple(operator.index(each) * view.element_bytes for each in strides))
        if len(view.shape) != len(view.strides):
            raise ValueError(f"the shape {view.shape} needs {counted(len(view.shape), 'stride')}")
        packings = [None, *list(ELEMENTS)[-3:]]
        for name, value, legal in (
            ("swizzle", swizzle, SWIZZLES),
            ("fill", fill, ("zero", "nan")),
            ("packing", packing, packings),
        ):
            if value not in legal:
                raise ValueError(f"{name} cannot be {value!r}; use {one_of(map(repr, legal))}")
        box, steps = (
            tuple(map(operator.index, each)) for each in (box, [1] * len(box) if steps is None else steps)
        )
        if not len(view.shape) == len(box) == len(steps) > 0:
            raise ValueError(
                f"the array has the shape {view.shape}, so the box and the steps need {len(view.shape)} sizes"
            )
        if view.shape[-1] > 1 and view.strides[-1] != view.element_bytes:
            raise ValueError("the elements of a tensor map's rows must be next to each other")
        element = packing or (view.element if view.element in ELEMENTS else f"uint{8 * view.element_bytes}")
        if element not in ELEMENTS:
            raise TypeError(f"a tensor map cannot hold {view.element}")
        sizes = (*view.shape[:-1], view.shape[-1] * 8 * view.element_bytes // ELEMENTS[element][0])
        self.tiling = Tiling(
            element, sizes[::-1], view.strides[-2::-1], box[::-1], steps[::-1], swizzle, fill == "nan"
        )
        if fault := next(self.tiling.faults(), None):
            raise ValueError(fault)
        if (view.skew if view.is_on_host else view.address) % self.tiling.alignment:
            raise ValueError(f"a tensor map's array must be aligned to {self.tiling.alignment} bytes")
