"""Dialect attributes with named parameters, such as `#llvm.tbaa_tag<...>`, declared with `attr` fields."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, Self, TypeVar

from translator.ir.attributes import Attribute, Parameters, abbreviator, spell
from translator.opdef.fields import REQUIRED, Attr, declared_fields, read_attribute
from translator.opdef.kinds import AttrKind, T, kind_of
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem


class Record:
    """Immutable, and equal when its parameters are: `class Shape(Record, mnemonic="nvvm.shape")`.

    Values with no key fill the fields in order, and the first `positional` fields are printed that way.
    A class with no mnemonic stands for all of its subclasses.
    """

    mnemonic: ClassVar[str] = ""
    positional: ClassVar[int] = 0
    attr_kind: ClassVar[RecordKind[Any]]
    _fields: ClassVar[dict[str, Attr[Any]]]

    def __init_subclass__(cls, mnemonic: str = "") -> None:
        cls.mnemonic = mnemonic
        cls.attr_kind = RecordKind(cls)
        cls._fields = {field.key: field for field in declared_fields(cls).values() if isinstance(field, Attr)}

    def __init__(self, **values: Attribute) -> None:
        """`values` are keyed as in MLIR or by the fields' names, and may be raw."""
        self.properties: dict[str, Any] = {}
        for key, raw in values.items():
            field = self._fields.get(key) or self._renamed(key)
            if raw is not None and (value := read_attribute(field, raw)) != field.default:
                self.properties[field.key] = value
        for key, field in self._fields.items():
            if field.default is REQUIRED and key not in self.properties:
                raise Problem(f"#{self.mnemonic} needs the parameter '{key}'", code="invalid-attribute")
        self._rehash()
        for problem in self.verify():
            raise problem

    @classmethod
    def _renamed(cls, key: str) -> Attr[Any]:
        for field in cls._fields.values():
            if key == field.name or key in field.formerly:
                return field
        message = f"#{cls.mnemonic} has no parameter '{key}'"
        raise Problem(message, code="invalid-attribute", hint=did_you_mean(key, cls._fields))

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        """Override this, and `spell_parameters`, where the text is more than a list of the fields."""
        if len(raw.positional) > len(cls._fields):
            raise Problem(f"#{cls.mnemonic} has too many parameters", code="invalid-attribute")
        named = {str(key): value for key, value in raw.named.items()}
        return cls(**dict(zip(cls._fields, raw.positional, strict=False)) | named)

    def verify(self) -> Iterator[Problem]:
        return iter(())

    def spell_parameters(self) -> str:
        words = []
        for index, (key, field) in enumerate(self._fields.items()):
            if index < self.positional or key in self.properties:
                value = field.of(self)
                text = spell(value) if isinstance(value, Record) else field.kind.write_short(value)
                words.append(text if index < self.positional else f"{key} = {text}")
        return ", ".join(words)

    def __str__(self) -> str:
        if not self._fields:
            return f"#{self.mnemonic}"
        stem = self.mnemonic.rpartition(".")[2]
        return abbreviator.get()(self, stem, lambda: f"#{self.mnemonic}<{self.spell_parameters()}>")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} #{self.mnemonic}>"

    def _rehash(self) -> None:
        self._hash = hash((self.mnemonic, frozenset(self.properties.items())))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._rehash()  # hashes differ from process to process

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, type(self))
            and self._hash == other._hash
            and self.properties == other.properties
        )


R = TypeVar("R", bound=Record)


class RecordKind(AttrKind[R]):
    def __init__(self, record: type[R]) -> None:
        self.record = record
        self.description = (
            f"#{record.mnemonic}<...>" if record.mnemonic else f"an attribute of the class {record.__name__}"
        )

    def read(self, raw: Attribute) -> R:
        if isinstance(raw, Parameters):
            raw = raw.record or self._convert(raw)
        if not isinstance(raw, self.record):
            raise self.mismatch(raw)
        return raw

    def _convert(self, raw: Parameters) -> Attribute:
        pending = [self.record]
        for record in pending:
            if record.mnemonic and raw.name in ("", record.mnemonic, record.mnemonic.partition(".")[2]):
                try:
                    raw.record = record.from_parameters(raw)
                except Problem as problem:
                    problem.offset = raw.offset if problem.offset is None else problem.offset
                    raise
                return raw.record
            pending += record.__subclasses__()
        return raw

    def write_short(self, value: R) -> str:
        return f"<{value.spell_parameters()}>"


class Several(AttrKind[tuple[T, ...]]):
    """A parameter that lists its values with no brackets: `types = #a, #b`."""

    def __init__(self, element: AttrKind[T] | type[T]) -> None:
        self.element = kind_of(element)
        self.description = self.element.description

    def read(self, raw: Attribute) -> tuple[T, ...]:
        return tuple(map(self.element.read, raw if isinstance(raw, tuple | list) else [raw]))

    def write(self, value: tuple[T, ...]) -> str:
        return ", ".join(map(self.element.write, value))
