"""Keeps the results of compiles on disk, under a key that holds all that decides them.

Which files a module links shows only as it is compiled. So an entry lists those with their digests, and is a miss once
one has changed. Entries hold plain data, so reading one runs no code.
"""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import msgpack

from translator.backend.errors.fault import Fault
from translator.backend.llvm.version import LLVMLITE_VERSION
from translator.backend.requests import FloatModes, Generated, Job
from translator.backend.tools import find
from translator.driver.translation import BackEndRun, Translation
from translator.launch.signatures import KernelSignature
from translator.support.diagnostics import Diagnostic, TranslationError, usage_error
from translator.support.forks import no_fork
from translator.support.store import Store
from translator.targets import CHIPS, Target

_PACKAGE = sys.modules["translator"]
_SIZE_VARIABLE = "GPU_TRANSLATE_CACHE_BYTES"
_DEFAULT_SIZE = 1 << 30
_NO_PART_OF_RESULT = ("cache", "time_limit", "fast_path", "frees_tree", "_registry")
_TEXT_ERRORS = "surrogatepass"


def remembered(
    translation: Translation, inputs: Sequence[object], compile: Callable[[], BackEndRun]
) -> BackEndRun:
    """What `compile` gives, with the warnings that it adds to the report. `inputs` and the options decide it."""
    options, report = translation.options, translation.report
    assert options.cache is not None
    store = Store(options.cache, _most_bytes())
    settings = {name: value for name, value in vars(options).items() if name not in _NO_PART_OF_RESULT}
    tools = _tools(options.ptxas, is_for_host=options.is_for_host)
    key = hashlib.sha256(
        _packed([*inputs, repr(settings), _PACKAGE.__version__, _files(), tools])
    ).hexdigest()
    if data := store.get(key):
        files, warnings, *parts = msgpack.unpackb(data, unicode_errors=_TEXT_ERRORS, use_list=False)
        if all(digest_of(path) == digest for path, digest in files.items()):
            report.warnings += map(_diagnostic, warnings)
            found = _run(*parts)
            found = found._replace(job=found.job._replace(time_limit=options.time_limit))
            report.target = found.job.target if isinstance(found.job.target, Target) else None
            return found
    _make_folder(options.cache)
    earlier = set(report.warnings)
    made = compile()
    warnings = [_diagnostic_data(each) for each in report.warnings if each not in earlier]
    store.put(key, _packed([translation.files_read, warnings, *_run_data(made)]))
    return made


def files_named_by(job: Job) -> dict[str, str]:
    """The digest of each file that the job links, or that an option for ptxas or LLVM names."""
    values = [option.rpartition("=")[2] for option in (*job.ptxas_options, *job.llvm_options)]
    return {path: digest_of(path) for path in (*job.link, *filter(os.path.isabs, values))}


def digest_of(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _most_bytes() -> int:
    text = os.environ.get(_SIZE_VARIABLE) or str(_DEFAULT_SIZE)
    if not (text.isascii() and text.isdigit()):
        raise usage_error(f"{_SIZE_VARIABLE} must be a number of bytes, not '{text}'")
    return int(text)


def _make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise TranslationError(
            [Diagnostic(f"cannot make '{folder}': {error.strerror}", code="file")]
        ) from None


def _stamps(paths: Iterable[str | None]) -> list[object]:
    """A file's size and time stand for its version, since asking a program for that takes longer than a hit."""
    stamps: list[object] = []
    for path in paths:
        try:
            status = os.stat(path or "")
            stamps.append((path, status.st_size, status.st_mtime_ns))
        except OSError:
            stamps.append(path)
    return stamps


@cache
def _files() -> bytes:
    """A digest of the package's own. Its version alone would not tell one commit of a clone from the next."""
    paths = [
        os.path.join(folder, name)
        for folder, _, names in os.walk(_PACKAGE.__path__[0])
        for name in names
        if name.endswith((".py", ".txt"))
    ]
    archive = getattr(_PACKAGE.__loader__, "archive", None)
    return hashlib.sha256(_packed(_stamps([archive, *sorted(paths)]))).digest()


def _tools(ptxas: str | None, *, is_for_host: bool) -> list[object]:
    toolbox = find.toolbox(ptxas)
    paths = [toolbox.ptxas, toolbox.fatbinary, toolbox.libdevice, toolbox.iree_lld, toolbox.rocm_libraries]
    tools = [LLVMLITE_VERSION, toolbox.iree_version, *_stamps(paths)]
    if is_for_host:
        with no_fork:
            from translator.backend.llvm.target_machine import machine_for

        tools.append(repr(machine_for(Target.parse("host"))))
    return tools


def _packed(data: object) -> bytes:
    packed: bytes = msgpack.packb(data, unicode_errors=_TEXT_ERRORS)
    return packed


def _diagnostic_data(found: Diagnostic) -> dict[str, Any]:
    names = [*Diagnostic.__slots__, *(Fault.__slots__ if isinstance(found, Fault) else ())]
    return {name: getattr(found, name) for name in names} | {"notes": [*map(_diagnostic_data, found.notes)]}


def _diagnostic(data: dict[str, Any]) -> Diagnostic:
    found = (Fault if "unit" in data else Diagnostic)("", code="")
    for name, value in (data | {"notes": tuple(map(_diagnostic, data["notes"]))}).items():
        setattr(found, name, value)
    return found


def _run_data(run: BackEndRun) -> list[object]:
    target = run.job.target
    assert isinstance(target, Target), "a compile has a chip"
    job = run.job._asdict() | {"target": (target.chip.name, target.ptx, target.changes)}
    made = run.made._asdict() | {"warnings": [*map(_diagnostic_data, run.made.warnings)]}
    return [run.units, job, made, {name: each.as_data() for name, each in run.signatures.items()}]


def _run(
    units: Sequence[str], job: dict[str, Any], made: dict[str, Any], signatures: dict[str, Any]
) -> BackEndRun:
    chip, ptx, changes = job["target"]
    job |= {"target": Target(CHIPS[chip], ptx, changes), "float_modes": FloatModes(*job["float_modes"])}
    made["warnings"] = tuple(map(_diagnostic, made["warnings"]))
    declared = {name: KernelSignature.from_data(each) for name, each in signatures.items()}
    return BackEndRun(list(units), Job(**job), Generated(**made), declared)
