"""`tcgen05.mma`, for one block or a pair. Each block of a pair has half of A's rows and half of B's columns."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import NamedTuple, cast

import numpy as np

from translator.blockscale.instruction import InstructionDescriptor, check_instruction_descriptor
from translator.blockscale.kinds import KINDS, MmaKindName
from translator.simulator.code.bits import join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import matrices
from translator.simulator.meanings.matrices import Places, Scales, bits_of
from translator.simulator.meanings.nvidia.bulk_copies import each_thread
from translator.simulator.meanings.nvidia.descriptors import Footprint, element_places
from translator.simulator.meanings.nvidia.tensor_memory import (
    GROUP,
    Region,
    TensorMemory,
    blocks_of,
    check,
    descriptor_faults,
    tensor_core,
)
from translator.simulator.running.cluster import Cluster
from translator.simulator.running.reports import spans
from translator.simulator.runtime.matrices import Factor, Product, Store, Sums, multiply
from translator.simulator.runtime.state import TENSOR_COLUMNS, TENSOR_LANES, Access, Check
from translator.simulator.runtime.tensor_memory import copies_differ

_MASK_OFFSET = 64  # in the mailbox, after the operands


class _Form(NamedTuple):
    """What the instruction's name says. A `block_size` of 0 means no scales."""

    kind: MmaKindName
    is_pair: bool
    is_ws: bool
    is_sparse: bool
    has_tensor_a: bool
    block_size: int
    d_shift: int
    chip: str


