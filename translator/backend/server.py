"""The functions that a worker runs for its client."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from translator.backend import pipeline
from translator.backend.errors.fault import Fault
from translator.backend.llvm.module import Context
from translator.backend.llvm.target_machine import set_options
from translator.backend.requests import Generated, Image, Job, Toolbox
from translator.backend.tools import fatbinary
from translator.backend.tools.lld import Lld
from translator.backend.tools.run import ToolRunner
from translator.support.diagnostics import TranslationError

_contexts: list[Context] = []


def generate(toolbox: Toolbox, folder: str, units: Sequence[str | bytes], job: Job) -> Generated | None:
    runner = ToolRunner(toolbox, folder)
    lld = Lld(runner)
    with _as_faults():
        try:
            if job.llvm_version != 22 and not job.is_ir:
                lld.start_early()
            _contexts.append(Context())
            return pipeline.run(units, job, runner, lld, _contexts[-1])
        finally:
            lld.stop()
    return None


def pack_fatbin(toolbox: Toolbox, folder: str, images: Sequence[Image]) -> Generated | None:
    with _as_faults():
        return Generated(fatbinary.pack(images, ToolRunner(toolbox, folder)))
    return None


@contextmanager
def _as_faults() -> Iterator[None]:
    """A program that runs out of time only ends the block. The client takes a result of None for that."""
    try:
        yield
    except TranslationError:
        raise
    except subprocess.TimeoutExpired:
        pass
    except OSError as error:
        raise Fault(f"cannot use temporary files: {error.strerror}", code="file").as_error() from None
    except Exception as error:
        raise Fault(
            f"code generation failed unexpectedly: {error!r}"[:500], code="internal"
        ).as_error() from None


def print_options(toolbox: Toolbox, folder: str, llvm_version: int) -> None:
    if llvm_version == 24:
        print(Lld(ToolRunner(toolbox, folder)).option_listing(), flush=True)
    else:
        set_options(("--help-list-hidden",))  # after which LLVM ends the process


def clean_up() -> None:
    """This runs once the reply has been sent, since freeing a large module takes a while."""
    while _contexts:
        _contexts.pop().close()
