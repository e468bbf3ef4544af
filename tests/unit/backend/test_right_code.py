"""Kinds of code that LLVM 22 compiles wrongly, and defaults that once left a result wrong or missing."""

import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
from samples import function

import translator
from translator.launch.amd import amd_metadata


def asm(body, parameters, target, result="", **options):
    return translator.compile(function(body, parameters, result), target=target, strict=True, **options).text


def llc(ir, *flags):
    command = [Path(sysconfig.get_path("scripts"), "gpu-llc"), *flags]
    return subprocess.run(command, input=ir, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("how", "instruction"),
    [
        ('syncscope("device") release', r"atom\.release\.gpu\.global\.max\.s32"),
        ('syncscope("block") acquire', r"atom\.acquire\.cta\.global\.max\.s32"),
        ("monotonic", r"atom\.relaxed\.sys\.global\.max\.s32"),
    ],
)
def test_atomics_keep_their_ordering_and_scope(how, instruction):
    body = f"%old = llvm.atomicrmw max %p, %v {how} : !llvm.ptr<1>, i32\nllvm.return %old : i32"
    assert re.search(instruction, asm(body, "%p: !llvm.ptr<1>, %v: i32", "sm_90", "i32"))


def test_packed_four_bit_values_keep_their_places():
    text = "llvm.mlir.global @t(dense<[7, 0, 1, 2]> : vector<4xi4>) {addr_space = 1 : i32} : vector<4xi4>"
    assert "t[2] = {7, 33}" in translator.compile(text, target="sm_90").text


PRODUCT_PLUS = "%p = llvm.fmul %a, %b : f32\n%s = llvm.fadd %p, %c : f32\nllvm.return %s : f32"
QUOTIENT = "%q = llvm.fdiv %a, %b : f32\n%r = llvm.intr.sqrt(%q) : (f32) -> f32\nllvm.return %r : f32"
THREE = "%a: f32, %b: f32, %c: f32"


@pytest.mark.parametrize("llvm_version", [22, 24])
@pytest.mark.parametrize(
    ("body", "options", "instructions"),
    [
        (PRODUCT_PLUS, {}, ["mul.rn.f32", "add.rn.f32"]),
        (PRODUCT_PLUS, {"fmad": True}, ["fma.rn.f32"]),
        (PRODUCT_PLUS, {"ftz": True}, ["mul.rn.ftz.f32", "add.rn.ftz.f32"]),
        (PRODUCT_PLUS, {"fast_math": True, "fmad": False, "ftz": False}, ["mul.rn.f32", "add.rn.f32"]),
        (QUOTIENT, {}, ["div.rn.f32", "sqrt.rn.f32"]),
        (QUOTIENT, {"fast_math": True}, ["div.approx.ftz.f32", "sqrt.approx.ftz.f32"]),
    ],
)
def test_arithmetic_changes_only_when_asked(body, options, instructions, llvm_version):
    text = asm(body, THREE, "sm_90", "f32", llvm_version=llvm_version, **options)
    assert re.findall(r"\t((?:mul|add|fma|div|sqrt)\.\S+)", text) == instructions


@pytest.mark.parametrize(("options", "fused"), [({}, False), ({"fmad": True}, True)])
def test_amd_fuses_only_when_asked(options, fused):
    assert ("v_fma" in asm(PRODUCT_PLUS, THREE, "gfx942", "f32", **options)) == fused


@pytest.mark.parametrize(("options", "mode"), [({}, "3"), ({"ftz": True}, "0")])
def test_amd_flushes_only_when_asked(options, mode):
    text = asm("llvm.return", "", "gfx942", kernels=["f"], **options)
    assert re.findall(r"float_denorm_mode_32 (\d)", text) == [mode]


@pytest.mark.parametrize("llvm_version", [22, 24])
@pytest.mark.parametrize(
    ("options", "instruction"), [({}, "sqrt.rn.f32"), ({"fast_math": True}, "sqrt.approx.ftz.f32")]
)
def test_libdevice_is_exact_by_default(tool, options, instruction, llvm_version):
    tool("libdevice")
    text = "llvm.func @__nv_sqrtf(f32) -> f32\n" + function(
        "%r = llvm.call @__nv_sqrtf(%x) : (f32) -> f32\nllvm.return %r : f32", "%x: f32", "f32"
    )
    made = translator.compile(text, target="sm_90", llvm_version=llvm_version, **options)
    assert re.findall(r"sqrt\.\S+", made.text) == [instruction]


UNARY = ["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10"]
UNARY += ["log", "log2", "log10"]


