"""Turns LLVM IR into machine code in this process."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from typing import Any, TypeVar

from llvmlite import binding

from translator.simulator.native import subset

Function = TypeVar("Function", bound=Callable[..., Any])
_ENTRIES: set[Callable[..., Any]] = set()


class MachineCode:
    """The code of one module. Its addresses hold for as long as this object lives."""

    def __init__(self, text: str, *, optimises: bool, features: Sequence[str] = ()) -> None:
        """`features` change those of this processor."""
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        binding.initialize_native_asmparser()
        machine = binding.Target.from_default_triple().create_target_machine(
            cpu=binding.get_host_cpu_name(),
            features=",".join([binding.get_host_cpu_features().flatten(), *features]),
            opt=2 if optimises else 0,
            jit=True,
        )
        # The context must be freed last, and the collector frees the members of a cycle in any order.
        owned = ExitStack()
        weakref.finalize(self, owned.close).atexit = False
        context = owned.enter_context(binding.create_context())
        module = owned.enter_context(binding.parse_assembly(text, context))
        module.triple = machine.triple
        module.data_layout = str(machine.target_data)
        module.verify()
        if optimises:
            tuning = binding.create_pipeline_tuning_options(speed_level=2)
            tuning.loop_unrolling = tuning.loop_interleaving = False  # these double the time to compile
            passes = binding.create_pass_builder(machine, tuning)
            passes.getModulePassManager().run(module, passes)
        self._engine = owned.enter_context(binding.create_mcjit_compiler(module, machine))
        self._engine.finalize_object()

    def address(self, name: str) -> int:
        return int(self._engine.get_function_address(name))

    def run_constructors(self) -> None:
        self._engine.run_static_constructors()

    def run_destructors(self) -> None:
        self._engine.run_static_destructors()


def native(function: Function) -> Function:
    """Mark a function of the runtime as compiled by itself, on first use. Other functions join their callers."""
    _ENTRIES.add(function)
    return function


_kept: list[MachineCode] = []  # two threads may both compile a function, and use both addresses


@cache
def address_of(function: Callable[..., Any]) -> int:
    text = subset.module_text(function, lambda callee: address_of(callee) if callee in _ENTRIES else None)
    _kept.append(code := MachineCode(text, optimises=True))
    return code.address(function.__name__)


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., int]:
    """The function for Python to call, with addresses for its arrays and records. Other threads run meanwhile."""
    return ctypes.CFUNCTYPE(*[ctypes.c_int64] * len(subset.hints(function)))(address_of(function))
