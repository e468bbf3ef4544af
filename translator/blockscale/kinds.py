"""Where each MMA kind keeps its fields in the instruction descriptor."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from translator.blockscale.bitfields import FLAG, Field, Layout
from translator.support.diagnostics import one_of

MmaKindName = Literal["f16", "tf32", "f8f6f4", "i8", "mxf8f6f4", "mxf4", "mxf4nvf4"]
ElementType = Literal["f16", "bf16", "tf32", "e4m3", "e5m2", "e2m3", "e3m2", "e2m1", "u8", "s8"]
AccumulatorType = Literal["f16", "f32", "s32"]
ScaleType = Literal["ue8m0", "ue4m3"]


class Kind(NamedTuple):
    layout: Layout
    dense_k: int  # sparsity doubles it
    block_sizes: tuple[int, ...] = ()  # empty for an unscaled kind
    later_bits: int = 0  # reserved here, but given a meaning by later chips


_COMMON = (
    # The PTX ISA reserves these two bits in the block-scaled kinds, but CUTLASS fills them in there too.
    Field("sparsity_selector", "sparsity selector", 0, 1, range(4)),
    Field("sparse", "sparse A", 2, 2, FLAG),
    Field("n", "N", 17, 22, range(0, 512, 8)),
)
_SATURATE = Field("saturate", "saturate", 3, 3, FLAG)
_NEGATE = (Field("negate_a", "negate A", 13, 13, FLAG), Field("negate_b", "negate B", 14, 14, FLAG))
_TRANSPOSE = (
    Field("transpose_a", "transpose A", 15, 15, FLAG),
    Field("transpose_b", "transpose B", 16, 16, FLAG),
)


def _types(codes: Mapping[int, str], b_high: int = 12) -> tuple[Field, Field]:
    return Field("a_type", "A type", 7, 9, codes), Field("b_type", "B type", 10, b_high, codes)


_F8F6F4 = _types({0: "e4m3", 1: "e5m2", 3: "e2m3", 4: "e3m2", 5: "e2m1"})
_FP4 = (*_types({1: "e2m1"}, b_high=11), Field("k", "K", 31, 31, {0: None, 1: 96}))


def _unscaled(name: str, dense_k: int, d_types: Mapping[int, str], *fields: Field) -> Kind:
    own = (
        Field("d_type", "accumulator type", 4, 5, d_types),
        Field("m", "M", 24, 28, range(0, 512, 16)),
        Field("max_shift", "largest B shift", 30, 31, {0: 0, 1: 8, 2: 16, 3: 32}),
    )
    return Kind(Layout(f"kind {name}", 32, *_COMMON, *_TRANSPOSE, *own, *fields), dense_k)


def _scaled(
    name: str, dense_k: int, block_sizes: tuple[int, ...], scale_types: Mapping[int, str], *fields: Field
) -> Kind:
    own = (
        Field("b_scale_id", "B scale ID", 4, 5, range(4)),
        Field("scale_type", "scale type", 23, 23, scale_types),
        Field("m", "M", 27, 28, range(0, 512, 128)),
        Field("a_scale_id", "A scale ID", 29, 30, range(4)),
    )
    layout = Layout(f"kind {name}", 32, *_COMMON, *_NEGATE, *_TRANSPOSE, *own, *fields)
    # Later chips add a K bit, a sparsity version and a third scale type.
    return Kind(layout, dense_k, block_sizes, later_bits=1 << 3 | 1 << 12 | 1 << 24)


KINDS = {
    "f16": _unscaled("f16", 16, {0: "f16", 1: "f32"}, *_types({0: "f16", 1: "bf16"}), *_NEGATE),
    "tf32": _unscaled("tf32", 8, {1: "f32"}, *_types({2: "tf32"}), *_NEGATE),
    "f8f6f4": _unscaled("f8f6f4", 32, {0: "f16", 1: "f32"}, *_F8F6F4, *_NEGATE),
    "i8": _unscaled("i8", 32, {2: "s32"}, *_types({0: "u8", 1: "s8"}), _SATURATE),
    "mxf8f6f4": _scaled("mxf8f6f4", 32, (32,), {1: "ue8m0"}, *_F8F6F4),
    "mxf4": _scaled("mxf4", 64, (32,), {1: "ue8m0"}, *_FP4),
    "mxf4nvf4": _scaled("mxf4nvf4", 64, (16, 32), {0: "ue4m3", 1: "ue8m0"}, *_FP4),
}

MMA_KINDS: tuple[MmaKindName, ...] = get_args(MmaKindName)


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise ValueError(f"unknown MMA kind {name!r}; use {one_of(KINDS)}")
    return KINDS[name]
