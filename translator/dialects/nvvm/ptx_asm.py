"""Emits an op as inline PTX, for the ops and forms that LLVM has no intrinsic for."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.operation import LiteralOperand, Value
from translator.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I16,
    I32,
    I64,
    I128,
    VOID,
    IntType,
    PointerType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.targets.releases import LLVM_22

_SCALARS = {I1: "b", I16: "h", I32: "r", I64: "l", I128: "q", F16: "h", BF16: "h", F32: "f", F64: "d"}
_PACKED_BY_BITS = {16: "h", 32: "r", 64: "l"}


def register_class(type: Type) -> str:
    """The constraint letter of the PTX register that holds the type, or nothing if none does."""
    if isinstance(type, PointerType):
        return "r" if type.space == 3 else "l"  # 32 bits reach all of shared memory
    if not isinstance(type, VectorType):
        return _SCALARS.get(type, "")
    if type.scalable or type.element is I1:
        return ""
    if type.length == 1:
        return register_class(type.element)
    return "f" if type.length == 2 and type.element in (F16, BF16) else _PACKED_BY_BITS.get(type.bits, "")


IN_REGISTER = TypeSet(
    "a type that fits one PTX register (i1, a pointer, or 16, 32 or 64 bits of numbers)",
    lambda type: bool(type.llvm and register_class(type)),
)


def _input_constraint(ir: Emitter, value: Value) -> str:
    """An integer that the source gives as a constant becomes an immediate; one that was folded does not."""
    if isinstance(value.type, IntType) and value.type is not I1 and ir.integer(value) is not None:
        if isinstance(value, Constant | LiteralOperand):
            return "n"
        if value.origin and value.origin.definition.name == "llvm.mlir.constant":
            return "n"
    return register_class(value.type)


def _guarded(text: str, predicate: int) -> str:
    """A guard covers one instruction, so anything longer is jumped over."""
    if text.lstrip().startswith(("{", "@", ".", "/")) or ";" in text.rstrip().removesuffix(";"):
        return f"{{\n@!${predicate} bra PREDICATE_IS_FALSE;\n{text}\nPREDICATE_IS_FALSE:\n}}"
    return f"@${predicate} {text}"


def emit_ptx(
    ir: Emitter,
    text: str,
    *inputs: Value,
    predicate: Value | None = None,
    updated: Sequence[Value] = (),
    outputs: Sequence[Type] = (),
    clobbers_memory: bool = False,
) -> list[Value]:
    """Run `text`, if the `predicate` holds, and return the new values of `updated` and then the `outputs`.

    `$0`, `$1` and so on in the text count through `updated`, then `outputs`, then `inputs`.
    """
    written = [*(value.type for value in updated), *outputs]
    constraints = [f"={register_class(type)}" for type in written]
    constraints += [_input_constraint(ir, value) for value in inputs]
    if predicate:
        text, inputs = _guarded(text, len(constraints)), (*inputs, predicate)
        constraints.append("b")
    constraints += [*map(str, range(len(updated))), *["~{memory}"] * clobbers_memory]
    returns = StructType(written) if written[1:] else written[0] if written else VOID
    call = ir.asm(text, ",".join(constraints), *inputs, *updated, returns=returns)
    if not written[1:]:
        return [call] * len(written)
    return [ir.extract_value(call, index) for index in range(len(written))]


def call_later_intrinsic(
    ir: Emitter, name: str, text: str, *arguments: Value, returns: Type, overloads: Sequence[Type] = ()
) -> Value:
    """Call an intrinsic that LLVM 22 lacks. For LLVM 22 and a named chip, emit its PTX instead.

    In `text`, the result, or each of its fields, comes before the arguments.
    """
    if ir.target is None or ir.release is not LLVM_22:
        return ir.intrinsic(name, *arguments, returns=returns, overloads=overloads)
    written = returns.fields if isinstance(returns, StructType) else [returns]
    constraints = [f"={register_class(type)}" for type in written]
    constraints += [_input_constraint(ir, value) for value in arguments]
    return ir.asm(text, ",".join(constraints), *arguments, returns=returns)


def register_list(start: int, count: int) -> str:
    """As in `{$4, $5}`."""
    return f"{{{', '.join(f'${number}' for number in range(start, start + count))}}}"
