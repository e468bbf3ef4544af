"""One matrix product for all MMA instructions. Each instruction says only where its elements lie.

Products and sums are formed in doubles, in the order of K, and each result is rounded once.
"""

from __future__ import annotations

from enum import IntEnum

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import (
    bits_of,
    clear_bytes,
    from_bits,
    fused_vector,
    move_bytes,
    read_single,
    read_vector,
    read_word,
    write_single,
    write_vector,
    write_word,
)
from translator.simulator.native.records import Doubles, HalfWords, Record
from translator.simulator.runtime.numbers import Format, Rounding, narrow
from translator.simulator.runtime.races import tag_of_cell
from translator.simulator.runtime.state import MAILBOX_BYTES, TENSOR_COLUMNS, TENSOR_LANES, Machine

_TENSOR_WORDS = TENSOR_LANES * TENSOR_COLUMNS


class Store(IntEnum):
    """What a place counts bits from: the warp's first mailbox, or the cluster's shared or tensor memory."""

    REGISTERS, SHARED, TENSOR = range(3)


class Number(IntEnum):
    """How bits are read. A `CODE` of up to 16 bits is looked up in a table."""

    CODE, F32, TF32, F64, S32 = range(5)


class Factor(Record):
    """A or B, as rows along K. Each row is stored in runs of neighbouring elements."""

    store: int
    number: int
    bits: int
    values: Doubles
    run: int
    runs: int  # in a row
    places: HalfWords
    sign: float
    # Each run has one scale, and for a sparse A one index of two bits for each unit of its elements.
    extras_store: int
    is_scaled: int
    scale_values: Doubles
    scale_places: HalfWords
    sparse_unit: int
    index_places: HalfWords


class Sums(Record):
    """C or D."""

    store: int
    number: int
    bits: int
    values: Doubles
    format: Format
    places: HalfWords
    is_dense: int  # whether each row is of neighbouring f32s, which the host moves as vectors


class Product(Record):
    rows: int
    columns: int
    depth: int
    a: Factor
    b: Factor
    c: Sums
    d: Sums
    c_factor: float  # 0 where C is not read
    takes_magnitude: int  # of C
    saturates: int
    has_next: int
    next: Product


def _base(m: Machine, store: int) -> int:
    if store == Store.REGISTERS:
        return m.mailboxes.address + m.warp * m.wave * MAILBOX_BYTES
    return m.shared.address if store == Store.SHARED else m.tensor.address


def _tags_at(m: Machine, store: int, place: int) -> int:
    """The index of a bit's tag, among those of the mailboxes or of the cells."""
    if store == Store.REGISTERS:
        return m.warp * m.wave * MAILBOX_BYTES + (place >> 3)
    if store == Store.SHARED:
        return place >> 3
    word = place >> 5
    return word // _TENSOR_WORDS * m.block_cells + m.shared_bytes + word % _TENSOR_WORDS


def _tag_of(m: Machine, store: int, place: int, bits: int) -> int:
    tag = 0
    for index in range(_tags_at(m, store, place), _tags_at(m, store, place + bits - 1) + 1):
        own = m.mailbox_tags[index] if store == Store.REGISTERS else tag_of_cell(m, index, m.site)
        tag = max(tag, own)
    return tag


def _row_tag(m: Machine, factor: Factor, row: int) -> int:
    tag = 0
    for index in range(row * factor.runs, (row + 1) * factor.runs):
        tag = max(tag, _tag_of(m, factor.store, factor.places[index], factor.run * factor.bits))
        if factor.is_scaled:
            tag = max(tag, _tag_of(m, factor.extras_store, factor.scale_places[index], 8))
        if factor.sparse_unit:
            tag = max(tag, _tag_of(m, factor.extras_store, factor.index_places[index], 2))
    return tag


def _pass_tags_on(m: Machine, p: Product) -> None:
    """A result is undefined if its row of A, its column of B or its element of C is. A kernel may discard it."""
    tags = m.mailbox_tags if p.d.store == Store.REGISTERS else m.tags
    for column in range(p.columns):
        m.column_tags[column] = _row_tag(m, p.b, column)
    for row in range(p.rows):
        row_tag = _row_tag(m, p.a, row)
        for column in range(p.columns):
            index = row * p.columns + column
            tag = max(row_tag, m.column_tags[column])
            if p.c_factor != 0.0:
                tag = max(tag, _tag_of(m, p.c.store, p.c.places[index], p.c.bits))
            place = p.d.places[index]
            for at in range(_tags_at(m, p.d.store, place), _tags_at(m, p.d.store, place + p.d.bits - 1) + 1):
                tags[at] = tag


def _read_bits(base: int, place: int) -> int:
    return read_word(base + (place >> 3)) >> (place & 7)


def _read_number(base: int, place: int, number: int, values: Doubles) -> float:
    address = base + (place >> 3)
    if number == Number.F32:
        return read_single(address)
    if number == Number.TF32:  # the hardware reads only the upper ten bits of the fraction
        return from_bits(bits_of(read_single(address)) & -1 << 42)
    word = read_word(address)
    if number == Number.F64:
        return from_bits(word)
    return float(word << 32 >> 32) if number == Number.S32 else values[word & 0xFFFF]


