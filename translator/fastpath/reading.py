"""Reads lines that repeat an earlier one. A line's key is its text up to the location, with a hole for each name."""

from __future__ import annotations

import re
from collections.abc import Callable

from translator.fastpath.marks import HOLE
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Op
from translator.ir.types import VOID, Type
from translator.ir.values import Repeat, Shape, Value

_is_number = re.compile(r"-?(0x[0-9A-Fa-f]+|[0-9]+(\.[0-9]*([eE][-+]?[0-9]+)?)?)").fullmatch


class KnownLine:
    """What the grammar made of every line that has one key.

    `sources` has each operand's position among the line's names, or the literal that it is. `equal_names` are pairs
    of positions that held one name, so that there is no telling which operand is which. They must be equal again.
    """

    def __init__(
        self,
        shape: Shape,
        name_count: int,
        sources: tuple[int | Value, ...] = (),
        equal_names: tuple[tuple[int, int], ...] = (),
    ) -> None:
        self.shape, self.name_count, self.sources, self.equal_names = shape, name_count, sources, equal_names
        self.operand_types = shape.operand_types
        self.result_type: Type | None = shape.result_types[0] if shape.result_types else None
        # The keys of the last two lines that have followed this one, and its own key, cut at the holes.
        self.next_key = self.other_next_key = ""
        self.pieces: list[str] = []

    def with_shape(self, shape: Shape) -> KnownLine:
        return KnownLine(shape, self.name_count, self.sources, self.equal_names)


def read_lines(
    text: str,
    start: int,
    known_lines: dict[str, KnownLine],
    recognise: Callable[[str], KnownLine | None],
    locations: dict[str, Location],
    read_location: Callable[[int, int], Location | None],
    values: dict[str, Value],
    steps: list[Op | Repeat],
) -> int:
    """Append a `Repeat` to `steps` for each known line from `start` on. Return the start of the first other line.

    `recognise` is asked for a key that `known_lines` lacks, and `read_location` for a text that `locations` lacks.
    """
    previous: KnownLine | None = None
    location: Location | None = None
    tail = ""  # the location and newline of the line before, with which most lines end too
    while True:
        names: list[str] = []
        known, key_end = None, -1
        if (
            previous is not None
        ):  # nine lines in ten have followed the previous one before, and need no key made
            known = known_lines.get(previous.next_key)
            if (key_end := _match(text, start, known, previous.next_key, names)) < 0:
                previous.next_key, previous.other_next_key = previous.other_next_key, previous.next_key
                known = known_lines.get(previous.next_key)
                key_end = _match(text, start, known, previous.next_key, names)
        if key_end < 0:
            if (end := text.find("\n", start)) < 0:
                break
            key_end = _key_end(text, start, end)
            key = _key(text, start, key_end, names, key_end)  # no known line has a label
            known = known_lines.get(key)
            if known is None and _is_key(key, names):
                known = recognise(key)
            if previous is not None:
                previous.next_key = key
        if known is None or (operands := find_operands(known, names, values)) is None:
            break
        if location is None or not text.startswith(tail, key_end):
            if (end := text.find("\n", key_end)) < 0:
                break
            tail, location = text[key_end : end + 1], UNKNOWN_LOCATION
            if key_end < end and not (location := locations.get(tail[:-1]) or read_location(key_end, end)):
                break
        step = Repeat.__new__(Repeat)
        step.origin, step.operands, step.loc, step.offset = known.shape, operands, location, start
        if known.result_type is None:
            step.type, step.name = VOID, ""
        else:
            step.type, step.name = known.result_type, names[0]
            if values.setdefault(names[0], step) is not step:
                break
        steps.append(step)
        start, previous = key_end + len(tail), known
    return start


