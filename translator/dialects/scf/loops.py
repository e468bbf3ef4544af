"""Loops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr
from translator.convert.op import check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, INTEGER_OR_INDEX
from translator.dialects.cf.branches import HasLoopAnnotation
from translator.dialects.higher import scf
from translator.dialects.scf.regions import (
    Dictionary,
    ResultTypes,
    Structured,
    read_argument_name,
    read_assignments,
    read_body,
    write_assignments,
)
from translator.ir.locations import UNKNOWN_LOCATION
from translator.ir.memrefs import UnrankedMemRefType
from translator.ir.operation import Op, Value
from translator.ir.types import I1, INDEX, Signature, Type
from translator.opdef import fields
from translator.opdef.scope import Scope
from translator.support.problems import Problem, counted
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


def _arguments(names: Sequence[tuple[str, int]], types: Sequence[Type]) -> list[BlockArgument]:
    return [(name, type, UNKNOWN_LOCATION, offset) for (name, offset), type in zip(names, types, strict=True)]


def _check_count(values: Sequence[object], types: Sequence[Type]) -> None:
    if len(values) != len(types):
        message = (
            f"it carries {counted(len(values), 'value')}, but has {counted(len(types), 'type')} for them"
        )
        raise Problem(message, code="operand-count")


class _CountedLoop(Element):
    """`%i = %lower to %upper step %step iter_args(%a = %first) -> (f32) : i32 { ... }`."""

    placed = ("lower_bound", "upper_bound", "step", "init_args", "region")

    def read(self, reader: OpReader) -> bool:
        cursor, draft, counter = reader.cursor, reader.draft, read_argument_name(reader)
        for word, name in (("=", "lower_bound"), ("to", "upper_bound"), ("step", "step")):
            cursor.expect(word)
            draft.values[name] = [reader.value()]
        carried = []
        if cursor.accept("iter_args"):
            carried = read_assignments(reader)
            ResultTypes().read(reader)
        types = draft.types["init_args"] = draft.types.get("results_", [])
        _check_count(carried, types)
        draft.values["init_args"] = [value for _, value in carried]
        draft.types["lower_bound"] = [cursor.type() if cursor.accept(":") else INDEX]
        names = [counter, *(name for name, _ in carried)]
        draft.regions.append(read_body(reader, _arguments(names, draft.types["lower_bound"] + types)))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, For)
        counter, *carried = op.region.blocks[0].arguments
        names = map(writer.value, (counter, op.lower_bound, op.upper_bound, op.step))
        words = ["{} = {} to {} step {}".format(*names)]
        if carried:
            words += [
                f"iter_args{write_assignments(carried, op.init_args, writer)}",
                ResultTypes().write(op, writer),
            ]
        words += [f": {counter.type}"] * (counter.type is not INDEX)
        return " ".join([*words, writer.region(op.region, entry_header=False)])


@scf.op("for")
class For(Structured, HasLoopAnnotation):
    """Run a region for each step from a lower bound up to an upper one, and carry values from one to the next."""

    syntax = "{unsigned_cmp} {loop} {dictionary}"
    loop, dictionary = _CountedLoop(), Dictionary()
    lower_bound = fields.operand(INTEGER_OR_INDEX)
    upper_bound = fields.operand(INTEGER_OR_INDEX, same_as="lower_bound")
    step = fields.operand(INTEGER_OR_INDEX, same_as="lower_bound")
    init_args = fields.variadic_operand(CONVERTIBLE)
    unsigned_cmp = fields.flag("unsignedCmp", clause="unsigned")
    region = fields.RegionField()

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.init_args, self.shared.result_types, "for its results it must start with")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        types = self.shared.result_types
        return self.check_region(self.region, [self.step.type, *types], types)

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        header = rewriter.new_block(self.step.type, *self.shared.result_types)
        body, done = rewriter.new_block(), rewriter.new_block()
        rewriter.branch(header, [self.lower_bound, *self.init_args])
        counter, step = Expr(rewriter, rewriter.move_to(header)[0]), Expr(rewriter, self.step)
        goes_on = counter.compare("ult" if self.unsigned_cmp else "slt", Expr(rewriter, self.upper_bound))
        rewriter.branch_if(goes_on.value, body, done)
        rewriter.move_to(body)
        # An unranked memref points into the stack, so one that is carried must outlive the step that made it.
        carries_stack = any(isinstance(type, UnrankedMemRefType) for type in self.shared.result_types)
        with rewriter.keeping_allocas() if carries_stack else rewriter.allocation_scope() as release_stack:

            def go_on(carried: Sequence[Value]) -> None:
                if release_stack:
                    release_stack()
                rewriter.branch(header, [(counter + step).value, *carried], **self.loop_fields)

            rewriter.inline(self.region, header.arguments, go_on)
        rewriter.move_to(done)
        return header.arguments[1:]


class _ConditionalLoop(Element):
    """`(%a = %first) : (i32) -> f32 { ... } do { ... }`."""

    placed = ("inits", "before", "after")

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        carried = read_assignments(reader) if cursor.sees("(") else []
        cursor.expect(":")
        draft.types["inits"], draft.types["results_"] = cursor.signature()
        _check_count(carried, draft.types["inits"])
        draft.values["inits"] = [value for _, value in carried]
        draft.regions.append(
            reader.read_region(_arguments([name for name, _ in carried], draft.types["inits"]))
        )
        cursor.expect("do")
        draft.regions.append(reader.read_region(None))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, While)
        carried = write_assignments(op.before.blocks[0].arguments, op.inits, writer) if op.inits else ""
        signature = Signature(op.shared.operand_types, op.shared.result_types)
        regions = f"{writer.region(op.before, entry_header=False)} do {writer.region(op.after)}"
        return f"{carried} : {signature} {regions}".lstrip()


@scf.op("while")
class While(Structured, HasLoopAnnotation):
    """Run one region, then leave or run another and start again, as the first one's scf.condition says."""

    terminators = "scf.condition or scf.yield"
    syntax = "{loop} {attributes}"
    loop = _ConditionalLoop()
    inits = fields.variadic_operand(CONVERTIBLE)
    before, after = fields.RegionField(), fields.RegionField()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        inputs, outputs = self.shared.operand_types, self.shared.result_types
        yield from self.check_region(self.before, inputs, [I1, *outputs], "scf.condition")
        yield from self.check_region(self.after, outputs, inputs)

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        header = rewriter.new_block(*self.shared.operand_types)
        body, done = rewriter.new_block(), rewriter.new_block()
        results: list[Value] = []

        def decide(operands: Sequence[Value]) -> None:
            results.extend(operands[1:])
            rewriter.branch_if(operands[0], body, done)

        rewriter.branch(header, self.inits)
        with rewriter.keeping_allocas():
            rewriter.inline(self.before, rewriter.move_to(header), decide)
            rewriter.move_to(body)
            rewriter.inline(
                self.after, results, lambda carried: rewriter.branch(header, carried, **self.loop_fields)
            )
        rewriter.move_to(done)
        return results
