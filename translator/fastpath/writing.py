"""Writes instructions: first from plans, with marks for their values, and then as the text of the IR."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from translator.fastpath.marks import DEBUG_LOCATION, INDEX, VALUE
from translator.ir.locations import Location
from translator.ir.operation import Block, Op
from translator.ir.values import Plan, Repeat, Shape, Value


class _Numbered:
    """The texts of a prefix followed by a number. Those of small numbers are kept, since every function has them."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.texts: list[str | None] = [None] * 16384

    def text(self, number: int) -> str:
        if number >= len(self.texts):
            return f"{self.prefix}{number}"
        if (text := self.texts[number]) is None:
            text = self.texts[number] = f"{self.prefix}{number}"
        return text


_marked, _locals = _Numbered(VALUE), _Numbered("%")
_indices, _attachments = _Numbered(""), _Numbered(", !dbg !")
_VALUE, _DEBUG_LOCATION, _INDEX, _NEWLINE = ord(VALUE), ord(DEBUG_LOCATION), ord(INDEX), ord("\n")
_ZERO, _NINE = ord("0"), ord("9")


def replay_plans(
    steps: list[Op | Repeat],
    start: int,
    plans: dict[Shape, Plan | None],
    texts: dict[Value | Block, str],
    constants: dict[Value, Any],
    implied_locations: dict[Any, Location],
    suffixes: dict[Location, str],
    find_suffix: Callable[[Location], str | None],
    number: int,
) -> tuple[str, int, int]:
    """Lower the steps from `start` on by their plans, numbering new values from `number`.

    A plan that serves every module is on the shape, or on its family. One for this module alone is in `plans`.
    Stop at the first step that has no plan, may fold, or lacks the text of an operand or of its debug location.
    Return the lines, the index of that step, and the next number.
    """
    out: list[str] = []
    index = start
    while index < len(steps):
        step = steps[index]
        inputs: tuple[Any, ...]
        if isinstance(step, Repeat):
            repeat = step  # Cython knows the type of this variable, and reads its fields directly
            shape, operands, location = repeat.origin, repeat.operands, repeat.loc
            inputs = operands
        else:
            shape, operands, location = step.shared, step.operands, step.loc
            inputs = (*operands, *step.successors)
        assert shape is not None
        owner = shape if shape.family is None else shape.family
        plan = plans.get(owner) if owner.plan is None else owner.plan
        if plan is None or may_fold(plan, operands, constants):
            break
        arguments: list[Any] = [""]
        if not _add_texts(arguments, inputs, texts):
            break
        if pieces := plan.pieces:
            if implied_locations:
                location = implied_locations.get(step, location)
            if (suffix := suffixes.get(location)) is None and (suffix := find_suffix(location)) is None:
                break
            arguments[0] = suffix
            for _ in range(plan.temporaries):
                arguments.append(_marked.text(number))
                number += 1
            arguments.append(shape.index)
            for piece in pieces:
                out.append(piece if isinstance(piece, str) else arguments[piece])
        if (planned := plan.result) is not None:
            result = step if isinstance(step, Repeat) else step.results[0]
            if isinstance(planned, int):
                texts[result] = arguments[planned]
            else:
                constants[result] = planned
                if plan.result_text is not None:
                    texts[result] = plan.result_text
        index += 1
    return "".join(out), index, number


def _add_texts(arguments: list[str], inputs: tuple[Any, ...], texts: dict[Value | Block, str]) -> bool:
    for each in inputs:
        if (text := texts.get(each)) is None:
            return False
        arguments.append(text)
    return True


def may_fold(plan: Plan, operands: tuple[Value, ...], constants: dict[Value, Any]) -> bool:
    for group in plan.folds_if:
        for position in group:
            if operands[position] not in constants:
                break
        else:
            return True
    return False


def write_lines(lines: str, numbers: Sequence[int]) -> str:
    """The lines as indented IR. Values and labels take their `numbers`, unless that list is empty."""
    out = ["  "]
    start = at = 0
    while at < len(lines):
        code = ord(lines[at])
        at += 1
        if code > _NEWLINE:
            continue
        if code == _NEWLINE:
            out.append(lines[start:at])
            out.append("  ")
            start = at
        elif _VALUE <= code <= _INDEX:
            out.append(lines[start : at - 1])
            number = 0
            while _ZERO <= (digit := ord(lines[at])) <= _NINE:
                number = 10 * number + digit - _ZERO
                at += 1
            out.append(
                _attachments.text(number) if code == _DEBUG_LOCATION else _filler(code, number, numbers)
            )
            start = at
    out.pop()
    return "".join(out)


class SplitLines:
    """A block's lines, as their skeletons and what fills those: a text, or the number of a debug node."""

    def __init__(self) -> None:
        self.skeletons: list[str] = []
        self.fillers: list[str | int] = []

    def read(
        self, lines: bytes, numbers: Sequence[int], seen: dict[str, str], nodes: set[int]
    ) -> list[tuple[str, int, int]]:
        """Split the lines. Return the skeleton, debug node and index of each that adds to `seen` or to `nodes`.

        A line with no debug node or no index has -1 for it.
        """
        samples, buffer = [], bytearray(len(lines))
        at = size = 0
        node = last_node = index = -1
        while at < len(lines):
            byte = buffer[size] = lines[at]
            at += 1
            size += 1
            if byte > _NEWLINE:
                continue
            if byte == _NEWLINE:
                skeleton = buffer[: size - 1].decode()
                known = seen.get(skeleton)
                if known is None or (node != last_node and node >= 0 and node not in nodes):
                    known = seen.setdefault(skeleton, skeleton)
                    nodes.add(node)
                    samples.append((skeleton, node, index))
                self.skeletons.append(known)
                size, last_node, node, index = 0, node, -1, -1
            elif _VALUE <= byte <= _INDEX:
                number = 0
                while _ZERO <= lines[at] <= _NINE:
                    number = 10 * number + lines[at] - _ZERO
                    at += 1
                if byte == _DEBUG_LOCATION:
                    node = number
                    self.fillers.append(number)
                else:
                    index = number if byte == _INDEX else index
                    self.fillers.append(_filler(byte, number, numbers))
        return samples

    def write(self, spellings: dict[str, tuple[str, ...]], nodes: dict[int, int]) -> str:
        """Each line as the pieces of its skeleton's spelling, with its fillers between them."""
        out, at = [], 0
        for skeleton in self.skeletons:
            spelling = spellings[skeleton]
            out.append(spelling[0])
            for position in range(1, len(spelling)):
                filler = self.fillers[at]
                at += 1
                out.append(filler if isinstance(filler, str) else _attachments.text(nodes[filler]))
                out.append(spelling[position])
        return "".join(out)


def _filler(mark: int, number: int, numbers: Sequence[int]) -> str:
    return _indices.text(number) if mark == _INDEX else _locals.text(numbers[number] if numbers else number)
