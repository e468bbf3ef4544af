import json
import sys

import pytest

from translator import Diagnostic
from translator.cli.report import render, show


def at(line, column, **more):
    return Diagnostic("wrong", code="test", filename="k.mlir", line=line, column=column, **more)


def test_source_line_caret_hint_and_note():
    note = Diagnostic("from here", code="test", severity="note", filename="k.py", line=1, column=1)
    assert render([at(2, 3, hints=["try this"], notes=[note])], "one\r\nan op\r\n").splitlines() == [
        "k.mlir:2:3: error: wrong",
        "an op",
        "  ^",
        "  hint: try this",
        "k.py:1:1: note: from here",
    ]


@pytest.mark.parametrize("before", ["\t\t", "\x1b[31m\0", "\udcff", "x" * 100_000])
def test_the_caret_stays_under_its_character(before):
    _, line, caret = render([at(1, len(before) + 1)], f"{before}!{'y' * 1000}").splitlines()
    assert line[caret.index("^")] == "!"
    assert line.isprintable()
    assert len(line) < 200


def test_wide_characters_take_two_columns():
    assert render([at(1, 3)], "漢字!").splitlines()[2] == "    ^"


def test_no_line_means_no_excerpt():
    assert render([at(0, 0), at(9, 1)], "text") == "k.mlir: error: wrong\nk.mlir:9:1: error: wrong\n"


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(capsys, monkeypatch, no_colour, coloured):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", no_colour)
    monkeypatch.setenv("TERM", "xterm")
    show([at(1, 1)], "x")
    assert ("\x1b[" in capsys.readouterr().err) == coloured


def test_json_is_an_object_a_line(capsys):
    show([at(1, 2, hints=["h"]), at(3, 4)], "x", "json")
    first, second = map(json.loads, capsys.readouterr().err.splitlines())
    assert (first["column"], first["hints"], first["code"], second["line"]) == (2, ["h"], "test", 3)
