"""A user's lit suite, whose configuration is two lines, run with no virtual environment activated."""

import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

COPY = """; RUN: llc -mtriple=nvptx64 -mcpu=sm_90 -mattr=+ptx88 < %s | FileCheck %s
define i32 @f(i32 %x) {
  ret i32 %x
}
"""
TESTS = {
    "llvm22.ll": f"{COPY}; CHECK: ld.param.b32\n",
    "llvm24.ll": f"{COPY}; CHECK: ld.param::func.b32\n",
    "ours.ll": "; RUN: llc --version | FileCheck %s\n; CHECK: gpu-\n",
    "reworded.mlir": """// RUN: mlir-translate --mlir-to-llvmir -verify-diagnostics %s
        llvm.func @f() {
          llvm.retrun // expected-error {{in the words of another tool}}
        }""",
    "status.mlir": "// RUN: not mlir-translate %t.missing 2>&1 | FileCheck %s\n// CHECK: cannot read\n",
    "mismatch.mlir": "// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s\n// CHECK: define\n",
}


@pytest.mark.parametrize(
    ("parameters", "passing"),
    [
        ([], {"llvm22.ll"}),
        (["filecheck=filecheck"], {"llvm22.ll"}),
        (["llvm_version=24", "verify_diagnostics=by-line"], {"llvm24.ll", "reworded.mlir"}),
    ],
)
def test_tools_are_mapped_and_parameters_take_effect(tmp_path, parameters, passing):
    (tmp_path / "lit.cfg.py").write_text(
        "import translator.lit\ntranslator.lit.configure(config, lit_config)\n"
    )
    for name, text in TESTS.items():
        (tmp_path / name).write_text(text)
    command = [
        Path(sysconfig.get_path("scripts"), "lit"),
        tmp_path,
        *(f"--param={each}" for each in parameters),
    ]
    printed = subprocess.run(command, env={"PATH": os.defpath}, capture_output=True, text=True).stdout
    results = [line.split() for line in printed.splitlines() if line.startswith(("PASS:", "FAIL:"))]
    assert len(results) == len(TESTS), printed
    assert {words[3] for words in results if words[0] == "PASS:"} == {*passing, "ours.ll", "status.mlir"}
    assert {path.name for path in tmp_path.iterdir()} == {*TESTS, "lit.cfg.py"}
