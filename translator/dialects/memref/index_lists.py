"""Lists that mix integers and values, as in `[0, %i]`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from translator.ir.operation import Op, Value
from translator.opdef.kinds import INT64
from translator.support.problems import Problem, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

DYNAMIC = -(1 << 63)  # among the integers, it stands for the next value


def mixed(integers: Sequence[int], values: Sequence[Value]) -> list[int | Value]:
    remaining = iter(values)
    return [next(remaining) if integer == DYNAMIC else integer for integer in integers]


def check_list(noun: str, integers: Sequence[int], values: Sequence[Value], length: int) -> Iterator[Problem]:
    if len(integers) != length:
        yield Problem(f"it takes {counted(length, noun)}, not {len(integers)}", code="operand-count")
    elif integers.count(DYNAMIC) != len(values):
        places = counted(integers.count(DYNAMIC), "value")
        yield Problem(f"its {noun}s have places for {places}, not {len(values)}", code="operand-count")


class IndexList(Element):
    """`operand` is the field of the values, and `attribute` the field, and key, of the integers."""

    def __init__(self, operand: str, attribute: str) -> None:
        self._operand, self._attribute, self.placed = operand, attribute, (operand, attribute)

    def split(self, given: dict[str, Any]) -> None:
        """For `build`: the operand field may mix integers and values, in place of both fields."""
        if given.get(self._attribute) is None:
            entries = given.get(self._operand, ())
            entries = entries if isinstance(entries, list | tuple) else [entries]
            given[self._attribute] = [DYNAMIC if isinstance(each, Value) else each for each in entries]
            given[self._operand] = [each for each in entries if isinstance(each, Value)]

    def read(self, reader: OpReader) -> bool:
        cursor, values = reader.cursor, list[Value]()

        def entry() -> int:
            if value := reader.optional_value():
                values.append(value)
                return DYNAMIC
            raw = cursor.optional("short")
            if raw is None:
                raise cursor.unexpected("an integer or a %value")
            return INT64.read(raw)

        reader.draft.attributes[self._attribute] = tuple(cursor.bracketed("[]", entry))
        reader.draft.values[self._operand] = values
        return True

    def write(self, op: Op, writer: Writer) -> str:
        entries = mixed(getattr(op, self._attribute), getattr(op, self._operand))
        return (
            f"[{', '.join(str(each) if isinstance(each, int) else writer.value(each) for each in entries)}]"
        )
