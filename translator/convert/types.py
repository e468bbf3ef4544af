"""The types that higher ops may have, and the LLVM type that each becomes."""

from __future__ import annotations

from functools import partial

from translator.ir.attributes import Attribute, IntegerAttr, spell
from translator.ir.memrefs import MemRefType, UnrankedMemRefType
from translator.ir.types import (
    I1,
    I64,
    INDEX,
    PTR,
    ArrayType,
    ComplexType,
    DialectType,
    FloatType,
    IntType,
    NdVectorType,
    PointerType,
    Signature,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.ir.typesets import VALUE_TYPE
from translator.opdef.kinds import Int
from translator.targets import Target

INDEX_WIDTHS = (32, 64)
SHARED_SPACE, AMD_STACK = 3, 5
_NVVM_SPACES = {"generic": 0, "global": 1, "shared": 3, "constant": 4, "local": 5, "shared_cluster": 7}
_AMDGPU_SPACES = {"fat_raw_buffer": 7, "buffer_rsrc": 8, "fat_structured_buffer": 9}
_GPU_SPACES = {"global": 1, "workgroup": 3, "constant": 4, "private": 0}
_NAMED_SPACES = {
    f"#{attribute}<{name}>": number
    for attribute, spaces in (
        ("gpu.address_space", _GPU_SPACES),
        ("nvvm.memory_space", _NVVM_SPACES),
        ("amdgpu.address_space", _AMDGPU_SPACES),
    )
    for name, number in spaces.items()
}


def address_space(space: Attribute, target: Target | None) -> int | None:
    """LLVM's number for a memref's memory space, or None if it has none."""
    if space is None or isinstance(space, int | IntegerAttr):
        number = space.value if isinstance(space, IntegerAttr) else space or 0
        return number if 0 <= number < 1 << 24 else None
    name, vendor = spell(space), target and target.chip.vendor
    if name == "#gpu.address_space<private>" and vendor == "amd":
        return AMD_STACK
    number_or_none = _NAMED_SPACES.get(name)
    return 0 if vendor == "host" and number_or_none else number_or_none


def is_narrow_float(type: Type) -> bool:
    """Whether it is a float of eight bits or fewer, which LLVM holds as an integer."""
    return isinstance(type, FloatType) and type.bits <= 8


def converted_type(type: Type, target: Target | None = None, index: Type = I64) -> Type | None:
    """The type of the value that stands for one of `type`, or None if there is none."""
    if type.llvm:
        return type
    if type is INDEX:
        return index
    if (isinstance(type, IntType) and type.width) or is_narrow_float(type):
        return IntType(type.bits)
    if isinstance(type, Signature):
        return PTR if all(each in CONVERTIBLE for each in (*type.inputs, *type.outputs)) else None
    if isinstance(type, DialectType):
        return type.converted(partial(converted_type, target=target, index=index))
    if isinstance(type, NdVectorType):
        return _nested_rows(type, target, index)
    element = None
    if isinstance(type, VectorType | ComplexType | MemRefType | UnrankedMemRefType):
        element = converted_type(type.element, target, index)
    if element is None or element not in VALUE_TYPE:
        return None
    if isinstance(type, VectorType):
        vector = VectorType(type.length, element, type.scalable)
        return vector if vector.llvm else None
    if isinstance(type, MemRefType):
        space = address_space(type.space, target)
        if space is None or type.strided is None:
            return None
        extents = [ArrayType(type.rank, index)] * 2 if type.rank else []
        return StructType([PointerType(space), PointerType(space), index, *extents])
    if isinstance(type, UnrankedMemRefType):
        return None if address_space(type.space, target) is None else StructType([index, PTR])
    return StructType([element, element])


def _nested_rows(type: NdVectorType, target: Target | None, index: Type) -> Type | None:
    if not all(0 < size < 1 << 32 for size in type.sizes) or type.element not in NUMBER:
        return None
    nested = converted_type(type.row, target, index)
    for size in reversed(type.sizes[:-1]):
        nested = nested and ArrayType(size, nested)
    return nested


def wrapped(number: int, bits: int) -> int:
    """The signed integer that has the number's low bits."""
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def pass_hint(type: Type) -> str | None:
    """What removes a type that cannot be converted."""
    if type.mlir.startswith("tensor"):
        return "tensors must become memrefs first: run mlir-opt with --one-shot-bufferize=bufferize-function-boundaries"
    if isinstance(type, NdVectorType):
        return None
    if isinstance(type, MemRefType | UnrankedMemRefType):
        if isinstance(type, MemRefType) and type.strided is None:
            return "only strided layouts are taken: run mlir-opt with --normalize-memrefs"
        if address_space(type.space, None) is None:
            return "give the memory space as a number, or as #gpu.address_space<...>"
        return pass_hint(type.element)
    if type.mlir.startswith("memref"):
        return "only strided layouts are taken"
    return None if converted_type(type) else "run mlir-opt with the pass that converts this type to LLVM's"


class _IndexAttribute(Int):
    def write(self, value: int) -> str:
        return f"{value} : index"


INDEX_ATTR = _IndexAttribute(None, range(-(1 << 63), 1 << 63))


def _like(element: TypeSet) -> TypeSet:
    return TypeSet(
        f"{element}, or a vector of them", lambda type: type.scalar in element and type in CONVERTIBLE
    )


CONVERTIBLE = TypeSet(
    "a scalar, a vector, a strided memref or an LLVM type",
    lambda type: (converted := converted_type(type)) is not None and converted in VALUE_TYPE,
)
FIXED_INTEGER = TypeSet("a signless integer", lambda type: isinstance(type, IntType) and bool(type.llvm))
INTEGER_OR_INDEX = FIXED_INTEGER | INDEX
ANY_FLOAT = TypeSet("a float", lambda type: isinstance(type, FloatType) and type in CONVERTIBLE)
NUMBER = TypeSet(
    "an integer, index or a float",
    lambda type: (isinstance(type, IntType | FloatType) or type is INDEX) and type in CONVERTIBLE,
)
FIXED_INTEGER_LIKE, INTEGER_LIKE = _like(FIXED_INTEGER), _like(INTEGER_OR_INDEX)
FLOAT_LIKE, BOOL_LIKE, NUMBER_LIKE = _like(ANY_FLOAT), _like(I1), _like(NUMBER)
MEMREF = TypeSet(
    "a ranked, strided memref", lambda type: isinstance(type, MemRefType) and type in CONVERTIBLE
)
UNRANKED_MEMREF = TypeSet(
    "an unranked memref", lambda type: isinstance(type, UnrankedMemRefType) and type in CONVERTIBLE
)
ANY_MEMREF = TypeSet("a strided or unranked memref", lambda type: type in MEMREF or type in UNRANKED_MEMREF)
ANY_VECTOR = TypeSet(
    "a vector", lambda type: isinstance(type, VectorType | NdVectorType) and type in CONVERTIBLE
)
VECTOR = TypeSet("a 1-D vector", lambda type: isinstance(type, VectorType) and type in CONVERTIBLE)
FIXED_VECTOR = TypeSet(
    "a vector of fixed size", lambda type: type in ANY_VECTOR and not getattr(type, "scalable", False)
)
MASK = TypeSet("a vector of i1", lambda type: type in ANY_VECTOR and type.scalar is I1)
NUMBER_OR_ROW = NUMBER | TypeSet(
    "a 1-D vector of them", lambda type: type in VECTOR and type.scalar in NUMBER
)
