"""Ops that make a vector of other vectors' elements or bits in a fixed order."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.rows import Index, Pick, indices, rearranged
from translator.convert.types import ANY_VECTOR, FIXED_VECTOR, INDEX_WIDTHS
from translator.dialects.higher import vector
from translator.dialects.vector.lanes import POISON_LANE, vector_type
from translator.ir.operation import Value
from translator.ir.types import ShapedType, StructType, Type, shaped_vector
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, brief


def check_elements(first: Value, second: Value) -> Iterator[Problem]:
    if first.type.scalar is not second.type.scalar:
        yield Problem(
            f"{brief(first.type)} and {brief(second.type)} differ in their elements", code="type-mismatch"
        )


def _with_length(type: ShapedType, length: int) -> Type:
    """The type with another size for its last dimension."""
    return shaped_vector([*type.sizes[:-1], length], type.element, type.scalable)


def _length(type: ShapedType) -> int:
    return type.sizes[-1] if type.sizes else 1


@vector.op("shuffle")
class Shuffle(ConvertedOp):
    """Parts of two vectors, numbered along the first dimension of one and then the other. -1 picks poison."""

    syntax = "{v1}, {v2} {mask} {attrs} : {v1.type}, {v2.type}"
    v1, v2 = fields.operand(FIXED_VECTOR), fields.operand(FIXED_VECTOR)
    mask = fields.attr("mask", INT64_ARRAY)
    result = fields.result(FIXED_VECTOR)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("v1"), ShapedType) and ALL_RESULTS not in draft.types:
            draft.types[ALL_RESULTS] = [
                shaped_vector([len(draft.get("mask")), *type.sizes[1:]], type.element)
            ]

    def verify(self) -> Iterator[Problem]:
        first, second = vector_type(self.v1), vector_type(self.v2)
        yield from check_elements(self.v1, self.v2)
        if first.sizes[1:] != second.sizes[1:]:
            yield Problem(f"{first} and {second} may differ only in their first size", code="type-mismatch")
        wanted = shaped_vector([len(self.mask), *first.sizes[1:]], first.element)
        yield from check_passed(self.results, [wanted], "the mask gives")
        for lane in self.mask:
            if not POISON_LANE <= lane < math.prod(first.sizes[:1]) + math.prod(second.sizes[:1]):
                raise Problem(f"the two vectors have no lane {lane}", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> Value:
        sizes = vector_type(self.v1).sizes
        if self.v1.type is self.v2.type and len(sizes) < 2:
            return Expr(rewriter, self.v1).shuffle(self.mask, Expr(rewriter, self.v2)).value
        split = math.prod(sizes[:1])

        def pick(index: Index) -> Pick:
            if (place := self.mask[index[0]]) == POISON_LANE:
                return None
            return (self.v1, (place, *index[1:])) if place < split else (self.v2, (place - split, *index[1:]))

        return rearranged(rewriter, self.result.type, pick)


class Reshaping(ConvertedOp):
    syntax = "{source} {attrs} : {source.type} to {result.type}"
    source, result = fields.operand(ANY_VECTOR), fields.result(ANY_VECTOR)


@vector.op("bitcast")
class Bitcast(Reshaping):
    """The same bits as a vector of other elements, row by row. Lane 0 is in the lowest bits."""

    is_elementwise = True

    def _check_sizes(self, index_widths: Sequence[int]) -> Iterator[Problem]:
        sides = vector_type(self.source), vector_type(self.result)
        for width in index_widths:
            rows = {
                (each.sizes[:-1], _length(each) * (each.element.bits or width), each.scalable)
                for each in sides
            }
            if len(rows) == 1:
                return
        yield Problem(f"{sides[0]} and {sides[1]} differ in size", code="type-mismatch")

    def verify(self) -> Iterator[Problem]:
        return self._check_sizes(INDEX_WIDTHS)

    def convert(self, rewriter: Rewriter) -> Value:
        for problem in self._check_sizes([rewriter.index_type.bits]):
            raise problem
        return Expr(rewriter, self.source).bitcast(rewriter.type(self.result.type)).value


@vector.op("shape_cast")
class ShapeCast(Reshaping):
    """The same elements in the same row-major order, with other sizes."""

    def verify(self) -> Iterator[Problem]:
        sides = vector_type(self.source), vector_type(self.result)
        yield from check_elements(self.source, self.result)
        if len({(math.prod(each.sizes), each.scalable) for each in sides}) > 1:
            yield Problem(f"{sides[0]} and {sides[1]} differ in size", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        if self.source.type is self.result.type:
            return self.source
        after, before = (indices(vector_type(each).sizes) for each in (self.result, self.source))
        sources = dict(zip(after, before, strict=True))
        return rearranged(rewriter, self.result.type, lambda index: (self.source, sources[index]))


@vector.op("transpose")
class Transpose(ConvertedOp):
    """The vector with its dimensions in another order: the result's dimension `i` is `permutation[i]`."""

    syntax = "{vector}, {permutation} {attrs} : {vector.type} to {result.type}"
    vector, result = fields.operand(ANY_VECTOR), fields.result(ANY_VECTOR)
    permutation = fields.attr("permutation", INT64_ARRAY)
    positional = "vector permutation result"

    def verify(self) -> Iterator[Problem]:
        type, order = vector_type(self.vector), self.permutation
        if sorted(order) != list(range(len(type.sizes))):
            raise Problem(f"the permutation must name each dimension of {type} once", code="out-of-range")
        if type.scalable and order[-1] != len(order) - 1:
            raise Problem("a scalable dimension must stay last", code="unsupported")
        wanted = shaped_vector([type.sizes[each] for each in order], type.element, type.scalable)
        yield from check_passed(self.results, [wanted], "the permutation gives")

    def convert(self, rewriter: Rewriter) -> Value:
        inverse = sorted(range(len(self.permutation)), key=self.permutation.__getitem__)
        return rearranged(
            rewriter, self.result.type, lambda index: (self.vector, tuple([index[each] for each in inverse]))
        )


