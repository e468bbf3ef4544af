"""The ops of the rocdl dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Op, Value, enums
from translator.types import Type

_CopyStages: TypeAlias = enums.CopyStages | Literal["all", "tensor", "global_load_async_to_lds", "global_load_async_to_lds_mcast", "global_store_async_from_lds", "buffer_global_load"]
_Dictionaries: TypeAlias = Sequence[Mapping[str, Any] | None]
_InstructionKinds: TypeAlias = enums.InstructionKinds | Literal["none", "non_mem_non_sideeffect", "valu", "salu", "mfma_wmma", "all_vmem", "vmem_read", "vmem_write", "all_ds", "ds_read", "ds_write", "transcendental", "ldsdma", "all", 0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4095]
_MatrixFormat: TypeAlias = enums.MatrixFormat | Literal["fp8_e4m3", "fp8_e5m2", "fp6_e2m3", "fp6_e3m2", "fp4_e2m1", 0, 1, 2, 3, 4]
_MfmaLanePattern: TypeAlias = enums.MfmaLanePattern | Literal["none", "bcast_first_32", "bcast_second_32", "rotate_16_right", "bcast_first_16", "bcast_second_16", "bcast_third_16", "bcast_fourth_16", 0, 1, 2, 3, 4, 5, 6, 7]
_MfmaNegation: TypeAlias = enums.MfmaNegation | Literal["none", "neg_a", "neg_b", "neg_c", 0, 1, 2, 4]
_WmmaModifier: TypeAlias = enums.WmmaModifier | Literal["none", "neg", "abs", "neg_abs", 0, 1, 2, 3]
_WmmaScaleFormat: TypeAlias = enums.WmmaScaleFormat | Literal["e8", "e5m3", "e4m3", 0, 1, 2]
_WmmaScaleRow: TypeAlias = enums.WmmaScaleRow | Literal["row0", "row1", 0, 1]

def asyncmark(*, stages: _CopyStages | None = None, attributes: Mapping[str, Any] | None = None) -> None:
    """Close a group of asynchronous copies.

    `rocdl.asyncmark`
    - needs vmem-to-lds-load-insts, or tdm-insts
    """

class AsyncmarkOp(Op):
    """`rocdl.asyncmark` in a tree."""
    stages: enums.CopyStages

def ballot(condition: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A mask of the active lanes in which a condition holds.

    `rocdl.ballot`
    - condition: i1
    - returns res: a signless integer
    - needs any AMD chip
    """

class BallotOp(Op):
    """`rocdl.ballot` in a tree."""
    condition: Value
    res: Value

