"""A thread's place in its subgroup, block, cluster and grid, and the sizes of those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import INDEX_ATTR
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import gpu_vendor, is_single_thread
from translator.ir.attributes import UNIT_ATTR, IntegerAttr, Parameters
from translator.ir.operation import Value
from translator.ir.types import I32, I64, INDEX
from translator.opdef import fields
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32_ARRAY
from translator.support.problems import Problem

_LARGEST_BOUND = (1 << 31) - 1


class Dimension(Keyword, mnemonic="gpu.dim", style="spaced"):
    X, Y, Z = range(3)


class _Register(NamedTuple):
    """`known` is the function's attribute that gives the size, or that bounds the id."""

    is_size: bool
    known: str
    nvidia: str
    amd: str


_THREAD_ID = _Register(False, "known_block_size", "tid", "workitem.id")
_BLOCK_DIM = _Register(True, "known_block_size", "ntid", "workgroup.dim")
_BLOCK_ID = _Register(False, "known_grid_size", "ctaid", "workgroup.id")
_GRID_DIM = _Register(True, "known_grid_size", "nctaid", "grid.dim")
_CLUSTER_ID = _Register(False, "", "clusterid", "cluster.id")
_CLUSTER_DIM = _Register(True, "", "nclusterid", "")
_CLUSTER_BLOCK_ID = _Register(False, "known_cluster_size", "cluster.ctaid", "cluster.workgroup.id")
_CLUSTER_DIM_BLOCKS = _Register(True, "known_cluster_size", "cluster.nctaid", "")


def _read(rewriter: Rewriter, name: str, bounds: range | None = None) -> Expr:
    """A register as an index. AMD's sizes come from its device library, as i64."""
    type = I64 if name.startswith("rocdl") and ".dim." in name else I32
    if bounds and bounds.stop <= _LARGEST_BOUND:
        promise = _range_attribute(bounds.start, bounds.stop)
        return Expr(rewriter, rewriter.op(name, result=type, bounds=promise)).resize(
            rewriter.index_type, signed=True
        )
    return Expr(rewriter, rewriter.op(name, result=type)).resize(rewriter.index_type, signed=True)


@lru_cache(maxsize=256)
def _range_attribute(start: int, stop: int) -> Parameters:
    """Equal ranges are one object, so that the ops that have them share a shape."""
    return Parameters("llvm.constant_range", (I32, IntegerAttr(start), IntegerAttr(stop)))


def known_sizes(rewriter: Rewriter, key: str) -> Sequence[int]:
    """What the current function states under a key such as `known_block_size`, or no sizes."""
    function = rewriter.function
    return INT32_ARRAY.read(function.properties.get(key) or function.attributes.get(f"gpu.{key}") or ())


def _along(rewriter: Rewriter, register: _Register, dimension: Dimension, bound: int | None = None) -> Expr:
    if is_single_thread(rewriter):
        return constant(rewriter, register.is_size, INDEX)
    if bound is None and dimension < len(sizes := known_sizes(rewriter, register.known)):
        bound = sizes[dimension]
    bounds = range(register.is_size, bound + register.is_size) if bound else None
    if gpu_vendor(rewriter) == "nvidia":
        return _read(rewriter, f"nvvm.read.ptx.sreg.{register.nvidia}.{dimension}", bounds)
    if register.amd:
        return _read(rewriter, f"rocdl.{register.amd}.{dimension}", bounds)
    # AMD has no sizes of clusters, only the greatest id in one.
    if not rewriter.has(f"rocdl.{_CLUSTER_BLOCK_ID.amd}.{dimension}"):
        raise Problem(f"{rewriter.target} has no clusters", code="wrong-chip", hint="gfx1250 has them")
    intrinsic = f"llvm.amdgcn.cluster.workgroup.max.id.{dimension}"
    last = Expr(rewriter, rewriter.op("llvm.call_intrinsic", intrinsic=intrinsic, result=I32))
    blocks = (last + 1).resize(rewriter.index_type)
    return (
        blocks
        if register is _CLUSTER_DIM_BLOCKS
        else _along(rewriter, _GRID_DIM, dimension).apply("udiv", blocks)
    )


class Bounded(ConvertedOp):
    """With `upper_bound` the program promises that an id is below it, or that a size is at most it."""

    upper_bound = fields.optional_attr("upper_bound", INDEX_ATTR)
    result = fields.result(INDEX)

    def verify(self) -> Iterator[Problem]:
        if self.upper_bound is not None and self.upper_bound < 1:
            yield Problem("the upper bound must be positive", code="out-of-range", at="upper_bound")


