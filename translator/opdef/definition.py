"""What a dialect knows about one op name, and about one attribute that rides on other ops."""

from __future__ import annotations

from collections.abc import Callable
from types import CodeType
from typing import Any, Generic, Literal, Protocol, TypeVar

from translator.ir.operation import Op
from translator.opdef.fields import (
    REQUIRED,
    Attr,
    Field,
    Operand,
    RegionField,
    Result,
    Successor,
    VariadicRegions,
    declared_fields,
)
from translator.opdef.kinds import AttrKind, T
from translator.support.caching import cached_property
from translator.targets import Needs

Site = TypeVar("Site")  # what an annotation is applied to; lowering defines it
# A field of one of these names would hide a member of its op. A test holds this against `LoweredOp`.
_RESERVED = frozenset(dir(Op)).union(
    [
        "shared",
        "syntax",
        "operand_order",
        "prints_generic",
        "literal_fields",
        "indexed_by",
        "build",
        "type_hint",
        "prepare",
        "verify",
    ],
    ["positional", "build_arguments", "number_types", "infers_result"],
    ["verifies_literals", "folded_result"],
    ["requirement", "verify_in", "stand_ins", "verify_constants", "lower", "declare", "define"],
)


class Owner(Protocol):
    """What a definition needs of its dialect."""

    name: str
    is_replayable: bool

    def find_op(self, mnemonic: str) -> Definition | None: ...


class Definition:
    """`node` is the op's class, or a function that makes it on first use, so that a table row costs little."""

    def __init__(
        self,
        dialect: Owner,
        mnemonic: str,
        node: type[Op] | Callable[[], type[Op]],
        needs: Needs,
        doc: str,
        place: tuple[CodeType, int],
    ) -> None:
        self.dialect, self.mnemonic, self.name = dialect, mnemonic, f"{dialect.name}.{mnemonic}"
        self._node, self.needs, self.doc = node, needs, doc
        self._place = place  # an offset in the code that defines it; finding the line is slow
        self.templates: Any = None  # the reader compiles the syntax on first use

    @property
    def source(self) -> tuple[str, int]:
        """The file and line that define it."""
        code, offset = self._place
        return code.co_filename, next(line or 0 for _, end, line in code.co_lines() if offset < end)

    @cached_property
    def node(self) -> type[Any]:
        """A subclass of `DefinedOp`, which this file cannot name: its hooks take drafts, which hold definitions."""
        return self._node if isinstance(self._node, type) else self._node()

    def __reduce__(self) -> tuple[object, ...]:
        return self.dialect.find_op, (self.mnemonic,)

    @cached_property
    def fields(self) -> dict[str, Field[Any]]:
        fields = declared_fields(self.node)
        if taken := [name for name in fields if name in _RESERVED]:
            raise TypeError(f"{self.name}: a field cannot be called '{taken[0]}'")
        return fields

    @cached_property
    def operands(self) -> list[Operand[Any]]:
        fields = [self.fields[name] for name in self.node.operand_order.split()] or self.fields.values()
        return [field for field in fields if isinstance(field, Operand)]

    @cached_property
    def results(self) -> list[Result[Any]]:
        return [field for field in self.fields.values() if isinstance(field, Result)]

    @cached_property
    def attrs(self) -> list[Attr[Any]]:
        return [field for field in self.fields.values() if isinstance(field, Attr)]

    @cached_property
    def required_attrs(self) -> list[Attr[Any]]:
        return [field for field in self.attrs if field.default is REQUIRED]

    @cached_property
    def successors(self) -> list[Successor]:
        return [field for field in self.fields.values() if isinstance(field, Successor)]

    @cached_property
    def regions(self) -> list[RegionField]:
        return [field for field in self.fields.values() if isinstance(field, RegionField)]

    @cached_property
    def has_variadic_regions(self) -> bool:
        return any(isinstance(field, VariadicRegions) for field in self.fields.values())

    @cached_property
    def build_arguments(self) -> dict[str, str | None]:
        """Those of the op's class and of all its bases."""
        classes = reversed(self.node.__mro__)
        return {
            name: text for each in classes for name, text in vars(each).get("build_arguments", {}).items()
        }

    @cached_property
    def number_operands(self) -> frozenset[str]:
        """The operands for which the builder makes a constant of a Python number. `build` deals with the others."""
        return frozenset(each.name for each in self.operands if not each.literal).difference(
            self.build_arguments
        )

    @cached_property
    def keys(self) -> dict[str, Attr[Any]]:
        """Attribute fields by every key that a dictionary of any generation gives them."""
        return {key: field for field in self.attrs for key in (*field.formerly, field.key)}

    @cached_property
    def clauses(self) -> dict[str, Attr[Any] | Operand[Any]]:
        """Fields by the word that introduces them in a custom form."""
        operands = {field.clause: field for field in self.operands if field.clause}
        return {**self.keys, **{field.clause: field for field in self.attrs}, **operands}


Place = Literal["module", "function", "global", "parameter", "instruction"]


class Annotation(Generic[T, Site]):
    """An attribute with a dialect's prefix that rides on other ops, such as `nvvm.kernel`."""

    def __init__(
        self, name: str, kind: AttrKind[T], places: tuple[Place, ...], apply: Callable[[T, Site], None]
    ) -> None:
        self.name, self.kind, self.places, self.apply = name, kind, places, apply
        self.doc = apply.__doc__ or ""
