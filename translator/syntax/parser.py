"""Runs the grammar's table over the text, from any offset and for as long as the grammar can go on."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from translator.ir.types import Type
from translator.support import limits
from translator.support.cache import FileCache
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief
from translator.syntax.actions import Actions
from translator.syntax.parse_table import LITERALS, PATTERNS, REDUCTIONS, RULES, SHIFTS, STARTS

BLANKS = r"[ \t\r\n]*+(?://[^\r\n]*+[ \t\r\n]*+)*+"
END = "end of the input"

_PUNCTUATION = sorted((text for text in LITERALS if not text[0].isalpha()), key=len, reverse=True)
_KEYWORDS = frozenset(LITERALS).difference(_PUNCTUATION)
_ALTERNATIVES = [*PATTERNS.values(), *(re.escape(text) for text in _PUNCTUATION if text[1:]), ".", "$"]
# An empty group after each alternative tells which one matched. Groups around them would make `re` try each in turn.
_next_token = re.compile(f"{BLANKS}()(?:{'()|'.join(_ALTERNATIVES)}())", re.ASCII | re.DOTALL).match
_TERMINALS = ["", "", *PATTERNS, *[""] * len(_ALTERNATIVES)]  # by group; punctuation is named by its text


def _picker(length: int, kept: list[int]) -> Callable[[list[Any]], Sequence[Any]]:
    """A function that takes a rule's kept parts from the top of the stack."""
    places = [index - length for index in kept]
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1 or None) if places else slice(0))


_RULES = [
    (name, length, _picker(length, kept), getattr(Actions, action) if action else None)
    for name, length, kept, action in RULES
]
_REDUCTIONS = [None if rule is None else _RULES[rule] for rule in REDUCTIONS]
# A file may have a location for every op, and most are one token, whose rule needs no stack.
_WHOLE_LOCATIONS = {
    terminal: rule[3]
    for terminal, state in SHIFTS[STARTS["location"][0]].items()
    if (rule := _REDUCTIONS[state]) and rule[3]
}
# A guess at where a type ends. It only picks the text to look up: the grammar alone adds to the cache.
type_text = re.compile(
    r"[!a-z][\w$.]*+(?:<[^<>\n]*+(?:<[^<>\n]*+(?:<[^<>\n]*+>[^<>\n]*+)*+>[^<>\n]*+)*+>|(?!\s*[</-]))"
).match
# A list of plain numbers may have millions, so it is taken in one step. The result is what the rules would build.
_NUMBER = f"(?>{PATTERNS['FLOAT']}|{PATTERNS['INTEGER']})"
_NUMBER_ROW = rf"\[([ \t\r\n]*+{_NUMBER}(?:,[ \t\r\n]*+{_NUMBER})*+)\]"
_TYPE_STARTS = frozenset(["SCALAR", "SHAPED", "!llvm."])
_DEEPEST_STACK = 4 * limits.NESTING
_SLOTS_PER_LEVEL = 10  # the most that one level of a type puts on the stack
_LIST_ACTIONS = Actions.first, Actions.more
_LONGEST_ITEM = 64  # of a list, for it to be cached
_OPAQUE_WORDS = {"tuple": "OPAQUE_TYPE", "affine_set": "OPAQUE_ATTRIBUTE"}
_OPAQUE_TERMINALS = ("TYPE_NAME", "HASH_NAME")
_NOUNS = {
    "WORD": "a name",
    "INTEGER": "an integer",
    "STRING": "a string",
    "VALUE": "a %value",
    "BLOCK": "a ^block",
}
_CLOSERS = {"<": ">", "(": ")", "[": "]", "{": "}"}


