"""Where a builder's next op goes, and the checks that each op passes on its way there."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from numbers import Real
from typing import Any, NoReturn, cast

from translator.building.bodies import OpenRegion, OpenTable
from translator.building.errors import caller, checked_types, error_at
from translator.building.known_calls import KnownCall, is_global, record, split_call
from translator.building.numbers import Arguments, fitted
from translator.convert.drafts import make_op, name_operands
from translator.dialects.builtin import module_of
from translator.dialects.llvm.python_values import constant_attribute
from translator.ir.locations import FileLocation
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region, Repeat, Shape, Value
from translator.ir.report import Report, Source
from translator.ir.types import VOID, Type
from translator.opdef.definition import Definition
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp, defined
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import check_shape
from translator.opdef.verifier import check_edges, wrong_chip
from translator.support.cache import SharedCache
from translator.support.diagnostics import TranslationWarning
from translator.support.problems import Problem, brief
from translator.syntax.unknown_ops import unknown_op
from translator.targets import Target

# The `with` statements that are open in this thread or task, innermost last: each one's inserter, and a token.
_OPEN: ContextVar[tuple[tuple[Inserter, object], ...]] = ContextVar("open_builders", default=())
_UNSEEN: Any = object()
_known_calls: SharedCache[KnownCall | None] = SharedCache()  # by the chip and the call's key


class Inserter:
    """The state of one `Builder`. A method that raises leaves the module as it was.

    The values that it returns have the two classes that it is given, which add Python's operators.
    """

    def __init__(
        self, registry: Registry, target: Target | None, result: type[Repeat], argument: type[Argument]
    ) -> None:
        self._result, self._argument = result, argument
        self.registry, self.module = registry, module_of(Block())
        self.body = self._top = OpenRegion(self.module.body, OpenTable(self.module.body.blocks[0], target))
        self.location: FileLocation | None = None  # what `Builder.at` set
        # What the caller has yet to complete, with the error that it is if the module is finished first,
        # and the block whose removal withdraws it.
        self.incomplete: dict[object, tuple[Problem, FileLocation, Block]] = {}
        self._open: dict[object, OpenRegion] = {}  # by the token of each `with` statement, innermost last
        self._regions: dict[Block, Region] = {self.body.block: self.body.region}
        self._blocks: dict[Value, Block] = {}
        # A constant is kept by its type and number, and the first of each type by its type alone.
        self._constants: dict[Hashable, Shape] = {}

    @property
    def target(self) -> Target | None:
        return self.body.table.target

    # Diagnostics

    def here(self) -> FileLocation:
        return self.location or caller()

    @contextmanager
    def faults(self, subject: str = "") -> Iterator[Report]:
        """Turn a `Problem` into a `TranslationError` at the caller's line."""
        report = Report(Source(), self.target)
        try:
            yield report
        except Problem as problem:
            raise error_at(self.here(), problem, subject) from None
        report.raise_errors()

    def refuse(self, message: str, hint: str | None = None, code: str = "control-flow") -> NoReturn:
        raise error_at(self.here(), Problem(message, code=code, hint=hint))

    def warn(self, problem: Problem) -> None:
        report, place = Report(Source(), self.target), caller()
        report.add(problem, origin=self.here())
        warning = TranslationWarning(report.warnings[0])
        warnings.warn_explicit(warning, TranslationWarning, place.filename, place.line)

    # `with` statements

    @contextmanager
    def opened(self, body: OpenRegion | None = None) -> Iterator[None]:
        """Make this the inserter that the functions of `translator.ops` use, and fill `body` meanwhile."""
        token = object()
        self.body = self._open[token] = body or self.body
        _OPEN.set((*_OPEN.get(), (self, token)))
        try:
            yield
        finally:
            _OPEN.set(tuple([each for each in _OPEN.get() if each[1] is not token]))
            is_innermost = next(reversed(self._open)) is token
            del self._open[token]
            self.body = next(reversed(self._open.values()), self._top)
        if not is_innermost:
            raise error_at(self.here(), _shared_builder())

    @contextmanager
    def filling(self, body: OpenRegion) -> Iterator[None]:
        """Fill a new region, whose blocks and values are forgotten if that fails."""
        self._regions[body.block] = body.region
        self._blocks |= dict.fromkeys(body.block.arguments, body.block)
        try:
            with self.opened(body):
                yield
        except BaseException:
            self._forget(body.region.blocks)
            raise

    @contextmanager
    def branching(self, subject: str) -> Iterator[None]:
        """For control flow that starts at the current block. If it fails, that block is open again."""
        body = self.code_body(subject)
        start, count = body.block, len(body.region.blocks)
        with self.faults(subject):
            self._check_open(is_terminator=True)
        try:
            with self.opened():
                yield
        except BaseException:
            self.drop_blocks(body, count)
            body.block = start
            if body.has_ended:
                start.steps.pop()
            raise

    @contextmanager
    def at_entry(self) -> Iterator[None]:
        body = self.code_body("at_entry")
        while body.outer:
            body = body.outer
        body = copy.copy(body)
        body.block, body.is_at_entry = body.region.blocks[0], True
        with self.opened(body):
            yield

    def code_body(self, subject: str) -> OpenRegion:
        if not self.body.holds_code:
            self.refuse(f"{subject} must be inside a function", code="misplaced-op")
        return self.body

    # Blocks

    def new_block(self, name: str, types: Sequence[Type] = ()) -> Block:
        """A block of the current region, which `enter` puts in its place."""
        block = Block(f"^{name}{len(self._regions)}")
        self._regions[block] = self.body.region
        self.add_arguments(block, types)
        return block

    def new_arguments(self, types: Sequence[Type], subject: str = "") -> list[Argument]:
        with self.faults(subject):
            return list(map(self._argument, checked_types(types)))

    def has_made(self, value: Value) -> bool:
        return value in self._blocks

    def add_arguments(self, block: Block, types: Sequence[Type]) -> None:
        block.arguments += self.new_arguments(types)
        self._blocks |= dict.fromkeys(block.arguments, block)

    def enter(self, block: Block) -> tuple[Value, ...]:
        """Make a new block the last of the region, and the current one."""
        self.body.region.blocks.append(block)
        self.body.block = block
        return tuple(block.arguments)

    def check_block(self, block: Block) -> None:
        if not isinstance(block, Block) or self._regions.get(block) is not self.body.region:
            message = (
                f"{brief(getattr(block, 'name', repr(block))) or 'it'} is no block of the current function"
            )
            raise Problem(message, code="control-flow", hint="make one with Builder.block")

    def end_block(self, fall_through: Callable[[], object]) -> None:
        """Give the current block a terminator, unless the caller has."""
        if not self.body.has_ended:
            if self.body.block in self.body.dead_blocks:
                self.op("llvm.unreachable")
            else:
                fall_through()

    def drop_blocks(self, body: OpenRegion, keep: int) -> None:
        self._forget(body.region.blocks[keep:])
        del body.region.blocks[keep:]

    def _forget(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self._regions.pop(block, None)
        self.incomplete = {key: entry for key, entry in self.incomplete.items() if entry[2] in self._regions}

    # Ops

    def find(self, name: str) -> Definition:
        definition = self.registry.find_op(name)
        if definition is None:
            raise error_at(self.here(), unknown_op(name, self.registry))
        return definition

    def op(self, name: str, /, *operands: Any, **fields: Any) -> Op | Repeat:
        definition = self.find(name)
        try:
            name_operands(definition, operands, fields)
        except Problem as problem:
            raise error_at(self.here(), problem, definition.name) from None
        return self.append(definition, fields)

    def whole_op(self, name: str, /, *operands: Any, **fields: Any) -> Op:
        """`op`, for one that has regions or successors, and so is never a `Repeat`."""
        return cast("Op", self.op(name, *operands, **fields))

    def constant(self, value: object, type: Type) -> Value:
        if value.__class__ in (int, float) and isinstance(type, Type) and self._is_open():
            with suppress(Problem):
                return self._place_repeat(self._constant_shape(value, type), (), self.here())
        return self.op(_constant_op(type), value=value, result=type).results[0]

    def append(self, definition: Definition, fields: dict[str, Any]) -> Op | Repeat:
        """Check an op and append it, after the constants that its numbers need. `fields` may be changed."""
        key, given = split_call(definition, fields)
        if key and self._is_open():
            table = self.body.table
            known = _known_calls.entries.get(key := (table.chip, *key), _UNSEEN)
            if known is _UNSEEN:
                _known_calls.add(key, known := record(definition, fields, self.registry, table.target))
            if known is not None and (step := self._repeat(known, given)) is not None:
                return step
        return self._append_checked(definition, fields)

    def _is_open(self) -> bool:
        return self.body.is_at_entry or not self.body.has_ended

    def _repeat(self, known: KnownCall, given: list[Any]) -> Repeat | None:
        """Append the call's op. Return None if a value or a number is wrong, so that the full check reports it."""
        body, blocks = self.body, self._blocks
        for each in given:
            if (
                isinstance(each, Value)
                and (home := blocks.get(each)) is not body.block
                and not self._sees(home)
            ):
                return None
        location = self.location or caller()
        if known.numbers:
            try:
                shapes = [
                    self._constant_shape(fitted(given[position], type, is_signed=is_signed), type)
                    for position, type, is_signed in known.numbers
                ]
            except Problem:
                return None
            for (position, _, _), shape in zip(known.numbers, shapes, strict=True):
                given[position] = self._place_repeat(shape, (), location)
        operands = tuple([given[each] if isinstance(each, int) else each for each in known.sources])
        return self._place_repeat(known.shape, operands, location)

    def _sees(self, block: Block | None) -> bool:
        return block in self._regions and self._regions[block] in self.body.regions

    def _constant_shape(self, number: Any, type: Type) -> Shape:
        key = type, number.hex() if isinstance(number, float) else number  # 0.0 and -0.0 are equal
        if (shape := self._constants.get(key)) is None:
            if first := self._constants.get(type):
                shape = first.with_properties({"value": constant_attribute(number, type)})
            else:
                op = defined(make_op(self.find(_constant_op(type)), (), {"value": number}, type))
                for problem in check_shape(op, self.registry):
                    raise problem
                shape = op.shared
                if not (op.is_converted or op.verifies_literals()):
                    self._constants[type] = shape
            self._constants[key] = shape
        return shape

    def _place_repeat(self, shape: Shape, operands: tuple[Value, ...], location: FileLocation) -> Repeat:
        body, types = self.body, shape.result_types
        step = self._result(types[0] if types else VOID, "", shape, operands, location)
        block = self._blocks[step] = body.block
        block.has_repeats = True
        if body.is_at_entry and body.has_ended:
            block.steps.insert(-1, step)
        else:
            block.steps.append(step)
        return step

    def _append_checked(self, definition: Definition, fields: dict[str, Any]) -> Op:
        body, ops = self.body, list[Op]()
        result, attributes = fields.pop("result", None), fields.pop("attributes", None)

        def constant(name: str, place: int, number: Real, type: Type, is_signed: bool) -> Value:
            value = fitted(number, type, is_signed=is_signed)
            ops.append(make_op(self.find(_constant_op(type)), (), {"value": value}, type))
            return ops[-1].results[0]

        with self.faults(definition.name) as report:
            if not isinstance(attributes, Mapping | None):
                raise Problem("'attributes' takes a dictionary", code="type-mismatch")
            Arguments(definition, fields, result, body.function, body.table.symbols).replace_numbers(constant)
            op = make_op(definition, (), fields, result, attributes, body.table.symbols, self.target)
            op.results = tuple([self._result(each.type, "", op.shared) for each in op.results])
            location, at_top = self.here(), is_global(op)
            for each in (*ops, op):
                each.loc = location
            self._check_uses(op, ops)
            if at_top:
                self._check_new_symbol(op)
            else:
                self._check_open(is_terminator=op.is_terminator)
            for problem in check_shape(defined(op), self.registry):
                report.add(problem, op)
            for problem in () if report.errors else self._problems_in_place(defined(op)):
                report.add(problem, op)
        self._place(ops, op, at_top=at_top)
        return op

    def _place(self, constants: list[Op], op: Op, *, at_top: bool) -> None:
        body = self.body
        block = body.table.block if at_top else body.block
        end = len(block.steps) - (not at_top and body.has_ended)
        block.steps[end:end] = [*constants, op]
        for value in op.results:
            self._blocks[value] = block
        for region in op.regions:
            self.incomplete.pop(region, None)
        if op.symbol is not None:
            body.table.symbols[op.symbol] = op

    def _check_uses(self, op: Op, constants: Sequence[Op]) -> None:
        for value in op.operands:
            if self._sees(self._blocks.get(value)):
                continue
            if not isinstance(value, LiteralOperand) and not any(value in each.results for each in constants):
                raise self._foreign(op, value)
        for block in op.successors:
            self.check_block(block)
        for region in op.regions:
            if region.blocks and region.blocks[0] in self._regions and region not in self.incomplete:
                hint = "give each region to one op, after its `with` statement"
                raise Problem("its region is still open, or belongs to another op", hint=hint)

    def _foreign(self, op: Op, value: Value) -> Problem:
        place = op.operands.index(value)
        name = next(name for name, span in op.shared.spans.items() if span.start <= place < span.stop)
        block = self._blocks.get(value)
        if block is None:
            owner, hint = "another builder", None
        elif block not in self._regions:
            owner, hint = "a `with` statement that an exception ended", None
        else:
            owner, hint = "another function or region", "pass it as an argument, or make it again here"
        return Problem(f"the value of '{name}' belongs to {owner}", code="undefined-value", hint=hint)

    def _check_new_symbol(self, op: Op) -> None:
        if op.symbol is not None and (first := self.body.table.symbols.get(op.symbol)):
            origin = first.loc.file_location()
            hint = f"the first is at {origin.filename}:{origin.line}" if origin else None
            raise Problem(f"@{brief(op.symbol)} is defined twice", code="redefinition", hint=hint)

    def _check_open(self, *, is_terminator: bool) -> None:
        body = self.body
        if body.is_at_entry and is_terminator:
            raise Problem("there can be no control flow inside at_entry", code="control-flow")
        if body.has_ended and not body.is_at_entry:
            message = f"the block has ended with {body.block.last.name}, so no op may follow"
            raise Problem(message, code="control-flow")

    def _problems_in_place(self, op: DefinedOp) -> Iterator[Problem]:
        """What can be checked before the module is whole. A symbol may yet be defined."""
        body, target = self.body, self.target
        if target and not (needs := op.requirement()).met_by(target):
            yield wrong_chip(needs, target)
        yield from check_edges(op)
        callee = body.table.symbols.get(str(op.properties.get("callee")))
        if (
            (callee and (op.is_converted or not callee.is_converted))
            or (op.definition.mnemonic == "return" and body.function and not body.outer)
            or not op.is_isolated
        ):
            yield from op.verify_in(
                Scope(body.function, body.block, body.table.symbols, self.registry, target)
            )


def open_inserter() -> Inserter | None:
    opened = _OPEN.get()
    return opened[-1][0] if opened else None


def current(subject: str) -> Inserter:
    """The inserter of the innermost `with` statement of a builder, in this thread or task."""
    if opened := _OPEN.get():
        inserter, token = opened[-1]
        if token in inserter._open:  # a task may outlive the statement that it was started in
            if next(reversed(inserter._open)) is token:
                return inserter
            raise error_at(caller(), _shared_builder(), subject)
    hint = "call it inside `with builder.kernel(...)` or `with builder.function(...)`; for a global, `with builder:`"
    raise error_at(caller(), Problem("no builder is open here", code="usage", hint=hint), subject)


def _shared_builder() -> Problem:
    message = "the builder's `with` statements are interleaved"
    return Problem(message, code="usage", hint="give each thread or task a Builder of its own")


def _constant_op(type: Type) -> str:
    return "arith.constant" if isinstance(type, Type) and not type.llvm else "llvm.mlir.constant"
