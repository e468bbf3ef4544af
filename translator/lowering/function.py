"""Lowers the blocks of a function, or the ops that compute a global's value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, islice, repeat
from operator import add
from typing import TYPE_CHECKING

from translator.ir.cfg import translation_order
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region, Repeat, Value
from translator.lowering.constants import Constant, integer, poison
from translator.lowering.emitter import Emitter, Temporary
from translator.lowering.replay import Line, Plan, known_plan, record
from translator.support import limits
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.lowering.module import ModuleBuilder

_VALUE_NUMBERS = 1 << 31
_FIRST_NUMBER = 100  # of an instruction; from there on, `_names_from` writes no leading zero
_LAST_DIGITS = [f"{number:02}" for number in range(100)]


def _names_from(number: int) -> Iterator[str]:
    """`%100`, `%101` and so on. Joining two strings is a third quicker than formatting a number."""
    first, skipped = divmod(number, 100)
    return chain.from_iterable(
        map(add, repeat(f"%{hundreds}"), _LAST_DIGITS[skipped if hundreds == first else 0 :])
        for hundreds in count(first)
    )


class _Suffixes(dict[Location, str]):
    def __init__(self, locate: Callable[[Location], str] | None) -> None:
        self._locate = locate

    def __missing__(self, location: Location) -> str:
        node = self._locate(location.resolved()) if self._locate else ""
        suffix = self[location] = node and f", !dbg {node}"
        return suffix


class _Detour(Block):
    """A block that only branches on. A phi cannot tell two edges from one block apart, so each repeat gets one."""

    def __init__(self, branch: Op, target: Block, module: ModuleBuilder) -> None:
        super().__init__("", [Argument(each.type, "", module.location_of(each)) for each in target.arguments])
        self.branch, self.target = branch, target


class Body:
    """`owner` is the function or global. `locate` gives a location's debug node, or an empty string."""

    def __init__(
        self, module: ModuleBuilder, owner: Op, locate: Callable[[Location], str] | None = None
    ) -> None:
        self.module, self.owner = module, owner
        self.block = Block()  # the one that is being lowered
        self._constants: dict[Value, Constant] = {}
        self._texts: dict[Value, str] = {}
        self._suffixes = _Suffixes(locate)
        self._names = _names_from(_FIRST_NUMBER)
        self._labels: dict[Block, int] = {}
        self._targets: dict[Block, list[Block]] = {}
        self._addressed: set[Block] = set()

    def constant(self, value: Value) -> Constant | None:
        if isinstance(value, Constant):
            return value
        return (
            integer(value.type, value.value)
            if isinstance(value, LiteralOperand)
            else self._constants.get(value)
        )

    def text(self, value: Value) -> str:
        """A constant is spelt only if it is used, since most aggregates are folded further."""
        if (text := self._texts.get(value)) is not None:
            return text
        if isinstance(value, Temporary):
            return value.name
        constant = self.constant(value)
        if constant is None:  # only in a dead block can a use come before its definition
            return poison(value.type).text
        if len(constant.text) > limits.LONG:
            self.module.spend(len(constant.text))
        else:
            self._texts[value] = constant.text
        return constant.text

    def rebind(self, value: Value, replacement: Value) -> None:
        """Let the ops that are lowered from now on see `replacement` where they name `value`."""
        self._constants.pop(value, None)
        self._texts[value] = self.text(replacement)

    def new_name(self) -> str:
        return next(self._names)

    def _suffix(self, holder: Op | Repeat | Argument) -> str:
        return self._suffixes[self.module.location_of(holder)]

    def label(self, block: Block) -> str:
        return f"%{self._labels[block]}"

    def address_label(self) -> str:
        """The current block's label, for a `blockaddress`."""
        self._addressed.add(self.block)
        return self.label(self.block)

    def successor_labels(self) -> list[str]:
        """`label %n` for each successor of the current block's terminator."""
        return [f"label {self.label(block)}" for block in self._targets[self.block]]

    def evaluate(self, ops: Sequence[Op]) -> None:
        """Lower ops that stand outside any function, and so must all fold."""
        for op in ops:
            lines: list[str] = []
            self._lower_one(op, lines)
            if lines:
                self.module.report.add(
                    Problem("it is no constant, so it must stand inside a function", code="misplaced-op"), op
                )

    def lower(self, region: Region) -> str:
        """The text between a function's braces. Its parameters are `%0`, `%1` and so on."""
        blocks, incoming = self._split_edges(region.blocks)
        first_numbers = self._number_blocks(blocks)
        lines: dict[Block, list[str]] = {}
        order = translation_order(blocks, self._targets.__getitem__)
        for block in order:
            self.block, self._names = block, _names_from(first_numbers[block])
            out = lines[block] = [f"{self._labels[block]}:", ""]
            if isinstance(block, _Detour):
                out.append(f"br label {self.label(block.target)}{self._suffix(block.branch)}")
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
            for target in self._targets[block]:
                sources[target].append(made[block])
        for block, positions in sources.items():
            if block not in self._addressed and positions != sorted(positions, reverse=True):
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
            targets = self._targets[block] = []
            seen: set[Block] = set()
            for target, values in block.last.edges():
                if target.arguments and target in seen:
                    detour = _Detour(block.last, target, self.module)
                    self._targets[detour] = [target]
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
        scale, start = min(_VALUE_NUMBERS // sum(sizes), 1 << 16), _FIRST_NUMBER
        first_numbers = {}
        for block, size in zip(blocks, sizes, strict=True):
            is_entry = block is blocks[0]
            self._labels[block] = len(block.arguments) if is_entry else start
            for number, argument in enumerate(block.arguments, 0 if is_entry else start + 1):
                self._texts[argument] = f"%{number}"
            first_numbers[block] = start + len(block.arguments) + 1
            start += size * scale
        return first_numbers

    def _phis(self, block: Block, edges: list[tuple[Block, Sequence[Value]]]) -> str:
        phis = []
        for index, argument in enumerate(block.arguments):
            inputs = [
                f"[ {self.text(values[index])}, {self.label(source)} ]" for source, values in reversed(edges)
            ]
            phi = f"{self._texts[argument]} = phi {argument.type.short} {', '.join(inputs)}"
            phis.append(phi + self._suffix(argument))
        return "\n".join(phis)

    def _lower_steps(self, block: Block, out: list[str]) -> None:
        if not self.module.replays:
            for op in block.ops:
                self._lower_one(op, out)
            return
        # Nearly every op passes through this loop alone, so it calls nothing that it can do itself.
        lines, texts, constants, names = self.module.lines, self._texts, self._constants, self._names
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
                            suffix, suffix_is_for = self._suffixes[location], location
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
        plans, shape = self.module.plans, step.shared
        if shape not in plans:
            plan = plans[shape] = known_plan(shape) or record(self.block.op_of(step), self)
            if plan and plan.line:
                self.module.lines[shape] = plan.line
                return plan.line
        return None

    def _lower_step(self, step: Op | Repeat, out: list[str]) -> None:
        plan = self.module.plans[step.shared]
        if plan is None or plan.folds(step.operands, self._constants):
            self._lower_one(self.block.op_of(step), out)
            return
        try:
            self._replay(step, plan, out)
        except Problem as problem:  # its location may be faulty, or a constant too long to write out
            self.module.report.add(problem, self.block.op_of(step))

    def _replay(self, step: Op | Repeat, plan: Plan, out: list[str]) -> None:
        suffix = self._suffix(step) if (format := plan.format) else ""
        arguments = [suffix, *map(self.text, step.operands), *islice(self._names, plan.temporaries)]
        if format:
            out.append(format.format(*arguments))
        if isinstance(plan.result, Constant):
            self._constants[step.results[0]] = plan.result
        elif plan.result is not None:
            self._texts[step.results[0]] = arguments[plan.result]

    def _lower_one(self, op: Op, out: list[str]) -> None:
        ir = Emitter(self, op)
        try:
            results = self.run(op, ir)
            suffix = self._suffix(op) + self.module.mark(op) if ir.lines else ""
        except Problem as problem:
            self.module.report.add(problem, op)
            return
        for result, value in zip(op.results, results, strict=True):
            if constant := self.constant(value):
                self._constants[result] = constant
            else:
                self._texts[result] = self.text(value)
        out += [line + suffix if is_instruction else line for line, is_instruction in ir.lines]

    def run(self, op: Op, ir: Emitter) -> Sequence[Value]:
        """Let the op check its constants and lower itself, apply its annotations, and return its results."""
        refused = False
        for problem in op.verify_constants(ir):
            ir.report(problem)
            refused |= problem.level == "error"
        if refused:
            return [poison(result.type) for result in op.results]
        lowered = op.lower(ir)
        if op.attributes:
            attachments = self.module.annotate(op.attributes, "instruction", op, ir.report).attachments(", ")
            ir.lines = [
                (line + attachments * is_instruction, is_instruction) for line, is_instruction in ir.lines
            ]
        if isinstance(lowered, Value):
            return (lowered,) if op.results else ()
        return lowered or ()
