"""Ops that move vectors to and from a memref: whole rows, the lanes that a mask picks, or scattered lanes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.convert.descriptors import DYNAMIC_INDEX, Descriptor, advance, memref_type
from translator.convert.expressions import Expr, splat
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.rows import Index, from_rows, row_at, row_indices, row_type
from translator.convert.types import ANY_VECTOR, INTEGER_LIKE, MASK, MEMREF
from translator.dialects.higher import vector
from translator.dialects.memref.access import ALIGNMENT, check_indices
from translator.dialects.vector.lanes import vector_type
from translator.ir.attributes import IntegerAttr
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Value
from translator.ir.types import I1, INDEX, ArrayType, IntType, PointerType, Type, VectorType
from translator.opdef import fields
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem, brief

_WIDEST_INTEGER_ALIGNMENT = 8


def _bytes_of(type: Type) -> int:
    """The room that an integer, a float or a vector of them takes in an array."""
    return 1 << (max(type.bits - 1, 0) // 8).bit_length()


def _has_one_lane(type: Type) -> bool:
    return row_type(type).with_scalar(I1) in (VectorType(1, I1), I1) or not getattr(type, "sizes", ())


def check_whole_bytes(memory: MemRefType, type: Type) -> Iterator[Problem]:
    """MLIR's lowering reads such a vector packed, but its elements one to a byte, and frontends rely on each."""
    if memory.element is type.scalar and 0 < type.scalar.bits < 8 and not _has_one_lane(type):
        message = f"it is unclear whether {brief(memory)} holds its elements packed, or one to a byte"
        hint = (
            "use a memref of i8, with vector.bitcast for packed elements, "
            "or with arith.trunci and arith.extui for one to a byte"
        )
        yield Problem(message, code="unsupported", hint=hint)


class VectorAccess(ConvertedOp):
    """A subclass moves one row in `move_row`. The rows of an n-D vector lie along the memref's last dimensions."""

    is_scattered: ClassVar[bool] = False
    base, indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    alignment = fields.optional_attr("alignment", ALIGNMENT)

    @property
    def moved(self) -> Value:
        """The vector that is read or written."""
        return self.results[0] if self.results else getattr(self, "value_to_store")  # noqa: B009

    def verify(self) -> Iterator[Problem]:
        memory, type = memref_type(self.base), vector_type(self.moved)
        yield from check_indices(memory, self.indices)
        if memory.element is not type.element and (memory.element is not type or hasattr(self, "mask")):
            yield Problem(f"{brief(memory)} does not hold {type} or its elements", code="type-mismatch")
        elif memory.element is type.element and not self.is_scattered:
            if len(type.sizes) > max(memory.rank, 1) and not isinstance(self, PackedAccess):
                yield Problem(f"{type} has more dimensions than {brief(memory)}", code="type-mismatch")
            elif not _has_one_lane(type) and memory.strides[-1:] != (1,):
                yield Problem(f"the last stride of {brief(memory)} must be 1", code="type-mismatch")
            yield from check_whole_bytes(memory, type)

    def convert(self, rewriter: Rewriter) -> Value | None:
        type = self.moved.type
        rows = [self.move_row(rewriter, index) for index in row_indices(type)]
        loaded = [row.resize(rewriter.type(type.scalar)) for row in rows if row]
        return from_rows(rewriter, type, loaded) if loaded else None

    def move_row(self, rewriter: Rewriter, index: Index) -> Expr | None:
        """Return the row that was read, in the type that memory holds."""
        raise NotImplementedError

    def address(self, rewriter: Rewriter, row: Index = ()) -> Expr:
        memory, places = Descriptor(rewriter, self.base), list(self.indices)
        if memory.type.element is self.moved.type:
            address, element = memory.address(places), rewriter.type(memory.type.element)
            return (
                address.apply("getelementptr", element=element, constant_indices=(0, *row))
                if row
                else address
            )
        for dimension, step in enumerate(row, len(places) - 1 - len(row)):
            places[dimension] = (Expr(rewriter, places[dimension]) + step).value
        return memory.address(places)

    def stated_alignment(self, rewriter: Rewriter, row: Index = ()) -> int:
        """Without one, only that of an element may be assumed. A stated one holds for the first row alone."""
        element = rewriter.type(memref_type(self.base).element)
        while isinstance(element, ArrayType):
            element = element.element
        # Pointers into spaces other than 0 and 1 may have 32 bits.
        if isinstance(element.scalar, PointerType):
            natural = 8 if element.scalar.space in (0, 1) else 4
        elif isinstance(element, IntType):
            natural = min(_bytes_of(element), _WIDEST_INTEGER_ALIGNMENT)
        else:
            natural = _bytes_of(element)
        return min(self.alignment or natural, natural) if any(row) else self.alignment or natural

    def stored_type(self, rewriter: Rewriter) -> Type:
        """The type of a row in memory. LLVM packs a vector of i24, but a memref gives each element four bytes."""
        row = rewriter.type(row_type(self.moved.type))
        is_padded = isinstance(row.scalar, IntType) and memref_type(self.base).element is not self.moved.type
        return row.with_scalar(IntType(8 * _bytes_of(row.scalar))) if is_padded else row

    def stored_row(self, rewriter: Rewriter, value: Value, index: Index) -> Expr:
        return row_at(rewriter, value, index).resize(self.stored_type(rewriter).scalar)


