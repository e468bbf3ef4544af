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


def test_other_packages_are_imported_only_while_no_thread_can_fork(tmp_path):
    """A child would wait forever for a module that another thread was loading at the fork."""
    program = """
import sys, threading, warnings, translator
from translator.support.forks import no_fork

def note_if_free(name):
    if no_fork.acquire(blocking=False):
        no_fork.release()
        print(name)

class Watcher:
    def find_spec(self, name, path, target=None):
        # The packages iree and nvidia are only looked for, and never loaded.
        if name.partition(".")[0] not in ("translator", "iree", "nvidia"):
            other = threading.Thread(target=note_if_free, args=[name])
            other.start()
            other.join()

sys.meta_path.insert(0, Watcher())
warnings.simplefilter("ignore")
kernel = "llvm.func @k() attributes {rocdl.kernel, misspelt, rocdl.misspelt} { llvm.return }"
for emit in ("asm", "hsaco"):
    compiled = translator.compile(kernel, target="gfx942", emit=emit)
    assert list(compiled.kernels) == ["k"] and "@k" in compiled.llvm
from translator.ops import llvm
assert callable(llvm.add)
"""
    assert printed_by(program, tmp_path) == ""
