"""Packing a vector in registers to structured sparsity, and unpacking it."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.ir.operation import Value
from translator.ir.types import I8, I16, I32, StructType, Type, VectorType
from translator.ir.typesets import vector_of
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, result
from translator.opdef.kinds import Int
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import ptx, sm_arch

_CHIPS = sm_arch(107) & ptx(94)
_ELEMENTS, _INDICES = vector_of(I8 | I16), I32 | vector_of(I32)
_GROUP_COUNTS = (1, 2, 4, 8, 16, 32, 64)
_KEPT = {2: (1,), 4: (1, 2), 8: (1, 2, 4), 16: (1, 2, 4)}  # by the size of a group
_MOST_DENSE_BITS = 4096


def _length(value: Value) -> int:
    return value.type.length if isinstance(value.type, VectorType) else 1


def _mismatch(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="type-mismatch", hint=hint)


class Sparsity(LoweredOp):
    """For each kept element, the indices hold its place in its group, in `index_bits` bits."""

    index_bits = attr("idxSize", Int(I32, (2, 4)))

    def index_type(self, kept: Value) -> Type:
        """As the intrinsics have it."""
        words = -(-_length(kept) * self.index_bits // 32)
        return VectorType(words, I32) if words > 1 else I32

    def check_kept(self, dense: Value, kept: Value, indices: Value) -> Iterator[Problem]:
        if dense.type.scalar is not kept.type.scalar:
            yield _mismatch(f"the kept elements must be {dense.type.scalar}, as the dense ones are")
        elif indices.type.bits != (wanted := self.index_type(kept)).bits:
            yield _mismatch(f"the indices must be {wanted}, not {indices.type}")


@nvvm.op("sparse.compress", _CHIPS)
class Compress(Sparsity):
    """Keep two of every four elements, chosen as a descriptor says, and give their indices."""

    syntax = "{descriptor}, {dense} {attrs} : {operands.type} -> {results.type}"
    descriptor, dense = operand(I32), operand(_ELEMENTS)
    indices, kept = result(_INDICES), result(_ELEMENTS)

    def verify(self) -> Iterator[Problem]:
        if self.dense.type.bits not in (sizes := [64 * count for count in _GROUP_COUNTS]):
            yield _mismatch(f"{self.dense.type} cannot be compressed", f"use {one_of(sizes)} bits")
        elif 2 * _length(self.kept) != _length(self.dense):
            yield _mismatch(f"it keeps {_length(self.dense) // 2} elements, not {_length(self.kept)}")
        else:
            yield from self.check_kept(self.dense, self.kept, self.indices)

    def lower(self, ir: Emitter) -> list[Value]:
        returns = StructType([self.index_type(self.kept), self.kept.type])
        arguments = self.dense, self.descriptor, i32(self.index_bits), i32(4)
        both = ir.intrinsic("llvm.nvvm.spcompress", *arguments, returns=returns, since=24)
        return [ir.cast("bitcast", ir.extract_value(both, 0), self.indices.type), ir.extract_value(both, 1)]


@nvvm.op("sparse.decompress", _CHIPS)
class Decompress(Sparsity):
    """Put kept elements back at their indices in groups of `group_size`, with zeros between them."""

    syntax = "{indices}, {kept} {attrs} : {operands.type} -> {dense.type}"
    indices, kept = operand(_INDICES), operand(_ELEMENTS)
    group_size = attr("numTgt", Int(I32, tuple(_KEPT)))
    dense = result(_ELEMENTS)

    def verify(self) -> Iterator[Problem]:
        size, type = self.group_size, self.dense.type
        groups = _length(self.dense) / size
        counts = [int(count * groups) for count in _KEPT[size] if count * type.scalar.bits <= 32]
        if groups not in _GROUP_COUNTS or not 32 <= type.bits <= _MOST_DENSE_BITS:
            hint = f"use {one_of(_GROUP_COUNTS)} groups of {size}, in 32 to {_MOST_DENSE_BITS} bits"
            yield _mismatch(f"the result cannot be {type}", hint)
        elif _length(self.kept) not in counts:
            yield _mismatch(f"{type} comes from {one_of(counts)} kept elements, not {_length(self.kept)}")
        elif size > 1 << self.index_bits:
            yield Problem(f"two bits cannot index a group of {size}", hint="use 4", at="idx_size")
        else:
            yield from self.check_kept(self.dense, self.kept, self.indices)

    def lower(self, ir: Emitter) -> Value:
        indices = ir.cast("bitcast", self.indices, self.index_type(self.kept))
        arguments = indices, self.kept, i32(self.index_bits), i32(self.group_size)
        return ir.intrinsic("llvm.nvvm.spdecompress", *arguments, returns=self.dense.type, since=24)
