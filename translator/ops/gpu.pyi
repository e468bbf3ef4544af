"""The ops of the gpu dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Op, Region, Value, enums
from translator.types import Signature, Type

_BarrierScope: TypeAlias = enums.BarrierScope | Literal["subgroup", "workgroup", "cluster"]
_Dimension: TypeAlias = enums.Dimension | Literal["x", "y", "z"]
_ReductionKind: TypeAlias = enums.ReductionKind | Literal["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf"]
_ShuffleMode: TypeAlias = enums.ShuffleMode | Literal["xor", "down", "up", "idx"]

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
def launch_func(
    dependencies: Sequence[Value], grid_x: Value | int, grid_y: Value | int, grid_z: Value | int,
    block_x: Value | int, block_y: Value | int, block_z: Value | int, arguments: Sequence[Value | float],
    kernel: Any, cluster_x: Value | int | None = None, cluster_y: Value | int | None = None,
    cluster_z: Value | int | None = None, shared_bytes: Value | int | None = None,
    stream: Value | None = None, *, cooperative: bool | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Run a kernel on a grid of blocks. With a `stream` it only queues the launch; without, it waits for the end.

    `gpu.launch_func`
    - dependencies: !gpu.async.token
    - grid_x: i32 or i64
    - grid_y: as grid_x
    - grid_z: as grid_x
    - block_x: as grid_x
    - block_y: as grid_x
    - block_z: as grid_x
    - cluster_x: as grid_x
    - cluster_y: as grid_x
    - cluster_z: as grid_x
    - shared_bytes: i32
    - arguments: a type that an LLVM value can have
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
    """Run a kernel on a grid of blocks. With a `stream` it only queues the launch; without, it waits for the end.

    `gpu.launch_func`
    - dependencies: !gpu.async.token
    - grid_x: i32 or i64
    - grid_y: as grid_x
    - grid_z: as grid_x
    - block_x: as grid_x
    - block_y: as grid_x
    - block_z: as grid_x
    - cluster_x: as grid_x
    - cluster_y: as grid_x
    - cluster_z: as grid_x
    - shared_bytes: i32
    - arguments: a type that an LLVM value can have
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
    - operands_: a scalar, a 1-D vector, a strided memref or an LLVM type
    """

class ReturnOp(Op):
    """`gpu.return` in a tree."""
    operands_: tuple[Value, ...]

def shuffle(
    value: Value | float, offset_: Value | int, width: Value | int, mode: _ShuffleMode, *,
    result: Sequence[Type] | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Another lane's value, and whether that lane is among the first `width`.

    `gpu.shuffle`
    - value: an integer, index or a float, or a 1-D vector of them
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

def subgroup_reduce(
    value: Value | float, op: _ReductionKind, *, uniform: bool | None = None, cluster_size: int | None = None,
    cluster_stride: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a value across the subgroup, or across each cluster of its lanes. Every lane gets the result.

    `gpu.subgroup_reduce`
    - value: an integer, index or a float, or a 1-D vector of them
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
