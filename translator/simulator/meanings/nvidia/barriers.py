"""The barriers of a block and of a cluster."""

from __future__ import annotations

from translator.simulator.code.bits import Bits, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.barriers import ARRIVES, OF_CLUSTER, VOTES, WAITS, reach_barrier
from translator.simulator.runtime.state import Rule


def _reach(code: ThreadCode, i: Instruction, flags: int, *operands: Bits) -> None:
    """Unless it is aligned, a warp's threads may come to the barrier at different instructions."""
    mask = None if "aligned" in i or "bar" in i else number(-1)
    words = [*(operand.resize(32) for operand in operands), number(0), number(0)][: max(len(operands), 2)]
    code.park(*words, rule=Rule.ALIGNED, mask=mask, action=reach_barrier, detail=flags)


@meaning(r"bar(?:rier)?(?:\.cta)?\.(sync|arrive)", "aligned", first="source")
def _barrier(code: ThreadCode, i: Instruction) -> Results:
    _reach(code, i, ARRIVES | WAITS * ("sync" in i), *i.values)
    return None


@meaning(r"bar(?:rier)?(?:\.cta)?\.red\.(popc|and|or)", "aligned|u32|pred")
def _voting_barrier(code: ThreadCode, i: Instruction) -> Results:
    barrier, *threads, vote = i.values
    _reach(code, i, ARRIVES | WAITS | VOTES, barrier, *threads or [number(0)], vote.test("ne", 0))
    ayes, voters = code.results(64).split(32)
    return {"popc": ayes, "and": ayes.test("eq", voters), "or": ayes.test("ne", 0)}[i.groups[0]]


@meaning(r"barrier\.cluster\.(arrive|wait)", "aligned|relaxed|release|acquire")
def _cluster_barrier(code: ThreadCode, i: Instruction) -> Results:
    _reach(code, i, OF_CLUSTER | (ARRIVES if "arrive" in i else WAITS))
    return None
