"""Turns the caller's options and a module's target attribute into a job for the back end. The caller's win."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.backend.requests import FloatModes, Job
from translator.dialects.builtin import Module
from translator.driver.options import Options
from translator.driver.translation import Translation
from translator.support.diagnostics import did_you_mean, one_of, usage_error
from translator.support.escapes import MODULE_NAME
from translator.support.problems import Problem, brief
from translator.targets import Target

if TYPE_CHECKING:
    from translator.dialects.gpu.targets import TargetAttribute

_FLAGS = {
    "nvidia": ("fast", "ftz", "ptxas-cmd-options", "collect-compiler-diagnostics"),
    "amd": ("fast", "daz", "finite_only", "unsafe_math", "unsafe_sqrt", "wave64", "no_wave64"),
}
_TRIPLES = {"nvidia": r"nvptx(64)?(-\w*){0,3}", "amd": r"amdgcn(-\w*){0,3}"}
_CODE_OBJECT_VERSIONS = ("400", "500", "600")
# The options of ptxas that a module may give: those that name no file and change no input. Both spellings of each.
_PTXAS_OPTIONS = """
Ofast-compile Ofc allow-expensive-optimizations compile-only c def-load-cache dlcm def-store-cache dscm device-debug
g device-function-maxrregcount func-maxrregcount device-stack-protector disable-optimizer-constants
disable-optimizer-consts disable-warnings w dont-merge-basicblocks no-bb-merge extensible-whole-program ewp fmad
force-load-cache flcm force-store-cache fscm g-tensor-memory-access-check g-tmem-access-check
gno-tensor-memory-access-check gno-tmem-access-check generate-line-info lineinfo legacy-bar-warp-wide-behavior
make-errors-visible-at-exit maxntid maxrregcount minnctapersm opt-level O O0 O1 O2 O3 optimize-float-atomics
opt-fp-atomics override-directive-values position-independent-code pic preserve-relocs register-usage-level
regUsageLevel return-at-end ret-end sanitize sp-bounds-check suppress-async-bulk-multicast-advisory-warning
suppress-debug-info suppress-double-demote-warning suppress-sparse-mma-advisory-info suppress-stack-size-warning
verbose v warn-on-double-precision-use warn-double-usage warn-on-local-memory-usage warn-lmem-usage warn-on-spills
warn-spills warning-as-error Werror
"""
_PTXAS_VALUE = r"[\w,]+"


def choose_job(translation: Translation, modules: list[Module]) -> list[Module]:
    options, target = translation.options, translation.report.target
    if options.needs_chip and target is None:
        raise usage_error("this needs a chip", "name one with --target, such as sm_90, gfx950 or host")
    translation.job = job_for(options, target, translation.target_attribute)
    return modules


def job_for(options: Options, target: Target | None, attribute: TargetAttribute | None) -> Job:
    """Raises a `Problem` for a setting that cannot be obeyed."""
    for_machine = options.makes_machine_code
    level = options.opt_level
    if level is None and attribute and for_machine:
        level = attribute.opt_level
    job = Job(
        target,
        options.emit,  # type: ignore[arg-type]
        options.release.version,
        opt_level=2 * for_machine if level is None else level,
        codegen_level=2 if level is None else level,
        sets_layout=bool(options.target or options.needs_chip),
        float_modes=_float_modes(options, attribute),
        kernel_attributes=() if options.is_for_host else _kernel_attributes(options),
        preloads_arguments=options.preload_arguments and not options.is_for_host,
        link=options.link,
        llvm_options=tuple(f"-{option.lstrip('-')}" for option in options.llvm_options),
        ptxas=options.ptxas,
        # Left to itself, ptxas optimises at its highest level.
        ptxas_options=() if level is None else (f"--opt-level={level}",),
        filename=MODULE_NAME,
        time_limit=options.time_limit,
    )
    if attribute:
        job = job._replace(triple=_triple(attribute), code_object_version=_abi(attribute))
    if attribute and for_machine:
        _check_flags(attribute)
        job = job._replace(
            link=(*job.link, *attribute.link), ptxas_options=(*job.ptxas_options, *_ptxas_options(attribute))
        )
    return job._replace(ptxas_options=(*job.ptxas_options, *options.ptxas_options))


def changes_ir(job: Job) -> bool:
    """Whether the back end has anything to add to the module's own IR."""
    target = job.target
    has_features = isinstance(target, Target) and bool(
        target.ptx or target.changes or target.chip.vendor == "host"
    )
    settings = job.kernel_attributes, job.preloads_arguments, job.code_object_version, *job.float_modes
    return has_features or bool(job.opt_level or job.link) or any(settings)


