"""Input that makes LLVM abort, exit, or silently do the wrong thing ends in a located error."""

import re

import pytest

from translator import TranslationError
from translator.backend.client import generate
from translator.backend.requests import Job, LlcTarget
from translator.backend.tools import find as tools
from translator.targets import Target

TOP, HEAD, BODY = 1, 2, 3  # the lines of `module`


def module(body="", top="", head="void @f", attributes=""):
    arguments = "ptr %p, i32 %i, float %x, double %d"
    return f"{top}\ndefine {head}({arguments}) {attributes} {{\n{body}\nret void\n}}\n"


def maths(name, kind, operand):
    return module(f"%r = call {kind} @llvm.{name}({kind} {operand})\nstore {kind} %r, ptr %p")


def asm(text, constraints, operands=""):
    return module(f'call void asm sideeffect "{text}", "{constraints}"({operands})')


def on(chip, features="", **options):
    return Job(Target.parse(chip, features), **options)


SM, GFX = on("sm_90"), on("gfx942")
LLC_SM, LLC_GFX = Job(LlcTarget(cpu="sm_90")), Job(LlcTarget(cpu="gfx942"))  # these link no device library
KERNEL = "amdgpu_kernel void @f"
DEBUG_FLAG = '!llvm.module.flags = !{!0} !0 = !{i32 2, !"Debug Info Version", i32 3}'
FENCE = module("call void @llvm.nvvm.tcgen05.fence.after.thread.sync()")
FP4 = module(
    "%r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32"
    "(i32 0, <2 x float> poison, i32 %i, float %x, i32 0)"
)
FP6 = module("%r = call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half> zeroinitializer)")
S2F6 = module("%r = call i16 @llvm.nvvm.ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0(float %x, float %x, i16 0)")
TENSORMAP = module("call void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()")
NO_RULE = module("%a = load fp128, ptr %p\n%b = fadd fp128 %a, %a\nstore fp128 %b, ptr %p")
BIG_LDS = module(
    "%q = getelementptr i32, ptr addrspace(3) @g, i32 %i\nstore volatile i32 1, ptr addrspace(3) %q",
    "@g = addrspace(3) global [100000 x i32] undef",
    KERNEL,
)
SHARED_ONE = "@g = addrspace(3) global i32 1"
IGLP = module(
    "call void @llvm.amdgcn.iglp.opt(i32 99)\n%a = load float, ptr %p\n%b = fadd float %a, %x\n"
    "store float %b, ptr %p"
)

