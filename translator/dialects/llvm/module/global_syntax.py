"""The parts of a global's, an alias's or an ifunc's custom form that a template cannot spell."""

from __future__ import annotations

from translator.dialects.llvm.module.linkage import Linkage, UnnamedAddr, Visibility
from translator.ir.attributes import spell
from translator.ir.operation import Op, Region
from translator.ir.types import I8, ArrayType
from translator.opdef.keywords import Keyword
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


class ThreadLocalMode(Keyword):
    """MLIR 22 has only the first two, as a flag."""

    NONE, GENERALDYNAMIC, LOCALDYNAMIC, INITIALEXEC, LOCALEXEC = range(5)

    @property
    def llvm(self) -> str:
        return f"thread_local({self})" if self > ThreadLocalMode.GENERALDYNAMIC else "thread_local" * self


_QUALIFIERS: dict[str, tuple[str, object]] = {
    **{str(case): ("linkage", case) for case in Linkage},
    **{str(case): ("visibility_", case) for case in Visibility if case},
    **{str(case): ("unnamed_addr", case) for case in UnnamedAddr if case},
    "thread_local": ("thread_local_", True),
    "constant": ("constant", True),
}


class Qualifiers(Element):
    """The words before the name. Generations differ in their order, so any order is read."""

    def __init__(self, *placed: str) -> None:
        self.placed = ("linkage", "visibility", "unnamed_addr", *placed)

    def read(self, reader: OpReader) -> bool:
        cursor, keys = reader.cursor, reader.draft.definition.keys
        while (word := cursor.peek_word()) in _QUALIFIERS and _QUALIFIERS[word][0] in keys:
            cursor.accept(word)
            reader.set_attribute(*_QUALIFIERS[word])
            if word == "thread_local" and cursor.accept("("):
                reader.set_attribute("tls_mode", cursor.parse("short"))
                cursor.expect(")")
        if word:
            hint = did_you_mean(word, [each for each, (key, _) in _QUALIFIERS.items() if key in keys])
            raise Problem(f"expected a @name, but found '{word}'", code="syntax", hint=hint, at=word)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        properties = op.properties
        words = [
            str(properties.get("linkage", Linkage.EXTERNAL)),
            properties.get("visibility_", Visibility.DEFAULT).llvm,
            properties.get("tls_mode", ThreadLocalMode("thread_local_" in properties)).llvm,
            properties.get("unnamed_addr", UnnamedAddr.NONE).llvm,
            "constant" * ("constant" in properties),
        ]
        return " ".join(filter(None, words))


class InitialValue(Element):
    """`(value)`, or `()`."""

    placed = ("value",)

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        cursor.expect("(")
        if not cursor.accept(")"):
            reader.set_attribute("value", cursor.parse("attribute"))
            if isinstance(reader.draft.attributes["value"], str) and cursor.accept(":"):
                cursor.type()  # a string may carry a type, which means nothing
            cursor.expect(")")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return f"({spell(op.properties['value']) if 'value' in op.properties else ''})"


class TypeAndInitializer(Element):
    """`: type`, which a string's global may leave out, and then the region, if there is one."""

    placed = ("type", "initializer")

    def __init__(self, key: str) -> None:
        self._key = key

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        value = draft.attributes.get("value")
        if cursor.accept(":"):
            reader.set_attribute(self._key, cursor.type())
            if cursor.sees(","):
                raise Problem("it has just one type", code="syntax", offset=cursor.ahead())
        elif isinstance(value, str):
            reader.set_attribute(self._key, ArrayType(len(escapes.to_bytes(value)), I8))
        else:
            raise Problem("its type is missing", code="syntax", hint="only a string's type may be left out")
        has_region = cursor.sees("{") and not cursor.sees("{-#")
        draft.regions.append(reader.read_region(None) if has_region else Region())
        return True

    def write(self, op: Op, writer: Writer) -> str:
        region = op.regions[0]
        return f": {op.properties[self._key]}{f' {writer.region(region)}' if region.blocks else ''}"
