"""The table of meanings. Each serves an op, an intrinsic and inline assembly alike, under the instruction's name."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from translator.ir.types import VOID, Type
from translator.simulator.code.bits import Bits, join
from translator.simulator.code.pointers import Pointer
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.support.problems import brief


@dataclass
class Instruction:
    """`operands` are the sources, each as its lanes or registers. Only a call has `types` and `returns`."""

    name: str
    operands: list[list[Bits]]
    types: Sequence[Type] = ()
    returns: Type = VOID
    addresses: set[int] = field(default_factory=set)  # the operands that PTX puts in brackets
    alignment: int = 1  # what a masked access states
    groups: Sequence[str] = ()  # of the pattern that matched its name

    @property
    def words(self) -> list[str]:
        return self.name.split(".")

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def __getitem__(self, index: int) -> Bits:
        return join(self.operands[index])

    @property
    def values(self) -> list[Bits]:
        return [join(operand) for operand in self.operands]

    @property
    def lanes(self) -> list[tuple[Bits, ...]]:
        """The operands of each lane of a vector. A scalar among vectors serves every lane."""
        count = max(map(len, self.operands))
        return list(
            zip(*[parts if len(parts) == count else parts * count for parts in self.operands], strict=True)
        )

    def pointer(self, code: ThreadCode, index: int) -> Pointer:
        return Pointer(code, self.types[index], self[index])

    def which(self, *words: str) -> str:
        """The first of its words that is one of these, or else nothing."""
        return next((word for word in self.words if word in words), "")

    def immediate(self, index: int) -> int:
        value = self[index].constant
        if value is None:
            raise unmodelled(f"{self.name} with operand {index + 1} known only at run time")
        return value


Results = Bits | Sequence[Bits] | None
Body = Callable[[ThreadCode, Instruction], Results]
First = Literal["result", "source", "both"]


class Meaning(NamedTuple):
    """`first` says what the first operand is in PTX text, unless it is an address."""

    pattern: str
    body: Body
    first: First


_TABLES: dict[str, list[Meaning]] = {"nvidia": [], "amd": [], "common": []}


def meaning(pattern: str, *words: str, first: First = "result") -> Callable[[Body], Body]:
    """The name must match the pattern, and then have only words that match one of `words`, in any order."""
    if words:
        pattern += rf"(?:\.(?:{'|'.join(words)}))*"

    def register(body: Body) -> Body:
        _TABLES[body.__module__.split(".")[3]].append(Meaning(pattern, body, first))
        return body

    return register


@cache
def _patterns(vendor: str) -> list[tuple[re.Pattern[str], Meaning]]:
    for name in (vendor, "common"):
        import_module(f"translator.simulator.meanings.{name}")
    return [(re.compile(each.pattern), each) for each in (*_TABLES[vendor], *_TABLES["common"])]


@lru_cache(maxsize=4096)
def find(vendor: str, name: str) -> tuple[Meaning, Sequence[str]]:
    for pattern, each in _patterns(vendor):
        if match := pattern.fullmatch(name):
            return each, match.groups("")
    raise unmodelled(f"'{brief(name)}'")


def perform(code: ThreadCode, instruction: Instruction) -> Sequence[Bits]:
    found, instruction.groups = find(code.target.chip.vendor, instruction.name)
    try:
        results = found.body(code, instruction)
    except (
        ValueError,
        IndexError,
        AssertionError,
    ) as error:  # no meaning checks its operands' shapes by itself
        raise unmodelled(f"'{brief(instruction.name)}' with these operands on {code.target.chip}") from error
    return [results] if isinstance(results, Bits) else results or ()


def perform_named(
    code: ThreadCode, name: str, *operands: Bits | Sequence[Bits], addresses: Sequence[int] = ()
) -> Bits:
    """Run another instruction as part of a meaning, and give its results as one value."""
    listed = [[each] if isinstance(each, Bits) else list(each) for each in operands]
    return join(perform(code, Instruction(name, listed, addresses=set(addresses))))
