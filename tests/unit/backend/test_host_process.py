"""A program that calls the library finds its own llvmlite and its own imports as it left them."""

import os
import subprocess
import sys

import pytest


def printed_by(program, folder):
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, timeout=60, check=True
    )
    return result.stdout


@pytest.mark.parametrize("is_disabled", [False, True])
def test_the_callers_llvmlite_upgrades_debug_info_as_before(tmp_path, is_disabled):
    program = f"""
import translator
from llvmlite import binding
if {is_disabled}:
    binding.set_option("", "-disable-auto-upgrade-debug-info")
def keeps_unversioned_debug_info():
    return "llvm.dbg.old" in str(binding.parse_assembly("!llvm.dbg.old = !{{}}"))
before = keeps_unversioned_debug_info()
translator.translate("llvm.func @f()")
print(before, keeps_unversioned_debug_info())
"""
    assert printed_by(program, tmp_path) == f"{is_disabled} {is_disabled}\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_keeps_another_packages_half_loaded_module(tmp_path):
    (tmp_path / "slow.py").write_text("import __main__\n__main__.started.set()\n__main__.forked.wait()\n")
    program = """
import os, sys, threading, translator
started, forked = threading.Event(), threading.Event()
threading.Thread(target=__import__, args=["slow"]).start()
started.wait()
if os.fork() == 0:
    os._exit("slow" not in sys.modules)
forked.set()
print(os.wait()[1])
"""
    assert printed_by(program, tmp_path) == "0\n"
