"""gfx1250's tensor data mover, which copies a tile between global memory and LDS once for the whole wave."""

from __future__ import annotations

from collections import defaultdict, deque
from functools import partial

import numpy as np
from numpy.typing import NDArray

from translator.dialects.amdgpu import tensor_fields as fields
from translator.simulator.code.bits import join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.native.records import HalfWords
from translator.simulator.running.cluster import Cluster, State
from translator.simulator.runtime import lds_barriers, memory
from translator.simulator.runtime.state import MARKS, Access

_GROUP_STARTS, _DESCRIPTOR_BITS = (0, 128, 384, 512), 640
_MOST_BYTES = 1 << 20  # of a tile, which is more than any LDS holds
_REMEDY = "wait for the copy with rocdl.s.wait.tensorcnt, or on its barrier in LDS"


class _Copies(State):
    """The stamps of each wave's latest copies, which finish in order."""

    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster)
        self._stamps: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=MARKS))

    @property
    def agent(self) -> int:
        return self.cluster.agent(("tensor", self.cluster.m.warp), _REMEDY)

    def issue(self) -> int:
        self._stamps[self.agent].append(stamp := self.cluster.issue(self.agent))
        return stamp

    def wait(self, pending: int) -> None:
        if len(stamps := self._stamps[self.agent]) > pending:
            self.cluster.learn(self.agent, stamps[-1 - pending])


class _Tile:
    """`addresses` has the start of each row in global memory, or 0 for a row that is outside the tensor."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._bits = int.from_bytes(cluster.mailboxes[cluster.m.thread, : _DESCRIPTOR_BITS // 8], "little")
        self.addresses = np.zeros(0, np.int64)
        self.element = 1 << self.field(1, fields.ELEMENT_SIZE, 2)
        self.pitch = self.element * self.field(*fields.TILES[0], 16)
        self.size = min(self.pitch, self.element * self.field(*fields.SIZES[0], 32))
        self.is_valid = bool(self.field(0, 0, 2))
        if self.is_valid and self.pitch:
            addresses = np.array([self.field(0, 64, 57)])
            is_inside = np.array([self.size > 0])
            for axis, indices in self._row_indices():
                if len(addresses) * len(indices) * self.pitch > _MOST_BYTES:
                    raise cluster.fault("its tile is larger than LDS", "out-of-bounds", "check its sizes")
                stride = self.element * self.field(*fields.STRIDES[axis - 1], 48)
                addresses = (addresses[:, None] + indices * stride).ravel()
                is_inside = (is_inside[:, None] & (indices < self.field(*fields.SIZES[axis], 32))).ravel()
            self.addresses = np.where(is_inside, addresses, 0)
        self.data = np.zeros((len(self.addresses), self.pitch), np.uint8)

    def field(self, group: int, start: int, width: int = 1) -> int:
        return self._bits >> _GROUP_STARTS[group] + start & (1 << width) - 1

    def _row_indices(self) -> list[tuple[int, NDArray[np.int64]]]:
        """The indices along each axis but the innermost, from the outermost on."""
        tiles = [self.field(*place, 16) for place in fields.TILES]
        # AMD's sources differ on which of these two bits turns gathering on, and which makes the indices wide.
        if gathers := self.field(0, 30, 2):
            width = 32 if gathers == 3 else 16
            count = min(tiles[1], 256 // width)
            return [(1, np.array([self.field(2, n * width, width) for n in range(count)], np.int64))]
        if self.field(1, fields.ITERATES):
            message = "the simulator does not model a descriptor that iterates"
            raise self._cluster.fault(message, "not-simulated", "issue one copy for each iteration")
        last = max(axis for axis, size in enumerate(tiles) if size)
        return [(axis, np.arange(tiles[axis])) for axis in range(last, 0, -1)]

    def move(self, access: int) -> None:
        rows = self.addresses.ctypes.data, len(self.addresses), self.size, self.data.ctypes.data, self.pitch
        self._cluster.call(memory.move_rows, self._cluster.m.site, *rows, access)


def _touch(cluster: Cluster, starts: NDArray[np.int64], length: int, stamp: int, access: int) -> None:
    cluster.check_shared(starts, length)
    cluster.touch(cluster.m.block, HalfWords.of(starts), length, stamp, access)


def _load(cluster: Cluster, tile: _Tile, stamp: int) -> None:
    """What lies outside the tensor becomes zeros. The padding between runs is left as it was."""
    tile.move(Access.READ)
    size = run = step = tile.data.size
    if tile.field(1, fields.PADS):
        run = 8 << tile.field(1, fields.PAD_INTERVAL, 3)
        step = run + 4 * (tile.field(1, fields.PAD_AMOUNT, 7) + 1)
    starts = tile.field(0, 32, 32) + step * np.arange(size // run + 1)
    rest = size % run
    _touch(cluster, starts[:-1], run, stamp, Access.WRITE)
    if rest:
        _touch(cluster, starts[-1:], rest, stamp, Access.WRITE)
    cluster.shared(cluster.m.block)[(starts[:, None] + np.arange(run)).ravel()[:size]] = tile.data.ravel()


def _store(cluster: Cluster, tile: _Tile, stamp: int) -> None:
    """A store knows no padding, and does not read what lies outside the tensor."""
    rows = np.flatnonzero(tile.addresses)
    starts = tile.field(0, 32, 32) + tile.pitch * rows
    _touch(cluster, starts, tile.size, stamp, Access.USED)
    tile.data[rows, : tile.size] = cluster.shared(cluster.m.block)[starts[:, None] + np.arange(tile.size)]
    tile.move(Access.WRITE)


def _copy(is_load: bool, cluster: Cluster) -> None:
    """Each work-group of a multicast issues the same load, so the mask changes no result."""
    tile, copies = _Tile(cluster), cluster.state(_Copies)
    stamp = copies.issue()
    if tile.data.size:
        (_load if is_load else _store)(cluster, tile, stamp)
    if tile.is_valid and tile.field(1, fields.HAS_BARRIER):
        cluster.call(lds_barriers.arrive_after, cluster.m.site, 8 * tile.field(1, fields.BARRIER, 16), stamp)


@meaning(r"amdgcn\.tensor\.(load\.to|store\.from)\.lds(\.d2)?")
def _start_copy(code: ThreadCode, i: Instruction) -> Results:
    descriptor = join(i.values[: 2 if i.groups[1] else 4]).resize(_DESCRIPTOR_BITS)
    code.park(*descriptor.split(64), handler=partial(_copy, "load" in i))
    return None


@meaning(r"amdgcn\.s\.wait\.tensorcnt|s_wait_tensorcnt (\w+)")
def _wait(code: ThreadCode, i: Instruction) -> Results:
    pending = min(int(i.groups[0], 0) if i.groups[0] else i.immediate(0), MARKS - 1)
    code.park(handler=lambda cluster: cluster.state(_Copies).wait(pending))
    return None