def all_maths(kind, integers):
    calls = [(f"llvm.intr.{name}(%x) : ({kind})", kind) for name in UNARY]
    calls += [(f"llvm.intr.{name}(%x, %y) : ({kind}, {kind})", kind) for name in ("pow", "atan2")]
    calls += [(f"llvm.intr.powi(%x, %n) : ({kind}, i32)", kind)]
    calls += [(f"llvm.intr.sincos(%x) : ({kind})", f"!llvm.struct<({kind}, {kind})>")]
    calls += [(f"llvm.intr.{name}(%x) : ({kind})", integers) for name in ("lrint", "lround") if integers]
    lines = [
        f"%r{n} = {call} -> {to}\nllvm.store volatile %r{n}, %p : {to}, !llvm.ptr<1>"
        for n, (call, to) in enumerate(calls)
    ]
    return function("\n".join([*lines, "llvm.return"]), f"%p: !llvm.ptr<1>, %x: {kind}, %y: {kind}, %n: i32")


@pytest.mark.parametrize(("target", "emit"), [("sm_90", "cubin"), ("gfx942", "hsaco")])
@pytest.mark.parametrize(
    ("kind", "integers"), [("f16", "i32"), ("f32", "i64"), ("f64", "i64"), ("vector<2xbf16>", "")]
)
def test_every_maths_intrinsic_is_in_the_binary(tool, target, emit, kind, integers):
    if emit == "cubin":
        tool("ptxas")
        tool("libdevice")
    made = translator.compile(all_maths(kind, integers), target=target, emit=emit, kernels=["f"], strict=True)
    assert list(made.kernels) == ["f"]


def test_a_maths_intrinsic_is_the_library_function(tool):
    tool("libdevice")
    parameters, end = "%x: f64, %y: f64", " : (f64, f64) -> f64\nllvm.return %r : f64"
    for target, name in (("sm_90", "__nv_atan2"), ("gfx950", "__ocml_atan2_f64")):
        by_name = f"llvm.func @{name}(f64, f64) -> f64\n" + function(
            f"%r = llvm.call @{name}(%x, %y){end}", parameters, "f64"
        )
        by_op = asm(f"%r = llvm.intr.atan2(%x, %y){end}", parameters, target, "f64")
        assert by_op == translator.compile(by_name, target=target).text


@pytest.mark.parametrize(
    ("flags", "reduces_argument"), [("", True), ("{fastmathFlags = #llvm.fastmath<afn>}", False)]
)
def test_amd_sine_is_accurate_unless_it_may_approximate(flags, reduces_argument):
    text = asm(
        f"%r = llvm.intr.sin(%x) {flags} : (f32) -> f32\nllvm.return %r : f32", "%x: f32", "gfx942", "f32"
    )
    assert ("v_sin_f32" not in text) == reduces_argument


def test_line_tables_leave_ptxas_optimising(tool):
    tool("ptxas")
    source = open("examples/saxpy.mlir").read()  # noqa: SIM115
    plain, lined = (
        translator.compile(source, target="sm_90", emit="cubin", line_tables=each) for each in (False, True)
    )
    assert "\n.target sm_90\n" in lined.asm and "\t.loc\t" in lined.asm
    assert b".debug_line" in lined.code and b".debug_line" not in plain.code
    assert lined.kernels == plain.kernels


def test_ptxas_gets_the_level_and_its_notes_of_lost_speed_are_warnings(tool, tmp_path):
    spy = tmp_path / "ptxas"
    spy.write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/arguments\nexec {tool("ptxas")} "$@"\n')
    spy.chmod(0o755)
    text = function("nvvm.setmaxregister increase 232\nllvm.return")
    options = {"ptxas": spy, "opt_level": 1, "ptxas_options": ["--warn-on-spills"], "kernels": ["f"]}
    (warning,) = translator.compile(text, target="sm_90a", emit="cubin", **options).warnings
    assert "setmaxnreg" in warning.message
    assert "--opt-level=1 --warn-on-spills" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize("emit", ["asm", "obj", "hsaco"])
@pytest.mark.parametrize(
    ("features", "modes"), [("", ""), ("-xnack,+sramecc", ":sramecc+:xnack-"), ("+xnack", ":xnack+")]
)
def test_the_target_id_is_that_of_llvm_22(emit, features, modes):
    options = {"target": "gfx90a", "features": features, "emit": emit, "kernels": ["f"]}
    later, earlier = (
        translator.compile(function("llvm.return"), llvm_version=n, **options).code for n in (24, 22)
    )
    assert amd_metadata(later)["amdhsa.target"] == f"amdgcn-amd-amdhsa--gfx90a{modes}"
    assert amd_metadata(later)["amdhsa.version"] == amd_metadata(earlier)["amdhsa.version"]
    if (
        emit != "asm"
    ):  # the loader reads the OS, the ABI's version, the machine and the flags of the ELF header
        assert (later[7:9], later[18:20], later[48:52]) == (earlier[7:9], earlier[18:20], earlier[48:52])


