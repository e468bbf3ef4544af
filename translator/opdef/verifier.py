"""Checks a whole tree: each op's shape, its surroundings, its chip, and the flow of control and values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from translator.fastpath.verifying import check_dominance, steps_to_verify
from translator.ir.cfg import dominator_tree
from translator.ir.operation import Block, LiteralOperand, Op, Region, Shape, Value
from translator.ir.report import Report
from translator.ir.types import StructType
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp, defined
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import check_shape, storage_hint
from translator.support.problems import Problem, brief, counted
from translator.targets import ANY, Needs, Target


class Verifier:
    """After `verify`, it knows the named structs of the tree and what its ops need of a chip.

    It also knows whether the tree `needs_conversion`. The converted tree is verified in turn, so the checks
    that look at the surroundings of an llvm, nvvm or rocdl op wait until then.
    """

    def __init__(self, registry: Registry, report: Report) -> None:
        self._registry, self._report = registry, report
        self._plain: set[Shape] = set()  # plain shapes that also suit the chip
        self._problems: dict[Shape, list[Problem]] = {}
        self.named_structs: dict[StructType, None] = {}
        self.needs: dict[Needs, None] = {}
        self.needs_conversion = False
        self._nesting: set[Block] = set()  # blocks with an op whose regions use the values around it

    def verify(self, root: Op) -> None:
        self.needs_conversion = False
        self._verify_op(defined(root), Scope(None, Block(), {}, self._registry, self._report.target))

    def _verify_op(self, op: DefinedOp, scope: Scope) -> None:
        problems = self._problems.get(op.shared)
        if problems is None:
            problems = self._problems[op.shared] = self._meet_shape(op)
        if op.shared in self._plain:
            return
        if problems:
            self._add(problems, op)
        if not (problems and any(problem.level == "error" for problem in op.shared.problems or ())):
            has_own_check = type(op).verify_in is not DefinedOp.verify_in
            if has_own_check and (op.is_converted or op.regions or not self.needs_conversion):
                self._add(op.verify_in(scope), op)
            for successor in op.successors:
                if op.operands or successor.arguments:
                    self._add(check_edges(op), op)
                    break
        if op.is_terminator and op is not scope.block.steps[-1] and op is not scope.block.last:
            self._report.add(Problem("it ends a block, so no op may follow it", code="control-flow"), op)
        if op.regions and not op.is_isolated:
            self._nesting.add(scope.block)
        for region in op.regions:
            self._verify_region(region, op, scope.symbols)

    def _meet_shape(self, op: DefinedOp) -> list[Problem]:
        problems = list(check_shape(op, self._registry))
        self.named_structs.update(dict.fromkeys(op.shared.named_structs))
        target = self._report.target
        if target and not any(problem.level == "error" for problem in problems):
            needs = op.requirement()
            if needs is not ANY and needs not in self.needs:
                if needs.met_by(target):
                    self.needs[needs] = None
                else:
                    problems.append(wrong_chip(needs, target))
        self.needs_conversion |= op.is_converted
        if not (problems or op.shared.has_surroundings):
            self._plain.add(op.shared)
        return problems

    def _add(self, problems: Iterable[Problem], op: Op) -> None:
        try:
            for problem in problems:
                self._report.add(problem, problem.op if isinstance(problem.op, Op) else op)
        except Problem as problem:
            self._report.add(problem, op)

    def _verify_region(self, region: Region, parent: Op, symbols: dict[str, Op]) -> None:
        if parent.holds_symbols:
            symbols = self._collect_symbols(region)
            self.needs_conversion |= any(op.is_converted for op in symbols.values())
        plain, has_chip = self._plain, self._report.target is not None
        for block in region.blocks:
            scope = Scope(parent, block, symbols, self._registry, self._report.target)
            for problem in block.unread:
                self._report.add(problem)
            for step in block.steps if has_chip else steps_to_verify(block.steps):
                if step.shared not in plain:
                    self._verify_op(defined(block.op_of(step)), scope)
        if region.blocks and not parent.holds_symbols:
            self._verify_blocks(region, parent)
            if parent.is_isolated:
                self._verify_dominance(region, set(), is_nested=False)
        elif parent.holds_symbols:
            for block in self._nesting.intersection(region.blocks):
                misplaced = next(op for op in block.ops if not op.is_isolated)
                self._report.add(Problem("it must stand inside a function", code="misplaced-op"), misplaced)

    def _collect_symbols(self, region: Region) -> dict[str, Op]:
        symbols: dict[str, Op] = {}
        for block in region.blocks:
            for op in block.ops:
                if op.symbol is not None and symbols.setdefault(op.symbol, op) is not op:
                    self._report.add(
                        Problem(f"@{brief(op.symbol)} is defined twice", code="redefinition"), op
                    )
        return symbols

    def _verify_blocks(self, region: Region, parent: Op) -> None:
        entry = region.blocks[0]
        for block in region.blocks:
            for argument in block.arguments:
                if argument.type.named_structs:
                    self.named_structs.update(dict.fromkeys(argument.type.named_structs))
                if (
                    block is not entry
                    and argument.type not in (allowed := parent.argument_types)
                    and not any(block in each.successors and each.last.is_converted for each in region.blocks)
                ):
                    message = f"the argument {argument.name} must have {allowed}, not {brief(argument.type)}"
                    hint = storage_hint(argument.type)
                    self._report.add(
                        Problem(message, code="type-mismatch", hint=hint, offset=block.offset), parent
                    )
            if entry in block.successors:
                self._report.add(
                    Problem("nothing may branch to the entry block", code="control-flow"), block.last
                )
            if not block.has_parse_error and not (
                block.steps and block.steps[-1].shared.definition.node.is_terminator
            ):
                hint = f"end it with an op such as {parent.terminators}"
                problem = Problem("the block has no terminator", code="control-flow", hint=hint)
                self._report.add(problem, block.last if block.steps else parent)

    def _verify_dominance(self, region: Region, visible: set[Value], *, is_nested: bool) -> None:
        """Walk down the dominator tree with the set of visible values. Dead blocks may use any value."""
        if not region.blocks or any(block.has_parse_error for block in region.blocks):
            return
        entry, *others = region.blocks
        everywhere = self._verify_uses(entry, visible)
        if not all(_needs_only(block, visible) for block in others):
            tree = dominator_tree(entry)
            # A stack of blocks to enter. A block's values lie under those that it dominates, to be hidden last.
            pending: list[Block | list[Value]] = [*tree[entry]]
            while pending:
                if isinstance(block := pending.pop(), list):
                    visible.difference_update(block)
                else:
                    pending += [self._verify_uses(block, visible), *tree[block]]
        if is_nested:
            visible.difference_update(everywhere)

    def _verify_uses(self, block: Block, visible: set[Value]) -> list[Value]:
        """Make the block's values visible one by one, and return them."""
        values: list[Value] = [*block.arguments]
        visible.update(values)
        steps, index = block.steps, 0
        while (index := check_dominance(steps, index, visible, values)) < len(steps):
            op = block.op_of(steps[index])
            self._add(_undominated(op, visible), op)
            for inner in () if op.is_isolated else op.regions:
                self._verify_dominance(inner, visible, is_nested=True)
            visible.update(op.results)
            values += op.results
            index += 1
        return values


