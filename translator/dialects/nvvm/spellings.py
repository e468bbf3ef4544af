"""Parts of an op's text that only other generations have. They are read, and never written."""

from __future__ import annotations

from typing import Any, TypeVar

from translator.ir.operation import Op
from translator.opdef.fields import Attr, Operand
from translator.opdef.keywords import EnumKind, Keyword
from translator.support.problems import Problem
from translator.syntax.elements import AttrElement, Element, TypesElement, Writer
from translator.syntax.op_reader import OpReader

Case = TypeVar("Case", bound=Keyword)


class LaterCases(EnumKind[Case]):
    """An enum to which upstream's main adds cases that LLVM 22 cannot compile, so they are refused by name."""

    def __init__(self, enum: type[Case], noun: str, *later: str) -> None:
        super().__init__(enum, enum.attr_kind.mnemonic)
        self._noun, self._later = noun, later

    def _named(self, word: str) -> Case:
        if word in self._later:
            hint = f"use {self.description}"
            raise Problem(f"LLVM 22 lacks the {self._noun} {word}", code="unsupported", hint=hint)
        return super()._named(word)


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
