"""What all `rocdl` ops share: their immediates are read in any generation's form, and held against the hardware."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.immediates import ConstantOperand, Encoded
from translator.ir.operation import Op
from translator.ir.types import I32, PointerType, Type, VectorType
from translator.lowering.constants import integer
from translator.lowering.emitter import Emitter
from translator.lowering.table import Imm, IntrinsicOp, Table
from translator.opdef.definition import Definition
from translator.opdef.draft import ALL_OPERANDS, Draft, constant_attribute
from translator.support.problems import Problem

GLOBAL, LDS, RESOURCE = PointerType(1), PointerType(3), PointerType(8)
FUNCTIONAL = "{operands} {attrs} : {signature}"
FP8_PAIRS = [(a, b) for a in ("fp8", "bf8") for b in ("fp8", "bf8")]


@cache
def vector(length: int, element: Type) -> Type:
    return VectorType(length, element)


def registers(bits: int) -> Type:
    """The type that holds this many bits of packed numbers: one i32, or a vector of them."""
    return vector(bits // 32, I32) if bits > 32 else I32


@cache
def _encoded_fields(definition: Definition) -> list[tuple[Imm | ConstantOperand, Encoded]]:
    fields = [field for field in definition.fields.values() if isinstance(field, Imm | ConstantOperand)]
    return [(field, field.kind) for field in fields if isinstance(field.kind, Encoded)]


class RocdlOp(IntrinsicOp):
    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        for field in draft.definition.operands:
            if field.has_default:
                given.setdefault(field.name, 0)

    @classmethod
    def infers_result(cls) -> bool:
        return False

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for field in draft.definition.operands:
            if isinstance(field, ConstantOperand) and field.key in draft.attributes:
                draft.attributes[field.name] = draft.attributes.pop(field.key)
        cls._take_immediates_from_operands(draft)

    @classmethod
    def _take_immediates_from_operands(cls, draft: Draft) -> None:
        """Earlier generations pass all arguments as operands, in the order of the call."""
        values, fields = draft.values.get(ALL_OPERANDS), draft.definition.fields
        if not values or len(values) != len(cls.arguments) or len(values) == len(draft.definition.operands):
            return
        arguments = enumerate(fields[name] for name in cls.arguments)
        immediates = [(index, field.key) for index, field in arguments if isinstance(field, Imm)]
        if any(key in draft.attributes for _, key in immediates):
            return
        types = draft.types.get(ALL_OPERANDS, [])
        for index, key in reversed(immediates):
            draft.attributes[key] = constant_attribute(values.pop(index))
            del types[index : index + 1]

    def immediate(self, ir: Emitter, name: str) -> int | None:
        """The signed value of an attribute, or of an operand if that is a constant integer."""
        field = self.definition.fields[name]
        if isinstance(field, Imm):
            return integer(field.type, field.of(self)).signed
        constant = ir.constant(field.of(self))
        return constant.signed if constant and isinstance(constant.value, int) else None

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        for field, kind in _encoded_fields(self.definition):
            value = self.immediate(ir, field.name)
            if value is None:
                yield Problem(
                    f"the operand '{field.key}' must be an integer constant",
                    code="not-constant",
                    hint=f"it is encoded in the instruction: use llvm.mlir.constant with {kind.choices}",
                    at=getattr(self, field.name).name,
                )
            elif kind.legal is not None and value not in kind.legal:
                yield self.out_of_range(field.name, value, f"use {kind.choices}")

    def place_of(self, name: str) -> str:
        """The word of the op's text that stands for an immediate."""
        field = self.definition.fields[name]
        return field.key if isinstance(field, Imm) else str(field.of(self).name)

    def out_of_range(self, name: str, value: int, hint: str) -> Problem:
        message = f"'{getattr(type(self), name).key}' cannot be {value}"
        return Problem(message, code="out-of-range", hint=hint, level="hardware", at=self.place_of(name))


def table(base: type[RocdlOp] = RocdlOp, **options: Any) -> Table:
    """A table of rocdl ops. `options` are those of `Table`."""
    return Table(rocdl, "llvm.amdgcn.", base=base, **options)


def unfit_type(role: str, type: Type, hint: str) -> Problem:
    """The problem of a type that LLVM's verifier accepts, but that no instruction has."""
    message = f"no instruction has {type} as {role}"
    return Problem(message, code="type-mismatch", hint=hint, level="hardware")
