"""Checks that the ops of several files share. Most are of operands that turn out to be constants."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.operation import Value
from translator.ir.types import Type
from translator.lowering.emitter import Emitter
from translator.support.problems import Level, Problem, brief

NO_LIMIT = 1 << 31  # a range that ends here allows every i32 from its start on


def check_count(
    ir: Emitter, value: Value | None, noun: str, legal: range, level: Level = "chip-warning"
) -> Iterator[Problem]:
    """If the operand is a constant, it must be in `legal`."""
    if value is None or (number := ir.integer(value)) is None or number in legal:
        return
    if number >> value.type.bits - 1:
        number -= 1 << value.type.bits
    steps = f"a multiple of {legal.step}" if legal.step > 1 else "a value"
    end = "up" if legal.stop == NO_LIMIT else f"to {legal[-1]}"
    hint = f"use {steps} from {legal.start} {end}"
    yield Problem(f"{noun} cannot be {number}", code="out-of-range", hint=hint, level=level, at=value.name)


def check_immediate(
    ir: Emitter, value: Value | None, noun: str, hint: str = "define it with llvm.mlir.constant"
) -> Iterator[Problem]:
    if value and ir.integer(value) is None:
        yield Problem(f"{noun} must be a constant", code="not-constant", hint=hint, at=value.name)


def check_multicast(ir: Emitter, mask: Value | None) -> Iterator[Problem]:
    hint = "set bit N for the CTA of rank N; a mask is not a rank"
    return check_not_empty(ir, mask, "the multicast mask names no CTA", hint)


def check_not_empty(ir: Emitter, mask: Value | None, message: str, hint: str) -> Iterator[Problem]:
    if mask and ir.integer(mask) == 0:
        yield Problem(message, code="forbidden-operand", hint=hint, level="chip-warning", at=mask.name)


def check_pending(groups: int) -> Iterator[Problem]:
    if groups < 0:
        message = f"the number of pending groups cannot be {groups}"
        yield Problem(message, code="out-of-range", hint="use 0 to wait for all", level="hardware")


def check_result_type(value: Value, expected: Type, what: str, hint: str | None = None) -> Iterator[Problem]:
    if value.type is not expected:
        yield Problem(f"{what} gives {expected}, not {brief(value.type)}", code="type-mismatch", hint=hint)


def refuse_predicate(feature: str) -> Problem:
    message = f"a predicate does not go with {feature}"
    return Problem(message, hint="branch around the op instead", at="predicate")
