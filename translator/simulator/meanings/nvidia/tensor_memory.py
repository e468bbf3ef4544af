"""Blackwell's tensor memory. An address has the lane above 16 bits of column."""

from __future__ import annotations

from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from translator.blockscale.shared_memory import check_shared_memory_descriptor
from translator.blockscale.tensor_memory import check_tensor_memory_columns
from translator.simulator.code.bits import join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings.matrices import Places
from translator.simulator.meanings.nvidia.bulk_copies import each_thread, with_rank
from translator.simulator.meanings.nvidia.descriptors import Footprint, element_places
from translator.simulator.meanings.nvidia.mbarriers import Mbarriers
from translator.simulator.meanings.nvidia.qualifiers import shared_address
from translator.simulator.native.records import HalfWords
from translator.simulator.running.cluster import Cluster, State
from translator.simulator.running.faults import Fault
from translator.simulator.running.reports import spans
from translator.simulator.runtime.state import TENSOR_COLUMNS, TENSOR_LANES, Access, Check, Rule
from translator.simulator.runtime.tensor_memory import STORED_DATA, load_registers, store_registers

GROUP = r"cta_group::[12]"
_ALIGNED = "sync|aligned|b32"


class Region:
    """Cells of one block's tensor memory, as runs of one length."""

    def __init__(self, lanes: Places, first_columns: Places | int, length: int) -> None:
        lanes, first_columns = np.broadcast_arrays(lanes, first_columns)
        self.lanes = range(int(lanes.min()), int(lanes.max()) + 1)
        self.columns = range(int(first_columns.min()), int(first_columns.max()) + length)
        self.starts = HalfWords.of(np.unique(lanes * TENSOR_COLUMNS + first_columns))
        self.length = length


class TensorMemory(State):
    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster)
        m = cluster.m
        self.words: NDArray[np.uint32] = m.tensor.values.reshape(m.blocks, TENSOR_LANES, TENSOR_COLUMNS)
        self.allocated = [0] * m.blocks  # a bit for each column
        # The key is a block and a first column, and the value is the size and the site.
        self.allocations: dict[tuple[int, int], tuple[int, int]] = {}
        self.closed: set[int] = set()  # the blocks that have given up their right to allocate

    def touch(self, block: int, region: Region, stamp: int, access: int) -> None:
        wanted = (1 << region.columns.stop) - (1 << region.columns.start)
        if wanted & ~self.allocated[block] or region.lanes.stop > TENSOR_LANES:
            cells = f"columns {spans(region.columns)} of lanes {spans(region.lanes)}"
            message = f"{cells} are out of bounds of the tensor memory that is allocated"
            raise self.cluster.fault(
                message, "out-of-bounds", "allocate more columns, or correct the address"
            )
        self.cluster.touch(block, region.starts, region.length, stamp, access, self.cluster.m.shared_bytes)

    def first_cell(self, block: int) -> int:
        return block * self.cluster.m.block_cells + self.cluster.m.shared_bytes

    def end(self) -> None:
        for (block, _), (columns, site) in (
            self.allocations.items() if self.cluster.m.checks & Check.PROMISES else ()
        ):
            message = (
                f"{self.cluster.block_name(block)} ends with {columns} columns of tensor memory allocated"
            )
            raise Fault(
                self.cluster.sites[site].op, message, "broken-promise", "free them with nvvm.tcgen05.dealloc"
            )


def check(cluster: Cluster, faults: list[str]) -> None:
    for fault in faults:
        message, _, hint = fault.partition("; ")
        raise cluster.fault(message, "broken-promise", hint)


def blocks_of(cluster: Cluster, is_pair: bool) -> list[int]:
    """The blocks that an instruction works on."""
    block = cluster.m.block
    if is_pair and (block | 1 >= cluster.m.blocks or not cluster.m.live_warps[block ^ 1]):
        raise cluster.fault(
            "it works on a pair of blocks, and this one has no peer running",
            "broken-promise",
            "launch clusters of 2, and end with a barrier of the cluster",
        )
    return [block & ~1, block | 1] if is_pair else [block]


def tensor_core(cluster: Cluster, blocks: list[int]) -> int:
    """The agent of the MMAs and copies, which run in order."""
    return cluster.agent(
        ("tensor core", blocks[0]), "commit it to an mbarrier with nvvm.tcgen05.commit, and wait for that"
    )


def _allocate(cluster: Cluster) -> None:
    memory = cluster.state(TensorMemory)
    address, columns = cluster.uniform(2)
    block = cluster.m.block
    check(cluster, check_tensor_memory_columns(columns))
    check(
        cluster,
        ["the block has given up its right to allocate; allocate before that"] * (block in memory.closed),
    )
    mask = (1 << columns) - 1
    first = next(
        (
            each
            for each in range(0, TENSOR_COLUMNS - columns + 1, 32)
            if not memory.allocated[block] >> each & mask
        ),
        None,
    )
    if first is None:
        raise cluster.fault(
            f"deadlock: it waits for {columns} columns of tensor memory, which are never free",
            "deadlock",
            "a block has 512; free some first",
        )
    memory.allocated[block] |= mask << first
    memory.allocations[block, first] = columns, cluster.m.site
    _, offset = cluster.place(address, 4, 4, is_own=True)
    cluster.touch_run(block, offset, 4, cluster.own_stamp(), Access.WRITE)
    cluster.shared(block)[offset : offset + 4].view(np.uint32)[0] = first
    cluster.tick()


