"""Conversions of 8-, 6- and 4-bit floats. A name lists the destination before the source."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import lanes
from translator.simulator.runtime.numbers import Operation, Rounding

_KINDS = {"fp8": "e4m3", "bf8": "e5m2", "fp6": "e2m3", "bf6": "e3m2", "fp4": "e2m1"}
_NARROW, _WIDE = f"({'|'.join(_KINDS)})", "(f32|f16|bf16)"
_NANS = {"e4m3": 0xFF, "e5m2": 0xFE}


def narrow_kind(code: ThreadCode, name: str) -> str:
    """gfx94x has the formats of 8 bits that have no infinity and no negative zero."""
    has_other_fp8 = code.target.chip.name.startswith(("gfx94", "gfx9-4"))
    return _KINDS[name] + "fnuz" * (has_other_fp8 and name[-1] == "8")


def _next_seed(seed: Bits) -> Bits:
    return seed << 1 ^ seed[31].choose(number(197), 0)


@meaning(r"amdgcn\.prng\.b32")
def _random(code: ThreadCode, i: Instruction) -> Results:
    return _next_seed(i[0])


def _scaled(code: ThreadCode, double: Bits, exponent: Bits | None, operation: Operation) -> Bits:
    """The scale is an E8M0 number, so both operations are exact in doubles."""
    return (
        double
        if exponent is None
        else floats.calculate(code, operation, "f64", [double, floats.widen(code, exponent, "ue8m0")])
    )


def _widened(
    code: ThreadCode, packed: Bits, narrow: str, wide: str, exponent: Bits | None = None
) -> list[Bits]:
    kind = narrow_kind(code, narrow)
    doubles = [floats.widen(code, each, kind) for each in packed.split(int(narrow[-1]))]
    return [
        floats.narrow(code, _scaled(code, double, exponent, Operation.MULTIPLY), wide) for double in doubles
    ]


def _narrowed(
    code: ThreadCode,
    values: Sequence[Bits],
    wide: str,
    narrow: str,
    exponent: Bits | None = None,
    seed: Bits | None = None,
) -> Iterator[Bits]:
    """At random, the seed's top bits line up with the source's discarded ones, and each value takes the next seed."""
    kind = narrow_kind(code, narrow)
    spare = floats.format_of(wide).fraction - floats.format_of(kind).fraction
    for value in values:
        double = _scaled(code, floats.widen(code, value, wide), exponent, Operation.DIVIDE)
        mode, random = (
            (Rounding.NEAREST, number(0)) if seed is None else (Rounding.AT_RANDOM, seed & -1 << 32 - spare)
        )
        result = floats.narrow(code, double, kind, mode, random=random, nan=_NANS.get(kind))
        # The narrower formats have no NaN, and keep its sign.
        yield result if narrow[-1] == "8" else join([result[:-1], value[-1:]])
        seed = seed and _next_seed(seed)


def _part(value: Bits, width: int, index: Bits) -> Bits:
    parts = value.split(width)
    return parts[(index.constant or 0) % len(parts)]


def _with_part(old: Bits, new: Bits, index: Bits) -> Bits:
    parts = old.split(new.width)
    parts[(index.constant or 0) % len(parts)] = new
    return join(parts)


def _exponent(scale: Bits) -> Bits:
    return scale[23:31]


@meaning(rf"amdgcn\.cvt\.(pk\.)?(f32|f16)\.{_NARROW}")
def _widen(code: ThreadCode, i: Instruction) -> Results:
    packed = _part(i[0], 16 if i.groups[0] else 8, i[1]) if i.operands[1:] else i[0]
    return _widened(code, packed, i.groups[2], i.groups[1])


@meaning(rf"amdgcn\.cvt\.pk\.{_NARROW}\.(f32|f16)")
def _narrow_pair(code: ThreadCode, i: Instruction) -> Results:
    narrow, wide = i.groups
    if wide == "f16":
        return join(_narrowed(code, i.operands[0], wide, narrow))
    return _with_part(i[2], join(_narrowed(code, i.values[:2], wide, narrow)), i[3])


@meaning(rf"amdgcn\.cvt\.sr\.{_NARROW}\.(f32|f16)")
def _narrow_at_random(code: ThreadCode, i: Instruction) -> Results:
    return _with_part(i[2], join(_narrowed(code, [i[0]], i.groups[1], i.groups[0], seed=i[1])), i[3])


@meaning(r"amdgcn\.cvt\.pkrtz")
def _narrow_towards_zero(code: ThreadCode, i: Instruction) -> Results:
    return [
        floats.narrow(code, floats.widen(code, value, "f32"), "f16", Rounding.TO_ZERO) for value in i.values
    ]


@meaning(rf"amdgcn\.cvt\.scalef32\.(?:pk(32)?\.)?{_WIDE}\.{_NARROW}")
def _widen_scaled(code: ThreadCode, i: Instruction) -> Results:
    is_whole, wide, narrow = i.groups
    if not i.which("pk", "pk32") and wide == "f16":
        (half,) = _widened(code, _part(i[1], 8, i[3]), narrow, wide, _exponent(i[2]))
        return _with_part(i[0], half, i[4])
    packed = i[0] if is_whole else _part(i[0], int(narrow[-1]) * (2 if "pk" in i else 1), i[2])
    return _widened(code, packed, narrow, wide, _exponent(i[1]))


@meaning(rf"amdgcn\.cvt\.scalef32\.(sr\.)?(?:pk\.)?{_NARROW}\.{_WIDE}")
def _narrow_into_part(code: ThreadCode, i: Instruction) -> Results:
    at_random, narrow, wide = i.groups
    values = [lane for operand in i.operands[1 : -3 if at_random else -2] for lane in operand]
    packed = join(_narrowed(code, values, wide, narrow, _exponent(i[-2]), i[-3] if at_random else None))
    return _with_part(i[0], packed, i[-1])


@meaning(rf"amdgcn\.cvt\.scalef32\.(sr\.)?(2x)?pk(?:8|16|32)\.{_NARROW}\.{_WIDE}")
def _narrow_whole(code: ThreadCode, i: Instruction) -> Results:
    at_random, interleaves, narrow, wide = i.groups
    values = (
        [lane for pair in zip(*i.operands[:2], strict=True) for lane in pair]
        if interleaves
        else i.operands[0]
    )
    return join(_narrowed(code, values, wide, narrow, _exponent(i[-1]), i[1] if at_random else None))


def _scale_bytes(narrow: str, selector: int) -> tuple[int, int, int]:
    """The half of the wave that holds the scales, and the byte that each half of the wave reads."""
    half, is_later = selector & 1, selector >> 1 & 1
    if narrow[-1] != "8" and selector < 8:
        is_block16 = selector >> 2
        first = is_later * (1 if is_block16 else 2)
        return half, first, first + (2 if is_block16 else 1)
    if narrow[-1] == "8" and (selector < 8 or selector in (0b1000, 0b1011)):
        first = 2 * is_later + (selector >> 2 & 1)
        is_block16 = selector >> 3
        return half, first, first + is_block16
    raise unmodelled(f"the selector {selector}, which is reserved")


@meaning(rf"amdgcn\.cvt\.scale\.pk(?:8|16)\.{_WIDE}\.{_NARROW}")
def _widen_by_lanes(code: ThreadCode, i: Instruction) -> Results:
    """Each lane's scale is a byte of another lane's operand, as a matrix's scales lie for WMMA."""
    (wide, narrow), lane = i.groups, lanes.lane_number(code)
    half, low, high = _scale_bytes(narrow, i.immediate(2))
    lanes.share(code, i[1])
    scales = lanes.take(code, (lane & 15) + 16 * half, 32).split(8)
    return _widened(code, i[0], narrow, wide, lane[4].choose(scales[high], scales[low]))