class _Shape(NamedTuple):
    """One block's share of the MMA. With fewer rows than lanes, D is folded, or takes half of each 32 lanes."""

    form: _Form
    fields: InstructionDescriptor
    rows: int
    depth: int
    folds: int

    def lanes(self, address: int) -> Places:
        """The lane of each row, in the first fold, as a column."""
        row = np.arange(self.rows)[:, None]
        return np.asarray(
            (address >> 16) + (row if self.rows * self.folds == TENSOR_LANES else row // 16 * 32 + row % 16)
        )

    def slot(self, kind: str) -> int:
        """The bits that an element takes. Only the FP4 kinds have no padding."""
        return 4 if self.form.kind.startswith("mxf4") else max(bits_of(kind), 8)


class _Operand(NamedTuple):
    """A or B, with the shared memory of each block that it is in, and the tensor memory of its own."""

    factor: Factor
    footprints: list[tuple[int, Footprint]]
    regions: list[tuple[str, Region]]


@lru_cache(maxsize=256)
def _shape(form: _Form, descriptor: int) -> _Shape | list[str]:
    """Or the faults of the descriptor."""
    context = {"block_size": form.block_size or None, "cta_group": 1 + form.is_pair}
    if faults := check_instruction_descriptor(
        descriptor, form.kind, sparse=form.is_sparse, ws=form.is_ws, chip=form.chip, **context
    ):
        return faults
    fields = InstructionDescriptor.decode(descriptor, form.kind)
    if fields.k or fields.max_shift:
        return ["the simulator does not model K = 96, or a shift of B"]
    rows = fields.m >> form.is_pair
    is_folded = form.is_ws or (form.is_pair and not form.is_sparse)
    return _Shape(
        form,
        fields,
        rows,
        KINDS[form.kind].dense_k << form.is_sparse,
        TENSOR_LANES // rows if is_folded else 1,
    )


def _in_tensor(block: int, lanes: Places, columns: Places | int, bits: Places | int = 0) -> Places:
    return np.asarray(32 * ((block * TENSOR_LANES + lanes) * TENSOR_COLUMNS + columns) + bits)


@lru_cache(maxsize=64)
def _sums(shape: _Shape, block: int, address: int) -> tuple[Sums, Region]:
    width = shape.fields.n // shape.folds
    fold, column = divmod(np.arange(shape.fields.n), width)
    lanes = shape.lanes(address) + fold * shape.rows
    sums = matrices.sums(
        shape.fields.d_type, _in_tensor(block, lanes, (address & 0xFFFF) + column), Store.TENSOR
    )
    return sums, Region(lanes[:, ::width], address & 0xFFFF, width)


def _scales(shape: _Shape, block: int, lanes: Places, columns: Places, first_byte: int) -> Scales:
    count = KINDS[shape.form.kind].dense_k // shape.form.block_size
    return Scales(
        str(shape.fields.scale_type), _in_tensor(block, lanes, columns, 8 * (first_byte + np.arange(count)))
    )


@lru_cache(maxsize=1024)
def _left(
    shape: _Shape, block: int, block_cells: int, a: int, scale_address: int, indices_address: int
) -> _Operand:
    form = shape.form
    fields = shape.fields
    stored = shape.depth >> shape.form.is_sparse
    slot = shape.slot(fields.a_type)
    footprints = []
    regions = []
    scales = None
    indices = None
    if form.has_tensor_a:
        places = _in_tensor(block, shape.lanes(a), a & 0xFFFF, slot * np.arange(stored))
        regions.append(("A", Region(shape.lanes(a), a & 0xFFFF, stored * slot // 32)))
    else:
        places = element_places(
            a, range(shape.rows), stored, bits_of(fields.a_type), slot, fields.transpose_a
        )
        footprints.append((block, Footprint(places, 16 * bits_of(fields.a_type) // slot)))
        places = places + 8 * block * block_cells
    if form.block_size:  # each 32 rows have a column of their own
        lanes = shape.lanes(scale_address)
        columns = (scale_address & 0xFFFF) + np.arange(shape.rows)[:, None] // 32
        scales = _scales(shape, block, lanes, columns, fields.a_scale_id)
        regions.append(("A's scales", Region(lanes, columns, 1)))
    if form.is_sparse:
        lanes, count = shape.lanes(indices_address), stored * slot // 8
        indices = _in_tensor(block, lanes, indices_address & 0xFFFF, 2 * np.arange(count))
        regions.append(("A's indices", Region(lanes, indices_address & 0xFFFF, count // 16)))
    store, in_bytes = (Store.TENSOR, slot == 8) if form.has_tensor_a else (Store.SHARED, False)
    options = {"negated": fields.negate_a, "in_bytes": in_bytes}
    factor = matrices.factor(
        fields.a_type, places, store, scales=scales, indices=indices, extras=Store.TENSOR, **options
    )
    return _Operand(factor, footprints, regions)


@lru_cache(maxsize=1024)
def _right(shape: _Shape, block: int, block_cells: int, descriptor: int, scale_address: int) -> _Operand:
    form = shape.form
    fields = shape.fields
    slot = shape.slot(shape.fields.b_type)
    holders = [block & ~1, block | 1] if form.is_pair else [block]
    scales = None
    regions = []
    places = element_places(
        descriptor,
        range(fields.n >> form.is_pair),
        shape.depth,
        bits_of(fields.b_type),
        slot,
        fields.transpose_b,
    )
    footprint = Footprint(places, 16 * bits_of(fields.b_type) // slot)
    if form.block_size:  # each 32 lanes of a fold have a copy
        width, first = fields.n // shape.folds, scale_address & 0xFFFF
        fold, column = divmod(np.arange(fields.n)[:, None], width)
        lanes = (scale_address >> 16) + fold * shape.rows + column % 32
        scales = _scales(shape, block, lanes, first + column // 32, fields.b_scale_id)
        copies = lanes + np.arange(0, TENSOR_LANES // shape.folds, 32)
        is_even = width % 32 == 0
        regions.append(
            (
                "B's scales",
                Region(copies, first if is_even else first + column // 32, width // 32 if is_even else 1),
            )
        )
    everywhere = np.concatenate([places + 8 * holder * block_cells for holder in holders])
    factor = matrices.factor(
        fields.b_type, everywhere, Store.SHARED, negated=fields.negate_b, scales=scales, extras=Store.TENSOR
    )
    return _Operand(factor, [(holder, footprint) for holder in holders], regions)


@lru_cache(maxsize=2048)
def _plan(
    shape: _Shape, block: int, block_cells: int, operands: tuple[int, ...]
) -> tuple[Product, Region, _Operand, _Operand]:
    d, a, b, _, adds, a_scales, b_scales, indices = operands
    sums, region = _sums(shape, block, d)
    left = _left(shape, block, block_cells, a, a_scales, indices)
    right = _right(shape, block, block_cells, b, b_scales)
    c_factor = adds * 2.0**-shape.form.d_shift
    sizes = shape.rows, shape.fields.n, shape.depth
    return (
        matrices.product(
            sizes, left.factor, right.factor, sums, sums, c_factor, saturates=shape.fields.saturate
        ),
        region,
        left,
        right,
    )


def _check_copies(cluster: Cluster, shape: _Shape, factor: Factor) -> None:
    """Each quarter of the tensor core reads B's scales from its own 32 lanes."""
    places = factor.scale_places
    if cluster.call(copies_differ, places.address, len(places.values), TENSOR_LANES // shape.folds):
        message = "B's scales differ between the quarters of tensor memory"
        raise cluster.fault(message, "broken-promise", "give each 32 lanes the same scales")


def _run_in_block(
    cluster: Cluster, shape: _Shape, block: int, operands: tuple[int, ...], stamp: int, disabled: int
) -> None:
    memory = cluster.state(TensorMemory)
    plan, sums, left, right = _plan(shape, block, cluster.m.block_cells, operands)
    for name, region in (*left.regions, *right.regions):
        if (
            max(region.columns.start, sums.columns.start) < min(region.columns.stop, sums.columns.stop)
            and np.intersect1d(
                region.starts.values // TENSOR_COLUMNS, sums.starts.values // TENSOR_COLUMNS
            ).size
        ):
            message = (
                f"{name} and the accumulator overlap: it has columns {spans(sums.columns)} of tensor memory"
            )
            raise cluster.fault(message, "race", "give each its own columns")
        memory.touch(block, region, stamp, Access.IN_ORDER)
    for holder, footprint in (*left.footprints, *right.footprints):
        footprint.read(cluster, holder, stamp)
    if right.regions and cluster.m.checks & Check.PROMISES:
        _check_copies(cluster, shape, right.factor)
    memory.touch(block, sums, stamp, Access.WRITE | Access.IN_ORDER | Access.UPDATE * bool(plan.c_factor))
    kept = {
        lane: memory.words[block, lane].copy()
        for lane in range(disabled.bit_length())
        if disabled >> lane & 1
    }
    cluster.call(multiply, plan.address)
    for lane, words in kept.items():
        memory.words[block, lane] = words


def _multiply(form: _Form, cluster: Cluster) -> None:
    blocks = blocks_of(cluster, form.is_pair)
    for operands in each_thread(cluster, 8):
        shape = _shape(form, operands[3])
        if isinstance(shape, list):
            return check(cluster, shape)
        for descriptor in operands[1 + form.has_tensor_a : 3]:
            check(cluster, descriptor_faults(descriptor, form.chip))
        stamp = cluster.issue(tensor_core(cluster, blocks))
        masks = cluster.mailboxes[cluster.m.thread, _MASK_OFFSET : _MASK_OFFSET + 32].tobytes()
        for block, disabled in zip(blocks, (masks[:16], masks[16:]), strict=False):
            _run_in_block(cluster, shape, block, tuple(operands), stamp, int.from_bytes(disabled, "little"))
    return None


@meaning(
    r"tcgen05\.mma(?=.*?\.kind::(\w+))",
    GROUP,
    rf"ws|sp|kind::(?:{'|'.join(KINDS)})|block_scale|block16|block32|scale_vec::[124]X|collector::\w+::\w+",
)
def _mma(code: ThreadCode, i: Instruction) -> Results:
    kind = cast("MmaKindName", i.groups[0])
    rest = i.operands[3:]
    is_sparse = "sp" in i
    indices = rest.pop(0)[0] if is_sparse else number(0)
    descriptor = rest.pop(0)[0]
    scales = [rest.pop(0)[0] if "block_scale" in i else number(0) for _ in range(2)]
    mask = join(part.resize(32) for part in rest.pop(0)) if len(rest[0]) > 1 else number(0)
    adds, *extra = (operand[0] for operand in rest)
    if (is_sparse and kind in ("f16", "tf32")) or ("ws" in i and extra and extra[0].constant != 0):
        raise unmodelled(f"a sparse A of the kind {kind}" if is_sparse else "a mask of zero columns")
    block_size = (16 if i.which("block16", "scale_vec::4X") else 32) * ("block_scale" in i)
    d_shift = i.immediate(-1) if extra else 0
    form = _Form(
        kind,
        "cta_group::2" in i,
        "ws" in i,
        is_sparse,
        1 in i.addresses,
        block_size,
        d_shift,
        code.target.chip.name,
    )
    code.put(mask.resize(2 * TENSOR_LANES), _MASK_OFFSET)
    code.build.has_tensor_memory = code.build.has_matrices = True
    a = i[1].resize(32 if form.has_tensor_a else 64)
    addresses = [each.resize(32) for each in (*scales, indices)]
    code.park(
        i[0].resize(32),
        a,
        i[2],
        descriptor.resize(32),
        adds.test("ne", 0),
        *addresses,
        handler=partial(_multiply, form),
    )
    return None
