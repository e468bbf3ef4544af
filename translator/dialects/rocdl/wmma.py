"""The matrix cores of RDNA and gfx1250: D = A*B + C over one wave. A name holds the shape as MxNxK.

LLVM takes vectors of any length for these. The right ones follow from the shape, the chip and the wave size.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, ClassVar

from translator.dialects.rocdl.base import (
    FP8_PAIRS,
    FUNCTIONAL,
    RocdlOp,
    registers,
    table,
    vector,
)
from translator.dialects.rocdl.formats import FORMAT, MatrixFormat, check_formats, describe_product, fragments
from translator.dialects.rocdl.immediates import (
    OPTIONAL_SWITCH,
    Coded,
    Immediate,
    coded,
)
from translator.ir.operation import Value
from translator.ir.types import BF16, F16, F32, I16, I32, I64, Type, TypeSet
from translator.ir.typesets import INTEGERS, scalar_or_vector
from translator.lowering.emitter import Emitter
from translator.opdef.fields import Field, Operand, result
from translator.opdef.keywords import Keyword
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import ANY, Needs, feature, wave


class WmmaModifier(Keyword, mnemonic="rocdl.wmma_c_modifier"):
    NONE, NEG, ABS, NEG_ABS = range(4)


class WmmaScaleRow(Keyword, mnemonic="rocdl.wmma_matrix_scale"):
    ROW0, ROW1 = range(2)


class WmmaScaleFormat(Keyword, mnemonic="rocdl.wmma_matrix_scale_format"):
    E8, E5M3, E4M3 = range(3)


# An element is a type, or the width of numbers that are packed into i32s.
Element = Type | int
# The three generations of WMMA, each named for the first chips that had it.
RDNA3, RDNA4, GFX1250 = feature("wmma-256b-insts"), feature("wmma-128b-insts"), feature("wmma-n16-insts")
_CHIP_NAMES = {RDNA3: "gfx11", RDNA4: "gfx120x", GFX1250: "gfx1250"}


def _holding(count: int, element: Element) -> Type:
    return registers(count * element) if isinstance(element, int) else vector(count, element)


def _accepted(element: Element) -> TypeSet:
    return INTEGERS if isinstance(element, int) or element in (I16, I32) else scalar_or_vector(element)


class Wmma(RocdlOp):
    """A wave's matrix product. `elements` has the element types of A, B, C and D; None where an attribute chooses."""

    shape: ClassVar[tuple[int, ...]]
    elements: ClassVar[tuple[Element | None, Element | None, Type, Type]]
    chips: ClassVar[Sequence[Needs]]

    @classmethod
    def layout(cls, chips: Needs, lanes: int) -> list[Type | None]:
        """The types of A, B, C and D."""
        m, n, k = cls.shape
        a, b, c = m * k // lanes, k * n // lanes, m * n // lanes
        if chips is RDNA3:  # gfx11 repeats A and B in each row of lanes, and gives each sum a register
            a, b, c = k, k, c * 32 // cls.elements[2].bits
        if "index" in cls.arguments:  # a sparse A leaves out two of every four elements
            a //= 2
        counted = zip((a, b, c, c), cls.elements, strict=True)
        return [_holding(count, element) if element else None for count, element in counted]

    @classmethod
    def places(cls) -> list[tuple[Needs, int]]:
        """The chips that have the op, with each of their wave sizes."""
        return [(chips, lanes) for chips in cls.chips for lanes in ((32,) if chips is GFX1250 else (32, 64))]

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        types = [value.type for value in (*self.operands[:3], *self.results)]
        layouts = {
            f"{_CHIP_NAMES[chips]} with waves of {lanes}": [
                needed or given for needed, given in zip(self.layout(chips, lanes), types, strict=True)
            ]
            for chips, lanes in self.places()
            if ir.target is None or (chips & wave(lanes)).met_by(ir.target)
        }
        if types not in layouts.values():
            hint = "; ".join(
                f"{place} takes ({a}, {b}, {c}) -> {d}" for place, (a, b, c, d) in layouts.items()
            )
            place = f" on {ir.target}" if ir.target else ""
            message = f"the vectors do not fit {'x'.join(map(str, self.shape))} matrices{place}"
            yield Problem(message, code="type-mismatch", hint=hint, level="hardware")
        elif self.properties.get("opsel") and types[0] is not self.layout(RDNA3, 32)[0]:
            message = "only gfx11 can put the sums in the high halves of its registers"
            yield Problem(
                message, code="forbidden-operand", hint="drop 'opsel'", level="hardware", at="opsel"
            )


