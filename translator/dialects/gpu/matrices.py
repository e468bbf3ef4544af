"""Matrices that a subgroup holds together, and their ops. They become NVIDIA's WMMA fragments."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr, poison, splat, vector_of
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import INDEX_ATTR, MEMREF, NUMBER
from translator.dialects.gpu import gpu
from translator.dialects.memref.access import check_indices
from translator.dialects.nvvm.matrix.fragments import MmaType
from translator.dialects.nvvm.matrix.wmma import WmmaFragment, fragment_type
from translator.dialects.scf.regions import Dictionary
from translator.ir.attributes import Attribute, Parameters
from translator.ir.operation import Value
from translator.ir.types import (
    F16,
    F32,
    F64,
    I32,
    INDEX,
    DialectType,
    FloatType,
    IntType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem, brief, counted
from translator.targets import ptx, sm

_WMMA = sm(70) & ptx(60)
_SHAPES = ((16, 16, 16), (32, 8, 16), (8, 32, 16), (16, 16, 8), (8, 8, 4))  # m, n and k
_ROLES = {"AOp": WmmaFragment.A, "BOp": WmmaFragment.B, "COp": WmmaFragment.C}
_ELEMENTS = {F16: "f16", F32: "tf32", F64: "f64", I32: "s32", IntType(8, "s"): "s8", IntType(8, "u"): "u8"}


class MatrixType(DialectType):
    """`!gpu.mma_matrix<16x16xf16, "AOp">`. The role is `AOp`, `BOp` or `COp`."""

    def __init__(self, sizes: Sequence[int], element: Type, role: str) -> None:
        if len(sizes) != 2 or element not in _ELEMENTS or role not in _ROLES:
            message = 'a matrix has two sizes, elements of f16, f32, f64, i32, si8 or ui8, and "AOp", "BOp" or "COp"'
            raise Problem(message, code="invalid-type")
        self.sizes, self.element, self.role = tuple(sizes), element, _ROLES[role]
        self.ptx_element = "f32" if (element, role) == (F32, "COp") else _ELEMENTS[element]
        super().__init__(f'!gpu.mma_matrix<{sizes[0]}x{sizes[1]}x{element}, "{role}">')

    @classmethod
    def read(cls, body: Parameters) -> Type:
        parts: Sequence[Attribute] = body.positional
        if len(parts) != 3 or not isinstance(parts[0], tuple) or not isinstance(parts[1], Type):
            raise Problem('write it as !gpu.mma_matrix<16x16xf16, "AOp">', code="invalid-type")
        return cls(parts[0], parts[1], parts[2] if isinstance(parts[2], str) else "")

    @property
    def geometry(self) -> dict[str, int]:
        """The first shape of WMMA that has a matrix of these sizes in this role."""
        for m, n, k in _SHAPES:
            if self.sizes == ((m, k), (k, n), (m, n))[self.role]:
                return {"m": m, "n": n, "k": k}
        raise Problem(f"no shape of WMMA has {self}", code="type-mismatch")

    @property
    def registers(self) -> Type:
        """Raises a `Problem` if WMMA has no such matrix."""
        return fragment_type(
            **self.geometry, matrix=self.role, element=MmaType.attr_kind.read(self.ptx_element)
        )

    def converted(self, convert: Callable[[Type], Type | None]) -> Type | None:
        try:
            return self.registers
        except Problem:
            return None


gpu.add_type("mma_matrix", MatrixType.read)
_MATRIX = TypeSet("a !gpu.mma_matrix", lambda type: isinstance(type, MatrixType))


def _matrix(value: Value) -> MatrixType:
    assert isinstance(value.type, MatrixType)
    return value.type


def _registers(rewriter: Rewriter, matrix: Value) -> list[Expr]:
    whole = Expr(rewriter, matrix)
    is_struct = isinstance(whole.type, StructType)
    return (
        [whole.field(place) for place in range(len(getattr(whole.type, "fields", ())))]
        if is_struct
        else [whole]
    )


def _element_view(register: Type, element: Type) -> Type:
    """A register as the elements that it holds."""
    return VectorType(register.bits // element.bits, element) if register.bits > element.bits else element


def _held(rewriter: Rewriter, matrix: Value) -> list[Expr]:
    """Each register of this thread, as a scalar or a vector of the matrix's elements."""
    element = rewriter.type(_matrix(matrix).element)
    return [each.bitcast(_element_view(each.type, element)) for each in _registers(rewriter, matrix)]


def _matrix_of(type: MatrixType, held: Sequence[Expr]) -> Value:
    if not isinstance(registers := type.registers, StructType):
        return held[0].value
    whole = poison(held[0].rewriter, registers)
    for place, register in enumerate(registers.fields):
        whole = whole.with_field([place], held[place % len(held)].bitcast(register))
    return whole.value


class MatrixOp(ConvertedOp):
    def verify(self) -> Iterator[Problem]:
        for type in (*self.shared.operand_types, *self.shared.result_types):
            if isinstance(type, MatrixType):
                _ = type.registers
        return iter(())


