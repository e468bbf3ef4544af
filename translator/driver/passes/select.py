"""Chooses what to translate, and for which chip, when a file holds several modules."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.builtin import Module
from translator.driver.passes.mark_kernels import MARKERS
from translator.driver.translation import Translation
from translator.ir.operation import Op
from translator.support.problems import Problem, brief

_GPU_MODULE = "gpu.module"


def select(translation: Translation, modules: list[Module]) -> list[Module]:
    """The modules that go into the output, each to be lowered by itself.

    Where they have a target attribute, it goes to the translation, and its chip to the report.
    """
    [root], options, report = modules, translation.options, translation.report
    devices = list(device_modules(root))
    if options.gpu_module is None and (not devices or (options.is_for_host and root.name != _GPU_MODULE)):
        for device in devices:
            message = f"@{brief(device.label)} is device code, and is left out"
            hint = 'give it a target, such as [#nvvm.target<chip = "sm_90">], or use --device-target'
            report.add(Problem(message, code="left-out", level="warning", hint=hint), device)
        return _flattened(root)
    from translator.driver.devices import choose_devices  # most inputs have no gpu.module

    chosen, translation.target_attribute = choose_devices(devices, options, report)
    if options.gpu_module is None:
        for kernel in _kernels_outside_devices(root):
            hint = "move it into one, or choose a module with --gpu-module NAME"
            report.add(Problem("this kernel is in no gpu.module", code="left-out", hint=hint), kernel)
    return [module for device in chosen for module in _flattened(device)]


def _inner_modules(module: Module) -> list[Module]:
    return [op for block in module.body.blocks for op in block.ops if isinstance(op, Module)]


def device_modules(module: Module) -> Iterator[Module]:
    if module.name == _GPU_MODULE:
        yield module
    else:
        for inner in _inner_modules(module):
            yield from device_modules(inner)


def _kernels_outside_devices(module: Module) -> Iterator[Op]:
    for op in (op for block in module.body.blocks if module.name != _GPU_MODULE for op in block.ops):
        if isinstance(op, Module):
            yield from _kernels_outside_devices(op)
        elif not op.attributes.keys().isdisjoint(MARKERS.values()):
            yield op


def _flattened(module: Module) -> list[Module]:
    """The module without those inside it, then each of those. An empty one adds nothing to the output."""
    inner = _inner_modules(module)
    if not inner or len(module.body.blocks) > 1:  # the verifier refuses the latter
        return [module]
    outer = module.with_ops([op for op in module.ops if not isinstance(op, Module)])
    nested = [
        each for op in inner if op.name != _GPU_MODULE or module.name == op.name for each in _flattened(op)
    ]
    return [each for each in (outer, *nested) if not _is_empty(each)] or [outer]


def _is_empty(module: Module) -> bool:
    blocks = module.body.blocks
    return len(blocks) == 1 and not (blocks[0].ops or blocks[0].unread or blocks[0].arguments)
