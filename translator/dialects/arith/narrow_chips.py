"""Conversions between f32 and the narrow floats, with the instructions of the chips that have them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from translator.convert.expressions import Expr, constant, lane_count, poison, vector_of
from translator.convert.rewriter import Rewriter
from translator.dialects.arith.flags import FastMath, RoundingMode
from translator.dialects.arith.narrow_bits import SCALE, bits_of, clamped, largest_code, power_or_nan
from translator.ir.floats import FloatFormat
from translator.ir.types import BF16, F16, F32, I8, I16, I32, FloatType, IntType, Type, VectorType
from translator.targets import sm_family

_SCALE_ROUNDINGS = {RoundingMode.TOWARD_ZERO: "rz", RoundingMode.DOWNWARD: "rz", RoundingMode.UPWARD: "rp"}
_HAS_SCALE_FORMAT = sm_family(100, 110, 120)
_NVIDIA_FORMATS = ("f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN")
_AMD_FORMATS = {"f6E2M3FN": "fp6", "f6E3M2FN": "bf6", "f4E2M1FN": "fp4"}
# The same instructions mean the formats with no negative zero on gfx942, and the OCP ones on later chips.
_AMD_FNUZ = {**_AMD_FORMATS, "f8E4M3FNUZ": "fp8", "f8E5M2FNUZ": "bf8"}
_AMD_OCP = {**_AMD_FORMATS, "f8E4M3FN": "fp8", "f8E5M2": "bf8"}
_FOUR_SCALES_OF_ONE = 0x7F7F7F7F
# An instruction is not worth its registers if it has over this many times the lanes needed.
_WORST_PADDING = 4


class _Packing(NamedTuple):
    """`convert` turns one group of floats into words, or words into floats. A code takes `slot` bits of a word.

    Its second argument is a scale's code, which is None unless the packing `takes_scale`.
    """

    lanes: int
    word: Type
    slot: int
    convert: Callable[[list[Expr], Expr | None], list[Expr]]
    takes_scale: bool = False


def _op(rewriter: Rewriter, name: str, result: Type, *operands: Expr, **fields: Any) -> Expr:
    return Expr(rewriter, rewriter.op(name, *[each.value for each in operands], result=result, **fields))


def _padded(lanes: list[Expr], multiple: int) -> list[Expr]:
    missing = -len(lanes) % multiple
    return lanes + [lanes[0].like(0)] * missing if missing else lanes


def _amd_name(rewriter: Rewriter, type: FloatType) -> str | None:
    assert rewriter.target is not None
    return (_AMD_FNUZ if rewriter.target.chip.name.startswith("gfx94") else _AMD_OCP).get(type.mlir)


def _nvidia_has(rewriter: Rewriter, name: str, type: FloatType) -> bool:
    if type is SCALE:
        return rewriter.target is not None and _HAS_SCALE_FORMAT.met_by(rewriter.target)
    return type.mlir in _NVIDIA_FORMATS and rewriter.has(name)


def _nvidia_encoder(rewriter: Rewriter, type: FloatType, mode: RoundingMode) -> _Packing | None:
    name, word = f"nvvm.convert.f32x2.to.f{type.bits}x2", I8 if type.bits == 4 else I16
    modes = _SCALE_ROUNDINGS if type is SCALE else {RoundingMode.TO_NEAREST_EVEN: "rn"}
    if mode not in modes or not _nvidia_has(rewriter, name, type):
        return None
    fields = {"rounding": modes[mode], "saturation": "none" if type is SCALE else "satfinite"}

    def convert(lanes: list[Expr], _: object) -> list[Expr]:
        low, high = _padded(lanes, 2)
        return [_op(rewriter, name, word, high, low, format=type, **(fields if type.bits == 8 else {}))]

    return _Packing(2, word, word.bits // 2, convert)


def _nvidia_decoder(rewriter: Rewriter, type: FloatType) -> _Packing | None:
    wide = BF16 if type is SCALE else F16
    name, word = f"nvvm.convert.f{type.bits}x2.to.{wide}x2", I8 if type.bits == 4 else I16
    if not _nvidia_has(rewriter, name, type):
        return None

    def convert(words: list[Expr], _: object) -> list[Expr]:
        source = words[0] if word is I8 else words[0].bitcast(VectorType(2, I8))
        return _op(rewriter, name, VectorType(2, wide), source, format=type).lanes()

    return _Packing(2, word, word.bits // 2, convert)


def _amd_scale(rewriter: Rewriter, code: Expr | None) -> Expr:
    """The f32 whose exponent is the code. The instructions read no other bits of it."""
    return (code.resize(I32) << F32.format.fraction).bitcast(F32) if code else constant(rewriter, 1, F32)


def _amd_encoder(rewriter: Rewriter, type: FloatType, mode: RoundingMode) -> _Packing | None:
    format, bits = _amd_name(rewriter, type), type.bits
    if format is None or mode is not RoundingMode.TO_NEAREST_EVEN:
        return None
    paired = f"rocdl.cvt.pk.{format}.f32" if bits == 8 else f"rocdl.cvt.scalef32.pk.{format}.f32"
    width = 8 if bits == 4 else 16
    whole, split = f"rocdl.cvt.scalef32.pk{width}.{format}.f32", f"rocdl.cvt.scalef32.2xpk16.{format}.f32"

    def by_pairs(lanes: list[Expr], code: Expr | None) -> list[Expr]:
        word, lanes = constant(rewriter, 0, I32), _padded(lanes, 2)
        for place, pair in enumerate(zip(lanes[::2], lanes[1::2], strict=True)):
            if bits == 8:
                word = _op(rewriter, paired, I32, *pair, word, dst_high=bool(place))
            else:
                word = _op(rewriter, paired, I32, word, *pair, _amd_scale(rewriter, code), dst_byte=place)
        return [word]

    def at_once(lanes: list[Expr], code: Expr | None) -> list[Expr]:
        words = I32 if bits == 4 else VectorType(3, I32)
        return _op(
            rewriter, whole, words, vector_of(_padded(lanes, width)), _amd_scale(rewriter, code)
        ).lanes()

    def interleaving(lanes: list[Expr], code: Expr | None) -> list[Expr]:
        lanes = _padded(lanes, 32)
        even, odd = vector_of(lanes[::2]), vector_of(lanes[1::2])
        return _op(rewriter, split, VectorType(6, I32), even, odd, _amd_scale(rewriter, code)).lanes()

    # FP8 is scaled beforehand, since the test for its overflow needs the quotient.
    if bits != 6 and rewriter.has(paired):
        return _Packing(32 // bits, I32, bits, by_pairs, takes_scale=bits == 4)
    if bits != 8 and rewriter.has(whole):
        return _Packing(width, I32, bits, at_once, takes_scale=True)
    return (
        _Packing(32, I32, bits, interleaving, takes_scale=True) if bits == 6 and rewriter.has(split) else None
    )


def _amd_decoder(rewriter: Rewriter, type: FloatType) -> _Packing | None:
    format, bits = _amd_name(rewriter, type), type.bits
    if format is None:
        return None
    width, pair = 8 if bits == 4 else 16, VectorType(2, F32)
    plain, whole = f"rocdl.cvt.pk.f32.{format}", f"rocdl.cvt.scale.pk{width}.f32.{format}"
    scaled = f"rocdl.cvt.scalef32.{'pk32' if bits == 6 else 'pk'}.f32.{format}"

    def at_once(words: list[Expr], _: object) -> list[Expr]:
        # It reads its scale from another lane's operand. A constant is the same there, even in an inactive lane.
        source, ones = words[0] if bits == 4 else vector_of(words), words[0].like(_FOUR_SCALES_OF_ONE)
        return _op(rewriter, whole, VectorType(width, F32), source, ones, scale_select=0).lanes()

    def by_pairs(words: list[Expr], code: Expr | None) -> list[Expr]:
        scale = [_amd_scale(rewriter, code)] if code or bits == 4 else []
        places = (
            [{"src_byte": byte} for byte in range(4)]
            if bits == 4
            else [{"src_high": False}, {"src_high": True}]
        )
        parts = [_op(rewriter, scaled if scale else plain, pair, words[0], *scale, **each) for each in places]
        return [lane for part in parts for lane in part.lanes()]

    def by_32(words: list[Expr], _: object) -> list[Expr]:
        # With the NaN scale it does not give NaNs, as the instructions for pairs do.
        return _op(
            rewriter, scaled, VectorType(32, F32), vector_of(words), _amd_scale(rewriter, None)
        ).lanes()

    if bits != 6 and rewriter.has(plain if bits == 8 else scaled):
        return _Packing(32 // bits, I32, bits, by_pairs, takes_scale=rewriter.has(scaled))
    if bits == 6 and rewriter.has(scaled):
        return _Packing(32, I32, bits, by_32)
    return _Packing(width, I32, bits, at_once) if bits != 8 and rewriter.has(whole) else None


def _suits(packing: _Packing, type: Type) -> bool:
    if isinstance(type, VectorType) and type.scalable:
        return False
    return packing.slot != 6 or packing.lanes <= _WORST_PADDING * lane_count(type)


def _decoder(rewriter: Rewriter, narrow: Type) -> _Packing | None:
    find = {"nvidia": _nvidia_decoder, "amd": _amd_decoder}.get(rewriter.vendor or "")
    packing = find(rewriter, narrow.scalar) if find and isinstance(narrow.scalar, FloatType) else None
    return packing if packing and _suits(packing, narrow) else None


def _encoder(rewriter: Rewriter, narrow: Type, mode: RoundingMode) -> _Packing | None:
    find = {"nvidia": _nvidia_encoder, "amd": _amd_encoder}.get(rewriter.vendor or "")
    packing = find(rewriter, narrow.scalar, mode) if find and isinstance(narrow.scalar, FloatType) else None
    return packing if packing and _suits(packing, narrow) else None


def decoder_takes_scale(rewriter: Rewriter, narrow: Type) -> bool:
    """Whether `decode_on_chip` can multiply a scalar or vector of this type by one scale."""
    return (packing := _decoder(rewriter, narrow)) is not None and packing.takes_scale


def encoder_takes_scale(rewriter: Rewriter, narrow: Type, mode: RoundingMode) -> bool:
    """Whether `encode_on_chip` can divide by one scale, for a result of this type."""
    return (packing := _encoder(rewriter, narrow, mode)) is not None and packing.takes_scale


def _first_lanes(vector: Expr, like: Type) -> Expr:
    if not isinstance(like, VectorType):
        return vector.lane(0)
    return vector if lane_count(vector.type) == like.length else vector.shuffle(range(like.length))


def decode_on_chip(codes: Expr, type: FloatType, scale: Expr | None = None) -> Expr | None:
    """What `narrow_bits.decode` gives, times the scale that has this code, if the chip has an instruction for it."""
    rewriter = codes.rewriter
    packing = _decoder(rewriter, codes.type.with_scalar(type))
    if packing is None:
        return None
    count, slots = lane_count(codes.type), codes.resize(IntType(packing.slot))
    if not isinstance(slots.type, VectorType):
        slots = poison(rewriter, VectorType(1, slots.type)).with_lane(0, slots)
    if missing := -count % packing.lanes:
        slots = slots.shuffle([*range(count), *[count] * missing], slots.like(0))
    words = slots.bitcast(VectorType(slots.type.bits // packing.word.bits, packing.word)).lanes()
    step = packing.lanes * packing.slot // packing.word.bits
    lanes = [
        lane for start in range(0, len(words), step) for lane in packing.convert(words[start:][:step], scale)
    ]
    return (vector_of(lanes[:count]) if isinstance(codes.type, VectorType) else lanes[0]).cast("fpext", F32)


def _overflows(floats: Expr, format: FloatFormat, infinite: Expr | None) -> Expr:
    """Whether it gets the code of an overflow. A NaN may too, if that code is NaN's."""
    if infinite and format.specials == "ieee":
        return infinite & floats.compare("ord", 0)
    if infinite:
        return infinite | floats.compare("uno", 0) if floats.rewriter.vendor == "amd" else infinite
    last = largest_code(format)
    halfway = 1.5 * format.decode(last) - format.decode(last - 1) / 2
    predicate = ("o" if format.specials == "ieee" else "u") + ("ge" if last & 1 else "gt")
    return floats.apply("intr.fabs").compare(predicate, halfway)


