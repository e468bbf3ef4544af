"""Where the commands start and end."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence

from translator.backend.llvm_process import ForkedLlvm
from translator.cli import imports
from translator.support.diagnostics import TranslationError

Command = Callable[[Sequence[str], ForkedLlvm], int]
# What a shell reports for a command that was ended by that signal.
_INTERRUPTED, _PIPE_CLOSED = 128 + 2, 128 + 13


def translate(arguments: Sequence[str], llvm: ForkedLlvm) -> int:
    if any("-emit" in argument for argument in arguments):  # a wrong guess costs only time
        llvm.start()
    from translator.cli import translate

    return translate.run(arguments, llvm)


def llc(arguments: Sequence[str], llvm: ForkedLlvm) -> int:
    llvm.start()
    from translator.cli import llc

    return llc.run(arguments, llvm)


def translate_main() -> None:
    _main(translate)


def llc_main() -> None:
    _main(llc)


def _main(command: Command) -> None:
    imports.install()
    status = 1
    # The last of the exit handlers. After it, Python would only take its own objects apart.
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
