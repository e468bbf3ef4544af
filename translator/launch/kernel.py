"""A kernel's resource usage, launch bounds and parameters, and the packing of its arguments."""

from __future__ import annotations

import operator
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from translator.ir.floats import FORMATS
from translator.launch.formals import Bounds, Formal, with_tuples
from translator.launch.formals import Extent as Extent

JSON_VERSION = 2  # of `Kernel.as_data`. Version 1 states none, and has no formals and no bounds.


@dataclass(frozen=True)
class KernelUsage:
    """What one kernel takes of the chip, in bytes. For PTX only `shared_bytes` is known, and the rest is 0."""

    name: str
    registers: int  # per thread; on AMD, vector and accumulation registers together
    scalar_registers: int  # per wave; NVIDIA reports none
    spill_bytes: int  # of registers stored to make room, per thread
    stack_bytes: int  # per thread, spills included
    shared_bytes: int  # static shared memory (LDS) per block


@dataclass(frozen=True)
class Parameter:
    """`kind` is `pointer`, an integer or float type such as `i32`, or `bytes` for a vector, a struct or an array."""

    name: str
    kind: str
    offset: int
    size: int
    alignment: int
    is_passed: bool = True  # PTX drops a parameter of no size

    def encode(self, value: Any) -> bytes:
        """Bytes of the right size serve for any parameter, and None is a null pointer."""
        try:
            data = self._encode(value)
        except TypeError:
            raise TypeError(f"'{self.name}' takes {self._description}, not {type(value).__name__}") from None
        if len(data) != self.size:
            raise ValueError(f"'{self.name}' takes {self.size} bytes, not {len(data)}")
        return data

    @property
    def _description(self) -> str:
        return {"pointer": "an address", "bytes": f"{self.size} bytes"}.get(
            self.kind, f"a number of type {self.kind}"
        )

    def _encode(self, value: Any) -> bytes:
        if self.kind == "bytes" or isinstance(value, bytes | bytearray | memoryview):
            return memoryview(value).tobytes()
        if isinstance(value, str):
            raise TypeError
        if self.kind in FORMATS:
            return FORMATS[self.kind].encode(float(value)).to_bytes(self.size, "little")
        if self.kind != "pointer":
            number, bits = operator.index(value), int(self.kind[1:])
        elif isinstance(value, float):
            raise TypeError
        else:  # the handles of cuda-python and of HIP convert with `int` alone
            number, bits = int(0 if value is None else value), 8 * self.size
        if not -(1 << bits - 1) <= number < 1 << bits:
            raise ValueError(
                f"'{self.name}' takes {self._description}, and {number} does not fit in {bits} bits"
            )
        return (number % (1 << bits)).to_bytes(self.size, "little")


@dataclass(frozen=True)
class Kernel(KernelUsage):
    """A bound that the kernel does not state is None."""

    parameters: tuple[Parameter, ...]
    required_threads: Extent | None  # the exact size of a block
    max_threads: int | None  # in a block
    cluster: Extent | None  # in blocks
    wave_size: int
    uses_dynamic_shared: bool  # then the launch must say how much it gets
    tensor_memory_columns: int | None  # the most that it holds at once; None if that is decided at run time
    # What `load` needs to take arrays and tuples, and to check the sizes of a launch.
    formals: tuple[Formal, ...] = field(default=(), repr=False, compare=False)
    bounds: Bounds = field(default_factory=Bounds, repr=False, compare=False)

    def arguments(self, *values: Any) -> list[bytes]:
        """Each argument's bytes, for a launch that takes an array of pointers to them."""
        return [data for parameter, data in self._encoded(values) if parameter.is_passed]

    def _encoded(self, values: tuple[Any, ...]) -> list[tuple[Parameter, bytes]]:
        if len(values) != len(self.parameters):
            names = ", ".join(parameter.name for parameter in self.parameters)
            raise TypeError(
                f"'{self.name}' takes {len(self.parameters)} arguments ({names}), not {len(values)}"
            )
        return [(each, each.encode(value)) for each, value in zip(self.parameters, values, strict=True)]

    def pack(self, *values: Any) -> bytes:
        """All arguments in one buffer, each at its offset."""
        buffer = b""
        for parameter, data in self._encoded(values):
            buffer = buffer.ljust(parameter.offset, b"\0") + data
        return buffer

    def as_data(self) -> dict[str, Any]:
        """The fields as plain values, ready for JSON."""
        formals = [formal.as_data() for formal in self.formals]
        return {"version": JSON_VERSION, **asdict(self), "formals": formals, "bounds": self.bounds._asdict()}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Kernel:
        """Reads what `as_data` gives now, or gave in any earlier release. Raises `ValueError` for anything else."""
        try:
            fields = with_tuples(data)
            if (version := fields.pop("version", 1)) not in range(1, JSON_VERSION + 1):
                raise ValueError(
                    f"the kernels' JSON has version {version}, so it needs a later gpu-translate"
                )
            fields["parameters"] = tuple([Parameter(**each) for each in data["parameters"]])
            if version == 1:
                return with_implied_launch(cls(**fields))
            fields["formals"] = tuple(map(Formal.from_data, data["formals"]))
            fields["bounds"] = Bounds(**with_tuples(data["bounds"]))
            return cls(**fields)
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(f"this is not what --kernels-json writes: {error}") from None


def with_implied_launch(kernel: Kernel) -> Kernel:
    """Where only the lowered parameters are known, a memref is passed as its fields and a struct as its bytes."""
    return replace(
        kernel,
        parameters=tuple([replace(each, is_passed=bool(each.size)) for each in kernel.parameters]),
        formals=tuple([Formal(each.name, each.kind, each.size) for each in kernel.parameters]),
        bounds=Bounds(kernel.required_threads, 1, kernel.max_threads, kernel.cluster),
    )
