"""What ops that touch memory share: alias metadata, and a cache policy whose bits each family of chips names."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, ClassVar

from translator.dialects.llvm.metadata.access import HasAliasMetadata
from translator.dialects.rocdl.base import RocdlOp
from translator.dialects.rocdl.chips import GFX12, GFX942
from translator.dialects.rocdl.immediates import Encoded, Immediate
from translator.ir.attributes import Attribute, Parameters
from translator.ir.operation import LiteralOperand, Value
from translator.ir.types import I32
from translator.lowering.emitter import Emitter
from translator.opdef.keywords import Flags
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.problems import Problem
from translator.syntax.kinds import ScannedKind
from translator.targets import Target

if TYPE_CHECKING:
    from translator.syntax.cursor import Cursor

_VOLATILE = 1 << 31


class PreGfx12Policy(Flags, mnemonic="rocdl.pre_gfx12_cache_policy", formerly=["pre_gfx12"]):
    NONE, GLC, SLC, DLC, SWZ, SCC, ALL, VOLATILE = 0, 1, 2, 4, 8, 16, 23, _VOLATILE


class Gfx942Policy(Flags, mnemonic="rocdl.gfx942_cache_policy", formerly=["gfx942"]):
    NONE, SC0, NT, SWZ, SC1, VOLATILE = 0, 1, 2, 8, 16, _VOLATILE


class Gfx12Policy(Flags, mnemonic="rocdl.gfx12_cache_policy", formerly=["gfx12"]):
    NONE, NT, HT, LU, NT_RT, RT_NT, NT_HT, NT_WB = range(8)
    SCOPE_SE, SCOPE_DEV, SCOPE_SYS, NV, SWZ, SCAL, VOLATILE = 8, 16, 24, 32, 64, 2048, _VOLATILE


class Gfx12AtomicPolicy(Flags, mnemonic="rocdl.gfx12_atomic_cache_policy", formerly=["gfx12_atomic"]):
    NONE, RETURN, NT, CASCADE = 0, 1, 2, 4
    SCOPE_SE, SCOPE_DEV, SCOPE_SYS, NV, VOLATILE = 8, 16, 24, 32, _VOLATILE


_FAMILIES: dict[str, type[Flags]] = {
    "pre_gfx12": PreGfx12Policy,
    "gfx942": Gfx942Policy,
    "gfx12": Gfx12Policy,
    "gfx12_atomic": Gfx12AtomicPolicy,
}


class _CachePolicy(Encoded, ScannedKind[int]):
    """An integer, which later generations may spell by a family's own names: `gfx942<sc0|nt>`."""

    def __init__(self) -> None:
        super().__init__(None, choices="a cache policy's bits")
        self.description = f"an i32, or a {one_of(family.__name__ for family in _FAMILIES.values())}"

    def scan(self, cursor: Cursor) -> Attribute | None:
        start, family = cursor.pos, cursor.peek_word()
        if family and cursor.accept(family) and cursor.sees("<"):
            return Parameters(family, cursor.parse("short").positional)
        cursor.pos = start
        return None if family else super().scan(cursor)

    def read(self, raw: Attribute) -> int:
        if isinstance(raw, Flags) and type(raw) in _FAMILIES.values():
            return raw
        if not isinstance(raw, Parameters):
            return super().read(raw)
        family = raw.name.removeprefix("rocdl.").removesuffix("_cache_policy")
        if family not in _FAMILIES:
            hint = did_you_mean(family, _FAMILIES) or f"use {one_of(_FAMILIES)}"
            raise Problem(f"there is no family of cache policies '{family}'", code="unknown-case", hint=hint)
        policy: int = _FAMILIES[family].attr_kind.read(raw)
        return policy


CACHE_POLICY = _CachePolicy()


def policy_attribute(key: str, formerly: tuple[str, ...] = ()) -> Immediate:
    return Immediate(I32, default=0, kind=CACHE_POLICY, key=key, formerly=formerly)


def _spell(policy: Flags) -> str:
    family = next(name for name, enum in _FAMILIES.items() if isinstance(policy, enum))
    return f"{family}<{'|'.join(policy.attr_kind.words(policy)) or 'none'}>"


class HasCachePolicy(RocdlOp):
    """Checks the field `cache_policy`, if the op has one."""

    is_atomic: ClassVar[bool] = False

    def _family_on(self, target: Target) -> str:
        if GFX12.met_by(target):
            return "gfx12_atomic" if self.is_atomic else "gfx12"
        return "gfx942" if GFX942.met_by(target) else "pre_gfx12"

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        policy = self.immediate(ir, "cache_policy") if "cache_policy" in self.arguments else None
        if not policy or not ir.target:
            return
        family = self._family_on(ir.target)
        enum = _FAMILIES[family]
        given = self.definition.fields["cache_policy"].of(self)
        named = given.value if isinstance(given, LiteralOperand) else given
        bits = policy % (1 << 32)
        if unknown := bits & ~reduce(or_, map(int, enum.__members__.values())):
            message = f"the bits {unknown:#x} of the cache policy mean nothing on {ir.target}"
        elif isinstance(named, Flags) and str(named) != str(enum(bits)):
            message = f"the bits of {_spell(named)} mean {_spell(enum(bits))} on {ir.target}"
        else:
            return
        cases = one_of(f"{word} ({int(case)})" for word, case in enum.attr_kind.cases.items())
        hint = f"use {family}<...> with {cases}"
        yield Problem(message, code="forbidden-operand", hint=hint, level="chip-warning")


class Access(HasAliasMetadata, HasCachePolicy):
    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, suffix=self.metadata_suffix(ir))
