"""The elements of a template. Each reads its part of an op's custom form, and writes it too."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from translator.ir.attributes import Parameters, Word
from translator.ir.locations import Location
from translator.ir.operation import Block, LiteralOperand, Op, Region, Value
from translator.ir.types import Signature, Type
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, constant_attribute, literal_operand
from translator.opdef.fields import Attr, Operand, RegionField, Result, Successor, ValueField, read_attribute
from translator.opdef.kinds import BOOL, UNIT, Int
from translator.opdef.op import defined
from translator.support.problems import Problem
from translator.syntax.kinds import scan_attribute
from translator.syntax.op_reader import OpReader


class Writer(Protocol):
    """What elements need of a printer."""

    def value(self, value: Value) -> str: ...

    def block(self, block: Block) -> str: ...

    def location(self, location: Location) -> str:
        """` loc(...)` with its leading space, or nothing."""

    def region(self, region: Region, *, entry_header: bool = True) -> str:
        """With no `entry_header`, the op's own text has named the entry block's arguments."""

    def dictionary(self, op: Op) -> str:
        """`{...}` with the attributes that no element of the op's template has `placed`, or nothing."""


class Element:
    """Subclass this for syntax that a template cannot spell, and name an instance of it as `{name}`.

    `placed` lists the fields that it stands for, by name.
    """

    placed: Sequence[str] = ()

    def read(self, reader: OpReader) -> bool:
        """Fill in the reader's draft. Return `reader.miss(...)` to let other forms try; raise to stop them."""
        raise NotImplementedError

    def write(self, op: Op, writer: Writer) -> str:
        raise NotImplementedError

    def is_present(self, op: Op) -> bool:
        """Whether an optional group that holds this element must be written."""
        return any(is_set(op, name) for name in self.placed)


def is_set(op: Op, name: str) -> bool:
    field = defined(op).definition.fields[name]
    return field.of(op) not in (field.default if isinstance(field, Attr) else None, ())


def values_of(op: Op, fields: Iterable[ValueField[Any]]) -> list[Value]:
    return [
        value
        for field in fields
        for value in (op.results if isinstance(field, Result) else op.operands)[op.shared.spans[field.name]]
    ]


def write_successor(block: Block, values: Sequence[Value], writer: Writer) -> str:
    names, types = ", ".join(map(writer.value, values)), ", ".join(str(value.type) for value in values)
    return writer.block(block) + (f"({names} : {types})" if values else "")


class Literal(Element):
    def __init__(self, text: str) -> None:
        self.text, self._quoted = text, f"'{text}'"

    def read(self, reader: OpReader) -> bool:
        return reader.cursor.accept(self.text) or reader.miss(self._quoted)

    def write(self, op: Op, writer: Writer) -> str:
        return self.text


class Group(Element):
    """A run of elements. If an element does not match, the run is undone. An `optional` group then succeeds."""

    def __init__(self, elements: Sequence[Element], optional: bool) -> None:
        self.elements, self.optional = elements, optional
        self.placed = [name for element in elements for name in element.placed]
        self._opening = elements[0].text if elements and isinstance(elements[0], Literal) else ""

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        if self.optional and self._opening and not cursor.sees(self._opening):
            return True
        pos, successors = cursor.pos, len(draft.successors)
        sizes = len(draft.values), len(draft.types), len(draft.attributes)
        parts: Sequence[dict[str, Any]] = draft.values, draft.types, draft.attributes
        for element in self.elements:
            if not element.read(reader):
                cursor.pos = pos
                for part, size in zip(parts, sizes, strict=True):
                    while len(part) > size:
                        part.popitem()
                del draft.successors[successors:]
                return self.optional
        return True

    def is_present(self, op: Op) -> bool:
        return any(element.is_present(op) for element in self.elements)

    def write(self, op: Op, writer: Writer) -> str:
        if self.optional and not self.is_present(op):
            return ""
        text = ""
        for piece in filter(None, (element.write(op, writer) for element in self.elements)):
            opens = (
                piece[0] in "([<" and text[-1:] not in ":>,=}" and (piece[1:] == "" or text[-1:].isalnum())
            )
            text += piece if not text or text[-1] in "([<" or piece[0] in ",)]>" or opens else f" {piece}"
        return text


class OperandElement(Element):
    def __init__(self, field: Operand[Any]) -> None:
        self.field, self.placed = field, [field.name]

    def read(self, reader: OpReader) -> bool:
        field = self.field
        if field.count == "variadic":
            reader.draft.values[field.name] = reader.values()
            return True
        value = reader.optional_value(may_end_op=field.count == "optional") or _literal(field, reader)
        if value is None:
            return reader.miss("a %value")
        reader.draft.values[field.name] = [value]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ", ".join(map(writer.value, values_of(op, [self.field])))


def _literal(field: Operand[Any], reader: OpReader) -> Value | None:
    raw = scan_attribute(field.literal, reader.cursor) if field.literal else None
    return None if raw is None else literal_operand(field, raw)


class OtherOperands(Element):
    """`{operands}`: one list for the operand fields that the template does not name."""

    def __init__(self, fields: Sequence[Operand[Any]]) -> None:
        self.fields, self.placed = fields, [field.name for field in fields]
        self._has_literals = any(field.literal for field in fields)

    def read(self, reader: OpReader) -> bool:
        values = reader.values()
        cursor = reader.cursor
        while self._has_literals and len(values) < len(self.fields):
            end = cursor.pos
            if values and not cursor.accept(","):
                break
            more = reader.values() or list(filter(None, [_literal(self.fields[len(values)], reader)]))
            if not more:
                cursor.pos = end
                break
            values += more
        reader.draft.values[ALL_OPERANDS] = values
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ", ".join(map(writer.value, values_of(op, self.fields)))


