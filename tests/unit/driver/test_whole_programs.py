"""With `--target host`, a program's gpu.modules are compiled and embedded."""

import subprocess
from pathlib import Path

import pytest

import translator

# A million launches would overflow the stack if each kept its arguments there.
PROGRAM = """
module attributes {gpu.container_module} {
  gpu.module @kernels HANDLER [#rocdl.target<chip = "gfx942">, #nvvm.target<chip = "sm_90">] {
    llvm.func @fill(%out: !llvm.ptr<1>, %n: i32, %x: f32) attributes {gpu.kernel, VENDOR.kernel} {
      llvm.store %x, %out : f32, !llvm.ptr<1>
      llvm.return
    }
  }
  llvm.mlir.global internal constant @text("buffer\\00")
  llvm.func @main() -> i32 {
    %text = llvm.mlir.addressof @text : !llvm.ptr
    %zero = llvm.mlir.constant(0 : i32) : i32
    %one = llvm.mlir.constant(1 : i32) : i32
    %blocks = llvm.mlir.constant(7 : i32) : i32
    %threads = llvm.mlir.constant(64 : i32) : i32
    %launches = llvm.mlir.constant(1000000 : i32) : i32
    %x = llvm.mlir.constant(2.5 : f32) : f32
    llvm.br ^launch(%launches : i32)
  ^launch(%before: i32):
    %left = llvm.sub %before, %one : i32
    gpu.launch_func @kernels::@fill blocks in (%blocks, %one, %one) threads in (%one, %threads, %one) : i32
      dynamic_shared_memory_size %threads args(%text : !llvm.ptr, %left : i32, %x : f32)
    %more = llvm.icmp "ne" %left, %zero : i32
    llvm.cond_br %more, ^launch(%left : i32), ^done
  ^done:
    llvm.return %zero : i32
  }
}
"""
FOR_AMD = PROGRAM.replace("HANDLER", "").replace("VENDOR", "rocdl")
FOR_NVIDIA = PROGRAM.replace("HANDLER", "<#gpu.select_object<1>>").replace("VENDOR", "nvvm")


@pytest.mark.parametrize(
    ("program", "chip", "emit"),
    [(FOR_AMD, "gfx942", "hsaco"), (FOR_NVIDIA, "sm_90", "fatbin")],
    ids=["amd", "nvidia"],
)
def test_a_program_runs_against_the_wrappers(tool, tmp_path, program, chip, emit):
    if emit == "fatbin":
        tool("ptxas")
    (tmp_path / "program.o").write_bytes(
        translator.compile(program, target="host", emit="obj", strict=True).code
    )
    wrappers = Path(__file__).with_name("runtime_wrappers.c")
    subprocess.run([tool("cc"), "program.o", wrappers, "-o", "program"], cwd=tmp_path, check=True)
    done = subprocess.run(["./program"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [
        "load",
        "launch fill grid 7 1 1 block 1 64 1 shared 64 on stream with 3: buffer 2.5",
        "unload module",
    ]
    assert (tmp_path / "image").read_bytes() == translator.compile(program, target=chip, emit=emit).code


def test_the_ir_holds_the_code_object():
    ir = translator.translate(FOR_AMD, target="host")
    assert r'c"\7FELF' in ir and "define amdgpu_kernel" not in ir


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("@kernels::@fill", "@kernels::@fil", 21, "@kernels has no kernel @fil"),
        ("%left : i32, %x : f32)", "%left : i32)", 21, r"@fill takes \(ptr, i32, f32\), not \(ptr, i32\)"),
        ("      llvm.return\n    }", "      nvvm.barrier0\n llvm.return\n    }", 6, "is for NVIDIA chips"),
        ('#rocdl.target<chip = "gfx942">', "#xevm.target", 3, "the target #xevm.target is unknown"),
    ],
)
def test_faults_are_located(old, new, line, message):
    with pytest.raises(translator.TranslationError, match=message) as raised:
        translator.translate(FOR_AMD.replace(old, new), target="host")
    assert raised.value.diagnostics[0].line == line
