"""The 32-bit instruction descriptor of `tcgen05.mma`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from translator.blockscale.bitfields import refuse
from translator.blockscale.chips import judged_bits
from translator.blockscale.kinds import (
    KINDS,
    AccumulatorType,
    ElementType,
    MmaKindName,
    ScaleType,
    kind_named,
)
from translator.blockscale.mma_rules import Context, mma_faults


class InstructionDescriptor(NamedTuple):
    """The shape and types of one MMA. Types are spelt as in PTX: "e2m1", "bf16", "s8", "ue8m0"."""

    kind: MmaKindName
    m: int
    n: int
    a_type: ElementType
    b_type: ElementType
    d_type: AccumulatorType = "f32"
    scale_type: ScaleType | None = None  # block-scaled kinds must state it
    a_scale_id: int = 0  # the byte of a tensor-memory word that holds the first scale
    b_scale_id: int = 0
    transpose_a: bool = False  # M-major instead of K-major
    transpose_b: bool = False  # N-major instead of K-major
    negate_a: bool = False
    negate_b: bool = False
    sparse: bool = False
    sparsity_selector: int = 0
    saturate: bool = False
    max_shift: int = 0  # of B, in a weight-stationary MMA
    k: int | None = None  # 96, or None for the K that the kind and sparsity imply

    def encode(
        self,
        *,
        block_size: int | None = None,
        cta_group: int | None = None,
        ws: bool | None = None,
        chip: str | None = None,
    ) -> int:
        """The descriptor as an unsigned integer. Raises ValueError if no op with this context accepts it."""
        context = Context(block_size, cta_group, None, ws, chip)
        refuse(self._value_faults())
        refuse(mma_faults(self.kind, self._asdict(), context))
        return KINDS[self.kind].layout.pack(self._asdict())

    @classmethod
    def decode(cls, value: int, kind: MmaKindName) -> InstructionDescriptor:
        """The fields of `value`, legal together or not. Raises ValueError for bits with no meaning."""
        layout = kind_named(kind).layout
        word = layout.unsigned(value)
        refuse([*layout.code_faults(word), *layout.reserved_faults(word)])
        return cls(kind=kind, **layout.unpack(word))

    def _value_faults(self) -> Iterator[str]:
        layout = kind_named(self.kind).layout
        for name, value in self._asdict().items():
            if name in ("m", "n") and isinstance(value, int):
                continue  # the shape rules are narrower than the fields, so they give better advice
            if name in layout.fields:
                yield from layout.fields[name].value_faults(value, layout.owner)
            elif name != "kind" and value != (default := self._field_defaults[name]):
                yield f"{layout.owner} has no {name} field; leave it at {default!r}"


def check_instruction_descriptor(
    value: int,
    kind: MmaKindName | None = None,
    *,
    block_size: int | None = None,
    cta_group: int | None = None,
    sparse: bool | None = None,
    ws: bool | None = None,
    chip: str | None = None,
) -> list[str]:
    """The faults of `value` as the descriptor of an op with this context.

    With no `kind`, these are the faults under the kind that fits best.
    """
    context = Context(block_size, cta_group, sparse, ws, chip)
    return min((_faults(value, name, context) for name in (KINDS if kind is None else [kind])), key=len)


def _faults(value: int, name: str, context: Context) -> list[str]:
    kind = kind_named(name)
    word = kind.layout.unsigned(value)
    return [
        *kind.layout.code_faults(word),
        *mma_faults(name, InstructionDescriptor._field_defaults | kind.layout.unpack(word), context),
        *kind.layout.reserved_faults(judged_bits(word, context.chip, kind.later_bits)),
    ]
