"""Memory on the stack and in globals."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from translator.convert.descriptors import (
    SIZES,
    STRIDES,
    Position,
    memref_type,
    pack,
    pack_static,
    pointer_type,
    row_major_strides,
    stack_slot,
    stated_or_given,
)
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp, find_symbol
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE, pass_hint
from translator.dialects.arith.constants import converted_attribute
from translator.dialects.func.functions import VISIBILITY
from translator.dialects.higher import memref
from translator.dialects.memref.access import ALIGNMENT
from translator.ir.attributes import (
    UNIT_ATTR,
    Attribute,
    DenseElements,
    DenseResource,
    FloatAttr,
    IntegerAttr,
    describe,
    spell,
)
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Op, Region, Value
from translator.ir.types import INDEX, ArrayType, ComplexType, FloatType, PointerType, ShapedType, Type
from translator.opdef import fields
from translator.opdef.kinds import ANY_ATTR, STRING, SYMBOL, SYMBOL_NAME, TYPE
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief, counted
from translator.syntax import literals
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

WIDEST_ACCESS = 16  # in bytes; it aligns workgroup memory in which views of any type may start
_NOT_ALLOCATED = 0xDEADBEEF  # MLIR's mark in a global's descriptor, so that freeing it fails plainly


def check_row_major(type: MemRefType) -> Iterator[Problem]:
    """For a memref whose room is worked out from its sizes alone."""
    plain = MemRefType(type.sizes, type.element)
    if type.layout is not None and (type.strided != plain.strided or not type.has_static_shape):
        hint = "make a row-major memref, and take a memref.subview or memref.reinterpret_cast of it"
        yield Problem(f"{brief(type)} must be row-major, with no offset", code="type-mismatch", hint=hint)


def check_dynamic_sizes(type: MemRefType, sizes: Sequence[Value]) -> Iterator[Problem]:
    if len(sizes) != type.sizes.count(None):
        message = f"{brief(type)} takes {counted(type.sizes.count(None), 'size')}, one for each '?'"
        yield Problem(f"{message}, not {len(sizes)}", code="operand-count")


class Allocation(ConvertedOp):
    """An op that makes a row-major memref."""

    syntax = "({dynamic_sizes}) ([{symbol_operands}])? {attrs} : {memref.type}"
    dynamic_sizes, symbol_operands = fields.variadic_operand(INDEX), fields.variadic_operand(INDEX)
    alignment = fields.optional_attr("alignment", ALIGNMENT)
    memref = fields.result(MEMREF)
    positional = "result dynamic_sizes?"

    def verify(self) -> Iterator[Problem]:
        yield from check_row_major(memref_type(self.memref))
        yield from check_dynamic_sizes(memref_type(self.memref), self.dynamic_sizes)
        if self.symbol_operands:
            yield Problem("a row-major layout takes no symbols", code="operand-count")

    def extents(self, rewriter: Rewriter) -> tuple[list[Expr], list[Expr], Expr]:
        """The sizes, the strides, and the number of elements."""
        type = memref_type(self.memref)
        sizes = stated_or_given(rewriter, type.sizes, self.dynamic_sizes)
        strides = row_major_strides(rewriter, type, sizes)
        return sizes, strides, strides[0] * sizes[0] if sizes else constant(rewriter, 1, INDEX)

    def pack(self, allocated: Expr, start: Expr, sizes: Sequence[Expr], strides: Sequence[Expr]) -> Value:
        extents: dict[Position, Expr | int] = {(SIZES, place): size for place, size in enumerate(sizes)}
        extents |= {(STRIDES, place): stride for place, stride in enumerate(strides)}
        return pack(memref_type(self.memref), allocated, start, 0, extents)


@memref.op("alloca")
class Alloca(Allocation):
    """Room on the stack, which lasts until the function returns or the step of an scf.for ends."""

    def convert(self, rewriter: Rewriter) -> Value:
        type, (sizes, strides, computed) = memref_type(self.memref), self.extents(rewriter)
        count = math.prod(size or 0 for size in type.sizes) if type.has_static_shape else computed
        with rewriter.placing_alloca(is_fixed=type.has_static_shape):
            start = stack_slot(rewriter, type.element, count, pointer_type(rewriter, type), self.alignment)
        return self.pack(start, start, sizes, strides)


def shared_array(
    rewriter: Rewriter, label: str, type: ArrayType, linkage: str, alignment: int | None
) -> Expr:
    space = 0 if rewriter.vendor == "host" else SHARED_SPACE
    if label in rewriter.symbols:
        label = rewriter.new_label(label)
    rewriter.add_symbol(
        "llvm.mlir.global", label, type=type, linkage=linkage, alignment=alignment, address_space=space
    )
    return Expr(rewriter, rewriter.op("llvm.mlir.addressof", target=label, result=PointerType(space)))


def _tensor_like(type: MemRefType) -> ShapedType:
    return ShapedType("tensor", [-1 if size is None else size for size in type.sizes], type.element)


def _sole_element(bits: Any, type: Type) -> Attribute:
    if isinstance(type, ComplexType):
        return tuple([_sole_element(part, type.element) for part in bits])
    return FloatAttr(bits, type) if isinstance(type, FloatType) else IntegerAttr(bits, type)


class _InitialValue(Element):
    """`= uninitialized`, or `= dense<...>` with no type of its own."""

    placed = ("initial_value",)

    def read(self, reader: OpReader) -> bool:
        cursor, type = reader.cursor, reader.draft.get("type_")
        if not cursor.accept("="):
            return True
        if not isinstance(type, MemRefType):
            raise Problem(f"a global must be a ranked memref, not {brief(type)}", code="type-mismatch")
        value: object = UNIT_ATTR
        if cursor.accept("dense"):
            cursor.expect("<")
            value = literals.dense([] if cursor.sees(">") else cursor.parse("elements"), _tensor_like(type))
            cursor.expect(">")
        elif cursor.accept("dense_resource"):
            [name] = cursor.bracketed("<>", lambda: str(cursor.parse("short")))
            value = cursor.actions.dense_resource(name, _tensor_like(type))
        elif not cursor.accept("uninitialized"):
            raise cursor.unexpected("'uninitialized' or dense<...>")
        reader.draft.attributes["initial_value"] = value
        return True

    def write(self, op: Op, writer: Writer) -> str:
        value = op.properties.get("initial_value")
        if value is None:
            return ""
        return f"= {'uninitialized' if value is UNIT_ATTR else spell(value).rpartition(' : tensor<')[0]}"


@memref.op("global")
class Global(ConvertedOp):
    """A buffer of the module. A public one with no initial value is defined elsewhere."""

    syntax = "({sym_visibility})? {constant} {sym_name} : {type_} {initializer} {attrs}"
    initializer = _InitialValue()
    sym_name = fields.attr("sym_name", SYMBOL_NAME)
    sym_visibility = fields.optional_attr("sym_visibility", STRING)
    type_ = fields.attr("type", TYPE)
    initial_value = fields.optional_attr("initial_value", ANY_ATTR)
    constant = fields.flag("constant")
    alignment = fields.optional_attr("alignment", ALIGNMENT)

    def verify(self) -> Iterator[Problem]:
        type, value = self.type_, self.initial_value
        VISIBILITY.read(self.sym_visibility or "public")
        if not isinstance(type, MemRefType) or type not in MEMREF or not type.has_static_shape:
            message = f"its type must be {MEMREF} of static shape, not {brief(type)}"
            raise Problem(message, code="type-mismatch", hint=pass_hint(type))
        yield from check_row_major(type)
        is_dense = isinstance(value, DenseElements | DenseResource) and value.type is _tensor_like(type)
        if value is not None and value is not UNIT_ATTR and not is_dense:
            message = (
                f"the initial value must be elements of {brief(_tensor_like(type))}, not {describe(value)}"
            )
            yield Problem(message, code="type-mismatch")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if scope.parent and not scope.parent.holds_symbols:
            yield Problem("it must stand at the top of a module", code="misplaced-op")

    def convert(self, rewriter: Rewriter) -> None:
        type, value, initializer = self.type_, self.initial_value, Region()
        assert isinstance(type, MemRefType)
        element = rewriter.type(type.element)
        array: Type = reduce(lambda inner, size: ArrayType(size or 0, inner), reversed(type.sizes), element)
        if isinstance(value, DenseElements) and not type.rank:
            value = _sole_element(value.values[0], type.element)
        if value is UNIT_ATTR:
            with rewriter.function_body(()) as initializer:
                rewriter.op("llvm.return", rewriter.op("llvm.mlir.undef", result=array))
        space = pointer_type(rewriter, type).space
        # An empty array of shared memory stands for the dynamic one, which LLVM knows by its external linkage.
        is_dynamic = value is None and space == SHARED_SPACE and 0 in type.sizes
        if space == SHARED_SPACE and not self.alignment:
            rewriter.leave_alignment_open(self.sym_name)
        rewriter.op_with_attributes(
            "llvm.mlir.global",
            self.attributes,
            label=self.sym_name,
            type=array,
            linkage="external" if is_dynamic or self.sym_visibility in (None, "public") else "private",
            value=None if value is UNIT_ATTR else converted_attribute(value, element),
            initializer=initializer,
            is_constant=self.constant,
            alignment=self.alignment,
            address_space=space,
        )


@memref.op("get_global")
class GetGlobal(ConvertedOp):
    """A global's buffer."""

    syntax = "{name_} : {result.type} {attrs}"
    name_ = fields.attr("name", SYMBOL)
    result = fields.result(MEMREF)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        found = find_symbol(self.name_, scope)
        if not isinstance(found, Global):
            yield Problem(f"@{brief(self.name_)} is no memref.global", code="type-mismatch")
        elif found.type_ is not self.result.type:
            message = f"@{brief(self.name_)} has the type {brief(found.type_)}, not {brief(self.result.type)}"
            yield Problem(message, code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        type = memref_type(self.result)
        pointer = pointer_type(rewriter, type)
        start = Expr(rewriter, rewriter.op("llvm.mlir.addressof", target=self.name_, result=pointer))
        return pack_static(type, start, constant(rewriter, _NOT_ALLOCATED, INDEX).cast("inttoptr", pointer))
