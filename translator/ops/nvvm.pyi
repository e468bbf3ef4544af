"""The ops of the nvvm dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Op, Value, enums
from translator.types import Type

_BarrierReduction: TypeAlias = enums.BarrierReduction | Literal["popc", "and", "or"]
_BitOperation: TypeAlias = enums.BitOperation | Literal["none", "xor_popc", "and_popc"]
_BlockScaleKind: TypeAlias = enums.BlockScaleKind | Literal["mxf8f6f4", "mxf4", "mxf4nvf4"]
_CacheLevel: TypeAlias = enums.CacheLevel | Literal["L1", "L2"]
_CacheModifier: TypeAlias = enums.CacheModifier | Literal["ca", "cg", "cs", "lu", "cv"]
_CancelQuery: TypeAlias = enums.CancelQuery | Literal["is_canceled", "get_first_cta_id_x", "get_first_cta_id_y", "get_first_cta_id_z"]
_Collector: TypeAlias = enums.Collector | Literal["discard", "lastuse", "fill", "use"]
_CollectorBuffer: TypeAlias = enums.CollectorBuffer | Literal["b0", "b1", "b2", "b3"]
_CopyMulticast: TypeAlias = enums.CopyMulticast | Literal["none", "warpx2_02_13", "warpx2_01_23", "warpx4"]
_CopyShape: TypeAlias = enums.CopyShape | Literal["shape_128x256b", "shape_4x256b", "shape_128x128b", "shape_64x128b", "shape_32x128b"]
_CtaGroup: TypeAlias = enums.CtaGroup | Literal["cta_1", "cta_2"]
_ElementType: TypeAlias = enums.ElementType | Literal["u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32.ftz", "f64", "bf16", "tf32", "tf32.ftz", "b4x16", "b4x16_p64", "b6x16_p32"]
_EvictionPriority: TypeAlias = enums.EvictionPriority | Literal["evict_normal", "evict_first", "evict_last", "evict_unchanged", "no_allocate"]
_FencePlace: TypeAlias = enums.FencePlace | Literal["before", "after"]
_FillMode: TypeAlias = enums.FillMode | Literal["zero", "oob_nan"]
_GridAction: TypeAlias = enums.GridAction | Literal["wait", "launch_dependents"]
_GroupMmaType: TypeAlias = enums.GroupMmaType | Literal["f16", "tf32", "u8", "s8", "b1", "bf16", "e4m3", "e5m2", "f32", "s32"]
_InputScale: TypeAlias = enums.InputScale | Literal["one", "neg"]
_IntegerOverflow: TypeAlias = enums.IntegerOverflow | Literal["wrapped", "satfinite"]
_Interleave: TypeAlias = enums.Interleave | Literal["no_interleave", "b16", "b32"]
_Layout: TypeAlias = enums.Layout | Literal["row", "col"]
_LoadMode: TypeAlias = enums.LoadMode | Literal["tile", "im2col", "im2col_w", "im2col_w_128", "tile_gather4"]
_LoadReduction: TypeAlias = enums.LoadReduction | Literal["min", "max"]
_MatchKind: TypeAlias = enums.MatchKind | Literal["any", "all"]
_MemoryOrder: TypeAlias = enums.MemoryOrder | Literal["weak", "relaxed", "acquire", "release", "acq_rel", "sc", "mmio", "volatile"]
_MemoryScope: TypeAlias = enums.MemoryScope | Literal["cta", "cluster", "gpu", "sys"]
_MmaKind: TypeAlias = enums.MmaKind | Literal["f16", "tf32", "f8f6f4", "i8", "ti16"]
_MmaScaleCount: TypeAlias = enums.MmaScaleCount | Literal["x1", "x2", "x4"]
_MmaScaleFormat: TypeAlias = enums.MmaScaleFormat | Literal["ue8m0", "ue4m3"]
_MmaType: TypeAlias = enums.MmaType | Literal["f16", "f32", "tf32", "u8", "s8", "s32", "b1", "u4", "s4", "bf16", "f64", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1"]
_OutputScale: TypeAlias = enums.OutputScale | Literal["zero", "one"]
_PaddedFormat: TypeAlias = enums.PaddedFormat | Literal["b6x16_p32", "b4x16_p64"]
_PermuteMode: TypeAlias = enums.PermuteMode | Literal["default", "f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]
_Proxy: TypeAlias = enums.Proxy | Literal["alias", "async", "async.global", "async.shared", "tensormap", "generic"]
_ReduxKind: TypeAlias = enums.ReduxKind | Literal["add", "and", "max", "min", "or", "umax", "umin", "xor", "fmin", "fmax"]
_RegisterAction: TypeAlias = enums.RegisterAction | Literal["increase", "decrease"]
_Rounding: TypeAlias = enums.Rounding | Literal["none", "rn", "rm", "rp", "rz", "rna", "rs"]
_Saturation: TypeAlias = enums.Saturation | Literal["none", "satfinite", "sat"]
_Scaling: TypeAlias = enums.Scaling | Literal["default", "block16", "block32"]
_SharedSpace: TypeAlias = enums.SharedSpace | Literal["cta", "cluster"]
_ShuffleKind: TypeAlias = enums.ShuffleKind | Literal["bfly", "up", "down", "idx"]
_Signedness: TypeAlias = enums.Signedness | Literal["unsigned", "signed"]
_StoreMode: TypeAlias = enums.StoreMode | Literal["tile", "im2col", "tile_scatter4", "im2col_w"]
_SwizzleAtomicity: TypeAlias = enums.SwizzleAtomicity | Literal["b16", "b32", "b32_flip_b8", "b64"]
_SwizzleMode: TypeAlias = enums.SwizzleMode | Literal["no_swizzling", "b32", "b64", "b128", "b96"]
_TensorMapField: TypeAlias = enums.TensorMapField | Literal["global_address", "rank", "box_dim", "global_dim", "global_stride", "element_stride", "elemtype", "interleave_layout", "swizzle_mode", "swizzle_atomicity", "fill_mode"]
_TensorReduction: TypeAlias = enums.TensorReduction | Literal["add", "min", "max", "inc", "dec", "and", "or", "xor"]
_TileElement: TypeAlias = enums.TileElement | Literal["b16", "b8", "b8x16.b6x16_p32", "b8x16.b4x16_p64", "s8.s4"]
_TransferDirection: TypeAlias = enums.TransferDirection | Literal["load", "store"]
_TransferShape: TypeAlias = enums.TransferShape | Literal["shape_16x64b", "shape_16x128b", "shape_16x256b", "shape_32x32b", "shape_16x32bx2"]
_VoteKind: TypeAlias = enums.VoteKind | Literal["any", "all", "ballot", "uni"]
_WarpMmaKind: TypeAlias = enums.WarpMmaKind | Literal["f8f6f4"]
_WmmaFragment: TypeAlias = enums.WmmaFragment | Literal["a", "b", "c"]

def addf(
    a: Value | float, b: Value | float, *, flush_to_zero: bool | None = None,
    rounding: _Rounding | None = None, saturation: _Saturation | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add floats, or pairs of them.

    `nvvm.addf`
    - a: f16 or bf16 or f32 or f64 or a vector of 2 f16 or bf16 or f32 or f64
    - b: as a
    - returns res: as a
    - needs any NVIDIA chip
    """

class AddfOp(Op):
    """`nvvm.addf` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    b: Value
    rounding: enums.Rounding
    saturation: enums.Saturation

def bar_warp_sync(mask: Value | int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until every lane in the mask has arrived.

    `nvvm.bar.warp.sync`
    - mask: i32
    - needs sm_30 or later, from PTX 6.0
    """

class BarWarpSyncOp(Op):
    """`nvvm.bar.warp.sync` in a tree."""
    mask: Value

