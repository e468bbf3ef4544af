"""The few ways in which descriptors differ from chip to chip."""

from __future__ import annotations

# The chips that this package's tables describe. sm_101 is the older name of sm_110.
_DESCRIBED = ("sm_100", "sm_101", "sm_103", "sm_110")

K96_CHIP = "sm_103a"


def _is_described(chip: str) -> bool:
    return chip.rstrip("af") in _DESCRIBED


def has_wgmma(chip: str | None) -> bool:
    return chip in ("sm_90", "sm_90a")


def lacks_k96(chip: str | None) -> bool:
    """Whether `chip` is known to lack K = 96, and the absolute leading address that serves it."""
    return chip is not None and _is_described(chip) and chip != K96_CHIP


def judged_bits(word: int, chip: str | None, used_by_later_chips: int) -> int:
    """`word` without the reserved bits that may have a meaning on `chip`."""
    if chip is None:
        return word & ~used_by_later_chips
    return word if _is_described(chip) else 0
