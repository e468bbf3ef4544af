"""Reads and writes of a 1-D vector that may run past the end of a memref, along any of its dimensions."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.descriptors import Descriptor, extents_of, memref_type, pack
from translator.convert.expressions import Expr, splat
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, MASK, MEMREF, VECTOR, pass_hint
from translator.dialects.higher import vector
from translator.dialects.memref.access import check_indices
from translator.dialects.vector.arithmetic import lane_numbers
from translator.dialects.vector.lanes import vector_type
from translator.dialects.vector.masks import lanes_below
from translator.ir.affine import AffineMap, Variable
from translator.ir.memrefs import MemRefType, StridedLayout
from translator.ir.operation import Value
from translator.ir.types import I1, INDEX, NdVectorType, ShapedType, Type, VectorType
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import BOOL, ArrayOf, Instance
from translator.support.problems import Problem, brief, counted


class Transfer(ConvertedOp):
    """It becomes a plain, a masked or a scattered access of a 1-D view of the memref."""

    base, indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    mask = fields.optional_operand(MASK)
    permutation_map = fields.optional_attr("permutation_map", Instance(AffineMap, "an affine map"))
    in_bounds = fields.optional_attr("in_bounds", ArrayOf(BOOL))

    @classmethod
    def type_hint(cls, type: Type) -> str | None:
        is_nd = isinstance(type, NdVectorType)
        return "run mlir-opt with --convert-vector-to-scf=full-unroll" if is_nd else pass_hint(type)

    @classmethod
    def complete(cls, draft: Draft, moved: Type | None) -> None:
        """Fill in what the custom form may leave out, which MLIR's generic form must have."""
        draft.deal_operands()
        memory = draft.type_of("base")
        if not isinstance(memory, MemRefType) or not isinstance(moved, ShapedType):
            return
        count = 0 if memory.element is moved else len(moved.sizes)
        last = [Variable("d", place) for place in range(max(memory.rank - count, 0), memory.rank)]
        draft.attributes.setdefault("permutation_map", AffineMap(memory.rank, 0, last))
        draft.attributes.setdefault("in_bounds", (False,) * count)

    @property
    def moved(self) -> Value:
        return self.results[0] if self.results else self.operands[0]

    @property
    def dimension(self) -> int | None:
        """The memref's dimension that the lanes lie along, or None if one element is moved."""
        [along] = (self.permutation_map and self.permutation_map.results) or [0]
        return along.position if isinstance(along, Variable) else None

    @property
    def accessed(self) -> Type:
        """The vector that goes to or from memory. A read that repeats one element reads one lane."""
        is_one_lane = self.dimension is None and memref_type(self.base).element is not self.moved.type
        return VectorType(1, self.moved.type.scalar) if is_one_lane else self.moved.type

    def verify(self) -> Iterator[Problem]:
        memory, type, order = memref_type(self.base), vector_type(self.moved), self.permutation_map
        yield from check_indices(memory, self.indices)
        if memory.element is not type.element and (memory.element is not type or self.mask):
            raise Problem(f"{brief(memory)} does not hold the elements of {type}", code="type-mismatch")
        count = 0 if memory.element is type else len(type.sizes)
        allowed = [*(Variable("d", place) for place in range(memory.rank)), *[0] * len(self.results)]
        fits = order and (order.dimensions, order.symbols, len(order.results)) == (memory.rank, 0, count)
        if not order or not fits or any(each not in allowed for each in order.results):
            message = f"its map must pick {counted(count, 'dimension')} of the memref's {memory.rank}"
            raise Problem(message, code="invalid-attribute", at="permutation_map")
        if len(self.in_bounds or ()) != count:
            yield Problem(
                f"'in_bounds' takes {counted(count, 'entry')}", code="invalid-attribute", at="in_bounds"
            )
        if self.mask:
            yield from check_passed([self.mask], [self.accessed.with_scalar(I1)], "the mask must be")

    def access(self, rewriter: Rewriter, plain: str, masked: str, scattered: str, value: Value) -> Value:
        """Build the op of these three that fits. `value` is what is written, or what masked lanes read."""
        memory, along, type = Descriptor(rewriter, self.base), self.dimension, self.accessed
        mask = self.mask and Expr(rewriter, self.mask)
        if along is not None and self.in_bounds != (True,):
            inside = lanes_below(memory.size(along) - Expr(rewriter, self.indices[along]), type)
            mask = mask & inside if mask else inside
        result, place = type if self.results else None, (self.base, self.indices)
        if along is None or (along == memory.type.rank - 1 and memory.type.strides[along] == 1):
            if mask:
                made: Value = rewriter.higher_op(masked, *place, mask.value, value, result=result)
            else:
                made = rewriter.higher_op(plain, *([] if result else [value]), *place, result=result)
            return made
        line = MemRefType([None], memory.type.element, StridedLayout([None]), memory.type.space)
        start = memory.address(self.indices)
        view = pack(line, start, start, 0, extents_of([0], [memory.stride(along)]))
        first = rewriter.typed(rewriter.constant(0, INDEX), INDEX)
        steps = lane_numbers(rewriter, type.with_scalar(INDEX)).value
        picked = mask.value if mask else rewriter.constant(True, type.with_scalar(I1))
        gathered: Value = rewriter.higher_op(
            scattered, rewriter.typed(view, line), first, steps, picked, value, result=result
        )
        return gathered


@vector.op("transfer_read")
class TransferRead(Transfer):
    """Read a 1-D vector. Lanes past the end of the memref, or outside the mask, get `padding`."""

    syntax = "{base}[{indices}], {padding} (, {mask})? {attrs} : {base.type}, {result.type}"
    operand_order = "base indices padding mask"
    padding, result = fields.operand(CONVERTIBLE), fields.result(VECTOR)
    positional, number_types = "base indices padding result", {"padding": "base"}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        cls.complete(draft, draft.type_of("result") or draft.type_of(ALL_RESULTS))

    def verify(self) -> Iterator[Problem]:
        yield from check_passed([self.padding], [memref_type(self.base).element], "the padding must be")
        yield from super().verify()

    def convert(self, rewriter: Rewriter) -> Value:
        type, padding = self.accessed, Expr(rewriter, self.padding)
        otherwise = rewriter.typed(
            (padding if self.padding.type is type else splat(padding, type)).value, type
        )
        read = self.access(rewriter, "vector.load", "vector.maskedload", "vector.gather", otherwise)
        return (
            read if type is self.result.type else splat(Expr(rewriter, read).lane(0), self.result.type).value
        )


@vector.op("transfer_write")
class TransferWrite(Transfer):
    """Write a 1-D vector, but for its lanes past the end of the memref or outside the mask."""

    syntax = "{value_to_store}, {base}[{indices}] (, {mask})? {attrs} : {value_to_store.type}, {base.type}"
    operand_order = "value_to_store base indices mask"
    value_to_store = fields.operand(VECTOR)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        draft.deal_operands()
        cls.complete(draft, draft.type_of("value_to_store"))

    def convert(self, rewriter: Rewriter) -> None:
        value = rewriter.typed(self.value_to_store, self.accessed)
        self.access(rewriter, "vector.store", "vector.maskedstore", "vector.scatter", value)
