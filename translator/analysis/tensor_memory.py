"""Checks that a kernel stays inside the tensor memory that it allocates, waits for its transfers, and frees it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from translator.analysis.effects import ALLOCATES, FREES, WAITS, Effects
from translator.analysis.values import Loaded, Values
from translator.blockscale.kinds import KINDS
from translator.dialects.nvvm.tcgen05.ld_st import RegisterTransfer, TransferShape
from translator.dialects.nvvm.tcgen05.memory import Allocate, Copy, Deallocate, TransferDirection
from translator.dialects.nvvm.tcgen05.mma import TensorCoreMma
from translator.dialects.nvvm.types import TMEM
from translator.ir.operation import Block, Op, Value
from translator.support.problems import Problem

_COLUMN_MASK = 0xFFFF  # of an address; the lane is above it
_MOST_COLUMNS = 512
_LANES = 128

Finding = tuple[Problem, Op]


def _warning(message: str, hint: str, op: Op) -> Finding:
    return Problem(message, code="tensor-memory", hint=hint, level="chip-warning"), op


def allocations(ops: list[Op], values: Values, effects: Effects) -> dict[Loaded, int]:
    """The most columns that each word in shared memory is given the address of. Empty if any is in doubt."""
    columns: dict[Loaded, int] = {}
    for op in ops:
        if isinstance(op, Allocate):
            slot, count = values.fact(op.address).place, values.constant(op.columns)
            if slot is None or count is None:
                return {}
            columns[slot] = max(count, columns.get(slot, 0))
        elif ALLOCATES in effects.of(op):
            return {}
    return columns


def overruns(ops: list[Op], values: Values, allocated: Mapping[Loaded, int]) -> Iterator[Finding]:
    """One problem for each allocation, at the op that reaches furthest."""
    furthest: dict[Loaded, tuple[int, Op]] = {}
    for op in ops:
        for address in op.operands if op.name.startswith("nvvm.tcgen05.") else ():
            fact = values.fact(address) if address.type is TMEM else None
            if fact and isinstance(fact.base, Loaded) and fact.base in allocated and not fact.shift:
                end = (fact.offset.ones & _COLUMN_MASK) + _columns_used(op, address, values)
                if end > furthest.get(fact.base, (allocated[fact.base],))[0]:
                    furthest[fact.base] = end, op
    for slot, (end, op) in furthest.items():
        enough = 1 << (end - 1).bit_length()
        hint = (
            f"allocate and free {enough}"
            if enough <= _MOST_COLUMNS
            else "an address counts columns, not bytes"
        )
        message = (
            f"it reaches column {end - 1} of tensor memory, but only {allocated[slot]} columns are allocated"
        )
        yield _warning(message, hint, op)


def _columns_used(op: Op, address: Value, values: Values) -> int:
    """At least this many, from the address on."""
    if isinstance(op, Deallocate):
        return values.constant(op.columns) or 1
    if isinstance(op, Copy):
        return int(str(op.shape).rpartition("x")[2].removesuffix("b")) // 32
    if isinstance(op, RegisterTransfer):
        is_wide = op.shape not in (TransferShape.SHAPE_32X32B, TransferShape.SHAPE_16X32BX2)
        is_packed = bool(op.properties.get("pack") or op.properties.get("unpack"))
        second_half = values.constant(op.offset_to_half) if op.offset_to_half else 0
        return (op.register_count << is_wide + is_packed) + ((second_half or 0) & _COLUMN_MASK)
    if isinstance(op, TensorCoreMma) and address is op.d and str(op.properties["kind"]) in KINDS:
        layout, word = KINDS[str(op.properties["kind"])].layout, values.fact(op.descriptor).bits
        shape = (
            layout.unpack(word.ones) if word.knows(layout.fields["m"].mask | layout.fields["n"].mask) else {}
        )
        rows, columns = shape.get("m", 0) // op.cta_group.value, shape.get("n", 0)
        # With fewer rows than lanes, these forms spread the columns over the spare lanes.
        is_spread = op.is_weight_stationary or op.cta_group.value == 2
        return int(max(1, columns * min(rows, _LANES) // _LANES if is_spread else columns))
    return 1


def leaks(
    ops: list[Op], values: Values, effects: Effects, allocated: Mapping[Loaded, int]
) -> Iterator[Finding]:
    freeing = [op for op in ops if FREES in effects.of(op)]
    freed: dict[object, int] = {}
    for op in freeing:
        fact = values.fact(op.address) if isinstance(op, Deallocate) else None
        if fact is None or fact.base not in allocated or fact.offset.value != 0:
            return  # it may free any of them
        freed[fact.base] = freed.get(fact.base, 0) + (values.constant(op.operands[1]) or _MOST_COLUMNS)
    hint = "free them with nvvm.tcgen05.dealloc before the kernel ends, or a later CTA may wait for ever"
    for op in (op for op in ops if ALLOCATES in effects.of(op)):
        count, wanted = 0, 1
        if isinstance(op, Allocate):
            count, wanted = freed.get(values.fact(op.address).place, 0), values.constant(op.columns) or 1
        if count < wanted:
            message = f"only {count} of the {wanted} columns that it allocates are freed"
            yield _warning(message if count else "the columns that it allocates are never freed", hint, op)


def unawaited_transfers(blocks: list[Block], effects: Effects) -> Iterator[Finding]:
    """The first load, and the first store, after which no path has a wait before the memory is freed."""
    ops = [op for block in blocks for op in block.ops]
    if not any(FREES in effects.of(op) for op in ops):
        return
    for direction in TransferDirection:
        is_store = direction is TransferDirection.STORE
        transfers: set[Op] = {
            op for op in ops if isinstance(op, RegisterTransfer) and is_store != bool(op.results)
        }
        if transfers and (first := _first_unawaited(blocks, transfers, WAITS[direction], effects)):
            message = f"nothing waits for this {direction} before the tensor memory is freed"
            yield _warning(message, f"add nvvm.tcgen05.wait <{direction}> after it", first)


def _first_unawaited(blocks: list[Block], transfers: set[Op], wait: str, effects: Effects) -> Op | None:
    unawaited: set[Op] = set()

    def can_wait(block: Block, afterwards: bool) -> bool:
        """Whether a wait can come first from the block's start. It notes the transfers for which none can."""
        for op in reversed(block.ops):
            if op in transfers:
                (unawaited.discard if afterwards else unawaited.add)(op)
            elif effect := effects.of(op):
                afterwards = wait in effect or (afterwards and FREES not in effect)
        return afterwards

    predecessors: dict[Block, list[Block]] = {block: [] for block in blocks}
    for block in blocks:
        for successor in block.successors:
            predecessors[successor].append(block)
    waiting = [block for block in blocks if can_wait(block, False)]
    seen = set()
    for block in waiting:
        for earlier in predecessors[block]:
            if earlier not in seen:
                seen.add(earlier)
                waiting += [earlier] * can_wait(earlier, True)
    return next((op for block in blocks for op in block.ops if op in unawaited), None)
