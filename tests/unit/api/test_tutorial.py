"""The tutorial's kernels assemble and run, and its mistakes are reported as it says."""

import contextlib
import io

import pytest
from samples import ROOT, snippets

import translator

SOURCE = "\n".join(snippets(ROOT / "docs/tutorial.md", "python"))


def definitions(source=SOURCE):
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(source, "tutorial.py", "exec"), names)
    return names


@pytest.fixture(scope="module")
def tutorial():
    return definitions()


@pytest.mark.parametrize(
    ("function", "emit", "program", "instruction"),
    [
        ("amd_gemm", "hsaco", "iree-lld", "v_mfma_scale_f32_16x16x128_f8f6f4"),
        ("nvidia_gemm", "cubin", "ptxas", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32"),
    ],
)
def test_the_kernels_assemble_with_no_warning(tutorial, function, emit, program, instruction, tool):
    tool(program)
    compiled = translator.compile(tutorial[function](), emit=emit, strict=True)
    assert compiled.code.startswith(b"\x7fELF") and instruction in compiled.asm
    assert compiled.kernels["gemm"].spill_bytes == 0


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("nvvm.tcgen05_dealloc(sums, 256)", "pass", "free"),
        ('nvvm.tcgen05_wait("load")', "pass", "wait"),
        (", 256)", ", 128)", "column"),
    ],
)
def test_the_slips_that_it_suggests_are_reported(right, wrong, words):
    module = definitions(SOURCE.partition("E2M1 =")[0].replace(right, wrong))["nvidia_gemm"]()
    with pytest.raises(translator.TranslationError, match=rf"^tutorial\.py:\d+:.*{words}"):
        translator.compile(module, strict=True)


def test_the_report_that_it_shows_is_the_real_one(tutorial):
    broken = tutorial["nvidia_gemm"](waits=False)
    assert not translator.compile(broken, strict=True).warnings
    with pytest.raises(translator.TranslationError) as caught:
        tutorial["product"](broken, 128)
    assert [f"{caught.value}\n"] == snippets(ROOT / "docs/tutorial.md", "text")
    error, lines = caught.value.diagnostics[0], SOURCE.split("\n")
    assert "tcgen05_cp(" in lines[error.line - 1] and "scale_tile" in lines[error.notes[0].line]
