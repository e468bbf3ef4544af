"""Ops that take many types in MLIR and LLVM IR, of which each chip can compile only some."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import ClassVar

from translator.dialects.rocdl.base import RocdlOp, unfit_type
from translator.ir.types import (
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.lowering.emitter import Emitter
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief
from translator.targets import Needs


class HasVariants(RocdlOp):
    """An op whose field `varying` takes the types in `variants`, each on its own chips."""

    variants: ClassVar[Mapping[Type, Needs]]
    varying: ClassVar[str] = "res"
    role: ClassVar[str]  # what messages call that field

    def verify(self) -> Iterator[Problem]:
        type = getattr(self, self.varying).type
        if type not in self.variants:
            yield unfit_type(self.role, type, f"use {one_of(self.variants)}")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        type = getattr(self, self.varying).type
        if type in self.variants and ir.target and not self.variants[type].met_by(ir.target):
            message, hint = self.variants[type].explain(ir.target)
            usable = [other for other, needs in self.variants.items() if needs.met_by(ir.target)]
            hints = [hint, usable and f"here use {one_of(usable)}"]
            yield Problem(
                f"with {type} it {message}", code="wrong-chip", hint="; ".join(map(str, filter(None, hints)))
            )


def _is_data(type: Type) -> bool:
    if isinstance(type, StructType):
        return not type.named_structs and all(map(_is_data, type.fields))
    if isinstance(type, ArrayType):
        return _is_data(type.element)
    return bool(type.llvm) and isinstance(type.scalar, IntType | FloatType | PointerType)


# LLVM's verifier takes all of these, and cannot even name an intrinsic after some of the rest.
DATA = TypeSet("a number, a pointer, or a vector, array or unnamed struct of them", _is_data)


def fills_registers(type: Type) -> bool:
    """Whether code generation has a class of registers for the type. It splits or widens none for an intrinsic."""
    element = type.scalar
    if isinstance(element, PointerType):
        bits = 0 if element.space in (7, 8, 9) else 32  # these spaces point into buffers
    else:
        bits = element.bits if isinstance(element, IntType | FloatType) else 0
    if not isinstance(type, VectorType):
        return bits in (1, 16, 32, 64)
    return type.length > 1 and (bits in (32, 64) or (bits == 16 and type.length.bit_count() == 1))


def without_registers(type: Type, hint: str) -> Problem:
    message = f"LLVM cannot compile it for {brief(type)}"
    return Problem(message, code="type-mismatch", hint=hint, level="chip-error")