def _type_list(reader: OpReader, most: int | None = None) -> list[Type]:
    """Types with commas between them. A comma that leads to something else is left."""
    cursor = reader.cursor
    types = cursor.known_types() if most is None else []
    end = cursor.pos
    while len(types) != most and (not types or cursor.accept(",")) and (type := cursor.optional_type()):
        types.append(type)
        end = cursor.pos
    cursor.pos = end
    return types


class TypesElement(Element):
    """`{a.type}` or `{a,b.type}`: a type for each value of these fields."""

    def __init__(self, fields: Sequence[ValueField[Any]]) -> None:
        self.fields = fields

    def read(self, reader: OpReader) -> bool:
        draft, started = reader.draft, False
        for field in self.fields:
            count: int | None = None if field.count == "variadic" else 1
            if isinstance(field, Operand) and (field.name in draft.values or field.count != "one"):
                values = draft.values.get(field.name, ())
                count = len([value for value in values if not isinstance(value, LiteralOperand)])
                if ALL_OPERANDS in draft.values and field.name not in draft.values:
                    count = None if field.count == "variadic" else 1
            if count == 0:
                continue
            if started and not reader.cursor.accept(","):
                return reader.miss("','")
            types = _type_list(reader, count)
            if len(types) < (count or 1):
                return reader.miss("',' and a type" if types else "a type")
            draft.types[field.name], started = types, True
        return True

    def is_present(self, op: Op) -> bool:
        return bool(values_of(op, self.fields))

    def write(self, op: Op, writer: Writer) -> str:
        return ", ".join(str(value.type) for value in values_of(op, self.fields))


class AllTypes(Element):
    """`{operands.type}` or `{results.type}`."""

    def __init__(self, key: str) -> None:
        self.key = key

    def read(self, reader: OpReader) -> bool:
        reader.draft.types[self.key] = _type_list(reader)
        return True

    def is_present(self, op: Op) -> bool:
        return bool(getattr(op, self.key))

    def write(self, op: Op, writer: Writer) -> str:
        return ", ".join(str(value.type) for value in getattr(op, self.key))


class SignatureElement(Element):
    """`{signature}`: the types of all operands and results, as a function type."""

    def read(self, reader: OpReader) -> bool:
        if not reader.cursor.sees(("(", "!")):
            return reader.miss("'('")
        types = reader.draft.types
        types[ALL_OPERANDS], types[ALL_RESULTS] = reader.cursor.signature()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return str(Signature(op.shared.operand_types, op.shared.result_types))


class AttrElement(Element):
    def __init__(self, field: Attr[Any]) -> None:
        self.field, self.placed = field, [field.name]

    def read(self, reader: OpReader) -> bool:
        field, cursor = self.field, reader.cursor
        start = cursor.pos
        # Earlier generations pass some integers as the results of constant ops.
        if (isinstance(field.kind, Int) or field.kind is BOOL) and (value := reader.optional_value()):
            reader.draft.attributes[field.key] = constant_attribute(value)
            return True
        raw = (
            cursor.optional_type()
            if field.kind.grammar_symbol == "type"
            else scan_attribute(field.kind, cursor)
        )
        if raw is None:
            return reader.miss(field.kind.description)
        try:
            reader.draft.attributes[field.key] = read_attribute(field, raw)
        except Problem as problem:
            cursor.pos = start
            is_case = isinstance(raw, Word | Parameters | tuple) and "." not in getattr(raw, "text", "")
            fits = is_case or problem.code != "invalid-attribute"
            problem.offset = cursor.ahead() if problem.offset is None else problem.offset
            return reader.miss(problem.with_traceback(None) if fits else field.kind.description)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return self.field.kind.write_short(self.field.of(op))


class FlagElement(Element):
    def __init__(self, field: Attr[Any]) -> None:
        self.field, self.placed, self._word = field, [field.name], field.clause

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept(self._word):
            reader.draft.attributes[self.field.key] = True
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return self._word if self.field.of(op) else ""


class SuccessorElement(Element):
    def __init__(self, field: Successor) -> None:
        self.field, self.placed = field, [field.name, field.passing]

    def read(self, reader: OpReader) -> bool:
        draft, passing = reader.draft, self.field.passing
        block, draft.values[passing], draft.types[passing] = reader.successor()
        draft.successors.append(block)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return write_successor(self.field.of(op), getattr(op, self.field.passing), writer)


class RegionElement(Element):
    def __init__(self, field: RegionField) -> None:
        self.field, self.placed = field, [field.name]

    def read(self, reader: OpReader) -> bool:
        reader.draft.regions.append(reader.read_region(None))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return writer.region(self.field.of(op))


class Attributes(Element):
    """`{attrs}`: every attribute that has no other place, in any generation's spelling."""

    def read(self, reader: OpReader) -> bool:
        reader.attributes()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return writer.dictionary(op)


class KeywordAttributes(Element):
    """`{attributes}`: the same as `attributes {...}`, for an op whose region would look like a dictionary."""

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept("attributes"):
            if not reader.cursor.sees("{"):
                raise reader.cursor.unexpected("'{'")
            reader.dictionary()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        dictionary = writer.dictionary(op)
        return dictionary and f"attributes {dictionary}"


def field_element(field: object) -> Element:
    if isinstance(field, Attr):
        return FlagElement(field) if field.kind is UNIT else AttrElement(field)
    if isinstance(field, Operand):
        return OperandElement(field)
    if isinstance(field, Successor):
        return SuccessorElement(field)
    if isinstance(field, RegionField):
        return RegionElement(field)
    if not isinstance(field, Element):
        raise TypeError(f"a template cannot place {field!r}")
    return field
