"""Translate MLIR's llvm, nvvm and rocdl dialects to LLVM IR, PTX and AMD GCN.

The public surface is `__all__` here and in `translator.blockscale`, `.enums`, `.extend`, `.ops.*` and `.types`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from translator.support.diagnostics import Diagnostic, TranslationError, TranslationWarning
from translator.support.forks import no_fork

__version__ = "0.1.0"
__all__ = [
    "Block",
    "Branch",
    "Builder",
    "Callee",
    "Compiled",
    "Diagnostic",
    "DriverError",
    "Emit",
    "ForLoop",
    "Kernel",
    "KernelUsage",
    "Loop",
    "Module",
    "Op",
    "Parameter",
    "Region",
    "TensorMap",
    "TranslationError",
    "TranslationWarning",
    "Value",
    "compile",
    "load",
    "parse",
    "simulate",
    "to_mlir",
    "translate",
]

if TYPE_CHECKING:
    from translator.api import compile, parse, simulate, to_mlir, translate
    from translator.backend.requests import Emit
    from translator.building.builder import Builder
    from translator.building.control_flow import Branch, ForLoop, Loop
    from translator.building.functions import Callee
    from translator.compiled import Compiled
    from translator.dialects.builtin import Module
    from translator.ir.operation import Block, Op, Region, Value
    from translator.launch.drivers import DriverError
    from translator.launch.kernel import Kernel, KernelUsage, Parameter
    from translator.launch.loading import load
    from translator.launch.tensor_map import TensorMap
else:
    # Names load on first use: gpu-llc and the back end's worker import this package but need none of them.
    _HOMES = {
        **dict.fromkeys(["compile", "parse", "simulate", "to_mlir", "translate"], "api"),
        **dict.fromkeys(["Block", "Op", "Region", "Value"], "ir.operation"),
        **dict.fromkeys(["Branch", "ForLoop", "Loop"], "building.control_flow"),
        "Builder": "building.builder",
        "Callee": "building.functions",
        "Compiled": "compiled",
        "DriverError": "launch.drivers",
        "Emit": "backend.requests",
        **dict.fromkeys(["Kernel", "KernelUsage", "Parameter"], "launch.kernel"),
        "load": "launch.loading",
        "Module": "dialects.builtin",
        "TensorMap": "launch.tensor_map",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'translator' has no attribute '{name}'")
        with no_fork:
            value = globals()[name] = getattr(import_module(f"translator.{_HOMES[name]}"), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})
