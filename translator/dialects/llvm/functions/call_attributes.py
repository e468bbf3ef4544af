"""What any call may carry: attributes on its arguments and its result, and operand bundles."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from translator.ir.attributes import Attribute
from translator.ir.operation import Op, Value
from translator.ir.types import VOID, Type
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, optional_attr, variadic_operand
from translator.opdef.kinds import DICTIONARY, INT32_ARRAY, STRING, ArrayOf
from translator.support.escapes import quote
from translator.support.problems import Problem, counted
from translator.syntax.elements import Element, Writer

if TYPE_CHECKING:
    from translator.lowering.emitter import Emitter
    from translator.syntax.op_reader import OpReader

DICTIONARIES = ArrayOf(DICTIONARY)


def value_attributes(
    ir: Emitter, op: Op, attributes: Mapping[str, Attribute], type: Type, *, is_result: bool = False
) -> str:
    """LLVM's text for the attributes of one argument of a call, or of its result."""
    if not attributes:
        return ""
    from translator.dialects.llvm.functions.parameter_annotations import check_value_attributes

    problems = list(check_value_attributes(attributes, type, ir.module.registry, is_result=is_result))
    for problem in problems:
        ir.report(problem)
    if any(problem.level == "error" for problem in problems):
        return ""
    own = {key: value for key, value in attributes.items() if key.startswith("llvm.")}
    return ir.module.annotate(own, "parameter", op, ir.report, type=type).attribute_text


class HasCallAttributes(LoweredOp):
    argument_attributes = optional_attr("arg_attrs", DICTIONARIES)
    result_attributes = optional_attr("res_attrs", DICTIONARIES)
    build_arguments: ClassVar[Mapping[str, str | None]] = {
        "argument_attributes": "Dictionaries",
        "result_attributes": "Dictionaries",
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import restate_dictionaries

        super().build(draft, given, symbols)
        restate_dictionaries(given, "argument_attributes", "result_attributes")

    def call_options(
        self, ir: Emitter, arguments: Sequence[Value] | None = None, immediates: Collection[int] = ()
    ) -> dict[str, Any]:
        """Keyword arguments for `ir.intrinsic`.

        The op's dictionaries belong to `arguments`, by default its operands. `immediates` are the positions
        in the call that come from attributes, and so have no dictionary.
        """
        arguments = self.operands if arguments is None else arguments
        given, returned = self.argument_attributes or (), self.result_attributes or ()
        if len(given) > len(arguments):
            message = f"'arg_attrs' is longer than the call's {counted(len(arguments), 'argument')}"
            raise Problem(message, code="invalid-attribute", at="arg_attrs")
        if len(returned) > 1:
            raise Problem(
                "'res_attrs' holds one dictionary at most", code="invalid-attribute", at="res_attrs"
            )
        texts = [
            value_attributes(ir, self, each, value.type)
            for each, value in zip(given, arguments, strict=False)
        ]
        for position in sorted(immediates):
            texts.insert(position, "")
        type = self.results[0].type if self.results else VOID
        result = value_attributes(ir, self, returned[0], type, is_result=True) if returned else ""
        return {"argument_attributes": texts, "result_attributes": result}


class Bundles(Element):
    """`["tag"(%a, %b : i32, f32), "other"()]`, or nothing."""

    placed = ("bundle_operands", "bundle_sizes", "bundle_tags")

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        values: list[Value] = []
        types: list[Type] = []

        def bundle() -> tuple[str, int]:
            if not cursor.sees('"'):
                raise cursor.unexpected("a bundle's tag in quotes")
            tag = cursor.parse("short")
            cursor.expect("(")
            members = reader.values()
            if members:
                cursor.expect(":")
                stated = cursor.separated(cursor.type)
                if len(stated) != len(members):
                    counts = f"{counted(len(members), 'value')} but {counted(len(stated), 'type')}"
                    raise Problem(f"the bundle {quote(tag)} has {counts}", code="operand-count")
                values.extend(members)
                types.extend(stated)
            cursor.expect(")")
            return tag, len(members)

        bundles = cursor.bracketed("[]", bundle) if cursor.sees("[") else []
        draft.values["bundle_operands"], draft.types["bundle_operands"] = values, types
        if bundles:
            draft.attributes["op_bundle_tags"], draft.attributes["op_bundle_sizes"] = zip(
                *bundles, strict=True
            )
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, HasOperandBundles)
        spelt = []
        for tag, values in op.tagged_bundles():
            names, types = ", ".join(map(writer.value, values)), ", ".join(str(each.type) for each in values)
            spelt.append(f"{quote(tag)}({names} : {types})" if values else f"{quote(tag)}()")
        return f"[{', '.join(spelt)}]" if spelt else ""


class HasOperandBundles(LoweredOp):
    """A template places `{bundles}`, and `operand_order` must put `bundle_operands` last."""

    bundles = Bundles()
    bundle_operands = variadic_operand()
    bundle_sizes = attr("op_bundle_sizes", INT32_ARRAY, default=())
    bundle_tags = optional_attr("op_bundle_tags", ArrayOf(STRING))
    build_arguments: ClassVar[Mapping[str, str | None]] = {
        "bundles": "Mapping[str, Sequence[Value]]",
        **dict.fromkeys(["bundle_operands", "bundle_sizes", "bundle_tags"]),
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import listed, take_mapping

        super().build(draft, given, symbols)
        if bundles := {tag: listed(values) for tag, values in take_mapping(given, "bundles").items()}:
            given["bundle_tags"], given["bundle_sizes"] = list(bundles), list(map(len, bundles.values()))
            given["bundle_operands"] = [value for values in bundles.values() for value in values]

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        draft.attributes.setdefault("op_bundle_sizes", ())  # the generic form must state it

    def verify(self) -> Iterator[Problem]:
        sizes, tags = self.bundle_sizes, self.bundle_tags or ()
        if min(sizes, default=0) < 0 or sum(sizes) != len(self.bundle_operands):
            message = f"'op_bundle_sizes' does not fit {counted(len(self.bundle_operands), 'bundle operand')}"
            yield Problem(message, code="operand-count")
        if len(sizes) != len(tags):
            message = f"it has {counted(len(sizes), 'operand bundle')} but {counted(len(tags), 'tag')}"
            yield Problem(message, code="invalid-attribute")

    def tagged_bundles(self) -> Iterator[tuple[str, Sequence[Value]]]:
        start = 0
        for tag, size in zip(self.bundle_tags or (), self.bundle_sizes, strict=True):
            yield tag, self.bundle_operands[start : start + size]
            start += size

    def bundle_suffix(self, ir: Emitter) -> str:
        """The text that follows a call's function attributes, with its leading space."""
        listed = ", ".join([f"{quote(tag)}({ir.typed(*values)})" for tag, values in self.tagged_bundles()])
        return listed and f" [ {listed} ]"
