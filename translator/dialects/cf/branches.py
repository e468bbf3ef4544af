"""The ops that end a block."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, FIXED_INTEGER
from translator.dialects.higher import cf
from translator.dialects.llvm.instructions.switch import listed_edges, read_listed_successor
from translator.dialects.llvm.metadata.nodes import LateRecord, NodeRecord
from translator.ir.attributes import DenseElements, IntegerAttr
from translator.ir.operation import Block, Op, Value
from translator.ir.types import I1, IntType, VectorType
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.kinds import INT32_ARRAY, Instance
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import Element, Writer, write_successor
from translator.syntax.op_reader import OpReader


class HasLoopAnnotation(ConvertedOp):
    """A loop, or a branch that may be a loop's back edge, with hints for LLVM's loop passes."""

    loop_annotation = fields.optional_attr(
        "loop_annotation",
        LateRecord[NodeRecord]("loop_annotation"),
        formerly=("llvm.loop_annotation",),
        is_discardable=True,
    )

    @property
    def loop_fields(self) -> dict[str, Any]:
        return {"loop_annotation": self.loop_annotation} if self.loop_annotation else {}


@cf.op("br")
class Branch(HasLoopAnnotation):
    """Go on at another block."""

    is_terminator = True
    syntax = "{dest} {attrs}"
    dest_operands = fields.variadic_operand(CONVERTIBLE)
    dest = fields.Successor("dest_operands")

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.branch(rewriter.successor(self.dest), self.operands, **self.loop_fields)


@cf.op("cond_br")
class ConditionalBranch(HasLoopAnnotation):
    """Go on at one of two blocks."""

    is_terminator = True
    syntax = "{condition} (weights({branch_weights}))?, {true_dest}, {false_dest} {attrs}"
    condition = fields.operand(I1)
    true_dest_operands = fields.variadic_operand(CONVERTIBLE)
    false_dest_operands = fields.variadic_operand(CONVERTIBLE)
    true_dest, false_dest = fields.Successor("true_dest_operands"), fields.Successor("false_dest_operands")
    branch_weights = fields.optional_attr("branch_weights", INT32_ARRAY)

    def convert(self, rewriter: Rewriter) -> None:
        if_true, if_false = map(rewriter.successor, self.successors)
        passed = self.true_dest_operands, self.false_dest_operands
        rewriter.branch_if(
            self.condition, if_true, if_false, *passed, weights=self.branch_weights, **self.loop_fields
        )


class _Cases(Element):
    """`, 1: ^one, 2: ^two(%a : i32)`."""

    placed = ("case_values", "case_operands", "case_operand_segments")

    def read(self, reader: OpReader) -> bool:
        cursor, draft, type = reader.cursor, reader.draft, reader.draft.type_of("flag")
        if not isinstance(type, IntType):
            raise Problem(f"it branches on an integer, not on {brief(type)}", code="type-mismatch")
        values, sizes = [], []
        while cursor.accept(","):
            start, raw = cursor.ahead(), cursor.optional("short")
            if not isinstance(raw, IntegerAttr):
                raise cursor.unexpected("an integer", start)
            if not -(1 << type.width) // 2 <= raw.value < 1 << type.width:
                raise Problem(f"{brief(raw)} does not fit in {type}", code="out-of-range", offset=start)
            cursor.expect(":")
            values.append(raw.value)
            sizes.append(read_listed_successor(reader, "case_operands"))
        draft.attributes["case_operand_segments"] = tuple(sizes)
        if values:
            draft.attributes["case_values"] = DenseElements(VectorType(len(values), type), values)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, Switch)
        pairs = zip(op.cases, op.edges()[1:], strict=True)
        return "".join(f", {case}: {write_successor(*edge, writer)}" for case, edge in pairs)


@cf.op("switch")
class Switch(ConvertedOp):
    """Go on at the block whose case equals an integer."""

    is_terminator = True
    syntax = "{flag} : {flag.type}, [default: {default_destination} {case_list}] {attrs}"
    case_list = _Cases()
    flag = fields.operand(FIXED_INTEGER)
    default_operands, case_operands = (
        fields.variadic_operand(CONVERTIBLE),
        fields.variadic_operand(CONVERTIBLE),
    )
    default_destination = fields.Successor("default_operands")
    case_values = fields.optional_attr("case_values", Instance(DenseElements, "dense<...>", "attribute"))
    case_operand_segments = fields.attr("case_operand_segments", INT32_ARRAY)
    positional = "flag default_destination cases?"
    build_arguments = {
        "default_destination": "Edge",
        "cases": "Mapping[int, Edge]",
        **dict.fromkeys(["default_operands", "case_operands", "case_values", "case_operand_segments"]),
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import restate_cases

        restate_cases(draft, given, "case_operand_segments")

    @property
    def cases(self) -> Sequence[object]:
        values = self.case_values.values if self.case_values else ()
        return values * len(self.case_operand_segments) if len(values) == 1 else values

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        cases = listed_edges(self.successors[1:], self.case_operands, self.case_operand_segments)
        return [*super().edges(), *cases]

    def verify(self) -> Iterator[Problem]:
        count = len(self.case_operand_segments)
        type = self.case_values.type if self.case_values else None
        if type is not (VectorType(count, self.flag.type) if count else None):
            yield Problem(
                f"it needs {counted(count, 'case value')} of type {self.flag.type}", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> None:
        default, *others = ((rewriter.successor(block), values) for block, values in self.edges())
        rewriter.switch(self.flag, default, list(zip(cast("Sequence[int]", self.cases), others, strict=True)))
