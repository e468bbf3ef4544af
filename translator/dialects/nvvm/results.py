"""Works out the type of a result for an op that is built from Python, where text would have stated it."""

from __future__ import annotations

from collections.abc import Callable

from translator.ir.types import Type
from translator.opdef.draft import ALL_RESULTS, Draft


def imply_result(draft: Draft, work_out: Callable[[], Type | None]) -> None:
    """Infer the type of an op's one result. `work_out` gives None if an operand is missing: `assemble` reports that."""
    name = draft.definition.results[0].name
    if name not in draft.types and ALL_RESULTS not in draft.types and (type := work_out()):
        draft.types[name] = [type]
