"""Lowers the ops of a block: by their shapes' plans where those hold, and else one by one."""

from __future__ import annotations

from typing import cast

from translator import fastpath
from translator.fastpath.records import Plan
from translator.ir.locations import Location
from translator.ir.operation import Block, Op, Repeat, Shape
from translator.lowering.body import Body
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp, lower_op
from translator.lowering.plans import is_first_use, known_plan, record
from translator.support import limits
from translator.support.problems import Problem


def _plans(module: ModuleBuilder) -> dict[Shape, Plan | None]:
    return {}


def lower_block(body: Body, block: Block) -> str:
    """The lines of the block's ops."""
    module, steps, body.block = body.module, block.steps, block
    if not module.replays:
        return "".join([lower_op(op, body) for op in block.ops])

    def find_suffix(location: Location) -> str | None:
        try:
            return body.location_suffix(location)
        except Problem:  # `lower_op` will meet it again, and report it at the op
            return None

    plans, pieces, index, prepared = module.state(_plans), [], 0, -1
    while index < len(steps):
        lines, index, body.next_number = fastpath.loops.replay_plans(
            steps,
            index,
            plans,
            body.texts,
            body.constants,
            module.lent_locations,
            body.suffixes,
            find_suffix,
            body.next_number,
        )
        pieces.append(lines)
        if index == len(steps):
            break
        if index != prepared and _prepare(steps[index], block, body, plans):
            prepared = index
        else:
            pieces.append(lower_op(block.op_of(steps[index]), body))
            index += 1
    return "".join(pieces)


def _prepare(step: Op | Repeat, block: Block, body: Body, plans: dict[Shape, Plan | None]) -> bool:
    """Supply the plan and the operands' texts that replaying the step needs. Return whether it may be replayed."""
    shape = step.shared
    if shape not in plans:
        plan = known_plan(shape)
        if plan is None and is_first_use(shape):
            return False
        plans[shape] = plan or record(cast("LoweredOp", block.op_of(step)), body)
    plan = plans[shape]
    if plan is None or fastpath.loops.may_fold(plan, step.operands, body.constants):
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
