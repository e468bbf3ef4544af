"""Loads, stores and copies. No address that a kernel makes is followed before it has been checked here."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import (
    clear_bytes,
    compare_exchange,
    move_bytes,
    read_byte,
    read_word,
    write_word,
)
from translator.simulator.native.records import Words
from translator.simulator.runtime.clocks import copy_stamp, order_atomic, own_stamp
from translator.simulator.runtime.fibers import raise_event, stop_on_event, use_tag
from translator.simulator.runtime.races import is_unordered, tag_of_cell, touch
from translator.simulator.runtime.state import (
    ATOMIC_BIT,
    CLOCK_SHIFT,
    FIRST_REGION,
    LOCAL_REGION,
    LONGEST_ACCESS,
    MAILBOX_BYTES,
    RANK_SHIFT,
    REGION_SHIFT,
    RESULTS,
    SHARED_REGION,
    SITE_MASK,
    Access,
    Check,
    Event,
    Machine,
    Space,
)

PAGE_SHIFT = 12
_UNSAVED, _BEING_SAVED, _SAVED = 0, 1, 2
_LOW_BITS = (1 << 32) - 1
_MASKED_ADDRESS, _MOST_OFFSET = (1 << 31) - 1, 1 << 16


def _is_masked(m: Machine, address: int) -> int:
    """AMD's chips drop an access beyond LDS, and compilers mask a lane by giving it the largest i32 as its address."""
    return m.is_lockstep and 0 <= address - _MASKED_ADDRESS < _MOST_OFFSET


def _outside(m: Machine, site: int, space: int, address: int, size: int) -> int:
    """With bounds unchecked, such a read gives zeros and such a write is lost."""
    if m.checks & Check.BOUNDS and not (space == Space.SHARED and _is_masked(m, address)):
        raise_event(m, Event.BOUNDS, site, address, size << 8 | space)
    clear_bytes(m.scratch.address, LONGEST_ACCESS)
    return m.scratch.address


def _save_page(m: Machine, page: int, host: int) -> None:
    state = m.memory.page_states.address + 8 * page
    if compare_exchange(state, _UNSAVED, _BEING_SAVED) == _UNSAVED:
        move_bytes(m.memory.backup.address + (page << PAGE_SHIFT), host, 1 << PAGE_SHIFT)
        compare_exchange(state, _BEING_SAVED, _SAVED)
    while compare_exchange(state, _SAVED, _SAVED) != _SAVED:  # another core is copying it
        continue


@native
def find_global(m: Machine, site: int, address: int, size: int, access: int) -> int:
    """The host's address of some bytes of global memory. A kernel may also name them by that address."""
    memory = m.memory
    region = (address >> REGION_SHIFT) - FIRST_REGION
    if 0 <= region < memory.count:
        offset = address - memory.start[region]
    else:
        region = 0
        while region < memory.count and not 0 <= address - memory.host[region] <= memory.size[region] - size:
            region += 1
        offset = address - memory.host[region] if region < memory.count else -1
    if offset < 0 or not 0 <= size <= memory.size[region] - offset:
        return _outside(m, site, Space.GLOBAL, address, size)
    host, shift = memory.host[region] + offset, memory.shift[region]
    first = host + shift
    end = host + shift + size
    marks = m.read_bits.address
    if access & Access.WRITE:
        if not memory.is_writable[region]:
            raise_event(m, Event.READ_ONLY, site, address, size)
            return m.scratch.address
        for page in range(first >> PAGE_SHIFT, (end - 1 >> PAGE_SHIFT) + 1):
            if memory.page_states[page] != _SAVED:
                _save_page(m, page, (page << PAGE_SHIFT) - shift)
        marks = m.written_bits.address
    while m.is_parallel and first < end:
        count, word = min(end - first, 32), marks + (first >> 3)
        write_word(word, read_word(word) | (1 << count) - 1 << (first & 7))
        first += count
    return host


@native
def move_rows(
    m: Machine, site: int, addresses: Words, rows: int, size: int, tile: int, pitch: int, access: int
) -> None:
    """Copy between rows of global memory and those of a tile in the host's. A row at address 0 is left out."""
    for row in range(rows):
        if addresses[row]:
            host = find_global(m, site, addresses[row], size, access)
            if host == m.scratch.address:
                continue
            if access & Access.WRITE:
                move_bytes(host, tile + row * pitch, size)
            else:
                move_bytes(tile + row * pitch, host, size)


