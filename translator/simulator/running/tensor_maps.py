"""The 128 bytes of a tensor map. The hardware's format is not public, so the simulator has its own."""

from __future__ import annotations

import struct
from functools import lru_cache

from translator.launch.arguments import TENSOR_MAP_BYTES
from translator.launch.tensor_map import ELEMENTS, SWIZZLES, Tiling

# Each field under its name in `tensormap.replace`, with its offset and the bytes of one entry. As there, the rank is
# one less than the dimensions.
FIELDS = {
    "global_address": (0, 8),
    "global_stride": (8, 8),
    "global_dim": (48, 4),
    "box_dim": (68, 4),
    "element_stride": (88, 4),
    "rank": (108, 1),
    "elemtype": (109, 1),
    "interleave_layout": (110, 1),
    "swizzle_mode": (111, 1),
    "swizzle_atomicity": (112, 1),
    "fill_mode": (113, 1),
}
_LAYOUT = struct.Struct("<6Q15I6B")
# PTX numbers three of the types in another order than the driver.
_TYPES = [*list(ELEMENTS)[:8], "float32_ftz", "float64", "bfloat16", *list(ELEMENTS)[11:]]


def encode_tensor_map(address: int, tiling: Tiling) -> bytes:
    def padded(values: tuple[int, ...]) -> list[int]:
        return [*values, 0, 0, 0, 0, 0][:5]

    sizes = [size % (1 << 32) for size in padded(tiling.sizes)]
    swizzle = list(SWIZZLES).index(tiling.swizzle)
    modes = (
        len(tiling.sizes) - 1,
        _TYPES.index(tiling.element),
        0,
        min(swizzle, 3),
        swizzle > 3,
        tiling.fills_nan,
    )
    data = _LAYOUT.pack(
        address, *padded(tiling.strides), *sizes, *padded(tiling.box), *padded(tiling.steps), *modes
    )
    return data.ljust(TENSOR_MAP_BYTES, b"\0")


@lru_cache(maxsize=256)
def decode_tensor_map(data: bytes) -> tuple[int, Tiling]:
    """Raises ValueError, with the reason, for bytes that are no tensor map that the simulator can follow."""
    address, *numbers, rank, type, interleave, swizzle, atomicity, fill = _LAYOUT.unpack_from(data)
    if rank > 4 or type >= len(_TYPES) or interleave or swizzle > 3 or atomicity > (swizzle == 3):
        raise ValueError("these bytes are no tensor map, or one with a layout that is not modelled")
    strides, sizes, box, steps = (tuple(numbers[first : first + rank + 1]) for first in (0, 5, 10, 15))
    tiling = Tiling(
        _TYPES[type], sizes, strides[:rank], box, steps, list(SWIZZLES)[swizzle + atomicity], bool(fill)
    )
    if fault := next(tiling.faults(), None):
        raise ValueError(fault)
    return address, tiling
