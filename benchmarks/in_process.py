"""The workloads of run.py that are timed inside one process: `in_process.py TASK ARGUMENT...` prints the seconds."""

import sys
from pathlib import Path
from time import perf_counter

import translator
from translator.ops import llvm
from translator.types import F32, I32, PointerType

ROUNDS = 8000  # of five ops each


def after_the_first(work, sources):
    work(sources[0])
    start = perf_counter()
    results = list(map(work, sources[1:]))
    return perf_counter() - start, results


def translate(*paths):
    seconds, results = after_the_first(translator.translate, [Path(path).read_text() for path in paths])
    for path, ir in zip(paths[1:], results, strict=True):
        Path(f"{path}.ours").write_text(ir)
    return seconds


def compile(*arguments):
    """Each argument is CHIP=PATH."""
    chips, paths = zip(*(each.split("=", 1) for each in arguments), strict=True)
    sources = [(Path(path).read_text(), chip) for path, chip in zip(paths, chips, strict=True)]
    seconds, results = after_the_first(lambda each: translator.compile(each[0], target=each[1]), sources)
    for path, compiled in zip(paths[1:], results, strict=True):
        Path(f"{path}.ours").write_bytes(compiled.code)
    return seconds


def _module():
    b = translator.Builder()
    with b.function("k", [PointerType(1), I32]) as (p, i):
        for n in range(ROUNDS):
            llvm.store(llvm.load(llvm.getelementptr(p, [llvm.add(i, n)], F32), F32), p)
    return b.finish()


def build():
    start = perf_counter()
    _module()
    return perf_counter() - start


def build_with_bindings():
    from iree.compiler import ir
    from iree.compiler.dialects import func, llvm

    with ir.Context(), ir.Location.unknown():
        start, module = perf_counter(), ir.Module.create()
        i32, f32, pointer = ir.IntegerType.get_signless(32), ir.F32Type.get(), ir.Type.parse("!llvm.ptr<1>")
        with ir.InsertionPoint(module.body):
            block = func.FuncOp("k", ([pointer, i32], [])).add_entry_block()
        with ir.InsertionPoint(block):
            p, i = block.arguments
            for n in range(ROUNDS):
                at = llvm.add(i, llvm.mlir_constant(ir.IntegerAttr.get(i32, n)), 0)
                llvm.store(llvm.load(f32, llvm.getelementptr(pointer, p, [at], [-(2**31)], f32, 0)), p)
            func.return_([])
        assert module.operation.verify()
        return perf_counter() - start


def translate_built(as_text=""):
    module = _module()
    return after_the_first(
        translator.translate, ["llvm.func @f()", translator.to_mlir(module) if as_text else module]
    )[0]


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
