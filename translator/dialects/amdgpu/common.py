"""What several files of amdgpu ops share: the chip, sets of types, and the packing of narrow elements."""

from __future__ import annotations

from collections.abc import Sequence

from translator.convert.expressions import Expr, constant
from translator.convert.rewriter import Rewriter
from translator.dialects.rocdl.chips import GFX12, GFX950
from translator.ir.types import FloatType, Type, TypeSet, VectorType
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import ANY, Needs, Target, gfx

FP8, BF8, FP8_FNUZ, BF8_FNUZ = map(FloatType, ("f8E4M3FN", "f8E5M2", "f8E4M3FNUZ", "f8E5M2FNUZ"))
FP6, BF6, FP4, E8M0 = map(FloatType, ("f6E2M3FN", "f6E3M2FN", "f4E2M1FN", "f8E8M0FNU"))
# The word for each narrow float in the names of instructions.
FORMAT_NAMES: dict[Type, str] = {
    FP8: "fp8",
    BF8: "bf8",
    FP8_FNUZ: "fp8",
    BF8_FNUZ: "bf8",
    FP6: "fp6",
    BF6: "bf6",
    FP4: "fp4",
}


def chip_of(rewriter: Rewriter) -> Target:
    if rewriter.target is None:
        raise Problem(
            "it needs an AMD chip", code="wrong-chip", hint="name one with --target, such as gfx950"
        )
    return rewriter.target


def format_needs(element: Type) -> Needs:
    """The same instructions mean the FNUZ formats on gfx942, and those of OCP on later chips."""
    if element in (FP8_FNUZ, BF8_FNUZ):
        return gfx("gfx942")
    return GFX950 | GFX12 if element in (FP8, BF8) else ANY


def vectors(elements: Sequence[Type], *lengths: int) -> TypeSet:
    """A length of 0 stands for the scalar."""
    types = [VectorType(length, each) if length else each for each in elements for length in lengths]
    description = f"a vector of {one_of(filter(None, lengths))} {one_of(elements)}"
    return TypeSet(description + ", or one of those alone" * (0 in lengths), types.__contains__)


def as_registers(value: Expr, type: Type) -> Expr:
    """The value's bits as the type of the same size that an instruction takes or gives."""
    if value.rewriter.is_optimised or type is value.type:
        return value.bitcast(type)
    # Only LLVM 22's optimiser needs lanes of six bits taken apart, so one bitcast serves here.
    return value.apply("bitcast", result=type)


def padded(value: Expr, length: int, *, with_zeros: bool = True) -> Expr:
    """A vector of `length` lanes that starts with the value's own."""
    rewriter, type = value.rewriter, VectorType(length, value.type.scalar)
    if value.type is type:
        return value
    whole = constant(rewriter, 0, type) if with_zeros else undefined(rewriter, type)
    for place, lane in enumerate(value.lanes()):
        whole = whole.with_lane(place, lane)
    return whole


def undefined(rewriter: Rewriter, type: Type) -> Expr:
    return Expr(rewriter, rewriter.op("llvm.mlir.undef", result=type))
