"""What the back end makes of valid IR."""

import re

import pytest

from translator import TranslationError
from translator.backend.client import generate
from translator.backend.prepare.ptx91 import CONVERSIONS
from translator.backend.requests import Job
from translator.backend.tools import find as tools
from translator.launch.reading import kernels_of
from translator.targets import Target


def kernel(chip, body, top=""):
    convention = {"s": "ptx_kernel", "g": "amdgpu_kernel", "h": ""}[chip[0]]
    return f"{top}\ndefine {convention} void @k(ptr %p, float %x, i32 %i) {{\n{body}\nret void\n}}\n"


def build(chip, body, top="", features="", **options):
    return generate(kernel(chip, body, top), Job(Target.parse(chip, features), **options))


def usage_of(made, chip):
    return kernels_of(made, Job(Target.parse(chip)))


def text(*arguments, **options):
    return build(*arguments, **options).code.decode()


def call(name):
    return f"%r = call float @{name}(float %x)\nstore float %r, ptr %p", f"declare float @{name}(float)"


COPY = "%v = load i64, ptr %p\n%q = getelementptr i64, ptr %p, i32 1\nstore i64 %v, ptr %q"
SHARED = (
    "%q = getelementptr float, ptr addrspace(3) @tile, i32 %i\nstore volatile float %x, ptr addrspace(3) %q",
    "@tile = internal addrspace(3) global [256 x float] undef",
)


def test_the_layout_is_known_before_parsing():
    assert "ld.global.b64" in text("sm_90", COPY)


@pytest.mark.parametrize(
    ("chip", "body", "options", "version"),
    [
        ("sm_100a", "", {}, "8.6"),
        ("sm_100a", "", {"lowest_ptx": 88}, "8.8"),
        ("sm_110a", "", {"lowest_ptx": 88}, "9.0"),
        ("sm_100a", "", {"lowest_ptx": 91}, "9.1"),
        ("sm_100a", "", {"lowest_ptx": 88, "features": "+ptx87"}, "8.7"),
        ("sm_80", 'call void asm sideeffect "trap;", ""()', {}, "9.0"),
        ("sm_101a", 'call void asm sideeffect "trap;", ""()', {}, "8.8"),
        ("sm_80", 'call void asm sideeffect "trap;", ""()', {"features": "+ptx70"}, "7.0"),
        ("sm_90", "call void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()", {}, "8.3"),
        ("sm_70", "%a = alloca i8, i32 %i\nstore ptr %a, ptr %p", {}, "7.3"),
    ],
)
def test_ptx_version(chip, body, options, version):
    assert f"\n.version {version}\n" in text(chip, body, **options)


def test_the_pipeline_is_separate_from_the_code_generator():
    body = "%a = alloca float\nstore float %x, ptr %a\n%b = load float, ptr %a\nstore float %b, ptr %p"
    assert "alloca" in text("sm_90", body, emit="llvm")
    assert "alloca" not in text("sm_90", body, emit="llvm", opt_level=2)
    assert "__local_depot" in text("sm_90", body, codegen_level=0)
    assert "__local_depot" not in text("sm_90", body, codegen_level=0, opt_level=1)


def test_bitcode_compiles_like_its_text():
    bitcode = build("gfx942", COPY, emit="bc").code
    assert b'target triple = "amdgcn-amd-amdhsa"' in generate(bitcode, Job(None, "llvm")).code
    assert generate(bitcode, Job(Target.parse("gfx942"))).code == build("gfx942", COPY).code


def test_the_host_runs_its_object():
    import ctypes

    import llvmlite.binding as llvm

    ir = 'define i32 @twice(i32 %x) { call void asm sideeffect "nop", ""()\n%r = shl i32 %x, 1\nret i32 %r }'
    code = generate(ir, Job(Target.parse("host"), emit="obj")).code
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine()
    with llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine) as engine:
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        assert ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(engine.get_function_address("twice"))(21) == 42


