"""Conversions of constants."""

from __future__ import annotations

from translator.ir.types import X86_AMX, FloatType, IntType, PointerType, Type, VectorType
from translator.lowering import constants, folding, folding_floats
from translator.lowering.constants import POISON, UNDEF, Constant, members, poison, repeated_lane
from translator.lowering.folding_expressions import Expression, expression, operands_of
from translator.lowering.folding_vectors import lanewise

_HAVE_EXPRESSIONS = frozenset({"trunc", "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"})


def cast(opcode: str, value: Constant, type: Type, layout: str) -> Constant | None:
    if value.value == POISON:
        return poison(type)
    if value.value == UNDEF:  # these four cannot give every value of their type, so they give zero
        return (
            constants.zero(type) if opcode in ("zext", "sext", "uitofp", "sitofp") else constants.undef(type)
        )
    if value.is_zero and opcode != "addrspacecast" and type is not X86_AMX:
        return constants.zero(type)
    if isinstance(value, Expression):
        folded = _cast_again(opcode, value, type, layout)
    elif opcode == "bitcast":
        folded = _reinterpret(value, type, layout)
    elif isinstance(type, VectorType):
        is_null = value.is_zero  # LLVM does not look at the lanes of a vector of nulls
        each = type.element
        folded = (
            None if is_null else lanewise(lambda lane: folding.cast(opcode, lane, each, layout), type, value)
        )
    else:
        folded = _convert(opcode, value, type)
    if folded or opcode not in _HAVE_EXPRESSIONS:
        return folded
    return expression(opcode, type, value, is_cast=True)


def _convert(opcode: str, value: Constant, type: Type) -> Constant | None:
    source, bits = value.type, value.value
    if not isinstance(bits, int):
        return None
    if isinstance(type, FloatType):
        if isinstance(source, FloatType):
            return Constant(type, folding_floats.resize(source.format, type.format, bits))
        number = value.signed if opcode == "sitofp" else bits
        return Constant(type, type.format.from_ratio(number < 0, abs(number), 1))
    if isinstance(source, FloatType) and isinstance(type, IntType):
        whole = folding_floats.truncate(source.format, bits)
        lowest = -(1 << type.width - 1) if opcode == "fptosi" else 0
        fits = whole is not None and lowest <= whole < lowest + (1 << type.width)
        return constants.integer(type, whole or 0) if fits else poison(type)
    return None


def resize_integer(value: Constant, type: Type, layout: str, widen: str = "zext") -> Constant | None:
    if value.type is type:
        return value
    return folding.cast("trunc" if type.scalar.bits < value.type.scalar.bits else widen, value, type, layout)


def _cast_again(opcode: str, value: Expression, type: Type, text: str) -> Constant | None:
    """Two casts that are one or none, and the bits of an address that are known."""
    from translator.lowering.folding_addresses import strip_offsets
    from translator.lowering.folding_layout import layout_of

    layout, inner, pair = layout_of(text), value.operands[0], (value.opcode, opcode)
    if pair in (("trunc", "trunc"), ("bitcast", "bitcast"), ("addrspacecast", "addrspacecast")):
        return inner if inner.type is type else folding.cast(opcode, inner, type, text)
    if pair in (("ptrtoint", "inttoptr"), ("ptrtoaddr", "inttoptr")) and inner.type is type:
        return (
            inner
            if value.opcode == "ptrtoint" and value.type.scalar.bits >= layout.pointer_bits(type)
            else None
        )
    if pair == ("ptrtoint", "trunc"):
        return folding.cast("ptrtoint", inner, type, text)
    if opcode in ("ptrtoint", "ptrtoaddr"):
        if operands_of(value, "inttoptr"):
            width = (layout.pointer_bits if opcode == "ptrtoint" else layout.index_bits)(value.type)
            kept = min(width, inner.type.scalar.bits, type.scalar.bits)
            number = resize_integer(inner, type.with_scalar(IntType(kept)), text)
            return number and resize_integer(number, type, text)
        base, offset = strip_offsets(value, layout)
        if base.is_zero and isinstance(value.type, PointerType):
            return constants.integer(type, offset % (1 << layout.index_bits(value.type)))
    return None


def _reinterpret(value: Constant, type: Type, layout: str) -> Constant | None:
    source, target = value.type.scalar, type.scalar
    if not (isinstance(source, IntType | FloatType) and isinstance(target, IntType | FloatType)):
        return None
    if not isinstance(value.type, VectorType) and target is type:
        return Constant(type, value.value) if isinstance(value.value, int) else None
    repeated = repeated_lane(value)
    if repeated and repeated.value == (1 << source.bits) - 1:
        return constants.splat(type, constants.integer(target, -1))
    if isinstance(value.type, VectorType) and isinstance(type, VectorType) and source.bits == target.bits:
        return lanewise(lambda lane: folding.cast("bitcast", lane, target, layout), type, value)
    lanes = members(value) if isinstance(value.type, VectorType) else [value]
    if not lanes or not all(isinstance(lane.value, int) or lane.is_undefined for lane in lanes):
        return None
    order = -1 if "E" in layout.split("-") else 1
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
