"""Writes a job's choices into the module: the machine, its features, and the floating-point modes."""

from __future__ import annotations

from translator.backend.llvm.source import IrSource
from translator.backend.machine import Machine
from translator.backend.requests import FloatModes, Job
from translator.support.escapes import quote
from translator.targets.releases import LLVM_22, Release

# How module flags merge when modules are linked.
_MUST_AGREE, _OVERRIDES = 1, 4
# Features of LLVM 22 that are module flags in LLVM 24, and one that is a function attribute there.
_FEATURE_FLAGS = {"xnack": "amdgpu.xnack", "sramecc": "amdgpu.sramecc"}
_FEATURE_ATTRIBUTES = {"tgsplit": "amdgpu-tg-split"}
_MOST_REGISTERS = 255
_FAST_MATH_FLAGS = ("fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc")


def set_layout(source: IrSource, triple: str, data_layout: str) -> None:
    """The parser takes omitted alignments from the layout, so that cannot wait until afterwards."""
    for kind in ("triple", "datalayout"):
        for first, last in source.target_strings(kind):
            source.replace(first.start, last.end, "")
    source.insert(0, f"target triple = {quote(triple)} target datalayout = {quote(data_layout)}")


def ptx_asked_for(source: IrSource) -> int:
    """The highest PTX version among the functions' features. LLVM itself reads only the machine's."""
    features = [
        feature for value in source.attribute_values("target-features") for feature in value.value.split(",")
    ]
    return max(
        (int(each[4:]) for each in features if each.startswith("+ptx") and each[4:].isdigit()), default=0
    )


def add_features(source: IrSource, features: tuple[str, ...]) -> None:
    """Keep the features in the IR itself, for whatever compiles it later."""
    if features:
        source.add_function_attribute("target-features", ",".join(features))
        set_features(source, features, LLVM_22)


def set_features(source: IrSource, features: tuple[str, ...], release: Release) -> None:
    """A function's own features replace the machine's, so add those to them, as llc does."""
    moved = {} if release is LLVM_22 else _FEATURE_FLAGS | _FEATURE_ATTRIBUTES
    flags: dict[str, bool] = {}
    for value in source.attribute_values("target-features"):
        wanted = [*filter(None, value.value.split(",")), *features]
        states = {each[1:]: each[0] == "+" for each in wanted if each[1:] in moved}
        attributes = [quote(key) for name, key in _FEATURE_ATTRIBUTES.items() if states.get(name)]
        kept = ",".join(each for each in wanted if each[1:] not in moved)
        source.replace_token(value, " ".join([quote(kept), *attributes]))
        flags |= states
    states = {each[1:]: each[0] == "+" for each in features if each[1:] in moved}
    for name, state in (flags | states).items():
        if name in _FEATURE_FLAGS:
            source.set_module_flag(_FEATURE_FLAGS[name], int(state), _MUST_AGREE)
        elif states.get(name):
            source.add_function_attribute(_FEATURE_ATTRIBUTES[name])


def known_to_llvm_24(features: tuple[str, ...]) -> tuple[str, ...]:
    """The machine's features, without those that `set_features` has put in the module."""
    return tuple(each for each in features if each[1:] not in _FEATURE_FLAGS | _FEATURE_ATTRIBUTES)


def set_modes(source: IrSource, job: Job, machine: Machine) -> None:
    attributes = dict(job.function_attributes)
    if job.float_modes.flush_to_zero:
        attributes["denormal-fp-math-f32"] = "preserve-sign,preserve-sign"
    if job.float_modes.library_flushes and machine.vendor == "nvidia":
        source.set_module_flag("nvvm-reflect-ftz", 1, _OVERRIDES)  # libdevice's __CUDA_FTZ
    for key, value in attributes.items():
        source.add_function_attribute(key, value)
    if job.code_object_version:
        source.set_module_flag("amdhsa_code_object_version", job.code_object_version, _MUST_AGREE)
    _relax_arithmetic(source, job.float_modes)


def _relax_arithmetic(source: IrSource, modes: FloatModes) -> None:
    flags = dict.fromkeys(["fadd", "fsub", "fmul"] if modes.fuse else [], "contract")
    for opcode, flag in (flags | ({"fdiv": "afn"} if modes.approximate else {})).items():
        for keyword in source.lexer.keywords(opcode):
            first = source.lexer.after(keyword)
            while first.text in _FAST_MATH_FLAGS:
                first = source.lexer.after(first)
            kind = source.type_at(first)[0]
            # Before a pointer, the word is the operation of an atomicrmw.
            if not kind.startswith("ptr") and not (flag == "afn" and "double" in kind):
                source.insert(keyword.end, flag)
    for name in source.intrinsics if modes.approximate or modes.approximate_sqrt else ():
        if name.split(".")[1] == "sqrt":
            for call in source.calls(name):
                if "double" not in call.result:
                    source.insert(call.keyword.end, "afn")


def cap_registers(source: IrSource) -> None:
    """Triton allows 256 registers, as `setmaxnreg` does. ptxas counts to 255, and ignores a higher limit."""
    for value in source.attribute_values("nvvm.maxnreg"):
        if value.value.isdigit() and int(value.value) > _MOST_REGISTERS:
            source.replace_token(value, f'"{_MOST_REGISTERS}"')


def keep_ptxas_optimising(source: IrSource) -> None:
    """For line tables LLVM writes `.target ..., debug`, which turns ptxas's optimiser off.

    Bare `.loc` directives carry the same lines, and have no such effect.
    """
    for _, fields in source.fields_of("DICompileUnit"):
        if (kind := fields.get("emissionKind")) and kind.text in ("LineTablesOnly", "2"):
            source.replace_token(kind, "DebugDirectivesOnly")