@lru_cache(maxsize=64)
def _all_lanes(first: int, columns: int) -> Region:
    return Region(np.arange(TENSOR_LANES), first, columns)


def _free(cluster: Cluster) -> None:
    memory = cluster.state(TensorMemory)
    first, columns = cluster.uniform(2)
    block = cluster.m.block
    if memory.allocations.pop((block, first), (0, 0))[0] != columns:
        check(
            cluster,
            [f"no allocation of {columns} columns starts at {first:#x}; free just what was allocated"],
        )
    memory.touch(block, _all_lanes(first, columns), cluster.own_stamp(), Access.WRITE)
    memory.allocated[block] &= ~((1 << columns) - 1 << first)
    stamps = cluster.m.writes.values[memory.first_cell(block) :][: TENSOR_LANES * TENSOR_COLUMNS]
    stamps.reshape(TENSOR_LANES, -1)[:, first : first + columns] = (
        0  # a later allocation finds them unwritten
    )


@meaning(r"tcgen05\.(alloc|dealloc|relinquish_alloc_permit)", GROUP, _ALIGNED, "shared::cta", first="source")
def _allocation(code: ThreadCode, i: Instruction) -> Results:
    handlers = {"alloc": _allocate, "dealloc": _free}
    handler = handlers.get(
        i.groups[0], lambda cluster: cluster.state(TensorMemory).closed.add(cluster.m.block)
    )
    code.build.has_tensor_memory = True
    code.park(*(value.resize(32) for value in i.values), rule=Rule.WHOLE, handler=handler)
    return None


