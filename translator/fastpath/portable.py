"""The loops in Python. This file is their specification: `_native.c` has the same functions, compiled."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from translator.fastpath.records import (
    DEBUG_LOCATION,
    HOLE,
    INDEX,
    LABEL,
    LOCATION,
    NAME,
    PLAIN_START,
    VALUE,
    KnownLine,
    Plan,
)
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Block, Op, Repeat, Shape, Value
from translator.ir.types import VOID

_split_at_names = re.compile(f"([%^]{NAME})").split
# `re` finds one character many times faster than one of two.
_split_at_values = re.compile(f"(%{NAME})").split
_plain_start = re.compile(PLAIN_START).match
# A symbol, or a number after a blank, a bracket or a comma. `re` skips quickly only to a first character of one set.
_AFTER_DIGIT = r"(?:(?<=0)x[0-9A-Fa-f]+|[0-9]*(?:\.[0-9]*(?:[eE][-+]?[0-9]+)?)?)(?![\w$.])"
_LITERAL = rf"[-0-9@](?:(?<=@)[\w$.\-]+|(?<=[ (\[,][-0-9])(?:(?<=-)[0-9]|(?<!-)){_AFTER_DIGIT})"
_split_at_literals = re.compile(f"({_LITERAL})", re.ASCII).split
_split_at_numbers = re.compile(f"([{VALUE}{LABEL}{DEBUG_LOCATION}{INDEX}])([0-9]{{1,9}})").split

# Reading


class Names(dict[str, Value]):
    """Values by name, in order. The compiled twin has only `get`, `setdefault`, `truncate`, a length and iteration."""

    def truncate(self, count: int) -> None:
        """Forget all but the first `count`."""
        while len(self) > count:
            self.popitem()


def split_line(text: str, start: int) -> tuple[str, list[str], int, int] | None:
    """The key of the line at `start`, its names, and the offsets at which its key and the line end.

    A line has no key if it does not end, or if the key would hold a NUL or anything but ASCII.
    """
    end = text.find("\n", start)
    if end < 0:
        return None
    key_end = text.rfind(LOCATION, start, end)
    head = text[start : end if key_end < 0 else key_end]
    if HOLE in head or not head.isascii():
        return None
    parts = _split_at_names(head) if "^" in head else _split_at_values(head)
    names = parts[1::2]
    # The sigil stays, so that a value and a block never share a key.
    parts[1::2] = [name[0] + HOLE for name in names]
    return "".join(parts), names, start + len(head), end


def split_literals(key: str) -> tuple[str, list[str]]:
    """The key with a hole for each number and symbol of its plain start, and those. A hole tells the token's kind."""
    end = _plain_start(key).end()  # type: ignore[union-attr]
    parts = _split_at_literals(key[:end])
    tokens = parts[1::2]
    for at in range(1, len(parts), 2):  # no line holds a newline, so these holes look like nothing else
        parts[at] = "\n@" if parts[at][0] == "@" else "\n." if "." in parts[at] else "\n0"
    return "".join(parts) + key[end:], tokens


def find_operands(known: KnownLine, names: list[str], values: Names) -> tuple[Value, ...] | None:
    """The operands of a line with these names, if all are defined and have the types that the shape needs."""
    operands = []
    for source, type in zip(known.sources, known.operand_types, strict=True):
        operand = values.get(names[source]) if isinstance(source, int) else source
        if operand is None or operand.type is not type:
            return None
        operands.append(operand)
    for first, second in known.equal_names:
        if names[first] != names[second]:
            return None
    return tuple(operands)


def read_lines(
    text: str,
    start: int,
    known_lines: dict[str, KnownLine],
    recognise: Callable[[str], KnownLine | None],
    locations: dict[str, Location],
    read_location: Callable[[int, int], Location | None],
    values: Names,
    steps: list[Op | Repeat],
) -> int:
    """Append a `Repeat` to `steps` for each known line from `start` on. Return the start of the first other line.

    `recognise` and `read_location` are asked for what the dictionary before them lacks.
    """
    while line := split_line(text, start):
        key, names, key_end, end = line
        known = known_lines.get(key) or recognise(key)
        if known is None or (operands := find_operands(known, names, values)) is None:
            break
        location: Location | None = UNKNOWN_LOCATION
        if key_end < end:
            location = locations.get(text[key_end:end]) or read_location(key_end, end)
        if location is None:
            break
        step = Repeat(known.result_type or VOID, names[0] if known.result_type else "", known.shape)
        step.operands, step.loc, step.offset = operands, location, start
        if known.result_type and values.setdefault(step.name, step) is not step:
            break
        steps.append(step)
        start = end + 1
    return start


# Verifying


