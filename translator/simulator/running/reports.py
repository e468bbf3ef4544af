"""Words for the faults that the runtime finds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from translator.simulator.running.cluster import Cluster
from translator.simulator.running.faults import Fault, Note
from translator.simulator.running.machines import LOCAL_BYTES
from translator.simulator.runtime.state import (
    AGENT_MASK,
    AGENT_SHIFT,
    CALL_DEPTH,
    LANE_SHIFT,
    LOCAL_REGION,
    RANK_SHIFT,
    REGION_SHIFT,
    SITE_MASK,
    TENSOR_COLUMNS,
    WHY_SHIFT,
    Check,
    Event,
    Space,
    Undefined,
)
from translator.support.problems import counted

_NULL_PAGES = 1 << 32  # an address below this was derived from a null pointer, or is one of shared memory


def spans(numbers: Iterable[int]) -> str:
    """`0 to 15, 20`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join([" to ".join(map(str, run)) for run in runs[:6]] + ["..."] * (len(runs) > 6))


def lanes_of(mask: int) -> list[int]:
    return [lane for lane in range(64) if mask >> lane & 1]


def shared_place(cluster: Cluster, offset: int, *, with_size: bool = False) -> str:
    """A byte of a block's shared memory, by the nearest variable."""
    variable = min(
        cluster.variables, key=lambda each: max(each.offset - offset, offset - each.offset - each.size + 1)
    )
    return (
        f"byte {offset - variable.offset} of {variable.name}"
        + f", which has {counted(variable.size, 'byte')}" * with_size
    )


def cell_place(cluster: Cluster, cell: int) -> str:
    offset = cell % cluster.m.block_cells
    if offset < cluster.m.shared_bytes:
        return shared_place(cluster, offset)
    lane, column = divmod(offset - cluster.m.shared_bytes, TENSOR_COLUMNS)
    return f"column {column} of lane {lane} of tensor memory"


def _address_place(cluster: Cluster, address: int, space: int) -> tuple[str, str]:
    """Where an access that is out of bounds went, and the remedy."""
    hint = "mask the access, or correct its index"
    if space in (Space.SHARED, Space.CLUSTER):
        low = address & 0xFFFFFFFF
        rank, offset = low >> RANK_SHIFT, low & (1 << RANK_SHIFT) - 1
        if space == Space.CLUSTER and rank < cluster.m.blocks and not cluster.m.live_warps[rank]:
            return (
                f"the shared memory of {cluster.block_name(rank)}, which has exited",
                "end the kernel with a barrier of the cluster",
            )
        if rank and (rank >= cluster.m.blocks or (space == Space.SHARED and rank != cluster.m.block)):
            offset = low - (low >> 31 << 32)
        place = shared_place(cluster, offset, with_size=True)
        return place, hint + ", or give the launch more with dynamic_shared=" * ("dynamic shared" in place)
    if space == Space.LOCAL or address >> REGION_SHIFT == LOCAL_REGION:
        return (
            f"byte {address & 0xFFFFFFFF} of the thread's stack",
            hint if space == Space.LOCAL else "it must be in global memory",
        )
    if found := cluster.memory.find(address):
        return f"byte {found[1]} of {found[0].name}, which has {counted(found[0].size, 'byte')}", hint
    if -_NULL_PAGES < address < _NULL_PAGES:
        return f"byte {address} after a null pointer", "pass an array for that pointer, or test it first"
    return (
        f"the address {address % (1 << 64):#x}, which is in no array",
        "pass the array as an argument, and derive the pointer from it",
    )


def _race(cluster: Cluster, cell: int, old: int) -> tuple[str, str, Note]:
    m, agent = cluster.m, old >> AGENT_SHIFT & AGENT_MASK
    what = "write" if m.writes[cell] == old else "read"
    place, site = cell_place(cluster, cell), old & SITE_MASK
    if agent < m.warps:
        other = cluster.thread_name(agent * m.wave + (old >> LANE_SHIFT & 63))
        hint = "put a barrier between them" + (
            ", such as nvvm.bar.warp.sync" if agent == m.warp and not m.is_lockstep else ""
        )
        return (
            f"race on {place}: nothing orders it after another thread's {what}",
            hint,
            cluster.note(site, f"{other} made that {what} here"),
        )
    hint = cluster.remedies.get(agent) or (
        "wait for the copy with rocdl.s.wait.asynccnt or rocdl.wait.asyncmark"
        if m.is_lockstep
        else "commit the copy's group, and wait for it with nvvm.cp.async.wait.group"
    )
    message = f"race on {place}: an asynchronous {what} may still be in flight"
    return (
        message,
        f"{hint}; other warps then need a barrier",
        cluster.note(site, f"the {what} was started here"),
    )