# name: (job, IR, line of the error or None for any, what the error or its hints say)
CASES = {
    "syntax": (SM, module("%a = frobnicate"), BODY, "expected instruction"),
    "unknown triple": (
        Job(LlcTarget()),
        module(top='target triple = "z80-a-b"'),
        TOP,
        "unknown target triple",
    ),
    "bad bitcode": (SM, b"BC\xc0\xde" + bytes(60), 0, "cannot read the module"),
    "constraint count": (SM, asm("a $0", "r,r", "i32 %i"), BODY, "number of input constraints"),
    "NVPTX object": (on("sm_90", emit="obj"), module(), 0, "no 'obj' output.*cubin"),
    "variable immediate": (
        GFX,
        module("call void @llvm.amdgcn.iglp.opt(i32 %i)"),
        BODY,
        "iglp.opt.*immediate",
    ),
    "immediate out of range": (
        on("sm_100a"),
        module(
            "call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(ptr addrspace(7) null, "
            "ptr addrspace(3) null, ptr %p, i32 0, i16 0, i64 0, i1 0, i1 0, i32 7)"
        ),
        BODY,
        "out of range",
    ),
    "intrinsic signature": (
        SM,
        module("%a = call i32 @llvm.ctpop.i32(float %x)", "declare i32 @llvm.ctpop.i32(float)"),
        BODY,
        "ctpop",
    ),
    "generic alloca": (GFX, module("%a = alloca i32"), BODY, r"addrspace\(5\)"),
    "broken with debug flag": (SM, module("%a = add i32 %a, 1", DEBUG_FLAG), BODY, "invalid IR"),
    "missing from chip": (SM, FENCE, BODY, "does not exist on sm_90.*sm_100a"),
    "missing, by LLVM's word": (on("sm_80"), TENSORMAP, BODY, "does not exist on sm_80"),
    "missing from version": (on("sm_90", "+ptx78"), TENSORMAP, BODY, r"later version than PTX 7\.8.*\+ptx83"),
    "other vendor's intrinsic": (GFX, FENCE, BODY, "is for NVIDIA chips"),
    "sin on NVIDIA": (LLC_SM, maths("sin.f32", "float", "%x"), BODY, "llvm.sin.*__nv_sinf"),
    "exp on NVIDIA": (LLC_SM, maths("exp.f64", "double", "%d"), BODY, "llvm.exp.*__nv_exp"),
    "sin on AMD": (LLC_GFX, maths("sin.f64", "double", "%d"), BODY, "__ocml_sin_f64"),
    "asm operand width": (SM, asm("a $0", "h", "<4 x i32> zeroinitializer"), BODY, "constraint"),
    "asm operand number": (SM, asm("a $5", "r", "i32 %i"), BODY, "operand.*does not have"),
    "asm dollar": (SM, asm("bra $L1", ""), BODY, r"\$\$"),
    "asm modifier": (SM, asm("a ${0:z}", "r", "i32 %i"), BODY, "modifier"),
    "asm letter": (SM, asm("a $0", "v", "i32 %i"), BODY, "constraint 'v'"),
    "asm result letter": (SM, module('%r = call i32 asm sideeffect "a $0", "=v"()'), BODY, "constraint 'v'"),
    "asm n": (SM, asm("a $0", "n", "i32 %i"), BODY, "needs a constant"),
    "fp128": (
        SM,
        module("%a = load fp128, ptr %p\n%b = fadd fp128 %a, %a\nstore fp128 %b, ptr %p"),
        None,
        "f64",
    ),
    "scalable": (SM, module("store <vscale x 4 x i32> zeroinitializer, ptr %p"), BODY, "scalable vectors"),
    "shared value on NVIDIA": (SM, module("store i32 2, ptr addrspace(3) @g", SHARED_ONE), TOP, "'g'.*undef"),
    "shared value on AMD": (
        GFX,
        module("store i32 2, ptr addrspace(3) @g", SHARED_ONE, KERNEL),
        TOP,
        "'g'.*undef",
    ),
    "name with a space": (SM, module(head='void @"a-b c"'), HEAD, "cannot spell the name 'a-b c'"),
    "name with a dot": (SM, module(head="ptx_kernel void @a.b"), HEAD, "cannot spell the name 'a.b'"),
    "GlobalISel": (on("gfx950", llvm_options=("-global-isel=1",)), NO_RULE, HEAD, "-global-isel-abort=2"),
    "GlobalISel on NVPTX": (on("sm_90", llvm_options=("-global-isel=1",)), module(), 0, "with these options"),
    "option value": (
        on("gfx942", llvm_options=("-global-isel=x",)),
        module(),
        0,
        "bad value for -global-isel",
    ),
    "legacy intrinsic": (
        SM,
        module("%a = call i32 @llvm.nvvm.rotate.b32()", "declare i32 @llvm.nvvm.rotate.b32()"),
        None,
        "LLVM",
    ),
    "iglp strategy": (GFX, IGLP, BODY, "out of range"),
    "AMD scope on NVIDIA": (SM, module('fence syncscope("agent") seq_cst'), BODY, "scope.*device"),
    "NVIDIA scope on AMD": (GFX, module('fence syncscope("block") seq_cst'), BODY, "scope.*workgroup"),
    "ptx_kernel on AMD": (GFX, module(head="ptx_kernel void @f"), HEAD, "amdgpu_kernel"),
    "amdgpu_kernel on NVIDIA": (SM, module(head=KERNEL), HEAD, "ptx_kernel"),
    "shader for HSA": (GFX, module(head="amdgpu_ps void @f"), HEAD, "amdpal"),
    "too much LDS": (GFX, BIG_LDS, HEAD, "400000 bytes.*65536"),
    "attribute": (GFX, module(attributes='"amdgpu-flat-work-group-size"="x"'), HEAD, "malformed"),
    "code model": (Job(LlcTarget(cpu="sm_90", code_model="kernel")), module(), 0, "code model"),
    "deep type": (SM, f"@g = external global {'[1 x ' * 200_000}i8{']' * 200_000}", 0, "nested"),
    "wave size of a function": (
        GFX,
        module(attributes='"target-features"="+wavefrontsize32"'),
        HEAD,
        "no wave size 32",
    ),
    "feature of a function": (
        GFX,
        module(attributes='"target-features"="+gfx11-insts"'),
        HEAD,
        "gfx942 lacks",
    ),
    "chip of a function": (GFX, module(attributes='"target-cpu"="gfx9999"'), HEAD, "unknown chip 'gfx9999'"),
    "host feature": (on("host", "+warp-drive"), module(), 0, "unknown feature"),
    "gfx950 conversion": (GFX, FP4, BODY, "does not exist on gfx942.*gfx950"),
    "PTX 9.1 chip": (on("sm_120"), FP6, BODY, "use sm_120a or sm_120f"),
    "PTX 9.1 family": (on("sm_100f"), S2F6, BODY, "does not exist on sm_100f.*sm_100a"),
    "PTX 9.1 version": (on("sm_100a", "+ptx90"), FP6, BODY, r"needs PTX 9\.1"),
    "PTX 9.1 type": (on("sm_100a"), FP6.replace("half", "bfloat"), BODY, r"has the type i16 \(<2 x half>\)"),
    "NUL": (SM, module("\0"), BODY, "NUL"),
    "MLIR": (SM, "// a kernel\nllvm.func @f()", 0, "gpu-translate"),
    "MLIR bytecode": (SM, b"ML\xefR\x0d", 0, "MLIR bytecode"),
    "UTF-16": (SM, module().encode("utf-16"), 0, "UTF-16"),
    "undefined in an hsaco": (
        on("gfx942", emit="hsaco"),
        module("call void @absent()", "declare void @absent()", KERNEL),
        BODY,
        "'absent' is used, but nothing defines it",
    ),
    "misspelt library function": (
        GFX,
        module("call float @__ocml_sine_f32(float %x)", "declare float @__ocml_sine_f32(float)"),
        BODY,
        "did you mean '__ocml_sin_f32'",
    ),
    "address cut short": (
        SM,
        module(top="@c = global i32 0 @g = global {i32, i32} {i32 ptrtoint (ptr @c to i32), i32 7}"),
        TOP,
        "cut to 32 bits",
    ),
}


