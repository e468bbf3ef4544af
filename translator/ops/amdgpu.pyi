"""The ops of the amdgpu dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Op, Value, enums
from translator.types import Type

_DppPattern: TypeAlias = enums.DppPattern | Literal["quad_perm", "row_shl", "row_shr", "row_ror", "wave_shl", "wave_rol", "wave_shr", "wave_ror", "row_mirror", "row_half_mirror", "row_bcast_15", "row_bcast_31"]
_InstructionKinds: TypeAlias = enums.InstructionKinds | Literal["none", "non_mem_non_sideffect", "valu", "salu", "mfma_wmma", "all_vmem", "vmem_read", "vmem_write", "all_ds", "ds_read", "ds_write", "transcendental", "ldsdma", "all"]
_MfmaLanePattern: TypeAlias = enums.MfmaLanePattern | Literal["none", "bcast_first_32", "bcast_second_32", "rotate_16_right", "bcast_first_16", "bcast_second_16", "bcast_third_16", "bcast_fourth_16"]

def dpp(
    old: Value | float, src: Value | float, kind: _DppPattern, *, perm_argument: Any | None = None,
    row_mask: int | None = None, bank_mask: int | None = None, bound_ctrl: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Another lane's `src`. A lane that is masked off keeps `old`, as does one with no source unless `bound_ctrl`.

    `amdgpu.dpp`
    - old: as result
    - src: as result
    - returns result: an integer, index or a float or a 1-D vector of them
    - needs dpp
    """

class DppOp(Op):
    """`amdgpu.dpp` in a tree."""
    old: Value
    src: Value
    kind: enums.DppPattern
    perm_argument: Any | None
    row_mask: int
    bank_mask: int
    bound_ctrl: bool
    result: Value

