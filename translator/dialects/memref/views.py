"""Ops that give another memref of the same memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import add
from typing import Any

from translator.convert.descriptors import (
    ALIGNED,
    ALLOCATED,
    OFFSET,
    SIZES,
    STRIDES,
    Descriptor,
    advance,
    bytes_of,
    extents_of,
    memref_type,
    pack,
    pack_fields,
    pointer_type,
    row_major_strides,
    stated_or_given,
)
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import ANY_MEMREF, MEMREF
from translator.convert.unranked import (
    Unranked,
    any_descriptor,
    element_pointer,
    field_address,
    pack_unranked,
    stack_room,
    without_rank,
)
from translator.dialects.higher import memref
from translator.dialects.memref.index_lists import DYNAMIC, IndexList, check_list, mixed
from translator.dialects.memref.storage import check_dynamic_sizes, check_row_major
from translator.ir.attributes import spell
from translator.ir.memrefs import Extent, MemRefType, StridedLayout, UnrankedMemRefType, plus, times
from translator.ir.operation import Op, Value
from translator.ir.types import I8, INDEX, Type
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, brief


def may_equal(first: Sequence[Extent], second: Sequence[Extent]) -> bool:
    return len(first) == len(second) and all(
        a == b or None in (a, b) for a, b in zip(first, second, strict=True)
    )


def _differ(source: MemRefType, result: MemRefType, what: str) -> Problem:
    return Problem(f"{brief(source)} and {brief(result)} differ in {what}", code="type-mismatch")


def check_same_memory(source: MemRefType, result: MemRefType) -> Iterator[Problem]:
    if source.element is not result.element:
        yield _differ(source, result, "their elements")
    elif spell(source.space) != spell(result.space):
        yield _differ(source, result, "memory space")


class Cast(ConvertedOp):
    syntax = "{source} {attrs} : {source.type} to {dest.type}"
    source, dest = fields.operand(ANY_MEMREF), fields.result(ANY_MEMREF)


@memref.op("cast")
class ShapeCast(Cast):
    """The same memref, with more or less of its rank, sizes and strides stated in the type."""

    def verify(self) -> Iterator[Problem]:
        source, dest = memref_type(self.source), memref_type(self.dest)
        yield from check_same_memory(source, dest)
        if unranked := [
            each for each in (self.source, self.dest) if isinstance(each.type, UnrankedMemRefType)
        ]:
            if len(unranked) == 2:
                yield Problem("one of its two memrefs must have a rank", code="type-mismatch")
        elif not may_equal(source.sizes, dest.sizes):
            yield _differ(source, dest, "shape")
        elif not may_equal([source.offset, *used_strides(source)], [dest.offset, *used_strides(dest)]):
            yield _differ(source, dest, "layout")

    def convert(self, rewriter: Rewriter) -> Value:
        if isinstance(self.dest.type, UnrankedMemRefType):
            return without_rank(rewriter, self.source)
        if isinstance(self.source.type, UnrankedMemRefType):
            return Unranked(rewriter, self.source).descriptor().apply("load", result=self.dest.type).value
        return self.source


def used_strides(type: MemRefType) -> list[Extent]:
    """The stride of a dimension of size one is never used."""
    return [None if size == 1 else stride for size, stride in zip(type.sizes, type.strides, strict=True)]


@memref.op("memory_space_cast")
class SpaceCast(Cast):
    """The same memref, through pointers of another address space."""

    def verify(self) -> Iterator[Problem]:
        source, dest = memref_type(self.source), memref_type(self.dest)
        if isinstance(self.source.type, UnrankedMemRefType):
            wanted: Type = UnrankedMemRefType(source.element, dest.space)
        else:
            wanted = MemRefType(source.sizes, source.element, source.layout, dest.space)
        if wanted is not dest:
            yield _differ(source, dest, "more than their memory space")

    def convert(self, rewriter: Rewriter) -> Value:
        if isinstance(self.dest.type, UnrankedMemRefType):
            return _with_pointers_cast(Unranked(rewriter, self.source), self.dest.type)
        type, parts = memref_type(self.dest), Descriptor(rewriter, self.source).fields()
        pointers = [each.cast("addrspacecast", pointer_type(rewriter, type)) for each in parts[:2]]
        return pack_fields(type, pointers + parts[2:])


def _with_pointers_cast(source: Unranked, type: UnrankedMemRefType) -> Value:
    """The two spaces' pointers may differ in size, so the new descriptor is filled field by field."""
    rewriter, rank = source.rewriter, source.rank()
    pointer, room = element_pointer(rewriter, type), stack_room(rank)
    for field, old in ((ALLOCATED, source.allocated()), (ALIGNED, source.aligned())):
        rewriter.op(
            "llvm.store", old.cast("addrspacecast", pointer).value, field_address(room, pointer, field).value
        )
    rest = field_address(room, pointer, OFFSET), field_address(source.descriptor(), source.pointer, OFFSET)
    size = bytes_of(INDEX, rank + rank + 1)
    rewriter.op("llvm.intr.memcpy", rest[0].value, rest[1].value, size.value, volatile=False)
    return pack_unranked(type, rank, room)


