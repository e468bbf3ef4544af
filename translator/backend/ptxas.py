"""PTX to a cubin, with NVIDIA's assembler."""

from __future__ import annotations

import re

from translator.backend.culprit import Fault
from translator.backend.job import Generated
from translator.backend.tools import CUDA_EXTRA
from translator.backend.usage import usage_from_ptxas
from translator.backend.workshop import Workshop
from translator.support.diagnostics import TranslationError

_MESSAGE = re.compile(r"^ptxas (?:\S+, line (\d+); )?(error|fatal|warning) *: (.*)", re.MULTILINE)
_DEBUG_TARGET = re.compile(rb"^(\.target .*), debug", re.MULTILINE)
_MOST_MESSAGES = 20


def require_ptxas(workshop: Workshop) -> str:
    if workshop.toolbox.ptxas is None:
        hint = f"install it with: {CUDA_EXTRA}"
        raise Fault("making a cubin needs ptxas, which was not found", hint, code="missing-tool").alone()
    return workshop.toolbox.ptxas


def assemble(ptx: bytes, chip: str, workshop: Workshop, *, may_raise_version: bool) -> Generated:
    """Only ptxas can tell which version inline PTX needs, so it may raise one that the user did not choose."""
    workshop.write("module.ptx", ptx)
    only_line_tables = b"\n\t.loc\t" in ptx and not _DEBUG_TARGET.search(ptx)
    flags = ["--verbose", f"--gpu-name={chip}", *(["--generate-line-info"] if only_line_tables else [])]
    status, log = workshop.run(require_ptxas(workshop), *flags, "module.ptx", "-o", "module.cubin")
    needed = re.findall(r"requires PTX ISA \.version (\d+)\.(\d)", log)
    if status and needed and may_raise_version:
        version = b".version %d.%d" % max((int(major), int(minor)) for major, minor in needed)
        return assemble(
            re.sub(rb"(?m)^\.version \S+", version, ptx, count=1), chip, workshop, may_raise_version=False
        )
    if status and "Internal error" in log and _DEBUG_TARGET.search(ptx):
        made = assemble(_DEBUG_TARGET.sub(rb"\1", ptx), chip, workshop, may_raise_version=may_raise_version)
        message = "ptxas fails on the full debug info, so only line tables are kept"
        return made._replace(warnings=(Fault(message, code="ptxas", severity="warning"), *made.warnings))
    said = [found for found in _MESSAGE.findall(log) if "assembly aborted" not in found[2]]
    lines = ptx.decode(errors="replace").split("\n") if said else []
    faults = [_fault(lines, *found) for found in list(dict.fromkeys(said))[:_MOST_MESSAGES]]
    if status == 0:
        return Generated(workshop.read("module.cubin"), tuple(faults), usage_from_ptxas(log))
    if not any(fault.severity == "error" for fault in faults):
        faults.append(Fault(f"ptxas ended with status {status}: {log.strip()[-300:]}", code="ptxas"))
    raise TranslationError(faults)


def _fault(lines: list[str], number: str, kind: str, said: str) -> Fault:
    statement = " ".join(lines[int(number) - 1].split()) if number and int(number) <= len(lines) else ""
    mnemonic = re.search(r"(?<![\w%@!.$])[a-z][\w.:]*", statement)
    symbol = re.search(r"(?:function|[Ss]ymbol|variable) '([^']+)'", said)
    too_old, lacks_chip = "Unsupported .version" in said, "option 'gpu-name'" in said
    return Fault(
        f"ptxas {'warns of' if kind == 'warning' else 'refuses'} the generated PTX: {said}",
        f"the PTX is: {statement[:200]}" if statement else None,
        f"a newer ptxas comes with: {CUDA_EXTRA}" if too_old else None,
        "this ptxas does not know the chip; the driver can load PTX text instead" if lacks_chip else None,
        code="ptxas",
        severity="warning" if kind == "warning" else "error",
        symbol=symbol[1] if symbol else "",
        pattern=rf'\basm\b[^"\n]*"[^"]*{re.escape(mnemonic[0])}' if mnemonic else "",
    )
