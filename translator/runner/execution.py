"""Compiles a program's host code in this process and calls it. The process is a worker, which the program may end."""

from __future__ import annotations

import ctypes
import os
import platform
import queue
import threading
from collections.abc import Mapping
from typing import Any, NamedTuple

from llvmlite import binding

from translator.backend.llvm.module import Context
from translator.backend.llvm.source import IrSource
from translator.backend.prepare.host import WITHOUT_FLUSHING, define_roundings
from translator.runner.device import DEVICE_MEMREF_WRAPPERS
from translator.runner.utilities import C_LIBRARY, Function, flush_each_line, spelt, write
from translator.simulator.native.jit import MachineCode

_STACK_BYTES = 256 << 20
_IS_X86 = platform.machine() == "x86_64"  # bf16 needs the care there that the back end gives it


class Program(NamedTuple):
    """`entry` takes nothing. What it returns, which has the C type `result_type`, is printed."""

    ir: str
    entry: str
    result_type: Any
    functions: Mapping[str, Function]
    stdout: int  # a copy of the command's own, since a worker's goes to its log


class UndefinedError(Exception):
    """The program calls or uses these symbols, and nothing defines them."""


pending: list[Program] = []  # the worker is a fork, and finds its program here


def _complete(program: Program) -> str:
    """The IR with all that it needs, apart from the symbols of this process."""
    source, context = IrSource(program.ir), Context()
    if _IS_X86:
        define_roundings(source)
    module = context.parse(source.text)
    wrappers = context.parse(DEVICE_MEMREF_WRAPPERS).ref
    wrappers.triple, wrappers.data_layout = module.ref.triple, module.ref.data_layout
    module.ref.link_in(wrappers, preserve=True)
    passes = binding.create_new_module_pass_manager()
    passes.add_strip_dead_prototype_pass()
    machine = binding.Target.from_default_triple().create_target_machine()
    passes.run(module.ref, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options()))
    used = [each.name for each in module.symbols if each.is_declaration and each.linkage != "extern_weak"]
    known = program.functions
    if missing := [
        name for name in used if not (name.startswith("llvm.") or name in known or hasattr(C_LIBRARY, name))
    ]:
        raise UndefinedError(*missing)
    return str(module.ref)


def execute() -> None:
    """Raises what a function of the runtime raised. The program's own thread is then left waiting."""
    program, outcome = pending.pop(), queue.SimpleQueue[BaseException | None]()
    os.dup2(program.stdout, 1)
    flush_each_line()

    def callback(function: Function) -> Any:
        def call(*arguments: Any) -> Any:
            try:
                return function.run(*arguments)
            except Exception as error:  # no exception can pass through the program's frames
                outcome.put(error)
                threading.Event().wait()

        return ctypes.CFUNCTYPE(function.result, *function.parameters)(call)

    callbacks = {name: callback(function) for name, function in program.functions.items()}
    for name, each in callbacks.items():
        binding.add_symbol(name, ctypes.cast(each, ctypes.c_void_p).value)
    binding.initialize_native_target()
    code = MachineCode(_complete(program), optimises=True, features=WITHOUT_FLUSHING * _IS_X86)

    def run() -> None:
        code.run_constructors()
        result = ctypes.CFUNCTYPE(program.result_type)(code.address(program.entry))()
        if result is not None:
            write(f"{spelt(result)}\n")
        code.run_destructors()
        outcome.put(None)

    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=run, daemon=True).start()
    error = outcome.get()
    C_LIBRARY.fflush(None)
    if error:
        raise error
