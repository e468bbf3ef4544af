"""The loops over tensor memory that would be slow in NumPy, since each has only some hundreds of elements."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import move_bytes, read_byte, read_word
from translator.simulator.native.records import HalfWords
from translator.simulator.runtime.races import tag_of_cell
from translator.simulator.runtime.state import MAILBOX_BYTES, RESULTS, TENSOR_COLUMNS, TENSOR_LANES, Machine

STORED_DATA = 16  # where a store has its registers in the mailbox


def _first_cell(m: Machine) -> int:
    return m.block * m.block_cells + m.shared_bytes


@native
def load_registers(m: Machine, cells: HalfWords, count: int, size: int) -> None:
    """Each lane of the warp takes the low `size` bytes of its `count` cells."""
    words = m.tensor.address + 4 * m.block * TENSOR_LANES * TENSOR_COLUMNS
    for lane in range(32):
        for index in range(count):
            cell = cells[lane * count + index]
            byte = (32 * m.warp + lane) * MAILBOX_BYTES + RESULTS + index * size
            move_bytes(m.mailboxes.address + byte, words + 4 * cell, 4)  # the next one overwrites any excess
            for i in range(size if m.tracks else 0):
                m.mailbox_tags[byte + i] = tag_of_cell(m, _first_cell(m) + cell, m.site)


@native
def store_registers(m: Machine, cells: HalfWords, count: int, size: int) -> None:
    first = m.block * TENSOR_LANES * TENSOR_COLUMNS
    mask = (1 << 8 * size) - 1
    for lane in range(32):
        for index in range(count):
            cell = cells[lane * count + index]
            byte = (32 * m.warp + lane) * MAILBOX_BYTES + STORED_DATA + index * size
            m.tensor[first + cell] = read_word(m.mailboxes.address + byte) & mask
            for i in range(size if m.tracks else 0):
                tagged = _first_cell(m) + cell
                m.tags[tagged] = max(m.tags[tagged], m.mailbox_tags[byte + i])


@native
def copies_differ(m: Machine, places: HalfWords, count: int, lanes: int) -> int:
    """Whether the byte at any of these bits differs from its copies, which are 32 lanes apart."""
    differs = 0
    for lane in range(32, lanes, 32):
        for i in range(count):
            first = m.tensor.address + (places[i] >> 3)
            differs |= read_byte(first) ^ read_byte(first + 4 * TENSOR_COLUMNS * lane)
    return differs