def _trusted_source(floats: Expr, format: FloatFormat, fastmath: FastMath, infinite: Expr | None) -> Expr:
    """Floats of which the instruction gives the defined codes, but for infinities.

    NVIDIA's instructions saturate, and give the largest FP4 or FP6 for a NaN. What AMD's give for an FP8's overflow
    depends on a mode, and they keep a NaN's sign.
    """
    is_amd, largest = floats.rewriter.vendor == "amd", format.decode(largest_code(format))
    if format.specials == "finite":
        # A minimum would pass on a signalling NaN that came from bf16, since LLVM takes that for a quiet one.
        minds_nan = is_amd and FastMath.NNAN not in fastmath
        return floats.compare("uno", 0).select(math.inf, floats) if minds_nan else floats
    if format.specials == "ieee":
        return clamped(floats, format) if is_amd else floats
    if not format.signed:
        return floats
    within = floats
    if is_amd:  # with no NaN to mind, the two are one instruction
        within = floats.apply("intr.maxnum", -largest, fastmath="nnan").apply(
            "intr.minnum", largest, fastmath="nnan"
        )
    if FastMath.NNAN in fastmath:
        return within
    return _overflows(floats, format, infinite).select(math.nan, within)


def encode_on_chip(
    floats: Expr,
    type: FloatType,
    mode: RoundingMode,
    fastmath: FastMath,
    *,
    scale: Expr | None = None,
    infinite: Expr | None = None,
) -> Expr | None:
    """What `narrow_bits.encode` gives for f32, over the scale that has this code, if the chip has an instruction.

    With `infinite`, only the lanes that it marks overflow, and the others saturate.
    """
    format, packing = type.format, _encoder(floats.rewriter, floats.type.with_scalar(type), mode)
    if packing is None:
        return None
    lanes = _trusted_source(floats, format, fastmath, infinite).lanes()
    groups = [lanes[start : start + packing.lanes] for start in range(0, len(lanes), packing.lanes)]
    words = [word for group in groups for word in packing.convert(group, scale)]
    if scale and FastMath.NNAN not in fastmath:  # the NaN scale gives each lane's sign to its result
        is_nan, bits = scale.compare("eq", SCALE.format.nan()), packing.word.bits
        nans = sum(format.nan() << start for start in range(0, len(words) * bits, packing.slot))
        words = [
            is_nan.select(nans >> place * bits & (1 << bits) - 1, word) for place, word in enumerate(words)
        ]
    slots = vector_of(words).bitcast(
        VectorType(len(words) * packing.word.bits // packing.slot, IntType(packing.slot))
    )
    codes = _first_lanes(slots, floats.type).resize(IntType(type.bits))

    if format.specials == "ieee" and FastMath.NINF not in fastmath:
        return _overflows(floats, format, infinite).select(codes & format.sign_bit | format.infinity(), codes)
    if not format.signed and FastMath.NNAN not in fastmath:
        return power_or_nan(codes, bits_of(floats), F32.format, mode)
    return codes
