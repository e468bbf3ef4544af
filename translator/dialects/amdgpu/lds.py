"""Loads into LDS that pass through no register, and loads from it that transpose."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE, VECTOR
from translator.dialects.amdgpu.common import as_registers
from translator.dialects.higher import amdgpu
from translator.dialects.memref.access import check_place
from translator.dialects.rocdl.chips import GFX950, LOADS_TO_LDS
from translator.ir.operation import Value
from translator.ir.types import I32, INDEX, VectorType
from translator.opdef import fields
from translator.opdef.kinds import TYPE
from translator.support.problems import Problem, brief
from translator.targets import Needs

_TRANSPOSED_BITS = {4: 64, 6: 96, 8: 64, 16: 64}  # what each lane gets, by the width of an element


@amdgpu.op("gather_to_lds", needs=LOADS_TO_LDS)
class GatherToLds(ConvertedOp):
    """Each lane copies a `transfer_type` from its own source. They go side by side, from where all lanes point."""

    syntax = "{is_async} {src}[{src_indices}], {dst}[{dst_indices}] {attrs} : {transfer_type}, {src.type}, {dst.type}"
    src, src_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    dst, dst_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    transfer_type, is_async = fields.attr("transferType", TYPE), fields.flag("async", since=23)

    def verify(self) -> Iterator[Problem]:
        yield from check_place(self.src, self.src_indices, (0, 1, 7), "global or buffer")
        yield from check_place(self.dst, self.dst_indices, [SHARED_SPACE], "workgroup")
        source, target = memref_type(self.src), memref_type(self.dst)
        if source.element is not target.element:
            yield Problem(
                f"{brief(source)} and {brief(target)} differ in their elements", code="type-mismatch"
            )
        if target.strides[-1:] not in ((), (1,)):
            yield Problem(f"the last stride of {brief(target)} must be 1", code="type-mismatch")
        if self.transfer_type.bits not in (8, 16, 32, 96, 128):
            message = f"a lane copies 1, 2, 4, 12 or 16 bytes, not {brief(self.transfer_type)}"
            yield Problem(message, code="type-mismatch")

    def requirement(self) -> Needs:
        return GFX950.due_to(self.transfer_type) if self.transfer_type.bits > 32 else self.definition.needs

    def convert(self, rewriter: Rewriter) -> None:
        source = Descriptor(rewriter, self.src).address(self.src_indices)
        target = Descriptor(rewriter, self.dst).address(self.dst_indices)
        name = "rocdl.load.async.to.lds" if self.is_async else "rocdl.load.to.lds"
        rewriter.op(name, source.value, target.value, size=self.transfer_type.bits // 8, byte_offset=0)


@amdgpu.op("transpose_load", needs=GFX950)
class TransposeLoad(ConvertedOp):
    """Each lane points at a row of a tile in LDS, and gets a column."""

    syntax = "{src}[{src_indices}] {attrs} : {src.type} -> {result.type}"
    src, src_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    result = fields.result(VECTOR)

    def verify(self) -> Iterator[Problem]:
        yield from check_place(self.src, self.src_indices, [SHARED_SPACE], "workgroup")
        if _TRANSPOSED_BITS.get(self.result.type.scalar.bits, -1) != self.result.type.bits:
            message = f"it gives 16 elements of 4 or 6 bits, 8 of 8 or 4 of 16, not {self.result.type}"
            yield Problem(message, code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        type, address = (
            rewriter.type(self.result.type),
            Descriptor(rewriter, self.src).address(self.src_indices),
        )
        registers = type if type.scalar.bits == 16 else VectorType(type.bits // I32.bits, I32)
        made = rewriter.op(
            f"rocdl.ds.read.tr{type.scalar.bits}.b{type.bits}", address.value, result=registers
        )
        return as_registers(Expr(rewriter, made), type).value