@memref.op("view")
class View(ConvertedOp):
    """A row-major memref that starts some bytes into a buffer of bytes."""

    syntax = "{source}[{byte_shift}][{sizes}] {attrs} : {source.type} to {result.type}"
    source, byte_shift, sizes = fields.operand(MEMREF), fields.operand(INDEX), fields.variadic_operand(INDEX)
    result = fields.result(MEMREF)

    def verify(self) -> Iterator[Problem]:
        source, result = memref_type(self.source), memref_type(self.result)
        if source.rank != 1 or source.element is not I8:
            yield Problem(f"the source must be a 1-D memref of i8, not {brief(source)}", code="type-mismatch")
        if spell(source.space) != spell(result.space):
            yield _differ(source, result, "memory space")
        yield from (
            *check_row_major(source),
            *check_row_major(result),
            *check_dynamic_sizes(result, self.sizes),
        )

    def convert(self, rewriter: Rewriter) -> Value:
        source, type = Descriptor(rewriter, self.source), memref_type(self.result)
        start = advance(source.aligned(), I8, Expr(rewriter, self.byte_shift))
        sizes = stated_or_given(rewriter, type.sizes, self.sizes)
        parts = (SIZES, sizes), (STRIDES, row_major_strides(rewriter, type, sizes))
        places = {
            (array, place): each[place] for place in reversed(range(type.rank)) for array, each in parts
        }
        return pack(type, source.allocated(), start, 0, places)


def extents(integers: Sequence[int]) -> list[Extent]:
    return [None if each == DYNAMIC else each for each in integers]


