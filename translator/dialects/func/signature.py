"""The text of a function's parameters, results and body, which `gpu.func` shares."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.attributes import Attribute, spell
from translator.ir.operation import Argument, Op, Region
from translator.ir.types import Signature, Type
from translator.support.problems import Problem
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, KeywordAttributes, Writer
from translator.syntax.op_reader import OpReader

Dictionaries = Sequence[dict[str, Attribute]]


def read_parameters(reader: OpReader) -> tuple[list[Type], Dictionaries, list[BlockArgument]]:
    """`(%a: i32 {attributes}, ...)`. The names may all be left out, and then there are no arguments."""
    cursor, arguments = reader.cursor, list[BlockArgument]()

    def parameter() -> tuple[Type, dict[str, Attribute]]:
        terminal, name, start, end = cursor.token(cursor.pos)
        if terminal == "VALUE":
            cursor.pos = end
            cursor.expect(":")
        type, attributes, location = cursor.type(), cursor.optional_dictionary(), cursor.optional_location()
        if terminal == "VALUE":
            arguments.append((name, type, location, start))
        return type, attributes

    parameters = cursor.bracketed("()", parameter)
    if len(arguments) not in (0, len(parameters)):
        raise Problem("either all parameters have names, or none has", code="syntax")
    return [type for type, _ in parameters], tuple([each for _, each in parameters]), arguments


def write_parameters(
    types: Sequence[Type], dictionaries: Dictionaries | None, arguments: Sequence[Argument], writer: Writer
) -> str:
    parameters = []
    for index, type in enumerate(types):
        attributes = dictionaries[index] if dictionaries and index < len(dictionaries) else None
        text = f"{type} {spell(attributes)}" if attributes else str(type)
        if arguments:
            text = f"{writer.value(arguments[index])}: {text}{writer.location(arguments[index].loc)}"
        parameters.append(text)
    return f"({', '.join(parameters)})"


class SignatureAndBody(Element):
    """`(parameters) -> results attributes {...} { body }`. A subclass may put more before `attributes`."""

    placed: Sequence[str] = ("function_type", "arg_attrs", "res_attrs", "body")

    def read_clauses(self, reader: OpReader) -> list[BlockArgument]:
        """Return any further arguments of the entry block."""
        return []

    def write_clauses(self, op: Op, writer: Writer) -> str:
        return ""

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        inputs, dictionaries, arguments = read_parameters(reader)
        if any(dictionaries):
            draft.attributes["arg_attrs"] = dictionaries
        outputs: list[Type] = []
        if cursor.accept("->"):
            outputs, dictionaries, _ = (
                read_parameters(reader) if cursor.sees("(") else ([cursor.type()], (), [])
            )
            if any(dictionaries):
                draft.attributes["res_attrs"] = dictionaries
        draft.attributes["function_type"] = Signature(inputs, outputs)
        arguments += self.read_clauses(reader)
        KeywordAttributes().read(reader)
        has_body = cursor.sees("{") and not cursor.sees("{-#")
        draft.regions.append(reader.read_region(arguments) if has_body else Region())
        if has_body and not draft.regions[0].blocks:
            raise Problem(
                "its body is empty", code="control-flow", hint="end it with a return, or leave it out"
            )
        return True

    def write(self, op: Op, writer: Writer) -> str:
        type, body = op.properties["function_type"], op.regions[0]
        arguments = body.blocks[0].arguments if body.blocks else ()
        words = [write_parameters(type.inputs, op.properties.get("arg_attrs"), arguments, writer)]
        if type.outputs:
            results = write_parameters(type.outputs, op.properties.get("res_attrs"), (), writer)
            is_bare = results == f"({type.outputs[0]})" and not isinstance(type.outputs[0], Signature)
            words.append(f"-> {results[1:-1] if is_bare else results}")
        words += [self.write_clauses(op, writer), KeywordAttributes().write(op, writer)]
        words.append(writer.region(body, entry_header=False) if body.blocks else "")
        return " ".join(filter(None, words))
