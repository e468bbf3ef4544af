"""The parts of a function's text that a template cannot spell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from translator.dialects.llvm.functions.fields import FunctionFields
from translator.ir.attributes import Attribute, Parameters, spell
from translator.ir.operation import Op, Region
from translator.ir.types import VOID, FunctionType, Type
from translator.opdef.fields import Attr
from translator.opdef.keywords import EnumKind
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


class LeadingWords(Element):
    """Bare cases of these enum fields, in this order, before a symbol. A field at its default has no word."""

    def __init__(self, *fields: Attr[Any]) -> None:
        self._fields = [(field, cast("EnumKind[Any]", field.kind)) for field in fields]

    @property
    def placed(self) -> Sequence[str]:  # type: ignore[override]
        return [field.name for field, _ in self._fields]

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        word = cursor.peek_word()
        for field, kind in self._fields:
            if word and word in kind.cases:
                cursor.accept(word)
                reader.draft.attributes[field.key] = kind.cases[word]
                word = cursor.peek_word()
        if word:
            known = [case for _, kind in self._fields for case in kind.cases]
            order = ", ".join(field.name.replace("_", " ") for field, _ in self._fields)
            hint = did_you_mean(word, known) if word not in known else None
            raise Problem(
                f"'{brief(word)}' cannot stand here",
                code="syntax",
                hint=hint or f"before the @name may come, in this order: {order}",
                offset=cursor.ahead(),
            )
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return " ".join(str(field.of(op)) for field, _ in self._fields if field.of(op))


class FunctionClauses(Element):
    """`vscale_range(1, 16)` and `comdat(@table::@name)`, each optional."""

    placed = ("vscale_range", "comdat")

    def read(self, reader: OpReader) -> bool:
        cursor, attributes = reader.cursor, reader.draft.attributes
        if cursor.accept("vscale_range"):
            attributes["vscale_range"] = Parameters("", cursor.bracketed("()", lambda: cursor.parse("short")))
        if cursor.accept("comdat"):
            cursor.expect("(")
            attributes["comdat"] = cursor.parse("short")
            cursor.expect(")")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        op = cast("FunctionFields", op)
        words = [f"vscale_range({op.vscale_range.least}, {op.vscale_range.most})"] if op.vscale_range else []
        return " ".join(words + [f"comdat({op.comdat})"] * bool(op.comdat))


class SignatureAndBody(Element):
    """`(%a: i32 {attributes}, ...) -> i32`, the `middle` elements, then the body with those arguments."""

    _FIELDS = ("type", "parameter_attributes", "result_attributes", "body")

    def __init__(self, *middle: Element) -> None:
        self.middle = middle
        self.placed = [*self._FIELDS, *(name for element in middle for name in element.placed)]

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        types: list[Type] = []
        attributes: list[dict[str, Attribute]] = []
        arguments: list[BlockArgument] = []

        def parameter() -> bool:
            if cursor.accept("..."):
                return True
            terminal, name, start, end = cursor.token(cursor.pos)
            if terminal == "VALUE":
                cursor.pos = end
                cursor.expect(":")
            types.append(cursor.type())
            attributes.append(cursor.optional_dictionary())
            location = cursor.optional_location()
            if terminal == "VALUE":
                arguments.append((name, types[-1], location, start))
            return False

        ellipses = cursor.bracketed("()", parameter)
        if any(ellipses[:-1]):
            raise Problem("'...' must come last", code="syntax")
        if len(arguments) not in (0, len(types)):
            raise Problem("either all parameters have names, or none has", code="syntax")
        results = self._read_results(reader) if cursor.accept("->") else []
        if any(attributes):
            draft.attributes["arg_attrs"] = tuple(attributes)
        if results and results[0][1]:
            draft.attributes["res_attrs"] = (results[0][1],)
        if not all(element.read(reader) for element in self.middle):
            raise reader.failure()
        draft.regions.append(
            reader.read_region(arguments) if cursor.sees("{") and not cursor.sees("{-#") else Region()
        )
        # Last, so that a type that LLVM refuses does not hide the errors in the body.
        draft.attributes["function_type"] = FunctionType(
            results[0][0] if results else VOID, types, any(ellipses)
        )
        return True

    def _read_results(self, reader: OpReader) -> list[tuple[Type, dict[str, Attribute]]]:
        cursor = reader.cursor
        if not cursor.sees("("):
            return [(cursor.type(), {})]
        results = cursor.bracketed("()", lambda: (cursor.type(), cursor.optional_dictionary()))
        if len(results) > 1:
            raise Problem(f"a function has one result at most, not {len(results)}", hint="return a struct")
        return results

    def write(self, op: Op, writer: Writer) -> str:
        op = cast("FunctionFields", op)
        names = [f"{writer.value(each)}: " for block in op.body.blocks[:1] for each in block.arguments]
        parameters = [
            f"{names[index] if names else ''}{type}{dictionary_at(op.parameter_attributes, index)}"
            for index, type in enumerate(op.type.parameters)
        ]
        words = [f"({', '.join(parameters + ['...'] * op.type.variadic)})"]
        if op.type.result is not VOID:
            attributes = dictionary_at(op.result_attributes, 0)
            words.append(f"-> ({op.type.result}{attributes})" if attributes else f"-> {op.type.result}")
        words += [element.write(op, writer) for element in self.middle]
        words.append(writer.region(op.body, entry_header=False) if op.body.blocks else "")
        return " ".join(filter(None, words))


def dictionary_at(dictionaries: Sequence[dict[str, Attribute]] | None, index: int) -> str:
    """One entry of `arg_attrs` or `res_attrs`, as it follows a type."""
    entry = dictionaries[index] if dictionaries and index < len(dictionaries) else None
    return f" {spell(entry)}" if entry else ""
