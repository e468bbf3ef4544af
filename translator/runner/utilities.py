"""The functions of MLIR's runner libraries that tests call: printing, copying and clocks. The text is theirs."""

from __future__ import annotations

import ctypes
import math
import sys
import time
from collections.abc import Callable, Iterator
from ctypes import c_char_p, c_double, c_float, c_int64, c_uint16, c_uint64
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from translator.dialects.vector.printing import FORMATS
from translator.runner.memrefs import MemRef

C_LIBRARY = ctypes.CDLL(None)
_STDOUT = ctypes.c_void_p.in_dll(C_LIBRARY, "__stdoutp" if sys.platform == "darwin" else "stdout")
_LINE_BUFFERED = 1
# NumPy's type for the last part of each function's name. A bf16 is read as its bits.
_ELEMENTS = {
    **{"I8": "S1", "I16": "i2", "I32": "i4", "I64": "i8", "Ind": "u8"},
    **{"F16": "f2", "BF16": "u2", "F32": "f4", "F64": "f8", "C32": "c8", "C64": "c16"},
}


class Function(NamedTuple):
    """A function that the program may call, with its types in C."""

    run: Callable[..., Any]
    parameters: list[Any]
    result: Any = None


def flush_each_line() -> None:
    """What the program has printed is then not lost if it crashes."""
    C_LIBRARY.setvbuf(_STDOUT, None, _LINE_BUFFERED, 0)


def write(text: str | bytes) -> None:
    """It goes through the C library, to stay in order with what the program prints there."""
    data = text.encode("latin-1") if isinstance(text, str) else text
    C_LIBRARY.fwrite(data, ctypes.c_size_t(1), ctypes.c_size_t(len(data)), _STDOUT)


def spelt(value: Any) -> str:
    if isinstance(value, complex):
        return f"({spelt(value.real)},{spelt(value.imag)})"
    if isinstance(value, float):
        return "-nan" if math.isnan(value) and math.copysign(1, value) < 0 else f"{value:g}"
    return value.decode("latin-1") or "\0" if isinstance(value, bytes) else str(value)


def _from_bfloat(bits: NDArray[Any]) -> NDArray[np.float32]:
    return np.asarray(bits.astype(np.uint32) << 16).view(np.float32)


def _nested(rows: Any, depth: int, rank: int) -> str:
    if depth == rank:
        return spelt(rows)
    separator = ",  " + " " * depth if depth + 1 == rank else ", \n " + " " * depth
    return f"[{separator.join(_nested(each, depth + 1, rank) for each in rows)}]"


def _shape(heading: str, memref: MemRef) -> str:
    extents = f"offset = {memref.offset} sizes = {memref.sizes} strides = {memref.strides}"
    return f"{heading} base@ = {memref.base:#x} rank = {len(memref.sizes)} {extents}"


def _print_memref(heading: str, kind: str, memref: MemRef) -> None:
    array = memref.array(_ELEMENTS[kind])
    elements = (_from_bfloat(array) if kind == "BF16" else array).tolist()
    text = _nested(elements, 0, array.ndim) if array.ndim else f"[{spelt(elements)}]"
    write(f"{_shape(heading, memref)} data = \n{text}\n")


def _copy(element_bytes: int, source: int, target: int) -> None:
    element = np.dtype((np.void, element_bytes))
    MemRef.unranked_at(target).array(element)[...] = MemRef.unranked_at(source).array(element)


def _memref_printers(kind: str) -> Iterator[tuple[str, Function]]:
    unranked, ranked = (partial(_print_memref, heading, kind) for heading in ("Unranked Memref", "Memref"))
    yield f"printMemref{kind}", Function(lambda rank, at: unranked(MemRef.at(at, rank)), [c_int64, c_int64])
    yield f"_mlir_ciface_printMemref{kind}", Function(lambda at: unranked(MemRef.unranked_at(at)), [c_int64])
    shape = Function(lambda at: write(_shape("Unranked Memref", MemRef.unranked_at(at)) + "\n"), [c_int64])
    yield f"_mlir_ciface_printMemrefShape{kind}", shape
    for rank in range(5):
        printer = partial(lambda rank, at: ranked(MemRef.at(at, rank)), rank)
        yield f"_mlir_ciface_printMemref{rank}d{kind}", Function(printer, [c_int64])


def utilities() -> dict[str, Function]:
    def print_number(value: Any) -> None:
        write(spelt(value))

    numbers = {"printI64": c_int64, "printU64": c_uint64, "printF32": c_float, "printF64": c_double}
    return {
        **{name: Function(partial(write, text), []) for name, text in FORMATS.items() if "%" not in text},
        **{name: Function(print_number, [type]) for name, type in numbers.items()},
        **{name: function for kind in _ELEMENTS for name, function in _memref_printers(kind)},
        "printF16": Function(lambda bits: print_number(np.uint16(bits).view(np.float16).item()), [c_uint16]),
        "printBF16": Function(lambda bits: print_number(_from_bfloat(np.array(bits)).item()), [c_uint16]),
        "printString": Function(write, [c_char_p]),
        "printFlops": Function(
            lambda flops: print(f"{flops / 1e9:f} GFLOPS", file=sys.stderr, flush=True), [c_double]
        ),
        "memrefCopy": Function(_copy, [c_int64] * 3),
        "rtclock": Function(time.time, [], c_double),
        "_mlir_ciface_nanoTime": Function(time.time_ns, [], c_int64),
    }
