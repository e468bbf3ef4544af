"""Matrix multiplication by one warp, on operands in its registers: `mma.sync`, dense and sparse."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_immediate,
)
from translator.dialects.nvvm.matrix import mma_variants
from translator.dialects.nvvm.matrix.fragments import (
    MMA_SHAPE,
    IntegerOverflow,
    Layout,
    MmaType,
    check_operands,
    spell_registers,
)
from translator.dialects.nvvm.matrix.mma_variants import BIT, F8F6F4, FP8, HALF, INT4, INT8, Variant
from translator.dialects.nvvm.results import imply_result
from translator.ir.operation import Op, Value
from translator.ir.types import BF16, F16, F32, F64, I32, StructType, Type
from translator.ir.typesets import STRUCT
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, operand, optional_attr, result, variadic_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import spell_choices
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Needs, ptx, sm

_MATRICES = ("a", "b", "c")
_NARROWEST = set(F8F6F4.types) - set(FP8.types)  # FP6 and FP4
_IMPLIED_ELEMENTS: dict[Type, MmaType] = {
    F16: MmaType.F16,
    BF16: MmaType.BF16,
    F32: MmaType.TF32,
    F64: MmaType.F64,
}


class _RegisterTypes(Element):
    """`(A, B, C)`: one type for all the registers of each matrix."""

    def read(self, reader: OpReader) -> bool:
        types, draft = reader.cursor.bracketed("()", reader.cursor.type), reader.draft
        if len(types) != len(_MATRICES):
            message = f"it takes one type for each of A, B and C, not {counted(len(types), 'type')}"
            raise Problem(message, code="syntax")
        for name, type in zip(_MATRICES, types, strict=True):
            draft.types[name] = [type] * len(draft.values[name])
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return f"({', '.join(str(getattr(op, name)[0].type) for name in _MATRICES)})"


def mma_syntax(*more_operands: str) -> str:
    return (
        f"A[{{a}}] B[{{b}}] C[{{c}}] {' '.join(more_operands)} {{attrs}} : {{register_types}} -> {{res.type}}"
    )


class WarpMma(LoweredOp):
    """D = A*B + C. Where A is sparse, its registers hold only the half of each row that is not zero."""

    is_sparse: ClassVar[bool] = False
    register_types = _RegisterTypes()
    a, b, c = variadic_operand(), variadic_operand(), variadic_operand()
    shape = attr("shape", MMA_SHAPE)
    a_element = attr("multiplicandAPtxType", MmaType, clause="multiplicand_a_ptx_type")
    b_element = attr("multiplicandBPtxType", MmaType, clause="multiplicand_b_ptx_type")
    res = result(STRUCT)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for name, key in (("a", cls.a_element.key), ("b", cls.b_element.key)):
            if (type := draft.type_of(name)) and type.scalar in _IMPLIED_ELEMENTS:
                draft.attributes.setdefault(key, _IMPLIED_ELEMENTS[type.scalar])
        imply_result(draft, lambda: StructType([value.type for value in draft.values.get("c", ())]))

    def variants(self) -> Sequence[Variant]:
        raise NotImplementedError

    @property
    def variant(self) -> Variant:
        return mma_variants.find_variant(self.variants(), self.shape, self.a_element, self.b_element)

    def registers(self, types: Iterable[Type]) -> list[Type]:
        """The registers that values of these types fill."""
        return list(types)

    def _accumulator(self, what: str, types: Iterable[Type]) -> MmaType:
        variant, registers = self.variant, self.registers(types)
        for type in variant.accumulators:
            if variant.accumulator(type).types == registers:
                return type
        expected = one_of(variant.accumulator(type) for type in variant.accumulators)
        raise Problem(f"{what} {expected}, not {spell_registers(registers)}", code="type-mismatch")

    @property
    def c_element(self) -> MmaType:
        return self._accumulator("C must be", [value.type for value in self.c])

    @property
    def d_element(self) -> MmaType:
        assert isinstance(self.res.type, StructType)
        return self._accumulator("the result must be a struct of", self.res.type.fields)

    def verify(self) -> Iterator[Problem]:
        variant = self.variant
        elements_of_a = variant.m * variant.k // (2 if self.is_sparse else 1)
        a, b = (self.registers(value.type for value in matrix) for matrix in (self.a, self.b))
        yield from check_operands("A", a, variant.multiplicand(elements_of_a))
        yield from check_operands("B", b, variant.multiplicand(variant.k * self.shape.n))
        c, d = self.c_element, self.d_element
        assert isinstance(self.res.type, StructType)
        if self.res.type is not (plain := StructType(self.res.type.fields)):
            message = "the result cannot be a named or packed struct"
            yield Problem(message, code="type-mismatch", hint=f"use {plain}")
        if c is not d and not (variant.products > 1 and d is MmaType.F32):
            message = f"C holds {c}, so the result cannot hold {d}"
            yield Problem(message, code="type-mismatch", hint=f"use {brief(variant.accumulator(c).packed)}")

    def requirement(self) -> Needs:
        return self.variant.needs.due_to(self.form)

    @property
    def form(self) -> str:
        return f"{self.a_element} in the shape {self.shape.geometry}"

    def type_suffix(self) -> str:
        """The fewest element types that tell the intrinsic from its siblings."""
        a, b, group = self.a_element, self.b_element, self.variant.group
        if group is HALF:
            return f".{self.d_element}.{self.c_element}"
        if group in (FP8, F8F6F4, mma_variants.FP4):
            return f".{self.d_element}.{a}.{b}.{self.c_element}"
        return f".{a}" if a is b else f".{a}.{b}"


class UnscaledMma(WarpMma):
    overflow = optional_attr("intOverflowBehavior", IntegerOverflow, clause="int_overflow")

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.variant.group in (INT8, INT4):
            if self.overflow is None:
                message = "the attribute 'intOverflowBehavior' is missing"
                yield Problem(
                    message, code="missing-attribute", hint=f"integers need {one_of(IntegerOverflow)}"
                )
        elif self.overflow is IntegerOverflow.SATFINITE:
            message = f"only 4-bit and 8-bit integers saturate, not {self.a_element}"
            yield Problem(message, hint="leave it out", at="satfinite")

    def type_suffix(self) -> str:
        return ".satfinite" * (self.overflow is IntegerOverflow.SATFINITE) + super().type_suffix()


class BitOperation(Keyword, mnemonic="nvvm.mma_b1op"):
    NONE, XOR_POPC, AND_POPC = range(3)


@nvvm.op("mma.sync", needs=sm(70) & ptx(64))
class Mma(UnscaledMma):
    """D = A*B + C, on matrices that are spread over the warp's registers."""

    syntax = mma_syntax()
    a_layout = attr("layoutA", Layout, clause="layout_a")
    b_layout = attr("layoutB", Layout, clause="layout_b")
    bit_operation = optional_attr("b1Op", BitOperation)

    def variants(self) -> Sequence[Variant]:
        return mma_variants.DENSE

    def verify(self) -> Iterator[Problem]:
        if self.a_element in _NARROWEST:
            hint = "use nvvm.mma.block_scale, with scales of one where you have none"
            raise Problem(f"it cannot multiply {self.a_element}", hint=hint, at=str(self.a_element))
        yield from super().verify()
        if self.variant.products == 1 and (self.a_layout, self.b_layout) != (Layout.ROW, Layout.COL):
            hint = "use row for A and col for B; only m8n8k4 on f16 has the other layouts"
            yield Problem(f"it has no layout {self.a_layout}.{self.b_layout}", hint=hint)
        if self.variant.group is BIT and not self.bit_operation:
            hint = "set 'b1Op' to xor_popc or and_popc"
            yield Problem("b1 needs an operation on its bits", code="missing-attribute", hint=hint)

    def requirement(self) -> Needs:
        variant = self.variant
        if variant.group is BIT and self.bit_operation is BitOperation.AND_POPC:
            return (sm(80) & ptx(71)).due_to(self.bit_operation)
        if variant.group is FP8 and self.c_element is MmaType.F16:
            return (variant.needs & ptx(87)).due_to(f"{self.a_element} summed in f16")
        return super().requirement()

    def lower(self, ir: Emitter) -> Value:
        operation = f".{self.bit_operation}".replace("_", ".") if self.variant.group is BIT else ""
        name = f"llvm.nvvm.mma{operation}.{self.shape.geometry}.{self.a_layout}.{self.b_layout}"
        return ir.intrinsic(name + self.type_suffix(), *self.operands, returns=self.res.type)


