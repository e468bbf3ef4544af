"""The types of values. Equal types are one object."""

from importlib import import_module
from typing import TYPE_CHECKING

from translator.ir.memrefs import MemRefType, StridedLayout, UnrankedMemRefType
from translator.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    I128,
    INDEX,
    PTR,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    NdVectorType,
    PointerType,
    Signature,
    StructType,
    Type,
    VectorType,
)

if TYPE_CHECKING:
    from translator.dialects.amdgpu.tensors import TdmBaseType
    from translator.dialects.gpu.matrices import MatrixType
    from translator.dialects.gpu.tokens import ASYNC_TOKEN
    from translator.dialects.nvgpu.types import (
        AccumulatorType,
        BarrierGroupType,
        MatrixDescriptorType,
        TensorMapType,
    )

# The module of each type of a higher dialect. They load on first use, since most callers need none.
_OF_DIALECTS = {
    **{"TdmBaseType": "amdgpu.tensors", "MatrixType": "gpu.matrices", "ASYNC_TOKEN": "gpu.tokens"},
    **dict.fromkeys(
        ["AccumulatorType", "BarrierGroupType", "MatrixDescriptorType", "TensorMapType"], "nvgpu.types"
    ),
}

if not TYPE_CHECKING:  # else a type checker would accept every name

    def __getattr__(name):
        if name not in _OF_DIALECTS:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return getattr(import_module(f"translator.dialects.{_OF_DIALECTS[name]}"), name)


__all__ = [
    "ASYNC_TOKEN",
    "BF16",
    "F16",
    "F32",
    "F64",
    "I1",
    "I8",
    "I16",
    "I32",
    "I64",
    "I128",
    "INDEX",
    "PTR",
    "VOID",
    "AccumulatorType",
    "ArrayType",
    "BarrierGroupType",
    "FloatType",
    "FunctionType",
    "IntType",
    "MatrixDescriptorType",
    "MatrixType",
    "MemRefType",
    "NdVectorType",
    "PointerType",
    "Signature",
    "StridedLayout",
    "StructType",
    "TdmBaseType",
    "TensorMapType",
    "Type",
    "UnrankedMemRefType",
    "VectorType",
]
