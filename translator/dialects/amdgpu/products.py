"""What the matrix products share. Each finds its rocdl op by name, which then says what chips have it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import NUMBER_OR_ROW
from translator.dialects.amdgpu.common import (
    BF6,
    BF8,
    FORMAT_NAMES,
    FP4,
    FP6,
    FP8,
    as_registers,
    format_needs,
)
from translator.dialects.rocdl import rocdl
from translator.ir.operation import Op, Value
from translator.ir.types import I32, IntType, Type, VectorType
from translator.opdef import fields
from translator.opdef.definition import Definition
from translator.opdef.kinds import INT32
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Needs

MIXED_FORMATS = (FP8, BF8, FP6, BF6, FP4)  # an f8f6f4 instruction takes a format by its place here
_SIZES = re.compile(r"([0-9]{1,4}) ?x ?([0-9]{1,4}) ?x ?([0-9]{1,4})\b")


class _Sizes(Element):
    """`16x16x32`. Before MLIR 22 the three stand in the dictionary."""

    placed = ("m", "n", "k")

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        if found := _SIZES.match(cursor.text, cursor.ahead()):
            reader.draft.attributes |= dict(zip(self.placed, map(int, found.groups()), strict=True))
            cursor.pos = found.end()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return "x".join(str(op.properties[key]) for key in self.placed)


def words_of(value: Expr) -> Expr:
    """A fragment of narrow elements as the registers that hold it. One that fills less than one is extended."""
    bits = value.type.bits
    if bits <= I32.bits:
        return value.bitcast(IntType(bits)).resize(I32)
    return as_registers(value, VectorType(bits // I32.bits, I32))


class Product(ConvertedOp):
    """`dest_d = source_a * source_b + dest_c`, for matrices of `m` by `k` and `k` by `n` that a wave holds together."""

    prefix: ClassVar[str]  # how the names of the op's instructions start
    sizes = _Sizes()
    m, n, k = fields.attr("m", INT32), fields.attr("n", INT32), fields.attr("k", INT32)
    source_a, source_b = fields.operand(NUMBER_OR_ROW), fields.operand(NUMBER_OR_ROW)
    dest_c, dest_d = fields.operand(NUMBER_OR_ROW), fields.result(NUMBER_OR_ROW, same_as="dest_c")

    @property
    def elements(self) -> tuple[Type, Type]:
        return self.source_a.type.scalar, self.source_b.type.scalar

    @property
    def stem(self) -> str:
        """The part of an instruction's name that gives the type of its sum, and its shape."""
        return f"{self.dest_c.type.scalar}.{self.m}x{self.n}x{self.k}"

    def input_name(self, separator: str) -> str | None:
        """The word for the elements of A and B. Only floats of 8 bits may differ between the two."""
        a, b = self.elements
        if a in FORMAT_NAMES and b in FORMAT_NAMES:
            return separator.join([FORMAT_NAMES[a], FORMAT_NAMES[b]])
        return str(a) if a is b else None

    def candidates(self) -> Sequence[str]:
        """The names that its instruction may have."""
        raise NotImplementedError

    def fits(self, instruction: Definition) -> bool:
        """Whether the fragments have the sizes that this instruction takes."""
        wanted = [field.types for field in instruction.operands[:3]]
        return all(
            isinstance(type, Type) and type.bits == value.type.bits
            for type, value in zip(wanted, self.operands, strict=False)
        )

    @property
    def instruction(self) -> Definition:
        known = set(rocdl.mnemonics())
        for name in self.candidates():
            if name in known and (found := rocdl.find_op(name)) and self.fits(found):
                return found
        a, b, c = self.shared.operand_types[:3]
        message = f"no {self.prefix} of {self.m}x{self.n}x{self.k} multiplies {a} and {b} into {c}"
        raise Problem(message, code="type-mismatch", hint=f"`--list-ops 'rocdl.{self.prefix}.*'` lists them")

    def verify(self) -> Iterator[Problem]:
        _ = self.instruction
        return iter(())

    def requirement(self) -> Needs:
        a, b = self.elements
        needs = self.instruction.needs & format_needs(a) & format_needs(b)
        return needs.due_to(f"{a} in the shape {self.m}x{self.n}x{self.k}")

    def registers(self, rewriter: Rewriter) -> list[Value]:
        """A, B and C as the instruction's own types."""
        wanted = [field.types for field in self.instruction.operands[:3]]
        given = [Expr(rewriter, each) for each in self.operands[:3]]
        return [
            (each.bitcast(type) if isinstance(type, Type) else words_of(each)).value
            for each, type in zip(given, wanted, strict=True)
        ]