class Fragment(Operand[Value]):
    """A lane's part of A, B or C. It takes the types that LLVM does, and lists those that some chip does."""

    def __init__(self, types: TypeSet, same_as: str | None = None) -> None:
        super().__init__(types, "one", same_as)

    def __set_name__(self, owner: type[Wmma], name: str) -> None:
        self.name, self._owner = name, owner

    @property
    def description(self) -> str:
        layouts = [self._owner.layout(*place) for place in self._owner.places()]
        types = list(dict.fromkeys(layout["abc".index(self.name)] or self.types for layout in layouts))
        return one_of(types) + ", by chip and wave size" * (len(types) > 1)


class ScaledWmma(Wmma):
    """An op with no `fmt_a` and `fmt_b` multiplies fp4."""

    fmt_scale_a: Immediate
    fmt_scale_b: Immediate

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        if "fmt_a" in self.arguments:
            yield from check_formats(self, ir, SCALED_ELEMENTS)
        formats = [getattr(self, name, MatrixFormat.FP4_E2M1) for name in ("fmt_a", "fmt_b")]
        scales = [self.fmt_scale_a, self.fmt_scale_b]
        if all(isinstance(each, Keyword) for each in (*formats, *scales)):
            yield from _check_scales(formats, scales)


def _check_scales(formats: Sequence[int], scales: Sequence[int]) -> Iterator[Problem]:
    for side, format, scale in zip("AB", formats, scales, strict=True):
        if format != MatrixFormat.FP4_E2M1 and scale != WmmaScaleFormat.E8:
            yield Problem(
                f"{side} is {format}, which takes only E8M0 scales, not {scale}",
                code="forbidden-operand",
                hint=f"set 'fmtScale{side}' to 0 (e8); only fp4_e2m1 has other scale formats",
                level="hardware",
                at=f"fmtScale{side}",
            )
    if set(formats) == {MatrixFormat.FP4_E2M1} and scales[0] != scales[1]:
        yield Problem(
            f"two fp4 matrices need the same scale format, not {scales[0]} and {scales[1]}",
            code="forbidden-operand",
            hint="give 'fmtScaleA' and 'fmtScaleB' one value",
            level="hardware",
            at="fmtScaleB",
        )


# Each lane holds this many elements of A and of B, in the ops whose formats are a choice.
SCALED_ELEMENTS = 64
_ATTRIBUTES: dict[str, TypeSet | Field[Any]] = {
    **dict.fromkeys(("sign_a", "sign_b", "reuse_a", "reuse_b", "clamp", "opsel"), OPTIONAL_SWITCH),
    **dict.fromkeys(("fmt_a", "fmt_b"), coded(FORMAT, optional=True)),
    **dict.fromkeys(("fmt_scale_a", "fmt_scale_b"), coded(Coded(WmmaScaleFormat), optional=True)),
    "scale_row_a": coded(Coded(WmmaScaleRow), optional=True, key="scaleAType"),
    "scale_row_b": coded(Coded(WmmaScaleRow), optional=True, key="scaleBType"),
    "mod_c": coded(Coded(WmmaModifier, I16), optional=True),
    "index": I32,
}


def define(
    mnemonic: str,
    args: str,
    factor: Element | None,
    total: Type,
    *chips: Needs,
    output: Type | None = None,
    scale: Type | None = None,
    also_needs: Needs = ANY,
) -> None:
    """Define a WMMA op, with `args` in the order of the call. C holds `total`; D holds `output`, or else the same."""
    *head, shape, inputs = mnemonic.replace("fp8.", "fp8_").replace("bf8.", "bf8_").split(".")
    is_sparse = "index" in args
    a = fragments(SCALED_ELEMENTS) if factor is None else _accepted(factor)
    # Upstream demands bf16 sums of the sparse bf16f32 op, though LLVM compiles only f32 ones.
    sums = _accepted(total) | _accepted(BF16) if is_sparse and head[-1] == "bf16f32" else _accepted(total)
    fields = _ATTRIBUTES | {"a": Fragment(a), "c": Fragment(sums)}
    fields["b"] = Fragment(a, None if is_sparse or scale else "a")
    if scale:
        fields["scale_a"] = fields["scale_b"] = scale
    overloads = "res a" + " b" * bool(is_sparse or scale) + " index" * is_sparse + " c" * bool(output)
    detail = f"with a scale for each {16 if scale is I64 else 32}" if scale else "with a sparse A" * is_sparse
    rounding = f"with D in {output}" if output else ""
    table(ScaledWmma if scale else Wmma, args=args, syntax=FUNCTIONAL, overloads=overloads)(
        mnemonic,
        [fields[name] for name in args.split()],
        _accepted(output) if output else result(sums, same_as="c"),
        describe_product(shape, inputs, head[-1].replace("bf16f32", "f32"), detail, rounding),
        needs=reduce(or_, chips) & also_needs,
        intrinsic=f"llvm.amdgcn.{mnemonic.replace('_', '.')}",
        shape=tuple(map(int, shape.split("x"))),
        elements=(factor, factor, total, output or total),
        chips=chips,
    )


