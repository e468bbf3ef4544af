"""Gives a module the libraries that it needs: those that the caller named, and the vendor's device library."""

from __future__ import annotations

import os

from translator.backend import link
from translator.backend.decisions import Decisions
from translator.backend.errors import undefined
from translator.backend.errors.fault import Fault
from translator.backend.llvm import target_machine
from translator.backend.llvm.module import Context, Module
from translator.backend.llvm.parse import verify
from translator.backend.requests import Toolbox
from translator.backend.tools.lld import Libraries
from translator.support.diagnostics import TranslationError
from translator.targets.releases import LLVM_24


def link_libraries(module: Module, decisions: Decisions, toolbox: Toolbox, context: Context) -> Libraries:
    """Link what llvmlite can read, and return what is left for LLD."""
    machine, job = decisions.machine, decisions.job
    public = {*module.defined_names(), *(name for source in decisions.sources for name in source.aliases)}
    later = [library.path for library in decisions.libraries if library.module is None]
    readable = [library for library in decisions.libraries if library.module is not None]
    for library in readable:
        link.link(module, library)
    if readable:
        verify(module)
    if readable and not later:  # otherwise a later library may still use them, and LLD does this
        link.internalise(module, public)
    has_wrappers = any(each.has_wrappers for each in decisions.sources) or any(
        each.has_wrappers for each in readable
    )
    if readable or has_wrappers or decisions.links_device_library:
        target_machine.drop_unused(module, machine, inline=has_wrappers)
    prefixes = undefined.LIBRARY_PREFIXES[machine.vendor] if decisions.links_device_library else ()
    wanted = [name for name in module.undefined_functions() if name.startswith(prefixes)]
    on_demand: list[str] = []
    if machine.vendor == "nvidia" and wanted:
        _link_libdevice(module, wanted, public, decisions, toolbox, context)
    elif decisions.links_device_library and decisions.generator is LLVM_24 and toolbox.rocm_libraries:
        names = ("ocml.bc", "ockl.bc") if machine.vendor == "amd" and (wanted or later) else ()
        on_demand = [os.path.join(toolbox.rocm_libraries, name) for name in names]
    elif wanted:
        raise TranslationError(undefined.not_in_library(name, ()) for name in wanted)
    if machine.vendor == "amd" and machine.target and (decisions.libraries or on_demand):
        flag = decisions.sources[0].module_flag("amdhsa_code_object_version")
        abi = job.code_object_version or (int(flag.text) if flag else 0)
        for_lld = bool(later or on_demand)
        link.link(module, link.rocm_controls(machine.target, job.float_modes, abi, context, for_lld=for_lld))
    return Libraries(later, on_demand, public, wanted if on_demand else ())


def _link_libdevice(
    module: Module,
    wanted: list[str],
    public: set[str],
    decisions: Decisions,
    toolbox: Toolbox,
    context: Context,
) -> None:
    if not toolbox.libdevice:
        written = dict.fromkeys(decisions.library_calls.get(name, name) for name in wanted)
        raise TranslationError(map(undefined.needs_libdevice, written))
    libdevice = link.load(toolbox.libdevice, decisions.machine, context)
    known = libdevice.module.defined_names() if libdevice.module else []
    if missing := [name for name in wanted if name not in known]:
        raise TranslationError(undefined.not_in_library(name, known) for name in missing)
    link.link(module, libdevice)
    link.internalise(module, public)
    target_machine.drop_unused(module, decisions.machine)


def unresolved_maths(module: Module, decisions: Decisions, left_for_lld: Libraries) -> list[Fault]:
    """Warnings for relocatable code. In a cubin or an hsaco, the same calls are errors."""
    if not decisions.links_device_library or left_for_lld.named or decisions.job.emit in ("cubin", "hsaco"):
        return []
    faults = (
        undefined.foreign_maths(name, decisions.machine.vendor) for name in module.undefined_functions()
    )
    return list(filter(None, faults))