def test_bytes_that_are_not_utf8_stay_as_they_are():
    ir = kernel("sm_90", 'call void asm sideeffect "// caf?", ""() ; ?').encode().replace(b"?", b"\xe9")
    assert b"// caf\xe9\n" in generate(b"\xef\xbb\xbf" + ir, Job(Target.parse("sm_90"))).code


@pytest.mark.parametrize(
    ("chip", "emit", "needs"),
    [
        ("sm_90", "cubin", "ptxas"),
        ("gfx942", "asm", ""),
        ("gfx942", "obj", ""),
        ("gfx1250", "hsaco", ""),
    ],
)
def test_usage_is_reported(tool, chip, emit, needs):
    if needs:
        tool(needs)
    made = build(chip, *SHARED, emit=emit)
    (usage,) = usage_of(made, chip)
    assert (usage.name, usage.shared_bytes, usage.spill_bytes, usage.stack_bytes) == ("k", 1024, 0, 0)
    assert 0 < usage.registers < 32
    assert made.code.startswith(b"\x7fELF") == (emit != "asm")


@pytest.mark.parametrize(
    ("chip", "emit", "limit"),
    [("sm_90", "cubin", '"nvvm.maxnreg"="24"'), ("gfx906", "obj", '"amdgpu-num-vgpr"="24"')],
)
def test_spills_are_reported(tool, chip, emit, limit):
    if emit == "cubin":
        tool("ptxas")
    steps = ["%v{0} = load volatile float, ptr %p", "store volatile float %v{0}, ptr %p"]
    ir = kernel(chip, "\n".join(step.format(n) for step in steps for n in range(64)))
    (usage,) = usage_of(
        generate(ir.replace(") {", f") {limit} {{"), Job(Target.parse(chip), emit=emit)), chip
    )
    assert usage.registers <= 24
    assert usage.stack_bytes >= usage.spill_bytes >= 40 * 4


@pytest.mark.parametrize("opt_level", [0, 2])
def test_libdevice_is_found_and_only_what_is_called_stays(tool, opt_level):
    tool("libdevice")
    made = build("sm_90", *call("__nv_expf"), opt_level=opt_level)
    assert made.warnings == ()
    assert b"ex2.approx" in made.code
    assert not re.search(rb"\.extern|__nv_sin|\.visible \.func", made.code)
    assert (
        usage_of(build("sm_90", *call("__nv_expf"), opt_level=opt_level, emit="cubin"), "sm_90")[0].name
        == "k"
    )


@pytest.mark.parametrize(
    ("chip", "name", "remedy"),
    [
        ("sm_90", "__ocml_exp_f32", "libdevice"),
        ("sm_90", "expf", "__nv_expf"),
        ("gfx942", "__nv_expf", "__ocml_"),
        ("gfx942", "expf", "__ocml_exp_f32"),
    ],
)
def test_a_maths_call_with_no_library_draws_a_warning(chip, name, remedy):
    (warning,) = build(chip, *call(name)).warnings
    assert (warning.severity, warning.symbol, warning.line) == ("warning", name, 3)
    assert remedy in warning.hints[0]


def test_other_external_calls_are_the_users_business():
    assert build("sm_90", *call("helper")).warnings == build("host", *call("expf")).warnings == ()


@pytest.mark.parametrize(("chip", "version", "wave64"), [("gfx90a", 9010, 1), ("gfx1201", 12001, 0)])
def test_amd_libraries_are_told_the_chip(tmp_path, chip, version, wave64):
    (tmp_path / "library.ll").write_text("""
        @__oclc_ISA_version = external addrspace(4) constant i32
        @__oclc_wavefrontsize64 = external addrspace(4) constant i8
        define void @describe(ptr %p) {
          %version = load i32, ptr addrspace(4) @__oclc_ISA_version
          store volatile i32 %version, ptr %p
          %wide = load i8, ptr addrspace(4) @__oclc_wavefrontsize64
          store volatile i8 %wide, ptr %p
          ret void
        }""")
    options = {"link": (tmp_path / "library.ll",), "emit": "llvm", "opt_level": 2}
    ir = text(chip, "call void @describe(ptr %p)", "declare void @describe(ptr)", **options)
    assert re.findall(r"store volatile i\d+ (\d+)", ir) == [str(version), str(wave64)]
    assert "describe(" not in ir


