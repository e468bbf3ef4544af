"""Makes the state in which one cluster after another runs."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from translator.ir.data_layout import round_up
from translator.launch.kernel import Extent
from translator.simulator.code.program import Program
from translator.simulator.native.jit import address_of
from translator.simulator.native.records import Bytes, Doubles, HalfWords, Record, Words
from translator.simulator.runtime import fibers
from translator.simulator.runtime.scheduler import STACK_MARGIN
from translator.simulator.runtime.state import (
    AGENT_MASK,
    BARRIERS,
    CALL_DEPTH,
    LONGEST_ACCESS,
    MAILBOX_BYTES,
    MARKS,
    READER_SLOTS,
    READER_SPAN,
    TENSOR_COLUMNS,
    TENSOR_LANES,
    Machine,
    Special,
)

LOCAL_BYTES = 1 << 17  # for each thread's allocas
_MOST_COLUMNS = 256
_LARGEST_MATRIX = (_MOST_COLUMNS + 16) * 256


class Shape(NamedTuple):
    """The sizes of a launch that a machine is made for."""

    threads: Extent
    cluster: Extent
    dynamic_shared: int


def _site_tables(program: Program) -> dict[str, Words]:
    sites = program.build.sites
    actions = [-1 if site.handler else address_of(site.action) if site.action else 0 for site in sites]
    return {
        "rules": Words.of([site.rule for site in sites]),
        "ranks": Words.of([site.rank for site in sites]),
        "actions": Words.of(actions),
        "details": Words.of(
            [site.detail.address if isinstance(site.detail, Record) else site.detail for site in sites]
        ),
        "may_be_bypassed": Words(len(sites)),
    }


def _coordinates(sizes: Extent) -> np.ndarray:
    """Those of each thread or block, with x changing fastest."""
    return np.stack(np.unravel_index(np.arange(math.prod(sizes)), sizes, order="F"), 1)


def new_machine(program: Program, shape: Shape) -> Machine:
    build = program.build
    wave = program.build.target.wave_size
    blocks = math.prod(shape.cluster)
    block_warps = -(-math.prod(shape.threads) // wave)
    warps = blocks * block_warps
    threads, barriers = warps * wave, blocks * BARRIERS
    shared_bytes = round_up(program.shared.dynamic_offset + shape.dynamic_shared + 1, 1024)
    tensor_words = TENSOR_LANES * TENSOR_COLUMNS * build.has_tensor_memory
    cells = blocks * (shared_bytes + tensor_words)
    local_bytes = LOCAL_BYTES * program.has_local_memory
    has_queues = any(site.handler for site in build.sites)
    room = min(2 * warps + has_queues * (5 * warps + 96 * blocks), AGENT_MASK + 1)
    is_allocated = Bytes(shared_bytes)
    for variable in program.shared.with_dynamic(shape.dynamic_shared):
        is_allocated.values[variable.offset : variable.offset + variable.size] = 1
    lengths = {
        "live ready parked spinning waiting_at waiting_lanes copy_clocks sums_done overflow_modes": warps,
        "stack_pointers stack_used sites masks depths local_used": threads,
        "seen_progress seen_loop last_access polled_site": threads,
        "arrivals expected generations barrier_sites true_votes all_votes outcomes": barriers,
        "known released acquirable": warps * room,
        "offered offered_tags": 64,
        "scheduler_stack": 1,
        "live_warps": blocks,
        "specials": blocks * Special.COUNT,
        "paths": threads * CALL_DEPTH,
        "barrier_clocks": 2 * barriers * room,
        "joined": warps * BARRIERS,
        "flag_clocks": room,
        "marks": 2 * warps * MARKS,
        "mark_counts": 2 * warps,
        "writes": cells,
        "reads": cells * min(room, READER_SLOTS),
        "readers": cells >> READER_SPAN,
    }
    return Machine(
        **{name: Words(length) for names, length in lengths.items() for name in names.split()},
        **{name: Doubles(_LARGEST_MATRIX * build.has_matrices) for name in ("left", "right", "sums")},
        **_site_tables(program),
        entry=program.entry,
        fiber=address_of(fibers.run_fiber),
        tracks=build.tracks,
        checks=build.checks,
        is_lockstep=build.target.chip.vendor == "amd",
        has_ranks=build.target.chip.vendor == "nvidia",
        wave=wave,
        block_threads=math.prod(shape.threads),
        block_warps=block_warps,
        blocks=blocks,
        warps=warps,
        thread_ids=Words.of(_coordinates(shape.threads)),
        stacks=Bytes(threads * (2 * program.stack_bytes + STACK_MARGIN)),
        stack_bytes=program.stack_bytes,
        mailboxes=Bytes(threads * MAILBOX_BYTES),
        mailbox_tags=HalfWords(threads * MAILBOX_BYTES * build.tracks),
        local=Bytes(threads * local_bytes),
        local_tags=HalfWords(threads * local_bytes * build.tracks),
        local_bytes=local_bytes,
        column_tags=HalfWords(_MOST_COLUMNS),
        scratch=Bytes(LONGEST_ACCESS),
        shared=Bytes(cells),
        shared_bytes=shared_bytes,
        is_allocated=is_allocated,
        tensor=HalfWords(blocks * tensor_words),
        block_cells=cells // blocks,
        cells=cells,
        tags=HalfWords(cells * build.tracks),
        agent_room=room,
    )


def set_grid(m: Machine, program: Program, shape: Shape, grid: Extent) -> None:
    specials = m.specials.values.reshape(m.blocks, Special.COUNT)
    for first, values in (
        (Special.THREADS, shape.threads),
        (Special.BLOCKS, grid),
        (Special.CLUSTERS, [size // part for size, part in zip(grid, shape.cluster, strict=True)]),
        (Special.BLOCK_IN_CLUSTER, _coordinates(shape.cluster)),
        (Special.CLUSTER_SIZE, shape.cluster),
    ):
        specials[:, first : first + 3] = values
    specials[:, Special.RANK] = range(m.blocks)
    specials[:, Special.RANKS] = m.blocks
    specials[:, Special.IS_CLUSTERED] = m.blocks > 1
    specials[:, Special.DYNAMIC_SHARED] = shape.dynamic_shared
    specials[:, Special.ALL_SHARED] = shape.dynamic_shared + program.shared.static_bytes
