"""A cache gives what compiling gives, and never what an earlier state of the world gave."""

import os
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from samples import ROOT, function

import translator
from translator.backend import client

SAXPY = (ROOT / "examples/saxpy.mlir").read_text()
CALLER = "llvm.func @g() -> i32\n" + function(
    "%r = llvm.call @g() : () -> i32\nllvm.return %r : i32", result="i32"
)


@pytest.fixture
def compiles(monkeypatch):
    """Has an entry for each time that the back end has run."""
    runs, generate = [], client.generate
    monkeypatch.setattr(client, "generate", lambda *arguments: runs.append(1) or generate(*arguments))
    return runs


@pytest.mark.parametrize("form", [str, str.encode, translator.parse])
@pytest.mark.parametrize(("target", "emit"), [("sm_90", "asm"), ("gfx942", "hsaco")])
def test_a_hit_is_the_same_in_every_part(tmp_path, compiles, form, target, emit):
    text = "llvm.func @sinf(f32) -> f32\nllvm.func @k(%x: f32) attributes {MARK.kernel} {\nCALL llvm.return }"
    text = text.replace("MARK", "nvvm" if emit == "asm" else "rocdl")
    text = text.replace("CALL", "%y = llvm.call @sinf(%x) : (f32) -> f32\n" * (emit == "asm"))
    first, second = (translator.compile(form(text), target=target, emit=emit, cache=tmp_path) for _ in "12")
    assert len(compiles) == 1 and bool(first.warnings) == (emit == "asm")
    for part in ("code", "target", "log", "kernels", "llvm", "asm"):
        assert getattr(first, part) == getattr(second, part)
    assert [*map(str, first.warnings)] == [*map(str, second.warnings)]


@pytest.mark.parametrize(
    "change",
    [
        {"source": SAXPY.replace("fadd", "fsub").replace("fmul", "fdiv") + "\n"},
        {"target": "sm_80"},
        {"features": "+ptx88"},
        {"ftz": True},
        {"opt_level": 0},
        {"filename": "other.mlir"},
        {"kernel_attributes": {"nvvm.maxnreg": 32}},
    ],
)
def test_any_change_is_a_miss(tmp_path, compiles, change):
    options = {"source": SAXPY, "target": "sm_90", "cache": tmp_path}
    translator.compile(**options)
    translator.compile(**options | change)
    assert len(compiles) == 2


@pytest.mark.parametrize("named_by_module", [False, True])
def test_a_linked_file_counts_by_its_contents(tmp_path, named_by_module):
    library = tmp_path / "g.ll"
    source = (
        f'gpu.module @m [#nvvm.target<link = ["{library}"]>] {{ {CALLER} }}' if named_by_module else CALLER
    )
    for number in ("1234", "5678"):
        library.write_text(f"define i32 @g() {{ ret i32 {number} }}")
        os.utime(library, (0, 0))
        link = [library] * (not named_by_module)
        assert number in translator.compile(source, target="sm_90", link=link, cache=tmp_path).text


def test_another_ptxas_is_a_miss(tool, tmp_path, compiles):
    wrapper = tmp_path / "ptxas"
    for comment in ("one", "one", "another"):
        script = f'#!/bin/sh\n# {comment}\nexec {tool("ptxas")} "$@"\n'
        if not wrapper.exists() or wrapper.read_text() != script:
            wrapper.write_text(script)
            wrapper.chmod(0o755)
        translator.compile(SAXPY, target=["sm_80", "sm_90"], emit="fatbin", ptxas=wrapper, cache=tmp_path)
    assert len(compiles) == 4


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"saxpy", b"sixpy")]
)
def test_a_damaged_entry_is_a_miss(tmp_path, compiles, damage):
    expected = translator.compile(SAXPY, target="sm_90", cache=tmp_path).code
    [entry] = tmp_path.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    for _ in "12":
        assert translator.compile(SAXPY, target="sm_90", cache=tmp_path).code == expected
    assert len(compiles) == 2


def test_the_size_is_bounded_and_the_users_files_stay(tmp_path, monkeypatch, compiles):
    (tmp_path / "notes").write_bytes(bytes(100_000))
    monkeypatch.setenv("GPU_TRANSLATE_CACHE_BYTES", "12000")
    for number in range(8):
        translator.compile(SAXPY, target="sm_90", filename=str(number), cache=tmp_path)
    assert 0 < sum(entry.stat().st_size for entry in tmp_path.iterdir()) - 100_000 <= 12_000
    translator.compile(SAXPY, target="sm_90", filename="7", cache=tmp_path)
    assert len(compiles) == 8


def test_commands_share_a_folder(tmp_path):
    command = [Path(sysconfig.get_path("scripts"), "gpu-translate"), "--target=sm_90", "--emit=asm"]

    def run(_):
        return subprocess.run(
            [*command, "--cache", tmp_path / "new"], input=SAXPY.encode(), capture_output=True
        )

    with ThreadPoolExecutor(3) as pool:
        results = {(each.returncode, each.stdout, each.stderr) for each in pool.map(run, range(4))}
    assert results == {(0, translator.compile(SAXPY, target="sm_90").code, b"")}
    assert len(list((tmp_path / "new").iterdir())) == 1
