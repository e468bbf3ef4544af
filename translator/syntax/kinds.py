"""Reads an attribute where an op's custom form places it."""

from __future__ import annotations

from typing import Any

from translator.ir.attributes import Attribute
from translator.opdef.kinds import AttrKind, T
from translator.syntax.cursor import Cursor


class ScannedKind(AttrKind[T]):
    """A kind whose custom form is more than one symbol of the grammar. It overrides `scan`."""

    def scan(self, cursor: Cursor) -> Attribute | None:
        return cursor.optional(self.grammar_symbol)  # type: ignore[no-any-return]


def scan_attribute(kind: AttrKind[Any], cursor: Cursor) -> Attribute | None:
    """The raw attribute of this kind that starts at the cursor, or None."""
    return kind.scan(cursor) if isinstance(kind, ScannedKind) else cursor.optional(kind.grammar_symbol)
