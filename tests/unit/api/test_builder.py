"""Building modules without text."""

import asyncio
import copy
import inspect
import pickle
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import translator
from translator import enums
from translator.ops import llvm, nvvm, scf
from translator.types import F32, I1, I8, I32, I64, ArrayType, PointerType, VectorType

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
        (lambda b, x: b.op("llvm.add", 1, 1), "Builder.constant"),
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


def test_functions_and_globals_go_to_the_module_while_a_function_is_open():
    b = translator.Builder()
    with b.function("outer"):
        with b.function("inner"):
            b.op("llvm.mlir.global", label="count", type=I32, value=0)
        b.op("llvm.mlir.global_ctors", functions=["inner"])
        b.op("llvm.call", callee="inner")
    ir = translator.translate(b.finish())
    assert all(part in ir for part in ("@count = global i32 0", "@llvm.global_ctors", "define void @inner"))


def test_a_global_with_no_function_open():
    with translator.Builder() as b:
        llvm.mlir_global("table", ArrayType(2, I32), [1, 2], is_constant=True)
    assert "@table = constant [2 x i32] [i32 1, i32 2]" in translator.translate(b.finish())
    with pytest.raises(translator.TranslationError, match="no builder is open") as caught:
        llvm.mlir_global("other", I32)
    assert caught.value.diagnostics[0].line == here() - 1


def test_declarations():
    b = translator.Builder()
    with b.function("f", [F32], F32) as (x,):
        scale, note = b.declare("scale", [F32, I64], F32), b.declare("note", calling_convention="fastcc")
        assert note() is None
        with pytest.raises(translator.TranslationError, match="@scale takes 2 arguments, not 1"):
            scale(x)
        with pytest.raises(translator.TranslationError, match="@scale is defined twice"):
            b.declare("scale", [F32], F32)
        llvm.return_(b.declare("scale", [F32, I64], F32)(scale(x, 2), 3))
    ir = translator.translate(b.finish())
    assert ir.count("declare float @scale(float, i64)") == 1 and "call float @scale(float %0, i64 2)" in ir
    assert "call fastcc void @note()" in ir


def test_a_declaration_outlives_a_definition_that_fails():
    b = translator.Builder()
    b.declare("f")
    with pytest.raises(KeyError), b.function("f"):
        raise KeyError
    assert "declare void @f()" in translator.translate(b.finish())
    with b.function("f"):
        pass
    assert "define void @f()" in translator.translate(b.finish())


def test_a_name_is_defined_once():
    b = translator.Builder()
    with b.function("f"):
        first = here() - 1
        for again in (lambda: b.function("f").__enter__(), lambda: b.shared(I32, name="f")):
            with pytest.raises(translator.TranslationError, match=f"@f is defined twice\n.*:{first}"):
                again()
    assert [op.symbol for op in b.finish().ops] == ["f"]


def test_values_and_blocks_stay_in_their_function():
    b, other = translator.Builder(), translator.Builder()
    with b.function("f", [I32]) as (x,):
        with pytest.raises(KeyError), b.if_(True):
            dropped = llvm.add(x, x)
            raise KeyError
        with pytest.raises(translator.TranslationError, match="that an exception ended"):
            llvm.add(x, dropped)
        block = b.block()
        with b.function("g"):
            with pytest.raises(translator.TranslationError, match="'lhs' belongs to another function"):
                llvm.add(x, 1)
            for misuse in (b.move_to, llvm.br):
                with pytest.raises(translator.TranslationError, match="no block of the current function"):
                    misuse(block)
        with other.function("h"), pytest.raises(translator.TranslationError, match="another builder"):
            llvm.add(x, 1)
        llvm.br(block)
        b.move_to(block)
    assert [op.name for op in b.finish().ops[1].walk()] == ["llvm.func", "llvm.return"]


