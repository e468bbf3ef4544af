"""Wraps a few lines of MLIR in a kernel, and runs it."""

import re

import numpy as np
import pytest

import translator

_NAMES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}


def type_of(array):
    """The MLIR type of one row."""
    element = _NAMES.get(array.dtype.name, f"i{8 * array.itemsize}")
    return element if array.ndim == 1 else f"vector<{array.shape[1]}x{element}>"


def kernel(body, parameters="%out: !llvm.ptr<1>", before="", attributes=""):
    """A gpu.module's text. The body has `%thread` and `%block`, and `%c5` or `%l5` is 5 as an i32 or an i64."""
    names = dict.fromkeys(re.findall(r"%([cl])(\d+)\b", body))
    constants = [f"%{kind}{n} = arith.constant {n} : i{32 if kind == 'c' else 64}" for kind, n in names]
    return f"""gpu.module @kernels {{ {before}
      llvm.func @kernel({parameters}) attributes {{{attributes}}} {{
        %true = arith.constant true  %false = arith.constant false  {" ".join(constants)}
        %thread_id = gpu.thread_id x  %thread = arith.index_cast %thread_id : index to i32
        %block_id = gpu.block_id x  %block = arith.index_cast %block_id : index to i32
        {body}
        llvm.return
      }}
    }}"""


def shared(name, size, alignment=1024):
    attributes = f"addr_space = 3 : i32, alignment = {alignment} : i64"
    return f"llvm.mlir.global internal @{name}() {{{attributes}}} : !llvm.array<{size} x i8>\n"


def element(name, base, index, type="i32", space=1):
    pointer = f"!llvm.ptr<{space}>"
    index_type = ", i32" if str(index).startswith("%") else ""
    return f"{name} = llvm.getelementptr {base}[{index}] : ({pointer}{index_type}) -> {pointer}, {type}"


def run(text, target, *arguments, options=None, **sizes):
    translator.simulate(text, target=target, kernels=["kernel"], **options or {})["kernel"](
        *arguments, **sizes
    )


def by_threads(target, body, dtype, width=None, *, before="", threads=None, result=None, **operands):
    """Each thread takes one row of each operand, and gives `%result` as one row of what is returned."""
    count = len(next(iter(operands.values()))) if operands else threads
    threads, out = threads or min(count, 256), np.zeros((count, width) if width else count, dtype)
    arrays = {**{name: np.ascontiguousarray(array) for name, array in operands.items()}, "result": out}
    lines = [f"%first = llvm.mul %block, %c{threads} : i32  %row = llvm.add %first, %thread : i32"]
    for name, array in arrays.items():
        lines.append(element(f"%{name}_at", f"%{name}_rows", "%row", f"!llvm.array<{array[0].nbytes} x i8>"))
        if array is not out:
            lines.append(
                f"%{name} = llvm.load %{name}_at {{alignment = 1}} : !llvm.ptr<1> -> {type_of(array)}"
            )
    lines += [
        body,
        f"llvm.store %result, %result_at {{alignment = 1}} : {result or type_of(out)}, !llvm.ptr<1>",
    ]
    text = kernel("\n".join(lines), ", ".join(f"%{name}_rows: !llvm.ptr<1>" for name in arrays), before)
    assert count % threads == 0
    run(text, target, *arrays.values(), grid=count // threads, threads=threads)
    return out


def fault_of(text, target, *arguments, **sizes):
    """The diagnostic, and the source lines that it and its notes point to."""
    with pytest.raises(translator.TranslationError) as raised:
        run(text, target, *arguments, **sizes)
    (fault,) = raised.value.diagnostics
    return fault, [text.splitlines()[each.line - 1].strip() for each in (fault, *fault.notes)]


def ptx(text, *operands, result=None):
    """Inline PTX. An operand is a constraint and a name, such as `r%thread`; so is the result."""
    types = {
        "r": "i32",
        "l": "i64",
        "h": "i16",
        "b": "i1",
        "f": "f32",
        "s": "!llvm.ptr<3>",
        "g": "!llvm.ptr<1>",
    }
    constraints = [f"={result[0]}"] if result else []
    constraints += [{"s": "r", "g": "l"}.get(each[0], each[0]) for each in operands]
    names, listed = ", ".join(each[1:] for each in operands), ", ".join(types[each[0]] for each in operands)
    call = f'llvm.inline_asm has_side_effects "{text}", "{",".join(constraints)}" {names} : ({listed})'
    return f"{result[1:]} = {call} -> {types[result[0]]}" if result else f"{call} -> ()"


def wait(mbarrier, parity="%c0"):
    return f"nvvm.mbarrier.try_wait.parity {mbarrier}, {parity}, %c1000000 : !llvm.ptr<3>, i32, i32"


def addresses(*names):
    return "  ".join(f"%{name} = llvm.mlir.addressof @{name} : !llvm.ptr<3>" for name in names)


def swizzled(rows, width):
    """The bytes of a tile whose rows have `width` bytes, as TMA leaves them. A width of 16 is no swizzle."""
    pieces = np.ascontiguousarray(rows).view(np.uint8).reshape(-1, 8, 16)
    line = np.arange(len(pieces))[:, None]
    return pieces[line, np.arange(8) ^ line % (width // 16)].ravel()
