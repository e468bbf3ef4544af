"""The ops of the gpu dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Op, Region, Value, enums
from translator.types import Signature, Type

_BarrierScope: TypeAlias = enums.BarrierScope | Literal["subgroup", "workgroup", "cluster"]
_BroadcastKind: TypeAlias = enums.BroadcastKind | Literal["first_active_lane", "specific_lane"]
_Dimension: TypeAlias = enums.Dimension | Literal["x", "y", "z"]
_MatrixOperation: TypeAlias = enums.MatrixOperation | Literal["addf", "mulf", "subf", "maxf", "minf", "divf", "addi", "muli", "subi", "divs", "divu", "negatef", "negates", "extf"]
_ReductionKind: TypeAlias = enums.ReductionKind | Literal["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf"]
_ShuffleMode: TypeAlias = enums.ShuffleMode | Literal["xor", "down", "up", "idx"]

def all_reduce(
    value: Value | float, *, op: _ReductionKind | None = None, uniform: bool | None = None,
    body: Region | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a value across the block, by `op` or by a region. Every thread must reach it, and gets the result.

    `gpu.all_reduce`
    - value: an integer, index or a float
    - returns result: as value
    """

class AllReduceOp(Op):
    """`gpu.all_reduce` in a tree."""
    op: enums.ReductionKind | None
    value: Value
    uniform: bool
    result: Value
    body: Region

