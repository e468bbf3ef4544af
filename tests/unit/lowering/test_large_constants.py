"""Tables of numbers take a short way through reading and spelling, which must agree with the element by element one."""

import random
import struct

import pytest
from samples import answer, function
from variants import differing, plain

import translator
from translator.ir.floats import FORMATS

WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i24": 24, "i32": 32, "i64": 64, "i128": 128}
WIDTHS |= {"f16": 16, "bf16": 16, "f32": 32, "f64": 64, "f80": 80, "f128": 128}


def table(elements, type, count):
    return f"llvm.mlir.global @g(dense<{elements}> : tensor<{count}x{type}>) : !llvm.array<{count} x {type}>"


def one_by_one(tokens, type):
    """The same global, filled with insertvalue."""
    array = f"!llvm.array<{len(tokens)} x {type}>"
    lines = [f"llvm.mlir.global @g() : {array} {{", f"%a0 = llvm.mlir.zero : {array}"]
    for at, token in enumerate(tokens):
        lines.append(f"%c{at} = llvm.mlir.constant({token} : {type}) : {type}")
        lines.append(f"%a{at + 1} = llvm.insertvalue %c{at}, %a{at}[{at}] : {array}")
    return "\n".join([*lines, f"llvm.return %a{len(tokens)} : {array}", "}"])


@pytest.mark.parametrize("type", WIDTHS)
def test_listed_numbers(type):
    rng, width = random.Random(type), WIDTHS[type]
    if type in FORMATS:
        tokens = [f"{rng.uniform(-2, 2):.9f}e{rng.randrange(-9, 4)}" for _ in range(40)] + ["-0.0", "1.0e-44"]
    else:
        tokens = [str(rng.randrange(-(1 << width - 1), 1 << width)) for _ in range(40)]
    for listed in (tokens, [*tokens, "1.0e400", "7.0e38"] if type in FORMATS else [*tokens, "0x1"]):
        expected = translator.translate(one_by_one(listed, type))
        assert translator.translate(table(f"[{', '.join(listed)}]", type, len(listed))) == expected


@pytest.mark.parametrize("type", ["i8", "i16", "i24", "i32", "i64", "f16", "bf16", "f32", "f64"])
def test_hex_data(type):
    rng, size = random.Random(type), WIDTHS[type] // 8
    elements = [rng.randbytes(size) for _ in range(40)]
    for data in (elements, [*elements, struct.pack("<I", 0x7F800001).rjust(size, b"\0")[-size:]]):
        expected = translator.translate(one_by_one([f"0x{each[::-1].hex()}" for each in data], type))
        assert translator.translate(table(f'"0x{b"".join(data).hex()}"', type, len(data))) == expected


@pytest.mark.parametrize("type", ["i16", "i32", "i64", "i24", "f16", "bf16", "f32"])
def test_a_long_table_is_spelt_as_llvm_prints_it(type):
    rng, size = random.Random(type), WIDTHS[type] // 8
    edges = [0, 1, (1 << 8 * size) - 1, 1 << 8 * size - 1, (1 << 8 * size - 1) - 1]
    data = b"".join(each.to_bytes(size, "little") for each in edges) + rng.randbytes(995 * size)
    listed = [*edges, *range(-995, 0)] if type[0] == "i" else [each / 8 for each in range(1000)]
    text = table(f'"0x{data.hex()}"', type, 1000).replace(" : !llvm", " {alignment = 16} : !llvm")
    text += "\n" + table(listed, type, 1000).replace("@g", "@h")
    text += f'\nllvm.mlir.global @like_a_stand_in("{"0" * 32}")\n'
    text += function(
        "%g = llvm.mlir.addressof @g : !llvm.ptr\n"
        f"%at = llvm.getelementptr %g[900] : (!llvm.ptr) -> !llvm.ptr, {type}\nllvm.return %at : !llvm.ptr",
        "",
        "!llvm.ptr",
    )
    assert plain(text)[0] is not None
    assert differing(text) == []


@pytest.mark.parametrize(
    ("elements", "type", "words"),
    [
        ("[1, 256]", "i8", "256 does not fit"),
        ("[1, 2.0]", "i8", "is a float"),
        ("[1.0, 2]", "f32", "is an integer"),
    ],
)
def test_a_faulty_element_is_named(elements, type, words):
    assert words in answer(table(elements, type, 2))[1][0]


def test_a_table_can_still_be_folded():
    array = "!llvm.array<2 x array<2 x i32>>"
    body = f"%t = llvm.mlir.constant(dense<[[1, -2], [0, 0]]> : tensor<2x2xi32>) : {array}\n"
    body += f"%e = llvm.extractvalue %t[0, 1] : {array}\nllvm.return %e : i32"
    assert "ret i32 -2" in translator.translate(function(body, "", "i32"))