def _match(text: str, at: int, known: KnownLine | None, key: str, names: list[str]) -> int:
    """If the line at this offset has the key, fill in its names and return where the key ends. Else return -1."""
    if known is None:
        return -1
    if not known.pieces:
        known.pieces = key.split(HOLE)
    for position, piece in enumerate(known.pieces):
        if position:
            end = _name_end(text, at)
            if end == at:
                break
            names.append(text[at - 1 : end])
            at = end
        if not text.startswith(piece, at):
            break
        at += len(piece)
    else:
        if text.startswith("\n", at) or text.startswith(" loc(", at):
            return at
    names.clear()
    return -1


def split_line(text: str, start: int) -> tuple[str, list[str], int, int] | None:
    """The key of the line at `start`, its names, and the offsets at which its key and the line end.

    A line has no key if it does not end, or if its key would hold a NUL or anything but ASCII.
    """
    end = text.find("\n", start)
    if end < 0:
        return None
    names: list[str] = []
    key_end = _key_end(text, start, end)
    key = _key(text, start, key_end, names, _find(text, "^", start, key_end))
    return (key, names, key_end, end) if _is_key(key, names) else None


def find_operands(known: KnownLine, names: list[str], values: dict[str, Value]) -> tuple[Value, ...] | None:
    """The operands of a line with these names, if all are defined and have the types that the shape needs."""
    if len(names) != known.name_count:  # the line itself has a NUL
        return None
    operands = []
    for at, source in enumerate(known.sources):
        operand = values.get(names[source]) if isinstance(source, int) else source
        if operand is None or operand.type is not known.operand_types[at]:
            return None
        operands.append(operand)
    for first, second in known.equal_names:
        if names[first] != names[second]:
            return None
    return tuple(operands)


def split_literals(key: str) -> tuple[str, list[str]]:
    """The key with a hole for each number and symbol of its plain start, and those tokens.

    The plain start ends at the first string, attribute, type or comment. Up to there, every number and symbol is one
    that the op's own syntax reads. A hole is a newline, which no line holds, and the token's kind: `@`, `.` or `0`.
    """
    pieces: list[str] = []
    tokens = []
    start = at = 0
    while at < len(key) and key[at] not in '"{<#!:/':
        end = at + 1
        if key[at] == "@" or (key[at] in "-0123456789" and at > 0 and key[at - 1] in " ([,"):
            end = _name_end(key, end)
            if key[at] != "@" and end < len(key) and key[end] == "+":  # the sign of an exponent
                end = _name_end(key, end + 1)
            token = key[at:end]
            if token[1:] if key[at] == "@" else _is_number(token):
                pieces += key[start:at], "\n@" if key[at] == "@" else "\n." if "." in token else "\n0"
                tokens.append(token)
                start = end
        at = end
    pieces.append(key[start:])
    return "".join(pieces), tokens


def _key(text: str, start: int, end: int, names: list[str], label: int) -> str:
    """The text with a hole for each name, which is added to `names`. `label` is the offset of the first `^`."""
    pieces = []
    value = _find(text, "%", start, end)
    while (sigil := min(value, label)) < end:
        after = _name_end(text, sigil + 1)
        if after > sigil + 1:
            pieces.append(
                text[start : sigil + 1]
            )  # the sigil stays, so a value and a block never share a key
            names.append(text[sigil:after])
            start = after
        if sigil == value:
            value = _find(text, "%", after, end)
        else:
            label = _find(text, "^", after, end)
    pieces.append(text[start:end])
    return HOLE.join(pieces)


def _is_key(key: str, names: list[str]) -> bool:
    return key.isascii() and key.count(HOLE) == len(names)


def _key_end(text: str, start: int, end: int) -> int:
    found = text.rfind(" loc(", start, end)
    return end if found < 0 else found


def _name_end(text: str, at: int) -> int:
    """The characters are those of the grammar's VALUE and BLOCK."""
    while at < len(text) and text[at] in "0123456789abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ$.-":
        at += 1
    return at


def _find(text: str, character: str, start: int, end: int) -> int:
    found = text.find(character, start, end)
    return end if found < 0 else found
