"""Fuzzes the compiled loops against their Python twin: `python tests/fuzz_native.py [SEED [ROUNDS]]`.

As a script, it builds the extension with AddressSanitizer and UndefinedBehaviorSanitizer, which needs GCC.
"""

import importlib.util
import os
import random
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import random_programs
from samples import ROOT, modules
from variants import plain, sampled

from translator import fastpath
from translator.fastpath import portable
from translator.fastpath.records import KnownLine, Plan, Row
from translator.ir.operation import Op, Repeat, Shape, Value
from translator.ir.types import I32

KEY_PIECES = [*" ([,-+@.0019eExfg_$\0:{", " 0x", " 1.", " -", "e-"]
MLIR_PIECES = [
    "%",
    "%a",
    "%b.1",
    "^",
    "^bb",
    " loc(",
    "loc(",
    "(",
    ")",
    " ",
    "\n",
    "\r\n",
    "\0",
    "é",
    "€",
    "😀",
    "\udc80",
]
IR_PIECES = [
    "\1",
    "\2",
    "\3",
    "\4",
    "abcdefgh",
    "0",
    "1",
    "7",
    "0000000001",
    "\n",
    "\n",
    " = ",
    "{",
    "\0",
    "€",
]
FORMAT_PIECES = [
    "{0}",
    "{1}",
    "{2}",
    "{9}",
    "{{",
    "}}",
    "{",
    "}",
    "{x}",
    "{00000000000}",
    "a",
    "abcdefgh",
    "€",
    "\n",
]


def soup(rng, pieces):
    return "".join(rng.choices(pieces, k=rng.randrange(16)))


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except LookupError:
        return "a look-up failed"


def compare_on_text(native, rng):
    """The functions that scan text give just what their twins give."""
    text = soup(rng, MLIR_PIECES)
    start = rng.randrange(len(text) + 2)
    assert native.split_line(text, start) == portable.split_line(text, start), (text, start)

    key = soup(rng, KEY_PIECES)
    assert native.split_literals(key) == portable.split_literals(key), key

    lines, numbers = soup(rng, IR_PIECES), rng.choice([[], [5, 4], list(range(99, 0, -1))])
    samples = portable.find_samples(lines, set(), set())
    assert native.find_samples(lines, set(), set()) == samples, lines
    for nodes in (None, {0: 3, 1: 10}):
        arguments = lines, numbers, None, nodes
        assert outcome(native.write_lines, *arguments) == outcome(portable.write_lines, *arguments), arguments


def compare_on_names(native, rng):
    """The table of names holds what a dictionary would, as it grows and shrinks."""
    tables = native.Names(), portable.Names()
    for number in range(rng.choice([10, 1000])):
        name, kept = f"%{'long_' * rng.randrange(3)}{rng.randrange(300)}", rng.randrange(number + 1)
        ours, theirs = [(table.get(name), table.setdefault(name, number), len(table)) for table in tables]
        assert ours == theirs, name
        for table in tables if rng.random() < 0.01 else ():
            table.truncate(kept)
    assert list(tables[0]) == list(tables[1])


