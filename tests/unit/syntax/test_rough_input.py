"""Files as people save them, input past the limits, and damaged programs."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from samples import ROOT, answer, function, valid_modules, without_comments

import translator
from translator.support import limits

KERNEL = (ROOT / "examples/mxfp4_matmul.mlir").read_text()
TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|->|vector<\w+>|[!#]?\w+\.\w+(?=<)<|[%@^#!-]?[\w.]+|\S')
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace("  ", "\t"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "no last newline": str.rstrip,
    "latin-1 comments": lambda text: text.replace("\n", " // caf\udce9 %x = {\n"),
    "one line": lambda text: without_comments(re.sub(r"//.*", "", text)).replace("\n", " "),
    "a token on each line": lambda text: "\n".join(TOKEN.findall(re.sub(r"//.*", "", text))),
}


def first_error(text):
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(text)
    return caught.value.diagnostics[0]


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_saved_gives_the_clean_files_result(way):
    assert translator.translate(SAVED_AS[way](KERNEL)) == translator.translate(KERNEL)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (KERNEL.encode("utf-16"), "UTF-16"),
        (KERNEL.encode("utf-16-be"), "UTF-16"),
        (b"ML\xefR\x0dMLIR22\0", "MLIR bytecode"),
        (b"BC\xc0\xde5\x14", "LLVM bitcode"),
        (b"; ModuleID = 'm'\ndefine void @f() {\n ret void\n}", "LLVM IR"),
        (b"define void @f() {\n ret void\n}", "LLVM IR"),
    ],
)
def test_other_kinds_of_file_are_named(data, cause):
    assert f"the input is {cause}," in first_error(data.decode(errors="surrogateescape")).message


def test_awkward_text_stays_text():
    awkward = r"a\22b\0A\00}{%0\5C\01\02" + "\udce9"
    in_ir = r"a\22b\0A\00}{%0\\\01\02\E9"
    asm = f'llvm.inline_asm "{awkward}", "" : () -> () loc("{awkward}":1:1)\n'
    ir = translator.translate(f'llvm.mlir.global @s("{awkward}")\n' + function(asm * 2 + "llvm.return"))
    assert f'c"{in_ir}"' in ir and ir.count(f'asm "{in_ir}"') == 2
    assert r'declare void @"a\22()\0Adefine"()' in translator.translate(r'llvm.func @"a\22()\0Adefine"()')


def doubling(sigil, first, wrap):
    return f"{sigil}a0 = {first}\n" + "".join(
        f"{sigil}a{n + 1} = {wrap.format(f'{sigil}a{n}')}\n" for n in range(60)
    )


@pytest.mark.parametrize(
    "text",
    [
        "#a = " + "[" * 100_000,
        "!a = " + "!llvm.array<1 x " * 100_000,
        "module {" * 100_000,
        "#a = " + "9" * 1_000_000,
        "!a = i99999999",
        doubling("!", "i8", "!llvm.struct<({0}, {0})>"),
        doubling("#", "[1]", "[{0}, {0}]"),
        "!a0 = i8\n" + "".join(f"!a{n + 1} = !llvm.array<1 x !a{n}>\n" for n in range(1000)),
        "llvm.mlir.global @g(dense<1> : tensor<4000000000xi32>) : !llvm.array<4000000000 x i32>",
        doubling("!", "i8", "!llvm.struct<({0}, {0})>").partition("!a17")[0]
        + function("".join(f"%u{n} = llvm.mlir.undef : !a16\n" for n in range(500))),
        "".join(f"#s{n} = sparse<[[0]], [1]> : tensor<4000000xi32>\n" for n in range(100)),
        f'#text = "{"a" * 500_000}"\n' + "".join(f"llvm.mlir.global @g{n}(#text)\n" for n in range(500)),
        "".join(
            f"llvm.mlir.global @g{n}(dense<1> : tensor<1000000xi32>) : !llvm.array<1000000 x i32>\n"
            for n in range(100)
        ),
        function(
            "%c = llvm.mlir.constant(dense<1> : tensor<100000xi32>) : !llvm.array<100000 x i32>\n"
            + "".join(f"%v{n} = llvm.freeze %c : !llvm.array<100000 x i32>\n" for n in range(500))
            + "llvm.return"
        ),
    ],
    ids=range(14),
)
def test_input_past_a_limit_is_refused(text):
    error = first_error(text)
    assert error.code == "limit" and error.line > 0


def test_input_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "INPUT_CHARACTERS", 100)
    assert first_error(KERNEL).code == "limit"


def test_independent_errors_are_all_reported_and_their_echoes_are_not():
    body = """%a = llvm.ad %x, %x : i32
    %b = llvm.add %a, %x : i32
    %c = llvm.fadd %x, %x : i32
    %d = llvm.add %x %x : i32
    %e = llvm.add %d, %missing : i32
    llvm.return"""
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(function(body, "%x: i32"))
    assert [(found.line, found.code) for found in caught.value.diagnostics] == [
        (2, "unknown-op"),
        (4, "type-mismatch"),
        (5, "syntax"),
        (6, "undefined-value"),
    ]


def test_errors_stop_at_a_cap():
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(function("llvm.nothing\n" * 500))
    assert len(caught.value.diagnostics) == limits.ERRORS


def test_a_function_may_have_very_many_blocks():
    chain = "".join(f"llvm.cond_br %c, ^b{n}, ^exit\n^b{n}:\n" for n in range(3000))
    assert (
        translator.translate(function(chain + "llvm.br ^exit\n^exit:\nllvm.return", "%c: i1")).count("br i1")
        == 3000
    )


@st.composite
def damaged_programs(draw):
    short = [text for _, text, _ in valid_modules() if len(text) < 20_000]
    tokens = re.split(f"({TOKEN.pattern})", without_comments(draw(st.sampled_from(short))))
    places = st.integers(0, len(tokens) - 1)
    extremes = st.sampled_from(
        ["0", "-1", "4294967296", "i0", "f8E5M2", "[]", "{}", '""', "!llvm.void", "\0"]
    )
    for _ in range(draw(st.integers(1, 3))):
        tokens[draw(places)] = draw(st.just("") | places.map(tokens.__getitem__) | extremes)
    return "".join(tokens)


@settings(
    max_examples=300, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(damaged_programs())
def test_a_damaged_program_gets_verified_ir_or_an_orderly_error(text):
    ir, said = answer(text)
    assert ir or said
    assert not any("internal error" in words for words in said)
    assert (ir, said) == answer(text, fast_path=False)
