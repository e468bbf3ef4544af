"""The command lines of most lit tests, which get by without click. Importing that takes a fifth of a short run."""

from __future__ import annotations

from translator.cli.single import SPLIT_MARKER, Request
from translator.driver.options import Options

_SWITCHES = {
    f"{dashes}{name}": name
    for name in ("mlir-to-llvmir", "split-input-file", "verify-diagnostics")
    for dashes in ("-", "--")
}


def plain_request(arguments: list[str]) -> tuple[str, str, Request] | None:
    """The input, the output and the request, or None if the arguments hold anything but those and the switches."""
    files, output, switches = [], "-", set()
    rest = iter(arguments)
    for argument in rest:
        if argument in _SWITCHES:
            switches.add(_SWITCHES[argument])
        elif argument == "-o" and (following := next(rest, "")):
            output = following
        elif argument == "-" or not argument.startswith("-"):
            files.append(argument)
        else:
            return None
    marker = SPLIT_MARKER if "split-input-file" in switches else ""
    request = Request(Options(one_shot=True), marker, "", "all" if "verify-diagnostics" in switches else None)
    return None if files[1:] else (files[0] if files else "-", output, request)
