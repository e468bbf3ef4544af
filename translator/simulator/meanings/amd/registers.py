"""Where a work-item is in its launch, and the registers of its wave."""

from __future__ import annotations

from translator.simulator.code.bits import join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.code.variables import DISPATCH_PACKET, IMPLICIT_ARGUMENTS, region_start
from translator.simulator.meanings.lanes import lane_number
from translator.simulator.runtime import modes
from translator.simulator.runtime.state import LOCAL_REGION, REGION_SHIFT, SHARED_REGION, Special

_ALONG_AXES = {
    "workitem.id": Special.THREAD,
    "workgroup.id": Special.BLOCK,
    "cluster.id": Special.CLUSTER,
    "cluster.workgroup.id": Special.BLOCK_IN_CLUSTER,
    "cluster.workgroup.max.id": Special.CLUSTER_SIZE,
}
_IN_LIBRARY = {
    "local_id": Special.THREAD,
    "local_size": Special.THREADS,
    "group_id": Special.BLOCK,
    "num_groups": Special.BLOCKS,
}


@meaning(rf"amdgcn\.({'|'.join(_ALONG_AXES)})\.([xyz])")
def _along_axis(code: ThreadCode, i: Instruction) -> Results:
    return code.special(_ALONG_AXES[i.groups[0]] + "xyz".index(i.groups[1])) - int("max" in i)


@meaning(r"amdgcn\.cluster\.workgroup\.(max\.)?flat\.id")
def _rank(code: ThreadCode, i: Instruction) -> Results:
    return code.special(Special.RANKS) - 1 if i.groups[0] else code.special(Special.RANK)


@meaning(rf"__ockl_get_({'|'.join(_IN_LIBRARY)}|global_id|global_size)")
def _from_library(code: ThreadCode, i: Instruction) -> Results:
    axis, name = min(i.immediate(0), 2), i.groups[0]
    if name in _IN_LIBRARY:
        return code.special(_IN_LIBRARY[name] + axis, 64)
    size = code.special(Special.THREADS + axis, 64)
    if name == "global_size":
        return size * code.special(Special.BLOCKS + axis, 64)
    return size * code.special(Special.BLOCK + axis, 64) + code.special(Special.THREAD + axis, 64)


@meaning(r"amdgcn\.wave\.id")
def _wave(code: ThreadCode, i: Instruction) -> Results:
    return code.special(Special.WARP)


@meaning(r"amdgcn\.(wavefrontsize|groupstaticsize)")
def _size(code: ThreadCode, i: Instruction) -> Results:
    return number(code.target.wave_size if i.groups[0] == "wavefrontsize" else code.build.dynamic_offset)


@meaning(r"amdgcn\.mbcnt\.(lo|hi)")
def _count_lower_lanes(code: ThreadCode, i: Instruction) -> Results:
    mask = join([i[0], number(0)] if i.groups[0] == "lo" else [number(0), i[0]])
    return code.intrinsic("ctpop", mask & (number(1, 64) << lane_number(code)) - 1)[:32] + i[1]


@meaning(r"amdgcn\.s\.setreg")
def _set_register(code: ThreadCode, i: Instruction) -> Results:
    field = i.immediate(0)
    register = field & 63
    first = field >> 6 & 31
    count = (field >> 11) + 1
    if (register, first, count) != (1, 23, 1):
        raise unmodelled("a write to any field of a hardware register but MODE.FP16_OVFL")
    code.park(i[1], action=modes.set_overflow_mode)
    return None


@meaning(r"amdgcn\.(dispatch|implicitarg)\.ptr")
def _launch_description(code: ThreadCode, i: Instruction) -> Results:
    return number(
        region_start(0) + (DISPATCH_PACKET if i.groups[0] == "dispatch" else IMPLICIT_ARGUMENTS), 64
    )


@meaning(r"amdgcn\.s\.mem(?:real)?time|llvm\.read(?:cycle|steady)counter")
def _clock(code: ThreadCode, i: Instruction) -> Results:
    return code.special(Special.CLOCK, 64)


@meaning(r"amdgcn\.is\.(shared|private)")
def _is_in_space(code: ThreadCode, i: Instruction) -> Results:
    return i[0][REGION_SHIFT:].test("eq", SHARED_REGION if i.groups[0] == "shared" else LOCAL_REGION)
