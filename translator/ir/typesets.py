"""The sets of types that many ops share."""

from __future__ import annotations

from translator.ir.types import (
    PPC_FP128,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    NdVectorType,
    PointerType,
    StructType,
    TypeSet,
    VectorType,
)
from translator.support.diagnostics import one_of


def vector_of(element: TypeSet, *lengths: int) -> TypeSet:
    """Vectors of these elements and, if any are given, of these lengths."""
    return TypeSet(
        f"a vector of {one_of(lengths)} {element}" if lengths else f"a vector whose element is {element}",
        lambda type: (
            isinstance(type, VectorType)
            and type.element in element
            and (not lengths or type.length in lengths)
        ),
    )


def scalar_or_vector(element: TypeSet) -> TypeSet:
    return TypeSet(
        f"{element} or a vector of them",
        lambda type: type.scalar in element and not isinstance(type, NdVectorType),
    )


ANY_TYPE = TypeSet("a type that LLVM has", lambda type: bool(type.llvm))
VALUE_TYPE = TypeSet(
    "a type that an LLVM value can have",
    lambda type: bool(type.llvm) and type is not VOID and not isinstance(type, FunctionType),
)
INTEGER = TypeSet("a signless integer", lambda type: isinstance(type, IntType) and bool(type.llvm))
FLOAT = TypeSet(
    "a float", lambda type: (isinstance(type, FloatType) and bool(type.llvm)) or type is PPC_FP128
)
POINTER = TypeSet("a pointer", lambda type: isinstance(type, PointerType))
VECTOR = TypeSet("a vector", lambda type: isinstance(type, VectorType) and bool(type.llvm))
STRUCT = TypeSet("a struct", lambda type: isinstance(type, StructType) and bool(type.llvm))
AGGREGATE = TypeSet(
    "a struct or an array", lambda type: isinstance(type, StructType | ArrayType) and bool(type.llvm)
)
INTEGERS, FLOATS, POINTERS = map(scalar_or_vector, (INTEGER, FLOAT, POINTER))
