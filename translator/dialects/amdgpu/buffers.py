"""Accesses through a buffer resource, which checks bounds: a read outside gives zeros, and a write is dropped."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import add
from typing import ClassVar

from translator.convert.descriptors import (
    SIZES,
    STRIDES,
    Descriptor,
    extents_of,
    memref_type,
    pack,
    pointer_type,
)
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp, check_passed, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, NUMBER_OR_ROW, address_space
from translator.dialects.amdgpu.common import chip_of, vectors
from translator.dialects.higher import amdgpu
from translator.dialects.memref.access import check_place
from translator.dialects.memref.views import may_equal
from translator.dialects.rocdl.chips import GFX9, GFX10, GFX942, GFX1250
from translator.ir.data_layout import layout_of
from translator.ir.memrefs import times
from translator.ir.operation import Op, Value
from translator.ir.types import BF16, F16, F32, F64, I16, I32, I64, IntType, PointerType, Type, VectorType
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.kinds import BOOL, INT32
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_FAT_POINTERS, _RESOURCES, _GLOBAL_SPACES = 7, 8, (0, 1)
_WIDEST_ACCESS = 128
# The last word of a resource. Before gfx1250 it must name a data format, which these accesses ignore.
_ANY_FORMAT = 7 << 12 | 4 << 15
_RDNA_RESOURCE_LEVEL, _RDNA_CHECKS = 1 << 24, {True: 3 << 28, False: 2 << 28}
_CACHE_SWIZZLE = 1 << 14
# A gfx1250 always checks bounds, and this is the size of its largest buffer.
_ALL_OF_GFX1250 = (1 << 45) - 1


def _element_bytes(memory: Descriptor) -> int:
    return layout_of("").size(memory.rewriter.type(memory.type.element))


def _span(memory: Descriptor) -> Expr:
    """How many bytes the elements span."""
    type, rewriter = memory.type, memory.rewriter
    if None in (*type.sizes, *type.strides):
        spans = [
            memory.struct.field(SIZES, place) * memory.struct.field(STRIDES, place)
            for place in range(type.rank)
        ]
        return reduce(lambda a, b: a.apply("intr.umax", b), spans).resize(I64) * _element_bytes(memory)
    span = max((each or 0 for each in map(times, type.sizes, type.strides)), default=1) * _element_bytes(
        memory
    )
    if span >> 32 and not GFX1250.met_by(chip_of(rewriter)):
        raise Problem(
            f"a buffer of {rewriter.target} is under 4 GiB, and {brief(type)} is not", code="out-of-range"
        )
    return constant(rewriter, span, I64)


class BufferOp(ConvertedOp):
    bounds_check = fields.attr("boundsCheck", BOOL, default=True)

    def resource(self, start: Expr, size: Expr, space: int, swizzle: Value | None = None) -> Expr:
        rewriter, chip = start.rewriter, chip_of(start.rewriter)
        stride, flags = constant(rewriter, 0, I16), _ANY_FORMAT
        if swizzle and GFX942.met_by(chip):  # other chips lack this hint
            stride = Expr(rewriter, swizzle).resize(I16) | _CACHE_SWIZZLE
        if GFX1250.met_by(chip):
            size, flags = size if self.bounds_check else size.like(_ALL_OF_GFX1250), 0
        elif GFX10.met_by(chip):
            flags |= _RDNA_RESOURCE_LEVEL | _RDNA_CHECKS[self.bounds_check]
        operands = start.value, stride.value, size.value, rewriter.constant(flags, I32)
        return Expr(rewriter, rewriter.op("rocdl.make.buffer.rsrc", *operands, result=PointerType(space)))


class _CastOperands(Element):
    """`validBytes(%a) cacheSwizzleStride(%b) boundsCheck(false) resetOffset`, each optional and in any order."""

    _WORDS: ClassVar = {"validBytes": "valid_bytes", "cacheSwizzleStride": "cache_swizzle_stride"}
    placed = (*_WORDS.values(), "bounds_check", "reset_offset")

    def read(self, reader: OpReader) -> bool:
        reader.attributes()
        while (word := reader.cursor.peek_word()) in self._WORDS:
            reader.cursor.expect(word)
            reader.draft.values[self._WORDS[word]] = reader.cursor.bracketed("()", reader.value)
            reader.attributes()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, FatBufferCast)
        words = [
            f"{word}({writer.value(value)})"
            for word, name in self._WORDS.items()
            if (value := getattr(op, name))
        ]
        return " ".join(
            words + ["boundsCheck(false)"] * (not op.bounds_check) + ["resetOffset"] * op.reset_offset
        )


@amdgpu.op("fat_raw_buffer_cast", needs=GFX9)
class FatBufferCast(BufferOp):
    """The memref as one whose loads and stores check bounds. `reset_offset` moves its offset into its pointer."""

    syntax = "{source} {clauses} {attrs} : {source.type} to {result.type}"
    clauses = _CastOperands()
    source = fields.operand(MEMREF)
    valid_bytes, cache_swizzle_stride = fields.optional_operand(I64), fields.optional_operand(IntType(14))
    reset_offset, result = fields.flag("resetOffset"), fields.result(MEMREF)
    positional = "source result"

    def verify(self) -> Iterator[Problem]:
        source, result = memref_type(self.source), memref_type(self.result)
        if address_space(source.space, None) not in _GLOBAL_SPACES:
            yield Problem(f"{brief(source)} must be in global memory", code="type-mismatch")
        if address_space(result.space, None) != _FAT_POINTERS:
            yield Problem("the result must be in #amdgpu.address_space<fat_raw_buffer>", code="type-mismatch")
        wanted = [0 if self.reset_offset else source.offset, *source.strides]
        is_alike = (source.sizes, source.element) == (result.sizes, result.element)
        if not is_alike or not may_equal(wanted, [result.offset, *result.strides]):
            yield Problem(
                f"{brief(source)} and {brief(result)} differ in shape or layout", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        source, type = Descriptor(rewriter, self.source), memref_type(self.result)
        start = source.address() if self.reset_offset else source.aligned()
        offset = constant(rewriter, 0, rewriter.index_type) if self.reset_offset else source.offset()
        # The bound counts from the pointer, so it must cover an offset that is kept.
        size = Expr(rewriter, self.valid_bytes) if self.valid_bytes else _span(source)
        if not (self.valid_bytes or self.reset_offset or source.type.offset == 0):
            size += offset.resize(I64) * _element_bytes(source)
        fat = self.resource(start, size, pointer_type(rewriter, type).space, self.cache_swizzle_stride)
        sizes, strides = (
            [read(place) for place in range(type.rank)] for read in (source.size, source.stride)
        )
        return pack(type, fat, fat, offset, extents_of(sizes, strides))


def _forms(operands: str, types: str) -> tuple[str, str]:
    """MLIR 22's form, and that of main."""
    start = f"{{attrs}} {operands} {{memref}}[{{indices}}]"
    return (
        f"{start} (sgprOffset {{sgpr_offset}})? : {types}",
        f"{start} {{attrs}} (sgprOffset({{sgpr_offset}}))? : {types}",
    )


