"""Sets up a lit suite whose RUN lines name MLIR's and LLVM's tools. A whole `lit.cfg.py` is:

import translator.lit
translator.lit.configure(config, lit_config)
"""

from __future__ import annotations

import atexit
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from translator.backend.tools import find
from translator.lit.forking import ForkingShTest, warm_up

__all__ = ["configure"]


def configure(config: Any, lit_config: Any) -> None:
    """Map `mlir-translate`, `llc` and `FileCheck`, and say what tools there are. What `config` already has stays.

    lit's `--param` takes `llvm_version` for `llc` lines (22 by default), `verify_diagnostics` for the mode that a bare
    `--verify-diagnostics` means, and `filecheck` for the program to use.
    """
    parameters = lit_config.params
    scripts = [
        sysconfig.get_path("scripts"),
        sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user")),
    ]
    path = config.environment["PATH"] = os.pathsep.join([*scripts, config.environment.get("PATH", "")])
    if "PYTHONPATH" in os.environ:
        config.environment["PYTHONPATH"] = os.environ["PYTHONPATH"]
    if config.name == "<unnamed>":
        config.name = "gpu-translate"
    config.suffixes = config.suffixes or [".mlir", ".ll"]
    config.excludes = config.excludes or ["Inputs"]
    config.test_format = ForkingShTest()
    if config.test_exec_root is None:  # so that the suite's own folder is only read
        config.test_exec_root = tempfile.mkdtemp(prefix="gpu-translate-lit-")
        atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)

    names = (
        [parameters["filecheck"]] if "filecheck" in parameters else ["FileCheck", "FileCheck-22", "filecheck"]
    )
    filecheck = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if filecheck is None:
        lit_config.fatal(f"no FileCheck found: there is no {' or '.join(names)}")
    _replace_tool(config, "FileCheck", str(filecheck))
    _replace_tool(config, "mlir-translate", "gpu-translate")
    # Suites written for llc check the text of LLVM 22.
    _replace_tool(config, "llc", "gpu-llc", f"--llvm-version={parameters.get('llvm_version', 22)}")
    if mode := parameters.get("verify_diagnostics"):
        config.substitutions.append(
            (r"(?<= )--?verify-diagnostics(?![\w=-])", f"--verify-diagnostics={mode}")
        )
    with _adding_features(config):
        warm_up(with_filecheck=os.path.basename(str(filecheck)) == "filecheck")


def _replace_tool(config: Any, name: str, *command: str) -> None:
    """Replace `name` where it stands as a word of its own, and not inside a path or a flag."""
    config.substitutions.append(
        (rf"(?<![\w./%=-]){name}(?![\w./-])", shlex.join(command).replace("\\", "\\\\"))
    )


@contextmanager
def _adding_features(config: Any) -> Iterator[None]:
    """ptxas says what it supports while the body runs."""
    ptxas = find.ptxas()
    questions = [
        subprocess.Popen([ptxas, flag], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        for flag in ("--help", "--list-version")
        if ptxas
    ]
    yield
    if find.libdevice():
        config.available_features.add("libdevice")
    if ptxas:
        chips, versions = (question.communicate()[0] for question in questions)
        config.available_features.add("ptxas")
        config.available_features.update(f"ptxas-{chip}" for chip in re.findall(r"'(sm_\w+)'", chips))
        config.available_features.update(
            f"ptxas-isa-{version}" for version in re.findall(r"\d+\.\d+", versions)
        )
        config.substitutions.append(("%ptxas-verify", shlex.join([ptxas, "-c", "-o", os.devnull, "-"])))
