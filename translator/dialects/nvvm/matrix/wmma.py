"""Warp-level matrix ops whose fragments are opaque: how elements lie in the registers is the chip's affair."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    NO_LIMIT,
    check_count,
)
from translator.dialects.nvvm.chips import (
    AMPERE,
)
from translator.dialects.nvvm.matrix.fragments import Fragment, Layout, MmaType, check_operands, check_result
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import F16X2, GENERIC, GLOBAL, SHARED
from translator.ir.operation import Value
from translator.ir.types import I32, StructType, Type
from translator.lowering.constants import poison
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, result, variadic_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm


class WmmaFragment(Keyword, mnemonic="nvvm.mma_frag"):
    A, B, C = range(3)


class _Geometry(NamedTuple):
    """One shape of WMMA. `accumulators` maps each type of A and B to the types that C may then have."""

    accumulators: Mapping[MmaType, tuple[MmaType, ...]]
    needs: Needs


_SIXTEEN_DEEP = {
    MmaType.F16: (MmaType.F16, MmaType.F32),
    MmaType.S8: (MmaType.S32,),
    MmaType.U8: (MmaType.S32,),
}
_VOLTA, _INTEGERS = sm(70) & ptx(60), sm(72) & ptx(63)
_GEOMETRIES = {
    "m16n16k16": _Geometry(_SIXTEEN_DEEP, _VOLTA),
    "m32n8k16": _Geometry(_SIXTEEN_DEEP, sm(70) & ptx(61)),
    "m8n32k16": _Geometry(_SIXTEEN_DEEP, sm(70) & ptx(61)),
    "m16n16k8": _Geometry({MmaType.TF32: (MmaType.F32,)}, AMPERE),
    "m8n8k4": _Geometry({MmaType.F64: (MmaType.F64,)}, AMPERE),
}
_BITS = {MmaType.S8: 8, MmaType.U8: 8, MmaType.F16: 16, MmaType.F64: 64}
_ADDRESS = GENERIC | GLOBAL | SHARED


def _fragment(m: int, n: int, k: int, matrix: WmmaFragment, element: MmaType) -> Fragment:
    """Raises a `Problem` if this shape has no such matrix."""
    geometry = f"m{m}n{n}k{k}"
    if geometry not in _GEOMETRIES:
        raise Problem(f"it has no shape {geometry}", hint=f"use {one_of(_GEOMETRIES)}")
    accumulators = _GEOMETRIES[geometry].accumulators
    sums = dict.fromkeys(type for types in accumulators.values() for type in types)
    legal = sums if matrix is WmmaFragment.C else accumulators
    if element not in legal:
        message = f"with the shape {geometry}, {matrix.name} cannot hold {element}"
        raise Problem(message, hint=f"use {one_of(legal)}", at=str(element))
    if element is MmaType.F16 and matrix is not WmmaFragment.C:
        return Fragment(8, F16X2)  # whatever the shape, since lanes hold copies
    return Fragment.holding((m * k, k * n, m * n)[matrix], _BITS.get(element, 32), element.register)


def fragment_type(m: int, n: int, k: int, matrix: WmmaFragment, element: MmaType) -> Type:
    """The type of the value that holds a thread's registers."""
    fragment = _fragment(m, n, k, matrix, element)
    return StructType(fragment.types) if fragment.type is I32 else fragment.packed


def _result_type(draft: Draft, matrix: WmmaFragment, element: MmaType) -> Type:
    return fragment_type(draft.get("m"), draft.get("n"), draft.get("k"), matrix, element)


class WmmaOp(LoweredOp):
    m, n, k = attr("m", INT32), attr("n", INT32), attr("k", INT32)
    element = attr("eltype", MmaType, clause="element_type")

    @property
    def geometry(self) -> str:
        return f"m{self.m}n{self.n}k{self.k}"

    def fragment(self, matrix: WmmaFragment, element: MmaType) -> Fragment:
        return _fragment(self.m, self.n, self.k, matrix, element)

    def requirement(self) -> Needs:
        is_integer = self.element in (MmaType.S8, MmaType.U8, MmaType.S32)
        needs = _INTEGERS if is_integer else _GEOMETRIES[self.geometry].needs
        return needs.due_to(f"{self.element} in the shape {self.geometry}")

    def check_stride(self, ir: Emitter, stride: Value, matrix: WmmaFragment) -> Iterator[Problem]:
        """PTX aligns each row to the size of a thread's fragment, though CUDA asks for 16 bytes at most."""
        fragment = self.fragment(matrix, self.element)
        step = min(fragment.registers * fragment.type.bits, 128) // _BITS.get(self.element, 32)
        return check_count(ir, stride, f"the stride between rows of {self.element}", range(0, NO_LIMIT, step))