def _access_forms(start: str, types: str) -> tuple[str, ...]:
    """MLIR 22's form, that of main, and one with a list of properties."""
    forms = "{dictionary}", "leadDimension {lead_dimension} {attrs}", "{attrs}"
    return tuple([f"{start}[{{indices}}] {form} : {types}" for form in forms])


class MatrixAccess(MatrixOp):
    dictionary = Dictionary()
    indices = fields.variadic_operand(INDEX)
    lead_dimension = fields.attr("leadDimension", INDEX_ATTR)
    transpose = fields.flag("transpose")

    def check_memory(self, memory: Value, matrix: Value) -> Iterator[Problem]:
        type, element = memref_type(memory), _matrix(matrix).element
        yield from super().verify()
        yield from check_indices(type, self.indices)
        if type.element.scalar not in (element, IntType(8) if element.bits == 8 else element):
            yield Problem(f"{brief(type)} does not hold the elements of {matrix.type}", code="type-mismatch")
        if type.strides[-1:] not in ((), (1,)):
            yield Problem(f"the last stride of {brief(type)} must be 1", code="type-mismatch")
        if not 0 <= self.lead_dimension < 1 << 31:
            yield Problem(
                "the leading dimension must fit in 31 bits", code="out-of-range", at="leadDimension"
            )

    def access(self, rewriter: Rewriter, name: str, memory: Value, matrix: Value, /, **more: object) -> Value:
        type, address = _matrix(matrix), Descriptor(rewriter, memory).address(self.indices)
        stored = [] if self.results else [[each.value for each in _registers(rewriter, matrix)]]
        operands = address.value, *stored, rewriter.constant(self.lead_dimension, I32)
        settings = {
            **type.geometry,
            "element": type.ptx_element,
            "layout": "col" if self.transpose else "row",
            **more,
        }
        made: Value = rewriter.op(name, *operands, **settings)  # type: ignore[arg-type]
        return made


@gpu.op("subgroup_mma_load_matrix", needs=_WMMA)
class LoadMatrix(MatrixAccess):
    """Read a matrix whose rows, or with `transpose` whose columns, are `lead_dimension` elements apart."""

    syntax = _access_forms("{src_memref}", "{src_memref.type} -> {res.type}")
    operand_order = "src_memref indices"
    src_memref, res = fields.operand(MEMREF), fields.result(_MATRIX)

    def verify(self) -> Iterator[Problem]:
        return self.check_memory(self.src_memref, self.res)

    def convert(self, rewriter: Rewriter) -> Value:
        return self.access(
            rewriter, "nvvm.wmma.load", self.src_memref, self.res, matrix=_matrix(self.res).role
        )


@gpu.op("subgroup_mma_store_matrix", needs=_WMMA)
class StoreMatrix(MatrixAccess):
    """Write an accumulator, with its rows or its columns `lead_dimension` elements apart."""

    syntax = _access_forms("{src}, {dst_memref}", "{src.type}, {dst_memref.type}")
    operand_order = "src dst_memref indices"
    src, dst_memref = fields.operand(_MATRIX), fields.operand(MEMREF)

    def verify(self) -> Iterator[Problem]:
        if _matrix(self.src).role is not WmmaFragment.C:
            yield Problem('only a matrix of the role "COp" can be stored', code="type-mismatch")
        yield from self.check_memory(self.dst_memref, self.src)

    def convert(self, rewriter: Rewriter) -> None:
        self.access(rewriter, "nvvm.wmma.store", self.dst_memref, self.src)


@gpu.op("subgroup_mma_compute", needs=_WMMA)
class Compute(MatrixOp):
    """`op_a * op_b + op_c`. A matrix that was loaded with `transpose` needs its own flag here."""

    syntax = "{op_a}, {op_b}, {op_c} {attrs} : {op_a.type}, {op_b.type} -> {res.type}"
    op_a, op_b, op_c = (
        fields.operand(_MATRIX),
        fields.operand(_MATRIX),
        fields.operand(_MATRIX, same_as="res"),
    )
    a_transpose, b_transpose = fields.flag("a_transpose"), fields.flag("b_transpose")
    res = fields.result(_MATRIX)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        a, b, c = map(_matrix, self.operands)
        if [each.role for each in (a, b, c)] != list(WmmaFragment):
            yield Problem('its operands must have the roles "AOp", "BOp" and "COp"', code="type-mismatch")
        elif a.geometry != b.geometry or c.sizes != (a.sizes[0], b.sizes[1]) or a.element is not b.element:
            yield Problem(f"{a} times {b} is no {c}", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        a, _, c = map(_matrix, self.operands)
        made: Value = rewriter.op(
            "nvvm.wmma.mma",
            [register.value for each in self.operands for register in _registers(rewriter, each)],
            a_layout="col" if self.a_transpose else "row",
            b_layout="col" if self.b_transpose else "row",
            element=a.ptx_element,
            d_element=c.ptx_element,
            **a.geometry,  # type: ignore[arg-type]
        )
        return made


@gpu.op("subgroup_mma_constant_matrix", needs=_WMMA)
class ConstantMatrix(MatrixOp):
    """A matrix with one value in every element."""

    syntax = "{value} {attrs} : {res.type}"
    value, res = fields.operand(NUMBER), fields.result(_MATRIX)
    positional = "value result"

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        yield from check_passed([self.value], [_matrix(self.res).element], "the matrix holds")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("res"), MatrixType):
            draft.types.setdefault("value", [type.element])

    def convert(self, rewriter: Rewriter) -> Value:
        type, value = _matrix(self.res), Expr(rewriter, self.value)
        register = getattr(type.registers, "fields", [type.registers])[0]
        return _matrix_of(type, [splat(value, _element_view(register, value.type))])


