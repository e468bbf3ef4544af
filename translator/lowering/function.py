"""Lowers the blocks of a function: their order, their numbers and their phis."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.cfg import translation_order
from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, Op, Region, Value
from translator.lowering.body import Body
from translator.lowering.module import ModuleBuilder
from translator.lowering.records import BlockCode, FunctionCode
from translator.lowering.replay import lower_block

Edges = list[tuple[Block, Sequence[Value]]]  # the source of each, with the values that it passes


class _Detour(Block):
    """A block that only branches on. A phi cannot tell two edges from one block apart, so the second gets one."""

    def __init__(self, branch: Op, target: Block, module: ModuleBuilder) -> None:
        super().__init__("", [Argument(each.type, "", module.location_of(each)) for each in target.arguments])
        self.branch, self.target = branch, target


def lower_function(
    module: ModuleBuilder, owner: Op, region: Region, locate: Callable[[Location], str] | None = None
) -> FunctionCode:
    """`locate` gives a location's debug node, or an empty string."""
    body, entry = Body(module, owner, locate), region.blocks[0]
    _name_arguments(body, entry)
    _name_label(body, entry)  # LLVM numbers a function's parameters before its entry block
    if len(region.blocks) == 1:  # nothing may branch to the entry block, so there are no edges
        body.targets[entry] = []
        return FunctionCode([BlockCode(body.labels[entry], lower_block(body, entry))])

    blocks, incoming = _split_edges(body, region.blocks)
    for block in blocks[1:]:
        _name_label(body, block)
        _name_arguments(body, block)
    codes: dict[Block, BlockCode] = {}
    results: dict[Block, range] = {}
    order = translation_order(blocks, body.targets.__getitem__)
    for block in order:
        first = body.next_number
        if isinstance(block, _Detour):
            lines = f"br label {body.label(block.target)}{body.suffix(block.branch)}\n"
        else:
            lines = lower_block(body, block)
        codes[block], results[block] = BlockCode(body.labels[block], lines), range(first, body.next_number)
    for block in blocks[1:]:
        if block.arguments:
            codes[block].lines = _phis(body, block, incoming[block]) + codes[block].lines
    _list_predecessors(body, blocks, order, codes)
    return FunctionCode([codes[block] for block in blocks], _numbers_in_text(body, blocks, results))


def _name_arguments(body: Body, block: Block) -> None:
    for argument in block.arguments:
        body.texts[argument] = body.new_name()


def _name_label(body: Body, block: Block) -> None:
    body.labels[block] = body.next_number
    body.next_number += 1


def _split_edges(body: Body, blocks: list[Block]) -> tuple[list[Block], dict[Block, Edges]]:
    """All blocks, detours last, and for each the edges that lead to it."""
    detours: list[_Detour] = []
    incoming: dict[Block, Edges] = {block: [] for block in blocks}
    for block in blocks:
        targets = body.targets[block] = []
        seen: set[Block] = set()
        for target, values in block.last.edges():
            if target.arguments and target in seen:
                detour = _Detour(block.last, target, body.module)
                body.targets[detour] = [target]
                detours.append(detour)
                incoming[detour] = [(block, values)]
                targets.append(detour)
            else:
                seen.add(target)
                incoming[target].append((block, values))
                targets.append(target)
    for detour in detours:
        incoming[detour.target].append((detour, detour.arguments))
    return [*blocks, *detours], incoming


def _phis(body: Body, block: Block, edges: Edges) -> str:
    phis = []
    for index, argument in enumerate(block.arguments):
        inputs = [
            f"[ {body.text(values[index])}, {body.label(source)} ]" for source, values in reversed(edges)
        ]
        phis.append(
            f"{body.texts[argument]} = phi {argument.type.short} {', '.join(inputs)}{body.suffix(argument)}\n"
        )
    return "".join(phis)


def _list_predecessors(
    body: Body, blocks: list[Block], order: list[Block], codes: dict[Block, BlockCode]
) -> None:
    """LLVM's `; preds` comments list branches as they were made, last first. The reference makes them in
    translation order, and LLVM's parser in the order of the text."""
    made = {block: position for position, block in enumerate(order)}
    sources: dict[Block, list[int]] = {block: [] for block in blocks}
    for block in reversed(blocks):
        for target in body.targets[block]:
            sources[target].append(made[block])
    for block, parsed in sources.items():
        listed = sorted(parsed, reverse=True)
        codes[block].predecessors = [body.labels[order[position]] for position in listed]
        if parsed != listed and block not in body.addressed:
            wanted = sorted(range(len(parsed)), key=parsed.__getitem__, reverse=True)
            codes[block].use_order = sorted(range(len(wanted)), key=wanted.__getitem__)


def _numbers_in_text(body: Body, blocks: list[Block], results: dict[Block, range]) -> list[int]:
    """For each value and label, its number when they are counted in the order of the text."""
    numbers, count = [0] * body.next_number, 0
    for block in blocks:
        first = 0 if block is blocks[0] else body.labels[block]
        for run in (range(first, first + 1 + len(block.arguments)), results[block]):
            numbers[run.start : run.stop] = range(count, count + len(run))
            count += len(run)
    return numbers