def pass_nonsense(native, rng):
    """Records of the wrong form raise, and corrupt nothing."""
    value, shape = Value(I32, "%a"), Shape(None, {}, {}, (), (), {})

    def some():
        flat = [None, 0, 1, -1, 1 << 70, "", "%a", value, I32, (), [], {}]
        return rng.choice([*flat, tuple(rng.choices(flat, k=rng.randrange(6))), ((rng.randrange(-1, 3), 1),)])

    def spoilt(record):
        return rng.choices(
            [tuple(some() if rng.random() < 0.15 else each for each in record), some()], [9, 1]
        )[0]

    known = spoilt(KnownLine(shape, I32, (I32,), (1,), ((1, 1),)))
    plan = spoilt(Plan(soup(rng, FORMAT_PIECES), 1, 2, None, ((0,),)))
    step = rng.choice([Repeat(I32, "%r", shape), Row.__new__(Row), Op()])
    for name, member in (
        ("shared", shape),
        ("operands", spoilt([value])),
        ("loc", None),
        ("source", some()),
        ("second", some()),
        ("results", some()),
    ):
        with suppress(AttributeError):
            setattr(step, name, member)
    values = native.Names()
    values.setdefault("%a", rng.choice([value, value, some()]))
    steps, text, lines = [step, some()], f"%r = op %a{soup(rng, MLIR_PIECES)}\n", soup(rng, IR_PIECES)
    for function, *arguments in (
        (
            native.read_lines,
            text,
            rng.randrange(-1, 2),
            {},
            lambda key: known,
            {},
            lambda *_: some(),
            values,
            [],
        ),
        (native.find_operands, known, ["%r", rng.choice(["%a", some()])], values),
        (native.split_literals, rng.choice(["€ 1", some()])),
        (values.get, some()),
        (values.setdefault, some(), some()),
        (values.truncate, some()),
        (native.steps_to_verify, rng.choice([steps, some()])),
        (native.check_dominance, steps, rng.randrange(-1, 3), {value}, []),
        (native.may_fold, plan, (value,), {value: 0}),
        (
            native.replay_plans,
            steps,
            0,
            {shape: plan},
            {value: "%0"},
            {},
            {},
            {},
            lambda _: rng.choice(["", some()]),
            0,
        ),
        (
            native.write_lines,
            lines,
            some(),
            {each: some() for each, *_ in portable.find_samples(lines, set(), set())},
            some(),
        ),
    ):
        with suppress(TypeError, LookupError, OverflowError, AttributeError, UnicodeError):
            function(*arguments)


def compare_on_module(native, rng):
    """A damaged module gets the same answer as with no fast path at all."""
    if rng.random() < 0.5:
        text = rng.choice(modules())[1]
    else:
        text = random_programs.module(random_programs.functions(rng.random(), count=2, size=20).values())
    lines = text.split("\n")
    for _ in range(rng.randrange(4)):
        line, at = rng.choice(lines), rng.randrange(len(lines))
        cut = rng.randrange(len(line) + 1)
        changes = [
            line,
            line[:cut],
            line[:cut] + rng.choice([*MLIR_PIECES, "9", "-"]) + line[cut + rng.randrange(2) :],
        ]
        lines.insert(rng.choice([at, lines.index(line) + 1]), rng.choice(changes))
    text = "\n".join(lines)
    with patch.object(fastpath, "loops", native):
        assert sampled(text) == plain(text), text


def fuzz(native, seed, rounds):
    rng = random.Random(seed)
    for _ in range(rounds):
        compare_on_module(native, rng)
        compare_on_names(native, rng)
        for _ in range(50):
            compare_on_text(native, rng)
            pass_nonsense(native, rng)


def main(seed="0", rounds="100", library=None):
    if library:
        spec = importlib.util.spec_from_file_location("translator.fastpath._native", library)
        fuzz(importlib.util.module_from_spec(spec), seed, int(rounds))
        print(f"{rounds} rounds from the seed {seed}: no fault")
        return 0
    with tempfile.TemporaryDirectory() as folder:
        library, source = Path(folder, "_native.so"), ROOT / "translator/fastpath/_native.c"
        flags = "-g -O1 -shared -fPIC -fsanitize=address,undefined -fno-sanitize-recover=all"
        flags += " -Wall -Wextra -Wno-unused-parameter -Werror"
        subprocess.run(
            ["gcc", *flags.split(), f"-I{sysconfig.get_path('include')}", source, "-o", library], check=True
        )
        runtimes = [
            subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True).strip()
            for name in (
                "libasan.so",
                "libstdc++.so",
            )  # the sanitizer must find the second when LLVM is loaded
        ]
        # Python's own allocator would hide overruns, and Python frees little at its exit.
        settings = {
            "LD_PRELOAD": " ".join(runtimes),
            "PYTHONMALLOC": "malloc",
            "ASAN_OPTIONS": "detect_leaks=0",
        }
        return subprocess.run(
            [sys.executable, __file__, seed, rounds, library], env=os.environ | settings
        ).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
