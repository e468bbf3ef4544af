"""The llvm ops whose fields are encodings, built from plain Python values."""

import pytest

import translator
from translator.types import (
    F16,
    F32,
    I1,
    I8,
    I32,
    I64,
    PTR,
    VOID,
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    VectorType,
)


def finished(b):
    """The IR, which the module's text must give too."""
    module = b.finish()
    ir = translator.translate(module)
    for generic in (False, True):
        assert translator.translate(translator.to_mlir(module, generic=generic)) == ir
    return ir


def test_addresses_mix_integers_and_values():
    b, shared = translator.Builder(), PointerType(3)
    row = StructType([I32, ArrayType(4, F32)])
    with b.function("f", [shared, I64, VectorType(2, I32)]) as (base, i, lanes):
        assert b.op("llvm.getelementptr", base, [i, 1, i], element=row, no_wrap="inbounds").type is shared
        b.op("llvm.getelementptr", base, indices=[0, 0], element=row)
        b.op("llvm.getelementptr", base, 7, element=F32)
        assert b.op("llvm.getelementptr", base, lanes, element=F32).type is VectorType(2, shared)
        b.op("llvm.return")
    ir = finished(b)
    assert "inbounds { i32, [4 x float] }, ptr addrspace(3) %0, i64 %1, i32 1, i64 %1" in ir
    assert "%0, i32 0, i32 0" in ir and "float, ptr addrspace(3) %0, i32 7" in ir


def test_a_switch_takes_a_dictionary():
    b = translator.Builder()
    with b.function("f", [I8, I32], I32) as (selector, x):
        join, trap = b.block(I32), b.block()
        b.op("llvm.switch", selector, default=trap, cases={-1: (join, [x]), 2: trap})
        b.move_to(trap)
        b.op("llvm.switch", selector, default=(join, b.constant(5, I32)))
        b.op("llvm.return", *b.move_to(join))
    ir = finished(b)
    assert "switch i8 %0, label %5 [\n    i8 -1, label %3\n    i8 2, label %5\n" in ir
    assert "phi i32 [ 5, %5 ], [ %1, %2 ]" in ir


def test_calls_learn_their_types_from_the_callee():
    b = translator.Builder()
    attributes = [{"llvm.noalias": None, "llvm.align": 4}]
    b.op("llvm.func", label="printf", type=FunctionType(I32, [PTR], True), parameter_attributes=attributes)
    b.op("llvm.mlir.global", label="format", value=b"%d\n\0", linkage="private", is_constant=True)
    with b.function("f", [PTR]) as (pointer,):
        text = b.op("llvm.mlir.addressof", target="format")
        count = b.op("llvm.call", [text, b.constant(1, I32)], callee="printf")
        b.op("llvm.call", callee=pointer, arguments=[count], bundles={"deopt": [count]})
        b.op("llvm.intr.assume", b.constant(True, I1), bundles={"align": [pointer, count]})
        b.op("llvm.return")
    ir = finished(b)
    assert '@format = private constant [4 x i8] c"%d\\0A\\00"' in ir
    assert "declare i32 @printf(ptr noalias align 4, ...)" in ir
    assert "%2 = call i32 (ptr, ...) @printf(ptr @format, i32 1)" in ir
    assert 'call void %0(i32 %2) [ "deopt"(i32 %2) ]' in ir and '[ "align"(ptr %0, i32 %2) ]' in ir


@pytest.mark.parametrize(
    ("type", "value", "spelt"),
    [
        (I32, -5, "i32 -5"),
        (F16, 1, "half 0xH3C00"),
        (I1, True, "i1 true"),
        (
            ArrayType(2, ArrayType(2, I32)),
            [[1, 2], [3, 4]],
            "[[2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 4]]",
        ),
        (ArrayType(1000, F32), 0, "[1000 x float] zeroinitializer"),
        (ArrayType(70, I8), 65, f'c"{"A" * 70}"'),
        (VectorType(100, I32), 3, "<100 x i32> splat (i32 3)"),
        (StructType([I8, F32]), (1, 0.5), "{ i8 1, float 5.000000e-01 }"),
        (ArrayType(1, PTR), ["g"], "[ptr @g]"),
    ],
)
def test_a_global_takes_plain_values(type, value, spelt):
    b = translator.Builder()
    b.op("llvm.mlir.global", label="g", type=type, value=value)
    assert spelt in finished(b)


def test_symbols_of_the_rarer_kinds():
    b = translator.Builder()
    b.op("llvm.comdat", label="table", selectors={"f": "any"})
    with b.function("f", comdat=b.attribute("@table::@f")):
        there = b.block()
        b.op("llvm.indirectbr", b.op("llvm.blockaddress", block=("f", 1)), destinations=[there])
        b.move_to(there)
        b.op("llvm.blocktag", tag=1)
        b.op("llvm.return")
    b.op("llvm.mlir.alias", label="other", type=FunctionType(VOID, []), target="f")
    b.op("llvm.mlir.global_ctors", functions=["f"])
    ir = finished(b)
    assert "$f = comdat any" in ir and "indirectbr ptr blockaddress(@f, %1), [label %1]" in ir
    assert "@other = alias void (), ptr @f" in ir and "{ i32 65535, ptr @f, ptr null }" in ir


def test_intrinsics_and_assembly():
    b = translator.Builder()
    with b.function("f", [I32, VectorType(4, F32)]) as (x, lanes):
        slot = b.op("llvm.alloca", b.constant(1, I32), element=I64)
        b.op("llvm.intr.memset.inline", slot, b.constant(0, I8), length=8)
        b.op("llvm.intr.prefetch", slot, access=1, locality=3, cache=1)
        pair = b.op("llvm.intr.sadd.with.overflow", x, x)
        assert b.op("llvm.extractvalue", pair, position=1).type is I1
        assert b.op("llvm.intr.vector.reduce.fmax", lanes).type is F32
        b.op("llvm.intr.expect.with.probability", x, x, probability=0.5)
        b.op("llvm.inline_asm", [x], text="mov.b32 $0, $1;", constraints=["=r", "r"], result=I32)
        b.op("llvm.return")
    ir = finished(b)
    assert "@llvm.memset.inline.p0.i64(ptr %3, i8 0, i64 8, i1 false)" in ir
    assert "@llvm.prefetch.p0(ptr %3, i32 1, i32 3, i32 1)" in ir
    assert 'call i32 asm "mov.b32 $0, $1;", "=r,r"(i32 %0)' in ir


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (
            lambda b, x: b.op("llvm.switch", x, default=b.block(), cases={256: b.block()}),
            "256 does not fit in i8",
        ),
        (lambda b, x: b.op("llvm.switch", x, default=b.block(), cases={1: x}), "a destination is a block"),
        (lambda b, x: b.op("llvm.switch", x, default=b.block(), cases=[1]), "takes a dictionary"),
        (lambda b, x: b.op("llvm.mlir.constant", value=[1], result=VectorType(2, I8)), "has 2 lanes, not 1"),
        (lambda b, x: b.op("llvm.mlir.constant", value=0.5, result=I8), "0.5 is no constant of type i8"),
        (
            lambda b, x: b.op("llvm.getelementptr", b.op("llvm.mlir.zero", result=PTR), ["0"], element=I8),
            "Value",
        ),
    ],
)
def test_a_wrong_plain_value_is_refused(mistake, words):
    b = translator.Builder()
    with b.function("f", [I8]) as (x,), pytest.raises(translator.TranslationError, match=words):
        mistake(b, x)
