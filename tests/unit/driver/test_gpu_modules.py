"""Which modules go into the output, and what their target attributes do to it."""

import re

import pytest

import translator
from translator.backend.client import generate
from translator.backend.requests import Job, LlcTarget


def device(name, *targets, body=None):
    marker = "rocdl" if "rocdl" in "".join(targets) else "nvvm"
    body = body or f"llvm.func @{name}() attributes {{{marker}.kernel}} {{ llvm.return }}"
    listed = f"[{', '.join(targets)}]" if targets else ""
    return f"gpu.module @{name}_module {listed} {{\n{body}\n}}\n"


def nvvm(keys=""):
    return f'#nvvm.target<chip = "sm_90"{keys and ", "}{keys}>'


def rocdl(keys="", chip="gfx1100"):
    return f'#rocdl.target<chip = "{chip}"{keys and ", "}{keys}>'


def asm(text, **options):
    return translator.compile(text, strict=True, **options).text


def entries(text, **options):
    return re.findall(r"(?:\.entry|\.amdhsa_kernel) (\w+)", asm(text, **options))


def refusal(text, **options):
    with pytest.raises(translator.TranslationError) as caught:
        translator.compile(text, **options)
    first = caught.value.diagnostics[0]
    return first.line, " ".join([first.message, *first.hints])


def test_all_modules_for_the_chip_and_no_others():
    text = (
        device("a", nvvm())
        + device("b", rocdl())
        + device("c", rocdl(), nvvm()).replace("rocdl.k", "nvvm.k")
        + device("d")
    )
    assert entries(text, target="sm_90") == ["a", "c", "d"]
    assert entries(text, target="sm_100a") == ["a", "c", "d"]
    assert entries(text, gpu_module="b_module") == ["b"]
    line, words = refusal(text)
    assert (line, "--target CHIP" in words) == (4, True)


def test_each_module_keeps_its_own_helpers_and_constants():
    def outlined(name, number):
        body = f"""llvm.mlir.global internal constant @value({number} : i32) : i32
        llvm.func @helper() -> i32 {{
          %p = llvm.mlir.addressof @value : !llvm.ptr
          %v = llvm.load %p : !llvm.ptr -> i32
          llvm.return %v : i32
        }}
        llvm.func @{name}(%out: !llvm.ptr) attributes {{nvvm.kernel}} {{
          %v = llvm.call @helper() : () -> i32
          llvm.store %v, %out : i32, !llvm.ptr
          llvm.return
        }}"""
        return device(name, nvvm(), body=body)

    text = asm(outlined("a", 111) + outlined("b", 222))
    assert re.findall(r"(?s)\.entry (\w+).*?\], (\d{3});", text) == [("a", "111"), ("b", "222")]


def test_modules_that_cannot_share_an_output():
    line, words = refusal(device("a", nvvm()) + device("a", nvvm()).replace("a_module", "again"))
    assert (line, "two modules define 'a'" in words, "--gpu-module" in words) == (5, True, True)
    assert refusal(device("a", nvvm()) + device("b", nvvm("flags = {ftz}")))[0] == 4
    assert refusal(device("a", nvvm()) + "llvm.func @b() attributes {nvvm.kernel} { llvm.return }")[0] == 4


def test_a_fault_in_a_later_module_is_at_its_line():
    body = (
        'llvm.func @b() {\n%x = llvm.call_intrinsic "llvm.amdgcn.workitem.id.x"() : () -> i32\nllvm.return }'
    )
    assert refusal(device("a", nvvm()) + device("b", nvvm(), body=body))[0] == 6


def test_nested_modules_are_translated():
    text = "llvm.func @outer() { llvm.return }\nmodule { module { llvm.func @inner() { llvm.return } } }"
    assert re.findall(r"define void @(\w+)", translator.translate(text)) == ["outer", "inner"]