def _kernel_attributes(options: Options) -> tuple[str, ...]:
    """As LLVM spells them. They are read as a function's `passthrough` is."""
    if not options.kernel_attributes:
        return ()
    from translator.dialects.llvm.functions.passthrough import attribute_text

    try:
        return tuple([attribute_text(name, value) for name, value in options.kernel_attributes.items()])
    except Problem as problem:
        raise usage_error(f"a kernel attribute is wrong: {problem.message}") from None


def _float_modes(options: Options, attribute: TargetAttribute | None) -> FloatModes:
    flags = attribute.flags if attribute else {}

    def chosen(option: bool | None, otherwise: bool) -> bool:
        return otherwise if option is None else option

    fast = chosen(options.fast_math, "fast" in flags)
    flushes = chosen(options.ftz, fast or "ftz" in flags or "daz" in flags)
    return FloatModes(
        fuse=chosen(options.fmad, fast),
        flush_to_zero=flushes,
        library_flushes=chosen(options.library_ftz, flushes),
        approximate=fast,
        approximate_sqrt=fast or "unsafe_sqrt" in flags,
        finite_only=fast or "finite_only" in flags,
        unsafe_math=fast or "unsafe_math" in flags,
    )


def _refusal(
    attribute: TargetAttribute, message: str, hint: str | None, code: str = "invalid-attribute"
) -> Problem:
    return Problem(message, code=code, hint=hint, offset=attribute.offset)


def _triple(attribute: TargetAttribute) -> str:
    if attribute.triple and not re.fullmatch(_TRIPLES[attribute.vendor], attribute.triple, re.ASCII):
        hint = "the GPU triples are nvptx64-nvidia-cuda and amdgcn-amd-amdhsa"
        raise _refusal(
            attribute, f"{attribute.chip} is not a chip of the triple '{brief(attribute.triple)}'", hint
        )
    return attribute.triple


def _abi(attribute: TargetAttribute) -> int:
    if attribute.abi and attribute.abi not in _CODE_OBJECT_VERSIONS:
        hint = f"use {one_of(_CODE_OBJECT_VERSIONS)}"
        raise _refusal(attribute, f"there is no code object version '{brief(attribute.abi)}'", hint)
    return int(attribute.abi or 0)


def _check_flags(attribute: TargetAttribute) -> None:
    known = _FLAGS[attribute.vendor]
    for flag in attribute.flags:
        if flag not in known:
            hint = did_you_mean(flag, known) or f"use {one_of(known)}"
            raise _refusal(attribute, f"the target has no flag '{brief(flag)}'", hint, "unknown-attribute")


def _ptxas_options(attribute: TargetAttribute) -> Iterator[str]:
    given = attribute.flags.get("ptxas-cmd-options", ())
    entries = given if isinstance(given, tuple) else [given]
    if not all(isinstance(entry, str) for entry in entries):
        raise _refusal(attribute, "'ptxas-cmd-options' takes a list of strings", None)
    allowed, words = _PTXAS_OPTIONS.split(), " ".join(map(str, entries)).split()
    for index, word in enumerate(words):
        option = re.fullmatch(rf"--?([\w-]+)(={_PTXAS_VALUE})?", word, re.ASCII)
        is_value = index and words[index - 1].startswith("-") and re.fullmatch(_PTXAS_VALUE, word, re.ASCII)
        if not (is_value or (option and option[1] in allowed)):
            message = f"a module cannot give ptxas the option '{brief(word)}'"
            raise _refusal(
                attribute, message, "one that names a file, or is unknown here, needs --ptxas-option"
            )
        yield word
