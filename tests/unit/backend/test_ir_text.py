"""Spacing, comments and strings in LLVM IR mean nothing to the back end."""

import random
import re
from pathlib import Path

import pytest

import translator
from translator.backend.client import generate
from translator.backend.llvm.lexer import Lexer
from translator.backend.requests import FloatModes, Job, LlcTarget

AMD = """target triple = "amdgcn-amd-amdhsa"
@tile = internal addrspace(3) global [64 x i32] poison
declare void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32>, <8 x i32>, i32)
define amdgpu_kernel void @k(ptr addrspace(1) %p, float %x, <4 x i32> %a, <8 x i32> %b) local_unnamed_addr #0 {
  call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %a, <8 x i32> %b, i32 0)
  call void @llvm.amdgcn.asyncmark(i32 0)
  store volatile i32 1, ptr addrspace(3) @tile
  %y = fmul float %x, %x
  %z = fadd float %y, %x
  %old = atomicrmw fadd ptr addrspace(1) %p, float %z monotonic
  ret void
}
attributes #0 = { "target-features"="+cumode" }
"""
NVIDIA = """target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %p, <2 x half> %h, ptr addrspace(6) %t) "nvvm.maxnreg"="256" "target-features"="+ptx92" {
  %n = tail call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half> %h)
  store i16 %n, ptr %p
  %w = call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %t, i1 false)
  store volatile i32 %w, ptr %p
  call void asm sideeffect "// ; @f", ""()
  ret void
}
"""
DECOYS = [
    'target triple = "x86_64-pc-linux"',
    '"target-features"="+wavefrontsize16"',
    "@llvm.amdgcn.raw.ptr.buffer.load.async.lds(",
    "call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(",
    "define ptx_kernel void @a.b() { fadd",
    'asm "',
    "@llvm.global_ctors = ",
]


def compiled(ir, cpu="", features="", **options):
    return generate(ir, Job(LlcTarget(cpu=cpu, features=features), **options)).code.decode()


def disguised(ir, seed):
    chance = random.Random(seed)

    def gap():
        decoy = chance.choice(DECOYS)
        return chance.choice([" ", " ", "\t", "\n", "\r\n  ", f" ; {decoy}\n", f" /* {decoy} */ "])

    strings = ", ".join('!"{}"'.format(decoy.replace('"', "\\22")) for decoy in DECOYS)
    tokens = Lexer(f"{ir} !decoys = !{{!9}} !9 = !{{{strings}}}").between(0, len(ir) + 10_000)
    return "".join(token.text + gap() for token in tokens)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("llvm_version", [22, 24])
@pytest.mark.parametrize(
    ("ir", "cpu", "features"), [(AMD, "gfx1250", "-xnack"), (NVIDIA, "sm_100a", "")], ids=["amd", "nvidia"]
)
def test_respacing_and_decoys_change_no_machine_code(ir, cpu, features, llvm_version, seed):
    options = {"llvm_version": llvm_version, "float_modes": FloatModes(fuse=True, flush_to_zero=True)}
    assert compiled(disguised(ir, seed), cpu, features, **options) == compiled(ir, cpu, features, **options)


@pytest.mark.parametrize("llvm_version", [22, 24])
def test_features_join_those_of_a_spaced_attribute(llvm_version):
    ir = 'define amdgpu_kernel void @k() "target-features" = "+cumode" { ret void }'
    text = compiled(ir, "gfx1100", "+wavefrontsize64", llvm_version=llvm_version)
    assert "wavefront_size: 64" in text and "workgroup_processor_mode 0" in text


def test_a_triple_in_the_middle_of_a_line():
    assert ".address_size 64" in compiled('source_filename = "a" target triple = "nvptx64-nvidia-cuda"')


def test_a_string_that_looks_like_a_call_stays():
    words = "@llvm.amdgcn.raw.ptr.buffer.load.async.lds("
    assert words in compiled(f'@s = addrspace(1) constant [{len(words)} x i8] c"{words}"', "gfx950")


def test_a_parse_error_keeps_its_column_among_edits():
    ir = 'target triple = "nvptx64-nvidia-cuda" define void @f() { frobnicate }'
    with pytest.raises(Exception, match=f":1:{ir.index('frob') + 1}: error"):
        compiled(ir, float_modes=FloatModes(flush_to_zero=True), filename="k.ll")


BARRIERS = """
@bars = internal addrspace(3) global [2 x target("amdgcn.named.barrier", 0)] poison
define amdgpu_kernel void @k() {
  %second = getelementptr [2 x target("amdgcn.named.barrier", 0)], ptr addrspace(3) @bars, i32 0, i32 1
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) @bars)
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %second)
  ret void
}"""
NEGATED = """
define <8 x float> @f(<16 x half> %a, <16 x half> %b, <8 x float> %c) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(
    i1 true, <16 x half> %a, i1 false, <16 x half> %b, i16 0, <8 x float> %c, i1 false, i1 false)
  ret <8 x float> %d
}"""


def test_named_barriers_in_the_spelling_of_llvm_22():
    text = compiled(BARRIERS, "gfx1250")
    assert re.findall(r"s_mov_b32 m0, (\d+)|s_barrier_join (\d+)", text) in (
        [("1", ""), ("2", "")],
        [("", "1"), ("", "2")],
    )
    assert ".amdhsa_named_barrier_count 1" in text


def test_a_sign_flag_that_llvm_24_would_drop():
    assert "0x80008000" in compiled(NEGATED, "gfx1250")
    assert "0x80008000" not in compiled(NEGATED.replace("i1 true", "i1 false"), "gfx1250")


@pytest.mark.parametrize("opt_level", [0, 2])
def test_bitcode_of_llvm_24_is_compiled(opt_level):
    source = Path("examples/mxfp4_matmul.mlir").read_text()
    made = translator.compile(
        source, target="sm_100a", emit="bc", llvm_version=24, opt_level=opt_level, ftz=True
    )
    assert "tcgen05.mma" in compiled(made.code, "sm_100a")


@pytest.mark.parametrize("in_string", [False, True])
def test_a_wide_struct_keeps_its_spelling_in_strings_and_in_the_ir(in_string):
    struct, spelling = f"!llvm.struct<({', '.join(['f32'] * 16)})>", f"{{ {', '.join(['float'] * 16)} }}"
    comment = f"// {spelling if in_string else 'other'}"
    text = f"""llvm.func @f(%p: !llvm.ptr<1>) -> f32 {{
      %tile = llvm.load %p : !llvm.ptr<1> -> {struct}
      llvm.inline_asm has_side_effects "{comment}", "" : () -> ()
      %last = llvm.extractvalue %tile[15] : {struct}
      llvm.return %last : f32
    }}"""
    compiled = translator.compile(text, target="sm_90")
    assert comment in compiled.text
    assert "+60]" in compiled.text
    assert f"load {spelling}," in compiled.llvm
