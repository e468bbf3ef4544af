"""Copies of a box of a tensor by the tensor memory accelerator, and the tensor maps that describe them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import cast

from translator.convert.descriptors import Descriptor, advance, memref_type, stack_slot
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE, UNRANKED_MEMREF, address_space
from translator.convert.unranked import Unranked
from translator.dialects.gpu.chips import check_host
from translator.dialects.higher import nvgpu
from translator.dialects.nvgpu.barriers import BarrierOp, as_i32
from translator.dialects.nvgpu.types import ShortType, TensorMapInterleave, TensorMapType
from translator.dialects.nvvm.chips import HOPPER
from translator.ir.operation import Value
from translator.ir.types import BF16, F16, F32, F64, I1, I16, I32, I64, INDEX, PTR, IntType, PointerType, Type
from translator.opdef import fields
from translator.support.problems import Problem, brief, counted
from translator.targets import ANY, Needs, ptx

_TENSOR_MAP = TensorMapType.all()
_MOST_DIMENSIONS, _LONGEST_SIDE, _MAP_BYTES = 5, 256, 128
_CLUSTER_SHARED = PointerType(7)
# CUDA's numbers for the types of elements. A copy moves any other type as the unsigned integer of its size.
_DATA_TYPES: dict[Type, int] = {
    I32: 3,
    IntType(32, "s"): 3,
    I64: 5,
    IntType(64, "s"): 5,
    F16: 6,
    F32: 7,
    F64: 8,
    BF16: 9,
}
_UNSIGNED_TYPES = {8: 0, 16: 1, 32: 2, 64: 4}


def map_type(value: Value) -> TensorMapType:
    return cast("TensorMapType", value.type)


def check_map(type: TensorMapType) -> Iterator[Problem]:
    box = type.tensor
    if address_space(box.space, None) != SHARED_SPACE:
        yield Problem(f"the box {brief(box)} must be in workgroup memory", code="type-mismatch")
    if not 0 < box.rank <= _MOST_DIMENSIONS or any(
        size not in range(1, _LONGEST_SIDE + 1) for size in box.sizes
    ):
        message = (
            f"the box {brief(box)} must have 1 to {_MOST_DIMENSIONS} sizes, each from 1 to {_LONGEST_SIDE}"
        )
        yield Problem(message, code="out-of-range")
    elif type.interleave is TensorMapInterleave.NONE:
        row, span = (box.sizes[-1] or 0) * box.element.bits // 8, 16 << type.swizzle
        if row % 16 or (type.swizzle and row > span):
            most = f", and with {type.swizzle} at most {span}" * bool(type.swizzle)
            yield Problem(
                f"a row of the box has {row} bytes, but must have a multiple of 16{most}", code="out-of-range"
            )


def _box_address(rewriter: Rewriter, type: TensorMapType, memory: Value) -> Expr:
    """A box starts at a multiple of 128 bytes, and a swizzled one where its pattern of eight rows does."""
    size = math.prod(size or 0 for size in type.tensor.sizes) * type.tensor.element.bits // 8
    rewriter.align_boxes(size, 128 << type.swizzle)
    return Descriptor(rewriter, memory).address()


def _check_copy(type: TensorMapType, memory: Value, coordinates: Sequence[Value]) -> Iterator[Problem]:
    box, shared = type.tensor, memref_type(memory)
    yield from check_map(type)
    if len(coordinates) != box.rank:
        yield Problem(
            f"it takes {counted(box.rank, 'coordinate')}, not {len(coordinates)}", code="operand-count"
        )
    if (box.sizes, box.element, SHARED_SPACE) != (
        shared.sizes,
        shared.element,
        address_space(shared.space, None),
    ):
        yield Problem(
            f"{brief(shared)} must be workgroup memory for the box {brief(box)}", code="type-mismatch"
        )


@nvgpu.op("tma.async.load", needs=HOPPER)
class Load(BarrierOp):
    """Start copying a box to shared memory, and count its bytes at a barrier. The innermost coordinate is first."""

    syntax = (
        "{tensor_map_descriptor}[{coordinates}], {barriers}[{mbar_id}] to {dst} (multicast_mask = {multicast_mask})?"
        " (, predicate = {predicate})? {attrs} : {map_type}, {group_type} -> {dst.type}"
    )
    operand_order = "dst barriers tensor_map_descriptor coordinates mbar_id multicast_mask predicate"
    positional = "tensor_map_descriptor coordinates barriers mbar_id dst"
    map_type = ShortType("tensor_map_descriptor", TensorMapType)
    dst, tensor_map_descriptor = fields.operand(MEMREF), fields.operand(_TENSOR_MAP)
    coordinates = fields.variadic_operand(INDEX)
    multicast_mask, predicate = fields.optional_operand(I16), fields.optional_operand(I1)

    def verify(self) -> Iterator[Problem]:
        return _check_copy(map_type(self.tensor_map_descriptor), self.dst, self.coordinates)

    def convert(self, rewriter: Rewriter) -> None:
        target = _box_address(rewriter, map_type(self.tensor_map_descriptor), self.dst)
        place = [as_i32(rewriter, each) for each in self.coordinates]
        operands = (
            target.cast("addrspacecast", _CLUSTER_SHARED).value,
            self.tensor_map_descriptor,
            place,
            self.barrier(rewriter),
        )
        options = (), self.multicast_mask, None, self.predicate
        rewriter.op("nvvm.cp.async.bulk.tensor.shared.cluster.global", *operands, *options)


class MapOp(ConvertedOp):
    map_type = ShortType("tensor_map_descriptor", TensorMapType)
    tensor_map_descriptor = fields.operand(_TENSOR_MAP)


@nvgpu.op("tma.async.store", needs=HOPPER)
class Store(MapOp):
    """Start copying a box from shared memory to its tensor. The innermost coordinate is first."""

    syntax = (
        "{src} to {tensor_map_descriptor}[{coordinates}] (, predicate = {predicate})? {attrs}"
        " : {src.type} -> {map_type}"
    )
    operand_order = "src tensor_map_descriptor coordinates predicate"
    src, coordinates, predicate = (
        fields.operand(MEMREF),
        fields.variadic_operand(INDEX),
        fields.optional_operand(I1),
    )

    def verify(self) -> Iterator[Problem]:
        return _check_copy(map_type(self.tensor_map_descriptor), self.src, self.coordinates)

    def convert(self, rewriter: Rewriter) -> None:
        source, place = (
            _box_address(rewriter, map_type(self.tensor_map_descriptor), self.src),
            [as_i32(rewriter, each) for each in self.coordinates],
        )
        operands = self.tensor_map_descriptor, source.value, place, None, self.predicate
        rewriter.op("nvvm.cp.async.bulk.tensor.global.shared.cta", *operands)


@nvgpu.op("tma.prefetch.descriptor", needs=HOPPER)
class Prefetch(MapOp):
    """Bring a tensor map into the cache."""

    syntax = "{tensor_map_descriptor} (, predicate = {predicate})? {attrs} : {map_type}"
    predicate = fields.optional_operand(I1)

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op("nvvm.prefetch", self.tensor_map_descriptor, self.predicate, tensormap=True)


@nvgpu.op("tma.fence.descriptor", needs=HOPPER & ptx(83))
class Fence(MapOp):
    """Let later copies see what the host or another kernel wrote to a tensor map."""

    syntax = "{tensor_map_descriptor} {attrs} : {map_type}"

    def convert(self, rewriter: Rewriter) -> None:
        size = rewriter.constant(_MAP_BYTES, I32)
        rewriter.op("nvvm.fence.proxy.acquire", self.tensor_map_descriptor, size, scope="sys")


@nvgpu.op("tma.create.descriptor")
class CreateMap(ConvertedOp):
    """On the host, make a tensor map in the GPU's memory, for a contiguous tensor and a box of these sizes."""

    syntax = "{tensor} box[{box_dimensions}] {attrs} : {tensor.type} -> {map_type}"
    map_type = ShortType("tensor_map", TensorMapType)
    tensor, box_dimensions = fields.operand(UNRANKED_MEMREF), fields.variadic_operand(INDEX)
    tensor_map = fields.result(_TENSOR_MAP)

    def requirement(self) -> Needs:
        return ANY  # this op is host code, unlike the rest of the dialect

    def verify(self) -> Iterator[Problem]:
        type, element = map_type(self.tensor_map), memref_type(self.tensor).element
        yield from check_map(type)
        if not 0 < len(self.box_dimensions) <= _MOST_DIMENSIONS:
            yield Problem(f"a box has 1 to {_MOST_DIMENSIONS} sizes", code="operand-count")
        if element.bits not in _UNSIGNED_TYPES:
            yield Problem(
                f"a tensor map has elements of 8, 16, 32 or 64 bits, not {element}", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        check_host(rewriter)
        type, tensor = map_type(self.tensor_map), Unranked(rewriter, self.tensor)
        with rewriter.at_entry():
            box = stack_slot(rewriter, I64, _MOST_DIMENSIONS)
        for place, size in enumerate(self.box_dimensions):
            address = advance(box, I64, constant(rewriter, place, INDEX))
            rewriter.op("llvm.store", Expr(rewriter, size).resize(I64).value, address.value)
        element = tensor.type.element
        codes = (
            _DATA_TYPES.get(element, _UNSIGNED_TYPES[element.bits]),
            type.interleave,
            type.swizzle,
            type.l2promo,
            type.oob,
        )
        settings = [rewriter.constant(int(code), I64) for code in codes]
        arguments = tensor.rank().resize(I64).value, tensor.descriptor().value, *settings, box.value
        made: Value = rewriter.call("mgpuTensorMapEncodeTiledMemref", *arguments, returns=PTR)
        return made