@overload
def barrier(
    barrier_id: Value | int | None = None, threads: Value | int | None = None,
    vote: Value | int | None = None, *, aligned: bool | None = None,
    reduction: _BarrierReduction | None = None, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Wait at a barrier for all threads of the CTA or a number of them, and optionally reduce a vote.

    `nvvm.barrier`
    - barrier_id: i32
    - threads: i32
    - vote: i32
    - returns res: i32, if `result` gives its type
    - needs any NVIDIA chip
    """
@overload
def barrier(
    barrier_id: Value | int | None = None, threads: Value | int | None = None,
    vote: Value | int | None = None, *, aligned: bool | None = None,
    reduction: _BarrierReduction | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait at a barrier for all threads of the CTA or a number of them, and optionally reduce a vote.

    `nvvm.barrier`
    - barrier_id: i32
    - threads: i32
    - vote: i32
    - returns res: i32, if `result` gives its type
    - needs any NVIDIA chip
    """

class BarrierOp(Op):
    """`nvvm.barrier` in a tree."""
    barrier_id: Value | None
    aligned: bool
    threads: Value | None
    vote: Value | None
    reduction: enums.BarrierReduction | None
    res: Value | None

def barrier_arrive(
    *, threads: Value | int, barrier_id: Value | int | None = None, aligned: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Count this warp in at a barrier without waiting for the others.

    `nvvm.barrier.arrive`
    - barrier_id: i32
    - threads: i32
    - needs any NVIDIA chip
    """

class BarrierArriveOp(Op):
    """`nvvm.barrier.arrive` in a tree."""
    barrier_id: Value | None
    aligned: bool
    threads: Value

def barrier_reduction(
    *, vote: Value | int, reduction: _BarrierReduction, barrier_id: Value | int | None = None,
    aligned: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Wait at a barrier for all threads of the CTA, and count or combine their non-zero votes.

    `nvvm.barrier.reduction`
    - barrier_id: i32
    - vote: i32
    - returns res: i32
    - needs any NVIDIA chip
    """

class BarrierReductionOp(Op):
    """`nvvm.barrier.reduction` in a tree."""
    barrier_id: Value | None
    aligned: bool
    vote: Value
    reduction: enums.BarrierReduction
    res: Value

def barrier0(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait at barrier 0 for all threads of the CTA.

    `nvvm.barrier0`
    - needs any NVIDIA chip
    """

class Barrier0Op(Op):
    """`nvvm.barrier0` in a tree."""

def breakpoint(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Stop in the debugger.

    `nvvm.breakpoint`
    - needs any NVIDIA chip
    """

class BreakpointOp(Op):
    """`nvvm.breakpoint` in a tree."""

def cluster_arrive(*, aligned: bool | None = None, attributes: Mapping[str, Any] | None = None) -> None:
    """Arrive at the cluster's barrier, releasing earlier writes.

    `nvvm.cluster.arrive`
    - needs sm_90 or later, from PTX 7.8
    """

class ClusterArriveOp(Op):
    """`nvvm.cluster.arrive` in a tree."""
    aligned: bool

def cluster_arrive_relaxed(
    *, aligned: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive at the cluster's barrier without ordering memory.

    `nvvm.cluster.arrive.relaxed`
    - needs sm_90 or later, from PTX 8.0
    """

class ClusterArriveRelaxedOp(Op):
    """`nvvm.cluster.arrive.relaxed` in a tree."""
    aligned: bool

def cluster_wait(*, aligned: bool | None = None, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until all threads of the cluster have arrived at its barrier.

    `nvvm.cluster.wait`
    - needs sm_90 or later, from PTX 7.8
    """

class ClusterWaitOp(Op):
    """`nvvm.cluster.wait` in a tree."""
    aligned: bool

def clusterlaunchcontrol_query_cancel(
    response: Value, query: _CancelQuery, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read from the answer of try.cancel whether a cluster was taken over, or the position of its first CTA.

    `nvvm.clusterlaunchcontrol.query.cancel`
    - response: i128
    - returns answer: i1 or i32
    - needs sm_100 or later, from PTX 8.6
    """

class ClusterlaunchcontrolQueryCancelOp(Op):
    """`nvvm.clusterlaunchcontrol.query.cancel` in a tree."""
    response: Value
    answer: Value
    query: enums.CancelQuery

def clusterlaunchcontrol_try_cancel(
    response: Value, mbarrier: Value, *, multicast: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Ask to take over a cluster that is not yet launched. The answer goes to shared memory.

    `nvvm.clusterlaunchcontrol.try.cancel`
    - response: !llvm.ptr<3>
    - mbarrier: !llvm.ptr<3>
    - needs sm_100 or later, from PTX 8.6
    """

class ClusterlaunchcontrolTryCancelOp(Op):
    """`nvvm.clusterlaunchcontrol.try.cancel` in a tree."""
    response: Value
    mbarrier: Value
    multicast: bool

def convert_bf16x2_to_f4x2(
    source: Value | float, format: Type | Literal["e2m1", "f4E2M1FN"], scale: Value | int | None = None, *,
    relu: bool | None = None, rounding: _Rounding | None = None, positive_zero: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two bf16 to FP4, saturating.

    `nvvm.convert.bf16x2.to.f4x2`
    - source: vector<2xbf16>
    - scale: i8
    - returns converted: i8
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.1
    """

class ConvertBf16x2ToF4x2Op(Op):
    """`nvvm.convert.bf16x2.to.f4x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_bf16x2_to_f6x2(
    source: Value | float, format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two bf16 to FP6, saturating. Each takes the low bits of a byte.

    `nvvm.convert.bf16x2.to.f6x2`
    - source: vector<2xbf16>
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.1
    """

class ConvertBf16x2ToF6x2Op(Op):
    """`nvvm.convert.bf16x2.to.f6x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_bf16x2_to_f8x2(
    source: Value | float,
    format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2", "ue8m0", "f8E8M0FNU", "ue5m3", "f8E5M3FNU"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    saturation: _Saturation | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two bf16 to FP8, or to ue8m0 or ue5m3 scales.

    `nvvm.convert.bf16x2.to.f8x2`
    - source: vector<2xbf16>
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertBf16x2ToF8x2Op(Op):
    """`nvvm.convert.bf16x2.to.f8x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value
    saturation: enums.Saturation

def convert_bf16x2_to_s2f6x2(
    source: Value | float, scales: Value | int | None = None, result: Type | None = None, *,
    relu: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Scale two bf16 and round them to s2f6, saturating.

    `nvvm.convert.bf16x2.to.s2f6x2`
    - source: vector<2xbf16>
    - scales: i16
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a, sm_103a, sm_110a, sm_120a or sm_121a, from PTX 9.1
    """

class ConvertBf16x2ToS2f6x2Op(Op):
    """`nvvm.convert.bf16x2.to.s2f6x2` in a tree."""
    source: Value
    relu: bool
    scales: Value | None
    converted: Value

def convert_f16x2_to_f4x2(
    source: Value | float, format: Type | Literal["e2m1", "f4E2M1FN"], scale: Value | int | None = None, *,
    relu: bool | None = None, rounding: _Rounding | None = None, positive_zero: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f16 to FP4, saturating.

    `nvvm.convert.f16x2.to.f4x2`
    - source: vector<2xf16>
    - scale: i8
    - returns converted: i8
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.1
    """

class ConvertF16x2ToF4x2Op(Op):
    """`nvvm.convert.f16x2.to.f4x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_f16x2_to_f6x2(
    source: Value | float, format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f16 to FP6, saturating. Each takes the low bits of a byte.

    `nvvm.convert.f16x2.to.f6x2`
    - source: vector<2xf16>
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.1
    """

class ConvertF16x2ToF6x2Op(Op):
    """`nvvm.convert.f16x2.to.f6x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_f16x2_to_f8x2(
    source: Value | float, format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2", "ue5m3", "f8E5M3FNU"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    saturation: _Saturation | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f16 to FP8, saturating, or to ue5m3 scales.

    `nvvm.convert.f16x2.to.f8x2`
    - source: vector<2xf16>
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_89 or later, from PTX 8.1; or sm_90 or later, from PTX 7.8
    """

class ConvertF16x2ToF8x2Op(Op):
    """`nvvm.convert.f16x2.to.f8x2` in a tree."""
    source: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value
    saturation: enums.Saturation

def convert_f32x2_to_bf16x2(
    high: Value | float, low: Value | float, random_bits: Value | int | None = None, *,
    relu: bool | None = None, saturation: _Saturation | None = None, rounding: _Rounding | None = None,
    positive_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f32 to bf16.

    `nvvm.convert.f32x2.to.bf16x2`
    - high: f32
    - low: f32
    - random_bits: i32
    - returns converted: vector<2xbf16>
    - needs sm_80 or later, from PTX 7.0
    """

class ConvertF32x2ToBf16x2Op(Op):
    """`nvvm.convert.f32x2.to.bf16x2` in a tree."""
    relu: bool
    saturation: enums.Saturation
    rounding: enums.Rounding
    high: Value
    low: Value
    random_bits: Value | None
    positive_zero: bool
    converted: Value

def convert_f32x2_to_f16x2(
    high: Value | float, low: Value | float, random_bits: Value | int | None = None, *,
    relu: bool | None = None, saturation: _Saturation | None = None, rounding: _Rounding | None = None,
    positive_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f32 to f16.

    `nvvm.convert.f32x2.to.f16x2`
    - high: f32
    - low: f32
    - random_bits: i32
    - returns converted: vector<2xf16>
    - needs sm_80 or later, from PTX 7.0
    """

class ConvertF32x2ToF16x2Op(Op):
    """`nvvm.convert.f32x2.to.f16x2` in a tree."""
    relu: bool
    saturation: enums.Saturation
    rounding: enums.Rounding
    high: Value
    low: Value
    random_bits: Value | None
    positive_zero: bool
    converted: Value

def convert_f32x2_to_f4x2(
    high: Value | float, low: Value | float, format: Type | Literal["e2m1", "f4E2M1FN"],
    scale: Value | int | None = None, *, relu: bool | None = None, rounding: _Rounding | None = None,
    positive_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f32 to FP4, saturating.

    `nvvm.convert.f32x2.to.f4x2`
    - high: f32
    - low: f32
    - scale: i8
    - returns converted: i8
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertF32x2ToF4x2Op(Op):
    """`nvvm.convert.f32x2.to.f4x2` in a tree."""
    high: Value
    low: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_f32x2_to_f6x2(
    high: Value | float, low: Value | float, format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f32 to FP6, saturating. Each takes the low bits of a byte.

    `nvvm.convert.f32x2.to.f6x2`
    - high: f32
    - low: f32
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertF32x2ToF6x2Op(Op):
    """`nvvm.convert.f32x2.to.f6x2` in a tree."""
    high: Value
    low: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value

def convert_f32x2_to_f8x2(
    high: Value | float, low: Value | float,
    format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2", "ue8m0", "f8E8M0FNU", "ue5m3", "f8E5M3FNU"],
    scale: Value | int | None = None, result: Type | None = None, *, relu: bool | None = None,
    rounding: _Rounding | None = None, positive_zero: bool | None = None,
    saturation: _Saturation | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round two f32 to FP8, or to ue8m0 or ue5m3 scales.

    `nvvm.convert.f32x2.to.f8x2`
    - high: f32
    - low: f32
    - scale: i8
    - returns converted: i16 or vector<2xi8>
    - needs sm_89 or later, from PTX 8.1; or sm_90 or later, from PTX 7.8
    """

class ConvertF32x2ToF8x2Op(Op):
    """`nvvm.convert.f32x2.to.f8x2` in a tree."""
    high: Value
    low: Value
    relu: bool
    scale: Value | None
    format: Type
    rounding: enums.Rounding
    positive_zero: bool
    converted: Value
    saturation: enums.Saturation

def convert_f32x2_to_s2f6x2(
    high: Value | float, low: Value | float, scales: Value | int | None = None, result: Type | None = None, *,
    relu: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Scale two f32 and round them to s2f6, saturating.

    `nvvm.convert.f32x2.to.s2f6x2`
    - high: f32
    - low: f32
    - scales: i16
    - returns converted: i16 or vector<2xi8>
    - needs sm_100a, sm_103a, sm_110a, sm_120a or sm_121a, from PTX 9.1
    """

class ConvertF32x2ToS2f6x2Op(Op):
    """`nvvm.convert.f32x2.to.s2f6x2` in a tree."""
    high: Value
    low: Value
    relu: bool
    scales: Value | None
    converted: Value

def convert_f32x4_to_f4x4(
    source: Value | float, random_bits: Value | int, format: Type | Literal["e2m1", "f4E2M1FN"], *,
    relu: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round four f32 to FP4 at random, saturating.

    `nvvm.convert.f32x4.to.f4x4`
    - source: vector<4xf32>
    - random_bits: i32
    - returns converted: i16
    - needs sm_100a or sm_103a, from PTX 8.7
    """

class ConvertF32x4ToF4x4Op(Op):
    """`nvvm.convert.f32x4.to.f4x4` in a tree."""
    relu: bool
    source: Value
    random_bits: Value
    format: Type
    converted: Value

def convert_f32x4_to_f6x4(
    source: Value | float, random_bits: Value | int,
    format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"], *, relu: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round four f32 to FP6 at random, saturating. Each takes the low bits of a byte.

    `nvvm.convert.f32x4.to.f6x4`
    - source: vector<4xf32>
    - random_bits: i32
    - returns converted: vector<4xi8>
    - needs sm_100a or sm_103a, from PTX 8.7
    """

class ConvertF32x4ToF6x4Op(Op):
    """`nvvm.convert.f32x4.to.f6x4` in a tree."""
    relu: bool
    source: Value
    random_bits: Value
    format: Type
    converted: Value

def convert_f32x4_to_f8x4(
    source: Value | float, random_bits: Value | int,
    format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2"], *, relu: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round four f32 to FP8 at random, saturating.

    `nvvm.convert.f32x4.to.f8x4`
    - source: vector<4xf32>
    - random_bits: i32
    - returns converted: vector<4xi8>
    - needs sm_100a or sm_103a, from PTX 8.7
    """

class ConvertF32x4ToF8x4Op(Op):
    """`nvvm.convert.f32x4.to.f8x4` in a tree."""
    relu: bool
    source: Value
    random_bits: Value
    format: Type
    converted: Value

def convert_f4x2_to_bf16x2(
    source: Value | int, format: Type | Literal["e2m1", "f4E2M1FN"], scales: Value | int | None = None, *,
    relu: bool | None = None, saturation: _Saturation | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP4 to bf16, and scale them.

    `nvvm.convert.f4x2.to.bf16x2`
    - source: i8
    - scales: i16
    - returns converted: vector<2xbf16>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.2
    """

class ConvertF4x2ToBf16x2Op(Op):
    """`nvvm.convert.f4x2.to.bf16x2` in a tree."""
    relu: bool
    source: Value
    scales: Value | None
    saturation: enums.Saturation
    converted: Value
    format: Type

def convert_f4x2_to_f16x2(
    source: Value | int, format: Type | Literal["e2m1", "f4E2M1FN"], *, relu: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP4 to f16.

    `nvvm.convert.f4x2.to.f16x2`
    - source: i8
    - returns converted: vector<2xf16>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertF4x2ToF16x2Op(Op):
    """`nvvm.convert.f4x2.to.f16x2` in a tree."""
    relu: bool
    source: Value
    format: Type
    converted: Value

def convert_f6x2_to_bf16x2(
    source: Value | int, format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"],
    scales: Value | int | None = None, *, relu: bool | None = None, saturation: _Saturation | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP6 to bf16, and scale them.

    `nvvm.convert.f6x2.to.bf16x2`
    - source: vector<2xi8>
    - scales: i16
    - returns converted: vector<2xbf16>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 9.2
    """

class ConvertF6x2ToBf16x2Op(Op):
    """`nvvm.convert.f6x2.to.bf16x2` in a tree."""
    relu: bool
    source: Value
    scales: Value | None
    saturation: enums.Saturation
    converted: Value
    format: Type

def convert_f6x2_to_f16x2(
    source: Value | int, format: Type | Literal["e2m3", "f6E2M3FN", "e3m2", "f6E3M2FN"], *,
    relu: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP6 to f16.

    `nvvm.convert.f6x2.to.f16x2`
    - source: vector<2xi8>
    - returns converted: vector<2xf16>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertF6x2ToF16x2Op(Op):
    """`nvvm.convert.f6x2.to.f16x2` in a tree."""
    relu: bool
    source: Value
    format: Type
    converted: Value

def convert_f8x2_to_bf16x2(
    source: Value | int,
    format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2", "ue8m0", "f8E8M0FNU", "ue5m3", "f8E5M3FNU"],
    scales: Value | int | None = None, *, relu: bool | None = None, saturation: _Saturation | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP8 to bf16 and scale them, or widen two ue8m0 scales.

    `nvvm.convert.f8x2.to.bf16x2`
    - source: vector<2xi8>
    - scales: i16
    - returns converted: vector<2xbf16>
    - needs sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.6
    """

class ConvertF8x2ToBf16x2Op(Op):
    """`nvvm.convert.f8x2.to.bf16x2` in a tree."""
    relu: bool
    source: Value
    scales: Value | None
    saturation: enums.Saturation
    converted: Value
    format: Type

def convert_f8x2_to_f16x2(
    source: Value | int, format: Type | Literal["e4m3", "f8E4M3FN", "e5m2", "f8E5M2", "ue5m3", "f8E5M3FNU"],
    *, relu: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two FP8 to f16.

    `nvvm.convert.f8x2.to.f16x2`
    - source: vector<2xi8>
    - returns converted: vector<2xf16>
    - needs sm_89 or later, from PTX 8.1; or sm_90 or later, from PTX 7.8
    """

class ConvertF8x2ToF16x2Op(Op):
    """`nvvm.convert.f8x2.to.f16x2` in a tree."""
    relu: bool
    source: Value
    format: Type
    converted: Value

def convert_float_to_tf32(
    source: Value | float, *, relu: bool | None = None, saturation: _Saturation | None = None,
    rounding: _Rounding | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round an f32 to tf32, held in an i32.

    `nvvm.convert.float.to.tf32`
    - source: f32
    - returns converted: i32
    - needs sm_80 or later, from PTX 7.0
    """

class ConvertFloatToTf32Op(Op):
    """`nvvm.convert.float.to.tf32` in a tree."""
    relu: bool
    saturation: enums.Saturation
    rounding: enums.Rounding
    source: Value
    converted: Value

def convert_s2f6x2_to_bf16x2(
    source: Value | int, scales: Value | int | None = None, *, relu: bool | None = None,
    saturation: _Saturation | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen two s2f6 to bf16, and scale them.

    `nvvm.convert.s2f6x2.to.bf16x2`
    - source: vector<2xi8>
    - scales: i16
    - returns converted: vector<2xbf16>
    - needs sm_100a, sm_103a, sm_110a, sm_120a or sm_121a, from PTX 9.1
    """

class ConvertS2f6x2ToBf16x2Op(Op):
    """`nvvm.convert.s2f6x2.to.bf16x2` in a tree."""
    relu: bool
    source: Value
    scales: Value | None
    saturation: enums.Saturation
    converted: Value

def cos(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The cosine, approximately.

    `nvvm.cos`
    - a: f32
    - returns res: as a
    - needs any NVIDIA chip
    """

class CosOp(Op):
    """`nvvm.cos` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def cp_async_bulk_commit_group(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Close the group of the bulk copies that this thread has started.

    `nvvm.cp.async.bulk.commit.group`
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkCommitGroupOp(Op):
    """`nvvm.cp.async.bulk.commit.group` in a tree."""

def cp_async_bulk_global_shared_cta(
    destination: Value, source: Value, size: Value | int, cache_hint: Value | int | None = None,
    byte_mask: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying shared memory to global memory. A `byte_mask` picks the bytes to copy out of each 16.

    `nvvm.cp.async.bulk.global.shared.cta`
    - destination: !llvm.ptr<1>
    - source: !llvm.ptr<3>
    - size: i32
    - cache_hint: i64
    - byte_mask: i16
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkGlobalSharedCtaOp(Op):
    """`nvvm.cp.async.bulk.global.shared.cta` in a tree."""
    size: Value
    destination: Value
    source: Value
    cache_hint: Value | None
    byte_mask: Value | None

def cp_async_bulk_prefetch(
    source: Value, size: Value | int, cache_hint: Value | int | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start bringing a block of global memory into the L2 cache.

    `nvvm.cp.async.bulk.prefetch`
    - source: !llvm.ptr<1>
    - size: i32
    - cache_hint: i64
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkPrefetchOp(Op):
    """`nvvm.cp.async.bulk.prefetch` in a tree."""
    size: Value
    source: Value
    cache_hint: Value | None

def cp_async_bulk_shared_cluster_global(
    destination: Value, source: Value, mbarrier: Value, size: Value | int,
    multicast_mask: Value | int | None = None, cache_hint: Value | int | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying global memory to the shared memory of this CTA or its cluster, and signal an mbarrier.

    `nvvm.cp.async.bulk.shared.cluster.global`
    - destination: !llvm.ptr<3> or !llvm.ptr<7>
    - source: !llvm.ptr<1>
    - mbarrier: !llvm.ptr<3>
    - size: i32
    - multicast_mask: i16
    - cache_hint: i64
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkSharedClusterGlobalOp(Op):
    """`nvvm.cp.async.bulk.shared.cluster.global` in a tree."""
    size: Value
    destination: Value
    source: Value
    mbarrier: Value
    multicast_mask: Value | None
    cache_hint: Value | None

def cp_async_bulk_shared_cluster_shared_cta(
    destination: Value, source: Value, mbarrier: Value, size: Value | int, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying this CTA's shared memory to that of another in the cluster, and signal an mbarrier.

    `nvvm.cp.async.bulk.shared.cluster.shared.cta`
    - destination: !llvm.ptr<7> or !llvm.ptr<3>
    - source: !llvm.ptr<3>
    - mbarrier: !llvm.ptr<3>
    - size: i32
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkSharedClusterSharedCtaOp(Op):
    """`nvvm.cp.async.bulk.shared.cluster.shared.cta` in a tree."""
    size: Value
    destination: Value
    source: Value
    mbarrier: Value

def cp_async_bulk_tensor_global_shared_cta(
    tensor_map: Value, source: Value, coordinates: Sequence[Value | int] | None = None,
    cache_hint: Value | int | None = None, predicate: Value | int | None = None, *,
    mode: _StoreMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying shared memory to a box of a tensor.

    `nvvm.cp.async.bulk.tensor.global.shared.cta`
    - tensor_map: !llvm.ptr
    - source: !llvm.ptr<3>
    - coordinates: i32
    - cache_hint: i64
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkTensorGlobalSharedCtaOp(Op):
    """`nvvm.cp.async.bulk.tensor.global.shared.cta` in a tree."""
    tensor_map: Value
    source: Value
    coordinates: tuple[Value, ...]
    cache_hint: Value | None
    mode: enums.StoreMode
    predicate: Value | None

def cp_async_bulk_tensor_global_shared_cta_override(
    tensor_map: Value, source: Value, address: Value, coordinates: Sequence[Value | int] | None = None,
    sizes: Sequence[Value | int] | None = None, lower_strides: Sequence[Value | int] | None = None,
    upper_strides: Value | int | None = None, cache_hint: Value | int | None = None, *,
    mode: _StoreMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying shared memory to a box of a tensor, with some of the tensor map's fields replaced.

    `nvvm.cp.async.bulk.tensor.global.shared.cta.override`
    - tensor_map: !llvm.ptr
    - source: !llvm.ptr<3>
    - address: !llvm.ptr<1>
    - coordinates: i32
    - sizes: i16
    - lower_strides: i32
    - upper_strides: i16
    - cache_hint: i64
    - needs sm_107a/f, from PTX 9.4
    """

class CpAsyncBulkTensorGlobalSharedCtaOverrideOp(Op):
    """`nvvm.cp.async.bulk.tensor.global.shared.cta.override` in a tree."""
    tensor_map: Value
    source: Value
    address: Value
    coordinates: tuple[Value, ...]
    sizes: tuple[Value, ...]
    lower_strides: tuple[Value, ...]
    upper_strides: Value | None
    cache_hint: Value | None
    mode: enums.StoreMode

def cp_async_bulk_tensor_prefetch(
    tensor_map: Value, coordinates: Sequence[Value | int] | None = None,
    im2col_offsets: Sequence[Value | int] | None = None, cache_hint: Value | int | None = None, *,
    mode: _LoadMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start bringing a box of a tensor into the L2 cache.

    `nvvm.cp.async.bulk.tensor.prefetch`
    - tensor_map: !llvm.ptr
    - coordinates: i32
    - im2col_offsets: i16
    - cache_hint: i64
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkTensorPrefetchOp(Op):
    """`nvvm.cp.async.bulk.tensor.prefetch` in a tree."""
    tensor_map: Value
    coordinates: tuple[Value, ...]
    im2col_offsets: tuple[Value, ...]
    cache_hint: Value | None
    mode: enums.LoadMode

def cp_async_bulk_tensor_reduce(
    tensor_map: Value, source: Value, coordinates: Sequence[Value | int], reduction: _TensorReduction,
    cache_hint: Value | int | None = None, *, mode: _StoreMode | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start combining shared memory into a box of a tensor, element by element.

    `nvvm.cp.async.bulk.tensor.reduce`
    - tensor_map: a pointer
    - source: !llvm.ptr<3>
    - coordinates: i32
    - cache_hint: i64
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkTensorReduceOp(Op):
    """`nvvm.cp.async.bulk.tensor.reduce` in a tree."""
    tensor_map: Value
    source: Value
    coordinates: tuple[Value, ...]
    cache_hint: Value | None
    mode: enums.StoreMode
    reduction: enums.TensorReduction

def cp_async_bulk_tensor_reduce_override(
    tensor_map: Value, source: Value, address: Value, coordinates: Sequence[Value | int],
    sizes: Sequence[Value | int], lower_strides: Sequence[Value | int], reduction: _TensorReduction,
    upper_strides: Value | int | None = None, cache_hint: Value | int | None = None, *,
    mode: _StoreMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start combining shared memory into a box of a tensor, with some of the tensor map's fields replaced.

    `nvvm.cp.async.bulk.tensor.reduce.override`
    - tensor_map: !llvm.ptr
    - source: !llvm.ptr<3>
    - address: !llvm.ptr<1>
    - coordinates: i32
    - sizes: i16
    - lower_strides: i32
    - upper_strides: i16
    - cache_hint: i64
    - needs sm_107a/f, from PTX 9.4
    """

class CpAsyncBulkTensorReduceOverrideOp(Op):
    """`nvvm.cp.async.bulk.tensor.reduce.override` in a tree."""
    tensor_map: Value
    source: Value
    address: Value
    coordinates: tuple[Value, ...]
    sizes: tuple[Value, ...]
    lower_strides: tuple[Value, ...]
    upper_strides: Value | None
    cache_hint: Value | None
    mode: enums.StoreMode
    reduction: enums.TensorReduction

def cp_async_bulk_tensor_shared_cluster_global(
    destination: Value, tensor_map: Value, coordinates: Sequence[Value | int], mbarrier: Value,
    im2col_offsets: Sequence[Value | int] | None = None, multicast_mask: Value | int | None = None,
    cache_hint: Value | int | None = None, predicate: Value | int | None = None, *,
    mode: _LoadMode | None = None, cta_only: bool | None = None, group: _CtaGroup | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying a box of a tensor to the shared memory of this CTA or its cluster, and signal an mbarrier.

    `nvvm.cp.async.bulk.tensor.shared.cluster.global`
    - destination: !llvm.ptr<3> or !llvm.ptr<7>
    - tensor_map: !llvm.ptr
    - coordinates: i32
    - mbarrier: !llvm.ptr<3>
    - im2col_offsets: i16
    - multicast_mask: i16
    - cache_hint: i64
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkTensorSharedClusterGlobalOp(Op):
    """`nvvm.cp.async.bulk.tensor.shared.cluster.global` in a tree."""
    tensor_map: Value
    coordinates: tuple[Value, ...]
    im2col_offsets: tuple[Value, ...]
    cache_hint: Value | None
    mode: enums.LoadMode
    destination: Value
    mbarrier: Value
    multicast_mask: Value | None
    predicate: Value | None
    cta_only: bool
    group: enums.CtaGroup | None

def cp_async_bulk_wait_group(
    pending: int, *, read: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait until at most this many groups of bulk copies are pending or, with `read`, are still reading.

    `nvvm.cp.async.bulk.wait_group`
    - pending: an integer of type i32
    - needs sm_90 or later, from PTX 8.0
    """

class CpAsyncBulkWaitGroupOp(Op):
    """`nvvm.cp.async.bulk.wait_group` in a tree."""
    pending: int
    read: bool

def cp_async_commit_group(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Close the group of the copies that this thread has started.

    `nvvm.cp.async.commit.group`
    - needs sm_80 or later, from PTX 7.0
    """

class CpAsyncCommitGroupOp(Op):
    """`nvvm.cp.async.commit.group` in a tree."""

def cp_async_mbarrier_arrive(
    address: Value, *, noinc: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive at an mbarrier when this thread's copies are done. With `noinc`, it must expect that already.

    `nvvm.cp.async.mbarrier.arrive`
    - address: !llvm.ptr or !llvm.ptr<3>
    - needs sm_80 or later, from PTX 7.0
    """

class CpAsyncMbarrierArriveOp(Op):
    """`nvvm.cp.async.mbarrier.arrive` in a tree."""
    address: Value
    noinc: bool

def cp_async_shared_global(
    destination: Value, source: Value, size: int, cache: _CacheModifier,
    source_size: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying 4, 8 or 16 bytes to shared memory. Bytes past `source_size` are filled with zeros.

    `nvvm.cp.async.shared.global`
    - destination: !llvm.ptr<3>
    - source: !llvm.ptr<1>
    - source_size: i32
    - size: an integer of type i32
    - needs sm_80 or later, from PTX 7.0
    """

class CpAsyncSharedGlobalOp(Op):
    """`nvvm.cp.async.shared.global` in a tree."""
    destination: Value
    source: Value
    source_size: Value | None
    size: int
    cache: enums.CacheModifier

def cp_async_wait_group(pending: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many of the thread's latest groups of copies are pending.

    `nvvm.cp.async.wait.group`
    - pending: an integer of type i32
    - needs sm_80 or later, from PTX 7.0
    """

class CpAsyncWaitGroupOp(Op):
    """`nvvm.cp.async.wait.group` in a tree."""
    pending: int

def divf(
    a: Value | float, b: Value | float, *, flush_to_zero: bool | None = None,
    rounding: _Rounding | None = None, approximate: bool | None = None, full_range: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide with exact rounding, or faster: `approx` over a limited range, `full` over all of it.

    `nvvm.divf`
    - a: f32 or f64
    - b: as a
    - returns res: as a
    - needs any NVIDIA chip
    """

class DivfOp(Op):
    """`nvvm.divf` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    b: Value
    rounding: enums.Rounding
    approximate: bool
    full_range: bool

def dot_accumulate_2way(
    a: Value | int, b: Value | int, c: Value | int, a_sign: _Signedness, b_sign: _Signedness,
    high_bytes: bool, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add to c the products of two 16-bit numbers with the low or the high two bytes of b.

    `nvvm.dot.accumulate.2way`
    - a: vector<2xi16>
    - b: vector<4xi8>
    - c: i32
    - returns res: i32
    - needs sm_61 or later, from PTX 5.0
    """

class DotAccumulate2wayOp(Op):
    """`nvvm.dot.accumulate.2way` in a tree."""
    a: Value
    b: Value
    c: Value
    a_sign: enums.Signedness
    b_sign: enums.Signedness
    res: Value
    high_bytes: bool

def dot_accumulate_4way(
    a: Value | int, b: Value | int, c: Value | int, a_sign: _Signedness, b_sign: _Signedness, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add to c the products of four pairs of bytes.

    `nvvm.dot.accumulate.4way`
    - a: vector<4xi8>
    - b: vector<4xi8>
    - c: i32
    - returns res: i32
    - needs sm_61 or later, from PTX 5.0
    """

class DotAccumulate4wayOp(Op):
    """`nvvm.dot.accumulate.4way` in a tree."""
    a: Value
    b: Value
    c: Value
    a_sign: enums.Signedness
    b_sign: enums.Signedness
    res: Value

def elect_sync(
    mask: Value | int | None = None, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """True in just one of the lanes in the mask, which by default is the whole warp.

    `nvvm.elect.sync`
    - mask: i32
    - returns res: i1
    - needs sm_90 or later, from PTX 8.0
    """

class ElectSyncOp(Op):
    """`nvvm.elect.sync` in a tree."""
    mask: Value | None
    res: Value

def ex2(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two to the power of a, approximately.

    `nvvm.ex2`
    - a: f32
    - returns res: as a
    - needs any NVIDIA chip
    """

class Ex2Op(Op):
    """`nvvm.ex2` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def exit(*, attributes: Mapping[str, Any] | None = None) -> None:
    """End this thread.

    `nvvm.exit`
    - needs any NVIDIA chip
    """

class ExitOp(Op):
    """`nvvm.exit` in a tree."""

def fence_mbarrier_init(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Make this thread's earlier mbarrier.init ops visible to the cluster.

    `nvvm.fence.mbarrier.init`
    - needs sm_90 or later, from PTX 8.0
    """

class FenceMbarrierInitOp(Op):
    """`nvvm.fence.mbarrier.init` in a tree."""

def fence_proxy(
    kind: _Proxy, *, space: _SharedSpace | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Order accesses through the generic proxy and through another one, in both directions.

    `nvvm.fence.proxy`
    - needs sm_70 or later, from PTX 7.5
    """

class FenceProxyOp(Op):
    """`nvvm.fence.proxy` in a tree."""
    kind: enums.Proxy
    space: enums.SharedSpace | None

def fence_proxy_acquire(
    address: Value, size: Value | int, scope: _MemoryScope, *, from_proxy: _Proxy | None = None,
    to_proxy: _Proxy | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Let later copies see the published changes to the tensor map at an address. `size` is 128.

    `nvvm.fence.proxy.acquire`
    - address: !llvm.ptr
    - size: i32
    - needs sm_90 or later, from PTX 8.3
    """

class FenceProxyAcquireOp(Op):
    """`nvvm.fence.proxy.acquire` in a tree."""
    from_proxy: enums.Proxy
    to_proxy: enums.Proxy
    scope: enums.MemoryScope
    address: Value
    size: Value

def fence_proxy_release(
    scope: _MemoryScope, *, from_proxy: _Proxy | None = None, to_proxy: _Proxy | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Publish this thread's changes to tensor maps within a scope.

    `nvvm.fence.proxy.release`
    - needs sm_90 or later, from PTX 8.3
    """

class FenceProxyReleaseOp(Op):
    """`nvvm.fence.proxy.release` in a tree."""
    from_proxy: enums.Proxy
    to_proxy: enums.Proxy
    scope: enums.MemoryScope

def fence_proxy_sync_restrict(
    order: _MemoryOrder, *, from_proxy: _Proxy | None = None, to_proxy: _Proxy | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Like nvvm.fence.sync_restrict, from the generic proxy to the asynchronous one.

    `nvvm.fence.proxy.sync_restrict`
    - needs sm_90 or later, from PTX 8.6
    """

class FenceProxySyncRestrictOp(Op):
    """`nvvm.fence.proxy.sync_restrict` in a tree."""
    from_proxy: enums.Proxy
    to_proxy: enums.Proxy
    order: enums.MemoryOrder

def fence_sc_cluster(*, attributes: Mapping[str, Any] | None = None) -> None:
    """A sequentially consistent fence for the cluster.

    `nvvm.fence.sc.cluster`
    - needs sm_90 or later, from PTX 7.8
    """

class FenceScClusterOp(Op):
    """`nvvm.fence.sc.cluster` in a tree."""

def fence_sync_restrict(order: _MemoryOrder, *, attributes: Mapping[str, Any] | None = None) -> None:
    """A cluster-wide fence that only acquires the cluster's shared memory, or only releases the CTA's.

    `nvvm.fence.sync_restrict`
    - needs sm_90 or later, from PTX 8.6
    """

class FenceSyncRestrictOp(Op):
    """`nvvm.fence.sync_restrict` in a tree."""
    order: enums.MemoryOrder

def fma(
    a: Value | float, b: Value | float, c: Value | float, rounding: _Rounding, *,
    flush_to_zero: bool | None = None, saturation: _Saturation | None = None, relu: bool | None = None,
    out_of_bounds: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """a * b + c, rounded once. With `oob`, the NaN that marks an out-of-bounds tensor element gives zero.

    `nvvm.fma`
    - a: f16 or bf16 or f32 or f64 or a vector of 2 f16 or bf16 or f32 or f64
    - b: as a
    - c: as a
    - returns res: as a
    - needs any NVIDIA chip
    """

class FmaOp(Op):
    """`nvvm.fma` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    b: Value
    rounding: enums.Rounding
    saturation: enums.Saturation
    c: Value
    relu: bool
    out_of_bounds: bool

def griddepcontrol(action: _GridAction, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait for the grids that this one depends on, or let those that depend on it start.

    `nvvm.griddepcontrol`
    - needs sm_90 or later, from PTX 7.8
    """

class GriddepcontrolOp(Op):
    """`nvvm.griddepcontrol` in a tree."""
    action: enums.GridAction

def inline_ptx(
    read_only: Sequence[Value | float], read_write: Sequence[Value | float], code: str,
    predicate: Value | int | None = None, *, clobbers_memory: bool | None = None,
    result: Sequence[Type] | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run PTX. After it, each `read_write` operand stands for the value that the PTX left in its register.

    `nvvm.inline_ptx`
    - read_only: a type that fits one PTX register (i1, a pointer, or 16, 32 or 64 bits of numbers)
    - read_write: a type that fits one PTX register (i1, a pointer, or 16, 32 or 64 bits of numbers)
    - predicate: i1
    - returns outputs: a type that fits one PTX register (i1, a pointer, or 16, 32 or 64 bits of numbers)
    - needs any NVIDIA chip
    """

class InlinePtxOp(Op):
    """`nvvm.inline_ptx` in a tree."""
    read_only: tuple[Value, ...]
    read_write: tuple[Value, ...]
    predicate: Value | None
    code: str
    clobbers_memory: bool
    outputs: tuple[Value, ...]

def ldmatrix(
    address: Value, layout: _Layout, shape: Sequence[int] | str, element: _TileElement, count: int,
    result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load 1, 2 or 4 matrices from shared memory into the warp's registers, each lane naming one row.

    `nvvm.ldmatrix`
    - address: !llvm.ptr<3>
    - count: an integer of type i32
    - returns res: a type that an LLVM value can have
    - needs sm_75 or later, from PTX 6.5
    """

class LdmatrixOp(Op):
    """`nvvm.ldmatrix` in a tree."""
    layout: enums.Layout
    shape: Any
    element: enums.TileElement
    address: Value
    count: int
    res: Value

def log2(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The logarithm to base two, approximately.

    `nvvm.log2`
    - a: f32
    - returns res: as a
    - needs any NVIDIA chip
    """

class Log2Op(Op):
    """`nvvm.log2` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def mapa(
    address: Value, rank: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address that a place in shared memory has in the CTA of another rank in the cluster.

    `nvvm.mapa`
    - address: !llvm.ptr or !llvm.ptr<3>
    - rank: i32
    - returns mapped: !llvm.ptr or !llvm.ptr<7> or !llvm.ptr<3>
    - needs sm_90 or later, from PTX 7.8
    """

class MapaOp(Op):
    """`nvvm.mapa` in a tree."""
    address: Value
    rank: Value
    mapped: Value

def match_sync(
    mask: Value | int, value: Value | int, kind: _MatchKind, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The mask of the lanes that hold the same value, and with `all` whether every lane does.

    `nvvm.match.sync`
    - mask: i32
    - value: i32 or i64
    - returns res: a type that an LLVM value can have
    - needs sm_70 or later, from PTX 6.0
    """

class MatchSyncOp(Op):
    """`nvvm.match.sync` in a tree."""
    mask: Value
    value: Value
    kind: enums.MatchKind
    res: Value

@overload
def mbarrier_arrive(
    address: Value, count: Value | int | None = None, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive once or a number of times, and return the state before that.

    `nvvm.mbarrier.arrive`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_80 or later, from PTX 7.0
    """
@overload
def mbarrier_arrive(
    address: Value, count: Value | int | None = None, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive once or a number of times, and return the state before that.

    `nvvm.mbarrier.arrive`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveOp(Op):
    """`nvvm.mbarrier.arrive` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    state: Value | None
    count: Value | None
    multicast_mask: Value | None

@overload
def mbarrier_arrive_expect_tx(
    address: Value, byte_count: Value | int, predicate: Value | int | None = None,
    multicast_mask: Value | int | None = None, *, scope: _MemoryScope | None = None,
    relaxed: bool | None = None, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Expect a number of bytes more, and arrive.

    `nvvm.mbarrier.arrive.expect_tx`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - predicate: i1
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_90 or later, from PTX 8.0
    """
@overload
def mbarrier_arrive_expect_tx(
    address: Value, byte_count: Value | int, predicate: Value | int | None = None,
    multicast_mask: Value | int | None = None, *, scope: _MemoryScope | None = None,
    relaxed: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Expect a number of bytes more, and arrive.

    `nvvm.mbarrier.arrive.expect_tx`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - predicate: i1
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierArriveExpectTxOp(Op):
    """`nvvm.mbarrier.arrive.expect_tx` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    state: Value | None
    byte_count: Value
    predicate: Value | None
    multicast_mask: Value | None

def mbarrier_arrive_nocomplete(
    address: Value, count: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive a number of times that does not complete the phase, and return the state before that.

    `nvvm.mbarrier.arrive.nocomplete`
    - address: !llvm.ptr or !llvm.ptr<3>
    - count: i32
    - returns state: i64
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveNocompleteOp(Op):
    """`nvvm.mbarrier.arrive.nocomplete` in a tree."""
    address: Value
    count: Value
    state: Value

@overload
def mbarrier_arrive_drop(
    address: Value, count: Value | int | None = None, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive once or a number of times, and expect that many fewer arrivals from now on.

    `nvvm.mbarrier.arrive_drop`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_80 or later, from PTX 7.0
    """
@overload
def mbarrier_arrive_drop(
    address: Value, count: Value | int | None = None, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive once or a number of times, and expect that many fewer arrivals from now on.

    `nvvm.mbarrier.arrive_drop`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveDropOp(Op):
    """`nvvm.mbarrier.arrive_drop` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    state: Value | None
    count: Value | None
    multicast_mask: Value | None

@overload
def mbarrier_arrive_drop_expect_tx(
    address: Value, byte_count: Value | int, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Expect a number of bytes more, arrive, and expect one arrival fewer from now on.

    `nvvm.mbarrier.arrive_drop.expect_tx`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_90 or later, from PTX 8.0
    """
@overload
def mbarrier_arrive_drop_expect_tx(
    address: Value, byte_count: Value | int, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Expect a number of bytes more, arrive, and expect one arrival fewer from now on.

    `nvvm.mbarrier.arrive_drop.expect_tx`
    - address: !llvm.ptr or !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - multicast_mask: i32
    - returns state: i64, if `result` gives its type
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierArriveDropExpectTxOp(Op):
    """`nvvm.mbarrier.arrive_drop.expect_tx` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    state: Value | None
    byte_count: Value
    multicast_mask: Value | None

def mbarrier_arrive_drop_nocomplete(
    address: Value, count: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive without completing the phase, and expect that many fewer arrivals from now on.

    `nvvm.mbarrier.arrive_drop.nocomplete`
    - address: !llvm.ptr or !llvm.ptr<3>
    - count: i32
    - returns state: i64
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveDropNocompleteOp(Op):
    """`nvvm.mbarrier.arrive_drop.nocomplete` in a tree."""
    address: Value
    count: Value
    state: Value

def mbarrier_check_layout(
    address: Value, *, layout: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Tell whether an mbarrier was set up with this layout.

    `nvvm.mbarrier.check_layout`
    - address: !llvm.ptr or !llvm.ptr<3>
    - returns has_layout: i1
    - needs sm_90 or later, from PTX 9.3
    """

class MbarrierCheckLayoutOp(Op):
    """`nvvm.mbarrier.check_layout` in a tree."""
    address: Value
    layout: int
    has_layout: Value

def mbarrier_complete_tx(
    address: Value, byte_count: Value | int, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Count a number of the expected bytes as delivered.

    `nvvm.mbarrier.complete_tx`
    - address: !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - multicast_mask: i32
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierCompleteTxOp(Op):
    """`nvvm.mbarrier.complete_tx` in a tree."""
    address: Value
    scope: enums.MemoryScope
    byte_count: Value
    multicast_mask: Value | None

def mbarrier_expect_tx(
    address: Value, byte_count: Value | int, multicast_mask: Value | int | None = None, *,
    scope: _MemoryScope | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Make the current phase wait for a number of bytes more.

    `nvvm.mbarrier.expect_tx`
    - address: !llvm.ptr<3> or !llvm.ptr<7>
    - byte_count: i32
    - multicast_mask: i32
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierExpectTxOp(Op):
    """`nvvm.mbarrier.expect_tx` in a tree."""
    address: Value
    scope: enums.MemoryScope
    byte_count: Value
    multicast_mask: Value | None

def mbarrier_init(
    address: Value, count: Value | int, predicate: Value | int | None = None, *, layout: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Set up an mbarrier that expects a number of arrivals in each phase.

    `nvvm.mbarrier.init`
    - address: !llvm.ptr or !llvm.ptr<3>
    - count: i32
    - predicate: i1
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierInitOp(Op):
    """`nvvm.mbarrier.init` in a tree."""
    address: Value
    count: Value
    predicate: Value | None
    layout: int

def mbarrier_inval(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """End an mbarrier's life, so that its memory can be used for something else.

    `nvvm.mbarrier.inval`
    - address: !llvm.ptr or !llvm.ptr<3>
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierInvalOp(Op):
    """`nvvm.mbarrier.inval` in a tree."""
    address: Value

def mbarrier_test_wait(
    address: Value, phase: Value | int, *, scope: _MemoryScope | None = None, relaxed: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Tell, without waiting, whether a phase is complete.

    `nvvm.mbarrier.test.wait`
    - address: !llvm.ptr or !llvm.ptr<3>
    - phase: i64 or i32
    - returns is_complete: i1
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierTestWaitOp(Op):
    """`nvvm.mbarrier.test.wait` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    phase: Value
    is_complete: Value

def mbarrier_try_wait(
    address: Value, phase: Value | int, time_limit: Value | int | None = None, *,
    scope: _MemoryScope | None = None, relaxed: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Wait for a phase to complete, for a limited time in nanoseconds, and tell whether it did.

    `nvvm.mbarrier.try_wait`
    - address: !llvm.ptr or !llvm.ptr<3>
    - phase: i64 or i32
    - time_limit: i32
    - returns is_complete: i1
    - needs sm_90 or later, from PTX 7.8
    """

class MbarrierTryWaitOp(Op):
    """`nvvm.mbarrier.try_wait` in a tree."""
    address: Value
    scope: enums.MemoryScope
    relaxed: bool
    phase: Value
    is_complete: Value
    time_limit: Value | None

def mbarrier_try_wait_parity(
    address: Value, phase: Value | int, time_limit: Value | int, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait, however long it takes, until the phase with this parity is complete.

    `nvvm.mbarrier.try_wait.parity`
    - address: !llvm.ptr or !llvm.ptr<3>
    - phase: i32
    - time_limit: i32
    - needs sm_90 or later, from PTX 7.8
    """

class MbarrierTryWaitParityOp(Op):
    """`nvvm.mbarrier.try_wait.parity` in a tree."""
    address: Value
    phase: Value
    time_limit: Value

def memory_barrier(scope: _MemoryScope, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Order this thread's earlier memory accesses before its later ones, as seen within a scope.

    `nvvm.memory.barrier`
    - needs any NVIDIA chip
    """

class MemoryBarrierOp(Op):
    """`nvvm.memory.barrier` in a tree."""
    scope: enums.MemoryScope

def mma_block_scale(
    a: Sequence[Value | float], b: Sequence[Value | float], c: Sequence[Value | float], scale_a: Value | int,
    byte_a: Value | int, thread_a: Value | int, scale_b: Value | int, byte_b: Value | int,
    thread_b: Value | int, shape: Sequence[int] | str, a_element: _MmaType, b_element: _MmaType,
    kind: _BlockScaleKind, scale_count: _MmaScaleCount, scale_format: _MmaScaleFormat,
    result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = (A * scale_a) * (B * scale_b) + C, on matrices that are spread over the warp's registers.

    `nvvm.mma.block_scale`
    - a: a type that an LLVM value can have
    - b: a type that an LLVM value can have
    - c: a type that an LLVM value can have
    - scale_a: i32
    - byte_a: i16
    - thread_a: i16
    - scale_b: i32
    - byte_b: i16
    - thread_b: i16
    - returns res: a struct
    - needs sm_120a/f or sm_121a/f, from PTX 8.7
    """

class MmaBlockScaleOp(Op):
    """`nvvm.mma.block_scale` in a tree."""
    a: tuple[Value, ...]
    b: tuple[Value, ...]
    c: tuple[Value, ...]
    shape: Any
    a_element: enums.MmaType
    b_element: enums.MmaType
    res: Value
    scale_a: Value
    byte_a: Value
    thread_a: Value
    scale_b: Value
    byte_b: Value
    thread_b: Value
    kind: enums.BlockScaleKind
    scale_count: enums.MmaScaleCount
    scale_format: enums.MmaScaleFormat

def mma_sp_block_scale(
    a: Sequence[Value | float], b: Sequence[Value | float], c: Sequence[Value | float], metadata: Value | int,
    selector: Value | int, scale_a: Value | int, byte_a: Value | int, thread_a: Value | int,
    scale_b: Value | int, byte_b: Value | int, thread_b: Value | int, shape: Sequence[int] | str,
    a_element: _MmaType, b_element: _MmaType, kind: _BlockScaleKind, scale_count: _MmaScaleCount,
    scale_format: _MmaScaleFormat, result: Type | None = None, *, ordered_metadata: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = (A * scale_a) * (B * scale_b) + C, where half of A is zero and is left out of its registers.

    `nvvm.mma.sp.block_scale`
    - a: a type that an LLVM value can have
    - b: a type that an LLVM value can have
    - c: a type that an LLVM value can have
    - metadata: i32
    - selector: i32
    - scale_a: i32
    - byte_a: i16
    - thread_a: i16
    - scale_b: i32
    - byte_b: i16
    - thread_b: i16
    - returns res: a struct
    - needs sm_120a/f or sm_121a/f, from PTX 8.7
    """

class MmaSpBlockScaleOp(Op):
    """`nvvm.mma.sp.block_scale` in a tree."""
    a: tuple[Value, ...]
    b: tuple[Value, ...]
    c: tuple[Value, ...]
    shape: Any
    a_element: enums.MmaType
    b_element: enums.MmaType
    res: Value
    scale_a: Value
    byte_a: Value
    thread_a: Value
    scale_b: Value
    byte_b: Value
    thread_b: Value
    kind: enums.BlockScaleKind
    scale_count: enums.MmaScaleCount
    scale_format: enums.MmaScaleFormat
    metadata: Value
    selector: Value
    ordered_metadata: bool

def mma_sp_sync(
    a: Sequence[Value | float], b: Sequence[Value | float], c: Sequence[Value | float], metadata: Value | int,
    selector: Value | int, shape: Sequence[int] | str, a_element: _MmaType, b_element: _MmaType,
    result: Type | None = None, *, overflow: _IntegerOverflow | None = None,
    ordered_metadata: bool | None = None, kind: _WarpMmaKind | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C, where half of A's elements are zero and are left out of its registers.

    `nvvm.mma.sp.sync`
    - a: a type that an LLVM value can have
    - b: a type that an LLVM value can have
    - c: a type that an LLVM value can have
    - metadata: i32
    - selector: i32
    - returns res: a struct
    - needs sm_80 or later, from PTX 7.1
    """

class MmaSpSyncOp(Op):
    """`nvvm.mma.sp.sync` in a tree."""
    a: tuple[Value, ...]
    b: tuple[Value, ...]
    c: tuple[Value, ...]
    shape: Any
    a_element: enums.MmaType
    b_element: enums.MmaType
    res: Value
    overflow: enums.IntegerOverflow | None
    metadata: Value
    selector: Value
    ordered_metadata: bool
    kind: enums.WarpMmaKind | None

def mma_sync(
    a: Sequence[Value | float], b: Sequence[Value | float], c: Sequence[Value | float],
    shape: Sequence[int] | str, a_element: _MmaType, b_element: _MmaType, a_layout: _Layout,
    b_layout: _Layout, result: Type | None = None, *, overflow: _IntegerOverflow | None = None,
    bit_operation: _BitOperation | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C, on matrices that are spread over the warp's registers.

    `nvvm.mma.sync`
    - a: a type that an LLVM value can have
    - b: a type that an LLVM value can have
    - c: a type that an LLVM value can have
    - returns res: a struct
    - needs sm_70 or later, from PTX 6.4
    """

class MmaSyncOp(Op):
    """`nvvm.mma.sync` in a tree."""
    a: tuple[Value, ...]
    b: tuple[Value, ...]
    c: tuple[Value, ...]
    shape: Any
    a_element: enums.MmaType
    b_element: enums.MmaType
    res: Value
    overflow: enums.IntegerOverflow | None
    a_layout: enums.Layout
    b_layout: enums.Layout
    bit_operation: enums.BitOperation | None

def movmatrix(
    matrix: Value | int, shape: Sequence[int] | str, element: _TileElement, *, layout: _Layout | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Transpose a matrix that the warp holds in one register.

    `nvvm.movmatrix`
    - matrix: i32
    - returns res: i32
    - needs sm_75 or later, from PTX 7.8
    """

class MovmatrixOp(Op):
    """`nvvm.movmatrix` in a tree."""
    layout: enums.Layout
    shape: Any
    element: enums.TileElement
    matrix: Value
    res: Value

def mulf(
    a: Value | float, b: Value | float, *, flush_to_zero: bool | None = None,
    rounding: _Rounding | None = None, saturation: _Saturation | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply floats, or pairs of them.

    `nvvm.mulf`
    - a: f16 or bf16 or f32 or f64 or a vector of 2 f16 or bf16 or f32 or f64
    - b: as a
    - returns res: as a
    - needs any NVIDIA chip
    """

class MulfOp(Op):
    """`nvvm.mulf` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    b: Value
    rounding: enums.Rounding
    saturation: enums.Saturation

def nanosleep(duration: Value | int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Suspend this thread for up to twice a number of nanoseconds.

    `nvvm.nanosleep`
    - duration: i32
    - needs sm_70 or later, from PTX 6.3
    """

class NanosleepOp(Op):
    """`nvvm.nanosleep` in a tree."""
    duration: Value

def pmevent(
    *, event: int | None = None, mask: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Trigger one of the sixteen performance-monitor events, or those of a mask.

    `nvvm.pmevent`
    - needs any NVIDIA chip
    """

class PmeventOp(Op):
    """`nvvm.pmevent` in a tree."""
    event: int | None
    mask: int | None

def prefetch(
    address: Value, predicate: Value | int | None = None, *, level: _CacheLevel | None = None,
    priority: _EvictionPriority | None = None, tensormap: bool | None = None, uniform: bool | None = None,
    in_param_space: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Bring the line at an address into a cache, or a tensor map into the cache for those.

    `nvvm.prefetch`
    - address: !llvm.ptr or !llvm.ptr<1> or !llvm.ptr<5> or !llvm.ptr<4>
    - predicate: i1
    - needs any NVIDIA chip
    """

class PrefetchOp(Op):
    """`nvvm.prefetch` in a tree."""
    address: Value
    predicate: Value | None
    level: enums.CacheLevel | None
    priority: enums.EvictionPriority | None
    tensormap: bool
    uniform: bool
    in_param_space: bool

def prefetch_valid_addr(
    address: Value, level: _CacheLevel, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Bring 32 bytes or more of global memory into L1, from an address that is known to be valid.

    `nvvm.prefetch.valid_addr`
    - address: !llvm.ptr or !llvm.ptr<1>
    - needs sm_90 or later, from PTX 9.4
    """

class PrefetchValidAddrOp(Op):
    """`nvvm.prefetch.valid_addr` in a tree."""
    address: Value
    level: enums.CacheLevel

def prmt(
    low: Value | int, *, selector: Value | int, mode: _PermuteMode, high: Value | int | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Pick four bytes out of one or two registers.

    `nvvm.prmt`
    - low: i32
    - high: i32
    - selector: i32
    - returns res: i32
    - needs any NVIDIA chip
    """

class PrmtOp(Op):
    """`nvvm.prmt` in a tree."""
    low: Value
    high: Value | None
    selector: Value
    mode: enums.PermuteMode
    res: Value

def rcp_approx_ftz_f(
    a: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One over a, approximately, with subnormals counted as zero.

    `nvvm.rcp.approx.ftz.f`
    - a: f32
    - returns res: f32
    - needs any NVIDIA chip
    """

class RcpApproxFtzFOp(Op):
    """`nvvm.rcp.approx.ftz.f` in a tree."""
    a: Value
    res: Value

def read_ptx_sreg_aggr_smem_size(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bytes of shared memory, the reserved part included.

    `nvvm.read.ptx.sreg.aggr.smem.size`
    - returns value: i32
    - needs sm_90 or later, from PTX 8.1
    """

class ReadPtxSregAggrSmemSizeOp(Op):
    """`nvvm.read.ptx.sreg.aggr.smem.size` in a tree."""
    value: Value

def read_ptx_sreg_clock(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The multiprocessor's cycle counter, in 32 bits.

    `nvvm.read.ptx.sreg.clock`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregClockOp(Op):
    """`nvvm.read.ptx.sreg.clock` in a tree."""
    value: Value

def read_ptx_sreg_clock64(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The multiprocessor's cycle counter.

    `nvvm.read.ptx.sreg.clock64`
    - returns value: i64
    - needs any NVIDIA chip
    """

class ReadPtxSregClock64Op(Op):
    """`nvvm.read.ptx.sreg.clock64` in a tree."""
    value: Value

def read_ptx_sreg_cluster_ctaid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in its cluster, along x.

    `nvvm.read.ptx.sreg.cluster.ctaid.x`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterCtaidXOp(Op):
    """`nvvm.read.ptx.sreg.cluster.ctaid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_ctaid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in its cluster, along y.

    `nvvm.read.ptx.sreg.cluster.ctaid.y`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterCtaidYOp(Op):
    """`nvvm.read.ptx.sreg.cluster.ctaid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_ctaid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in its cluster, along z.

    `nvvm.read.ptx.sreg.cluster.ctaid.z`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterCtaidZOp(Op):
    """`nvvm.read.ptx.sreg.cluster.ctaid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_ctarank(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in its cluster, flattened.

    `nvvm.read.ptx.sreg.cluster.ctarank`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterCtarankOp(Op):
    """`nvvm.read.ptx.sreg.cluster.ctarank` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_nctaid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the cluster in blocks, along x.

    `nvvm.read.ptx.sreg.cluster.nctaid.x`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterNctaidXOp(Op):
    """`nvvm.read.ptx.sreg.cluster.nctaid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_nctaid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the cluster in blocks, along y.

    `nvvm.read.ptx.sreg.cluster.nctaid.y`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterNctaidYOp(Op):
    """`nvvm.read.ptx.sreg.cluster.nctaid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_nctaid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the cluster in blocks, along z.

    `nvvm.read.ptx.sreg.cluster.nctaid.z`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterNctaidZOp(Op):
    """`nvvm.read.ptx.sreg.cluster.nctaid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_cluster_nctarank(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Number of blocks in the cluster.

    `nvvm.read.ptx.sreg.cluster.nctarank`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusterNctarankOp(Op):
    """`nvvm.read.ptx.sreg.cluster.nctarank` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_clusterid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along x.

    `nvvm.read.ptx.sreg.clusterid.x`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusteridXOp(Op):
    """`nvvm.read.ptx.sreg.clusterid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_clusterid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along y.

    `nvvm.read.ptx.sreg.clusterid.y`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusteridYOp(Op):
    """`nvvm.read.ptx.sreg.clusterid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_clusterid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along z.

    `nvvm.read.ptx.sreg.clusterid.z`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregClusteridZOp(Op):
    """`nvvm.read.ptx.sreg.clusterid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ctaid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in the grid, along x.

    `nvvm.read.ptx.sreg.ctaid.x`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregCtaidXOp(Op):
    """`nvvm.read.ptx.sreg.ctaid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ctaid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in the grid, along y.

    `nvvm.read.ptx.sreg.ctaid.y`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregCtaidYOp(Op):
    """`nvvm.read.ptx.sreg.ctaid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ctaid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the block in the grid, along z.

    `nvvm.read.ptx.sreg.ctaid.z`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregCtaidZOp(Op):
    """`nvvm.read.ptx.sreg.ctaid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_dynamic_smem_size(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bytes of shared memory that the launch asked for.

    `nvvm.read.ptx.sreg.dynamic.smem.size`
    - returns value: i32
    - needs any NVIDIA chip, from PTX 4.1
    """

class ReadPtxSregDynamicSmemSizeOp(Op):
    """`nvvm.read.ptx.sreg.dynamic.smem.size` in a tree."""
    value: Value

def read_ptx_sreg_envreg0(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 0 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg0`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg0Op(Op):
    """`nvvm.read.ptx.sreg.envreg0` in a tree."""
    value: Value

def read_ptx_sreg_envreg1(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 1 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg1`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg1Op(Op):
    """`nvvm.read.ptx.sreg.envreg1` in a tree."""
    value: Value

def read_ptx_sreg_envreg10(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 10 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg10`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg10Op(Op):
    """`nvvm.read.ptx.sreg.envreg10` in a tree."""
    value: Value

def read_ptx_sreg_envreg11(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 11 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg11`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg11Op(Op):
    """`nvvm.read.ptx.sreg.envreg11` in a tree."""
    value: Value

def read_ptx_sreg_envreg12(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 12 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg12`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg12Op(Op):
    """`nvvm.read.ptx.sreg.envreg12` in a tree."""
    value: Value

def read_ptx_sreg_envreg13(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 13 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg13`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg13Op(Op):
    """`nvvm.read.ptx.sreg.envreg13` in a tree."""
    value: Value

def read_ptx_sreg_envreg14(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 14 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg14`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg14Op(Op):
    """`nvvm.read.ptx.sreg.envreg14` in a tree."""
    value: Value

def read_ptx_sreg_envreg15(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 15 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg15`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg15Op(Op):
    """`nvvm.read.ptx.sreg.envreg15` in a tree."""
    value: Value

def read_ptx_sreg_envreg16(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 16 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg16`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg16Op(Op):
    """`nvvm.read.ptx.sreg.envreg16` in a tree."""
    value: Value

def read_ptx_sreg_envreg17(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 17 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg17`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg17Op(Op):
    """`nvvm.read.ptx.sreg.envreg17` in a tree."""
    value: Value

def read_ptx_sreg_envreg18(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 18 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg18`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg18Op(Op):
    """`nvvm.read.ptx.sreg.envreg18` in a tree."""
    value: Value

def read_ptx_sreg_envreg19(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 19 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg19`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg19Op(Op):
    """`nvvm.read.ptx.sreg.envreg19` in a tree."""
    value: Value

def read_ptx_sreg_envreg2(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 2 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg2`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg2Op(Op):
    """`nvvm.read.ptx.sreg.envreg2` in a tree."""
    value: Value

def read_ptx_sreg_envreg20(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 20 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg20`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg20Op(Op):
    """`nvvm.read.ptx.sreg.envreg20` in a tree."""
    value: Value

def read_ptx_sreg_envreg21(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 21 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg21`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg21Op(Op):
    """`nvvm.read.ptx.sreg.envreg21` in a tree."""
    value: Value

def read_ptx_sreg_envreg22(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 22 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg22`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg22Op(Op):
    """`nvvm.read.ptx.sreg.envreg22` in a tree."""
    value: Value

def read_ptx_sreg_envreg23(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 23 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg23`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg23Op(Op):
    """`nvvm.read.ptx.sreg.envreg23` in a tree."""
    value: Value

def read_ptx_sreg_envreg24(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 24 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg24`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg24Op(Op):
    """`nvvm.read.ptx.sreg.envreg24` in a tree."""
    value: Value

def read_ptx_sreg_envreg25(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 25 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg25`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg25Op(Op):
    """`nvvm.read.ptx.sreg.envreg25` in a tree."""
    value: Value

def read_ptx_sreg_envreg26(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 26 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg26`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg26Op(Op):
    """`nvvm.read.ptx.sreg.envreg26` in a tree."""
    value: Value

def read_ptx_sreg_envreg27(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 27 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg27`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg27Op(Op):
    """`nvvm.read.ptx.sreg.envreg27` in a tree."""
    value: Value

def read_ptx_sreg_envreg28(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 28 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg28`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg28Op(Op):
    """`nvvm.read.ptx.sreg.envreg28` in a tree."""
    value: Value

def read_ptx_sreg_envreg29(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 29 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg29`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg29Op(Op):
    """`nvvm.read.ptx.sreg.envreg29` in a tree."""
    value: Value

def read_ptx_sreg_envreg3(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 3 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg3`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg3Op(Op):
    """`nvvm.read.ptx.sreg.envreg3` in a tree."""
    value: Value

def read_ptx_sreg_envreg30(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 30 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg30`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg30Op(Op):
    """`nvvm.read.ptx.sreg.envreg30` in a tree."""
    value: Value

def read_ptx_sreg_envreg31(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 31 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg31`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg31Op(Op):
    """`nvvm.read.ptx.sreg.envreg31` in a tree."""
    value: Value

def read_ptx_sreg_envreg4(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 4 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg4`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg4Op(Op):
    """`nvvm.read.ptx.sreg.envreg4` in a tree."""
    value: Value

def read_ptx_sreg_envreg5(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 5 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg5`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg5Op(Op):
    """`nvvm.read.ptx.sreg.envreg5` in a tree."""
    value: Value

def read_ptx_sreg_envreg6(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 6 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg6`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg6Op(Op):
    """`nvvm.read.ptx.sreg.envreg6` in a tree."""
    value: Value

def read_ptx_sreg_envreg7(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 7 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg7`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg7Op(Op):
    """`nvvm.read.ptx.sreg.envreg7` in a tree."""
    value: Value

def read_ptx_sreg_envreg8(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 8 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg8`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg8Op(Op):
    """`nvvm.read.ptx.sreg.envreg8` in a tree."""
    value: Value

def read_ptx_sreg_envreg9(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Word 9 of the driver's launch data.

    `nvvm.read.ptx.sreg.envreg9`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregEnvreg9Op(Op):
    """`nvvm.read.ptx.sreg.envreg9` in a tree."""
    value: Value

def read_ptx_sreg_globaltimer(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The device's timer, in nanoseconds.

    `nvvm.read.ptx.sreg.globaltimer`
    - returns value: i64
    - needs sm_30 or later
    """

class ReadPtxSregGlobaltimerOp(Op):
    """`nvvm.read.ptx.sreg.globaltimer` in a tree."""
    value: Value

def read_ptx_sreg_globaltimer_lo(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The low half of the device's timer.

    `nvvm.read.ptx.sreg.globaltimer.lo`
    - returns value: i32
    - needs sm_30 or later
    """

class ReadPtxSregGlobaltimerLoOp(Op):
    """`nvvm.read.ptx.sreg.globaltimer.lo` in a tree."""
    value: Value

def read_ptx_sreg_gridid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Serial number of the launch.

    `nvvm.read.ptx.sreg.gridid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregGrididOp(Op):
    """`nvvm.read.ptx.sreg.gridid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_laneid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the thread in its warp.

    `nvvm.read.ptx.sreg.laneid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLaneidOp(Op):
    """`nvvm.read.ptx.sreg.laneid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_lanemask_eq(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mask of the lanes equal to this one.

    `nvvm.read.ptx.sreg.lanemask.eq`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLanemaskEqOp(Op):
    """`nvvm.read.ptx.sreg.lanemask.eq` in a tree."""
    value: Value

def read_ptx_sreg_lanemask_ge(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mask of the lanes from this one.

    `nvvm.read.ptx.sreg.lanemask.ge`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLanemaskGeOp(Op):
    """`nvvm.read.ptx.sreg.lanemask.ge` in a tree."""
    value: Value

def read_ptx_sreg_lanemask_gt(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mask of the lanes above this one.

    `nvvm.read.ptx.sreg.lanemask.gt`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLanemaskGtOp(Op):
    """`nvvm.read.ptx.sreg.lanemask.gt` in a tree."""
    value: Value

def read_ptx_sreg_lanemask_le(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mask of the lanes up to this one.

    `nvvm.read.ptx.sreg.lanemask.le`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLanemaskLeOp(Op):
    """`nvvm.read.ptx.sreg.lanemask.le` in a tree."""
    value: Value

def read_ptx_sreg_lanemask_lt(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mask of the lanes below this one.

    `nvvm.read.ptx.sreg.lanemask.lt`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregLanemaskLtOp(Op):
    """`nvvm.read.ptx.sreg.lanemask.lt` in a tree."""
    value: Value

def read_ptx_sreg_nclusterid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in clusters, along x.

    `nvvm.read.ptx.sreg.nclusterid.x`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregNclusteridXOp(Op):
    """`nvvm.read.ptx.sreg.nclusterid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nclusterid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in clusters, along y.

    `nvvm.read.ptx.sreg.nclusterid.y`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregNclusteridYOp(Op):
    """`nvvm.read.ptx.sreg.nclusterid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nclusterid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in clusters, along z.

    `nvvm.read.ptx.sreg.nclusterid.z`
    - returns value: i32
    - needs sm_90 or later, from PTX 7.8
    """

class ReadPtxSregNclusteridZOp(Op):
    """`nvvm.read.ptx.sreg.nclusterid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nctaid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in blocks, along x.

    `nvvm.read.ptx.sreg.nctaid.x`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNctaidXOp(Op):
    """`nvvm.read.ptx.sreg.nctaid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nctaid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in blocks, along y.

    `nvvm.read.ptx.sreg.nctaid.y`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNctaidYOp(Op):
    """`nvvm.read.ptx.sreg.nctaid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nctaid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in blocks, along z.

    `nvvm.read.ptx.sreg.nctaid.z`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNctaidZOp(Op):
    """`nvvm.read.ptx.sreg.nctaid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nsmid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A bound on the numbers of multiprocessors.

    `nvvm.read.ptx.sreg.nsmid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNsmidOp(Op):
    """`nvvm.read.ptx.sreg.nsmid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ntid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the block in threads, along x.

    `nvvm.read.ptx.sreg.ntid.x`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNtidXOp(Op):
    """`nvvm.read.ptx.sreg.ntid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ntid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the block in threads, along y.

    `nvvm.read.ptx.sreg.ntid.y`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNtidYOp(Op):
    """`nvvm.read.ptx.sreg.ntid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_ntid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the block in threads, along z.

    `nvvm.read.ptx.sreg.ntid.z`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNtidZOp(Op):
    """`nvvm.read.ptx.sreg.ntid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_nwarpid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Number of warp slots on a multiprocessor.

    `nvvm.read.ptx.sreg.nwarpid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregNwarpidOp(Op):
    """`nvvm.read.ptx.sreg.nwarpid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_smid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The multiprocessor that now runs the thread.

    `nvvm.read.ptx.sreg.smid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregSmidOp(Op):
    """`nvvm.read.ptx.sreg.smid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_tid_x(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the thread in its block, along x.

    `nvvm.read.ptx.sreg.tid.x`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregTidXOp(Op):
    """`nvvm.read.ptx.sreg.tid.x` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_tid_y(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the thread in its block, along y.

    `nvvm.read.ptx.sreg.tid.y`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregTidYOp(Op):
    """`nvvm.read.ptx.sreg.tid.y` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_tid_z(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the thread in its block, along z.

    `nvvm.read.ptx.sreg.tid.z`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregTidZOp(Op):
    """`nvvm.read.ptx.sreg.tid.z` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_total_smem_size(
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bytes of static and dynamic shared memory of the block.

    `nvvm.read.ptx.sreg.total.smem.size`
    - returns value: i32
    - needs any NVIDIA chip, from PTX 4.1
    """

class ReadPtxSregTotalSmemSizeOp(Op):
    """`nvvm.read.ptx.sreg.total.smem.size` in a tree."""
    value: Value

def read_ptx_sreg_warpid(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The slot that the warp now has on its multiprocessor.

    `nvvm.read.ptx.sreg.warpid`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregWarpidOp(Op):
    """`nvvm.read.ptx.sreg.warpid` in a tree."""
    value: Value
    bounds: Any | None

def read_ptx_sreg_warpsize(
    *, bounds: Any | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Number of threads in a warp.

    `nvvm.read.ptx.sreg.warpsize`
    - returns value: i32
    - needs any NVIDIA chip
    """

class ReadPtxSregWarpsizeOp(Op):
    """`nvvm.read.ptx.sreg.warpsize` in a tree."""
    value: Value
    bounds: Any | None

def redux_sync(
    value: Value | float, mask: Value | int, kind: _ReduxKind, *, absolute: bool | None = None,
    propagate_nan: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Reduce a value across the warp.

    `nvvm.redux.sync`
    - value: i32 or f32
    - mask: i32
    - returns res: as value
    - needs sm_80 or later, from PTX 7.0
    """

class ReduxSyncOp(Op):
    """`nvvm.redux.sync` in a tree."""
    value: Value
    mask: Value
    kind: enums.ReduxKind
    absolute: bool
    propagate_nan: bool
    res: Value

def rsqrt(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One over the square root, approximately.

    `nvvm.rsqrt`
    - a: f32 or f64
    - returns res: as a
    - needs any NVIDIA chip
    """

class RsqrtOp(Op):
    """`nvvm.rsqrt` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def setmaxregister(
    action: _RegisterAction, count: int, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Raise or lower the number of registers that each thread of this warpgroup owns, to 24, 32, ... or 256.

    `nvvm.setmaxregister`
    - count: an integer of type i32
    - needs sm_90a, or sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.0
    """

class SetmaxregisterOp(Op):
    """`nvvm.setmaxregister` in a tree."""
    action: enums.RegisterAction
    count: int

def shfl_sync(
    mask: Value | int, value: Value | float, lane: Value | int, clamp: Value | int, kind: _ShuffleKind,
    result: Type | None = None, *, with_validity: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a value from another lane of the warp.

    `nvvm.shfl.sync`
    - mask: i32
    - value: i32 or f32
    - lane: i32
    - clamp: i32
    - returns res: a type that an LLVM value can have
    - needs sm_30 or later, from PTX 6.0
    """

class ShflSyncOp(Op):
    """`nvvm.shfl.sync` in a tree."""
    mask: Value
    value: Value
    lane: Value
    clamp: Value
    kind: enums.ShuffleKind
    with_validity: bool
    res: Value

def sin(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The sine, approximately.

    `nvvm.sin`
    - a: f32
    - returns res: as a
    - needs any NVIDIA chip
    """

class SinOp(Op):
    """`nvvm.sin` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def sparse_compress(
    descriptor: Value | int, dense: Value | int, index_bits: int, result: Sequence[Type], *,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Keep two of every four elements, chosen as a descriptor says, and give their indices.

    `nvvm.sparse.compress`
    - descriptor: i32
    - dense: a vector whose element is i8 or i16
    - index_bits: an integer of type i32
    - returns indices: i32 or a vector whose element is i32
    - returns kept: a vector whose element is i8 or i16
    - needs sm_107a, from PTX 9.4
    """

class SparseCompressOp(Op):
    """`nvvm.sparse.compress` in a tree."""
    index_bits: int
    descriptor: Value
    dense: Value
    indices: Value
    kept: Value

def sparse_decompress(
    indices: Value | int, kept: Value | int, index_bits: int, group_size: int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Put kept elements back at their indices in groups of `group_size`, with zeros between them.

    `nvvm.sparse.decompress`
    - indices: i32 or a vector whose element is i32
    - kept: a vector whose element is i8 or i16
    - index_bits: an integer of type i32
    - group_size: an integer of type i32
    - returns dense: a vector whose element is i8 or i16
    - needs sm_107a, from PTX 9.4
    """

class SparseDecompressOp(Op):
    """`nvvm.sparse.decompress` in a tree."""
    index_bits: int
    indices: Value
    kept: Value
    group_size: int
    dense: Value

def sqrt(
    a: Value | float, rounding: _Rounding, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The square root, exactly rounded.

    `nvvm.sqrt`
    - a: f32 or f64
    - returns res: as a
    - needs any NVIDIA chip
    """

class SqrtOp(Op):
    """`nvvm.sqrt` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    rounding: enums.Rounding

def sqrt_approx(
    a: Value | float, *, flush_to_zero: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The square root, approximately.

    `nvvm.sqrt.approx`
    - a: f32
    - returns res: as a
    - needs any NVIDIA chip
    """

class SqrtApproxOp(Op):
    """`nvvm.sqrt.approx` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value

def st_bulk(
    address: Value, size: Value | int, *, fill: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Fill a block of shared memory with zeros.

    `nvvm.st.bulk`
    - address: !llvm.ptr or !llvm.ptr<3>
    - size: i64 or i32
    - needs sm_100 or later, from PTX 8.6
    """

class StBulkOp(Op):
    """`nvvm.st.bulk` in a tree."""
    address: Value
    size: Value
    fill: int

def stmatrix(
    address: Value, matrices: Sequence[Value | int], layout: _Layout, shape: Sequence[int] | str,
    element: _TileElement, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store 1, 2 or 4 matrices, one for each register, from the warp to shared memory.

    `nvvm.stmatrix`
    - address: !llvm.ptr<3>
    - matrices: i32
    - needs sm_90 or later, from PTX 7.8
    """

class StmatrixOp(Op):
    """`nvvm.stmatrix` in a tree."""
    layout: enums.Layout
    shape: Any
    element: enums.TileElement
    address: Value
    matrices: tuple[Value, ...]

def store_async_global(
    address: Value, value: Value | int, scope: _MemoryScope, *, multimem: bool | None = None,
    mmio: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start storing a value in global memory, and release earlier writes at a scope.

    `nvvm.store.async.global`
    - address: !llvm.ptr<1>
    - value: i8 or i16 or i32 or i64
    - needs sm_100 or later, from PTX 8.7
    """

class StoreAsyncGlobalOp(Op):
    """`nvvm.store.async.global` in a tree."""
    address: Value
    value: Value
    scope: enums.MemoryScope
    multimem: bool
    mmio: bool

def store_async_shared(
    address: Value, value: Value | int, mbarrier: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start storing a value in the shared memory of a CTA of the cluster, and signal an mbarrier there.

    `nvvm.store.async.shared`
    - address: !llvm.ptr<7>
    - value: i32 or i64 or i128
    - mbarrier: !llvm.ptr<7>
    - needs sm_90 or later, from PTX 8.1
    """

class StoreAsyncSharedOp(Op):
    """`nvvm.store.async.shared` in a tree."""
    address: Value
    value: Value
    mbarrier: Value

def subf(
    a: Value | float, b: Value | float, *, flush_to_zero: bool | None = None,
    rounding: _Rounding | None = None, saturation: _Saturation | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract floats, or pairs of them.

    `nvvm.subf`
    - a: f16 or bf16 or f32 or f64 or a vector of 2 f16 or bf16 or f32 or f64
    - b: as a
    - returns res: as a
    - needs any NVIDIA chip
    """

class SubfOp(Op):
    """`nvvm.subf` in a tree."""
    a: Value
    flush_to_zero: bool
    res: Value
    b: Value
    rounding: enums.Rounding
    saturation: enums.Saturation

def tcgen05_alloc(
    address: Value, columns: Value | int, *, group: _CtaGroup | None = None, exclusive: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Allocate 32, 64, 128, 256 or 512 columns of tensor memory, and write where they start to `address`.

    `nvvm.tcgen05.alloc`
    - address: !llvm.ptr or !llvm.ptr<3>
    - columns: i32
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05AllocOp(Op):
    """`nvvm.tcgen05.alloc` in a tree."""
    group: enums.CtaGroup
    columns: Value
    exclusive: bool
    address: Value

def tcgen05_commit(
    mbarrier: Value, multicast_mask: Value | int | None = None, *, group: _CtaGroup | None = None,
    after_reading_a: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive on an mbarrier once this thread's earlier MMAs, copies and shifts are done.

    `nvvm.tcgen05.commit`
    - mbarrier: !llvm.ptr or !llvm.ptr<3>
    - multicast_mask: i16 or i32
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05CommitOp(Op):
    """`nvvm.tcgen05.commit` in a tree."""
    group: enums.CtaGroup
    mbarrier: Value
    multicast_mask: Value | None
    after_reading_a: bool

def tcgen05_cp(
    address: Value, source: Value | int, shape: _CopyShape, *, group: _CtaGroup | None = None,
    multicast: _CopyMulticast | None = None, source_format: _PaddedFormat | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying a matrix from shared memory to tensor memory.

    `nvvm.tcgen05.cp`
    - address: !llvm.ptr<6>
    - source: i64
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05CpOp(Op):
    """`nvvm.tcgen05.cp` in a tree."""
    group: enums.CtaGroup
    address: Value
    source: Value
    shape: enums.CopyShape
    multicast: enums.CopyMulticast
    source_format: enums.PaddedFormat | None

def tcgen05_dealloc(
    address: Value, columns: Value | int, *, group: _CtaGroup | None = None, exclusive: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Free columns of tensor memory.

    `nvvm.tcgen05.dealloc`
    - address: !llvm.ptr<6>
    - columns: i32
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05DeallocOp(Op):
    """`nvvm.tcgen05.dealloc` in a tree."""
    group: enums.CtaGroup
    columns: Value
    exclusive: bool
    address: Value

def tcgen05_fence(place: _FencePlace, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Order tcgen05 operations before, or after, a synchronisation with other threads.

    `nvvm.tcgen05.fence`
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05FenceOp(Op):
    """`nvvm.tcgen05.fence` in a tree."""
    place: enums.FencePlace

def tcgen05_ld(
    address: Value, shape: _TransferShape, result: Type, offset_to_half: Value | int | None = None, *,
    pack: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Start loading 1, 2, 4, ... or 128 registers from tensor memory; with `pack`, two 16-bit columns go into each.

    `nvvm.tcgen05.ld`
    - address: !llvm.ptr<6>
    - offset_to_half: i64
    - returns data: i32 or a vector of them
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05LdOp(Op):
    """`nvvm.tcgen05.ld` in a tree."""
    address: Value
    offset_to_half: Value | None
    shape: enums.TransferShape
    pack: bool
    data: Value

def tcgen05_ld_red(
    address: Value, shape: _TransferShape, reduction: _LoadReduction, result: Sequence[Type],
    offset_to_half: Value | int | None = None, *, absolute: bool | None = None,
    propagate_nan: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Start loading registers from tensor memory, and find the least or greatest of each thread's.

    `nvvm.tcgen05.ld.red`
    - address: !llvm.ptr<6>
    - offset_to_half: i64
    - returns data: a vector whose element is i32 or f32
    - returns reduced: i32 or f32
    - needs sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.8
    """

class Tcgen05LdRedOp(Op):
    """`nvvm.tcgen05.ld.red` in a tree."""
    address: Value
    offset_to_half: Value | None
    shape: enums.TransferShape
    reduction: enums.LoadReduction
    absolute: bool
    propagate_nan: bool
    data: Value
    reduced: Value

def tcgen05_mma(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    group: _CtaGroup, kind: _MmaKind, input_scale: Value | int | None = None,
    lane_mask: Value | int | None = None, *, collector: _Collector | None = None,
    collector_b: _Collector | None = None, shift_a: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores.

    `nvvm.tcgen05.mma`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - input_scale: i64
    - lane_mask: a vector of 4 or 8 i32
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05MmaOp(Op):
    """`nvvm.tcgen05.mma` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    group: enums.CtaGroup
    collector: enums.Collector
    collector_b: enums.Collector
    input_scale: Value | None
    lane_mask: Value | None
    kind: enums.MmaKind
    shift_a: bool

def tcgen05_mma_block_scale(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    scale_a: Value, scale_b: Value, group: _CtaGroup, kind: _BlockScaleKind, *,
    collector: _Collector | None = None, collector_b: _Collector | None = None,
    scaling: _Scaling | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores, scaling A and B block by block.

    `nvvm.tcgen05.mma.block_scale`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - scale_a: !llvm.ptr<6>
    - scale_b: !llvm.ptr<6>
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.8
    """

class Tcgen05MmaBlockScaleOp(Op):
    """`nvvm.tcgen05.mma.block_scale` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    group: enums.CtaGroup
    collector: enums.Collector
    collector_b: enums.Collector
    scale_a: Value
    scale_b: Value
    kind: enums.BlockScaleKind
    scaling: enums.Scaling

def tcgen05_mma_block_scale_decompress_b(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    scale_a: Value, scale_b: Value, metadata: Value, group: _CtaGroup, *,
    collector_a: _Collector | None = None, collector_b: _Collector | None = None,
    scaling: _Scaling | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) of the kind mxf8f6f4, decompressing B, and scaling A and B in blocks of 32.

    `nvvm.tcgen05.mma.block_scale.decompress_b`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - scale_a: !llvm.ptr<6>
    - scale_b: !llvm.ptr<6>
    - metadata: !llvm.ptr<6>
    - needs sm_107a/f, from PTX 9.4
    """

class Tcgen05MmaBlockScaleDecompressBOp(Op):
    """`nvvm.tcgen05.mma.block_scale.decompress_b` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    group: enums.CtaGroup
    collector_a: enums.Collector
    collector_b: enums.Collector
    scale_a: Value
    scale_b: Value
    metadata: Value
    scaling: enums.Scaling

def tcgen05_mma_decompress_b(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    metadata: Value, group: _CtaGroup, lane_mask: Value | int | None = None, *,
    collector_a: _Collector | None = None, collector_b: _Collector | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) of the kind f8f6f4, decompressing B.

    `nvvm.tcgen05.mma.decompress_b`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - metadata: !llvm.ptr<6>
    - lane_mask: a vector of 4 or 8 i32
    - needs sm_107a/f, from PTX 9.4
    """

class Tcgen05MmaDecompressBOp(Op):
    """`nvvm.tcgen05.mma.decompress_b` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    group: enums.CtaGroup
    collector_a: enums.Collector
    collector_b: enums.Collector
    metadata: Value
    lane_mask: Value | None

def tcgen05_mma_sp(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    metadata: Value, group: _CtaGroup, kind: _MmaKind, input_scale: Value | int | None = None,
    lane_mask: Value | int | None = None, *, collector: _Collector | None = None,
    collector_b: _Collector | None = None, shift_a: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores, with a sparse A.

    `nvvm.tcgen05.mma.sp`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - metadata: !llvm.ptr<6>
    - input_scale: i64
    - lane_mask: a vector of 4 or 8 i32
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05MmaSpOp(Op):
    """`nvvm.tcgen05.mma.sp` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    metadata: Value
    group: enums.CtaGroup
    collector: enums.Collector
    collector_b: enums.Collector
    input_scale: Value | None
    lane_mask: Value | None
    kind: enums.MmaKind
    shift_a: bool

def tcgen05_mma_sp_block_scale(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    metadata: Value, scale_a: Value, scale_b: Value, group: _CtaGroup, kind: _BlockScaleKind, *,
    collector: _Collector | None = None, collector_b: _Collector | None = None,
    scaling: _Scaling | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores, with a sparse A, scaling A and B block by block.

    `nvvm.tcgen05.mma.sp.block_scale`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - metadata: !llvm.ptr<6>
    - scale_a: !llvm.ptr<6>
    - scale_b: !llvm.ptr<6>
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.8
    """

class Tcgen05MmaSpBlockScaleOp(Op):
    """`nvvm.tcgen05.mma.sp.block_scale` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    metadata: Value
    group: enums.CtaGroup
    collector: enums.Collector
    collector_b: enums.Collector
    scale_a: Value
    scale_b: Value
    kind: enums.BlockScaleKind
    scaling: enums.Scaling

def tcgen05_mma_ws(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    kind: _MmaKind, zero_columns: Value | int | None = None, *, buffer: _CollectorBuffer | None = None,
    collector: _Collector | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores, where B can stay in a buffer for the next step.

    `nvvm.tcgen05.mma.ws`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - zero_columns: i64
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05MmaWsOp(Op):
    """`nvvm.tcgen05.mma.ws` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    zero_columns: Value | None
    kind: enums.MmaKind
    buffer: enums.CollectorBuffer
    collector: enums.Collector

def tcgen05_mma_ws_sp(
    d: Value, a: Value | int, b: Value | int, descriptor: Value | int, accumulate: Value | int,
    metadata: Value, kind: _MmaKind, zero_columns: Value | int | None = None, *,
    buffer: _CollectorBuffer | None = None, collector: _Collector | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start D = A*B (+ D) on the tensor cores, with a sparse A, where B can stay in a buffer.

    `nvvm.tcgen05.mma.ws.sp`
    - d: !llvm.ptr<6>
    - a: !llvm.ptr<6> or i64
    - b: i64
    - descriptor: i32
    - accumulate: i1
    - metadata: !llvm.ptr<6>
    - zero_columns: i64
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05MmaWsSpOp(Op):
    """`nvvm.tcgen05.mma.ws.sp` in a tree."""
    d: Value
    a: Value
    b: Value
    descriptor: Value
    accumulate: Value
    metadata: Value
    zero_columns: Value | None
    kind: enums.MmaKind
    buffer: enums.CollectorBuffer
    collector: enums.Collector

def tcgen05_mma_smem_desc(
    start_address: Value | int, leading_offset: Value | int, stride_offset: Value | int,
    base_offset: Value | int, leading_is_address: Value | int, swizzle: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Pack a matrix's place and layout into a descriptor. The address and offsets count units of 16 bytes.

    `nvvm.tcgen05.mma_smem_desc`
    - start_address: i32
    - leading_offset: i32
    - stride_offset: i32
    - base_offset: i8
    - leading_is_address: i1
    - swizzle: i8
    - returns descriptor: i64
    - needs any NVIDIA chip
    """

class Tcgen05MmaSmemDescOp(Op):
    """`nvvm.tcgen05.mma_smem_desc` in a tree."""
    start_address: Value
    leading_offset: Value
    stride_offset: Value
    base_offset: Value
    leading_is_address: Value
    swizzle: Value
    descriptor: Value

def tcgen05_relinquish_alloc_permit(
    *, group: _CtaGroup | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Promise that this CTA allocates no more tensor memory.

    `nvvm.tcgen05.relinquish_alloc_permit`
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05RelinquishAllocPermitOp(Op):
    """`nvvm.tcgen05.relinquish_alloc_permit` in a tree."""
    group: enums.CtaGroup

def tcgen05_shift(
    address: Value, *, group: _CtaGroup | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start moving the rows of a matrix in tensor memory down by one.

    `nvvm.tcgen05.shift`
    - address: !llvm.ptr<6>
    - needs sm_100a, sm_103a or sm_110a, from PTX 8.6
    """

class Tcgen05ShiftOp(Op):
    """`nvvm.tcgen05.shift` in a tree."""
    group: enums.CtaGroup
    address: Value

def tcgen05_st(
    address: Value, data: Value | int, shape: _TransferShape, offset_to_half: Value | int | None = None, *,
    unpack: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start storing 1, 2, 4, ... or 128 registers to tensor memory; with `unpack`, each fills two 16-bit columns.

    `nvvm.tcgen05.st`
    - address: !llvm.ptr<6>
    - data: i32 or a vector of them
    - offset_to_half: i64
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05StOp(Op):
    """`nvvm.tcgen05.st` in a tree."""
    address: Value
    offset_to_half: Value | None
    shape: enums.TransferShape
    unpack: bool
    data: Value

def tcgen05_wait(transfer: _TransferDirection, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait for this thread's loads from tensor memory, or for its stores.

    `nvvm.tcgen05.wait`
    - needs sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.6
    """

class Tcgen05WaitOp(Op):
    """`nvvm.tcgen05.wait` in a tree."""
    transfer: enums.TransferDirection

def tensormap_replace(
    address: Value, field: _TensorMapField, value: Value | int | None = None, *, dimension: int | None = None,
    case: _ElementType | _Interleave | _SwizzleMode | _SwizzleAtomicity | _FillMode | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Set one field of a tensor map, to a `value` or to a `case` of the field's enum.

    `nvvm.tensormap.replace`
    - address: !llvm.ptr<1> or !llvm.ptr<3>
    - value: i64 or i32
    - needs sm_90a, or sm_100a/f, sm_103a/f, sm_107a/f, sm_110a/f, sm_120a/f or sm_121a/f, from PTX 8.3
    """

class TensormapReplaceOp(Op):
    """`nvvm.tensormap.replace` in a tree."""
    address: Value
    value: Value | None
    field: enums.TensorMapField
    dimension: int | None
    case: enums.ElementType | enums.Interleave | enums.SwizzleMode | enums.SwizzleAtomicity | enums.FillMode | None

def vote_sync(
    mask: Value | int, predicate: Value | int, kind: _VoteKind, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a predicate across the warp, or with `ballot` gather it into a mask.

    `nvvm.vote.sync`
    - mask: i32
    - predicate: i1
    - returns res: i32 or i1
    - needs sm_30 or later, from PTX 6.0
    """

class VoteSyncOp(Op):
    """`nvvm.vote.sync` in a tree."""
    mask: Value
    predicate: Value
    kind: enums.VoteKind
    res: Value

def wgmma_commit_group_sync_aligned(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Gather the multiplications that have been started into a group that can be waited for.

    `nvvm.wgmma.commit.group.sync.aligned`
    - needs sm_90a, from PTX 8.0
    """

class WgmmaCommitGroupSyncAlignedOp(Op):
    """`nvvm.wgmma.commit.group.sync.aligned` in a tree."""

def wgmma_fence_aligned(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Order earlier accesses to the registers before the multiplications that follow.

    `nvvm.wgmma.fence.aligned`
    - needs sm_90a, from PTX 8.0
    """

class WgmmaFenceAlignedOp(Op):
    """`nvvm.wgmma.fence.aligned` in a tree."""

def wgmma_mma_async(
    accumulator: Value, a: Value | int, b: Value | int, shape: Sequence[int] | str, a_element: _GroupMmaType,
    b_element: _GroupMmaType, d_element: _GroupMmaType, d_scale: _OutputScale, a_scale: _InputScale,
    b_scale: _InputScale, a_layout: _Layout, b_layout: _Layout, *, overflow: _IntegerOverflow | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Start D = A*B (+ D), where descriptors say how A and B lie in shared memory.

    `nvvm.wgmma.mma_async`
    - accumulator: a struct
    - a: i64
    - b: i64
    - returns res: as accumulator
    - needs sm_90a, from PTX 8.0
    """

class WgmmaMmaAsyncOp(Op):
    """`nvvm.wgmma.mma_async` in a tree."""
    accumulator: Value
    a: Value
    b: Value
    shape: Any
    a_element: enums.GroupMmaType
    b_element: enums.GroupMmaType
    d_element: enums.GroupMmaType
    d_scale: enums.OutputScale
    a_scale: enums.InputScale
    b_scale: enums.InputScale
    a_layout: enums.Layout
    b_layout: enums.Layout
    overflow: enums.IntegerOverflow | None
    res: Value

def wgmma_wait_group_sync_aligned(pending: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until no more than `pending` of the latest groups are unfinished.

    `nvvm.wgmma.wait.group.sync.aligned`
    - pending: an integer of type i64
    - needs sm_90a, from PTX 8.0
    """

class WgmmaWaitGroupSyncAlignedOp(Op):
    """`nvvm.wgmma.wait.group.sync.aligned` in a tree."""
    pending: int

def wmma_load(
    address: Value, stride: Value | int, m: int, n: int, k: int, element: _MmaType, layout: _Layout,
    matrix: _WmmaFragment, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load the warp's fragment of A, B or C from memory whose rows are `stride` elements apart.

    `nvvm.wmma.load`
    - address: !llvm.ptr or !llvm.ptr<1> or !llvm.ptr<3>
    - stride: i32
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - returns res: a type that an LLVM value can have
    - needs sm_70 or later, from PTX 6.0
    """

class WmmaLoadOp(Op):
    """`nvvm.wmma.load` in a tree."""
    m: int
    n: int
    k: int
    element: enums.MmaType
    address: Value
    stride: Value
    layout: enums.Layout
    matrix: enums.WmmaFragment
    res: Value

def wmma_mma(
    registers: Sequence[Value | float], m: int, n: int, k: int, element: _MmaType, a_layout: _Layout,
    b_layout: _Layout, d_element: _MmaType, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C, on fragments. `element` is the type of both A and B, and `d_element` that of C and D.

    `nvvm.wmma.mma`
    - registers: a type that an LLVM value can have
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - returns res: a type that an LLVM value can have
    - needs sm_70 or later, from PTX 6.0
    """

class WmmaMmaOp(Op):
    """`nvvm.wmma.mma` in a tree."""
    m: int
    n: int
    k: int
    element: enums.MmaType
    registers: tuple[Value, ...]
    a_layout: enums.Layout
    b_layout: enums.Layout
    d_element: enums.MmaType
    res: Value

def wmma_store(
    address: Value, registers: Sequence[Value | float], stride: Value | int, m: int, n: int, k: int,
    element: _MmaType, layout: _Layout, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store the warp's fragment of a result to memory whose rows are `stride` elements apart.

    `nvvm.wmma.store`
    - address: !llvm.ptr or !llvm.ptr<1> or !llvm.ptr<3>
    - registers: a type that an LLVM value can have
    - stride: i32
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - needs sm_70 or later, from PTX 6.0
    """

class WmmaStoreOp(Op):
    """`nvvm.wmma.store` in a tree."""
    m: int
    n: int
    k: int
    element: enums.MmaType
    address: Value
    registers: tuple[Value, ...]
    stride: Value
    layout: enums.Layout
