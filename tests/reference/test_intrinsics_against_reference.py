"""Every `llvm.intr` op of MLIR 22, as our lit files use it, gives the reference's bytes and prints back."""

import subprocess
from pathlib import Path

import pytest
from sweep import assert_same

import translator

LIT = Path(__file__).parent.parent / "lit" / "llvm"
FILES = [f"intrinsics-{family}.mlir" for family in ("math", "vector", "memory", "control")]


@pytest.mark.parametrize("name", FILES)
def test_same_bytes(tool, name):
    assert_same(tool("mlir-translate-22"), [(LIT / name).read_text()])


@pytest.mark.parametrize("name", [*FILES, "debug-info.mlir"])
def test_the_reference_reads_what_we_print(tool, name):
    for text in (LIT / name).read_text().split("// -----\n"):
        printed = translator.to_mlir(translator.parse(text))
        command = [tool("mlir-translate-22"), "--mlir-to-llvmir"]
        done = subprocess.run(command, input=printed, capture_output=True, text=True)
        assert done.stdout == translator.translate(printed, filename="<stdin>"), done.stderr
