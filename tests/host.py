"""Runs LLVM IR on this CPU, with Python models in the place of a GPU's intrinsics."""

import ctypes
import itertools
import re

import numpy as np
from llvmlite import binding

_SLOT = 128  # bytes for each argument of a modelled intrinsic
_GPU_DECLARATION = re.compile(
    r"(?m)^declare (?:noundef |range\(.*?\) )*(.*?) @llvm\.((?:nvvm|amdgcn)\.[\w.]+)\((.*)\).*$"
)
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
_callback_numbers = itertools.count()


class Program:
    """`model(name, arguments)` stands for each GPU intrinsic. It gets their bytes, and returns the result's."""

    def __init__(self, ir, *, model=None, optimise=False):
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        features = "+f16c" * bool(binding.get_host_cpu_features().get("f16c"))
        machine = binding.Target.from_default_triple().create_target_machine(
            features=features, opt=2 * optimise
        )
        ir = re.sub(r"(?m)^target .*\n", "", ir) + _ROUND_TO_BFLOAT
        module = binding.parse_assembly(
            self._with_model(ir, model) if model else ir, binding.create_context()
        )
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

    def _with_model(self, ir, model):
        names, callback = [], f"model{next(_callback_numbers)}"

        @ctypes.CFUNCTYPE(None, ctypes.c_int32, ctypes.c_int32, ctypes.POINTER(ctypes.c_uint8))
        def call_model(number, count, slots):
            memory = np.ctypeslib.as_array(slots, (count + 1, _SLOT))
            result = np.frombuffer(model(names[number], memory[1:]), np.uint8)
            memory[0, : len(result)] = result

        def definition(match):
            result, name = match[1], match[2]
            types = [
                re.sub(r" (immarg|\w+only|captures\(\w+\))", "", each)
                for each in re.sub(r" range\(.*?\)", "", match[3]).split(", ")
                if each
            ]
            names.append(name)
            lines = [f"%slots = alloca [{_SLOT} x i8], i32 {len(types) + 1}, align 128"]
            for place, type in enumerate(types):
                lines.append(f"%slot{place} = getelementptr i8, ptr %slots, i32 {_SLOT * (place + 1)}")
                lines.append(f"store {type} %a{place}, ptr %slot{place}")
            lines.append(f"call void @{callback}(i32 {len(names) - 1}, i32 {len(types)}, ptr %slots)")
            returning = [f"%result = load {result}, ptr %slots", f"ret {result} %result"]
            lines += ["ret void"] if result == "void" else returning
            parameters = ", ".join(f"{type} %a{place}" for place, type in enumerate(types))
            return "\n".join([f"define {result} @{name}({parameters}) {{", *lines, "}"])

        self._callback = call_model  # it must outlive the code that calls it
        binding.add_symbol(callback, ctypes.cast(call_model, ctypes.c_void_p).value)
        ir = re.sub(r"@llvm\.(?=nvvm|amdgcn)", "@", _GPU_DECLARATION.sub(definition, ir))
        return f"{ir}\ndeclare void @{callback}(i32, i32, ptr)\n"
