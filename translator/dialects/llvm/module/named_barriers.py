"""AMD's named barriers in LDS, as MLIR 22 writes them, for LLVM 24, which keeps them in a space of their own.

The global moves there, while pointers into LDS keep their type and their 16 bytes for each barrier.
`lowering.intrinsic_calls` converts such a pointer back where an intrinsic takes it.
"""

from __future__ import annotations

from translator.ir.types import I8, ArrayType, PointerType, StructType, TargetType, Type
from translator.targets.releases import BARRIER_BYTES, LLVM_22

LDS = PointerType(LLVM_22.named_barrier_space)


def as_bytes(type: Type) -> Type:
    """The type with an array of bytes for each named barrier in it."""
    if isinstance(type, TargetType) and type.name == "amdgcn.named.barrier":
        return ArrayType(BARRIER_BYTES, I8)
    if isinstance(type, ArrayType):
        return ArrayType(type.length, as_bytes(type.element))
    if isinstance(type, StructType) and (fields := tuple(map(as_bytes, type.fields))) != type.fields:
        return StructType(fields, type.packed)
    return type
