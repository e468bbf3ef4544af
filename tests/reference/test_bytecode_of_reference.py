"""Every module of ours that mlir-opt 22 reads gives the same IR from its bytecode as from its text."""

import subprocess

from bytecode_layouts import TABLE, layouts
from samples import quietly, valid_modules

import translator

# MLIR 22's writer drops a compile unit's split file name, and tells a unit inside a generic subrange from no other.
DAMAGED_BY_THE_WRITER = ("splitDebugFilename", "di_generic_subrange")


def test_the_layouts_are_those_of_the_headers(tool):
    tool("mlir-opt-22")
    rows = [line.split() for line in TABLE.read_text().splitlines()]
    stored = {name: words for name, releases, *words in rows if "22" in releases}
    assert stored == dict(layouts("/usr/lib/llvm-22/include"))


def test_our_modules(tool):
    command, compared = [tool("mlir-opt-22"), "--allow-unregistered-dialect"], 0
    for number, (name, text, _) in enumerate(valid_modules()):
        printed = subprocess.run(
            [*command, "--mlir-print-debuginfo"], input=text.encode(), capture_output=True
        )
        if printed.returncode or any(word in text for word in DAMAGED_BY_THE_WRITER):
            continue
        flags = ["--emit-bytecode", f"--emit-bytecode-version={5 + number % 2}"]
        written = subprocess.run([*command, *flags], input=text.encode(), capture_output=True, check=True)
        assert quietly(translator.translate, written.stdout) == quietly(
            translator.translate, printed.stdout
        ), name
        compared += 1
    assert compared > 40
