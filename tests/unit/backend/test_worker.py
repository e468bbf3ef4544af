"""The worker keeps LLVM's deaths, options and delays away from the caller."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from translator import TranslationError
from translator.backend.client import generate, llvm_options
from translator.backend.llvm_process import ForkedLlvm
from translator.backend.requests import Job
from translator.backend.tools import find as tools
from translator.support import process
from translator.targets import Target

SM = Job(Target.parse("sm_90"))
ABORTS = 'define void @f() { call void asm sideeffect "$9", ""()\nret void }'


def returns(number):
    return f"define i32 @f() {{ ret i32 {number} }}"


def compiles(number, job=SM, **options):
    return f", {number};".encode() in generate(returns(number), job, **options).code


def python(program, cwd):
    (cwd / "main.py").write_text(program)
    return subprocess.run([sys.executable, "-W", "error", "main.py"], cwd=cwd, capture_output=True, text=True)


PRELUDE = f"""
import os, sys
from translator.backend.client import generate
from translator.backend.requests import Job
from translator.targets import Target
def compiles(): return b"42" in generate({returns(42)!r}, Job(Target.parse("sm_90"))).code
"""


def test_a_worker_is_reused():
    assert compiles(1)
    before = set(process._running)
    assert compiles(2)
    assert process._running == before


def test_threads_get_their_own_results_among_aborts():
    def work(number):
        if number % 10 == 0:
            with pytest.raises(TranslationError, match="inline asm"):
                generate(ABORTS, SM)
        return compiles(number)

    with ThreadPoolExecutor(6) as threads:
        assert all(threads.map(work, range(1, 40)))


@pytest.mark.parametrize("version", [22, 24])
def test_options_do_not_leak(version):
    job = SM._replace(llvm_version=version)
    made = generate(returns(1), job._replace(llvm_options=("-print-after-isel",)))
    assert "Machine code for function f" in made.log
    assert generate(returns(1), job).log == ""


def test_a_worker_that_died_while_idle_is_replaced():
    assert compiles(1)
    for idle in process._running:
        idle._process.kill()
        idle._process.wait()
    assert compiles(2)


def test_the_time_limit_stops_llvm():
    slow = "define void @f(ptr %p) {\n" + "store volatile i8 1, ptr %p\n" * 200_000 + "ret void }"
    with pytest.raises(TranslationError, match=r"limit of 0\.05 seconds"):
        generate(slow, SM._replace(time_limit=0.05))
    assert compiles(3)


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for ptxas is a shell script")
def test_the_time_limit_stops_a_tool(tmp_path, monkeypatch):
    (tmp_path / "ptxas").write_text("#!/bin/sh\nexec sleep 60\n")
    (tmp_path / "ptxas").chmod(0o755)
    monkeypatch.setattr(tools, "ptxas", lambda: str(tmp_path / "ptxas"))
    with pytest.raises(TranslationError, match=r"limit of 0\.3 seconds"):
        generate(returns(1), SM._replace(emit="cubin", time_limit=0.3))


def test_a_command_works_where_there_is_no_fork(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    assert compiles(4, llvm=ForkedLlvm())


@pytest.mark.parametrize("version", [22, 24])
def test_llvm_lists_its_options(version):
    options = llvm_options(version)
    assert (options["global-isel-abort"], options["verify-machineinstrs"]) == (True, False)


def test_the_caller_is_not_imported_and_never_loads_llvm(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "pickle.py").write_text(
        "raise SystemExit('imported from the working directory')"
    )
    program = "print('main')\nos.chdir('elsewhere')\nprint(compiles(), 'llvmlite' in sys.modules)"
    run = python(PRELUDE + program, tmp_path)
    assert (run.stdout, run.stderr) == ("main\nTrue False\n", "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_caller_gets_its_own_worker_and_spares_its_parents(tmp_path):
    program = """
from translator.support import process
compiles()
(first,) = process._running
if os.fork() == 0:
    sys.exit(0 if compiles() and first not in process._running else 1)
print(os.wait()[1], compiles(), process._running == {first})
"""
    run = python(PRELUDE + program, tmp_path)
    assert (run.stdout, run.stderr) == ("0 True True\n", "")


def test_errors_leave_the_worker_sound():
    """Each leaves a module and its context in a reference cycle, to be freed in the right order."""
    assert compiles(1)
    workers = set(process._running)
    for _ in range(60):
        with pytest.raises(TranslationError, match="invalid IR"):
            generate("define void @f() { %a = add i32 %a, 1\nret void }", SM)
    assert process._running == workers


SLOW_PTXAS = """
import signal, time, translator
with open("ptxas", "w") as script:
    script.write(f"#!/bin/sh\\necho $$ >{os.getcwd()}/pid\\nkill -USR1 {os.getpid()}\\nexec sleep 60\\n")
os.chmod("ptxas", 0o755)
KERNEL = "llvm.func @k() attributes {nvvm.kernel} { llvm.return }"
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")
@pytest.mark.parametrize(
    "exception", ["TimeoutError()", "OSError(4, 'stop')", "EOFError()", "KeyboardInterrupt()"]
)
def test_the_callers_exception_passes_and_stops_the_work(tmp_path, exception):
    program = f"""
error = {exception}
def handler(*_):
    raise error
signal.signal(signal.SIGUSR1, handler)
try:
    translator.compile(KERNEL, target="sm_90", emit="cubin", ptxas="./ptxas", time_limit=50)
except BaseException as caught:
    print(caught is error, compiles())
status = "/proc/" + Path("pid").read_text().strip()
print(not os.path.exists(status) or Path(status, "stat").read_text().split()[2] == "Z")
"""
    run = python(f"{PRELUDE}{SLOW_PTXAS}from pathlib import Path{program}", tmp_path)
    assert (run.stdout, run.stderr) == ("True True\nTrue\n", "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_while_another_thread_translates(tmp_path):
    program = """
import gc, signal, threading, warnings, translator
warnings.simplefilter("ignore", DeprecationWarning)  # Python's own, of a fork with threads
TEXT = "".join(f"llvm.func @f{n}(%x: f32) -> f32 {{ llvm.return %x : f32 }}" for n in range(300))
done = False
def work():
    while not done:
        translator.translate(TEXT)
thread = threading.Thread(target=work)
thread.start()
statuses = set()
for _ in range(25):
    if os.fork() == 0:
        signal.alarm(30)
        os._exit(0 if gc.isenabled() and "@f299" in translator.translate(TEXT) and gc.isenabled() else 1)
    statuses.add(os.wait()[1])
done = True
thread.join()
print(statuses, gc.isenabled())
"""
    run = python("import os" + program, tmp_path)
    assert (run.stdout, run.stderr) == ("{0} True\n", "")
