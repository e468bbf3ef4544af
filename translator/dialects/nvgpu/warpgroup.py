"""Hopper's products of matrices in shared memory, into an accumulator that four warps hold."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import cast

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr, poison
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE, address_space
from translator.dialects.higher import nvgpu
from translator.dialects.nvgpu.tma import check_map, map_type
from translator.dialects.nvgpu.types import (
    WGMMA_ROWS,
    AccumulatorType,
    MatrixDescriptorType,
    ShortType,
    TensorMapSwizzle,
    TensorMapType,
)
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Value
from translator.ir.types import I32, I64, INDEX
from translator.opdef import fields
from translator.opdef.kinds import Int
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief
from translator.targets import ptx, sm_arch

_WGMMA = sm_arch(90) & ptx(80)
_ACCUMULATOR, _DESCRIPTOR = AccumulatorType.all(), MatrixDescriptorType.all()
_ROW_BYTES = 128  # of a matrix in shared memory, which is swizzled in groups of eight such rows
_DEPTH_BYTES = 32  # one instruction multiplies this much of each row of A
_UNIT = 16  # a descriptor counts bytes in these
_PTX_TYPES = {
    **{"f16": "f16", "bf16": "bf16", "f32": "tf32", "f8E4M3FN": "e4m3", "f8E5M2": "e5m2"},
    **{"i8": "s8", "si8": "s8", "ui8": "u8"},
}


def _accumulator(value: Value) -> AccumulatorType:
    return cast("AccumulatorType", value.type)


def _matrix(value: Value) -> MemRefType:
    return cast("MatrixDescriptorType", value.type).tensor


@nvgpu.op("warpgroup.generate.descriptor", needs=_WGMMA)
class Describe(ConvertedOp):
    """The descriptor of a matrix that copies with this tensor map have put in shared memory, box after box."""

    syntax = "{tensor}, {tensor_map} {attrs} : {tensor.type}, {map_type} -> {descriptor_type}"
    map_type, descriptor_type = (
        ShortType("tensor_map", TensorMapType),
        ShortType("descriptor", MatrixDescriptorType),
    )
    tensor, tensor_map = fields.operand(MEMREF), fields.operand(TensorMapType.all())
    descriptor = fields.result(_DESCRIPTOR)

    def verify(self) -> Iterator[Problem]:
        type = map_type(self.tensor_map)
        yield from check_map(type)
        if type.swizzle is not TensorMapSwizzle.SWIZZLE_128B or type.interleave:
            hint = "for another layout, build the descriptor yourself and use nvvm.wgmma.mma_async"
            yield Problem(
                "the tensor map must have swizzle_128b, and no interleave", code="unsupported", hint=hint
            )
        if address_space(memref_type(self.tensor).space, None) != SHARED_SPACE:
            yield Problem(f"{brief(self.tensor.type)} must be in workgroup memory", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        box_bytes = (map_type(self.tensor_map).tensor.sizes[0] or 0) * _ROW_BYTES
        # The layout has the swizzle and two strides.
        layout = 1 << 62 | 8 * _ROW_BYTES // _UNIT << 32 | box_bytes // _UNIT << 16
        address = Descriptor(rewriter, self.tensor).address().cast("ptrtoint", I64)
        return (address >> 4 & (1 << 14) - 1 | layout).value


@nvgpu.op("warpgroup.mma.init.accumulator", needs=_WGMMA)
class Zeros(ConvertedOp):
    """An accumulator of zeros."""

    syntax = "{attrs} -> {accumulator_type}"
    accumulator_type, matrix_c = ShortType("matrix_c", AccumulatorType), fields.result(_ACCUMULATOR)

    def convert(self, rewriter: Rewriter) -> Value:
        made: Value = rewriter.op("llvm.mlir.zero", result=self.matrix_c.type)
        return made


@nvgpu.op("warpgroup.mma", needs=_WGMMA)
class Multiply(ConvertedOp):
    """Start `A * B + C` as one group, then wait until at most `wait_group` groups are unfinished, 1 by default.

    Rows of shared memory run along k, for A and for B, unless that matrix is transposed.
    """

    syntax = "{descriptor_a}, {descriptor_b}, {matrix_c} {attrs} : {a_type}, {b_type}, {c_type} -> {d_type}"
    a_type, b_type = (ShortType(f"descriptor_{side}", MatrixDescriptorType) for side in "ab")
    c_type, d_type = (ShortType(f"matrix_{side}", AccumulatorType) for side in "cd")
    descriptor_a, descriptor_b = fields.operand(_DESCRIPTOR), fields.operand(_DESCRIPTOR)
    matrix_c, matrix_d = fields.operand(_ACCUMULATOR), fields.result(_ACCUMULATOR, same_as="matrix_c")
    wait_group = fields.attr("waitGroup", Int(I64, range(1 << 31)), default=1)
    transpose_a, transpose_b = fields.flag("transposeA"), fields.flag("transposeB")

    @property
    def depth_bytes(self) -> int:
        a = _matrix(self.descriptor_a)
        return (a.sizes[-1] or 0) * a.element.bits // 8

    def verify(self) -> Iterator[Problem]:
        a, b, c = _matrix(self.descriptor_a), _matrix(self.descriptor_b), _accumulator(self.matrix_c)
        depth = a.sizes[-1] if a.rank else None
        if not depth or (a.sizes, b.sizes) != ((c.rows, depth), (depth, c.columns)):
            raise Problem(f"{brief(a)} times {brief(b)} is no {c.matrix}", code="type-mismatch")
        if a.element.mlir not in _PTX_TYPES or b.element.mlir not in _PTX_TYPES:
            raise Problem(f"A and B must hold {one_of(_PTX_TYPES)}", code="type-mismatch")
        if self.depth_bytes % _DEPTH_BYTES:
            yield Problem(
                f"k must be a multiple of {8 * _DEPTH_BYTES // a.element.bits}", code="type-mismatch"
            )
        elif self.depth_bytes > _ROW_BYTES and not (self.transpose_a and self.transpose_b):
            message = (
                f"k spans {self.depth_bytes} bytes, and a swizzled row of shared memory has {_ROW_BYTES}"
            )
            yield Problem(message, code="unsupported", hint="multiply one box at a time")

    def convert(self, rewriter: Rewriter) -> Value:
        a, b, type = _matrix(self.descriptor_a), _matrix(self.descriptor_b), _accumulator(self.matrix_c)
        depth = 8 * _DEPTH_BYTES // a.element.bits
        # The bytes from one instruction's part of a matrix to that of the next: along k, and for A along m.
        a_step, b_step = (
            depth * _ROW_BYTES if each else _DEPTH_BYTES for each in (self.transpose_a, self.transpose_b)
        )
        band = (b.sizes[0] or 0 if self.transpose_a else WGMMA_ROWS) * _ROW_BYTES
        rewriter.op("nvvm.wgmma.fence.aligned")
        sums = [Expr(rewriter, self.matrix_c).field(place).value for place in range(type.rows // WGMMA_ROWS)]
        for place, step in product(range(len(sums)), range(self.depth_bytes // _DEPTH_BYTES)):
            sums[place] = rewriter.op(
                "nvvm.wgmma.mma_async",
                sums[place],
                (Expr(rewriter, self.descriptor_a) + (place * band + step * a_step) // _UNIT).value,
                (Expr(rewriter, self.descriptor_b) + step * b_step // _UNIT).value,
                shape=(WGMMA_ROWS, type.columns, depth),
                a_element=_PTX_TYPES[a.element.mlir],
                b_element=_PTX_TYPES[b.element.mlir],
                d_element="s32" if type.matrix.element is I32 else type.matrix.element.mlir,
                d_scale="one",
                a_scale="one",
                b_scale="one",
                a_layout="col" if self.transpose_a else "row",
                b_layout="row" if self.transpose_b else "col",
            )
        whole = poison(rewriter, type)
        for place, fragment in enumerate(sums):
            whole = whole.with_field([place], Expr(rewriter, fragment))
        rewriter.op("nvvm.wgmma.commit.group.sync.aligned")
        rewriter.op("nvvm.wgmma.wait.group.sync.aligned", pending=self.wait_group)
        return whole.value


@nvgpu.op("warpgroup.mma.store", needs=_WGMMA)
class Store(ConvertedOp):
    """Write an accumulator to a memref. The block's x ids must number the warpgroup's threads."""

    syntax = "{matrix_d}, {dst_memref} {attrs} : {accumulator_type} to {dst_memref.type}"
    accumulator_type = ShortType("matrix_d", AccumulatorType)
    matrix_d, dst_memref = fields.operand(_ACCUMULATOR), fields.operand(MEMREF)

    def verify(self) -> Iterator[Problem]:
        matrix, memory = _accumulator(self.matrix_d).matrix, memref_type(self.dst_memref)
        if (matrix.sizes, matrix.element) != (memory.sizes, memory.element):
            yield Problem(
                f"{brief(memory)} must have the sizes and elements of {matrix}", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> None:
        """Each warp has 16 of 64 rows. A thread has two neighbours of every 8 columns, in two rows that are 8 apart."""
        type, whole = _accumulator(self.matrix_d), Expr(rewriter, self.matrix_d)
        thread = Expr(rewriter, rewriter.op("nvvm.read.ptx.sreg.tid.x", result=I32)).resize(
            rewriter.index_type
        )
        top, left = (thread >> 5 & 3) * 16 + (thread >> 2 & 7), (thread & 3) * 2
        for band in range(type.rows // WGMMA_ROWS):
            held = [
                lane
                for place in range(len(type.fragment.fields))
                for lane in whole.field(band, place).lanes()
            ]
            for place, element in enumerate(held):
                row, column = (
                    top + (band * WGMMA_ROWS + place // 2 % 2 * 8),
                    left + (place // 4 * 8 + place % 2),
                )
                indices = [rewriter.typed(each.value, INDEX) for each in (row, column)]
                rewriter.higher_op("memref.store", element.value, self.dst_memref, indices)
