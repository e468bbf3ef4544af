"""Conversions between types."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import HasLaterFastMath, HasOverflow, llvm_flags
from translator.dialects.llvm.metadata.access import Dereferenceable
from translator.ir.operation import Value
from translator.ir.types import I1, PPC_FP128, X86_AMX, ByteType, PointerType, Type, VectorType
from translator.ir.typesets import AGGREGATE, FLOATS, INTEGERS, POINTERS
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import flag, operand, optional_attr, result
from translator.support.problems import Problem, brief

# Global, shared, constant and private memory. On AMD chips, constant memory is part of global memory.
_DISJOINT_ON_GPUS = [{PointerType(a), PointerType(b)} for a, b in ((1, 3), (1, 5), (3, 4), (3, 5), (4, 5))]


def _bits(type: Type) -> int:
    if type.scalar is PPC_FP128:
        return 128 * type.with_scalar(I1).bits
    return 8192 if type is X86_AMX else type.bits


def _resizing_hint(source: Type, target: Type) -> str:
    if _bits(source) == _bits(target):
        return "leave the op out" if source is target else "go through a wider type, or use llvm.bitcast"
    if source in FLOATS:
        return "use llvm.fpext" if _bits(source) < _bits(target) else "use llvm.fptrunc"
    return "use llvm.zext or llvm.sext" if _bits(source) < _bits(target) else "use llvm.trunc"


class Cast(LoweredOp):
    syntax = "{value} {attrs} : {value.type} to {res.type}"
    value = operand()
    res = result()
    direction: ClassVar[int] = 0  # 1 if the result must be wider, -1 if narrower

    @property
    def flags(self) -> str:
        return ""

    def verify(self) -> Iterator[Problem]:
        source, target = self.value.type, self.res.type
        if source is target and (self.direction < 0 or source in FLOATS):
            return  # the reference lets this pass, and emits nothing
        if source.with_scalar(I1) is not target.with_scalar(I1):
            hint = f"convert it to {source.with_scalar(target.scalar)}"
            yield Problem(
                f"{source} and {target} differ in their number of lanes", code="type-mismatch", hint=hint
            )
        elif self.direction and (_bits(target) - _bits(source)) * self.direction <= 0:
            yield Problem(
                f"{target} is no {'wider' if self.direction > 0 else 'narrower'} than {source}",
                code="type-mismatch",
                hint=_resizing_hint(source, target),
            )

    def lower(self, ir: Emitter) -> Value:
        return ir.cast(self.definition.mnemonic, self.value, self.res.type, self.flags)


class NonNegativeCast(Cast):
    syntax = "{non_negative} {value} {attrs} : {value.type} to {res.type}"
    non_negative = flag("nonNeg", clause="nneg")

    @property
    def flags(self) -> str:
        return "nneg" * self.non_negative


@llvm.op("trunc")
class Truncate(Cast, HasOverflow):
    """Keep the low bits of an integer."""

    syntax = "{value} (overflow {overflow})? {attrs} : {value.type} to {res.type}"
    value, res, direction = operand(INTEGERS), result(INTEGERS), -1

    @property
    def flags(self) -> str:
        return llvm_flags(self.overflow)


@llvm.op("zext")
class ZeroExtend(NonNegativeCast):
    """Widen an unsigned integer."""

    value, res, direction = operand(INTEGERS), result(INTEGERS), 1


@llvm.op("sext")
class SignExtend(Cast):
    """Widen a signed integer."""

    value, res, direction = operand(INTEGERS), result(INTEGERS), 1


class FloatResize(Cast, HasLaterFastMath):
    value, res = operand(FLOATS), result(FLOATS)
    positional = "value result"

    @property
    def flags(self) -> str:
        return llvm_flags(self.fastmath)


@llvm.op("fptrunc")
class FloatTruncate(FloatResize):
    """Round a float to a narrower type."""

    direction = -1


@llvm.op("fpext")
class FloatExtend(FloatResize):
    """Widen a float."""

    direction = 1


@llvm.op("uitofp")
class UnsignedToFloat(NonNegativeCast):
    """Convert an unsigned integer to a float."""

    value, res = operand(INTEGERS), result(FLOATS)


@llvm.op("sitofp")
class SignedToFloat(Cast):
    """Convert a signed integer to a float."""

    value, res = operand(INTEGERS), result(FLOATS)


class FloatToInteger(Cast):
    value, res = operand(FLOATS), result(INTEGERS)


llvm.add("fptoui", FloatToInteger, doc="Convert a float to an unsigned integer, rounding towards zero.")
llvm.add("fptosi", FloatToInteger, doc="Convert a float to a signed integer, rounding towards zero.")


class PointerToInteger(Cast):
    value, res = operand(POINTERS), result(INTEGERS)


llvm.add("ptrtoint", PointerToInteger, doc="The bits of a pointer.")
llvm.add("ptrtoaddr", PointerToInteger, doc="The address of a pointer, without its provenance.")


@llvm.op("inttoptr")
class IntegerToPointer(Cast):
    """The pointer with these bits."""

    syntax = "{value} (dereferenceable {dereferenceable})? {attrs} : {value.type} to {res.type}"
    value, res = operand(INTEGERS), result(POINTERS)
    dereferenceable = optional_attr("dereferenceable", Dereferenceable)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.dereferenceable:
            yield from self.dereferenceable.check(self.res.type)

    def lower(self, ir: Emitter) -> Value:
        if self.dereferenceable is None or ir.constant(self.value):
            return super().lower(ir)
        text = f"inttoptr {ir.typed(self.value)} to {self.res.type.llvm}"
        return ir.instruction(self.res.type, text + self.dereferenceable.metadata_suffix(ir))


@llvm.op("addrspacecast")
class AddressSpaceCast(Cast):
    """The same place, seen from another address space."""

    value, res = operand(POINTERS), result(POINTERS)

    def lower(self, ir: Emitter) -> Value:
        ends = {self.value.type.scalar, self.res.type.scalar}
        if ends in _DISJOINT_ON_GPUS and ir.target and ir.target.chip.vendor != "host":
            message = (
                f"{self.value.type} and {self.res.type} are separate memories, so the result is no address"
            )
            ir.report(Problem(message, code="wrong-chip", level="warning", hint="copy the data instead"))
        return super().lower(ir)


@llvm.op("bitcast")
class Bitcast(Cast):
    """The same bits as another type."""

    @property
    def _pointer_cast(self) -> str:
        """The instruction for a cast between pointers and bytes, which the IR has as integers."""
        source, target = self.value.type, self.res.type
        if source in POINTERS and isinstance(target.scalar, ByteType):
            return "ptrtoint"
        return "inttoptr" if target in POINTERS and isinstance(source.scalar, ByteType) else ""

    def lower(self, ir: Emitter) -> Value:
        return ir.cast(self._pointer_cast or "bitcast", self.value, self.res.type)

    def verify(self) -> Iterator[Problem]:
        source, target = self.value.type, self.res.type
        scalable = [isinstance(type, VectorType) and type.scalable for type in (source, target)]
        if source in AGGREGATE or target in AGGREGATE:
            yield Problem("a struct or an array cannot be bitcast", code="type-mismatch")
        elif source is target:
            return
        elif self._pointer_cast:
            if source.with_scalar(I1) is not target.with_scalar(I1):
                yield Problem(f"{source} and {target} differ in their number of lanes", code="type-mismatch")
        elif source in POINTERS or target in POINTERS:
            hint = "use llvm.addrspacecast, llvm.ptrtoint or llvm.inttoptr"
            yield Problem(f"{source} cannot be bitcast to {target}", code="type-mismatch", hint=hint)
        elif not _bits(source) or _bits(source) != _bits(target) or scalable[0] != scalable[1]:
            sizes = f": {_bits(source)} and {_bits(target)} bits" * (_bits(source) != _bits(target))
            yield Problem(f"{brief(source)} and {brief(target)} differ in size{sizes}", code="type-mismatch")
