"""Functions."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.ir import spelling
from translator.ir.attributes import Attribute, spell
from translator.ir.fields import RegionField, attr, optional_attr
from translator.ir.kinds import DICTIONARY, SYMBOL_NAME, ArrayOf, Instance
from translator.ir.operation import Op, Region
from translator.ir.problems import Problem, counted
from translator.ir.types import VOID, FunctionType, Type
from translator.ir.verifier import Scope
from translator.lowering.body import Body
from translator.lowering.module import ModuleBuilder
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, KeywordAttributes, Writer
from translator.syntax.op_reader import OpReader

FUNCTION_TYPE = Instance(FunctionType, "an !llvm.func type", "type")


class SignatureAndBody(Element):
    """`(%a: i32 {attributes}, ...) -> i32`, then the `middle` elements, then the body, whose arguments these are."""

    placed = ("type", "parameter_attributes", "result_attributes", "body")

    def __init__(self, middle: Element) -> None:
        self.middle = middle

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
        draft.attributes["function_type"] = FunctionType(
            results[0][0] if results else VOID, types, any(ellipses)
        )
        if any(attributes):
            draft.attributes["arg_attrs"] = tuple(attributes)
        if results and results[0][1]:
            draft.attributes["res_attrs"] = (results[0][1],)
        if not self.middle.read(reader):
            raise reader.failure()
        draft.regions.append(
            reader.read_region(arguments) if cursor.sees("{") and not cursor.sees("{-#") else Region()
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
        assert isinstance(op, Function)
        names = [f"{writer.value(each)}: " for block in op.body.blocks[:1] for each in block.arguments]
        parameters = [
            f"{names[index] if names else ''}{type}{_dictionary(op.parameter_attributes, index)}"
            for index, type in enumerate(op.type.parameters)
        ]
        words = [f"({', '.join(parameters + ['...'] * op.type.variadic)})"]
        if op.type.result is not VOID:
            attributes = _dictionary(op.result_attributes, 0)
            words.append(f"-> ({op.type.result}{attributes})" if attributes else f"-> {op.type.result}")
        words.append(self.middle.write(op, writer))
        words.append(writer.region(op.body, entry_header=False) if op.body.blocks else "")
        return " ".join(filter(None, words))


def _dictionary(dictionaries: tuple[dict[str, Attribute], ...] | None, index: int) -> str:
    return f" {spell(dictionaries[index])}" if dictionaries and dictionaries[index] else ""


@llvm.op("func")
class Function(Op):
    """A function, or with no body the declaration of one."""

    syntax = "{label} {signature_and_body}"
    signature_and_body = SignatureAndBody(KeywordAttributes())
    label = attr("sym_name", SYMBOL_NAME)
    type = attr("function_type", FUNCTION_TYPE)
    parameter_attributes = optional_attr("arg_attrs", ArrayOf(DICTIONARY))
    result_attributes = optional_attr("res_attrs", ArrayOf(DICTIONARY))
    body = RegionField()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        for entry in self.body.blocks[:1]:
            if tuple(argument.type for argument in entry.arguments) != self.type.parameters:
                count = counted(len(self.type.parameters), "parameter")
                yield Problem(
                    f"the entry block's arguments do not match the function's {count}", code="type-mismatch"
                )

    def declare(self, module: ModuleBuilder) -> None:
        module.functions[self.label] = ""

    def define(self, module: ModuleBuilder) -> None:
        site = module.annotate(self.attributes, "function", self)
        parameters = []
        for index, type in enumerate(self.type.parameters):
            attributes = self.parameter_attributes[index] if self.parameter_attributes else {}
            parameters.append(
                f"{type.llvm} {module.annotate(attributes, 'parameter', self, type=type).attribute_text}"
            )
        listed = ", ".join(parameters + ["..."] * self.type.variadic)
        head = f"{site.calling_convention} {self.type.result.llvm} @{spelling.name(self.label)}({listed}) {site.attribute_text}"
        if self.body.blocks:
            module.functions[self.label] = (
                f"define {head}{site.attachments(' ')} {{\n{Body(module, self).lower(self.body)}\n}}"
            )
        else:
            module.functions[self.label] = f"declare {site.attachments(' ')} {head}"
