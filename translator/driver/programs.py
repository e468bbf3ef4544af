"""Whole programs: for the host, each `gpu.module` is compiled for its target and becomes a `gpu.binary`."""

from __future__ import annotations

import copy
from collections.abc import Callable

from translator.dialects.builtin import Module
from translator.dialects.gpu.binary import binary_of, selected
from translator.dialects.gpu.module import GpuModule
from translator.dialects.gpu.targets import read_target
from translator.driver.options import Options
from translator.ir.attributes import spell
from translator.ir.operation import Op
from translator.ir.report import Report
from translator.support.problems import Problem, brief

CompileDevice = Callable[[Module, Options], bytes]


def with_binaries(module: Module, options: Options, report: Report, compile_device: CompileDevice) -> Module:
    """A copy of the module in which each `gpu.module` that names a target is compiled."""

    def replaced(op: Op) -> Op:
        if isinstance(op, GpuModule) and op.targets:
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


def _compiled(device: GpuModule, options: Options, compile_device: CompileDevice) -> Op:
    targets = list(device.targets or ())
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
    own.emit = "cubin" if attribute.vendor == "nvidia" else "hsaco"
    return binary_of(device, target, compile_device(alone, own))
