"""Ops that split, join or reorder the dimensions of a memref, and move no data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import mul
from typing import Any

from translator.convert.descriptors import Descriptor, extents_of, memref_type, pack, stated_or_given
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF
from translator.dialects.higher import memref
from translator.dialects.memref.index_lists import IndexList, check_list
from translator.dialects.memref.views import check_same_memory, extents, may_equal, used_strides
from translator.ir.affine import AffineMap, Variable
from translator.ir.memrefs import Extent, MemRefType, StridedLayout, times
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.kinds import INT64, INT64_ARRAY, ArrayOf, Instance
from translator.support.problems import Problem, brief
from translator.syntax.affine_maps import affine_map
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


class Reshape(ConvertedOp):
    """The result has the source's pointers and offset."""

    src, result = fields.operand(MEMREF), fields.result(MEMREF)

    def check_result(self, sizes: Sequence[Extent], strides: Sequence[Extent]) -> Iterator[Problem]:
        """The result's type must agree with what is known of its sizes and strides."""
        source, result = memref_type(self.src), memref_type(self.result)
        yield from check_same_memory(source, result)
        known, stated = (
            [*sizes, *strides, source.offset],
            [*result.sizes, *used_strides(result), result.offset],
        )
        if not may_equal(known, stated):
            wanted = MemRefType(sizes, result.element, StridedLayout(strides, source.offset), result.space)
            yield Problem(f"it gives {brief(wanted)}, not {brief(result)}", code="type-mismatch")

    def pack(self, source: Descriptor, sizes: Sequence[Expr], strides: Sequence[Expr]) -> Value:
        type = memref_type(self.result)
        return pack(type, source.allocated(), source.aligned(), source.offset(), extents_of(sizes, strides))


class _Groups(ArrayOf[tuple[int, ...]]):
    def write_short(self, value: tuple[tuple[int, ...], ...]) -> str:
        return str([list(group) for group in value])


class Regrouping(Reshape):
    reassociation = fields.attr("reassociation", _Groups(ArrayOf(INT64)))

    def check_groups(self, few: MemRefType, many: MemRefType) -> None:
        groups = self.reassociation
        listed = [place for group in groups for place in group]
        is_scalar = not groups and all(size == 1 for size in many.sizes)
        if len(groups) != few.rank or () in groups or not (is_scalar or listed == list(range(many.rank))):
            message = (
                f"it needs a group for each dimension of {brief(few)}, with those of {brief(many)} in order"
            )
            raise Problem(message, code="invalid-attribute")

    def joined(self, sizes: Sequence[Extent]) -> list[Extent]:
        return [reduce(times, [sizes[place] for place in group]) for group in self.reassociation]


@memref.op("expand_shape")
class Expand(Regrouping):
    """The same elements, with each dimension split into a group of dimensions."""

    syntax = "{src} {reassociation} output_shape {shape_list} {attrs} : {src.type} into {result.type}"
    shape_list = IndexList("output_shape", "static_output_shape")
    output_shape = fields.variadic_operand(INDEX)
    static_output_shape = fields.attr("static_output_shape", INT64_ARRAY)
    positional = "src reassociation output_shape result"
    build_arguments = {"output_shape": "Sequence[Value | int]", "static_output_shape": None}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        cls.shape_list.split(given)

    def verify(self) -> Iterator[Problem]:
        source, result = memref_type(self.src), memref_type(self.result)
        self.check_groups(source, result)
        for problem in check_list("size", self.static_output_shape, self.output_shape, result.rank):
            raise problem
        sizes, strides = extents(self.static_output_shape), list[Extent]([1] * result.rank)
        if any((size or 0) < 0 for size in sizes) or not may_equal(self.joined(sizes), source.sizes):
            raise Problem(f"its sizes do not multiply to those of {brief(source)}", code="type-mismatch")
        for group, stride in zip(self.reassociation, source.strides, strict=True):
            for place in reversed(group):
                strides[place], stride = stride, times(stride, sizes[place])
        yield from self.check_result(sizes, strides)

    def convert(self, rewriter: Rewriter) -> Value:
        source = Descriptor(rewriter, self.src)
        sizes = stated_or_given(rewriter, extents(self.static_output_shape), self.output_shape)
        strides = list(sizes)  # if the source has no dimensions, all sizes and strides are 1
        for dimension, group in enumerate(self.reassociation):
            strides[group[-1]] = source.stride(dimension)
            for place in reversed(group[:-1]):
                strides[place] = strides[place + 1] * sizes[place + 1]
        return self.pack(source, sizes, strides)


