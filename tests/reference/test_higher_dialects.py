"""The higher dialects against mlir-opt 22: what it accepts, what it prints, and what its lowering computes."""

import re
import subprocess
import sys

import numpy as np
import pytest
import structured_programs
from host import Program
from samples import ROOT, quietly

import translator

PASSES = [
    *("--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf", "--convert-vector-to-llvm"),
    *("--arith-expand", "--convert-to-llvm", "--reconcile-unrealized-casts"),
]
# Each sample of MLIR 22's own syntax.
SAMPLES = [
    path
    for path in [*sorted(ROOT.glob("tests/lit/kernels/*.mlir")), ROOT / "examples/mxfp4_portable.mlir"]
    if path.stem not in ("invalid", "generations", "host-left-out", "converted")
]


def run(*command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]
    return done.stdout


@pytest.mark.parametrize("batch", range(3))
def test_random_programs_compute_the_same(batch, tool):
    seeds = range(12 * batch, 12 * batch + 12)
    source = "".join(structured_programs.program(f"f{seed}", seed) for seed in seeds)
    lowered = run(tool("mlir-opt-22"), *PASSES, text=source)
    theirs = Program(run(tool("mlir-translate-22"), "--mlir-to-llvmir", text=lowered))
    ours = Program(
        translator.translate(source, target="host" if batch else None, strict=True), optimise=batch == 2
    )
    for seed in seeds:
        found, expected, before = (structured_programs.arguments(seed) for _ in range(3))
        ours.call(f"f{seed}", *found)
        theirs.call(f"f{seed}", *expected)
        assert not np.array_equal(expected[2], before[2]), seed
        for mine, other in zip(found, expected, strict=True):
            assert np.array_equal(mine, other, equal_nan=True), seed


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_both_forms_pass_through_mlir_opt(path, tool):
    text = path.read_text()
    ir, module = translator.translate(text, target="sm_100a"), quietly(translator.parse, text)
    for generic in (False, True):
        printed = translator.to_mlir(module, generic=generic)
        reprinted = run(
            tool("mlir-opt-22"), *["--mlir-print-op-generic"] * generic, "--mlir-print-debuginfo", text=text
        )
        assert translator.translate(reprinted, target="sm_100a") == ir
        assert run(tool("mlir-opt-22"), text=printed) == run(tool("mlir-opt-22"), text=text)
        assert translator.translate(printed, target="sm_100a") == ir


# IREE's MLIR lacks the dlti dialect.
@pytest.mark.parametrize(
    "path", [each for each in SAMPLES if each.stem != "index-width"], ids=lambda path: path.stem
)
def test_what_mlir_main_prints_gives_the_same_ir(path, tool):
    tool("iree-lld")
    text = path.read_text()
    script = (
        "import sys; from iree.compiler import ir\n"
        "with ir.Context(): op = ir.Module.parse(sys.stdin.read()).operation\n"
        "print(op.get_asm(enable_debug_info=True), end=chr(0))\n"
        "print(op.get_asm(enable_debug_info=True, print_generic_op_form=True))"
    )
    generic = run(tool("mlir-opt-22"), "--mlir-print-op-generic", "--mlir-print-debuginfo", text=text)
    # Main reads MLIR 22's generic form, but for the spelling of these enums.
    generic = re.sub(r"#(gpu|index)<(\w+) (\w+)>", r"#\1.\2<\3>", generic).replace("gpu.kernel", "kernel")
    for printed in run(sys.executable, "-c", script, text=generic).split("\0"):
        assert translator.translate(printed, target="sm_100a") == translator.translate(text, target="sm_100a")
