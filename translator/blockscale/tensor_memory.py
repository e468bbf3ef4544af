"""How tensor memory is allocated, and where in one of its words a row's scales may start."""

from __future__ import annotations

from translator.support.diagnostics import one_of

_COLUMN_COUNTS = (32, 64, 128, 256, 512)

# Keyed by scales per row. Three and six arise only with K = 96.
_SCALE_IDS = {1: (0, 1, 2, 3), 2: (0, 2), 3: (0, 1, 2, 3), 4: (0,), 6: (0, 2)}


def check_tensor_memory_columns(columns: int) -> list[str]:
    """The faults of a column count for `tcgen05.alloc` or `tcgen05.dealloc`."""
    if columns in _COLUMN_COUNTS:
        return []
    enough = next((count for count in _COLUMN_COUNTS if count >= columns), None)
    advice = f"use {enough}" if enough else "512 is all that a CTA has"
    return [f"the tensor-memory column count must be a power of two from 32 to 512, not {columns}; {advice}"]


def check_scale_id(byte_id: int, *, scales_per_row: int | None = None) -> list[str]:
    """The faults of a scale ID: the byte of a 32-bit word at which a row's scales start.

    `scales_per_row` is what one instruction reads, the dense K over the block size. The byte IDs of the
    warp-level `mma.block_scale` follow the same rule, with the scale vector's size as the count.
    """
    if scales_per_row is not None and scales_per_row not in _SCALE_IDS:
        raise ValueError(f"no MMA reads {scales_per_row} scales per row; use {one_of(_SCALE_IDS)}")
    count = scales_per_row or 1
    if byte_id in _SCALE_IDS[count]:
        return []
    problem = f"does not suit {count} scales per row" if byte_id in range(4) else "is outside a 32-bit word"
    return [f"scale byte ID {byte_id} {problem}; use {one_of(_SCALE_IDS[count])}"]
