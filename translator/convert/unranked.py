"""An unranked memref becomes a pair: its rank, and a pointer to a ranked descriptor on the stack."""

from __future__ import annotations

from typing import cast

from translator.convert.descriptors import (
    ALIGNED,
    ALLOCATED,
    DYNAMIC_INDEX,
    SIZES,
    Descriptor,
    pointer_type,
    stack_slot,
)
from translator.convert.expressions import Expr, constant, poison
from translator.convert.rewriter import Rewriter
from translator.ir.memrefs import MemRefType, UnrankedMemRefType
from translator.ir.operation import Value
from translator.ir.types import INDEX, PTR, ArrayType, PointerType, StructType, Type

RANK, DESCRIPTOR = range(2)


class Unranked:
    def __init__(self, rewriter: Rewriter, memref: Value, type: Type | None = None) -> None:
        """`type` is needed for a value of the new tree."""
        self.rewriter, self.pair = rewriter, Expr(rewriter, memref)
        self.type = cast("UnrankedMemRefType", type or memref.type)
        self.pointer = element_pointer(rewriter, self.type)

    def rank(self) -> Expr:
        return self.pair.field(RANK)

    def descriptor(self) -> Expr:
        return self.pair.field(DESCRIPTOR)

    def allocated(self) -> Expr:
        return field_address(self.descriptor(), self.pointer, ALLOCATED).apply("load", result=self.pointer)

    def aligned(self) -> Expr:
        return field_address(self.descriptor(), self.pointer, ALIGNED).apply("load", result=self.pointer)

    def size(self, dimension: Expr) -> Expr:
        return field_address(self.descriptor(), self.pointer, SIZES, dimension).apply("load", result=INDEX)

    def copied_to(self, room: Expr) -> Value:
        """The same memref, with a copy of its descriptor at this address."""
        size = descriptor_bytes(self.rank(), self.pointer)
        self.rewriter.op("llvm.intr.memcpy", room.value, self.descriptor().value, size.value, volatile=False)
        return self.pair.with_field([DESCRIPTOR], room).value


def element_pointer(rewriter: Rewriter, type: UnrankedMemRefType) -> PointerType:
    return pointer_type(rewriter, MemRefType((), type.element, None, type.space))


def field_address(descriptor: Expr, pointer: PointerType, field: int, extent: Expr | None = None) -> Expr:
    """The address of a field of a descriptor of any rank. `extent` counts through the sizes and then the strides."""
    index = descriptor.rewriter.index_type
    header = StructType([pointer, pointer, index, ArrayType(0, index)])
    path, values = ((0, field, DYNAMIC_INDEX), [extent]) if extent else ((0, field), [])
    return descriptor.apply("getelementptr", *values, element=header, constant_indices=path)


def descriptor_bytes(rank: Expr, pointer: PointerType) -> Expr:
    null = Expr(rank.rewriter, rank.rewriter.op("llvm.mlir.zero", result=PTR))
    return field_address(null, pointer, SIZES, rank + rank).cast("ptrtoint", rank.type)


def stack_room(rank: Expr) -> Expr:
    """Room on the stack for a descriptor of this rank."""
    with rank.rewriter.placing_alloca(is_fixed=False):
        return stack_slot(rank.rewriter, StructType([PTR, PTR]), rank + 2)


def pack_unranked(type: Type, rank: Expr, descriptor: Expr) -> Value:
    return poison(rank.rewriter, type).with_field([RANK], rank).with_field([DESCRIPTOR], descriptor).value


def without_rank(rewriter: Rewriter, memref: Value) -> Value:
    """A ranked memref as an unranked one. An unranked one is left as it is."""
    if not isinstance(type := memref.type, MemRefType):
        return memref
    with rewriter.placing_alloca(is_fixed=True):
        slot = stack_slot(rewriter, type)
    rewriter.op("llvm.store", memref, slot.value)
    return pack_unranked(
        UnrankedMemRefType(type.element, type.space), constant(rewriter, type.rank, INDEX), slot
    )


def moved_to_heap(memref: Unranked) -> Value:
    """For returning it, since its descriptor may be in the frame that ends."""
    size = descriptor_bytes(memref.rank(), memref.pointer)
    return memref.copied_to(Expr(memref.rewriter, memref.rewriter.call("malloc", size.value, returns=PTR)))


def moved_to_stack(memref: Unranked) -> Value:
    """For the caller, which frees the descriptor that was returned."""
    moved = memref.copied_to(stack_room(memref.rank()))
    memref.rewriter.call("free", memref.descriptor().value)
    return moved


def any_descriptor(rewriter: Rewriter, memref: Value) -> Descriptor | Unranked:
    """For the pointers of a memref that may have a rank or not."""
    return (Descriptor if isinstance(memref.type, MemRefType) else Unranked)(rewriter, memref)
