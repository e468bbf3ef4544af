"""The caches, the plans, the compiled loops and printing from samples change nothing but the time."""

import gc
import re
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
import random_programs
from samples import function, modules
from variants import differing, plain

import translator
from translator.extend import Dialect, Op, integer, operand, result
from translator.support import cache
from translator.types import I32

ADD = "%x = llvm.add %a, %b : i32\n"
STRUCT = "!llvm.struct<(i32, i32, i32, f32)>"
PARAMETERS = f"%a: i32, %b: i32, %t: i1, %wide: i64, %p: !llvm.ptr, %s: {STRUCT}"


def member(index):
    return f"%m{index} = llvm.extractvalue %s[{index}] : {STRUCT}\n"


def constants(*values):
    lines = [
        f"%c{at} = llvm.mlir.constant({value}) : {value.split()[-1]}\n"
        f"llvm.store %c{at}, %p : {value.split()[-1]}, !llvm.ptr"
        for at, value in enumerate(values)
    ]
    return "\n".join(lines)


def address(offset):
    return f"%at{offset} = llvm.getelementptr %p[{offset}] : (!llvm.ptr) -> !llvm.ptr, i32\n"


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
    "an index with a leading zero": member(0) + member("02") + member("0x1"),
    "a list of known values": "".join(
        f'llvm.inline_asm "", "r,r,r,r" %a, {middle}, %b, %a : (i32, {type}, i32, i32) -> ()\n'
        for middle, type in [("%b", "i32"), ("%a", "i32"), ("%b#0", "i32"), ("%x", "i32"), ("%wide", "i32")]
    )
    + ADD,
    "a list of known types that goes wrong": ADD + 'llvm.inline_asm "", "r,r" %a, %b : (i32, i32, ) -> ()',
    "a name that a message shows": ADD + "%later = llvm.add %x, %b : i32\n%z = llvm.add %wide, %later : i64",
    "an index into a constant": f"%k = llvm.mlir.zero : {STRUCT}\n"
    + member(0)
    + member(1).replace("%s", "%k"),
    "a dictionary again": "%x = llvm.load %p {alignment = 3} : !llvm.ptr -> i32\n"
    "%y = llvm.load %p {alignment = 3} : !llvm.ptr -> i64",
    "a known type as a block's argument": member(0) + f"llvm.br ^next(%s : {STRUCT})\n^next(%u: {STRUCT}):",
    "a known type that goes on": "llvm.br ^next(%p : !llvm.ptr)\n^next(%u: !llvm.ptr\n<3>):",
    "constants of one family": constants("1 : i8", "255 : i8", "-128 : i8", "0x7f : i8", "007 : i8"),
    "a constant too large": constants("1 : i8", "256 : i8"),
    "a float for an integer": constants("1 : i8", "2.0 : i8"),
    "floats of one family": constants(
        "1.0 : f32", "-2.5e3 : f32", "1.e40 : f32", "0x7FC00001 : f32", "0x1 : f32"
    ),
    "an integer for a float": constants("0x3F800000 : f32", "2 : f32"),
    "other offsets": "".join(address(offset) for offset in (1, 2, -3, 4, 1 << 30, "0x10")),
    "offsets after a negative one": "".join(map(address, (-1, -2, 3, 0, 999999999, -4))),
    "offsets from a constant": "%k = llvm.mlir.zero : !llvm.ptr\n"
    + "".join(
        address(offset).replace("%p", base) + f"llvm.store %a, %at{offset} : i32, !llvm.ptr\n"
        for offset, base in enumerate(["%k", "%p", "%p", "%k", "%p"])
    ),
    "a field past the end": "".join(
        f"%at{field} = llvm.getelementptr %p[0, {field}] : (!llvm.ptr) -> !llvm.ptr, {STRUCT}\n"
        for field in (1, 3, 4)
    ),
    "constants inserted one by one": f"%k0 = llvm.mlir.undef : {STRUCT}\n"
    + "".join(
        f"%c{at} = llvm.mlir.constant({at - 2} : i32) : i32\n"
        f"%k{at + 1} = llvm.insertvalue {value}, %k{at}[{at % 3}] : {STRUCT}\n"
        f"llvm.store %k{at + 1}, %p : {STRUCT}, !llvm.ptr\n"
        for at, value in enumerate(["%c0", "%c1", "%c2", "%a", "%c4"])
    ),
    "a constant with an annotation": "%c = llvm.mlir.constant(1 : i32) {nvvm.kernel} : i32\n"
    "%d = llvm.mlir.constant(2 : i32) {nvvm.kernel} : i32",
    "an offset too large": address(1) + address(1 << 31),
    "a number in a dictionary": address(1).replace("] :", "] {a.b = [1]} :")
    + address(2).replace("] :", "] {a.b = [1]} :"),
    "another symbol": "%x = llvm.mlir.addressof @f : !llvm.ptr\n%y = llvm.mlir.addressof @nope : !llvm.ptr",
    "a terminator too early": "llvm.br ^one\n^one:\nllvm.return\n^two:\nllvm.return",
    "a block twice": "llvm.br ^one\n^one:\nllvm.br ^two\n^two:\nllvm.br ^one\n^one:",
    "a block that is missing": "llvm.br ^one\n^one:\nllvm.br ^none\n^two:",
    "an argument twice": "llvm.br ^c(%a, %b : i32, i32)\n^c(%u: i32, %v: i32):\nllvm.br ^d(%u, %v : i32, i32)\n"
    "^d(%w: i32, %w: i32):",
    "an argument used early": "llvm.br ^c(%a : i32)\n^c(%u: i32):\nllvm.br ^d(%w : i32)\n^d(%w: i32):",
    "two edges to one block": "llvm.cond_br %t, ^c(%a : i32), ^d(%b : i32)\n^c(%u: i32):\n"
    "llvm.cond_br %t, ^d(%a : i32), ^d(%b : i32)\n^d(%w: i32):",
    "headers with comments": "llvm.br ^c(%a : i32)\n^c(%u: i32):  // pred: ^entry\nllvm.br ^d(%u : i32)\n"
    "^d(%w: i32):  // pred: ^c\nllvm.br ^e(%w : i32)\n^e(%v: i32):  // pred: ^e\n%x = llvm.add %v, %w : i32",
    "a value in a header's comment": "llvm.br ^c\n^c: // %u\nllvm.br ^d\n^d: // %w\n%x = llvm.add %w, %a : i32",
    "an op after a header's comment": "llvm.br ^c\n^c: //\r%u = llvm.add %a, %a : i32\nllvm.br ^d\n"
    "^d: //\r%w = llvm.add %a, %a : i32\n%x = llvm.add %w, %a : i32",
    "a value for a block": "llvm.br ^one\n^one:\nllvm.br %a\n^two:",
    "a branch that goes on": "llvm.br ^one\n^one:\nllvm.br ^two\n(%a : i32)\n^two(%u: i32):",
    "a known entry that is wrong elsewhere": "%x = llvm.add %a, %b {a.b = #llvm.fastmath<odd>} : i32\n"
    "%y = llvm.add %a, %b {a.c, overflowFlags = #llvm.overflow<odd>} : i32\n"
    "%zz = llvm.sub %a, %b {a.c, overflowFlags = #llvm.overflow<odd>} : i32",
    "a known entry twice": "%x = llvm.add %a, %b {a.b, a.c} : i32\n%y = llvm.add %a, %b {a.b, a.c, a.c} : i32",
    "a line that starts as the expected one": ADD
    + "".join(f"%x{n} = llvm.add %a, %b : i32{more}\n" for n, more in enumerate(["", "", "", "0"])),
    "the expected line with no name": ADD
    + ADD.replace("%x", "%y")
    + ADD.replace("%x", "%z").replace("%a", "%"),
    "a NUL for a name": ADD + "%y = llvm.add \0, %b : i32\n%z = llvm.add %a, %b : i32",
    "wide characters": ADD
    + "// \u20ac \U0001f600\n%y = llvm.add %a, %b {odd} : i32\n%z = llvm.add %a, %b {odd} : i32",
}


