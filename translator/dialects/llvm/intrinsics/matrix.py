"""Intrinsics for matrices that are held, column by column, in a vector."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.intrinsics.base import Fields, Intrinsic, table
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I32, Type, VectorType
from translator.ir.typesets import INTEGER, POINTER, VECTOR
from translator.lowering.emitter import Emitter
from translator.lowering.table import Imm
from translator.opdef.fields import operand
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_SIZE = Imm(I32, range(1, 1 << 31))


def _check_size(type: Type, rows: int, columns: int) -> Iterator[Problem]:
    assert isinstance(type, VectorType)
    if type.scalable or type.length != rows * columns:
        message = f"a matrix of {rows} by {columns} has {rows * columns} elements, so it is not {brief(type)}"
        yield Problem(message, code="type-mismatch")


class _VectorsOnly(Element):
    """Refuses a matrix type that is no vector. It runs while reading, to point at the type: these ops span lines."""

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        for name, types in reader.draft.types.items():
            for type in () if name in ("address", "stride") else types:
                if not isinstance(type, VectorType):
                    start = cursor.text.rfind(str(type), 0, cursor.pos)
                    is_near = start >= 0 and "\n" not in cursor.text[start : cursor.pos]
                    message = f"a matrix must be a vector, not {brief(type)}"
                    raise Problem(message, code="type-mismatch", offset=start if is_near else None)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ""


class Matrices(Intrinsic):
    vectors_only = _VectorsOnly()


class OneMatrix(Matrices):
    """The first type in its name is the matrix."""

    rows, columns = Imm(I32), Imm(I32)

    def verify(self) -> Iterator[Problem]:
        return _check_size(self.overloaded_types()[0], self.rows, self.columns)


class Access(OneMatrix):
    def lower(self, ir: Emitter) -> Value:
        # The address is aligned as the element is, which the data layout decides.
        alignment = f"align {ir.module.layout.alignments(self.overloaded_types()[0].scalar)[0]}"
        return self.call(ir, argument_attributes=[alignment] if self.results else ["", alignment])


class Product(Matrices):
    def verify(self) -> Iterator[Problem]:
        rows, inner, columns = (self.properties[key] for key in self.arguments[2:])
        product, left, right = self.overloaded_types()
        yield from _check_size(left, rows, inner)
        yield from _check_size(right, inner, columns)
        yield from _check_size(product, rows, columns)


_ADDRESS = "{address}, <stride = {stride}> {attrs}"
_ADDRESS_TYPES = "{address.type} stride {stride.type} {vectors_only}"
_ACCESS: Fields = [
    POINTER,
    INTEGER,
    Imm(I1, default=False, always_written=True, key="isVolatile"),
    _SIZE,
    _SIZE,
]

table(
    "address stride volatile rows columns",
    f"{_ADDRESS} : {{res.type}} from {_ADDRESS_TYPES}",
    "res stride",
    Access,
)(
    "intr.matrix.column.major.load",
    _ACCESS,
    VECTOR,
    "Load a matrix whose columns are `stride` elements apart.",
)
table(
    "matrix address stride volatile rows columns",
    f"{{matrix}}, {_ADDRESS} : {{matrix.type}} to {_ADDRESS_TYPES}",
    "matrix stride",
    Access,
)("intr.matrix.column.major.store", [VECTOR, *_ACCESS], None, "Store a matrix, column by column.")
table(
    "matrix rows columns", "{matrix} {attrs} : {matrix.type} into {res.type} {vectors_only}", "res", OneMatrix
)("intr.matrix.transpose", [operand(VECTOR, same_as="res"), _SIZE, _SIZE], VECTOR, "Transpose a matrix.")
table(
    "lhs rhs lhs_rows lhs_columns rhs_columns",
    "{lhs}, {rhs} {attrs} : {signature} {vectors_only}",
    "res lhs rhs",
    Product,
)("intr.matrix.multiply", [VECTOR, VECTOR, _SIZE, _SIZE, _SIZE], VECTOR, "Multiply two matrices.")