def check_dominance(steps: list[Op | Repeat], start: int, visible: set[Value], defined: list[Value]) -> int:
    """Add the results of the steps from `start` on to `visible` and `defined`.

    Stop at the first step that has regions or an operand that is not visible, and return its index.
    """
    for index in range(start, len(steps)):
        step = steps[index]
        if not visible.issuperset(step.operands) or step.regions:
            return index
        results = step.results
        visible.update(results)
        defined += results
    return len(steps)


def steps_to_verify(steps: list[Op | Repeat]) -> list[Op | Repeat]:
    """Those whose shapes are not known to be plain."""
    return [step for step in steps if not step.shared.is_plain]


# Lowering


def replay_plans(
    steps: list[Op | Repeat],
    start: int,
    plans: Mapping[Shape, Plan | None],
    texts: dict[Value | Block, str],
    constants: dict[Value, Any],
    implied_locations: dict[Any, Location],
    suffixes: dict[Location, str],
    find_suffix: Callable[[Location], str | None],
    number: int,
) -> tuple[str, int, int]:
    """Lower the steps from `start` on by their plans, numbering new values from `number`.

    A plan belongs to the shape or to its family. That holds it, or else `plans` does.
    Stop at the first step that has none, may fold, or lacks the text of an operand or of its debug location.
    Return the lines, the index of that step, and the next number.
    """
    lines, index = [], start
    while index < len(steps):
        step = steps[index]
        owner = step.shared.family or step.shared
        plan, operands = owner.plan or plans.get(owner), step.operands
        if plan is None or (constants and may_fold(plan, operands, constants)):
            break
        arguments: list[Any] = ["", *map(texts.get, operands), *map(texts.get, step.successors)]
        if None in arguments:
            break
        if plan.format:
            location = implied_locations.get(step, step.loc)
            arguments[0] = suffixes[location] if location in suffixes else find_suffix(location)
            if arguments[0] is None:
                break
            for _ in range(plan.temporaries):
                arguments.append(f"{VALUE}{number}")
                number += 1
            lines.append(plan.format.format(*arguments, step.shared.index))
        if isinstance(plan.result, int):
            texts[step.results[0]] = arguments[plan.result]
        elif plan.result is not None:
            constants[step.results[0]] = plan.result
            if plan.result_text is not None:
                texts[step.results[0]] = plan.result_text
        index += 1
    return "".join(lines), index, number


def may_fold(plan: Plan, operands: tuple[Value, ...], constants: dict[Value, Any]) -> bool:
    for group in plan.folds_if:
        for position in group:
            if operands[position] not in constants:
                break
        else:
            return True
    return False


# Writing


def _take_apart(lines: str) -> tuple[list[str], list[str], list[str]]:
    """The templates of the lines that end, and the marks and numbers of all of them together."""
    parts = _split_at_numbers(lines[: lines.rfind("\n") + 1])
    numbers = parts[2::3]
    del parts[2::3]
    return "".join(parts).split("\n")[:-1], parts[1::2], numbers


def find_samples(lines: str, templates: set[str], nodes: set[int]) -> list[tuple[str, int, int]]:
    """The template, debug node and index of each line that adds one of the first two to its set. -1 is for none."""
    samples = []
    for line, template in zip(lines.split("\n"), _take_apart(lines)[0], strict=False):
        if template not in templates or DEBUG_LOCATION in line:
            parts = _split_at_numbers(line)
            numbers = dict(zip(parts[1::3], parts[2::3], strict=True))
            node = int(numbers.get(DEBUG_LOCATION, -1))
            if template not in templates or (node >= 0 and node not in nodes):
                templates.add(template)
                nodes.add(node)
                samples.append((template, node, int(numbers.get(INDEX, -1))))
    return samples


def write_lines(
    lines: str,
    numbers: Sequence[int],
    templates: dict[str, tuple[str, ...]] | None,
    nodes: dict[int, int] | None,
) -> str:
    """The lines as indented IR. Values and labels take their `numbers`, unless that list is empty.

    With `templates`, a line is written as the pieces that its template has there, with its numbers between them.
    With `nodes`, debug nodes are numbered anew too.
    """
    written, marks, digits = _take_apart(lines)
    if templates is None:
        indented = "".join([f"  {line}\n" for line in lines.split("\n")[:-1]])
        parts = _split_at_numbers(indented)
        del parts[2::3]
    else:  # a spelling is LLVM's print, which holds no mark
        spelt = {each: f"  {VALUE.join(templates[each])}\n" for each in set(written)}
        parts = re.split(f"({VALUE})", "".join(map(spelt.__getitem__, written)))
    parts[1::2] = [
        f", !dbg !{number if nodes is None else nodes[number]}"
        if mark == DEBUG_LOCATION
        else str(number)
        if mark == INDEX
        else f"%{numbers[number] if numbers else number}"
        for mark, number in zip(marks, map(int, digits), strict=True)
    ]
    return "".join(parts)
