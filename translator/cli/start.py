"""Where gpu-translate starts: LLVM loads in a second process while this one imports everything else."""

import atexit
import os
import sys

from translator.backend.printer import Beside
from translator.cli.files import run_command


def main() -> None:
    status = 1
    # The last of the exit handlers. After it, Python would only take its own objects apart.
    atexit.register(lambda: os._exit(status))
    try:
        with Beside():
            run_command(_run)
    except SystemExit as stop:
        status = int(stop.code or 0)
        raise


def _run() -> int:
    from translator.cli.plain import plain_request
    from translator.cli.single import run_one

    if plain := plain_request(sys.argv[1:]):
        return run_one(*plain, "text")
    from translator.cli import translate

    return translate.run(sys.argv[1:])