@pytest.mark.parametrize(
    ("target", "options", "expected"),
    [
        (nvvm('features = "+ptx82"'), {"target": "sm_90"}, ".version 8.2"),
        (nvvm('features = "+ptx82"'), {"features": "+ptx80"}, ".version 8.0"),
        (nvvm('features = "+ptx82"'), {"target": "sm_100a"}, ".version 8.6"),
        (nvvm('triple = "nvptx-nvidia-cuda"'), {}, ".address_size 32"),
        (rocdl('features = "+wavefrontsize64"'), {"target": "gfx1200"}, "wavefront_size: 64"),
        (rocdl('features = "+wavefrontsize64"'), {"features": "+cumode"}, "wavefront_size: 64"),
        (rocdl('features = "+wavefrontsize64"'), {"features": "+wavefrontsize32"}, "wavefront_size: 32"),
        (rocdl("flags = {wave64}"), {}, "wavefront_size: 64"),
        (rocdl("flags = {daz}"), {}, "float_denorm_mode_32 0"),
        (rocdl('abi = "400"'), {}, "code_object_version 4"),
    ],
)
def test_keys_take_effect(target, options, expected):
    assert expected in asm(device("k", target), **options)


def test_the_level_and_the_libraries_take_effect(tmp_path):
    (tmp_path / "seven.ll").write_text("define i32 @seven() { ret i32 7 }")
    body = "llvm.func @seven() -> i32\n"
    body += "llvm.func @k() -> i32 {\n%r = llvm.call @seven() : () -> i32\nllvm.return %r : i32 }"
    keys = f'link = ["{tmp_path}/seven.ll"]'
    unoptimised = device("k", nvvm(f"O = 0, {keys}"), body=body)
    assert "call.uni" in asm(unoptimised) and ".extern" not in asm(unoptimised)
    assert "call.uni" not in asm(unoptimised, opt_level=1) + asm(device("k", nvvm(keys), body=body))


@pytest.mark.parametrize(
    ("target", "cpu", "expected"),
    [
        (rocdl('features = "+wavefrontsize64"'), "gfx1100", "wavefront_size: 64"),
        (rocdl('features = "-xnack", abi = "500"', "gfx942"), "gfx942", r'gfx942:xnack-"\s+\S+_version 5'),
        (nvvm('features = "+ptx82"'), "sm_90", r"\.version 8\.2"),
    ],
)
def test_keys_travel_in_the_ir(target, cpu, expected):
    ir = translator.translate(device("k", target))
    assert "target triple" not in ir
    assert re.search(expected, generate(ir, Job(LlcTarget(cpu=cpu))).code.decode())


def test_ptxas_options_of_the_module(tool):
    tool("ptxas")
    text = device("k", nvvm('O = 3, flags = {"ptxas-cmd-options" = ["-O1", "--maxrregcount", "40"]}'))
    cubin = translator.compile(text, emit="cubin", strict=True).code  # which records ptxas's options
    assert b"-O 1 " in cubin and b"-maxrregcount 40" in cubin


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (nvvm('featurs = ""'), "did you mean 'features'"),
        (nvvm('abi = "500"'), "no key 'abi'"),
        (nvvm("O = 7"), "0 to 3"),
        (nvvm("flags = {fsat}"), "did you mean 'fast'"),
        (nvvm('triple = "x86_64-pc-linux"'), "not a chip of the triple"),
        (nvvm('flags = {"ptxas-cmd-options" = ["-o", "stolen"]}'), "option '-o'"),
        (nvvm('flags = {"ptxas-cmd-options" = ["-v --output-file=stolen"]}'), "option '--output-file"),
        (nvvm('flags = {"ptxas-cmd-options" = ["-optf", "more"]}'), "option '-optf'"),
        (nvvm('flags = {"ptxas-cmd-options" = ["-v; touch stolen"]}'), "option '-v;'"),
        (rocdl('abi = "7"'), "400, 500 or 600"),
        (rocdl("flags = {no_wave64}", "gfx90a"), "no wave size 32"),
        ("#spirv.target_env<x>", "#spirv.target_env"),
    ],
)
def test_what_cannot_be_obeyed_is_an_error(target, words):
    line, said = refusal(device("k", target))
    assert (line, words in said) == (1, True), said


def test_a_module_cannot_hand_the_linker_a_script(tmp_path):
    script = tmp_path / "script"
    script.write_text(f"OUTPUT({tmp_path}/stolen) this is no script")
    body = "llvm.func @k() attributes {rocdl.kernel} { llvm.return }"
    text = f'module attributes {{llvm.dependent_libraries = ["{script}"]}} {{ {body} }}'
    assert list(translator.compile(text, target="gfx942", emit="hsaco").kernels) == ["k"]
    assert "cannot link" in refusal(device("k", rocdl(f'link = ["{script}"]')), emit="hsaco")[1]
    assert [path.name for path in tmp_path.iterdir()] == ["script"]
