"""Intrinsics that copy, fill and prefetch memory, and those that say how long it lives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.call_attributes import HasCallAttributes
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.intrinsics.base import BARE_CALL, Intrinsic, check_lanes, table
from translator.dialects.llvm.metadata.access import AliasScope, HasAccessMetadata, scope_list
from translator.dialects.stand_ins import new_op
from translator.ir.attributes import IntegerAttr
from translator.ir.operation import Op, Value
from translator.ir.types import I8, I32, I64, METADATA, PTR, VOID, Type
from translator.ir.typesets import INTEGER, INTEGERS, POINTER, POINTERS
from translator.lowering.constants import Constant, SymbolAddress, i1, integer
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Imm
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, optional_attr, result
from translator.opdef.kinds import BOOL, INT64, Instance
from translator.opdef.scope import Scope
from translator.support.problems import Problem

_ONE_POINTER = "{address} {attrs} : {address.type}"
_MARKABLE = ("alloca", "mlir.poison", "bitcast")  # a bitcast of a pointer leaves no instruction


class BlockAccess(Intrinsic, HasAccessMetadata, HasCallAttributes):
    volatile = attr("isVolatile", BOOL, default=False, always_written=True)
    number_types = {"length": I64}

    def call_arguments(self) -> list[Value]:
        return [*self.operands, i1(self.volatile)]

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, suffix=self.metadata_suffix(ir), **self.call_options(ir))


class InlineBlockAccess(BlockAccess):
    length = attr("len", Instance(IntegerAttr, "an integer"))

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        super().build(draft, given, symbols)
        if isinstance(given.get("length"), int):
            given["length"] = IntegerAttr(INT64.read(given["length"]), I64)

    @property
    def length_type(self) -> Type:
        return self.length.type if self.length.type and self.length.type in INTEGER else I64

    def overloaded_types(self) -> list[Type]:
        return [*super().overloaded_types(), self.length_type]

    def call_arguments(self) -> list[Value]:
        return [*self.operands, integer(self.length_type, self.length.value), i1(self.volatile)]


copying = table("destination source length", (), "destination source length", BlockAccess)
copying("intr.memcpy", [POINTER, POINTER, INTEGER], None, "Copy bytes between places that do not overlap.")
copying("intr.memmove", [POINTER, POINTER, INTEGER], None, "Copy bytes between places that may overlap.")
table("destination value length", (), "destination length", BlockAccess)(
    "intr.memset", [POINTER, I8, INTEGER], None, "Fill memory with a byte."
)
table("destination source", (), "destination source", InlineBlockAccess)(
    "intr.memcpy.inline", [POINTER, POINTER], None, "Copy a fixed number of bytes, with no library call."
)
table("destination value", (), "destination", InlineBlockAccess)(
    "intr.memset.inline", [POINTER, I8], None, "Fill a fixed number of bytes, with no library call."
)
table("address access locality cache", (), "address")(
    "intr.prefetch",
    [POINTER, Imm(I32, range(2), key="rw"), Imm(I32, range(4), key="hint"), Imm(I32, range(2))],
    None,
    "Start to fetch an address. `access`: 0 read, 1 write; `locality`: 0 none to 3; `cache`: 0 code, 1 data.",
)


class Lifetime(Intrinsic):
    """Before MLIR 22 it had a size and took any pointer. LLVM 22 takes only an alloca, or poison."""

    syntax = (_ONE_POINTER, "{size}, " + _ONE_POINTER)
    size = optional_attr("_size", INT64, formerly=("size",))  # read, but never printed

    @property
    def has_valid_address(self) -> bool:
        origin = self.operands[0].origin
        return origin is not None and origin.definition.mnemonic in _MARKABLE

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if self.size is None and not self.has_valid_address:
            name = self.operands[0].name
            yield Problem(f"{name} must be the result of llvm.alloca itself", code="type-mismatch", at=name)

    def stand_ins(self) -> Sequence[Op]:
        if self.has_valid_address:
            return ()
        return [new_op(llvm, "mlir.poison", [], [PTR])]  # like the marker, it leaves no instruction

    def lower(self, ir: Emitter) -> Value:
        # Asking for the body stops a replay, which would hide the operand's origin.
        if self.size is not None and ir.body and not self.has_valid_address:
            return Value(VOID)  # the marker is only a hint, which LLVM also drops from old IR
        return self.call(ir)


class PointerMask(Intrinsic):
    def verify(self) -> Iterator[Problem]:
        if problem := check_lanes(*self.shared.operand_types):
            yield problem


class StartArguments(Intrinsic):
    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if isinstance(scope.parent, Function) and not scope.parent.type.variadic:
            yield Problem("its function is not variadic", hint="end the function's parameters with '...'")


class ThreadLocalAddress(Intrinsic):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        address = ir.constant(self.operands[0])
        if not isinstance(address, SymbolAddress) or not address.is_thread_local:
            message = "its operand must be the address of a thread_local global"
            yield Problem(message, code="not-constant", hint="use the result of llvm.mlir.addressof")


lifetime = table("address", (), "address", Lifetime)
lifetime("intr.lifetime.start", [POINTER], None, "From here on, an alloca's memory is in use.")
lifetime("intr.lifetime.end", [POINTER], None, "From here on, an alloca's memory is dead.")

table("size address", "{size}, " + _ONE_POINTER, "address")(
    "intr.invariant.start", [Imm(I64), POINTER], PTR, "From here on, some bytes do not change."
)
table("start size address", "{start}, {size}, " + _ONE_POINTER, "address")(
    "intr.invariant.end", [PTR, Imm(I64), POINTER], None, "End what llvm.intr.invariant.start began."
)
_SAME_POINTER = result(POINTER, same_as="address")
group = table("address", _ONE_POINTER, "address")
group("intr.launder.invariant.group", [POINTER], _SAME_POINTER, "The pointer, in a fresh invariant group.")
group("intr.strip.invariant.group", [POINTER], _SAME_POINTER, "The pointer, in no invariant group.")
group("intr.stackrestore", [POINTER], None, "Free the allocas made since llvm.intr.stacksave.")
table("address", _ONE_POINTER, "address", StartArguments)(
    "intr.vastart", [POINTER], None, "Start a list of variadic arguments.", intrinsic="llvm.va_start"
)
group("intr.vaend", [POINTER], None, "End a list of variadic arguments.", intrinsic="llvm.va_end")
table("destination source", "{source} to {destination} {attrs} : {operands.type}", "destination")(
    "intr.vacopy",
    [POINTER, operand(POINTER, same_as="destination")],
    None,
    "Copy a list of variadic arguments.",
    intrinsic="llvm.va_copy",
)
table("", "{attrs} : {res.type}", "res")("intr.stacksave", [], POINTER, "The present top of the stack.")
table("address", (), "address", ThreadLocalAddress)(
    "intr.threadlocal.address", [POINTER], _SAME_POINTER, "This thread's copy of a thread-local global."
)
table("address mask", BARE_CALL, "address mask", PointerMask)(
    "intr.ptrmask",
    [POINTERS, INTEGERS],
    result(POINTERS, same_as="address"),
    "Clear bits of a pointer, keeping what it points into.",
)


@llvm.op("intr.experimental.noalias.scope.decl")
class DeclareScope(LoweredOp):
    """Mark where an alias scope begins, so that it is copied when the code is."""

    syntax = "{scope} {attrs}"
    scope = attr("scope", AliasScope)

    def lower(self, ir: Emitter) -> None:
        scopes = Constant(METADATA, scope_list(ir.module, [self.scope]))
        ir.intrinsic("llvm.experimental.noalias.scope.decl", scopes)
