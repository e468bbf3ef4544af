"""What barriers, fences and asynchronous copies share: scopes, and checks of counts and of the target."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.keywords import Keyword
from translator.ir.operation import Value
from translator.ir.problems import Level, Problem
from translator.lowering.builder import Builder
from translator.targets import Needs, Target


class MemoryScope(Keyword, mnemonic="nvvm.mem_scope"):
    CTA, CLUSTER, GPU, SYS = range(4)


def target_may_lack(ir: Builder, needs: Needs) -> bool:
    """Whether the named chip fails `needs`, at the PTX version asked for or else at its oldest one."""
    target = ir.target
    return target is not None and not needs.met_by(Target(target.chip, target.ptx or target.chip.lowest_ptx))


def check_count(
    ir: Builder, value: Value | None, noun: str, legal: range, level: Level = "chip-warning"
) -> Iterator[Problem]:
    """If the operand is a constant, it must be in `legal`."""
    if value is not None and (number := ir.integer(value)) is not None and number not in legal:
        steps = f"a multiple of {legal.step}" if legal.step > 1 else "a value"
        yield Problem(
            f"{noun} cannot be {number}",
            code="out-of-range",
            hint=f"use {steps} from {legal.start} to {legal[-1]}",
            level=level,
        )
