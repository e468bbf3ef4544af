"""The names and signatures of LLVM's intrinsics, as tables that load one target at a time.

`llvm22/` lists every intrinsic of LLVM 22. `llvm24/` lists only those that differ in LLVM 24, with `-` for one that
is gone. `tests/reference/intrinsic_tables.py` writes both. A row is a name, a result and the parameters:

    i32 v4f16 p3 {f32,f32}  a fixed type, spelt as in the name of an overloaded intrinsic; a literal struct
    #i32  #i32[0,4)         an immediate: the argument must be a constant, here from 0 to 3
    i32*4  ...              four in a row; any further arguments
    $0:vector-int           an overload, of that kind. The full name lists the overloads, in order
    $1:pointers($0)         an overload that is a vector of as many pointers as $0 has elements
    $0  element($0)         the same type as that overload; its element
    lanes($0,i1)            the second type, as a vector of the same length if the overload is one
    extend($0) truncate($0) with elements of twice or half the width
    halves($0) quarters($0) with each element split in two or four
    bits($0)  part($0,2)    with integers of the same width as elements; with half of the elements
"""

from functools import cache
from typing import NamedTuple, Self

from translator.support.package_files import package_text

_TARGETS = frozenset(
    {"aarch64", "amdgcn", "arm", "bpf", "dx", "hexagon", "loongarch", "mips", "nvvm", "ppc", "r600", "riscv"}
    | {"s390", "spv", "ve", "wasm", "x86", "xcore"}
)
REMOVED = "-"


class Signature(NamedTuple):
    """`name` starts with `llvm.`, and lacks the suffixes of overloads. `immediates` are positions of parameters.

    `ranges` has the position and the legal values of each immediate that is limited.
    """

    name: str
    result: str
    parameters: tuple[str, ...]
    immediates: tuple[int, ...]
    variadic: bool
    ranges: tuple[tuple[int, range], ...]

    @classmethod
    def from_row(cls, name: str, row: str) -> Self:
        result, *runs = row.split()
        words = [
            word for run in runs for word, _, count in [run.partition("*")] for _ in range(int(count or 1))
        ]
        parameters = tuple([word.removeprefix("#").partition("[")[0] for word in words if word != "..."])
        immediates = tuple([position for position, word in enumerate(words) if word[0] == "#"])
        limits = [(position, words[position].partition("[")[2][:-1]) for position in immediates]
        ranges = tuple([(position, range(*map(int, text.split(",")))) for position, text in limits if text])
        return cls(f"llvm.{name}", result, parameters, immediates, "..." in words, ranges)

    @property
    def is_overloaded(self) -> bool:
        return any(":" in word for word in (self.result, *self.parameters))


def table_of(name: str) -> str:
    """The table that would list the intrinsic, whose name is given without `llvm.`."""
    target = name.partition(".")[0]
    return target if target in _TARGETS else "generic"


def file_of(version: int, table: str) -> str:
    """The tables of the host's and other processors are compressed: they only serve to check a user's own calls."""
    return f"llvm{version}/{table}.txt" + ".gz" * (table not in ("generic", "amdgcn", "nvvm"))


@cache
def _text(version: int, table: str) -> str:
    text = package_text(__name__, file_of(version, table))  # none if the release changed nothing here
    return text and f"\n{text}"


def row(version: int, name: str) -> str | None:
    """What follows the name in that release's own table. Searching the text is quicker than splitting all of it."""
    text = _text(version, table_of(name))
    start = text.find(f"\n{name} ")
    return None if start < 0 else text[start + len(name) + 2 : text.index("\n", start + 1)]


def names(version: int, table: str) -> list[str]:
    """The names in that release's own table, without `llvm.`."""
    return [line.partition(" ")[0] for line in _text(version, table).split("\n") if line]