@pytest.mark.parametrize("emit", ["asm", "obj", "hsaco"])
def test_a_library_from_a_later_llvm_is_linked_there(emit):
    ocml = f"{tools.rocm_libraries()}/ocml.bc"
    made = build("gfx942", *call("__ocml_sin_f32"), link=(ocml,), emit=emit, opt_level=2)
    assert (made.warnings, usage_of(made, "gfx942")[0].name) == ((), "k")
    assert not re.search(rb"__ocml_|__oclc_", made.code)


def test_bad_libraries_are_errors(tmp_path):
    (tmp_path / "amd.ll").write_text('target triple = "amdgcn-amd-amdhsa"')
    (tmp_path / "junk.bc").write_text("junk")
    for name, words in [
        ("amd.ll", "not for sm_90"),
        ("junk.bc", "cannot link"),
        ("absent.bc", "cannot read"),
    ]:
        with pytest.raises(TranslationError, match=words):
            build("sm_90", "", link=(tmp_path / name,))


@pytest.mark.parametrize("emit", ["obj", "hsaco"])
def test_amd_inline_asm_is_assembled(emit):
    s_nop_7 = bytes.fromhex("070080bf")
    assert s_nop_7 in build("gfx942", 'call void asm sideeffect "s_nop 7", ""()', emit=emit).code


@pytest.mark.parametrize("version", [22, 24])
def test_an_intrinsic_of_a_later_llvm_is_compiled_there(version):
    assembly = text("gfx950", "call void @llvm.amdgcn.asyncmark()", opt_level=2, llvm_version=version)
    assert "; asyncmark" in assembly
    assert "s_swappc" not in assembly


def test_ir_output_keeps_intrinsics_that_llvm_22_lacks():
    ir = text(
        "sm_100a", "%r = call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half> poison)", emit="llvm"
    )
    assert "declare i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half>)" in ir


def every_conversion():
    for index, (name, conversion) in enumerate(CONVERSIONS.items()):
        for position, kind in enumerate(conversion.operands):
            yield f"%a{index}_{position} = load volatile {kind}, ptr %p"
        operands = ", ".join(
            f"{kind} %a{index}_{position}" for position, kind in enumerate(conversion.operands)
        )
        yield f"%r{index} = call {conversion.result} @{name}({operands})"
        yield f"store volatile {conversion.result} %r{index}, ptr %p"


@pytest.mark.parametrize("version", [22, 24])
@pytest.mark.parametrize("chip", ["sm_100a", "sm_103a", "sm_110a", "sm_120a", "sm_121a"])
def test_all_ptx91_conversions_assemble(tool, chip, version):
    body = "\n".join(every_conversion())
    assembly = text(chip, body, opt_level=2, llvm_version=version)
    assert len(set(re.findall(r"cvt\.rn\S+", assembly))) == 24
    assert "inline asm" not in assembly
    assert "rewritten" not in assembly
    tool("ptxas", ptx="9.1")
    assert usage_of(build(chip, body, emit="cubin", opt_level=2, llvm_version=version), chip)[0].name == "k"


def test_the_ptx91_rewrite_leaves_no_trace_in_terse_assembly():
    assert "rewritten" not in text(
        "sm_100a", "\n".join(every_conversion()), verbose_asm=False, llvm_version=22
    )


def test_code_that_is_meant_for_other_chips_is_no_fault():
    helper = 'define linkonce_odr void @newer() "target-features"="+gfx11-insts" { ret void }'
    assert "newer:" not in text("gfx942", "", helper)
    guarded = """%sm = call i32 @llvm.nvvm.reflect(ptr @question)
        %hopper = icmp eq i32 %sm, 900
        br i1 %hopper, label %then, label %end
        then: call void @llvm.nvvm.wgmma.fence.sync.aligned()
        br label %end
        end:"""
    assert "wgmma" not in text("sm_80", guarded, '@question = private constant [12 x i8] c"__CUDA_ARCH\\00"')
