"""Moving small matrices between shared memory and a warp's registers, and transposing them there."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    BLACKWELL_FAMILIES,
    CLUSTERS,
)
from translator.dialects.nvvm.matrix.fragments import Fragment, Layout, ShapeKind, check_result
from translator.dialects.nvvm.ptx_asm import call_later_intrinsic
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import SHARED
from translator.ir.operation import Value
from translator.ir.types import I32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, result, variadic_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32
from translator.opdef.records import Record
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm, sm_arch


@nvvm.record
class TileShape(Record, mnemonic="nvvm.ld_st_matrix_shape"):
    m, n = attr("m", INT32), attr("n", INT32)

    @property
    def geometry(self) -> str:
        return f"m{self.m}n{self.n}"


class TileElement(
    Keyword,
    mnemonic="nvvm.ld_st_matrix_elt_type",
    spell={"B6_IN_B8": "b8x16.b6x16_p32", "B4_IN_B8": "b8x16.b4x16_p64", "S4_IN_S8": "s8.s4"},
):
    B16, B8, B6_IN_B8, B4_IN_B8, S4_IN_S8 = range(5)


class _Form(NamedTuple):
    """What an op allows for one shape. `col` is the layout that transposes."""

    elements: tuple[TileElement, ...]
    layouts: tuple[Layout, ...] = tuple(Layout)
    counts: tuple[int, ...] = (1, 2, 4)


_WIDENED = (TileElement.B6_IN_B8, TileElement.B4_IN_B8)


class TileOp(LoweredOp):
    forms: ClassVar[Mapping[str, _Form]]
    layout = attr("layout", Layout)
    shape = attr("shape", ShapeKind(TileShape, "mn"))
    element = attr("eltType", TileElement, clause="element_type")

    def check_form(self, count: int) -> Iterator[Problem]:
        geometry = self.shape.geometry
        form = self.forms.get(geometry)
        if form is None:
            yield Problem(f"it has no shape {geometry}", hint=f"use {one_of(self.forms)}", at="shape")
        elif count not in form.counts:
            message = f"it cannot move {count} matrices of the shape {geometry}"
            yield Problem(message, code="out-of-range", hint=f"use {one_of(form.counts)}", at="num")
        elif self.layout not in form.layouts:
            message = f"the shape {geometry} has no {self.layout} layout"
            yield Problem(message, hint=f"use {one_of(form.layouts)}", at="layout")
        elif self.element not in form.elements:
            message = f"the shape {geometry} has no {self.element} elements"
            yield Problem(message, hint=f"use {one_of(form.elements)}", at=str(self.element))

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        if self.element is TileElement.S4_IN_S8:
            ir.require_llvm_24("matrices of s8.s4", str(self.element))
        return iter(())

    def requirement(self) -> Needs:
        if self.element is TileElement.S4_IN_S8:
            return ((sm_arch(90) | BLACKWELL_FAMILIES) & ptx(94)).due_to("s8.s4 elements")
        return (
            super().requirement()
            if self.element is TileElement.B16
            else BLACKWELL_FAMILIES.due_to(f"{self.element} elements")
        )

    def intrinsic_name(self, count: str = "") -> str:
        transposed = ".trans" * (self.layout is Layout.COL)
        return f"llvm.{self.name}.sync.aligned.{self.shape.geometry}{count}{transposed}.{self.element}"


class SharedTileOp(TileOp):
    address = operand(SHARED)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # Before MLIR 22 there was one shape and one element type, and neither was written.
        if "shape" not in draft.attributes and "eltType" not in draft.attributes:
            draft.attributes |= {"shape": TileShape(m=8, n=8), "eltType": TileElement.B16}


def _loaded(count: int, shape: TileShape) -> Fragment:
    """A matrix fills one register, or two if it has 16 rows. No form fills more than four."""
    return Fragment(min(count * shape.m // 8, 4), I32)


@nvvm.op("ldmatrix", needs=sm(75) & ptx(65))
class LoadMatrix(SharedTileOp):
    """Load 1, 2 or 4 matrices from shared memory into the warp's registers, each lane naming one row."""

    syntax = "{address} {attrs} : {signature}"
    forms: ClassVar = {
        "m8n8": _Form((TileElement.B16,)),
        "m8n16": _Form((*_WIDENED, TileElement.S4_IN_S8), (Layout.ROW,)),
        "m16n16": _Form((TileElement.B8, *_WIDENED), (Layout.COL,), (1, 2)),
    }
    count = attr("num", INT32)
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        super().prepare(draft)
        imply_result(draft, lambda: _loaded(draft.get("count"), draft.get("shape")).packed)

    def verify(self) -> Iterator[Problem]:
        yield from list(self.check_form(self.count)) or check_result(
            self.res, _loaded(self.count, self.shape)
        )

    def lower(self, ir: Emitter) -> Value:
        name = self.intrinsic_name(f".x{self.count}")
        return ir.intrinsic(name, self.address, returns=self.res.type, overloads=[SHARED])


@nvvm.op("stmatrix", needs=CLUSTERS)
class StoreMatrix(SharedTileOp):
    """Store 1, 2 or 4 matrices, one for each register, from the warp to shared memory."""

    syntax = "{address}, {matrices} {attrs} : {operands.type}"
    forms: ClassVar = {"m8n8": _Form((TileElement.B16,)), "m16n8": _Form((TileElement.B8,), (Layout.COL,))}
    matrices = variadic_operand(I32)

    def verify(self) -> Iterator[Problem]:
        return self.check_form(len(self.matrices))

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(self.intrinsic_name(f".x{len(self.matrices)}"), *self.operands, overloads=[SHARED])


@nvvm.op("movmatrix", needs=sm(75) & ptx(78))
class MoveMatrix(TileOp):
    """Transpose a matrix that the warp holds in one register."""

    syntax = "{matrix} {attrs} : {matrix.type}"
    forms: ClassVar = {"m8n8": _Form((TileElement.B16,), (Layout.COL,))}
    matrix = operand(I32)
    layout = attr("layout", Layout, default=Layout.COL)
    res = result(I32)

    def verify(self) -> Iterator[Problem]:
        return self.check_form(1)

    def lower(self, ir: Emitter) -> Value:
        name = self.intrinsic_name()
        text = f"{name.removeprefix('llvm.nvvm.')} $0, $1;"
        return call_later_intrinsic(ir, name, text, self.matrix, returns=I32)
