"""A lit suite of one's own, with gpu-translate in the place of MLIR's tools. Run it with `lit examples/lit_suite`."""

# lit provides `config`.
# ruff: noqa: F821

import atexit
import os
import shutil
import tempfile

import lit.formats

config.name = "my-kernels"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = tempfile.mkdtemp()
atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)
config.substitutions += [("mlir-translate", "gpu-translate"), ("FileCheck", "filecheck")]
