"""Keeps bf16 results on the host the same as on the GPUs."""

from __future__ import annotations

from collections.abc import Sequence

from translator.backend.llvm.source import IrSource
from translator.backend.machine import Machine

# LLVM rounds to bf16 with these features' instruction, which flushes subnormal numbers to zero.
WITHOUT_FLUSHING = ("-avx512bf16", "-avxneconvert")
# LLVM calls these where it has no instruction. GCC's runtime has had them only since release 13.
_ROUNDINGS = {
    "__truncsfbf2": """(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %below_half = add i32 %bits, 32767
  %sum = add i32 %below_half, %odd
  %rounded = lshr i32 %sum, 16
  %quiet = or i32 %high, 64
  %is_nan = fcmp uno float %x, 0.0
  %code = select i1 %is_nan, i32 %quiet, i32 %rounded
  %short = trunc i32 %code to i16
  %result = bitcast i16 %short to bfloat
  ret bfloat %result
}""",
    # An inexact float gets an odd last bit, so that rounding it again cannot meet a false tie.
    "__truncdfbf2": """(double %x) {
  %near = fptrunc double %x to float
  %back = fpext float %near to double
  %size = call double @llvm.fabs(double %x)
  %near_size = call double @llvm.fabs(double %back)
  %has_grown = fcmp ogt double %near_size, %size
  %is_inexact = fcmp one double %back, %x
  %bits = bitcast float %near to i32
  %step = zext i1 %has_grown to i32
  %sticky = zext i1 %is_inexact to i32
  %toward_zero = sub i32 %bits, %step
  %odd = or i32 %toward_zero, %sticky
  %single = bitcast i32 %odd to float
  %result = call bfloat @__truncsfbf2(float %single)
  ret bfloat %result
}""",
}


def rounds_to_bfloat(sources: Sequence[IrSource], machine: Machine) -> bool:
    return machine.triple.startswith("x86_64") and any(
        next(source.lexer.keywords("bfloat"), None) for source in sources
    )


def without_flushing(machine: Machine, sources: Sequence[IrSource]) -> Machine:
    """The features stay for a user who names them, or who calls the processor's intrinsics."""
    if any(name.startswith("llvm.x86.") for source in sources for name in source.intrinsics):
        return machine
    asked = machine.target.changes if machine.target else ()
    return machine._replace(features=(*machine.features, *WITHOUT_FLUSHING, *asked))


def define_roundings(source: IrSource) -> None:
    if source.by_name.keys().isdisjoint(_ROUNDINGS):
        for name, body in _ROUNDINGS.items():
            source.append(f"define weak hidden bfloat @{name}{body}")
