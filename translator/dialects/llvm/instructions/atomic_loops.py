"""The atomic operations that LLVM 24 added, as loops of `cmpxchg`.

llvmlite writes the bitcode that LLVM 24 compiles, and has no number for these operations. A loop needs blocks of its
own, so it stands in a function that is always inlined.
"""

from __future__ import annotations

from translator.ir.operation import Op, Value
from translator.ir.types import FunctionType, IntType
from translator.lowering.emitter import Emitter


def update_by_loop(
    ir: Emitter, op: Op, intrinsic: str, address: Value, value: Value, exchange: str, orderings: str
) -> Value:
    """`exchange` is the instruction's opcode and flags, and `orderings` all that follows its operands."""
    module, type, pointer = ir.module, value.type.llvm, address.type.llvm
    bits, combine = IntType(value.type.bits).llvm, f"llvm.{intrinsic}.{value.type.mangled}"
    module.declare_intrinsic(combine, FunctionType(value.type, [value.type] * 2), op)
    name = f"@__gpu_translate_atomic_{intrinsic}_{len(module.preamble)}"
    # The first exchange fails unless memory holds zero, and tells what it does hold.
    module.preamble.append(
        f"""define internal {type} {name}({pointer} %address, {type} %value) alwaysinline {{
entry:
  br label %retry
retry:
  %expected = phi {bits} [ 0, %entry ], [ %found, %retry ]
  %old = bitcast {bits} %expected to {type}
  %new = call {type} {module.callee(combine)}({type} %old, {type} %value)
  %desired = bitcast {type} %new to {bits}
  %pair = {exchange} {pointer} %address, {bits} %expected, {bits} %desired{orderings}
  %found = extractvalue {{ {bits}, i1 }} %pair, 0
  %stored = extractvalue {{ {bits}, i1 }} %pair, 1
  br i1 %stored, label %done, label %retry
done:
  ret {type} %old
}}"""
    )
    return ir.instruction(value.type, f"call {type} {name}({ir.typed(address, value)})")
