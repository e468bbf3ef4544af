"""The places in a compiled kernel that can wait or go wrong, each with its op."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from translator.ir.operation import Block, Op
from translator.simulator.runtime.state import SITE_MASK, Rule
from translator.support import limits
from translator.support.problems import Problem


@dataclass(slots=True)
class Site:
    """Lanes that park here run `action`, which is compiled and takes `detail`, or else `handler`, which is Python.

    `message` and `hint` are for a site that fails, or makes a value undefined. `{0}` and `{1}` stand for its values.
    """

    op: Op | None = None
    block: Block | None = None
    rank: int = 0
    rule: Rule = Rule.ANY
    action: Callable[..., None] | None = None
    detail: Any = 0
    handler: Callable[..., None] | None = None
    message: str = ""
    hint: str = ""
    code: str = ""
    is_poll: bool = False  # whether its handler only looks, and so cannot end another thread's spin


class Sites(list[Site]):
    """Site 0 stands for none."""

    def __init__(self) -> None:
        super().__init__([Site()])
        self.waits = 0  # how many of them make lanes wait for each other
        self._ranks = 0

    def add(self, site: Site) -> int:
        if len(self) > SITE_MASK:
            raise limits.exceeded("the number of accesses and waits in a simulated kernel", SITE_MASK)
        self.append(site)
        self.place_last(site)
        return len(self) - 1

    def place_last(self, site: Site) -> None:
        self._ranks += 1
        site.rank = self._ranks


def unmodelled(what: str, hint: str | None = None) -> Problem:
    hint = hint or "docs/simulator.md says what runs; `gpu-translate --list-ops` says it for each op"
    return Problem(f"the simulator does not model {what}", code="not-simulated", hint=hint)
