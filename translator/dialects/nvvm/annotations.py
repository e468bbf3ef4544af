"""The attributes that make a function a kernel, and say how it is launched."""

from __future__ import annotations

from math import prod

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    CLUSTERS,
)
from translator.ir.attributes import UNIT_ATTR, Attribute, IntegerAttr
from translator.ir.types import I32, VOID, FunctionType
from translator.lowering.module import Site
from translator.opdef.kinds import ANY_ATTR, INT, IntArray
from translator.support.problems import Level, Problem
from translator.targets import NVIDIA, Needs, ptx, sm

_MOST_THREADS = 1024
_MOST_THREADS_ALONG_Z = 64
_MOST_BLOCKS_IN_CLUSTER = 16  # 8 on every chip; 16 where the launch opts in
_MOST_REGISTERS = 255


class _Extents(IntArray):
    """Sizes along x, y and z, of which the last two may be left out."""

    def read(self, raw: Attribute) -> tuple[int, ...]:
        if type(raw) is int or isinstance(raw, IntegerAttr):
            problem = self.mismatch(raw)
            problem.hint = "give a size for each dimension, even for one: array<i32: 128>"
            raise problem
        if isinstance(raw, tuple) and not all(type(size) is int for size in raw):
            raise self.mismatch(raw)
        sizes = super().read(raw)
        if not 1 <= len(sizes) <= 3:
            message = f"expected one to three sizes, but found {len(sizes)}"
            raise Problem(message, code="invalid-attribute", hint="give x, or x and y, or x, y and z")
        return sizes


_EXTENTS = _Extents(I32)


def _report(site: Site, key: str, fault: str, hint: str | None = None, level: Level = "error") -> None:
    site.report(Problem(f"'{key}' {fault}", code="invalid-attribute", hint=hint, level=level, at=key))


def _require(site: Site, key: str, needs: Needs) -> None:
    site.module.needs.append(needs)
    target = site.module.target
    if target and not needs.met_by(target):
        phrase, hint = needs.explain(target)
        site.report(Problem(f"'{key}' {phrase}", code="wrong-chip", hint=hint, at=key))


def _is_kernel(site: Site) -> bool:
    return "nvvm.kernel" in site.op.attributes or str(site.op.properties.get("CConv")) == "ptx_kernelcc"


def _set_bound(site: Site, key: str, values: tuple[int, ...], needs: Needs = NVIDIA, name: str = "") -> None:
    """Set a launch bound, which LLVM knows as `name` if that is not `key`."""
    _require(site, key, needs)
    if min(values) < 1:
        _report(site, key, f"must be at least 1, not {min(values)}", level="hardware")
    if not _is_kernel(site):
        _report(site, key, "has no effect outside a kernel", "add nvvm.kernel", "chip-warning")
    site.set_string(name or key, ",".join(map(str, values)))


def _check_block_size(site: Site, key: str, sizes: tuple[int, ...], level: Level) -> None:
    if prod(sizes) > _MOST_THREADS:
        fault = f"asks for {prod(sizes)} threads, but a block has {_MOST_THREADS} at most"
        _report(site, key, fault, level=level)


def _check_cluster_size(site: Site, key: str, blocks: int) -> None:
    if blocks > _MOST_BLOCKS_IN_CLUSTER:
        fault = f"asks for {blocks} blocks, but a cluster has {_MOST_BLOCKS_IN_CLUSTER} at most"
        _report(site, key, fault, "only sizes up to 8 work on every chip", "chip-warning")


@nvvm.annotation("kernel", ANY_ATTR, "function")
def kernel(value: Attribute, site: Site) -> None:
    """Make the function one that the host launches. Only its presence counts: Triton gives it the value 1."""
    type = site.op.properties.get("function_type")
    if value is False or getattr(value, "value", None) == 0:
        hint = "remove it to get a device function"
        _report(site, "nvvm.kernel", "makes a kernel whatever its value", hint, "warning")
    if isinstance(type, FunctionType) and type.result is not VOID:
        hint = "store the result through a pointer"
        _report(site, "nvvm.kernel", "needs a function that returns nothing", hint, "chip-error")
    site.calling_convention = "ptx_kernel"


