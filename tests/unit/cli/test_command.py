"""gpu-translate as a shell user meets it."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path

import pytest
from samples import function

import translator

COMMAND = str(Path(sysconfig.get_path("scripts"), "gpu-translate"))
GOOD = function("llvm.return")
BAD = function("  llvm.retrun")


def run(*arguments, text="", **options):
    return subprocess.run(
        [COMMAND, *map(str, arguments)], input=text, capture_output=True, text=True, **options
    )


def test_standard_input_and_both_kinds_of_dash():
    for flags in (
        [],
        ["-"],
        ["-mlir-to-llvmir", "-allow-unregistered-dialect", "-o=-"],
        ["--mlir-to-llvmir"],
    ):
        assert run(*flags, text=GOOD).stdout == translator.translate(GOOD)


def test_a_plain_run_leaves_llvm_to_the_worker_and_needs_no_lark():
    script = """
import sys
from translator.cli.start import translate_main
try:
    translate_main()
finally:
    print(*sys.modules, file=sys.stderr, flush=True)
"""
    result = subprocess.run([sys.executable, "-c", script], input=GOOD, capture_output=True, text=True)
    imported = set(result.stderr.split())
    assert result.stdout == translator.translate(GOOD)
    assert "translator.syntax.reader" in imported and not imported & {"llvmlite", "lark"}


def test_a_long_input_gives_what_the_library_gives(tmp_path):
    """It is long enough to be read and written in many pieces."""
    struct = f"!llvm.struct<({', '.join(['f32'] * 100)})>"
    lines = [
        f"%s{number + 1} = llvm.insertvalue %x, %s{number}[{number % 100}] : {struct}"
        for number in range(5000)
    ]
    text = function("\n".join([*lines, "llvm.return"]), f"%s0: {struct}, %x: f32")
    spelt = f"{{ {', '.join(['float'] * 100)} }}"
    assert run("-o", tmp_path / "out.ll", text=text).returncode == 0
    written = (tmp_path / "out.ll").read_text()
    assert written == translator.translate(text)
    assert written.count(f"insertvalue {spelt} %") == 5000
    assert run(text=text.replace("%s4321[", "%nope[")).stderr.startswith("<stdin>:4323:")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_caller_that_ignores_its_children():
    result = run(text=GOOD, preexec_fn=partial(signal.signal, signal.SIGCHLD, signal.SIG_IGN))
    assert (result.returncode, result.stdout, result.stderr) == (0, translator.translate(GOOD), "")


@pytest.mark.parametrize(
    ("flags", "is_fused"),
    [(["--fmad"], True), (["-fmad=1"], True), (["--fmad=false"], False), (["--fast-math", "-fmad=0"], False)],
)
def test_a_switch_takes_a_value_only_after_an_equals_sign(tmp_path, flags, is_fused):
    body = "%y = llvm.fmul %x, %x : f32\nllvm.return %y : f32"
    (tmp_path / "false").write_text(function(body, "%x: f32", "f32"))
    result = run("--target=sm_90", *flags, "--split-input-file", "false", cwd=tmp_path)
    assert ("fmul" in result.stdout, "fmul contract" in result.stdout) == (True, is_fused)


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("k.ptx", ["--target", "sm_90"], b"//"),
        ("k.hsaco", ["--target", "gfx950"], b"\x7fELF"),
        ("k.bc", ["--target", "sm_90"], b"BC"),
        ("k.ll", ["--target", "sm_90"], b"; ModuleID"),
        ("k.s", ["--emit", "llvm"], b"; ModuleID"),
        ("k.s", ["--mlir-to-llvmir"], b"; ModuleID"),
    ],
)
def test_the_suffix_of_the_output_says_what_to_emit(tmp_path, name, flags, start):
    kernel = ["--kernel", "f"] * ("--target" in flags)
    assert run("-o", tmp_path / name, *flags, *kernel, text=GOOD).stderr == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_fast_path_can_be_turned_off():
    assert run("--no-fast-path", text=GOOD).stdout == translator.translate(GOOD)


def test_ir_is_printed_where_no_process_can_be_started():
    program = """
import os
def fork():
    raise BlockingIOError
