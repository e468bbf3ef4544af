"""Ops that read or write one element, or ask about a memref."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from translator.convert.descriptors import SIZES, Descriptor, advance, memref_type, pack_static, stack_slot
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import ANY_MEMREF, CONVERTIBLE, MEMREF, address_space
from translator.convert.unranked import Unranked, any_descriptor
from translator.dialects.higher import memref
from translator.ir.attributes import Attribute
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Value
from translator.ir.types import I1, I32, I64, INDEX, Type
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import BOOL, Int
from translator.support.problems import Problem, brief, counted


class Alignment(Int):
    def read(self, raw: Attribute) -> int:
        value = super().read(raw)
        if value <= 0 or value.bit_count() != 1:
            raise Problem(f"{value} is no power of two", code="out-of-range")
        return value


ALIGNMENT = Alignment(I64)


def check_indices(type: MemRefType, indices: Sequence[Value]) -> Iterator[Problem]:
    if len(indices) != type.rank:
        message = f"{brief(type)} has {counted(type.rank, 'dimension')}, so it takes as many indices"
        yield Problem(f"{message}, not {len(indices)}", code="operand-count")


def check_place(
    memref: Value, indices: Sequence[Value], spaces: Sequence[int], noun: str
) -> Iterator[Problem]:
    """An instruction starts at this element, which must be in one of the address spaces that `noun` names."""
    type = memref_type(memref)
    yield from check_indices(type, indices)
    if address_space(type.space, None) not in spaces:
        yield Problem(f"{brief(type)} must be in {noun} memory", code="type-mismatch")
    if 0 < type.element.scalar.bits < 8 and type.element is type.element.scalar:
        message = f"the instruction reads packed elements, and {brief(type)} holds one to a byte"
        yield Problem(message, code="unsupported", hint="use a memref of i8")


class ElementAccess(ConvertedOp):
    """`moved` is the field that has the type of the memref's elements."""

    moved = "value"
    memref, indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        type = draft.type_of("memref")
        if type and ALL_RESULTS not in draft.types:  # a type with no elements is reported with the operand's
            draft.types.setdefault(cls.moved, [getattr(type, "element", type)])

    def verify(self) -> Iterator[Problem]:
        type = memref_type(self.memref)
        yield from check_indices(type, self.indices)
        yield from check_passed([getattr(self, self.moved)], [type.element], "the memref holds")

    def address(self, rewriter: Rewriter) -> Value:
        return Descriptor(rewriter, self.memref).address(self.indices, in_bounds=True).value


class Move(ElementAccess):
    nontemporal = fields.attr("nontemporal", BOOL, default=False)
    alignment = fields.optional_attr("alignment", ALIGNMENT)

    @property
    def hints(self) -> dict[str, Any]:
        return {"alignment": self.alignment, "nontemporal": self.nontemporal}


@memref.op("load")
class Load(Move):
    """Read an element."""

    moved = "result"
    syntax = "{memref}[{indices}] {attrs} : {memref.type}"
    invariant = fields.attr("_invariant", BOOL, default=False, formerly=("invariant",))
    result = fields.result(CONVERTIBLE)

    def convert(self, rewriter: Rewriter) -> Value:
        hints = {**self.hints, "invariant": self.invariant}
        made: Value = rewriter.op("llvm.load", self.address(rewriter), result=self.result.type, **hints)
        return made


@memref.op("store")
class Store(Move):
    """Write an element."""

    syntax = "{value}, {memref}[{indices}] {attrs} : {memref.type}"
    operand_order = "value memref indices"
    value = fields.operand(CONVERTIBLE)
    number_types = {"value": "memref"}

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op("llvm.store", self.value, self.address(rewriter), **self.hints)


