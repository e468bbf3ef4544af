"""What kernels use of the chip, as ptxas and AMD's code object metadata report it."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator, Mapping
from typing import Any

from translator.backend.job import KernelUsage

_REGISTER_BYTES = 4
_NOTE_SECTION, _METADATA_NOTE = 7, 32


def usage_from_ptxas(log: str) -> tuple[KernelUsage, ...]:
    """From the output of `ptxas --verbose`."""
    parts = re.split(r"Compiling entry function '([^']+)'", log)
    return tuple(
        KernelUsage(
            name,
            registers=_number(r"Used (\d+) registers", report),
            scalar_registers=0,
            spill_bytes=_number(r"(\d+) bytes spill stores", report),
            stack_bytes=max(
                _number(rf"(\d+) bytes {kind}", report) for kind in ("stack frame", "cumulative")
            ),
            shared_bytes=_number(r"(\d+) bytes smem", report),
        )
        for name, report in zip(parts[1::2], parts[2::2], strict=True)
    )


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def usage_from_amd(code: bytes) -> tuple[KernelUsage, ...]:
    """From assembly or from an ELF file. Only code for amdhsa has the metadata."""
    kernels = _kernels_in_elf(code) if code.startswith(b"\x7fELF") else _kernels_in_assembly(code)
    return tuple(
        KernelUsage(
            kernel[".name"],
            registers=int(kernel[".vgpr_count"]),
            scalar_registers=int(kernel[".sgpr_count"]),
            spill_bytes=int(kernel[".vgpr_spill_count"]) * _REGISTER_BYTES,
            stack_bytes=int(kernel[".private_segment_fixed_size"]),
            shared_bytes=int(kernel[".group_segment_fixed_size"]),
        )
        for kernel in kernels
    )


def _kernels_in_assembly(code: bytes) -> Iterator[Mapping[str, Any]]:
    metadata = code.rpartition(b"\n\t.amdgpu_metadata\n")[2].decode(errors="replace")
    listing = re.search(r"^amdhsa\.kernels:\n((?:  .*\n)*)", metadata, re.MULTILINE)
    for kernel in f"\n{listing[1]}".split("\n  - ")[1:] if listing else ():
        # A kernel's own fields are indented by four; its arguments' lie deeper.
        fields = re.findall(r"^    (\.\w+): +(?:!str )?(.*)", f"    {kernel}", re.MULTILINE)
        yield {key: value.strip("'\"") for key, value in fields}


def _kernels_in_elf(code: bytes) -> Iterator[Mapping[str, Any]]:
    table, entry_size, entries = struct.unpack_from("<Q10xHH", code, 0x28)
    for index in range(entries):
        kind, position, size = struct.unpack_from("<4xI16xQQ", code, table + index * entry_size)
        end = position + size
        while kind == _NOTE_SECTION and position < end:
            name_size, note_size, note_kind = struct.unpack_from("<III", code, position)
            position += 12 + _padded(name_size)
            if note_kind == _METADATA_NOTE:
                yield from _MessagePack(code, position).value().get("amdhsa.kernels", ())
            position += _padded(note_size)


def _padded(size: int) -> int:
    return -(-size // 4) * 4


class _MessagePack:
    """Reads the part of MessagePack that the metadata uses."""

    def __init__(self, data: bytes, position: int) -> None:
        self._data = data
        self._position = position

    def _take(self, size: int) -> bytes:
        self._position += size
        return self._data[self._position - size : self._position]

    def _unsigned(self, size: int) -> int:
        return int.from_bytes(self._take(size), "big")

    def value(self) -> Any:
        tag = self._unsigned(1)
        if tag < 0x80 or tag >= 0xE0:
            return tag if tag < 0x80 else tag - 0x100
        if tag < 0x90 or tag in (0xDE, 0xDF):
            count = tag - 0x80 if tag < 0x90 else self._unsigned(2 << tag - 0xDE)
            return {self.value(): self.value() for _ in range(count)}
        if tag < 0xA0 or tag in (0xDC, 0xDD):
            count = tag - 0x90 if tag < 0xA0 else self._unsigned(2 << tag - 0xDC)
            return [self.value() for _ in range(count)]
        if tag < 0xC0 or 0xD9 <= tag <= 0xDB:
            size = tag - 0xA0 if tag < 0xC0 else self._unsigned(1 << tag - 0xD9)
            return self._take(size).decode(errors="replace")
        if 0xCC <= tag <= 0xD3:
            return int.from_bytes(self._take(1 << tag % 4), "big", signed=tag >= 0xD0)
        return {0xC0: None, 0xC2: False, 0xC3: True}[tag]
