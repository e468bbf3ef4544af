"""A tree as flat lists, for copying and pickling it.

Python's own ways recurse along every reference, and a long chain of values, blocks or debug scopes overflows them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from translator.ir.attributes import Attribute, Distinct, Parameters
from translator.ir.locations import FusedLocation, Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region, Value


class FlatTree:
    """Ops, blocks and values refer to one another by number. Shapes, types and attributes never change, so a copy
    shares them."""

    def __init__(self, root: Op) -> None:
        ops = list(root.walk())
        blocks = [block for op in ops for region in op.regions for block in region.blocks]
        values = dict.fromkeys(
            chain(*[block.arguments for block in blocks], *[(*op.results, *op.operands) for op in ops])
        )
        numbers: dict[object, int] = {
            each: at for items in (ops, blocks, values) for at, each in enumerate(items)
        }

        def numbered(items: Iterable[object]) -> list[int]:
            return [numbers[each] for each in items]

        self.values = [_unlinked(value) for value in values]
        self.blocks = [
            (each.name, each.offset, numbered(each.arguments), numbered(each.ops)) for each in blocks
        ]
        self.ops = [(op.shared, op.loc, op.offset) for op in ops]
        self.links: list[tuple[Any, ...]] = [
            (
                *map(numbered, (op.operands, op.results, op.successors)),
                [numbered(each.blocks) for each in op.regions],
            )
            for op in ops
        ]

    def __getstate__(self) -> tuple[list[Attribute], dict[str, Any]]:
        """pickle meets each attribute after its parts, so it never goes deep."""
        roots: list[Attribute] = [value.loc for value in self.values if isinstance(value, Argument)]
        for shape, location, _ in self.ops:
            roots += shape.properties, shape.attributes, location
        return _parts_first(roots), vars(self)

    def __setstate__(self, state: tuple[list[Attribute], dict[str, Any]]) -> None:
        vars(self).update(state[1])

    def build(self) -> Op:
        """The tree. It takes over the values, so this can be called only once."""
        ops: list[Op] = [shape.definition.node() for shape, _, _ in self.ops]
        values: list[Any] = self.values
        blocks = []
        for name, offset, arguments, own_ops in self.blocks:
            blocks.append(block := Block(name, [values[at] for at in arguments]))
            block.offset, block.ops = offset, [ops[at] for at in own_ops]
        for op, own, (operands, results, successors, regions) in zip(ops, self.ops, self.links, strict=True):
            op.shared, op.loc, op.offset = own
            op.operands, op.results = (
                tuple([values[at] for at in operands]),
                tuple([values[at] for at in results]),
            )
            op.successors = [blocks[at] for at in successors]
            op.regions = [Region([blocks[at] for at in region]) for region in regions]
        return ops[0]


def _unlinked(value: Value) -> Value:
    """A copy of the value that refers to no other."""
    if isinstance(value, LiteralOperand):
        return value
    copy = (
        Argument(value.type, value.name, value.loc)
        if isinstance(value, Argument)
        else Value(value.type, value.name)
    )
    copy.origin = value.origin
    return copy


def _parts(attribute: Attribute) -> Iterable[Attribute]:
    if isinstance(attribute, Location):
        metadata = attribute.metadata if isinstance(attribute, FusedLocation) else None
        return (attribute.resolved(), metadata, *attribute.children)
    if isinstance(attribute, Parameters):
        return (attribute.positional, attribute.named, attribute.record)
    if isinstance(attribute, Distinct):
        return (attribute.attribute,)
    if isinstance(attribute, tuple):
        return attribute
    # The parts of a record are its properties.
    parts = attribute if isinstance(attribute, dict) else getattr(attribute, "properties", {})
    return parts.values()


def _parts_first(roots: Iterable[Attribute]) -> list[Attribute]:
    ordered: list[Attribute] = []
    seen: set[int] = set()
    stack: list[tuple[Attribute, Iterator[Attribute]]] = [(None, iter(roots))]
    while stack:
        for part in stack[-1][1]:
            if id(part) not in seen:
                seen.add(id(part))
                stack.append((part, iter(_parts(part))))
                break
        else:
            ordered.append(stack.pop()[0])
    return ordered