@vector.op("interleave")
class Interleave(ConvertedOp):
    """Lanes of two vectors in turn, along the last dimension."""

    syntax = "{lhs}, {rhs} {attrs} : {lhs.type} -> {result.type}"
    lhs, rhs = fields.operand(ANY_VECTOR), fields.operand(ANY_VECTOR, same_as="lhs")
    result = fields.result(ANY_VECTOR)
    is_elementwise = True

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("lhs"), ShapedType) and "result" not in draft.types:
            draft.types.setdefault(ALL_RESULTS, [_with_length(type, 2 * _length(type))])

    def verify(self) -> Iterator[Problem]:
        type = vector_type(self.lhs)
        return check_passed(self.results, [_with_length(type, 2 * _length(type))], "it gives")

    def convert(self, rewriter: Rewriter) -> Value:
        if vector_type(self.lhs).scalable:
            made: Value = rewriter.op("llvm.intr.vector.interleave2", *self.operands, result=self.result.type)
            return made
        return rearranged(
            rewriter, self.result.type, lambda index: (self.operands[index[0] % 2], (index[0] // 2,))
        )


@vector.op("deinterleave")
class Deinterleave(ConvertedOp):
    """The even lanes and the odd lanes of the last dimension."""

    syntax = "{source} {attrs} : {source.type} -> {res1.type}"
    source = fields.operand(ANY_VECTOR)
    res1, res2 = fields.result(ANY_VECTOR), fields.result(ANY_VECTOR, same_as="res1")
    is_elementwise = True

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("source"), ShapedType) and "res1" not in draft.types:
            draft.types.setdefault(ALL_RESULTS, [_with_length(type, _length(type) // 2 or 1)] * 2)

    def verify(self) -> Iterator[Problem]:
        type = vector_type(self.source)
        if _length(type) % 2:
            raise Problem(f"the last size of {type} must be even", code="type-mismatch")
        return check_passed([self.res1], [_with_length(type, _length(type) // 2)], "each half is")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        source, type = Expr(rewriter, self.source), vector_type(self.source)
        if type.scalable:
            halves = StructType([rewriter.type(self.res1.type)] * 2)
            pair = source.apply("intr.vector.deinterleave2", result=halves)
            return [pair.field(0).value, pair.field(1).value]
        lanes = [lane for [lane] in indices(type.sizes)]
        return [source.shuffle(lanes[first::2]).value for first in range(2)]
