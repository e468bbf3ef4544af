"""What the commands do to start quickly changes nothing but the time."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from samples import function

import translator

MAIN = "from translator.cli.start import translate_main; translate_main()"
GOOD = function("llvm.return")


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """A copy of the package, whose bytecode was compiled in another folder."""
    first = tmp_path_factory.mktemp("first") / "site"
    package = Path(translator.__file__).parent
    shutil.copytree(package, first / "translator", ignore=shutil.ignore_patterns("__pycache__"))
    compileall.compile_dir(first, quiet=1)
    return first.rename(first.with_name("moved"))


def run(folder, *arguments, options=()):
    return subprocess.run(
        [sys.executable, "-B", "-P", *options, "-c", MAIN, *arguments],
        input=GOOD,
        env=os.environ | {"PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
        check=True,
    )


@pytest.mark.skipif(os.name != "posix", reason="elsewhere Python loads every module")
def test_python_loads_only_the_modules_whose_bytecode_is_missing_or_stale(moved):
    edited = moved / "translator/support/escapes.py"
    edited.write_text(edited.read_text().replace("LLVMDialectModule", "AnotherModuleName"))
    next((moved / "translator/syntax/__pycache__").glob("cursor.*")).unlink()
    result = run(moved, options=["-X", "importtime"])
    assert result.stdout == translator.translate(GOOD).replace("LLVMDialectModule", "AnotherModuleName")
    by_python = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert {"translator.support.escapes", "translator.syntax.cursor"} <= by_python
    assert "translator.syntax.reader" not in by_python


def test_an_op_is_listed_with_its_file_wherever_that_was_compiled(moved):
    assert " translator/dialects/llvm/functions/func.py:" in run(moved, "--list-ops", "llvm.func").stdout


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_while_llvm_loads_can_use_it():
    script = """
import os, sys, translator.api
from translator.backend.llvm.library import start_loading
start_loading()
if os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
print(translator.translate(sys.stdin.read()), end="")
"""
    result = subprocess.run(
        [sys.executable, "-c", script], input=GOOD, capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, result.stdout) == (0, translator.translate(GOOD))
