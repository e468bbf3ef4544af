"""Which intrinsics llvmlite's LLVM 22 must see only under temporary names."""

from __future__ import annotations

from translator.targets.intrinsics.upgrades import is_interim
from translator.targets.releases import LLVM_22, LLVM_24, Release


def is_later(name: str) -> bool:
    """Whether only LLVM 24 reads the intrinsic. LLVM 22 may take it for an overload of one with a shorter name."""
    earlier, later = LLVM_22.intrinsic(name), LLVM_24.intrinsic(name)
    if later is None:
        return is_interim(name)
    return earlier is None or len(later.name) > len(earlier.name)


def has_changed(name: str) -> bool:
    """Whether the releases give the name different signatures. LLVM 22's printer aborts on a call in the later one."""
    return is_foreign(name, LLVM_24) and not is_later(name)


def is_foreign(name: str, release: Release) -> bool:
    """Whether LLVM 22 would refuse or misread a call that is right for this release."""
    return is_later(name) or release.intrinsic(name) not in (None, LLVM_22.intrinsic(name))
