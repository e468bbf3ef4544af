"""Moving data between tensor memory and a warp's registers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_immediate,
)
from translator.dialects.nvvm.chips import (
    DATACENTRE_BLACKWELL,
)
from translator.dialects.nvvm.types import TMEM
from translator.dialects.stand_ins import (
    with_operand_cast,
    with_result_cast,
)
from translator.ir.operation import Op, Value
from translator.ir.types import F32, I32, I64, StructType, Type, VectorType
from translator.ir.typesets import scalar_or_vector, vector_of
from translator.lowering.constants import i1, i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, flag, operand, optional_operand, result
from translator.opdef.keywords import Keyword
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, counted
from translator.targets import ptx, sm_family

_REGISTER_COUNTS = (1, 2, 4, 8, 16, 32, 64, 128)
_REGISTERS = scalar_or_vector(I32)


class TransferShape(Keyword, mnemonic="nvvm.tcgen05_ldst_shape"):
    """Lanes by bits of one tile. A transfer repeats the tile to fill its registers."""

    SHAPE_16X64B, SHAPE_16X128B, SHAPE_16X256B, SHAPE_32X32B, SHAPE_16X32BX2 = range(5)

    @property
    def registers(self) -> int:
        """Of each thread, for one tile."""
        return {TransferShape.SHAPE_16X128B: 2, TransferShape.SHAPE_16X256B: 4}.get(self, 1)


class LoadReduction(Keyword, mnemonic="nvvm.reduction_kind", style="spaced"):
    MIN, MAX = range(2)


class RegisterTransfer(LoweredOp):
    """A move of each thread's `data` to or from tensor memory. `offset_to_half` leads to a second half."""

    fewest_tiles: ClassVar[int] = 1
    address = operand(TMEM)
    offset_to_half = optional_operand(I64)
    shape = attr("shape", TransferShape)

    @property
    def data_type(self) -> Type:
        return self.shared.result_types[0] if self.results else self.shared.operand_types[1]

    @property
    def register_count(self) -> int:
        return self.data_type.bits // 32

    @property
    def carrier(self) -> Type:
        """The type of the data in LLVM 22, which has no vector for one register."""
        return I32 if self.register_count == 1 else self.data_type

    @property
    def stem(self) -> str:
        tiles = self.register_count // self.shape.registers
        return f"llvm.{self.name}.{str(self.shape).removeprefix('shape_')}.x{tiles}"

    @property
    def source(self) -> list[Value]:
        """The arguments that say where in tensor memory."""
        return [self.address, *filter(None, [self.offset_to_half])]

    def verify(self) -> Iterator[Problem]:
        legal = [count for count in _REGISTER_COUNTS if count >= self.shape.registers * self.fewest_tiles]
        if isinstance(self.data_type, VectorType) and self.data_type.scalable:
            yield Problem("the vector must have a fixed length", code="type-mismatch")
        elif self.register_count not in legal:
            message = f"{self.shape} cannot move {counted(self.register_count, 'register')}"
            yield Problem(message, code="type-mismatch", hint=f"use a vector of {one_of(legal)} elements")
        if self.shape is not TransferShape.SHAPE_16X32BX2:
            if self.offset_to_half:
                yield Problem(f"{self.shape} takes no offset", hint="only shape_16x32bx2 does")
        elif not self.offset_to_half:
            hint = "add an i64 constant as the last operand"
            yield Problem(f"{self.shape} needs the offset of its second half", hint=hint)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_immediate(ir, self.offset_to_half, "the offset")


@nvvm.op("tcgen05.ld", needs=DATACENTRE_BLACKWELL)
class Load(RegisterTransfer):
    """Start loading 1, 2, 4, ... or 128 registers from tensor memory; with `pack`, two 16-bit columns go into each."""

    syntax = "{operands} {pack} {attrs} : {data.type}"
    pack = flag("pack")
    data = result(_REGISTERS)

    def stand_ins(self) -> Sequence[Op]:
        return () if self.data.type is self.carrier else with_result_cast(self, self.carrier)

    def lower(self, ir: Emitter) -> Value:
        loaded = ir.intrinsic(self.stem, *self.source, i1(self.pack), returns=self.carrier)
        return ir.cast("bitcast", loaded, self.data.type)


@nvvm.op("tcgen05.st", needs=DATACENTRE_BLACKWELL)
class Store(RegisterTransfer):
    """Start storing 1, 2, 4, ... or 128 registers to tensor memory; with `unpack`, each fills two 16-bit columns."""

    syntax = "{address}, {data} (, {offset_to_half})? {unpack} {attrs} : {data.type}"
    operand_order = "address data offset_to_half"
    unpack = flag("unpack")
    data = operand(_REGISTERS)

    def stand_ins(self) -> Sequence[Op]:
        return () if self.data.type is self.carrier else with_operand_cast(self, "data", self.carrier)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(self.stem, *self.source, ir.cast("bitcast", self.data, self.carrier), i1(self.unpack))


@nvvm.op("tcgen05.ld.red", needs=sm_family(103, 110) & ptx(88))
class LoadAndReduce(RegisterTransfer):
    """Start loading registers from tensor memory, and find the least or greatest of each thread's."""

    syntax = "{reduction} {operands} {attrs} : {data.type}, {reduced.type}"
    fewest_tiles = 2
    reduction = attr("op", LoadReduction)
    absolute, propagate_nan = flag("abs"), flag("nan")
    data, reduced = result(vector_of(I32 | F32)), result(I32 | F32)

    def verify(self) -> Iterator[Problem]:
        shapes = (TransferShape.SHAPE_32X32B, TransferShape.SHAPE_16X32BX2)
        if self.shape in shapes:
            yield from super().verify()
        else:
            yield Problem(f"{self.shape} cannot be reduced", hint=f"use {one_of(shapes)}", at="shape")
        element = self.data.type.scalar
        if self.reduced.type is not element:
            message = f"the reduced value must be {element}, like the data, not {self.reduced.type}"
            yield Problem(message, code="type-mismatch")
        if element is I32 and (self.absolute or self.propagate_nan):
            yield Problem("abs and nan are only for f32 data", at="abs" if self.absolute else "nan")

    def lower(self, ir: Emitter) -> list[Value]:
        element = self.reduced.type
        modes = [i1(self.absolute), i1(self.propagate_nan)] if element is F32 else []
        pair = StructType([self.data.type, element])
        both = ir.intrinsic(f"{self.stem}.{element}", *self.source, i32(self.reduction), *modes, returns=pair)
        return [ir.extract_value(both, 0), ir.extract_value(both, 1)]