class SparseOperands(WarpMma):
    """`metadata` says where A's values belong, and `selector` which threads supply it."""

    is_sparse = True
    metadata, selector = operand(I32), operand(I32)
    ordered_metadata = flag("orderedMetadata")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        selector, legal = ir.integer(self.selector), self.variant.selectors
        hint = f"{self.shape.geometry} on {self.a_element} takes {spell_choices(legal)}"
        yield from check_immediate(ir, self.selector, "the selector", hint)
        if selector is not None and selector not in legal:
            yield Problem(
                f"the selector {selector} is out of range", code="out-of-range", hint=hint, at="selector"
            )


SPARSE_SYNTAX = "sparseMetadata[{metadata}] selector[{selector}]"


class WarpMmaKind(Keyword, mnemonic="nvvm.mma_kind"):
    F8F6F4 = 0


@nvvm.op("mma.sp.sync", needs=sm(80) & ptx(71))
class SparseMma(SparseOperands, UnscaledMma):
    """D = A*B + C, where half of A's elements are zero and are left out of its registers."""

    syntax = mma_syntax(SPARSE_SYNTAX)
    kind = optional_attr("kind", WarpMmaKind)

    def variants(self) -> Sequence[Variant]:
        has_kind = self.kind is not None and self.a_element in F8F6F4.types
        return mma_variants.SPARSE_F8F6F4 if has_kind else mma_variants.SPARSE

    def verify(self) -> Iterator[Problem]:
        if self.kind is None and self.a_element in _NARROWEST:
            hint = "add orderedMetadata and kind = #nvvm.mma_kind<f8f6f4>"
            raise Problem(f"{self.a_element} needs the kind f8f6f4", code="missing-attribute", hint=hint)
        yield from super().verify()
        if self.kind is not None and self.variant.group is not F8F6F4:
            message = f"the kind {self.kind} has no effect on {self.a_element}"
            yield Problem(message, level="warning", hint="leave it out", at="kind")
        elif self.kind is not None and not self.ordered_metadata:
            message = f"the kind {self.kind} needs ordered metadata"
            yield Problem(message, code="missing-attribute", hint="add orderedMetadata", at="kind")

    def requirement(self) -> Needs:
        if self.ordered_metadata:
            return (self.variant.needs & ptx(85)).due_to(f"{self.form} and ordered metadata")
        return super().requirement()

    def lower(self, ir: Emitter) -> Value:
        kind = f".kind.{self.kind}" if self.variant.group is F8F6F4 else ""
        name = f"llvm.nvvm.mma.sp{'.ordered.metadata' * self.ordered_metadata}.{self.shape.geometry}.row.col{kind}"
        return ir.intrinsic(name + self.type_suffix(), *self.operands, returns=self.res.type)
