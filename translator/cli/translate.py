"""The `gpu-translate` command."""

from __future__ import annotations

import click

from translator.cli.files import input_name, read_input, run_command, write_output
from translator.cli.report import show
from translator.diagnostics import TranslationError
from translator.ir.report import Report, Source
from translator.ir.spelling import from_bytes, to_bytes
from translator.pipeline import Translation
from translator.targets import Target


@click.command()
@click.argument("file", default="-")
@click.option("-o", "output", default="-")
@click.option("--mlir-to-llvmir", "-mlir-to-llvmir", is_flag=True, expose_value=False)
@click.option("--split-input-file", "-split-input-file", is_flag=True)
@click.option("--target")
@click.option("--features", default="")
def main(file: str, output: str, split_input_file: bool, target: str | None, features: str) -> None:
    def run() -> int:
        text, status, line, results = from_bytes(read_input(file)), 0, 1, []
        for part in text.split("// -----") if split_input_file else [text]:
            report = Report(
                Source(part, input_name(file), line), Target.parse(target, features) if target else None
            )
            line += part.count("\n")
            try:
                results.append(Translation(report).to_ir())
                show(report.warnings, text)
            except TranslationError as error:
                show(error.diagnostics, text)
                status = 1
        if not status:
            write_output(output, to_bytes("".join(results)))
        return status

    run_command(run)
