"""What GPU kernels need beyond a function: either vendor's markers, shared memory, and descriptors of it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import count
from typing import Any

from translator.blockscale.chips import has_wgmma
from translator.blockscale.shared_memory import LAYOUT, PATTERN_BYTES, SharedMemoryDescriptor
from translator.building.functions import Header
from translator.building.inserter import Inserter
from translator.ir.data_layout import layout_of
from translator.ir.operation import Value
from translator.ir.types import I8, I64, ArrayType, PointerType, Type
from translator.opdef.verifier import wrong_chip
from translator.support.problems import Problem, brief

Extents = int | Sequence[int]
_SHARED = PointerType(3)
_DYNAMIC_TYPE = ArrayType(0, I8)
_DYNAMIC_ALIGNMENT = 16  # that of the widest access


def mark_kernel(
    inserter: Inserter,
    header: Header,
    fields: dict[str, Any],
    threads: Extents | None,
    max_threads: int | None,
    cluster: Extents | None,
) -> None:
    """Add to `fields` what makes the function a kernel of the builder's chip or, with none, of any chip."""
    vendor = inserter.target.chip.vendor if inserter.target else None
    marks: dict[str, object] = {}
    with inserter.faults("kernel"):
        block, blocks = _extents("threads", threads), _extents("cluster", cluster)
        most = math.prod(_extents("max_threads", max_threads)) if max_threads is not None else None
        if block and most:
            raise Problem(
                "it cannot have both threads and max_threads", code="launch-bounds", hint="keep one"
            )
        if (blocks and vendor != "nvidia") or (most and vendor is None):
            needed = "a cluster needs an NVIDIA chip" if blocks else "max_threads needs a chip"
            raise Problem(needed, code="wrong-chip", hint="name one in Builder(target=...)")
    if vendor is None:
        header.dialect = "gpu"
        fields |= {"kernel": True, "known_block_size": block or None}
    elif vendor == "nvidia":
        bounds = {"nvvm.reqntid": block, "nvvm.maxntid": most and (most,), "nvvm.cluster_dim": blocks}
        marks = {"nvvm.kernel": None} | {key: sizes for key, sizes in bounds.items() if sizes}
    elif vendor == "amd":
        marks = {"rocdl.kernel": None}
        if block:
            marks["rocdl.reqd_work_group_size"] = block
            marks["rocdl.flat_work_group_size"] = f"{math.prod(block)},{math.prod(block)}"
        elif most:
            marks["rocdl.flat_work_group_size"] = f"1,{most}"
    fields["attributes"] = marks | dict(fields["attributes"] or {})


def _extents(name: str, given: Extents | None) -> tuple[int, ...]:
    """The sizes along x, y and z, or none."""
    if given is None:
        return ()
    sizes = tuple(given) if isinstance(given, Sequence) else (given,)
    if not 1 <= len(sizes) <= 3 or not all(isinstance(size, int) and size > 0 for size in sizes):
        message = f"'{name}' takes one to three positive integers, not {brief(repr(given))}"
        raise Problem(message, code="launch-bounds")
    return (*sizes, 1, 1)[:3]


def shared(inserter: Inserter, type: Type | None, alignment: int | None, name: str | None) -> Value:
    table = inserter.code_body("shared").table
    if type is None:
        name = "__dynamic_shared" if name is None else name
        _declare_dynamic(inserter, name, _DYNAMIC_ALIGNMENT if alignment is None else alignment)
    else:
        if name is None:
            name = next(
                label for n in count(len(table.symbols)) if (label := f"__shared{n}") not in table.symbols
            )
        _variable(inserter, name, type=type, alignment=alignment, linkage="internal")
    with inserter.at_entry():  # so that the address serves the whole function
        return inserter.op("llvm.mlir.addressof", target=name).results[0]


def _variable(inserter: Inserter, name: str, **fields: object) -> None:
    inserter.op("llvm.mlir.global", label=name, address_space=_SHARED.space, **fields)


def _declare_dynamic(inserter: Inserter, name: str, alignment: int) -> None:
    """All calls share one variable, with the largest of their alignments, so that they get one address."""
    known: Any = inserter.body.table.symbols.get(name)
    if not (known and known.properties.get("global_type") is _DYNAMIC_TYPE and known.pointer is _SHARED):
        known = None
    elif (
        isinstance(alignment, int) and alignment.bit_count() == 1 and 0 < alignment <= (known.alignment or 1)
    ):
        return
    with inserter.body.table.replacing(known):
        _variable(inserter, name, type=_DYNAMIC_TYPE, alignment=alignment)


def describe(inserter: Inserter, tile: Value, descriptor: SharedMemoryDescriptor) -> Value:
    inserter.code_body("describe")
    target = inserter.target
    with inserter.faults("describe"):
        user = "nvvm.wgmma.mma_async" if target and has_wgmma(target.chip.name) else "nvvm.tcgen05.cp"
        if target and not (needs := inserter.find(user).needs).met_by(target):
            raise wrong_chip(needs, target)
        if getattr(tile, "type", None) is not _SHARED or not isinstance(descriptor, SharedMemoryDescriptor):
            raise Problem(f"it takes a {_SHARED} and a SharedMemoryDescriptor", code="type-mismatch")
        try:
            word = descriptor.encode(chip=target.chip.name if target else None)
        except ValueError as error:
            message, _, hint = str(error).partition("\n")[0].partition("; ")
            raise Problem(message, code="forbidden-operand", hint=hint) from None
    _check_alignment(inserter, tile, descriptor)

    def value(name: str, *operands: object, **fields: object) -> Value:
        return inserter.op(name, *operands, **fields).results[0]

    if descriptor.start_address:
        tile = value("llvm.getelementptr", tile, [descriptor.start_address], element=I8)
    field = LAYOUT.fields["start_address"].mask
    units = value("llvm.lshr", value("llvm.ptrtoint", tile, result=I64), 4)
    return value("llvm.or", value("llvm.and", units, field), word & ~field)


def _check_alignment(inserter: Inserter, tile: Value, descriptor: SharedMemoryDescriptor) -> None:
    """Judges a static variable's own address. Compiling follows offsets too, and knows where dynamic memory starts."""
    variable: Any = tile.origin and inserter.body.table.symbols.get(
        tile.origin.properties.get("global_name", "")
    )
    if not (inserter.target and variable and variable.name == "llvm.mlir.global") or variable.is_declaration:
        return
    swizzle = descriptor.swizzle
    needed = 16 if descriptor.base_offset else PATTERN_BYTES.get(swizzle, 16)
    layout = layout_of(inserter.target.chip.data_layout)
    if (alignment := variable.alignment or layout.alignments(variable.type)[1]) < needed:
        user = "a descriptor" if needed == 16 else f"the swizzle {swizzle}"
        message = f"describe: the tile is aligned to {alignment} bytes, but {user} needs {needed}"
        inserter.warn(
            Problem(message, code="misaligned-tile", hint=f"give it alignment={needed}", level="warning")
        )
