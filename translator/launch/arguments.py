"""Turns a caller's arrays, numbers and tuples into the bytes of a kernel's parameters, for any device."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from translator.launch.arrays import View, row_major, view_of
from translator.launch.formals import Formal, MemRef
from translator.launch.kernel import Parameter
from translator.launch.tensor_map import TensorMap
from translator.support.problems import counted

TENSOR_MAP_BYTES = 128
# NumPy's names for MLIR's floats. An integer array of the same width may stand for one that NumPy lacks.
_FLOATS = {"f16": "float16", "f32": "float32", "f64": "float64"}


class Device(Protocol):
    def address(self, view: View, name: str) -> int:
        """Where the kernel finds the array's first element. `name` is for messages."""

    def tensor_map(self, map: TensorMap, name: str) -> bytes: ...

    def upload(self, data: bytes, name: str) -> int:
        """The address of a copy in global memory, which lasts as long as the launch."""


def encode_arguments(
    kernel: str, formals: Sequence[Formal], values: Sequence[Any], device: Device
) -> list[bytes]:
    """The bytes of each parameter of the lowered kernel."""
    if len(values) != len(formals):
        names = ", ".join(formal.name for formal in formals)
        raise TypeError(f"'{kernel}' takes {counted(len(formals), 'argument')} ({names}), not {len(values)}")
    encoded: list[bytes] = []
    for formal, value in zip(formals, values, strict=True):
        if formal.memref:
            encoded += _descriptor(formal, formal.memref, value, device)
        else:
            encoded.append(_encode(formal, formal.name, value, device))
    return encoded


def _array(name: str, value: Any) -> View | None:
    try:
        view = view_of(value)
    except (TypeError, BufferError) as error:
        raise TypeError(f"'{name}' cannot take this array: {error}") from None
    if view and not view.is_forward:
        raise ValueError(f"'{name}' cannot take an array with a negative stride; pass a copy")
    return view


def _pointer(formal: Formal, name: str, value: Any, device: Device) -> int:
    if isinstance(value, TensorMap):
        return device.upload(device.tensor_map(value, name), name)
    if view := _array(name, value):
        address = device.address(view, name)
        if address % formal.alignment:
            raise ValueError(
                f"'{name}' promises to be aligned to {formal.alignment} bytes, and this array is not"
            )
        return address
    if value is None:
        return 0
    raise TypeError(f"'{name}' takes an array or None, not {type(value).__name__}")


def _encode(formal: Formal, name: str, value: Any, device: Device) -> bytes:
    if formal.kind == "pointer" or (formal.kind == "i64" and (view := _array(name, value)) and view.shape):
        return (
            _pointer(formal, name, value, device)
            .to_bytes(8, "little")[: formal.size]
            .ljust(formal.size, b"\0")
        )
    if isinstance(value, TensorMap):
        if formal.size != TENSOR_MAP_BYTES:
            raise TypeError(f"'{name}' takes {formal.size} bytes, and a TensorMap has {TENSOR_MAP_BYTES}")
        return device.tensor_map(value, name)
    if formal.kind == "bytes" and isinstance(value, tuple | list):
        if len(value) != len(formal.members):
            raise TypeError(f"'{name}' has {counted(len(formal.members), 'field')}, not {len(value)}")
        data = bytearray(formal.size)
        for index, (field, member) in enumerate(zip(formal.members, value, strict=True)):
            data[field.offset : field.offset + field.size] = _encode(
                field, f"{name}[{index}]", member, device
            )
        return bytes(data)
    if formal.kind == "bytes" and isinstance(value, np.ndarray | np.void):
        value = value.tobytes()
    elif formal.kind == "bytes" and not isinstance(value, bytes | bytearray | memoryview):
        takes = f"a tuple of its {counted(len(formal.members), 'field')}" + " or a TensorMap" * (
            formal.size == TENSOR_MAP_BYTES
        )
        raise TypeError(f"'{name}' takes {takes}, not {type(value).__name__}")
    elif np.ndim(value):
        raise TypeError(f"'{name}' takes a number of type {formal.kind}, not {type(value).__name__}")
    return Parameter(name, formal.kind, 0, formal.size, 1).encode(
        bool(value) if isinstance(value, np.bool_) else value
    )


def _has_element(view: View, element: str) -> bool:
    if element in _FLOATS or view.element in _FLOATS.values():
        return view.element == _FLOATS.get(element)
    if view.element.startswith(("int", "uint", "bool")) or not element.startswith(("f", "bf")):
        return True
    return view.element.replace("float", "f").replace("_", "").lower() == element.lower()


def _descriptor(formal: Formal, memref: MemRef, value: Any, device: Device) -> Iterator[bytes]:
    name, view = formal.name, _array(formal.name, value)
    if view is None:
        raise TypeError(f"'{name}' takes an array for its {memref.text}, not {type(value).__name__}")
    lanes = memref.element_bytes // view.element_bytes
    if (
        lanes > 1 and memref.element.startswith("vector<") and view.shape[-1:] == (lanes,)
    ):  # its last axis is the vector
        view = view._replace(
            shape=view.shape[:-1], strides=view.strides[:-1], element_bytes=memref.element_bytes
        )
    elif view.element_bytes != memref.element_bytes or not _has_element(view, memref.element):
        raise TypeError(f"'{name}' is a {memref.text}, and cannot take an array of {view.element}")
    if len(view.shape) != len(memref.sizes) or any(
        want not in (None, size) for want, size in zip(memref.sizes, view.shape, strict=True)
    ):
        raise ValueError(f"'{name}' is a {memref.text}, and cannot take an array of the shape {view.shape}")
    strides = []
    for size, step, want, packed in zip(
        view.shape, view.strides, memref.strides, row_major(view.shape, 1), strict=True
    ):
        # A dynamic stride of -1 is that of a row-major memref, which code may work out from its sizes.
        want = packed if want == -1 else want
        strides.append(
            want if want is not None and (size < 2 or not view.size) else step // view.element_bytes
        )
        if step % view.element_bytes or want not in (None, strides[-1]):
            raise ValueError(
                f"'{name}' is a {memref.text}, and the array has the strides {view.strides}; pass a contiguous copy"
            )
    offset = memref.offset or 0
    base = _pointer(formal, name, value, device) - offset * memref.element_bytes
    yield from [base.to_bytes(8, "little")[: formal.size]] * (1 if memref.is_bare else 2)
    for number in () if memref.is_bare else (offset, *view.shape, *strides):
        yield Parameter(name, f"i{8 * memref.index_bytes}", 0, memref.index_bytes, 1).encode(number)
