"""What the conversions share: the narrow float formats, the chips that have them, and the checks of modes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.nvvm.chips import SM_107
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.ir.attributes import Attribute, Parameters
from translator.ir.operation import Value
from translator.ir.types import BF16, F32, I8, I16, FloatType, Type, VectorType
from translator.lowering.constants import i16
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, optional_operand
from translator.opdef.kinds import BOOL, literal
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.syntax.cursor import Cursor
from translator.syntax.kinds import ScannedKind
from translator.targets import Needs, ptx, sm, sm_arch

BF16X2, F32X4 = VectorType(2, BF16), VectorType(4, F32)
I8X2, I8X4 = VectorType(2, I8), VectorType(4, I8)

E2M1, E2M3, E3M2 = map(FloatType, ("f4E2M1FN", "f6E2M3FN", "f6E3M2FN"))
E4M3, E5M2, UE8M0 = map(FloatType, ("f8E4M3FN", "f8E5M2", "f8E8M0FNU"))
UE5M3 = FloatType("f8E5M3FNU")
PTX_NAMES: dict[Type, str] = {
    E2M1: "e2m1",
    E2M3: "e2m3",
    E3M2: "e3m2",
    E4M3: "e4m3",
    E5M2: "e5m2",
    UE8M0: "ue8m0",
    UE5M3: "ue5m3",
}

FP8_CHIPS = (sm(89) & ptx(81)) | (sm(90) & ptx(78))
STOCHASTIC_CHIPS = sm_arch(100, 103) & ptx(87)
FIXED_POINT_CHIPS = sm_arch(100, 103, 110, 120, 121) & ptx(91)

_UNIT_SCALES = 0x7F7F  # two ue8m0 ones


class NarrowFormat(ScannedKind[Type]):
    """One of some float types. MLIR 21 names them as PTX does, in an enum: `<e4m3>`.

    From Python, either name will do as a string.
    """

    held_as = "Type"

    def __init__(self, *formats: Type) -> None:
        self.formats, self.description = formats, one_of(formats)

    @property
    def given_as(self) -> str:
        names = [name for type in self.formats for name in (PTX_NAMES[type], str(type))]
        return f"Type | {literal(names)}"

    def scan(self, cursor: Cursor) -> Attribute | None:
        return super().scan(cursor) if cursor.sees(("<", "#")) else cursor.optional_type()

    def read(self, raw: Attribute) -> Type:
        if isinstance(raw, str) or (isinstance(raw, Parameters) and len(raw.positional) == 1):
            word = raw if isinstance(raw, str) else str(raw.positional[0])
            raw = next((type for type, name in PTX_NAMES.items() if word in (name, str(type))), raw)
        if not isinstance(raw, Type):
            raise self.mismatch(raw)
        if raw not in self.formats:
            hint = f"use {self.description}"
            raise Problem(f"there is no such conversion for {raw}", code="unknown-case", hint=hint)
        return raw


def check_rounding(rounding: Rounding, subject: object, legal: Sequence[Rounding]) -> Iterator[Problem]:
    if rounding not in legal:
        fault = "needs a rounding mode" if rounding is Rounding.NONE else f"has no {rounding} mode"
        hint = f"set rnd to {one_of(legal)}"
        yield Problem(f"rounding to {subject} {fault}", code="invalid-attribute", hint=hint, at="rnd")


def check_saturation(saturation: Saturation) -> Iterator[Problem]:
    if saturation is Saturation.SAT:
        message = "the mode 'sat' is for arithmetic, so this conversion does not saturate"
        yield Problem(message, code="invalid-attribute", hint="use satfinite", level="warning", at="sat")


class Conversion(LoweredOp):
    """A conversion between float formats. With `relu`, negative results become zero."""

    relu = attr("relu", BOOL, default=False)

    @property
    def later_feature(self) -> str:
        """The feature in use, if any, that came with sm_107 and that LLVM 22 lacks."""
        return f"conversions of {UE5M3}" if getattr(self, "format", None) is UE5M3 else ""

    def requirement(self) -> Needs:
        return SM_107.due_to(self.later_feature) if self.later_feature else self.variant_needs()

    def variant_needs(self) -> Needs:
        return self.definition.needs

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        if self.later_feature:
            ir.require_llvm_24(self.later_feature)
        return iter(())

    def check_unsigned(self, format: Type) -> Iterator[Problem]:
        if self.relu and format in (UE8M0, UE5M3):
            yield Problem(f"{format} has no sign, and so no relu", hint="leave relu out", at="relu")

    @property
    def relu_suffix(self) -> str:
        return ".relu" * self.relu


class Saturates(Conversion):
    saturation = attr("sat", Saturation, default=Saturation.NONE)

    @property
    def clamping(self) -> str:
        """The part of the intrinsic's name for relu and saturation."""
        return self.relu_suffix + ".satfinite" * (self.saturation is Saturation.SATFINITE)

    def verify(self) -> Iterator[Problem]:
        return check_saturation(self.saturation)


class Rounds(Saturates):
    rounding = attr("rnd", Rounding, default=Rounding.NONE)


class Scaled(Conversion):
    """A conversion with a ue8m0 scale for each of its two values; the high byte scales the high one."""

    scales = optional_operand(I16, clause="scale_factor")

    @property
    def scales_or_ones(self) -> Value:
        return self.scales or i16(_UNIT_SCALES)
