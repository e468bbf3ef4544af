"""Parts of a custom form that only other generations have. They are read, and never written."""

from __future__ import annotations

from typing import Any

from translator.ir.fields import Attr, Operand
from translator.ir.operation import Op
from translator.syntax.elements import AttrElement, Element, TypesElement, Writer
from translator.syntax.op_reader import OpReader


class ExtraTypes(Element):
    """`, type, ...` for operands whose types MLIR 22 leaves out."""

    def __init__(self, *fields: Operand[Any]) -> None:
        self._types = TypesElement(fields)

    def read(self, reader: OpReader) -> bool:
        return not reader.cursor.accept(",") or self._types.read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        return ""


class LeadingCase(Element):
    """`<case>` for an enum that MLIR 22 keeps in the dictionary."""

    def __init__(self, field: Attr[Any]) -> None:
        self._field = field

    def read(self, reader: OpReader) -> bool:
        is_there = reader.cursor.sees(("<", "#")) and not reader.cursor.sees("<{")
        return not is_there or AttrElement(self._field).read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        return ""
