"""Where the elements of a matrix lie in shared memory. TMA, wgmma and tcgen05 share the swizzles."""

from __future__ import annotations

import numpy as np

from translator.simulator.meanings.matrices import Places
from translator.simulator.native.records import HalfWords
from translator.simulator.running.cluster import Cluster
from translator.simulator.runtime.state import Access

_SWIZZLES = {0: "none", 1: "128b_atom_32b", 2: "128b", 4: "64b", 6: "32b"}  # by a descriptor's top three bits
_WIDTHS = {"none": 16, "32b": 32, "64b": 64, "128b": 128, "128b_atom_32b": 128}


def swizzled(addresses: Places, swizzle: str, base: int = 0) -> Places:
    """The number of each line of 128 bytes, counted from `base`, permutes the pieces within it."""
    if swizzle == "128b_atom_32b":
        return np.asarray(addresses ^ ((addresses >> 7) - base & 3) << 5)
    return np.asarray(addresses ^ ((addresses >> 7) - base & _WIDTHS[swizzle] // 16 - 1) << 4)


def element_places(
    descriptor: int, rows: range, depth: int, bits: int, slot: int, transposed: bool = False
) -> Places:
    """The bit of each element of these rows. A piece of 16 bytes has 128 / `slot` of them, packed from its start."""
    start, leading, stride = ((descriptor >> shift & 0x3FFF) << 4 for shift in (0, 16, 32))
    swizzle = _SWIZZLES.get(descriptor >> 61 & 7, "none")
    per_piece = 128 // slot
    width = _WIDTHS[swizzle]
    row = np.array(rows)[:, None]
    k = np.arange(depth)[None, :]
    piece, element = divmod(row if transposed else k, per_piece)
    if not transposed:
        offsets = row % 8 * width + row // 8 * stride + piece * (leading if swizzle == "none" else 16)
    elif swizzle == "none":
        offsets = piece * stride + k % 8 * 16 + k // 8 * leading
    else:
        atom = 4 if swizzle == "128b_atom_32b" else 8
        offsets = piece * 16 % width + piece * 16 // width * leading + k % atom * width + k // atom * stride
    return np.asarray(8 * swizzled(start + offsets, swizzle, descriptor >> 49 & 7) + element * bits)


class Footprint:
    """The bytes of a block's shared memory that hold these elements, of which each piece has `piece_bytes`."""

    def __init__(self, places: Places, piece_bytes: int = 16) -> None:
        starts, length = np.unique(places // 128) * 16, piece_bytes
        while piece_bytes == 16 and len(starts) % 2 == 0 and (starts[1::2] - starts[::2] == length).all():
            starts, length = starts[::2], 2 * length
        self._starts, self._length = HalfWords.of(starts), length
        self._checked_for: object = None

    def read(self, cluster: Cluster, block: int, stamp: int) -> None:
        if self._checked_for is not cluster.variables:
            cluster.check_shared(self._starts.values, self._length)
            self._checked_for = cluster.variables
        cluster.touch(block, self._starts, self._length, stamp, Access.IN_ORDER | Access.ASYNC_PROXY)
