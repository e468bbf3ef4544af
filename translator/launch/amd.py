"""Kernels as a code object's metadata describes them."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.backend.llvm.source import IrSource
from translator.backend.prepare.variables import arrays_and_structs
from translator.launch.formals import extent
from translator.launch.kernel import Kernel, Parameter
from translator.launch.signatures import Declared
from translator.support.forks import no_fork

_REGISTER_BYTES = 4
_METADATA_NOTE = 32


def kernels_in(
    code: bytes, units: Sequence[str], declared: Mapping[str, Sequence[Declared]]
) -> Iterator[Kernel]:
    dynamic = {name for ir in units for name in _users_of_dynamic_lds(IrSource(ir))}
    for kernel in amd_metadata(code).get("amdhsa.kernels", ()):
        name = kernel[".name"]
        # The runtime fills in the hidden arguments, which follow the others.
        explicit = [each for each in kernel.get(".args", ()) if not each[".value_kind"].startswith("hidden_")]
        named = declared.get(name) or [
            Declared(f"arg{index}", "bytes", 1, 1) for index in range(len(explicit))
        ]
        yield Kernel(
            name,
            registers=int(kernel[".vgpr_count"]),
            scalar_registers=int(kernel[".sgpr_count"]),
            spill_bytes=int(kernel[".vgpr_spill_count"]) * _REGISTER_BYTES,
            stack_bytes=int(kernel[".private_segment_fixed_size"]),
            shared_bytes=int(kernel[".group_segment_fixed_size"]),
            parameters=tuple(
                Parameter(
                    each.name, each.kind, int(argument[".offset"]), int(argument[".size"]), each.alignment
                )
                for each, argument in zip(named, explicit, strict=True)
            ),
            required_threads=extent(kernel.get(".reqd_workgroup_size")),
            max_threads=int(kernel[".max_flat_workgroup_size"]),
            cluster=extent(kernel.get(".cluster_dims")),
            wave_size=int(kernel[".wavefront_size"]),
            uses_dynamic_shared=name in dynamic or any(".pointee_align" in argument for argument in explicit),
            tensor_memory_columns=0,
        )


def _users_of_dynamic_lds(source: IrSource) -> set[str]:
    """The metadata does not say this."""
    reached = [each.entity.token.value for each in arrays_and_structs(source) if each.is_dynamic_shared]
    seen = set(reached)
    for name in reached:
        holders = source.holders(source.uses.get(name, []))
        reached += [holder for holder in holders if holder not in seen]
        seen.update(holders)
    return seen


def amd_metadata(code: bytes) -> dict[str, Any]:
    """From an ELF file, or from assembly, where every scalar is a string. Only code for amdhsa has any."""
    if code.startswith(b"\x7fELF"):
        with no_fork:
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
    with no_fork:
        import yaml

    return dict(
        yaml.load(rest.partition(b"\t.end_amdgpu_metadata")[0].decode(errors="replace"), yaml.BaseLoader)
    )