os.fork = fork
from translator.cli.start import translate_main
translate_main()
"""
    result = subprocess.run([sys.executable, "-c", program], input=GOOD, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == (translator.translate(GOOD), "")


def test_help_and_version():
    assert "--split-input-file" in run("-help").stdout
    assert run("--version").stdout.startswith(f"gpu-translate {translator.__version__}")


def test_an_error_shows_its_line_and_a_caret():
    result = run(text=BAD)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == (
        "<stdin>:2:3: error: there is no op 'llvm.retrun'\n  llvm.retrun\n  ^\n  hint: did you mean 'llvm.return'?\n"
    )


def test_diagnostics_as_json():
    error = json.loads(run("--diagnostics-format", "json", text=BAD).stderr)
    assert (error["line"], error["column"], error["code"], error["severity"]) == (2, 3, "unknown-op", "error")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-targte", "sm_90"], "--target"),
        (["--target", "sm90"], "sm_90"),
        (["--emit", "asm"], "--target"),
        (["-o", "k.cubin"], "--target"),
        (["--target", "sm_90a", "--target", "sm_100a"], "sm_90a and sm_100a"),
        (["-global-isel"], "unknown flag '--global-isel'"),
        (["-O7"], "'-O': '7' is not one of"),
        (["--target"], "requires an argument"),
        (["missing.mlir"], "cannot read 'missing.mlir'"),
        (["a.mlir", "b.mlir"], "--output-dir"),
        (["--no-implicit-module"], "exactly one module"),
        (["--target", "sm_90", "--kernel", "g"], "no function @g"),
        (["--gpu-module", "m"], "no gpu.module @m"),
        (["--list-ops", "nvvm.barier"], "nvvm.barrier"),
        (["--explain-descriptor", "zero", "--kind", "mxf4"], "not a number"),
    ],
)
def test_bad_usage_is_an_orderly_error(flags, words):
    result = run(*flags, text=GOOD)
    assert result.returncode == 1 and words in result.stderr and "Traceback" not in result.stderr


def test_a_failed_run_leaves_the_output_as_it_was(tmp_path):
    output = tmp_path / "out.ll"
    output.write_text("precious")
    assert run("-o", output, "--split-input-file", text=f"{GOOD}// -----\n{BAD}").returncode == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
    assert run("-o", output, text=GOOD).returncode == 0
    assert output.read_text() == translator.translate(GOOD)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk():
    result = run("-o", "/dev/full", text=GOOD)
    assert (result.returncode, result.stderr) == (
        1,
        "error: cannot write '/dev/full': No space left on device\n",
    )


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c(tmp_path):
    os.mkfifo(tmp_path / "slow.mlir")
    child = subprocess.Popen([COMMAND, tmp_path / "slow.mlir"], stderr=subprocess.PIPE)
    with open(tmp_path / "slow.mlir", "w"):  # this returns once the command has opened it too
        child.send_signal(signal.SIGINT)
        assert (child.communicate(timeout=60)[1], child.returncode) == (b"", 130)


def test_parts_keep_their_line_numbers_and_get_a_marker_between_them():
    result = run(
        "--split-input-file=// cut",
        "--output-split-marker",
        "; next",
        text=f"{GOOD}// cut\n{BAD}// cut\n{GOOD}",
    )
    assert result.stderr.startswith("<stdin>:6:3: error")
    assert result.stdout == "; next\n".join([translator.translate(GOOD), "", translator.translate(GOOD)])


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("llvm.retrun // expected-error {{no op}}", None),
        ("// expected-error @below {{no op}}\n// expected-error@below {{llvm.return}}\nllvm.retrun", None),
        ("llvm.retrun\n// expected-error @above {{no op}}", None),
        ("// expected-error-re @+2 {{no op '{{[a-z.]+}}'}}\n\nllvm.retrun", None),
        ("llvm.return {odd} // expected-warning {{'odd' is unknown}}", None),
        (
            'llvm.return {odd} loc("<stdin>":3:1) // expected-warning {{odd}}\n// expected-note {{frontend}}',
            None,
        ),
        ("llvm.retrun", "unexpected error: there is no op"),
        ("llvm.retrun // expected-warning {{no op}}", "was not produced"),
        ("llvm.return // expected-error {{anything}}", 'error "anything" was not produced'),
    ],
)
def test_verify_diagnostics(body, complaint):
    result = run("-verify-diagnostics", text=function(body))
    assert result.returncode == bool(complaint)
    assert complaint in result.stderr if complaint else result.stderr == ""


def test_many_inputs_give_the_same_for_any_number_of_jobs(tmp_path):
    texts = {"a": GOOD, "b": BAD, "c": GOOD.replace("@f", "@c"), "d": "\n" + BAD}
    for name, text in texts.items():
        (tmp_path / f"{name}.mlir").write_text(text)
    for jobs in (1, 3):
        result = run(
            *[f"{name}.mlir" for name in texts], "--output-dir", f"out{jobs}", f"-j{jobs}", cwd=tmp_path
        )
        assert result.returncode == 1
        assert [line[:10] for line in result.stderr.splitlines() if "error" in line] == [
            "b.mlir:2:3",
            "d.mlir:3:3",
        ]
        written = {path.name: path.read_text() for path in (tmp_path / f"out{jobs}").iterdir()}
        assert written == {f"{name}.ll": translator.translate(texts[name]) for name in "ac"}


def test_outputs_that_would_collide_are_refused(tmp_path):
    assert "would both be written" in run("x/k.mlir", "y/k.mlir", "--output-dir", "out", cwd=tmp_path).stderr
    assert (
        "would replace an input" in run("k.mlir", "--output-dir", ".", "--emit", "mlir", cwd=tmp_path).stderr
    )


def test_list_ops():
    listing = run("--list-ops", "*.block_scale", "--target", "sm_100a").stdout
    assert "nvvm.tcgen05.mma.block_scale\n" in listing and "mxf8f6f4, mxf4 or mxf4nvf4" in listing
    assert "\nnvvm.mma.block_scale\n" not in "\n" + listing  # that one is for sm_120


def test_explain_descriptor():
    assert "e2m1" in run("--explain-descriptor", "0x08A00480", "--kind", "mxf4").stdout.lower()


KERNEL = (
    'gpu.module @m [#nvvm.target<chip = "sm_90">] { llvm.func @k() attributes {nvvm.kernel} { llvm.return } }'
)


def test_the_output_never_replaces_an_input_of_another_kind(tmp_path):
    (tmp_path / "k.mlir").write_text(GOOD)
    (tmp_path / "link").symlink_to("k.mlir")
    for output in ("k.mlir", "./link"):
        assert "would replace an input" in run("k.mlir", "-o", output, cwd=tmp_path).stderr
    assert (tmp_path / "k.mlir").read_text() == GOOD
    assert run("k.mlir", "-o", "k.mlir", "--emit", "generic-mlir", cwd=tmp_path).returncode == 0
    assert '"llvm.func"' in (tmp_path / "k.mlir").read_text()


def test_a_folder_is_no_output(tmp_path):
    result = run("-o", "new/", text=GOOD, cwd=tmp_path)
    assert (result.returncode, "--output-dir" in result.stderr, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_help_to_a_full_disk():
    with open("/dev/full", "w") as full:
        result = subprocess.run([COMMAND, "--help"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "error: cannot write '<stdout>': No space left on device\n",
    )


def test_ptx_is_named_for_the_chip_of_the_module(tmp_path):
    (tmp_path / "k.mlir").write_text(KERNEL)
    assert run("k.mlir", "--emit", "asm", "--output-dir", "out", cwd=tmp_path).returncode == 0
    assert os.listdir(tmp_path / "out") == ["k.ptx"]


def test_parts_have_a_blank_line_between_them():
    assert run("--split-input-file", text=f"{GOOD}// -----\n{GOOD}").stdout == "\n".join(
        [translator.translate(GOOD)] * 2
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("llvm.retrun // expected-error {{custom op is unknown}}\n// expected-note {{see here}}", 0),
        ("llvm.retrun // expected-warning {{no op}}", 1),
        ("llvm.retrun\n// expected-error {{no op}}", 1),
    ],
)
def test_verify_diagnostics_by_line(body, status):
    assert run("--verify-diagnostics=by-line", text=function(body)).returncode == status


@pytest.mark.parametrize("version", ["22", "24"])
def test_options_reach_llvm_and_a_misspelt_one_is_refused(version):
    flags = ["--emit", "asm", "-llvm-version", version, "--llvm-option"]
    assert "error" in run(*flags, "-nvptx-fma-levle=0", text=KERNEL).stderr
    assert "Machine code for function k" in run(*flags, "-print-after-isel", text=KERNEL).stderr


def test_only_machine_code_needs_llvm_24():
    program = "from translator.backend.tools import find; find.iree_lld = lambda: None\n"
    program += "from translator.cli.start import translate_main; translate_main()"
    command = [sys.executable, "-c", program]
    assert (
        subprocess.run([*command, "-O2", "--ftz"], input=KERNEL, text=True, capture_output=True).returncode
        == 0
    )
    refused = subprocess.run([*command, "--emit", "asm"], input=KERNEL, text=True, capture_output=True)
    assert "pip install iree-base-compiler" in refused.stderr
