"""A kernel's parameters as written: a struct with its fields, and a memref as one parameter. Also its bounds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

Extent = tuple[int, int, int]


def extent(sizes: Any) -> Extent | None:
    x, y, z, *_ = [*map(int, sizes or ()), 1, 1, 1]
    return (x, y, z) if sizes else None


def with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    """JSON gives a list for each tuple."""
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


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
    length: int | None = None  # of an array or a vector, whose one field is its element

    @property
    def members(self) -> Sequence[Formal]:
        if self.length is None:
            return self.fields
        [element] = self.fields
        return [element._replace(offset=index * element.size) for index in range(self.length)]

    def as_data(self) -> dict[str, Any]:
        fields = [field.as_data() for field in self.fields]
        return self._asdict() | {"fields": fields, "memref": self.memref and self.memref._asdict()}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Formal:
        fields, memref = tuple(map(cls.from_data, data["fields"])), data["memref"]
        return cls(**data)._replace(fields=fields, memref=memref and MemRef(**with_tuples(memref)))


class Bounds(NamedTuple):
    """The usual sizes are those that a kernel implies without requiring them, as Triton's do."""

    required_threads: Extent | None = None
    least_threads: int = 1
    max_threads: int | None = None
    cluster: Extent | None = None
    usual_threads: Extent | None = None
    usual_dynamic_shared: int = 0
