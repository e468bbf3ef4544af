import subprocess
import sys
from unittest import mock

import pytest
import triton
import triton.language as tl
from arrays import only, zeros
from samples import ROOT
from triton._C.libtriton import llvm

import translator


@pytest.mark.parametrize("target", ["sm_100a", "gfx950"])
def test_the_example_is_right_and_reports_the_line_of_its_mistake(target):
    script = ROOT / "examples/triton_on_cpu/matmul.py"
    lines = subprocess.check_output([sys.executable, script, target], text=True).splitlines()
    assert lines[0] == "equal to NumPy's: True"
    assert "out of bounds" in lines[1]
    assert "tl.load(a " in script.read_text().splitlines()[int(lines[3].split(":")[1]) - 1]


@triton.jit
def fill(out):
    tl.store(out + tl.arange(0, 128), 1)


@only("sm_90a")
def test_tritons_live_module_is_a_source(chip, monkeypatch):
    monkeypatch.setattr(triton.knobs.compilation, "always_compile", True)
    to_module, found = llvm.to_module, []

    def compile_too(module, context):
        found.append(translator.compile(module, target=chip, emit="asm").text)
        return to_module(module, context)

    with mock.patch.object(llvm, "to_module", compile_too):
        fill[(1,)](zeros(128))
    assert ".entry fill(" in found[0]
