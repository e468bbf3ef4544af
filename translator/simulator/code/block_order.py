"""Orders a function's blocks so that each loop's blocks are together, and before those that follow the loop.

Lanes that have diverged go on in this order, and so come together again where the hardware's would.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from translator.ir.operation import Block


class Loop(NamedTuple):
    head: Block
    rest: list[Block | Loop]


def nested_order(entry: Block) -> list[Block | Loop]:
    """The blocks that can be reached."""
    return _order([entry], None)


def _order(starts: list[Block], inside: set[Block] | None) -> list[Block | Loop]:
    order: list[Block | Loop] = []
    for head, *others in reversed(list(_components(starts, inside))):
        if others or head in head.successors:
            members = set(others)
            order.append(Loop(head, _order([each for each in head.successors if each in members], members)))
        else:
            order.append(head)
    return order


def _components(starts: list[Block], inside: set[Block] | None) -> Iterator[list[Block]]:
    """Tarjan's strongly connected components, last first. Each begins with the block that it was entered at."""
    lowest: dict[Block, float] = {}
    stack: list[Block] = []
    path: list[tuple[Block | None, int, Iterator[Block]]] = [(None, 0, reversed(starts))]
    while path:
        block, position, successors = path[-1]
        for successor in successors:
            if inside is not None and successor not in inside:
                continue
            if successor not in lowest:
                lowest[successor] = len(stack)
                path.append((successor, len(stack), reversed(successor.successors)))
                stack.append(successor)
                break
            if block:
                lowest[block] = min(lowest[block], lowest[successor])
        else:
            path.pop()
            if block and lowest[block] == position:
                yield stack[position:]
                lowest |= dict.fromkeys(stack[position:], float("inf"))
                del stack[position:]
            elif block and (parent := path[-1][0]):
                lowest[parent] = min(lowest[parent], lowest[block])
