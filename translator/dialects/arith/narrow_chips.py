"""Conversions between f32 and the narrow floats, with the instructions of the chips that have them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from translator.convert.expressions import Expr, constant, lane_count, poison, vector_of
from translator.convert.rewriter import Rewriter
from translator.dialects.arith.flags import FastMath, RoundingMode
from translator.dialects.arith.narrow_bits import bits_of, is_positive_and_finite, largest_code
from translator.ir.types import BF16, F16, F32, I8, I16, I32, FloatType, IntType, Type, VectorType
from translator.targets import sm_family

_SCALE = FloatType("f8E8M0FNU")
_SCALE_ROUNDINGS = {RoundingMode.TOWARD_ZERO: "rz", RoundingMode.DOWNWARD: "rz", RoundingMode.UPWARD: "rp"}
_HAS_SCALE_FORMAT = sm_family(100, 110, 120)
_NVIDIA_FORMATS = ("f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN")
_AMD_FORMATS = {"f6E2M3FN": "fp6", "f6E3M2FN": "bf6", "f4E2M1FN": "fp4"}
# The same instructions mean the formats with no negative zero on gfx942, and the OCP ones on later chips.
_AMD_FNUZ = {**_AMD_FORMATS, "f8E4M3FNUZ": "fp8", "f8E5M2FNUZ": "bf8"}
_AMD_OCP = {**_AMD_FORMATS, "f8E4M3FN": "fp8", "f8E5M2": "bf8"}
_FOUR_SCALES_OF_ONE = 0x7F7F7F7F
_WORST_PADDING = (
    4  # an instruction is not worth its registers if it has over this many times the lanes needed
)


class _Packing(NamedTuple):
    """`convert` turns one group of floats into words, or words into floats. A code takes `slot` bits of a word."""

    lanes: int
    word: Type
    slot: int
    convert: Callable[[list[Expr]], list[Expr]]


def _op(rewriter: Rewriter, name: str, result: Type, *operands: Expr, **fields: Any) -> Expr:
    return Expr(rewriter, rewriter.op(name, *[each.value for each in operands], result=result, **fields))


def _padded(lanes: list[Expr], multiple: int) -> list[Expr]:
    missing = -len(lanes) % multiple
    return lanes + [lanes[0].like(0)] * missing if missing else lanes


def _amd_name(rewriter: Rewriter, type: FloatType) -> str | None:
    assert rewriter.target is not None
    return (_AMD_FNUZ if rewriter.target.chip.name.startswith("gfx94") else _AMD_OCP).get(type.mlir)


def _nvidia_has(rewriter: Rewriter, name: str, type: FloatType) -> bool:
    if type is _SCALE:
        return rewriter.target is not None and _HAS_SCALE_FORMAT.met_by(rewriter.target)
    return type.mlir in _NVIDIA_FORMATS and rewriter.has(name)


def _nvidia_encoder(rewriter: Rewriter, type: FloatType, mode: RoundingMode) -> _Packing | None:
    name, word = f"nvvm.convert.f32x2.to.f{type.bits}x2", I8 if type.bits == 4 else I16
    modes = _SCALE_ROUNDINGS if type is _SCALE else {RoundingMode.TO_NEAREST_EVEN: "rn"}
    if mode not in modes or not _nvidia_has(rewriter, name, type):
        return None
    fields = {"rounding": modes[mode], "saturation": "none" if type is _SCALE else "satfinite"}

    def convert(lanes: list[Expr]) -> list[Expr]:
        low, high = _padded(lanes, 2)
        return [_op(rewriter, name, word, high, low, format=type, **(fields if type.bits == 8 else {}))]

    return _Packing(2, word, word.bits // 2, convert)


def _nvidia_decoder(rewriter: Rewriter, type: FloatType) -> _Packing | None:
    wide = BF16 if type is _SCALE else F16
    name, word = f"nvvm.convert.f{type.bits}x2.to.{wide}x2", I8 if type.bits == 4 else I16
    if not _nvidia_has(rewriter, name, type):
        return None

    def convert(words: list[Expr]) -> list[Expr]:
        source = words[0] if word is I8 else words[0].bitcast(VectorType(2, I8))
        return _op(rewriter, name, VectorType(2, wide), source, format=type).lanes()

    return _Packing(2, word, word.bits // 2, convert)


def _amd_encoder(rewriter: Rewriter, type: FloatType, mode: RoundingMode) -> _Packing | None:
    format, bits = _amd_name(rewriter, type), type.bits
    if format is None or mode is not RoundingMode.TO_NEAREST_EVEN:
        return None
    paired = f"rocdl.cvt.pk.{format}.f32" if bits == 8 else f"rocdl.cvt.scalef32.pk.{format}.f32"
    width = 8 if bits == 4 else 16
    whole, split = f"rocdl.cvt.scalef32.pk{width}.{format}.f32", f"rocdl.cvt.scalef32.2xpk16.{format}.f32"

    def by_pairs(lanes: list[Expr]) -> list[Expr]:
        word, lanes = constant(rewriter, 0, I32), _padded(lanes, 2)
        for place, pair in enumerate(zip(lanes[::2], lanes[1::2], strict=True)):
            if bits == 8:
                word = _op(rewriter, paired, I32, *pair, word, dst_high=bool(place))
            else:
                word = _op(rewriter, paired, I32, word, *pair, lanes[0].like(1), dst_byte=place)
        return [word]

    def at_once(lanes: list[Expr]) -> list[Expr]:
        words = I32 if bits == 4 else VectorType(3, I32)
        return _op(rewriter, whole, words, vector_of(_padded(lanes, width)), lanes[0].like(1)).lanes()

    def interleaving(lanes: list[Expr]) -> list[Expr]:
        lanes = _padded(lanes, 32)
        even, odd = vector_of(lanes[::2]), vector_of(lanes[1::2])
        return _op(rewriter, split, VectorType(6, I32), even, odd, lanes[0].like(1)).lanes()

    if bits != 6 and rewriter.has(paired):
        return _Packing(32 // bits, I32, bits, by_pairs)
    if bits != 8 and rewriter.has(whole):
        return _Packing(width, I32, bits, at_once)
    return _Packing(32, I32, bits, interleaving) if bits == 6 and rewriter.has(split) else None


def _amd_decoder(rewriter: Rewriter, type: FloatType) -> _Packing | None:
    format, bits = _amd_name(rewriter, type), type.bits
    name = f"rocdl.cvt.{ {8: 'pk', 6: 'scalef32.pk32', 4: 'scalef32.pk'}[bits] }.f32.{format}"
    width = 8 if bits == 4 else 16
    whole = f"rocdl.cvt.scale.pk{width}.f32.{format}"
    if format is None:
        return None

    def at_once(words: list[Expr]) -> list[Expr]:
        # It reads its scale from another lane's operand. A constant is the same there, even in an inactive lane.
        source, ones = words[0] if bits == 4 else vector_of(words), words[0].like(_FOUR_SCALES_OF_ONE)
        return _op(rewriter, whole, VectorType(width, F32), source, ones, scale_select=0).lanes()

    def convert(words: list[Expr]) -> list[Expr]:
        pair, one = VectorType(2, F32), constant(rewriter, 1, F32)
        if bits == 8:
            parts = [_op(rewriter, name, pair, words[0], src_high=high) for high in (False, True)]
        elif bits == 4:
            parts = [_op(rewriter, name, pair, words[0], one, src_byte=byte) for byte in range(4)]
        else:
            parts = [_op(rewriter, name, VectorType(32, F32), vector_of(words), one)]
        return [lane for part in parts for lane in part.lanes()]

    if rewriter.has(name):
        return _Packing(32 if bits == 6 else 32 // bits, I32, bits, convert)
    return _Packing(width, I32, bits, at_once) if bits != 8 and rewriter.has(whole) else None


def _suits(packing: _Packing | None, type: Type) -> bool:
    if packing is None or (isinstance(type, VectorType) and type.scalable):
        return False
    return packing.slot != 6 or packing.lanes <= _WORST_PADDING * lane_count(type)


def _first_lanes(vector: Expr, like: Type) -> Expr:
    if not isinstance(like, VectorType):
        return vector.lane(0)
    return vector if lane_count(vector.type) == like.length else vector.shuffle(range(like.length))


def decode_on_chip(codes: Expr, type: FloatType) -> Expr | None:
    """What `narrow_bits.decode` gives, if the chip has an instruction for it."""
    rewriter = codes.rewriter
    find = {"nvidia": _nvidia_decoder, "amd": _amd_decoder}.get(rewriter.vendor or "")
    packing = find(rewriter, type) if find else None
    if packing is None or not _suits(packing, codes.type):
        return None
    count, slots = lane_count(codes.type), codes.resize(IntType(packing.slot))
    if not isinstance(slots.type, VectorType):
        slots = poison(rewriter, VectorType(1, slots.type)).with_lane(0, slots)
    if missing := -count % packing.lanes:
        slots = slots.shuffle([*range(count), *[count] * missing], slots.like(0))
    words = slots.bitcast(VectorType(slots.type.bits // packing.word.bits, packing.word)).lanes()
    step = packing.lanes * packing.slot // packing.word.bits
    lanes = [lane for start in range(0, len(words), step) for lane in packing.convert(words[start:][:step])]
    return (vector_of(lanes[:count]) if isinstance(codes.type, VectorType) else lanes[0]).cast("fpext", F32)


def encode_on_chip(floats: Expr, type: FloatType, mode: RoundingMode, fastmath: FastMath) -> Expr | None:
    """What `narrow_bits.encode` gives for f32, if the chip has an instruction for it.

    The instructions differ beyond the format's range, so they are trusted only within it.
    """
    rewriter, format = floats.rewriter, type.format
    find = {"nvidia": _nvidia_encoder, "amd": _amd_encoder}.get(rewriter.vendor or "")
    packing = find(rewriter, type, mode) if find else None
    if packing is None or not _suits(packing, floats.type):
        return None
    last = largest_code(format)
    largest, is_finite = format.decode(last), format.specials == "finite"
    overflow_is_poison = (FastMath.NINF if format.specials == "ieee" else FastMath.NNAN) in fastmath
    source = floats
    if rewriter.vendor == "amd" and is_finite and FastMath.NNAN not in fastmath:
        source = floats.compare("uno", 0).select(largest, floats)  # NVIDIA's instructions do this themselves
    elif rewriter.vendor == "amd" and not is_finite:  # NVIDIA's saturate
        limit = floats.like(largest).apply("intr.copysign", floats)
        source = floats.apply("intr.fabs").compare("ogt", largest).select(limit, floats)

    lanes = source.lanes()
    groups = [lanes[start : start + packing.lanes] for start in range(0, len(lanes), packing.lanes)]
    words = vector_of([word for group in groups for word in packing.convert(group)])
    slots = words.bitcast(VectorType(words.type.bits // packing.slot, IntType(packing.slot)))
    codes = _first_lanes(slots, floats.type).resize(IntType(type.bits))

    if is_finite or overflow_is_poison:
        return codes
    if not format.signed:
        return is_positive_and_finite(bits_of(floats), F32.format).select(codes, format.nan())
    halfway = largest + (largest - format.decode(last - 1)) / 2
    overflows = floats.apply("intr.fabs").compare("oge" if last & 1 else "ogt", halfway)
    return overflows.select(codes & format.sign_bit | format.infinity(), codes)
