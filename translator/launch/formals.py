"""A kernel's parameters as its author wrote them: a struct with its fields, and a memref as one parameter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class MemRef(NamedTuple):
    """A size, stride or offset is None where the launch decides it. A `bare` one is passed as just its pointer."""

    text: str
    element: str
    element_bytes: int
    sizes: Sequence[int | None]
    strides: Sequence[int | None]
    offset: int | None
    index_bytes: int
    is_bare: bool


class Formal(NamedTuple):
    """`kind` is `pointer`, `memref`, a type such as `i32`, or `bytes` for a vector, a struct or an array."""

    name: str
    kind: str
    size: int
    offset: int = 0  # in its struct
    alignment: int = 1  # that a pointer promises
    fields: Sequence[Formal] = ()
    memref: MemRef | None = None
