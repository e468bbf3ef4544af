"""Ops that move consecutive elements of a memref's last dimension."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MASK, MEMREF, VECTOR
from translator.dialects.higher import vector
from translator.dialects.memref.access import ALIGNMENT, check_indices
from translator.ir.operation import Value
from translator.ir.types import I1, INDEX, IntType, PointerType, Type, VectorType
from translator.opdef import fields
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem, brief

_WIDEST_INTEGER_ALIGNMENT = 8


def _bytes_of(type: Type) -> int:
    """The room that an integer, a float or a vector of them takes in an array."""
    return 1 << (max(type.bits - 1, 0) // 8).bit_length()


class VectorAccess(ConvertedOp):
    base, indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    alignment = fields.optional_attr("alignment", ALIGNMENT)

    @property
    def moved(self) -> Value:
        """The vector that is read or written."""
        return self.results[0] if self.results else getattr(self, "value_to_store")  # noqa: B009

    def verify(self) -> Iterator[Problem]:
        memory, type = memref_type(self.base), self.moved.type
        assert isinstance(type, VectorType)
        yield from check_indices(memory, self.indices)
        is_one_element = memory.element is type or (type.length == 1 and not type.scalable)
        if memory.element not in (type, type.element):
            yield Problem(f"{brief(memory)} does not hold {type} or its elements", code="type-mismatch")
        elif not is_one_element and memory.strides[-1:] != (1,):
            yield Problem(f"the last stride of {brief(memory)} must be 1", code="type-mismatch")

    def address(self, rewriter: Rewriter) -> Value:
        return Descriptor(rewriter, self.base).address(self.indices).value

    def stated_alignment(self, rewriter: Rewriter) -> int:
        """Without one, only that of an element may be assumed."""
        element = rewriter.type(memref_type(self.base).element)
        if self.alignment:
            return self.alignment
        if isinstance(element.scalar, PointerType):  # those of the other spaces may have 32 bits
            return 8 if element.scalar.space in (0, 1) else 4
        return (
            min(_bytes_of(element), _WIDEST_INTEGER_ALIGNMENT)
            if isinstance(element, IntType)
            else _bytes_of(element)
        )

    def stored_scalar(self, rewriter: Rewriter) -> Type:
        """LLVM packs a vector of i1, i4 or i6, but a memref gives each element whole bytes of its own."""
        scalar = rewriter.type(self.moved.type).scalar
        is_padded = isinstance(scalar, IntType) and memref_type(self.base).element is not self.moved.type
        return IntType(8 * _bytes_of(scalar)) if is_padded else scalar

    def as_stored(self, rewriter: Rewriter, value: Value) -> Value:
        return Expr(rewriter, value).resize(self.stored_scalar(rewriter)).value

    def as_loaded(self, rewriter: Rewriter, value: Value) -> Value:
        return Expr(rewriter, value).resize(rewriter.type(self.moved.type).scalar).value


@vector.op("load")
class Load(VectorAccess):
    """Read a vector."""

    syntax = "{base}[{indices}] {attrs} : {base.type}, {result.type}"
    nontemporal = fields.attr("nontemporal", BOOL, default=False)
    result = fields.result(VECTOR)

    def convert(self, rewriter: Rewriter) -> Value:
        loaded = rewriter.op(
            "llvm.load",
            self.address(rewriter),
            result=self.result.type.with_scalar(self.stored_scalar(rewriter)),
            alignment=self.stated_alignment(rewriter),
            nontemporal=self.nontemporal,
        )
        return self.as_loaded(rewriter, loaded)


@vector.op("store")
class Store(VectorAccess):
    """Write a vector."""

    syntax = "{value_to_store}, {base}[{indices}] {attrs} : {base.type}, {value_to_store.type}"
    operand_order = "value_to_store base indices"
    value_to_store = fields.operand(VECTOR)
    nontemporal = fields.attr("nontemporal", BOOL, default=False)

    def convert(self, rewriter: Rewriter) -> None:
        operands = self.as_stored(rewriter, self.value_to_store), self.address(rewriter)
        rewriter.op(
            "llvm.store", *operands, alignment=self.stated_alignment(rewriter), nontemporal=self.nontemporal
        )


class MaskedAccess(VectorAccess):
    mask = fields.operand(MASK)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.mask.type is not (wanted := self.moved.type.with_scalar(I1)):
            yield Problem(f"the mask must be {wanted}, not {self.mask.type}", code="type-mismatch")


@vector.op("maskedload")
class MaskedLoad(MaskedAccess):
    """Read the lanes that a mask picks, and take the others from a vector."""

    syntax = (
        "{base}[{indices}], {mask}, {pass_thru} {attrs}"
        " : {base.type}, {mask.type}, {pass_thru.type} into {result.type}"
    )
    pass_thru = fields.operand(VECTOR, same_as="result")
    result = fields.result(VECTOR)

    def convert(self, rewriter: Rewriter) -> Value:
        otherwise, alignment = self.as_stored(rewriter, self.pass_thru), self.stated_alignment(rewriter)
        operands = self.address(rewriter), self.mask, otherwise
        loaded = rewriter.op("llvm.intr.masked.load", *operands, result=otherwise.type, alignment=alignment)
        return self.as_loaded(rewriter, loaded)


@vector.op("maskedstore")
class MaskedStore(MaskedAccess):
    """Write the lanes that a mask picks."""

    syntax = "{base}[{indices}], {mask}, {value_to_store} {attrs} : {base.type}, {mask.type}, {value_to_store.type}"
    value_to_store = fields.operand(VECTOR)

    def convert(self, rewriter: Rewriter) -> None:
        operands = self.as_stored(rewriter, self.value_to_store), self.address(rewriter), self.mask
        rewriter.op("llvm.intr.masked.store", *operands, alignment=self.stated_alignment(rewriter))
