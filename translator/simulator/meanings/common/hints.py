"""Intrinsics that only tell the optimiser something, and those that stop the kernel."""

from __future__ import annotations

from translator.simulator.code.bits import number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode


@meaning(
    r"llvm\.(lifetime\.(start|end)|invariant\.end|prefetch|donothing|sideeffect|var\.annotation|experimental\.noalias\.scope\.decl)"
)
def _no_effect(code: ThreadCode, i: Instruction) -> Results:
    return None


@meaning(
    r"llvm\.(expect(\.with\.probability)?|ssa\.copy|(ptr\.)?annotation|(launder|strip)\.invariant\.group|arithmetic\.fence)"
)
def _first_operand(code: ThreadCode, i: Instruction) -> Results:
    return i.operands[0]


@meaning(r"llvm\.(is\.constant|invariant\.start)")
def _zero(code: ThreadCode, i: Instruction) -> Results:
    return number(0)


@meaning(r"llvm\.assume")
def _assume(code: ThreadCode, i: Instruction) -> Results:
    code.use(i[0])
    code.promise(
        i[0],
        "the condition that it assumes is false",
        hint="launch with arguments that meet it, or remove it",
    )
    return None


@meaning(r"llvm\.(debug|ubsan)?trap|trap|brkpt|s_trap \w+|abort")
def _trap(code: ThreadCode, i: Instruction) -> Results:
    code.fail(
        "the kernel traps, as it does when an assertion fails",
        hint="what it printed before has been written out",
    )
    return None
