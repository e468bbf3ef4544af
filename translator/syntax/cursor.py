"""A place in the text, with the steps that templates and hand-written syntax are made of."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

from translator.ir.attributes import Attribute, Opaque, Parameters
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import Signature, Type
from translator.syntax.parse_table import PATTERNS
from translator.syntax.parser import BLANKS, Parser, type_text

Item = TypeVar("Item")

_blanks = re.compile(BLANKS).match
_word = re.compile(PATTERNS["WORD"], re.ASCII).match
# A dictionary of only numbers, words, scalar types and cases of enums. Its commas all stand between entries, and
# those mean the same in every file, so they may be cached.
_plain_dictionary = re.compile(r'\{((?:[^{}[("#!</\n]++|#\w++\.[\w.]++<\w++>)*+)\}').match
_up_to_parenthesis = re.compile(r"[^(){\n]++(?=\))").match
_MARKS = frozenset([*",:=()[]{}<>", "->"])  # these start no word
_NOUNS = {"operand_type": "a type", "attribute": "an attribute", "short": "an attribute"}


class Cursor(Parser):
    """Methods named `accept` or `optional` leave the cursor where it was if they find nothing; others raise."""

    def ahead(self) -> int:
        """The offset of the next token."""
        pos, text = self.pos, self.text
        while pos < len(text) and text[pos] in " \t\r\n":
            pos += 1
        return _blanks(text, pos).end() if text.startswith("//", pos) else pos  # type: ignore[union-attr]

    def sees(self, start: str | tuple[str, ...]) -> bool:
        return self.text.startswith(start, self.ahead())

    def accept(self, literal: str) -> bool:
        """Step over this keyword or punctuation, if it comes next."""
        start = self.ahead()
        if not self.text.startswith(literal, start):
            return False
        if literal not in _MARKS and (word := _word(self.text, start)) and word[0] != literal:
            return False
        self.pos = start + len(literal)
        return True

    def expect(self, literal: str) -> None:
        if not self.accept(literal):
            raise self.unexpected(f"'{literal}'")

    def peek_word(self) -> str:
        """The bare word that comes next, or an empty string."""
        word = _word(self.text, self.ahead())
        return word[0] if word else ""

    def parse(self, symbol: str) -> Any:
        """Read one of the grammar's start symbols."""
        found = self.optional(symbol)
        if found is None:
            raise self.unexpected(_NOUNS.get(symbol, f"a {symbol.replace('_', ' ')}"))
        return found

    def optional_type(self) -> Type | None:
        start = self.ahead()
        if known := self.known_type(start):
            return known
        guess = type_text(self.text, start)
        lookups, mark = self.actions.names.lookups, self.actions.names.expansion_mark()
        parsed: Type | None = self.optional("operand_type")
        if parsed and guess and guess.end() == self.pos and mark == self.actions.names.expansion_mark():
            self.cache.add(guess[0], parsed, is_shareable=lookups == self.actions.names.lookups)
        return parsed

    def known_types(self) -> list[Type]:
        """Step over the list of types up to the next `)`, if the grammar has read each in its usual spelling."""
        listed = _up_to_parenthesis(self.text, self.ahead())
        texts = listed[0].split(", ") if listed else []
        for text in set(texts):
            type = self.cache.entries.get(text)
            if type is None or type.mlir != text or type.named_structs:
                return []
        self.pos = listed.end() if listed else self.pos
        return list(map(self.cache.entries.__getitem__, texts))

    def type(self) -> Type:
        type = self.optional_type()
        if type is None:
            raise self.unexpected("a type")
        return type

    def separated(self, item: Callable[[], Item]) -> list[Item]:
        """One or more items with commas between them."""
        items = [item()]
        while self.accept(","):
            items.append(item())
        return items

    def bracketed(self, brackets: str, item: Callable[[], Item]) -> list[Item]:
        """Any number of items with commas between them, inside a pair such as `()`."""
        self.expect(brackets[0])
        if self.accept(brackets[1]):
            return []
        items = self.separated(item)
        if not self.accept(brackets[1]):
            raise self.unexpected(f"',' or '{brackets[1]}'")
        return items

    def signature(self) -> tuple[list[Type], list[Type]]:
        """`(inputs) -> outputs`."""
        if self.sees("!"):
            start, alias = self.pos, self.type()
            if not isinstance(alias, Signature):
                raise self.unexpected("a function type", start)
            return list(alias.inputs), list(alias.outputs)
        inputs = self.known_tuple() or self.bracketed("()", self.type)
        self.expect("->")
        return inputs, self.bracketed("()", self.type) if self.sees("(") else [self.type()]

    def known_tuple(self) -> list[Type]:
        """`known_types` with the parentheses around them."""
        start = self.pos
        types = self.known_types() if self.accept("(") else []
        self.pos = self.pos + len(")") if types else start
        return types

    def optional_dictionary(self) -> dict[str, Attribute]:
        start = self.ahead()
        if not self.text.startswith("{", start) or self.text.startswith("{-#", start):
            return {}
        plain = _plain_dictionary(self.text, start)
        texts = plain[1].split(",") if plain else []
        if plain and (known := self._known_entries(texts, start + 1)):
            self.pos = plain.end()
            return known
        parsed: dict[str, Attribute] = self.parse("dictionary")
        for text, entry in zip(texts, parsed.items(), strict=False):
            if not isinstance(entry[1], Opaque):
                self.cache.add("{" + text, entry, is_shareable=True)
        return parsed

    def _known_entries(self, texts: list[str], offset: int) -> dict[str, Attribute] | None:
        entries: dict[str, Attribute] = {}
        for text in texts:
            key, value = self.cache.entries.get("{" + text, (None, None))
            if key is None or key in entries:
                return None
            if isinstance(value, Parameters):  # it has a place in the text, and depends on the dialects
                if not self.actions.is_ours(value.name):
                    return None
                value = Parameters(value.name, value.positional, None, offset + text.index("#"))
            entries[key] = value
            offset += len(text) + 1
        return entries

    def optional_location(self) -> Location:
        found: Location | None = self.optional("location") if self.sees("loc") else None
        return found or UNKNOWN_LOCATION
