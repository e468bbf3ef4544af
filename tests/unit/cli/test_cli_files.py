"""Reading, writing and ending, as both commands do."""

import os
import subprocess
import sys

import pytest

from translator import TranslationError
from translator.cli import files
from translator.cli.files import read_input, write_output

posix = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices")


def command(body, **streams):
    program = f"""
from translator.cli.files import *
from translator.cli.start import _main
def command(arguments, llvm):
    {body}
    return 0
_main(command)"""
    return subprocess.run([sys.executable, "-c", program], stderr=subprocess.PIPE, text=True, **streams)


def test_replacing_keeps_the_mode_and_the_symlink(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_output(str(link), [b"new"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert sorted(os.listdir(tmp_path)) == ["link", "real"]


@posix
def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("old")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    run = command(f"{limit}; write_output({str(tmp_path / 'out')!r}, [bytes(100)])")
    assert (run.returncode, "cannot write" in run.stderr) == (1, True)
    assert (os.listdir(tmp_path), (tmp_path / "out").read_text()) == (["out"], "old")


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_output(str(tmp_path / "pipe"), [b"data"])
    assert os.read(reader, 10) == b"data"
    os.close(reader)


@posix
def test_a_full_disk_is_one_line():
    with open("/dev/full", "w") as full:
        run = command("write_output('-', [b'x'])", stdout=full)
    assert (run.returncode, run.stderr) == (1, "error: cannot write '<stdout>': No space left on device\n")


@posix
def test_a_closed_pipe_is_silent():
    read_end, write_end = os.pipe()
    os.close(read_end)
    run = command("write_output('-', [b'x'])", stdout=write_end)
    os.close(write_end)
    assert (run.returncode, run.stderr) == (141, "")


@posix
def test_an_interrupt_does_not_wait_for_llvm():
    """The worker interrupts the command, and then stays in a call that Python cannot break off."""
    run = command(
        "import ctypes, translator.backend.llvm.verify as verify; "
        "verify.print_in_worker = lambda *_: (os.kill(os.getppid(), 2), ctypes.CDLL(None).sleep(600)); "
        "llvm.start(); llvm.verify_and_print('', {}, 22)",
        timeout=60,
    )
    assert (run.returncode, run.stderr) == (130, "")


def test_an_interrupt_is_silent():
    run = command("raise KeyboardInterrupt")
    assert (run.returncode, run.stderr) == (130, "")


def test_missing_files_and_folders_are_errors(tmp_path):
    with pytest.raises(TranslationError, match=r"cannot read .*absent"):
        read_input(str(tmp_path / "absent"))
    with pytest.raises(TranslationError, match="cannot write"):
        write_output(str(tmp_path / "absent" / "out"), [b""])
    with pytest.raises(TranslationError, match="cannot write"):
        write_output(str(tmp_path), [b""])


@posix
def test_input_past_the_limit_is_refused(tmp_path, monkeypatch):
    with open(tmp_path / "sparse", "wb") as file:
        file.truncate(files.MAX_INPUT_BYTES + 1)
    with pytest.raises(TranslationError, match="larger than the limit"):
        read_input(str(tmp_path / "sparse"))
    monkeypatch.setattr(files, "MAX_INPUT_BYTES", 1 << 20)
    with pytest.raises(TranslationError, match="larger than the limit"):
        read_input("/dev/zero")
