"""What ops that touch memory share: alias metadata, cache policies, and the sizes of a load to LDS."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.diagnostics import did_you_mean, one_of
from translator.dialects.llvm.access_metadata import HasAliasMetadata
from translator.dialects.rocdl.base import RocdlOp
from translator.dialects.rocdl.chips import GFX950
from translator.ir.attributes import Attribute, Parameters
from translator.ir.keywords import Flags
from translator.ir.kinds import Int
from translator.ir.operation import Value
from translator.ir.problems import Problem
from translator.lowering.builder import Builder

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


class _CachePolicy(Int):
    """An integer, which later generations may spell by a family's own names: `gfx942<sc0|nt>`."""

    def __init__(self) -> None:
        super().__init__()
        self.description = "an integer or a cache policy such as gfx942<sc0|nt>"

    def scan(self, cursor: Cursor) -> Attribute | None:
        start, family = cursor.pos, cursor.peek_word()
        if family and cursor.accept(family) and cursor.sees("<"):
            return Parameters(family, cursor.parse("short").positional)
        cursor.pos = start
        return None if family else super().scan(cursor)

    def read(self, raw: Attribute) -> int:
        if not isinstance(raw, Parameters):
            return super().read(raw)
        family = raw.name.removeprefix("rocdl.").removesuffix("_cache_policy")
        if family not in _FAMILIES:
            hint = did_you_mean(family, _FAMILIES) or f"use {one_of(_FAMILIES)}"
            raise Problem(f"there is no family of cache policies '{family}'", code="unknown-case", hint=hint)
        return int(_FAMILIES[family].attr_kind.read(raw))


CACHE_POLICY = _CachePolicy()


class Access(HasAliasMetadata, RocdlOp):
    def lower(self, ir: Builder) -> Value:
        return self.call(ir, suffix=self.metadata_suffix(ir))


class SizedLoadToLds(Access):
    """Its field `size` is the number of bytes that each lane loads."""

    def verify_constants(self, ir: Builder) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        size = self.immediate(ir, "size")
        if size in (12, 16):
            if ir.target and not GFX950.met_by(ir.target):
                message, hint = GFX950.explain(ir.target)
                yield Problem(f"a load of {size} bytes {message}", code="wrong-chip", hint=hint)
        elif size not in (None, 1, 2, 4):
            hint = "use 1, 2 or 4, or on gfx950 also 12 or 16"
            yield Problem(
                f"a lane cannot load {size} bytes", code="out-of-range", hint=hint, level="hardware"
            )
