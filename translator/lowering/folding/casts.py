"""Conversions of constants."""

from __future__ import annotations

from translator.ir.types import X86_AMX, FloatType, IntType, PointerType, Type, VectorType
from translator.lowering import constants
from translator.lowering.constants import POISON, UNDEF, Constant, members, poison, repeated_lane
from translator.lowering.folding import floats
from translator.lowering.folding.addresses import strip_offsets
from translator.lowering.folding.expressions import Expression, expression, operands_of
from translator.lowering.folding.folder import Folder, resize_integer
from translator.lowering.folding.vectors import lanewise

_HAVE_EXPRESSIONS = frozenset({"trunc", "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"})


def cast(opcode: str, value: Constant, type: Type, folder: Folder) -> Constant | None:
    if value.type is type:
        return value
    if value.value == POISON:
        return poison(type)
    if value.value == UNDEF:  # these four cannot give every value of their type, so they give zero
        return (
            constants.zero(type) if opcode in ("zext", "sext", "uitofp", "sitofp") else constants.undef(type)
        )
    if value.is_zero and opcode != "addrspacecast" and type is not X86_AMX:
        return constants.zero(type)
    if opcode in ("ptrtoint", "ptrtoaddr") and operands_of(value, "inttoptr"):
        return _round_trip(opcode, value, type, folder)
    if isinstance(value, Expression):
        folded = _cast_again(opcode, value, type, folder)
    elif opcode == "bitcast":
        folded = _reinterpret(value, type, folder)
    elif isinstance(type, VectorType):
        each = type.element
        folded = lanewise(lambda lane: _cast_lane(opcode, lane, each, folder), type, value)
    else:
        folded = _convert(opcode, value, type)
    if folded or opcode not in _HAVE_EXPRESSIONS:
        return folded
    return expression(opcode, type, value, is_cast=True)


def _cast_lane(opcode: str, lane: Constant, type: Type, folder: Folder) -> Constant | None:
    """LLVM folds lanes without the layout, so it cannot tell whether an address survives a round trip."""
    if isinstance(lane, Expression) and opcode in ("ptrtoint", "ptrtoaddr", "inttoptr"):
        return expression(opcode, type, lane, is_cast=True)
    return folder.cast(opcode, lane, type)


def _convert(opcode: str, value: Constant, type: Type) -> Constant | None:
    source, bits = value.type, value.value
    if not isinstance(bits, int):
        return None
    if isinstance(type, FloatType):
        if isinstance(source, FloatType):
            return Constant(type, floats.resize(source.format, type.format, bits))
        number = value.signed if opcode == "sitofp" else bits
        return Constant(type, type.format.from_ratio(number < 0, abs(number), 1))
    if isinstance(source, FloatType) and isinstance(type, IntType):
        whole = floats.truncate(source.format, bits)
        lowest = -(1 << type.width - 1) if opcode == "fptosi" else 0
        fits = whole is not None and lowest <= whole < lowest + (1 << type.width)
        return constants.integer(type, whole or 0) if fits else poison(type)
    return None


def _round_trip(opcode: str, pointer: Constant, type: Type, folder: Folder) -> Constant | None:
    """The bits of an integer that are left after it was a pointer."""
    layout, [number] = folder.layout, operands_of(pointer, "inttoptr")
    width = (layout.pointer_bits if opcode == "ptrtoint" else layout.index_bits)(pointer.type)
    kept = IntType(min(width, number.type.scalar.bits, type.scalar.bits))
    narrowed = resize_integer(number, type.with_scalar(kept), folder)
    return narrowed and resize_integer(narrowed, type, folder)


def _cast_again(opcode: str, value: Expression, type: Type, folder: Folder) -> Constant | None:
    """Two casts that are one or none, and an offset from null as a number."""
    layout, inner, pair = folder.layout, value.operands[0], (value.opcode, opcode)
    if pair in (("trunc", "trunc"), ("bitcast", "bitcast"), ("addrspacecast", "addrspacecast")):
        return folder.cast(opcode, inner, type)
    if pair == ("ptrtoint", "inttoptr") and inner.type is type:
        return inner if value.type.scalar.bits >= layout.pointer_bits(type) else None
    if pair == ("ptrtoint", "trunc"):
        return folder.cast("ptrtoint", inner, type)
    if opcode in ("ptrtoint", "ptrtoaddr") and isinstance(value.type, PointerType):
        base, offset = strip_offsets(value, layout)
        if base.is_zero:
            return constants.integer(type, offset % (1 << layout.index_bits(value.type)))
    return None


def _reinterpret(value: Constant, type: Type, folder: Folder) -> Constant | None:
    source, target = value.type.scalar, type.scalar
    if not (isinstance(source, IntType | FloatType) and isinstance(target, IntType | FloatType)):
        return None
    if not isinstance(value.type, VectorType) and target is type:
        is_direct = isinstance(source, IntType) or isinstance(target, IntType)  # f16 to bf16 is not
        return Constant(type, value.value) if isinstance(value.value, int) and is_direct else None
    repeated = repeated_lane(value)
    if repeated and repeated.value == (1 << source.bits) - 1:
        return constants.splat(type, constants.integer(target, -1))
    if isinstance(type, VectorType) and source.bits == target.bits:
        if not isinstance(value.type, VectorType):
            value = constants.aggregate(type.with_scalar(source), [value])
        return lanewise(lambda lane: folder.cast("bitcast", lane, target), type, value)
    lanes = members(value) if isinstance(value.type, VectorType) else [value]
    if not lanes or not all(isinstance(lane.value, int) or lane.is_undefined for lane in lanes):
        return None
    order = -1 if folder.layout.big_endian else 1
    digits = "".join(  # in binary, lowest bit first; an undefined lane counts as zeros
        [f"{0 if lane.is_undefined else lane.value:0{source.bits}b}"[::-1] for lane in lanes[::order]]
    )
    constants.checked_length(len(digits) // target.bits)
    starts = range(0, len(digits), target.bits)[::order]
    made = [Constant(target, int(digits[start : start + target.bits][::-1], 2)) for start in starts]
    if not isinstance(type, VectorType):
        return made[0]
    if source.bits % target.bits == 0:
        parts = source.bits // target.bits
        made = [
            constants.undef(target) if lanes[index // parts].is_undefined else lane
            for index, lane in enumerate(made)
        ]
    return constants.aggregate(type, made)
