"""Attributes as the text gives them, before a field says what they mean.

Where Python has the type, it is used: `bool`, `str`, `tuple` for an array and `dict` for a dictionary.
A `Type`, a `Location` and a `Record` are attributes too.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar

from translator.ir.types import I1, I64, FloatType, IntType, ShapedType, Type
from translator.support import escapes
from translator.support.problems import brief

Attribute = object

# While a printer runs, it may give an attribute an alias. It is handed the attribute, a stem for the alias's
# name, and a function that spells the attribute out.
abbreviator: ContextVar[Callable[[object, str, Callable[[], str]], str]] = ContextVar(
    "abbreviator", default=lambda attribute, stem, spell_out: spell_out()
)


class Structural:
    """Equal when its slots are."""

    __slots__: tuple[str, ...] = ()

    def _key(self) -> tuple[object, ...]:
        return tuple(getattr(self, slot) for slot in self.__slots__)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Structural) and type(other) is type(self) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class _Unit(Structural):
    __slots__ = ()

    def __str__(self) -> str:
        return "unit"

    def __reduce__(self) -> str:
        return "UNIT_ATTR"


UNIT_ATTR = _Unit()


class IntegerAttr(Structural):
    """`value` has the sign that it was written with. `type` is None where none was written."""

    __slots__ = ("type", "value")

    def __init__(self, value: int, type: Type | None = None) -> None:
        self.value, self.type = value, type

    @property
    def width(self) -> int:
        return self.type.width if isinstance(self.type, IntType) else I64.width

    def __str__(self) -> str:
        return f"{self.value} : {self.type}" if self.type else str(self.value)


class FloatAttr(Structural):
    __slots__ = ("bits", "type")

    def __init__(self, bits: int, type: FloatType) -> None:
        self.bits, self.type = bits, type

    @property
    def value(self) -> float:
        return self.type.format.decode(self.bits)

    def __str__(self) -> str:
        return f"{spell_number(self.bits, self.type)} : {self.type}"


class SymbolRef(Structural):
    """`@name`, or `@name::@nested`."""

    __slots__ = ("name", "nested")

    def __init__(self, name: str, nested: Sequence[str] = ()) -> None:
        self.name, self.nested = name, tuple(nested)

    def __str__(self) -> str:
        return "::".join(f"@{escapes.name(part)}" for part in (self.name, *self.nested))


# An element is an integer, a float's bits, a string, or the parts of a complex number.
Element = int | str | tuple[int, int]


class DenseArray(Structural):
    """`array<i32: 1, 2>`."""

    __slots__ = ("element", "values")

    def __init__(self, element: Type, values: Sequence[int]) -> None:
        self.element, self.values = element, tuple(values)

    def __str__(self) -> str:
        values = ", ".join(spell_number(value, self.element) for value in self.values)
        return f"array<{self.element}{': ' * bool(values)}{values}>"


class DenseElements(Structural):
    """`dense<...>`, and `sparse<...>` filled in. `values` is flat, row by row; a splat has just one."""

    __slots__ = ("type", "values")

    def __init__(self, type: ShapedType, values: Sequence[Element]) -> None:
        self.type, self.values = type, tuple(values)

    @property
    def is_splat(self) -> bool:
        return len(self.values) == 1

    def __str__(self) -> str:
        rows = [self._spell(value) for value in self.values]
        for size in reversed(self.type.sizes if len(rows) > 1 else ()):
            rows = [f"[{', '.join(rows[start : start + size])}]" for start in range(0, len(rows), size)]
        return f"dense<{''.join(rows)}> : {self.type}"

    def _spell(self, value: Element) -> str:
        element = self.type.element
        if isinstance(value, tuple):
            return (
                f"({', '.join(spell_number(part, getattr(element, 'element', element)) for part in value)})"
            )
        return escapes.quote(value) if isinstance(value, str) else spell_number(value, element)


class DenseResource:
    """`dense_resource<name>`. The bytes follow at the end of the file, and `data` is None if they never do."""

    def __init__(self, name: str, type: Type) -> None:
        self.name, self.type = name, type
        self.data: bytes | None = None

    def __str__(self) -> str:
        return abbreviator.get()(self, "", lambda: f"dense_resource<{escapes.name(self.name)}> : {self.type}")


class Distinct:
    """`distinct[0]<>`: equal only to itself."""

    def __init__(self, number: int, attribute: Attribute = UNIT_ATTR) -> None:
        self.number, self.attribute = number, attribute

    def __str__(self) -> str:
        return f"distinct[{self.number}]<{'' if self.attribute is UNIT_ATTR else spell(self.attribute)}>"


class Word(Structural):
    """A bare word, such as the case of an enum."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


class Opaque(Structural):
    """An attribute of a dialect that is not ours, kept as it was written."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


class Parameters:
    """`#dialect.name<a, key = b>`, or the same with no `#dialect.name`, or with a bare word for a name.

    Values with no key that follow one with a key join it in a tuple. `a|b`, `"a" in "b"` and `"a":"b"`
    each give two positional values.
    """

    __slots__ = ("name", "named", "offset", "positional", "record")

    def __init__(
        self,
        name: str = "",
        positional: Sequence[Attribute] = (),
        named: Mapping[Attribute, Attribute] | None = None,
        offset: int | None = None,
    ) -> None:
        self.name, self.positional, self.named, self.offset = name, tuple(positional), named or {}, offset
        self.record: object = None  # what a `Record` class made of it, so that this is done once

    def __str__(self) -> str:
        named = [f"{spell(key)} = {spell(value)}" for key, value in self.named.items()]
        body = ", ".join([*map(spell, self.positional), *named])
        if "." in self.name:
            return f"#{self.name}<{body}>" if body else f"#{self.name}"
        return f"{self.name}({body})" if self.name.startswith("DW_OP_") else f"{self.name}<{body}>"


def spell_number(value: int, type: Type) -> str:
    """An integer, or a float given by its bits, so that it reads back exactly."""
    if not isinstance(type, FloatType):
        return spell(bool(value)) if type is I1 else str(value)
    number = type.format.decode(value)
    if number - number != 0 or type.format.encode(number) != value:
        return f"0x{value:X}"
    digits, e, power = repr(number).partition("e")
    return f"{digits}{'' if '.' in digits else '.0'}{e}{power}"


def spell(attribute: Attribute) -> str:
    """The attribute as MLIR text."""
    if isinstance(attribute, bool):
        return "true" if attribute else "false"
    if isinstance(attribute, str):
        return escapes.quote(attribute)
    if isinstance(attribute, tuple):
        return f"[{', '.join(map(spell, attribute))}]"
    if isinstance(attribute, dict):
        entries = (
            escapes.name(key) + ("" if value is UNIT_ATTR else f" = {spell(value)}")
            for key, value in attribute.items()
        )
        return f"{{{', '.join(entries)}}}"
    return str(attribute)


def describe(attribute: Attribute) -> str:
    """The attribute for a message: a container is only named, since its aliases may be vast written out."""
    if isinstance(attribute, tuple | dict):
        return "an array" if isinstance(attribute, tuple) else "a dictionary"
    if isinstance(attribute, Parameters) and attribute.named:
        return f"#{attribute.name}<...>" if attribute.name else "<...>"
    mnemonic = getattr(attribute, "mnemonic", None)
    return f"#{mnemonic}<...>" if mnemonic else brief(spell(attribute), 60)
