"""The ops of the memref dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Region, Value, enums
from translator.types import Type

_AtomicKind: TypeAlias = enums.AtomicKind | Literal["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"]

def alloc(
    result: Type, dynamic_sizes: Sequence[Value | int] | None = None, *,
    symbol_operands: Sequence[Value | int] | None = None, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Room on the heap. In a GPU's workgroup memory it is an array that the block shares while the kernel runs.

    `memref.alloc`
    - dynamic_sizes: index
    - symbol_operands: index
    - returns memref: a ranked, strided memref
    """

class AllocOp(Op):
    """`memref.alloc` in a tree."""
    dynamic_sizes: tuple[Value, ...]
    symbol_operands: tuple[Value, ...]
    alignment: int | None
    memref: Value

def alloca(
    result: Type, dynamic_sizes: Sequence[Value | int] | None = None, *,
    symbol_operands: Sequence[Value | int] | None = None, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Room on the stack, which lasts until the function returns or the step of an scf.for ends.

    `memref.alloca`
    - dynamic_sizes: index
    - symbol_operands: index
    - returns memref: a ranked, strided memref
    """

class AllocaOp(Op):
    """`memref.alloca` in a tree."""
    dynamic_sizes: tuple[Value, ...]
    symbol_operands: tuple[Value, ...]
    alignment: int | None
    memref: Value

def assume_alignment(
    memref: Value, alignment: int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same memref, with the promise that its first element is aligned to so many bytes.

    `memref.assume_alignment`
    - memref: a ranked, strided memref
    - alignment: an integer of type i32
    - returns result: as memref
    """

class AssumeAlignmentOp(Op):
    """`memref.assume_alignment` in a tree."""
    memref: Value
    alignment: int
    result: Value

def atomic_rmw(
    value: Value | float, memref: Value, indices: Sequence[Value | int], kind: _AtomicKind, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a value with an element in one step, and give the old element.

    `memref.atomic_rmw`
    - value: a signless integer or a float
    - memref: a ranked, strided memref
    - indices: index
    - returns result: as value
    """

class AtomicRmwOp(Op):
    """`memref.atomic_rmw` in a tree."""
    memref: Value
    indices: tuple[Value, ...]
    kind: enums.AtomicKind
    value: Value
    result: Value

def atomic_yield(value: Value | float, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Give memref.generic_atomic_rmw the new element.

    `memref.atomic_yield`
    - value: a signless integer or a float
    """

class AtomicYieldOp(Op):
    """`memref.atomic_yield` in a tree."""
    value: Value

def cast(source: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same memref, with more or less of its rank, sizes and strides stated in the type.

    `memref.cast`
    - source: a strided or unranked memref
    - returns dest: a strided or unranked memref
    """

class CastOp(Op):
    """`memref.cast` in a tree."""
    source: Value
    dest: Value

def collapse_shape(
    src: Value, reassociation: Sequence[Sequence[int]], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same elements, with each group of dimensions joined into one. A group must be contiguous.

    `memref.collapse_shape`
    - src: a ranked, strided memref
    - returns result: a ranked, strided memref
    """

class CollapseShapeOp(Op):
    """`memref.collapse_shape` in a tree."""
    src: Value
    result: Value
    reassociation: tuple[tuple[int, ...], ...]

def copy(source: Value, target: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Copy every element to another memref of the same shape. The layouts may differ.

    `memref.copy`
    - source: a strided or unranked memref
    - target: a strided or unranked memref
    """

class CopyOp(Op):
    """`memref.copy` in a tree."""
    source: Value
    target: Value

def dealloc(memref: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Free what memref.alloc gave.

    `memref.dealloc`
    - memref: a strided or unranked memref
    """

class DeallocOp(Op):
    """`memref.dealloc` in a tree."""
    memref: Value

def dim(
    source: Value, index: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The size of one dimension.

    `memref.dim`
    - source: a strided or unranked memref
    - index: index
    - returns result: index
    """

class DimOp(Op):
    """`memref.dim` in a tree."""
    source: Value
    index: Value
    result: Value

def expand_shape(
    src: Value, reassociation: Sequence[Sequence[int]], output_shape: Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same elements, with each dimension split into a group of dimensions.

    `memref.expand_shape`
    - src: a ranked, strided memref
    - output_shape: index
    - returns result: a ranked, strided memref
    """

class ExpandShapeOp(Op):
    """`memref.expand_shape` in a tree."""
    src: Value
    result: Value
    reassociation: tuple[tuple[int, ...], ...]
    output_shape: tuple[Value, ...]
    static_output_shape: tuple[int, ...]

def extract_aligned_pointer_as_index(
    source: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address that the offset counts from.

    `memref.extract_aligned_pointer_as_index`
    - source: a strided or unranked memref
    - returns aligned_pointer: index
    """

class ExtractAlignedPointerAsIndexOp(Op):
    """`memref.extract_aligned_pointer_as_index` in a tree."""
    source: Value
    aligned_pointer: Value

def extract_strided_metadata(
    source: Value, result: Sequence[Type] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """The buffer as a memref of no dimensions, then the offset, each size and each stride.

    `memref.extract_strided_metadata`
    - source: a ranked, strided memref
    - returns base_buffer: a ranked, strided memref
    - returns offset_: index
    - returns sizes_and_strides: index
    """

class ExtractStridedMetadataOp(Op):
    """`memref.extract_strided_metadata` in a tree."""
    source: Value
    base_buffer: Value
    offset_: Value
    sizes_and_strides: tuple[Value, ...]

def generic_atomic_rmw(
    memref: Value, indices: Sequence[Value | int] | None = None, result: Type | None = None, *,
    atomic_body: Region | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Replace an element in one step with what a region makes of it, and give the old element.

    `memref.generic_atomic_rmw`
    - memref: a ranked, strided memref
    - indices: index
    - returns result: a signless integer or a float
    """

class GenericAtomicRmwOp(Op):
    """`memref.generic_atomic_rmw` in a tree."""
    memref: Value
    indices: tuple[Value, ...]
    result: Value
    atomic_body: Region

def get_global(name_: str, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A global's buffer.

    `memref.get_global`
    - returns result: a ranked, strided memref
    """

class GetGlobalOp(Op):
    """`memref.get_global` in a tree."""
    name_: str
    result: Value

def global_(
    sym_name: str, type_: Type, *, sym_visibility: str | None = None, initial_value: Any | None = None,
    constant: bool | None = None, alignment: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """A buffer of the module. A public one with no initial value is defined elsewhere.

    `memref.global`
    """

class GlobalOp(Op):
    """`memref.global` in a tree."""
    sym_name: str
    sym_visibility: str | None
    type_: Type
    initial_value: Any | None
    constant: bool
    alignment: int | None

def load(
    memref: Value, indices: Sequence[Value | int] | None = None, result: Type | None = None, *,
    nontemporal: bool | None = None, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read an element.

    `memref.load`
    - memref: a ranked, strided memref
    - indices: index
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class LoadOp(Op):
    """`memref.load` in a tree."""
    memref: Value
    indices: tuple[Value, ...]
    nontemporal: bool
    alignment: int | None
    result: Value

def memory_space_cast(source: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same memref, through pointers of another address space.

    `memref.memory_space_cast`
    - source: a strided or unranked memref
    - returns dest: a strided or unranked memref
    """

class MemorySpaceCastOp(Op):
    """`memref.memory_space_cast` in a tree."""
    source: Value
    dest: Value

def rank(memref: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The number of dimensions.

    `memref.rank`
    - memref: a strided or unranked memref
    - returns result: index
    """

class RankOp(Op):
    """`memref.rank` in a tree."""
    memref: Value
    result: Value

def reinterpret_cast(
    source: Value, offsets: Sequence[Value | int], sizes: Sequence[Value | int],
    strides: Sequence[Value | int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same buffer with a new offset, sizes and strides.

    `memref.reinterpret_cast`
    - source: a strided or unranked memref
    - offsets: index
    - sizes: index
    - strides: index
    - returns result: a ranked, strided memref
    """

class ReinterpretCastOp(Op):
    """`memref.reinterpret_cast` in a tree."""
    source: Value
    offsets: tuple[Value, ...]
    sizes: tuple[Value, ...]
    strides: tuple[Value, ...]
    static_offsets: tuple[int, ...]
    static_sizes: tuple[int, ...]
    static_strides: tuple[int, ...]
    result: Value

def store(
    value: Value | float, memref: Value, indices: Sequence[Value | int] | None = None, *,
    nontemporal: bool | None = None, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write an element.

    `memref.store`
    - value: a scalar, a vector, a strided memref or an LLVM type
    - memref: a ranked, strided memref
    - indices: index
    """

class StoreOp(Op):
    """`memref.store` in a tree."""
    memref: Value
    indices: tuple[Value, ...]
    nontemporal: bool
    alignment: int | None
    value: Value

def subview(
    source: Value, offsets: Sequence[Value | int], sizes: Sequence[Value | int],
    strides: Sequence[Value | int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A slice of each dimension. The result may leave out dimensions of size one.

    `memref.subview`
    - source: a ranked, strided memref
    - offsets: index
    - sizes: index
    - strides: index
    - returns result: a ranked, strided memref
    """

class SubviewOp(Op):
    """`memref.subview` in a tree."""
    source: Value
    offsets: tuple[Value, ...]
    sizes: tuple[Value, ...]
    strides: tuple[Value, ...]
    static_offsets: tuple[int, ...]
    static_sizes: tuple[int, ...]
    static_strides: tuple[int, ...]
    result: Value

def transpose(
    src: Value, permutation: Any, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same elements, with the dimensions in another order. From Python, `permutation` may be a list.

    `memref.transpose`
    - src: a ranked, strided memref
    - permutation: an affine map
    - returns result: a ranked, strided memref
    """

class TransposeOp(Op):
    """`memref.transpose` in a tree."""
    src: Value
    result: Value
    permutation: Any

def view(
    source: Value, byte_shift: Value | int, sizes: Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A row-major memref that starts some bytes into a buffer of bytes.

    `memref.view`
    - source: a ranked, strided memref
    - byte_shift: index
    - sizes: index
    - returns result: a ranked, strided memref
    """

class ViewOp(Op):
    """`memref.view` in a tree."""
    source: Value
    byte_shift: Value
    sizes: tuple[Value, ...]
    result: Value
