"""Parse, print and parse again gives the same IR."""

import pytest
from samples import function, quietly, valid_modules

import translator


@pytest.mark.parametrize("generic", [False, True])
def test_every_sample_survives_a_round_trip(generic):
    for name, text, ir in valid_modules():
        printed = translator.to_mlir(quietly(translator.parse, text), generic=generic)
        assert quietly(translator.translate, printed) == ir, name


def test_later_generations_are_printed_as_22():
    later = function("%v = llvm.load %p <alignment = 4> : <3> -> f32\nllvm.return", "%p: !llvm.ptr<3>")
    assert "%v = llvm.load %p {alignment = 4 : i64} : !llvm.ptr<3> -> f32" in translator.to_mlir(
        translator.parse(later)
    )


def test_literal_operands_become_constants():
    call = "rocdl.mfma.f32.32x32x1f32 %a, %a, %c, 0, 1, 2 : (f32, f32, vector<32xf32>) -> vector<32xf32>"
    text = function(f"%x = {call}\nllvm.return", "%a: f32, %c: vector<32xf32>")
    printed = translator.to_mlir(translator.parse(text))
    assert "%1 = llvm.mlir.constant(1 : i32) : i32" in printed
    assert (
        "rocdl.mfma.f32.32x32x1f32 %a, %a, %c, %0, %1, %2 : (f32, f32, vector<32xf32>, i32, i32, i32)"
        in printed
    )


def test_locations_are_kept():
    text = function('llvm.return loc(callsite("a"("f.py":1:2) at "g.py":3:4))')
    assert 'loc(callsite("a"("f.py":1:2) at "g.py":3:4))' in translator.to_mlir(translator.parse(text))
