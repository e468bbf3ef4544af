"""What a module is compiled for."""

from typing import NamedTuple

from translator.targets import Target
from translator.targets.chip import Vendor

_ARCH_VENDORS: dict[str, Vendor] = {"nvptx": "nvidia", "nvptx64": "nvidia", "amdgcn": "amd"}


def vendor_of(triple: str) -> Vendor:
    return _ARCH_VENDORS.get(triple.partition("-")[0], "host")


class Machine(NamedTuple):
    triple: str
    cpu: str
    features: tuple[str, ...]  # each with its sign; without the PTX version
    target: Target | None  # where the chip is in our tables
    ptx: int = 0  # 0 leaves it to LLVM
    relocation_model: str = "default"
    code_model: str = "default"

    @property
    def vendor(self) -> Vendor:
        return vendor_of(self.triple)

    def feature_list(self, newest_ptx: int) -> str:
        return f"+ptx{min(self.ptx, newest_ptx)}" if self.ptx else ",".join(self.features)

    def __str__(self) -> str:
        return self.cpu or self.triple