@nvvm.op("wmma.load", needs=_VOLTA)
class WmmaLoad(WmmaOp):
    """Load the warp's fragment of A, B or C from memory whose rows are `stride` elements apart."""

    syntax = "{address}, {stride} {attrs} : ({address.type}) -> {res.type}"
    address, stride = operand(_ADDRESS), operand(I32)
    layout = attr("layout", Layout)
    matrix = attr("frag", WmmaFragment, clause="fragment")
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: _result_type(draft, draft.get("matrix"), draft.get("element")))

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return self.check_stride(ir, self.stride, self.matrix)

    def verify(self) -> Iterator[Problem]:
        fragment = self.fragment(self.matrix, self.element)
        # A lone register of bytes comes in a struct, though a lone f64 does not.
        return check_result(self.res, fragment, always_struct=fragment.type is I32)

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.wmma.{self.geometry}.load.{self.matrix}.{self.layout}.stride.{self.element}"
        fragment = self.fragment(self.matrix, self.element)
        returns = fragment.packed
        loaded = ir.intrinsic(name, *self.operands, returns=returns, overloads=[self.address.type])
        return loaded if returns is self.res.type else ir.insert_value(poison(self.res.type), loaded, 0)


@nvvm.op("wmma.store", needs=_VOLTA)
class WmmaStore(WmmaOp):
    """Store the warp's fragment of a result to memory whose rows are `stride` elements apart."""

    syntax = "{address}, {stride}, {registers} {attrs} : {address.type}, {registers.type}"
    address, registers, stride = operand(_ADDRESS), variadic_operand(), operand(I32)
    layout = attr("layout", Layout)

    def verify(self) -> Iterator[Problem]:
        stored = [value.type for value in self.registers]
        return check_operands("what it stores", stored, self.fragment(WmmaFragment.C, self.element))

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return self.check_stride(ir, self.stride, WmmaFragment.C)

    def lower(self, ir: Emitter) -> None:
        name = f"llvm.nvvm.wmma.{self.geometry}.store.d.{self.layout}.stride.{self.element}"
        ir.intrinsic(name, *self.operands, overloads=[self.address.type])


@nvvm.op("wmma.mma", needs=_VOLTA)
class WmmaMultiply(WmmaOp):
    """D = A*B + C, on fragments. `element` is the type of both A and B, and `d_element` that of C and D."""

    syntax = "{registers} {attrs} : {signature}"
    registers = variadic_operand()
    a_layout = attr("layoutA", Layout, clause="layout_a")
    b_layout = attr("layoutB", Layout, clause="layout_b")
    element = attr("eltypeA", MmaType, clause="element_type_a")
    d_element = attr("eltypeB", MmaType, clause="element_type_b")
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: _result_type(draft, WmmaFragment.C, draft.get("d_element")))

    def verify(self) -> Iterator[Problem]:
        a, b = self.fragment(WmmaFragment.A, self.element), self.fragment(WmmaFragment.B, self.element)
        legal = _GEOMETRIES[self.geometry].accumulators[self.element]
        if self.d_element not in legal:
            hint = f"'eltypeB' is the type of the sum, not of B: use {one_of(legal)}"
            raise Problem(f"products of {self.element} cannot be summed in {self.d_element}", hint=hint)
        c = self.fragment(WmmaFragment.C, self.d_element)
        yield from check_operands("A, B and C", self.shared.operand_types, a, b, c)
        yield from check_result(self.res, c)

    def lower(self, ir: Emitter) -> Value:
        types = f"{self.d_element}.{self.d_element}" if self.element is MmaType.F16 else self.element
        name = f"llvm.nvvm.wmma.{self.geometry}.mma.{self.a_layout}.{self.b_layout}.{types}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)
