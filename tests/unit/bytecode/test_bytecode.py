"""Bytecode and live modules give what their text gives."""

import io
import random
import subprocess
import sysconfig
from collections import Counter
from pathlib import Path

import pytest
from fuzz_bytecode import code_for, damaged

import translator

FOLDER = Path(__file__).parent
TEXT = (FOLDER / "sample.mlir").read_text()


def sample(release=22):
    return (FOLDER / f"sample.{release}.mlirbc").read_bytes()


def first_error(source, **options):
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(source, **options)
    return caught.value.diagnostics[0]


def live(text):
    """A module of the bindings in IREE's package, which are those of MLIR main."""
    ir = pytest.importorskip("iree.compiler.ir")
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return ir.Module.parse(text, context)


def written(module, version):
    file = io.BytesIO()
    module.operation.write_bytecode(file, desired_version=version)
    return file.getvalue()


@pytest.mark.parametrize("release", [20, 21, 22])
def test_each_release_gives_what_the_text_gives(release):
    # mlir-opt has given each op that had no location its place in the text.
    located = translator.translate(sample(release))
    assert located == translator.translate(sample())
    for line in translator.translate(TEXT).splitlines():
        assert "!" in line or line in located
    assert "define ptx_kernel void @k" in located and "atomicrmw max " in located and "add nsw" in located
    assert located.count("distinct !DISubprogram") == located.count("distinct !DICompileUnit") == 1
    assert located.count("= distinct !{") == 3  # two alias scopes, and one domain


def test_the_command_reads_it():
    command = [Path(sysconfig.get_path("scripts"), "gpu-translate"), "--split-input-file"]
    run = subprocess.run(command, input=sample(), capture_output=True, check=True)
    assert run.stdout.decode() == translator.translate(sample())


def test_bytes_may_be_text_too():
    assert translator.translate(TEXT.encode()) == translator.translate(TEXT)


def test_a_parsed_module_names_parameters_as_mlir_prints_them():
    assert "@k(%arg0: !llvm.ptr<1>" in translator.to_mlir(translator.parse(sample()))


LATER = """func.func @f(%m: memref<4x4xf8E4M3FN>, %v: memref<?xf32, strided<[?], offset: 2>>, %i: index) -> f32 {
    %j = affine.apply affine_map<(d0)[s0] -> ((d0 + s0 * -3) mod 4)>(%i)[%i]
    %x = memref.load %m[%i, %j] : memref<4x4xf8E4M3FN>
    %y = arith.extf %x : f8E4M3FN to f32
    memref.store %y, %v[%i] : memref<?xf32, strided<[?], offset: 2>>
    return %y : f32
  }"""


@pytest.mark.parametrize("version", range(5))
def test_any_release_is_read_in_the_versions_with_no_native_properties(version):
    assert translator.translate(written(live(LATER), version)) == translator.translate(LATER)


@pytest.mark.parametrize("producer", [b"MLIR23.1.0", b"MLIR22.0.0", b"Other22.18"])
def test_properties_of_an_unknown_layout_are_refused(producer):
    error = first_error(sample(21).replace(b"MLIR21.1.8", producer))
    assert error.code == "bytecode" and "--emit-bytecode-version=4" in error.hints[0]


def test_debug_info_of_an_unknown_layout_is_refused():
    text = 'module attributes {a.b = #llvm.di_file<"a" in "b">} {}'
    assert "as text" in first_error(written(live(text), 4)).hints[0]


def test_a_fault_is_reported_at_the_ops_location():
    error = first_error(sample(), target="gfx942")
    assert (error.filename, error.line, error.notes) == ("k.py", 3, ())


@pytest.mark.parametrize(
    "form", [lambda module: module, lambda module: module.operation, lambda m: written(m, 4)]
)
def test_an_op_that_cannot_be_read_has_its_location_too(form):
    error = first_error(form(live('func.func @f() { "none.such"() : () -> () loc("x"("k.py":7:2)) return }')))
    assert (error.filename, error.line, error.column) == ("k.py", 7, 2)


def test_a_live_module_keeps_its_locations():
    module = live('llvm.func @f() { llvm.return loc("k.py":7:2) } loc("k.py":6:1)')
    assert "DILocation(line: 7, column: 2" in translator.translate(module, line_tables=True)


def test_a_long_chain_of_locations_needs_no_deep_stack():
    links = "".join(f'#l{n + 1} = loc(callsite("k.py":{n}:1 at #l{n}))\n' for n in range(1500))
    module = live(f'#l0 = loc("k.py":1:1)\n{links}llvm.func @f() {{ llvm.return loc(#l1500) }}')
    assert "ret void" in translator.translate(written(module, 4))


def test_every_truncation_is_refused():
    assert {code_for(sample()[:length]) for length in range(4, len(sample()))} == {"bytecode"}


def test_damage_gets_a_diagnostic():
    chooser = random.Random(0)
    codes = Counter(code_for(damaged(chooser)) for _ in range(600))
    assert codes["bytecode"] > 100 and len(codes) > 5  # some damage reaches the later checks
