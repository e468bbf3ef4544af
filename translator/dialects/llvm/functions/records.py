"""The values of function attributes that have parameters of their own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from translator.dialects.llvm import llvm
from translator.ir.attributes import Attribute, IntegerAttr, Parameters, spell
from translator.ir.types import I64
from translator.ir.typesets import FLOATS, INTEGERS
from translator.opdef.fields import attr, optional_attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, INT, INT64, STRING, TYPE, ArrayOf, Int
from translator.opdef.records import Record, Several
from translator.support.problems import Problem, brief


class Access(Keyword):
    NONE, READ, WRITE, READWRITE = range(4)


@llvm.record
class MemoryEffects(Record, mnemonic="llvm.memory_effects"):
    """What a function may do to each kind of memory."""

    other = attr("other", Access)
    arguments, inaccessible = attr("argMem", Access), attr("inaccessibleMem", Access)
    errno = attr("errnoMem", Access)
    target0, target1 = attr("targetMem0", Access), attr("targetMem1", Access)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        """Before MLIR 22 there were only the first three kinds."""
        named = {str(key): value for key, value in raw.named.items()}
        other = named.get("other")
        return cls(**{"errnoMem": Access.NONE, "targetMem0": other, "targetMem1": other} | named)

    @property
    def text(self) -> str:
        return (
            f"memory({self.other}, argmem: {self.arguments}, inaccessiblemem: {self.inaccessible}, "
            f"errnomem: {self.errno}, target_mem0: {self.target0}, target_mem1: {self.target1})"
        )


@llvm.record
class TargetFeatures(Record, mnemonic="llvm.target_features"):
    """Features to turn on or off, such as `+sve`."""

    positional = 1
    features = attr("features", ArrayOf(STRING), default=())

    def verify(self) -> Iterator[Problem]:
        for feature in self.features:
            if not feature.startswith(("+", "-")) or "," in feature:
                message = f"{brief(spell(feature))} is not one feature with '+' or '-' before it"
                yield Problem(message, code="invalid-attribute", hint='write them as ["+a", "-b"]')


@llvm.record
class VScaleRange(Record, mnemonic="llvm.vscale_range"):
    """The bounds of a scalable vector's multiplier. A `most` of 0 means no bound."""

    least, most = attr("minRange", Int(None, range(1 << 32))), attr("maxRange", Int(None, range(1 << 32)))


@llvm.record
class VecTypeHint(Record, mnemonic="llvm.vec_type_hint"):
    """The type that an OpenCL kernel mostly computes with."""

    hint, is_signed = attr("hint", TYPE), attr("is_signed", BOOL, default=False)

    def verify(self) -> Iterator[Problem]:
        if self.hint not in INTEGERS | FLOATS:
            yield Problem(
                f"the hint must be a number or a vector of them, not {brief(self.hint)}", code="type-mismatch"
            )


class CountOrigin(Keyword):
    REAL, SYNTHETIC = range(2)


@llvm.record
class EntryCount(Record, mnemonic="llvm.function_entry_count"):
    """How often a profile saw the function entered. Up to MLIR 22 it is a plain integer."""

    count = attr("entry_count", INT)
    origin = attr("count_type", CountOrigin, default=CountOrigin.REAL)
    imports = optional_attr("imports", Several(INT))

    @classmethod
    def of(cls, raw: Attribute) -> EntryCount:
        found: EntryCount = (
            cls.attr_kind.read(raw) if isinstance(raw, Parameters | Record) else cls(count=INT64.read(raw))
        )
        return found

    @property
    def plainest(self) -> Attribute:
        """The count as MLIR 22's plain integer, unless it has more than that can hold."""
        return self if self.origin or self.imports else IntegerAttr(self.count, I64)
