"""Which values of an instruction descriptor's fields go together, and with which op."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from translator.blockscale.bitfields import spell, spell_range
from translator.blockscale.chips import K96_CHIP, lacks_k96
from translator.blockscale.kinds import KINDS
from translator.blockscale.tensor_memory import check_scale_id
from translator.support.diagnostics import one_of

# Keyed like `InstructionDescriptor`. The A or B type is absent where its code is undefined.
Fields = Mapping[str, Any]

_EIGHT_BIT_TYPES = ("e4m3", "e5m2", "s8", "u8")
_SIX_BIT_TYPES = ("e2m3", "e3m2")


class Context(NamedTuple):
    """What the op states outside its descriptor. None is unknown."""

    block_size: int | None
    cta_group: int | None
    sparse: bool | None
    ws: bool | None
    chip: str | None


class _Form(NamedTuple):
    """One way to issue an MMA, and the shapes that it takes."""

    cta_group: int
    ws: bool
    m: Sequence[int]
    n: Sequence[int]

    @property
    def name(self) -> str:
        return "the .ws form" if self.ws else f"CTA group {self.cta_group}"


def mma_faults(kind: str, fields: Fields, context: Context) -> Iterator[str]:
    yield from _shape_faults(kind, fields, context)
    yield from _k96_faults(fields, context)
    yield from _sparsity_faults(fields, context)
    yield from _operand_faults(kind, fields)
    yield from _scale_faults(kind, fields, context.block_size)
    if fields["max_shift"] and (context.ws is False or context.cta_group == 2):
        yield f"the largest B shift is {fields['max_shift']}, but only the .ws form shifts B; use 0"


def _transposes_8_bit_b(fields: Fields) -> bool:
    return fields["transpose_b"] and fields.get("b_type") in _EIGHT_BIT_TYPES


def _forms(kind: str, fields: Fields) -> list[_Form]:
    n_single: Sequence[int] = range(8, 257, 8)
    n_pair = range(16, 257, 16)
    if _transposes_8_bit_b(fields):
        n_single, n_pair = range(16, 257, 16), range(32, 257, 32)
    elif kind == "i8":
        n_single, n_pair = (8, 16, 24, *range(32, 257, 16)), range(32, 257, 32)
    if KINDS[kind].block_sizes:
        m_pair = (256,) if fields["sparse"] else (128, 256)
        return [_Form(1, False, (128,), n_single), _Form(2, False, m_pair, n_pair)]
    return [
        _Form(1, False, (64, 128), n_single),
        _Form(2, False, (128, 256), n_pair),
        _Form(1, True, (32, 64, 128), (64, 128) if fields["sparse"] else (64, 128, 256)),
    ]


def _sizes(sizes: Sequence[int]) -> str:
    return spell_range(sizes) if isinstance(sizes, range) else one_of(sizes)


def _shape_faults(kind: str, fields: Fields, context: Context) -> Iterator[str]:
    m, n = fields["m"], fields["n"]
    every_form = _forms(kind, fields)
    forms = [
        form
        for form in every_form
        if context.cta_group in (None, form.cta_group) and context.ws in (None, form.ws)
    ]
    if not forms:
        asked = ".ws form" if context.ws else "form"
        group = "" if context.cta_group is None else f" with CTA group {context.cta_group}"
        yield f"kind {kind} has no {asked}{group}; use {one_of(form.name for form in every_form)}"
        return
    subject = f"{'sparse ' if fields['sparse'] else ''}kind {kind}"
    with_this_m = [form for form in forms if m in form.m]
    if not with_this_m:
        legal = ", or ".join(f"M = {_sizes(form.m)} with {form.name}" for form in forms)
        others = one_of(form.name for form in every_form if m in form.m)
        yield f"M is {m}, but {subject} takes {legal}" + (f"; M = {m} needs {others}" if others else "")
    forms = with_this_m or forms
    if not any(n in form.n for form in forms):
        legal = ", or ".join(f"N = {_sizes(form.n)} with {form.name}" for form in forms)
        reason = " when an 8-bit B is transposed" if _transposes_8_bit_b(fields) else ""
        yield f"N is {n}, but {subject} takes {legal}{reason}"


def _k96_faults(fields: Fields, context: Context) -> Iterator[str]:
    if fields["k"] != 96:
        return
    # The PTX ISA lists only CTA group 2 with M = 256, but CUTLASS's sm_103 kernels use it with every dense shape.
    if fields["sparse"]:
        yield "K = 96 (bit 31) needs a dense A; otherwise use the default K"
    if lacks_k96(context.chip):
        yield f"{context.chip} has no K = 96 (bit 31); use the default K, or target {K96_CHIP}"


def _sparsity_faults(fields: Fields, context: Context) -> Iterator[str]:
    if context.sparse and not fields["sparse"]:
        yield "the op is sparse, but the descriptor says that A is dense; set bit 2, or use the dense op"
    elif context.sparse is False and fields["sparse"]:
        yield "the op is dense, but the descriptor says that A is sparse; clear bit 2, or use the sparse op"
    elif fields["sparsity_selector"] and not fields["sparse"]:
        yield f"the sparsity selector is {fields['sparsity_selector']}, but A is dense; use 0"


def _operand_faults(kind: str, fields: Fields) -> Iterator[str]:
    types = {"A": fields.get("a_type"), "B": fields.get("b_type")}
    if fields["d_type"] == "f16" and "bf16" in types.values():
        yield "BF16 operands cannot accumulate in F16; use an F32 accumulator"
    for operand, element in types.items():
        if not fields[f"transpose_{operand.lower()}"]:
            continue
        # The PTX ISA lists no transposed FP4 at all, but Triton emits it where the elements are padded.
        if kind in ("mxf4", "mxf4nvf4"):
            yield f"kind {kind} cannot transpose {operand}; store {operand} K-major"
        elif element in _SIX_BIT_TYPES:
            yield f"{operand} is {spell(element)}, which cannot be transposed; store {operand} K-major"


def _scale_faults(name: str, fields: Fields, block_size: int | None) -> Iterator[str]:
    kind = KINDS[name]
    if not kind.block_sizes:
        if block_size is not None:
            scaled = one_of(other for other in KINDS if KINDS[other].block_sizes)
            yield f"kind {name} is not block-scaled; leave out the block size, or use kind {scaled}"
        return
    if block_size is not None and block_size not in kind.block_sizes:
        yield f"kind {name} has no block size {block_size}; use {one_of(kind.block_sizes)}"
        return
    is_ue4m3 = fields["scale_type"] == "ue4m3"
    if is_ue4m3 and block_size == 32:
        yield "UE4M3 scales need block size 16; for block size 32, set bit 23 to choose UE8M0"
    if block_size is None:
        block_size = 16 if is_ue4m3 else 32  # the larger block leaves more IDs legal
    # A sparse MMA doubles K and the elements under one scale alike, so the dense K gives the count.
    scales_per_row = (fields["k"] or kind.dense_k) // block_size
    for operand in "AB":
        for fault in check_scale_id(fields[f"{operand.lower()}_scale_id"], scales_per_row=scales_per_row):
            yield f"for {operand}, {fault}"
