"""MLIR 22 gives the same IR for what we print of other generations' text as we give for that text."""

import subprocess
from pathlib import Path

import pytest

import translator

TEXT = (Path(__file__).parents[1] / "lit" / "nvvm" / "printed-for-22.mlir").read_text()


@pytest.mark.parametrize("generic", [False, True])
def test_stand_ins_mean_the_same(tool, generic):
    printed = translator.to_mlir(translator.parse(TEXT, mlir_version=20), generic=generic)
    for command in (
        [tool("mlir-opt-22"), "--convert-nvvm-to-llvm"],  # for the predicated copy
        [tool("mlir-translate-22"), "--mlir-to-llvmir"],
    ):
        done = subprocess.run(command, input=printed, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        printed = done.stdout
    assert printed == translator.translate(TEXT, mlir_version=20)
