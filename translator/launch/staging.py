"""The memory of one launch on a GPU. The host's arrays are copied there and back, and the GPU's are used in place."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from translator.launch.arrays import ALLOCATION_ALIGNMENT, View, view_of
from translator.launch.drivers import Driver, DriverError
from translator.launch.tensor_map import TensorMap


def arrays_in(values: Iterable[Any]) -> list[View]:
    """The arrays among the values, their tensor maps and their tuples."""
    views: list[View] = []
    for value in values:
        if isinstance(value, tuple | list):
            views += arrays_in(value)
        else:
            with suppress(TypeError, BufferError):  # `encode_arguments` reports it, with the parameter's name
                view = value.view if isinstance(value, TensorMap) else view_of(value)
                views += [view] if view else []
    return views


def gpu_of(views: Sequence[View]) -> int | None:
    """The GPU that the arrays are on, if any says."""
    gpus = sorted({view.gpu for view in views if view.gpu is not None})
    if gpus[1:]:
        raise ValueError(f"the arrays are on the GPUs {gpus[0]} and {gpus[1]}, and a kernel runs on one")
    return gpus[0] if gpus else None


class _Copy(NamedTuple):
    host: int
    size: int
    address: int


class Staging:
    """A `Device` for `encode_arguments`. Its allocations last as long as its `with` statement."""

    def __init__(self, driver: Driver, stream: int, views: Sequence[View]) -> None:
        self._driver, self._stream, self._views = driver, stream, views
        self._copies: list[_Copy] = []
        self._allocations: list[int] = []

    def __enter__(self) -> Self:
        try:
            for view in self._views:
                if not view.is_on_host:
                    self._order_after_producer(view.array)
            for first, end in _joined(
                view for view in self._views if view.is_on_host and view.size and view.is_forward
            ):
                size = end - first.address
                self._copies.append(_Copy(first.address, size, self._copy(first.address, size, first.skew)))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        for address in self._allocations:
            with suppress(
                DriverError
            ):  # after a kernel's fault every call fails, and that fault is the one to report
                self._driver.free(address)

    @property
    def has_copies(self) -> bool:
        return bool(self._allocations)

    def copy_back(self) -> None:
        for view in self._views:
            if view.is_on_host and view.is_writable and view.size:
                self._driver.copy_to_host(view.address, self.address(view, ""), view.size)

    def _order_after_producer(self, array: Any) -> None:
        """The library that made the array may still be writing it, on a stream of its own."""
        if hasattr(array, "__dlpack__"):
            array.__dlpack__(stream=self._stream or self._driver.default_dlpack_stream)
        elif (producer := array.__cuda_array_interface__.get("stream")) not in (None, self._stream):
            self._driver.wait(producer)

    def _copy(self, host: int, size: int, skew: int = 0) -> int:
        self._allocations.append(self._driver.allocate(skew + size))
        self._driver.copy_to_gpu(address := self._allocations[-1] + skew, host, size)
        if self._stream:  # the copy ends on the default stream, which another stream need not wait for
            self._driver.wait(0)
        return address

    # What `launch.arguments` asks of a device

    def address(self, view: View, name: str) -> int:
        if not view.is_on_host:
            return view.address
        for copy in self._copies:
            if 0 <= view.address - copy.host < copy.size:
                return copy.address + view.address - copy.host
        return ALLOCATION_ALIGNMENT  # the array is empty, so any aligned address that is not null serves

    def tensor_map(self, map: TensorMap, name: str) -> bytes:
        return self._driver.tensor_map(self.address(map.view, name), map.tiling)

    def upload(self, data: bytes, name: str) -> int:
        buffer = ctypes.create_string_buffer(data)
        return self._copy(ctypes.addressof(buffer), len(data))


def _joined(views: Iterable[View]) -> list[tuple[View, int]]:
    """Arrays that overlap get one copy, so that they overlap on the GPU too. Each run is its first view and its end."""
    runs: list[tuple[View, int]] = []
    for view in sorted(views, key=lambda view: view.address):
        if runs and view.address < runs[-1][1]:
            runs[-1] = runs[-1][0], max(runs[-1][1], view.address + view.size)
        else:
            runs.append((view, view.address + view.size))
    return runs
