"""gpu-translate: MLIR to LLVM IR or machine code, with mlir-translate's flags."""

from __future__ import annotations

import os
from typing import Any

import click

from translator import __version__
from translator.backend.llvm_process import Llvm
from translator.cli.files import EMIT_BY_SUFFIX, write_output
from translator.cli.flags import LlvmStyleCommand, OptionalValue, choice_of, common_flags, switch
from translator.cli.single import FileSettings, Run, run_one
from translator.driver.options import IR_KINDS, MACHINE_KINDS, MLIR_KINDS, Options
from translator.fastpath import reading
from translator.support.diagnostics import TranslationError, usage_error

_KINDS = (*IR_KINDS, *MACHINE_KINDS, *MLIR_KINDS)
_LOOPS = "pure Python" if reading.__file__.endswith(".py") else "compiled"
_MLIR_VERSIONS = {"20": 20, "21": 21, "22": 22, "23": 23, "main": 24}


@click.command("gpu-translate", cls=LlvmStyleCommand)
@click.argument("files", nargs=-1, metavar="[FILE]...")
@switch("--mlir-to-llvmir", help="Translate to LLVM IR (the default).")
@click.option("-o", "--output", metavar="FILE", help="Output; - is standard output (the default).")
@click.option("--output-dir", metavar="DIR", help="Write one output for each input into DIR.")
@click.option("--kernels-json", metavar="FILE", help="Write how to launch each kernel, as JSON.")
@click.option("-j", "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Inputs at a time.")
@click.option(
    "--target", "targets", multiple=True, metavar="CHIP", help="Check and compile for sm_*, gfx* or host."
)
@click.option(
    "--device-target", metavar="CHIP", help="With --target host, the chip of kernels that name none."
)
@click.option("--features", default="", metavar="LIST", help="The chip's features, such as +ptx88.")
@click.option(
    "--emit",
    type=click.Choice(_KINDS),
    metavar="KIND",
    help=f"What to write: {', '.join(_KINDS)}. By default the suffix of -o decides.",
)
@click.option("-O", "opt_level", type=click.Choice(range(4)), help="Optimise; machine code defaults to -O2.")
@switch("-g", "line_tables", help="Make line tables from plain loc(...).")
@switch("--fmad", default=None, help="Let any multiply and add be fused.")
@switch("--ftz", default=None, help="Flush denormal f32 values to zero.")
@switch("--fast-math", default=None, help="Both of those, and approximate division, roots and maths.")
@switch("--library-ftz", default=None, help="Flush denormal f32 values in the device library alone.")
@click.option(
    "--kernel-attribute",
    "kernel_attributes",
    multiple=True,
    metavar="NAME[=VALUE]",
    help="Give every kernel this LLVM function attribute.",
)
@switch("--preload-arguments", help="Have AMD's kernels start with their first arguments in registers.")
@click.option("--cache", metavar="DIR", help="Keep machine code in DIR, and reuse it.")
@click.option("--gpu-module", metavar="NAME", help="Translate only this gpu.module.")
@click.option("--kernel", "kernels", multiple=True, metavar="NAME", help="Mark a function as a kernel.")
@switch("--bare-pointers", help="Pass a memref of static shape as one pointer.")
@click.option("--link", multiple=True, metavar="FILE", help="Link bitcode or IR.")
@click.option("--llvm-option", "llvm_options", multiple=True, metavar="OPTION", help="Pass it to LLVM.")
@click.option("--ptxas", metavar="PATH", help="The ptxas to run.")
@click.option("--ptxas-option", "ptxas_options", multiple=True, metavar="OPTION", help="Pass it to ptxas.")
@click.option(
    "--mlir-version",
    **choice_of(_MLIR_VERSIONS),
    default="22",
    help="Settles text that releases read differently.",
)
@switch("--strict", help="Make warnings errors.")
@switch("--no-fast-path", help="Read, check and lower each op by itself. The output is the same, but slower.")
@click.option(
    "--split-input-file",
    cls=OptionalValue,
    implied="// -----",
    default="",
    metavar="[=MARKER]",
    help="Translate each part between `// -----` lines.",
)
@click.option("--output-split-marker", default="", metavar="MARKER", help="The line between the outputs.")
@click.option(
    "--verify-diagnostics",
    cls=OptionalValue,
    implied="all",
    type=click.Choice(["all", "only-expected", "by-line"]),
    metavar="[=MODE]",
    help="Check diagnostics against expected-* comments: all, only-expected or by-line.",
)
@switch("--allow-unregistered-dialect", expose_value=False, help="No effect: foreign attributes always pass.")
@switch("--no-implicit-module", help="Require one module around all ops.")
@switch("--run", help="Run the program: host code on this processor, and kernels in the simulator.")
@click.option("--entry", metavar="NAME", help="The function that --run calls; main by default.")
@click.option(
    "--ignore-check", "ignore", multiple=True, metavar="KIND", help="For --run, a check to leave out."
)
@switch("--list-ops", help="Describe the ops whose names match FILE, taken as a pattern.")
@click.option("--explain-descriptor", metavar="VALUE", help="Print the fields of a tcgen05 descriptor.")
@click.option("--kind", metavar="KIND", help="The descriptor's kind: that of its MMA, or smem.")
@common_flags
@click.version_option(__version__, message=f"%(prog)s %(version)s (LLVM 22 and 24; {_LOOPS} loops)")
@click.pass_obj
def command(llvm: Llvm, /, diagnostics_format: str, **flags: Any) -> int:
    """Translate a GPU frontend's MLIR to LLVM IR, PTX or AMD GCN. Reads standard input if FILE is - or absent."""
    try:
        return _run(llvm, diagnostics_format, **flags)
    except TranslationError as error:
        from translator.cli.report import show

        show(error.diagnostics, None, diagnostics_format)
        return 1


