"""Numbers that are encoded in an instruction: as attributes, or as operands that must be constants.

LLVM takes any value for most of them, and cuts off the bits that do not fit. So each knows its `legal` values.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from translator.ir.attributes import Attribute, IntegerAttr
from translator.ir.types import I1, I32, IntType
from translator.lowering.table import Imm
from translator.opdef.fields import REQUIRED, Operand, camel_case
from translator.opdef.keywords import Flags, Keyword
from translator.opdef.kinds import Int, literal, spell_choices
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.syntax.kinds import ScannedKind

if TYPE_CHECKING:
    from translator.syntax.cursor import Cursor


class Encoded(Int):
    """An integer of which the hardware takes only the `legal` values. With None, its op checks it."""

    def __init__(self, legal: Collection[int] | None, type: IntType = I32, choices: str = "") -> None:
        super().__init__(type)
        self.legal, self.choices = legal, choices or spell_choices(legal or ())
        self.description = f"an {type}: {self.choices}"

    def write(self, value: int) -> str:
        return super().write(int(value))

    def write_short(self, value: int) -> str:
        return str(int(value))


class NeverLiteral(Encoded, ScannedKind[int]):
    """The kind of an operand that the builder takes as a number, but that text always gives as a %value."""

    def scan(self, cursor: Cursor) -> None:
        return None


class Coded(Encoded):
    """An integer that later generations spell as a case of `enum`. It is read as that case, if there is one."""

    def __init__(self, enum: type[Keyword | Flags], type: IntType = I32) -> None:
        self._names = enum.attr_kind
        cases, is_set = self._names.cases, issubclass(enum, Flags)
        listed = one_of(f"{word} ({int(case)})" for word, case in cases.items())
        self._known = range(1 << max(cases.values()).bit_length() if is_set else len(cases))
        super().__init__(self._known, type, f"a sum of {listed}" if is_set else listed)
        self.description = f"a {enum.__name__}: {self.choices}"

    @property
    def given_as(self) -> str:
        """Not `int`, which any other enum is too."""
        return f"{self._names.held_as} | {literal([*self._names.cases, *self._names.cases.values()])}"

    def read(self, raw: Attribute) -> int:
        if isinstance(raw, Keyword | Flags) and not isinstance(raw, self._names.enum):
            message = f"expected a {self._names.enum.__name__}, but found a {type(raw).__name__}"
            raise Problem(message, code="invalid-attribute")
        if isinstance(raw, IntegerAttr | int):
            raw = super().read(raw)
            if raw not in self._known:
                return raw
        case: int = self._names.read(raw)
        return case


class Immediate(Imm):
    """An attribute whose MLIR key is its name in camel case, unless it has another `key`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or camel_case(name)


def limited(legal: Collection[int], type: IntType = I32, key: str = "") -> Immediate:
    return Immediate(type, kind=Encoded(legal, type), key=key)


def coded(kind: Coded, *, optional: bool = False, key: str = "") -> Immediate:
    """An immediate that later generations spell as an enum. If optional, it defaults to the first case."""
    return Immediate(kind.type or I32, default=kind.read(0) if optional else REQUIRED, kind=kind, key=key)


def switch(key: str = "") -> Immediate:
    return Immediate(I1, key=key)


OPTIONAL_SWITCH = Immediate(I1, default=False)


class ConstantOperand(Operand[Any]):
    """An i32 operand that must be a constant. Later generations may make it the attribute `key`.

    The builder takes a number for it, and where it is `optional`, zero if none is given.
    """

    def __init__(self, kind: Encoded, key: str = "", *, optional: bool = False) -> None:
        super().__init__(I32, "one", literal=kind)
        self.kind, self.key, self.has_default = kind, key, optional

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or name

    @property
    def description(self) -> str:
        return f"a constant, {self.kind.description}{' (default 0)' * self.has_default}"
