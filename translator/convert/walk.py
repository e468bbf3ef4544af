"""Goes through a module and makes a new one, in which every higher op is replaced. The old tree is not changed."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar, cast

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Leave, Rewriter, Settings, growing_block
from translator.convert.rows import convert_by_rows, needs_rows
from translator.convert.types import INDEX_WIDTHS
from translator.ir.cfg import dominator_tree, translation_order
from translator.ir.data_layout import layout_of
from translator.ir.operation import Argument, Block, Op, Region, Repeat, Shape, Value
from translator.ir.report import Report
from translator.ir.types import Type
from translator.opdef.dialect import Registry
from translator.support import limits
from translator.support.problems import Problem

Module = TypeVar("Module", bound=Op)


class _Recipe(NamedTuple):
    """What one shape converts to. Values are numbered: the op's operands, then each new op."""

    steps: list[tuple[Type, str, Shape, list[int]]]  # what each `Repeat` is made of, and its operands
    results: list[int]
    is_long: bool
    # Pairs of operands that were one value when it was recorded. It serves only ops for which they are too.
    equal_operands: list[tuple[int, int]]


def convert_module(module: Module, registry: Registry, report: Report, settings: Settings) -> Module:
    """The verified module with only llvm, nvvm and rocdl ops."""
    if settings.index_type.bits not in INDEX_WIDTHS:
        message = f"its data layout gives index {settings.index_type.bits} bits, and only 32 and 64 are taken"
        report.add(Problem(message, code="unsupported"), module)
        report.raise_errors()
    converted, report.is_converted = copy.copy(module), True
    converted.regions = [Region([_Walker(module, registry, report, settings).module_body()])]
    return converted


def _identity(block: Block) -> object:
    """The same for blocks that do nothing but leave in the same way, and otherwise the block itself."""
    step = block.steps[0]
    if len(block.steps) > 1 or step.successors or not step.shared.definition.node.is_converted:
        return block
    places: dict[Value, int] = {argument: place for place, argument in enumerate(block.arguments)}
    operands = [places.get(each, each) for each in step.operands]
    return step.shared.definition, step.loc, tuple(operands), tuple([each.type for each in block.arguments])


