"""A descriptor's fields as a table for people."""

from __future__ import annotations

from typing import Final, Literal

from translator.blockscale import shared_memory
from translator.blockscale.bitfields import spell
from translator.blockscale.instruction import check_instruction_descriptor
from translator.blockscale.kinds import KINDS, MmaKindName
from translator.support.diagnostics import one_of

_SHARED_MEMORY: Final = "smem"


def explain_descriptor(value: int, kind: MmaKindName | Literal["smem"], *, chip: str | None = None) -> str:
    """A line for each field of `value`, then one for each fault. `kind` is an MMA kind, or "smem"."""
    if kind == _SHARED_MEMORY:
        layout = shared_memory.LAYOUT
        title = "shared-memory descriptor, with the address and offsets in bytes"
        faults = shared_memory.check_shared_memory_descriptor(value, chip=chip)
    elif kind in KINDS:
        layout = KINDS[kind].layout
        title = f"instruction descriptor of kind {kind}"
        faults = check_instruction_descriptor(value, kind, chip=chip)
    else:
        raise ValueError(f"unknown kind {kind!r}; use {one_of([*KINDS, _SHARED_MEMORY])}")
    word = layout.unsigned(value)
    values = layout.unpack(word)
    if "k" in values and values["k"] is None:
        values["k"] = KINDS[kind].dense_k * (2 if values["sparse"] else 1)
    lines = [f"0x{word:0{layout.width // 4}X}: {title}"]
    for name, field in layout.fields.items():
        meaning = spell(values[name]) if name in values else "undefined"
        lines.append(f"  {field.bits:<12}{field.label:<20}{meaning:<15}code {field.code_in(word)}")
    if stray := word & layout.reserved:
        lines.append(f"  {'other bits':<12}{'reserved':<20}0x{stray:X}")
    lines += [f"fault: {fault}" for fault in faults]
    return "\n".join(lines)