def ext_packed_fp8(
    source: Value, index: int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value number `index` of up to four FP8 values as an f32, or that pair of them.

    `amdgpu.ext_packed_fp8`
    - source: a vector of 1, 2, 3 or 4 f8E4M3FN, f8E5M2, f8E4M3FNUZ or f8E5M2FNUZ, or one of those alone
    - index: an integer of type i32
    - returns res: a vector of 2 f32, or one of those alone
    - needs fp8-conversion-insts
    """

class ExtPackedFp8Op(Op):
    """`amdgpu.ext_packed_fp8` in a tree."""
    source: Value
    index: int
    res: Value

def fat_raw_buffer_cast(
    source: Value, result: Type, *, valid_bytes: Value | int | None = None,
    cache_swizzle_stride: Value | None = None, bounds_check: bool | None = None,
    reset_offset: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The memref as one whose loads and stores check bounds. `reset_offset` moves its offset into its pointer.

    `amdgpu.fat_raw_buffer_cast`
    - source: a ranked, strided memref
    - valid_bytes: i64
    - cache_swizzle_stride: i14
    - returns result: a ranked, strided memref
    - needs gfx9-insts
    """

class FatRawBufferCastOp(Op):
    """`amdgpu.fat_raw_buffer_cast` in a tree."""
    bounds_check: bool
    source: Value
    valid_bytes: Value | None
    cache_swizzle_stride: Value | None
    reset_offset: bool
    result: Value

def gather_to_lds(
    src: Value, src_indices: Sequence[Value | int], dst: Value, dst_indices: Sequence[Value | int],
    transfer_type: Type, *, is_async: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Each lane copies a `transfer_type` from its own source. They go side by side, from where all lanes point.

    `amdgpu.gather_to_lds`
    - src: a ranked, strided memref
    - src_indices: index
    - dst: a ranked, strided memref
    - dst_indices: index
    - needs vmem-to-lds-load-insts
    """

class GatherToLdsOp(Op):
    """`amdgpu.gather_to_lds` in a tree."""
    src: Value
    src_indices: tuple[Value, ...]
    dst: Value
    dst_indices: tuple[Value, ...]
    transfer_type: Type
    is_async: bool

def lds_barrier(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Wait for all threads of the workgroup, and for their writes to LDS. Global accesses stay in flight.

    `amdgpu.lds_barrier`
    - needs any AMD chip
    """

class LdsBarrierOp(Op):
    """`amdgpu.lds_barrier` in a tree."""

def make_dma_base(
    global_: Value, global_indices: Sequence[Value | int], lds: Value, lds_indices: Sequence[Value | int],
    result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The addresses of a tile in global memory and in LDS.

    `amdgpu.make_dma_base`
    - global_: a ranked, strided memref
    - global_indices: index
    - lds: a ranked, strided memref
    - lds_indices: index
    - returns base: a !amdgpu.tdm_base
    - needs tdm-insts
    """

class MakeDmaBaseOp(Op):
    """`amdgpu.make_dma_base` in a tree."""
    global_: Value
    global_indices: tuple[Value, ...]
    lds: Value
    lds_indices: tuple[Value, ...]
    base: Value

def make_dma_descriptor(
    base: Value, global_dynamic_sizes: Sequence[Value | int], global_dynamic_strides: Sequence[Value | int],
    shared_dynamic_sizes: Sequence[Value | int], *, workgroup_mask: Value | int | None = None,
    early_timeout: Value | int | None = None, pad_amount: Value | int | None = None,
    pad_interval: Value | int | None = None, atomic_barrier_address: Value | None = None,
    atomic_barrier_indices: Sequence[Value | int] | None = None, global_increment: Value | int | None = None,
    lds_increment: Value | int | None = None, iteration_count: Value | int | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Describe a tile of up to five dimensions. Its sizes and strides count elements, from the outermost on.

    `amdgpu.make_dma_descriptor`
    - base: a !amdgpu.tdm_base
    - global_dynamic_sizes: index
    - global_dynamic_strides: index
    - shared_dynamic_sizes: index
    - workgroup_mask: vector<16xi1>
    - early_timeout: i1
    - pad_amount: i32
    - pad_interval: i32
    - atomic_barrier_address: a ranked, strided memref
    - atomic_barrier_indices: index
    - global_increment: index
    - lds_increment: i32
    - iteration_count: index
    - returns desc: !amdgpu.tdm_descriptor
    - needs tdm-insts
    """

class MakeDmaDescriptorOp(Op):
    """`amdgpu.make_dma_descriptor` in a tree."""
    base: Value
    global_dynamic_sizes: tuple[Value, ...]
    global_dynamic_strides: tuple[Value, ...]
    shared_dynamic_sizes: tuple[Value, ...]
    global_static_sizes: tuple[int, ...]
    global_static_strides: tuple[int, ...]
    shared_static_sizes: tuple[int, ...]
    workgroup_mask: Value | None
    early_timeout: Value | None
    pad_amount: Value | None
    pad_interval: Value | None
    atomic_barrier_address: Value | None
    atomic_barrier_indices: tuple[Value, ...]
    global_increment: Value | None
    lds_increment: Value | None
    iteration_count: Value | None
    desc: Value

def make_gather_dma_base(
    global_: Value, global_indices: Sequence[Value | int], lds: Value, lds_indices: Sequence[Value | int],
    result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The addresses of a tensor in global memory whose rows are picked by number, and of a tile in LDS.

    `amdgpu.make_gather_dma_base`
    - global_: a ranked, strided memref
    - global_indices: index
    - lds: a ranked, strided memref
    - lds_indices: index
    - returns base: a !amdgpu.tdm_gather_base
    - needs tdm-insts
    """

class MakeGatherDmaBaseOp(Op):
    """`amdgpu.make_gather_dma_base` in a tree."""
    global_: Value
    global_indices: tuple[Value, ...]
    lds: Value
    lds_indices: tuple[Value, ...]
    base: Value

def make_gather_dma_descriptor(
    base: Value, indices: Value | int, global_dynamic_sizes: Sequence[Value | int],
    global_dynamic_strides: Sequence[Value | int], shared_dynamic_sizes: Sequence[Value | int], *,
    workgroup_mask: Value | int | None = None, early_timeout: Value | int | None = None,
    pad_amount: Value | int | None = None, pad_interval: Value | int | None = None,
    atomic_barrier_address: Value | None = None, atomic_barrier_indices: Sequence[Value | int] | None = None,
    global_increment: Value | int | None = None, lds_increment: Value | int | None = None,
    iteration_count: Value | int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Describe a tile that is made of the rows `indices` of a tensor of up to two dimensions.

    `amdgpu.make_gather_dma_descriptor`
    - base: a !amdgpu.tdm_gather_base
    - indices: a vector of 1, 2, 3, 4, 5, 6, 7 or 8 i32 or a vector of 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 or 16 i16
    - global_dynamic_sizes: index
    - global_dynamic_strides: index
    - shared_dynamic_sizes: index
    - workgroup_mask: vector<16xi1>
    - early_timeout: i1
    - pad_amount: i32
    - pad_interval: i32
    - atomic_barrier_address: a ranked, strided memref
    - atomic_barrier_indices: index
    - global_increment: index
    - lds_increment: i32
    - iteration_count: index
    - returns desc: !amdgpu.tdm_descriptor
    - needs tdm-insts
    """

class MakeGatherDmaDescriptorOp(Op):
    """`amdgpu.make_gather_dma_descriptor` in a tree."""
    base: Value
    global_dynamic_sizes: tuple[Value, ...]
    global_dynamic_strides: tuple[Value, ...]
    shared_dynamic_sizes: tuple[Value, ...]
    global_static_sizes: tuple[int, ...]
    global_static_strides: tuple[int, ...]
    shared_static_sizes: tuple[int, ...]
    workgroup_mask: Value | None
    early_timeout: Value | None
    pad_amount: Value | None
    pad_interval: Value | None
    atomic_barrier_address: Value | None
    atomic_barrier_indices: tuple[Value, ...]
    global_increment: Value | None
    lds_increment: Value | None
    iteration_count: Value | None
    desc: Value
    indices: Value

def memory_counter_wait(
    *, load: int | None = None, store: int | None = None, ds: int | None = None, exp: int | None = None,
    tensor: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait until at most so many accesses of each kind are outstanding.

    `amdgpu.memory_counter_wait`
    - needs gfx9-insts
    """

class MemoryCounterWaitOp(Op):
    """`amdgpu.memory_counter_wait` in a tree."""
    load: int | None
    store: int | None
    ds: int | None
    exp: int | None
    tensor: int | None

def mfma(
    source_a: Value | float, source_b: Value | float, dest_c: Value | float, m: int, n: int, k: int, *,
    blocks: int | None = None, cbsz: int | None = None, abid: int | None = None,
    blgp: _MfmaLanePattern | None = None, reduce_precision: bool | None = None, negate_a: bool | None = None,
    negate_b: bool | None = None, negate_c: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C`, in `blocks` separate products. `cbsz`, `abid` and `blgp` share inputs among blocks and lanes.

    `amdgpu.mfma`
    - source_a: an integer, index or a float or a 1-D vector of them
    - source_b: an integer, index or a float or a 1-D vector of them
    - dest_c: an integer, index or a float or a 1-D vector of them
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - returns dest_d: as dest_c
    - needs mai-insts
    """

class MfmaOp(Op):
    """`amdgpu.mfma` in a tree."""
    m: int
    n: int
    k: int
    source_a: Value
    source_b: Value
    dest_c: Value
    dest_d: Value
    blocks: int
    cbsz: int
    abid: int
    blgp: enums.MfmaLanePattern
    reduce_precision: bool
    negate_a: bool
    negate_b: bool
    negate_c: bool

def packed_scaled_trunc(
    source: Value | float, scale: Value | float, result: Type, *, existing: Value | None = None,
    index: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A pair divided by the power of two in `scale`, as the pair number `index` of a register of FP8 or FP4.

    `amdgpu.packed_scaled_trunc`
    - source: a vector of 1 or 2 f32, f16 or bf16
    - scale: f32
    - existing: as res
    - index: an integer of type i32
    - returns res: a vector of 4 f8E4M3FN or f8E5M2 or a vector of 8 f4E2M1FN
    - needs gfx950-insts
    """

class PackedScaledTruncOp(Op):
    """`amdgpu.packed_scaled_trunc` in a tree."""
    source: Value
    scale: Value
    existing: Value | None
    index: int
    res: Value

def packed_stoch_round_fp8(
    source: Value | float, seed: Value | int, result: Type, *, existing: Value | None = None,
    store_index: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round an f32 value to FP8 by some random bits, into one byte of a register.

    `amdgpu.packed_stoch_round_fp8`
    - source: f32
    - seed: i32
    - existing: as res
    - store_index: an integer of type i32
    - returns res: a vector of 4 f8E4M3FN, f8E5M2, f8E4M3FNUZ or f8E5M2FNUZ
    - needs fp8-conversion-insts
    """

class PackedStochRoundFp8Op(Op):
    """`amdgpu.packed_stoch_round_fp8` in a tree."""
    existing: Value | None
    res: Value
    source: Value
    seed: Value
    store_index: int

def packed_trunc_2xfp8(
    source_a: Value | float, result: Type, *, source_b: Value | float | None = None,
    existing: Value | None = None, word_index: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round one or two f32 values to FP8, into one half of a register.

    `amdgpu.packed_trunc_2xfp8`
    - source_a: f32
    - source_b: f32
    - existing: as res
    - word_index: an integer of type i32
    - returns res: a vector of 4 f8E4M3FN, f8E5M2, f8E4M3FNUZ or f8E5M2FNUZ
    - needs fp8-conversion-insts
    """

class PackedTrunc2xfp8Op(Op):
    """`amdgpu.packed_trunc_2xfp8` in a tree."""
    existing: Value | None
    res: Value
    source_a: Value
    source_b: Value | None
    word_index: int

def permlane_swap(
    src: Value | float, row_length: int, *, fetch_inactive: bool | None = None,
    bound_ctrl: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value of the same lane in the neighbouring row of 16 or 32 lanes.

    `amdgpu.permlane_swap`
    - src: as result
    - row_length: an integer of type i32
    - returns result: an integer, index or a float or a 1-D vector of them
    - needs permlane16-swap
    """

class PermlaneSwapOp(Op):
    """`amdgpu.permlane_swap` in a tree."""
    src: Value
    result: Value
    row_length: int
    fetch_inactive: bool
    bound_ctrl: bool

def raw_buffer_atomic_cmpswap(
    src: Value | float, cmp: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Write `src` if memory holds the bits of `cmp`, in one step, and give what it held.

    `amdgpu.raw_buffer_atomic_cmpswap`
    - src: as value
    - cmp: as value
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns value: an integer, index or a float or a 1-D vector of them
    - needs gfx9-insts
    """

class RawBufferAtomicCmpswapOp(Op):
    """`amdgpu.raw_buffer_atomic_cmpswap` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    src: Value
    cmp: Value
    value: Value

@overload
def raw_buffer_atomic_fadd(
    value: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add a float, or a pair of 16-bit floats, to memory in one step.

    `amdgpu.raw_buffer_atomic_fadd`
    - value: f32 or a vector of 2 f16 or bf16
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """
@overload
def raw_buffer_atomic_fadd(
    value: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Add a float, or a pair of 16-bit floats, to memory in one step.

    `amdgpu.raw_buffer_atomic_fadd`
    - value: f32 or a vector of 2 f16 or bf16
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """

class RawBufferAtomicFaddOp(Op):
    """`amdgpu.raw_buffer_atomic_fadd` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value
    result: Value | None

@overload
def raw_buffer_atomic_fmax(
    value: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Keep the greater of a float and an element, in one step.

    `amdgpu.raw_buffer_atomic_fmax`
    - value: f32 or f64
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """
@overload
def raw_buffer_atomic_fmax(
    value: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Keep the greater of a float and an element, in one step.

    `amdgpu.raw_buffer_atomic_fmax`
    - value: f32 or f64
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """

class RawBufferAtomicFmaxOp(Op):
    """`amdgpu.raw_buffer_atomic_fmax` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value
    result: Value | None

@overload
def raw_buffer_atomic_smax(
    value: Value | int, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Keep the greater of a signed integer and an element, in one step.

    `amdgpu.raw_buffer_atomic_smax`
    - value: i32
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """
@overload
def raw_buffer_atomic_smax(
    value: Value | int, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Keep the greater of a signed integer and an element, in one step.

    `amdgpu.raw_buffer_atomic_smax`
    - value: i32
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """

class RawBufferAtomicSmaxOp(Op):
    """`amdgpu.raw_buffer_atomic_smax` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value
    result: Value | None

@overload
def raw_buffer_atomic_umin(
    value: Value | int, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Keep the lesser of an unsigned integer and an element, in one step.

    `amdgpu.raw_buffer_atomic_umin`
    - value: i32
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """
@overload
def raw_buffer_atomic_umin(
    value: Value | int, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Keep the lesser of an unsigned integer and an element, in one step.

    `amdgpu.raw_buffer_atomic_umin`
    - value: i32
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns result: an integer, index or a float or a 1-D vector of them, if `result` gives its type
    - needs gfx9-insts
    """

class RawBufferAtomicUminOp(Op):
    """`amdgpu.raw_buffer_atomic_umin` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value
    result: Value | None

def raw_buffer_load(
    memref: Value, indices: Sequence[Value | int], result: Type, *, sgpr_offset: Value | int | None = None,
    bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read an element, or a vector of consecutive ones.

    `amdgpu.raw_buffer_load`
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - returns value: an integer, index or a float or a 1-D vector of them
    - needs gfx9-insts
    """

class RawBufferLoadOp(Op):
    """`amdgpu.raw_buffer_load` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value

def raw_buffer_store(
    value: Value | float, memref: Value, indices: Sequence[Value | int], *,
    sgpr_offset: Value | int | None = None, bounds_check: bool | None = None, index_offset: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write an element, or a vector of consecutive ones.

    `amdgpu.raw_buffer_store`
    - value: an integer, index or a float or a 1-D vector of them
    - memref: a ranked, strided memref
    - indices: i32
    - sgpr_offset: i32
    - needs gfx9-insts
    """

class RawBufferStoreOp(Op):
    """`amdgpu.raw_buffer_store` in a tree."""
    bounds_check: bool
    memref: Value
    indices: tuple[Value, ...]
    index_offset: int | None
    sgpr_offset: Value | None
    value: Value

def scaled_ext_packed(
    source: Value, scale: Value | float, index: int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The pair number `index` of FP8 or FP4 values, times the power of two in `scale`.

    `amdgpu.scaled_ext_packed`
    - source: a vector of 1, 2, 3 or 4 f8E4M3FN or f8E5M2 or a vector of 1, 2, 3, 4, 5, 6, 7 or 8 f4E2M1FN
    - scale: f32
    - index: an integer of type i32
    - returns res: a vector of 2 f32, f16 or bf16
    - needs gfx950-insts
    """

class ScaledExtPackedOp(Op):
    """`amdgpu.scaled_ext_packed` in a tree."""
    source: Value
    scale: Value
    index: int
    res: Value

def scaled_ext_packed_matrix(
    source: Value, scale: Value, block_size: int, first_scale_lane: int, first_scale_byte: int, result: Type,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Extend 8 or 16 narrow floats in each lane, with scales that the lanes of one half of the wave hold.

    `amdgpu.scaled_ext_packed_matrix`
    - source: a vector of 8 f4E2M1FN, f8E4M3FN or f8E5M2 or a vector of 16 f6E2M3FN or f6E3M2FN
    - scale: vector<4xf8E8M0FNU>
    - block_size: an integer of type i32
    - first_scale_lane: an integer of type i32
    - first_scale_byte: an integer of type i32
    - returns res: a vector of 8 or 16 f32, f16 or bf16
    - needs gfx1250-insts
    """

class ScaledExtPackedMatrixOp(Op):
    """`amdgpu.scaled_ext_packed_matrix` in a tree."""
    source: Value
    scale: Value
    block_size: int
    first_scale_lane: int
    first_scale_byte: int
    res: Value

def scaled_mfma(
    source_a: Value | float, source_b: Value | float, dest_c: Value | float, scales_a: Value, scales_b: Value,
    m: int, n: int, k: int, scales_idx_a: int, scales_idx_b: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C` for FP8, FP6 and FP4, where each lane's 32 elements are scaled by one byte of its scales.

    `amdgpu.scaled_mfma`
    - source_a: an integer, index or a float or a 1-D vector of them
    - source_b: an integer, index or a float or a 1-D vector of them
    - dest_c: an integer, index or a float or a 1-D vector of them
    - scales_a: a vector of 4 f8E8M0FNU, or one of those alone
    - scales_b: a vector of 4 f8E8M0FNU, or one of those alone
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - scales_idx_a: an integer of type i32
    - scales_idx_b: an integer of type i32
    - returns dest_d: as dest_c
    - needs gfx950-insts
    """

class ScaledMfmaOp(Op):
    """`amdgpu.scaled_mfma` in a tree."""
    m: int
    n: int
    k: int
    source_a: Value
    source_b: Value
    dest_c: Value
    dest_d: Value
    scales_a: Value
    scales_b: Value
    scales_idx_a: int
    scales_idx_b: int

def scaled_wmma(
    source_a: Value | float, source_b: Value | float, dest_c: Value | float, scale_a: Value, scale_b: Value,
    m: int, n: int, k: int, a_first_scale_lane: int, b_first_scale_lane: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C` for FP8, FP6 and FP4, with a scale for each 32 elements, or with eight scales for each 16.

    `amdgpu.scaled_wmma`
    - source_a: an integer, index or a float or a 1-D vector of them
    - source_b: an integer, index or a float or a 1-D vector of them
    - dest_c: an integer, index or a float or a 1-D vector of them
    - scale_a: a vector of 4 or 8 f8E8M0FNU or f8E4M3FN
    - scale_b: a vector of 4 or 8 f8E8M0FNU or f8E4M3FN
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - a_first_scale_lane: an integer of type i32
    - b_first_scale_lane: an integer of type i32
    - returns dest_d: as dest_c
    - needs gfx1250-insts
    """

class ScaledWmmaOp(Op):
    """`amdgpu.scaled_wmma` in a tree."""
    m: int
    n: int
    k: int
    source_a: Value
    source_b: Value
    dest_c: Value
    dest_d: Value
    scale_a: Value
    scale_b: Value
    a_first_scale_lane: int
    b_first_scale_lane: int

def sched_barrier(opts: _InstructionKinds, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Let the scheduler move only these kinds of instruction across this point.

    `amdgpu.sched_barrier`
    - needs any AMD chip
    """

class SchedBarrierOp(Op):
    """`amdgpu.sched_barrier` in a tree."""
    opts: enums.InstructionKinds

def sparse_mfma(
    source_a: Value | float, source_b: Value | float, dest_c: Value | float, sparse_idx: Value | int, m: int,
    n: int, k: int, *, cbsz: int | None = None, abid: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C`, where A holds two of every four elements, and `sparse_idx` says which.

    `amdgpu.sparse_mfma`
    - source_a: an integer, index or a float or a 1-D vector of them
    - source_b: an integer, index or a float or a 1-D vector of them
    - dest_c: an integer, index or a float or a 1-D vector of them
    - sparse_idx: vector<4xi8> or vector<2xi16>
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - returns dest_d: as dest_c
    - needs gfx940-insts
    """

class SparseMfmaOp(Op):
    """`amdgpu.sparse_mfma` in a tree."""
    m: int
    n: int
    k: int
    source_a: Value
    source_b: Value
    dest_c: Value
    dest_d: Value
    sparse_idx: Value
    cbsz: int
    abid: int

def swizzle_bitmode(
    src: Value | float, and_mask: int, or_mask: int, xor_mask: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value of the lane `((lane & and_mask) | or_mask) ^ xor_mask`, within each 32 lanes.

    `amdgpu.swizzle_bitmode`
    - src: as result
    - and_mask: an integer of type i32
    - or_mask: an integer of type i32
    - xor_mask: an integer of type i32
    - returns result: an integer, index or a float or a 1-D vector of them
    - needs any AMD chip
    """

class SwizzleBitmodeOp(Op):
    """`amdgpu.swizzle_bitmode` in a tree."""
    src: Value
    result: Value
    and_mask: int
    or_mask: int
    xor_mask: int

def tensor_load_to_lds(desc: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Start copying a tile from global memory to LDS.

    `amdgpu.tensor_load_to_lds`
    - desc: !amdgpu.tdm_descriptor
    - needs tdm-insts
    """

class TensorLoadToLdsOp(Op):
    """`amdgpu.tensor_load_to_lds` in a tree."""
    desc: Value

def tensor_store_from_lds(desc: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Start copying a tile from LDS to global memory.

    `amdgpu.tensor_store_from_lds`
    - desc: !amdgpu.tdm_descriptor
    - needs tdm-insts
    """

class TensorStoreFromLdsOp(Op):
    """`amdgpu.tensor_store_from_lds` in a tree."""
    desc: Value

def transpose_load(
    src: Value, src_indices: Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Each lane points at a row of a tile in LDS, and gets a column.

    `amdgpu.transpose_load`
    - src: a ranked, strided memref
    - src_indices: index
    - returns result: a 1-D vector
    - needs gfx950-insts
    """

class TransposeLoadOp(Op):
    """`amdgpu.transpose_load` in a tree."""
    src: Value
    src_indices: tuple[Value, ...]
    result: Value

def wmma(
    source_a: Value | float, source_b: Value | float, dest_c: Value | float, m: int, n: int, k: int, *,
    subword_offset: int | None = None, unsigned_a: bool | None = None, unsigned_b: bool | None = None,
    clamp: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C`. Integers are signed unless their type or a flag says otherwise, and `clamp` saturates their sum.

    `amdgpu.wmma`
    - source_a: an integer, index or a float or a 1-D vector of them
    - source_b: an integer, index or a float or a 1-D vector of them
    - dest_c: an integer, index or a float or a 1-D vector of them
    - m: an integer of type i32
    - n: an integer of type i32
    - k: an integer of type i32
    - returns dest_d: as dest_c
    - needs gfx11-insts
    """

class WmmaOp(Op):
    """`amdgpu.wmma` in a tree."""
    m: int
    n: int
    k: int
    source_a: Value
    source_b: Value
    dest_c: Value
    dest_d: Value
    subword_offset: int
    unsigned_a: bool
    unsigned_b: bool
    clamp: bool
