"""What a kernel states about its parameters and its launch."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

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
from translator.launch.formals import Formal, MemRef
from translator.launch.kernel import Extent, extent
from translator.launch.sizes import Bounds
from translator.lowering.module import ModuleBuilder
from translator.opdef.kinds import INT32_ARRAY

_MOST_FIELDS = 1 << 12  # a longer array can be passed only as bytes


def _sizes(attribute: Attribute) -> Extent | None:
    return None if attribute is None else extent(INT32_ARRAY.read(attribute))


def bounds_of(kernel: Function, module: ModuleBuilder, module_attributes: dict[str, Attribute]) -> Bounds:
    strings = module.annotate(kernel.attributes, "function", kernel, lambda _: None).strings
    attributes = kernel.attributes

    def listed(key: str) -> Extent | None:
        return extent(strings[key].split(",")) if key in strings else None

    required = listed("nvvm.reqntid") or _sizes(attributes.get("rocdl.reqd_work_group_size"))
    required = (
        required or extent(kernel.reqd_work_group_size) or _sizes(attributes.get("gpu.known_block_size"))
    )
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
    if isinstance(type, StructType):
        fields = [
            _formal(name, field, layout, layout.offset(type, index))
            for index, field in enumerate(type.fields)
        ]
    elif (
        isinstance(type, ArrayType | VectorType)
        and type.length <= _MOST_FIELDS
        and type.element.bits % 8 == 0
    ):
        fields = [
            _formal(name, type.element, layout, index * layout.size(type.element))
            for index in range(type.length)
        ]
    kind = (
        "pointer"
        if isinstance(type, PointerType)
        else str(type)
        if isinstance(type, IntType | FloatType)
        else "bytes"
    )
    return Formal(name, kind, layout.size(type), offset, fields=fields)


def _lowered_formals(kernel: Function, layout: DataLayout) -> Iterator[Formal]:
    for index, argument in enumerate(kernel.body.blocks[0].arguments):
        attributes = kernel.parameter_attributes[index] if kernel.parameter_attributes else {}
        copied = attributes.get("llvm.byval", attributes.get("llvm.byref"))
        stated = attributes.get("llvm.align")
        formal = _formal(
            argument.name.removeprefix("%") or f"arg{index}",
            copied if isinstance(copied, Type) else argument.type,
            layout,
        )
        yield (
            formal._replace(alignment=stated.value)
            if isinstance(stated, IntegerAttr) and not copied
            else formal
        )


def _element_bytes(element: Type, index_bytes: int, layout: DataLayout) -> int:
    return layout.size(element) if element.llvm else (element.bits + 7) // 8 or index_bytes


def formals_of(kernel: Function, layout: DataLayout, written: Op | None) -> list[Formal]:
    """`written` is the kernel before its conversion, where it had another form."""
    lowered = list(_lowered_formals(kernel, layout))
    signature = written.properties.get("function_type") if written else None
    if not written or not isinstance(signature, Signature):
        return lowered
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
