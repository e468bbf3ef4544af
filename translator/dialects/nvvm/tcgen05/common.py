"""What the ops of the fifth-generation tensor cores share: the checks of descriptors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from translator.ir.operation import Value
from translator.lowering.emitter import Emitter
from translator.support.forks import no_fork
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.blockscale import MmaKindName


def known_on_chip(ir: Emitter, value: Value) -> int | None:
    """The operand's value, where it is constant and there is a chip to judge it for."""
    return ir.integer(value) if ir.target else None


def hardware_faults(value: Value, role: str, faults: Iterable[str]) -> Iterator[Problem]:
    """Turn `translator.blockscale`'s messages about a constant into problems. A hint follows each semicolon."""
    for fault in faults:
        message, _, cure = fault.partition("; ")
        message = f"{role}: {message}" if role else message
        yield Problem(message, code="forbidden-operand", hint=cure, level="chip-warning", at=value.name)


def check_matrix_descriptor(
    ir: Emitter, value: Value, role: str, kind: MmaKindName | None = None, transposed: bool | None = None
) -> Iterator[Problem]:
    if (word := known_on_chip(ir, value)) is not None:
        with no_fork:
            from translator.blockscale import check_shared_memory_descriptor

        faults = check_shared_memory_descriptor(word, kind=kind, transposed=transposed, chip=str(ir.target))
        yield from hardware_faults(value, f"{role} {word:#x}", faults)