_MEMORY_TYPES = "{memref.type} (, {indices.type})?"


class RawAccess(BufferOp):
    """`index_offset` and `sgpr_offset` count elements. The latter is the same in all lanes, and is not checked."""

    instruction: ClassVar[str]
    memref, indices = fields.operand(MEMREF), fields.variadic_operand(I32)
    index_offset, sgpr_offset = fields.optional_attr("indexOffset", INT32), fields.optional_operand(I32)

    @property
    def moved(self) -> Type:
        return (self.results or self.operands)[0].type

    def verify(self) -> Iterator[Problem]:
        yield from check_place(self.memref, self.indices, _GLOBAL_SPACES, "global")
        type = self.moved
        if type.scalar is not memref_type(self.memref).element:
            yield Problem(f"{brief(self.memref.type)} does not hold {type.scalar}", code="type-mismatch")
        elif type.bits > _WIDEST_ACCESS or (type.bits not in (0, 8, 16) and type.bits % I32.bits):
            message = f"it moves 8, 16, 32, 64, 96 or 128 bits, and {type} has {type.bits}"
            yield Problem(message, code="type-mismatch")

    def register_type(self, type: Type) -> Type:
        """The type that the instruction moves, for a converted type."""
        if not isinstance(type, VectorType) or type.length == 1:
            return type.scalar
        if type.element.bits >= I32.bits:
            return type
        return VectorType(type.bits // I32.bits, I32) if type.bits > I32.bits else IntType(type.bits)

    def convert(self, rewriter: Rewriter) -> Value | None:
        memory, type = Descriptor(rewriter, self.memref), rewriter.type(self.moved)
        register, step = self.register_type(type), _element_bytes(memory)
        data = [
            Expr(rewriter, each).bitcast(register)
            for each in self.operands[: self.shared.spans["memref"].start]
        ]
        resource = self.resource(memory.address(), _span(memory), _RESOURCES)
        terms = [
            Expr(rewriter, index) * memory.stride(place).resize(I32)
            for place, index in enumerate(self.indices)
        ]
        zero = constant(rewriter, 0, I32)
        own = reduce(add, terms or [zero]) + (self.index_offset or 0)
        common = Expr(rewriter, self.sgpr_offset) if self.sgpr_offset else zero
        operands = [each.value for each in (*data, resource, own * step, common * step, zero)]
        made = rewriter.op(
            f"rocdl.raw.ptr.buffer.{self.instruction}", *operands, result=register if self.results else None
        )
        return Expr(rewriter, made).bitcast(type).value if self.results else None


@amdgpu.op("raw_buffer_load", needs=GFX9)
class RawLoad(RawAccess):
    """Read an element, or a vector of consecutive ones."""

    instruction, syntax = "load", _forms("", _MEMORY_TYPES + " -> {value.type}")
    value = fields.result(NUMBER_OR_ROW)
    positional = "memref indices result"


@amdgpu.op("raw_buffer_store", needs=GFX9)
class RawStore(RawAccess):
    """Write an element, or a vector of consecutive ones."""

    instruction, syntax = "store", _forms("{value} ->", "{value.type} -> " + _MEMORY_TYPES)
    operand_order, positional = "value memref indices sgpr_offset", "value memref indices"
    value = fields.operand(NUMBER_OR_ROW)


class _MainsStart(Element):
    """`boundsCheck(true)`, with which only MLIR main starts an atomic. That form gives the old element."""

    KEY = "_boundsCheck"

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept("boundsCheck"):
            reader.cursor.expect("(")
            reader.draft.attributes[self.KEY] = reader.cursor.parse("short")
            reader.cursor.expect(")")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, RawAtomic)
        return f"boundsCheck({BOOL.write(op.bounds_check)})" if op.results else ""


