"""Chooses what to translate, and for which chip, when a file holds `gpu.module`s or unmarked kernels."""

from __future__ import annotations

import copy
from collections.abc import Iterator

from translator.dialects.builtin import Module
from translator.dialects.gpu.module import GpuModule
from translator.driver.options import MACHINE_KINDS, Options, usage_error
from translator.ir.attributes import UNIT_ATTR
from translator.ir.operation import Block, Op, Region
from translator.ir.report import Report
from translator.support.diagnostics import TranslationError, did_you_mean, one_of
from translator.support.problems import Problem, brief
from translator.targets import Target

_KERNEL_MARKERS = {"nvidia": "nvvm.kernel", "amd": "rocdl.kernel"}
# A target attribute's settings that would change the machine code, and what does the same.
_SETTINGS = {
    "flags": "say it in the code, with fast-math flags or the functions' denormal attributes",
    "link": "name the libraries with --link",
}


def choose_module(root: Module, options: Options, report: Report) -> Module:
    """The module to translate. Sets the report's target from it, unless the caller named one."""
    devices = list(_device_modules(root))
    chosen = _choose(root, devices, options)
    if chosen is root and not isinstance(root, GpuModule):
        for device in devices:
            report.add(_left_out(f"@{brief(device.label)} is device code, and"), device)
        return _with_ops(root, [op for op in root.ops if not isinstance(op, GpuModule)]) if devices else root
    assert isinstance(chosen, GpuModule)
    for device in devices:
        if device is not chosen:
            hint = "choose with --gpu-module NAME"
            report.add(
                _left_out(f"@{brief(chosen.label)} is translated, so @{brief(device.label)}", hint), device
            )
    host = next((op for op in root.ops if not isinstance(op, Module)), None)
    unread = next((problem.offset for block in root.body.blocks for problem in block.unread), None)
    if chosen is not root and (host or unread is not None):
        problem = _left_out(
            f"@{brief(chosen.label)} is translated, so the host code", "translate it with --target host"
        )
        problem.offset = None if host else unread
        report.add(problem, host)
    for setting in (
        sorted(chosen.target_settings() & _SETTINGS.keys()) if options.emit in MACHINE_KINDS else ()
    ):
        if setting != "link" or not options.link:
            report.add(_left_out(f"the target's '{setting}'", _SETTINGS[setting]), chosen)
    if report.target is None:
        report.target = _named_target(chosen, options, report)
    return chosen


def _left_out(subject: str, hint: str | None = None) -> Problem:
    return Problem(f"{subject} is left out", code="left-out", level="warning", hint=hint)


def _device_modules(module: Module) -> Iterator[GpuModule]:
    if isinstance(module, GpuModule):
        yield module
        return
    for block in module.body.blocks:
        for op in block.ops:
            if isinstance(op, Module):
                yield from _device_modules(op)


def _choose(root: Module, devices: list[GpuModule], options: Options) -> Module:
    names, target = [device.label for device in devices], options.target
    if options.gpu_module is not None:
        name = options.gpu_module.removeprefix("@")
        if name not in names:
            hint = f"use {one_of(names)}" if names else None
            raise usage_error(f"there is no gpu.module @{brief(name)}", hint)
        return devices[names.index(name)]
    if not devices or (target and target.chip.vendor == "host"):
        return root
    return next((device for device in devices if not target or device.is_for(target)), devices[0])


def _named_target(module: GpuModule, options: Options, report: Report) -> Target | None:
    named = module.named_targets()
    if not named:
        return None
    (chip, features), others = named[0], [chip for chip, _ in named[1:]]
    if others:
        report.add(
            _left_out(f"it is translated for {chip}, so {one_of(others)}", "choose with --target"), module
        )
    try:
        return Target.parse(chip, options.features or features)
    except TranslationError as error:
        found = error.diagnostics[0]
        report.add(Problem(found.message, code=found.code, hint="; ".join(found.hints), at="chip"), module)
        return None


def mark_kernels(module: Module, names: tuple[str, ...], target: Target | None) -> Module:
    """A copy of the module in which these functions are kernels."""
    if target is None or target.chip.vendor not in _KERNEL_MARKERS:
        raise usage_error("marking a kernel needs a GPU target", "name one with --target")
    functions = {op.symbol: op for op in module.ops if op.name == "llvm.func" and op.regions[0].blocks}
    marked: dict[Op, Op] = {}
    for name in names:
        function = functions.get(name.removeprefix("@"))
        if function is None:
            raise usage_error(
                f"no function @{brief(name)} is defined", did_you_mean(name, map(str, functions))
            )
        kernel = marked[function] = copy.copy(function)
        kernel.shared = copy.copy(function.shared)
        kernel.shared.attributes = {**function.attributes, _KERNEL_MARKERS[target.chip.vendor]: UNIT_ATTR}
    return _with_ops(module, [marked.get(op, op) for op in module.ops])


def _with_ops(module: Module, ops: list[Op]) -> Module:
    """The caller's tree is never changed."""
    block: Block = copy.copy(module.body.blocks[0])
    block.ops = ops
    changed = copy.copy(module)
    changed.regions = [Region([block])]
    return changed
