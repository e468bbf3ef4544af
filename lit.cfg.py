"""lit's configuration, for our tests and for outside ones whose RUN lines name LLVM's tools.

lit tests/lit                       our tests
lit --param suite=DIR tests/lit     the tests in DIR, which is never written to
"""

# lit provides `config` and `lit_config`.
# ruff: noqa: F821

import atexit
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile

import lit.formats

from translator.backend.tools import find as tools

ROOT = os.path.dirname(os.path.abspath(__file__))
SEARCH_PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])

config.name = "gpu-translate"
config.test_format = lit.formats.ShTest()  # lit's own shell, which has `not` built in
config.suffixes = [".mlir", ".ll"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.abspath(lit_config.params.get("suite", os.path.join(ROOT, "tests", "lit")))
config.test_exec_root = tempfile.mkdtemp(prefix="gpu-translate-lit-")
atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)
config.environment["PATH"] = SEARCH_PATH
if "PYTHONPATH" in os.environ:
    config.environment["PYTHONPATH"] = os.environ["PYTHONPATH"]


def find(*names):
    return next(filter(None, (shutil.which(name, path=SEARCH_PATH) for name in names)), None)


def replace_tool(name, *command):
    """Replace `name` where it stands as a word of its own, and not inside a path or a flag."""
    config.substitutions.append(
        (rf"(?<![\w./%=-]){name}(?![\w./-])", shlex.join(command).replace("\\", "\\\\"))
    )


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


# `--param filecheck=filecheck` insists on the Python one, which is all that pip alone provides.
wanted = lit_config.params.get("filecheck")
filecheck = find(wanted) if wanted else find("FileCheck", "FileCheck-22", "filecheck")
if filecheck is None:
    lit_config.fatal(f"no FileCheck found: {sys.executable} -m pip install filecheck")
replace_tool("FileCheck", filecheck)
replace_tool("mlir-translate", "gpu-translate")
replace_tool("llc", "gpu-llc", f"--llvm-version={lit_config.params.get('llvm_version', 22)}")

if ptxas := tools.ptxas():
    config.available_features.add("ptxas")
    for chip in re.findall(r"'(sm_\w+)'", output_of(ptxas, "--help")):
        config.available_features.add(f"ptxas-{chip}")
    for version in re.findall(r"\d+\.\d+", output_of(ptxas, "--list-version")):
        config.available_features.add(f"ptxas-isa-{version}")
    config.substitutions.append(("%ptxas-verify", shlex.join([ptxas, "-c", "-o", os.devnull, "-"])))
if tools.libdevice():
    config.available_features.add("libdevice")
if tools.iree_lld():
    config.available_features.add("amd-extra")

if os.environ.get("GPU_TRANSLATE_REQUIRE_TOOLS"):
    missing = {"ptxas", "ptxas-isa-9.1", "libdevice", "amd-extra"} - set(config.available_features)
    if missing:
        lit_config.fatal(f"tests would be skipped for want of: {', '.join(sorted(missing))}")
