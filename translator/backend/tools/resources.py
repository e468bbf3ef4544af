"""What kernels use of the chip, as ptxas and AMD's code object metadata report it."""

from __future__ import annotations

import io
import re
from typing import Any, NamedTuple

from translator.backend.requests import Generated

_REGISTER_BYTES = 4
_METADATA_NOTE = 32


class KernelUsage(NamedTuple):
    """What one kernel takes of the chip. Sizes are in bytes."""

    name: str
    registers: int  # per thread; on AMD, vector and accumulation registers together
    scalar_registers: int  # per wave; NVIDIA reports none
    spill_bytes: int  # of registers stored to make room, per thread
    stack_bytes: int  # per thread, spills included
    shared_bytes: int  # static shared memory (LDS) per block


def usage_of(made: Generated) -> list[KernelUsage]:
    """For a cubin, and for AMD machine code in any form."""
    return _from_ptxas(made.ptxas_log) if made.ptx else _from_metadata(amd_metadata(made.code))


def _from_ptxas(log: str) -> list[KernelUsage]:
    parts = re.split(r"Compiling entry function '([^']+)'", log)
    return [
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
    ]


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def _from_metadata(metadata: dict[str, Any]) -> list[KernelUsage]:
    return [
        KernelUsage(
            kernel[".name"],
            registers=int(kernel[".vgpr_count"]),
            scalar_registers=int(kernel[".sgpr_count"]),
            spill_bytes=int(kernel[".vgpr_spill_count"]) * _REGISTER_BYTES,
            stack_bytes=int(kernel[".private_segment_fixed_size"]),
            shared_bytes=int(kernel[".group_segment_fixed_size"]),
        )
        for kernel in metadata.get("amdhsa.kernels", ())
    ]


def amd_metadata(code: bytes) -> dict[str, Any]:
    """From an ELF file, or from assembly, where every scalar is a string. Only code for amdhsa has any."""
    if code.startswith(b"\x7fELF"):
        import msgpack
        from elftools.elf.elffile import ELFFile

        sections: Any = ELFFile(io.BytesIO(code)).iter_sections("SHT_NOTE")
        notes = [
            note for section in sections for note in section.iter_notes() if note.n_type == _METADATA_NOTE
        ]
        return dict(msgpack.unpackb(notes[0].n_descdata, unicode_errors="replace")) if notes else {}
    _, found, rest = code.rpartition(b"\n\t.amdgpu_metadata\n")
    if not found:
        return {}
    import yaml

    return dict(
        yaml.load(rest.partition(b"\t.end_amdgpu_metadata")[0].decode(errors="replace"), yaml.BaseLoader)
    )