@nvvm.annotation("maxntid", _EXTENTS, "function")
def largest_block(sizes: tuple[int, ...], site: Site) -> None:
    """The most threads that a block is launched with, as a product of sizes."""
    _set_bound(site, "nvvm.maxntid", sizes)
    _check_block_size(site, "nvvm.maxntid", sizes, "chip-warning")
    if "nvvm.reqntid" in site.op.attributes:
        _report(site, "nvvm.maxntid", "cannot be combined with 'nvvm.reqntid'", "keep one", "chip-error")


@nvvm.annotation("reqntid", _EXTENTS, "function")
def required_block(sizes: tuple[int, ...], site: Site) -> None:
    """The exact size that blocks are launched with."""
    _set_bound(site, "nvvm.reqntid", sizes)
    _check_block_size(site, "nvvm.reqntid", sizes, "chip-error")
    if sizes[2:] and sizes[2] > _MOST_THREADS_ALONG_Z:
        fault = f"asks for {sizes[2]} threads along z, but a block has {_MOST_THREADS_ALONG_Z} at most"
        _report(site, "nvvm.reqntid", fault, "use x or y for the long side", "chip-error")


@nvvm.annotation("cluster_dim", _EXTENTS, "function")
def cluster_size(sizes: tuple[int, ...], site: Site) -> None:
    """The size of a cluster in blocks. With all sizes 0, the launch must give it."""
    if any(sizes):
        _set_bound(site, "nvvm.cluster_dim", sizes, CLUSTERS)
        _check_cluster_size(site, "nvvm.cluster_dim", prod(sizes))
    else:
        _require(site, "nvvm.cluster_dim", CLUSTERS)
        site.set_string("nvvm.cluster_dim", ",".join(map(str, sizes)))


@nvvm.annotation("cluster_max_blocks", INT, "function")
def largest_cluster(blocks: int, site: Site) -> None:
    """The most blocks that a cluster is launched with."""
    _set_bound(site, "nvvm.cluster_max_blocks", (blocks,), CLUSTERS, "nvvm.maxclusterrank")
    _check_cluster_size(site, "nvvm.cluster_max_blocks", blocks)
    if any(_EXTENTS.read(site.op.attributes.get("nvvm.cluster_dim", (0,)))):
        fault = "cannot be combined with 'nvvm.cluster_dim'"
        _report(site, "nvvm.cluster_max_blocks", fault, "keep one", "chip-error")


@nvvm.annotation("minctasm", INT, "function")
def fewest_blocks(blocks: int, site: Site) -> None:
    """The number of blocks that should fit on one multiprocessor at once."""
    _set_bound(site, "nvvm.minctasm", (blocks,))


@nvvm.annotation("maxnreg", INT, "function")
def most_registers(registers: int, site: Site) -> None:
    """The most registers that a thread may use."""
    _set_bound(site, "nvvm.maxnreg", (registers,))
    if registers > _MOST_REGISTERS + 1:  # Triton asks for 256 to mean all of them
        fault = f"allows {registers} registers, but a thread has {_MOST_REGISTERS} at most"
        _report(site, "nvvm.maxnreg", fault, level="chip-warning")


@nvvm.annotation("blocksareclusters", ANY_ATTR, "function")
def blocks_are_clusters(value: Attribute, site: Site) -> None:
    """The launch's grid counts clusters, not blocks."""
    key = "nvvm.blocksareclusters"
    _require(site, key, sm(90) & ptx(90))
    if missing := [
        other for other in ("nvvm.reqntid", "nvvm.cluster_dim") if other not in site.op.attributes
    ]:
        _report(site, key, "needs the sizes of both block and cluster", f"add {' and '.join(missing)}")
    site.set_string(key)


@nvvm.annotation("grid_constant", ANY_ATTR, "parameter")
def grid_constant(value: Attribute, site: Site) -> None:
    """The kernel never writes this by-value parameter, so its address can be taken without a copy."""
    key = "nvvm.grid_constant"
    _require(site, key, NVIDIA)
    site.module.needs.append(sm(70) & ptx(77))  # short of this it is only slower: LLVM makes the copy
    if value is not UNIT_ATTR:
        _report(site, key, "takes no value", "write just its name")
    if not _is_kernel(site):
        _report(site, key, "is only for a kernel's parameters", "add nvvm.kernel to the function")
    if any(key in each and "llvm.byval" not in each for each in site.op.properties.get("arg_attrs", ())):
        _report(site, key, "is only for a parameter that is passed by value", "add llvm.byval = TYPE")
    site.set_string(key)
