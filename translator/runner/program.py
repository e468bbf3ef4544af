"""Translates a whole program, and has a worker run it. How the worker ends becomes a diagnostic."""

from __future__ import annotations

import copy
import ctypes
import os
import signal
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from typing import Any

from translator.dialects.builtin import Module
from translator.dialects.llvm.functions.func import Function
from translator.driver import pipeline
from translator.driver.options import Options
from translator.driver.passes.analyse import analyse
from translator.driver.passes.generate_code import generate_code
from translator.driver.passes.lower import lower
from translator.driver.translation import Translation
from translator.ir.operation import Op
from translator.ir.types import F32, F64, I32, I64, VOID, Type
from translator.runner import execution
from translator.runner.device import Device
from translator.runner.utilities import utilities
from translator.simulator.kernels import SimulatedKernels
from translator.support.diagnostics import TranslationError, did_you_mean, usage_error
from translator.support.escapes import from_bytes
from translator.support.limits import BLOCK_TIME_LIMIT
from translator.support.problems import Problem, brief
from translator.support.process import Reply, Request, Worker
from translator.targets import Target

_RESULT_TYPES: dict[Type, Any] = {
    **{VOID: None, I32: ctypes.c_int32, I64: ctypes.c_int64},
    **{F32: ctypes.c_float, F64: ctypes.c_double},
}


def host_options(options: Options) -> Options:
    """The caller's options with the host as the target. A GPU that the caller names becomes the device target."""
    host = copy.copy(options)
    if not options.is_for_host:
        host.target, host.features, host.device_target = Target.parse("host"), "", options.target
    return host


def run_program(translation: Translation, entry: str, ignore: Sequence[str] = ()) -> str:
    """The program writes to standard output itself. Return what it wrote to standard error."""
    if not hasattr(os, "fork"):
        raise usage_error("--run needs a system that can fork, such as Linux")
    device = Device()
    simulate = partial(_simulated, device, ignore)
    with pipeline.prepared(translation, device_code=simulate) as modules:
        symbols = {op.symbol: op for module in modules for op in module.ops if op.symbol}
        function = _entry(entry, symbols, translation)
        lowered = [lower(translation, module) for module in modules]
        translation.report.raise_errors()
        ir = from_bytes(generate_code(translation, lowered).made.code)
        result_type = _RESULT_TYPES[function.properties["function_type"].result]
        program = execution.Program(ir, entry, result_type, utilities() | device.wrappers(), os.dup(1))
        reply = _in_worker(program, translation.options.time_limit)
        _report(reply, function, symbols, translation)
    return reply.log


def _simulated(
    device: Device, ignore: Sequence[str], translation: Translation, module: Module
) -> tuple[bytes, list[Module]]:
    """In the place of compiling a gpu.module. The device target counts for more than the module's own."""
    options = translation.options
    options.emit, options.target = "asm", options.device_target
    translation.report.target = options.target
    with pipeline.prepared(translation, module) as modules:
        lowered = [lower(translation, each) for each in modules]
        analyse(translation, lowered)
        kernels = SimulatedKernels(translation, lowered, ignore, BLOCK_TIME_LIMIT)
    return device.add_module(kernels), modules


def _entry(name: str, symbols: dict[str, Op], translation: Translation) -> Op:
    function = symbols.get(name)
    if not isinstance(function, Function) or not function.body.blocks:
        defined = [label for label, op in symbols.items() if isinstance(op, Function) and op.body.blocks]
        hint = did_you_mean(name, defined) or "name the function to run with --entry"
        raise Problem(
            f"the host code has no function @{brief(name)} to run", code="undefined-symbol", hint=hint
        )
    type = function.properties["function_type"]
    if (
        type.parameters
        or type.result not in _RESULT_TYPES
        or str(function.linkage) in ("private", "internal")
    ):
        message = (
            "to be run, it must be external, take nothing, and return nothing or one i32, i64, f32 or f64"
        )
        translation.report.add(Problem(message, code="type-mismatch"), function)
        translation.report.raise_errors()
    return function


def _in_worker(program: execution.Program, time_limit: float) -> Reply:
    sys.stdout.flush()  # else the fork would write it again
    execution.pending.append(program)
    worker = Worker.fork()
    execution.pending.pop()
    os.close(program.stdout)
    with tempfile.TemporaryDirectory() as parent:
        try:
            return worker.call(
                Request(execution.__name__, "execute", (), os.path.join(parent, "run"), time_limit)
            )
        finally:
            worker.stop()


def _report(reply: Reply, entry: Op, symbols: dict[str, Op], translation: Translation) -> None:
    report, outcome = translation.report, reply.result
    if isinstance(outcome, execution.UndefinedError):
        for name in outcome.args:
            message = f"the program uses @{brief(name)}, which neither the runtime nor the C library defines"
            hint = "define it in IR or bitcode, and give that with --link"
            report.add(Problem(message, code="undefined-symbol", hint=hint), symbols.get(name, entry))
    elif isinstance(outcome, Problem):
        report.add(outcome, entry)
    elif isinstance(outcome, TranslationError):
        raise TranslationError([*report.warnings, *outcome.diagnostics])
    elif isinstance(outcome, Exception):
        raise outcome
    elif reply.timed_out:
        message = f"the program did not end within {translation.options.time_limit:g} seconds"
        report.add(Problem(message, code="limit", hint="allow more with --time-limit"), entry)
    elif reply.status:
        how = (
            f"crashed with {signal.Signals(-reply.status).name}"
            if reply.status < 0
            else f"exited with {reply.status}"
        )
        last_words = " ".join(reply.log.split()[-40:])
        report.add(Problem(f"the host code {how}{last_words and ': '}{last_words}", code="host-fault"), entry)