def _space_of(space: int, address: int) -> int:
    if space != Space.GENERIC:
        return space
    region = address >> REGION_SHIFT
    if region == SHARED_REGION:
        return Space.CLUSTER
    return Space.LOCAL if region == LOCAL_REGION else Space.GLOBAL


def _find_cell(m: Machine, space: int, address: int, size: int) -> int:
    """The cell of a shared address, or -1 if it has none."""
    rank = address >> RANK_SHIFT & 255
    offset = address & (1 << RANK_SHIFT) - 1
    if space == Space.SHARED or not m.has_ranks:
        if rank and (rank != m.block or not m.has_ranks):
            return -1
        rank = m.block
    if rank >= m.blocks or offset + size > m.shared_bytes or not m.live_warps[rank]:
        return -1
    if not m.is_allocated[offset] & m.is_allocated[offset + size - 1]:
        return -1
    return rank * m.block_cells + offset


def _begin(m: Machine, site: int, address: int, alignment: int) -> None:
    m.last_access[m.thread] = m.paths[m.thread] if m.depths[m.thread] else site
    if address & alignment - 1 and m.checks & Check.ALIGNMENT and not _is_masked(m, address):
        raise_event(m, Event.MISALIGNED, site, address, alignment)


def _needed_alignment(m: Machine, site: int, space: int, address: int, alignment: int, access: int) -> int:
    """AMD's chips load and store LDS at any address, so a stated alignment is only a promise to LLVM."""
    if not m.is_lockstep or space != Space.SHARED or access & Access.ATOMIC or _is_masked(m, address):
        return alignment
    if address & alignment - 1 and not m.unaligned_site:
        m.unaligned_site, m.unaligned_address = site, address
    return 1


def _find_local(m: Machine, address: int, size: int) -> int:
    offset = address & _LOW_BITS
    return m.thread * m.local_bytes + offset if offset + size <= m.local_used[m.thread] else -1


@native
def read(m: Machine, site: int, space: int, address: int, size: int, alignment: int, access: int) -> int:
    """The host's address of the bytes. Their tags go to the results in the thread's mailbox."""
    _begin(m, site, address, _needed_alignment(m, site, space, address, alignment, access))
    space = _space_of(space, address)
    tags = m.thread * MAILBOX_BYTES + RESULTS
    if m.tracks:
        clear_bytes(m.mailbox_tags.address + 4 * tags, 4 * size)
    if access & Access.ATOMIC:
        m.polled_site[m.thread] = site
        order_atomic(m, access, 1)
    if space == Space.GLOBAL:
        return find_global(m, site, address, size, access)
    place = _find_local(m, address, size) if space == Space.LOCAL else _find_cell(m, space, address, size)
    if place < 0:
        return _outside(m, site, space, address, size)
    if m.tracks:
        for i in range(size):
            is_local = space == Space.LOCAL
            m.mailbox_tags[tags + i] = (
                m.local_tags[place + i] if is_local else tag_of_cell(m, place + i, site)
            )
    if space == Space.LOCAL:
        return m.local.address + place
    touch(m, place, size, own_stamp(m, site) | (ATOMIC_BIT if access & Access.ATOMIC else 0), access)
    return m.shared.address + place


def _move(address: int, source: int, size: int) -> None:
    """The usual sizes are known to the compiler, which then needs no call."""
    if size == 16:
        move_bytes(address, source, 16)
    elif size == 4:
        move_bytes(address, source, 4)
    else:
        move_bytes(address, source, size)


def _are_equal(first: int, second: int, size: int) -> int:
    differs = 0
    for i in range(size):
        differs |= read_byte(first + i) ^ read_byte(second + i)
    return not differs


def _repeats_write(m: Machine, cell: int, source: int, size: int, stamp: int) -> int:
    """Tile compilers store one value from many threads at once, which is no race."""
    old = m.writes[cell]
    if (old ^ stamp) & SITE_MASK or old >> CLOCK_SHIFT <= m.epoch or not is_unordered(m, old, stamp, 0):
        return 0
    return _are_equal(m.shared.address + cell, source, size)


def _write_shared(m: Machine, cell: int, source: int, size: int, stamp: int, access: int) -> None:
    if not _repeats_write(m, cell, source, size, stamp):
        touch(m, cell, size, stamp, access)
        _move(m.shared.address + cell, source, size)