# Each follows `llvm.func @first(%a: i32, %b: i32) {`, whose first line the cache then knows.
HEADER = "llvm.func @{}({}: i32, %b: i32) {{{}\n{}\n}}{}\n"
AT_TOP = {
    "another function": HEADER.format("g", "%z", "", "llvm.return", ""),
    "a function twice": HEADER.format("first", "%a", "", "llvm.return", ""),
    "an argument twice": HEADER.format("g", "%b", "", "llvm.return", ""),
    "an intrinsic with a body": HEADER.format("llvm.trap", "%a", "", "llvm.return", ""),
    "a token for a function that is no intrinsic": "llvm.func @llvm.g(!llvm.token)\nllvm.func @h(!llvm.token)\n",
    "a label on the entry block": HEADER.format("g", "%a", "", "^entry:\nllvm.return", ""),
    "an empty body": HEADER.format("g", "%a", "", "", "") + HEADER.format("h", "%a", "", "llvm.return", ""),
    "a location after the body": HEADER.format("g", "%a", "", "llvm.br ^nowhere", ' loc("k.py":3:4)'),
    "a location after the brace": HEADER.format("g", "%a", ' loc("k.py":3:4)', "llvm.return", ""),
    "a body that never ends": HEADER.format("g", "%a", "", "llvm.return", "").removesuffix("}\n"),
    "no arguments, and no body": "llvm.func @g() {\n}\nllvm.func @h() {\nllvm.return\n}\n",
    "a block at the top": "llvm.func @g() {\nllvm.br ^b\n^b:\nllvm.return\n}\nllvm.return\nllvm.return\n^c:\n",
    "strings": "".join(
        f'llvm.mlir.global @g{at}("{text}")\n'
        for at, text in enumerate(["ab", "cd", r"\00\22", "abc", "%d", "%e"])
    ),
    "a bad string": 'llvm.mlir.global @g("ab")\nllvm.mlir.global @h("a\\q")\n',
    "declarations": "llvm.func @g(i32)\nllvm.func @h(i32)\nllvm.func @i(i32)\n{\n^b(%a: i32):\nllvm.return\n}\n",
    "globals": "".join(f"llvm.mlir.global @g{n}({n} : i8) : i8\n" for n in (1, 2, 255, 256, 2)),
    "a global that goes on": "llvm.mlir.global @g() : i8\nllvm.mlir.global @h() : i8\n"
    "{\n%0 = llvm.mlir.zero : i8\nllvm.return %0 : i8\n}\n",
}


