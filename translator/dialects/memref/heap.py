"""Memory that is allocated and freed, and copies between memrefs."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from translator.convert.descriptors import (
    Descriptor,
    advance,
    bytes_of,
    is_contiguous,
    memref_type,
    pack_static,
    pointer_type,
    stack_slot,
)
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.rows import row_type
from translator.convert.types import ANY_MEMREF, SHARED_SPACE
from translator.convert.unranked import any_descriptor, without_rank
from translator.dialects.higher import memref
from translator.dialects.memref.storage import WIDEST_ACCESS, Allocation, shared_array
from translator.dialects.memref.views import may_equal
from translator.ir.memrefs import MemRefType, UnrankedMemRefType
from translator.ir.operation import Value
from translator.ir.types import I8, I64, INDEX, PTR, ArrayType, PointerType, ShapedType
from translator.opdef import fields
from translator.support.problems import Problem, brief

_HEAP_SPACES = (0, 1)


def _is_workgroup_memory(rewriter: Rewriter, pointer: PointerType) -> bool:
    """Whether it is that, or else the heap. Other memory of a GPU cannot be allocated."""
    if rewriter.vendor not in ("nvidia", "amd") or (
        rewriter.vendor == "nvidia" and pointer.space in _HEAP_SPACES
    ):
        return False
    if pointer.space != SHARED_SPACE:
        hint = "use memref.alloca or #gpu.address_space<workgroup>, or pass the kernel a buffer"
        raise Problem(
            f"{rewriter.target} has no heap in address space {pointer.space}", code="wrong-chip", hint=hint
        )
    return True


@memref.op("alloc")
class Alloc(Allocation):
    """Room on the heap. In a GPU's workgroup memory it is an array that the block shares while the kernel runs."""

    def convert(self, rewriter: Rewriter) -> Value:
        type = memref_type(self.memref)
        pointer = pointer_type(rewriter, type)
        if _is_workgroup_memory(rewriter, pointer):
            return self._shared(rewriter, type)
        sizes, strides, count = self.extents(rewriter)
        size, alignment = bytes_of(type.element, count), self._heap_alignment(rewriter)
        padded = size + alignment if alignment else size
        start = allocated = Expr(rewriter, rewriter.call("malloc", padded.value, returns=PTR))
        if alignment:
            start = advance(allocated, I8, 0 - allocated.cast("ptrtoint", size.type) & alignment - 1)
        return self.pack(
            allocated.cast("addrspacecast", pointer), start.cast("addrspacecast", pointer), sizes, strides
        )

    def _heap_alignment(self, rewriter: Rewriter) -> int:
        """0 where malloc's own is enough. LLVM takes a vector to be aligned to its size."""
        element = memref_type(self.memref).element
        bits = rewriter.type(row_type(element)).bits if isinstance(element, ShapedType) else 0
        return max(self.alignment or 0, bits and 1 << ((bits - 1) // 8).bit_length())

    def _shared(self, rewriter: Rewriter, type: MemRefType) -> Value:
        if not type.has_static_shape:
            hint = "take a memref.view of gpu.dynamic_shared_memory"
            raise Problem(
                f"workgroup memory needs a static shape, not {brief(type)}", code="unsupported", hint=hint
            )
        # An array of no elements would stand for the launch's dynamic memory.
        array = ArrayType(math.prod(size or 0 for size in type.sizes) or 1, rewriter.type(type.element))
        alignment = self.alignment or max(WIDEST_ACCESS, self._heap_alignment(rewriter))
        label = rewriter.new_label("__shared")
        if not self.alignment:
            rewriter.leave_alignment_open(label)
        return pack_static(type, shared_array(rewriter, label, array, "internal", alignment))


@memref.op("dealloc")
class Dealloc(ConvertedOp):
    """Free what memref.alloc gave."""

    syntax = "{memref} {attrs} : {memref.type}"
    memref = fields.operand(ANY_MEMREF)

    def convert(self, rewriter: Rewriter) -> None:
        allocated = any_descriptor(rewriter, self.memref).allocated()
        assert isinstance(allocated.type, PointerType)
        if not _is_workgroup_memory(rewriter, allocated.type):
            rewriter.call("free", allocated.cast("addrspacecast", PTR).value)


def check_copy(source: Value, target: Value) -> Iterator[Problem]:
    one, other = memref_type(source), memref_type(target)
    is_ranked = not isinstance(source.type, UnrankedMemRefType) and not isinstance(
        target.type, UnrankedMemRefType
    )
    if one.element is not other.element or (is_ranked and not may_equal(one.sizes, other.sizes)):
        message = f"{brief(one)} and {brief(other)} differ in their shape or their elements"
        yield Problem(message, code="type-mismatch")


@memref.op("copy")
class Copy(ConvertedOp):
    """Copy every element to another memref of the same shape. The layouts may differ."""

    syntax = "{source}, {target} {attrs} : {source.type} to {target.type}"
    source, target = fields.operand(ANY_MEMREF), fields.operand(ANY_MEMREF)

    def verify(self) -> Iterator[Problem]:
        return check_copy(self.source, self.target)

    def convert(self, rewriter: Rewriter) -> None:
        if any(isinstance(each.type, UnrankedMemRefType) for each in self.operands):
            self._call_runtime(rewriter)
            return
        source, target = Descriptor(rewriter, self.source), Descriptor(rewriter, self.target)
        if is_contiguous(source.type) and is_contiguous(target.type):
            size = bytes_of(source.type.element, source.count())
            rewriter.op(
                "llvm.intr.memcpy", target.address().value, source.address().value, size.value, volatile=False
            )
        else:
            _copy_elements(source, target, [])

    def _call_runtime(self, rewriter: Rewriter) -> None:
        if rewriter.vendor in ("nvidia", "amd"):
            hint = "give it a rank with memref.cast"
            raise Problem("a GPU cannot copy an unranked memref", code="wrong-chip", hint=hint)
        pointers = []
        for each in self.operands:
            pair = Expr(rewriter, without_rank(rewriter, each))
            with rewriter.placing_alloca(is_fixed=True):
                pointers.append(stack_slot(rewriter, pair.type).value)
            rewriter.op("llvm.store", pair.value, pointers[-1])
        size = bytes_of(memref_type(self.source).element, constant(rewriter, 1, INDEX))
        rewriter.call("memrefCopy", size.resize(I64).value, *pointers)


def _copy_elements(source: Descriptor, target: Descriptor, indices: Sequence[Value]) -> None:
    """A loop over each dimension that `indices` does not reach yet."""
    rewriter = source.rewriter
    if len(indices) == source.type.rank:
        element = source.address(indices).apply("load", result=source.type.element)
        rewriter.op("llvm.store", element.value, target.address(indices).value)
        return
    header, body, done = rewriter.new_block(INDEX), rewriter.new_block(), rewriter.new_block()
    size = source.size(len(indices))
    rewriter.branch(header, [size.like(0).value])
    index = Expr(rewriter, rewriter.move_to(header)[0])
    rewriter.branch_if(index.compare("slt", size).value, body, done)
    rewriter.move_to(body)
    _copy_elements(source, target, [*indices, index.value])
    rewriter.branch(header, [(index + 1).value])
    rewriter.move_to(done)
