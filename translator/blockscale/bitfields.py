"""Named fields packed into an integer. One table drives encoding, decoding and explaining."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from translator.support.diagnostics import one_of

FLAG = {0: False, 1: True}


def spell(value: object) -> str:
    """A field's value as NVIDIA's manuals write it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return "default"
    return value.upper() if isinstance(value, str) and value != "none" else str(value)


def spell_range(values: range) -> str:
    steps = f" in steps of {values.step}" if values.step > 1 else ""
    return f"{values[0]} to {values[-1]}{steps}"


def refuse(faults: Iterable[str]) -> None:
    """Raise one ValueError for all the faults, if there are any."""
    if message := "\n".join(faults):
        raise ValueError(message)


class Field(NamedTuple):
    name: str  # the descriptor's attribute
    label: str  # what messages call it
    low: int
    high: int  # inclusive, as in the manuals
    meanings: Mapping[int, object] | range  # indexed by code

    @property
    def mask(self) -> int:
        return (2 << self.high) - (1 << self.low)

    @property
    def bits(self) -> str:
        return f"bit {self.low}" if self.low == self.high else f"bits {self.low}-{self.high}"

    def code_in(self, word: int) -> int:
        return (word & self.mask) >> self.low

    def defines(self, code: int) -> bool:
        return code in (range(len(self.meanings)) if isinstance(self.meanings, range) else self.meanings)

    def code_for(self, value: object) -> int | None:
        if isinstance(self.meanings, range):
            return self.meanings.index(value) if isinstance(value, int) and value in self.meanings else None
        return next((code for code, meaning in self.meanings.items() if meaning == value), None)

    def code_faults(self, code: int, owner: str) -> Iterator[str]:
        if self.defines(code):
            return
        if isinstance(self.meanings, range):
            legal = spell_range(range(len(self.meanings)))
        else:
            legal = one_of(
                key if key == value else f"{key} for {spell(value)}" for key, value in self.meanings.items()
            )
        yield f"the {self.label} ({self.bits}) has code {code}, which {owner} does not define; use {legal}"

    def value_faults(self, value: object, owner: str) -> Iterator[str]:
        if self.code_for(value) is not None:
            return
        if isinstance(self.meanings, range):
            legal = spell_range(self.meanings)
        else:
            legal = one_of(map(repr, self.meanings.values()))
        yield f"{owner} cannot have {self.name}={value!r}; use {legal}"


class Layout:
    """The fields of one sort of descriptor. The bits between them are reserved."""

    def __init__(self, owner: str, width: int, *fields: Field) -> None:
        self.owner = owner
        self.width = width
        self.fields = {field.name: field for field in sorted(fields, key=lambda field: field.low)}
        self.reserved = (1 << width) - 1 - sum(field.mask for field in fields)

    def unsigned(self, value: int) -> int:
        """MLIR and LLVM print integers as signed, so a descriptor with its top bit set arrives negative."""
        if not -(1 << self.width - 1) <= value < 1 << self.width:
            raise ValueError(f"{value:#x} does not fit in the descriptor's {self.width} bits")
        return value % (1 << self.width)

    def pack(self, values: Mapping[str, object]) -> int:
        """The word for `values`, which the caller has checked."""
        word = 0
        for name, field in self.fields.items():
            code = field.code_for(values[name])
            assert code is not None, name
            word |= code << field.low
        return word

    def unpack(self, word: int) -> dict[str, Any]:
        """The value of each field whose code is defined."""
        codes = ((field, field.code_in(word)) for field in self.fields.values())
        return {field.name: field.meanings[code] for field, code in codes if field.defines(code)}

    def code_faults(self, word: int) -> Iterator[str]:
        for field in self.fields.values():
            yield from field.code_faults(field.code_in(word), self.owner)

    def reserved_faults(self, word: int) -> Iterator[str]:
        stray = [str(bit) for bit in range(self.width) if (word & self.reserved) >> bit & 1]
        if len(stray) == 1:
            yield f"bit {stray[0]} is reserved in {self.owner}; clear it"
        elif stray:
            yield f"bits {', '.join(stray)} are reserved in {self.owner}; clear them"