class AlongDimension(Bounded):
    register: ClassVar[_Register]
    syntax = "{dimension} (upper_bound {upper_bound})? {attrs}"
    dimension = fields.attr("dimension", Dimension)

    def convert(self, rewriter: Rewriter) -> Value:
        return _along(rewriter, self.register, self.dimension, self.upper_bound).value


for mnemonic, register, doc in (
    ("thread_id", _THREAD_ID, "The thread's position in its block."),
    ("block_dim", _BLOCK_DIM, "The size of a block, in threads."),
    ("block_id", _BLOCK_ID, "The block's position in the grid."),
    ("grid_dim", _GRID_DIM, "The size of the grid, in blocks."),
    ("cluster_id", _CLUSTER_ID, "The cluster's position in the grid."),
    ("cluster_dim", _CLUSTER_DIM, "The size of the grid, in clusters."),
    ("cluster_block_id", _CLUSTER_BLOCK_ID, "The block's position in its cluster."),
    ("cluster_dim_blocks", _CLUSTER_DIM_BLOCKS, "The size of a cluster, in blocks."),
):
    gpu.add(mnemonic, variant(AlongDimension, register=register), doc=doc)


@gpu.op("global_id")
class GlobalId(AlongDimension):
    """The thread's position in the grid."""

    def convert(self, rewriter: Rewriter) -> Value:
        first = _along(rewriter, _BLOCK_ID, self.dimension) * _along(rewriter, _BLOCK_DIM, self.dimension)
        return (_along(rewriter, _THREAD_ID, self.dimension) + first).value


def subgroup_size(rewriter: Rewriter) -> int:
    if is_single_thread(rewriter):
        return 1
    gpu_vendor(rewriter)
    assert rewriter.target is not None
    return rewriter.target.wave_size


def lane_id(rewriter: Rewriter) -> Expr:
    """As i32."""
    if gpu_vendor(rewriter) == "nvidia":
        return Expr(
            rewriter, rewriter.op("nvvm.read.ptx.sreg.laneid", result=I32, bounds=_range_attribute(0, 32))
        )
    # AMD has no such register, but can count the set bits of a mask below the lane's own, half a mask at a time.
    # In the upper lanes of a wave of 64, the first count is 32.
    every_lane, count = rewriter.constant(-1, I32), rewriter.constant(0, I32)
    for half, stop in (("lo", 33), ("hi", 64)):
        promise = ({"llvm.noundef": UNIT_ATTR, "llvm.range": _range_attribute(0, stop)},)
        operands = {"mask": every_lane, "base": count}
        count = rewriter.op_with_attributes(f"rocdl.mbcnt.{half}", {"res_attrs": promise}, I32, **operands)
    return Expr(rewriter, count)


@gpu.op("lane_id")
class LaneId(Bounded):
    """The thread's position in its subgroup: its warp or wavefront."""

    syntax = "(upper_bound {upper_bound})? {attrs}"

    def convert(self, rewriter: Rewriter) -> Value:
        if is_single_thread(rewriter):
            return rewriter.constant(0, INDEX)
        if gpu_vendor(rewriter) == "nvidia":
            return _read(rewriter, "nvvm.read.ptx.sreg.laneid", range(min(self.upper_bound or 32, 32))).value
        return lane_id(rewriter).resize(rewriter.index_type, signed=True).value


class SubgroupQuery(Bounded):
    syntax = "(upper_bound {upper_bound})? {attrs} : {result.type}"


@gpu.op("subgroup_size")
class SubgroupSize(SubgroupQuery):
    """The number of threads in a subgroup."""

    def convert(self, rewriter: Rewriter) -> Value:
        size = subgroup_size(rewriter)
        if rewriter.vendor == "amd":
            return _read(
                rewriter, "rocdl.wavefrontsize", range(size, size + 1) if self.upper_bound else None
            ).value
        return rewriter.constant(size, INDEX)


@gpu.op("subgroup_id")
class SubgroupId(SubgroupQuery):
    """The subgroup's position in its block."""

    def convert(self, rewriter: Rewriter) -> Value:
        x, y, z = (_along(rewriter, _THREAD_ID, dimension) for dimension in Dimension)
        width, height = (_along(rewriter, _BLOCK_DIM, dimension) for dimension in (Dimension.X, Dimension.Y))
        return (x + width * (y + height * z)).apply("udiv", subgroup_size(rewriter)).value


@gpu.op("num_subgroups")
class SubgroupCount(SubgroupQuery):
    """The number of subgroups in a block."""

    def convert(self, rewriter: Rewriter) -> Value:
        x, y, z = (_along(rewriter, _BLOCK_DIM, dimension) for dimension in Dimension)
        return (x * y * z + (subgroup_size(rewriter) - 1)).apply("udiv", subgroup_size(rewriter)).value
