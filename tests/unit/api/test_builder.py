"""Building modules without text."""

import inspect

import pytest

import translator
from translator import enums
from translator.types import F32, I1, I8, I32, I64, PointerType, VectorType

TMEM = PointerType(6)


def here():
    return inspect.currentframe().f_back.f_lineno


def test_a_block_scaled_mma():
    b = translator.Builder()
    with b.function("k", [TMEM, I64, I32, I1], attributes={"nvvm.kernel": None, "nvvm.maxntid": [128]}) as (
        t,
        d,
        i,
        on,
    ):
        fields = {"kind": enums.BlockScaleKind.MXF4NVF4, "group": enums.CtaGroup.CTA_2, "scaling": "block16"}
        b.op("nvvm.tcgen05.mma.block_scale", t, d, d, i, on, scale_a=t, scale_b=t, **fields)
        b.op("llvm.return")
    module = b.finish()
    ir = translator.translate(module)
    assert "@llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(" in ir and "i32 2, i32 0)" in ir
    assert "define ptx_kernel void @k" in ir and '"nvvm.maxntid"="128"' in ir
    assert translator.translate(translator.to_mlir(module)) == ir


def test_blocks_constants_and_calls():
    b = translator.Builder()
    b.op("llvm.func", label="g", type=b.attribute("!llvm.func<f32 (vector<2xf32>)>"))
    with b.function("f", [I1], F32) as (condition,):
        join = b.block(F32)
        called = b.op("llvm.call", [b.constant([1.5, -2], VectorType(2, F32))], callee="g", result=F32)
        b.op("llvm.cond_br", condition, [called], [b.constant(0.25, F32)], if_true=join, if_false=join)
        b.op("llvm.return", *b.move_to(join))
    ir = translator.translate(b.finish())
    assert "call float @g(<2 x float> <float 1.500000e+00, float -2.000000e+00>)" in ir
    assert "%4 = phi float [ %6, %5 ], [ %2, %1 ]" in ir and "%6 = phi float [ 2.500000e-01, %1 ]" in ir


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda b, x: b.op("llvm.fadd", x, x), "must be a float"),
        (lambda b, x: b.op("llvm.addd", x, x), "did you mean 'llvm.add'"),
        (lambda b, x: b.op("llvm.add", x, 1), "Builder.constant"),
        (lambda b, x: b.op("llvm.add", x, x, x), "takes 2 operands, not 3"),
        (lambda b, x: b.op("llvm.add", x, x, overflw="nsw"), "did you mean 'overflow'"),
        (lambda b, x: b.op("llvm.icmp", x, x, predicate="lt"), "there is no case 'lt'"),
        (lambda b, x: b.op("llvm.sext", x), "type of the result"),
        (lambda b, x: b.constant(256, I8), "does not fit in i8"),
    ],
)
def test_a_faulty_op_is_refused_at_the_callers_line(mistake, words):
    b = translator.Builder()
    with b.function("f", [I32]) as (x,), pytest.raises(translator.TranslationError, match=words) as caught:
        mistake(b, x)
    error = caught.value.diagnostics[0]
    assert (error.filename, error.line) == (__file__, mistake.__code__.co_firstlineno)


def test_later_faults_point_at_the_callers_line_too():
    b = translator.Builder()
    with b.function("f"):
        _, line = b.op("nvvm.barrier0"), here()
        with pytest.raises(translator.TranslationError, match="no terminator"):
            b.finish()
        b.op("llvm.return")
    with pytest.raises(translator.TranslationError) as caught:
        translator.compile(b.finish(), target="gfx950")
    assert (caught.value.diagnostics[0].filename, caught.value.diagnostics[0].line) == (__file__, line)