def barrier(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait for the whole work-group, and make its earlier writes visible.

    `rocdl.barrier`
    - needs any AMD chip
    """

class BarrierOp(Op):
    """`rocdl.barrier` in a tree."""

def cluster_id_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along x.

    `rocdl.cluster.id.x`
    - returns res: i32
    - needs clusters
    """

class ClusterIdXOp(Op):
    """`rocdl.cluster.id.x` in a tree."""
    bounds: Any | None
    res: Value

def cluster_id_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along y.

    `rocdl.cluster.id.y`
    - returns res: i32
    - needs clusters
    """

class ClusterIdYOp(Op):
    """`rocdl.cluster.id.y` in a tree."""
    bounds: Any | None
    res: Value

def cluster_id_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the cluster in the grid, along z.

    `rocdl.cluster.id.z`
    - returns res: i32
    - needs clusters
    """

class ClusterIdZOp(Op):
    """`rocdl.cluster.id.z` in a tree."""
    bounds: Any | None
    res: Value

def cluster_load_async_to_lds_b128(
    global_ptr: Value, lds_ptr: Value, mask: Value | int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 128 bits a lane from global memory to the LDS of the work-groups in a mask.

    `rocdl.cluster.load.async.to.lds.b128`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - mask: i32
    - byte_offset: an i32: -8388608 to 8388607
    - needs mcast-load-insts
    """

class ClusterLoadAsyncToLdsB128Op(Op):
    """`rocdl.cluster.load.async.to.lds.b128` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int
    mask: Value

def cluster_load_async_to_lds_b32(
    global_ptr: Value, lds_ptr: Value, mask: Value | int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 32 bits a lane from global memory to the LDS of the work-groups in a mask.

    `rocdl.cluster.load.async.to.lds.b32`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - mask: i32
    - byte_offset: an i32: -8388608 to 8388607
    - needs mcast-load-insts
    """

class ClusterLoadAsyncToLdsB32Op(Op):
    """`rocdl.cluster.load.async.to.lds.b32` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int
    mask: Value

def cluster_load_async_to_lds_b64(
    global_ptr: Value, lds_ptr: Value, mask: Value | int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 64 bits a lane from global memory to the LDS of the work-groups in a mask.

    `rocdl.cluster.load.async.to.lds.b64`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - mask: i32
    - byte_offset: an i32: -8388608 to 8388607
    - needs mcast-load-insts
    """

class ClusterLoadAsyncToLdsB64Op(Op):
    """`rocdl.cluster.load.async.to.lds.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int
    mask: Value

def cluster_load_async_to_lds_b8(
    global_ptr: Value, lds_ptr: Value, mask: Value | int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 8 bits a lane from global memory to the LDS of the work-groups in a mask.

    `rocdl.cluster.load.async.to.lds.b8`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - mask: i32
    - byte_offset: an i32: -8388608 to 8388607
    - needs mcast-load-insts
    """

class ClusterLoadAsyncToLdsB8Op(Op):
    """`rocdl.cluster.load.async.to.lds.b8` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int
    mask: Value

def cluster_workgroup_id_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in its cluster, along x.

    `rocdl.cluster.workgroup.id.x`
    - returns res: i32
    - needs clusters
    """

class ClusterWorkgroupIdXOp(Op):
    """`rocdl.cluster.workgroup.id.x` in a tree."""
    bounds: Any | None
    res: Value

def cluster_workgroup_id_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in its cluster, along y.

    `rocdl.cluster.workgroup.id.y`
    - returns res: i32
    - needs clusters
    """

class ClusterWorkgroupIdYOp(Op):
    """`rocdl.cluster.workgroup.id.y` in a tree."""
    bounds: Any | None
    res: Value

def cluster_workgroup_id_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in its cluster, along z.

    `rocdl.cluster.workgroup.id.z`
    - returns res: i32
    - needs clusters
    """

class ClusterWorkgroupIdZOp(Op):
    """`rocdl.cluster.workgroup.id.z` in a tree."""
    bounds: Any | None
    res: Value

def cos(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate cosine of an angle in whole turns.

    `rocdl.cos`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class CosOp(Op):
    """`rocdl.cos` in a tree."""
    src: Value
    res: Value

def cvt_f32_bf8(
    src: Value | int, src_byte: int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One bf8 to f32.

    `rocdl.cvt.f32.bf8`
    - src: i32
    - src_byte: an i32: 0 to 3
    - returns res: f32
    - needs fp8-conversion-insts
    """

class CvtF32Bf8Op(Op):
    """`rocdl.cvt.f32.bf8` in a tree."""
    src: Value
    src_byte: int
    res: Value

def cvt_f32_fp8(
    src: Value | int, src_byte: int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One fp8 to f32.

    `rocdl.cvt.f32.fp8`
    - src: i32
    - src_byte: an i32: 0 to 3
    - returns res: f32
    - needs fp8-conversion-insts
    """

class CvtF32Fp8Op(Op):
    """`rocdl.cvt.f32.fp8` in a tree."""
    src: Value
    src_byte: int
    res: Value

def cvt_pk_bf8_f32(
    src0: Value | float, src1: Value | float, old: Value | int, dst_high: bool, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to bf8.

    `rocdl.cvt.pk.bf8.f32`
    - src0: f32
    - src1: f32
    - old: i32
    - returns res: i32
    - needs fp8-conversion-insts
    """

class CvtPkBf8F32Op(Op):
    """`rocdl.cvt.pk.bf8.f32` in a tree."""
    src0: Value
    src1: Value
    old: Value
    dst_high: bool
    res: Value

def cvt_pk_f32_bf8(
    src: Value | int, src_high: bool, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf8 to f32.

    `rocdl.cvt.pk.f32.bf8`
    - src: i32
    - returns res: vector<2xf32>
    - needs fp8-conversion-insts
    """

class CvtPkF32Bf8Op(Op):
    """`rocdl.cvt.pk.f32.bf8` in a tree."""
    src: Value
    src_high: bool
    res: Value

def cvt_pk_f32_fp8(
    src: Value | int, src_high: bool, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp8 to f32.

    `rocdl.cvt.pk.f32.fp8`
    - src: i32
    - returns res: vector<2xf32>
    - needs fp8-conversion-insts
    """

class CvtPkF32Fp8Op(Op):
    """`rocdl.cvt.pk.f32.fp8` in a tree."""
    src: Value
    src_high: bool
    res: Value

def cvt_pk_fp8_f32(
    src0: Value | float, src1: Value | float, old: Value | int, dst_high: bool, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to fp8.

    `rocdl.cvt.pk.fp8.f32`
    - src0: f32
    - src1: f32
    - old: i32
    - returns res: i32
    - needs fp8-conversion-insts
    """

class CvtPkFp8F32Op(Op):
    """`rocdl.cvt.pk.fp8.f32` in a tree."""
    src0: Value
    src1: Value
    old: Value
    dst_high: bool
    res: Value

def cvt_pkrtz(
    src0: Value | float, src1: Value | float, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to f16, rounded towards zero.

    `rocdl.cvt.pkrtz`
    - src0: f32
    - src1: f32
    - returns res: vector<2xf16>
    - needs any AMD chip
    """

class CvtPkrtzOp(Op):
    """`rocdl.cvt.pkrtz` in a tree."""
    src0: Value
    src1: Value
    res: Value

def cvt_scale_pk16_bf16_bf6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf6 to bf16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.bf16.bf6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xbf16>
    - needs tdm-insts
    """

class CvtScalePk16Bf16Bf6Op(Op):
    """`rocdl.cvt.scale.pk16.bf16.bf6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk16_bf16_fp6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 fp6 to bf16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.bf16.fp6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xbf16>
    - needs tdm-insts
    """

class CvtScalePk16Bf16Fp6Op(Op):
    """`rocdl.cvt.scale.pk16.bf16.fp6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk16_f16_bf6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf6 to f16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.f16.bf6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xf16>
    - needs tdm-insts
    """

class CvtScalePk16F16Bf6Op(Op):
    """`rocdl.cvt.scale.pk16.f16.bf6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk16_f16_fp6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 fp6 to f16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.f16.fp6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xf16>
    - needs tdm-insts
    """

class CvtScalePk16F16Fp6Op(Op):
    """`rocdl.cvt.scale.pk16.f16.fp6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk16_f32_bf6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf6 to f32, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.f32.bf6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xf32>
    - needs tdm-insts
    """

class CvtScalePk16F32Bf6Op(Op):
    """`rocdl.cvt.scale.pk16.f32.bf6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk16_f32_fp6(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 fp6 to f32, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk16.f32.fp6`
    - src: vector<3xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<16xf32>
    - needs tdm-insts
    """

class CvtScalePk16F32Fp6Op(Op):
    """`rocdl.cvt.scale.pk16.f32.fp6` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_bf16_bf8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf8 to bf16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.bf16.bf8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xbf16>
    - needs gfx1250-insts
    """

class CvtScalePk8Bf16Bf8Op(Op):
    """`rocdl.cvt.scale.pk8.bf16.bf8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_bf16_fp4(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp4 to bf16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.bf16.fp4`
    - src: i32
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xbf16>
    - needs gfx1250-insts
    """

class CvtScalePk8Bf16Fp4Op(Op):
    """`rocdl.cvt.scale.pk8.bf16.fp4` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_bf16_fp8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp8 to bf16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.bf16.fp8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xbf16>
    - needs gfx1250-insts
    """

class CvtScalePk8Bf16Fp8Op(Op):
    """`rocdl.cvt.scale.pk8.bf16.fp8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f16_bf8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf8 to f16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f16.bf8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf16>
    - needs gfx1250-insts
    """

class CvtScalePk8F16Bf8Op(Op):
    """`rocdl.cvt.scale.pk8.f16.bf8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f16_fp4(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp4 to f16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f16.fp4`
    - src: i32
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf16>
    - needs gfx1250-insts
    """

class CvtScalePk8F16Fp4Op(Op):
    """`rocdl.cvt.scale.pk8.f16.fp4` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f16_fp8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp8 to f16, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f16.fp8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf16>
    - needs gfx1250-insts
    """

class CvtScalePk8F16Fp8Op(Op):
    """`rocdl.cvt.scale.pk8.f16.fp8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f32_bf8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf8 to f32, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f32.bf8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf32>
    - needs gfx1250-insts
    """

class CvtScalePk8F32Bf8Op(Op):
    """`rocdl.cvt.scale.pk8.f32.bf8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f32_fp4(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp4 to f32, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f32.fp4`
    - src: i32
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf32>
    - needs gfx1250-insts
    """

class CvtScalePk8F32Fp4Op(Op):
    """`rocdl.cvt.scale.pk8.f32.fp4` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scale_pk8_f32_fp8(
    src: Value | int, scale: Value | int, scale_select: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 fp8 to f32, scaled by an E8M0 byte that a selector picks.

    `rocdl.cvt.scale.pk8.f32.fp8`
    - src: vector<2xi32>
    - scale: i32
    - scale_select: an i32: 0 to 15
    - returns res: vector<8xf32>
    - needs gfx1250-insts
    """

class CvtScalePk8F32Fp8Op(Op):
    """`rocdl.cvt.scale.pk8.f32.fp8` in a tree."""
    src: Value
    scale: Value
    scale_select: int
    res: Value

def cvt_scalef32_2xpk16_bf6_f32(
    src0: Value | float, src1: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two vectors of 16 f32 to bf6, interleaved and scaled.

    `rocdl.cvt.scalef32.2xpk16.bf6.f32`
    - src0: vector<16xf32>
    - src1: vector<16xf32>
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32_2xpk16Bf6F32Op(Op):
    """`rocdl.cvt.scalef32.2xpk16.bf6.f32` in a tree."""
    src0: Value
    src1: Value
    scale: Value
    res: Value

def cvt_scalef32_2xpk16_fp6_f32(
    src0: Value | float, src1: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two vectors of 16 f32 to fp6, interleaved and scaled.

    `rocdl.cvt.scalef32.2xpk16.fp6.f32`
    - src0: vector<16xf32>
    - src1: vector<16xf32>
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32_2xpk16Fp6F32Op(Op):
    """`rocdl.cvt.scalef32.2xpk16.fp6.f32` in a tree."""
    src0: Value
    src1: Value
    scale: Value
    res: Value

def cvt_scalef32_f16_bf8(
    old: Value | float, src: Value | int, scale: Value | float, src_byte: int, dst_high: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One bf8 to f16, scaled.

    `rocdl.cvt.scalef32.f16.bf8`
    - old: vector<2xf16>
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: vector<2xf16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32F16Bf8Op(Op):
    """`rocdl.cvt.scalef32.f16.bf8` in a tree."""
    old: Value
    src: Value
    scale: Value
    src_byte: int
    dst_high: bool
    res: Value

def cvt_scalef32_f16_fp8(
    old: Value | float, src: Value | int, scale: Value | float, src_byte: int, dst_high: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One fp8 to f16, scaled.

    `rocdl.cvt.scalef32.f16.fp8`
    - old: vector<2xf16>
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: vector<2xf16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32F16Fp8Op(Op):
    """`rocdl.cvt.scalef32.f16.fp8` in a tree."""
    old: Value
    src: Value
    scale: Value
    src_byte: int
    dst_high: bool
    res: Value

def cvt_scalef32_f32_bf8(
    src: Value | int, scale: Value | float, src_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One bf8 to f32, scaled.

    `rocdl.cvt.scalef32.f32.bf8`
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: f32
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32F32Bf8Op(Op):
    """`rocdl.cvt.scalef32.f32.bf8` in a tree."""
    src: Value
    scale: Value
    src_byte: int
    res: Value

def cvt_scalef32_f32_fp8(
    src: Value | int, scale: Value | float, src_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One fp8 to f32, scaled.

    `rocdl.cvt.scalef32.f32.fp8`
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: f32
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32F32Fp8Op(Op):
    """`rocdl.cvt.scalef32.f32.fp8` in a tree."""
    src: Value
    scale: Value
    src_byte: int
    res: Value

def cvt_scalef32_pk_bf16_bf8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf8 to bf16, scaled.

    `rocdl.cvt.scalef32.pk.bf16.bf8`
    - src: i32
    - scale: f32
    - returns res: vector<2xbf16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkBf16Bf8Op(Op):
    """`rocdl.cvt.scalef32.pk.bf16.bf8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_bf16_fp4(
    src: Value | int, scale: Value | float, src_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp4 to bf16, scaled.

    `rocdl.cvt.scalef32.pk.bf16.fp4`
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: vector<2xbf16>
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkBf16Fp4Op(Op):
    """`rocdl.cvt.scalef32.pk.bf16.fp4` in a tree."""
    src: Value
    scale: Value
    src_byte: int
    res: Value

def cvt_scalef32_pk_bf16_fp8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp8 to bf16, scaled.

    `rocdl.cvt.scalef32.pk.bf16.fp8`
    - src: i32
    - scale: f32
    - returns res: vector<2xbf16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkBf16Fp8Op(Op):
    """`rocdl.cvt.scalef32.pk.bf16.fp8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_bf8_bf16(
    old: Value | int, src: Value | float, scale: Value | float, dst_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf16 to bf8, scaled.

    `rocdl.cvt.scalef32.pk.bf8.bf16`
    - old: vector<2xi16>
    - src: vector<2xbf16>
    - scale: f32
    - returns res: vector<2xi16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkBf8Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk.bf8.bf16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk_bf8_f16(
    old: Value | int, src: Value | float, scale: Value | float, dst_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f16 to bf8, scaled.

    `rocdl.cvt.scalef32.pk.bf8.f16`
    - old: vector<2xi16>
    - src: vector<2xf16>
    - scale: f32
    - returns res: vector<2xi16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkBf8F16Op(Op):
    """`rocdl.cvt.scalef32.pk.bf8.f16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk_bf8_f32(
    old: Value | int, src0: Value | float, src1: Value | float, scale: Value | float, dst_high: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to bf8, scaled.

    `rocdl.cvt.scalef32.pk.bf8.f32`
    - old: vector<2xi16>
    - src0: f32
    - src1: f32
    - scale: f32
    - returns res: vector<2xi16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkBf8F32Op(Op):
    """`rocdl.cvt.scalef32.pk.bf8.f32` in a tree."""
    old: Value
    src0: Value
    src1: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk_f16_bf8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf8 to f16, scaled.

    `rocdl.cvt.scalef32.pk.f16.bf8`
    - src: i32
    - scale: f32
    - returns res: vector<2xf16>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkF16Bf8Op(Op):
    """`rocdl.cvt.scalef32.pk.f16.bf8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_f16_fp4(
    src: Value | int, scale: Value | float, src_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp4 to f16, scaled.

    `rocdl.cvt.scalef32.pk.f16.fp4`
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: vector<2xf16>
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkF16Fp4Op(Op):
    """`rocdl.cvt.scalef32.pk.f16.fp4` in a tree."""
    src: Value
    scale: Value
    src_byte: int
    res: Value

def cvt_scalef32_pk_f16_fp8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp8 to f16, scaled.

    `rocdl.cvt.scalef32.pk.f16.fp8`
    - src: i32
    - scale: f32
    - returns res: vector<2xf16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkF16Fp8Op(Op):
    """`rocdl.cvt.scalef32.pk.f16.fp8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_f32_bf8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf8 to f32, scaled.

    `rocdl.cvt.scalef32.pk.f32.bf8`
    - src: i32
    - scale: f32
    - returns res: vector<2xf32>
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32PkF32Bf8Op(Op):
    """`rocdl.cvt.scalef32.pk.f32.bf8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_f32_fp4(
    src: Value | int, scale: Value | float, src_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp4 to f32, scaled.

    `rocdl.cvt.scalef32.pk.f32.fp4`
    - src: i32
    - scale: f32
    - src_byte: an i32: 0 to 3
    - returns res: vector<2xf32>
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkF32Fp4Op(Op):
    """`rocdl.cvt.scalef32.pk.f32.fp4` in a tree."""
    src: Value
    scale: Value
    src_byte: int
    res: Value

def cvt_scalef32_pk_f32_fp8(
    src: Value | int, scale: Value | float, src_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two fp8 to f32, scaled.

    `rocdl.cvt.scalef32.pk.f32.fp8`
    - src: i32
    - scale: f32
    - returns res: vector<2xf32>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkF32Fp8Op(Op):
    """`rocdl.cvt.scalef32.pk.f32.fp8` in a tree."""
    src: Value
    scale: Value
    src_high: bool
    res: Value

def cvt_scalef32_pk_fp4_bf16(
    old: Value | int, src: Value | float, scale: Value | float, dst_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf16 to fp4, scaled.

    `rocdl.cvt.scalef32.pk.fp4.bf16`
    - old: i32
    - src: vector<2xbf16>
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkFp4Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk.fp4.bf16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_pk_fp4_f16(
    old: Value | int, src: Value | float, scale: Value | float, dst_byte: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f16 to fp4, scaled.

    `rocdl.cvt.scalef32.pk.fp4.f16`
    - old: i32
    - src: vector<2xf16>
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkFp4F16Op(Op):
    """`rocdl.cvt.scalef32.pk.fp4.f16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_pk_fp4_f32(
    old: Value | int, src0: Value | float, src1: Value | float, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to fp4, scaled.

    `rocdl.cvt.scalef32.pk.fp4.f32`
    - old: i32
    - src0: f32
    - src1: f32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32PkFp4F32Op(Op):
    """`rocdl.cvt.scalef32.pk.fp4.f32` in a tree."""
    old: Value
    src0: Value
    src1: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_pk_fp8_bf16(
    old: Value | int, src: Value | float, scale: Value | float, dst_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf16 to fp8, scaled.

    `rocdl.cvt.scalef32.pk.fp8.bf16`
    - old: vector<2xi16>
    - src: vector<2xbf16>
    - scale: f32
    - returns res: vector<2xi16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkFp8Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk.fp8.bf16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk_fp8_f16(
    old: Value | int, src: Value | float, scale: Value | float, dst_high: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f16 to fp8, scaled.

    `rocdl.cvt.scalef32.pk.fp8.f16`
    - old: vector<2xi16>
    - src: vector<2xf16>
    - scale: f32
    - returns res: vector<2xi16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkFp8F16Op(Op):
    """`rocdl.cvt.scalef32.pk.fp8.f16` in a tree."""
    old: Value
    src: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk_fp8_f32(
    old: Value | int, src0: Value | float, src1: Value | float, scale: Value | float, dst_high: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to fp8, scaled.

    `rocdl.cvt.scalef32.pk.fp8.f32`
    - old: vector<2xi16>
    - src0: f32
    - src1: f32
    - scale: f32
    - returns res: vector<2xi16>
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32PkFp8F32Op(Op):
    """`rocdl.cvt.scalef32.pk.fp8.f32` in a tree."""
    old: Value
    src0: Value
    src1: Value
    scale: Value
    dst_high: bool
    res: Value

def cvt_scalef32_pk16_bf6_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf16 to bf6, scaled.

    `rocdl.cvt.scalef32.pk16.bf6.bf16`
    - src: vector<16xbf16>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Bf6Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk16.bf6.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk16_bf6_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f16 to bf6, scaled.

    `rocdl.cvt.scalef32.pk16.bf6.f16`
    - src: vector<16xf16>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Bf6F16Op(Op):
    """`rocdl.cvt.scalef32.pk16.bf6.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk16_bf6_f32(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f32 to bf6, scaled.

    `rocdl.cvt.scalef32.pk16.bf6.f32`
    - src: vector<16xf32>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Bf6F32Op(Op):
    """`rocdl.cvt.scalef32.pk16.bf6.f32` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk16_fp6_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf16 to fp6, scaled.

    `rocdl.cvt.scalef32.pk16.fp6.bf16`
    - src: vector<16xbf16>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Fp6Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk16.fp6.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk16_fp6_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f16 to fp6, scaled.

    `rocdl.cvt.scalef32.pk16.fp6.f16`
    - src: vector<16xf16>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Fp6F16Op(Op):
    """`rocdl.cvt.scalef32.pk16.fp6.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk16_fp6_f32(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f32 to fp6, scaled.

    `rocdl.cvt.scalef32.pk16.fp6.f32`
    - src: vector<16xf32>
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32Pk16Fp6F32Op(Op):
    """`rocdl.cvt.scalef32.pk16.fp6.f32` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_bf16_bf6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf6 to bf16, scaled.

    `rocdl.cvt.scalef32.pk32.bf16.bf6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xbf16>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Bf16Bf6Op(Op):
    """`rocdl.cvt.scalef32.pk32.bf16.bf6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_bf16_fp6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 fp6 to bf16, scaled.

    `rocdl.cvt.scalef32.pk32.bf16.fp6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xbf16>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Bf16Fp6Op(Op):
    """`rocdl.cvt.scalef32.pk32.bf16.fp6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_bf6_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf16 to bf6, scaled.

    `rocdl.cvt.scalef32.pk32.bf6.bf16`
    - src: vector<32xbf16>
    - scale: f32
    - returns res: vector<6xi32>
    - needs f16bf16-to-fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Bf6Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk32.bf6.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_bf6_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f16 to bf6, scaled.

    `rocdl.cvt.scalef32.pk32.bf6.f16`
    - src: vector<32xf16>
    - scale: f32
    - returns res: vector<6xi32>
    - needs f16bf16-to-fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Bf6F16Op(Op):
    """`rocdl.cvt.scalef32.pk32.bf6.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_f16_bf6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf6 to f16, scaled.

    `rocdl.cvt.scalef32.pk32.f16.bf6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xf16>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32F16Bf6Op(Op):
    """`rocdl.cvt.scalef32.pk32.f16.bf6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_f16_fp6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 fp6 to f16, scaled.

    `rocdl.cvt.scalef32.pk32.f16.fp6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xf16>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32F16Fp6Op(Op):
    """`rocdl.cvt.scalef32.pk32.f16.fp6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_f32_bf6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf6 to f32, scaled.

    `rocdl.cvt.scalef32.pk32.f32.bf6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xf32>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32F32Bf6Op(Op):
    """`rocdl.cvt.scalef32.pk32.f32.bf6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_f32_fp6(
    src: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 fp6 to f32, scaled.

    `rocdl.cvt.scalef32.pk32.f32.fp6`
    - src: vector<6xi32>
    - scale: f32
    - returns res: vector<32xf32>
    - needs fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32F32Fp6Op(Op):
    """`rocdl.cvt.scalef32.pk32.f32.fp6` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_fp6_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf16 to fp6, scaled.

    `rocdl.cvt.scalef32.pk32.fp6.bf16`
    - src: vector<32xbf16>
    - scale: f32
    - returns res: vector<6xi32>
    - needs f16bf16-to-fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Fp6Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk32.fp6.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk32_fp6_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f16 to fp6, scaled.

    `rocdl.cvt.scalef32.pk32.fp6.f16`
    - src: vector<32xf16>
    - scale: f32
    - returns res: vector<6xi32>
    - needs f16bf16-to-fp6bf6-cvt-scale-insts
    """

class CvtScalef32Pk32Fp6F16Op(Op):
    """`rocdl.cvt.scalef32.pk32.fp6.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_bf8_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to bf8, scaled.

    `rocdl.cvt.scalef32.pk8.bf8.bf16`
    - src: vector<8xbf16>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Bf8Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk8.bf8.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_bf8_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to bf8, scaled.

    `rocdl.cvt.scalef32.pk8.bf8.f16`
    - src: vector<8xf16>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Bf8F16Op(Op):
    """`rocdl.cvt.scalef32.pk8.bf8.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_bf8_f32(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to bf8, scaled.

    `rocdl.cvt.scalef32.pk8.bf8.f32`
    - src: vector<8xf32>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Bf8F32Op(Op):
    """`rocdl.cvt.scalef32.pk8.bf8.f32` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp4_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to fp4, scaled.

    `rocdl.cvt.scalef32.pk8.fp4.bf16`
    - src: vector<8xbf16>
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp4Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp4.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp4_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to fp4, scaled.

    `rocdl.cvt.scalef32.pk8.fp4.f16`
    - src: vector<8xf16>
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp4F16Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp4.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp4_f32(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to fp4, scaled.

    `rocdl.cvt.scalef32.pk8.fp4.f32`
    - src: vector<8xf32>
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp4F32Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp4.f32` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp8_bf16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to fp8, scaled.

    `rocdl.cvt.scalef32.pk8.fp8.bf16`
    - src: vector<8xbf16>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp8Bf16Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp8.bf16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp8_f16(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to fp8, scaled.

    `rocdl.cvt.scalef32.pk8.fp8.f16`
    - src: vector<8xf16>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp8F16Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp8.f16` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_pk8_fp8_f32(
    src: Value | float, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to fp8, scaled.

    `rocdl.cvt.scalef32.pk8.fp8.f32`
    - src: vector<8xf32>
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32Pk8Fp8F32Op(Op):
    """`rocdl.cvt.scalef32.pk8.fp8.f32` in a tree."""
    src: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_bf8_bf16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One bf16 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.bf8.bf16`
    - old: i32
    - src: bf16
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32SrBf8Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.bf8.bf16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_bf8_f16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f16 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.bf8.f16`
    - old: i32
    - src: f16
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32SrBf8F16Op(Op):
    """`rocdl.cvt.scalef32.sr.bf8.f16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_bf8_f32(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f32 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.bf8.f32`
    - old: i32
    - src: f32
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs bf8-cvt-scale-insts
    """

class CvtScalef32SrBf8F32Op(Op):
    """`rocdl.cvt.scalef32.sr.bf8.f32` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_fp8_bf16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One bf16 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.fp8.bf16`
    - old: i32
    - src: bf16
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32SrFp8Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.fp8.bf16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_fp8_f16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f16 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.fp8.f16`
    - old: i32
    - src: f16
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32SrFp8F16Op(Op):
    """`rocdl.cvt.scalef32.sr.fp8.f16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_fp8_f32(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f32 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.fp8.f32`
    - old: i32
    - src: f32
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp8-cvt-scale-insts
    """

class CvtScalef32SrFp8F32Op(Op):
    """`rocdl.cvt.scalef32.sr.fp8.f32` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_pk_fp4_bf16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two bf16 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk.fp4.bf16`
    - old: i32
    - src: vector<2xbf16>
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32SrPkFp4Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk.fp4.bf16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_pk_fp4_f16(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f16 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk.fp4.f16`
    - old: i32
    - src: vector<2xf16>
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32SrPkFp4F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk.fp4.f16` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_pk_fp4_f32(
    old: Value | int, src: Value | float, seed: Value | int, scale: Value | float, dst_byte: int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two f32 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk.fp4.f32`
    - old: i32
    - src: vector<2xf32>
    - seed: i32
    - scale: f32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp4-cvt-scale-insts
    """

class CvtScalef32SrPkFp4F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk.fp4.f32` in a tree."""
    old: Value
    src: Value
    seed: Value
    scale: Value
    dst_byte: int
    res: Value

def cvt_scalef32_sr_pk16_bf6_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf16 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.bf6.bf16`
    - src: vector<16xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Bf6Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.bf6.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk16_bf6_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f16 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.bf6.f16`
    - src: vector<16xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Bf6F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.bf6.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk16_bf6_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f32 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.bf6.f32`
    - src: vector<16xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Bf6F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.bf6.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk16_fp6_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 bf16 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.fp6.bf16`
    - src: vector<16xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Fp6Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.fp6.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk16_fp6_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f16 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.fp6.f16`
    - src: vector<16xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Fp6F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.fp6.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk16_fp6_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """16 f32 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk16.fp6.f32`
    - src: vector<16xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<3xi32>
    - needs tdm-insts
    """

class CvtScalef32SrPk16Fp6F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk16.fp6.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_bf6_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf16 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.bf6.bf16`
    - src: vector<32xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Bf6Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.bf6.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_bf6_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f16 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.bf6.f16`
    - src: vector<32xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Bf6F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.bf6.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_bf6_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f32 to bf6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.bf6.f32`
    - src: vector<32xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Bf6F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.bf6.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_fp6_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 bf16 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.fp6.bf16`
    - src: vector<32xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Fp6Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.fp6.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_fp6_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f16 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.fp6.f16`
    - src: vector<32xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Fp6F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.fp6.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk32_fp6_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """32 f32 to fp6, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk32.fp6.f32`
    - src: vector<32xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<6xi32>
    - needs fp6bf6-cvt-scale-insts, or gfx13-insts
    """

class CvtScalef32SrPk32Fp6F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk32.fp6.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_bf8_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.bf8.bf16`
    - src: vector<8xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Bf8Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.bf8.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_bf8_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.bf8.f16`
    - src: vector<8xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Bf8F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.bf8.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_bf8_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to bf8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.bf8.f32`
    - src: vector<8xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Bf8F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.bf8.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp4_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp4.bf16`
    - src: vector<8xbf16>
    - seed: i32
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp4Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp4.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp4_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp4.f16`
    - src: vector<8xf16>
    - seed: i32
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp4F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp4.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp4_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to fp4, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp4.f32`
    - src: vector<8xf32>
    - seed: i32
    - scale: f32
    - returns res: i32
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp4F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp4.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp8_bf16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 bf16 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp8.bf16`
    - src: vector<8xbf16>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp8Bf16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp8.bf16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp8_f16(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f16 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp8.f16`
    - src: vector<8xf16>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp8F16Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp8.f16` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_scalef32_sr_pk8_fp8_f32(
    src: Value | float, seed: Value | int, scale: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """8 f32 to fp8, scaled and rounded at random.

    `rocdl.cvt.scalef32.sr.pk8.fp8.f32`
    - src: vector<8xf32>
    - seed: i32
    - scale: f32
    - returns res: vector<2xi32>
    - needs gfx1250-insts
    """

class CvtScalef32SrPk8Fp8F32Op(Op):
    """`rocdl.cvt.scalef32.sr.pk8.fp8.f32` in a tree."""
    src: Value
    seed: Value
    scale: Value
    res: Value

def cvt_sr_bf8_f32(
    src: Value | float, seed: Value | int, old: Value | int, dst_byte: int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f32 to bf8, rounded at random.

    `rocdl.cvt.sr.bf8.f32`
    - src: f32
    - seed: i32
    - old: i32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp8-conversion-insts
    """

class CvtSrBf8F32Op(Op):
    """`rocdl.cvt.sr.bf8.f32` in a tree."""
    src: Value
    seed: Value
    old: Value
    dst_byte: int
    res: Value

def cvt_sr_fp8_f32(
    src: Value | float, seed: Value | int, old: Value | int, dst_byte: int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One f32 to fp8, rounded at random.

    `rocdl.cvt.sr.fp8.f32`
    - src: f32
    - seed: i32
    - old: i32
    - dst_byte: an i32: 0 to 3
    - returns res: i32
    - needs fp8-conversion-insts
    """

class CvtSrFp8F32Op(Op):
    """`rocdl.cvt.sr.fp8.f32` in a tree."""
    src: Value
    seed: Value
    old: Value
    dst_byte: int
    res: Value

def dot4_f32_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four bf8 and four bf8 to an f32.

    `rocdl.dot4.f32.bf8.bf8`
    - a: i32
    - b: i32
    - c: f32
    - returns res: f32
    - needs dot11-insts
    """

class Dot4F32Bf8Bf8Op(Op):
    """`rocdl.dot4.f32.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def dot4_f32_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four bf8 and four fp8 to an f32.

    `rocdl.dot4.f32.bf8.fp8`
    - a: i32
    - b: i32
    - c: f32
    - returns res: f32
    - needs dot11-insts
    """

class Dot4F32Bf8Fp8Op(Op):
    """`rocdl.dot4.f32.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def dot4_f32_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four fp8 and four bf8 to an f32.

    `rocdl.dot4.f32.fp8.bf8`
    - a: i32
    - b: i32
    - c: f32
    - returns res: f32
    - needs dot11-insts
    """

class Dot4F32Fp8Bf8Op(Op):
    """`rocdl.dot4.f32.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def dot4_f32_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four fp8 and four fp8 to an f32.

    `rocdl.dot4.f32.fp8.fp8`
    - a: i32
    - b: i32
    - c: f32
    - returns res: f32
    - needs dot11-insts
    """

class Dot4F32Fp8Fp8Op(Op):
    """`rocdl.dot4.f32.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def ds_atomic_async_barrier_arrive_b64(
    barrier: Value, *, alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive at a barrier in LDS once the earlier asynchronous loads are done.

    `rocdl.ds.atomic.async.barrier.arrive.b64`
    - barrier: !llvm.ptr<3>
    - needs lds-barrier-arrive-atomic
    """

class DsAtomicAsyncBarrierArriveB64Op(Op):
    """`rocdl.ds.atomic.async.barrier.arrive.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    barrier: Value

def ds_atomic_barrier_arrive_rtn_b64(
    barrier: Value, count: Value | int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive at a barrier in LDS, and give its old state.

    `rocdl.ds.atomic.barrier.arrive.rtn.b64`
    - barrier: !llvm.ptr<3>
    - count: i64
    - returns res: i64
    - needs lds-barrier-arrive-atomic
    """

class DsAtomicBarrierArriveRtnB64Op(Op):
    """`rocdl.ds.atomic.barrier.arrive.rtn.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    barrier: Value
    count: Value
    res: Value

def ds_load_tr16_b128(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 16-bit elements from LDS, transposed.

    `rocdl.ds.load.tr16.b128`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx1250-insts and wave size 32
    """

class DsLoadTr16B128Op(Op):
    """`rocdl.ds.load.tr16.b128` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_load_tr4_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 4-bit elements from LDS, transposed.

    `rocdl.ds.load.tr4.b64`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs transpose-load-f4f6-insts
    """

class DsLoadTr4B64Op(Op):
    """`rocdl.ds.load.tr4.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_load_tr6_b96(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 6-bit elements from LDS, transposed.

    `rocdl.ds.load.tr6.b96`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs transpose-load-f4f6-insts
    """

class DsLoadTr6B96Op(Op):
    """`rocdl.ds.load.tr6.b96` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_load_tr8_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 8-bit elements from LDS, transposed.

    `rocdl.ds.load.tr8.b64`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx1250-insts and wave size 32
    """

class DsLoadTr8B64Op(Op):
    """`rocdl.ds.load.tr8.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_read_tr16_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 16-bit elements from LDS, transposed.

    `rocdl.ds.read.tr16.b64`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx950-insts
    """

class DsReadTr16B64Op(Op):
    """`rocdl.ds.read.tr16.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_read_tr4_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 4-bit elements from LDS, transposed.

    `rocdl.ds.read.tr4.b64`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx950-insts
    """

class DsReadTr4B64Op(Op):
    """`rocdl.ds.read.tr4.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_read_tr6_b96(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 6-bit elements from LDS, transposed.

    `rocdl.ds.read.tr6.b96`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx950-insts
    """

class DsReadTr6B96Op(Op):
    """`rocdl.ds.read.tr6.b96` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_read_tr8_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 8-bit elements from LDS, transposed.

    `rocdl.ds.read.tr8.b64`
    - ptr: !llvm.ptr<3>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx950-insts
    """

class DsReadTr8B64Op(Op):
    """`rocdl.ds.read.tr8.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def ds_bpermute(
    index: Value | int, src: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value that another lane holds; the index is four times its number.

    `rocdl.ds_bpermute`
    - index: i32
    - src: i32
    - returns res: i32
    - needs gfx8-insts
    """

class DsBpermuteOp(Op):
    """`rocdl.ds_bpermute` in a tree."""
    index: Value
    src: Value
    res: Value

def ds_swizzle(
    src: Value | int, pattern: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Exchange values between lanes in a fixed pattern.

    `rocdl.ds_swizzle`
    - src: i32
    - pattern: a constant, an i32: 0 to 65535
    - returns res: i32
    - needs any AMD chip
    """

class DsSwizzleOp(Op):
    """`rocdl.ds_swizzle` in a tree."""
    src: Value
    pattern: Value
    res: Value

def exp(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Power of e.

    `rocdl.exp`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class ExpOp(Op):
    """`rocdl.exp` in a tree."""
    src: Value
    res: Value

def exp2(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate power of two.

    `rocdl.exp2`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class Exp2Op(Op):
    """`rocdl.exp2` in a tree."""
    src: Value
    res: Value

def fdot2(
    a: Value | float, b: Value | float, c: Value | float, *, clamp: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two f16 to an f32.

    `rocdl.fdot2`
    - a: vector<2xf16>
    - b: vector<2xf16>
    - c: f32
    - returns res: f32
    - needs dot10-insts
    """

class Fdot2Op(Op):
    """`rocdl.fdot2` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def fdot2_bf16_bf16(
    a: Value | float, b: Value | float, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two bf16 to a value of that type.

    `rocdl.fdot2.bf16.bf16`
    - a: vector<2xbf16>
    - b: vector<2xbf16>
    - c: bf16
    - returns res: bf16
    - needs dot9-insts
    """

class Fdot2Bf16Bf16Op(Op):
    """`rocdl.fdot2.bf16.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def fdot2_f16_f16(
    a: Value | float, b: Value | float, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two f16 to a value of that type.

    `rocdl.fdot2.f16.f16`
    - a: vector<2xf16>
    - b: vector<2xf16>
    - c: f16
    - returns res: f16
    - needs dot9-insts
    """

class Fdot2F16F16Op(Op):
    """`rocdl.fdot2.f16.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def fdot2_f32_bf16(
    a: Value | float, b: Value | float, c: Value | float, *, clamp: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two bf16 to an f32.

    `rocdl.fdot2.f32.bf16`
    - a: vector<2xbf16>
    - b: vector<2xbf16>
    - c: f32
    - returns res: f32
    - needs dot12-insts
    """

class Fdot2F32Bf16Op(Op):
    """`rocdl.fdot2.f32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def flat_prefetch(
    ptr: Value, *, alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Bring the line at a generic address into the cache.

    `rocdl.flat.prefetch`
    - ptr: !llvm.ptr
    - needs vmem-pref-insts
    """

class FlatPrefetchOp(Op):
    """`rocdl.flat.prefetch` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    cache_policy: int

def fmed3(
    a: Value | float, b: Value | float, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The median of three floats.

    `rocdl.fmed3`
    - a: as res
    - b: as res
    - c: as res
    - returns res: a float or a vector of them
    - needs any AMD chip
    """

class Fmed3Op(Op):
    """`rocdl.fmed3` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def global_load_async_lds(
    global_ptr: Value, lds_ptr: Value, size: int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a load from global memory into LDS.

    `rocdl.global.load.async.lds`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - size: an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - byte_offset: an i32: -4096 to 4095
    - needs vmem-to-lds-load-insts
    """

class GlobalLoadAsyncLdsOp(Op):
    """`rocdl.global.load.async.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    size: int
    byte_offset: int
    cache_policy: int

def global_load_async_to_lds_b128(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 128 bits a lane from global memory to LDS.

    `rocdl.global.load.async.to.lds.b128`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs gfx1250-insts
    """

class GlobalLoadAsyncToLdsB128Op(Op):
    """`rocdl.global.load.async.to.lds.b128` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_load_async_to_lds_b32(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 32 bits a lane from global memory to LDS.

    `rocdl.global.load.async.to.lds.b32`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs gfx1250-insts
    """

class GlobalLoadAsyncToLdsB32Op(Op):
    """`rocdl.global.load.async.to.lds.b32` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_load_async_to_lds_b64(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 64 bits a lane from global memory to LDS.

    `rocdl.global.load.async.to.lds.b64`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs gfx1250-insts
    """

class GlobalLoadAsyncToLdsB64Op(Op):
    """`rocdl.global.load.async.to.lds.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_load_async_to_lds_b8(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 8 bits a lane from global memory to LDS.

    `rocdl.global.load.async.to.lds.b8`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs gfx1250-insts
    """

class GlobalLoadAsyncToLdsB8Op(Op):
    """`rocdl.global.load.async.to.lds.b8` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_load_lds(
    global_ptr: Value, lds_ptr: Value, size: int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Load from global memory straight into LDS.

    `rocdl.global.load.lds`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - size: an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - byte_offset: an i32: -4096 to 4095
    - needs vmem-to-lds-load-insts
    """

class GlobalLoadLdsOp(Op):
    """`rocdl.global.load.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    size: int
    byte_offset: int
    cache_policy: int

def global_load_tr_b128(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 16-bit elements from global memory, transposed.

    `rocdl.global.load.tr.b128`
    - ptr: !llvm.ptr<1>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx12-insts
    """

class GlobalLoadTrB128Op(Op):
    """`rocdl.global.load.tr.b128` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def global_load_tr_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 8-bit elements from global memory, transposed.

    `rocdl.global.load.tr.b64`
    - ptr: !llvm.ptr<1>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs gfx12-insts
    """

class GlobalLoadTrB64Op(Op):
    """`rocdl.global.load.tr.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def global_load_tr4_b64(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 4-bit elements from global memory, transposed.

    `rocdl.global.load.tr4.b64`
    - ptr: !llvm.ptr<1>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs transpose-load-f4f6-insts
    """

class GlobalLoadTr4B64Op(Op):
    """`rocdl.global.load.tr4.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def global_load_tr6_b96(
    ptr: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix of 6-bit elements from global memory, transposed.

    `rocdl.global.load.tr6.b96`
    - ptr: !llvm.ptr<1>
    - returns res: a signless integer or a vector of them or a float or a vector of them
    - needs transpose-load-f4f6-insts
    """

class GlobalLoadTr6B96Op(Op):
    """`rocdl.global.load.tr6.b96` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    res: Value

def global_prefetch(
    ptr: Value, *, alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Bring a line of global memory into the cache.

    `rocdl.global.prefetch`
    - ptr: !llvm.ptr<1>
    - needs vmem-pref-insts
    """

class GlobalPrefetchOp(Op):
    """`rocdl.global.prefetch` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    ptr: Value
    cache_policy: int

def global_store_async_from_lds_b128(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 128 bits a lane from LDS to global memory.

    `rocdl.global.store.async.from.lds.b128`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs tdm-insts
    """

class GlobalStoreAsyncFromLdsB128Op(Op):
    """`rocdl.global.store.async.from.lds.b128` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_store_async_from_lds_b32(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 32 bits a lane from LDS to global memory.

    `rocdl.global.store.async.from.lds.b32`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs tdm-insts
    """

class GlobalStoreAsyncFromLdsB32Op(Op):
    """`rocdl.global.store.async.from.lds.b32` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_store_async_from_lds_b64(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 64 bits a lane from LDS to global memory.

    `rocdl.global.store.async.from.lds.b64`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs tdm-insts
    """

class GlobalStoreAsyncFromLdsB64Op(Op):
    """`rocdl.global.store.async.from.lds.b64` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def global_store_async_from_lds_b8(
    global_ptr: Value, lds_ptr: Value, byte_offset: int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of 8 bits a lane from LDS to global memory.

    `rocdl.global.store.async.from.lds.b8`
    - global_ptr: !llvm.ptr<1>
    - lds_ptr: !llvm.ptr<3>
    - byte_offset: an i32: -8388608 to 8388607
    - needs tdm-insts
    """

class GlobalStoreAsyncFromLdsB8Op(Op):
    """`rocdl.global.store.async.from.lds.b8` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    byte_offset: int
    cache_policy: int

def grid_dim_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in work-groups, along x.

    `rocdl.grid.dim.x`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class GridDimXOp(Op):
    """`rocdl.grid.dim.x` in a tree."""
    bounds: Any | None
    res: Value

def grid_dim_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in work-groups, along y.

    `rocdl.grid.dim.y`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class GridDimYOp(Op):
    """`rocdl.grid.dim.y` in a tree."""
    bounds: Any | None
    res: Value

def grid_dim_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the grid in work-groups, along z.

    `rocdl.grid.dim.z`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class GridDimZOp(Op):
    """`rocdl.grid.dim.z` in a tree."""
    bounds: Any | None
    res: Value

def iglp_opt(variant: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Choose one of LLVM's strategies for interleaving this region.

    `rocdl.iglp.opt`
    - variant: an i32: 0 to 3
    - needs any AMD chip
    """

class IglpOptOp(Op):
    """`rocdl.iglp.opt` in a tree."""
    variant: int

def load_async_to_lds(
    global_ptr: Value, lds_ptr: Value, size: int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a load from global memory or a buffer into LDS.

    `rocdl.load.async.to.lds`
    - global_ptr: a pointer
    - lds_ptr: !llvm.ptr<3>
    - size: an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - byte_offset: an i32: -4096 to 4095
    - needs vmem-to-lds-load-insts
    """

class LoadAsyncToLdsOp(Op):
    """`rocdl.load.async.to.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    size: int
    byte_offset: int
    cache_policy: int

def load_to_lds(
    global_ptr: Value, lds_ptr: Value, size: int, byte_offset: int, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, cache_policy: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Load from global memory or a buffer straight into LDS.

    `rocdl.load.to.lds`
    - global_ptr: a pointer
    - lds_ptr: !llvm.ptr<3>
    - size: an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - byte_offset: an i32: -4096 to 4095
    - needs vmem-to-lds-load-insts
    """

class LoadToLdsOp(Op):
    """`rocdl.load.to.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    global_ptr: Value
    lds_ptr: Value
    size: int
    byte_offset: int
    cache_policy: int

def log(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate logarithm to the base two.

    `rocdl.log`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class LogOp(Op):
    """`rocdl.log` in a tree."""
    src: Value
    res: Value

def make_buffer_rsrc(
    base: Value, stride: Value | int, num_records: Value | int, flags: Value | int,
    result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Describe a buffer by its base address, stride, number of records and flags.

    `rocdl.make.buffer.rsrc`
    - base: a pointer
    - stride: i16
    - num_records: an integer of at most 64 bits
    - flags: i32
    - returns res: a pointer
    - needs any AMD chip
    """

class MakeBufferRsrcOp(Op):
    """`rocdl.make.buffer.rsrc` in a tree."""
    base: Value
    stride: Value
    num_records: Value
    flags: Value
    res: Value

def mbcnt_hi(
    mask: Value | int, base: Value | int, *, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add to a number the mask's bits for earlier lanes among 32 to 63.

    `rocdl.mbcnt.hi`
    - mask: i32
    - base: i32
    - returns res: i32
    - needs any AMD chip
    """

class MbcntHiOp(Op):
    """`rocdl.mbcnt.hi` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    mask: Value
    base: Value
    res: Value

def mbcnt_lo(
    mask: Value | int, base: Value | int, *, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add to a number the mask's bits for earlier lanes among 0 to 31.

    `rocdl.mbcnt.lo`
    - mask: i32
    - base: i32
    - returns res: i32
    - needs any AMD chip
    """

class MbcntLoOp(Op):
    """`rocdl.mbcnt.lo` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    mask: Value
    base: Value
    res: Value

def mfma_f32_16x16x16bf16_1k(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on bf16, summed in f32.

    `rocdl.mfma.f32.16x16x16bf16.1k`
    - a: vector<4xi16>
    - b: vector<4xi16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx90a-insts
    """

class MfmaF32_16x16x16bf16_1kOp(Op):
    """`rocdl.mfma.f32.16x16x16bf16.1k` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x16f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on f16, summed in f32.

    `rocdl.mfma.f32.16x16x16f16`
    - a: vector<4xf16>
    - b: vector<4xf16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs mai-insts
    """

class MfmaF32_16x16x16f16Op(Op):
    """`rocdl.mfma.f32.16x16x16f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x1f32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x1 on f32, in 4 separate blocks, summed in f32.

    `rocdl.mfma.f32.16x16x1f32`
    - a: f32
    - b: f32
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs mai-insts
    """

class MfmaF32_16x16x1f32Op(Op):
    """`rocdl.mfma.f32.16x16x1f32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x2bf16(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x2 on bf16, in 4 separate blocks, summed in f32.

    `rocdl.mfma.f32.16x16x2bf16`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx908 or gfx90a
    """

class MfmaF32_16x16x2bf16Op(Op):
    """`rocdl.mfma.f32.16x16x2bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_bf16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, summed in f32.

    `rocdl.mfma.f32.16x16x32.bf16`
    - a: vector<8xbf16>
    - b: vector<8xbf16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class MfmaF32_16x16x32Bf16Op(Op):
    """`rocdl.mfma.f32.16x16x32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf8, summed in f32.

    `rocdl.mfma.f32.16x16x32.bf8.bf8`
    - a: i64
    - b: i64
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class MfmaF32_16x16x32Bf8Bf8Op(Op):
    """`rocdl.mfma.f32.16x16x32.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf8 and fp8, summed in f32.

    `rocdl.mfma.f32.16x16x32.bf8.fp8`
    - a: i64
    - b: i64
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class MfmaF32_16x16x32Bf8Fp8Op(Op):
    """`rocdl.mfma.f32.16x16x32.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, summed in f32.

    `rocdl.mfma.f32.16x16x32.f16`
    - a: vector<8xf16>
    - b: vector<8xf16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class MfmaF32_16x16x32F16Op(Op):
    """`rocdl.mfma.f32.16x16x32.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on fp8 and bf8, summed in f32.

    `rocdl.mfma.f32.16x16x32.fp8.bf8`
    - a: i64
    - b: i64
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class MfmaF32_16x16x32Fp8Bf8Op(Op):
    """`rocdl.mfma.f32.16x16x32.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x32_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on fp8, summed in f32.

    `rocdl.mfma.f32.16x16x32.fp8.fp8`
    - a: i64
    - b: i64
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class MfmaF32_16x16x32Fp8Fp8Op(Op):
    """`rocdl.mfma.f32.16x16x32.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x4bf16_1k(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on bf16, in 4 separate blocks, summed in f32.

    `rocdl.mfma.f32.16x16x4bf16.1k`
    - a: vector<4xi16>
    - b: vector<4xi16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx90a-insts
    """

class MfmaF32_16x16x4bf16_1kOp(Op):
    """`rocdl.mfma.f32.16x16x4bf16.1k` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x4f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on f16, in 4 separate blocks, summed in f32.

    `rocdl.mfma.f32.16x16x4f16`
    - a: vector<4xf16>
    - b: vector<4xf16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs mai-insts
    """

class MfmaF32_16x16x4f16Op(Op):
    """`rocdl.mfma.f32.16x16x4f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x4f32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on f32, summed in f32.

    `rocdl.mfma.f32.16x16x4f32`
    - a: f32
    - b: f32
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs mai-insts
    """

class MfmaF32_16x16x4f32Op(Op):
    """`rocdl.mfma.f32.16x16x4f32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x8_xf32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x8 on xf32, summed in f32.

    `rocdl.mfma.f32.16x16x8.xf32`
    - a: vector<2xf32>
    - b: vector<2xf32>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs xf32-insts
    """

class MfmaF32_16x16x8Xf32Op(Op):
    """`rocdl.mfma.f32.16x16x8.xf32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_16x16x8bf16(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x8 on bf16, summed in f32.

    `rocdl.mfma.f32.16x16x8bf16`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx908 or gfx90a
    """

class MfmaF32_16x16x8bf16Op(Op):
    """`rocdl.mfma.f32.16x16x8bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_bf16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on bf16, summed in f32.

    `rocdl.mfma.f32.32x32x16.bf16`
    - a: vector<8xbf16>
    - b: vector<8xbf16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class MfmaF32_32x32x16Bf16Op(Op):
    """`rocdl.mfma.f32.32x32x16.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on bf8, summed in f32.

    `rocdl.mfma.f32.32x32x16.bf8.bf8`
    - a: i64
    - b: i64
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class MfmaF32_32x32x16Bf8Bf8Op(Op):
    """`rocdl.mfma.f32.32x32x16.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on bf8 and fp8, summed in f32.

    `rocdl.mfma.f32.32x32x16.bf8.fp8`
    - a: i64
    - b: i64
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class MfmaF32_32x32x16Bf8Fp8Op(Op):
    """`rocdl.mfma.f32.32x32x16.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on f16, summed in f32.

    `rocdl.mfma.f32.32x32x16.f16`
    - a: vector<8xf16>
    - b: vector<8xf16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class MfmaF32_32x32x16F16Op(Op):
    """`rocdl.mfma.f32.32x32x16.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on fp8 and bf8, summed in f32.

    `rocdl.mfma.f32.32x32x16.fp8.bf8`
    - a: i64
    - b: i64
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class MfmaF32_32x32x16Fp8Bf8Op(Op):
    """`rocdl.mfma.f32.32x32x16.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x16_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on fp8, summed in f32.

    `rocdl.mfma.f32.32x32x16.fp8.fp8`
    - a: i64
    - b: i64
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class MfmaF32_32x32x16Fp8Fp8Op(Op):
    """`rocdl.mfma.f32.32x32x16.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x1f32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x1 on f32, in 2 separate blocks, summed in f32.

    `rocdl.mfma.f32.32x32x1f32`
    - a: f32
    - b: f32
    - c: vector<32xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<32xf32>
    - needs mai-insts
    """

class MfmaF32_32x32x1f32Op(Op):
    """`rocdl.mfma.f32.32x32x1f32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x2bf16(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x2 on bf16, in 2 separate blocks, summed in f32.

    `rocdl.mfma.f32.32x32x2bf16`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: vector<32xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<32xf32>
    - needs gfx908 or gfx90a
    """

class MfmaF32_32x32x2bf16Op(Op):
    """`rocdl.mfma.f32.32x32x2bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x2f32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x2 on f32, summed in f32.

    `rocdl.mfma.f32.32x32x2f32`
    - a: f32
    - b: f32
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs mai-insts
    """

class MfmaF32_32x32x2f32Op(Op):
    """`rocdl.mfma.f32.32x32x2f32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x4_xf32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x4 on xf32, summed in f32.

    `rocdl.mfma.f32.32x32x4.xf32`
    - a: vector<2xf32>
    - b: vector<2xf32>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs xf32-insts
    """

class MfmaF32_32x32x4Xf32Op(Op):
    """`rocdl.mfma.f32.32x32x4.xf32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x4bf16(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x4 on bf16, summed in f32.

    `rocdl.mfma.f32.32x32x4bf16`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx908 or gfx90a
    """

class MfmaF32_32x32x4bf16Op(Op):
    """`rocdl.mfma.f32.32x32x4bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x4bf16_1k(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x4 on bf16, in 2 separate blocks, summed in f32.

    `rocdl.mfma.f32.32x32x4bf16.1k`
    - a: vector<4xi16>
    - b: vector<4xi16>
    - c: vector<32xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<32xf32>
    - needs gfx90a-insts
    """

class MfmaF32_32x32x4bf16_1kOp(Op):
    """`rocdl.mfma.f32.32x32x4bf16.1k` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x4f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x4 on f16, in 2 separate blocks, summed in f32.

    `rocdl.mfma.f32.32x32x4f16`
    - a: vector<4xf16>
    - b: vector<4xf16>
    - c: vector<32xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<32xf32>
    - needs mai-insts
    """

class MfmaF32_32x32x4f16Op(Op):
    """`rocdl.mfma.f32.32x32x4f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x8bf16_1k(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x8 on bf16, summed in f32.

    `rocdl.mfma.f32.32x32x8bf16.1k`
    - a: vector<4xi16>
    - b: vector<4xi16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs gfx90a-insts
    """

class MfmaF32_32x32x8bf16_1kOp(Op):
    """`rocdl.mfma.f32.32x32x8bf16.1k` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_32x32x8f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x8 on f16, summed in f32.

    `rocdl.mfma.f32.32x32x8f16`
    - a: vector<4xf16>
    - b: vector<4xf16>
    - c: vector<16xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xf32>
    - needs mai-insts
    """

class MfmaF32_32x32x8f16Op(Op):
    """`rocdl.mfma.f32.32x32x8f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_4x4x1f32(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x1 on f32, in 16 separate blocks, summed in f32.

    `rocdl.mfma.f32.4x4x1f32`
    - a: f32
    - b: f32
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs mai-insts
    """

class MfmaF32_4x4x1f32Op(Op):
    """`rocdl.mfma.f32.4x4x1f32` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_4x4x2bf16(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x2 on bf16, in 16 separate blocks, summed in f32.

    `rocdl.mfma.f32.4x4x2bf16`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx908 or gfx90a
    """

class MfmaF32_4x4x2bf16Op(Op):
    """`rocdl.mfma.f32.4x4x2bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_4x4x4bf16_1k(
    a: Value | int, b: Value | int, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x4 on bf16, in 16 separate blocks, summed in f32.

    `rocdl.mfma.f32.4x4x4bf16.1k`
    - a: vector<4xi16>
    - b: vector<4xi16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs gfx90a-insts
    """

class MfmaF32_4x4x4bf16_1kOp(Op):
    """`rocdl.mfma.f32.4x4x4bf16.1k` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f32_4x4x4f16(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x4 on f16, in 16 separate blocks, summed in f32.

    `rocdl.mfma.f32.4x4x4f16`
    - a: vector<4xf16>
    - b: vector<4xf16>
    - c: vector<4xf32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xf32>
    - needs mai-insts
    """

class MfmaF32_4x4x4f16Op(Op):
    """`rocdl.mfma.f32.4x4x4f16` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f64_16x16x4f64(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaNegation | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on f64, summed in f64.

    `rocdl.mfma.f64.16x16x4f64`
    - a: f64
    - b: f64
    - c: vector<4xf64>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaNegation: a sum of none (0), neg_a (1), neg_b (2) or neg_c (4) (default 0)
    - returns res: vector<4xf64>
    - needs gfx90a-insts
    """

class MfmaF64_16x16x4f64Op(Op):
    """`rocdl.mfma.f64.16x16x4f64` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_f64_4x4x4f64(
    a: Value | float, b: Value | float, c: Value | float, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaNegation | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x4 on f64, in 4 separate blocks, summed in f64.

    `rocdl.mfma.f64.4x4x4f64`
    - a: f64
    - b: f64
    - c: f64
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaNegation: a sum of none (0), neg_a (1), neg_b (2) or neg_c (4) (default 0)
    - returns res: f64
    - needs gfx90a-insts
    """

class MfmaF64_4x4x4f64Op(Op):
    """`rocdl.mfma.f64.4x4x4f64` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_16x16x16i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on i8, summed in i32.

    `rocdl.mfma.i32.16x16x16i8`
    - a: i32
    - b: i32
    - c: vector<4xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xi32>
    - needs gfx908 or gfx90a
    """

class MfmaI32_16x16x16i8Op(Op):
    """`rocdl.mfma.i32.16x16x16i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_16x16x32_i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on i8, summed in i32.

    `rocdl.mfma.i32.16x16x32.i8`
    - a: i64
    - b: i64
    - c: vector<4xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xi32>
    - needs gfx940-insts
    """

class MfmaI32_16x16x32I8Op(Op):
    """`rocdl.mfma.i32.16x16x32.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_16x16x4i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on i8, in 4 separate blocks, summed in i32.

    `rocdl.mfma.i32.16x16x4i8`
    - a: i32
    - b: i32
    - c: vector<16xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xi32>
    - needs mai-insts
    """

class MfmaI32_16x16x4i8Op(Op):
    """`rocdl.mfma.i32.16x16x4i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_16x16x64_i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on i8, summed in i32.

    `rocdl.mfma.i32.16x16x64.i8`
    - a: vector<4xi32>
    - b: vector<4xi32>
    - c: vector<4xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xi32>
    - needs gfx950-insts
    """

class MfmaI32_16x16x64I8Op(Op):
    """`rocdl.mfma.i32.16x16x64.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_32x32x16_i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on i8, summed in i32.

    `rocdl.mfma.i32.32x32x16.i8`
    - a: i64
    - b: i64
    - c: vector<16xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xi32>
    - needs gfx940-insts
    """

class MfmaI32_32x32x16I8Op(Op):
    """`rocdl.mfma.i32.32x32x16.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_32x32x32_i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on i8, summed in i32.

    `rocdl.mfma.i32.32x32x32.i8`
    - a: vector<4xi32>
    - b: vector<4xi32>
    - c: vector<16xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xi32>
    - needs gfx950-insts
    """

class MfmaI32_32x32x32I8Op(Op):
    """`rocdl.mfma.i32.32x32x32.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_32x32x4i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x4 on i8, in 2 separate blocks, summed in i32.

    `rocdl.mfma.i32.32x32x4i8`
    - a: i32
    - b: i32
    - c: vector<32xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<32xi32>
    - needs mai-insts
    """

class MfmaI32_32x32x4i8Op(Op):
    """`rocdl.mfma.i32.32x32x4i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_32x32x8i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x8 on i8, summed in i32.

    `rocdl.mfma.i32.32x32x8i8`
    - a: i32
    - b: i32
    - c: vector<16xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<16xi32>
    - needs gfx908 or gfx90a
    """

class MfmaI32_32x32x8i8Op(Op):
    """`rocdl.mfma.i32.32x32x8i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_i32_4x4x4i8(
    a: Value | int, b: Value | int, c: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, blgp: Value | _MfmaLanePattern | None = None, result: Type | None = None,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 4x4x4 on i8, in 16 separate blocks, summed in i32.

    `rocdl.mfma.i32.4x4x4i8`
    - a: i32
    - b: i32
    - c: vector<4xi32>
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - blgp: a constant, a MfmaLanePattern: none (0), bcast_first_32 (1), bcast_second_32 (2), rotate_16_right (3), bcast_first_16 (4), bcast_second_16 (5), bcast_third_16 (6) or bcast_fourth_16 (7) (default 0)
    - returns res: vector<4xi32>
    - needs mai-insts
    """

class MfmaI32_4x4x4i8Op(Op):
    """`rocdl.mfma.i32.4x4x4i8` in a tree."""
    a: Value
    b: Value
    c: Value
    cbsz: Value
    abid: Value
    blgp: Value
    res: Value

def mfma_scale_f32_16x16x128_f8f6f4(
    a: Value | int, b: Value | int, c: Value | float, fmt_a: Value | _MatrixFormat,
    fmt_b: Value | _MatrixFormat, *, scale_a: Value | int, scale_b: Value | int,
    scale_byte_a: Value | int | None = None, scale_byte_b: Value | int | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on 8-, 6- or 4-bit floats, with an E8M0 scale for each 32, summed in f32.

    `rocdl.mfma.scale.f32.16x16x128.f8f6f4`
    - a: vector<4xi32>, vector<6xi32> or vector<8xi32>
    - b: vector<4xi32>, vector<6xi32> or vector<8xi32>
    - c: vector<4xf32>
    - fmt_a: a constant, a MatrixFormat: fp8_e4m3 (0), fp8_e5m2 (1), fp6_e2m3 (2), fp6_e3m2 (3) or fp4_e2m1 (4)
    - fmt_b: a constant, a MatrixFormat: fp8_e4m3 (0), fp8_e5m2 (1), fp6_e2m3 (2), fp6_e3m2 (3) or fp4_e2m1 (4)
    - scale_byte_a: a constant, an i32: 0 to 3 (default 0)
    - scale_a: i32
    - scale_byte_b: a constant, an i32: 0 to 3 (default 0)
    - scale_b: i32
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class MfmaScaleF32_16x16x128F8f6f4Op(Op):
    """`rocdl.mfma.scale.f32.16x16x128.f8f6f4` in a tree."""
    a: Value
    b: Value
    c: Value
    fmt_a: Value
    fmt_b: Value
    scale_byte_a: Value
    scale_a: Value
    scale_byte_b: Value
    scale_b: Value
    res: Value

def mfma_scale_f32_32x32x64_f8f6f4(
    a: Value | int, b: Value | int, c: Value | float, fmt_a: Value | _MatrixFormat,
    fmt_b: Value | _MatrixFormat, *, scale_a: Value | int, scale_b: Value | int,
    scale_byte_a: Value | int | None = None, scale_byte_b: Value | int | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on 8-, 6- or 4-bit floats, with an E8M0 scale for each 32, summed in f32.

    `rocdl.mfma.scale.f32.32x32x64.f8f6f4`
    - a: vector<4xi32>, vector<6xi32> or vector<8xi32>
    - b: vector<4xi32>, vector<6xi32> or vector<8xi32>
    - c: vector<16xf32>
    - fmt_a: a constant, a MatrixFormat: fp8_e4m3 (0), fp8_e5m2 (1), fp6_e2m3 (2), fp6_e3m2 (3) or fp4_e2m1 (4)
    - fmt_b: a constant, a MatrixFormat: fp8_e4m3 (0), fp8_e5m2 (1), fp6_e2m3 (2), fp6_e3m2 (3) or fp4_e2m1 (4)
    - scale_byte_a: a constant, an i32: 0 to 3 (default 0)
    - scale_a: i32
    - scale_byte_b: a constant, an i32: 0 to 3 (default 0)
    - scale_b: i32
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class MfmaScaleF32_32x32x64F8f6f4Op(Op):
    """`rocdl.mfma.scale.f32.32x32x64.f8f6f4` in a tree."""
    a: Value
    b: Value
    c: Value
    fmt_a: Value
    fmt_b: Value
    scale_byte_a: Value
    scale_a: Value
    scale_byte_b: Value
    scale_b: Value
    res: Value

def permlane16_swap(
    old: Value | int, src: Value | int, fetch_inactive: bool, bound_control: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Swap the odd rows of 16 lanes of one value with the even rows of another.

    `rocdl.permlane16.swap`
    - old: i32
    - src: i32
    - returns res: !llvm.struct<(i32, i32)>
    - needs permlane16-swap
    """

class Permlane16SwapOp(Op):
    """`rocdl.permlane16.swap` in a tree."""
    old: Value
    src: Value
    fetch_inactive: bool
    bound_control: bool
    res: Value

def permlane16_var(
    old: Value | int, src: Value | int, select: Value | int, fetch_inactive: bool, bound_control: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Gather from the same row of 16 lanes, by each lane's own selector.

    `rocdl.permlane16.var`
    - old: i32
    - src: i32
    - select: i32
    - returns res: i32
    - needs gfx12-insts
    """

class Permlane16VarOp(Op):
    """`rocdl.permlane16.var` in a tree."""
    old: Value
    src: Value
    select: Value
    fetch_inactive: bool
    bound_control: bool
    res: Value

def permlane32_swap(
    old: Value | int, src: Value | int, fetch_inactive: bool, bound_control: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Swap the odd rows of 32 lanes of one value with the even rows of another.

    `rocdl.permlane32.swap`
    - old: i32
    - src: i32
    - returns res: !llvm.struct<(i32, i32)>
    - needs permlane32-swap
    """

class Permlane32SwapOp(Op):
    """`rocdl.permlane32.swap` in a tree."""
    old: Value
    src: Value
    fetch_inactive: bool
    bound_control: bool
    res: Value

def permlanex16(
    old: Value | float, src: Value | float, select_low: Value | int, select_high: Value | int,
    fetch_inactive: bool, bound_control: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Gather from the opposite row of 16 lanes, by selectors that all lanes share.

    `rocdl.permlanex16`
    - old: as src
    - src: a number, a pointer, or a vector, array or unnamed struct of them
    - select_low: i32
    - select_high: i32
    - returns res: as src
    - needs gfx10-insts
    """

class Permlanex16Op(Op):
    """`rocdl.permlanex16` in a tree."""
    old: Value
    src: Value
    select_low: Value
    select_high: Value
    fetch_inactive: bool
    bound_control: bool
    res: Value

def permlanex16_var(
    old: Value | int, src: Value | int, select: Value | int, fetch_inactive: bool, bound_control: bool, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Gather from the opposite row of 16 lanes, by each lane's own selector.

    `rocdl.permlanex16.var`
    - old: i32
    - src: i32
    - select: i32
    - returns res: i32
    - needs gfx12-insts
    """

class Permlanex16VarOp(Op):
    """`rocdl.permlanex16.var` in a tree."""
    old: Value
    src: Value
    select: Value
    fetch_inactive: bool
    bound_control: bool
    res: Value

def ptr_s_buffer_load(
    resource: Value, soffset: Value | int, result: Type, cache_policy: Value | int | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load one constant value for a wave from a buffer.

    `rocdl.ptr.s.buffer.load`
    - resource: !llvm.ptr<8>
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: a number, a pointer, or a vector, array or unnamed struct of them
    - needs any AMD chip
    """

class PtrSBufferLoadOp(Op):
    """`rocdl.ptr.s.buffer.load` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    resource: Value
    soffset: Value
    cache_policy: Value
    res: Value

def raw_buffer_atomic_cmpswap(
    data: Value | int, expected: Value | int, resource: Value | int, voffset: Value | int,
    soffset: Value | int, cache_policy: Value | int | None = None, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically replace a value in a buffer that four words describe if it is the expected one, and give the old value.

    `rocdl.raw.buffer.atomic.cmpswap`
    - data: as res
    - expected: as res
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: a signless integer or a vector of them
    - needs any AMD chip
    """

class RawBufferAtomicCmpswapOp(Op):
    """`rocdl.raw.buffer.atomic.cmpswap` in a tree."""
    data: Value
    expected: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value

@overload
def raw_buffer_atomic_fadd(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically add a float to a value in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.fadd`
    - data: a float or a vector of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fadd-no-rtn-insts
    """
@overload
def raw_buffer_atomic_fadd(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically add a float to a value in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.fadd`
    - data: a float or a vector of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fadd-no-rtn-insts
    """

class RawBufferAtomicFaddOp(Op):
    """`rocdl.raw.buffer.atomic.fadd` in a tree."""
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_buffer_atomic_fmax(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the larger of two floats in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.fmax`
    - data: a float or a vector of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fmin-fmax-global-f32, or atomic-fmin-fmax-global-f64
    """
@overload
def raw_buffer_atomic_fmax(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the larger of two floats in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.fmax`
    - data: a float or a vector of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fmin-fmax-global-f32, or atomic-fmin-fmax-global-f64
    """

class RawBufferAtomicFmaxOp(Op):
    """`rocdl.raw.buffer.atomic.fmax` in a tree."""
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_buffer_atomic_smax(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the larger of two signed integers in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.smax`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """
@overload
def raw_buffer_atomic_smax(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the larger of two signed integers in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.smax`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """

class RawBufferAtomicSmaxOp(Op):
    """`rocdl.raw.buffer.atomic.smax` in a tree."""
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_buffer_atomic_umin(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the smaller of two unsigned integers in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.umin`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """
@overload
def raw_buffer_atomic_umin(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the smaller of two unsigned integers in a buffer that four words describe.

    `rocdl.raw.buffer.atomic.umin`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """

class RawBufferAtomicUminOp(Op):
    """`rocdl.raw.buffer.atomic.umin` in a tree."""
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

def raw_buffer_load(
    resource: Value | int, voffset: Value | int, soffset: Value | int, result: Type,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load from a buffer that four words describe.

    `rocdl.raw.buffer.load`
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: a number, a pointer, or a vector, array or unnamed struct of them
    - needs any AMD chip
    """

class RawBufferLoadOp(Op):
    """`rocdl.raw.buffer.load` in a tree."""
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value

def raw_buffer_store(
    data: Value | float, resource: Value | int, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store to a buffer that four words describe.

    `rocdl.raw.buffer.store`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: vector<4xi32>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - needs any AMD chip
    """

class RawBufferStoreOp(Op):
    """`rocdl.raw.buffer.store` in a tree."""
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value

def raw_ptr_buffer_atomic_cmpswap(
    data: Value | int, expected: Value | int, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically replace a value in a buffer if it is the expected one, and give the old value.

    `rocdl.raw.ptr.buffer.atomic.cmpswap`
    - data: as res
    - expected: as res
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: a signless integer or a vector of them
    - needs any AMD chip
    """

class RawPtrBufferAtomicCmpswapOp(Op):
    """`rocdl.raw.ptr.buffer.atomic.cmpswap` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    expected: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value

@overload
def raw_ptr_buffer_atomic_fadd(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically add a float to a value in a buffer.

    `rocdl.raw.ptr.buffer.atomic.fadd`
    - data: a float or a vector of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fadd-no-rtn-insts
    """
@overload
def raw_ptr_buffer_atomic_fadd(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically add a float to a value in a buffer.

    `rocdl.raw.ptr.buffer.atomic.fadd`
    - data: a float or a vector of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fadd-no-rtn-insts
    """

class RawPtrBufferAtomicFaddOp(Op):
    """`rocdl.raw.ptr.buffer.atomic.fadd` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_ptr_buffer_atomic_fmax(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the larger of two floats in a buffer.

    `rocdl.raw.ptr.buffer.atomic.fmax`
    - data: a float or a vector of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fmin-fmax-global-f32, or atomic-fmin-fmax-global-f64
    """
@overload
def raw_ptr_buffer_atomic_fmax(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the larger of two floats in a buffer.

    `rocdl.raw.ptr.buffer.atomic.fmax`
    - data: a float or a vector of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs atomic-fmin-fmax-global-f32, or atomic-fmin-fmax-global-f64
    """

class RawPtrBufferAtomicFmaxOp(Op):
    """`rocdl.raw.ptr.buffer.atomic.fmax` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_ptr_buffer_atomic_smax(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the larger of two signed integers in a buffer.

    `rocdl.raw.ptr.buffer.atomic.smax`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """
@overload
def raw_ptr_buffer_atomic_smax(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the larger of two signed integers in a buffer.

    `rocdl.raw.ptr.buffer.atomic.smax`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """

class RawPtrBufferAtomicSmaxOp(Op):
    """`rocdl.raw.ptr.buffer.atomic.smax` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

@overload
def raw_ptr_buffer_atomic_umin(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Atomically keep the smaller of two unsigned integers in a buffer.

    `rocdl.raw.ptr.buffer.atomic.umin`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """
@overload
def raw_ptr_buffer_atomic_umin(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Atomically keep the smaller of two unsigned integers in a buffer.

    `rocdl.raw.ptr.buffer.atomic.umin`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: as data, if `result` gives its type
    - needs any AMD chip
    """

class RawPtrBufferAtomicUminOp(Op):
    """`rocdl.raw.ptr.buffer.atomic.umin` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value | None

def raw_ptr_buffer_load(
    resource: Value, voffset: Value | int, soffset: Value | int, result: Type,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load from a buffer.

    `rocdl.raw.ptr.buffer.load`
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - returns res: a number, a pointer, or a vector, array or unnamed struct of them
    - needs any AMD chip
    """

class RawPtrBufferLoadOp(Op):
    """`rocdl.raw.ptr.buffer.load` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value
    res: Value

def raw_ptr_buffer_load_async_lds(
    resource: Value, lds_ptr: Value, size: Value | int, voffset: Value | int, soffset: Value | int,
    byte_offset: Value | int | None = None, cache_policy: Value | int | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a load from a buffer into LDS.

    `rocdl.raw.ptr.buffer.load.async.lds`
    - resource: !llvm.ptr<8>
    - lds_ptr: !llvm.ptr<3>
    - size: a constant, an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - voffset: i32
    - soffset: i32
    - byte_offset: a constant, an i32: 0 to 4095 (default 0)
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - needs vmem-to-lds-load-insts
    """

class RawPtrBufferLoadAsyncLdsOp(Op):
    """`rocdl.raw.ptr.buffer.load.async.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    resource: Value
    lds_ptr: Value
    size: Value
    voffset: Value
    soffset: Value
    byte_offset: Value
    cache_policy: Value

def raw_ptr_buffer_load_lds(
    resource: Value, lds_ptr: Value, size: Value | int, voffset: Value | int, soffset: Value | int,
    byte_offset: Value | int | None = None, cache_policy: Value | int | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Load from a buffer straight into LDS.

    `rocdl.raw.ptr.buffer.load.lds`
    - resource: !llvm.ptr<8>
    - lds_ptr: !llvm.ptr<3>
    - size: a constant, an i32: 1, 2 or 4, or on gfx950 also 12 or 16
    - voffset: i32
    - soffset: i32
    - byte_offset: a constant, an i32: 0 to 4095 (default 0)
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - needs vmem-to-lds-load-insts
    """

class RawPtrBufferLoadLdsOp(Op):
    """`rocdl.raw.ptr.buffer.load.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    resource: Value
    lds_ptr: Value
    size: Value
    voffset: Value
    soffset: Value
    byte_offset: Value
    cache_policy: Value

def raw_ptr_buffer_store(
    data: Value | float, resource: Value, voffset: Value | int, soffset: Value | int,
    cache_policy: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store to a buffer.

    `rocdl.raw.ptr.buffer.store`
    - data: a number, a pointer, or a vector, array or unnamed struct of them
    - resource: !llvm.ptr<8>
    - voffset: i32
    - soffset: i32
    - cache_policy: a constant, an i32, or a PreGfx12Policy, Gfx942Policy, Gfx12Policy or Gfx12AtomicPolicy (default 0)
    - needs any AMD chip
    """

class RawPtrBufferStoreOp(Op):
    """`rocdl.raw.ptr.buffer.store` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    data: Value
    resource: Value
    voffset: Value
    soffset: Value
    cache_policy: Value

def rcp(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate reciprocal.

    `rocdl.rcp`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class RcpOp(Op):
    """`rocdl.rcp` in a tree."""
    src: Value
    res: Value

def readfirstlane(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value that the first active lane holds.

    `rocdl.readfirstlane`
    - src: as res
    - returns res: a number, a pointer, or a vector, array or unnamed struct of them
    - needs any AMD chip
    """

class ReadfirstlaneOp(Op):
    """`rocdl.readfirstlane` in a tree."""
    src: Value
    res: Value

def readlane(
    src: Value | float, lane: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value that one lane holds.

    `rocdl.readlane`
    - src: a number, a pointer, or a vector, array or unnamed struct of them
    - lane: i32
    - returns res: as src
    - needs any AMD chip
    """

class ReadlaneOp(Op):
    """`rocdl.readlane` in a tree."""
    src: Value
    lane: Value
    res: Value

def rsq(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate reciprocal of the square root.

    `rocdl.rsq`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class RsqOp(Op):
    """`rocdl.rsq` in a tree."""
    src: Value
    res: Value

def s_barrier(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait for the whole work-group, with no effect on memory.

    `rocdl.s.barrier`
    - needs any AMD chip
    """

class SBarrierOp(Op):
    """`rocdl.s.barrier` in a tree."""

def s_barrier_init(barrier: Value, member_count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Set up a named barrier for a number of waves.

    `rocdl.s.barrier.init`
    - barrier: !llvm.ptr<3> or !llvm.ptr<15>
    - member_count: an i32: 0 to 63
    - needs gfx12-insts
    """

class SBarrierInitOp(Op):
    """`rocdl.s.barrier.init` in a tree."""
    barrier: Value
    member_count: int

def s_barrier_join(barrier: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Become a member of a named barrier.

    `rocdl.s.barrier.join`
    - barrier: !llvm.ptr<3> or !llvm.ptr<15>
    - needs gfx12-insts
    """

class SBarrierJoinOp(Op):
    """`rocdl.s.barrier.join` in a tree."""
    barrier: Value

def s_barrier_leave(id: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Stop being a member of the named barrier last joined.

    `rocdl.s.barrier.leave`
    - id: an integer of type i16
    - needs gfx12-insts
    """

class SBarrierLeaveOp(Op):
    """`rocdl.s.barrier.leave` in a tree."""
    id: int

def s_barrier_signal(id: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Arrive at a barrier without waiting.

    `rocdl.s.barrier.signal`
    - id: an i32: -16 to 64
    - needs gfx12-insts
    """

class SBarrierSignalOp(Op):
    """`rocdl.s.barrier.signal` in a tree."""
    id: int

def s_barrier_signal_isfirst(
    id: int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive at a barrier, and tell whether this wave is the first.

    `rocdl.s.barrier.signal.isfirst`
    - id: an i32: -16 to 64
    - returns res: i1
    - needs gfx12-insts
    """

class SBarrierSignalIsfirstOp(Op):
    """`rocdl.s.barrier.signal.isfirst` in a tree."""
    id: int
    res: Value

def s_barrier_signal_var(
    barrier: Value, member_count: int, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive at a named barrier without waiting.

    `rocdl.s.barrier.signal.var`
    - barrier: !llvm.ptr<3> or !llvm.ptr<15>
    - member_count: an i32: 0 to 63
    - needs gfx12-insts
    """

class SBarrierSignalVarOp(Op):
    """`rocdl.s.barrier.signal.var` in a tree."""
    barrier: Value
    member_count: int

def s_barrier_wait(id: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until all members have arrived at a barrier.

    `rocdl.s.barrier.wait`
    - id: an integer of type i16
    - needs gfx12-insts
    """

class SBarrierWaitOp(Op):
    """`rocdl.s.barrier.wait` in a tree."""
    id: int

def s_get_barrier_state(
    id: int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The state of a barrier, with its counts of members and arrivals.

    `rocdl.s.get.barrier.state`
    - id: an i32: -16 to 64
    - returns res: i32
    - needs gfx12-insts
    """

class SGetBarrierStateOp(Op):
    """`rocdl.s.get.barrier.state` in a tree."""
    id: int
    res: Value

def s_get_named_barrier_state(
    barrier: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The state of a named barrier.

    `rocdl.s.get.named.barrier.state`
    - barrier: !llvm.ptr<3> or !llvm.ptr<15>
    - returns res: i32
    - needs gfx12-insts
    """

class SGetNamedBarrierStateOp(Op):
    """`rocdl.s.get.named.barrier.state` in a tree."""
    barrier: Value
    res: Value

def s_nop(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Do nothing for this many cycles, plus one.

    `rocdl.s.nop`
    - count: an integer of type i16
    - needs any AMD chip
    """

class SNopOp(Op):
    """`rocdl.s.nop` in a tree."""
    count: int

def s_setprio(priority: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Set the wave's priority to the low two bits; 0 is the lowest.

    `rocdl.s.setprio`
    - priority: an integer of type i16
    - needs any AMD chip
    """

class SSetprioOp(Op):
    """`rocdl.s.setprio` in a tree."""
    priority: int

def s_sleep(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Put the wave to sleep for about 64 cycles a count.

    `rocdl.s.sleep`
    - count: an i32: -32768 to 65535
    - needs any AMD chip
    """

class SSleepOp(Op):
    """`rocdl.s.sleep` in a tree."""
    count: int

def s_wait_asynccnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many asynchronous copies are in flight.

    `rocdl.s.wait.asynccnt`
    - count: an integer of type i16
    - needs gfx1250-insts
    """

class SWaitAsynccntOp(Op):
    """`rocdl.s.wait.asynccnt` in a tree."""
    count: int

def s_wait_dscnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many LDS operations are in flight.

    `rocdl.s.wait.dscnt`
    - count: an integer of type i16
    - needs gfx12-insts
    """

class SWaitDscntOp(Op):
    """`rocdl.s.wait.dscnt` in a tree."""
    count: int

def s_wait_expcnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many exports are in flight.

    `rocdl.s.wait.expcnt`
    - count: an integer of type i16
    - needs gfx1200, gfx1201 or gfx12-generic
    """

class SWaitExpcntOp(Op):
    """`rocdl.s.wait.expcnt` in a tree."""
    count: int

def s_wait_loadcnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many vector loads are in flight.

    `rocdl.s.wait.loadcnt`
    - count: an integer of type i16
    - needs gfx12-insts
    """

class SWaitLoadcntOp(Op):
    """`rocdl.s.wait.loadcnt` in a tree."""
    count: int

def s_wait_storecnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many vector stores are in flight.

    `rocdl.s.wait.storecnt`
    - count: an integer of type i16
    - needs gfx12-insts
    """

class SWaitStorecntOp(Op):
    """`rocdl.s.wait.storecnt` in a tree."""
    count: int

def s_wait_tensorcnt(count: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until at most this many tensor copies are in flight.

    `rocdl.s.wait.tensorcnt`
    - count: an integer of type i16
    - needs gfx1250-insts
    """

class SWaitTensorcntOp(Op):
    """`rocdl.s.wait.tensorcnt` in a tree."""
    count: int

def s_waitcnt(counts: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait until the counters of operations in flight fall to the values packed in a number.

    `rocdl.s.waitcnt`
    - counts: an integer of type i32
    - needs s-memtime-inst, or gfx11, or gfx1200, gfx1201 or gfx12-generic
    """

class SWaitcntOp(Op):
    """`rocdl.s.waitcnt` in a tree."""
    counts: int

def s_wakeup_barrier(barrier: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Wake the sleeping waves that have joined a named barrier.

    `rocdl.s.wakeup.barrier`
    - barrier: !llvm.ptr<3> or !llvm.ptr<15>
    - needs s-wakeup-barrier-inst
    """

class SWakeupBarrierOp(Op):
    """`rocdl.s.wakeup.barrier` in a tree."""
    barrier: Value

def sched_barrier(mask: _InstructionKinds, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Let the scheduler move only these kinds of instruction across this point.

    `rocdl.sched.barrier`
    - needs any AMD chip
    """

class SchedBarrierOp(Op):
    """`rocdl.sched.barrier` in a tree."""
    mask: int

def sched_group_barrier(
    mask: _InstructionKinds, size: int, group_id: int, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Schedule this many instructions of these kinds next, in order with the barriers of the same group.

    `rocdl.sched.group.barrier`
    - size: an i32: 0 to 2147483647
    - group_id: an integer of type i32
    - needs any AMD chip
    """

class SchedGroupBarrierOp(Op):
    """`rocdl.sched.group.barrier` in a tree."""
    mask: int
    size: int
    group_id: int

def sdot2(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two signed i16 to an i32.

    `rocdl.sdot2`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: i32
    - returns res: i32
    - needs dot2-insts
    """

class Sdot2Op(Op):
    """`rocdl.sdot2` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def sdot4(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four signed bytes to an i32.

    `rocdl.sdot4`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot1-insts, or dot8-insts
    """

class Sdot4Op(Op):
    """`rocdl.sdot4` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def sdot8(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of eight signed nibbles to an i32.

    `rocdl.sdot8`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot1-insts, or dot8-insts
    """

class Sdot8Op(Op):
    """`rocdl.sdot8` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def sin(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate sine of an angle in whole turns.

    `rocdl.sin`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class SinOp(Op):
    """`rocdl.sin` in a tree."""
    src: Value
    res: Value

def smfmac_f32_16x16x128_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x128.bf8.bf8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x128Bf8Bf8Op(Op):
    """`rocdl.smfmac.f32.16x16x128.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x128_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x128.bf8.fp8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x128Bf8Fp8Op(Op):
    """`rocdl.smfmac.f32.16x16x128.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x128_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x128.fp8.bf8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x128Fp8Bf8Op(Op):
    """`rocdl.smfmac.f32.16x16x128.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x128_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x128.fp8.fp8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x128Fp8Fp8Op(Op):
    """`rocdl.smfmac.f32.16x16x128.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x32_bf16(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x32.bf16`
    - a: vector<4xi16>
    - b: vector<8xi16>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx940-insts
    """

class SmfmacF32_16x16x32Bf16Op(Op):
    """`rocdl.smfmac.f32.16x16x32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x32.f16`
    - a: vector<4xf16>
    - b: vector<8xf16>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx940-insts
    """

class SmfmacF32_16x16x32F16Op(Op):
    """`rocdl.smfmac.f32.16x16x32.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_bf16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.bf16`
    - a: vector<8xbf16>
    - b: vector<16xbf16>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x64Bf16Op(Op):
    """`rocdl.smfmac.f32.16x16x64.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.bf8.bf8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class SmfmacF32_16x16x64Bf8Bf8Op(Op):
    """`rocdl.smfmac.f32.16x16x64.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.bf8.fp8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class SmfmacF32_16x16x64Bf8Fp8Op(Op):
    """`rocdl.smfmac.f32.16x16x64.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on f16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.f16`
    - a: vector<8xf16>
    - b: vector<16xf16>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs gfx950-insts
    """

class SmfmacF32_16x16x64F16Op(Op):
    """`rocdl.smfmac.f32.16x16x64.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.fp8.bf8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class SmfmacF32_16x16x64Fp8Bf8Op(Op):
    """`rocdl.smfmac.f32.16x16x64.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_16x16x64_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.16x16x64.fp8.fp8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<4xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xf32>
    - needs fp8-insts
    """

class SmfmacF32_16x16x64Fp8Fp8Op(Op):
    """`rocdl.smfmac.f32.16x16x64.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x16_bf16(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on bf16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x16.bf16`
    - a: vector<4xi16>
    - b: vector<8xi16>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx940-insts
    """

class SmfmacF32_32x32x16Bf16Op(Op):
    """`rocdl.smfmac.f32.32x32x16.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x16_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x16 on f16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x16.f16`
    - a: vector<4xf16>
    - b: vector<8xf16>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx940-insts
    """

class SmfmacF32_32x32x16F16Op(Op):
    """`rocdl.smfmac.f32.32x32x16.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_bf16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on bf16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.bf16`
    - a: vector<8xbf16>
    - b: vector<16xbf16>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x32Bf16Op(Op):
    """`rocdl.smfmac.f32.32x32x32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.bf8.bf8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class SmfmacF32_32x32x32Bf8Bf8Op(Op):
    """`rocdl.smfmac.f32.32x32x32.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.bf8.fp8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class SmfmacF32_32x32x32Bf8Fp8Op(Op):
    """`rocdl.smfmac.f32.32x32x32.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on f16, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.f16`
    - a: vector<8xf16>
    - b: vector<16xf16>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x32F16Op(Op):
    """`rocdl.smfmac.f32.32x32x32.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.fp8.bf8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class SmfmacF32_32x32x32Fp8Bf8Op(Op):
    """`rocdl.smfmac.f32.32x32x32.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x32_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x32.fp8.fp8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs fp8-insts
    """

class SmfmacF32_32x32x32Fp8Fp8Op(Op):
    """`rocdl.smfmac.f32.32x32x32.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x64_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x64.bf8.bf8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x64Bf8Bf8Op(Op):
    """`rocdl.smfmac.f32.32x32x64.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x64_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x64.bf8.fp8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x64Bf8Fp8Op(Op):
    """`rocdl.smfmac.f32.32x32x64.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x64_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x64.fp8.bf8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x64Fp8Bf8Op(Op):
    """`rocdl.smfmac.f32.32x32x64.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_f32_32x32x64_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on fp8, with a sparse A, summed in f32.

    `rocdl.smfmac.f32.32x32x64.fp8.fp8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xf32>
    - needs gfx950-insts
    """

class SmfmacF32_32x32x64Fp8Fp8Op(Op):
    """`rocdl.smfmac.f32.32x32x64.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_i32_16x16x128_i8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on i8, with a sparse A, summed in i32.

    `rocdl.smfmac.i32.16x16x128.i8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<4xi32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xi32>
    - needs gfx950-insts
    """

class SmfmacI32_16x16x128I8Op(Op):
    """`rocdl.smfmac.i32.16x16x128.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_i32_16x16x64_i8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on i8, with a sparse A, summed in i32.

    `rocdl.smfmac.i32.16x16x64.i8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<4xi32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<4xi32>
    - needs gfx940-insts
    """

class SmfmacI32_16x16x64I8Op(Op):
    """`rocdl.smfmac.i32.16x16x64.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_i32_32x32x32_i8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x32 on i8, with a sparse A, summed in i32.

    `rocdl.smfmac.i32.32x32x32.i8`
    - a: vector<2xi32>
    - b: vector<4xi32>
    - c: vector<16xi32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xi32>
    - needs gfx940-insts
    """

class SmfmacI32_32x32x32I8Op(Op):
    """`rocdl.smfmac.i32.32x32x32.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def smfmac_i32_32x32x64_i8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, cbsz: Value | int | None = None,
    abid: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x32x64 on i8, with a sparse A, summed in i32.

    `rocdl.smfmac.i32.32x32x64.i8`
    - a: vector<4xi32>
    - b: vector<8xi32>
    - c: vector<16xi32>
    - index: i32
    - cbsz: a constant, an i32: 0 to 7 (default 0)
    - abid: a constant, an i32: 0 to 15 (default 0)
    - returns res: vector<16xi32>
    - needs gfx950-insts
    """

class SmfmacI32_32x32x64I8Op(Op):
    """`rocdl.smfmac.i32.32x32x64.i8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    cbsz: Value
    abid: Value
    res: Value

def sqrt(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate square root.

    `rocdl.sqrt`
    - src: a float
    - returns res: as src
    - needs any AMD chip
    """

class SqrtOp(Op):
    """`rocdl.sqrt` in a tree."""
    src: Value
    res: Value

def sudot4(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four bytes, signed or not, to an i32.

    `rocdl.sudot4`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot8-insts
    """

class Sudot4Op(Op):
    """`rocdl.sudot4` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    clamp: bool
    res: Value

def sudot8(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of eight nibbles, signed or not, to an i32.

    `rocdl.sudot8`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot8-insts
    """

class Sudot8Op(Op):
    """`rocdl.sudot8` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    clamp: bool
    res: Value

def swmmac_bf16_16x16x32_bf16(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, with a sparse A, summed in bf16.

    `rocdl.swmmac.bf16.16x16x32.bf16`
    - a: vector<8xi16> or vector<4xi16>, by chip and wave size
    - b: vector<16xi16> or vector<8xi16>, by chip and wave size
    - c: vector<8xi16> or vector<4xi16>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacBf16_16x16x32Bf16Op(Op):
    """`rocdl.swmmac.bf16.16x16x32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_bf16_16x16x64_bf16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf16, with a sparse A, summed in bf16.

    `rocdl.swmmac.bf16.16x16x64.bf16`
    - a: vector<16xbf16>
    - b: vector<32xbf16>
    - c: vector<8xbf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacBf16_16x16x64Bf16Op(Op):
    """`rocdl.swmmac.bf16.16x16x64.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_bf16f32_16x16x64_bf16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf16, with a sparse A, summed in f32.

    `rocdl.swmmac.bf16f32.16x16x64.bf16`
    - a: vector<16xbf16>
    - b: vector<32xbf16>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacBf16f32_16x16x64Bf16Op(Op):
    """`rocdl.swmmac.bf16f32.16x16x64.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f16_16x16x128_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x128.bf8.bf8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF16_16x16x128Bf8Bf8Op(Op):
    """`rocdl.swmmac.f16.16x16x128.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f16_16x16x128_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8 and fp8, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x128.bf8.fp8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF16_16x16x128Bf8Fp8Op(Op):
    """`rocdl.swmmac.f16.16x16x128.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f16_16x16x128_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8 and bf8, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x128.fp8.bf8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF16_16x16x128Fp8Bf8Op(Op):
    """`rocdl.swmmac.f16.16x16x128.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f16_16x16x128_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x128.fp8.fp8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF16_16x16x128Fp8Fp8Op(Op):
    """`rocdl.swmmac.f16.16x16x128.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f16_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x32.f16`
    - a: vector<8xf16> or vector<4xf16>, by chip and wave size
    - b: vector<16xf16> or vector<8xf16>, by chip and wave size
    - c: vector<8xf16> or vector<4xf16>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF16_16x16x32F16Op(Op):
    """`rocdl.swmmac.f16.16x16x32.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f16_16x16x64_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on f16, with a sparse A, summed in f16.

    `rocdl.swmmac.f16.16x16x64.f16`
    - a: vector<16xf16>
    - b: vector<32xf16>
    - c: vector<8xf16>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF16_16x16x64F16Op(Op):
    """`rocdl.swmmac.f16.16x16x64.f16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x128_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x128.bf8.bf8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x128Bf8Bf8Op(Op):
    """`rocdl.swmmac.f32.16x16x128.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x128_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x128.bf8.fp8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x128Bf8Fp8Op(Op):
    """`rocdl.swmmac.f32.16x16x128.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x128_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x128.fp8.bf8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x128Fp8Bf8Op(Op):
    """`rocdl.swmmac.f32.16x16x128.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x128_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x128.fp8.fp8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x128Fp8Fp8Op(Op):
    """`rocdl.swmmac.f32.16x16x128.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x32_bf16(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.bf16`
    - a: vector<8xi16> or vector<4xi16>, by chip and wave size
    - b: vector<16xi16> or vector<8xi16>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32Bf16Op(Op):
    """`rocdl.swmmac.f32.16x16x32.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x32_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.bf8.bf8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32Bf8Bf8Op(Op):
    """`rocdl.swmmac.f32.16x16x32.bf8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x32_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf8 and fp8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.bf8.fp8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32Bf8Fp8Op(Op):
    """`rocdl.swmmac.f32.16x16x32.bf8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.f16`
    - a: vector<8xf16> or vector<4xf16>, by chip and wave size
    - b: vector<16xf16> or vector<8xf16>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32F16Op(Op):
    """`rocdl.swmmac.f32.16x16x32.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x32_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on fp8 and bf8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.fp8.bf8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32Fp8Bf8Op(Op):
    """`rocdl.swmmac.f32.16x16x32.fp8.bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x32_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on fp8, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x32.fp8.fp8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacF32_16x16x32Fp8Fp8Op(Op):
    """`rocdl.swmmac.f32.16x16x32.fp8.fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    index: Value
    res: Value

def swmmac_f32_16x16x64_bf16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf16, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x64.bf16`
    - a: vector<16xbf16>
    - b: vector<32xbf16>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x64Bf16Op(Op):
    """`rocdl.swmmac.f32.16x16x64.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_f32_16x16x64_f16(
    a: Value | float, b: Value | float, c: Value | float, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on f16, with a sparse A, summed in f32.

    `rocdl.swmmac.f32.16x16x64.f16`
    - a: vector<16xf16>
    - b: vector<32xf16>
    - c: vector<8xf32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacF32_16x16x64F16Op(Op):
    """`rocdl.swmmac.f32.16x16x64.f16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def swmmac_i32_16x16x128_iu8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on 8-bit integers, signed or not, with a sparse A, summed in i32.

    `rocdl.swmmac.i32.16x16x128.iu8`
    - a: vector<8xi32>
    - b: vector<16xi32>
    - c: vector<8xi32>
    - index: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class SwmmacI32_16x16x128Iu8Op(Op):
    """`rocdl.swmmac.i32.16x16x128.iu8` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    reuse_a: bool
    reuse_b: bool
    clamp: bool
    res: Value

def swmmac_i32_16x16x32_iu4(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on 4-bit integers, signed or not, with a sparse A, summed in i32.

    `rocdl.swmmac.i32.16x16x32.iu4`
    - a: i32
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacI32_16x16x32Iu4Op(Op):
    """`rocdl.swmmac.i32.16x16x32.iu4` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    clamp: bool
    res: Value

def swmmac_i32_16x16x32_iu8(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on 8-bit integers, signed or not, with a sparse A, summed in i32.

    `rocdl.swmmac.i32.16x16x32.iu8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacI32_16x16x32Iu8Op(Op):
    """`rocdl.swmmac.i32.16x16x32.iu8` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    clamp: bool
    res: Value

def swmmac_i32_16x16x64_iu4(
    a: Value | int, b: Value | int, c: Value | int, index: Value | int, *, sign_a: bool | None = None,
    sign_b: bool | None = None, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on 4-bit integers, signed or not, with a sparse A, summed in i32.

    `rocdl.swmmac.i32.16x16x64.iu4`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32> or vector<2xi32>, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - index: i32
    - returns res: as c
    - needs wmma-128b-insts
    """

class SwmmacI32_16x16x64Iu4Op(Op):
    """`rocdl.swmmac.i32.16x16x64.iu4` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    index: Value
    clamp: bool
    res: Value

def tanh(
    src: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Approximate hyperbolic tangent.

    `rocdl.tanh`
    - src: a float
    - returns res: as src
    - needs tanh-insts
    """

class TanhOp(Op):
    """`rocdl.tanh` in a tree."""
    src: Value
    res: Value

def tensor_load_to_lds(
    dgroup0: Value | int, dgroup1: Value | int, dgroup2: Value | int, dgroup3: Value | int,
    dgroup4: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of a tile of up to five dimensions from global memory to LDS.

    `rocdl.tensor.load.to.lds`
    - dgroup0: vector<4xi32>
    - dgroup1: vector<8xi32>
    - dgroup2: vector<4xi32>
    - dgroup3: vector<4xi32>
    - dgroup4: vector<8xi32>
    - needs tdm-insts
    """

class TensorLoadToLdsOp(Op):
    """`rocdl.tensor.load.to.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    dgroup0: Value
    dgroup1: Value
    dgroup2: Value
    dgroup3: Value
    dgroup4: Value | None
    cache_policy: int

def tensor_load_to_lds_d2(
    dgroup0: Value | int, dgroup1: Value | int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of a tile of up to two dimensions from global memory to LDS.

    `rocdl.tensor.load.to.lds.d2`
    - dgroup0: vector<4xi32>
    - dgroup1: vector<8xi32>
    - needs tdm-insts
    """

class TensorLoadToLdsD2Op(Op):
    """`rocdl.tensor.load.to.lds.d2` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    dgroup0: Value
    dgroup1: Value
    cache_policy: int

def tensor_store_from_lds(
    dgroup0: Value | int, dgroup1: Value | int, dgroup2: Value | int, dgroup3: Value | int,
    dgroup4: Value | int | None = None, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of a tile of up to five dimensions from LDS to global memory.

    `rocdl.tensor.store.from.lds`
    - dgroup0: vector<4xi32>
    - dgroup1: vector<8xi32>
    - dgroup2: vector<4xi32>
    - dgroup3: vector<4xi32>
    - dgroup4: vector<8xi32>
    - needs tdm-insts
    """

class TensorStoreFromLdsOp(Op):
    """`rocdl.tensor.store.from.lds` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    dgroup0: Value
    dgroup1: Value
    dgroup2: Value
    dgroup3: Value
    dgroup4: Value | None
    cache_policy: int

def tensor_store_from_lds_d2(
    dgroup0: Value | int, dgroup1: Value | int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    cache_policy: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start a copy of a tile of up to two dimensions from LDS to global memory.

    `rocdl.tensor.store.from.lds.d2`
    - dgroup0: vector<4xi32>
    - dgroup1: vector<8xi32>
    - needs tdm-insts
    """

class TensorStoreFromLdsD2Op(Op):
    """`rocdl.tensor.store.from.lds.d2` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    dgroup0: Value
    dgroup1: Value
    cache_policy: int

def udot2(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of two unsigned i16 to an i32.

    `rocdl.udot2`
    - a: vector<2xi16>
    - b: vector<2xi16>
    - c: i32
    - returns res: i32
    - needs dot2-insts
    """

class Udot2Op(Op):
    """`rocdl.udot2` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def udot4(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of four unsigned bytes to an i32.

    `rocdl.udot4`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot7-insts
    """

class Udot4Op(Op):
    """`rocdl.udot4` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def udot8(
    a: Value | int, b: Value | int, c: Value | int, *, clamp: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the dot product of eight unsigned nibbles to an i32.

    `rocdl.udot8`
    - a: i32
    - b: i32
    - c: i32
    - returns res: i32
    - needs dot7-insts
    """

class Udot8Op(Op):
    """`rocdl.udot8` in a tree."""
    a: Value
    b: Value
    c: Value
    clamp: bool
    res: Value

def update_dpp(
    old: Value | float, src: Value | float, pattern: int, row_mask: int, bank_mask: int, bound_control: bool,
    *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value that a nearby lane holds, or the old value in lanes that are masked off.

    `rocdl.update.dpp`
    - old: as src
    - src: a number, a pointer, or a vector, array or unnamed struct of them
    - pattern: an i32: 0 to 255 to permute four lanes, or the code of a row operation, from 257 to 367
    - row_mask: an i32: -1 to 15
    - bank_mask: an i32: -1 to 15
    - returns res: as src
    - needs dpp
    """

class UpdateDppOp(Op):
    """`rocdl.update.dpp` in a tree."""
    old: Value
    src: Value
    pattern: int
    row_mask: int
    bank_mask: int
    bound_control: bool
    res: Value

def wait_asyncmark(
    count: int, *, stages: _CopyStages | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait until at most this many groups of copies are in flight.

    `rocdl.wait.asyncmark`
    - count: an integer of type i16
    - needs vmem-to-lds-load-insts, or tdm-insts
    """

class WaitAsyncmarkOp(Op):
    """`rocdl.wait.asyncmark` in a tree."""
    stages: enums.CopyStages
    count: int

def wave_barrier(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Keep the compiler from moving code across this point of a wave.

    `rocdl.wave.barrier`
    - needs any AMD chip
    """

class WaveBarrierOp(Op):
    """`rocdl.wave.barrier` in a tree."""

def wave_id(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the wave in its work-group.

    `rocdl.wave.id`
    - returns res: i32
    - needs gfx12-insts
    """

class WaveIdOp(Op):
    """`rocdl.wave.id` in a tree."""
    bounds: Any | None
    res: Value

def wavefrontsize(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The number of lanes in a wave.

    `rocdl.wavefrontsize`
    - returns res: i32
    - needs any AMD chip
    """

class WavefrontsizeOp(Op):
    """`rocdl.wavefrontsize` in a tree."""
    bounds: Any | None
    res: Value

def wmma_bf16_16x16x16_bf16(
    a: Value | int, b: Value | int, c: Value | int, *, opsel: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on bf16, summed in bf16.

    `rocdl.wmma.bf16.16x16x16.bf16`
    - a: vector<16xi16>, vector<8xi16> or vector<4xi16>, by chip and wave size
    - b: vector<16xi16>, vector<8xi16> or vector<4xi16>, by chip and wave size
    - c: vector<16xi16>, vector<8xi16> or vector<4xi16>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaBf16_16x16x16Bf16Op(Op):
    """`rocdl.wmma.bf16.16x16x16.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    opsel: bool
    res: Value

def wmma_bf16_16x16x32_bf16(
    a: Value | float, b: Value | float, c: Value | float, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, summed in bf16.

    `rocdl.wmma.bf16.16x16x32.bf16`
    - a: vector<16xbf16>
    - b: vector<16xbf16>
    - c: vector<8xbf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaBf16_16x16x32Bf16Op(Op):
    """`rocdl.wmma.bf16.16x16x32.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_bf16f32_16x16x32_bf16(
    a: Value | float, b: Value | float, c: Value | float, result: Type, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, with D in bf16, summed in f32.

    `rocdl.wmma.bf16f32.16x16x32.bf16`
    - a: vector<16xbf16>
    - b: vector<16xbf16>
    - c: vector<8xf32>
    - returns res: bf16 or a vector of them
    - needs wmma-n16-insts
    """

class WmmaBf16f32_16x16x32Bf16Op(Op):
    """`rocdl.wmma.bf16f32.16x16x32.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x128_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8, summed in f16.

    `rocdl.wmma.f16.16x16x128.bf8_bf8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF16_16x16x128Bf8Bf8Op(Op):
    """`rocdl.wmma.f16.16x16x128.bf8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x128_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8 and fp8, summed in f16.

    `rocdl.wmma.f16.16x16x128.bf8_fp8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF16_16x16x128Bf8Fp8Op(Op):
    """`rocdl.wmma.f16.16x16x128.bf8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x128_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8 and bf8, summed in f16.

    `rocdl.wmma.f16.16x16x128.fp8_bf8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF16_16x16x128Fp8Bf8Op(Op):
    """`rocdl.wmma.f16.16x16x128.fp8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x128_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8, summed in f16.

    `rocdl.wmma.f16.16x16x128.fp8_fp8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF16_16x16x128Fp8Fp8Op(Op):
    """`rocdl.wmma.f16.16x16x128.fp8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x16_f16(
    a: Value | float, b: Value | float, c: Value | float, *, opsel: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on f16, summed in f16.

    `rocdl.wmma.f16.16x16x16.f16`
    - a: vector<16xf16>, vector<8xf16> or vector<4xf16>, by chip and wave size
    - b: vector<16xf16>, vector<8xf16> or vector<4xf16>, by chip and wave size
    - c: vector<16xf16>, vector<8xf16> or vector<4xf16>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaF16_16x16x16F16Op(Op):
    """`rocdl.wmma.f16.16x16x16.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    opsel: bool
    res: Value

def wmma_f16_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, summed in f16.

    `rocdl.wmma.f16.16x16x32.f16`
    - a: vector<16xf16>
    - b: vector<16xf16>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF16_16x16x32F16Op(Op):
    """`rocdl.wmma.f16.16x16x32.f16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x64_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8, summed in f16.

    `rocdl.wmma.f16.16x16x64.bf8_bf8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF16_16x16x64Bf8Bf8Op(Op):
    """`rocdl.wmma.f16.16x16x64.bf8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x64_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8 and fp8, summed in f16.

    `rocdl.wmma.f16.16x16x64.bf8_fp8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF16_16x16x64Bf8Fp8Op(Op):
    """`rocdl.wmma.f16.16x16x64.bf8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x64_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8 and bf8, summed in f16.

    `rocdl.wmma.f16.16x16x64.fp8_bf8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF16_16x16x64Fp8Bf8Op(Op):
    """`rocdl.wmma.f16.16x16x64.fp8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f16_16x16x64_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8, summed in f16.

    `rocdl.wmma.f16.16x16x64.fp8_fp8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf16>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF16_16x16x64Fp8Fp8Op(Op):
    """`rocdl.wmma.f16.16x16x64.fp8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x128_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8, summed in f32.

    `rocdl.wmma.f32.16x16x128.bf8_bf8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF32_16x16x128Bf8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x128.bf8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x128_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on bf8 and fp8, summed in f32.

    `rocdl.wmma.f32.16x16x128.bf8_fp8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF32_16x16x128Bf8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x128.bf8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x128_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8 and bf8, summed in f32.

    `rocdl.wmma.f32.16x16x128.fp8_bf8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF32_16x16x128Fp8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x128.fp8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x128_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on fp8, summed in f32.

    `rocdl.wmma.f32.16x16x128.fp8_fp8`
    - a: vector<16xi32>
    - b: vector<16xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts and wmma-16x16x128fp8-insts
    """

class WmmaF32_16x16x128Fp8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x128.fp8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x16_bf16(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on bf16, summed in f32.

    `rocdl.wmma.f32.16x16x16.bf16`
    - a: vector<16xi16>, vector<8xi16> or vector<4xi16>, by chip and wave size
    - b: vector<16xi16>, vector<8xi16> or vector<4xi16>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaF32_16x16x16Bf16Op(Op):
    """`rocdl.wmma.f32.16x16x16.bf16` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x16_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on bf8, summed in f32.

    `rocdl.wmma.f32.16x16x16.bf8_bf8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-128b-insts
    """

class WmmaF32_16x16x16Bf8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x16.bf8_bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x16_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on bf8 and fp8, summed in f32.

    `rocdl.wmma.f32.16x16x16.bf8_fp8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-128b-insts
    """

class WmmaF32_16x16x16Bf8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x16.bf8_fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x16_f16(
    a: Value | float, b: Value | float, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on f16, summed in f32.

    `rocdl.wmma.f32.16x16x16.f16`
    - a: vector<16xf16>, vector<8xf16> or vector<4xf16>, by chip and wave size
    - b: vector<16xf16>, vector<8xf16> or vector<4xf16>, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaF32_16x16x16F16Op(Op):
    """`rocdl.wmma.f32.16x16x16.f16` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x16_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on fp8 and bf8, summed in f32.

    `rocdl.wmma.f32.16x16x16.fp8_bf8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-128b-insts
    """

class WmmaF32_16x16x16Fp8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x16.fp8_bf8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x16_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on fp8, summed in f32.

    `rocdl.wmma.f32.16x16x16.fp8_fp8`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xf32> or vector<4xf32>, by chip and wave size
    - returns res: as c
    - needs wmma-128b-insts
    """

class WmmaF32_16x16x16Fp8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x16.fp8_fp8` in a tree."""
    a: Value
    b: Value
    c: Value
    res: Value

def wmma_f32_16x16x32_bf16(
    a: Value | float, b: Value | float, c: Value | float, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on bf16, summed in f32.

    `rocdl.wmma.f32.16x16x32.bf16`
    - a: vector<16xbf16>
    - b: vector<16xbf16>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x32Bf16Op(Op):
    """`rocdl.wmma.f32.16x16x32.bf16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x32_f16(
    a: Value | float, b: Value | float, c: Value | float, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on f16, summed in f32.

    `rocdl.wmma.f32.16x16x32.f16`
    - a: vector<16xf16>
    - b: vector<16xf16>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x32F16Op(Op):
    """`rocdl.wmma.f32.16x16x32.f16` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x4_f32(
    a: Value | float, b: Value | float, c: Value | float, *, sign_a: bool | None = None,
    sign_b: bool | None = None, mod_c: _WmmaModifier | None = None, reuse_a: bool | None = None,
    reuse_b: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x4 on f32, summed in f32.

    `rocdl.wmma.f32.16x16x4.f32`
    - a: vector<2xf32>
    - b: vector<2xf32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x4F32Op(Op):
    """`rocdl.wmma.f32.16x16x4.f32` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x64_bf8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8, summed in f32.

    `rocdl.wmma.f32.16x16x64.bf8_bf8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x64Bf8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x64.bf8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x64_bf8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on bf8 and fp8, summed in f32.

    `rocdl.wmma.f32.16x16x64.bf8_fp8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x64Bf8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x64.bf8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x64_fp8_bf8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8 and bf8, summed in f32.

    `rocdl.wmma.f32.16x16x64.fp8_bf8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x64Fp8Bf8Op(Op):
    """`rocdl.wmma.f32.16x16x64.fp8_bf8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_f32_16x16x64_fp8_fp8(
    a: Value | int, b: Value | int, c: Value | float, *, mod_c: _WmmaModifier | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on fp8, summed in f32.

    `rocdl.wmma.f32.16x16x64.fp8_fp8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xf32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaF32_16x16x64Fp8Fp8Op(Op):
    """`rocdl.wmma.f32.16x16x64.fp8_fp8` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_i32_16x16x16_iu4(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on 4-bit integers, signed or not, summed in i32.

    `rocdl.wmma.i32.16x16x16.iu4`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaI32_16x16x16Iu4Op(Op):
    """`rocdl.wmma.i32.16x16x16.iu4` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    clamp: bool
    res: Value

def wmma_i32_16x16x16_iu8(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x16 on 8-bit integers, signed or not, summed in i32.

    `rocdl.wmma.i32.16x16x16.iu8`
    - a: vector<4xi32>, vector<2xi32> or i32, by chip and wave size
    - b: vector<4xi32>, vector<2xi32> or i32, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - returns res: as c
    - needs wmma-256b-insts, or wmma-128b-insts
    """

class WmmaI32_16x16x16Iu8Op(Op):
    """`rocdl.wmma.i32.16x16x16.iu8` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    clamp: bool
    res: Value

def wmma_i32_16x16x32_iu4(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x32 on 4-bit integers, signed or not, summed in i32.

    `rocdl.wmma.i32.16x16x32.iu4`
    - a: vector<2xi32> or i32, by chip and wave size
    - b: vector<2xi32> or i32, by chip and wave size
    - c: vector<8xi32> or vector<4xi32>, by chip and wave size
    - returns res: as c
    - needs wmma-128b-insts
    """

class WmmaI32_16x16x32Iu4Op(Op):
    """`rocdl.wmma.i32.16x16x32.iu4` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    clamp: bool
    res: Value

def wmma_i32_16x16x64_iu8(
    a: Value | int, b: Value | int, c: Value | int, *, sign_a: bool | None = None, sign_b: bool | None = None,
    reuse_a: bool | None = None, reuse_b: bool | None = None, clamp: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x64 on 8-bit integers, signed or not, summed in i32.

    `rocdl.wmma.i32.16x16x64.iu8`
    - a: vector<8xi32>
    - b: vector<8xi32>
    - c: vector<8xi32>
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaI32_16x16x64Iu8Op(Op):
    """`rocdl.wmma.i32.16x16x64.iu8` in a tree."""
    sign_a: bool
    a: Value
    sign_b: bool
    b: Value
    c: Value
    reuse_a: bool
    reuse_b: bool
    clamp: bool
    res: Value

def wmma_scale_f32_16x16x128_f8f6f4(
    a: Value | int, b: Value | int, c: Value | float, scale_a: Value | int, scale_b: Value | int, *,
    fmt_a: _MatrixFormat | None = None, fmt_b: _MatrixFormat | None = None,
    mod_c: _WmmaModifier | None = None, scale_row_a: _WmmaScaleRow | None = None,
    fmt_scale_a: _WmmaScaleFormat | None = None, scale_row_b: _WmmaScaleRow | None = None,
    fmt_scale_b: _WmmaScaleFormat | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on 8-, 6- or 4-bit floats, with a scale for each 32, summed in f32.

    `rocdl.wmma.scale.f32.16x16x128.f8f6f4`
    - a: vector<8xi32>, vector<12xi32> or vector<16xi32>
    - b: vector<8xi32>, vector<12xi32> or vector<16xi32>
    - c: vector<8xf32>
    - scale_a: i32
    - scale_b: i32
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaScaleF32_16x16x128F8f6f4Op(Op):
    """`rocdl.wmma.scale.f32.16x16x128.f8f6f4` in a tree."""
    fmt_a: int
    a: Value
    fmt_b: int
    b: Value
    mod_c: int
    c: Value
    scale_row_a: int
    fmt_scale_a: int
    scale_a: Value
    scale_row_b: int
    fmt_scale_b: int
    scale_b: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_scale_f32_32x16x128_f4(
    a: Value | int, b: Value | int, c: Value | float, scale_a: Value | int, scale_b: Value | int, *,
    mod_c: _WmmaModifier | None = None, scale_row_a: _WmmaScaleRow | None = None,
    fmt_scale_a: _WmmaScaleFormat | None = None, scale_row_b: _WmmaScaleRow | None = None,
    fmt_scale_b: _WmmaScaleFormat | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x16x128 on fp4, with a scale for each 32, summed in f32.

    `rocdl.wmma.scale.f32.32x16x128.f4`
    - a: vector<16xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - scale_a: i32
    - scale_b: i32
    - returns res: as c
    - needs wmma-n16-insts and wmma-f4-insts
    """

class WmmaScaleF32_32x16x128F4Op(Op):
    """`rocdl.wmma.scale.f32.32x16x128.f4` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    scale_row_a: int
    fmt_scale_a: int
    scale_a: Value
    scale_row_b: int
    fmt_scale_b: int
    scale_b: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_scale16_f32_16x16x128_f8f6f4(
    a: Value | int, b: Value | int, c: Value | float, scale_a: Value | int, scale_b: Value | int, *,
    fmt_a: _MatrixFormat | None = None, fmt_b: _MatrixFormat | None = None,
    mod_c: _WmmaModifier | None = None, scale_row_a: _WmmaScaleRow | None = None,
    fmt_scale_a: _WmmaScaleFormat | None = None, scale_row_b: _WmmaScaleRow | None = None,
    fmt_scale_b: _WmmaScaleFormat | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 16x16x128 on 8-, 6- or 4-bit floats, with a scale for each 16, summed in f32.

    `rocdl.wmma.scale16.f32.16x16x128.f8f6f4`
    - a: vector<8xi32>, vector<12xi32> or vector<16xi32>
    - b: vector<8xi32>, vector<12xi32> or vector<16xi32>
    - c: vector<8xf32>
    - scale_a: i64
    - scale_b: i64
    - returns res: as c
    - needs wmma-n16-insts
    """

class WmmaScale16F32_16x16x128F8f6f4Op(Op):
    """`rocdl.wmma.scale16.f32.16x16x128.f8f6f4` in a tree."""
    fmt_a: int
    a: Value
    fmt_b: int
    b: Value
    mod_c: int
    c: Value
    scale_row_a: int
    fmt_scale_a: int
    scale_a: Value
    scale_row_b: int
    fmt_scale_b: int
    scale_b: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def wmma_scale16_f32_32x16x128_f4(
    a: Value | int, b: Value | int, c: Value | float, scale_a: Value | int, scale_b: Value | int, *,
    mod_c: _WmmaModifier | None = None, scale_row_a: _WmmaScaleRow | None = None,
    fmt_scale_a: _WmmaScaleFormat | None = None, scale_row_b: _WmmaScaleRow | None = None,
    fmt_scale_b: _WmmaScaleFormat | None = None, reuse_a: bool | None = None, reuse_b: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """D = A*B + C for 32x16x128 on fp4, with a scale for each 16, summed in f32.

    `rocdl.wmma.scale16.f32.32x16x128.f4`
    - a: vector<16xi32>
    - b: vector<8xi32>
    - c: vector<16xf32>
    - scale_a: i64
    - scale_b: i64
    - returns res: as c
    - needs wmma-n16-insts and wmma-f4-insts
    """

class WmmaScale16F32_32x16x128F4Op(Op):
    """`rocdl.wmma.scale16.f32.32x16x128.f4` in a tree."""
    a: Value
    b: Value
    mod_c: int
    c: Value
    scale_row_a: int
    fmt_scale_a: int
    scale_a: Value
    scale_row_b: int
    fmt_scale_b: int
    scale_b: Value
    reuse_a: bool
    reuse_b: bool
    res: Value

def workgroup_dim_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the work-group in work-items, along x.

    `rocdl.workgroup.dim.x`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class WorkgroupDimXOp(Op):
    """`rocdl.workgroup.dim.x` in a tree."""
    bounds: Any | None
    res: Value

def workgroup_dim_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the work-group in work-items, along y.

    `rocdl.workgroup.dim.y`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class WorkgroupDimYOp(Op):
    """`rocdl.workgroup.dim.y` in a tree."""
    bounds: Any | None
    res: Value

def workgroup_dim_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Size of the work-group in work-items, along z.

    `rocdl.workgroup.dim.z`
    - returns res: a signless integer or another type of 64 bits
    - needs any AMD chip
    """

class WorkgroupDimZOp(Op):
    """`rocdl.workgroup.dim.z` in a tree."""
    bounds: Any | None
    res: Value

def workgroup_id_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in the grid, along x.

    `rocdl.workgroup.id.x`
    - returns res: i32
    - needs any AMD chip
    """

class WorkgroupIdXOp(Op):
    """`rocdl.workgroup.id.x` in a tree."""
    bounds: Any | None
    res: Value

def workgroup_id_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in the grid, along y.

    `rocdl.workgroup.id.y`
    - returns res: i32
    - needs any AMD chip
    """

class WorkgroupIdYOp(Op):
    """`rocdl.workgroup.id.y` in a tree."""
    bounds: Any | None
    res: Value

def workgroup_id_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-group in the grid, along z.

    `rocdl.workgroup.id.z`
    - returns res: i32
    - needs any AMD chip
    """

class WorkgroupIdZOp(Op):
    """`rocdl.workgroup.id.z` in a tree."""
    bounds: Any | None
    res: Value

def workitem_id_x(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-item in its work-group, along x.

    `rocdl.workitem.id.x`
    - returns res: i32
    - needs any AMD chip
    """

class WorkitemIdXOp(Op):
    """`rocdl.workitem.id.x` in a tree."""
    bounds: Any | None
    res: Value

def workitem_id_y(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-item in its work-group, along y.

    `rocdl.workitem.id.y`
    - returns res: i32
    - needs any AMD chip
    """

class WorkitemIdYOp(Op):
    """`rocdl.workitem.id.y` in a tree."""
    bounds: Any | None
    res: Value

def workitem_id_z(
    result: Type | None = None, *, bounds: Any | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Position of the work-item in its work-group, along z.

    `rocdl.workitem.id.z`
    - returns res: i32
    - needs any AMD chip
    """

class WorkitemIdZOp(Op):
    """`rocdl.workitem.id.z` in a tree."""
    bounds: Any | None
    res: Value
