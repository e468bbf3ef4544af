"""A warp's matrix products. Each thread holds its part of a matrix as a 2-D vector, whose rows are registers."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from translator.convert.descriptors import Descriptor
from translator.convert.expressions import Expr, vector_of
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.rows import from_rows, row_type, rows_of, sizes_of
from translator.convert.types import FIXED_VECTOR, MEMREF, SHARED_SPACE
from translator.dialects.higher import nvgpu
from translator.dialects.memref.access import check_place
from translator.dialects.nvvm.chips import AMPERE
from translator.ir.operation import Value
from translator.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    INDEX,
    IntType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.opdef import fields
from translator.opdef.kinds import BOOL, INT64, ArrayOf, Int
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import ptx, sm

_WARP = 32
_TURING = sm(75) & ptx(65)
_FRAGMENT = TypeSet("a 2-D vector", lambda type: type in FIXED_VECTOR and len(sizes_of(type)) == 2)
# For each element of A and B: its name in PTX, and the elements that their sum may have.
_INPUTS: dict[Type, tuple[str, Sequence[Type]]] = {
    F16: ("f16", (F16, F32)),
    BF16: ("bf16", (F32,)),
    F32: ("tf32", (F32,)),
    F64: ("f64", (F64,)),
    I8: ("s8", (I32,)),
    IntType(4): ("s4", (I32,)),
}


def _fields_of(whole: Expr) -> list[Expr]:
    is_struct = isinstance(whole.type, StructType)
    return (
        [whole.field(place) for place in range(len(getattr(whole.type, "fields", ())))]
        if is_struct
        else [whole]
    )


@nvgpu.op("ldmatrix", needs=_TURING)
class LoadMatrix(ConvertedOp):
    """Read 1, 2 or 4 tiles of 8 rows of 16 bytes. Each thread points at one row, and gets 32 bits of each tile."""

    syntax = "{src_memref}[{indices}] {attrs} : {src_memref.type} -> {res.type}"
    src_memref, indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    transpose, num_tiles = fields.attr("transpose", BOOL), fields.attr("numTiles", Int(I32, (1, 2, 4)))
    res = fields.result(_FRAGMENT)

    def verify(self) -> Iterator[Problem]:
        type = self.res.type
        yield from check_place(self.src_memref, self.indices, [SHARED_SPACE], "workgroup")
        if sizes_of(type)[0] != self.num_tiles or row_type(type).bits != I32.bits:
            yield Problem(f"{type} must have a row of 32 bits for each tile", code="type-mismatch")
        if self.transpose and type.scalar.bits != 16:
            yield Problem(f"it transposes only elements of 16 bits, not {type.scalar}", code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        loaded = rewriter.op(
            "nvvm.ldmatrix",
            Descriptor(rewriter, self.src_memref).address(self.indices).value,
            result=StructType([I32] * self.num_tiles) if self.num_tiles > 1 else I32,
            layout="col" if self.transpose else "row",
            shape=(8, 8),
            element="b16",
            count=self.num_tiles,
        )
        row = rewriter.type(row_type(self.res.type))
        return from_rows(
            rewriter, self.res.type, [each.bitcast(row) for each in _fields_of(Expr(rewriter, loaded))]
        )


class WarpProduct(ConvertedOp):
    a_share = 1  # A holds one in so many of its matrix's elements
    matrix_a, matrix_b, matrix_c = (fields.operand(_FRAGMENT) for _ in range(3))
    mma_shape, tf32_enabled = fields.attr("mmaShape", ArrayOf(INT64)), fields.flag("tf32Enabled")
    res = fields.result(_FRAGMENT, same_as="matrix_c")

    def verify(self) -> Iterator[Problem]:
        element, total = self.matrix_a.type.scalar, self.matrix_c.type.scalar
        if len(self.mma_shape) != 3:
            raise Problem("its shape is [m, n, k]", code="invalid-attribute", at="mmaShape")
        if element not in _INPUTS or self.matrix_b.type.scalar is not element:
            raise Problem(f"A and B must both hold {one_of(_INPUTS)}", code="type-mismatch")
        if total not in _INPUTS[element][1]:
            yield Problem(
                f"products of {element} are summed in {one_of(_INPUTS[element][1])}", code="type-mismatch"
            )
        if self.tf32_enabled != (element is F32):
            yield Problem("f32, and only f32, needs tf32Enabled: the product keeps 10 bits of its fraction")
        (m, n, k), register = self.mma_shape, max(I32.bits // element.bits, 1)
        wanted = (m * k // self.a_share, register), (n * k, register), (m * n, 2)
        for name, matrix, (count, length) in zip("ABC", self.operands, wanted, strict=False):
            if (sizes := sizes_of(matrix.type))[1] != length or math.prod(sizes) * _WARP != count:
                message = (
                    f"for this shape, each thread holds {count // _WARP // length} by {length} of {name}"
                )
                yield Problem(f"{message}, not {matrix.type}", code="type-mismatch")

    def registers(self, rewriter: Rewriter) -> list[list[Value]]:
        """Those of A, B and C. A pair of f16 stays a vector; tf32 and narrower elements are passed as i32."""

        def split(matrix: Value) -> list[Expr]:
            rows, element = rows_of(rewriter, matrix), matrix.type.scalar
            if element is F16:
                return rows
            if element is F64 or matrix is self.matrix_c:
                return [lane for row in rows for lane in row.lanes()]
            return [row.bitcast(I32) for row in rows]

        return [[each.value for each in split(matrix)] for matrix in self.operands[:3]]

    def result_of(self, rewriter: Rewriter, made: Value) -> Value:
        parts = _fields_of(Expr(rewriter, made))
        pairs = (vector_of(parts[start : start + 2]) for start in range(0, len(parts), 2))
        return from_rows(rewriter, self.res.type, parts if self.res.type.scalar is F16 else list(pairs))


_PRODUCT_TYPES = " {attrs} : ({matrix_a.type}, {matrix_b.type}, {matrix_c.type}) -> {res.type}"


@nvgpu.op("mma.sync", needs=_TURING)
class Product(WarpProduct):
    """`A * B + C`, for A of m by k and B of n by k. Integers are signed, and their sum saturates."""

    syntax = "({matrix_a}, {matrix_b}, {matrix_c})" + _PRODUCT_TYPES

    def convert(self, rewriter: Rewriter) -> Value:
        (a, b, c), name = self.registers(rewriter), _INPUTS[self.matrix_a.type.scalar][0]
        made = rewriter.op(
            "nvvm.mma.sync",
            *(a, b, c),
            result=StructType([each.type for each in c]),
            shape=self.mma_shape,
            a_element=name,
            b_element=name,
            overflow="satfinite" if self.res.type.scalar is I32 else None,
            a_layout="row",
            b_layout="col",
        )
        return self.result_of(rewriter, made)


@nvgpu.op("mma.sp.sync", needs=AMPERE & ptx(71))
class SparseProduct(WarpProduct):
    """`A * B + C`, where A holds half of its elements, and the metadata of the selected threads says which."""

    syntax = "({matrix_a}, {matrix_b}, {matrix_c}) metadata({sparse_metadata})" + _PRODUCT_TYPES
    a_share = 2
    sparse_metadata = fields.operand(VectorType(2, I16))
    sparsity_selector = fields.attr("sparsitySelector", Int(I32, range(2)), default=0)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        bits = self.matrix_a.type.scalar.bits
        depths = [] if bits == 64 else [256 // bits, 512 // bits]
        if self.mma_shape not in [(16, 8, depth) for depth in depths]:
            hint = f"use [16, 8, k] with k of {one_of(depths)}" if depths else None
            message = f"no sparse product of {self.matrix_a.type.scalar} has the shape {list(self.mma_shape)}"
            yield Problem(message, code="type-mismatch", hint=hint)
        elif self.sparsity_selector and bits <= 8 and self.mma_shape[2] == depths[1]:
            yield Problem(
                "with this shape every thread gives metadata, so the selector must be 0", code="out-of-range"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        """It is inline PTX, as upstream, since LLVM before 22 has no intrinsic for it."""
        groups, total = self.registers(rewriter), self.res.type.scalar
        name, sums = _INPUTS[self.matrix_a.type.scalar][0], "s32" if total is I32 else str(total)
        numbers = iter(range(1 + sum(map(len, [groups[2], *groups]))))
        lists = ["{" + ",".join(f"${next(numbers)}" for _ in group) + "}" for group in (groups[2], *groups)]
        shape, overflow = "m{}n{}k{}".format(*self.mma_shape), "satfinite." * (total is I32)
        text = f"mma.sp.sync.aligned.{shape}.row.col.{overflow}{sums}.{name}.{name}.{sums}"
        inputs = [*groups[0], *groups[1], *groups[2], Expr(rewriter, self.sparse_metadata).bitcast(I32).value]
        letters = ["f" if each.type is F32 else "r" for each in (*groups[2], *inputs)]
        classes = ["=" * (place < len(groups[2])) + letter for place, letter in enumerate(letters)]
        made = rewriter.op(
            "llvm.inline_asm",
            inputs,
            result=StructType([each.type for each in groups[2]]),
            text=f"{text} {','.join(lists)},${next(numbers)},{self.sparsity_selector:#x};",
            constraints=",".join(classes),
            has_side_effects=True,
        )
        return self.result_of(rewriter, made)
