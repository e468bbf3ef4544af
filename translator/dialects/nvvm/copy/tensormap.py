"""Changing a tensor map from within a kernel."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_count,
)
from translator.dialects.nvvm.types import GLOBAL, SHARED
from translator.ir.attributes import Attribute, Parameters
from translator.ir.types import I32, I64, Type
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, optional_attr, optional_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import AttrKind, Int
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_arch, sm_family

_REPLACING = (sm_arch(90) | sm_family(100, 110, 120)) & ptx(83)
_LATER_FIELDS = sm_family(100, 110, 120) & ptx(87)
_SWIZZLE_96 = sm_arch(103) & ptx(88)


class TensorMapField(Keyword, mnemonic="nvvm.tensormap_field", style="spaced"):
    GLOBAL_ADDRESS, RANK, BOX_DIM, GLOBAL_DIM, GLOBAL_STRIDE, ELEMENT_STRIDE = range(6)
    ELEMTYPE, INTERLEAVE_LAYOUT, SWIZZLE_MODE, SWIZZLE_ATOMICITY, FILL_MODE = range(6, 11)


class ElementType(
    Keyword, mnemonic="nvvm.tensormap_elemtype", spell={"F32_FTZ": "f32.ftz", "TF32_FTZ": "tf32.ftz"}
):
    U8, U16, U32, S32, U64, S64, F16, F32, F32_FTZ, F64, BF16, TF32, TF32_FTZ = range(13)
    B4X16, B4X16_P64, B6X16_P32 = range(13, 16)


class Interleave(Keyword, mnemonic="nvvm.tensormap_interleave_layout"):
    NO_INTERLEAVE, B16, B32 = range(3)


class SwizzleMode(Keyword, mnemonic="nvvm.tensormap_swizzle_mode"):
    NO_SWIZZLING, B32, B64, B128, B96 = range(5)


class SwizzleAtomicity(Keyword, mnemonic="nvvm.tensormap_swizzle_atomicity"):
    B16, B32, B32_FLIP_B8, B64 = range(4)


class FillMode(Keyword, mnemonic="nvvm.tensormap_fill_mode"):
    ZERO, OOB_NAN = range(2)


_ENUM_FIELDS: dict[TensorMapField, type[Keyword]] = {
    TensorMapField.ELEMTYPE: ElementType,
    TensorMapField.INTERLEAVE_LAYOUT: Interleave,
    TensorMapField.SWIZZLE_MODE: SwizzleMode,
    TensorMapField.SWIZZLE_ATOMICITY: SwizzleAtomicity,
    TensorMapField.FILL_MODE: FillMode,
}
_NUMBER_FIELDS: dict[TensorMapField, Type] = {
    TensorMapField.GLOBAL_ADDRESS: I64,
    TensorMapField.RANK: I32,
    TensorMapField.BOX_DIM: I32,
    TensorMapField.GLOBAL_DIM: I32,
    TensorMapField.GLOBAL_STRIDE: I64,
    TensorMapField.ELEMENT_STRIDE: I32,
}
_PER_DIMENSION = _NUMBER_FIELDS.keys() - {TensorMapField.GLOBAL_ADDRESS, TensorMapField.RANK}


class _AnyFieldCase(AttrKind[Keyword]):
    """A case of any of the fields' enums. They share case names, so it is always written in full."""

    description = "a case such as #nvvm.tensormap_elemtype<f16>"
    held_as = " | ".join(enum.attr_kind.held_as for enum in _ENUM_FIELDS.values())

    @property
    def given_as(self) -> str:
        return " | ".join(enum.attr_kind.given_as for enum in _ENUM_FIELDS.values())

    def read(self, raw: Attribute) -> Keyword:
        for enum in _ENUM_FIELDS.values():
            if isinstance(raw, enum) or (isinstance(raw, Parameters) and raw.name == enum.attr_kind.mnemonic):
                case: Keyword = enum.attr_kind.read(raw)
                return case
        raise self.mismatch(raw)

    def write(self, value: Keyword) -> str:
        return value.attr_kind.write(value)


@nvvm.op("tensormap.replace", _REPLACING)
class TensorMapReplace(LoweredOp):
    """Set one field of a tensor map, to a `value` or to a `case` of the field's enum."""

    syntax = (
        "field = {field} ([{dimension}])?, new_value = ({value})? ({case})? in {address} {attrs} "
        ": {operands.type}"
    )
    address, value = operand(GLOBAL | SHARED), optional_operand(I64 | I32)
    field = attr("field", TensorMapField)
    dimension = optional_attr("ord", Int(I32, range(5)))
    case = optional_attr("new_value_attr", _AnyFieldCase())

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        word = draft.attributes.get(cls.case.key)
        # A caller of the builder may give the case as a string.
        if isinstance(word, str) and (enum := _ENUM_FIELDS.get(draft.get("field"))):
            draft.attributes[cls.case.key] = enum.attr_kind.read(word)

    def verify(self) -> Iterator[Problem]:
        field = self.field
        if field in _PER_DIMENSION and self.dimension is None:
            yield Problem(f"{field} needs a dimension", code="missing-attribute", hint=f"write {field}[0]")
        elif field not in _PER_DIMENSION and self.dimension is not None:
            yield Problem(f"{field} takes no dimension", at=str(field))
        if enum := _ENUM_FIELDS.get(field):
            if self.value or not isinstance(self.case, enum):
                hint = f"its cases are {enum.attr_kind.description}"
                yield Problem(f"{field} takes a #{enum.attr_kind.mnemonic}<...>", hint=hint, at="new_value")
        elif self.case is not None or not self.value or self.value.type is not _NUMBER_FIELDS[field]:
            message = f"{field} takes a %value of type {_NUMBER_FIELDS[field]}"
            yield Problem(message, code="type-mismatch", at="new_value")

    def requirement(self) -> Needs:
        if self.case is SwizzleMode.B96:
            return _SWIZZLE_96.due_to("the 96-byte swizzle")
        if isinstance(self.case, ElementType) and self.case >= ElementType.B4X16:
            return _LATER_FIELDS.due_to(f"the element type {self.case}")
        if self.field is TensorMapField.SWIZZLE_ATOMICITY:
            return _LATER_FIELDS.due_to(f"the field {self.field}")
        return _REPLACING

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        if self.field is TensorMapField.RANK:
            yield from check_count(ir, self.value, "the rank, which counts from 0,", range(5))

    def lower(self, ir: Emitter) -> None:
        dimension = [] if self.dimension is None else [i32(self.dimension)]
        name = f"llvm.nvvm.tensormap.replace.{str(self.field).replace('_', '.')}"
        value = self.value or i32(self.case or 0)
        ir.intrinsic(name, self.address, *dimension, value, overloads=[self.address.type])