# RDNA holds bf16 in i16.
SIGNED = "sign_a a sign_b b c"
define("wmma.f32.16x16x16.f16", "a b c", F16, F32, RDNA3, RDNA4)
define("wmma.f32.16x16x16.bf16", "a b c", I16, F32, RDNA3, RDNA4)
define("wmma.f16.16x16x16.f16", "a b c opsel", F16, F16, RDNA3, RDNA4)
define("wmma.bf16.16x16x16.bf16", "a b c opsel", I16, I16, RDNA3, RDNA4)
define("wmma.i32.16x16x16.iu8", f"{SIGNED} clamp", 8, I32, RDNA3, RDNA4)
define("wmma.i32.16x16x16.iu4", f"{SIGNED} clamp", 4, I32, RDNA3, RDNA4)
define("wmma.i32.16x16x32.iu4", f"{SIGNED} clamp", 4, I32, RDNA4)

define("swmmac.f32.16x16x32.f16", "a b c index", F16, F32, RDNA4)
define("swmmac.f32.16x16x32.bf16", "a b c index", I16, F32, RDNA4)
define("swmmac.f16.16x16x32.f16", "a b c index", F16, F16, RDNA4)
define("swmmac.bf16.16x16x32.bf16", "a b c index", I16, I16, RDNA4)
define("swmmac.i32.16x16x32.iu8", f"{SIGNED} index clamp", 8, I32, RDNA4)
define("swmmac.i32.16x16x32.iu4", f"{SIGNED} index clamp", 4, I32, RDNA4)
define("swmmac.i32.16x16x64.iu4", f"{SIGNED} index clamp", 4, I32, RDNA4)

MODIFIED, SPARSE = "sign_a a sign_b b mod_c c reuse_a reuse_b", f"{SIGNED} index reuse_a reuse_b"
define("wmma.f32.16x16x4.f32", MODIFIED, F32, F32, GFX1250)
define("wmma.bf16f32.16x16x32.bf16", MODIFIED, BF16, F32, GFX1250, output=BF16)
define("wmma.i32.16x16x64.iu8", f"{SIGNED} reuse_a reuse_b clamp", 8, I32, GFX1250)
define("swmmac.bf16f32.16x16x64.bf16", SPARSE, BF16, F32, GFX1250)
define("swmmac.i32.16x16x128.iu8", f"{SPARSE} clamp", 8, I32, GFX1250)
for half in (F16, BF16):
    for total in (half, F32):
        define(f"wmma.{total}.16x16x32.{half}", MODIFIED, half, total, GFX1250)
        define(f"swmmac.{total}.16x16x64.{half}", SPARSE, half, total, GFX1250)

for a, b in FP8_PAIRS:
    define(f"wmma.f32.16x16x16.{a}_{b}", "a b c", 8, F32, RDNA4)
    define(f"swmmac.f32.16x16x32.{a}.{b}", "a b c index", 8, F32, RDNA4)
    for total in (F16, F32):
        define(f"wmma.{total}.16x16x64.{a}_{b}", "a b mod_c c reuse_a reuse_b", 8, total, GFX1250)
        define(
            f"wmma.{total}.16x16x128.{a}_{b}",
            "a b mod_c c reuse_a reuse_b",
            8,
            total,
            GFX1250,
            also_needs=feature("wmma-16x16x128fp8-insts"),
        )
        define(f"swmmac.{total}.16x16x128.{a}.{b}", "a b c index reuse_a reuse_b", 8, total, GFX1250)

SCALED = "mod_c c scale_row_a fmt_scale_a scale_a scale_row_b fmt_scale_b scale_b reuse_a reuse_b"
for stem, scales in (("wmma.scale", I32), ("wmma.scale16", I64)):
    define(f"{stem}.f32.16x16x128.f8f6f4", f"fmt_a a fmt_b b {SCALED}", None, F32, GFX1250, scale=scales)
    define(
        f"{stem}.f32.32x16x128.f4",
        f"a b {SCALED}",
        4,
        F32,
        GFX1250,
        scale=scales,
        also_needs=feature("wmma-f4-insts"),
    )
