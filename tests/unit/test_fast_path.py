"""The memory of shapes changes nothing but the time."""

import gc
import tracemalloc

import pytest
from samples import answer, function, modules

import translator
from translator.syntax import memory

ADD = "%x = llvm.add %a, %b : i32\n"
PARAMETERS = "%a: i32, %b: i32, %wide: i64, %p: !llvm.ptr"
# Each repeats a line that has just been learnt, but for something that only the full reader can judge.
TRAPS = {
    "undefined operand": ADD + "%y = llvm.add %a, %nope : i32",
    "wrong operand type": ADD + "%y = llvm.add %a, %wide : i32",
    "redefinition": ADD + "%x = llvm.add %a, %b : i32",
    "use before definition": ADD + "%y = llvm.add %z, %b : i32\n%z = llvm.add %a, %b : i32",
    "uses itself": ADD + "%y = llvm.add %y, %b : i32",
    "swapped operands": "%x = llvm.sub %a, %a : i32\n%y = llvm.sub %b, %a : i32\n%z = llvm.sub %a, %b : i32",
    "location on the next line": ADD
    + '%y = llvm.add %a, %x : i32\nloc("f":1:2)\n%z = llvm.add %y, %nope : i32',
    "type goes on": "%x = llvm.load %p : !llvm.ptr -> !llvm.ptr\n%y = llvm.load %p : !llvm.ptr -> !llvm.ptr\n<3>",
    "two ops on a line": ADD + "%y = llvm.add %a, %b : i32 %z = llvm.add %y, %b : i32",
    "op after a location": ADD
    + "%y = llvm.add %a, %b : i32 loc(unknown) %z = llvm.add %y, %b : i32 loc(unknown)",
    "broken location": ADD + "%y = llvm.add %a, %b : i32 loc(#nowhere)",
    "commented out": ADD + "// %y = llvm.add %a, %b : i32\n%z = llvm.add %y, %b : i32",
    "names in a string": 'llvm.inline_asm "mov %a;", "r" %b : (i32) -> ()\n'
    'llvm.inline_asm "mov %b;", "r" %a : (i32) -> ()',
    "repeated warning": "%x = llvm.add %a, %b {odd} : i32\n%y = llvm.add %a, %b {odd} : i32",
    "folds only sometimes": ADD + "%c = llvm.mlir.constant(2 : i32) : i32\n%y = llvm.add %c, %c : i32\n"
    "%z = llvm.add %y, %c : i32\n%w = llvm.add %z, %x : i32",
}


def test_every_sample_gives_the_same_answer_without_it():
    for name, text in modules():
        assert answer(text, memory=True) == answer(text, memory=False), name


@pytest.mark.parametrize("trap", TRAPS)
def test_near_repeats_give_the_same_answer_without_it(trap):
    text = function(f"{TRAPS[trap]}\nllvm.return", PARAMETERS)
    expected = answer(text, memory=False)
    assert answer(text) == expected
    assert answer(text) == expected  # now with what outlived the first call


def test_an_op_may_go_on_past_a_line_that_was_once_a_whole_op():
    text = function("llvm.return") + function("llvm.return\n%a : i32", "%a: i32", "i32").replace("@f", "@g")
    assert "ret i32 %0" in translator.translate(text)


@pytest.mark.parametrize("width", ["i16", "i64"])
def test_aliases_belong_to_their_file(width):
    body = "%x = llvm.add %a, %b : !t\n%y = llvm.add %x, %b : !t\nllvm.return %y : !t"
    assert f"add {width} %3, %1" in translator.translate(
        f"!t = {width}\n" + function(body, "%a: !t, %b: !t", "!t")
    )


@pytest.mark.parametrize("value", [3, 4])
def test_attribute_aliases_belong_to_their_file(value):
    body = "%x = llvm.mlir.constant(#c) : i32\nllvm.return %x : i32"
    assert f"ret i32 {value}" in translator.translate(f"#c = {value} : i32\n" + function(body, "", "i32"))


def test_what_outlives_a_call_is_bounded(monkeypatch):
    monkeypatch.setattr(memory, "_MOST_CHARACTERS", 1 << 15)

    def translate_new_shapes(numbers):
        for number in numbers:
            type = f"!llvm.array<{number} x i8>"
            translator.translate(
                function(f"%x = llvm.mlir.undef : {type}\nllvm.return %x : {type}", "", type)
            )
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        settled = translate_new_shapes(range(1, 200))
        grown = translate_new_shapes(range(200, 1200)) - settled
    finally:
        tracemalloc.stop()
    assert grown < 300_000  # keeping every shape would take several megabytes