def _needs_only(block: Block, visible: set[Value]) -> bool:
    """Whether the block uses just these values and its own, so that its dominators do not matter."""
    values: list[Value] = [*block.arguments]
    visible.update(values)
    checked = check_dominance(block.steps, 0, visible, values)
    visible.difference_update(values)
    return checked == len(block.steps)


def wrong_chip(needs: Needs, target: Target) -> Problem:
    message, hint = needs.explain(target)
    return Problem(f"it {message}", code="wrong-chip", hint=hint)


def _undominated(op: Op, visible: set[Value]) -> Iterator[Problem]:
    for value in op.operands:
        if value not in visible and not isinstance(value, LiteralOperand):
            message = f"{value.name or 'an operand'} is not defined on every path that leads here"
            yield Problem(message, code="dominance", at=value.name)


def check_edges(op: Op) -> Iterator[Problem]:
    for block, values in op.edges():
        if block.has_parse_error:
            continue
        if len(values) != len(block.arguments):
            message = f"{block.name} takes {counted(len(block.arguments), 'argument')}, not {len(values)}"
            yield Problem(message, code="control-flow", at=block.name)
        for value, argument in zip(values, block.arguments, strict=False):
            if value.type is not argument.type:
                passed = value.name or "the value"
                message = f"{block.name} takes {brief(argument.type)}, but {passed} is {brief(value.type)}"
                yield Problem(message, code="type-mismatch", at=value.name)
