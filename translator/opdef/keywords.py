"""Enums that read and print as their MLIR spelling. Where LLVM takes one as an immediate, that is its value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum, IntFlag
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from translator.ir.attributes import Attribute, IntegerAttr, Parameters, Word
from translator.ir.types import Type
from translator.opdef.kinds import AttrKind, literal
from translator.support.caching import cached_property
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.problems import Problem

if TYPE_CHECKING:
    E = TypeVar("E", bound="Keyword | Flags")
else:  # typing compiles a type in quotes, and a process's first `compile` takes 2 ms
    E = TypeVar("E")

# How MLIR 22 writes a case in a dictionary, and in an op's custom form. Every style is read in either place.
Style = Literal[
    "bracketed",  # #nvvm.cta_group<cta_1> and <cta_1>
    "bare",  # #llvm.linkage<weak> and weak
    "spaced",  # #nvvm<shfl_kind bfly> and bfly
    "quoted",  # 2 : i64 and "slt"
]


class EnumKind(AttrKind[E]):
    """With no mnemonic, a dictionary holds the case as an integer of type `stored_as`.

    `exported_as` is the enum's name in `translator.enums`, where another dialect's has taken its own.
    """

    def __init__(
        self,
        enum: type[E],
        mnemonic: str = "",
        formerly: Sequence[str] = (),
        style: Style | None = None,
        spell: Mapping[str, str] | None = None,
        synonyms: Mapping[str, str] | None = None,
        stored_as: str = "i64",
        separator: str = ", ",
        exported_as: str = "",
    ) -> None:
        self.enum, self.mnemonic, self.stored_as, self.separator = enum, mnemonic, stored_as, separator
        self.style = style or ("bracketed" if mnemonic else "bare")
        self._mnemonics = {"", mnemonic, mnemonic.partition(".")[2], *formerly}
        self._spellings, self._synonyms = spell or {}, synonyms or {}
        self._cases: dict[str, E] = {}
        self.held_as = f"enums.{exported_as or enum.__name__}"

    @property
    def cases(self) -> dict[str, E]:
        """Each case by its spelling."""
        if not self._cases:  # an enum has no members yet while its class is being made
            members = self.enum.__members__.items()
            self._cases = {self._spellings.get(name, name.lower()): case for name, case in members}  # type: ignore[misc]
        return self._cases

    @property
    def description(self) -> str:  # type: ignore[override]
        return one_of(self.cases)

    @property
    def given_as(self) -> str:
        return f"{self.held_as} | {literal(self.cases)}"

    def read(self, raw: Attribute) -> E:
        if isinstance(raw, self.enum):
            return raw
        if isinstance(raw, IntegerAttr) and not self.mnemonic:
            raw = raw.value
        if type(raw) is int:
            return self._numbered(raw)
        cases = [self._named(word) for word in self._words(raw)]
        if issubclass(self.enum, Flags):
            return self._numbered(sum({1 << bit for case in cases for bit in range(64) if case >> bit & 1}))
        if len(cases) != 1:
            raise self.mismatch(raw)
        return cases[0]

    def _words(self, raw: Attribute) -> list[str]:
        if isinstance(raw, Parameters) and not raw.named:
            if self.mnemonic and raw.name not in self._mnemonics:
                message = f"expected #{self.mnemonic}<...>, but found #{raw.name}<...>"
                raise Problem(message, code="invalid-attribute")
            return [word for part in raw.positional for word in self._words(part)]
        if isinstance(raw, (Word, Type, str)):  # `f16` and `none` were read as types
            return list(map(str.strip, str(raw).split("|")))
        raise self.mismatch(raw)

    def _named(self, word: str) -> E:
        case = self.cases.get(self._synonyms.get(word, word))
        if case is None:
            raise Problem(
                f"there is no case '{word}'",
                code="unknown-case",
                hint=lambda: " ".join(
                    filter(None, [did_you_mean(word, self.cases), f"use {self.description}"])
                ),
            )
        return case

    def _numbered(self, number: int) -> E:
        known = self.cases.values()
        if number not in (range(1 << max(known).bit_length()) if issubclass(self.enum, Flags) else known):
            raise Problem(
                f"no case has the number {number}", code="unknown-case", hint=f"use {self.description}"
            )
        return self.enum(number)

    def words(self, value: E) -> list[str]:
        """The case's spelling or, for a union of flags that has none, those of its flags."""
        exact = [word for word, case in self.cases.items() if case == value]
        return exact[:1] or [
            word for word, case in self.cases.items() if case & value and case.bit_count() == 1
        ]

    def _spelt(self, value: E) -> str:
        return self.separator.join(f'"{word}"' if "-" in word else word for word in self.words(value))

    def write(self, value: E) -> str:
        if not self.mnemonic:
            return f"{int(value)} : {self.stored_as}"
        if self.style == "spaced":
            return f"#{self.mnemonic.replace('.', '<', 1)} {self._spelt(value)}>"
        return f"#{self.mnemonic}<{self._spelt(value)}>"

    def write_short(self, value: E) -> str:
        return {"bracketed": "<{}>", "quoted": '"{}"'}.get(self.style, "{}").format(self._spelt(value))


class _Spelt:
    attr_kind: EnumKind[Any]

    def __init_subclass__(cls, **options: Any) -> None:
        cls.attr_kind = EnumKind(cls, **options)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return self.attr_kind.separator.join(self.attr_kind.words(self))

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)


class Keyword(_Spelt, IntEnum):
    """One of several cases, each spelt as its name in lower case unless `spell` maps the name to a spelling.

    The class takes `EnumKind`'s options: `class CtaGroup(Keyword, mnemonic="nvvm.cta_group")`. `formerly`
    lists other generations' mnemonics, and `synonyms` maps their spellings of a case to MLIR 22's.
    """

    __str__, __format__ = _Spelt.__str__, _Spelt.__format__


class Flags(_Spelt, IntFlag):
    """A set of cases, declared as a `Keyword` is."""

    __str__, __format__ = _Spelt.__str__, _Spelt.__format__