@vector.op("load")
class Load(VectorAccess):
    """Read a vector."""

    syntax = "{base}[{indices}] {attrs} : {base.type}, {result.type}"
    nontemporal = fields.attr("nontemporal", BOOL, default=False)
    result = fields.result(ANY_VECTOR)

    def move_row(self, rewriter: Rewriter, index: Index) -> Expr:
        return self.address(rewriter, index).apply(
            "load",
            result=self.stored_type(rewriter),
            alignment=self.stated_alignment(rewriter, index),
            nontemporal=self.nontemporal,
        )


@vector.op("store")
class Store(VectorAccess):
    """Write a vector."""

    syntax = "{value_to_store}, {base}[{indices}] {attrs} : {base.type}, {value_to_store.type}"
    operand_order = "value_to_store base indices"
    value_to_store = fields.operand(ANY_VECTOR)
    nontemporal = fields.attr("nontemporal", BOOL, default=False)

    def move_row(self, rewriter: Rewriter, index: Index) -> None:
        row, address = self.stored_row(rewriter, self.value_to_store, index), self.address(rewriter, index)
        alignment = self.stated_alignment(rewriter, index)
        rewriter.op("llvm.store", row.value, address.value, alignment=alignment, nontemporal=self.nontemporal)


class MaskedAccess(VectorAccess):
    intrinsic: ClassVar[str]
    mask = fields.operand(MASK)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.mask.type is not (wanted := self.moved.type.with_scalar(I1)):
            yield Problem(f"the mask must be {wanted}, not {self.mask.type}", code="type-mismatch")

    def move_row(self, rewriter: Rewriter, index: Index) -> Expr | None:
        row = self.stored_row(rewriter, self.operands[-1], index)
        operands = [self.address(rewriter, index).value, row_at(rewriter, self.mask, index).value]
        operands.insert(2 if self.results else 0, row.value)
        made = rewriter.op(
            f"llvm.intr.masked.{self.intrinsic}",
            *operands,
            result=row.type if self.results else None,
            alignment=self.stated_alignment(rewriter, index),
        )
        return made and Expr(rewriter, made)


@vector.op("maskedload")
class MaskedLoad(MaskedAccess):
    """Read the lanes that a mask picks, and take the others from a vector."""

    intrinsic = "load"
    syntax = (
        "{base}[{indices}], {mask}, {pass_thru} {attrs}"
        " : {base.type}, {mask.type}, {pass_thru.type} into {result.type}"
    )
    pass_thru = fields.operand(ANY_VECTOR, same_as="result")
    result = fields.result(ANY_VECTOR)


@vector.op("maskedstore")
class MaskedStore(MaskedAccess):
    """Write the lanes that a mask picks."""

    intrinsic = "store"
    syntax = "{base}[{indices}], {mask}, {value_to_store} {attrs} : {base.type}, {mask.type}, {value_to_store.type}"
    value_to_store = fields.operand(ANY_VECTOR)