class MatrixOperation(Keyword, mnemonic="gpu.mma_element_wise", style="spaced"):
    ADDF, MULF, SUBF, MAXF, MINF, DIVF, ADDI, MULI, SUBI, DIVS, DIVU, NEGATEF, NEGATES, EXTF = range(14)


_ARITH_NAMES = {"maxf": "maximumf", "minf": "minimumf", "divs": "divsi", "divu": "divui", "negatef": "negf"}


@gpu.op("subgroup_mma_elementwise", needs=_WMMA)
class Elementwise(MatrixOp):
    """Arithmetic on each element of one or two matrices."""

    syntax = "{op_type} {args} {attrs} : {signature}"
    op_type = fields.attr("opType", MatrixOperation)
    args, res = fields.variadic_operand(_MATRIX), fields.result(_MATRIX)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        name, element = str(self.op_type), _matrix(self.res).element
        if self.op_type is MatrixOperation.EXTF:
            hint = "store the matrix, convert its elements in memory, and load it again"
            raise Problem(
                "PTX leaves the result undefined when a fragment changes its type",
                code="unsupported",
                hint=hint,
            )
        count = 1 if name.startswith("negate") else 2
        yield from check_passed(
            self.args, [self.res.type] * count, f"with {counted(count, 'operand')}, it takes"
        )
        if name.endswith("f") != isinstance(element, FloatType):
            yield Problem(f"'{name}' does not take {element}", code="type-mismatch", at=name)

    def convert(self, rewriter: Rewriter) -> Value:
        name, held = f"arith.{_ARITH_NAMES.get(str(self.op_type), self.op_type)}", []
        for operands in zip(*(_held(rewriter, each) for each in self.args), strict=True):
            if self.op_type is MatrixOperation.NEGATES:
                held.append(0 - operands[0])
            else:
                held.append(Expr(rewriter, rewriter.higher_op(name, *(each.value for each in operands))))
        return _matrix_of(_matrix(self.res), held)


class ThreadLocal(MatrixOp):
    """An op on one of the elements that this thread holds. Which of the matrix's those are is up to the chip."""

    matrix, indices = fields.operand(_MATRIX), fields.variadic_operand(INDEX)

    def check_element(self, element: Value) -> Iterator[Problem]:
        yield from super().verify()
        yield from check_passed(self.indices, [INDEX], "its position is one")
        yield from check_passed([element], [_matrix(self.matrix).element], "the matrix holds")

    def elements(self, rewriter: Rewriter) -> Expr:
        return vector_of([lane for each in _held(rewriter, self.matrix) for lane in each.lanes()])


@gpu.op("subgroup_mma_extract_thread_local", needs=_WMMA)
class ExtractLocal(ThreadLocal):
    """One of the elements that this thread holds."""

    syntax = "{matrix}[{indices}] {attrs} : {matrix.type} -> {res.type}"
    res = fields.result(NUMBER)

    def verify(self) -> Iterator[Problem]:
        return self.check_element(self.res)

    def convert(self, rewriter: Rewriter) -> Value:
        return self.elements(rewriter).lane(Expr(rewriter, self.indices[0])).value


@gpu.op("subgroup_mma_insert_thread_local", needs=_WMMA)
class InsertLocal(ThreadLocal):
    """The matrix with one of the elements that this thread holds replaced."""

    syntax = "{value}, {matrix}[{indices}] {attrs} : {value.type}, {matrix.type} -> {res.type}"
    operand_order = "value matrix indices"
    value, res = fields.operand(NUMBER), fields.result(_MATRIX, same_as="matrix")

    def verify(self) -> Iterator[Problem]:
        return self.check_element(self.value)

    def convert(self, rewriter: Rewriter) -> Value:
        type = _matrix(self.res)
        changed = self.elements(rewriter).with_lane(
            Expr(rewriter, self.indices[0]), Expr(rewriter, self.value)
        )
        count = len(getattr(type.registers, "fields", [None]))
        return _matrix_of(
            type, changed.bitcast(VectorType(count, IntType(changed.type.bits // count))).lanes()
        )