def alloc(
    result: Sequence[Type], dynamic_sizes: Sequence[Value | int] | None = None, *,
    async_dependencies: Sequence[Value] | None = None, symbol_operands: Sequence[Value | int] | None = None,
    alignment: int | None = None, host_shared: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Room in the GPU's memory or, with `host_shared`, in memory that the host can use too.

    `gpu.alloc`
    - async_dependencies: !gpu.async.token
    - dynamic_sizes: index
    - symbol_operands: index
    - returns memref: a ranked, strided memref
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class AllocOp(Op):
    """`gpu.alloc` in a tree."""
    dynamic_sizes: tuple[Value, ...]
    symbol_operands: tuple[Value, ...]
    alignment: int | None
    memref: Value
    async_dependencies: tuple[Value, ...]
    host_shared: bool
    async_token: Value | None

def barrier(
    *, address_spaces: Sequence[Any] | None = None, scope: _BarrierScope | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait for all threads of the block, whose earlier writes are then visible. Every memory is fenced.

    `gpu.barrier`
    """

class BarrierOp(Op):
    """`gpu.barrier` in a tree."""
    address_spaces: tuple[Any, ...] | None
    scope: enums.BarrierScope

def binary(
    label: str, objects: Sequence[Any], *, handler: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Compiled device code for one or more targets. One is loaded when the program starts.

    `gpu.binary`
    """

class BinaryOp(Op):
    """`gpu.binary` in a tree."""
    label: str
    handler: Any
    objects: tuple[Any, ...]

def block_dim(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The size of a block, in threads.

    `gpu.block_dim`
    - returns result: index
    """

class BlockDimOp(Op):
    """`gpu.block_dim` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def block_id(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The block's position in the grid.

    `gpu.block_id`
    - returns result: index
    """

class BlockIdOp(Op):
    """`gpu.block_id` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def cluster_block_id(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The block's position in its cluster.

    `gpu.cluster_block_id`
    - returns result: index
    """

class ClusterBlockIdOp(Op):
    """`gpu.cluster_block_id` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def cluster_dim(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The size of the grid, in clusters.

    `gpu.cluster_dim`
    - returns result: index
    """

class ClusterDimOp(Op):
    """`gpu.cluster_dim` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def cluster_dim_blocks(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The size of a cluster, in blocks.

    `gpu.cluster_dim_blocks`
    - returns result: index
    """

class ClusterDimBlocksOp(Op):
    """`gpu.cluster_dim_blocks` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def cluster_id(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The cluster's position in the grid.

    `gpu.cluster_id`
    - returns result: index
    """

class ClusterIdOp(Op):
    """`gpu.cluster_id` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

@overload
def dealloc(
    memref: Value, *, async_dependencies: Sequence[Value] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Free what gpu.alloc gave.

    `gpu.dealloc`
    - async_dependencies: !gpu.async.token
    - memref: a ranked, strided memref
    - returns async_token: !gpu.async.token, if `result` gives its type
    """
@overload
def dealloc(
    memref: Value, *, async_dependencies: Sequence[Value] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Free what gpu.alloc gave.

    `gpu.dealloc`
    - async_dependencies: !gpu.async.token
    - memref: a ranked, strided memref
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class DeallocOp(Op):
    """`gpu.dealloc` in a tree."""
    async_dependencies: tuple[Value, ...]
    memref: Value
    async_token: Value | None

def dynamic_shared_memory(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The workgroup memory whose size is given at launch.

    `gpu.dynamic_shared_memory`
    - returns result_memref: a ranked, strided memref
    """

class DynamicSharedMemoryOp(Op):
    """`gpu.dynamic_shared_memory` in a tree."""
    result_memref: Value

def func(
    sym_name: str, function_type: Signature, *, arg_attrs: Sequence[dict[str, Any]] | None = None,
    res_attrs: Sequence[dict[str, Any]] | None = None, sym_visibility: str | None = None,
    kernel: bool | None = None, workgroup_attributions: int | None = None,
    workgroup_attrib_attrs: Sequence[dict[str, Any]] | None = None,
    private_attrib_attrs: Sequence[dict[str, Any]] | None = None,
    known_block_size: Sequence[int] | None = None, known_grid_size: Sequence[int] | None = None,
    known_cluster_size: Sequence[int] | None = None, body: Region | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """A kernel or a device function. Its workgroup and private buffers are further arguments of its body.

    `gpu.func`
    """

class FuncOp(Op):
    """`gpu.func` in a tree."""
    sym_name: str
    function_type: Signature
    arg_attrs: tuple[dict[str, Any], ...] | None
    res_attrs: tuple[dict[str, Any], ...] | None
    body: Region
    sym_visibility: str | None
    kernel: bool
    workgroup_attributions: int
    workgroup_attrib_attrs: tuple[dict[str, Any], ...] | None
    private_attrib_attrs: tuple[dict[str, Any], ...] | None
    known_block_size: tuple[int, ...] | None
    known_grid_size: tuple[int, ...] | None
    known_cluster_size: tuple[int, ...] | None

def global_id(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The thread's position in the grid.

    `gpu.global_id`
    - returns result: index
    """

class GlobalIdOp(Op):
    """`gpu.global_id` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def grid_dim(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The size of the grid, in blocks.

    `gpu.grid_dim`
    - returns result: index
    """

class GridDimOp(Op):
    """`gpu.grid_dim` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

def host_register(value: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Let kernels use a memref of the host.

    `gpu.host_register`
    - value: an unranked memref
    """

class HostRegisterOp(Op):
    """`gpu.host_register` in a tree."""
    value: Value

def host_unregister(value: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Undo gpu.host_register.

    `gpu.host_unregister`
    - value: an unranked memref
    """

class HostUnregisterOp(Op):
    """`gpu.host_unregister` in a tree."""
    value: Value

def lane_id(
    *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The thread's position in its subgroup: its warp or wavefront.

    `gpu.lane_id`
    - returns result: index
    """

class LaneIdOp(Op):
    """`gpu.lane_id` in a tree."""
    upper_bound: int | None
    result: Value

@overload
def launch(
    grid_size_x: Value | int, grid_size_y: Value | int, grid_size_z: Value | int, block_size_x: Value | int,
    block_size_y: Value | int, block_size_z: Value | int, *,
    async_dependencies: Sequence[Value] | None = None, cluster_size_x: Value | int | None = None,
    cluster_size_y: Value | int | None = None, cluster_size_z: Value | int | None = None,
    dynamic_shared_memory_size: Value | int | None = None, module: str | None = None,
    function: str | None = None, workgroup_attributions: int | None = None, body: Region | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Run a region as a kernel. Its arguments are the ids and sizes, and then its workgroup and private buffers.

    `gpu.launch`
    - async_dependencies: !gpu.async.token
    - grid_size_x: index
    - grid_size_y: index
    - grid_size_z: index
    - block_size_x: index
    - block_size_y: index
    - block_size_z: index
    - cluster_size_x: index
    - cluster_size_y: index
    - cluster_size_z: index
    - dynamic_shared_memory_size: i32
    - returns async_token: !gpu.async.token, if `result` gives its type
    """
@overload
def launch(
    grid_size_x: Value | int, grid_size_y: Value | int, grid_size_z: Value | int, block_size_x: Value | int,
    block_size_y: Value | int, block_size_z: Value | int, *,
    async_dependencies: Sequence[Value] | None = None, cluster_size_x: Value | int | None = None,
    cluster_size_y: Value | int | None = None, cluster_size_z: Value | int | None = None,
    dynamic_shared_memory_size: Value | int | None = None, module: str | None = None,
    function: str | None = None, workgroup_attributions: int | None = None, body: Region | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Run a region as a kernel. Its arguments are the ids and sizes, and then its workgroup and private buffers.

    `gpu.launch`
    - async_dependencies: !gpu.async.token
    - grid_size_x: index
    - grid_size_y: index
    - grid_size_z: index
    - block_size_x: index
    - block_size_y: index
    - block_size_z: index
    - cluster_size_x: index
    - cluster_size_y: index
    - cluster_size_z: index
    - dynamic_shared_memory_size: i32
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class LaunchOp(Op):
    """`gpu.launch` in a tree."""
    async_dependencies: tuple[Value, ...]
    grid_size_x: Value
    grid_size_y: Value
    grid_size_z: Value
    block_size_x: Value
    block_size_y: Value
    block_size_z: Value
    cluster_size_x: Value | None
    cluster_size_y: Value | None
    cluster_size_z: Value | None
    dynamic_shared_memory_size: Value | None
    module: str | None
    function: str | None
    workgroup_attributions: int
    async_token: Value | None
    body: Region

@overload
def launch_func(
    dependencies: Sequence[Value], grid_x: Value | int, grid_y: Value | int, grid_z: Value | int,
    block_x: Value | int, block_y: Value | int, block_z: Value | int, arguments: Sequence[Value | float],
    kernel: Any, cluster_x: Value | int | None = None, cluster_y: Value | int | None = None,
    cluster_z: Value | int | None = None, shared_bytes: Value | int | None = None,
    stream: Value | None = None, *, cooperative: bool | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Run a kernel on a grid of blocks. With a `stream` or a token it only queues the launch; otherwise it waits.

    `gpu.launch_func`
    - dependencies: !gpu.async.token
    - grid_x: index or i32 or i64
    - grid_y: as grid_x
    - grid_z: as grid_x
    - block_x: as grid_x
    - block_y: as grid_x
    - block_z: as grid_x
    - cluster_x: as grid_x
    - cluster_y: as grid_x
    - cluster_z: as grid_x
    - shared_bytes: i32
    - arguments: a type that a kernel can take
    - stream: !llvm.ptr
    - kernel: a symbol such as @name::@nested
    - returns token: !gpu.async.token, if `result` gives its type
    """
@overload
def launch_func(
    dependencies: Sequence[Value], grid_x: Value | int, grid_y: Value | int, grid_z: Value | int,
    block_x: Value | int, block_y: Value | int, block_z: Value | int, arguments: Sequence[Value | float],
    kernel: Any, cluster_x: Value | int | None = None, cluster_y: Value | int | None = None,
    cluster_z: Value | int | None = None, shared_bytes: Value | int | None = None,
    stream: Value | None = None, *, cooperative: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Run a kernel on a grid of blocks. With a `stream` or a token it only queues the launch; otherwise it waits.

    `gpu.launch_func`
    - dependencies: !gpu.async.token
    - grid_x: index or i32 or i64
    - grid_y: as grid_x
    - grid_z: as grid_x
    - block_x: as grid_x
    - block_y: as grid_x
    - block_z: as grid_x
    - cluster_x: as grid_x
    - cluster_y: as grid_x
    - cluster_z: as grid_x
    - shared_bytes: i32
    - arguments: a type that a kernel can take
    - stream: !llvm.ptr
    - kernel: a symbol such as @name::@nested
    - returns token: !gpu.async.token, if `result` gives its type
    """

class LaunchFuncOp(Op):
    """`gpu.launch_func` in a tree."""
    kernel: Any
    dependencies: tuple[Value, ...]
    token: Value | None
    grid_x: Value
    grid_y: Value
    grid_z: Value
    block_x: Value
    block_y: Value
    block_z: Value
    cluster_x: Value | None
    cluster_y: Value | None
    cluster_z: Value | None
    shared_bytes: Value | None
    arguments: tuple[Value, ...]
    stream: Value | None
    cooperative: bool

@overload
def memcpy(
    dst: Value, src: Value, *, async_dependencies: Sequence[Value] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Copy between memrefs of the host or of the GPU, whose elements must be contiguous.

    `gpu.memcpy`
    - async_dependencies: !gpu.async.token
    - dst: a ranked, strided memref
    - src: a ranked, strided memref
    - returns async_token: !gpu.async.token, if `result` gives its type
    """
@overload
def memcpy(
    dst: Value, src: Value, *, async_dependencies: Sequence[Value] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Copy between memrefs of the host or of the GPU, whose elements must be contiguous.

    `gpu.memcpy`
    - async_dependencies: !gpu.async.token
    - dst: a ranked, strided memref
    - src: a ranked, strided memref
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class MemcpyOp(Op):
    """`gpu.memcpy` in a tree."""
    async_dependencies: tuple[Value, ...]
    dst: Value
    src: Value
    async_token: Value | None

@overload
def memset(
    dst: Value, value: Value | float, *, async_dependencies: Sequence[Value] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Fill a contiguous memref of the GPU with a value of 16 or 32 bits.

    `gpu.memset`
    - async_dependencies: !gpu.async.token
    - dst: a ranked, strided memref
    - value: a scalar, a vector, a strided memref or an LLVM type
    - returns async_token: !gpu.async.token, if `result` gives its type
    """
@overload
def memset(
    dst: Value, value: Value | float, *, async_dependencies: Sequence[Value] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Fill a contiguous memref of the GPU with a value of 16 or 32 bits.

    `gpu.memset`
    - async_dependencies: !gpu.async.token
    - dst: a ranked, strided memref
    - value: a scalar, a vector, a strided memref or an LLVM type
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class MemsetOp(Op):
    """`gpu.memset` in a tree."""
    async_dependencies: tuple[Value, ...]
    dst: Value
    value: Value
    async_token: Value | None

def module(
    label: str, *, handler: Any | None = None, targets: Sequence[Any] | None = None,
    body: Region | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Device code, with the chips that it is meant for.

    `gpu.module`
    """

class ModuleOp(Op):
    """`gpu.module` in a tree."""
    body: Region
    label: str
    handler: Any | None
    targets: tuple[Any, ...] | None

def num_subgroups(
    *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The number of subgroups in a block.

    `gpu.num_subgroups`
    - returns result: index
    """

class NumSubgroupsOp(Op):
    """`gpu.num_subgroups` in a tree."""
    upper_bound: int | None
    result: Value

def printf(
    args: Sequence[Value | float], format: str, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Print values with a format of C's printf.

    `gpu.printf`
    - args: an integer, index or a float
    """

class PrintfOp(Op):
    """`gpu.printf` in a tree."""
    format: str
    args: tuple[Value, ...]

def return_(
    operands_: Sequence[Value | float] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Leave a gpu.func.

    `gpu.return`
    - operands_: a scalar, a vector, a strided memref or an LLVM type
    """

class ReturnOp(Op):
    """`gpu.return` in a tree."""
    operands_: tuple[Value, ...]

def rotate(
    value: Value | float, offset_: int, width: int, *, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """The value of the lane `offset` further on among the first `width`, and whether this lane is among those.

    `gpu.rotate`
    - value: an integer, index or a float or a 1-D vector of them
    - offset_: an integer of type i32
    - width: an integer of type i32
    - returns rotate_result: as value
    - returns valid: i1
    """

class RotateOp(Op):
    """`gpu.rotate` in a tree."""
    value: Value
    offset_: int
    width: int
    rotate_result: Value
    valid: Value

def set_default_device(dev_index: Value | int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Choose the GPU that this thread's later work goes to.

    `gpu.set_default_device`
    - dev_index: i32
    """

class SetDefaultDeviceOp(Op):
    """`gpu.set_default_device` in a tree."""
    dev_index: Value

def shuffle(
    value: Value | float, offset_: Value | int, width: Value | int, mode: _ShuffleMode, *,
    result: Sequence[Type] | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Another lane's value, and whether that lane is among the first `width`.

    `gpu.shuffle`
    - value: an integer, index or a float or a 1-D vector of them
    - offset_: i32
    - width: i32
    - returns shuffle_result: as value
    - returns valid: i1
    """

class ShuffleOp(Op):
    """`gpu.shuffle` in a tree."""
    mode: enums.ShuffleMode
    value: Value
    offset_: Value
    width: Value
    shuffle_result: Value
    valid: Value

def subgroup_broadcast(
    src: Value | float, broadcast_type: _BroadcastKind, lane: Value | int | None = None, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value of the first active lane, or of the lane that all active lanes name.

    `gpu.subgroup_broadcast`
    - src: as result
    - lane: i32
    - returns result: an integer, index or a float or a 1-D vector of them
    """

class SubgroupBroadcastOp(Op):
    """`gpu.subgroup_broadcast` in a tree."""
    src: Value
    lane: Value | None
    broadcast_type: enums.BroadcastKind
    result: Value

def subgroup_id(
    *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The subgroup's position in its block.

    `gpu.subgroup_id`
    - returns result: index
    """

class SubgroupIdOp(Op):
    """`gpu.subgroup_id` in a tree."""
    upper_bound: int | None
    result: Value

def subgroup_mma_compute(
    op_a: Value, op_b: Value, op_c: Value, *, a_transpose: bool | None = None,
    b_transpose: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`op_a * op_b + op_c`. A matrix that was loaded with `transpose` needs its own flag here.

    `gpu.subgroup_mma_compute`
    - op_a: a !gpu.mma_matrix
    - op_b: a !gpu.mma_matrix
    - op_c: as res
    - returns res: a !gpu.mma_matrix
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaComputeOp(Op):
    """`gpu.subgroup_mma_compute` in a tree."""
    op_a: Value
    op_b: Value
    op_c: Value
    a_transpose: bool
    b_transpose: bool
    res: Value

def subgroup_mma_constant_matrix(
    value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A matrix with one value in every element.

    `gpu.subgroup_mma_constant_matrix`
    - value: an integer, index or a float
    - returns res: a !gpu.mma_matrix
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaConstantMatrixOp(Op):
    """`gpu.subgroup_mma_constant_matrix` in a tree."""
    value: Value
    res: Value

def subgroup_mma_elementwise(
    args: Sequence[Value], op_type: _MatrixOperation, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Arithmetic on each element of one or two matrices.

    `gpu.subgroup_mma_elementwise`
    - args: a !gpu.mma_matrix
    - returns res: a !gpu.mma_matrix
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaElementwiseOp(Op):
    """`gpu.subgroup_mma_elementwise` in a tree."""
    op_type: enums.MatrixOperation
    args: tuple[Value, ...]
    res: Value

def subgroup_mma_extract_thread_local(
    matrix: Value, indices: Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One of the elements that this thread holds.

    `gpu.subgroup_mma_extract_thread_local`
    - matrix: a !gpu.mma_matrix
    - indices: index
    - returns res: an integer, index or a float
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaExtractThreadLocalOp(Op):
    """`gpu.subgroup_mma_extract_thread_local` in a tree."""
    matrix: Value
    indices: tuple[Value, ...]
    res: Value

def subgroup_mma_insert_thread_local(
    value: Value | float, matrix: Value, indices: Sequence[Value | int] | None = None, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The matrix with one of the elements that this thread holds replaced.

    `gpu.subgroup_mma_insert_thread_local`
    - value: an integer, index or a float
    - matrix: a !gpu.mma_matrix
    - indices: index
    - returns res: as matrix
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaInsertThreadLocalOp(Op):
    """`gpu.subgroup_mma_insert_thread_local` in a tree."""
    matrix: Value
    indices: tuple[Value, ...]
    value: Value
    res: Value

def subgroup_mma_load_matrix(
    src_memref: Value, indices: Sequence[Value | int], lead_dimension: int, result: Type, *,
    transpose: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a matrix whose rows, or with `transpose` whose columns, are `lead_dimension` elements apart.

    `gpu.subgroup_mma_load_matrix`
    - src_memref: a ranked, strided memref
    - indices: index
    - lead_dimension: an integer
    - returns res: a !gpu.mma_matrix
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaLoadMatrixOp(Op):
    """`gpu.subgroup_mma_load_matrix` in a tree."""
    indices: tuple[Value, ...]
    lead_dimension: int
    transpose: bool
    src_memref: Value
    res: Value

def subgroup_mma_store_matrix(
    src: Value, dst_memref: Value, indices: Sequence[Value | int], lead_dimension: int, *,
    transpose: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write an accumulator, with its rows or its columns `lead_dimension` elements apart.

    `gpu.subgroup_mma_store_matrix`
    - src: a !gpu.mma_matrix
    - dst_memref: a ranked, strided memref
    - indices: index
    - lead_dimension: an integer
    - needs sm_70 or later, from PTX 6.0
    """

class SubgroupMmaStoreMatrixOp(Op):
    """`gpu.subgroup_mma_store_matrix` in a tree."""
    indices: tuple[Value, ...]
    lead_dimension: int
    transpose: bool
    src: Value
    dst_memref: Value

def subgroup_reduce(
    value: Value | float, op: _ReductionKind, *, uniform: bool | None = None, cluster_size: int | None = None,
    cluster_stride: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a value across the subgroup, or across each cluster of its lanes. Every lane gets the result.

    `gpu.subgroup_reduce`
    - value: an integer, index or a float or a 1-D vector of them
    - returns result: as value
    """

class SubgroupReduceOp(Op):
    """`gpu.subgroup_reduce` in a tree."""
    op: enums.ReductionKind
    value: Value
    uniform: bool
    cluster_size: int | None
    cluster_stride: int
    result: Value

def subgroup_size(
    *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The number of threads in a subgroup.

    `gpu.subgroup_size`
    - returns result: index
    """

class SubgroupSizeOp(Op):
    """`gpu.subgroup_size` in a tree."""
    upper_bound: int | None
    result: Value

def terminator(*, attributes: Mapping[str, Any] | None = None) -> None:
    """End a thread of a gpu.launch.

    `gpu.terminator`
    """

class TerminatorOp(Op):
    """`gpu.terminator` in a tree."""

def thread_id(
    dimension: _Dimension, *, upper_bound: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The thread's position in its block.

    `gpu.thread_id`
    - returns result: index
    """

class ThreadIdOp(Op):
    """`gpu.thread_id` in a tree."""
    upper_bound: int | None
    result: Value
    dimension: enums.Dimension

@overload
def wait(
    async_dependencies: Sequence[Value] | None = None, *, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Wait for the work of some tokens or, with `async`, start a chain of work that follows them.

    `gpu.wait`
    - async_dependencies: !gpu.async.token
    - returns async_token: !gpu.async.token, if `result` gives its type
    """
@overload
def wait(
    async_dependencies: Sequence[Value] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Wait for the work of some tokens or, with `async`, start a chain of work that follows them.

    `gpu.wait`
    - async_dependencies: !gpu.async.token
    - returns async_token: !gpu.async.token, if `result` gives its type
    """

class WaitOp(Op):
    """`gpu.wait` in a tree."""
    async_dependencies: tuple[Value, ...]
    async_token: Value | None

def yield_(
    values: Sequence[Value | float] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Give gpu.all_reduce the combination of its region's two arguments.

    `gpu.yield`
    - values: a scalar, a vector, a strided memref or an LLVM type
    """

class YieldOp(Op):
    """`gpu.yield` in a tree."""
    values: tuple[Value, ...]
