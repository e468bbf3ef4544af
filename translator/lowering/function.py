"""Lowers the blocks of a function, or the ops that compute a global's value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from translator.ir.cfg import translation_order
from translator.ir.locations import UNKNOWN_LOCATION
from translator.ir.operation import Argument, Block, Op, Region, Repeat, Shape, Value
from translator.lowering.body import FIRST_NUMBER, Body, names_from
from translator.lowering.constants import Constant
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import lower_op
from translator.lowering.replay import Line, Plan, known_plan, record
from translator.support.problems import Problem

_VALUE_NUMBERS = 1 << 31


class _Detour(Block):
    """A block that only branches on. A phi cannot tell two edges from one block apart, so each repeat gets one."""

    def __init__(self, branch: Op, target: Block, module: ModuleBuilder) -> None:
        super().__init__("", [Argument(each.type, "", module.location_of(each)) for each in target.arguments])
        self.branch, self.target = branch, target


class _Plans(dict[Shape, Plan | None]):
    """The plans of one module's shapes, and the `lines` of those that have one."""

    def __init__(self, module: ModuleBuilder) -> None:
        self.lines: dict[Shape, Line] = {}


class FunctionBody(Body):
    def lower(self, region: Region) -> str:
        """The text between a function's braces. Its parameters are `%0`, `%1` and so on."""
        blocks, incoming = self._split_edges(region.blocks)
        first_numbers = self._number_blocks(blocks)
        lines: dict[Block, list[str]] = {}
        order = translation_order(blocks, self.targets.__getitem__)
        for block in order:
            self.block, self.names = block, names_from(first_numbers[block])
            out = lines[block] = [f"{self.labels[block]}:", ""]
            if isinstance(block, _Detour):
                out.append(f"br label {self.label(block.target)}{self.suffix(block.branch)}")
                continue
            self._lower_steps(block, out)
        for block in blocks[1:]:
            if block.arguments:
                lines[block][1] = self._phis(block, incoming[block])
        texts = ["\n".join(lines[block]) for block in blocks]
        return "\n".join([*texts, *self._use_orders(blocks, order)])

    def _use_orders(self, blocks: list[Block], order: list[Block]) -> Iterator[str]:
        """LLVM's `; preds` comments list branches as they were made, last first. The reference makes them in
        translation order and LLVM's parser in the order of the text, unless these directives say otherwise."""
        made = {block: position for position, block in enumerate(order)}
        sources: dict[Block, list[int]] = {block: [] for block in blocks}
        for block in reversed(blocks):
            for target in self.targets[block]:
                sources[target].append(made[block])
        for block, positions in sources.items():
            if block not in self.addressed and positions != sorted(positions, reverse=True):
                wanted = sorted(range(len(positions)), key=positions.__getitem__, reverse=True)
                ranks = sorted(range(len(wanted)), key=wanted.__getitem__)
                yield f"uselistorder label {self.label(block)}, {{ {', '.join(map(str, ranks))} }}"

    def _split_edges(
        self, blocks: list[Block]
    ) -> tuple[list[Block], dict[Block, list[tuple[Block, Sequence[Value]]]]]:
        """All blocks, detours last, and for each the edges that lead to it."""
        detours: list[_Detour] = []
        incoming: dict[Block, list[tuple[Block, Sequence[Value]]]] = {block: [] for block in blocks}
        for block in blocks:
            targets = self.targets[block] = []
            seen: set[Block] = set()
            for target, values in block.last.edges():
                if target.arguments and target in seen:
                    detour = _Detour(block.last, target, self.module)
                    self.targets[detour] = [target]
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

    def _number_blocks(self, blocks: list[Block]) -> dict[Block, int]:
        """LLVM wants numbers that rise through the text, gaps allowed, but blocks are lowered in another order.

        So each block gets its own range, in proportion to its size. This gives where its instructions start.
        """
        sizes = [len(block.steps) + len(block.arguments) + 1 for block in blocks]
        scale, start = min(_VALUE_NUMBERS // sum(sizes), 1 << 16), FIRST_NUMBER
        first_numbers = {}
        for block, size in zip(blocks, sizes, strict=True):
            is_entry = block is blocks[0]
            self.labels[block] = len(block.arguments) if is_entry else start
            for number, argument in enumerate(block.arguments, 0 if is_entry else start + 1):
                self.texts[argument] = f"%{number}"
            first_numbers[block] = start + len(block.arguments) + 1
            start += size * scale
        return first_numbers

    def _phis(self, block: Block, edges: list[tuple[Block, Sequence[Value]]]) -> str:
        phis = []
        for index, argument in enumerate(block.arguments):
            inputs = [
                f"[ {self.text(values[index])}, {self.label(source)} ]" for source, values in reversed(edges)
            ]
            phi = f"{self.texts[argument]} = phi {argument.type.short} {', '.join(inputs)}"
            phis.append(phi + self.suffix(argument))
        return "\n".join(phis)

    def _lower_steps(self, block: Block, out: list[str]) -> None:
        if not self.module.replays:
            for op in block.ops:
                out += lower_op(op, self)
            return
        # Nearly every op passes through this loop alone, so it calls nothing that it can do itself.
        lines, texts, constants, names = (
            self.module.state(_Plans).lines,
            self.texts,
            self.constants,
            self.names,
        )
        lent, suffix_is_for, suffix = self.module.lent_locations, None, ""
        for step in block.steps:
            if (line := lines.get(step.shared) or self._plan_line(step)) is not None:
                guard, other_guard, arity, i, j, k, a, b, c, d = line
                operands, location = step.operands, step.loc
                if operands[guard] not in constants or operands[other_guard] not in constants:
                    try:
                        if location is UNKNOWN_LOCATION and lent:
                            location = lent.get(step, location)
                        if location is not suffix_is_for:
                            suffix, suffix_is_for = self.suffixes[location], location
                        name, x = next(names), texts[operands[i]]
                        if arity == 1:
                            out.append(f"{name}{a}{x}{b}{suffix}")
                        elif arity == 2:
                            out.append(f"{name}{a}{x}{b}{texts[operands[j]]}{c}{suffix}")
                        else:
                            out.append(
                                f"{name}{a}{x}{b}{texts[operands[j]]}{c}{texts[operands[k]]}{d}{suffix}"
                            )
                        texts[step if type(step) is Repeat else step.results[0]] = name
                        continue
                    except (KeyError, Problem):  # a constant that is not spelt yet, or a faulty location
                        pass
            self._lower_step(step, out)

    def _plan_line(self, step: Op | Repeat) -> Line | None:
        """Make the plan for the step's shape, if this is its first in the module, and give its line."""
        plans, shape = self.module.state(_Plans), step.shared
        if shape not in plans:
            plan = plans[shape] = known_plan(shape) or record(self.block.op_of(step), self)
            if plan and plan.line:
                plans.lines[shape] = plan.line
                return plan.line
        return None

    def _lower_step(self, step: Op | Repeat, out: list[str]) -> None:
        plan = self.module.state(_Plans)[step.shared]
        if plan is None or plan.folds(step.operands, self.constants):
            out += lower_op(self.block.op_of(step), self)
            return
        try:
            self._replay(step, plan, out)
        except Problem as problem:  # its location may be faulty, or a constant too long to write out
            self.module.report.add(problem, self.block.op_of(step))

    def _replay(self, step: Op | Repeat, plan: Plan, out: list[str]) -> None:
        suffix = self.suffix(step) if (format := plan.format) else ""
        arguments = [suffix, *map(self.text, step.operands), *islice(self.names, plan.temporaries)]
        if format:
            out.append(format.format(*arguments))
        if isinstance(plan.result, Constant):
            self.constants[step.results[0]] = plan.result
        elif plan.result is not None:
            self.texts[step.results[0]] = arguments[plan.result]
