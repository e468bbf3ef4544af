"""Whole programs: for the host, each `gpu.module` is compiled for its target and becomes a `gpu.binary`."""

from __future__ import annotations

import copy
from collections.abc import Callable

from translator.dialects.builtin import Module
from translator.dialects.gpu.binary import binary_of, selected
from translator.dialects.gpu.module import GpuModule
from translator.dialects.gpu.targets import read_target
from translator.driver.options import Options
from translator.ir.attributes import Attribute, Parameters, Word, spell
from translator.ir.operation import Op
from translator.ir.report import Report
from translator.support.problems import Problem, brief
from translator.targets import Target

CompileDevice = Callable[[Module, Options], tuple[bytes, list[Module]]]  # the code, and the converted modules


def with_binaries(module: Module, options: Options, report: Report, compile_device: CompileDevice) -> Module:
    """A copy of the module in which each `gpu.module` is compiled, if it or the caller names its chip."""

    def replaced(op: Op) -> Op:
        if isinstance(op, GpuModule) and (op.targets or options.device_target):
            try:
                return _compiled(op, options, compile_device)
            except Problem as problem:
                report.add(problem, op)
        elif isinstance(op, Module) and not isinstance(op, GpuModule):
            return with_binaries(op, options, report, compile_device)
        return op

    if len(module.body.blocks) != 1 or isinstance(module, GpuModule):
        return module
    return module.with_ops([replaced(op) for op in module.ops])


def _attribute_of(target: Target | None) -> Attribute:
    assert target is not None
    dialect = "nvvm" if target.chip.vendor == "nvidia" else "rocdl"
    return Parameters(f"{dialect}.target", (), {Word("chip"): target.chip.name})


def _compiled(device: GpuModule, options: Options, compile_device: CompileDevice) -> Op:
    targets = list(device.targets or [_attribute_of(options.device_target)])
    target = targets[selected(device.handler, targets)]
    if (attribute := read_target(target)) is None:
        hint = "use #nvvm.target or #rocdl.target"
        raise Problem(f"the target {brief(spell(target))} is unknown", code="unknown-attribute", hint=hint)
    alone = copy.copy(device)
    alone.shared = copy.copy(device.shared)
    alone.shared.properties = {**device.properties, "targets": (target,)}
    # The chip, its features and the libraries that the caller named are the host's.
    own = copy.copy(options)
    own.target, own.features, own.link = None, "", ()
    own.emit = "fatbin" if attribute.vendor == "nvidia" else "hsaco"
    return binary_of(device, target, "fatbin" if own.emit == "fatbin" else "bin", *compile_device(alone, own))
