"""A module's kernels, each of which is launched by calling it."""

from __future__ import annotations

import math
import struct
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from translator.dialects.builtin import Module
from translator.dialects.llvm.functions.func import Function
from translator.driver import pipeline
from translator.driver.guard import guarded
from translator.driver.passes.analyse import analyse
from translator.driver.passes.lower import Lowered, lower
from translator.driver.translation import Translation
from translator.ir.operation import Op
from translator.launch.arguments import encode_arguments
from translator.launch.kernel import Extent
from translator.launch.signatures import KernelSignature, signatures
from translator.launch.sizes import Sizes, launch_sizes
from translator.simulator.code.program import Program, parameter_slots
from translator.simulator.code.thread import Build
from translator.simulator.code.values import Shapes
from translator.simulator.code.variables import ARGUMENTS, DISPATCH_PACKET, IMPLICIT_ARGUMENTS, Variables
from translator.simulator.native.primitives import IS_SUPPORTED
from translator.simulator.running.cluster import Cluster
from translator.simulator.running.faults import Fault, report_like
from translator.simulator.running.global_memory import GlobalMemory
from translator.simulator.running.grid import run_launch
from translator.simulator.running.machines import Shape
from translator.simulator.running.runner import Launch
from translator.simulator.runtime.state import Check
from translator.support.diagnostics import TranslationWarning, did_you_mean, one_of, usage_error
from translator.support.problems import Problem
from translator.targets import Target

CHECKS = {check.name.lower(): check for check in Check}


class _LoadedModule:
    """What the kernels of one module share."""

    def __init__(self, translation: Translation, lowered: Lowered, checks: int, time_limit: float) -> None:
        self.translation = translation
        self.module = lowered.module
        self.records = lowered.records
        self.checks, self.time_limit = checks, time_limit
        self.shapes = Shapes(self.records.layout)
        self.variables = Variables(self.records.layout)
        self.lock = threading.Lock()  # launches take turns, as they do on one stream


class SimulatedKernel:
    """Call it with the kernel's arguments and the sizes of the launch."""

    def __init__(self, loaded: _LoadedModule, function: Function, signature: KernelSignature) -> None:
        self.name = function.label
        self._loaded = loaded
        self._function = function
        self._formals, self._bounds = signature.formals, signature.bounds
        self._slots = parameter_slots(function, loaded.shapes)
        self._program: Program | None = None
        self._idle: list[Cluster] = []

    @property
    def target(self) -> Target:
        assert self._loaded.records.target is not None
        return self._loaded.records.target

    def __repr__(self) -> str:
        return f"<simulated kernel {self.name}({', '.join(formal.name for formal in self._formals)})>"

    def __call__(
        self,
        *arguments: Any,
        grid: Sizes = 1,
        threads: Sizes | None = None,
        dynamic_shared: int | None = None,
        cluster: Sizes | None = None,
        reachable: Sequence[Any] = (),
    ) -> None:
        """`reachable` lists the arrays that the kernel finds only through addresses in memory.

        Raises `TranslationError` for a fault of the kernel, and then leaves all arrays as they were.
        """
        with self._loaded.lock:
            memory = self._new_memory()
            parameters = encode_arguments(self.name, self._formals, arguments, memory)
            memory.add_reachable(reachable)
            self._run(memory, parameters, grid, threads, dynamic_shared, cluster)

    @property
    def parameter_sizes(self) -> list[int]:
        """The bytes of each parameter of the lowered kernel."""
        return [self._loaded.records.layout.size(slot.type) for slot in self._slots]

    def launch_bytes(
        self,
        parameters: Sequence[bytes],
        buffers: Iterable[tuple[int, int]],
        *,
        grid: Sizes,
        threads: Sizes,
        dynamic_shared: int = 0,
        cluster: Sizes | None = None,
    ) -> None:
        """Launch as a driver does. Pointers are the host's, and `buffers` has the address and size of each."""
        with self._loaded.lock:
            memory = self._new_memory()
            for address, size in buffers:
                memory.add("a buffer", address, size, is_writable=True)
            self._run(memory, parameters, grid, threads, dynamic_shared, cluster)

    def compile(self, *, tracks: bool = False) -> Program:
        """Raises `TranslationError` at the first op that the simulator does not model."""
        if self._program is None or tracks > self._program.build.tracks:
            loaded, target = self._loaded, self.target
            build = Build(target, loaded.checks, loaded.translation.job.float_modes.flush_to_zero, tracks)
            with guarded(report := report_like(loaded.translation.report)):
                try:
                    self._program = Program(
                        loaded.records, loaded.shapes, loaded.variables, self._function, build
                    )
                except Problem as problem:
                    report.add(problem, problem.op if isinstance(problem.op, Op) else self._function)
        assert self._program is not None
        return self._program

    def _new_memory(self) -> GlobalMemory:
        self.compile()  # which gives the module's variables their regions
        end = self._slots[-1].offset + self.parameter_sizes[-1] if self._slots else ARGUMENTS
        memory = GlobalMemory()
        memory.add_array("the kernel's parameters", np.zeros(end, np.uint8), is_writable=False)
        for variable in self._loaded.variables.regions:
            memory.add_array(variable.name, variable.contents, not variable.is_constant)
        return memory

    def _run(
        self,
        memory: GlobalMemory,
        parameters: Sequence[bytes],
        grid: Sizes,
        threads: Sizes | None,
        dynamic_shared: int | None,
        cluster: Sizes | None,
    ) -> None:
        loaded, program = self._loaded, self.compile()
        try:
            sizes = launch_sizes(
                self.name,
                self._bounds,
                program.build.target.chip,
                program.shared.static_bytes,
                grid,
                threads,
                dynamic_shared,
                cluster,
            )
            blocks = sizes.grid
            shape = Shape(*sizes[1:])
            description = memory.allocations[0].owner
            assert isinstance(description, np.ndarray)
            _describe_launch(description.data, blocks, shape, program.shared.dynamic_offset)
            for slot, data in zip(self._slots, parameters, strict=True):
                description[slot.offset : slot.offset + len(data)] = np.frombuffer(data, np.uint8)
            memory.seal()
            launch = Launch(program, blocks, shape, memory, loaded.time_limit, self._idle)
            for doubt in run_launch(launch, lambda: self.compile(tracks=True)):
                if loaded.translation.options.strict:
                    memory.undo()
                    raise doubt
                (warning,) = doubt.as_error(loaded.translation.report).diagnostics
                warning.severity = "warning"
                warnings.warn(TranslationWarning(warning), stacklevel=3)
        except Problem as problem:
            fault = Fault(self._function, problem.message, problem.code, str(problem.hint or ""))
            raise fault.as_error(loaded.translation.report) from None
        except (OSError, MemoryError) as error:
            fault = Fault(self._function, f"the host cannot run this launch: {error}", "limit")
            raise fault.as_error(loaded.translation.report) from error
        except Fault as fault:
            raise fault.as_error(loaded.translation.report) from None