def _decode(m: Machine, factor: Factor, rows: int, into: Doubles, row_step: int, step: int) -> None:
    base = _base(m, factor.store)
    extras = _base(m, factor.extras_store)
    values = factor.values
    bits = factor.bits
    run = factor.run
    runs = factor.runs
    unit = factor.sparse_unit
    mask = (1 << min(bits, 16)) - 1
    for row in range(rows):
        for part in range(runs):
            index, scale = row * runs + part, factor.sign
            if factor.is_scaled:
                scale *= factor.scale_values[_read_bits(extras, factor.scale_places[index]) & 255]
            at = row * row_step + part * run * step
            if factor.number != Number.CODE:
                into[at] = _read_number(base, factor.places[index], factor.number, values) * scale
                continue
            word = _read_bits(base, factor.places[index])
            if unit:
                indices = _read_bits(extras, factor.index_places[index])
                for element in range(run):
                    stored = part * run + element
                    chosen = stored // (2 * unit) * 4 + (indices >> 2 * (element // unit) & 3)
                    into[row * row_step + chosen * unit + stored % unit] = values[word & mask] * scale
                    word >>= bits
                continue
            for _ in range(run):
                into[at] = values[word & mask] * scale
                word >>= bits
                at += step


def _accumulate(m: Machine, rows: int, width: int, depth: int) -> None:
    """Four rows by eight columns of the sums stay in the host's registers."""
    a, b, sums = m.left, m.right, m.sums
    for column in range(0, width, 8):
        for row in range(0, rows, 4):
            at, first = row * width + column, row * depth
            s0, s1 = read_vector(sums, at), read_vector(sums, at + width)
            s2 = read_vector(sums, at + 2 * width)
            s3 = read_vector(sums, at + 3 * width)
            for k in range(depth):
                along = read_vector(b, k * (width + 8) + column)
                s0 = fused_vector(a[first + k], along, s0)
                s1 = fused_vector(a[first + depth + k], along, s1)
                s2 = fused_vector(a[first + 2 * depth + k], along, s2)
                s3 = fused_vector(a[first + 3 * depth + k], along, s3)
            write_vector(sums, at, s0)
            write_vector(sums, at + width, s1)
            write_vector(sums, at + 2 * width, s2)
            write_vector(sums, at + 3 * width, s3)


def _read_sums(m: Machine, p: Product, width: int) -> None:
    base = _base(m, p.c.store)
    places = p.c.places
    number = p.c.number
    factor = p.c_factor
    sums = m.sums
    values = p.c.values
    columns = p.columns
    takes_magnitude = p.takes_magnitude
    for row in range(p.rows):
        if p.c.is_dense and not takes_magnitude:
            first = base + (places[row * columns] >> 3)
            for column in range(columns):
                sums[row * width + column] = read_single(first + 4 * column) * factor
            continue
        for column in range(columns):
            value = _read_number(base, places[row * columns + column], number, values)
            sums[row * width + column] = (abs(value) if takes_magnitude else value) * factor


def _write_sums(m: Machine, p: Product, width: int) -> None:
    base = _base(m, p.d.store)
    places = p.d.places
    number = p.d.number
    sums = m.sums
    columns = p.columns
    for row in range(p.rows):
        if p.d.is_dense:
            first = base + (places[row * columns] >> 3)
            for column in range(columns):
                write_single(first + 4 * column, sums[row * width + column])
            continue
        for column in range(columns):
            address = base + (places[row * columns + column] >> 3)
            value = sums[row * width + column]
            if number == Number.F32:
                write_single(address, value)
            elif number == Number.F64:
                write_word(address, bits_of(value))
            elif number == Number.S32:
                word = max(min(int(value), (1 << 31) - 1), -1 << 31) if p.saturates else int(value)
                write_word(m.scratch.address, word)
                move_bytes(address, m.scratch.address, 4)
            else:
                write_word(m.scratch.address, narrow(p.d.format, value, 0.0, Rounding.NEAREST, 0))
                move_bytes(address, m.scratch.address, 4 if p.d.store == Store.TENSOR else 2)


@native
def multiply(m: Machine, p: Product) -> None:
    width = p.columns + 7 & -8
    if m.tracks:
        _pass_tags_on(m, p)
    if p.a.sparse_unit:
        clear_bytes(m.left.address, 8 * p.rows * p.depth)
    _decode(m, p.a, p.rows, m.left, p.depth, 1)
    # The padding keeps a column out of one set of the cache.
    _decode(m, p.b, p.columns, m.right, 1, width + 8)
    if p.c_factor == 0.0:
        clear_bytes(m.sums.address, 8 * p.rows * width)
    else:
        _read_sums(m, p, width)
    _accumulate(m, p.rows, width, p.depth)
    _write_sums(m, p, width)
    if p.has_next:
        multiply(m, p.next)