class RawAtomic(RawStore):
    syntax = ("{mains_start} " + RawStore.syntax[0], "{mains_start} " + RawStore.syntax[1])
    mains_start, result = _MainsStart(), fields.optional_result(NUMBER_OR_ROW)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if _MainsStart.KEY in draft.attributes:
            draft.attributes["boundsCheck"] = draft.attributes.pop(_MainsStart.KEY)
            draft.types["result"] = draft.types["value"]

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        yield from check_passed(self.results, [self.value.type] * len(self.results), "it gives")

    def register_type(self, type: Type) -> Type:
        return type


for _name, _types, _doc in (
    (
        "fadd",
        F32 | vectors([F16, BF16], 2),
        "Add a float, or a pair of 16-bit floats, to memory in one step.",
    ),
    ("fmax", F32 | F64, "Keep the greater of a float and an element, in one step."),
    ("smax", I32, "Keep the greater of a signed integer and an element, in one step."),
    ("umin", I32, "Keep the lesser of an unsigned integer and an element, in one step."),
):
    _node = variant(RawAtomic, instruction=f"atomic.{_name}", value=fields.operand(_types))
    amdgpu.add(f"raw_buffer_atomic_{_name}", _node, GFX9, _doc)


@amdgpu.op("raw_buffer_atomic_cmpswap", needs=GFX9)
class RawCompareAndSwap(RawAccess):
    """Write `src` if memory holds the bits of `cmp`, in one step, and give what it held."""

    instruction, syntax = "atomic.cmpswap", _forms("{src}, {cmp} ->", "{value.type} -> " + _MEMORY_TYPES)
    operand_order, positional = "src cmp memref indices sgpr_offset", "src cmp memref indices"
    src, cmp = (fields.operand(NUMBER_OR_ROW, same_as="value") for _ in range(2))
    value = fields.result(NUMBER_OR_ROW)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.moved.bits not in (0, 32, 64):
            yield Problem(
                f"it compares 32 or 64 bits, and {self.moved} has {self.moved.bits}", code="type-mismatch"
            )

    def register_type(self, type: Type) -> Type:
        return IntType(type.bits)
