"""Building nvvm ops from plain Python values."""

import pytest
from samples import modules, quietly

import translator
from translator.dialects import STANDARD
from translator.opdef.keywords import Keyword
from translator.opdef.records import Record
from translator.types import F16, F32, I1, I8, I16, I32, I64, I128, PTR, PointerType, Type, VectorType

SHARED, HALVES = PointerType(3), VectorType(2, F16)


def built(name, *types, **fields):
    """The op, alone in a function, and the IR. A list among `types` is a variadic operand."""
    b = translator.Builder()
    flat = [type for each in types for type in (each if isinstance(each, list) else [each])]
    with b.function("f", flat) as parameters:
        values = iter(parameters)
        operands = [
            [next(values) for _ in each] if isinstance(each, list) else next(values) for each in types
        ]
        b.op(name, *operands, **fields)
        b.op("llvm.return")
    module = quietly(b.finish)
    return next(op for op in module.walk() if op.name == name), module


def plain(value):
    """A field's value as one would write it with no imports."""
    if isinstance(value, Record):
        return getattr(value, "geometry", None) or range(value.lower, value.upper)
    return str(value) if isinstance(value, Keyword | Type) else value


def test_every_op_can_be_built_from_strings_and_numbers():
    originals = {
        (op.name, *op.properties): op
        for name, text in modules()
        if name.startswith("tests/lit/nvvm") and "-invalid" not in name
        for op in quietly(translator.parse, text).walk()
        if op.name.startswith("nvvm.")
    }
    for op in originals.values():
        spans, definition = op.shared.spans, op.definition
        again, _ = built(
            op.name,
            *(list(op.shared.operand_types[spans[field.name]]) for field in definition.operands),
            result=list(op.shared.result_types),
            **{field.name: plain(field.of(op)) for field in definition.attrs if field.key in op.properties},
        )
        assert (again.properties, again.shared.spans) == (op.properties, spans), op.name
    assert {op.name for op in originals.values()} == {op.name for op in STANDARD.dialects["nvvm"].ops()}


WMMA = {"m": 16, "n": 16, "k": 16}
ROW_BY_COLUMN = {"a_layout": "row", "b_layout": "col"}


@pytest.mark.parametrize(
    ("name", "types", "fields", "call"),
    [
        (
            "mma.sync",
            [[HALVES] * 4, [HALVES] * 2, [F32] * 4],
            {"shape": (16, 8, 16), **ROW_BY_COLUMN},
            "{ float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.f32.f32(",
        ),
        (
            "ldmatrix",
            [SHARED],
            {"count": 2, "layout": "col", "shape": "m8n8", "element": "b16"},
            "{ i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3(",
        ),
        (
            "wmma.load",
            [SHARED, I32],
            {**WMMA, "layout": "row", "matrix": "a", "element": "s8"},
            "{ i32, i32 } @llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p3(",
        ),
        (
            "wmma.mma",
            [[I32] * 12],
            {**WMMA, **ROW_BY_COLUMN, "element": "u8", "d_element": "s32"},
            "{ i32, i32, i32, i32, i32, i32, i32, i32 } @llvm.nvvm.wmma.m16n16k16.mma.row.col.u8(",
        ),
        ("shfl.sync", [I32, F32, I32, I32], {"kind": "bfly"}, "float @llvm.nvvm.shfl.sync.bfly.f32("),
        ("vote.sync", [I32, I1], {"kind": "ballot"}, "i32 @llvm.nvvm.vote.ballot.sync("),
        ("match.sync", [I32, I64], {"kind": "all"}, "{ i32, i1 } @llvm.nvvm.match.all.sync.i64p("),
        ("mapa", [SHARED, I32], {}, "ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster("),
        ("clusterlaunchcontrol.query.cancel", [I128], {"query": "is_canceled"}, "call i1 @llvm.nvvm."),
        (
            "convert.f32x2.to.f4x2",
            [F32, F32],
            {"format": "e2m1"},
            "i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(",
        ),
        ("convert.f4x2.to.f16x2", [I8], {"format": "f4E2M1FN"}, "@llvm.nvvm.e2m1x2.to.f16x2.rn("),
        ("read.ptx.sreg.tid.x", [], {"bounds": range(128)}, "call range(i32 0, 128) i32 @"),
        ("tensormap.replace", [SHARED], {"field": "swizzle_mode", "case": "b128"}, " i32 3)"),
        ("cp.async.bulk.tensor.prefetch", [PTR, [I32] * 3, [I16]], {}, "tensor.prefetch.im2col.3d("),
    ],
)
def test_results_and_encodings_are_worked_out(name, types, fields, call):
    _, module = built(f"nvvm.{name}", *types, **fields)
    assert call in translator.translate(module)


def test_a_shape_with_too_few_sizes():
    with pytest.raises(translator.TranslationError, match=r"expected #nvvm.shape<m = \.\.\., n = \.\.\., k"):
        built("nvvm.mma.sync", [HALVES] * 4, [HALVES] * 2, [F32] * 4, shape=(16, 8), **ROW_BY_COLUMN)