@pytest.mark.parametrize("options", [{}, {"line_tables": True}], ids=["plain", "line tables"])
def test_every_sample_gives_the_same_answer_in_every_way(options):
    for name, text in modules():
        assert differing(text, **options) == [], name


@pytest.mark.parametrize("seed", range(8))
def test_random_modules_give_the_same_answer_in_every_way(seed):
    text = random_programs.module(random_programs.functions(seed, count=6, size=40).values())
    assert plain(text)[0] is not None
    assert differing(text, line_tables=bool(seed % 2)) == []


@pytest.mark.parametrize("trap", TRAPS)
def test_near_repeats_give_the_same_answer_in_every_way(trap):
    assert differing(function(f"{TRAPS[trap]}\nllvm.return", PARAMETERS)) == []


@pytest.mark.parametrize("trap", AT_TOP)
def test_near_repeats_of_symbols_give_the_same_answer_in_every_way(trap):
    assert differing("\n" + HEADER.format("first", "%a", "", "llvm.return", "") + AT_TOP[trap]) == []


def test_threads_that_share_the_caches_and_a_tree_get_their_own_answers():
    texts = [random_programs.module(random_programs.functions(seed, 3, 60).values()) for seed in range(4)]
    sources = [*texts, chain(2000), translator.parse(chain(2000))]
    expected = [plain(text)[0] for text in [*texts, chain(2000), chain(2000)]]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as threads:
            assert list(threads.map(translator.translate, sources * 3)) == expected * 3
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize("is_replayable", [False, True])
def test_a_users_op_sees_its_own_location(is_replayable):
    dialect = Dialect("mine", is_replayable=is_replayable)

    @dialect.op("line")
    class Line(Op):
        syntax = "{x}"
        x, res = operand(I32), result(I32)

        def lower(self, ir):
            return ir.binary("add", self.x, integer(I32, self.location.line))

    body = "".join(f'%v{line} = mine.line %a loc("k.py":{line}:1)\n' for line in (7, 8, 9))
    ir = translator.translate(function(body + "llvm.return", "%a: i32"), dialects=[dialect])
    assert re.findall(r"add i32 %0, (\d+)", ir) == ["7", "8", "9"]


