"""PTX to a cubin, with NVIDIA's assembler."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from typing import Any

from translator.backend.errors.fault import Fault
from translator.backend.errors.undefined import undefined_symbol
from translator.backend.requests import CUDA_EXTRA, Generated
from translator.backend.tools import find
from translator.backend.tools.run import ToolRunner
from translator.support.diagnostics import TranslationError
from translator.targets import CHIPS, ptx_name

_MESSAGE = (
    r"(?m)^ptxas (?:\S+, line (\d+); )?(error|fatal|warning|info(?=.*Potential Performance Loss)) *: (.*)"
)
_DEBUG_TARGET = rb"(?m)^\.target .*, debug"
_MOST_MESSAGES = 20
_OLDEST_IN_CUDA_13 = 75
_NEWEST_PTXAS = "pip install --upgrade nvidia-cuda-nvcc"


def require_ptxas(runner: ToolRunner) -> str:
    if runner.toolbox.ptxas is None:
        hint = f"install it with: {CUDA_EXTRA}, or name one with --ptxas"
        raise Fault("making a cubin needs ptxas, which was not found", hint, code="missing-tool").as_error()
    return runner.toolbox.ptxas


def newest_version_up_to(version: int, runner: ToolRunner) -> int:
    """This PTX version, or the newest that the ptxas at hand reads if that is older. Its refusal names that one."""
    if runner.toolbox.ptxas is None or runner.toolbox.ptxas == find.ptxas_of_extra():
        return version
    runner.write("version.ptx", f".version {ptx_name(version)}\n.target sm_75\n".encode())
    _, log = runner.run(runner.toolbox.ptxas, "--gpu-name=sm_75", "version.ptx", "-o", "version.cubin")
    found = re.search(r"current version is '(\d+)\.(\d)'", log)
    return min(version, int(found[1] + found[2])) if found else version


def assemble(
    ptx: bytes, chip: str, options: Sequence[str], runner: ToolRunner, *, may_raise_version: bool
) -> Generated:
    """Only ptxas can tell which version inline PTX needs, so it may raise one that the user did not choose."""
    runner.write("module.ptx", ptx)
    flags = ["--verbose", f"--gpu-name={chip}", *options]
    if is_debug := re.search(_DEBUG_TARGET, ptx):  # ptxas takes full debug info only with its optimiser off
        flags += ["--device-debug", "--opt-level=0"]
    elif b"\n\t.loc\t" in ptx:
        flags.append("--generate-line-info")
    status, log = runner.run(
        require_ptxas(runner), *_with_one_level(flags), "module.ptx", "-o", "module.cubin"
    )
    needed = re.findall(r"requires PTX ISA \.version (\d+)\.(\d)", log)
    if status and needed and may_raise_version:
        version = b".version %d.%d" % max((int(major), int(minor)) for major, minor in needed)
        raised = re.sub(rb"(?m)^\.version \S+", version, ptx, count=1)
        return assemble(raised, chip, options, runner, may_raise_version=False)
    labels = _dropped_labels(runner.read("module.cubin")) if is_debug and status == 0 else set()
    if labels and (relabelled := _without_labels(ptx, labels)) != ptx:
        return assemble(relabelled, chip, options, runner, may_raise_version=False)
    said = [found for found in re.findall(_MESSAGE, log) if "assembly aborted" not in found[2]]
    lines = ptx.decode(errors="replace").split("\n") if said else []
    faults = [_fault(lines, *found) for found in list(dict.fromkeys(said))[:_MOST_MESSAGES]]
    if status == 0:
        return Generated(runner.read("module.cubin"), tuple(faults), ptx=ptx, ptxas_log=log)
    if not any(fault.severity == "error" for fault in faults):
        faults.append(Fault(f"ptxas ended with status {status}: {log.strip()[-300:]}", code="ptxas"))
    raise TranslationError(faults)


def _dropped_labels(cubin: bytes) -> set[bytes]:
    """ptxas removes some instructions with their labels, and leaves the debug info with undefined symbols."""
    from elftools.elf.elffile import ELFFile

    table: Any = ELFFile(io.BytesIO(cubin)).get_section_by_name(".symtab")
    undefined = [symbol.name for symbol in table.iter_symbols() if symbol["st_shndx"] == "SHN_UNDEF"]
    return {name.encode() for name in undefined if name.startswith("$L__tmp")}


def _without_labels(ptx: bytes, dropped: set[bytes]) -> bytes:
    """Have the debug info use the next label in place of each. The last in a function is its end, which stays."""
    successors, following = {}, b""
    for label in reversed(re.findall(rb"(?m)^(\$L__(?:tmp|func_end)\d+):", ptx)):
        following = following if label in dropped else label
        successors[label] = following
    return re.sub(rb"(?m)(?<=^\.b64 )\$L__tmp\d+$", lambda use: successors.get(use[0], use[0]), ptx)


def _with_one_level(flags: list[str]) -> list[str]:
    """ptxas warns of an optimisation level that is given twice."""
    levels = [index for index, flag in enumerate(flags) if re.fullmatch(r"(-O=?|--opt-level=)\d", flag)]
    return [flag for index, flag in enumerate(flags) if index not in levels[:-1]]


def _fault(lines: list[str], number: str, kind: str, said: str) -> Fault:
    statement = " ".join(lines[int(number) - 1].split()) if number and int(number) <= len(lines) else ""
    mnemonic = re.search(r"(?<![\w%@!.$])[a-z][\w.:]*", statement)
    symbol = re.search(r"(?:function|[Ss]ymbol|variable) '([^']+)'", said)
    if symbol and said.startswith("Unresolved extern"):
        return undefined_symbol(symbol[1], "nvidia")
    is_warning = kind in ("warning", "info")
    return Fault(
        f"ptxas {'warns of' if is_warning else 'refuses'} the generated PTX: {said}",
        f"the PTX is: {statement[:200]}" if statement else None,
        _other_ptxas(lines, said),
        code="ptxas",
        severity="warning" if is_warning else "error",
        symbol=symbol[1] if symbol else "",
        pattern=rf'\basm\b[^"\n]*"[^"]*{re.escape(mnemonic[0])}' if mnemonic else "",
    )


def _other_ptxas(lines: list[str], said: str) -> str | None:
    """Which ptxas it takes, if this one does not know the chip or the PTX version."""
    lacks_chip = "option 'gpu-name'" in said
    if not lacks_chip and "Unsupported .version" not in said:
        return None
    version, chip = (
        next(line.replace(",", " ").split()[1] for line in lines if line.startswith(directive))
        for directive in (".version", ".target")
    )
    if lacks_chip and CHIPS[chip].sm < _OLDEST_IN_CUDA_13:
        return f"CUDA 13's ptxas no longer knows {chip}; the driver can load PTX text instead"
    return f"it takes a ptxas that knows {chip} and PTX {version}; the newest comes with: {_NEWEST_PTXAS}"
