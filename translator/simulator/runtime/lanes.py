"""Moves values between the lanes of a warp."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import clear_bytes, lowest_bit, move_bytes, read_word, write_word
from translator.simulator.native.records import HalfWords, Record
from translator.simulator.runtime.fibers import make_tag, select_lane, stop_on_event
from translator.simulator.runtime.memory import read, write
from translator.simulator.runtime.state import MAILBOX_BYTES, RESULTS, Access, Machine, Undefined

ROW_ADDRESS = 64  # where a transposing access has its lane's address in the mailbox, after the data


@native
def share(m: Machine, kind: int) -> None:
    """The action that shows each lane's first operand to the others, until the warp's next action."""
    lanes, votes = m.group, 0
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        mailbox = (m.warp * m.wave + lane) * MAILBOX_BYTES
        m.offered[lane] = read_word(m.mailboxes.address + mailbox)
        votes |= (m.offered[lane] != 0) << lane
        if m.tracks:
            m.offered_tags[lane] = m.mailbox_tags[mailbox]
    m.members, m.votes = m.group, votes


@native
def take(m: Machine, lane: int) -> int:
    """What that lane shared, or 0 if it took no part."""
    return m.offered[lane & 63] if m.members >> (lane & 63) & 1 else 0


@native
def take_tag(m: Machine, site: int, lane: int) -> int:
    if m.members >> (lane & 63) & 1:
        return m.offered_tags[lane & 63] if m.tracks else 0
    tag = make_tag(m, site, Undefined.ABSENT_LANE)
    stop_on_event(m)
    return tag


@native
def lanes_with(m: Machine, value: int, mask: int) -> int:
    """The members whose shared value is this one, in the bits of the mask."""
    lanes, found = m.members, 0
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        found |= ((m.offered[lane] ^ value) & mask == 0) << lane
    return found


@native
def operands_differ(m: Machine, count: int) -> int:
    """Whether the lanes of the group disagree on any of their first operands."""
    lanes, differs = m.group, 0
    first = m.mailboxes.address + (m.warp * m.wave + lowest_bit(lanes)) * MAILBOX_BYTES
    while lanes:
        other = m.mailboxes.address + (m.warp * m.wave + lowest_bit(lanes)) * MAILBOX_BYTES
        lanes &= lanes - 1
        for i in range(count):
            differs |= read_word(first + 8 * i) ^ read_word(other + 8 * i)
    return differs


class Transposition(Record):
    """An access in which lanes name rows of memory, and hold other elements than those of their own row."""

    space: int
    rows: int  # the lanes that name one
    row_bytes: int
    alignment: int
    register_bytes: int
    elements: int  # in each lane's registers
    bits: int
    stride: int  # between the elements in the registers, in bits
    places: HalfWords  # for each lane and element, the lane of its row times 1024 plus its bit in that row


def _move_element(m: Machine, to: int, source: int, bits: int) -> None:
    """Both places count bits from the first mailbox. The element's new place must hold zeros."""
    value = read_word(m.mailboxes.address + (source >> 3)) >> (source & 7) & (1 << bits) - 1
    word = m.mailboxes.address + (to >> 3)
    write_word(word, read_word(word) | value << (to & 7))
    if m.tracks:
        for i in range(bits + 7 >> 3):
            m.mailbox_tags[(to >> 3) + i] |= m.mailbox_tags[(source >> 3) + i]


def _transpose(m: Machine, t: Transposition, loads: int) -> None:
    """Move each element from the mailboxes' operands to their results."""
    first = m.warp * m.wave * MAILBOX_BYTES
    size = t.register_bytes if loads else t.row_bytes
    for mailbox in range(first + RESULTS, first + m.wave * MAILBOX_BYTES, MAILBOX_BYTES):
        clear_bytes(m.mailboxes.address + mailbox, 16)
        if m.tracks:
            clear_bytes(m.mailbox_tags.address + 4 * mailbox, 4 * size)
    for lane in range(m.wave):
        for element in range(t.elements):
            place = t.places[lane * t.elements + element]
            in_row = 8 * (first + (place >> 10) * MAILBOX_BYTES) + (place & 1023)
            in_register = 8 * (first + lane * MAILBOX_BYTES) + element * t.stride
            if loads:
                _move_element(m, in_register + 8 * RESULTS, in_row, t.bits)
            else:
                _move_element(m, in_row + 8 * RESULTS, in_register, t.bits)


def _results_to_operands(m: Machine, source: int, size: int) -> None:
    move_bytes(m.mailbox, source, size)
    if m.tracks:
        tags = m.mailbox_tags.address + 4 * m.thread * MAILBOX_BYTES
        move_bytes(tags, tags + 4 * RESULTS, 4 * size)


@native
def load_transposed(m: Machine, t: Transposition) -> None:
    for lane in range(t.rows):
        select_lane(m, lane)
        address = read_word(m.mailbox + ROW_ADDRESS)
        _results_to_operands(
            m, read(m, m.site, t.space, address, t.row_bytes, t.alignment, Access.READ), t.row_bytes
        )
    _transpose(m, t, 1)


@native
def store_transposed(m: Machine, t: Transposition) -> None:
    _transpose(m, t, 0)
    for lane in range(t.rows):
        select_lane(m, lane)
        _results_to_operands(m, m.mailbox + RESULTS, t.row_bytes)
        write(m, m.site, t.space, read_word(m.mailbox + ROW_ADDRESS), t.row_bytes, t.alignment, Access.WRITE)