def test_a_users_op_may_read_anything_and_keep_count():
    dialect, seen = Dialect("mine"), []

    @dialect.op("note")
    class Note(Op):
        syntax = "{x}"
        x = operand(I32)

        def lower(self, ir):
            seen.append((self.x.name, self.offset))

    text = function("mine.note %a\nmine.note %b\nmine.note %a\nllvm.return", "%a: i32, %b: i32")
    translator.translate(text, dialects=[dialect])
    assert seen == [(found[1], found.start()) for found in re.finditer(r"mine.note (%\w)", text)]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("i8, i1, i1, i1, i16, i1, i1", "i8, i1, i1, i1, i16, i1, i1"),
        ("ptr, ptr, ptr, ptr <3>, ptr", "ptr, ptr, ptr, ptr addrspace(3), ptr"),
        ("i8, i8, i8,i8 , i8", "i8, i8, i8, i8, i8"),
    ],
)
def test_runs_of_one_type_keep_their_length(fields, expected):
    assert f"@f({{ {expected} }})" in translator.translate(f"llvm.func @f(!llvm.struct<({fields})>)")


def test_each_index_is_spelt_as_its_own():
    ir = translator.translate(function(member(2) + member(0) + member(1) + "llvm.return", f"%s: {STRUCT}"))
    assert [line[-5:] for line in ir.splitlines() if "extractvalue" in line] == ["%0, 2", "%0, 0", "%0, 1"]


def test_an_index_of_many_digits_is_spelt_whole():
    array, indices = "!llvm.array<100000000000 x i8>", [99999999999, 7, 12345678901, 999999999]
    lines = [f"%m{at} = llvm.extractvalue %s[{index}] : {array}\n" for at, index in enumerate(indices)]
    text = function("".join(lines) + "llvm.return", f"%s: {array}")
    assert differing(text) == []


def test_repeated_lines_are_whole_ops_in_the_tree():
    module = translator.parse(chain(5))
    block = module.ops[0].body.blocks[0]
    ops = list(block.ops)
    assert [op.name for op in ops] == ["llvm.add"] * 5 + ["llvm.return"]
    assert [op.results[0].name for op in ops[:5]] == ["%v1", "%v2", "%v3", "%v4", "%v5"]
    assert all(later.operands[0] is op.results[0] for op, later in pairwise(ops))
    assert translator.translate(module) == translator.translate(chain(5))
    assert list(module.walk())[2:] == ops


def test_a_repeated_lines_result_can_be_renamed():
    module = translator.parse(chain(5))
    value = module.ops[0].body.blocks[0].ops[3].results[0]
    value.name = "%sum"
    assert value.name == "%sum"
    assert translator.translate(module) == translator.translate(chain(5))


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
    monkeypatch.setattr(cache, "_MOST_BYTES", 1 << 15)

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
