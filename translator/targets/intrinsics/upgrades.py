"""How a call in an earlier release's spelling becomes one in LLVM 24's, as rows that also serve the other way.

An intrinsic needs no row if the same arguments fit both releases, even under another suffix.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from translator.targets import intrinsics

_SAME_NAME = r"\g<0>"


class Added(NamedTuple):
    """An argument that the earlier form lacks, at its `position` in the later one; -1 is the last.

    `value` keeps the earlier meaning. Any other asks for the `feature` or, if there is none, for another row.
    The type is the later signature's.
    """

    position: int
    feature: str
    value: int = 0


class Upgrade(NamedTuple):
    """`pattern` matches the earlier name without `llvm.` or overloads, and `name` is the later one, as a template.

    `dropped` are positions in the earlier form of arguments that mean nothing any more, and `negating` those of
    dropped flags that negate the argument after them. An argument or result whose type differs is converted: an `i32`
    is a `<1 x i32>`, or is widened to an `i64`; and a named barrier's address in LDS is 16 times its
    address in space 15.

    `by_reader` says that LLVM 24 does all this by itself, as it reads IR text or bitcode.
    """

    pattern: str
    added: Sequence[Added] = ()
    name: str = _SAME_NAME
    dropped: Sequence[int] = ()
    negating: Sequence[int] = ()
    by_reader: bool = True


_FIFTH_GROUP = Added(4, "a fifth group of a tensor descriptor")
_EXCLUSIVE = Added(-1, "exclusive allocation of tensor memory")
_MULTICAST = "multicast mbarriers"
_VALID_PATTERN = Added(-1, "valid-data patterns for bulk copies")
_IGNORED_BYTES = [Added(position, "ignoring bytes at the ends of a bulk copy") for position in (4, 5, 8)]
_NARROW = r"(ff|b?f16x2)\.to\.e\dm\dx2\..+|ff?2b?f16(x2)?\.r[nz].*"

UPGRADES = (
    Upgrade(r"lifetime\.(start|end)", dropped=[0]),
    Upgrade(r"amdgcn\.(wait\.)?asyncmark", [Added(-1, "marks for chosen stages of a copy")]),
    Upgrade(
        r"amdgcn\.s\.(barrier\.(init|join|signal\.var)|wakeup\.barrier|get\.named\.barrier\.state)",
        by_reader=False,
    ),
    Upgrade(r"amdgcn\.make\.buffer\.rsrc"),
    Upgrade(r"amdgcn\.tensor\.(load\.to|store\.from)\.lds", [_FIFTH_GROUP], by_reader=False),
    Upgrade(
        r"(amdgcn\.tensor\.(load\.to|store\.from)\.lds)\.d2",
        [Added(2, "a third group"), Added(3, "a fourth group"), _FIFTH_GROUP],
        r"\1",
        by_reader=False,
    ),
    # LLVM 24 reads this form, but drops the flags even where they are set.
    Upgrade(r"amdgcn\.wmma\.b?f\w+\.16x16x(32\.b?f16|4\.f32)", negating=[0, 2], by_reader=False),
    Upgrade(r"nvvm\.tcgen05\.(ld|st)\.\w+\.x1", by_reader=False),
    Upgrade(r"nvvm\.tcgen05\.mma\.(?!ws)(?!.*decompress_b).+", [Added(-1, "a collector for matrix B")]),
    Upgrade(r"(nvvm\.tcgen05\.alloc)(\.shared)?(\.cg[12])", [_EXCLUSIVE], r"\1\3"),
    Upgrade(r"nvvm\.tcgen05\.dealloc\.cg[12]", [_EXCLUSIVE]),
    Upgrade(r"(nvvm\.tcgen05\.commit(\.mc)?)(\.shared)?(\.cg[12])", name=r"\1\4"),
    Upgrade(r"(nvvm\.mbarrier\.init)(\.shared)?", [Added(-1, "other layouts of an mbarrier")], r"\1"),
    Upgrade(r"nvvm\.mbarrier\..+\.space\.cluster", [Added(-2, _MULTICAST), Added(-1, _MULTICAST)]),
    Upgrade(
        r"nvvm\.cp\.async\.bulk\.(global\.to\.shared\.cluster|tensor\.g2s\.(?!.*override).+)",
        [_VALID_PATTERN],
    ),
    Upgrade(r"nvvm\.cp\.async\.bulk\.global\.to\.shared\.cta", [*_IGNORED_BYTES, _VALID_PATTERN]),
    Upgrade(r"(nvvm\.st\.bulk)(\.shared\.cta)?", name=r"\1"),
    Upgrade(rf"nvvm\.({_NARROW})", [Added(-1, "the pzo mode")]),
    *[
        Upgrade(
            rf"(nvvm\.cp\.async\.bulk\.tensor\.reduce)\.{operation}(\..+)",
            [Added(-2, "", number)],
            r"\1\2",
        )
        for number, operation in enumerate(["add", "min", "max", "inc", "dec", "and", "or", "xor"])
    ],
    *[
        Upgrade(
            rf"nvvm\.f?(add|mul|ma)\.{mode}(?!\.(?:ftz|sat)\..*bf16)((\.ftz)?(\.sat|\.relu)?)\.(f|d|(v2)?b?f16(x2)?)",
            [Added(-1, "", number)],
            r"nvvm.f\1\2",
        )
        for number, mode in enumerate(["rz", "rn", "rp", "rm"])
    ],
)

# Intrinsics of LLVM 22 that have no row, and that LLVM 24 either refuses or takes for an undefined function.
# It turns every other one that it dropped into instructions, or into a successor, as it reads.
_WITHOUT_UPGRADE = (
    r"amdgcn\.(flat|global)\.load\.monitor\..+|nvvm\.internal\.addrspace\.wrap|nvvm\.fma\.rn\.(ftz|sat)\..*bf16(x2)?"
    r"|loop\.dependence\..+"
)
# Intrinsics that were dropped before LLVM 22. Both releases turn them into their successors as they read.
_OBSOLETE = (
    r"nvvm\.(barrier0(\.(popc|and|or))?|barrier|barrier\.n|bar\.sync|barrier\.sync(\.cnt)?)"
    r"|nvvm\.(ex2\.approx(\.ftz)?\.[fd]|abs\.bf16(x2)?|fabs\.(ftz\.)?f|fabs\.d|atomic\.load\.(inc|dec)\.32\.p\d+)"
)
# Intrinsics that came after LLVM 22 and were renamed before LLVM 24, which upgrades them as it reads.
_INTERIM = r"nvvm\.(add|mul)\.rn(\.ftz)?\.sat\.(v2)?f16"


def upgrade_of(name: str) -> tuple[str, Upgrade] | None:
    """The row for an earlier name that has no suffixes of overloads, and the later name, which has none either."""
    name = name.removeprefix("llvm.")
    for pattern, row in _compiled_rows():
        if match := pattern.fullmatch(name):
            return f"llvm.{name if row.name == _SAME_NAME else match.expand(row.name)}", row
    return None


@cache
def _compiled_rows() -> list[tuple[re.Pattern[str], Upgrade]]:
    return [(re.compile(row.pattern), row) for row in UPGRADES]


def predecessors(name: str) -> list[tuple[str, Upgrade]]:
    """The names that `upgrade_of` turns into this one, of those that differ between the releases."""
    return _predecessors(intrinsics.table_of(name.removeprefix("llvm."))).get(name, [])


@cache
def _predecessors(table: str) -> dict[str, list[tuple[str, Upgrade]]]:
    found: dict[str, list[tuple[str, Upgrade]]] = {}
    for earlier in intrinsics.names(24, table):
        if upgrade := upgrade_of(earlier):
            found.setdefault(upgrade[0], []).append((f"llvm.{earlier}", upgrade[1]))
    return found


def has_no_upgrade(name: str) -> bool:
    """Whether LLVM 24 cannot compile a call of this intrinsic in LLVM 22's spelling, nor has another spelling."""
    return re.fullmatch(_WITHOUT_UPGRADE, name.removeprefix("llvm.")) is not None


def is_obsolete(name: str) -> bool:
    return re.fullmatch(_OBSOLETE, name.removeprefix("llvm."), re.ASCII) is not None


def is_interim(name: str) -> bool:
    return re.fullmatch(_INTERIM, name.removeprefix("llvm.")) is not None