class Parser:
    """`pos` is the offset of the first character that has not been read.

    `cache` holds what the grammar has made of types and dictionaries, by their text.
    """

    def __init__(self, text: str, actions: Actions, cache: FileCache[Any]) -> None:
        self.text, self.actions, self.cache, self.pos = text, actions, cache, 0

    def known_type(self, start: int) -> Type | None:
        """Step over the type that starts here, if the grammar has read the same text before."""
        guess = type_text(self.text, start)
        type: Type | None = self.cache.entries.get(guess[0]) if guess else None
        if guess and type:
            self.pos = guess.end()
            # A spelling other than the type's own may hold an alias, so it counts as a use of this file's names.
            self.actions.names.lookups += guess[0] != type.mlir or bool(type.named_structs)
        return type

    def _known_part(self, start: int, stack: int) -> Type | None:
        """`known_type` inside a longer text, unless reading the type would name a struct or overflow the stack."""
        type = self.known_type(start)
        if type is None or '"' in type.mlir or stack + _SLOTS_PER_LEVEL * type.depth >= _DEEPEST_STACK:
            return None
        return type

    def _known_items(self, rule: str, types: list[Any], start: int, stack: int) -> None:
        """Go on with a list of types, whose last was just read from `start`, over those that such a list has had.

        A tile's struct has a hundred fields of a few types. The list's last is left, since its text may go on.
        """
        text, type = self.text, types[-1]
        item = text[start : self.pos]
        if (
            "!" in item or '"' in item or "#" in item
        ):  # each use of an alias or a named struct is to be counted
            return
        repeat, entries = f", {item},", self.cache.entries
        if len(item) < _LONGEST_ITEM and (key := f",{rule}, {item}") not in entries:
            self.cache.add(key, type, is_shareable=True)
        while True:
            if text.startswith(repeat, self.pos):
                types.append(type)
                self.pos += len(repeat) - 1
                continue
            end = text.find(",", self.pos + 1, self.pos + _LONGEST_ITEM)
            other = entries.get(f",{rule}{text[self.pos : end]}") if end >= 0 else None
            if other is None or stack + _SLOTS_PER_LEVEL * other.depth >= _DEEPEST_STACK:
                return
            types.append(other)
            self.pos = end

    def token(self, pos: int) -> tuple[str, str, int, int]:
        """The terminal, text, start and end of the next token."""
        start = pos + self.text.startswith(" ", pos)
        if (
            start < len(self.text) and self.text[start] in ",()<>=[]}"
        ):  # no longer token starts with one of these
            text = self.text[start]
            return text, text, start, start + 1
        match = _next_token(self.text, start)
        assert match is not None and match.lastindex is not None  # the last alternative takes anything
        start, end = match.end(1), match.end()
        text = self.text[start:end]
        terminal = _TERMINALS[match.lastindex] or text or END
        if terminal == "WORD" and text in _KEYWORDS:
            return text, text, start, end
        if (
            (terminal in _OPAQUE_TERMINALS or text in _OPAQUE_WORDS)
            and self.text.startswith("<", end)
            and (opaque := self._opaque(terminal, text))
        ):
            if opaque != "DIALECT_TYPE":  # the grammar reads the body of that one
                end = self._closing_bracket(end)
            return opaque, self.text[start:end], start, end
        return terminal, text, start, end

    def _opaque(self, terminal: str, text: str) -> str | None:
        if terminal == "TYPE_NAME":
            return "DIALECT_TYPE" if self.actions.registry.find_type(text[1:]) else "OPAQUE_TYPE"
        if terminal == "HASH_NAME":
            return None if self.actions.is_ours(text[1:]) else "OPAQUE_ATTRIBUTE"
        return _OPAQUE_WORDS.get(text)

    def _closing_bracket(self, start: int) -> int:
        expected = []
        for match in re.compile(rf"{PATTERNS['STRING']}|->|[<>()\[\]{{}}]").finditer(self.text, start):
            if match[0] in _CLOSERS:
                expected.append(_CLOSERS[match[0]])
            elif match[0] == expected[-1]:
                expected.pop()
                if not expected:
                    return match.end()
        raise Problem("this bracket is never closed", code="syntax", offset=start)

    def optional(self, symbol: str) -> Any:
        """Read the longest `symbol` that starts here, or return None if none does."""
        actions = self.actions
        terminal, text, start, end = self.token(self.pos)
        if symbol == "location" and terminal in _WHOLE_LOCATIONS:
            actions.offset, self.pos = start, end
            try:
                return _WHOLE_LOCATIONS[terminal](actions, text)
            except Problem as problem:
                problem.offset = actions.offset
                raise
        state, last = STARTS[symbol]
        states, offsets = [state], [self.pos]
        values: list[Any] = [None]
        while True:
            shifts = SHIFTS[state]
            following = shifts.get(terminal)
            if following is None and (terminal in _KEYWORDS or terminal == "SCALAR"):
                following = shifts.get("WORD")
            if following is not None:
                if (
                    terminal in _TYPE_STARTS
                    and "plain_type" in shifts
                    and (type := self._known_part(start, len(states)))
                ):
                    states.append(state := shifts["plain_type"])
                    values.append(type)
                elif (
                    terminal == "["
                    and "elements" in shifts
                    and (row := re.compile(_NUMBER_ROW).match(self.text, start))
                ):
                    states.append(state := shifts["elements"])
                    values.append(row[1].replace(",", " ").split())
                    self.pos = row.end()
                else:
                    states.append(state := following)
                    values.append(text)
                    self.pos = end
                offsets.append(start)
                if len(states) > _DEEPEST_STACK:
                    raise limits.exceeded("the depth of nesting", limits.NESTING, start)
                terminal, text, start, end = self.token(self.pos)
            elif state == last:
                return values[1]
            elif rule := _REDUCTIONS[state]:
                name, length, pick, action = rule
                if length == 1 and not action:  # the commonest: the value only gets another name
                    state = states[-1] = SHIFTS[states[-2]][name]
                    continue
                base = len(states) - length
                if action:
                    actions.offset = offsets[base] if length else start
                    try:
                        value = action(actions, *pick(values))
                        if action in _LIST_ACTIONS and terminal == "," and isinstance(values[-1], Type):
                            self._known_items(name, value, offsets[-1], len(states))
                            terminal, text, start, end = self.token(self.pos)
                    except Problem as problem:
                        problem.offset = actions.offset if problem.offset is None else problem.offset
                        raise
                else:
                    value = pick(values)[0]
                state = SHIFTS[states[base - 1]][name]
                if length == 1:
                    states[base], values[base] = state, value
                else:
                    del states[base:], values[base:], offsets[base + 1 :]
                    states.append(state)
                    values.append(value)
                    if not length:
                        offsets.append(start)
            elif len(states) == 1:
                return None
            else:
                raise self.unexpected(_expectation(shifts))

    def unexpected(self, expected: str, pos: int | None = None) -> Problem:
        """The problem that the next token is not what was `expected`."""
        pos = self.pos if pos is None else pos
        terminal, text, start, _ = self.token(pos)
        found = f"the {END}" if terminal == END else f"'{brief(text, 40)}'"
        if text == '"':
            found = "a string that does not end on its line"
        elif not text.isprintable():
            found = f"the character {text!a}"
        # A token that is missing at the end of a line is reported on that line, and not on the next.
        offset = pos if pos and (terminal == END or "\n" in self.text[pos:start]) else start
        return Problem(f"expected {expected}, but found {found}", code="syntax", offset=offset)


def _expectation(shifts: dict[str, int]) -> str:
    if "literal" in shifts:
        return "an attribute"
    if "plain_type" in shifts:
        return "a type"
    if "llvm_type" in shifts:
        return "the name of an LLVM type"
    if "factor" in shifts:
        return "an affine expression"
    if "place" in shifts:
        return "a location"
    literals = [f"'{text}'" for text in shifts if text in _KEYWORDS or text in _PUNCTUATION]
    return one_of([*literals, *(noun for terminal, noun in _NOUNS.items() if terminal in shifts)]) or "a name"
