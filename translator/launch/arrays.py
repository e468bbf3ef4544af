"""Where an array's elements lie, whichever library made it."""

from __future__ import annotations

import ctypes
import math
from typing import Any, NamedTuple

import numpy as np

ALLOCATION_ALIGNMENT = 256  # of what a GPU's allocator returns
_DLPACK_KINDS = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_DLPACK_NAMES = {
    6: "bool",
    8: "float8_e4m3",
    10: "float8_e4m3fn",
    11: "float8_e4m3fnuz",
    12: "float8_e5m2",
    13: "float8_e5m2fnuz",
    14: "float8_e8m0fnu",
}
_DLPACK_HOST_DEVICES = (1, 3, 11)  # the CPU, and the host memory that CUDA or ROCm has pinned


class View(NamedTuple):
    """`strides` are in bytes, and `element` is a name such as NumPy gives. `owner` keeps the memory alive."""

    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    element: str
    element_bytes: int
    is_writable: bool
    is_on_host: bool
    owner: object
    array: Any = None  # the caller's own object
    gpu: int | None = None  # which one holds it, if the array says

    @property
    def is_forward(self) -> bool:
        """Whether its first element is also the first in memory."""
        return not any(step < 0 and size > 1 for size, step in zip(self.shape, self.strides, strict=True))

    @property
    def skew(self) -> int:
        """A host's array is aligned as a GPU's allocator would align it. A NumPy view keeps its offset from there.

        Slicing a larger array is also how callers align one, so a view is never less aligned than it really is.
        """
        base = getattr(self.owner, "base", None)
        offset = int(self.address - base.ctypes.data) if isinstance(base, np.ndarray) else 0
        skews = offset % ALLOCATION_ALIGNMENT, self.address % ALLOCATION_ALIGNMENT
        return max(skews, key=lambda skew: math.gcd(skew, ALLOCATION_ALIGNMENT))

    @property
    def size(self) -> int:
        """The bytes from its first element to the end of its last."""
        if 0 in self.shape:
            return 0
        return (
            sum((size - 1) * step for size, step in zip(self.shape, self.strides, strict=True))
            + self.element_bytes
        )


class _Tensor(ctypes.Structure):
    """DLPack's `DLTensor`."""

    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("rank", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("offset", ctypes.c_uint64),
    )


_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def row_major(shape: tuple[int, ...], element_bytes: int) -> tuple[int, ...]:
    return tuple(element_bytes * math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def _from_dlpack(array: Any) -> View:
    """NumPy's own `from_dlpack` would refuse bf16, the narrow floats, and all memory of a GPU."""
    array = array.detach() if getattr(array, "requires_grad", False) else array
    capsule = array.__dlpack__()
    tensor = _Tensor.from_address(_capsule_pointer(capsule, b"dltensor"))
    size, shape = (tensor.bits * tensor.lanes + 7) // 8, tuple(tensor.shape[: tensor.rank])
    strides = (
        tuple(size * step for step in tensor.strides[: tensor.rank])
        if tensor.strides
        else row_major(shape, size)
    )
    element = _DLPACK_NAMES.get(tensor.code) or f"{_DLPACK_KINDS.get(tensor.code, 'bits')}{tensor.bits}"
    is_on_host = tensor.device[0] in _DLPACK_HOST_DEVICES
    address, gpu = (tensor.data or 0) + tensor.offset, None if is_on_host else tensor.device[1]
    return View(address, shape, strides, element, size, True, is_on_host, capsule, array, gpu)


def _from_interface(array: Any, interface: dict[str, Any], is_on_host: bool) -> View:
    address, is_read_only = interface["data"]
    shape = tuple(interface["shape"])
    dtype = array.dtype if is_on_host else np.dtype(interface["typestr"])
    if dtype.hasobject or not dtype.isnative:
        raise TypeError(f"a kernel cannot read elements of the type {dtype}")
    strides = tuple(interface.get("strides") or row_major(shape, dtype.itemsize))
    return View(
        address, shape, strides, dtype.name, dtype.itemsize, not is_read_only, is_on_host, array, array
    )


def view_of(array: Any) -> View | None:
    """None for what is no array."""
    if hasattr(array, "__array_interface__") and hasattr(array, "__dlpack__"):  # NumPy's, but not its scalars
        return _from_interface(array, array.__array_interface__, is_on_host=True)
    if hasattr(array, "__dlpack__"):
        return _from_dlpack(array)
    if hasattr(array, "__cuda_array_interface__"):
        return _from_interface(array, array.__cuda_array_interface__, is_on_host=False)
    return None
