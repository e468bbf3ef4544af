"""Copies to a tensor whose address, and perhaps sizes and strides, are operands in place of the tensor map's."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import SM_107
from translator.dialects.nvvm.copy.cp_async_bulk import CACHE_HINT, hint_arguments
from translator.dialects.nvvm.copy.cp_async_bulk_tensor import (
    StoreMode,
    TensorReduction,
    check_box,
    check_reduction_mode,
    tensor_intrinsic,
)
from translator.dialects.nvvm.types import GENERIC, GLOBAL, SHARED
from translator.ir.operation import Value
from translator.ir.types import I16, I32, I64
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, optional_operand, variadic_operand
from translator.support.problems import Problem, counted


class Overriding(LoweredOp):
    """A stride is in units of 16 bytes: 32 bits in `lower_strides`, and four more of each in `upper_strides`."""

    syntax = (
        "{tensor_map}, {source}, {address}, box[{coordinates}] (tensor_size[{sizes}])? "
        f"(lower_stride[{{lower_strides}}])? (upper_stride[{{upper_strides}}])? {CACHE_HINT} {{attrs}} "
        ": {tensor_map,source,address.type}"
    )
    tensor_map, source, address = operand(GENERIC), operand(SHARED), operand(GLOBAL)
    coordinates, sizes, lower_strides = variadic_operand(I32), variadic_operand(I16), variadic_operand(I32)
    upper_strides = optional_operand(I16)
    cache_hint = optional_operand(I64, clause="l2_cache_hint")
    mode = attr("mode", StoreMode, default=StoreMode.TILE)

    @property
    def geometry(self) -> tuple[Value, ...]:
        return (*self.sizes, *self.lower_strides, *filter(None, [self.upper_strides]))

    def verify(self) -> Iterator[Problem]:
        yield from check_box(self.mode, self.coordinates)
        if not self.geometry:
            return
        rank = len(self.coordinates)
        given = len(self.sizes), len(self.lower_strides), bool(self.upper_strides)
        if self.mode is not StoreMode.TILE:
            yield Problem(
                f"the mode {self.mode} cannot override sizes or strides", hint="use tile", at="mode"
            )
        elif given != (rank, rank - 1, rank > 1):
            strides = (
                f", {counted(rank - 1, 'lower stride')} and an upper stride" if rank > 1 else " and no stride"
            )
            message = f"{counted(rank, 'dimension')} must come with {counted(rank, 'size')}{strides}"
            yield Problem(message, code="operand-count", hint="or override only the address", at="box")

    def copy(self, ir: Emitter, action: str, *immediates: Value) -> None:
        fields = ".override.addr" + ".dim" * bool(self.sizes) + ".stride" * bool(self.lower_strides)
        hint, has_hint = hint_arguments(self.cache_hint)
        places = self.source, self.tensor_map, self.address, *self.geometry, *self.coordinates
        name = tensor_intrinsic(action, self.mode, self.coordinates, fields)
        ir.intrinsic(name, *places, hint, *immediates, has_hint, since=24)


@nvvm.op("cp.async.bulk.tensor.global.shared.cta.override", SM_107)
class OverridingStore(Overriding):
    """Start copying shared memory to a box of a tensor, with some of the tensor map's fields replaced."""

    def lower(self, ir: Emitter) -> None:
        self.copy(ir, "s2g")


@nvvm.op("cp.async.bulk.tensor.reduce.override", SM_107)
class OverridingReduce(Overriding):
    """Start combining shared memory into a box of a tensor, with some of the tensor map's fields replaced."""

    reduction = attr("redKind", TensorReduction, clause="reduction")

    def verify(self) -> Iterator[Problem]:
        yield from list(check_reduction_mode(self.mode)) or super().verify()

    def lower(self, ir: Emitter) -> None:
        self.copy(ir, "reduce", i32(self.reduction))