class Strided(ConvertedOp):
    """An op that lists offsets, sizes and strides."""

    offset_list = IndexList("offsets", "static_offsets")
    size_list, stride_list = IndexList("sizes", "static_sizes"), IndexList("strides", "static_strides")
    source = fields.operand(MEMREF)
    offsets, sizes, strides = (fields.variadic_operand(INDEX) for _ in range(3))
    static_offsets, static_sizes, static_strides = (fields.attr("", INT64_ARRAY) for _ in range(3))
    result = fields.result(MEMREF)
    positional = "source offsets sizes strides result"
    build_arguments = {
        **dict.fromkeys(["offsets", "sizes", "strides"], "Sequence[Value | int]"),
        **dict.fromkeys(["static_offsets", "static_sizes", "static_strides"]),
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        for each in (cls.offset_list, cls.size_list, cls.stride_list):
            each.split(given)

    def check_lists(self, offsets: int, rank: int) -> None:
        """Raise the first problem, since the further checks need lists of the right lengths."""
        for problem in (
            *check_same_memory(memref_type(self.source), memref_type(self.result)),
            *check_list("offset", self.static_offsets, self.offsets, offsets),
            *check_list("size", self.static_sizes, self.sizes, rank),
            *check_list("stride", self.static_strides, self.strides, rank),
        ):
            raise problem
        if any(DYNAMIC < each < 0 for each in (*self.static_offsets, *self.static_sizes)):
            raise Problem("its offsets and sizes cannot be negative", code="out-of-range")

    def lists(self, rewriter: Rewriter) -> list[list[Expr]]:
        return [
            [
                constant(rewriter, each, INDEX) if isinstance(each, int) else Expr(rewriter, each)
                for each in entries
            ]
            for entries in (
                mixed(self.static_offsets, self.offsets),
                mixed(self.static_sizes, self.sizes),
                mixed(self.static_strides, self.strides),
            )
        ]

    def mismatch(self, sizes: Sequence[Extent], layout: StridedLayout) -> Problem:
        result = memref_type(self.result)
        expected = MemRefType(sizes, result.element, layout, result.space)
        return Problem(f"its lists give {brief(expected)}, not {brief(result)}", code="type-mismatch")


@memref.op("reinterpret_cast")
class Reinterpret(Strided):
    """The same buffer with a new offset, sizes and strides."""

    syntax = (
        "{source} to offset: {offset_list}, sizes: {size_list}, strides: {stride_list} {attrs}"
        " : {source.type} to {result.type}"
    )
    source = fields.operand(ANY_MEMREF)

    def verify(self) -> Iterator[Problem]:
        result = memref_type(self.result)
        self.check_lists(1, result.rank)
        offsets, sizes, strides = map(extents, (self.static_offsets, self.static_sizes, self.static_strides))
        if not may_equal([*offsets, *sizes, *strides], [result.offset, *result.sizes, *result.strides]):
            yield self.mismatch(sizes, StridedLayout(strides, offsets[0]))

    def convert(self, rewriter: Rewriter) -> Value:
        source, ([offset], sizes, strides) = any_descriptor(rewriter, self.source), self.lists(rewriter)
        return pack(
            memref_type(self.result), source.allocated(), source.aligned(), offset, extents_of(sizes, strides)
        )


@memref.op("subview")
class Subview(Strided):
    """A slice of each dimension. The result may leave out dimensions of size one."""

    syntax = "{source} {offset_list} {size_list} {stride_list} {attrs} : {source.type} to {result.type}"

    def _layout(self) -> StridedLayout:
        """What is known of the slice's layout, with every dimension."""
        source = memref_type(self.source)
        offset = source.offset
        for start, stride in zip(extents(self.static_offsets), source.strides, strict=True):
            offset = plus(offset, times(start, stride))
        return StridedLayout(list(map(times, extents(self.static_strides), source.strides)), offset)

    def _kept_dimensions(self) -> list[int] | None:
        """The source's dimension for each of the result's, if they fit."""
        result, strides, kept = memref_type(self.result), self._layout().strides, list[int]()
        for place, size in enumerate(extents(self.static_sizes)):
            wanted = len(kept)
            is_next = wanted < result.rank and result.sizes[wanted] == size
            if is_next and may_equal([strides[place]], [result.strides[wanted]]):
                kept.append(place)
            elif size != 1:
                return None
        return kept if len(kept) == result.rank else None

    def verify(self) -> Iterator[Problem]:
        source, result = memref_type(self.source), memref_type(self.result)
        self.check_lists(source.rank, source.rank)
        layout, sizes = self._layout(), extents(self.static_sizes)
        if self._kept_dimensions() is None or not may_equal([layout.offset], [result.offset]):
            yield self.mismatch(sizes, layout)
        slices = zip(
            source.sizes, extents(self.static_offsets), sizes, extents(self.static_strides), strict=True
        )
        for place, (bound, start, size, step) in enumerate(slices):
            ends = (start, plus(start, times(plus(size, -1), step))) if size else ()
            if bound is not None and any(end is not None and not 0 <= end < bound for end in ends):
                yield Problem(
                    f"the slice runs past dimension {place}, whose size is {bound}", code="out-of-range"
                )

    def convert(self, rewriter: Rewriter) -> Value:
        source, type = Descriptor(rewriter, self.source), memref_type(self.result)
        (starts, sizes, steps), kept = self.lists(rewriter), self._kept_dimensions() or []
        offset: Expr | int | None = type.offset
        if offset is None:
            terms = [
                start.apply("mul", source.stride(place), overflow="nsw") for place, start in enumerate(starts)
            ]
            # A constant goes last, as in MLIR's affine expressions.
            terms.insert(0 if source.type.offset is None else len(terms), source.offset())
            offset = reduce(add, terms)
        strides = [
            steps[place].apply("mul", source.stride(place), overflow="nsw") if stated is None else stated
            for place, stated in zip(kept, type.strides, strict=True)
        ]
        kept_sizes = [sizes[place] for place in kept]
        return pack(type, source.allocated(), source.aligned(), offset, extents_of(kept_sizes, strides))
