"""Where the commands start and end."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence

from translator.backend.llvm_process import PRINT_SERVER, SERVER, ForkedLlvm
from translator.support.diagnostics import TranslationError
from translator.support.process import stop_workers

# What a shell reports for a command that was ended by that signal.
_INTERRUPTED, _PIPE_CLOSED = 128 + 2, 128 + 13


def translate(arguments: Sequence[str]) -> int:
    # LLVM loads in a second process while this one imports everything else. A wrong guess here costs only time.
    llvm = ForkedLlvm(SERVER if any("-emit" in argument for argument in arguments) else PRINT_SERVER)
    from translator.cli import translate

    return translate.run(arguments, llvm)


def llc(arguments: Sequence[str]) -> int:
    llvm = ForkedLlvm(SERVER)
    from translator.cli import llc

    return llc.run(arguments, llvm)


def translate_main() -> None:
    _main(translate)


def llc_main() -> None:
    _main(llc)


def _main(command: Callable[[Sequence[str]], int]) -> None:
    status = 1
    # The last of the exit handlers. After it, Python would only take its own objects apart.
    atexit.register(lambda: os._exit(status))
    status = run(command, sys.argv[1:])
    sys.exit(status)


def run(command: Callable[[Sequence[str]], int], arguments: Sequence[str]) -> int:
    """The command's status. A `TranslationError` is shown; Ctrl-C and a closed pipe are silent."""
    gc.disable()  # most runs end with one file
    try:
        try:
            return command(arguments)
        except TranslationError as error:
            from translator.cli.report import show

            show(error.diagnostics, None)
            return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    finally:
        stop_workers()
