"""Many inputs in one run, which pays for start-up once."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import click

from translator.backend.llvm_process import SHARED, Llvm
from translator.cli.files import write_output
from translator.cli.report import show
from translator.cli.single import FileResult, FileSettings, process
from translator.support import process as workers
from translator.support.diagnostics import Diagnostic, TranslationError, usage_error

_SUFFIXES = {"llvm": ".ll", "asm": ".s", "obj": ".o"}


def run_batch(
    paths: Sequence[str], folder: str, jobs: int, settings: FileSettings, diagnostics_format: str, llvm: Llvm
) -> int:
    """Diagnostics come in the order of the inputs, however many jobs there are."""
    stems = _output_stems(paths, folder, settings.options.emit)
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise TranslationError(
            [Diagnostic(f"cannot make '{folder}': {error.strerror}", code="file")]
        ) from None
    gc.enable()
    failed = False
    hidden = not sys.stderr.isatty() or diagnostics_format == "json"
    results = _results(paths, stems, min(jobs, len(paths)), settings, llvm)
    with click.progressbar(results, len(paths), file=sys.stderr, hidden=hidden, show_pos=True) as progress:
        for result in progress:
            if result.diagnostics or result.log:
                click.echo("" if hidden else "\r\x1b[K", err=True, nl=False)
                show(result.diagnostics, result.text, diagnostics_format, result.log)
            failed |= result.failed
    return int(failed)


def _suffix(emit: str, vendor: str) -> str:
    if emit == "asm" and vendor == "nvidia":
        return ".ptx"
    return ".mlir" if emit.endswith("mlir") else _SUFFIXES.get(emit, f".{emit}")


def _output_stems(paths: Sequence[str], folder: str, emit: str) -> list[str]:
    """Each output's path without its suffix, which may depend on the chip that the module names."""
    inputs = {os.path.realpath(path) for path in paths}
    sources: dict[str, str] = {}
    for path in paths:
        stem = os.path.join(folder, os.path.splitext(os.path.basename(path))[0])
        outputs = [stem + _suffix(emit, vendor) for vendor in ("amd", "nvidia")]
        if path == "-":
            raise usage_error("standard input has no name to give its output", "use -o")
        if stem in sources:
            raise usage_error(f"'{sources[stem]}' and '{path}' would both be written to '{outputs[0]}'")
        for output in outputs:
            if os.path.realpath(output) in inputs:
                raise usage_error(
                    f"the output '{output}' would replace an input", "choose another --output-dir"
                )
        sources[stem] = path
    return list(sources)


def _results(
    paths: Sequence[str], stems: list[str], jobs: int, settings: FileSettings, llvm: Llvm
) -> Iterator[FileResult]:
    if jobs <= 1:
        yield from (
            process_and_write(settings, path, stem, llvm) for path, stem in zip(paths, stems, strict=True)
        )
        return
    # The workers are forked before the threads that wait for them start.
    pool = workers.Pool(jobs, [workers.Worker.fork() for _ in range(jobs)])
    cwd = os.getcwd()

    def in_worker(path: str, stem: str) -> FileResult:
        reply = pool.call(workers.Request(__name__, "process_in", (cwd, settings, path, stem)))
        if isinstance(reply.result, FileResult):
            return reply.result
        message = f"the job for '{path}' was killed, perhaps for want of memory"
        raise TranslationError([Diagnostic(message, code="limit")])

    threads = ThreadPoolExecutor(jobs)
    try:
        yield from threads.map(in_worker, paths, stems)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.stop_workers()


def process_in(cwd: str, settings: FileSettings, path: str, stem: str) -> FileResult:
    """Runs in a worker. A worker that was spawned to replace another starts in the root folder."""
    os.chdir(cwd)
    return process_and_write(settings, path, stem, SHARED)


def process_and_write(settings: FileSettings, path: str, stem: str, llvm: Llvm) -> FileResult:
    result = process(path, settings, llvm)
    if not result.failed:
        try:
            write_output(stem + _suffix(settings.options.emit, result.vendor), result.output)
        except TranslationError as error:
            result.diagnostics += error.diagnostics
    result.runs.clear()
    result.output, result.text = (), result.text if result.diagnostics else ""
    return result