def undefined_use(cluster: Cluster) -> Fault:
    m = cluster.m
    why = m.used_tag >> WHY_SHIFT
    origin = cluster.sites[m.used_tag & SITE_MASK]
    what, code, hint = {
        Undefined.UNWRITTEN: (
            "reads uninitialised memory",
            "uninitialised",
            "write it first, with a barrier between the write and the read",
        ),
        Undefined.ABSENT_LANE: (
            "reads an absent lane, which has exited or takes no part",
            "divergence",
            "let every lane reach it, or discard the value with a select",
        ),
        Undefined.POISON: (origin.message, "broken-promise", origin.hint),
    }[Undefined(why)]
    message = f"it {what}, and {cluster.thread_name(m.used_thread)} uses the value"
    return Fault(origin.op, message, code, hint, [cluster.note(m.used_site, "the value is used here")])


def doubts(cluster: Cluster) -> Iterator[Fault]:
    """Faults that a kernel may get by with on the chip. They are warnings, so that it can still be run and checked."""
    m = cluster.m
    if m.unfenced_read and m.checks & Check.RACES:
        message = "it reads shared memory through the async proxy, and no proxy fence follows the write"
        hint = "put nvvm.fence.proxy of the kind async.shared after the write, and before the barrier"
        notes = [cluster.note(m.unfenced_write, "the write is here")]
        yield Fault(cluster.sites[m.unfenced_read].op, message, "race", hint, notes)
    if m.unaligned_site and m.checks & Check.ALIGNMENT:
        message = (
            f"the access at {shared_place(cluster, m.unaligned_address)} lacks the alignment that it states"
        )
        hint = "the chip allows that in LDS, but LLVM relies on the promise; state a smaller alignment"
        yield Fault(cluster.sites[m.unaligned_site].op, message, "misaligned", hint)


def bypass(cluster: Cluster) -> Fault | None:
    """The fault of a barrier that an exited thread has gone past. Work on another path is no such thing."""
    m = cluster.m
    barrier = cluster.sites[m.event_site]
    later = cluster.sites[m.event_detail]
    reached = [barrier.block] if barrier.block else []
    seen = set(reached)
    for block in reached:
        reached += [each for each in block.successors if each not in seen]
        seen.update(block.successors)
    if later.block not in seen:
        m.may_be_bypassed[m.event_site] = 1
        return None
    message = f"only some threads reach this barrier: {cluster.thread_name(m.event_value)} has passed it by"
    hint = "move the barrier out of the divergent branch or loop"
    return Fault(
        barrier.op, message, "divergence", hint, [cluster.note(m.event_detail, "that thread went on to here")]
    )


def event_fault(cluster: Cluster) -> Fault:
    m = cluster.m
    value = m.event_value
    detail = m.event_detail
    site = cluster.sites[m.event_site]
    notes: list[Note] = []
    match m.event:
        case Event.BOUNDS:
            place, hint = _address_place(cluster, value, detail & 255)
            message = f"an access of {counted(detail >> 8, 'byte')} is out of bounds, at {place}"
            code = "out-of-bounds"
        case Event.MISALIGNED:
            found = cluster.memory.find(value)
            place = (
                f"byte {found[1]} of {found[0].name}"
                if found
                else f"the address {value & (1 << RANK_SHIFT) - 1:#x}"
            )
            message = f"the access is misaligned: it needs a multiple of {detail} bytes, and is at {place}"
            code = "misaligned"
            hint = "align the array and the index, or state a smaller alignment"
        case Event.READ_ONLY:
            found = cluster.memory.find(value)
            message = f"it writes {found[0].name if found else 'memory'}, which is read-only"
            code = "out-of-bounds"
            hint = "pass an array that can be written"
        case Event.RACE:
            message, hint, note = _race(cluster, value, detail)
            code = "race"
            notes.append(note)
        case Event.UNWRITTEN_USED:
            message = f"it uses {cell_place(cluster, value)}, which is uninitialised"
            code = "uninitialised"
            hint = "write all of it first and wait for that, or correct the address"
        case Event.IN_FLIGHT:
            message = "race on a register: it reads the result of a wgmma that may still be in flight"
            code = "race"
            hint = "commit the wgmma's group, and wait for it with nvvm.wgmma.wait.group.sync.aligned first"
            notes.append(cluster.note(value, "the wgmma was started here"))
        case Event.PART_OF_WARP:
            message = f"the whole warp must run it, and only lanes {spans(lanes_of(value))} do"
            code = "divergence"
            hint = "launch whole warps, and let no thread exit before it"
        case Event.NOT_IN_MASK:
            message = f"the thread is not in its own mask {value & 0xFFFFFFFF:#010x}"
            code = "divergence"
            hint = "name exactly the lanes that run it"
        case Event.STACK_OVERFLOW:
            message, code = "the stack overflows", "out-of-bounds"
            hint = f"a thread has {LOCAL_BYTES} bytes for its allocas, and {CALL_DEPTH} levels of calls"
        case Event.BARRIER_MISUSED:
            message = f"there is no barrier {value} for {detail} threads"
            code = "broken-promise"
            hint = "use a number from 0 to 15, and a multiple of the warp's size"
        case _:
            message = site.message.format(value, detail)
            code = site.code
            hint = site.hint
    return cluster.fault(message, code, hint, notes, site=m.event_site, thread=m.event_thread)
