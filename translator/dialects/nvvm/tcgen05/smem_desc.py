"""Packs the descriptor by which the tensor cores find a matrix in shared memory."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.tcgen05.common import hardware_faults, known_on_chip
from translator.ir.operation import Value
from translator.ir.types import I1, I8, I32, I64
from translator.lowering.constants import i32, i64
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import operand, result
from translator.support.forks import no_fork
from translator.support.problems import Problem

_VERSION_FIELD = 1 << 46
_ADDRESS_BITS, _BASE_OFFSET_BITS = 14, 3


@nvvm.op("tcgen05.mma_smem_desc")
class MakeSharedMemoryDescriptor(LoweredOp):
    """Pack a matrix's place and layout into a descriptor. The address and offsets count units of 16 bytes."""

    syntax = "({operands}) {attrs} : ({operands.type}) -> {descriptor.type}"
    start_address, leading_offset, stride_offset = operand(I32), operand(I32), operand(I32)
    base_offset, leading_is_address, swizzle = operand(I8), operand(I1), operand(I8)
    descriptor = result(I64)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        for role, value, bits in (
            ("start address", self.start_address, _ADDRESS_BITS),
            ("leading offset", self.leading_offset, _ADDRESS_BITS),
            ("stride offset", self.stride_offset, _ADDRESS_BITS),
            ("base offset", self.base_offset, _BASE_OFFSET_BITS),
        ):
            if (number := known_on_chip(ir, value) or 0) >> bits:
                cure = "give it in units of 16 bytes" if bits == _ADDRESS_BITS else "use 0 to 7"
                yield from hardware_faults(value, "", [f"the {role} {number} is cut to {bits} bits; {cure}"])
        if (code := known_on_chip(ir, self.swizzle)) is not None:
            with no_fork:
                from translator.blockscale import check_swizzle

            yield from hardware_faults(self.swizzle, "", check_swizzle(code))

    def lower(self, ir: Emitter) -> Value:
        def with_field(word: Value, value: Value, start: int, bits: int) -> Value:
            masked = ir.binary("and", ir.cast("zext", value, I32), i32((1 << bits) - 1))
            return ir.binary("or", word, ir.binary("shl", ir.cast("zext", masked, I64), i64(start)))

        word = with_field(i64(0), self.start_address, 0, _ADDRESS_BITS)
        word = with_field(word, self.leading_offset, 16, _ADDRESS_BITS)
        word = with_field(word, self.stride_offset, 32, _ADDRESS_BITS)
        word = ir.binary("or", word, i64(_VERSION_FIELD))
        word = with_field(word, self.base_offset, 49, _BASE_OFFSET_BITS)
        word = with_field(word, self.leading_is_address, 52, 1)
        return with_field(word, self.swizzle, 61, 3)
