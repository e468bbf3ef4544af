"""What the ops with regions share, and the terminators of those regions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from translator.convert.drafts import make_op
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.types import CONVERTIBLE
from translator.dialects.higher import scf
from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import I1, Type
from translator.opdef import fields
from translator.opdef.scope import Scope
from translator.support.problems import Problem
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


class HasBodies(ConvertedOp):
    """An op whose regions see the values around it."""

    is_isolated = False

    def check_region(
        self, region: Region, arguments: Sequence[Type], yields: Sequence[Type], terminator: str = "scf.yield"
    ) -> Iterator[Problem]:
        """The region must be one block that takes `arguments`, and whose terminator has operands of `yields`."""
        if len(region.blocks) != 1:
            hint = "put several blocks inside an scf.execute_region" if region.blocks else None
            yield Problem(f"each of its regions must be one block, not {len(region.blocks)}", hint=hint)
            return
        block = region.blocks[0]
        yield from check_passed(block.arguments, arguments, "its region takes")
        if block.steps and block.last.is_terminator and not block.has_parse_error:
            yield from self.check_terminator(block.last, terminator, yields)

    def check_terminator(self, op: Op, name: str, yields: Sequence[Type]) -> Iterator[Problem]:
        if op.name != name:
            yield Problem(f"this region of {self.name} must end with {name}", code="control-flow", op=op)
            return
        for problem in check_passed(op.operands, yields, f"{self.name} needs it to give"):
            problem.op = op
            yield problem


class Structured(HasBodies):
    terminators = "scf.yield"
    results_ = fields.variadic_result(CONVERTIBLE)


class RegionExit(ConvertedOp):
    """A terminator for the regions of the ops of the class `holder`."""

    is_terminator = leaves_region = True
    holder: ClassVar[type[Op]] = Structured
    holder_name: ClassVar[str] = "an op of scf"

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if not isinstance(scope.parent, self.holder):
            yield Problem(f"it must stand directly inside {self.holder_name}", code="misplaced-op")


@scf.op("yield")
class Yield(RegionExit):
    """Leave a region, and hand values to the op that holds it."""

    syntax = "{attrs} ({results_} : {results_.type})?"
    results_ = fields.variadic_operand(CONVERTIBLE)


@scf.op("condition")
class Condition(RegionExit):
    """Go on with the body of an scf.while, or leave the loop. Either gets the values."""

    syntax = "({condition}) {attrs} ({args} : {args.type})?"
    condition, args = fields.operand(I1), fields.variadic_operand(CONVERTIBLE)


def read_body(reader: OpReader, arguments: Sequence[BlockArgument] | None = None) -> Region:
    """A region that may leave out an scf.yield with no operands."""
    region = reader.read_region(arguments)
    region.blocks = region.blocks or [Block()]
    block = region.blocks[-1]
    if not (block.steps and block.last.is_terminator):
        definition = scf.find_op("yield")
        assert definition is not None
        block.steps.append(implied := make_op(definition, (), {}))
        implied.offset = reader.cursor.pos - 1
    return region


def read_argument_name(reader: OpReader) -> tuple[str, int]:
    """The name that the op's text gives an argument of its region, and where it stands."""
    terminal, name, start, end = reader.cursor.token(reader.cursor.pos)
    if terminal != "VALUE":
        raise reader.cursor.unexpected("a %name")
    reader.cursor.pos = end
    return name, start


def read_assignments(reader: OpReader) -> list[tuple[tuple[str, int], Value]]:
    """`(%argument = %value, ...)`."""

    def assignment() -> tuple[tuple[str, int], Value]:
        name = read_argument_name(reader)
        reader.cursor.expect("=")
        return name, reader.value()

    return reader.cursor.bracketed("()", assignment)


def write_assignments(arguments: Sequence[Value], values: Sequence[Value], writer: Writer) -> str:
    pairs = zip(map(writer.value, arguments), map(writer.value, values), strict=True)
    return f"({', '.join(f'{argument} = {value}' for argument, value in pairs)})"


class ResultTypes(Element):
    """`-> i32`, `-> (i32, f32)`, or nothing."""

    placed = ("results_",)

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        if cursor.accept("->"):
            reader.draft.types["results_"] = (
                cursor.bracketed("()", cursor.type) if cursor.sees("(") else [cursor.type()]
            )
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return f"-> ({', '.join(map(str, op.shared.result_types))})" if op.results else ""


class Dictionary(Element):
    """`{...}` alone: a bare word after a region belongs to the next op."""

    def read(self, reader: OpReader) -> bool:
        reader.dictionary()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return writer.dictionary(op)
