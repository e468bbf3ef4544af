"""Runs the Python commands of RUN lines as forks of lit's own worker, in which everything is loaded already.

Each is still a process of its own, with the pipes, the folder, the environment and the exit status that lit expects.
"""

from __future__ import annotations

import gc
import os
import signal
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import lit.formats
import lit.TestRunner

from translator.api import translate
from translator.cli import start
from translator.cli.llc import command as llc_command
from translator.cli.translate import command as translate_command
from translator.dialects import STANDARD

_MOST_DESCRIPTORS = 1 << 16
_MODULES = (
    "cli.expectations",
    "cli.report",
    "backend.server",
    "lowering.folding.folder",
)
_DIALECTS = ("llvm", "nvvm", "rocdl")
# Translating this sample compiles the grammar's patterns and the commonest templates.
_SAMPLE = """module attributes {test.key = "value"} {
  llvm.func @g(f32)
  llvm.func @f(%p: !llvm.ptr<1>) -> i32 {
    %c = llvm.mlir.constant(1 : i32) : i32
    %x = llvm.load %p : !llvm.ptr<1> -> f32
    %v = llvm.load %p : !llvm.ptr<1> -> vector<4xi32>
    llvm.call @g(%x) : (f32) -> ()
    llvm.return %c : i32
  }
}"""


def _filecheck(arguments: Sequence[str]) -> int:
    from filecheck.main import main

    return main(["filecheck", *arguments]) or 0


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "gpu-translate": partial(start.run, start.translate),
    "gpu-llc": partial(start.run, start.llc),
    "filecheck": _filecheck,
}


class ForkingShTest(lit.formats.ShTest):  # type: ignore[misc]
    """lit's own shell, which starts its commands through `_popen`."""

    def execute(self, test: Any, lit_config: Any) -> Any:
        if hasattr(os, "fork"):
            warm_up(with_filecheck=False)  # a worker that lit spawned has loaded nothing
            lit.TestRunner.subprocess = SimpleNamespace(**vars(subprocess) | {"Popen": _popen})
        return super().execute(test, lit_config)


def warm_up(*, with_filecheck: bool) -> None:
    if with_filecheck:
        import_module("filecheck.main")
    _load_translator()


@cache
def _load_translator() -> None:
    for module in _MODULES:
        import_module(f"translator.{module}")
    for name in _DIALECTS:
        STANDARD.dialects[name].ops()
    translate(_SAMPLE)
    for command in (translate_command, llc_command):
        command.make_context(command.name, [])  # click sets much up on first use
    gc.freeze()  # a fork that collected would copy every page


def _popen(arguments: Any, **keywords: Any) -> subprocess.Popen[Any]:
    command = isinstance(arguments, list) and _COMMANDS.get(os.path.basename(arguments[0]))
    if command:
        # The hook runs in the child, once its streams and its folder are set, and never lets it get to `exec`.
        keywords |= {
            "preexec_fn": partial(_run, command, arguments, keywords["env"]),
            "restore_signals": False,
        }
    return subprocess.Popen(arguments, **keywords)


def _run(
    command: Callable[[Sequence[str]], int], arguments: list[str], environment: Mapping[str, str]
) -> None:
    status = 1
    try:
        os.closerange(3, _MOST_DESCRIPTORS)  # which also tells the parent that the command has started
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.environ.clear()
        os.environ.update(environment)
        sys.argv, tempfile.tempdir = arguments, None
        sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", 1, closefd=False)  # noqa: SIM115
        sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
        status = command(arguments[1:])
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)
