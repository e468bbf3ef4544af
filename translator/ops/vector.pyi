"""The ops of the vector dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_ArithFastMath: TypeAlias = enums.ArithFastMath | Literal["none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast"]
_CombiningKind: TypeAlias = enums.CombiningKind | Literal["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor", "minimumf", "maximumf", "minimumnumf", "maximumnumf"]

def bitcast(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same bits as a vector of other elements. Lane 0 is in the lowest bits.

    `vector.bitcast`
    - source: a 1-D vector
    - returns result: a 1-D vector
    """

class BitcastOp(Op):
    """`vector.bitcast` in a tree."""
    source: Value
    result: Value

def broadcast(source: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A scalar, or the one lane of a vector, in every lane.

    `vector.broadcast`
    - source: a scalar, a 1-D vector, a strided memref or an LLVM type
    - returns result: a 1-D vector
    """

class BroadcastOp(Op):
    """`vector.broadcast` in a tree."""
    source: Value
    result: Value

def constant_mask(
    mask_dim_sizes: Sequence[int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A mask of the first so many lanes.

    `vector.constant_mask`
    - returns result: a 1-D vector of i1
    """

class ConstantMaskOp(Op):
    """`vector.constant_mask` in a tree."""
    mask_dim_sizes: tuple[int, ...]
    result: Value

def create_mask(
    mask_dim_sizes: Sequence[Value | int], result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A mask of the lanes whose number is less than a signed bound.

    `vector.create_mask`
    - mask_dim_sizes: index
    - returns result: a 1-D vector of i1
    """

class CreateMaskOp(Op):
    """`vector.create_mask` in a tree."""
    mask_dim_sizes: tuple[Value, ...]
    result: Value

def extract(
    source: Value | float, position: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One lane.

    `vector.extract`
    - source: a 1-D vector
    - dynamic_position: index
    - returns result: a scalar, a 1-D vector, a strided memref or an LLVM type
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
    """Consecutive lanes.

    `vector.extract_strided_slice`
    - source: a 1-D vector
    - returns result: a 1-D vector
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
    - returns result: a scalar, a 1-D vector, a strided memref or an LLVM type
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
    - returns result: a 1-D vector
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
    """A vector of these scalars.

    `vector.from_elements`
    - elements: a scalar, a 1-D vector, a strided memref or an LLVM type
    - returns result: a 1-D vector of fixed length
    """

class FromElementsOp(Op):
    """`vector.from_elements` in a tree."""
    elements: tuple[Value, ...]
    result: Value

def insert(
    value_to_store: Value | float, dest: Value | float, position: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The vector with one lane replaced.

    `vector.insert`
    - value_to_store: a scalar, a 1-D vector, a strided memref or an LLVM type
    - dest: a 1-D vector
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
    """The vector with consecutive lanes replaced.

    `vector.insert_strided_slice`
    - value_to_store: a 1-D vector
    - dest: a 1-D vector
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
    - source: a scalar, a 1-D vector, a strided memref or an LLVM type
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

def load(
    base: Value, indices: Sequence[Value | int], result: Type, *, alignment: int | None = None,
    nontemporal: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a vector.

    `vector.load`
    - base: a ranked, strided memref
    - indices: index
    - returns result: a 1-D vector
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
    - mask: a 1-D vector of i1
    - pass_thru: as result
    - returns result: a 1-D vector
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
    - mask: a 1-D vector of i1
    - value_to_store: a 1-D vector
    """

class MaskedstoreOp(Op):
    """`vector.maskedstore` in a tree."""
    base: Value
    indices: tuple[Value, ...]
    alignment: int | None
    mask: Value
    value_to_store: Value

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

def shuffle(
    v1: Value | float, v2: Value | float, mask: Sequence[int], result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Lanes of two vectors, numbered through the first and then the second. -1 picks poison.

    `vector.shuffle`
    - v1: a 1-D vector of fixed length
    - v2: a 1-D vector of fixed length
    - returns result: a 1-D vector of fixed length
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
    - source: a scalar, a 1-D vector, a strided memref or an LLVM type
    - returns result: a 1-D vector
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
    - value_to_store: a 1-D vector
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
    """Each lane as a scalar.

    `vector.to_elements`
    - source: a 1-D vector of fixed length
    - returns elements: a scalar, a 1-D vector, a strided memref or an LLVM type
    """

class ToElementsOp(Op):
    """`vector.to_elements` in a tree."""
    source: Value
    elements: tuple[Value, ...]

def vscale(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The number that the lengths of scalable vectors are multiplied by.

    `vector.vscale`
    - returns res: index
    """

class VscaleOp(Op):
    """`vector.vscale` in a tree."""
    res: Value
