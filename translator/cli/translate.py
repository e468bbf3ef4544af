"""gpu-translate: MLIR to LLVM IR or machine code, with mlir-translate's flags."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from translator import __version__, fastpath
from translator.backend.llvm_process import Llvm
from translator.cli.files import write_output
from translator.cli.flags import COMMON, LEVEL, Flag, choice, help_text, positive, read_arguments, switch
from translator.cli.single import Request, run_one
from translator.driver.options import IR_KINDS, MACHINE_KINDS, MLIR_KINDS, Options
from translator.support.diagnostics import TranslationError, usage_error

_DESCRIPTION = """Translate a GPU frontend's MLIR to LLVM IR, PTX or AMD GCN. \
Reads standard input if FILE is - or absent."""
_KINDS = (*IR_KINDS, *MACHINE_KINDS, *MLIR_KINDS)
_MLIR_VERSIONS = {"20": 20, "21": 21, "22": 22, "23": 23, "main": 24}
_VERIFY_MODES = ("all", "only-expected", "by-line")

# Each of these is a keyword of `Options`.
_TRANSLATION = (
    Flag("target", "Check and compile for sm_*, gfx* or host.", "CHIP"),
    Flag("features", "The chip's features, such as +ptx88.", "LIST", default=""),
    Flag("emit", f"What to write: {', '.join(_KINDS)}.", "KIND", choice(_KINDS), "llvm"),
    Flag("O", "Optimise; machine code defaults to -O2.", "N", LEVEL, key="opt_level"),
    switch("g", "Make line tables from plain loc(...).", key="line_tables"),
    switch("fmad", "Let any multiply and add be fused.", default=None),
    switch("ftz", "Flush denormal f32 values to zero.", default=None),
    switch("fast-math", "Both of those, and approximate division, roots and maths functions.", default=None),
    Flag("gpu-module", "Translate only this gpu.module.", "NAME"),
    Flag("kernel", "Mark a function as a kernel.", "NAME", key="kernels", repeats=True),
    switch("bare-pointers", "Pass a memref of static shape as one pointer."),
    Flag("link", "Link bitcode or IR.", "FILE", repeats=True),
    Flag("llvm-option", "Pass an option to LLVM.", "OPTION", key="llvm_options", repeats=True),
    Flag("ptxas", "The ptxas to run.", "PATH"),
    Flag("ptxas-option", "Pass an option to ptxas.", "OPTION", key="ptxas_options", repeats=True),
    Flag(
        "mlir-version",
        "Settles text that releases read differently.",
        "20..23|main",
        choice(_MLIR_VERSIONS),
        22,
    ),
    switch("strict", "Make warnings errors."),
)
FLAGS = (
    switch("mlir-to-llvmir", "Translate to LLVM IR (the default)."),
    Flag("o", "Output; - is standard output (the default).", "FILE", key="output"),
    Flag("output-dir", "Write one output for each input into DIR.", "DIR"),
    Flag("kernels-json", "Write how to launch each kernel of the machine code, as JSON.", "FILE"),
    Flag("j jobs", "Inputs to work on at once.", "N", positive(int), 1),
    *_TRANSLATION,
    Flag(
        "split-input-file",
        "Translate each part between `// -----` lines.",
        "MARKER",
        default="",
        implied="// -----",
    ),
    Flag("output-split-marker", "The line to put between the parts' outputs.", "MARKER", default=""),
    Flag(
        "verify-diagnostics",
        "Check diagnostics against expected-* comments; by-line ignores their words.",
        "|".join(_VERIFY_MODES[1:]),
        choice(_VERIFY_MODES),
        implied="all",
    ),
    switch("allow-unregistered-dialect", "No effect: other dialects' attributes always pass."),
    switch("no-implicit-module", "Require one module around all ops."),
    switch("list-ops", "Describe the ops whose names match FILE, taken as a pattern."),
    Flag("explain-descriptor", "Print the fields of a tcgen05 descriptor.", "VALUE"),
    Flag("kind", "The descriptor's kind: that of its MMA, or smem.", "KIND"),
    *COMMON,
)


def run(arguments: Sequence[str], llvm: Llvm) -> int:
    files, flags = read_arguments(arguments, FLAGS)
    try:
        return _run(files, flags, llvm)
    except TranslationError as error:
        from translator.cli.report import show

        show(error.diagnostics, None, flags["diagnostics_format"])
        return 1


def _run(files: list[str], flags: dict[str, Any], llvm: Llvm) -> int:
    output, folder = flags["output"], flags["output_dir"]
    options = Options(
        **{flag.destination: flags[flag.destination] for flag in _TRANSLATION},
        llvm_version=flags["llvm_version"],
        time_limit=flags["time_limit"],
        implicit_module=not flags["no_implicit_module"],
        frees_tree=folder is not None,
    )
    if (answer := _answer(files, flags, options)) is not None:
        write_output(output or "-", [answer.encode()])
        return 0
    request = Request(
        options, flags["split_input_file"], flags["output_split_marker"], flags["verify_diagnostics"]
    )
    if (listing := flags["kernels_json"]) is not None:
        if folder is not None or not options.makes_machine_code:
            raise usage_error(
                "--kernels-json describes the machine code of one input", "use --emit asm, cubin or hsaco"
            )
        if os.path.abspath(listing) == os.path.abspath(output or "-"):
            raise usage_error("--kernels-json and -o need different files")
        request.kernels_json = listing
    if folder is not None:
        from translator.cli.batch import run_batch

        if output is not None or not files:
            raise usage_error("--output-dir takes input files, and no -o")
        return run_batch(files, folder, flags["jobs"], request, flags["diagnostics_format"], llvm)
    if files[1:]:
        raise usage_error("several inputs need --output-dir")
    return run_one(files[0] if files else "-", output or "-", request, flags["diagnostics_format"], llvm)


def _answer(files: list[str], flags: dict[str, Any], options: Options) -> str | None:
    """The text for a flag that asks a question, and needs no input."""
    if flags["help"]:
        return help_text("gpu-translate", "[FILE]...", _DESCRIPTION, FLAGS)
    if flags["version"]:
        return f"gpu-translate {__version__} (LLVM 22 and 24; {fastpath.implementation()} loops)\n"
    if not flags["list_ops"] and flags["explain_descriptor"] is None:
        return None
    from translator.cli import queries

    if flags["list_ops"]:
        return queries.list_ops(files, options)
    return queries.explain(flags["explain_descriptor"], flags["kind"], options)
