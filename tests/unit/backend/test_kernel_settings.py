"""What frontends set after MLIR, and where the generator is found."""

import re
from pathlib import Path

import pytest
from samples import ROOT, function

import translator
from translator.backend.tools import find

AMD_KERNEL = """llvm.func @helper() { llvm.return }
llvm.func @k(%p: !llvm.ptr<1>, %x: i32) attributes {rocdl.kernel, rocdl.waves_per_eu = 1 : i32} {
  llvm.store %x, %p : i32, !llvm.ptr<1>
  llvm.return
}"""


def test_attributes_go_to_kernels_and_replace_their_own():
    attributes = {"amdgpu-waves-per-eu": "2,2", "cold": None, "note": 'a"b'}
    ir = translator.translate(AMD_KERNEL, kernel_attributes=attributes)
    assert "@helper() {" in ir
    assert re.search(r'#0 = { cold .*"amdgpu-waves-per-eu"="2,2" "note"="a\\22b"', ir)
    assert (
        "; Occupancy: 2\n"
        in translator.compile(AMD_KERNEL, target="gfx942", kernel_attributes=attributes).text
    )


@pytest.mark.parametrize(
    ("source", "attributes", "message"),
    [(AMD_KERNEL, {"cold": "yes"}, "takes no value"), (function("llvm.return"), {"cold": None}, "no kernel")],
)
def test_attributes_that_cannot_be_obeyed_are_errors(source, attributes, message):
    with pytest.raises(translator.TranslationError, match=message):
        translator.compile(source, target="gfx942", kernel_attributes=attributes)


@pytest.mark.parametrize(("preloads", "words"), [(False, "0"), (True, "3")])
def test_arguments_are_preloaded(preloads, words):
    compiled = translator.compile(AMD_KERNEL, target="gfx942", preload_arguments=preloads)
    assert re.findall(r"kernarg_preload_length (\d+)", compiled.text) == [words]
    assert [each.offset for each in compiled.kernels["k"].parameters] == [0, 8]


@pytest.mark.parametrize(
    ("options", "library", "own"),
    [
        ({}, False, False),
        ({"library_ftz": True}, True, False),
        ({"ftz": True, "library_ftz": False}, False, True),
    ],
)
def test_the_library_flushes_by_itself(tool, options, library, own):
    tool("libdevice")
    source = """func.func @f(%x: f32) -> f32 {
        %y = math.rsqrt %x : f32
        %z = arith.addf %x, %y : f32
        return %z : f32
      }"""
    ptx = translator.compile(source, target="sm_90", **options).text
    assert ("rsqrt.approx.ftz" in ptx, "add.rn.ftz" in ptx) == (library, own)


@pytest.mark.parametrize(("constraint", "is_free"), [("v", True), ("a", False), ("{a0}", False)])
def test_accumulation_registers_are_kept_for_asm_that_names_them(constraint, is_free):
    source = (ROOT / "examples/scaled_mfma.mlir").read_text()
    source += function(
        f'llvm.inline_asm has_side_effects "; $0", "{constraint}" %x : (i32) -> ()\nllvm.return', "%x: i32"
    )
    printed = translator.compile(source, target="gfx950", llvm_options=["-print-after=amdgpu-attributor"]).log
    assert ('"amdgpu-agpr-alloc"="0"' in printed) == is_free


def generator_in(folder, version, program=None):
    """A folder as `pip install --target` leaves it, with the installed package's programs and libraries."""
    package, installed = folder / "iree" / "compiler", Path(find.iree_lld()).parent
    package.mkdir(parents=True)
    (package / "version.py").write_text(f'VERSION = "{version}"\n')
    if program is None:
        (package / "_mlir_libs").symlink_to(installed)
    else:
        (package / "_mlir_libs").mkdir()
        (package / "_mlir_libs" / "iree-lld").write_text(program)
        (package / "_mlir_libs" / "iree-lld").chmod(0o755)
    return str(folder)


def test_the_generator_may_have_a_folder_of_its_own(tmp_path, monkeypatch):
    expected = translator.compile(AMD_KERNEL, target="gfx942").code
    monkeypatch.setenv("GPU_TRANSLATE_GENERATOR", generator_in(tmp_path, "3.14.0rc1"))
    assert find.iree_lld().startswith(str(tmp_path))
    assert translator.compile(AMD_KERNEL, target="gfx942").code == expected


@pytest.mark.parametrize(
    ("version", "program", "message"),
    [
        ("3.9.0", None, "has 3.9.0"),
        ("3.14.0", "#!/bin/sh\ncat >/dev/null; echo 'LLD 22.1.0'", "from LLVM 22"),
        (None, None, "has none"),
    ],
)
def test_another_generator_is_an_error(tmp_path, monkeypatch, version, program, message):
    monkeypatch.setenv(
        "GPU_TRANSLATE_GENERATOR", generator_in(tmp_path, version, program) if version else str(tmp_path)
    )
    with pytest.raises(translator.TranslationError, match=f"(?s){message}.*--target DIR"):
        translator.compile(AMD_KERNEL, target="gfx942")
    assert "s_endpgm" in translator.compile(AMD_KERNEL, target="gfx942", llvm_version=22).text
