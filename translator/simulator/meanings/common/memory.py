"""LLVM's intrinsics that use memory."""

from __future__ import annotations

from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.pointers import Pointer, space_of
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime import fibers, memory
from translator.simulator.runtime.state import Rule, Space


@meaning(r"llvm\.mem(?:cpy|move)(?:\.inline)?")
def _copy(code: ThreadCode, i: Instruction) -> Results:
    to, source = (space_of(code, type) for type in i.types[:2])
    code.keep_in_step(Space.SHARED if Space.SHARED in (to, source) else to, writes=True)
    code.call(memory.move_memory, code.site(), to, i[0], source, i[1], i[2])
    return None


@meaning(r"llvm\.memset(?:\.inline)?")
def _fill(code: ThreadCode, i: Instruction) -> Results:
    loop = code.label([64])
    after = code.label()
    size = i[2].resize(64)
    code.jump(loop, [number(0, 64)])
    (done,) = code.start(loop, is_dominated=True)
    with code.when(done.test("eq", size)):
        code.jump(after)
    site = code.site(rule=Rule.LOOP)
    i.pointer(code, 0).at(done).store(i[1], 1)
    code.build.sites.place_last(code.build.sites[site])
    code.call(fibers.iterate, site, 1)
    code.jump(loop, [done + 1])
    code.start(after)
    return None


def _lane_pointers(
    code: ThreadCode, i: Instruction, address: int, mask: list[Bits], width: int
) -> list[Pointer]:
    if width % 8:
        raise unmodelled(f"{i.name} of elements that are not whole bytes")
    if "gather" in i or "scatter" in i:
        return [Pointer(code, i.types[address].scalar, lane) for lane in i.operands[address]]
    is_packed = "expandload" in i or "compressstore" in i
    offsets = [number(0)]
    for bit in mask[:-1]:
        offsets.append(offsets[-1] + (bit.resize(32) * (width // 8) if is_packed else width // 8))
    return list(map(i.pointer(code, address).at, offsets))


def _is_uniform(i: Instruction, mask: list[Bits]) -> bool:
    """Whether one test serves all lanes, which then are one access."""
    return i.words[-1] in ("load", "store") and len({bit.pieces for bit in mask}) == 1


@meaning(r"llvm\.masked\.(?:load|gather|expandload)")
def _masked_load(code: ThreadCode, i: Instruction) -> Results:
    mask, others = i.operands[1], i.operands[2]
    code.use(*mask)
    if _is_uniform(i, mask):
        return code.either(mask[0], lambda: [i.pointer(code, 0).load(i[2].width, i.alignment)], [i[2]])
    pointers = _lane_pointers(code, i, 0, mask, others[0].width)
    return [
        code.either(bit, lambda: [pointer.load(other.width, min(i.alignment, other.width // 8))], [other])[0]  # noqa: B023
        for bit, pointer, other in zip(mask, pointers, others, strict=True)
    ]


@meaning(r"llvm\.masked\.(?:store|scatter|compressstore)")
def _masked_store(code: ThreadCode, i: Instruction) -> Results:
    lanes, mask = i.operands[0], i.operands[2]
    code.use(*mask)
    if _is_uniform(i, mask):
        lanes, mask = [join(lanes)], mask[:1]
    for bit, pointer, lane in zip(mask, _lane_pointers(code, i, 1, mask, lanes[0].width), lanes, strict=True):
        with code.when(bit):
            pointer.store(lane, min(i.alignment, lane.width // 8 & -(lane.width // 8)))
    return None


@meaning(r"llvm\.stacksave")
def _save_stack(code: ThreadCode, i: Instruction) -> Results:
    return code.call(fibers.save_stack)


@meaning(r"llvm\.stackrestore")
def _restore_stack(code: ThreadCode, i: Instruction) -> Results:
    code.call(fibers.restore_stack, i[0])
    return None
