"""The ops of the nvgpu dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_ReciprocalRounding: TypeAlias = enums.ReciprocalRounding | Literal["approx", "rn", "rz", "rm", "rp"]

def device_async_copy(
    src: Value, src_indices: Sequence[Value | int], dst: Value, dst_indices: Sequence[Value | int], *,
    src_elements: Value | int | None = None, dst_elements: int | None = None, bypass_l1: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Start copying 4, 8 or 16 bytes. With `src_elements`, only so many are read, and the rest become zeros.

    `nvgpu.device_async_copy`
    - dst: a ranked, strided memref
    - dst_indices: index
    - src: a ranked, strided memref
    - src_indices: index
    - src_elements: index
    - dst_elements: an integer
    - returns async_token: !nvgpu.device.async.token
    - needs sm_80 or later, from PTX 7.0
    """

class DeviceAsyncCopyOp(Op):
    """`nvgpu.device_async_copy` in a tree."""
    dst: Value
    dst_indices: tuple[Value, ...]
    src: Value
    src_indices: tuple[Value, ...]
    dst_elements: int
    src_elements: Value | None
    bypass_l1: bool
    async_token: Value

def device_async_create_group(
    input_tokens: Sequence[Value] | None = None, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Make one group of all copies that this thread has started since the last group.

    `nvgpu.device_async_create_group`
    - input_tokens: !nvgpu.device.async.token
    - returns async_token: !nvgpu.device.async.token
    - needs sm_80 or later, from PTX 7.0
    """

class DeviceAsyncCreateGroupOp(Op):
    """`nvgpu.device_async_create_group` in a tree."""
    input_tokens: tuple[Value, ...]
    async_token: Value

def device_async_wait(
    async_dependencies: Value, *, num_groups: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait until at most `num_groups` of this thread's groups of copies are unfinished.

    `nvgpu.device_async_wait`
    - async_dependencies: !nvgpu.device.async.token
    - needs sm_80 or later, from PTX 7.0
    """

class DeviceAsyncWaitOp(Op):
    """`nvgpu.device_async_wait` in a tree."""
    async_dependencies: Value
    num_groups: int

def ldmatrix(
    src_memref: Value, indices: Sequence[Value | int], transpose: bool, num_tiles: int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read 1, 2 or 4 tiles of 8 rows of 16 bytes. Each thread points at one row, and gets 32 bits of each tile.

    `nvgpu.ldmatrix`
    - src_memref: a ranked, strided memref
    - indices: index
    - num_tiles: an integer of type i32
    - returns res: a 2-D vector
    - needs sm_75 or later, from PTX 6.5
    """

class LdmatrixOp(Op):
    """`nvgpu.ldmatrix` in a tree."""
    src_memref: Value
    indices: tuple[Value, ...]
    transpose: bool
    num_tiles: int
    res: Value

def mbarrier_arrive(
    barriers: Value, mbar_id: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive at a barrier, and get a token for its current phase.

    `nvgpu.mbarrier.arrive`
    - barriers: a !nvgpu.mbarrier.group
    - mbar_id: index
    - returns token: !nvgpu.mbarrier.token
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveOp(Op):
    """`nvgpu.mbarrier.arrive` in a tree."""
    barriers: Value
    mbar_id: Value
    token: Value

def mbarrier_arrive_expect_tx(
    barriers: Value, mbar_id: Value | int, txcount: Value | int, *, predicate: Value | int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Arrive, and make the phase wait for so many more bytes of copies.

    `nvgpu.mbarrier.arrive.expect_tx`
    - barriers: a !nvgpu.mbarrier.group
    - txcount: index
    - mbar_id: index
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierArriveExpectTxOp(Op):
    """`nvgpu.mbarrier.arrive.expect_tx` in a tree."""
    barriers: Value
    mbar_id: Value
    txcount: Value
    predicate: Value | None

def mbarrier_arrive_nocomplete(
    barriers: Value, mbar_id: Value | int, count: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arrive `count` times, which must not end the phase.

    `nvgpu.mbarrier.arrive.nocomplete`
    - barriers: a !nvgpu.mbarrier.group
    - mbar_id: index
    - count: index
    - returns token: !nvgpu.mbarrier.token
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierArriveNocompleteOp(Op):
    """`nvgpu.mbarrier.arrive.nocomplete` in a tree."""
    barriers: Value
    mbar_id: Value
    count: Value
    token: Value

def mbarrier_create(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Room for some mbarriers, which the block shares while the kernel runs.

    `nvgpu.mbarrier.create`
    - returns barriers: a !nvgpu.mbarrier.group
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierCreateOp(Op):
    """`nvgpu.mbarrier.create` in a tree."""
    barriers: Value

def mbarrier_get(
    barriers: Value, mbar_id: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A barrier's address in shared memory, as an integer.

    `nvgpu.mbarrier.get`
    - barriers: a !nvgpu.mbarrier.group
    - mbar_id: index
    - returns mbarrier_pointer: i32 or i64
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierGetOp(Op):
    """`nvgpu.mbarrier.get` in a tree."""
    barriers: Value
    mbar_id: Value
    mbarrier_pointer: Value

def mbarrier_init(
    barriers: Value, mbar_id: Value | int, count: Value | int, *, predicate: Value | int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Say how many arrivals end each phase of a barrier.

    `nvgpu.mbarrier.init`
    - barriers: a !nvgpu.mbarrier.group
    - count: index
    - mbar_id: index
    - predicate: i1
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierInitOp(Op):
    """`nvgpu.mbarrier.init` in a tree."""
    barriers: Value
    mbar_id: Value
    count: Value
    predicate: Value | None

def mbarrier_test_wait(
    barriers: Value, mbar_id: Value | int, token: Value, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether the phase of a token has ended.

    `nvgpu.mbarrier.test.wait`
    - barriers: a !nvgpu.mbarrier.group
    - token: !nvgpu.mbarrier.token
    - mbar_id: index
    - returns wait_complete: i1
    - needs sm_80 or later, from PTX 7.0
    """

class MbarrierTestWaitOp(Op):
    """`nvgpu.mbarrier.test.wait` in a tree."""
    barriers: Value
    mbar_id: Value
    token: Value
    wait_complete: Value

def mbarrier_try_wait_parity(
    barriers: Value, mbar_id: Value | int, phase_parity: Value | int, ticks: Value | int, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait until the phase of this parity has ended. `ticks` is how long each try may sleep, in nanoseconds.

    `nvgpu.mbarrier.try_wait.parity`
    - barriers: a !nvgpu.mbarrier.group
    - phase_parity: i1
    - ticks: index
    - mbar_id: index
    - needs sm_90 or later, from PTX 8.0
    """

class MbarrierTryWaitParityOp(Op):
    """`nvgpu.mbarrier.try_wait.parity` in a tree."""
    barriers: Value
    mbar_id: Value
    phase_parity: Value
    ticks: Value

def mma_sp_sync(
    matrix_a: Value, matrix_b: Value, matrix_c: Value, sparse_metadata: Value | int, mma_shape: Sequence[int],
    *, tf32_enabled: bool | None = None, sparsity_selector: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C`, where A holds half of its elements, and the metadata of the selected threads says which.

    `nvgpu.mma.sp.sync`
    - matrix_a: a 2-D vector
    - matrix_b: a 2-D vector
    - matrix_c: a 2-D vector
    - sparse_metadata: vector<2xi16>
    - returns res: as matrix_c
    - needs sm_80 or later, from PTX 7.1
    """

class MmaSpSyncOp(Op):
    """`nvgpu.mma.sp.sync` in a tree."""
    matrix_a: Value
    matrix_b: Value
    matrix_c: Value
    mma_shape: tuple[int, ...]
    tf32_enabled: bool
    res: Value
    sparse_metadata: Value
    sparsity_selector: int

def mma_sync(
    matrix_a: Value, matrix_b: Value, matrix_c: Value, mma_shape: Sequence[int], *,
    tf32_enabled: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`A * B + C`, for A of m by k and B of n by k. Integers are signed, and their sum saturates.

    `nvgpu.mma.sync`
    - matrix_a: a 2-D vector
    - matrix_b: a 2-D vector
    - matrix_c: a 2-D vector
    - returns res: as matrix_c
    - needs sm_75 or later, from PTX 6.5
    """

class MmaSyncOp(Op):
    """`nvgpu.mma.sync` in a tree."""
    matrix_a: Value
    matrix_b: Value
    matrix_c: Value
    mma_shape: tuple[int, ...]
    tf32_enabled: bool
    res: Value

def rcp(
    in_: Value | float, *, rounding: _ReciprocalRounding | None = None, ftz: bool | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """1 divided by each element. With `ftz`, subnormal numbers count as zero.

    `nvgpu.rcp`
    - in_: as out
    - returns out: a vector of f32
    - needs any NVIDIA chip
    """

class RcpOp(Op):
    """`nvgpu.rcp` in a tree."""
    in_: Value
    out: Value
    rounding: enums.ReciprocalRounding
    ftz: bool

def tma_async_load(
    tensor_map_descriptor: Value, coordinates: Sequence[Value | int], barriers: Value, mbar_id: Value | int,
    dst: Value, *, multicast_mask: Value | int | None = None, predicate: Value | int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying a box to shared memory, and count its bytes at a barrier. The innermost coordinate is first.

    `nvgpu.tma.async.load`
    - dst: a ranked, strided memref
    - barriers: a !nvgpu.mbarrier.group
    - tensor_map_descriptor: a !nvgpu.tensormap.descriptor
    - coordinates: index
    - mbar_id: index
    - multicast_mask: i16
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class TmaAsyncLoadOp(Op):
    """`nvgpu.tma.async.load` in a tree."""
    barriers: Value
    mbar_id: Value
    dst: Value
    tensor_map_descriptor: Value
    coordinates: tuple[Value, ...]
    multicast_mask: Value | None
    predicate: Value | None

def tma_async_store(
    src: Value, tensor_map_descriptor: Value, coordinates: Sequence[Value | int] | None = None,
    predicate: Value | int | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start copying a box from shared memory to its tensor. The innermost coordinate is first.

    `nvgpu.tma.async.store`
    - src: a ranked, strided memref
    - tensor_map_descriptor: a !nvgpu.tensormap.descriptor
    - coordinates: index
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class TmaAsyncStoreOp(Op):
    """`nvgpu.tma.async.store` in a tree."""
    tensor_map_descriptor: Value
    src: Value
    coordinates: tuple[Value, ...]
    predicate: Value | None

def tma_create_descriptor(
    tensor: Value, box_dimensions: Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """On the host, make a tensor map in the GPU's memory, for a contiguous tensor and a box of these sizes.

    `nvgpu.tma.create.descriptor`
    - tensor: an unranked memref
    - box_dimensions: index
    - returns tensor_map: a !nvgpu.tensormap.descriptor
    - needs any NVIDIA chip
    """

class TmaCreateDescriptorOp(Op):
    """`nvgpu.tma.create.descriptor` in a tree."""
    tensor: Value
    box_dimensions: tuple[Value, ...]
    tensor_map: Value

def tma_fence_descriptor(
    tensor_map_descriptor: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Let later copies see what the host or another kernel wrote to a tensor map.

    `nvgpu.tma.fence.descriptor`
    - tensor_map_descriptor: a !nvgpu.tensormap.descriptor
    - needs sm_90 or later, from PTX 8.3
    """

class TmaFenceDescriptorOp(Op):
    """`nvgpu.tma.fence.descriptor` in a tree."""
    tensor_map_descriptor: Value

def tma_prefetch_descriptor(
    tensor_map_descriptor: Value, predicate: Value | int | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Bring a tensor map into the cache.

    `nvgpu.tma.prefetch.descriptor`
    - tensor_map_descriptor: a !nvgpu.tensormap.descriptor
    - predicate: i1
    - needs sm_90 or later, from PTX 8.0
    """

class TmaPrefetchDescriptorOp(Op):
    """`nvgpu.tma.prefetch.descriptor` in a tree."""
    tensor_map_descriptor: Value
    predicate: Value | None

def warpgroup_generate_descriptor(
    tensor: Value, tensor_map: Value, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The descriptor of a matrix that copies with this tensor map have put in shared memory, box after box.

    `nvgpu.warpgroup.generate.descriptor`
    - tensor: a ranked, strided memref
    - tensor_map: a !nvgpu.tensormap.descriptor
    - returns descriptor: a !nvgpu.warpgroup.descriptor
    - needs sm_90a, from PTX 8.0
    """

class WarpgroupGenerateDescriptorOp(Op):
    """`nvgpu.warpgroup.generate.descriptor` in a tree."""
    tensor: Value
    tensor_map: Value
    descriptor: Value

def warpgroup_mma(
    descriptor_a: Value, descriptor_b: Value, matrix_c: Value, *, wait_group: int | None = None,
    transpose_a: bool | None = None, transpose_b: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Start `A * B + C` as one group, then wait until at most `wait_group` groups are unfinished, 1 by default.

    `nvgpu.warpgroup.mma`
    - descriptor_a: a !nvgpu.warpgroup.descriptor
    - descriptor_b: a !nvgpu.warpgroup.descriptor
    - matrix_c: a !nvgpu.warpgroup.accumulator
    - returns matrix_d: as matrix_c
    - needs sm_90a, from PTX 8.0
    """

class WarpgroupMmaOp(Op):
    """`nvgpu.warpgroup.mma` in a tree."""
    descriptor_a: Value
    descriptor_b: Value
    matrix_c: Value
    matrix_d: Value
    wait_group: int
    transpose_a: bool
    transpose_b: bool

def warpgroup_mma_init_accumulator(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """An accumulator of zeros.

    `nvgpu.warpgroup.mma.init.accumulator`
    - returns matrix_c: a !nvgpu.warpgroup.accumulator
    - needs sm_90a, from PTX 8.0
    """

class WarpgroupMmaInitAccumulatorOp(Op):
    """`nvgpu.warpgroup.mma.init.accumulator` in a tree."""
    matrix_c: Value

def warpgroup_mma_store(
    matrix_d: Value, dst_memref: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write an accumulator to a memref. The block's x ids must number the warpgroup's threads.

    `nvgpu.warpgroup.mma.store`
    - matrix_d: a !nvgpu.warpgroup.accumulator
    - dst_memref: a ranked, strided memref
    - needs sm_90a, from PTX 8.0
    """

class WarpgroupMmaStoreOp(Op):
    """`nvgpu.warpgroup.mma.store` in a tree."""
    matrix_d: Value
    dst_memref: Value
