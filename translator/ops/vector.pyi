"""The ops of the vector dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_ArithFastMath: TypeAlias = enums.ArithFastMath | Literal["none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast"]
_CombiningKind: TypeAlias = enums.CombiningKind | Literal["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf", "minimumnumf", "maximumnumf"]
_Punctuation: TypeAlias = enums.Punctuation | Literal["no_punctuation", "newline", "comma", "open", "close"]

def bitcast(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same bits as a vector of other elements, row by row. Lane 0 is in the lowest bits.

    `vector.bitcast`
    - source: a vector
    - returns result: a vector
    """

class BitcastOp(Op):
    """`vector.bitcast` in a tree."""
    source: Value
    result: Value

def broadcast(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A scalar in every lane, or a vector repeated along new dimensions and those of size one.

    `vector.broadcast`
    - source: a scalar, a vector, a strided memref or an LLVM type
    - returns result: a vector
    """

class BroadcastOp(Op):
    """`vector.broadcast` in a tree."""
    source: Value
    result: Value

def compressstore(
    base: Value, indices: Sequence[Value | int], mask: Value | int, value_to_store: Value | float, *,
    alignment: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write the lanes that a mask picks to consecutive elements.

    `vector.compressstore`
    - base: a ranked, strided memref
    - indices: index
    - mask: a vector of i1
    - value_to_store: a vector
    """

class CompressstoreOp(Op):
    """`vector.compressstore` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    value_to_store: Value

def constant_mask(
    mask_dim_sizes: Sequence[int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A mask of the first so many elements of each dimension.

    `vector.constant_mask`
    - returns result: a vector of i1
    """

class ConstantMaskOp(Op):
    """`vector.constant_mask` in a tree."""
    mask_dim_sizes: tuple[int, ...]
    result: Value

def create_mask(
    mask_dim_sizes: Sequence[Value | int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A mask of the elements whose index in each dimension is less than a signed bound.

    `vector.create_mask`
    - mask_dim_sizes: index
    - returns result: a vector of i1
    """

class CreateMaskOp(Op):
    """`vector.create_mask` in a tree."""
    mask_dim_sizes: tuple[Value, ...]
    result: Value

def deinterleave(
    source: Value | float, result: Sequence[Type] | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """The even lanes and the odd lanes of the last dimension.

    `vector.deinterleave`
    - source: a vector
    - returns res1: a vector
    - returns res2: as res1
    """

class DeinterleaveOp(Op):
    """`vector.deinterleave` in a tree."""
    source: Value
    res1: Value
    res2: Value

def expandload(
    base: Value, indices: Sequence[Value | int], mask: Value | int, pass_thru: Value | float, *,
    alignment: int | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read consecutive elements into the lanes that a mask picks, and take the others from a vector.

    `vector.expandload`
    - base: a ranked, strided memref
    - indices: index
    - mask: a vector of i1
    - pass_thru: as result
    - returns result: a vector
    """

class ExpandloadOp(Op):
    """`vector.expandload` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    pass_thru: Value
    result: Value

def extract(
    source: Value | float, position: Value | int | Sequence[Value | int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One lane, or a vector of the trailing dimensions.

    `vector.extract`
    - source: a vector
    - dynamic_position: index
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class ExtractOp(Op):
    """`vector.extract` in a tree."""
    dynamic_position: tuple[Value, ...]
    static_position: tuple[int, ...]
    source: Value
    result: Value

def extract_strided_slice(
    source: Value | float, offsets: Sequence[int], strides: Sequence[int], sizes: Sequence[int], result: Type,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Consecutive elements of the leading dimensions, and all of the others.

    `vector.extract_strided_slice`
    - source: a vector
    - returns result: a vector
    """

class ExtractStridedSliceOp(Op):
    """`vector.extract_strided_slice` in a tree."""
    offsets: tuple[int, ...]
    strides: tuple[int, ...]
    source: Value
    result: Value
    sizes: tuple[int, ...]

def extractelement(
    vector: Value | float, position: Value | int | None = None, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One lane. MLIR 22 dropped it for vector.extract.

    `vector.extractelement`
    - vector: a 1-D vector
    - position: a signless integer or index
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class ExtractelementOp(Op):
    """`vector.extractelement` in a tree."""
    position: Value | None
    vector: Value
    result: Value

def fma(
    lhs: Value | float, rhs: Value | float, acc: Value | float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`lhs * rhs + acc`, fused where the target has an instruction for that.

    `vector.fma`
    - lhs: as result
    - rhs: as result
    - acc: as result
    - returns result: a vector
    """

class FmaOp(Op):
    """`vector.fma` in a tree."""
    lhs: Value
    rhs: Value
    acc: Value
    result: Value

def from_elements(
    elements: Sequence[Value | float], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A vector of these scalars, in row-major order.

    `vector.from_elements`
    - elements: a scalar, a vector, a strided memref or an LLVM type
    - returns result: a vector of fixed size
    """

class FromElementsOp(Op):
    """`vector.from_elements` in a tree."""
    elements: tuple[Value, ...]
    result: Value

def gather(
    base: Value, indices: Sequence[Value | int], index_vec: Value | int, mask: Value | int,
    pass_thru: Value | float, *, alignment: int | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read an element for each lane that a mask picks, and take the others from a vector.

    `vector.gather`
    - base: a ranked, strided memref
    - indices: index
    - index_vec: a signless integer or index, or a vector of them
    - mask: a vector of i1
    - pass_thru: as result
    - returns result: a vector
    """

class GatherOp(Op):
    """`vector.gather` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    index_vec: Value
    pass_thru: Value
    result: Value

def insert(
    value_to_store: Value | float, dest: Value | float, position: Value | int | Sequence[Value | int], *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The vector with one lane, or one vector of its trailing dimensions, replaced.

    `vector.insert`
    - value_to_store: a scalar, a vector, a strided memref or an LLVM type
    - dest: a vector
    - dynamic_position: index
    - returns result: as dest
    """

class InsertOp(Op):
    """`vector.insert` in a tree."""
    dynamic_position: tuple[Value, ...]
    static_position: tuple[int, ...]
    value_to_store: Value
    dest: Value
    result: Value

def insert_strided_slice(
    value_to_store: Value | float, dest: Value | float, offsets: Sequence[int], strides: Sequence[int], *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The vector with consecutive elements of its trailing dimensions replaced.

    `vector.insert_strided_slice`
    - value_to_store: a vector
    - dest: a vector
    - returns result: as dest
    """

class InsertStridedSliceOp(Op):
    """`vector.insert_strided_slice` in a tree."""
    offsets: tuple[int, ...]
    strides: tuple[int, ...]
    value_to_store: Value
    dest: Value
    result: Value

def insertelement(
    source: Value | float, dest: Value | float, position: Value | int | None = None, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The vector with one lane replaced. MLIR 22 dropped it for vector.insert.

    `vector.insertelement`
    - source: a scalar, a vector, a strided memref or an LLVM type
    - dest: a 1-D vector
    - position: a signless integer or index
    - returns result: as dest
    """

class InsertelementOp(Op):
    """`vector.insertelement` in a tree."""
    position: Value | None
    source: Value
    dest: Value
    result: Value

def interleave(
    lhs: Value | float, rhs: Value | float, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Lanes of two vectors in turn, along the last dimension.

    `vector.interleave`
    - lhs: a vector
    - rhs: as lhs
    - returns result: a vector
    """

class InterleaveOp(Op):
    """`vector.interleave` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def load(
    base: Value, indices: Sequence[Value | int], result: Type, *, alignment: int | None = None,
    nontemporal: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a vector.

    `vector.load`
    - base: a ranked, strided memref
    - indices: index
    - returns result: a vector
    """

class LoadOp(Op):
    """`vector.load` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    nontemporal: bool
    result: Value

def maskedload(
    base: Value, indices: Sequence[Value | int], mask: Value | int, pass_thru: Value | float, *,
    alignment: int | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read the lanes that a mask picks, and take the others from a vector.

    `vector.maskedload`
    - base: a ranked, strided memref
    - indices: index
    - mask: a vector of i1
    - pass_thru: as result
    - returns result: a vector
    """

class MaskedloadOp(Op):
    """`vector.maskedload` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    pass_thru: Value
    result: Value

def maskedstore(
    base: Value, indices: Sequence[Value | int], mask: Value | int, value_to_store: Value | float, *,
    alignment: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write the lanes that a mask picks.

    `vector.maskedstore`
    - base: a ranked, strided memref
    - indices: index
    - mask: a vector of i1
    - value_to_store: a vector
    """

class MaskedstoreOp(Op):
    """`vector.maskedstore` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    value_to_store: Value

def print_(
    source: Value | float | None = None, *, punctuation: _Punctuation | None = None,
    string_literal: str | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Print a number, a vector or a string. Host code calls MLIR's runtime, and a kernel calls printf.

    `vector.print`
    - source: an integer, index or a float, or a vector of them
    """

class PrintOp(Op):
    """`vector.print` in a tree."""
    source: Value | None
    punctuation: enums.Punctuation
    string_literal: str | None

def reduction(
    vector: Value | float, kind: _CombiningKind, result: Type, acc: Value | float | None = None, *,
    fastmath: _ArithFastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine all lanes, and `acc` if there is one. A float sum or product is taken in order, unless `reassoc`.

    `vector.reduction`
    - vector: a 1-D vector
    - acc: as result
    - returns result: an integer, index or a float
    """

class ReductionOp(Op):
    """`vector.reduction` in a tree."""
    fastmath: enums.ArithFastMath
    kind: enums.CombiningKind
    vector: Value
    acc: Value | None
    result: Value

def scatter(
    base: Value, indices: Sequence[Value | int], index_vec: Value | int, mask: Value | int,
    value_to_store: Value | float, *, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write each lane that a mask picks to an element of its own.

    `vector.scatter`
    - base: a ranked, strided memref
    - indices: index
    - index_vec: a signless integer or index, or a vector of them
    - mask: a vector of i1
    - value_to_store: a vector
    """

class ScatterOp(Op):
    """`vector.scatter` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    index_vec: Value
    value_to_store: Value

def shape_cast(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same elements in the same row-major order, with other sizes.

    `vector.shape_cast`
    - source: a vector
    - returns result: a vector
    """

class ShapeCastOp(Op):
    """`vector.shape_cast` in a tree."""
    source: Value
    result: Value

def shuffle(
    v1: Value | float, v2: Value | float, mask: Sequence[int], result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Parts of two vectors, numbered along the first dimension of one and then the other. -1 picks poison.

    `vector.shuffle`
    - v1: a vector of fixed size
    - v2: a vector of fixed size
    - returns result: a vector of fixed size
    """

class ShuffleOp(Op):
    """`vector.shuffle` in a tree."""
    v1: Value
    v2: Value
    mask: tuple[int, ...]
    result: Value

def splat(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A scalar in every lane. MLIR 22 dropped it for vector.broadcast.

    `vector.splat`
    - source: a scalar, a vector, a strided memref or an LLVM type
    - returns result: a vector
    """

class SplatOp(Op):
    """`vector.splat` in a tree."""
    source: Value
    result: Value

def step(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Each lane's own number.

    `vector.step`
    - returns result: a 1-D vector
    """

class StepOp(Op):
    """`vector.step` in a tree."""
    result: Value

def store(
    value_to_store: Value | float, base: Value, indices: Sequence[Value | int] | None = None, *,
    alignment: int | None = None, nontemporal: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write a vector.

    `vector.store`
    - value_to_store: a vector
    - base: a ranked, strided memref
    - indices: index
    """

class StoreOp(Op):
    """`vector.store` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    value_to_store: Value
    nontemporal: bool

def to_elements(
    source: Value | float, *, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Each element as a scalar, in row-major order.

    `vector.to_elements`
    - source: a vector of fixed size
    - returns elements: a scalar, a vector, a strided memref or an LLVM type
    """

class ToElementsOp(Op):
    """`vector.to_elements` in a tree."""
    source: Value
    elements: tuple[Value, ...]

def transfer_read(
    base: Value, indices: Sequence[Value | int], padding: Value | float, result: Type, *,
    mask: Value | int | None = None, permutation_map: Any | None = None,
    in_bounds: Sequence[bool] | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a 1-D vector. Lanes past the end of the memref, or outside the mask, get `padding`.

    `vector.transfer_read`
    - base: a ranked, strided memref
    - indices: index
    - padding: a scalar, a vector, a strided memref or an LLVM type
    - mask: a vector of i1
    - returns result: a 1-D vector
    """

class TransferReadOp(Op):
    """`vector.transfer_read` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    mask: Value | None
    permutation_map: Any | None
    in_bounds: tuple[bool, ...] | None
    padding: Value
    result: Value

def transfer_write(
    value_to_store: Value | float, base: Value, indices: Sequence[Value | int] | None = None,
    mask: Value | int | None = None, *, permutation_map: Any | None = None,
    in_bounds: Sequence[bool] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write a 1-D vector, but for its lanes past the end of the memref or outside the mask.

    `vector.transfer_write`
    - value_to_store: a 1-D vector
    - base: a ranked, strided memref
    - indices: index
    - mask: a vector of i1
    """

class TransferWriteOp(Op):
    """`vector.transfer_write` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    mask: Value | None
    permutation_map: Any | None
    in_bounds: tuple[bool, ...] | None
    value_to_store: Value

def transpose(
    vector: Value | float, permutation: Sequence[int], result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The vector with its dimensions in another order: the result's dimension `i` is `permutation[i]`.

    `vector.transpose`
    - vector: a vector
    - returns result: a vector
    """

class TransposeOp(Op):
    """`vector.transpose` in a tree."""
    vector: Value
    result: Value
    permutation: tuple[int, ...]

def vscale(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The number that the lengths of scalable vectors are multiplied by.

    `vector.vscale`
    - returns res: index
    """

class VscaleOp(Op):
    """`vector.vscale` in a tree."""
    res: Value
