"""A small frontend: a Python expression becomes `out[i] = f(x[i], y[i])`, for the CPU and for both GPU vendors.

Run it as `python expression_frontend.py "max(2 * x + y, 0)"`.
"""

import ast
import ctypes
import sys

import llvmlite.binding as llvm

import translator
from translator.types import F32, I32, PointerType

OPERATORS = {ast.Add: "llvm.fadd", ast.Sub: "llvm.fsub", ast.Mult: "llvm.fmul", ast.Div: "llvm.fdiv"}
FUNCTIONS = {"max": "llvm.intr.maxnum", "min": "llvm.intr.minnum", "abs": "llvm.intr.fabs"}
BLOCK_SIZE = 256
# For each kind of chip: the ops that give a thread's place, and the attribute that marks a kernel.
GPUS = {
    "sm": ("nvvm.read.ptx.sreg.ctaid.x", "nvvm.read.ptx.sreg.tid.x", "nvvm.kernel"),
    "gfx": ("rocdl.workgroup.id.x", "rocdl.workitem.id.x", "rocdl.kernel"),
}


def evaluate(b, node, variables):
    match node:
        case ast.Name(name) if name in variables:
            return variables[name]
        case ast.Constant(int(number) | float(number)):
            return b.constant(number, F32)
        case ast.UnaryOp(ast.USub(), value):
            return b.op("llvm.fneg", evaluate(b, value, variables))
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            return b.op(
                OPERATORS[type(operator)], evaluate(b, left, variables), evaluate(b, right, variables)
            )
        case ast.Call(ast.Name(name), arguments) if name in FUNCTIONS:
            return b.op(FUNCTIONS[name], *[evaluate(b, each, variables) for each in arguments], result=F32)
    raise SyntaxError(f"cannot compile {ast.unparse(node)}")


def store_element(b, expression, arrays, index):
    x, y, out = (
        b.op("llvm.getelementptr", array, [index], element=F32, result=array.type) for array in arrays
    )
    variables = {"x": b.op("llvm.load", x, result=F32), "y": b.op("llvm.load", y, result=F32)}
    b.op("llvm.store", evaluate(b, ast.parse(expression, mode="eval").body, variables), out)


def build(expression, chip):
    """On a GPU each thread does one element; on the host a loop does them all."""
    b = translator.Builder()
    gpu = next((ops for prefix, ops in GPUS.items() if chip.startswith(prefix)), None)
    pointer = PointerType(1 if gpu else 0)
    with b.function("apply", [pointer] * 3 + [I32], attributes={gpu[2]: None} if gpu else {}) as (
        *arrays,
        count,
    ):
        check, work, done = b.block(I32), b.block(), b.block()
        first = b.constant(0, I32)
        if gpu:
            block_start = b.op("llvm.mul", b.op(gpu[0], result=I32), b.constant(BLOCK_SIZE, I32))
            first = b.op("llvm.add", block_start, b.op(gpu[1], result=I32))
        b.op("llvm.br", [first], destination=check)

        [index] = b.move_to(check)
        b.op("llvm.cond_br", b.op("llvm.icmp", index, count, predicate="slt"), if_true=work, if_false=done)

        b.move_to(work)
        store_element(b, expression, arrays, index)
        if gpu:
            b.op("llvm.br", destination=done)
        else:
            b.op("llvm.br", [b.op("llvm.add", index, b.constant(1, I32))], destination=check)

        b.move_to(done)
        b.op("llvm.return")
    return b.finish()


def run_on_cpu(expression, xs, ys):
    code = translator.compile(build(expression, "host"), target="host", emit="obj").code
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    engine = llvm.create_mcjit_compiler(
        llvm.parse_assembly(""), llvm.Target.from_default_triple().create_target_machine()
    )
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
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
        lines = translator.compile(build(expression, chip), target=chip).text.count("\n")
        print(f"{chip}: {lines} lines of assembly")
