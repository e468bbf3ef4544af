"""The shapes and types that the warp-level `mma` instructions come in, and the chips that have each."""

from collections.abc import Sequence
from typing import NamedTuple

from translator.dialects.nvvm.chips import (
    AMPERE,
    CLUSTERS,
)
from translator.dialects.nvvm.matrix.fragments import Fragment, MmaShape, MmaType
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm, sm_arch, sm_family


class ElementGroup(NamedTuple):
    """Element types that A and B may mix, and the bits that one takes up in a register."""

    types: tuple[MmaType, ...]
    bits: int


HALF, BRAIN = ElementGroup((MmaType.F16,), 16), ElementGroup((MmaType.BF16,), 16)
TENSOR_FLOAT, DOUBLE = ElementGroup((MmaType.TF32,), 32), ElementGroup((MmaType.F64,), 64)
INT8, INT4 = ElementGroup((MmaType.S8, MmaType.U8), 8), ElementGroup((MmaType.S4, MmaType.U4), 4)
BIT = ElementGroup((MmaType.B1,), 1)
FP8, FP4 = ElementGroup((MmaType.E4M3, MmaType.E5M2), 8), ElementGroup((MmaType.E2M1,), 4)
F8F6F4 = ElementGroup((*FP8.types, MmaType.E3M2, MmaType.E2M3, MmaType.E2M1), 8)

_F16_OR_F32, _F32, _F64, _S32 = (MmaType.F16, MmaType.F32), (MmaType.F32,), (MmaType.F64,), (MmaType.S32,)
_ACCUMULATOR_BITS = {MmaType.F16: 16, MmaType.F64: 64}


class Variant(NamedTuple):
    """One form of the MMA instruction. `k` counts the zeros of a sparse A too. Every shape has n = 8."""

    group: ElementGroup
    m: int
    k: int
    accumulators: tuple[MmaType, ...]
    needs: Needs

    @property
    def geometry(self) -> str:
        return f"m{self.m}n8k{self.k}"

    @property
    def products(self) -> int:
        """How many the warp computes at once: Volta's instruction gives each group of eight lanes its own."""
        return 4 if self.group is HALF and self.m == 8 else 1

    def multiplicand(self, elements: int) -> Fragment:
        return Fragment.holding(elements * self.products, self.group.bits, self.group.types[0].register)

    def accumulator(self, type: MmaType) -> Fragment:
        return Fragment.holding(self.m * 8 * self.products, _ACCUMULATOR_BITS.get(type, 32), type.register)

    @property
    def selectors(self) -> range:
        """Which threads of each four may supply the metadata of a sparse A."""
        bits_per_row = self.k * {TENSOR_FLOAT: 4, INT4: 1, FP4: 1}.get(self.group, 2) // 2
        return range(64 // bits_per_row)  # four threads hold 128 bits, for two rows


_VOLTA, _TURING = sm(70) & ptx(64), sm(75) & ptx(65)
_ADA, _ADA_LATER = sm(89) & ptx(84), sm(89) & ptx(87)
_SPARSE_AMPERE = sm(80) & ptx(71)
_SM120_FAMILY, _SM120_ONLY = sm_family(120) & ptx(87), sm_arch(120, 121) & ptx(87)

DENSE = (
    Variant(HALF, 8, 4, _F16_OR_F32, _VOLTA),
    Variant(HALF, 16, 8, _F16_OR_F32, _TURING),
    Variant(HALF, 16, 16, _F16_OR_F32, AMPERE),
    *(Variant(BRAIN, 16, k, _F32, AMPERE) for k in (8, 16)),
    *(Variant(TENSOR_FLOAT, 16, k, _F32, AMPERE) for k in (4, 8)),
    Variant(DOUBLE, 8, 4, _F64, AMPERE),
    *(Variant(DOUBLE, 16, k, _F64, CLUSTERS) for k in (4, 8, 16)),
    Variant(INT8, 8, 16, _S32, _TURING),
    *(Variant(INT8, 16, k, _S32, AMPERE) for k in (16, 32)),
    Variant(INT4, 8, 32, _S32, _TURING),
    *(Variant(INT4, 16, k, _S32, AMPERE) for k in (32, 64)),
    Variant(BIT, 8, 128, _S32, AMPERE),  # sm_75 has it with xor, but LLVM 22 cannot compile it there
    *(Variant(BIT, 16, k, _S32, AMPERE) for k in (128, 256)),
    Variant(FP8, 16, 16, _F16_OR_F32, _ADA_LATER),
    Variant(FP8, 16, 32, _F16_OR_F32, _ADA),
)
SPARSE = (
    *(Variant(HALF, 16, k, _F16_OR_F32, _SPARSE_AMPERE) for k in (16, 32)),
    *(Variant(BRAIN, 16, k, _F32, _SPARSE_AMPERE) for k in (16, 32)),
    *(Variant(TENSOR_FLOAT, 16, k, _F32, _SPARSE_AMPERE) for k in (8, 16)),
    *(Variant(INT8, 16, k, _S32, _SPARSE_AMPERE) for k in (32, 64)),
    *(Variant(INT4, 16, k, _S32, _SPARSE_AMPERE) for k in (64, 128)),
    Variant(FP8, 16, 64, _F32, _ADA),
)
SPARSE_F8F6F4 = (Variant(F8F6F4, 16, 64, _F16_OR_F32, _SM120_FAMILY),)
SCALED_F8F6F4 = (Variant(F8F6F4, 16, 32, _F32, _SM120_FAMILY),)
SCALED_FP4 = (Variant(FP4, 16, 64, _F32, _SM120_FAMILY),)
SPARSE_SCALED_F8F6F4 = (Variant(F8F6F4, 16, 64, _F32, _SM120_FAMILY),)
SPARSE_SCALED_FP4 = (Variant(FP4, 16, 128, _F32, _SM120_ONLY),)


def find_variant(variants: Sequence[Variant], shape: MmaShape, a: MmaType, b: MmaType) -> Variant:
    """The one with this shape and these element types, or else a `Problem` that says what there is."""
    of_type = [variant for variant in variants if a in variant.group.types]
    if not of_type:
        known = dict.fromkeys(type for variant in variants for type in variant.group.types)
        raise Problem(f"it cannot multiply {a}", hint=f"use {one_of(known)}", at=str(a))
    if b not in (partners := of_type[0].group.types):
        raise Problem(f"it cannot multiply {a} by {b}", hint=f"B must be {one_of(partners)}", at=str(b))
    for variant in of_type:
        if variant.geometry == shape.geometry:
            return variant
    hint = f"use {one_of(variant.geometry for variant in of_type)}"
    raise Problem(f"it has no shape {shape.geometry} for {a}", hint=hint, at="shape")
