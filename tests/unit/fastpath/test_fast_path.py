"""The memory of shapes changes nothing but the time."""

import gc
import os
import re
import signal
import tracemalloc
from itertools import pairwise

import pytest
from samples import answer, function, modules

import translator
from translator.forking import Channel, Forked
from translator.syntax import cache as memory
from translator.syntax import windows

ADD = "%x = llvm.add %a, %b : i32\n"
STRUCT = "!llvm.struct<(i32, i32, i32, f32)>"
PARAMETERS = f"%a: i32, %b: i32, %t: i1, %wide: i64, %p: !llvm.ptr, %s: {STRUCT}"
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def member(index):
    return f"%m{index} = llvm.extractvalue %s[{index}] : {STRUCT}\n"


def chain(length):
    """A function of that many additions, each of which uses the one before."""
    lines = [f"%v{number + 1} = llvm.add %v{number}, %b : i32" for number in range(length)]
    return function("\n".join([*lines, f"llvm.return %v{length} : i32"]), "%v0: i32, %b: i32", "i32")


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
    "not on every path": ADD
    + "llvm.cond_br %t, ^one, ^two\n^one:\n%y = llvm.add %a, %b : i32\nllvm.br ^two\n"
    "^two:\n%z = llvm.add %y, %b : i32",
    "other indices": member(0) + member(2) + member(1),
    "an index past the end": member(0) + member(4),
    "an index with another type": member(0) + member(3) + "%y = llvm.add %m3, %b : i32",
    "an index into a constant": f"%k = llvm.mlir.zero : {STRUCT}\n"
    + member(0)
    + member(1).replace("%s", "%k"),
    "a dictionary again": "%x = llvm.load %p {alignment = 3} : !llvm.ptr -> i32\n"
    "%y = llvm.load %p {alignment = 3} : !llvm.ptr -> i64",
    "a known type as a block's argument": member(0) + f"llvm.br ^next(%s : {STRUCT})\n^next(%u: {STRUCT}):",
    "a known type that goes on": "llvm.br ^next(%p : !llvm.ptr)\n^next(%u: !llvm.ptr\n<3>):",
    "a NUL for a name": ADD + "%y = llvm.add \0, %b : i32\n%z = llvm.add %a, %b : i32",
    "wide characters": ADD
    + "// \u20ac \U0001f600\n%y = llvm.add %a, %b {odd} : i32\n%z = llvm.add %a, %b {odd} : i32",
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


def test_each_index_is_spelt_as_its_own():
    ir = translator.translate(function(member(2) + member(0) + member(1) + "llvm.return", f"%s: {STRUCT}"))
    assert [line[-5:] for line in ir.splitlines() if "extractvalue" in line] == ["%0, 2", "%0, 0", "%0, 1"]


def test_repeated_lines_are_whole_ops_in_the_tree():
    module = translator.parse(chain(5))
    block = module.ops[0].body.blocks[0]
    ops = list(block.ops)
    assert [op.name for op in ops] == ["llvm.add"] * 5 + ["llvm.return"]
    assert [op.results[0].name for op in ops[:5]] == ["%v1", "%v2", "%v3", "%v4", "%v5"]
    assert all(later.operands[0] is op.results[0] for op, later in pairwise(ops))
    assert translator.translate(module) == translator.translate(chain(5))
    assert list(module.walk())[2:] == ops


def test_freeing_a_long_chain_of_values_does_not_recurse():
    last = translator.parse(chain(100_000)).ops[0].body.blocks[0].last.operands[0]
    gc.collect()
    assert last.name == "%v100000"
    del last  # it holds all the others, each through the one after it


def test_line_tables_place_each_repeated_line():
    ir = translator.translate(chain(4), line_tables=True)
    assert re.findall(r"DILocation\(line: (\d+), column: (\d+)", ir) == [
        *[(str(line), "7") for line in range(2, 6)],
        ("6", "1"),
    ]


@pytest.fixture
def scanners(monkeypatch):
    """Makes every text worth a second process and many windows, and lists the processes."""
    started, start = [], Forked.start
    monkeypatch.setattr(windows, "_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(windows, "_WINDOW_CHARACTERS", 100)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(Forked, "start", lambda work: started.append(start(work)) or started[-1])
    return started


@needs_fork
@pytest.mark.parametrize("trap", TRAPS)
def test_scanning_ahead_changes_nothing(trap, scanners):
    text = function(f"{TRAPS[trap]}\nllvm.return", PARAMETERS) + chain(20).replace("@f", "@g").rstrip()
    assert answer(text, one_shot=True) == answer(text, memory=False)
    assert len(scanners) == 1


@needs_fork
def test_reading_goes_on_if_the_scanner_dies(scanners, monkeypatch):
    def send_and_die(channel, message, send=Channel.send):
        send(channel, message)
        os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.setattr(Channel, "send", send_and_die)
    assert answer(chain(50), one_shot=True) == answer(chain(50), memory=False)
    assert len(scanners) == 1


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
