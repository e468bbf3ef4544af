"""NVIDIA's layout of scale factors in global memory: 512-byte tiles of 128 rows by 4 scales.

A tile is what one `tcgen05.cp` of shape 32x128b moves: 32 lines of 16 bytes, where line `i` holds the four
scales of rows `i`, `i + 32`, `i + 64` and `i + 96`.
"""

from __future__ import annotations

_TILE_ROWS = 128
_TILE_SCALES = 4
_TILE_BYTES = _TILE_ROWS * _TILE_SCALES
_LINES = 32
_LINE_BYTES = _TILE_BYTES // _LINES


def _tiles(count: int, per_tile: int) -> int:
    return -(-count // per_tile)


def tiled_scale_size(rows: int, scales_per_row: int) -> int:
    """The bytes that a matrix's scales occupy, padding included."""
    if rows < 0 or scales_per_row < 0:
        raise ValueError(f"sizes cannot be negative, but there are {rows} rows of {scales_per_row} scales")
    return _TILE_BYTES * _tiles(rows, _TILE_ROWS) * _tiles(scales_per_row, _TILE_SCALES)


def tiled_scale_offset(row: int, scale: int, scales_per_row: int) -> int:
    """The byte that holds scale number `scale` of `row`. `scales_per_row` is K over the block size."""
    if row < 0:
        raise ValueError(f"rows count from 0, so there is no row {row}")
    if not 0 <= scale < scales_per_row:
        raise ValueError(f"there is no scale {scale} in a row of {scales_per_row}, counted from 0")
    tile = row // _TILE_ROWS * _tiles(scales_per_row, _TILE_SCALES) + scale // _TILE_SCALES
    word, line = divmod(row % _TILE_ROWS, _LINES)
    return _TILE_BYTES * tile + _LINE_BYTES * line + _TILE_SCALES * word + scale % _TILE_SCALES