class _Walker(Rewriter):
    def __init__(self, module: Op, registry: Registry, report: Report, settings: Settings) -> None:
        super().__init__(module, registry, report, settings)
        self._settings, self._allowance = settings, limits.CONVERTED_OPS
        self._recipes: dict[Shape, _Recipe] = {}
        self._is_revisiting = False

    def module_body(self) -> Block:
        self._convert_block(self.module.regions[0].blocks[0], None)
        # Last first, as MLIR adds them, so that the globals of the two come out in one order.
        self.block.steps[:0] = reversed(self._added.values())
        for op in self.block.ops if self._box_alignments else ():
            if op.symbol in self._loose_arrays:
                self._align_for_boxes(op)
        return self.block

    def _align_for_boxes(self, array: Op) -> None:
        """An array of no elements is the launch's dynamic memory, which may hold any box."""
        size, old = layout_of("").size(array.properties["global_type"]), array.shared
        needed = [alignment for box, alignment in self._box_alignments.items() if not size or box <= size]
        if needed:
            properties = {**old.properties, "alignment": max(*needed, old.properties.get("alignment") or 1)}
            array.shared = Shape(old.definition, properties, old.attributes, (), (), old.spans)

    def inline(self, region: Region, arguments: Sequence[Value], leave: Leave | None = None) -> None:
        self._is_repeatable = False
        entry, *others = region.blocks
        self._values.update(zip(entry.arguments, map(self.value, arguments), strict=True))
        if not others:
            self._convert_block(entry, leave)
            return
        # Definitions must be converted before their uses, but the blocks keep the order of the text.
        # Those that nothing leads to are dropped and, as in MLIR, exits that are alike become one.
        reachable, outer = dominator_tree(entry), self._blocks
        made: dict[Block, list[Block]] = {entry: []}
        firsts: dict[object, Block] = {}
        for block in (each for each in others if each in reachable):
            if (first := firsts.setdefault(_identity(block), block)) is block:
                made[block] = [self._new_successor(block)]
            else:
                self._successors[block] = self._successors[first]
        order = [each for each in translation_order(region.blocks, attrgetter("successors")) if each in made]
        for block in order:
            self._blocks = made[block]
            self.block = self._blocks[0] if self._blocks else self.block
            with self.keeping_allocas(block is not entry):  # such a block may be in a loop
                self._convert_block(block, leave)
        outer += [new for block in region.blocks for new in made.get(block, ())]
        self._blocks = outer

    def revisit(self, shape: Shape, operands: Sequence[Value]) -> Sequence[Value]:
        op: Op = shape.definition.node()
        op.shared, op.operands, op.loc, op.offset = shape, tuple(operands), self._location, self.origin.offset
        op.results = tuple([Value(type, "", shape) for type in shape.result_types])
        alone = Block()
        alone.steps.append(op)
        was_repeatable, was_revisiting, self._is_revisiting = self._is_repeatable, self._is_revisiting, True
        if (recipe := self._recipes.get(shape)) and self._fits(recipe, operands):
            self._count += len(recipe.steps)
        try:
            self._convert_block(alone, None)
        finally:
            self._is_repeatable, self._is_revisiting = was_repeatable and self._is_repeatable, was_revisiting
        return op.results

    def _new_successor(self, block: Block) -> Block:
        arguments = [Argument(self.type(each.type), each.name, each.loc) for each in block.arguments]
        self._values.update(zip(block.arguments, arguments, strict=True))
        new = self._successors[block] = growing_block(block.name, arguments)
        new.offset = block.offset
        return new

    def _convert_block(self, block: Block, leave: Leave | None) -> None:
        owner, location, recipes, values = self.origin, self._location, self._recipes, self._values
        for step in block.steps:
            if (recipe := recipes.get(step.shared)) is not None and (
                not recipe.equal_operands or self._fits(recipe, step.operands)
            ):
                # Nearly every op passes through here alone, so this calls nothing that it can do itself.
                numbered, out = [values.get(each, each) for each in step.operands], self.block.steps
                for type, name, shape, places in recipe.steps:
                    new = Repeat(
                        type, name, shape, tuple([numbered[at] for at in places]), step.loc, step.offset
                    )
                    numbered.append(new)
                    out.append(new)
                for result, place in zip(step.results, recipe.results):  # noqa: B905
                    values[result] = numbered[place]
                if recipe.is_long:
                    self._charge(len(recipe.steps), block.op_of(step))
                continue
            op = block.op_of(step)
            if not op.is_converted:
                self.origin, self._location = op, op.loc
                self._keep(op)
            elif leave and cast("ConvertedOp", op).leaves_region:
                self.origin, self._location = owner, location
                leave(op.operands)
            else:
                self.origin, self._location, self._origin_block = op, op.loc, block
                self._convert(cast("ConvertedOp", op))
        self.origin, self._location = owner, location

    def _convert(self, op: ConvertedOp) -> None:
        start, count, self._is_repeatable = len(self.block.steps), self._count, self._settings.repeats
        try:
            made = convert_by_rows(op, self) if needs_rows(op) else op.convert(self)
            results = [made] if isinstance(made, Value) else made or ()
        except Problem as problem:
            if self._is_revisiting:  # the op that the user wrote reports it, once
                raise
            self.report.add(problem, op)
            results, self._is_repeatable = [self.poison(each.type) for each in op.results], False
        self._values.update(zip(op.results, map(self.value, results), strict=True))
        if not op.regions and not self._is_revisiting:
            self._charge(self._count - count, op)
        if self._is_repeatable and not (op.regions or op.successors or op.symbol is not None):
            self._record(op, self.block.steps[start:])

    def _charge(self, count: int, op: Op) -> None:
        """Ops on long vectors may each become thousands, so those are counted against a limit."""
        if count > limits.LONG_CONVERSION:
            self._allowance -= count
            if self._allowance < 0:
                self.report.add(
                    limits.exceeded("the number of ops for long vectors", limits.CONVERTED_OPS), op
                )

    def _record(self, op: Op, steps: Sequence[Op | Repeat]) -> None:
        made = [step for step in steps if isinstance(step, Repeat)]
        numbered = [*map(self.value, op.operands), *made]
        places = {value: place for place, value in enumerate(numbered)}
        if len(made) == len(steps):
            self._recipes[op.shared] = _Recipe(
                [(new.type, new.name, new.shared, [places[each] for each in new.operands]) for new in made],
                [places[self._values[each]] for each in op.results],
                len(made) > limits.LONG_CONVERSION,
                [(place, places[value]) for place, value in enumerate(numbered) if places[value] != place],
            )

    def _fits(self, recipe: _Recipe, operands: Sequence[Value]) -> bool:
        return all(self.value(operands[a]) is self.value(operands[b]) for a, b in recipe.equal_operands)

    def _keep(self, op: Op) -> None:
        """Append an op of a lower dialect. It keeps its results, since their types do not change."""
        operands = tuple([self._values.get(each, each) for each in op.operands])
        if op.holds_symbols:
            op = convert_module(op, self.registry, self.report, self._settings)
        elif operands != op.operands or op.successors or op.regions:
            regions = [self._converted_region(region) for region in op.regions]
            op = copy.copy(op)
            op.operands, op.regions = operands, regions
            op.successors = [self._successors[block] for block in op.successors]
        self.block.steps.append(op)

    def _converted_region(self, region: Region) -> Region:
        shapes = {step.shared for block in region.blocks for step in block.steps}
        if not any(shape.definition.node.is_converted for shape in shapes):
            return region
        parameters = region.blocks[0].arguments
        with self.function_body([each.type for each in parameters]) as body:
            self.inline(region, self.block.arguments)
        return body