@native
def write(m: Machine, site: int, space: int, address: int, size: int, alignment: int, access: int) -> None:
    """Write the operands in the thread's mailbox. An atomic that changes nothing may be part of a spin."""
    _begin(m, site, address, _needed_alignment(m, site, space, address, alignment, access))
    space = _space_of(space, address)
    tags = m.thread * MAILBOX_BYTES
    stamp = own_stamp(m, site)
    if space == Space.GLOBAL:
        host = find_global(m, site, address, size, Access.WRITE)
        m.progress += not (access & Access.ATOMIC and _are_equal(host, m.mailbox, size))
        _move(host, m.mailbox, size)
        for i in range(size if m.tracks else 0):
            use_tag(m, site, m.mailbox_tags[tags + i])
    else:
        place = _find_local(m, address, size) if space == Space.LOCAL else _find_cell(m, space, address, size)
        if place < 0:
            _outside(m, site, space, address, size)
            return
        host = (m.local.address if space == Space.LOCAL else m.shared.address) + place
        m.progress += not (access & Access.ATOMIC and _are_equal(host, m.mailbox, size))
        if space == Space.LOCAL:
            _move(host, m.mailbox, size)
        else:
            _write_shared(
                m, place, m.mailbox, size, stamp | (ATOMIC_BIT if access & Access.ATOMIC else 0), Access.WRITE
            )
        if m.tracks:
            into = m.local_tags.address if space == Space.LOCAL else m.tags.address
            move_bytes(into + 4 * place, m.mailbox_tags.address + 4 * tags, 4 * size)
    if access & Access.ATOMIC:
        order_atomic(m, access | Access.WRITE, 0)


@native
def load(m: Machine, site: int, space: int, address: int, size: int, alignment: int, access: int) -> int:
    host = read(m, site, space, address, size, alignment, access)
    stop_on_event(m)
    return host


@native
def store(m: Machine, site: int, space: int, address: int, size: int, alignment: int, access: int) -> None:
    write(m, site, space, address, size, alignment, access)
    stop_on_event(m)


@native
def load_part(m: Machine, site: int, address: int, size: int, present: int) -> int:
    """Like a load of global memory, but the bytes from `present` on are zeros, and are not read."""
    if present == size:
        return load(m, site, Space.GLOBAL, address, size, 1, Access.READ)
    clear_bytes(m.mailbox + RESULTS, size)
    clear_bytes(m.mailbox_tags.address + 4 * (m.thread * MAILBOX_BYTES + RESULTS), 4 * size * m.tracks)
    if present:
        move_bytes(
            m.mailbox + RESULTS, load(m, site, Space.GLOBAL, address, present, 1, Access.READ), present
        )
    return m.mailbox + RESULTS


@native
def copy_in(m: Machine, site: int, to: int, source: int, size: int, present: int, alignment: int) -> None:
    """Start an asynchronous copy to shared memory, which fills it with zeros from `present` on."""
    _begin(m, site, to, alignment)
    if present:
        _begin(m, site, source, alignment)
    cell = _find_cell(m, Space.SHARED, to, size)
    if cell < 0:
        _outside(m, site, Space.SHARED, to, size)
    else:
        host = load_part(m, site, source, size, min(present, size))
        _write_shared(m, cell, host, size, copy_stamp(m, site), Access.WRITE)
    stop_on_event(m)


@native
def copy_out(m: Machine, site: int, to: int, source: int, size: int) -> None:
    """Start an asynchronous copy from shared memory."""
    cell = _find_cell(m, Space.SHARED, source, size)
    if cell < 0:
        _outside(m, site, Space.SHARED, source, size)
    else:
        touch(m, cell, size, copy_stamp(m, site), Access.USED)
        move_bytes(find_global(m, site, to, size, Access.WRITE), m.shared.address + cell, size)
    stop_on_event(m)


@native
def move_memory(
    m: Machine, site: int, space: int, to: int, source_space: int, source: int, size: int
) -> None:
    """`memmove`. It ends at the first byte that is out of bounds, so that a wild size cannot keep it going."""
    tags = m.mailbox_tags.address + 4 * m.thread * MAILBOX_BYTES
    done = 0
    while done != size:
        count = size - done if 0 < size - done < LONGEST_ACCESS else LONGEST_ACCESS
        offset = size - done - count if 0 < to - source < size else done
        host = load(m, site, source_space, source + offset, count, 1, Access.READ)
        if host == m.scratch.address:
            return
        move_bytes(m.mailbox, host, count)
        move_bytes(tags, tags + 4 * RESULTS, 4 * count * m.tracks)
        store(m, site, space, to + offset, count, 1, Access.WRITE)
        done += count
