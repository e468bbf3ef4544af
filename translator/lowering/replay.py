"""Lowers the ops of a block: by their shapes' plans where those hold, and else one by one."""

from __future__ import annotations

from typing import cast

from translator.fastpath.writing import may_fold, replay_plans
from translator.ir.locations import Location
from translator.ir.operation import Block, Op, Repeat, Shape
from translator.ir.values import Plan
from translator.lowering.body import Body
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp, lower_op
from translator.lowering.plans import is_first_use, note_constant, record
from translator.support import limits
from translator.support.problems import Problem


def _plans(module: ModuleBuilder) -> dict[Shape, Plan | None]:
    return {}


class BlockLowerer:
    def __init__(self, body: Body) -> None:
        self._body, self._plans = body, body.module.state(_plans)

    def lower(self, block: Block) -> str:
        """The lines of the block's ops."""
        body, steps = self._body, block.steps
        body.block = block
        if not body.module.replays:
            return "".join([lower_op(op, body) for op in block.ops])
        if block in body.detoured:  # the terminator's plan would name its own successors
            return self._replay(steps[:-1]) + lower_op(block.last, body)
        return self._replay(steps)

    def _replay(self, steps: list[Op | Repeat]) -> str:
        body, index, prepared = self._body, 0, -1
        pieces: list[str] = []
        while True:
            lines, index, body.next_number = replay_plans(
                steps,
                index,
                self._plans,
                body.texts,
                body.constants,
                body.module.implied_locations,
                body.suffixes,
                self._find_suffix,
                body.next_number,
            )
            if index == len(steps):
                return "".join([*pieces, lines]) if pieces else lines
            pieces.append(lines)
            if self._fold(steps[index]):
                index += 1
            elif index != prepared and self._prepare(steps[index]):
                prepared = index
            else:
                pieces.append(lower_op(body.block.op_of(steps[index]), body))
                index += 1

    def _find_suffix(self, location: Location) -> str | None:
        try:
            return self._body.location_suffix(location)
        except Problem:  # `lower_op` will meet it again, and report it at the op
            return None

    def _fold(self, step: Op | Repeat) -> bool:
        """Bind the step's result, if its operands are constants and its op says what they fold to."""
        body, shape = self._body, step.shared
        operands = list(map(body.constants.get, step.operands))
        if None in operands or shape.attributes:
            return False
        try:
            constant = shape.definition.node.folded_result(shape, operands)
        except Problem:  # `lower_op` will meet it again, and report it at the op
            return False
        if constant is None or constant.type is not shape.result_types[0]:
            return False
        (result,) = step.results
        body.bind_constant(result, constant)
        if not operands and constant.is_short:
            note_constant(shape, constant)
        return True

    def _prepare(self, step: Op | Repeat) -> bool:
        """Supply the plan and the operands' texts that replaying the step needs. Return whether it may be replayed."""
        body, shape = self._body, step.shared.family or step.shared
        if shape.plan is None and shape not in self._plans:
            if is_first_use(shape):
                return False
            self._plans[shape] = record(cast("LoweredOp", body.block.op_of(step)), body)
        plan = shape.plan or self._plans[shape]
        if plan is None or may_fold(plan, step.operands, body.constants):
            return False
        for operand in step.operands:
            if operand not in body.texts and (constant := body.constant(operand)):
                try:
                    text = constant.text
                except Problem:  # it is too long to write out, which `lower_op` reports at the op
                    return False
                if len(text) <= limits.LONG:
                    body.texts[operand] = text
        return True
