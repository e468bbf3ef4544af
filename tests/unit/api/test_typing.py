"""mypy accepts right frontends, and catches each kind of mistake."""

import re
import subprocess

from samples import ROOT, snippets

# Each line with a comment must get exactly that error, and no other line any.
MISTAKES = """
from typing import assert_type

import translator
from translator import Value, enums
from translator.blockscale import InstructionDescriptor, SharedMemoryDescriptor, check_instruction_descriptor
from translator.blockscale import tiled_scale_offset
from translator.ops import arith, llvm, nvvm, rocdl
from translator.types import F32, I32, I64


def build(b: translator.Builder, x: Value) -> None:
    nvvm.shfl_snyc(-1, x, 1, 31, "up")  # attr-defined
    llvm.fadd(x)  # call-arg
    llvm.load(x)  # call-arg
    llvm.fadd(x, x, x)  # call-arg arg-type
    llvm.fadd(x, x, fastmth="nnan")  # call-arg
    rocdl.mfma_scale_f32_16x16x128_f8f6f4(x, x, x, "fp4_e2m1", "fp4_e2m1", scale_a=x)  # call-arg
    nvvm.shfl_sync(-1, x, 1, 31, kind="butterfly")  # arg-type
    nvvm.shfl_sync(-1, x, 1, 31, kind=enums.VoteKind.ALL)  # arg-type
    nvvm.convert_f32x2_to_f4x2(x, x, "e4m3")  # arg-type
    rocdl.sched_barrier(enums.MatrixFormat.FP4_E2M1)  # arg-type
    arith.addf(x, x, fastmath=enums.FastMath.NNAN)  # arg-type
    llvm.add(x, 1.5)  # arg-type
    llvm.load(0, F32)  # arg-type
    llvm.add(x, nvvm.barrier0())  # func-returns-value arg-type
    llvm.add(x, nvvm.mbarrier_arrive(x))  # arg-type
    llvm.add(x, b.declare("note")())  # arg-type
    arith.mului_extended(x, x)[2]  # misc
    first, second = llvm.add(x, x)  # misc
    b.for_(0, x, carry=[0])  # list-item
    x + "1"  # arg-type
    assert_type((2 * x + 1.5) // x < -abs(x) & 1, Value)
    assert_type(divmod(x, 32), tuple[Value, Value])
    assert_type(tiled_scale_offset(x, 1, 4), Value)
    assert_type(tiled_scale_offset(0, 1, 4), int)
    assert_type(nvvm.read_ptx_sreg_tid_x(), Value)
    assert_type(nvvm.mbarrier_arrive(x, result=I64), Value)
    assert_type(b.declare("exp", [F32], F32)(x), Value)
    assert_type(llvm.fadd(x, 1, fastmath=enums.FastMath.NNAN | enums.FastMath.NSZ), Value)


def read(op: translator.Op) -> None:
    op.kind  # attr-defined
    if isinstance(op, nvvm.Tcgen05MmaBlockScaleOp):
        assert_type(op.kind, enums.BlockScaleKind)
        assert_type(op.scale_a, Value)
        op.knid  # attr-defined
        op.kind is enums.MmaKind.F16  # comparison-overlap
    match op:
        case llvm.LoadOp(alignment=alignment):
            assert_type(alignment, int | None)


translator.compile("", emit="ptx")  # arg-type
InstructionDescriptor("mxfp4", 128, 128, "e2m1", "e2m1")  # arg-type
InstructionDescriptor("mxf4", 128, 128, "fp4", "e2m1")  # arg-type
InstructionDescriptor("mxf4", 128, 128, "e2m1", "e2m1", scale_type="e8m0")  # arg-type
SharedMemoryDescriptor(0, 16, 512, swizzle="64B")  # arg-type
check_instruction_descriptor(0, "fp16")  # arg-type
"""


def test_mypy(tmp_path, tool):
    """One run serves all the files, since starting it takes seconds."""
    files = {
        f"{page}.py": "\n".join(snippets(ROOT / f"docs/{page}.md", "python"))
        for page in ("tutorial", "building")
    }
    for name, text in {**files, "mistakes.py": MISTAKES}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [
        tool("mypy"),
        "--strict",
        *tmp_path.glob("*.py"),
        "examples/expression_frontend.py",
        "examples/nvfp4_gemm.py",
    ]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = re.findall(r"(?m)(\w+)\.pyi?:(\d+): error: .*\[([a-z-]+)\]$", output)
    expected = {
        ("mistakes", str(number), code)
        for number, line in enumerate(MISTAKES.splitlines(), 1)
        for code in line.partition("  # ")[2].split()
    }
    assert set(found) == expected, output
