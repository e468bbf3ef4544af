"""The parts of a call's text that a template cannot spell."""

from __future__ import annotations

from translator.dialects.llvm.functions.func_syntax import dictionary_at
from translator.ir.attributes import Attribute
from translator.ir.operation import Op
from translator.ir.types import VOID, PointerType, Type
from translator.opdef.draft import ALL_RESULTS
from translator.opdef.kinds import SYMBOL
from translator.support.problems import Problem, counted
from translator.syntax.cursor import Cursor
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_Attributed = tuple[Type, dict[str, Attribute]]


class CalleeAndArguments(Element):
    """`@name(%a, %b)` or `%pointer(%a, %b)`."""

    placed = ("callee", "callee_operands")

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        pointer = reader.optional_value()
        if pointer is None:
            if not cursor.sees("@"):
                return reader.miss("a @function or a %pointer to one")
            draft.attributes["callee"] = cursor.parse("short")
        arguments = cursor.bracketed("()", reader.value)
        draft.values["callee_operands"] = [pointer, *arguments] if pointer else arguments
        return True

    def write(self, op: Op, writer: Writer) -> str:
        names = [writer.value(value) for value in op.operands[op.shared.spans["callee_operands"]]]
        callee = SYMBOL.write(op.properties["callee"]) if "callee" in op.properties else names.pop(0)
        return f"{callee}({', '.join(names)})"


class CallSignature(Element):
    """`(i32 {attributes}, ...) -> (i32 {attributes})`, after the pointer's type where a call has no `callee`.

    `field` names the operand that holds the pointer and the arguments.
    """

    placed = ("argument_attributes", "result_attributes")

    def __init__(self, field: str, *, may_be_indirect: bool = False) -> None:
        self._field, self._may_be_indirect = field, may_be_indirect

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        pointer = []
        if self._may_be_indirect and "callee" not in draft.attributes:
            pointer.append(cursor.type())
            if not isinstance(pointer[0], PointerType) or not cursor.accept(","):
                hint = "write `: !llvm.ptr, (arguments) -> result`"
                raise Problem("an indirect call states the pointer's type first", code="syntax", hint=hint)
        arguments, results = _read_signature(cursor)
        if len(results) > 1:
            raise Problem(f"a call has one result at most, not {len(results)}", hint="return a struct")
        if results and results[0][0] is VOID:
            raise Problem(f"a result cannot have the type {VOID}", code="type-mismatch", hint="write `-> ()`")
        given = len(draft.values[self._field]) - len(pointer)
        if given != len(arguments):
            counts = f"{counted(given, 'argument')} but {counted(len(arguments), 'argument type')}"
            raise Problem(f"it has {counts}", code="operand-count")
        draft.types[self._field] = pointer + [type for type, _ in arguments]
        draft.types[ALL_RESULTS] = [type for type, _ in results]
        for key, attributed in (("arg_attrs", arguments), ("res_attrs", results)):
            if any(attributes for _, attributes in attributed):
                reader.set_attribute(key, tuple(attributes for _, attributes in attributed))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        properties = op.properties
        types = list(op.shared.operand_types[op.shared.spans[self._field]])
        pointer = f"{types.pop(0)}, " if self._may_be_indirect and "callee" not in properties else ""
        listed = [
            f"{type}{dictionary_at(properties.get('arg_attrs'), index)}" for index, type in enumerate(types)
        ]
        extra = dictionary_at(properties.get("res_attrs"), 0)
        result = "".join(f"{type}{extra}" for type in op.shared.result_types)
        return f"{pointer}({', '.join(listed)}) -> {result if result and not extra else f'({result})'}"


class TrailingDictionary(Element):
    """MLIR 20 writes the attributes of a call of an intrinsic after its types."""

    def read(self, reader: OpReader) -> bool:
        reader.dictionary()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ""


def _read_signature(cursor: Cursor) -> tuple[list[_Attributed], list[_Attributed]]:
    if cursor.sees("!"):  # an alias of the whole signature
        inputs, outputs = cursor.signature()
        return [(type, {}) for type in inputs], [(type, {}) for type in outputs]

    def attributed() -> _Attributed:
        return cursor.type(), cursor.optional_dictionary()

    known: list[_Attributed] = [(type, {}) for type in cursor.known_tuple()]
    arguments = known or cursor.bracketed("()", attributed)
    cursor.expect("->")
    return arguments, cursor.bracketed("()", attributed) if cursor.sees("(") else [(cursor.type(), {})]
