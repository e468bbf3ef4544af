"""A run that is stopped leaves nothing behind, and one that cannot start a worker says why."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

import translator

KERNEL = "llvm.func @k() attributes {nvvm.kernel} { llvm.return }"


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_the_command(tmp_path, ending, jobs):
    scratch, pipe, ptxas = tmp_path / "scratch", tmp_path / "pipe", tmp_path / "ptxas"
    scratch.mkdir()
    os.mkfifo(pipe)
    ptxas.write_text(f"#!/bin/sh\nexec sleep 100 >{pipe}\n")
    ptxas.chmod(0o755)
    for name in "ab":
        (tmp_path / f"{name}.mlir").write_text(KERNEL)
    command = [
        Path(sysconfig.get_path("scripts"), "gpu-translate"),
        "a.mlir",
        "b.mlir",
        "--output-dir",
        "out",
    ]
    command += ["-j", jobs, "--target", "sm_90", "--emit", "cubin", "--ptxas", ptxas]
    run = subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)})
    with run, open(pipe) as held_by_ptxas:
        run.send_signal(ending)
        started = time.monotonic()
        assert held_by_ptxas.read() == "" and time.monotonic() - started < 90
    assert eventually(lambda: not any(scratch.iterdir()))


def in_new_python(code, **environment):
    command = [sys.executable, "-P", "-c", f"import sys, translator\n{code}"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_frozen_application_is_refused_by_name():
    run = in_new_python(f"sys.frozen = True\ntranslator.compile({KERNEL!r}, target='sm_90')")
    assert "TranslationError" in run.stderr and "frozen" in run.stderr.splitlines()[-1]


def test_the_package_works_from_a_zip(tmp_path):
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "*.pyi", "__pycache__")
    shutil.copytree(Path(translator.__file__).parent, tmp_path / "tree" / "translator", ignore=ignored)
    archive = shutil.make_archive(tmp_path / "package", "zip", tmp_path / "tree")
    kernel = KERNEL.replace("llvm.return", "nvvm.barrier0 llvm.return")
    code = f"print(translator.__file__, translator.compile({kernel!r}, target='sm_90').text)"
    run = in_new_python(code, PYTHONPATH=archive)
    assert run.stdout.startswith(archive) and "bar.sync" in run.stdout, run.stderr
