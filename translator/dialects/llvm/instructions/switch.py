"""The branch with any number of destinations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.control_flow import HasBranchWeights
from translator.ir.attributes import DenseElements, IntegerAttr
from translator.ir.operation import Block, Op, Value
from translator.ir.types import IntType, VectorType
from translator.ir.typesets import INTEGER
from translator.lowering.constants import integer
from translator.lowering.emitter import Emitter
from translator.opdef.draft import Draft
from translator.opdef.fields import Successor, attr, operand, optional_attr, variadic_operand
from translator.opdef.kinds import INT32_ARRAY, Instance
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import Element, Writer, write_successor
from translator.syntax.op_reader import OpReader


def read_listed_successor(reader: OpReader, passing: str) -> int:
    """Read one successor of a list whose arguments share the operand `passing`. Return how many it adds."""
    draft = reader.draft
    block, values, types = reader.successor()
    draft.successors.append(block)
    draft.values.setdefault(passing, []).extend(values)
    draft.types.setdefault(passing, []).extend(types)
    return len(values)


def listed_edges(
    blocks: Sequence[Block], values: Sequence[Value], sizes: Sequence[int]
) -> list[tuple[Block, Sequence[Value]]]:
    """Each of the blocks with its share of the values."""
    if len(sizes) != len(blocks) or sum(sizes) != len(values) or min(sizes, default=0) < 0:
        shared = f"{counted(len(values), 'value')} among {counted(len(blocks), 'block')}"
        raise Problem(f"the segment sizes {brief(list(sizes))} do not share {shared}", code="operand-count")
    bounds = pairwise(accumulate(sizes, initial=0))
    return [(block, values[start:end]) for block, (start, end) in zip(blocks, bounds, strict=True)]


class _Cases(Element):
    """`[1: ^one, 2: ^two(%a : i32)]`."""

    placed = ("case_values", "passed_to_cases", "case_sizes")

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        type = draft.type_of("value")
        if not isinstance(type, IntType):
            raise Problem(f"it branches on an integer, not on {brief(type)}", code="type-mismatch")

        def case() -> tuple[int, int]:
            start = cursor.ahead()
            raw = cursor.optional("short")
            if not isinstance(raw, IntegerAttr):
                raise cursor.unexpected("an integer", start)
            if not -(1 << type.width) // 2 <= raw.value < 1 << type.width:
                raise Problem(f"{brief(raw)} does not fit in {type}", code="out-of-range", offset=start)
            cursor.expect(":")
            return raw.value, read_listed_successor(reader, "passed_to_cases")

        cases = cursor.bracketed("[]", case)
        draft.attributes["case_operand_segments"] = tuple([size for _, size in cases])
        if cases:
            values = [value for value, _ in cases]
            draft.attributes["case_values"] = DenseElements(VectorType(len(cases), type), values)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, Switch)
        pairs = zip(op.cases, op.edges()[1:], strict=True)
        return f"[{', '.join(f'{case}: {write_successor(*edge, writer)}' for case, edge in pairs)}]"


@llvm.op("switch")
class Switch(HasBranchWeights):
    """Go on at the block whose case equals an integer. From Python: `cases={1: block, 2: (block, values)}`."""

    syntax = "{value} : {value.type}, {default} {case_list} {attrs}"
    case_list = _Cases()
    value, passed_to_default, passed_to_cases = operand(INTEGER), variadic_operand(), variadic_operand()
    default = Successor("passed_to_default")
    case_values = optional_attr("case_values", Instance(DenseElements, "dense<...> integers", "attribute"))
    case_sizes = attr("case_operand_segments", INT32_ARRAY)
    positional = "value default cases?"
    build_arguments = {
        "default": "Edge",
        "cases": "Mapping[int, Edge]",
        **dict.fromkeys(["passed_to_default", "passed_to_cases", "case_values", "case_sizes"]),
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import restate_cases

        restate_cases(draft, given, "case_sizes")

    @property
    def cases(self) -> list[int]:
        """The value of each case, unsigned."""
        values = self.case_values.values if self.case_values else ()
        mask = (1 << self.value.type.bits) - 1
        cases = [value & mask for value in values if isinstance(value, int)]
        return cases * len(self.case_sizes) if len(cases) == 1 else cases

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        return [*super().edges(), *listed_edges(self.successors[1:], self.passed_to_cases, self.case_sizes)]

    def verify(self) -> Iterator[Problem]:
        type = self.case_values.type if self.case_values else None
        if type and type.element is not self.value.type:
            message = f"the cases must be {self.value.type}, like the value, not {brief(type.element)}"
            raise Problem(message, code="type-mismatch")
        if (type.sizes if type else (0,)) != (len(self.case_sizes),):
            raise Problem(f"it needs {counted(len(self.case_sizes), 'case value')}, one for each destination")
        seen: set[int] = set()
        for case in self.cases:
            if case in seen:
                yield Problem(f"the case {integer(self.value.type, case).signed} is there twice")
            seen.add(case)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        return self.check_weights(len(self.successors))

    def lower(self, ir: Emitter) -> None:
        default, *labels = ir.successor_labels()
        pairs = zip(self.cases, labels, strict=True)
        cases = " ".join([f"{integer(self.value.type, case).typed}, {label}" for case, label in pairs])
        ir.statement(f"switch {ir.typed(self.value)}, {default} [{cases}]{self.weights_suffix(ir)}")
