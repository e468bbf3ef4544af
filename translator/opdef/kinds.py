"""What an attribute field holds: each kind turns raw attributes into a Python value, and back into text."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from translator.ir.attributes import (
    UNIT_ATTR,
    Attribute,
    DenseArray,
    IntegerAttr,
    SymbolRef,
    describe,
    spell,
)
from translator.ir.types import I1, I32, I64, IntType, Type
from translator.support import escapes
from translator.support.diagnostics import one_of
from translator.support.problems import Problem

T = TypeVar("T")


class AttrKind(Generic[T]):
    """`read` takes every generation's raw form, and also a value that it returned before."""

    description = "an attribute"
    grammar_symbol = "short"  # what reads it where an op's template places it
    held_as = "Any"  # the annotation of what `read` returns, in the stubs of `translator.ops`

    @property
    def given_as(self) -> str:
        """The annotation of what the builder takes for it."""
        return self.held_as

    def read(self, raw: Attribute) -> T:
        raise NotImplementedError

    def write(self, value: T) -> str:
        """MLIR 22's spelling in a dictionary."""
        return spell(value)

    def write_short(self, value: T) -> str:
        """MLIR 22's spelling where an op's template places it."""
        return self.write(value)

    def mismatch(self, raw: Attribute) -> Problem:
        return Problem(f"expected {self.description}, but found {describe(raw)}", code="invalid-attribute")


class Instance(AttrKind[T]):
    """Any raw attribute of one Python class."""

    def __init__(self, holder: type[T], description: str, grammar_symbol: str = "short") -> None:
        self.holder, self.description, self.grammar_symbol = holder, description, grammar_symbol
        is_public = holder is str or issubclass(holder, Type)
        self.held_as = holder.__name__ if is_public else "dict[str, Any]" if holder is dict else "Any"

    def read(self, raw: Attribute) -> T:
        if not isinstance(raw, self.holder):
            raise self.mismatch(raw)
        return raw


def literal(choices: Iterable[str | int]) -> str:
    """The annotation for one of these values."""
    spelt = (f'"{choice}"' if isinstance(choice, str) else str(int(choice)) for choice in choices)
    return f"Literal[{', '.join(dict.fromkeys(spelt))}]"


def spell_choices(values: Collection[int]) -> str:
    if isinstance(values, range) and values.step == 1 and values.stop - values.start > 3:
        return f"{values.start} to {values[-1]}"
    return one_of(values)


class Int(AttrKind[int]):
    """An integer of one type (of any, for None), and if `values` are given, one of them."""

    held_as = "int"

    def __init__(self, type: IntType | None = I32, values: Collection[int] | None = None) -> None:
        self.type, self.values = type, values
        self.description = f"an integer of type {type}" if type else "an integer"

    def read(self, raw: Attribute) -> int:
        if isinstance(raw, IntegerAttr) and (raw.type in (None, self.type) or self.type is None):
            value = raw.value
        elif isinstance(raw, int) and (not isinstance(raw, bool) or self.type in (I1, None)):
            value = int(raw)
        else:
            raise self.mismatch(raw)
        if self.values is not None and value not in self.values:
            hint = f"use {spell_choices(self.values)}"
            raise Problem(f"{value} is out of range", code="out-of-range", hint=hint)
        if self.type and not -(1 << self.type.width - 1) <= value < 1 << self.type.width:
            raise Problem(f"{value} does not fit in {self.type}", code="out-of-range")
        return value

    def write(self, value: int) -> str:
        return f"{value} : {self.type}" if self.type else str(value)

    def write_short(self, value: int) -> str:
        return str(value)


class _Bool(AttrKind[bool]):
    description = "true or false"
    held_as = "bool"

    def read(self, raw: Attribute) -> bool:
        if isinstance(raw, IntegerAttr) and raw.type in (I1, None) and raw.value in (-1, 0, 1):
            return bool(raw.value)
        if not isinstance(raw, bool):
            raise self.mismatch(raw)
        return raw


class _Unit(AttrKind[bool]):
    description = "no value"
    held_as = "bool"

    def read(self, raw: Attribute) -> bool:
        if raw is not UNIT_ATTR and not isinstance(raw, bool):
            raise self.mismatch(raw)
        return bool(raw)

    def write(self, value: bool) -> str:
        return "unit"


class _Symbol(AttrKind[str]):
    """A reference to a symbol of the module, held as its name."""

    description = "a symbol such as @name"
    held_as = "str"

    def read(self, raw: Attribute) -> str:
        if isinstance(raw, str):
            return raw
        if not isinstance(raw, SymbolRef) or raw.nested:
            raise self.mismatch(raw)
        return raw.name

    def write_short(self, value: str) -> str:
        return f"@{escapes.name(value)}"

    def write(self, value: str) -> str:
        return self.write_short(value)


class _SymbolName(_Symbol):
    """The name that an op defines: `@name` in its custom form, a string in a dictionary."""

    def write(self, value: str) -> str:
        return spell(value)


class ArrayOf(AttrKind[tuple[T, ...]]):
    def __init__(self, element: AttrKind[T] | type[T]) -> None:
        self.element = kind_of(element)
        self.description = f"an array in which each element is {self.element.description}"
        self.held_as = f"tuple[{self.element.held_as}, ...]"

    @property
    def given_as(self) -> str:
        return f"Sequence[{self.element.given_as}]"

    def read(self, raw: Attribute) -> tuple[T, ...]:
        if not isinstance(raw, tuple | list):
            raise self.mismatch(raw)
        return tuple(map(self.element.read, raw))

    def write(self, value: tuple[T, ...]) -> str:
        return f"[{', '.join(map(self.element.write, value))}]"


class IntArray(AttrKind[tuple[int, ...]]):
    """`array<i32: 1, 2>`, which a template spells `[1, 2]`."""

    held_as, given_as = "tuple[int, ...]", "Sequence[int]"

    def __init__(self, element: IntType) -> None:
        self.element, self._each = element, Int(element)
        self.description = f"array<{element}: ...>"

    def read(self, raw: Attribute) -> tuple[int, ...]:
        if isinstance(raw, DenseArray) and raw.element is self.element:
            return raw.values
        if not isinstance(raw, tuple | list | range):
            raise self.mismatch(raw)
        return tuple(map(self._each.read, raw))

    def write(self, value: tuple[int, ...]) -> str:
        return str(DenseArray(self.element, value))

    def write_short(self, value: tuple[int, ...]) -> str:
        return f"[{', '.join(map(str, value))}]"


def kind_of(kind: AttrKind[T] | type[T]) -> AttrKind[T]:
    """`Keyword`, `Flags` and `Record` classes stand for the kind that they carry."""
    found: AttrKind[T] = kind if isinstance(kind, AttrKind) else kind.attr_kind  # type: ignore[attr-defined]
    return found


ANY_ATTR = Instance(object, "an attribute", "attribute")
TYPE = Instance(Type, "a type", "type")
STRING = Instance(str, "a string")
DICTIONARY: AttrKind[dict[str, Attribute]] = Instance(dict, "a dictionary", "dictionary")
SYMBOL_PATH = Instance(SymbolRef, "a symbol such as @name::@nested")
BOOL, UNIT, SYMBOL, SYMBOL_NAME = _Bool(), _Unit(), _Symbol(), _SymbolName()
INT, INT32, INT64 = Int(None), Int(I32), Int(I64)
INT32_ARRAY, INT64_ARRAY = IntArray(I32), IntArray(I64)
