"""Folding lane by lane, and the ops that move lanes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.types import I32, Type, VectorType
from translator.lowering import constants
from translator.lowering.constants import POISON, UNDEF, ZERO, Constant, members, poison, repeated_lane
from translator.lowering.folding.expressions import expression, operands_of


def lanewise(fold: Callable[..., Constant | None], type: Type, *vectors: Constant) -> Constant | None:
    """The vector, of this type, of what `fold` gives for each lane."""
    repeated = [repeated_lane(vector) for vector in vectors]
    if all(repeated):
        lane = fold(*repeated)
        return lane and constants.splat(type, lane)
    columns = [members(vector) for vector in vectors]
    if not all(columns):
        return None
    lanes = []
    for operands in zip(*columns, strict=True):
        lane = fold(*operands)
        if lane is None:
            return None
        lanes.append(lane)
    return constants.aggregate(type, lanes)


def extract_element(vector: Constant, index: Constant) -> Constant | None:
    type, position = vector.type, index.value
    assert isinstance(type, VectorType)
    if vector.value == POISON or index.is_undefined:
        return poison(type.element)
    if vector.value == UNDEF:
        return constants.undef(type.element)
    if isinstance(position, int):
        if position >= type.length and not type.scalable:
            return poison(type.element)
        if isinstance(vector.value, tuple):
            return vector.value[position]
        if (inserted := operands_of(vector, "insertelement")) and isinstance(inserted[2].value, int):
            return inserted[1] if inserted[2].value == position else extract_element(inserted[0], index)
        if position < type.length and (lane := repeated_lane(vector)):
            return lane
    return expression("extractelement", type.element, vector, index)


def insert_element(vector: Constant, value: Constant, index: Constant) -> Constant | None:
    type, position = vector.type, index.value
    assert isinstance(type, VectorType)
    if index.is_undefined:
        return poison(type)
    if vector.value == ZERO and value.is_zero:
        return vector
    if not isinstance(position, int) or type.scalable:
        return expression("insertelement", type, vector, value, index)
    if position >= type.length:
        return poison(type)
    lanes = [
        extract_element(vector, constants.i32(lane)) for lane in range(constants.checked_length(type.length))
    ]
    lanes[position] = value
    return _gathered(type, lanes)


def shuffle(left: Constant, right: Constant, mask: Sequence[int], type: Type) -> Constant | None:
    source = left.type
    assert isinstance(source, VectorType)
    if max(mask) < 0:
        return poison(type)
    if not any(mask):
        lane = extract_element(left, constants.i32(0))
        if lane and source.scalable and not (lane.is_zero or lane.is_undefined or _is_splat(left, right)):
            return expression("shufflevector", type, left, right, constants.zero(type.with_scalar(I32)))
        return lane and constants.splat(type, lane)
    lanes = [
        constants.undef(source.element)
        if lane < 0
        else extract_element(left if lane < source.length else right, constants.i32(lane % source.length))
        for lane in mask
    ]
    return _gathered(type, lanes)


def _is_splat(left: Constant, right: Constant) -> bool:
    """Whether a shuffle of these, with a mask of zeros, is LLVM's form of a scalable splat."""
    inserted = operands_of(left, "insertelement")
    return bool(inserted) and inserted[0].is_undefined and right.is_undefined


def _gathered(type: Type, lanes: Sequence[Constant | None]) -> Constant | None:
    return constants.aggregate(type, [lane for lane in lanes if lane]) if all(lanes) else None
