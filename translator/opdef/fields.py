"""The fields of an op class: declarations on the class, typed accessors on its instances."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, Self, TypeVar, overload

from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import TypeSet
from translator.ir.typesets import VALUE_TYPE
from translator.opdef.kinds import UNIT, AttrKind, kind_of
from translator.support.problems import Problem

T = TypeVar("T")
Count = Literal["one", "optional", "variadic"]
REQUIRED: Any = object()


class HasProperties(Protocol):
    @property
    def properties(self) -> Mapping[str, Any]: ...


class Field(Generic[T]):
    name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, holder: None, owner: type) -> Self: ...
    @overload
    def __get__(self, holder: HasProperties, owner: type) -> T: ...
    def __get__(self, holder: Any, owner: type) -> Any:
        return self if holder is None else self.of(holder)

    def of(self, holder: Any) -> T:
        raise NotImplementedError


class ValueField(Field[T]):
    """`same_as` names the field whose type this one shares, so that the text need state it only once."""

    def __init__(self, types: TypeSet, count: Count, same_as: str | None) -> None:
        self.types, self.count, self.same_as = types, count, same_as

    @property
    def description(self) -> str:
        return f"as {self.same_as}" if self.same_as else str(self.types)


class Operand(ValueField[T]):
    """`clause` is the word that later generations put before it, as in `word = %value`.

    An operand with a `literal` kind may be written as a literal of that kind, as later generations do.
    """

    has_default = False  # whether the op's `build` supplies it

    def __init__(
        self,
        types: TypeSet,
        count: Count,
        same_as: str | None = None,
        clause: str | None = None,
        literal: AttrKind[Any] | None = None,
    ) -> None:
        super().__init__(types, count, same_as)
        self.clause, self.literal = clause, literal

    def of(self, holder: Op | None, owner: type | None = None) -> Any:
        if holder is None:
            return self
        values = holder.operands[holder.shared.spans[self.name]]
        return values if self.count == "variadic" else values[0] if values else None

    if not TYPE_CHECKING:
        __get__ = of  # as `Field`'s, with one call fewer


class Result(ValueField[T]):
    def of(self, holder: Op | None, owner: type | None = None) -> Any:
        if holder is None:
            return self
        values = holder.results[holder.shared.spans[self.name]]
        return values if self.count == "variadic" else values[0] if values else None

    if not TYPE_CHECKING:
        __get__ = of  # as `Field`'s, with one call fewer


class Attr(Field[T]):
    """`key` is its name in MLIR 22's dictionaries, and `formerly` its names in other generations' ones.

    `clause` is its word in custom forms, where that is not the key in snake case. `since` is the release of MLIR
    that added it. A field that MLIR 22 lacks is kept, and so printed, only when it is not at its default.
    """

    def __init__(
        self,
        key: str,
        kind: AttrKind[Any],
        default: Any = REQUIRED,
        *,
        clause: str | None = None,
        formerly: tuple[str, ...] = (),
        since: int = 22,
        always_written: bool = False,
        is_discardable: bool = False,
    ) -> None:
        self.key, self.kind, self.default = key, kind, default
        self._clause, self.formerly, self.since = clause, formerly, since
        self.always_written = always_written  # MLIR 22 requires it, though we know a default
        self.is_discardable = (
            is_discardable  # MLIR 22's generic form has it among the attributes, not properties
        )

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or name

    @property
    def is_foreign(self) -> bool:
        """Whether only other generations have this field. A key that starts with `_` is read, and never printed."""
        return self.key.startswith("_")

    @property
    def clause(self) -> str:
        snake_case = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in self.key)
        return self._clause or snake_case.strip("_")

    def of(self, holder: HasProperties) -> T:
        value: T = holder.properties.get(self.key, self.default)
        return value

    if not TYPE_CHECKING:

        def __get__(self, holder, owner):  # as `Field`'s, with one call fewer: ops read these all the time
            return self if holder is None else holder.properties.get(self.key, self.default)


class Successor(Field[Block]):
    """A block to branch to. `passing` names the variadic operand that holds its arguments."""

    def __init__(self, passing: str) -> None:
        self.passing = passing

    def of(self, holder: Op) -> Block:
        return holder.successors[holder.definition.successors.index(self)]


class RegionField(Field[Region]):
    def of(self, holder: Op) -> Region:
        return holder.regions[holder.definition.regions.index(self)]


class VariadicRegions(Field[Sequence[Region]]):
    """Any number of regions, after those of the op's `RegionField`s."""

    def of(self, holder: Op) -> Sequence[Region]:
        return holder.regions[len(holder.definition.regions) :]


def operand(
    types: TypeSet = VALUE_TYPE, *, same_as: str | None = None, literal: AttrKind[Any] | None = None
) -> Operand[Value]:
    return Operand(types, "one", same_as, literal=literal)


def optional_operand(
    types: TypeSet = VALUE_TYPE, *, same_as: str | None = None, clause: str | None = None
) -> Operand[Value | None]:
    return Operand(types, "optional", same_as, clause)


def variadic_operand(
    types: TypeSet = VALUE_TYPE, *, same_as: str | None = None, clause: str | None = None
) -> Operand[tuple[Value, ...]]:
    return Operand(types, "variadic", same_as, clause)


def result(types: TypeSet = VALUE_TYPE, *, same_as: str | None = None) -> Result[Value]:
    return Result(types, "one", same_as)


def optional_result(types: TypeSet = VALUE_TYPE) -> Result[Value | None]:
    return Result(types, "optional", None)


def variadic_result(types: TypeSet = VALUE_TYPE) -> Result[tuple[Value, ...]]:
    return Result(types, "variadic", None)


def attr(key: str, kind: AttrKind[T] | type[T], *, default: T = REQUIRED, **options: Any) -> Attr[T]:
    """An attribute that is required unless it has a default. `options` are `Attr`'s."""
    return Attr(key, kind_of(kind), default, **options)


def optional_attr(key: str, kind: AttrKind[T] | type[T], **options: Any) -> Attr[T | None]:
    return Attr(key, kind_of(kind), None, **options)


def flag(key: str, **options: Any) -> Attr[bool]:
    """A unit attribute. Where a template places it, it is its clause word or nothing."""
    return Attr(key, UNIT, False, **options)


def camel_case(name: str) -> str:
    """A field's name as MLIR spells most keys."""
    first, *rest = name.split("_")
    return first + "".join([word[:1].upper() + word[1:] for word in rest])


def declared_fields(holder: type) -> dict[str, Field[Any]]:
    """A class's fields in order of declaration, those of its bases first."""
    members: dict[str, object] = {}
    for base in reversed(holder.__mro__[:-1]):
        members.update(vars(base))
    return {name: member for name, member in members.items() if isinstance(member, Field)}


def read_attribute(field: Attr[Any], raw: object) -> Any:
    """The field's value. A problem is reported at the field's key."""
    try:
        return field.kind.read(raw)
    except Problem as problem:
        if problem.at is None:
            problem.message, problem.at = f"'{field.key}': {problem.message}", field.key
        if problem.code == "unknown-case" and problem.offset is None:
            problem.offset = getattr(raw, "offset", None)
        raise