def test_a_region_serves_exactly_one_op():
    b = translator.Builder()
    with b.function("f", [I1]) as (condition,):
        with b.region() as region:
            scf.yield_()
        with pytest.raises(translator.TranslationError, match="given to no op"):
            b.finish()
        scf.if_(condition, then_region=region)
        with pytest.raises(translator.TranslationError, match="belongs to another op"):
            scf.if_(condition, then_region=region)
    assert "br i1 %0" in translator.translate(b.finish())


def test_a_finished_module_does_not_change():
    b = translator.Builder()
    with b.function("f"):
        block = b.block()
        llvm.br(block)
        b.move_to(block)
    first = b.finish()
    with b.function("g"), pytest.raises(translator.TranslationError, match="no block of"):
        b.move_to(block)
    assert [[op.symbol for op in module.ops] for module in (first, b.finish())] == [["f"], ["f", "g"]]


def count_up(number, pause):
    """Builds a function in steps, and yields what `pause` gives between them."""
    b = translator.Builder()
    with b.function("f", [I32], I32) as (x,):
        for _ in range(3):
            yield pause()
            x = llvm.add(x, number)
        llvm.return_(x)
    assert translator.translate(b.finish()).count(f", {number}\n") == 3


def test_builders_in_different_threads_do_not_meet():
    barrier = threading.Barrier(3, timeout=60)
    with ThreadPoolExecutor(3) as pool:
        assert [*map(len, pool.map(lambda n: list(count_up(n, barrier.wait)), (11, 22, 33)))] == [3] * 3


def test_builders_in_different_tasks_do_not_meet():
    async def build(number):
        return [await pause for pause in count_up(number, lambda: asyncio.sleep(0))]

    async def main():
        return await asyncio.gather(*map(build, (11, 22, 33)))

    assert [*map(len, asyncio.run(main()))] == [3] * 3


def test_one_builder_refuses_two_tasks():
    async def build(b, name):
        with b.function(name):
            await asyncio.sleep(0)
            llvm.intr_trap()

    async def main():
        return await asyncio.gather(build(b, "f"), build(b, "g"), return_exceptions=True)

    b = translator.Builder()
    assert "interleaved" in str(asyncio.run(main())[0])
    assert [[op.name for op in each.walk()] for each in b.finish().ops] == [
        ["llvm.func", "llvm.intr.trap", "llvm.return"]
    ]


def test_at_locates_diagnostics_and_line_tables():
    b = translator.Builder(target="sm_90")
    with b.kernel("k", [PointerType(1)]) as (out,):
        with b.at("user_kernel.py", 12, 4):
            with pytest.raises(translator.TranslationError, match=r"^user_kernel\.py:12:4: error"):
                nvvm.tcgen05_fence("before")
            llvm.store(nvvm.read_ptx_sreg_tid_x(), out)
        with pytest.raises(translator.TranslationError, match=r"test_builder\.py"):
            nvvm.tcgen05_fence("before")
    ptx = translator.compile(b.finish(), line_tables=True).text
    assert re.search(r"\.loc\s+\d 12 4", ptx) and "user_kernel.py" in ptx


def test_printing_shows_the_module_so_far():
    b = translator.Builder()
    with b.function("f", {"x": I32}) as (x,), b.for_(0, x) as loop:
        llvm.mul(loop.index, x)
        text = str(b)
    assert "llvm.func @f(%x: i32)" in text and "llvm.mul" in text and "loc(" not in text


def test_the_module_keeps_its_target():
    b = translator.Builder(target="sm_90", features="+ptx85")
    with b.kernel("k"):
        pass
    for module in (b.finish(), copy.deepcopy(b.finish()), pickle.loads(pickle.dumps(b.finish()))):
        assert ".version 8.5\n.target sm_90" in translator.compile(module).text
    assert ".target sm_100a" in translator.compile(b.finish(), target="sm_100a").text
    with pytest.raises(translator.TranslationError, match="unknown chip"):
        translator.Builder(target="sm_9")
