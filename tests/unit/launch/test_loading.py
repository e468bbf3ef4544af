"""`load`, as far as it can be tested with no GPU."""

import ctypes.util
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from samples import ROOT

import translator

SAXPY = (ROOT / "examples/saxpy.mlir").read_text()


@pytest.mark.tools
@pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are ELF libraries")
def test_launches_on_the_stand_in_drivers():
    if not os.environ.get("GPU_TRANSLATE_REQUIRE_TOOLS") and not (find_spec("hip") and find_spec("cuda")):
        pytest.skip("the extras cuda and hip are not installed")
    command = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("on_stand_in.py")]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.skipif(bool(ctypes.util.find_library("cuda")), reason="there is a driver")
def test_with_no_gpu_and_no_llvm_the_error_names_simulate(tmp_path):
    compiled = translator.compile(SAXPY, target="sm_90")
    (tmp_path / "k.ptx").write_bytes(compiled.code)
    (tmp_path / "k.json").write_text(json.dumps({"saxpy": compiled.kernels["saxpy"].as_data()}))
    program = """
import sys
sys.modules.update(dict.fromkeys(["llvmlite", "iree", "lark", "click", "yaml", "msgpack", "elftools"]))
import translator
try:
    translator.load("k.ptx", "k.json")
except translator.DriverError as error:
    print(error)
"""
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert "translator.simulate" in result.stdout, result.stderr


@pytest.mark.parametrize(("target", "emit"), [("gfx950", "asm"), ("sm_90", "llvm"), ("host", "obj")])
def test_only_what_a_driver_takes_can_be_loaded(target, emit):
    with pytest.raises(ValueError, match="hsaco"):
        translator.compile("llvm.func @f() { llvm.return }", target=target, emit=emit).load()


def test_the_json_keeps_what_a_launch_needs():
    [kernel] = translator.compile(
        (ROOT / "examples/mxfp4_matmul.mlir").read_text(), target="sm_100a"
    ).kernels.values()
    data = json.loads(json.dumps(kernel.as_data()))
    again = translator.Kernel.from_data(data)
    assert (again, again.bounds, json.loads(json.dumps(again.as_data()))) == (kernel, kernel.bounds, data)
    with pytest.raises(ValueError, match="version 3"):
        translator.Kernel.from_data(data | {"version": 3})
    with pytest.raises(ValueError, match="--kernels-json"):
        translator.Kernel.from_data({"name": "k"})
