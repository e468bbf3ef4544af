"""The worker keeps LLVM's deaths, options and delays away from the caller."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from translator import TranslationError
from translator.backend import tools, worker
from translator.backend.codegen import generate, llvm_options
from translator.backend.job import Job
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
from translator.backend.codegen import generate
from translator.backend.job import Job
from translator.targets import Target
def compiles(): return b"42" in generate({returns(42)!r}, Job(Target.parse("sm_90"))).code
"""


def test_a_worker_is_reused():
    assert compiles(1)
    before = set(worker._pool.workers)
    assert compiles(2)
    assert worker._pool.workers == before


def test_threads_get_their_own_results_among_aborts():
    def work(number):
        if number % 10 == 0:
            with pytest.raises(TranslationError, match="inline asm"):
                generate(ABORTS, SM)
        return compiles(number)

    with ThreadPoolExecutor(6) as threads:
        assert all(threads.map(work, range(1, 40)))


def test_options_do_not_leak():
    made = generate(returns(1), SM._replace(llvm_options=("-print-after-isel",)))
    assert "Machine code for function f" in made.log
    assert generate(returns(1), SM).log == ""


def test_a_worker_that_died_while_idle_is_replaced():
    assert compiles(1)
    for idle in worker._pool.workers:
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


def test_one_shot_works_where_there_is_no_fork(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    assert compiles(4, one_shot=True)


def test_llvm_lists_its_options():
    options = llvm_options()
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
from translator.backend import worker
compiles()
(first,) = worker._pool.workers
if os.fork() == 0:
    sys.exit(0 if compiles() and first not in worker._pool.workers else 1)
print(os.wait()[1], compiles(), worker._pool.workers == {first})
"""
    run = python(PRELUDE + program, tmp_path)
    assert (run.stdout, run.stderr) == ("0 True True\n", "")


def test_errors_leave_the_worker_sound():
    """Each leaves a module and its context in a reference cycle, to be freed in the right order."""
    assert compiles(1)
    workers = set(worker._pool.workers)
    for _ in range(60):
        with pytest.raises(TranslationError, match="invalid IR"):
            generate("define void @f() { %a = add i32 %a, 1\nret void }", SM)
    assert worker._pool.workers == workers