def test_llvm_22_assembles_the_text(tool):
    text = translator.compile(open("examples/scaled_mfma.mlir").read(), target="gfx950").code  # noqa: SIM115
    command = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx950", "-filetype=obj"]
    assert subprocess.run(command, input=text, capture_output=True).stderr == b""


def test_tgsplit_is_obeyed():
    assert ".amdhsa_tg_split 1" in asm("llvm.return", "", "gfx90a", features="+tgsplit", kernels=["f"])


@pytest.mark.parametrize(("target", "llvm_version"), [("gfx942", 22), ("gfx942", 24), ("host", None)])
def test_constructors_are_in_init_array(target, llvm_version):
    text = function('llvm.inline_asm has_side_effects "", "" : () -> ()\nllvm.return')
    text += "llvm.mlir.global_ctors ctors = [@f], priorities = [7 : i32], data = [#llvm.zero]"
    made = translator.compile(text, target=target, llvm_version=llvm_version, opt_level=0).text
    assert ".init_array.7" in made and ".ctors" not in made


@pytest.mark.parametrize(("warps", "most"), [(2, 128), (8, 512)])
def test_tritons_amd_kernel_can_be_launched(warps, most):
    text = f'module attributes {{"ttg.num-warps" = {warps} : i32}} {{ {function("llvm.return")} }}'
    (kernel,) = amd_metadata(translator.compile(text, target="gfx942", emit="hsaco").code)["amdhsa.kernels"]
    assert (kernel[".name"], kernel[".max_flat_workgroup_size"]) == ("f", most)
    assert "amdgpu_kernel" not in translator.translate(text, target="gfx942")


def test_the_stages_of_a_compile():
    made = translator.compile(function("llvm.return"), target="gfx942", emit="hsaco", kernels=["f"])
    assert "define amdgpu_kernel void @f()" in made.llvm and "s_endpgm" in made.asm
    with pytest.raises(ValueError, match="binary"):
        _ = made.text


def test_text_takes_bytes_that_are_not_utf8():
    body = 'llvm.inline_asm has_side_effects "// \\E9", "" : () -> ()\nllvm.return'
    assert r"// \xe9" in asm(body, "", "sm_90")


@pytest.mark.parametrize(
    "attributes",
    [
        "rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 2, 1>",
        'rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 2, 1>, rocdl.flat_work_group_size = "1,128"',
        "rocdl.kernel, reqd_work_group_size = array<i32: 32, 2, 1>",
    ],
)
def test_a_required_work_group_size_passes_the_later_verifier(attributes):
    text = f"llvm.func @k() attributes {{{attributes}}} {{ llvm.return }}"
    for assembly in (
        translator.compile(text, target="gfx942").text,
        llc(translator.translate(text), "-mcpu=gfx942"),
    ):
        assert ".max_flat_workgroup_size: 64" in assembly


def test_a_subprogram_with_no_type_passes_the_later_verifier():
    text = """#file = #llvm.di_file<"k.py" in "">
    #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true,
      emissionKind = LineTablesOnly>
    #k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "k", file = #file,
      subprogramFlags = Definition>
    llvm.func @k() { llvm.return loc("k.py":7:1) } loc(fused<#k>["k.py":5:1])"""
    assert "type: !DISubroutineType" in translator.translate(text, llvm_version=24)
    by_llc = llc(translator.translate(text), "-mcpu=sm_90")
    for ptx in (translator.compile(text, target="sm_90").text, by_llc):
        assert re.search(r"\.loc\s+1 7 1", ptx)


def test_a_synthetic_entry_count_passes_the_later_verifier():
    count = "#llvm.function_entry_count<entry_count = 7, count_type = synthetic>"
    text = f"llvm.func @f() attributes {{function_entry_count = {count}}} {{ llvm.return }}"
    assert "synthetic_function_entry_count" in translator.translate(text)
    assert ".func f()" in translator.compile(text, target="sm_90").text


@pytest.mark.parametrize(
    ("example", "target", "instruction"),
    [("mxfp4_matmul", "sm_100a", "tcgen05.mma"), ("scaled_wmma", "gfx1250", "v_wmma_scale")],
)
def test_llvm_24_optimises_ir_that_gpu_llc_then_compiles(example, target, instruction, tmp_path):
    text = (Path(__file__).parents[3] / "examples" / f"{example}.mlir").read_text()
    options = {"target": target, "llvm_version": 24, "opt_level": 2, "line_tables": True}
    assert "tail call" in translator.compile(text, emit="llvm", **options).text
    (tmp_path / "k.bc").write_bytes(translator.compile(text, emit="bc", **options).code)
    assembly = llc("", f"-mcpu={target}", tmp_path / "k.bc", "-o", "-")
    assert instruction in assembly
    assert ", debug" not in assembly
    assert "define " in translator.compile(text, target=target).llvm
