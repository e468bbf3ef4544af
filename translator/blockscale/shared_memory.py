"""The 64-bit descriptor of a matrix in shared memory, as `tcgen05.mma`, `tcgen05.cp` and `wgmma` take it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from translator.blockscale.bitfields import FLAG, Field, Layout, refuse
from translator.blockscale.chips import K96_CHIP, has_wgmma, judged_bits, lacks_k96
from translator.blockscale.kinds import MmaKindName, kind_named

Swizzle = Literal["none", "32b", "64b", "128b", "128b_atom_32b"]

_BYTES = range(0, 1 << 18, 16)
_VERSION = 1
_ATOM_32B = 1
_SWIZZLE = Field(
    "swizzle", "swizzle", 61, 63, {0: "none", _ATOM_32B: "128b_atom_32b", 2: "128b", 4: "64b", 6: "32b"}
)

# The bytes after which each swizzle's pattern repeats, and to which a tile must be aligned.
PATTERN_BYTES = {"128b_atom_32b": 1024, "128b": 1024, "64b": 512, "32b": 256}

LAYOUT = Layout(
    "a shared-memory descriptor",
    64,
    Field("start_address", "start address", 0, 13, _BYTES),
    Field("leading_offset", "leading offset", 16, 29, _BYTES),
    Field("stride_offset", "stride offset", 32, 45, _BYTES),
    Field("version", "version", 46, 48, {_VERSION: _VERSION}),
    Field("base_offset", "base offset", 49, 51, range(8)),
    Field("leading_is_address", "leading is address", 52, 52, FLAG),
    _SWIZZLE,
)


class SharedMemoryDescriptor(NamedTuple):
    """Where a matrix lies in shared memory. The address and both offsets are in bytes."""

    start_address: int
    leading_offset: int
    stride_offset: int
    swizzle: Swizzle = "none"
    base_offset: int = 0  # (pattern start >> 7) & 7, where the swizzle pattern is not aligned
    leading_is_address: bool = False

    def encode(
        self, *, kind: MmaKindName | None = None, transposed: bool | None = None, chip: str | None = None
    ) -> int:
        """The descriptor as an unsigned integer. Raises ValueError if no op with this context accepts it.

        For sm_90 it is wgmma's, which has the same fields in the same bits, but for those that tcgen05 added.
        """
        values = self._asdict() | {"version": _VERSION}
        refuse(
            fault
            for name, field in LAYOUT.fields.items()
            for fault in field.value_faults(values[name], LAYOUT.owner)
        )
        word = LAYOUT.pack(values)
        if has_wgmma(chip):
            if self.swizzle == "128b_atom_32b":
                refuse(["wgmma has no swizzle with 32-byte atoms; use none, 32b, 64b or 128b"])
            if self.leading_is_address:
                refuse(["wgmma has no leading address; use a leading offset"])
            return word & ~LAYOUT.fields["version"].mask
        refuse(check_shared_memory_descriptor(word, kind=kind, transposed=transposed, chip=chip))
        return word

    @classmethod
    def decode(cls, value: int) -> SharedMemoryDescriptor:
        """The fields of `value`, legal together or not. Raises ValueError for bits with no meaning."""
        word = LAYOUT.unsigned(value)
        refuse([*LAYOUT.code_faults(word), *LAYOUT.reserved_faults(word)])
        values = LAYOUT.unpack(word)
        del values["version"]
        return cls(**values)


def check_shared_memory_descriptor(
    value: int, *, kind: MmaKindName | None = None, transposed: bool | None = None, chip: str | None = None
) -> list[str]:
    """The faults of `value` as an operand of an MMA of this `kind`, which reads it `transposed` or not."""
    word = LAYOUT.unsigned(value)
    return [
        *LAYOUT.code_faults(word),
        *_transposition_faults(_SWIZZLE.code_in(word), kind, transposed),
        *_leading_address_faults(word, transposed, chip),
        *LAYOUT.reserved_faults(judged_bits(word, chip, used_by_later_chips=0)),
    ]


def check_swizzle(code: int, *, kind: MmaKindName | None = None, transposed: bool | None = None) -> list[str]:
    """The faults of a swizzle code on its own, as `nvvm.tcgen05.mma_smem_desc` takes it."""
    return [*_SWIZZLE.code_faults(code, LAYOUT.owner), *_transposition_faults(code, kind, transposed)]


def _transposition_faults(swizzle: int, kind: MmaKindName | None, transposed: bool | None) -> Iterator[str]:
    if kind is None:
        return
    owner = kind_named(kind).layout.owner
    if transposed and kind == "tf32" and swizzle != _ATOM_32B:
        yield f"a transposed operand of {owner} needs swizzle code 1 (32-byte atoms), not {swizzle}"
    elif transposed and kind != "tf32" and swizzle == _ATOM_32B:
        yield f"a transposed operand of {owner} cannot have swizzle code 1 (32-byte atoms); use 0, 2, 4 or 6"


def _leading_address_faults(word: int, transposed: bool | None, chip: str | None) -> Iterator[str]:
    values = LAYOUT.unpack(word)
    if not values["leading_is_address"]:
        return
    if transposed or values.get("swizzle") != "128b" or values["base_offset"]:
        yield "a leading address (bit 52) needs a K-major operand, the 128-byte swizzle and base offset 0"
    if lacks_k96(chip):
        yield f"{chip} has no leading address (bit 52); use a leading offset, or target {K96_CHIP}"
