"""Checks descriptors that are only partly constant, and the alignment of the tiles that they describe."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from translator.analysis.known_bits import KnownBits
from translator.analysis.values import Fact, Values
from translator.blockscale import check_shared_memory_descriptor
from translator.blockscale.kinds import KINDS, MmaKindName
from translator.blockscale.shared_memory import LAYOUT, PATTERN_BYTES
from translator.dialects.nvvm.chips import SM_107
from translator.dialects.nvvm.tcgen05.common import hardware_faults
from translator.dialects.nvvm.tcgen05.memory import Copy
from translator.dialects.nvvm.tcgen05.mma import TensorCoreMma
from translator.ir.operation import Op, Value
from translator.ir.types import I64
from translator.lowering.module import ModuleBuilder
from translator.support.problems import Problem, brief

_SWIZZLE, _VERSION, _BASE_OFFSET = (LAYOUT.fields[name] for name in ("swizzle", "version", "base_offset"))
_UNIT_BYTES, _ROW_BYTES = 16, 128
_SHARED_SPACE = 3


def descriptor_problems(op: Op, values: Values, module: ModuleBuilder) -> Iterator[Problem]:
    if module.target is None or SM_107.met_by(
        module.target
    ):  # `blockscale` does not know this family's descriptors
        return
    if isinstance(op, Copy):
        yield from _matrix_problems(op.source, "the source's", values.fact(op.source), None, None, module)
    elif isinstance(op, TensorCoreMma):
        kind: Any = str(op.properties["kind"])
        word = values.fact(op.descriptor).bits
        fields = KINDS[kind].layout.fields
        for field in fields.values() if word.value is None else ():
            if word.knows(field.mask):
                faults = field.code_faults(field.code_in(word.ones), KINDS[kind].layout.owner)
                yield from hardware_faults(op.descriptor, "instruction descriptor", faults)
        for letter, matrix in (("A", op.a), ("B", op.b)):
            bit = fields[f"transpose_{letter.lower()}"].mask
            transposed = bool(word.ones & bit) if word.knows(bit) else None
            if matrix.type is I64:
                yield from _matrix_problems(
                    matrix, f"{letter}'s", values.fact(matrix), kind, transposed, module
                )


def _matrix_problems(
    value: Value,
    owner: str,
    fact: Fact,
    kind: MmaKindName | None,
    transposed: bool | None,
    module: ModuleBuilder,
) -> Iterator[Problem]:
    if fact.bits.value is not None:  # the op checks a constant itself
        return
    word = _legal_where_unknown(fact.bits)
    kind = kind if fact.bits.knows(_SWIZZLE.mask) else None
    faults = check_shared_memory_descriptor(word, kind=kind, transposed=transposed, chip=str(module.target))
    yield from hardware_faults(value, f"{owner} descriptor", faults)
    swizzle = LAYOUT.unpack(word).get("swizzle")
    has_no_base_offset = fact.bits.zeros & _BASE_OFFSET.mask == _BASE_OFFSET.mask
    tile = module.symbols.get(fact.base) if isinstance(fact.base, str) else None
    if swizzle in PATTERN_BYTES and has_no_base_offset and tile and 1 << fact.shift == _UNIT_BYTES:
        for message, hint in _misalignments(tile, fact.offset.shift_left(fact.shift), str(swizzle), module):
            yield Problem(
                f"{owner} tile {message}",
                code="misaligned-tile",
                hint=hint,
                level="chip-warning",
                at=value.name,
            )


def _legal_where_unknown(bits: KnownBits) -> int:
    """A word with the known fields, in which no other can be at fault, alone or beside those."""
    word = bits.ones
    if not bits.knows(_VERSION.mask):
        word = word & ~_VERSION.mask | 1 << _VERSION.low
    if not bits.knows(_SWIZZLE.mask):
        word &= ~(_SWIZZLE.mask | LAYOUT.fields["leading_is_address"].mask)
    return word


def _misalignments(
    tile: Any, offset: KnownBits, swizzle: str, module: ModuleBuilder
) -> Iterator[tuple[str, str]]:
    if tile.name != "llvm.mlir.global" or tile.address_space != _SHARED_SPACE:
        return
    needed, name = PATTERN_BYTES[swizzle], f"@{brief(tile.label)}"
    alignment = tile.alignment or module.layout.alignments(tile.type)[1]
    if _is_dynamic(tile) and all(_is_dynamic(each) for each in _shared_variables(module)):
        alignment = needed  # with no static shared memory before it, it starts at a multiple of 1024
    # Padding that is worked out at run time would leave the lowest bit that the alignment lacks unknown.
    if alignment < needed and offset.knows(max(alignment, _UNIT_BYTES)):
        message = (
            f"is in {name}, which is aligned to {alignment} bytes, but the swizzle {swizzle} needs {needed}"
        )
        yield message, f"give {name} the alignment {needed}"
    elif alignment >= needed and offset.ones & (needed - _ROW_BYTES):
        message = f"starts at an offset in {name} that is not aligned to {needed} bytes, as the swizzle {swizzle} needs"
        yield message, f"move it to a multiple of {needed}, or set the descriptor's base offset"


def _shared_variables(module: ModuleBuilder) -> list[Any]:
    variables: list[Any] = [op for op in module.symbols.values() if op.name == "llvm.mlir.global"]
    return [variable for variable in variables if variable.address_space == _SHARED_SPACE]


def _is_dynamic(variable: Any) -> bool:
    return str(variable.linkage) == "external" and variable.value is None and not variable.regions[0].blocks
