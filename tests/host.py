"""Runs LLVM IR on this CPU."""

import ctypes
import re

import numpy as np
from llvmlite import binding

# The code generator calls this function of the compiler's runtime, which a Python process lacks.
_ROUND_TO_BFLOAT = """
define bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %below_half = add i32 %bits, 32767
  %sum = add i32 %below_half, %odd
  %rounded = lshr i32 %sum, 16
  %is_nan = fcmp uno float %x, 0.0
  %code = select i1 %is_nan, i32 32704, i32 %rounded
  %short = trunc i32 %code to i16
  %result = bitcast i16 %short to bfloat
  ret bfloat %result
}
"""


class Program:
    def __init__(self, ir, *, optimise=False):
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        features = "+f16c" * bool(binding.get_host_cpu_features().get("f16c"))
        machine = binding.Target.from_default_triple().create_target_machine(
            features=features, opt=2 * optimise
        )
        ir = re.sub(r"(?m)^target .*\n", "", ir) + _ROUND_TO_BFLOAT
        module = binding.parse_assembly(ir, binding.create_context())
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
