"""Runs LLVM IR on this CPU."""

import ctypes
import re

import numpy as np
from llvmlite import binding

from translator.backend.llvm.source import IrSource
from translator.backend.prepare.host import define_roundings


class Program:
    def __init__(self, ir, *, optimise=False):
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        features = "+f16c" * bool(binding.get_host_cpu_features().get("f16c"))
        machine = binding.Target.from_default_triple().create_target_machine(
            features=features, opt=2 * optimise
        )
        source = IrSource(re.sub(r"(?m)^target .*\n", "", ir))
        define_roundings(source)  # the code generator calls these, and a Python process lacks them
        module = binding.parse_assembly(source.edited(), binding.create_context())
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        if optimise:
            passes = binding.create_pass_builder(
                machine, binding.create_pipeline_tuning_options(speed_level=2)
            )
            passes.getModulePassManager().run(module, passes)
        self._engine = binding.create_mcjit_compiler(module, machine)
        self._engine.finalize_object()

    def call(self, name, *arguments, returns=None):
        """An array is passed as the fields of a memref's descriptor, and an integer as an index."""
        passed = []
        for argument in arguments:
            if isinstance(argument, np.ndarray):
                strides = [stride // argument.itemsize for stride in argument.strides]
                passed += map(ctypes.c_int64, [*[argument.ctypes.data] * 2, 0, *argument.shape, *strides])
            else:
                passed.append(ctypes.c_int64(argument) if isinstance(argument, int) else argument)
        address = self._engine.get_function_address(name)
        assert address, name
        return ctypes.CFUNCTYPE(returns, *map(type, passed))(address)(*passed)
