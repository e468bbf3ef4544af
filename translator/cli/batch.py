"""Many inputs in one run, which pays for start-up once."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import click

from translator.cli.files import write_output
from translator.cli.report import show
from translator.cli.single import Outcome, Request, process
from translator.driver.options import usage_error
from translator.support.diagnostics import Diagnostic, TranslationError

_SUFFIXES = {"llvm": ".ll", "asm": ".s", "obj": ".o", "generic-mlir": ".mlir"}


def run_batch(paths: Sequence[str], folder: str, jobs: int, request: Request, diagnostics_format: str) -> int:
    """Diagnostics come in the order of the inputs, however many jobs there are."""
    outputs = _output_paths(paths, folder, request)
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise TranslationError(
            [Diagnostic(f"cannot make '{folder}': {error.strerror}", code="file")]
        ) from None
    failed = False
    hidden = not sys.stderr.isatty() or diagnostics_format == "json"
    outcomes = _outcomes(paths, outputs, min(jobs, len(paths)), request)
    with click.progressbar(outcomes, len(paths), file=sys.stderr, hidden=hidden, show_pos=True) as progress:
        for outcome in progress:
            if outcome.diagnostics:
                click.echo("" if hidden else "\r\x1b[K", err=True, nl=False)
                show(outcome.diagnostics, outcome.text, diagnostics_format)
            failed |= outcome.failed
    return int(failed)


def _output_paths(paths: Sequence[str], folder: str, request: Request) -> list[str]:
    options = request.options
    suffix = _SUFFIXES.get(options.emit, f".{options.emit}")
    if suffix == ".s" and options.target and options.target.chip.vendor == "nvidia":
        suffix = ".ptx"
    inputs = {os.path.realpath(path) for path in paths}
    sources: dict[str, str] = {}
    for path in paths:
        output = os.path.join(folder, os.path.splitext(os.path.basename(path))[0] + suffix)
        if path == "-":
            raise usage_error("standard input has no name to give its output", "use -o")
        if output in sources:
            raise usage_error(f"'{sources[output]}' and '{path}' would both be written to '{output}'")
        if os.path.realpath(output) in inputs:
            raise usage_error(f"the output '{output}' would replace an input", "choose another --output-dir")
        sources[output] = path
    return list(sources)


def _outcomes(paths: Sequence[str], outputs: Sequence[str], jobs: int, request: Request) -> Iterator[Outcome]:
    work = partial(_process_and_write, request)
    if jobs <= 1:
        yield from map(work, paths, outputs)
        return
    # Ctrl-C reaches the whole group of processes; this one ends the others.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, paths, outputs)
    except BrokenProcessPool:
        raise TranslationError(
            [Diagnostic("a job was killed, perhaps for want of memory", code="limit")]
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _process_and_write(request: Request, path: str, output: str) -> Outcome:
    outcome = process(path, request)
    if not outcome.failed:
        try:
            write_output(output, outcome.output)
        except TranslationError as error:
            outcome.diagnostics += error.diagnostics
    outcome.output, outcome.text = (), outcome.text if outcome.diagnostics else ""
    return outcome