def refusal(ir, job):
    with pytest.raises(TranslationError) as caught:
        generate(ir, job)
    assert "LLVM ERROR" not in str(caught.value)
    first = caught.value.diagnostics[0]
    assert first.code != "internal"
    return first.line, " ".join([first.message, *first.hints])


@pytest.mark.parametrize("version", [22, 24])
@pytest.mark.parametrize("name", CASES)
def test_wrong_input_ends_in_a_located_error(name, version):
    job, ir, expected_line, expected_words = CASES[name]
    line, words = refusal(ir, job._replace(llvm_version=version))
    assert re.search(expected_words, words), words
    assert expected_line in (None, line), words


@pytest.fixture
def without_extras(monkeypatch):
    for finder in ("ptxas", "libdevice", "iree_lld", "rocm_libraries"):
        monkeypatch.setattr(tools, finder, lambda: None)


@pytest.mark.parametrize(
    ("job", "ir", "extra"),
    [
        (on("sm_90", emit="cubin", llvm_version=22), module(), "cuda"),
        (SM, module(), "iree"),
        (on("gfx942", emit="hsaco", llvm_version=22), module(), "iree"),
        (on("gfx942", emit="obj", llvm_version=22), asm("s_nop 0", ""), "iree"),
        (on("gfx950", llvm_version=22), module("call void @llvm.amdgcn.asyncmark(i32 0)"), "iree"),
        (on("sm_90", llvm_version=22), maths("tanh.f32", "float", "%x"), "cuda"),
    ],
)
def test_a_missing_tool_is_named_with_its_install_command(without_extras, job, ir, extra):
    command = {"cuda": "pip install 'gpu-translate[cuda]'", "iree": "pip install iree-base-compiler"}[extra]
    assert command in refusal(ir, job)[1]


@pytest.mark.parametrize("job", [SM, GFX, on("gfx942", emit="hsaco")])
def test_an_intrinsic_that_no_llvm_knows_never_becomes_a_call(job):
    line, words = refusal(module("call void @llvm.made.up(i32 %i)", "declare void @llvm.made.up(i32)"), job)
    assert (line, "'llvm.made.up' is no intrinsic" in words) == (BODY, True)


def test_bad_inline_asm_is_traced_through_the_amd_assembler():
    line, words = refusal(asm("v_frobnicate v0", ""), on("gfx942", emit="hsaco"))
    assert (line, "v_frobnicate v0" in words) == (BODY, True)


def test_bad_inline_asm_is_traced_through_ptxas(tool):
    tool("ptxas")
    line, words = refusal(
        asm("frobnicate.b32 $0;", "r", "i32 %i"), on("sm_90", emit="cubin", llvm_version=22)
    )
    assert (line, "frobnicate.b32" in words) == (BODY, True)


def test_a_symbol_defined_twice_is_a_link_error(tmp_path):
    (tmp_path / "library.ll").write_text(module())
    line, words = refusal(module(), on("sm_90", link=(tmp_path / "library.ll",)))
    assert (line, "'f' is defined twice" in words) == (HEAD, True)


def test_the_symbol_at_fault_is_named_and_not_found_in_a_comment():
    ir = "; @llvm.sin.f32\n" + maths("sin.f32", "float", "%x")
    with pytest.raises(TranslationError) as caught:
        generate(ir, LLC_SM._replace(filename="k.ll"))
    fault = caught.value.diagnostics[0]
    assert (fault.symbol, fault.function, fault.place) == ("llvm.sin", "f", "k.ll:4:17")


def reprint(ir):
    return generate(ir, Job(None, "llvm")).code.decode()


def test_reprinting_survives_a_parser_abort():
    with pytest.raises(TranslationError, match="LLVM"):
        reprint(CASES["legacy intrinsic"][1])
    assert "\n@g = global i8 1\n" in reprint("@g=global i8 1")


def test_a_bad_data_layout_is_an_error_where_it_is_kept():
    with pytest.raises(TranslationError, match="specifier"):
        reprint('target datalayout = "q"')
