"""NVIDIA's layout of scale factors in global memory: 512-byte tiles of 128 rows by 4 scales.

A tile is what one `tcgen05.cp` of shape 32x128b moves: 32 lines of 16 bytes, where line `i` holds the four
scales of rows `i`, `i + 32`, `i + 64` and `i + 96`.
"""

from __future__ import annotations

from numbers import Integral
from typing import Any, TypeVar, overload

Computed = TypeVar("Computed")  # a builder's value, or anything else with the operators of an integer

_TILE_ROWS = 128
_TILE_SCALES = 4
_TILE_BYTES = _TILE_ROWS * _TILE_SCALES
_LINES = 32
_LINE_BYTES = _TILE_BYTES // _LINES


def _tiles(count: Any, per_tile: int) -> Any:
    return (count + (per_tile - 1)) // per_tile


def tiled_scale_size(rows: int, scales_per_row: int) -> int:
    """The bytes that a matrix's scales occupy, padding included."""
    if rows < 0 or scales_per_row < 0:
        raise ValueError(f"sizes cannot be negative, but there are {rows} rows of {scales_per_row} scales")
    return int(_TILE_BYTES * _tiles(rows, _TILE_ROWS) * _tiles(scales_per_row, _TILE_SCALES))


@overload
def tiled_scale_offset(row: int, scale: int, scales_per_row: int) -> int: ...
@overload
def tiled_scale_offset(
    row: Computed | int, scale: Computed | int, scales_per_row: Computed | int
) -> Computed: ...
def tiled_scale_offset(row: Any, scale: Any, scales_per_row: Any) -> Any:
    """The byte that holds scale number `scale` of `row`. `scales_per_row` is K over the block size.

    With a builder's values among the arguments, this builds the ops that compute it. Only numbers are checked.
    """
    if isinstance(row, Integral) and int(row) < 0:
        raise ValueError(f"rows count from 0, so there is no row {row}")
    if isinstance(scale, Integral) and (
        int(scale) < 0 or (isinstance(scales_per_row, Integral) and int(scale) >= int(scales_per_row))
    ):
        raise ValueError(f"there is no scale {scale} in a row of {scales_per_row}, counted from 0")
    tile = row // _TILE_ROWS * _tiles(scales_per_row, _TILE_SCALES) + scale // _TILE_SCALES
    word, line = divmod(row % _TILE_ROWS, _LINES)
    return _TILE_BYTES * tile + _LINE_BYTES * line + _TILE_SCALES * word + scale % _TILE_SCALES
