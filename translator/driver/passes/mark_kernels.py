"""Marks as kernels the functions that the caller names, or that a frontend marks only after it has left MLIR."""

from __future__ import annotations

import copy

from translator.dialects.builtin import Module
from translator.driver.translation import Translation
from translator.ir.attributes import UNIT_ATTR, Attribute, IntegerAttr
from translator.ir.operation import Op
from translator.ir.types import VOID, FunctionType
from translator.support.diagnostics import did_you_mean, usage_error
from translator.support.problems import brief
from translator.targets import Target

MARKERS = {"nvidia": "nvvm.kernel", "amd": "rocdl.kernel"}
_SIZE_KEYS = ("rocdl.flat_work_group_size", "rocdl.max_flat_work_group_size", "rocdl.reqd_work_group_size")


def mark_kernels(translation: Translation, modules: list[Module]) -> list[Module]:
    """Copies of the modules in which those functions are kernels."""
    options, target = translation.options, translation.report.target
    if target is None or target.chip.vendor not in MARKERS:
        if options.kernels:
            raise usage_error("marking a kernel needs a GPU target", "name one with --target")
        return modules
    if options.kernels:
        kernels = _named([function for module in modules for function in _functions(module)], options.kernels)
    else:
        kernels = {op for module in modules if options.makes_machine_code for op in _implied(module)}
    return [_marked(module, kernels, target) for module in modules] if kernels else modules


def _functions(module: Module) -> list[Op]:
    return [op for op in module.ops if op.name.endswith(".func") and op.regions and op.regions[0].blocks]


def _named(functions: list[Op], names: tuple[str, ...]) -> set[Op]:
    defined = [str(function.symbol) for function in functions]
    for name in names:
        if name.removeprefix("@") not in defined:
            raise usage_error(f"no function @{brief(name)} is defined", did_you_mean(name, defined))
    return {function for function in functions if function.symbol in names or f"@{function.symbol}" in names}


def _implied(module: Module) -> list[Op]:
    """Code with no kernel cannot be launched. Triton's is its exported function, and IREE's have a block size."""
    functions = [op for op in _functions(module) if op.name == "llvm.func"]
    for function in functions:
        is_marked = not function.attributes.keys().isdisjoint([*MARKERS.values(), "gpu.kernel"])
        if is_marked or str(function.properties.get("CConv")).endswith("_kernelcc"):
            return []
    is_triton = "ttg.num-warps" in module.attributes
    exported = [
        op
        for op in functions
        if str(op.properties.get("linkage") or "external") == "external" and _returns_nothing(op)
    ]
    return exported[:1] if is_triton else [op for op in exported if "gpu.known_block_size" in op.attributes]


def _returns_nothing(function: Op) -> bool:
    type = function.properties.get("function_type")
    return isinstance(type, FunctionType) and type.result is VOID


def _marked(module: Module, kernels: set[Op], target: Target) -> Module:
    ops = []
    for op in module.ops:
        if op in kernels:
            added: dict[str, Attribute] = {MARKERS[target.chip.vendor]: UNIT_ATTR}
            warps = module.attributes.get("ttg.total-num-warps", module.attributes.get("ttg.num-warps"))
            if (
                target.chip.vendor == "amd"
                and isinstance(warps, IntegerAttr)
                and op.attributes.keys().isdisjoint(_SIZE_KEYS)
            ):
                added[_SIZE_KEYS[0]] = (
                    f"1,{warps.value * target.wave_size}"  # the default would refuse more than 256
                )
            op = copy.copy(op)
            op.shared = copy.copy(op.shared)
            op.shared.attributes = {**op.attributes, **added}
        ops.append(op)
    return module.with_ops(ops)
