"""The Python functions, the tree that they return, and being a good guest in the caller's process."""

import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from samples import ROOT, function, quietly, valid_modules

import translator
from translator import enums
from translator.extend import Dialect, Imm, Op, Problem, Table, operand, result
from translator.types import F32, I32, I64

MATMUL = (ROOT / "examples/mxfp4_matmul.mlir").read_text()
SAXPY = (ROOT / "examples/saxpy.mlir").read_text()
MISSPELT = function(
    "%x = llvm.load %p {alignmnet = 4 : i64} : !llvm.ptr -> i32\nllvm.return", "%p: !llvm.ptr"
)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT)


def test_an_error_says_where_and_what():
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(
            function('  %x = llvm.add %a, %a : f32 loc("k.py":7:3)\nllvm.return', "%a: f32"),
            filename="k.mlir",
        )
    [error] = caught.value.diagnostics
    assert (error.filename, error.line, error.column, error.code) == ("k.mlir", 2, 8, "type-mismatch")
    assert (error.notes[0].filename, error.notes[0].line) == ("k.py", 7)


def test_warnings_reach_the_caller():
    with pytest.warns(translator.TranslationWarning) as caught:
        translator.translate(MISSPELT)
    warning = caught[0].message.diagnostic
    assert (warning.severity, warning.code, warning.hints) == (
        "warning",
        "unknown-attribute",
        ("did you mean 'alignment'?",),
    )
    assert caught[0].filename == __file__
    assert [found.line for found in translator.compile(MISSPELT, target="sm_90").warnings] == [2]
    with pytest.raises(translator.TranslationError, match="alignmnet"):
        translator.translate(MISSPELT, strict=True)


def test_only_a_named_target_adds_a_triple():
    assert "target triple" not in translator.translate(SAXPY)
    assert 'target triple = "nvptx64-nvidia-cuda"' in translator.translate(SAXPY, target="sm_90")


def test_compile_chooses_the_lowest_ptx_version():
    assert ".version 8.8" in translator.compile(MATMUL, target="sm_100a").text
    assert ".version 9.0" in translator.compile(MATMUL, target="sm_100a", features="+ptx90").text


def test_compile_reports_what_a_kernel_uses():
    compiled = translator.compile((ROOT / "examples/scaled_mfma.mlir").read_text(), target="gfx950")
    [usage] = compiled.kernels.values()
    assert usage.registers > 0 and usage.spill_bytes == 0 and compiled.target == "gfx950"


@pytest.mark.parametrize(
    "options", [{}, {"target": "sm_90", "emit": "elf"}, {"target": "sm_90", "opt_level": 4}]
)
def test_compile_refuses_bad_options(options):
    with pytest.raises(translator.TranslationError) as caught:
        translator.compile(SAXPY, **options)
    assert caught.value.diagnostics[0].code == "usage"


def test_the_tree_is_typed():
    [mma] = [op for op in translator.parse(MATMUL).walk() if op.name == "nvvm.tcgen05.mma.block_scale"][:1]
    assert mma.kind is enums.BlockScaleKind.MXF4
    assert mma.group is enums.CtaGroup.CTA_1
    assert mma.b.type is I64


def test_a_parsed_module_translates_as_its_text_does_and_is_left_unchanged():
    module = translator.parse(function("llvm.return"))
    assert "ptx_kernel" in translator.translate(module, target="sm_90", kernels=["f"])
    assert translator.translate(module) == translator.translate(function("llvm.return"))


def test_faults_of_a_parsed_module_point_into_its_text():
    module = translator.parse(function("nvvm.barrier0\nllvm.return"), filename="k.mlir")
    with pytest.raises(translator.TranslationError, match=r"k\.mlir:2:1: error"):
        translator.translate(module, target="gfx950")


def test_a_callers_dialect_is_known_only_to_that_caller():
    mine = Dialect("mine")

    @mine.op("twice")
    class Twice(Op):
        """Double a number."""

        syntax = "{x} {attrs} : {x.type}"
        x, doubled = operand(I32 | F32), result(same_as="x")

        def verify(self):
            if self.x.type is F32:
                yield Problem("floats come later")

        def lower(self, ir):
            return ir.binary("add", self.x, self.x)

    Table(mine, "llvm.amdgcn.", args="cycles", syntax="{cycles} {attrs}")(
        "s.sleep", [Imm(I32, range(128))], None, "Wait."
    )
    text = function("mine.s.sleep 5\n%y = mine.twice %x : i32\nllvm.return %y : i32", "%x: i32", "i32")
    ir = translator.translate(text, dialects=[mine])
    assert "add i32 %0, %0" in ir and "call void @llvm.amdgcn.s.sleep(i32 5)" in ir
    with pytest.raises(translator.TranslationError, match="floats come later"):
        translator.translate(text.replace("i32", "f32"), dialects=[mine])
    with pytest.raises(translator.TranslationError, match=r"there is no op 'mine\.twice'"):
        translator.translate(text)
    with pytest.raises(ValueError, match="already a dialect called 'nvvm'"):
        translator.translate(text, dialects=[Dialect("nvvm")])


def test_threads_get_the_same_bytes():
    samples = valid_modules()[::4]
    with ThreadPoolExecutor(4) as pool:
        results = quietly(lambda: list(pool.map(translator.translate, [text for _, text, _ in samples])))
    assert results == [ir for _, _, ir in samples]
    assert gc.isenabled()


def test_threads_may_be_first_to_load_the_dialects():
    run = python(
        "import glob, sys, translator, concurrent.futures as f\n"
        "sys.setswitchinterval(1e-5)\n"
        "texts = [open(path).read() for path in sorted(glob.glob('examples/*.mlir'))] * 2\n"
        "results = list(f.ThreadPoolExecutor(10).map(translator.translate, texts))\n"
        "assert results == [translator.translate(text) for text in texts]"
    )
    assert run.stdout + run.stderr == ""


def test_the_bytes_do_not_depend_on_hashing(monkeypatch):
    outputs = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.add(
            python(
                "import translator; print(translator.translate(open('examples/mxfp4_matmul.mlir').read()), end='')"
            ).stdout
        )
    assert outputs == {translator.translate(MATMUL)}


def test_importing_changes_no_global_state():
    python(
        "import gc, os, signal, sys, threading, warnings\n"
        "import numpy\n"  # `load` and `TensorMap` import it, and it adds filters of its own
        "state = lambda: (gc.isenabled(), gc.get_threshold(), sys.getrecursionlimit(), list(sys.path), "
        "list(warnings.filters), dict(os.environ), signal.getsignal(signal.SIGINT), threading.active_count())\n"
        "before = state()\n"
        "from translator import *\n"
        "assert state() == before and 'llvmlite' not in sys.modules"
    )


def test_another_user_of_llvmlite_is_undisturbed():
    import llvmlite.binding as llvm

    theirs = llvm.parse_assembly("%S = type { i8 }\n@g = global %S zeroinitializer")
    before = str(theirs)
    assert "%S = type { i64 }" in translator.translate('llvm.func @f(!llvm.struct<"S", (i64)>)')
    assert str(theirs) == before


@pytest.mark.parametrize(
    "name",
    ["translator", "translator.blockscale", "translator.enums", "translator.extend", "translator.types"],
)
def test_public_names_exist(name):
    module = __import__(name, fromlist=["_"])
    assert [public for public in module.__all__ if not hasattr(module, public)] == []
