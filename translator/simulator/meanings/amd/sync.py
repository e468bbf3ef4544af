"""Barriers, and waits for asynchronous copies. The compiler itself waits for every other access."""

from __future__ import annotations

import re

from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime import barriers, clocks, fibers, lds_barriers
from translator.simulator.runtime.state import Rule

GROUPS, INSTRUCTIONS = 0, 1  # the two lists of marks
_SCOPES = {-1: 0, -3: barriers.OF_CLUSTER}


@meaning(
    r"amdgcn\.(?:sched(?:\.group)?\.barrier|iglp\.opt|s\.(?:setprio(?:\.inc\.wg)?|nop|sleep(?:\.var)?|(?:in|de)cperflevel)"
    r"|s\.wait\.(?:load|store|ds|exp|km|sample|bvh)cnt|(?:flat|global)\.prefetch|s\.(?:buffer\.)?prefetch\.(?:data|inst)"
    r"|buffer\.wbinvl1.*|s\.dcache\..*)|s_(?:nop|sleep|setprio|wait_(?:load|store|ds|km)cnt(?:_dscnt)?) \w+"
)
def _no_effect(code: ThreadCode, i: Instruction) -> Results:
    return None


@meaning(r"amdgcn\.wave\.barrier")
def _wave_barrier(code: ThreadCode, i: Instruction) -> Results:
    code.park()
    return None


@meaning(r"amdgcn\.endpgm|s_endpgm")
def _exit(code: ThreadCode, i: Instruction) -> Results:
    code.call(fibers.exit_thread)
    return None


@meaning(r"amdgcn\.s\.(cluster\.)?barrier|s_barrier")
def _barrier(code: ThreadCode, i: Instruction) -> Results:
    flags = barriers.ARRIVES | barriers.WAITS | barriers.OF_CLUSTER * bool(i.groups[0])
    code.park(0, 0, rule=Rule.ALIGNED, action=barriers.reach_barrier, detail=flags)
    return None


@meaning(r"amdgcn\.s\.barrier\.(signal|wait)|s_barrier_(signal|wait) (-\d)")
def _split_barrier(code: ThreadCode, i: Instruction) -> Results:
    scope = int(i.groups[2]) if i.groups[2] else i[0].as_signed()
    if scope not in _SCOPES:
        raise unmodelled("named barriers")
    flags = _SCOPES[scope] | (barriers.ARRIVES if "signal" in i.groups else barriers.WAITS)
    # The cluster's barrier counts work-groups, and one wave of each signals.
    if flags == barriers.OF_CLUSTER | barriers.ARRIVES:
        raise unmodelled("a signal to the cluster's barrier", "use llvm.amdgcn.s.cluster.barrier")
    code.park(0, 0, rule=Rule.ALIGNED, action=barriers.reach_barrier, detail=flags)
    return None


@meaning(r"amdgcn\.ds\.atomic\.barrier\.arrive\.rtn\.b64")
def _arrive(code: ThreadCode, i: Instruction) -> Results:
    code.park()
    return code.call(lds_barriers.arrive, code.site(), i[0], i[1])


@meaning(r"amdgcn\.ds\.atomic\.async\.barrier\.arrive\.b64")
def _arrive_after_copies(code: ThreadCode, i: Instruction) -> Results:
    code.park()
    code.call(lds_barriers.arrive_after_copies, code.site(), i[0])
    code.park(action=clocks.mark_copies, detail=INSTRUCTIONS)
    return None


def _wait(code: ThreadCode, marks: int, pending: int) -> None:
    code.park(number(pending), action=clocks.wait_for_copies, detail=marks)


@meaning(r"amdgcn\.(wait\.)?asyncmark")
def _marks(code: ThreadCode, i: Instruction) -> Results:
    if i.immediate(-1):
        raise unmodelled("marks for chosen stages of a copy")
    if i.groups[0]:
        _wait(code, GROUPS, i.immediate(0))
        return None
    code.park(action=clocks.mark_copies, detail=GROUPS)
    return None


@meaning(r"amdgcn\.s\.wait\.asynccnt|s_wait_asynccnt (\w+)")
def _wait_for_count(code: ThreadCode, i: Instruction) -> Results:
    _wait(code, INSTRUCTIONS, int(i.groups[0], 0) if i.groups[0] else i.immediate(0))
    return None


@meaning(r"amdgcn\.s\.waitcnt|s_waitcnt (\d\w*|(?:[a-z]+cnt\(\d+\)[ ,&]*)+)")
def _wait_for_loads(code: ThreadCode, i: Instruction) -> Results:
    """Only the count of vector loads matters, which gfx9 and gfx10 keep in two fields."""
    if "(" in i.name:
        if count := re.search(r"vmcnt\((\d+)\)", i.name):
            _wait(code, INSTRUCTIONS, int(count[1]))
        return None
    word = int(i.groups[0], 0) if i.groups[0] else i.immediate(0)
    pending = word & 15 | (word >> 14 & 3) << 4
    if pending < 63 and code.target.chip.name.startswith(("gfx9", "gfx10")):
        _wait(code, INSTRUCTIONS, pending)
    return None
