"""Special registers, moves, and the conversion of addresses."""

from __future__ import annotations

from translator.simulator.code.bits import join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode, generic
from translator.simulator.meanings.lanes import lane_number
from translator.simulator.meanings.nvidia.qualifiers import FLOAT, INTEGER, SPACE, space_of, types_of
from translator.simulator.runtime import fibers
from translator.simulator.runtime.state import (
    LOCAL_REGION,
    RANK_SHIFT,
    REGION_SHIFT,
    SHARED_REGION,
    Space,
    Special,
)

_ALONG_AXES = {
    "tid": Special.THREAD,
    "ntid": Special.THREADS,
    "ctaid": Special.BLOCK,
    "nctaid": Special.BLOCKS,
    "clusterid": Special.CLUSTER,
    "nclusterid": Special.CLUSTERS,
    "cluster_ctaid": Special.BLOCK_IN_CLUSTER,
    "cluster_nctaid": Special.CLUSTER_SIZE,
}
_SINGLE = {
    "laneid": Special.LANE,
    "warpid": Special.WARP,
    "cluster_ctarank": Special.RANK,
    "cluster_nctarank": Special.RANKS,
    "is_explicit_cluster": Special.IS_CLUSTERED,
    "dynamic_smem_size": Special.DYNAMIC_SHARED,
    "total_smem_size": Special.ALL_SHARED,
    **dict.fromkeys(["clock", "clock64", "globaltimer", "globaltimer_lo"], Special.CLOCK),
}


@meaning(rf"%({'|'.join(_ALONG_AXES)})\.([xyz])")
def _along_axis(code: ThreadCode, i: Instruction) -> Results:
    return code.special(_ALONG_AXES[i.groups[0]] + "xyz".index(i.groups[1]))


@meaning(rf"%({'|'.join(_SINGLE)})")
def _single(code: ThreadCode, i: Instruction) -> Results:
    return code.special(_SINGLE[i.groups[0]], 64)


@meaning(r"%warpsize")
def _warp_size(code: ThreadCode, i: Instruction) -> Results:
    return number(32)


@meaning(r"%lanemask_(eq|le|lt|ge|gt)")
def _lane_mask(code: ThreadCode, i: Instruction) -> Results:
    own = number(1) << lane_number(code)
    below = own - 1
    return {"eq": own, "lt": below, "le": below | own, "ge": ~below, "gt": ~(below | own)}[i.groups[0]]


@meaning(r"mov", INTEGER, FLOAT)
def _move(code: ThreadCode, i: Instruction) -> Results:
    (parts,), width = i.operands, types_of(i)[0].width
    return join(part.resize(width // len(parts)) for part in parts)


@meaning(r"cvta(\.to)?", SPACE, "param", "u32|u64")
def _convert_address(code: ThreadCode, i: Instruction) -> Results:
    """A kernel's parameters already have generic addresses here."""
    if i.groups[0]:
        return i[0] if space_of(i) in (Space.GLOBAL, Space.GENERIC) else i[0][:32]
    return generic(space_of(i), i[0].resize(64))


@meaning(r"isspacep", "global|local|shared(?:::cta|::cluster)?")
def _is_in_space(code: ThreadCode, i: Instruction) -> Results:
    region, space = i[0].resize(64)[REGION_SHIFT:], space_of(i)
    if space == Space.GLOBAL:
        return region.test("ult", LOCAL_REGION)
    is_inside = region.test("eq", LOCAL_REGION if space == Space.LOCAL else SHARED_REGION)
    return (
        is_inside & i[0][RANK_SHIFT:32].test("eq", code.special(Special.RANK, 8))
        if space == Space.SHARED
        else is_inside
    )


@meaning(r"mapa", "shared::cluster", "u32|u64")
def _map_address(code: ThreadCode, i: Instruction) -> Results:
    rank = i[1].resize(32)
    code.promise(
        rank.test("ult", code.special(Special.RANKS)),
        "the cluster has no block of rank {0}",
        rank,
        hint="launch with cluster=",
    )
    return join([i[0][:RANK_SHIFT], rank[:8], i[0][32:]])


@meaning(r"getctarank", "shared::cluster", "u32|u64")
def _rank_of(code: ThreadCode, i: Instruction) -> Results:
    return i[0][RANK_SHIFT:32]


@meaning(r"exit")
def _exit(code: ThreadCode, i: Instruction) -> Results:
    code.call(fibers.exit_thread)
    return None


@meaning(r"createpolicy\.(?:fractional|range)", r"L2::\w+", "global|b64")
def _cache_policy(code: ThreadCode, i: Instruction) -> Results:
    return number(0, 64)


@meaning(
    r"(?:nanosleep|setmaxnreg|griddepcontrol|pmevent|prefetchu?|applypriority|cp\.async\.bulk\.prefetch)(?:\.[\w:]+)*",
    first="source",
)
def _no_effect(code: ThreadCode, i: Instruction) -> Results:
    return None
