"""The releases of LLVM that IR can be written for, and what each has."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from translator.targets.chip import Chip

if TYPE_CHECKING:
    from translator.targets.intrinsics import Signature


class Release(NamedTuple):
    """`amd_pointers` are the entries that its data layout for AMD has beyond LLVM 22's.

    `nvptx32_pointers` are those that it lists for `nvptx`, though they equal the default.
    """

    version: int
    newest_ptx: int
    named_barrier_space: int
    amd_pointers: str = ""
    nvptx32_pointers: str = ""

    def data_layout(self, chip: Chip, triple: str = "") -> str:
        if triple.partition("-")[0] == "nvptx":  # all of its pointers have 32 bits
            return chip.data_layout.replace("-p6:32:32", f"-p:32:32{self.nvptx32_pointers}")
        if chip.vendor != "amd":
            return chip.data_layout
        return chip.data_layout.replace("-i64:64", f"{self.amd_pointers}-i64:64")

    def intrinsic(self, name: str) -> "Signature | None":
        """The intrinsic that this release takes the name for. An overloaded one may have any suffix, or none."""
        return _intrinsic(self.version, name)

    def differs_on(self, name: str) -> bool:
        """Whether this release has another signature for the function than LLVM 22, or lacks it as an intrinsic."""
        if self.version == 22 or not name.startswith("llvm."):
            return False
        signature = self.intrinsic(name)
        return signature is None or signature != _intrinsic(22, name)

    def __str__(self) -> str:
        return f"LLVM {self.version}"


# This is the LLVM in llvmlite.
LLVM_22 = Release(22, newest_ptx=90, named_barrier_space=3, nvptx32_pointers="-p6:32:32-p7:32:32")
LLVM_24 = Release(  # the one in IREE 3.14
    24,
    newest_ptx=94,
    named_barrier_space=15,
    amd_pointers="".join([f"-p{space}:32:32" for space in range(10, 16)]),
)
BARRIER_BYTES = 16  # the size of a named barrier in LDS; in its own space, each takes one address
RELEASES = {release.version: release for release in (LLVM_22, LLVM_24)}


@lru_cache(maxsize=4096)
def _intrinsic(version: int, name: str) -> "Signature | None":
    from translator.targets import intrinsics  # most modules call no intrinsic by name

    if not name.startswith("llvm.") or " " in name or "\n" in name:
        return None
    stem = whole = name.removeprefix("llvm.")
    while stem:
        row = intrinsics.row(version, stem) or intrinsics.row(22, stem)
        if row and row != intrinsics.REMOVED:
            signature = intrinsics.Signature.from_row(stem, row)
            return signature if stem == whole or signature.is_overloaded else None
        stem = stem[:200].rpartition(".")[0]  # no name is that long, but its suffixes may be
    return None


def chosen_release(version: int | None, *, makes_gpu_code: bool) -> Release:
    """The LLVM of this version or, by default, 24 for a GPU's machine code and 22 for all else."""
    return RELEASES[version] if version else LLVM_24 if makes_gpu_code else LLVM_22
