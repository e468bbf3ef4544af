"""Reads the parts of one op into its draft. Templates use it, and so does syntax that is written by hand."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from translator.ir.attributes import UNIT_ATTR, Attribute, Parameters, Word, describe
from translator.ir.operation import Block, Region, Value
from translator.ir.types import Type
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft
from translator.opdef.fields import Attr, Operand
from translator.opdef.kinds import UNIT
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.problems import Problem, brief, counted
from translator.syntax.actions import BlockArgument
from translator.syntax.cursor import Cursor
from translator.syntax.kinds import scan_attribute
from translator.syntax.parse_table import PATTERNS
from translator.syntax.parser import BLANKS
from translator.syntax.scope import RegionScope

_VALUE = PATTERNS["VALUE"]
RESULT_NAMES = re.compile(
    rf"(?:{_VALUE}{BLANKS}(?::{BLANKS}[0-9]+{BLANKS})?(?:,{BLANKS}(?=%)|(?==)))++=", re.ASCII
)
_use = re.compile(rf"({_VALUE})(?:\s*(#[0-9]+))?", re.ASCII).match
_middle_uses = re.compile(rf"(?:, {_VALUE}(?=,))++").match


class OpReader:
    """`read_region` reads a region at the cursor, given the arguments that the op's text names for it."""

    def __init__(
        self,
        cursor: Cursor,
        scope: RegionScope,
        draft: Draft,
        read_region: Callable[[Sequence[BlockArgument] | None], Region],
    ) -> None:
        self.cursor, self.scope, self.draft, self.read_region = cursor, scope, draft, read_region
        # Of all the forms that were tried, the one that failed furthest into the text gives the error.
        self.furthest = -1
        self._misses: list[str | Problem] = []

    def miss(self, expected: str | Problem) -> bool:
        """Note what would have fitted at the cursor, and return False."""
        if self.cursor.pos > self.furthest:
            self.furthest, self._misses = self.cursor.pos, []
        if self.cursor.pos == self.furthest:
            self._misses.append(expected)
        return False

    def reaches(self, offset: int) -> bool:
        """Whether some form got as far as `offset`, or up to the blanks before it on its line."""
        return self.furthest >= 0 and not self.cursor.text[self.furthest : offset].strip(" \t")

    def failure(self) -> Problem:
        for miss in reversed(self._misses):
            if isinstance(miss, Problem):
                return miss
        return self.cursor.unexpected(one_of(dict.fromkeys(self._misses)), self.furthest)

    def optional_value(self, may_end_op: bool = False) -> Value | None:
        """The next `%value`. Where the op may end here, the results of the next op are left alone."""
        cursor = self.cursor
        start = cursor.ahead()
        match = _use(cursor.text, start)
        if match is None or (may_end_op and RESULT_NAMES.match(cursor.text, start)):
            return None
        cursor.pos = match.end()
        return self.scope.use(match[1] + (match[2] or ""), start)

    def value(self) -> Value:
        value = self.optional_value()
        if value is None:
            raise self.cursor.unexpected("a %value")
        return value

    def values(self) -> list[Value]:
        """Any number of values with commas between them. A comma that leads to something else is left."""
        cursor, values = self.cursor, []
        value = self.optional_value(may_end_op=True)
        while value:
            values.append(value)
            if not values[1:]:
                values += self._defined_values()
            end = cursor.pos
            value = self.optional_value() if cursor.accept(",") else None
            if value is None:
                cursor.pos = end
        return values

    def _defined_values(self) -> list[Value]:
        """Step over the middle of a list in one go, if all its values are defined. Such a list may have hundreds."""
        middle = _middle_uses(self.cursor.text, self.cursor.pos)
        values: list[Any] = list(map(self.scope.values.get, middle[0].split(", ")[1:])) if middle else []
        if not middle or None in values:
            return []
        self.cursor.pos = middle.end()
        return values

    def successor(self) -> tuple[Block, list[Value], list[Type]]:
        """`^name`, or `^name(%a, %b : i32, i32)`."""
        cursor = self.cursor
        terminal, name, start, end = cursor.token(cursor.pos)
        if terminal != "BLOCK":
            raise cursor.unexpected("a ^block")
        cursor.pos = end
        values, types = [], []
        if cursor.accept("("):
            values = self.values()
            if values:
                cursor.expect(":")
                types = cursor.known_types() or cursor.separated(cursor.type)
            cursor.expect(")")
        if len(values) != len(types):
            raise Problem(f"{name} gets {counted(len(values), 'value')} but {counted(len(types), 'type')}")
        return self.scope.block(name, start), values, types

    def set_attribute(self, key: str, value: Attribute) -> None:
        if key in self.draft.attributes:
            raise Problem(f"'{brief(key)}' is given twice", code="invalid-attribute", at=key)
        self.draft.attributes[key] = value

    def dictionary(self) -> None:
        """An optional `{key = value}`."""
        for key, value in self.cursor.optional_dictionary().items():
            self.set_attribute(key, value)

    def attributes(self) -> None:
        """Properties in every generation's place: `{k = v}`, `<{k = v}>`, `<k = v>` and `k = v` clauses."""
        cursor = self.cursor
        while True:
            start = cursor.pos
            next_character = cursor.text[(ahead := cursor.ahead()) : ahead + 1]
            if next_character == "{":
                self.dictionary()
            elif next_character == "<":
                self._property_list(cursor.parse("short"))
            elif (next_character == "," or next_character.isalpha()) and not self._clause():
                cursor.pos = start
            if cursor.pos == start:
                return

    def _property_list(self, properties: Parameters) -> None:
        clauses = self.draft.definition.clauses
        entries: list[tuple[Attribute, Attribute]] = []
        bare = list(properties.positional)
        for key, value in properties.named.items():
            if isinstance(value, tuple) and value[1:] and all(isinstance(word, Word) for word in value[1:]):
                value, *flags = value  # bare keys that follow a value were joined to it
                bare += flags
            entries.append((key, value))
        for item in bare:
            if not isinstance(item, dict | Word):
                raise Problem(f"expected a property, but found {describe(item)}", code="syntax")
            entries += item.items() if isinstance(item, dict) else [(item, UNIT_ATTR)]
        for key, value in entries:
            field = clauses.get(str(key))
            self.set_attribute(field.key if isinstance(field, Attr) else str(key), value)

    def _clause(self) -> bool:
        cursor = self.cursor
        cursor.accept(",")
        word = cursor.peek_word()
        field = self.draft.definition.clauses.get(word)
        if field is None:
            return self._unknown_clause(word)
        cursor.accept(word)
        if isinstance(field, Operand):
            self._operand_clause(field)
        elif cursor.accept("=") or cursor.sees("<"):
            if field.kind is UNIT and cursor.sees("<"):
                self.set_attribute(field.key, True)
            else:
                self.set_attribute(field.key, self._clause_value(field))
        elif field.kind is UNIT:
            self.set_attribute(field.key, True)
        else:
            cursor.expect("(")
            self.set_attribute(field.key, self._clause_value(field))
            cursor.expect(")")
        return True

    def _unknown_clause(self, word: str) -> bool:
        cursor, clauses = self.cursor, self.draft.definition.clauses
        if word and "." not in word and clauses:
            start = cursor.ahead()
            if cursor.accept(word) and cursor.sees("="):
                problem = Problem(f"there is no clause '{word}'", code="unknown-attribute", offset=start)
                problem.hint = lambda: did_you_mean(word, clauses)
                cursor.pos = start
                self.miss(problem)
        return False

    def _clause_value(self, field: Attr[Any]) -> Attribute:
        value = scan_attribute(field.kind, self.cursor)
        if value is None:
            raise self.cursor.unexpected(field.kind.description)
        return value

    def _operand_clause(self, field: Operand[Any]) -> None:
        if self.draft.values.get(field.name):
            raise Problem(f"'{field.clause}' is given twice", code="syntax")
        if self.cursor.accept("="):
            self.draft.values[field.name] = [self.value()]
        else:
            self.draft.values[field.name] = self.cursor.bracketed("[]", self.value)

    def generic_form(
        self, start: int, uses: list[str], successors: list[str], properties: dict[str, Attribute]
    ) -> None:
        """The rest of the generic form, given what the grammar read of its head."""
        cursor, draft = self.cursor, self.draft
        draft.values[ALL_OPERANDS] = [self.scope.use(name, start) for name in uses]
        draft.successors = [self.scope.block(name, start) for name in successors]
        draft.attributes = properties
        if cursor.sees("("):
            draft.regions = cursor.bracketed("()", lambda: self.read_region(None))
        self.dictionary()
        cursor.expect(":")
        draft.types[ALL_OPERANDS], draft.types[ALL_RESULTS] = cursor.signature()