@memref.op("collapse_shape")
class Collapse(Regrouping):
    """The same elements, with each group of dimensions joined into one. A group must be contiguous."""

    syntax = "{src} {reassociation} {attrs} : {src.type} into {result.type}"
    positional = "src reassociation result"

    def _moving(self, group: Sequence[int]) -> list[int]:
        """The group's dimensions whose strides count, which are those that may hold several elements."""
        return [place for place in group if memref_type(self.src).sizes[place] != 1] or [group[-1]]

    def verify(self) -> Iterator[Problem]:
        source, strides = memref_type(self.src), []
        self.check_groups(memref_type(self.result), source)
        for group in map(self._moving, self.reassociation):
            for outer, inner in zip(group, group[1:], strict=False):  # noqa: RUF007
                span = times(source.strides[inner], source.sizes[inner])
                if source.sizes[outer] and not may_equal([source.strides[outer]], [span]):
                    message = f"the dimensions {outer} and {inner} of {brief(source)} are not contiguous"
                    raise Problem(message, code="type-mismatch")
            strides.append(source.strides[group[-1]] if source.sizes[group[-1]] else None)
        yield from self.check_result(self.joined(source.sizes), strides)

    def convert(self, rewriter: Rewriter) -> Value:
        source, stated = Descriptor(rewriter, self.src), memref_type(self.result).strides
        sizes = [reduce(mul, map(source.size, group)) for group in self.reassociation]
        strides = [
            self._stride(source, group) if stride is None else constant(rewriter, stride, INDEX)
            for group, stride in zip(self.reassociation, stated, strict=True)
        ]
        return self.pack(source, sizes, strides)

    def _stride(self, source: Descriptor, group: Sequence[int]) -> Expr:
        """That of the innermost dimension with several elements: one of size 1 may have any stride."""
        outermost, *others = self._moving(group)
        stride = source.stride(outermost)
        for place in others:
            is_moving = source.type.layout is None or source.type.sizes[place] is not None
            own = source.stride(place)
            stride = own if is_moving else source.size(place).compare("eq", 1).select(stride, own)
        return stride


class _BareMap(Element):
    """`(i, j) -> (j, i)`."""

    placed = ("permutation",)

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor

        def name() -> str:
            if not (word := cursor.peek_word()):
                raise cursor.unexpected("the name of a dimension")
            cursor.expect(word)
            return word

        dimensions = cursor.bracketed("()", name)
        cursor.expect("->")
        reader.draft.attributes["permutation"] = affine_map(dimensions, [], cursor.bracketed("()", name))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return str(op.properties["permutation"]).removeprefix("affine_map<").removesuffix(">")


@memref.op("transpose")
class Transpose(Reshape):
    """The same elements, with the dimensions in another order. From Python, `permutation` may be a list."""

    syntax = "{src} {bare_map} {attrs} : {src.type} to {result.type}"
    bare_map = _BareMap()
    permutation = fields.attr("permutation", Instance(AffineMap, "an affine map"))
    positional = "src permutation result"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if isinstance(order := given.get("permutation"), list | tuple):
            given["permutation"] = AffineMap(len(order), 0, [Variable("d", place) for place in order])

    @property
    def order(self) -> list[int]:
        results = self.permutation.results
        return [each.position if isinstance(each, Variable) and each.kind == "d" else -1 for each in results]

    def verify(self) -> Iterator[Problem]:
        source, order = memref_type(self.src), self.order
        if sorted(order) != list(range(source.rank)) or self.permutation.dimensions != source.rank:
            raise Problem(
                f"its map must name each dimension of {brief(source)} once", code="invalid-attribute"
            )
        return self.check_result(
            [source.sizes[each] for each in order], [source.strides[each] for each in order]
        )

    def convert(self, rewriter: Rewriter) -> Value:
        source = Descriptor(rewriter, self.src)
        return self.pack(source, list(map(source.size, self.order)), list(map(source.stride, self.order)))
