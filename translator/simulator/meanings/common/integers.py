"""LLVM's intrinsics on integers, and its reductions of vectors."""

from __future__ import annotations

from functools import partial, reduce

from translator.simulator.code import atomics, floats, scalars
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.numbers import Operation


@meaning(r"llvm\.([su](?:min|max|add\.sat|sub\.sat|shl\.sat)|ctpop|bswap|bitreverse|fshl|fshr)")
def _on_the_host(code: ThreadCode, i: Instruction) -> Results:
    return [code.intrinsic(i.groups[0], *lane) for lane in i.lanes]


@meaning(r"llvm\.(abs|ctlz|cttz)")
def _with_poison_flag(code: ThreadCode, i: Instruction) -> Results:
    results = []
    for lane in i.operands[0]:
        is_excluded = i[1] & lane.test("eq", 1 << lane.width - 1 if i.groups[0] == "abs" else 0)
        result = code.intrinsic(i.groups[0], lane, flag=True)
        results.append(
            code.poisoned(result, is_excluded, "has the operand that its flag excludes", "clear the flag")
        )
    return results


@meaning(r"llvm\.([su])cmp")
def _three_way(code: ThreadCode, i: Instruction) -> Results:
    width, sign = i.returns.scalar.bits, i.groups[0]
    return [a.test(f"{sign}gt", b).resize(width) - a.test(f"{sign}lt", b).resize(width) for a, b in i.lanes]


@meaning(r"llvm\.([su])(add|sub|mul)\.with\.overflow")
def _with_overflow(code: ThreadCode, i: Instruction) -> Results:
    sign, opcode = i.groups
    return [a.apply(opcode, b) for a, b in i.lanes] + [
        scalars.overflows(code, opcode, sign == "s", a, b) for a, b in i.lanes
    ]


@meaning(r"llvm\.([su])mulh")
def _high_product(code: ThreadCode, i: Instruction) -> Results:
    return [wide_product(a, b, i.groups[0] == "s")[a.width :] for a, b in i.lanes]


def wide_product(a: Bits, b: Bits, signed: bool) -> Bits:
    return a.resize(2 * a.width, signed) * b.resize(2 * a.width, signed)


@meaning(r"llvm\.ptrmask")
def _mask_pointer(code: ThreadCode, i: Instruction) -> Results:
    return [join([pointer[: mask.width] & mask, pointer[mask.width :]]) for pointer, mask in i.lanes]


@meaning(r"llvm\.vector\.reduce\.(add|mul|and|or|xor|[su]m(?:in|ax))")
def _reduce_integers(code: ThreadCode, i: Instruction) -> Results:
    operation = i.groups[0].removeprefix("s")
    return reduce(
        Bits.__mul__ if operation == "mul" else partial(atomics.combine, code, operation, ""), i.operands[0]
    )


@meaning(r"llvm\.vector\.reduce\.f(add|mul)")
def _reduce_in_order(code: ThreadCode, i: Instruction) -> Results:
    operation = Operation.ADD if i.groups[0] == "add" else Operation.MULTIPLY
    return reduce(partial(scalars.calculate, code, operation, i.returns.mlir), i.operands[1], i[0])


@meaning(r"llvm\.vector\.reduce\.f(min|max)(imum|imumnum)?")
def _reduce_extremes(code: ThreadCode, i: Instruction) -> Results:
    name = i.groups[0] + (i.groups[1] or "imumnum")
    return reduce(partial(floats.exact, code, name, i.returns.mlir), i.operands[0])


@meaning(r"llvm\.vector\.(insert|extract|interleave2|deinterleave2|reverse)")
def _rearrange(code: ThreadCode, i: Instruction) -> Results:
    lanes = i.operands[0]
    match i.groups[0]:
        case "insert":
            return [*lanes[: i.immediate(2)], *i.operands[1], *lanes[i.immediate(2) + len(i.operands[1]) :]]
        case "extract":
            return lanes[i.immediate(1) :][: i.returns.bits // lanes[0].width]
        case "interleave2":
            return [lane for pair in i.lanes for lane in pair]
        case "deinterleave2":
            return [*lanes[::2], *lanes[1::2]]
    return lanes[::-1]


@meaning(r"llvm\.stepvector")
def _steps(code: ThreadCode, i: Instruction) -> Results:
    return [number(index, 64) for index in range(i.returns.bits // i.returns.scalar.bits)]


@meaning(r"llvm\.get\.active\.lane\.mask")
def _lane_mask(code: ThreadCode, i: Instruction) -> Results:
    return [(i[0].resize(128) + lane).test("ult", i[1].resize(128)) for lane in range(i.returns.bits)]