class PackedAccess(MaskedAccess):
    """The picked lanes lie next to one another in memory, so each row starts where the last one ended."""

    def convert(self, rewriter: Rewriter) -> Value | None:
        type, address, rows = self.moved.type, self.address(rewriter), []
        for index in row_indices(type):
            row, mask = (
                self.stored_row(rewriter, self.operands[-1], index),
                row_at(rewriter, self.mask, index),
            )
            aligned = {"llvm.align": IntegerAttr(self.stated_alignment(rewriter, index))}
            attributes: tuple[object, ...] = (aligned, {}, {}) if self.results else ({}, aligned, {})
            made = rewriter.op_with_attributes(
                f"llvm.intr.masked.{self.intrinsic}",
                {"arg_attrs": attributes} if self.alignment else {},
                row.type if self.results else None,
                address=address.value,
                mask=mask.value,
                **{"otherwise" if self.results else "value": row.value},
            )
            if made:
                rows.append(Expr(rewriter, made).resize(rewriter.type(type.scalar)))
            if index:
                count = mask.resize(rewriter.index_type).apply("intr.vector.reduce.add", result=INDEX)
                address = advance(address, type.scalar, count)
        return from_rows(rewriter, type, rows) if rows else None


@vector.op("expandload")
class ExpandLoad(PackedAccess, MaskedLoad):
    """Read consecutive elements into the lanes that a mask picks, and take the others from a vector."""

    intrinsic = "expandload"


@vector.op("compressstore")
class CompressStore(PackedAccess, MaskedStore):
    """Write the lanes that a mask picks to consecutive elements."""

    intrinsic = "compressstore"


class ScatteredAccess(MaskedAccess):
    """Each lane's element lies `index_vec` further along the memref's last dimension."""

    is_scattered = True
    index_vec = fields.operand(INTEGER_LIKE)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.index_vec.type.with_scalar(I1) is not self.mask.type:
            message = f"{brief(self.index_vec.type)} must have an index for each lane of {self.moved.type}"
            yield Problem(message, code="type-mismatch")

    def address(self, rewriter: Rewriter, row: Index = ()) -> Expr:
        memory, steps = Descriptor(rewriter, self.base), row_at(rewriter, self.index_vec, row)
        first = memory.address(self.indices)
        if memory.type.strides[-1:] not in ((), (1,)):
            steps = steps.resize(rewriter.index_type, signed=True)
            steps *= splat(memory.stride(memory.type.rank - 1), steps.type)
        return first.apply(
            "getelementptr",
            steps,
            result=steps.type.with_scalar(first.type),
            element=rewriter.type(memory.type.element),
            constant_indices=(DYNAMIC_INDEX,),
        )

    def stated_alignment(self, rewriter: Rewriter, row: Index = ()) -> int:
        """A stated alignment holds for every lane."""
        return super().stated_alignment(rewriter)


@vector.op("gather")
class Gather(ScatteredAccess):
    """Read an element for each lane that a mask picks, and take the others from a vector."""

    intrinsic = "gather"
    syntax = (
        "{base}[{indices}] [{index_vec}], {mask}, {pass_thru} {attrs}"
        " : {base.type}, {index_vec.type}, {mask.type}, {pass_thru.type} into {result.type}"
    )
    operand_order = "base indices index_vec mask pass_thru"
    pass_thru = fields.operand(ANY_VECTOR, same_as="result")
    result = fields.result(ANY_VECTOR)


@vector.op("scatter")
class Scatter(ScatteredAccess):
    """Write each lane that a mask picks to an element of its own."""

    intrinsic = "scatter"
    syntax = (
        "{base}[{indices}] [{index_vec}], {mask}, {value_to_store} {attrs}"
        " : {base.type}, {index_vec.type}, {mask.type}, {value_to_store.type}"
    )
    operand_order = "base indices index_vec mask value_to_store"
    value_to_store = fields.operand(ANY_VECTOR)