def _run(
    llvm: Llvm,
    diagnostics_format: str,
    *,
    files: tuple[str, ...],
    output: str | None,
    output_dir: str | None,
    kernels_json: str | None,
    jobs: int,
    split_input_file: str,
    output_split_marker: str,
    verify_diagnostics: str | None,
    list_ops: bool,
    explain_descriptor: str | None,
    kind: str | None,
    run: bool,
    entry: str | None,
    ignore: tuple[str, ...],
    **translation_flags: Any,
) -> int:
    options = _options(output or "", frees_tree=output_dir is not None, **translation_flags)
    if list_ops or explain_descriptor is not None:
        from translator.cli import queries

        answer = (
            queries.list_ops(files, options)
            if list_ops
            else queries.explain(explain_descriptor, kind, options)
        )
        write_output(output or "-", [answer.encode()])
        return 0
    settings = FileSettings(options, split_input_file, output_split_marker, verify_diagnostics, kernels_json)
    if run:
        from translator.runner.program import host_options

        if output or output_dir or options.emit != "llvm" or options.gpu_module:
            raise usage_error(
                "--run runs a whole program, so it takes no -o, --output-dir, --emit or --gpu-module"
            )
        settings = settings._replace(options=host_options(options), run=Run(entry or "main", ignore))
    elif entry or ignore:
        raise usage_error("--entry and --ignore-check need --run")
    if kernels_json is not None:
        if output_dir is not None or not options.makes_machine_code:
            raise usage_error(
                "--kernels-json describes the machine code of one input",
                "use --emit asm, cubin, fatbin or hsaco",
            )
        if os.path.abspath(kernels_json) == os.path.abspath(output or "-"):
            raise usage_error("--kernels-json and -o need different files")
    if output_dir is not None:
        from translator.cli.batch import run_batch

        if output is not None or not files:
            raise usage_error("--output-dir takes input files, and no -o")
        return run_batch(files, output_dir, jobs, settings, diagnostics_format, llvm)
    if files[1:]:
        raise usage_error("several inputs need --output-dir")
    return run_one(files[0] if files else "-", output or "-", settings, diagnostics_format, llvm)


def _options(
    output: str,
    *,
    targets: tuple[str, ...],
    emit: str | None,
    mlir_to_llvmir: bool,
    no_implicit_module: bool,
    no_fast_path: bool,
    kernel_attributes: tuple[str, ...],
    **same_names: Any,
) -> Options:
    """Any flag that is not named here or in `_run` is a keyword of `Options`."""
    implied = None if mlir_to_llvmir else EMIT_BY_SUFFIX.get(os.path.splitext(output)[1])
    return Options(
        target=targets,
        emit=emit or implied or "llvm",
        implicit_module=not no_implicit_module,
        fast_path=not no_fast_path,
        kernel_attributes=dict(each.partition("=")[::2] for each in kernel_attributes),
        **same_names,
    )
