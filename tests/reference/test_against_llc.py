"""With -llvm-version 22, gpu-llc prints what llc 22 prints."""

import subprocess
import sys
from pathlib import Path

import pytest

import translator
from translator.backend.client import generate
from translator.backend.requests import Job, LlcTarget

GPU_LLC = [sys.executable, "-c", "from translator.cli.start import llc_main; llc_main()", "-llvm-version=22"]
GPU_KERNELS = sorted((Path(__file__).parent.parent / "gpu").glob("*.mlir"))
LOOP = """
@table = addrspace(1) constant [4 x i64] [i64 1, i64 2, i64 3, i64 5]
define CONVENTION void @sum(ptr addrspace(1) %out, i32 %n, float %x) #0 {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %total = phi i64 [0, %entry], [%more, %loop]
  %at = getelementptr i64, ptr addrspace(1) @table, i32 %i
  %value = load i64, ptr addrspace(1) %at
  %more = add i64 %total, %value
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store i64 %more, ptr addrspace(1) %out
  %square = fmul float %x, %x
  %sum = fadd float %square, %x
  store volatile float %sum, ptr addrspace(1) %out
  ret void
}
attributes #0 = { nounwind "target-features"="FEATURES" }
"""


def output(*command, given=b""):
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def loop(flags):
    amd = "amd" in flags
    text = LOOP.replace("CONVENTION", "amdgpu_kernel" if amd else "ptx_kernel" if "nvptx" in flags else "")
    return text.replace('"target-features"="FEATURES"', '"target-features"="+dpp"' if amd else "").encode()


@pytest.mark.parametrize(
    "flags",
    [
        "-march=nvptx64",
        "-march=nvptx -mcpu=sm_80 -O0",
        "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_100a -mattr=+ptx88 -O3 -nvptx-fma-level 0 -nvptx-short-ptr",
        "-mtriple=nvptx64-- -mcpu=sm_90 -asm-verbose=false",
        "-mtriple=amdgcn",
        "-mtriple=x86_64-pc-linux -march=amdgcn -mcpu=tonga -O1",
        "-mtriple=amdgcn--amdhsa -mcpu=gfx942 -mattr=+xnack",
        "-mtriple=amdgcn-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64",
        "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -verify-machineinstrs",
        "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj",
    ],
)
def test_flags(tool, flags):
    assert output(*GPU_LLC, *flags.split(), given=loop(flags)) == output(
        tool("llc-22"), *flags.split(), given=loop(flags)
    )


def test_bitcode(tool):
    flags = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-mattr=+wavefrontsize64"]
    bitcode = output(tool("llvm-as-22"), given=loop("amd"))
    assert output(*GPU_LLC, *flags, given=bitcode) == output(tool("llc-22"), *flags, given=bitcode)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("triple", "chip"), [("nvptx64-nvidia-cuda", "sm_90"), ("amdgcn-amd-amdhsa", "gfx942")]
)
def test_random_programs(tool, triple, chip, seed):
    ir = output(tool("llvm-stress-22"), f"-seed={seed}", "-size=40").decode()
    if chip == "gfx942":  # its stack is in an address space of its own
        ir = "\n".join(line for line in ir.splitlines() if "= alloca" not in line)
        ir = ir.replace("(ptr %0", "(ptr %A, ptr %A1, ptr %A2, ptr %A3, ptr %A4, ptr %0")
    expected = output(tool("llc-22"), f"-mtriple={triple}", f"-mcpu={chip}", given=ir.encode())
    assert generate(ir, Job(LlcTarget(triple, cpu=chip), llvm_version=22)).code == expected


@pytest.mark.parametrize("kernel", GPU_KERNELS, ids=lambda path: path.stem)
def test_the_kernels_of_the_gpu_tests_assemble(tool, kernel):
    tool("ptxas")
    compiled = translator.compile(kernel.read_text(), target="sm_90", emit="cubin", strict=True)
    assert compiled.kernels[kernel.stem].registers
