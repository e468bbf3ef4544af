"""Where the commands start and end."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from translator.backend.llvm_process import PRINTER, SERVER, ForkedLlvm
from translator.cli.files import EMIT_BY_SUFFIX, file_error
from translator.support.diagnostics import TranslationError, usage_error

if TYPE_CHECKING:
    import click

Command = Callable[[Sequence[str], ForkedLlvm], int]
# What a shell reports for a command that was ended by that signal.
_INTERRUPTED, _PIPE_CLOSED = 128 + 2, 128 + 13


def translate(arguments: Sequence[str], llvm: ForkedLlvm) -> int:
    """The worker is forked first, so that it loads LLVM while this process loads the rest."""
    # A wrong guess of what the worker will need costs only time.
    makes_code = any("-emit" in each or each.endswith(tuple(EMIT_BY_SUFFIX)) for each in arguments)
    if makes_code or PRINTER not in sys.modules:  # a fork of lit's worker has the printer already
        with suppress(OSError):  # where no process can be started, IR is printed in this one
            llvm.start(SERVER if makes_code else PRINTER)
    from translator.cli.translate import command

    return _invoke(command, arguments, llvm)


def llc(arguments: Sequence[str], llvm: ForkedLlvm) -> int:
    llvm.start()
    from translator.cli.llc import command

    return _invoke(command, arguments, llvm)


def _invoke(command: click.Command, arguments: Sequence[str], llvm: ForkedLlvm) -> int:
    """click's own `main` would print usage errors in another format than ours, and exit with 2."""
    import click

    try:
        context = command.make_context(command.name, list(arguments), obj=llvm)
    except click.UsageError as error:
        raise usage_error(error.format_message()) from None
    except click.exceptions.Exit as stop:  # after --help or --version
        return stop.exit_code
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error("cannot write '<stdout>'", error) from None
    with context:
        return int(command.invoke(context))


def translate_main() -> None:
    _main(translate)


def llc_main() -> None:
    _main(llc)


def _main(command: Command) -> None:
    status = 1
    # This exit handler runs last, and skips the freeing of all objects, which takes long.
    atexit.register(lambda: os._exit(status))
    status = run(command, sys.argv[1:])
    sys.exit(status)


def run(command: Command, arguments: Sequence[str]) -> int:
    """The command's status. A `TranslationError` is shown; Ctrl-C and a closed pipe are silent."""
    gc.disable()  # most runs end with one file
    llvm = ForkedLlvm()
    try:
        try:
            return command(arguments, llvm)
        except TranslationError as error:
            from translator.cli.report import show

            show(error.diagnostics, None)
            return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    finally:
        llvm.stop()
