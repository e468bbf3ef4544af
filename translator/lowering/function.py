"""Lowers the blocks of a function: their order, their numbers and their phis."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.cfg import translation_order
from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, Op, Region, Value
from translator.lowering.body import Body
from translator.lowering.module import ModuleBuilder
from translator.lowering.records import BlockCode, FunctionCode
from translator.lowering.replay import BlockLowerer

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
    for argument in entry.arguments:  # LLVM numbers a function's parameters before its entry block
        body.texts[argument] = body.new_name()
    body.name_block(entry)
    lowerer = BlockLowerer(body)
    if len(region.blocks) == 1:  # nothing may branch to the entry block, so there are no edges
        return FunctionCode([BlockCode(body.labels[entry], lowerer.lower(entry))])

    targets, incoming = _split_edges(body, region.blocks)
    blocks = list(targets)
    for block in blocks[1:]:
        body.name_block(block)
        for argument in block.arguments:
            body.texts[argument] = body.new_name()
    codes: dict[Block, BlockCode] = {}  # in translation order
    results: dict[Block, int] = {}  # how many values each block's instructions define
    for block in translation_order(blocks, targets.__getitem__):
        first = body.next_number
        if isinstance(block, _Detour):
            lines = f"br label {body.texts[block.target]}{body.suffix(block.branch)}\n"
        else:
            lines = lowerer.lower(block)
        codes[block], results[block] = BlockCode(body.labels[block], lines), body.next_number - first
    for block in blocks[1:]:
        if block.arguments:
            codes[block].lines = _phis(body, block, incoming[block]) + codes[block].lines
    _list_predecessors(body, targets, codes)
    return FunctionCode(list(map(codes.__getitem__, blocks)), _numbers_in_text(blocks, results))


def _split_edges(body: Body, blocks: list[Block]) -> tuple[dict[Block, Sequence[Block]], dict[Block, Edges]]:
    """The successors of all blocks, detours last, and the edges that lead to each block with arguments."""
    targets = {block: block.successors for block in blocks}
    incoming: dict[Block, Edges] = {block: [] for block in blocks if block.arguments}
    detours: list[_Detour] = []
    for block in blocks:
        if incoming.keys().isdisjoint(targets[block]):
            continue
        for position, (target, values) in enumerate(block.last.edges()):
            if not target.arguments:
                continue
            if incoming[target] and incoming[target][-1][0] is block:
                detours.append(target := _Detour(block.last, target, body.module))
                if block not in body.detoured:
                    targets[block] = body.detoured[block] = list(targets[block])
                body.detoured[block][position], incoming[target] = target, []
            incoming[target].append((block, values))
    for detour in detours:
        targets[detour] = [detour.target]
        incoming[detour.target].append((detour, detour.arguments))
    return targets, incoming


def _phis(body: Body, block: Block, edges: Edges) -> str:
    phis = []
    for index, argument in enumerate(block.arguments):
        inputs = [
            f"[ {body.text(values[index])}, {body.texts[source]} ]" for source, values in reversed(edges)
        ]
        phis.append(
            f"{body.texts[argument]} = phi {argument.type.short} {', '.join(inputs)}{body.suffix(argument)}\n"
        )
    return "".join(phis)


def _list_predecessors(
    body: Body, targets: dict[Block, Sequence[Block]], codes: dict[Block, BlockCode]
) -> None:
    """LLVM's `; preds` comments list branches as they were made, last first. The reference makes them in
    translation order, and LLVM's parser in the order of the text, which is that of the labels."""
    for block, code in reversed(codes.items()):
        for target in targets[block]:
            codes[target].predecessors.append(code.label)
    for block, code in codes.items():
        labels = code.predecessors
        if len(labels) > 1 and labels != sorted(labels, reverse=True) and block not in body.addressed:
            code.use_order = sorted(range(len(labels)), key=labels.__getitem__, reverse=True)


def _numbers_in_text(blocks: list[Block], results: dict[Block, int]) -> list[int]:
    """For each label and argument, and then for each result, its number when all are counted through the text."""
    numbers: list[int] = []
    first_results, count = {}, 0
    for block in blocks:
        first = first_results[block] = count + 1 + len(block.arguments)
        numbers += range(count, first)
        count = first + results[block]
    for block, defined in results.items():
        if defined:
            numbers += range(first_results[block], first_results[block] + defined)
    return numbers
