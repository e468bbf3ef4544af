"""What all `rocdl` ops share: immediates that are checked against the hardware, in any generation's form."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from translator.dialects.rocdl import rocdl
from translator.dialects.table import Imm, IntrinsicOp, Table
from translator.ir.attributes import Attribute, IntegerAttr
from translator.ir.draft import ALL_OPERANDS, Draft, constant_attribute
from translator.ir.fields import REQUIRED, Operand
from translator.ir.keywords import Flags, Keyword
from translator.ir.kinds import Int, spell_choices
from translator.ir.problems import Problem
from translator.ir.types import I1, I32, IntType, PointerType, Type, VectorType
from translator.lowering.builder import Builder
from translator.lowering.constants import integer

GLOBAL, LDS, RESOURCE = PointerType(1), PointerType(3), PointerType(8)
SWITCH, OPTIONAL_SWITCH = Imm(I1), Imm(I1, default=False)
FUNCTIONAL = "{operands} {attrs} : {signature}"
FP8_PAIRS = [(a, b) for a in ("fp8", "bf8") for b in ("fp8", "bf8")]


@cache
def vector(length: int, element: Type) -> Type:
    return VectorType(length, element)


def registers(bits: int) -> Type:
    """What holds this many bits of packed numbers: one i32, or a vector of them."""
    return vector(bits // 32, I32) if bits > 32 else I32


class Coded(Int):
    """An integer that later generations spell as a case of `enum`."""

    def __init__(self, enum: type[Keyword | Flags], type: IntType = I32) -> None:
        super().__init__(type)
        self.names = enum.attr_kind
        self.description = f"an integer or one of {self.names.description}"
        cases = self.names.cases.values()
        self.legal = range(2 << max(cases).bit_length() - 1 if issubclass(enum, Flags) else max(cases) + 1)

    def read(self, raw: Attribute) -> int:
        return super().read(raw) if isinstance(raw, IntegerAttr | int) else int(self.names.read(raw))


class Limited(Imm):
    """An attribute of which LLVM takes any value, and the hardware only the `legal` ones."""

    def __init__(
        self, type: IntType, legal: Collection[int], default: int = REQUIRED, key: str = "", **options: Any
    ) -> None:
        super().__init__(type, None, default, **options)
        self.legal, self._key = legal, key


def coded(enum: type[Keyword | Flags], type: IntType = I32, default: int = REQUIRED) -> Limited:
    kind = Coded(enum, type)
    return Limited(type, kind.legal, default, kind=kind)


class ConstantOperand(Operand[Any]):
    """An i32 operand that must be a constant. With a `literal` kind, later generations write it in place."""

    def __init__(self, legal: Collection[int] | None = None, literal: Int | None = None) -> None:
        super().__init__(I32, "one", literal=literal)
        self.legal = literal.legal if isinstance(literal, Coded) else legal


def describe_legal(field: Limited | ConstantOperand) -> str:
    kind = field.kind if isinstance(field, Limited) else field.literal
    if isinstance(kind, Coded):
        cases = ", ".join(f"{word} ({int(case)})" for word, case in kind.names.cases.items())
        return f"use {'a sum of' if issubclass(kind.names.enum, Flags) else 'one of'} {cases}"
    return f"use {spell_choices(field.legal or ())}"


class RocdlOp(IntrinsicOp):
    @classmethod
    def prepare(cls, draft: Draft) -> None:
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

    def immediate(self, ir: Builder, name: str) -> int | None:
        """The signed value of an attribute, or of an operand if that is a constant integer."""
        field = self.definition.fields[name]
        if isinstance(field, Imm):
            return integer(field.type, field.of(self)).signed
        constant = ir.constant(field.of(self))
        return constant.signed if constant and isinstance(constant.value, int) else None

    def verify_constants(self, ir: Builder) -> Iterator[Problem]:
        for name, field in self.definition.fields.items():
            if not isinstance(field, Limited | ConstantOperand):
                continue
            value = self.immediate(ir, name)
            if value is None:
                yield Problem(
                    f"the operand '{name}' must be an integer constant",
                    code="not-constant",
                    hint="it is encoded in the instruction: define it with llvm.mlir.constant",
                    at=getattr(self, name).name,
                )
            elif field.legal is not None and value not in field.legal:
                key = field.key if isinstance(field, Limited) else name
                message = f"'{key}' cannot be {value}"
                yield Problem(
                    message, code="out-of-range", hint=describe_legal(field), level="hardware", at=key
                )


def table(base: type[RocdlOp] = RocdlOp, **options: Any) -> Table:
    """`options` are those of `Table`."""
    return Table(rocdl, "llvm.amdgcn.", base=base, **options)


def unfit_type(role: str, type: Type, hint: str) -> Problem:
    """The problem of a type that LLVM's verifier accepts, but that no instruction has."""
    message = f"no instruction has {type} as {role}"
    return Problem(message, code="type-mismatch", hint=hint, level="hardware")
