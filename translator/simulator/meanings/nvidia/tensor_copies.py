"""TMA: copies of a box between a tensor in global memory and shared memory."""

from __future__ import annotations

from functools import lru_cache, partial

import numpy as np

from translator.launch.arguments import TENSOR_MAP_BYTES
from translator.launch.tensor_map import ELEMENTS, SWIZZLES, Tiling
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings.matrices import Places
from translator.simulator.meanings.nvidia.bulk_copies import (
    COMPLETION,
    REDUCTIONS,
    Data,
    each_thread,
    land,
    receivers,
    reduced,
    with_rank,
)
from translator.simulator.meanings.nvidia.descriptors import swizzled
from translator.simulator.meanings.nvidia.groups import Groups
from translator.simulator.meanings.nvidia.qualifiers import generic_address, shared_address
from translator.simulator.native.records import HalfWords
from translator.simulator.running.cluster import Cluster
from translator.simulator.running.tensor_maps import FIELDS, decode_tensor_map
from translator.simulator.runtime import memory
from translator.simulator.runtime.state import Access, Event, Rule, Space, Special

_NAN = np.frombuffer(b"\xf7\x7f", np.uint8)  # these two bytes, repeated, are a NaN in every float type


class _Box:
    """One copy's rows in global memory. `addresses` has 0 for a row that is outside the tensor."""

    def __init__(self, cluster: Cluster, map_address: int, corner: list[int], picks_rows: bool) -> None:
        self._cluster = cluster
        base, tiling = self._read_map(map_address, 2 if picks_rows else len(corner))
        self.tiling, bits = tiling, ELEMENTS[tiling.element][0]
        addresses, is_inside = np.array([base]), np.array([True])
        for axis in range(len(tiling.sizes) - 1, 0, -1):
            indices = (
                np.array(corner[1:])
                if picks_rows
                else corner[axis] + np.arange(0, tiling.box[axis], tiling.steps[axis])
            )
            addresses = (addresses[:, None] + indices * tiling.strides[axis - 1]).ravel()
            is_inside = (is_inside[:, None] & (indices >= 0) & (indices < tiling.sizes[axis])).ravel()
        if corner[0] * bits % 128:
            message = f"the box starts at element {corner[0]} of a row, which is misaligned"
            raise cluster.fault(message, "misaligned", "start it at a multiple of 16 bytes")
        first = max(corner[0], 0)
        end = min(corner[0] + tiling.box[0], tiling.sizes[0])
        self.pitch = tiling.box[0] * bits // 8
        self.skipped = (first - corner[0]) * bits // 8
        self.size = (end - first) * bits // 8
        self.addresses = np.where(is_inside & (end > first), addresses + first * bits // 8, 0)
        self.is_whole = self.size == self.pitch and bool(is_inside.all())
        # The tensor's bytes in each 16 of shared memory.
        self.piece = 16 * bits // ELEMENTS[tiling.element][1]

    def _read_map(self, address: int, rank: int) -> tuple[int, Tiling]:
        cluster = self._cluster
        if address % 64:
            raise cluster.raise_event(Event.MISALIGNED, address, 64)
        try:
            base, tiling = decode_tensor_map(cluster.global_bytes(address, TENSOR_MAP_BYTES).tobytes())
        except ValueError as error:
            raise cluster.fault(
                f"its tensor map is faulty: {error}", "broken-promise", "pass a translator.TensorMap"
            ) from None
        if len(tiling.sizes) != rank:
            message = f"it copies in {rank} dimensions, and its tensor map has {len(tiling.sizes)}"
            raise cluster.fault(
                message, "broken-promise", "reshape the array, or change the copy's coordinates"
            )
        if (
            tiling.box[0] * ELEMENTS[tiling.element][1] < 8 * SWIZZLES[tiling.swizzle]
            or "tfloat" in tiling.element
        ):
            message = "the simulator does not model a box that is narrower than its swizzle, or of tf32"
            raise cluster.fault(message, "not-simulated", "make a row of the box as wide as the swizzle")
        return base, tiling

    def move(self, tile: Data, access: int) -> None:
        arguments = (
            self.addresses.ctypes.data,
            len(self.addresses),
            self.size,
            tile.ctypes.data + self.skipped,
            self.pitch,
        )
        self._cluster.call(memory.move_rows, self._cluster.m.site, *arguments, access)

    def load(self) -> Data:
        size = len(self.addresses) * self.pitch
        tile = np.resize(_NAN, size) if self.tiling.fills_nan else np.zeros(size, np.uint8)
        self.move(tile, Access.READ)
        return tile


@lru_cache(maxsize=256)
def _order(phase: int, pieces: int, swizzle: str) -> Places:
    """Where each 16 bytes of a box go, counted from its start. The phase is that start's place in the pattern."""
    return np.asarray((swizzled(phase + 16 * np.arange(pieces), swizzle) - phase) // 16)


def _load(count: int, picks_rows: bool, is_own: bool, by_pairs: bool, cluster: Cluster) -> None:
    for to, map_address, mbarrier, mask, *corner in each_thread(cluster, 4 + count):
        if is_own:
            to = with_rank(to, cluster.m.block)
            mbarrier = mbarrier if by_pairs else with_rank(mbarrier, cluster.m.block)
        box = _Box(cluster, map_address, corner, picks_rows)
        pieces = box.load().reshape(-1, box.piece)
        for address, barrier in receivers(cluster, to, mbarrier, mask, by_pairs=by_pairs):
            target = land(cluster, address, 16 * len(pieces), 128, barrier, pieces.size).reshape(-1, 16)
            target[_order(address % 1024, len(pieces), box.tiling.swizzle), : box.piece] = pieces


def _store(count: int, picks_rows: bool, operation: str, cluster: Cluster) -> None:
    for source, map_address, *corner in each_thread(cluster, 2 + count):
        box = _Box(cluster, map_address, corner, picks_rows)
        if min(corner) < 0 or box.piece != 16:
            hint = "only a load can start outside the tensor, or pad its elements"
            raise cluster.fault(
                f"it cannot store a box of {box.tiling.element} at {tuple(corner)}", "broken-promise", hint
            )
        size = len(box.addresses) * box.pitch
        stamp = cluster.state(Groups).issue("copy")
        block, offset = cluster.place(source, size, 128, is_own=True)
        order = _order(offset % 1024, size // 16, box.tiling.swizzle)
        if box.is_whole:
            cluster.touch_run(block, offset, size, stamp, Access.USED | Access.ASYNC_PROXY)
        else:  # what is clipped need not have been written
            stored = order.reshape(len(box.addresses), -1)[box.addresses != 0, : max(-(-box.size // 16), 0)]
            cluster.touch(
                block, HalfWords.of(16 * stored), 16, stamp, Access.USED | Access.ASYNC_PROXY, offset
            )
        tile = cluster.shared(block)[offset : offset + size].reshape(-1, 16)[order].ravel()
        if operation:
            kind = (
                box.tiling.element.removesuffix("_ftz")
                .replace("float", "f")
                .replace("uint", "u")
                .replace("int", "s")
            )
            tile = reduced(operation, kind, box.load(), tile)
        box.move(tile, Access.WRITE)


_TILED = (COMPLETION, r"tile(?:::gather4|::scatter4)?")


@meaning(
    r"cp\.async\.bulk\.tensor\.[1-5]d",
    r"shared::(?:cta|cluster)(?=.*\.global)|(?<=a\.|r\.)global|cta_group::[12]",
    *_TILED,
)
def _copy_in(code: ThreadCode, i: Instruction) -> Results:
    corner = [each.resize(32).resize(64, signed=True) for each in i.operands[2]]
    mask = i[4].resize(16) if "multicast::cluster" in i else -1
    handler = partial(_load, len(corner), "tile::gather4" in i, "shared::cta" in i, "cta_group::2" in i)
    code.park(shared_address(i[0]), i[1], shared_address(i[3]), mask, *corner, handler=handler)
    return None


@meaning(r"cp\.(reduce\.)?async\.bulk\.tensor\.[1-5]d", r"global\.shared::cta", REDUCTIONS, *_TILED)
def _copy_out(code: ThreadCode, i: Instruction) -> Results:
    code.build.is_serial |= bool(i.groups[0])
    corner = [each.resize(32).resize(64, signed=True) for each in i.operands[1]]
    handler = partial(_store, len(corner), "tile::scatter4" in i, i.which(*REDUCTIONS.split("|")))
    code.park(shared_address(i[2]), i[0], *corner, handler=handler)
    return None


@meaning(rf"tensormap\.replace\.tile\.({'|'.join(FIELDS)})", "global|shared::cta|b1024|b32|b64")
def _replace_field(code: ThreadCode, i: Instruction) -> Results:
    offset, size = FIELDS[i.groups[0]]
    offset += size * i.immediate(1) if i.operands[2:] else 0
    code.store(Space.GENERIC, generic_address(i) + offset, i[-1].resize(8 * size), 1)
    return None


@meaning(r"tensormap\.cp_fenceproxy\.global\.shared::cta\.tensormap::generic\.release\.\w+\.sync\.aligned")
def _publish(code: ThreadCode, i: Instruction) -> Results:
    code.park(rule=Rule.WHOLE)
    with code.when(code.special(Special.LANE).test("eq", 0)):
        code.call(
            memory.move_memory,
            code.site(),
            Space.GLOBAL,
            i[0],
            Space.SHARED,
            shared_address(i[1]),
            TENSOR_MAP_BYTES,
        )
    code.park(rule=Rule.WHOLE)
    return None