@lru_cache(maxsize=1024)
def _cells(
    shape: str, registers: int, packs: bool, half_offset: int, address: int
) -> tuple[HalfWords, Region]:
    """The cell of each thread's registers. One that packs two halves has the next cell too."""
    thread, r = np.ogrid[:32, :registers]
    lane, column = {
        "32x32b": (thread, r),
        "16x64b": (thread // 4 + thread % 2 * 8, thread // 2 % 2 + 2 * r),
        "16x128b": (thread // 4 + r % 2 * 8, thread % 4 + r // 2 * 4),
        "16x256b": (thread // 4 + r // 2 % 2 * 8, thread % 4 * 2 + r % 2 + r // 4 * 8),
        "16x32bx2": (thread % 16, r),
    }[shape]
    lane = lane + (address >> 16)
    first = (address & 0xFFFF) + thread // 16 * half_offset
    cells = lane * TENSOR_COLUMNS + first + (column << packs)
    region = Region(lane, first, int(column.max()) + 1 << packs)
    return HalfWords.of(cells[..., None] + np.arange(1 + packs)), region


def _moves(stores: bool, cluster: Cluster) -> int:
    """The agent of the warp's stores, or of its loads."""
    remedy = "wait for it with nvvm.tcgen05.wait " + ("<store>" if stores else "<load>")
    return cluster.agent((stores, cluster.m.warp), remedy)


def _move(form: tuple[str, int, bool, int], stores: bool, cluster: Cluster) -> None:
    m, memory = cluster.m, cluster.state(TensorMemory)
    cells, region = _cells(*form, *cluster.uniform(1))
    quarter = m.warp % m.block_warps % 4
    packs = form[2]
    if region.lanes[0] // 32 != quarter or region.lanes[-1] // 32 != quarter:
        own = f"lanes {32 * quarter} to {32 * quarter + 31}"
        message = f"it names lanes {spans(region.lanes)} of tensor memory, and its warp can reach only {own}"
        raise cluster.fault(message, "out-of-bounds", "add 32 * (warp % 4) << 16 to the address")
    stamp = cluster.issue(_moves(stores, cluster))
    memory.touch(m.block, region, stamp, Access.IN_ORDER | stores)
    move = store_registers if stores else load_registers
    cluster.call(move, cells.address, form[1] << packs, 4 >> packs)


@meaning(
    r"tcgen05\.(ld|st)(?=.*?\.(32x32b|16x64b|16x128b|16x256b|16x32bx2)\.)(?=.*?\.x(\d+))",
    _ALIGNED,
    r"\d+x\d+b(?:x2)?|x\d+|(?:un)?pack::16b",
)
def _load_or_store(code: ThreadCode, i: Instruction) -> Results:
    (direction, shape, count), stores = i.groups, i.groups[0] == "st"
    registers = int(count) * {"16x128b": 2, "16x256b": 4}.get(shape, 1)
    form = shape, registers, "pack::16b" in i.name, i.immediate(1) if shape == "16x32bx2" else 0
    if stores:
        code.consume(data := join(part.resize(32) for part in i.operands[-1]))
        code.put(data, STORED_DATA)
    code.build.has_tensor_memory = True
    code.park(i[0].resize(32), rule=Rule.WHOLE, handler=partial(_move, form, stores))
    return code.results(32 * registers, has_tags=True).split(32) if direction == "ld" else None


def _wait(stores: bool, cluster: Cluster) -> None:
    agent = _moves(stores, cluster)
    cluster.learn(agent, cluster.latest.get(agent, 0))


@meaning(r"tcgen05\.wait::(ld|st)", _ALIGNED)
def _wait_for_moves(code: ThreadCode, i: Instruction) -> Results:
    code.park(rule=Rule.WHOLE, handler=partial(_wait, i.groups[0] == "st"))
    return None


@meaning(r"tcgen05\.fence::(?:before|after)_thread_sync")
def _fence(code: ThreadCode, i: Instruction) -> Results:
    return None


@lru_cache(maxsize=1024)
def _copy_plan(
    rows: int, row_bits: int, pairing: str, bits: int, descriptor: int, address: int
) -> tuple[Places, Footprint, Region]:
    """The bit in shared memory of each byte of each lane. Fewer rows than lanes are repeated."""
    lane = np.arange(TENSOR_LANES)
    places = element_places(descriptor, range(rows), row_bits // 8, bits, 8)
    row = lane // 64 * 32 + lane % 32 if pairing == "01_23" else lane % rows
    return (
        places[row],
        Footprint(places, 2 * bits),
        Region(lane + (address >> 16), address & 0xFFFF, row_bits // 32),
    )


def _copy(form: tuple[int, int, str, int], is_pair: bool, cluster: Cluster) -> None:
    memory = cluster.state(TensorMemory)
    blocks = blocks_of(cluster, is_pair)
    bits = form[3]
    for address, descriptor in each_thread(cluster, 2):
        check(cluster, descriptor_faults(descriptor, cluster.program.build.target.chip.name))
        places, footprint, region = _copy_plan(*form, descriptor, address)
        stamp = cluster.issue(tensor_core(cluster, blocks))
        for block in blocks:
            footprint.read(cluster, block, stamp)
            memory.touch(block, region, stamp, Access.WRITE | Access.IN_ORDER)
            shared, first = cluster.shared(block), places >> 3
            data = shared[first]
            if bits < 8:  # each element gets a byte, as an MMA reads it from here
                data = (data | shared[first + 1].astype(np.uint16) << 8) >> (places & 7) & (1 << bits) - 1
                data = (data << 2 * (bits == 4)).astype(np.uint8)
            memory.words[block, :, region.columns.start : region.columns.stop] = np.ascontiguousarray(
                data
            ).view(np.uint32)
            if cluster.m.tracks:
                cells = memory.first_cell(block) + region.starts.values[:, None] + np.arange(region.length)
                tags = cluster.tags_of(first + block * cluster.m.block_cells)
                # An MMA may read just one byte.
                cluster.m.tags.values[cells] = tags.reshape(*cells.shape, 4).min(2)


@lru_cache(maxsize=1024)
def descriptor_faults(descriptor: int, chip: str) -> list[str]:
    return check_shared_memory_descriptor(descriptor, chip=chip)


@meaning(
    r"tcgen05\.cp(?=.*?\.(32|64|128)x(128|256)b)",
    GROUP,
    r"\d+x\d+b|warpx4|warpx2::(?:02_13|01_23)|b8x16|b6x16_p32|b4x16_p64",
)
def _copy_from_shared(code: ThreadCode, i: Instruction) -> Results:
    bits = 4 if "b4x16_p64" in i else 6 if "b6x16_p32" in i else 8
    form = int(i.groups[0]), int(i.groups[1]), "01_23" * ("warpx2::01_23" in i), bits
    code.build.has_tensor_memory = True
    code.park(i[0].resize(32), i[1], handler=partial(_copy, form, "cta_group::2" in i))
    return None


def _commit(is_pair: bool, cluster: Cluster) -> None:
    barriers = cluster.state(Mbarriers)
    clocks = cluster.release(tensor_core(cluster, blocks_of(cluster, is_pair)))
    for address, mask in each_thread(cluster, 2):
        ranks = [rank for rank in range(16) if mask >> rank & 1]
        for each in [address] if mask < 0 else [with_rank(address, rank) for rank in ranks]:
            barriers.signal(barriers.find(each), clocks, 1)


@meaning(r"tcgen05\.commit", GROUP, "mbarrier::arrive::one|shared::cluster|multicast::cluster|b64")
def _commit_to_mbarrier(code: ThreadCode, i: Instruction) -> Results:
    mask = i[1].resize(16) if "multicast::cluster" in i else -1
    code.park(shared_address(i[0]), mask, handler=partial(_commit, "cta_group::2" in i))
    return None