def _describe_launch(into: memoryview, grid: Extent, shape: Shape, static_bytes: int) -> None:
    """The parts of AMD's dispatch packet and implicit arguments that give the sizes of the launch."""
    items = map(math.prod, zip(grid, shape.threads, strict=True))
    sizes = [min(count, (1 << 32) - 1) for count in items]
    struct.pack_into(
        "<4x3H2x3I4xI", into, DISPATCH_PACKET, *shape.threads, *sizes, static_bytes + shape.dynamic_shared
    )
    struct.pack_into("<3I3H102xI", into, IMPLICIT_ARGUMENTS, *grid, *shape.threads, shape.dynamic_shared)


class SimulatedKernels(Mapping[str, SimulatedKernel]):
    """The kernels by name. Each is compiled for the host when it is first called."""

    def __init__(
        self, translation: Translation, lowered: Sequence[Lowered], ignore: Sequence[str], time_limit: float
    ) -> None:
        for name in ignore:
            if name not in CHECKS:
                raise usage_error(
                    f"there is no check {name!r}", did_you_mean(name, CHECKS) or f"use {one_of(CHECKS)}"
                )
        if not time_limit > 0:
            raise usage_error(f"time_limit cannot be {time_limit!r}", "use a number of seconds above 0")
        checks = sum(check for name, check in CHECKS.items() if name not in ignore)
        stated = signatures(lowered, translation.root)
        self._kernels: dict[str, SimulatedKernel] = {}
        for each in lowered:
            loaded = _LoadedModule(translation, each, checks, time_limit)
            for op in each.records.symbols.values():
                if isinstance(op, Function) and op.is_kernel and op.body.blocks:
                    self._kernels[op.label] = SimulatedKernel(loaded, op, stated[op.label])

    def __getitem__(self, name: str) -> SimulatedKernel:
        if name not in self._kernels:
            known = (
                f"the kernels are {', '.join(self._kernels)}"
                if self._kernels
                else "mark one, or name it in kernels="
            )
            raise KeyError(f"there is no kernel '{name}'; {known}")
        return self._kernels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kernels)

    def __len__(self) -> int:
        return len(self._kernels)


def load_kernels(
    translation: Translation, root: Module | None, ignore: Sequence[str], time_limit: float
) -> SimulatedKernels:
    """The module goes through the passes of a compilation, so what those refuse is refused here too."""
    if not IS_SUPPORTED:
        raise usage_error("the simulator needs Linux or macOS, on x86-64 or AArch64", "on Windows, use WSL")
    if translation.options.is_for_host:
        raise usage_error(
            "the simulator runs a GPU's kernels", "name the GPU as the target, such as sm_90 or gfx950"
        )
    with pipeline.prepared(translation, root) as modules:
        lowered = [lower(translation, module) for module in modules]
        analyse(translation, lowered)
        return SimulatedKernels(translation, lowered, ignore, time_limit)
