"""What is known about one chip."""

from __future__ import annotations

from typing import Literal

Vendor = Literal["nvidia", "amd", "host"]

# A PTX version is written as LLVM's features write it: 88 is PTX 8.8.
PTX_VERSIONS = (32, 40, 41, 42, 43, 50, *range(60, 66), *range(70, 79), *range(80, 89), *range(90, 95))
NEWEST_PTX = PTX_VERSIONS[-1]
NEWEST_PTX_IN_LLVM = 90  # the back end adds 9.1 itself

_TRIPLES = {"nvidia": "nvptx64-nvidia-cuda", "amd": "amdgcn-amd-amdhsa", "host": ""}
_DATA_LAYOUTS = {
    "nvidia": "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
    "amd": "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32"
    "-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256"
    "-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
    "host": "",
}


def ptx_name(version: int) -> str:
    """88 as `8.8`."""
    return f"{version // 10}.{version % 10}"


class Chip:
    """A processor that code can be generated for. Fields of the other vendor are zero or empty."""

    __slots__ = (
        "features",
        "highest_ptx",
        "lowest_ptx",
        "name",
        "since",
        "sm",
        "suffix",
        "vendor",
        "wave_sizes",
    )

    def __init__(
        self,
        name: str,
        vendor: Vendor,
        *,
        sm: int = 0,
        suffix: str = "",
        lowest_ptx: int = 0,
        highest_ptx: int = 0,
        features: frozenset[str] = frozenset(),
        wave_sizes: tuple[int, ...] = (),
        since: int = 22,
    ) -> None:
        self.name = name
        self.vendor = vendor
        self.sm = sm
        self.suffix = suffix  # "a": this chip's own instructions too; "f": its family's
        self.lowest_ptx = lowest_ptx
        self.highest_ptx = highest_ptx
        self.features = features
        self.wave_sizes = wave_sizes  # the default comes first
        self.since = since  # the first release of LLVM, of those in `releases`, that knows it

    @property
    def triple(self) -> str:
        """Empty for the host, which only the back end can describe."""
        return _TRIPLES[self.vendor]

    @property
    def data_layout(self) -> str:
        """Empty for the host, which only the back end can describe."""
        return _DATA_LAYOUTS[self.vendor]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Chip {self.name}>"
