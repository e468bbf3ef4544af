"""Runs the checks on a module that has tcgen05 ops. Their slips hang a GPU or give wrong numbers, and compile."""

from __future__ import annotations

from translator.analysis import tensor_memory
from translator.analysis.descriptors import descriptor_problems
from translator.analysis.effects import Effects
from translator.analysis.values import Values
from translator.dialects.llvm.functions.fields import FunctionFields
from translator.dialects.nvvm.tcgen05.groups import GroupOp
from translator.ir.cfg import dominator_tree
from translator.lowering.module import ModuleBuilder


def check_module(module: ModuleBuilder) -> None:
    effects = Effects(module.symbols)
    for function in module.symbols.values():
        if isinstance(function, FunctionFields) and function.body.blocks:
            _check_function(function, effects, module)


def _check_function(function: FunctionFields, effects: Effects, module: ModuleBuilder) -> None:
    reachable = dominator_tree(function.body.blocks[0])
    blocks = [block for block in function.body.blocks if block in reachable]
    ops = [op for block in blocks for op in block.ops]
    if not function.is_kernel and not any(isinstance(op, GroupOp) for op in ops):
        return
    values = Values(function, module.layout)
    said = set()  # a K loop repeats one slip in every step
    for op in ops:
        for problem in descriptor_problems(op, values, module) if isinstance(op, GroupOp) else ():
            if problem.message not in said:
                said.add(problem.message)
                module.report.add(problem, op)
    if function.is_kernel:  # the caller of any other function may allocate, wait and free for it
        allocated = tensor_memory.allocations(ops, values, effects)
        for problem, op in (
            *tensor_memory.overruns(ops, values, allocated),
            *tensor_memory.leaks(ops, values, effects, allocated),
            *tensor_memory.unawaited_transfers(blocks, effects),
        ):
            module.report.add(problem, op)
