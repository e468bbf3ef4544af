"""The examples and the documentation's snippets run."""

import os
import re
import subprocess
import sys
import sysconfig

import pytest
from samples import ROOT, snippets

import translator

KERNELS = sorted(ROOT.glob("examples/*.mlir"))
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ENVIRONMENT = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}


def run(*command, folder=ROOT):
    result = subprocess.run(command, capture_output=True, text=True, cwd=folder, env=ENVIRONMENT)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compile_kernel(path, emit):
    text = path.read_text()
    return translator.compile(text, target=re.match(r"// target: (\w+)", text)[1], emit=emit, strict=True)


@pytest.mark.parametrize("path", KERNELS, ids=lambda path: path.name)
def test_kernels_compile_without_warnings(path):
    assert re.search(r"\.entry |\.amdhsa_kernel ", compile_kernel(path, "asm").text)


@pytest.mark.parametrize("path", KERNELS, ids=lambda path: path.name)
def test_kernels_become_loadable_binaries(path, tool):
    program, emit = ("ptxas", "cubin") if "target: sm_" in path.read_text() else ("iree-lld", "hsaco")
    tool(program)
    compiled = compile_kernel(path, emit)
    assert compiled.code.startswith(b"\x7fELF")
    assert [usage.spill_bytes for usage in compiled.kernels.values()] == [0]


def test_the_expression_frontend():
    lines = run(sys.executable, "examples/expression_frontend.py").splitlines()
    assert lines[0] == "cpu: [2.5, 0.0, 5.0]"
    assert [line.partition(":")[0] for line in lines[1:]] == ["sm_90", "gfx950"]


def test_the_custom_op():
    assert "div.approx.f32" in run(sys.executable, "examples/custom_op.py")


def test_the_lit_suite():
    assert "Passed: 2" in run("lit", "examples/lit_suite")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder in which snippets find `examples/` and may write files."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "page", [page for page in PAGES if snippets(page, "python")], ids=lambda page: page.name
)
def test_python_snippets(page, folder):
    (folder / "page.py").write_text("\n".join(snippets(page, "python")))
    run(sys.executable, "-W", "error::UserWarning", "page.py", folder=folder)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if snippets(page, "mlir")], ids=lambda page: page.name
)
def test_mlir_snippets(page):
    for snippet in snippets(page, "mlir"):
        assert "define " in translator.translate(snippet, strict=True)


@pytest.mark.parametrize("page", [page for page in PAGES if snippets(page, "sh")], ids=lambda page: page.name)
def test_shell_snippets(page, folder, tool):
    """Lines that run our commands. Those that install or test are run by .ci/run, and would recurse here."""
    lines = [line for snippet in snippets(page, "sh") for line in snippet.splitlines()]
    for line in (line for line in lines if line.startswith(("gpu-translate", "gpu-llc"))):
        for kind, program in (("cubin", "ptxas"), ("hsaco", "iree-lld")):
            if kind in line:
                tool(program)
        run("bash", "-o", "pipefail", "-c", line, folder=folder)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
        ):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
            if anchor:
                assert anchor in anchors(page.parent / target if target else page), (
                    f"{page.name} links to #{anchor}"
                )


def test_the_op_reference_is_current():
    run(sys.executable, "docs/op_reference.py", "--check")


def test_every_diagnostic_code_is_listed():
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("translator/**/*.py"))
    codes = {code for source in sources for code in re.findall(r'\bcode(?:: str)? ?= ?"([a-z-]+)"', source)}
    listed = re.findall(r"`([a-z-]+)`", (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8"))
    assert len(codes) > 40 and codes.difference(listed) == set()
