"""What a kernel states about its parameters and its launch."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from translator.dialects.llvm.functions.func import Function
from translator.ir.attributes import Attribute, IntegerAttr
from translator.ir.data_layout import DataLayout
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Op
from translator.ir.types import (
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    Signature,
    StructType,
    Type,
    VectorType,
)
from translator.launch.formals import Bounds, Extent, Formal, MemRef, extent, with_tuples
from translator.lowering.module import ModuleBuilder
from translator.opdef.kinds import INT32_ARRAY


class Declared(NamedTuple):
    """A parameter of the lowered kernel. See `Parameter` for `kind`."""

    name: str
    kind: str
    size: int
    alignment: int


class KernelSignature(NamedTuple):
    declared: list[Declared]
    formals: list[Formal]
    bounds: Bounds

    def as_data(self) -> list[Any]:
        return [self.declared, [formal.as_data() for formal in self.formals], self.bounds._asdict()]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> KernelSignature:
        declared, formals, bounds = data
        return cls(
            [Declared(*each) for each in declared],
            list(map(Formal.from_data, formals)),
            Bounds(**with_tuples(bounds)),
        )


def signatures(lowered: Iterable[tuple[Op, ModuleBuilder]], root: Op) -> dict[str, KernelSignature]:
    """The kernels of the lowered modules. `root` is the whole input, which has them as they were written."""
    written = {(op.symbol, op.offset): op for op in _symbols(root)}
    found = {}
    for module, records in lowered:
        for kernel in records.symbols.values():
            if isinstance(kernel, Function) and kernel.is_kernel and kernel.body.blocks:
                original = written.get((kernel.label, kernel.offset), kernel)
                found[kernel.label] = KernelSignature(
                    [declared for declared, _ in _lowered_parameters(kernel, records.layout)],
                    _formals(kernel, records.layout, original),
                    _bounds(kernel, original, records, module.attributes),
                )
    return found


def _symbols(module: Op) -> Iterator[Op]:
    for op in (op for block in module.regions[0].blocks for op in block.ops):
        yield from _symbols(op) if op.holds_symbols else [op]


def _sizes(attribute: Attribute) -> Extent | None:
    return None if attribute is None else extent(INT32_ARRAY.read(attribute))


def _bounds(
    kernel: Function, written: Op, module: ModuleBuilder, module_attributes: Mapping[str, Attribute]
) -> Bounds:
    strings = module.annotate(kernel.attributes, "function", kernel, lambda _: None).strings
    attributes = kernel.attributes

    def listed(key: str) -> Extent | None:
        return extent(strings[key].split(",")) if key in strings else None

    required = listed("nvvm.reqntid") or _sizes(attributes.get("rocdl.reqd_work_group_size"))
    required = (
        required or extent(kernel.reqd_work_group_size) or _sizes(attributes.get("gpu.known_block_size"))
    )
    required = required or extent(written.properties.get("known_block_size"))
    least, most, _ = listed("amdgpu-flat-work-group-size") or (1, 0, 0)
    most = most or math.prod(listed("nvvm.maxntid") or [0])
    usual = extent([most]) if least == most else None
    warps = module_attributes.get("ttg.total-num-warps", module_attributes.get("ttg.num-warps"))
    if isinstance(warps, IntegerAttr) and module.target:
        usual = extent([warps.value * module.target.wave_size])
    shared = module_attributes.get("ttg.shared")
    dynamic = shared.value if isinstance(shared, IntegerAttr) else 0
    return Bounds(required, least, most or None, listed("nvvm.cluster_dim"), usual, dynamic)


def _formal(name: str, type: Type, layout: DataLayout, offset: int = 0) -> Formal:
    fields: list[Formal] = []
    length = None
    if isinstance(type, StructType):
        fields = [
            _formal(name, field, layout, layout.offset(type, index))
            for index, field in enumerate(type.fields)
        ]
    elif isinstance(type, ArrayType | VectorType) and type.element.bits % 8 == 0:
        fields, length = [_formal(name, type.element, layout)], type.length
    kind = (
        "pointer"
        if isinstance(type, PointerType)
        else str(type)
        if isinstance(type, IntType | FloatType)
        else "bytes"
    )
    return Formal(name, kind, layout.size(type), offset, fields=fields, length=length)


def _lowered_parameters(kernel: Function, layout: DataLayout) -> Iterator[tuple[Declared, Formal]]:
    for index, argument in enumerate(kernel.body.blocks[0].arguments):
        attributes = kernel.parameter_attributes[index] if kernel.parameter_attributes else {}
        copied = kernel.copied_type(index)
        type = copied or argument.type
        formal = _formal(argument.name.removeprefix("%") or f"arg{index}", type, layout)
        alignment = layout.alignments(type)[0]
        if isinstance(stated := attributes.get("llvm.align"), IntegerAttr):
            if copied:
                alignment = stated.value
            else:
                formal = formal._replace(alignment=stated.value)
        yield Declared(formal.name, formal.kind, formal.size, alignment), formal


def _element_bytes(element: Type, index_bytes: int, layout: DataLayout) -> int:
    return layout.size(element) if element.llvm else (element.bits + 7) // 8 or index_bytes


def _formals(kernel: Function, layout: DataLayout, written: Op) -> list[Formal]:
    """`written` is the kernel before its conversion, where it had another form."""
    lowered = [formal for _, formal in _lowered_parameters(kernel, layout)]
    signature = written.properties.get("function_type")
    if not isinstance(signature, Signature):
        # Converting the body of an llvm.func gives it new arguments, which have no names.
        names = [argument.name.removeprefix("%") for argument in written.regions[0].blocks[0].arguments]
        return [
            formal._replace(name=name or formal.name) for formal, name in zip(lowered, names, strict=True)
        ]
    is_bare, formals = len(signature.inputs) == len(lowered), list[Formal]()
    for argument in written.regions[0].blocks[0].arguments[: len(signature.inputs)]:
        type, name = argument.type, argument.name.removeprefix("%") or f"arg{len(formals)}"
        count = 3 + 2 * type.rank if isinstance(type, MemRefType) and not is_bare else 1
        own, lowered = lowered[:count], lowered[count:]
        if isinstance(type, MemRefType) and type.strided:
            index_bytes = 8 if is_bare else own[2].size
            strides: Sequence[int | None] = type.strided.strides
            if type.layout is None:
                strides = [-1 if stride is None else stride for stride in strides]
            size = _element_bytes(type.element, index_bytes, layout)
            memref = MemRef(
                str(type),
                str(type.element),
                size,
                type.sizes,
                strides,
                type.strided.offset,
                index_bytes,
                is_bare,
            )
            formals.append(own[not is_bare]._replace(name=name, kind="memref", memref=memref))
        else:
            formals.append(
                own[0]._replace(name=name, kind=str(type) if isinstance(type, FloatType) else own[0].kind)
            )
    return formals + lowered
