"""Attributes that mark a function as a kernel and size its launches, and hints on single instructions."""

from __future__ import annotations

import re
from math import prod

from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.chips import GFX10, GFX90A
from translator.ir.attributes import Attribute
from translator.lowering.module import Site
from translator.opdef.kinds import ANY_ATTR, BOOL, INT, INT32_ARRAY, STRING
from translator.support.problems import Level, Problem
from translator.targets import Target
from translator.targets.releases import LLVM_22

FLAT_SIZE, UNIFORM = "amdgpu-flat-work-group-size", "uniform-work-group-size"
DEFAULT_WORK_ITEMS, MOST_WORK_ITEMS = 256, 1024


def _report(site: Site, key: str, message: str, hint: str, level: Level = "hardware") -> None:
    site.report(Problem(message, code="launch-bounds", hint=hint, level=level, at=f"rocdl.{key}"))


def _flat_sizes(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r" *([0-9]{1,9}) *, *([0-9]{1,9}) *", text)
    return (int(match[1]), int(match[2])) if match else None


def _set_flat_sizes(site: Site, key: str, text: str) -> None:
    sizes = _flat_sizes(text)
    if sizes is None or not 1 <= sizes[0] <= sizes[1] <= MOST_WORK_ITEMS:
        hint = f'give the least and the most work-items, from 1 to {MOST_WORK_ITEMS}, as in "1,256"'
        _report(site, key, f'no work-group has the sizes "{text[:40]}"', hint)
    site.set_string(FLAT_SIZE, text)


@rocdl.annotation("kernel", ANY_ATTR, "function")
def kernel(_: Attribute, site: Site) -> None:
    """The function is a kernel. Unless it says otherwise, its work-groups are uniform and at most 256 large."""
    site.calling_convention = "amdgpu_kernel"
    sized_later = site.module.version > 22 and "rocdl.reqd_work_group_size" in site.op.attributes
    if FLAT_SIZE not in site.attributes and not sized_later:
        site.set_string(FLAT_SIZE, f"1,{DEFAULT_WORK_ITEMS}")
    if UNIFORM not in site.attributes:
        site.set_string(UNIFORM, "true")


@rocdl.annotation("flat_work_group_size", STRING, "function")
def flat_work_group_size(sizes: str, site: Site) -> None:
    """The least and the most work-items in a work-group, as "least,most"."""
    _set_flat_sizes(site, "flat_work_group_size", sizes)


@rocdl.annotation("max_flat_work_group_size", INT, "function")
def max_flat_work_group_size(most: int, site: Site) -> None:
    """The most work-items in a work-group."""
    _set_flat_sizes(site, "max_flat_work_group_size", f"1,{most}")


@rocdl.annotation("reqd_work_group_size", INT32_ARRAY, "function")
def reqd_work_group_size(sizes: tuple[int, ...], site: Site) -> None:
    """The exact size of every work-group, along x, y and z."""
    site.metadata["reqd_work_group_size"] = site.module.node(f"!{{{', '.join(f'i32 {n}' for n in sizes)}}}")
    key, total = "reqd_work_group_size", prod(sizes[:3])
    # Annotations apply in the order of their names, so those that set the flat sizes have had their turn.
    allowed = _flat_sizes(site.strings.get(FLAT_SIZE, ""))
    if len(sizes) != 3 or min(sizes) < 1:
        _report(site, key, "a work-group needs three sizes of at least 1", "write array<i32: 64, 1, 1>")
    elif total > MOST_WORK_ITEMS:
        hint = f"the hardware's limit is {MOST_WORK_ITEMS}"
        _report(site, key, f"a work-group cannot have {total} work-items", hint)
    elif allowed and not allowed[0] <= total <= allowed[1]:
        message = f"it requires {total} work-items, but is compiled for {allowed[0]} to {allowed[1]}"
        _report(site, key, message, f'set rocdl.flat_work_group_size = "{total},{total}"')
    # Later MLIRs derive the flat sizes, and LLVM 24's verifier accepts no others.
    if site.module.release is not LLVM_22 or (site.module.version > 22 and FLAT_SIZE not in site.attributes):
        site.set_string(FLAT_SIZE, f"{total},{total}")


@rocdl.annotation("uniform_work_group_size", BOOL, "function")
def uniform_work_group_size(is_uniform: bool, site: Site) -> None:
    """Whether the grid is a whole number of work-groups."""
    site.set_string(UNIFORM, str(is_uniform).lower())


def _most_waves(target: Target) -> int:
    if GFX10.met_by(target):
        return 16 if "gfx10-3-insts" in target.features else 20
    return 8 if GFX90A.met_by(target) else 10


@rocdl.annotation("waves_per_eu", INT, "function")
def waves_per_eu(least: int, site: Site) -> None:
    """The least waves that each execution unit should hold, which caps the registers of one."""
    if not 0 <= least < 1 << 32:
        _report(site, "waves_per_eu", f"an execution unit cannot hold {least} waves", "use 1 or more")
    elif (target := site.module.target) and least > (most := _most_waves(target)):
        message = f"an execution unit of {target} holds at most {most} waves, so LLVM ignores {least}"
        _report(site, "waves_per_eu", message, f"use 1 to {most}", "chip-warning")
    site.set_string("amdgpu-waves-per-eu", str(least))


@rocdl.annotation("unsafe_fp_atomics", BOOL, "function")
def unsafe_fp_atomics(is_allowed: bool, site: Site) -> None:
    """Whether float atomics may use the hardware's instructions even where those are inexact."""
    site.set_string("amdgpu-unsafe-fp-atomics", str(is_allowed).lower())


def _instruction_hint(name: str, doc: str) -> None:
    def attach(_: Attribute, site: Site) -> None:
        site.metadata[f"amdgpu.{name.replace('_', '.')}"] = site.module.node("!{}")

    attach.__doc__ = doc
    rocdl.annotation(name, ANY_ATTR, "instruction")(attach)


_instruction_hint("last_use", "The loaded data is not read again, so the cache may drop it.")
_instruction_hint("no_remote_memory", "The atomic does not touch another device's memory.")
_instruction_hint("no_fine_grained_memory", "The atomic does not touch fine-grained memory.")
_instruction_hint("ignore_denormal_mode", "The float atomic may flush subnormal numbers, whatever the mode.")
