"""CDNA's matrix cores: D = A*B + C, spread over a wave of 64 lanes. A name holds the shape as MxNxK."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.dialects.rocdl.base import (
    FP8_PAIRS,
    FUNCTIONAL,
    table,
    vector,
)
from translator.dialects.rocdl.chips import CDNA1_AND_2, GFX90A, GFX942, GFX950
from translator.dialects.rocdl.formats import FORMAT, check_formats, describe_product, fragments
from translator.dialects.rocdl.immediates import (
    Coded,
    ConstantOperand,
    Encoded,
)
from translator.dialects.rocdl.results import HasLooseResult, LooseResult
from translator.ir.types import BF16, F16, F32, F64, I16, I32, I64, Type
from translator.lowering.emitter import Emitter
from translator.opdef.keywords import Flags, Keyword
from translator.opdef.kinds import spell_choices
from translator.support.problems import Problem
from translator.targets import Needs, feature

LANES = 64
MAI, FP8 = feature("mai-insts"), feature("fp8-insts")


class MfmaLanePattern(Keyword, mnemonic="rocdl.mfma_perm_b"):
    NONE, BCAST_FIRST_32, BCAST_SECOND_32, ROTATE_16_RIGHT = range(4)
    BCAST_FIRST_16, BCAST_SECOND_16, BCAST_THIRD_16, BCAST_FOURTH_16 = range(4, 8)


class MfmaNegation(Flags, mnemonic="rocdl.mfma_neg_modifier"):
    NONE, NEG_A, NEG_B, NEG_C = 0, 1, 2, 4


BROADCAST = (
    ConstantOperand(Encoded(range(8)), optional=True),
    ConstantOperand(Encoded(range(16)), optional=True),
)
PATTERN = ConstantOperand(Coded(MfmaLanePattern), optional=True)
NEGATION = ConstantOperand(Coded(MfmaNegation), optional=True)


def accumulator(shape: str, element: Type, blocks: int = 1) -> Type:
    m, n, _ = map(int, shape.split("x"))
    length = m * n * blocks // LANES
    return vector(length, element) if length > 1 else element


class DenseMfma(HasLooseResult):
    """An MFMA of `blocks` pairs of matrices. In each group of 2^cbsz, all take the A of number `abid`."""

    blocks: ClassVar[int]

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        size, source = self.immediate(ir, "cbsz") or 0, self.immediate(ir, "abid") or 0
        if size not in range(8) or source not in range(16):
            return
        if 1 << size > self.blocks:
            name, legal = "cbsz", range(self.blocks.bit_length())
            message = f"'cbsz' shares A among {1 << size} blocks, but the op has {self.blocks}"
        elif source >> size:
            name, legal = "abid", range(1 << size)
            message = f"'abid' picks block {source}, but 'cbsz' makes groups of {1 << size}"
        else:
            return
        hint = f"use {spell_choices(legal)} for '{name}'"
        yield Problem(
            message, code="forbidden-operand", hint=hint, level="chip-warning", at=self.place_of(name)
        )


mfma = table(DenseMfma, args="a b c cbsz abid blgp", syntax=FUNCTIONAL)


def dense(total: Type, shapes: str, suffix: str, factor: Type, elements: int, needs: Needs) -> None:
    """Each lane holds `elements` of A in a `factor`. Where that is more than one matrix, all are multiplied."""
    for shape in shapes.split():
        m, _, k = map(int, shape.split("x"))
        blocks = elements * LANES // (m * k)
        c = accumulator(shape, total, blocks)
        inputs = suffix.strip(".").removesuffix(".1k")
        doc = describe_product(shape, inputs, total, f"in {blocks} separate blocks" * (blocks > 1))
        last = NEGATION if total is F64 else PATTERN
        mfma(
            f"mfma.{total}.{shape}{suffix}",
            (factor, factor, c, *BROADCAST, last),
            LooseResult(c),
            doc,
            needs=needs,
            blocks=blocks,
        )


FOUR_A_LANE = "4x4x4 16x16x4 32x32x4 16x16x16 32x32x8"
dense(F32, "4x4x1 16x16x1 32x32x1 16x16x4 32x32x2", "f32", F32, 1, MAI)
dense(F32, FOUR_A_LANE, "f16", vector(4, F16), 4, MAI)
dense(I32, "4x4x4 16x16x4 32x32x4", "i8", I32, 4, MAI)
dense(I32, "16x16x16 32x32x8", "i8", I32, 4, CDNA1_AND_2)
dense(F32, "4x4x2 16x16x2 32x32x2 16x16x8 32x32x4", "bf16", vector(2, I16), 2, CDNA1_AND_2)
dense(F32, FOUR_A_LANE, "bf16.1k", vector(4, I16), 4, GFX90A)
dense(F64, "4x4x4 16x16x4", "f64", F64, 1, GFX90A)
dense(I32, "16x16x32 32x32x16", ".i8", I64, 8, GFX942)
dense(F32, "16x16x8 32x32x4", ".xf32", vector(2, F32), 2, feature("xf32-insts"))
dense(F32, "16x16x32 32x32x16", ".f16", vector(8, F16), 8, GFX950)
dense(F32, "16x16x32 32x32x16", ".bf16", vector(8, BF16), 8, GFX950)
dense(I32, "16x16x64 32x32x32", ".i8", vector(4, I32), 16, GFX950)
for a, b in FP8_PAIRS:
    dense(F32, "16x16x32 32x32x16", f".{a}.{b}", I64, 8, FP8)

smfmac = table(HasLooseResult, args="a b c index cbsz abid", syntax=FUNCTIONAL)


def sparse(total: Type, shapes: str, inputs: str, element: Type, length: int, needs: Needs) -> None:
    """A is a vector of `length`. It leaves out two of every four elements, so B is twice as long."""
    for shape in shapes.split():
        a, b, c = vector(length, element), vector(2 * length, element), accumulator(shape, total)
        doc = describe_product(shape, inputs, total, "with a sparse A")
        smfmac(
            f"smfmac.{total}.{shape}.{inputs}", (a, b, c, I32, *BROADCAST), LooseResult(c), doc, needs=needs
        )


sparse(F32, "16x16x32 32x32x16", "f16", F16, 4, GFX942)
sparse(F32, "16x16x32 32x32x16", "bf16", I16, 4, GFX942)
sparse(I32, "16x16x64 32x32x32", "i8", I32, 2, GFX942)
sparse(F32, "16x16x64 32x32x32", "f16", F16, 8, GFX950)
sparse(F32, "16x16x64 32x32x32", "bf16", BF16, 8, GFX950)
sparse(I32, "16x16x128 32x32x64", "i8", I32, 4, GFX950)
for a, b in FP8_PAIRS:
    sparse(F32, "16x16x64 32x32x32", f"{a}.{b}", I32, 2, FP8)
    sparse(F32, "16x16x128 32x32x64", f"{a}.{b}", I32, 4, GFX950)

# Each lane holds this many elements of A and of B, and they share one scale.
SCALED_ELEMENTS = 32


class ScaledMfma(HasLooseResult):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_formats(self, ir, SCALED_ELEMENTS)


scaled = table(
    ScaledMfma,
    args="a b c fmt_a fmt_b scale_byte_a scale_a scale_byte_b scale_b",
    syntax=FUNCTIONAL,
    overloads="a b",
)
FRAGMENT = fragments(SCALED_ELEMENTS)
FORMATS = ConstantOperand(FORMAT, "cbsz"), ConstantOperand(FORMAT, "blgp")
BYTE_A, BYTE_B = (ConstantOperand(Encoded(range(4)), key, optional=True) for key in ("opselA", "opselB"))
for shape in ("16x16x128", "32x32x64"):
    c = accumulator(shape, F32)
    scaled(
        f"mfma.scale.f32.{shape}.f8f6f4",
        (FRAGMENT, FRAGMENT, c, *FORMATS, BYTE_A, I32, BYTE_B, I32),
        LooseResult(c),
        describe_product(shape, "f8f6f4", F32, "with an E8M0 scale for each 32"),
        needs=GFX950,
    )
