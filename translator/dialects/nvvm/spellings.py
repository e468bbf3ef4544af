"""Parts of an op's text that only other generations have."""

from __future__ import annotations

from typing import Any

from translator.ir.operation import Op
from translator.ir.types import Type
from translator.opdef.fields import Attr, Operand
from translator.syntax.elements import AttrElement, Element, TypesElement, Writer
from translator.syntax.op_reader import OpReader


class ExtraTypes(Element):
    """`, type, ...` for operands whose types MLIR 22 leaves out. A type other than the `implied` one is written."""

    def __init__(self, *fields: Operand[Any], implied: Type | None = None) -> None:
        self._types, self._first, self._implied = TypesElement(fields), fields[0], implied

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept(","):
            return self._types.read(reader)
        if self._implied:
            reader.draft.types[self._first.name] = [self._implied]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        is_implied = not self._implied or self._first.of(op).type is self._implied
        return "" if is_implied else f", {self._types.write(op, writer)}"


class LeadingCase(Element):
    """`<case>` for an enum that MLIR 22 keeps in the dictionary."""

    def __init__(self, field: Attr[Any]) -> None:
        self._field = field

    def read(self, reader: OpReader) -> bool:
        is_there = reader.cursor.sees(("<", "#")) and not reader.cursor.sees("<{")
        return not is_there or AttrElement(self._field).read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        return ""
