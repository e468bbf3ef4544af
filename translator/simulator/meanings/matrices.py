"""Describes an MMA to the runtime, from the place of each element. A place counts bits."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits
from translator.simulator.code.thread import ThreadCode
from translator.simulator.native.records import Doubles, HalfWords
from translator.simulator.runtime import matrices
from translator.simulator.runtime.matrices import Factor, Number, Product, Store, Sums
from translator.simulator.runtime.state import MAILBOX_BYTES, RESULTS, Rule

Places = NDArray[Any]
RESULT_BITS = 8 * RESULTS
_NUMBERS = {"f32": Number.F32, "tf32": Number.TF32, "f64": Number.F64, "s32": Number.S32}


class Scales(NamedTuple):
    """`places` has a column for each block along K."""

    kind: str
    places: Places


def bits_of(kind: str) -> int:
    if kind in _NUMBERS:
        return 64 if kind == "f64" else 32
    return int(kind[1:]) if kind[0] in "su" and kind[1:].isdigit() else floats.format_of(kind).width


def in_registers(lane: Places, bit: Places | int) -> Places:
    return np.asarray(lane * (8 * MAILBOX_BYTES) + bit)


@cache
def _in_bytes(kind: str) -> Doubles:
    """NVIDIA keeps an FP6 number in the low bits of a byte, and an FP4 number in bits 2 to 5."""
    codes = np.arange(256)
    return Doubles.of(floats.value_table(kind).values[codes >> 2 & 15 if kind == "e2m1" else codes & 63])


def _longest_run(places: Places, bits: int, most: int) -> int:
    for run in (16, 8, 4, 2):
        if run <= most and places.shape[1] % run == 0 and run * bits <= 64:
            runs = places.reshape(-1, run)
            if not (runs[:, 0] % 8).any() and (runs == runs[:, :1] + bits * np.arange(run)).all():
                return run
    return 1


def factor(
    kind: str,
    places: Places,
    store: Store = Store.REGISTERS,
    *,
    in_bytes: bool = False,
    negated: bool = False,
    scales: Scales | None = None,
    indices: Places | None = None,
    extras: Store = Store.REGISTERS,
) -> Factor:
    """`places` has a row for each row of A or column of B. `extras` holds the scales and a sparse A's indices."""
    bits = 8 if in_bytes else bits_of(kind)
    stored = places.shape[1]
    number = _NUMBERS.get(kind, Number.CODE)
    block = stored // scales.places.shape[1] if scales else stored
    unit = 0 if indices is None else stored // indices.shape[1]
    run = _longest_run(places, bits, block) if number == Number.CODE else 1
    made = Factor(
        store=store,
        number=number,
        bits=bits,
        run=run,
        runs=stored // run,
        places=HalfWords.of(places[:, ::run]),
    )
    made.sign = -1.0 if negated else 1.0
    made.extras_store = extras
    made.sparse_unit = unit
    if number == Number.CODE:
        made.values = _in_bytes(kind) if in_bytes and bits_of(kind) < 8 else floats.value_table(kind)
    if scales:
        made.is_scaled = 1
        made.scale_values = floats.value_table(scales.kind)
        made.scale_places = HalfWords.of(np.repeat(scales.places, block // run, axis=1))
    if indices is not None:
        made.index_places = HalfWords.of(indices[:, :: run // unit])
    return made


def sums(kind: str, places: Places, store: Store = Store.REGISTERS) -> Sums:
    made = Sums(
        store=store, number=_NUMBERS.get(kind, Number.CODE), bits=bits_of(kind), places=HalfWords.of(places)
    )
    made.is_dense = int(kind == "f32" and (np.diff(places) == 32).all())
    if kind not in _NUMBERS:
        made.values = floats.value_table(kind)
        made.format = floats.rounding_format(kind)
    return made


def product(
    shape: tuple[int, int, int], a: Factor, b: Factor, c: Sums, d: Sums, c_factor: float = 1.0, **options: Any
) -> Product:
    rows, columns, depth = shape
    return Product(rows=rows, columns=columns, depth=depth, a=a, b=b, c=c, d=d, c_factor=c_factor, **options)


def offsets(*widths: int) -> list[int]:
    """The bit at which `multiply` puts each operand of these widths."""
    return [int(offset) for offset in np.cumsum([0, *((width + 63) // 64 * 64 for width in widths)])[:-1]]


def multiply(code: ThreadCode, plan: Product, operands: list[Bits], width: int) -> Bits:
    """An MMA whose operands and results are all in the warp's registers."""
    for operand, offset in zip(operands, offsets(*[operand.width for operand in operands]), strict=True):
        code.consume(operand)
        code.put(operand, offset // 8)
    code.build.has_matrices = True
    code.park(rule=Rule.WHOLE, action=matrices.multiply, detail=plan)
    return code.results(width, has_tags=True)
