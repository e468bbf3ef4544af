"""A memref becomes a descriptor: a struct of two pointers, an offset, and arrays of sizes and strides.

The first pointer is the one that was allocated, and the second is aligned; elements are addressed from the
second. Whatever the memref's type states is taken from there, and not from the descriptor.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import mul
from typing import Any, cast

from translator.convert.expressions import Expr, constant, poison
from translator.convert.rewriter import Rewriter
from translator.convert.types import AMD_STACK
from translator.ir.memrefs import Extent, MemRefType
from translator.ir.operation import Value
from translator.ir.types import INDEX, PTR, PointerType, StructType, Type

ALLOCATED, ALIGNED, OFFSET, SIZES, STRIDES = range(5)
DYNAMIC_INDEX = -(1 << 31)  # marks the place of a value among the constant indices of llvm.getelementptr
Position = tuple[int, ...]


def memref_type(value: Value) -> MemRefType:
    """The type of a value that was verified to be a memref."""
    return cast("MemRefType", value.type)


def pointer_type(rewriter: Rewriter, type: MemRefType) -> PointerType:
    return cast("PointerType", cast("StructType", rewriter.type(type)).fields[ALIGNED])


def advance(pointer: Expr, element: Type, count: Expr, no_wrap: str = "none") -> Expr:
    """The address `count` elements after the pointer."""
    element = pointer.rewriter.type(element)
    fields = {"element": element, "constant_indices": (DYNAMIC_INDEX,), "no_wrap": no_wrap}
    return pointer.apply("getelementptr", count, result=None, **fields)


def bytes_of(element: Type, count: Expr) -> Expr:
    """The size of so many elements, which LLVM works out from the target's data layout."""
    null = Expr(count.rewriter, count.rewriter.op("llvm.mlir.zero", result=PTR))
    return advance(null, element, count).cast("ptrtoint", count.type)


def is_contiguous(type: MemRefType) -> bool:
    """Whether its type shows that its elements lie in row-major order, with no gaps."""
    dense = MemRefType(type.sizes, type.element).strides
    return type.layout is None or all(
        size == 1 or (stride is not None and stride == wanted)
        for size, stride, wanted in zip(type.sizes, type.strides, dense, strict=True)
    )


def stack_slot(
    rewriter: Rewriter,
    element: Type,
    count: Expr | int = 1,
    pointer: PointerType = PTR,
    alignment: int | None = None,
) -> Expr:
    """Room on the stack. AMD's is in an address space of its own, which a generic pointer is cast from."""
    own = PointerType(AMD_STACK) if rewriter.vendor == "amd" and pointer is PTR else pointer
    count = constant(rewriter, count, INDEX) if isinstance(count, int) else count
    slot = count.apply("alloca", result=own, element=rewriter.type(element), alignment=alignment)
    return slot.cast("addrspacecast", pointer)


def stated_or_given(rewriter: Rewriter, stated: Sequence[Extent], given: Sequence[Value]) -> list[Expr]:
    """Each extent as a constant or, where it is not stated, as the next of the values."""
    remaining = iter(given)
    return [
        Expr(rewriter, next(remaining) if each is None else rewriter.constant(each, INDEX)) for each in stated
    ]


def row_major_strides(rewriter: Rewriter, type: MemRefType, sizes: Sequence[Expr]) -> list[Expr]:
    strides: list[Expr] = []
    for place, stated in reversed(list(enumerate(type.strides))):
        strides.insert(
            0, strides[0] * sizes[place + 1] if stated is None else constant(rewriter, stated, INDEX)
        )
    return strides


class Descriptor:
    def __init__(self, rewriter: Rewriter, memref: Value, type: MemRefType | None = None) -> None:
        """`type` is needed for a value of the new tree."""
        self.rewriter, self.type, self.struct = rewriter, type or memref_type(memref), Expr(rewriter, memref)

    def allocated(self) -> Expr:
        return self.struct.field(ALLOCATED)

    def aligned(self) -> Expr:
        return self.struct.field(ALIGNED)

    def offset(self) -> Expr:
        return self._extent(self.type.offset, OFFSET)

    def size(self, dimension: int) -> Expr:
        return self._extent(self.type.sizes[dimension], SIZES, dimension)

    def stride(self, dimension: int) -> Expr:
        return self._extent(self.type.strides[dimension], STRIDES, dimension)

    def count(self) -> Expr:
        """The number of elements."""
        return reduce(mul, map(self.size, range(self.type.rank)), constant(self.rewriter, 1, INDEX))

    def _extent(self, stated: Extent, *position: int) -> Expr:
        return self.struct.field(*position) if stated is None else constant(self.rewriter, stated, INDEX)

    def fields(self) -> list[Expr]:
        """All that the struct holds, in the order in which a function takes it."""
        extents = [(array, dimension) for array in (SIZES, STRIDES) for dimension in range(self.type.rank)]
        return [self.struct.field(*position) for position in [(ALLOCATED,), (ALIGNED,), (OFFSET,), *extents]]

    def address(self, indices: Sequence[Value] = (), *, in_bounds: bool = False) -> Expr:
        """The address of an element or, with no indices, of the first."""
        element, address = self.type.element, self.aligned()
        if self.type.offset != 0:
            address = advance(address, element, self.offset())
        # A stride may be negative, as in a reversed view, unless the type says otherwise.
        ascends = self.type.layout is None or all(
            each is not None and each >= 0 for each in self.type.strides
        )
        overflow, no_wrap = ("nsw|nuw", "inbounds|nuw") if ascends else ("nsw", "inbounds")
        if not in_bounds:
            overflow = no_wrap = "none"
        total = None
        for dimension, index in enumerate(indices):
            term = Expr(self.rewriter, index)
            if self.type.strides[dimension] != 1:
                term = term.apply("mul", self.stride(dimension), overflow=overflow)
            total = total.apply("add", term, overflow=overflow) if total else term
        return advance(address, element, total, no_wrap) if total else address


def pack(
    type: MemRefType,
    allocated: Expr,
    aligned: Expr,
    offset: Expr | int,
    extents: Mapping[Any, Expr | int],
) -> Value:
    """A descriptor. `extents` holds the sizes and strides by their place in it."""
    rewriter = aligned.rewriter
    struct = poison(rewriter, type)
    parts = {(ALLOCATED,): allocated, (ALIGNED,): aligned, (OFFSET,): offset, **extents}
    for position, part in parts.items():
        field = constant(rewriter, part, INDEX) if isinstance(part, int) else part
        struct = struct.with_field(position, field)
    return struct.value


def extents_of(sizes: Sequence[Expr | int], strides: Sequence[Expr | int]) -> dict[Position, Expr | int]:
    return {
        (array, dimension): extents[dimension]
        for dimension in range(len(sizes))
        for array, extents in ((SIZES, sizes), (STRIDES, strides))
    }


def pack_fields(type: MemRefType, fields: Sequence[Expr]) -> Value:
    """The inverse of `Descriptor.fields`."""
    allocated, aligned, offset, *extents = fields
    return pack(type, allocated, aligned, offset, extents_of(extents[: type.rank], extents[type.rank :]))


def is_static(type: Type) -> bool:
    """Whether it is a memref whose type states all but its pointers."""
    return isinstance(type, MemRefType) and None not in (*type.sizes, *type.strides, type.offset)


def pack_static(type: MemRefType, aligned: Expr, allocated: Expr | None = None) -> Value:
    sizes, strides = cast("Sequence[int]", type.sizes), cast("Sequence[int]", type.strides)
    return pack(type, allocated or aligned, aligned, type.offset or 0, extents_of(sizes, strides))
