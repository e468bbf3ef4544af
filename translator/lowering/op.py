"""The base class of ops that become LLVM IR, and the calling of its hooks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from translator.ir.operation import Op, Shape, Value
from translator.lowering.body import Body
from translator.lowering.constants import Constant, poison
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.opdef.op import DefinedOp
from translator.support.problems import Problem


class LoweredOp(DefinedOp):
    """An op that lowers itself. Users' ops derive from it, under the name `translator.extend.Op`."""

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        """Check operands that are, or must be, constants. It runs just before `lower`, so after folding."""
        return iter(())

    def lower(self, ir: Emitter) -> Value | Sequence[Value] | None:
        """Emit the op's instructions and return its results.

        In a dialect that `is_replayable`, what this emits is recorded and replayed for other ops of the same shape.
        It must then be a function of the op's fields and of what the emitter tells it.
        """
        raise Problem("it cannot stand inside a function", code="misplaced-op")

    @classmethod
    def folded_result(cls, shape: Shape, operands: Sequence[Constant]) -> Constant | None:
        """What `lower` would return for these operands, if it would do nothing else. That spares making the op."""
        return None

    def declare(self, module: ModuleBuilder) -> None:
        """For an op at module level: the first of two passes, which fixes the order of symbols."""

    def define(self, module: ModuleBuilder) -> None:
        """For an op at module level: the second pass, which writes bodies."""
        evaluate([self], module.state(_module_level))


def _module_level(module: ModuleBuilder) -> Body:
    return Body(module, Op())


def lower_symbols(ops: Sequence[Op], module: ModuleBuilder) -> None:
    """Declare all the ops at the top of a module, and then define them."""
    module.begin(ops)
    for hook in ("declare", "define"):
        for op in ops:
            try:
                getattr(op, hook)(module)
            except Problem as problem:
                module.report.add(problem, op)
        module.report.raise_errors()


def evaluate(ops: Sequence[Op], body: Body) -> None:
    """Lower ops outside any function. They must all fold to constants."""
    for op in ops:
        if lower_op(op, body):
            message = "it is no constant, so it must stand inside a function"
            body.module.report.add(Problem(message, code="misplaced-op"), op)


def lower_op(op: Op, body: Body) -> str:
    """Lower one op without a plan, bind its results in `body`, and return its lines."""
    ir, lowered = Emitter(body, op), cast("LoweredOp", op)
    try:
        results = run_hooks(lowered, ir)
        suffix = body.suffix(op) + body.module.mark(op) if ir.lines else ""
    except Problem as problem:
        body.module.report.add(problem, op)
        return ""
    if not lowered.definition.dialect.is_replayable:  # a user's op may have written any text
        body.module.is_well_typed = False
    for result, value in zip(op.results, results, strict=True):
        if value.type is not result.type:  # a few ops may state a wrong type, and only a use of it fails
            body.module.is_well_typed = False
        if constant := body.constant(value):
            body.bind_constant(result, constant)
        else:
            body.texts[result] = body.text(value)
    return (
        "".join([f"{line}{suffix * is_instruction}\n" for line, is_instruction in ir.lines])
        if ir.lines
        else ""
    )


def run_hooks(op: LoweredOp, ir: Emitter) -> Sequence[Value]:
    """Let the op check its constants and lower itself, apply its annotations, and return its results."""
    refused = False
    for problem in op.verify_constants(ir):
        ir.report(problem)
        refused |= problem.level == "error"
    if refused:
        return [poison(result.type) for result in op.results]
    lowered = op.lower(ir)
    if op.attributes:
        attachments = ir.module.annotate(op.attributes, "instruction", op, ir.report).attachments(", ")
        ir.lines = [
            (line + attachments * is_instruction, is_instruction) for line, is_instruction in ir.lines
        ]
    if isinstance(lowered, Value):
        return (lowered,) if op.results else ()
    return lowered or ()