@memref.op("dim")
class Dimension(ConvertedOp):
    """The size of one dimension."""

    syntax = "{attrs} {source}, {index} : {source.type}"
    source, index = fields.operand(ANY_MEMREF), fields.operand(INDEX)
    result = fields.result(INDEX)

    def verify(self) -> Iterator[Problem]:
        if isinstance(self.source.type, MemRefType) and not self.source.type.rank:
            yield Problem(f"{brief(self.source.type)} has no dimensions", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        if not isinstance(self.source.type, MemRefType):
            return Unranked(rewriter, self.source).size(Expr(rewriter, self.index)).value
        source, known = Descriptor(rewriter, self.source), rewriter.known_integer(self.index)
        # An index that is out of range is undefined only if the op runs, so it gives poison and no error.
        if known is not None:
            return source.size(known).value if 0 <= known < source.type.rank else rewriter.poison(INDEX)
        sizes = source.struct.field(SIZES)
        with rewriter.at_entry():
            slot = stack_slot(rewriter, sizes.type)
        rewriter.op("llvm.store", sizes.value, slot.value)
        return advance(slot, INDEX, Expr(rewriter, self.index)).apply("load", result=INDEX).value


@memref.op("rank")
class Rank(ConvertedOp):
    """The number of dimensions."""

    syntax = "{memref} {attrs} : {memref.type}"
    memref, result = fields.operand(ANY_MEMREF), fields.result(INDEX)

    def convert(self, rewriter: Rewriter) -> Value:
        if isinstance(self.memref.type, MemRefType):
            return rewriter.constant(self.memref.type.rank, INDEX)
        return Unranked(rewriter, self.memref).rank().value


@memref.op("assume_alignment")
class AssumeAlignment(ConvertedOp):
    """The same memref, with the promise that its first element is aligned to so many bytes."""

    syntax = "{memref}, {alignment} {attrs} : {memref.type}"
    memref = fields.operand(MEMREF)
    alignment = fields.attr("alignment", Alignment(I32))
    result = fields.result(MEMREF, same_as="memref")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.types.get(ALL_RESULTS) == []:  # in MLIR 20 it has no result
            del draft.types[ALL_RESULTS]

    def convert(self, rewriter: Rewriter) -> Value:
        bundle = [Descriptor(rewriter, self.memref).address().value, rewriter.constant(self.alignment, INDEX)]
        holds = rewriter.constant(True, I1)
        rewriter.op("llvm.intr.assume", holds, bundle, bundle_sizes=(2,), bundle_tags=("align",))
        return self.memref


@memref.op("extract_aligned_pointer_as_index")
class AlignedPointer(ConvertedOp):
    """The address that the offset counts from."""

    syntax = "{source} : {source.type} -> {aligned_pointer.type} {attrs}"
    source, aligned_pointer = fields.operand(ANY_MEMREF), fields.result(INDEX)

    def convert(self, rewriter: Rewriter) -> Value:
        return any_descriptor(rewriter, self.source).aligned().cast("ptrtoint", rewriter.index_type).value


@memref.op("extract_strided_metadata")
class StridedMetadata(ConvertedOp):
    """The buffer as a memref of no dimensions, then the offset, each size and each stride."""

    syntax = "{source} : {source.type} -> {results.type} {attrs}"
    source = fields.operand(MEMREF)
    base_buffer, offset_ = fields.result(MEMREF), fields.result(INDEX)
    sizes_and_strides = fields.variadic_result(INDEX)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("source"), MemRefType):
            draft.types.setdefault(ALL_RESULTS, _metadata_types(type))

    def verify(self) -> Iterator[Problem]:
        return check_passed(self.results, _metadata_types(memref_type(self.source)), "it gives")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        source = Descriptor(rewriter, self.source)
        dimensions = range(source.type.rank)
        base = pack_static(memref_type(self.base_buffer), source.aligned(), source.allocated())
        extents = [source.offset(), *map(source.size, dimensions), *map(source.stride, dimensions)]
        return [base, *(each.value for each in extents)]


def _metadata_types(type: MemRefType) -> list[Type]:
    return [MemRefType((), type.element, None, type.space), *[INDEX] * (1 + 2 * type.rank)]
