"""Comparisons of constants other than plain integers."""

from __future__ import annotations

from translator.ir.data_layout import is_sized
from translator.ir.types import I1, FloatType, IntType, PointerType, VectorType
from translator.lowering import constants
from translator.lowering.constants import POISON, UNDEF, Constant, ScalableSplat, SymbolAddress
from translator.lowering.folding import floats
from translator.lowering.folding.addresses import strip_offsets
from translator.lowering.folding.expressions import Expression, operands_of
from translator.lowering.folding.folder import Folder, resize_integer
from translator.lowering.folding.vectors import lanewise

_EQUALITIES = ("eq", "ne")
_TRUE_WHEN_EQUAL = ("eq", "sle", "sge", "ule", "uge")
_MIRROR = str.maketrans("lg", "gl")


def compare(opcode: str, predicate: str, left: Constant, right: Constant, folder: Folder) -> Constant | None:
    if opcode == "icmp" and isinstance(right, Expression) and not isinstance(left, Expression):
        return compare(opcode, predicate.translate(_MIRROR), right, left, folder)
    if opcode == "icmp" and (looked_through := _through_expressions(predicate, left, right, folder)):
        return folder.compare(opcode, *looked_through)
    if opcode == "fcmp" and (_may_be_flushed(left) or _may_be_flushed(right)):
        return None
    return _compare_as_written(opcode, predicate, left, right, folder)


def _compare_as_written(
    opcode: str, predicate: str, left: Constant, right: Constant, folder: Folder
) -> Constant | None:
    if opcode == "icmp" and isinstance(left.value, int) and isinstance(right.value, int):
        return folder.compare(opcode, predicate, left, right)
    type = left.type.with_scalar(I1)
    if predicate in ("false", "true"):
        return constants.splat(type, constants.i1(predicate == "true"))
    if POISON in (left.value, right.value):
        return constants.poison(type)
    if UNDEF in (left.value, right.value):
        if predicate in _EQUALITIES or (opcode == "icmp" and left.value == right.value):
            return constants.undef(type)
        truth: bool | None = predicate in _TRUE_WHEN_EQUAL if opcode == "icmp" else predicate[0] == "u"
    elif opcode == "icmp" and right.is_zero and predicate in ("uge", "ult"):
        truth = predicate == "uge"
    elif left.type.scalar is I1 and predicate in _EQUALITIES:
        if predicate == "eq":
            right = folder.binary("xor", right, constants.splat(type, constants.i1(1))) or right
        return folder.binary("xor", left, right)
    elif isinstance(type, VectorType):
        return lanewise(lambda a, b: _compare_as_written(opcode, predicate, a, b, folder), type, left, right)
    elif opcode == "fcmp":
        truth = _compare_floats(predicate, left, right)
    else:
        truth = _compare_addresses(predicate, left, right, folder)
    return None if truth is None else constants.splat(type, constants.i1(truth))


def _may_be_flushed(value: Constant) -> bool:
    """Whether a subnormal counts as zero depends on the function's mode, which folding does not know."""
    if isinstance(value.value, tuple):
        return any(isinstance(lane, Expression) or _may_be_flushed(lane) for lane in value.value)
    if isinstance(value, ScalableSplat):
        return _may_be_flushed(value.lane)
    type, bits = value.type, value.value
    return isinstance(type, FloatType) and isinstance(bits, int) and type.format.is_subnormal(bits)


def _compare_floats(predicate: str, left: Constant, right: Constant) -> bool | None:
    if isinstance(left.value, int) and isinstance(right.value, int) and isinstance(left.type, FloatType):
        return floats.holds(predicate, left.type.format, left.value, right.value)
    return {"one": False, "ueq": True}.get(predicate) if left.same_as(right) else None


def _through_expressions(
    predicate: str, left: Constant, right: Constant, folder: Folder
) -> tuple[str, Constant, Constant] | None:
    """An equivalent comparison of what the operands were cast from, or of their offsets from one base."""
    layout = folder.layout
    for opcode in ("inttoptr", "ptrtoint", "ptrtoaddr"):
        first, second = operands_of(left, opcode), operands_of(right, opcode)
        if not first or not (second or right.is_zero):
            continue
        sources = [first[0], second[0] if second else constants.zero(first[0].type)]
        if opcode == "inttoptr":
            whole = left.type.with_scalar(IntType(layout.pointer_bits(left.type)))
            a, b = (resize_integer(source, whole, folder) for source in sources)
            return (predicate, a, b) if a and b else None
        if sources[0].type is sources[1].type and left.type.scalar.bits == layout.index_bits(first[0].type):
            return predicate, sources[0], sources[1]
    if isinstance(left.type, PointerType) and predicate[0] != "s":
        inbounds_only = predicate not in _EQUALITIES
        (a, a_offset), (b, b_offset) = (strip_offsets(each, layout, inbounds_only) for each in (left, right))
        if a.same_as(b) and not (left.is_undefined and right.is_undefined):
            index = IntType(layout.index_bits(left.type))
            signed = predicate.replace("u", "s")
            return signed, constants.integer(index, a_offset), constants.integer(index, b_offset)
    return None


def _compare_addresses(predicate: str, left: Constant, right: Constant, folder: Folder) -> bool | None:
    if left.same_as(right):
        return predicate in _TRUE_WHEN_EQUAL
    if left.is_zero:
        predicate, left, right = predicate.translate(_MIRROR), right, left
    if right.is_zero:
        if predicate in ("uge", "ult") or (predicate[0] != "s" and _is_above_null(left)):
            return predicate in ("ne", "ugt", "uge")
    elif (
        predicate in _EQUALITIES and _has_unique_address(left, folder) and _has_unique_address(right, folder)
    ):
        return predicate == "ne"
    return None


def _is_above_null(pointer: Constant) -> bool:
    if isinstance(pointer, Expression):
        base = pointer.operands[0]
        return "inbounds" in pointer.flags and isinstance(base, SymbolAddress) and not base.nullable
    # In other spaces, 0 is a valid address.
    is_generic = isinstance(pointer.type, PointerType) and not pointer.type.space
    return (
        isinstance(pointer, SymbolAddress) and is_generic and not pointer.nullable and pointer.kind != "alias"
    )


def _has_unique_address(pointer: Constant, folder: Folder) -> bool:
    """Whether it is a symbol whose address no other such symbol has."""
    if not isinstance(pointer, SymbolAddress) or not pointer.distinct or pointer.kind == "alias":
        return False
    return pointer.holds is None or (is_sized(pointer.holds) and folder.layout.size(pointer.holds) > 0)
