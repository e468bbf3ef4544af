"""Linking device libraries, and noticing the maths calls that are left without one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from translator.backend.culprit import Fault
from translator.backend.machine import Machine, vendor_of
from translator.backend.outline import Outline
from translator.backend.reading import parse, read, verify
from translator.backend.tools import CUDA_EXTRA, Toolbox
from translator.support.diagnostics import TranslationError
from translator.targets import Target

_C_MATHS = re.compile(
    r"(a?(?:sin|cos|tan)h?|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|fmod"
    r"|fabs|fma|fmin|fmax|floor|ceil|round|trunc|rint|ldexp|frexp)(f?)"
)
_DEFAULT_CODE_OBJECT_VERSION = "600"


def link(module: Any, paths: tuple[str, ...], machine: Machine, context: Any) -> list[str]:
    """Bring in the libraries' definitions as internal ones. Return the files that only a later LLVM reads."""
    own = {symbol.name for symbol in _definitions(module)}
    too_new = []
    for path in paths:
        library = _load(path, machine, context)
        if library is None:
            too_new.append(path)
            continue
        try:
            module.link_in(library)
        except RuntimeError as error:
            clash = re.search(r"named '(.*)': symbol multiply defined", str(error))
            reason = f"'{clash[1]}' is defined twice" if clash else str(error).strip()
            raise Fault(
                f"cannot link '{path}': {reason}", code="link", symbol=clash[1] if clash else ""
            ).alone() from None
    for symbol in _definitions(module):
        if symbol.name not in own and not symbol.name.startswith("llvm."):
            symbol.linkage = "internal"
    if machine.vendor == "amd" and machine.target:
        module.link_in(parse(_rocm_controls(module, machine, machine.target, bool(too_new)), context))
    verify(module)
    return too_new


def _definitions(module: Any) -> list[Any]:
    return [symbol for symbol in (*module.functions, *module.global_variables) if not symbol.is_declaration]


def _load(path: str, machine: Machine, context: Any) -> Any:
    try:
        with open(path, "rb") as file:
            library = read(file.read(), context)
    except OSError as error:
        raise Fault(f"cannot read '{path}': {error.strerror}", code="file").alone() from None
    except TranslationError as error:
        found = error.diagnostics[0]
        producer = re.search(r"Producer: 'LLVM(\d+)", found.message)
        if producer and int(producer[1]) > 22:
            return None
        place = f"line {found.line}: " if found.line else ""
        raise Fault(f"cannot link '{path}': {place}{found.message}", code="link").alone() from None
    if library.triple and vendor_of(library.triple) != machine.vendor:
        raise Fault(f"'{path}' is for {library.triple}, not for {machine}", code="link").alone()
    # Libraries are built for a whole vendor, and differ from the module in ways that do not matter.
    library.triple, library.data_layout = machine.triple, machine.data_layout
    return library


def _rocm_controls(module: Any, machine: Machine, target: Target, needed_later: bool) -> str:
    """The constants through which AMD's libraries learn of the chip, and that the maths must be exact."""
    abi = re.search(r'!"amdhsa_code_object_version", i32 (\d+)', str(module))
    controls = {
        "ISA_version": f"i32 {_isa_version(target.chip.name)}",
        "ABI_version": f"i32 {abi[1] if abi else _DEFAULT_CODE_OBJECT_VERSION}",
        "wavefrontsize64": f"i8 {int(target.wave_size == 64)}",
        "wavefrontsize_log2": f"i32 {target.wave_size.bit_length() - 1}",
        "correctly_rounded_sqrt32": "i8 1",
        "daz_opt": "i8 0",
        "finite_only_opt": "i8 0",
        "unsafe_math_opt": "i8 0",
    }
    # Either way a definition in the user's module wins; only weak ones outlast having no user yet.
    linkage = "weak_odr" if needed_later else "linkonce_odr"
    lines = [f'target triple = "{machine.triple}"', f'target datalayout = "{machine.data_layout}"']
    lines += [
        f"@__oclc_{name} = {linkage} hidden addrspace(4) constant {value}" for name, value in controls.items()
    ]
    return "\n".join(lines)


def _isa_version(chip: str) -> int:
    """gfx90a is 9010: major, minor and a hexadecimal stepping. gfx10-3-generic is 10300."""
    number = chip.removeprefix("gfx")
    if number.endswith("-generic"):
        major, minor, *_ = number.replace("generic", "0").split("-")
        return int(major) * 1000 + int(minor) * 100
    return int(number[:-2]) * 1000 + int(number[-2]) * 100 + int(number[-1], 16)


def wants_libdevice(outline: Outline) -> bool:
    return any(function.name.startswith("__nv_") for function in outline.called)


def unresolved_maths(outline: Outline, machine: Machine, toolbox: Toolbox) -> Iterator[Fault]:
    """Warn of calls that nothing on the device will provide when the code is loaded."""
    for name in (function.name for function in outline.called):
        if hint := _remedy(name, machine, toolbox):
            message = f"'{name}' is called, but no device library provides it"
            yield Fault(message, hint, code="no-device-library", severity="warning", symbol=name)


def _remedy(name: str, machine: Machine, toolbox: Toolbox) -> str | None:
    from_libdevice, from_rocm = name.startswith("__nv_"), re.match(r"__(ocml|ockl)_", name)
    c_maths = _C_MATHS.fullmatch(name)
    if machine.vendor == "nvidia":
        if from_libdevice and toolbox.libdevice:
            return "libdevice has no function of that name"
        if from_libdevice:
            return f"link libdevice with --link libdevice.10.bc, or have it found: {CUDA_EXTRA}"
        if from_rocm:
            return "that is AMD's library; on NVIDIA call the __nv_ functions of libdevice"
        return c_maths and f"call __nv_{name}, from libdevice"
    if machine.vendor == "amd":
        if from_rocm:
            path = (
                f"{toolbox.rocm_libraries}/{from_rocm[1]}.bc"
                if toolbox.rocm_libraries
                else f"{from_rocm[1]}.bc"
            )
            return f"link AMD's device library with --link {path}"
        if from_libdevice:
            return "libdevice is NVIDIA's; on AMD call the __ocml_ functions, and --link ocml.bc"
        return c_maths and f"call __ocml_{c_maths[1]}_f{32 if c_maths[2] else 64}, and --link ocml.bc"
    return None
