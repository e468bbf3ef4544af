"""Bulk copies of contiguous bytes, and what they share with copies of tensors."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from translator.simulator.code import floats
from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings.nvidia.groups import Groups
from translator.simulator.meanings.nvidia.mbarriers import Mbarrier, Mbarriers
from translator.simulator.meanings.nvidia.memory import packed
from translator.simulator.meanings.nvidia.qualifiers import FLOAT, INTEGER, ORDERING, shared_address, types_of
from translator.simulator.running.cluster import Cluster
from translator.simulator.runtime.state import RANK_SHIFT, Access, Event

Data = NDArray[np.uint8]
COMPLETION = r"mbarrier::complete_tx::bytes|bulk_group|L2::cache_hint|multicast::cluster"
REDUCTIONS = "add|min|max|inc|dec|and|or|xor"
_REMEDY = "wait for the mbarrier that the copy signals, which must expect all of the copy's bytes"


def each_thread(cluster: Cluster, count: int) -> Iterator[list[int]]:
    for thread in cluster.threads:
        cluster.select(thread)
        yield cluster.operands(count)


def with_rank(address: int, rank: int) -> int:
    return address & (1 << RANK_SHIFT) - 1 | rank << RANK_SHIFT


def receivers(
    cluster: Cluster, to: int, mbarrier: int, mask: int, *, by_pairs: bool = False
) -> Iterator[tuple[int, Mbarrier]]:
    """Each destination of a copy, with the mbarrier that it signals. The mask is -1 with no multicast.

    `by_pairs` lets the mbarrier be in either block of the destination's pair, as its address says.
    """
    barriers, own = cluster.state(Mbarriers), mbarrier >> RANK_SHIFT
    if mask < 0:
        if (own ^ to >> RANK_SHIFT) >> by_pairs:
            raise cluster.fault(
                "its mbarrier is not in the block that it copies to",
                "broken-promise",
                "map both addresses with nvvm.mapa",
            )
        yield to, barriers.find(mbarrier)
    for rank in range(mask.bit_length()) if mask > 0 else ():
        if mask >> rank & 1:
            yield (
                with_rank(to, rank),
                barriers.find(with_rank(mbarrier, rank & ~1 | own & 1 if by_pairs else rank)),
            )


def land(
    cluster: Cluster, to: int, size: int, alignment: int, barrier: Mbarrier, counted: int | None = None
) -> Data:
    """The shared memory that a copy fills. The mbarrier counts `counted` bytes, which by default are all."""
    block, offset = cluster.place(to, size, alignment)
    agent = cluster.agent(barrier, _REMEDY)
    cluster.touch_run(block, offset, size, cluster.issue(agent), Access.WRITE)
    cluster.state(Mbarriers).signal(barrier, cluster.release(agent), size=-(counted or size))
    return cluster.shared(block)[offset : offset + size]


def _to_bf16(values: NDArray[Any]) -> NDArray[np.uint16]:
    bits = values.astype(np.float32).view(np.uint32)
    return np.where(np.isnan(values), 0x7FFF, bits + 0x7FFF + (bits >> 16 & 1) >> 16).astype(np.uint16)


def reduced(operation: str, kind: str, old: Data, new: Data) -> Data:
    """`kind` is PTX's name for the elements' type."""
    dtype = np.dtype(f"{'u' if kind[0] == 'b' else kind[0].replace('s', 'i')}{int(kind.lstrip('bsuf')) // 8}")
    a, b = old.view(dtype), new.view(dtype)
    if kind == "bf16":
        a, b = (floats.value_table(kind).values[each] for each in (a, b))
    with np.errstate(all="ignore"):
        if operation in ("inc", "dec"):
            result = (
                np.where(a >= b, 0, a + 1) if operation == "inc" else np.where((a == 0) | (a > b), b, a - 1)
            )
        else:
            result = {"add": np.add, "min": np.fmin, "max": np.fmax}.get(
                operation, getattr(np, f"bitwise_{operation}", None)
            )(a, b)  # type: ignore[misc]
        return np.ascontiguousarray(_to_bf16(result) if kind == "bf16" else result.astype(dtype)).view(
            np.uint8
        )


def _check_size(cluster: Cluster, size: int, address: int = 0) -> None:
    if size % 16:
        raise cluster.fault(
            f"a bulk copy of {size} bytes is misaligned", "misaligned", "copy a multiple of 16 bytes"
        )
    if address % 16:
        raise cluster.raise_event(Event.MISALIGNED, address, 16)


def _from_global(is_own: bool, cluster: Cluster) -> None:
    for to, source, size, mbarrier, mask in each_thread(cluster, 5):
        _check_size(cluster, size, source)
        if is_own:
            to = with_rank(to, cluster.m.block)
            mbarrier = with_rank(mbarrier, cluster.m.block)
        for address, barrier in receivers(cluster, to, mbarrier, mask) if size else ():
            land(cluster, address, size, 16, barrier)[:] = cluster.global_bytes(source, size)


def _read_shared(cluster: Cluster, source: int, size: int, stamp: int) -> Data:
    block, offset = cluster.place(source, size, 16, is_own=True)
    cluster.touch_run(block, offset, size, stamp, Access.USED | Access.ASYNC_PROXY)
    return cluster.shared(block)[offset : offset + size]


def _between_blocks(cluster: Cluster) -> None:
    for to, source, size, mbarrier in each_thread(cluster, 4):
        _check_size(cluster, size)
        for address, barrier in receivers(cluster, to, mbarrier, -1) if size else ():
            data = _read_shared(cluster, source, size, cluster.issue(cluster.agent(barrier, _REMEDY)))
            land(cluster, address, size, 16, barrier)[:] = data


def _to_global(operation: str, kind: str, cluster: Cluster) -> None:
    for to, source, size, mask in each_thread(cluster, 4):
        _check_size(cluster, size, to)
        if size:
            data = _read_shared(cluster, source, size, cluster.state(Groups).issue("copy"))
            target = cluster.global_bytes(to, size, Access.WRITE)
            chosen = np.tile(mask >> np.arange(16) & 1 == 1, size // 16)
            target[chosen] = (reduced(operation, kind, target, data) if operation else data)[chosen]


@meaning(r"cp\.async\.bulk\.shared::(cta|cluster)\.(global|shared::cta)", COMPLETION)
def _copy_in(code: ThreadCode, i: Instruction) -> Results:
    to = shared_address(i[0])
    size = i[2].resize(32)
    mbarrier = shared_address(i[3])
    if "global" not in i:
        code.park(to, shared_address(i[1]), size, mbarrier, handler=_between_blocks)
        return None
    mask = i[4].resize(16) if "multicast::cluster" in i else -1
    code.park(to, i[1], size, mbarrier, mask, handler=partial(_from_global, i.groups[0] == "cta"))
    return None


@meaning(
    r"cp\.(reduce\.)?async\.bulk\.global\.shared::cta",
    COMPLETION,
    "cp_mask|noftz",
    REDUCTIONS,
    INTEGER,
    FLOAT,
)
def _copy_out(code: ThreadCode, i: Instruction) -> Results:
    code.build.is_serial |= bool(i.groups[0])
    handler = partial(_to_global, i.which(*REDUCTIONS.split("|")), types_of(i)[0].kind if i.groups[0] else "")
    code.park(
        i[0],
        shared_address(i[1]),
        i[2].resize(32),
        i[-1].resize(16) if "cp_mask" in i else number(-1, 16),
        handler=handler,
    )
    return None


@meaning(r"cp\.async\.bulk\.(commit|wait)_group", "read", first="source")
def _group(code: ThreadCode, i: Instruction) -> Results:
    if i.groups[0] == "commit":
        code.park(handler=lambda cluster: cluster.state(Groups).commit("copy"))
    else:
        code.park(handler=partial(_wait, i.immediate(0)))
    return None


def _wait(pending: int, cluster: Cluster) -> None:
    cluster.state(Groups).wait("copy", pending)


def _store_remotely(size: int, cluster: Cluster) -> None:
    for to, mbarrier in each_thread(cluster, 2):
        for address, barrier in receivers(cluster, to, mbarrier, -1):
            land(cluster, address, size, size, barrier)[:] = cluster.mailboxes[
                cluster.m.thread, 16 : 16 + size
            ]


@meaning(r"st\.async(?=.*mbarrier)", COMPLETION, ORDERING, "shared::cluster|v[24]", INTEGER, FLOAT)
def _store_async(code: ThreadCode, i: Instruction) -> Results:
    value = packed(i, 1)
    code.use(value)
    code.put(value, 16)
    code.park(shared_address(i[0]), shared_address(i[2]), handler=partial(_store_remotely, value.width // 8))
    return None


def _clear(cluster: Cluster) -> None:
    for address, size in each_thread(cluster, 2):
        if size:
            block, offset = cluster.place(address, size, 8, is_own=True)
            cluster.touch_run(block, offset, size, cluster.own_stamp(), Access.WRITE)
            cluster.shared(block)[offset : offset + size] = 0


@meaning(r"st\.bulk", "weak|shared::cta")
def _store_zeros(code: ThreadCode, i: Instruction) -> Results:
    code.park(shared_address(i[0]), i[1].resize(32), handler=_clear)
    return None


def _decline_to_cancel(cluster: Cluster) -> None:
    """The hardware may always decline, and every cluster then runs by itself."""
    for to, mbarrier, mask in each_thread(cluster, 3):
        to = with_rank(to, cluster.m.block)
        mbarrier = with_rank(mbarrier, cluster.m.block)
        for address, barrier in receivers(cluster, to, mbarrier, (1 << cluster.m.blocks) - 1 if mask else -1):
            land(cluster, address, 16, 16, barrier)[:] = 0


@meaning(r"clusterlaunchcontrol\.try_cancel", "async|shared::cta|multicast::cluster::all|b128", COMPLETION)
def _try_cancel(code: ThreadCode, i: Instruction) -> Results:
    code.park(
        shared_address(i[0]), shared_address(i[1]), "multicast::cluster::all" in i, handler=_decline_to_cancel
    )
    return None


@meaning(
    r"clusterlaunchcontrol\.query_cancel\.(?:is_canceled|get_first_ctaid(?:::[xyz])?)", "pred|v4|b32|b128"
)
def _query_cancel(code: ThreadCode, i: Instruction) -> Results:
    code.use(i[0])
    return [number(0)] * (4 if "v4" in i else 1)
