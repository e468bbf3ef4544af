"""Shuffles, votes and reductions among the lanes that a mask names."""

from __future__ import annotations

from functools import partial

from translator.simulator.code import floats
from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes
from translator.simulator.meanings.nvidia.memory import combine
from translator.simulator.meanings.nvidia.qualifiers import types_of
from translator.simulator.runtime.lanes import lanes_with


@meaning(r"shfl\.sync\.(up|down|bfly|idx)\.b32")
def _shuffle(code: ThreadCode, i: Instruction) -> Results:
    """The third operand holds the last lane and, from bit 8, the bits that pick a segment of the warp."""
    value, index, bounds, mask = (each.resize(32) for each in i.values)
    mode = i.groups[0]
    lane = lanes.lane_number(code)
    index, segment = index & 31, bounds >> 8 & 31
    first = lane & segment
    limit = first | bounds & 31 & ~segment
    if mode == "idx":
        source = first | index & ~segment
    else:
        source = lane.apply({"up": "sub", "down": "add", "bfly": "xor"}[mode], index)
    is_inside = source.test("sge" if mode == "up" else "sle", limit)
    lanes.share(code, value, mask, mode)
    return [lanes.take(code, is_inside.choose(source, lane), 32), is_inside]


@meaning(r"vote\.sync\.(all|any|uni|ballot)\.(?:pred|b32)")
def _vote(code: ThreadCode, i: Instruction) -> Results:
    votes = lanes.ballot(code, i[0].test("ne", 0), i[1].resize(32))
    is_all = votes.test("eq", lanes.members(code))
    is_any = votes.test("ne", 0)
    return {"all": is_all, "any": is_any, "uni": is_all | ~is_any, "ballot": votes}[i.groups[0]]


@meaning(r"match\.(any|all)\.sync\.b(32|64)")
def _match(code: ThreadCode, i: Instruction) -> Results:
    value = i[0].resize(int(i.groups[1]))
    lanes.share(code, value, i[1].resize(32), "match")
    alike = code.call(lanes_with, value, -1)[:32]
    is_all = alike.test("eq", lanes.members(code))
    return alike if "any" in i else [is_all.choose(alike, 0), is_all]


@meaning(r"redux\.sync\.(add|min|max|and|or|xor)", "abs|NaN|[bsuf]32")
def _reduce(code: ThreadCode, i: Instruction) -> Results:
    operation = i.groups[0]
    (type,) = types_of(i)
    value = i[0].resize(32)
    lanes.share(code, floats.magnitude(value) if "abs" in i else value, i[1].resize(32), operation)
    return lanes.reduce(code, 32, partial(combine, code, operation + "imum" * ("NaN" in i), type))


@meaning(r"elect\.sync")
def _elect(code: ThreadCode, i: Instruction) -> Results:
    lanes.share(code, number(0), i[0].resize(32), "elect")
    leader = lanes.first_lane(code, lanes.members(code))
    return [leader, leader.test("eq", lanes.lane_number(code))]


@meaning(r"activemask\.b32")
def _active(code: ThreadCode, i: Instruction) -> Results:
    lanes.share(code, number(0))
    return lanes.members(code)


@meaning(r"bar\.warp\.sync", first="source")
def _sync(code: ThreadCode, i: Instruction) -> Results:
    code.park(mask=i[0].resize(32))
    return None
