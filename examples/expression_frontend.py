"""A small frontend: a Python expression becomes `out[i] = f(x[i], y[i])`, for the CPU and for both GPU vendors.

Run it as `python expression_frontend.py "max(2 * x + y, 0)"`.
"""

import ast
import ctypes
import sys
from collections.abc import Callable, Mapping, Sequence

from llvmlite import binding

import translator
from translator import Builder, Value
from translator.ops import llvm, nvvm, rocdl
from translator.types import F32, I32, PointerType

OPERATORS = {ast.Add: llvm.fadd, ast.Sub: llvm.fsub, ast.Mult: llvm.fmul, ast.Div: llvm.fdiv}
FUNCTIONS: dict[str, Callable[..., Value]] = {
    "max": llvm.intr_maxnum,
    "min": llvm.intr_minnum,
    "abs": llvm.intr_fabs,
}
THREADS = 256


def evaluate(b: Builder, node: ast.expr, variables: Mapping[str, Value]) -> Value:
    with b.at("<expression>", node.lineno, node.col_offset + 1):  # errors point into the user's text
        match node:
            case ast.Name(name) if name in variables:
                return variables[name]
            case ast.Constant(int(number) | float(number)):
                return b.constant(number, F32)
            case ast.UnaryOp(ast.USub(), value):
                return llvm.fneg(evaluate(b, value, variables))
            case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
                return OPERATORS[type(operator)](evaluate(b, left, variables), evaluate(b, right, variables))
            case ast.Call(ast.Name(name), arguments) if name in FUNCTIONS:
                return FUNCTIONS[name](*[evaluate(b, each, variables) for each in arguments])
    raise SyntaxError(f"cannot compile {ast.unparse(node)}")


def build(expression: str, chip: str) -> translator.Module:
    """On a GPU each thread does one element; on the host a loop does them all."""
    b, pointer = Builder(target=chip), PointerType(0 if chip == "host" else 1)
    with b.kernel("apply", {"x": pointer, "y": pointer, "out": pointer, "count": I32}, threads=THREADS) as (
        *arrays,
        count,
    ):

        def store_element(index: Value) -> None:
            x, y, out = (llvm.getelementptr(array, [index], F32) for array in arrays)
            variables = {"x": llvm.load(x, F32), "y": llvm.load(y, F32)}
            llvm.store(evaluate(b, ast.parse(expression, mode="eval").body, variables), out)

        if chip == "host":
            with b.for_(0, count) as loop:
                store_element(loop.index)
        else:
            is_amd = chip.startswith("gfx")
            block = rocdl.workgroup_id_x() if is_amd else nvvm.read_ptx_sreg_ctaid_x()
            thread = rocdl.workitem_id_x() if is_amd else nvvm.read_ptx_sreg_tid_x()
            index = block * THREADS + thread
            with b.if_(llvm.icmp("ult", index, count)):
                store_element(index)
    return b.finish()


def run_on_cpu(expression: str, xs: Sequence[float], ys: Sequence[float]) -> list[float]:
    code = translator.compile(build(expression, "host"), emit="obj").code
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_default_triple().create_target_machine()
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), machine)
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    floats = ctypes.c_float * len(xs)
    apply = ctypes.CFUNCTYPE(None, floats, floats, floats, ctypes.c_int)(engine.get_function_address("apply"))
    out = floats()
    apply(floats(*xs), floats(*ys), out, len(xs))
    return list(out)


if __name__ == "__main__":
    expression = sys.argv[1] if sys.argv[1:] else "max(2 * x + y, 0)"
    print("cpu:", run_on_cpu(expression, [1, -2, 3], [0.5, 1, -1]))
    for chip in ("sm_90", "gfx950"):
        lines = translator.compile(build(expression, chip)).text.count("\n")
        print(f"{chip}: {lines} lines of assembly")
