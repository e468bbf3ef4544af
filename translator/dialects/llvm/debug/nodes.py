"""Turns debug-info attributes into metadata nodes."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from translator.dialects.llvm.debug.attributes import DICompileUnit, DINullType, DISubprogram
from translator.dialects.llvm.debug.fields import DINode, Recursive
from translator.ir.attributes import Distinct, IntegerAttr
from translator.lowering.module import ModuleBuilder
from translator.opdef.records import Record
from translator.support import limits
from translator.support.escapes import quote
from translator.support.problems import Problem
from translator.targets.releases import LLVM_22

T = TypeVar("T")
Steps = Generator[Any, Any, T]

# LLVM verifies and prints metadata by recursion, so a longer chain could overflow its stack.


def run(steps: Steps[T]) -> T:
    """Run a generator that calls others by yielding them, so that deep input uses none of Python's stack."""
    stack, answer = [steps], None
    while stack:
        try:
            stack.append(stack[-1].send(answer))
            answer = None
        except StopIteration as done:
            stack.pop()
            answer = done.value
    return answer  # type: ignore[return-value]


def too_long(offset: int | None = None) -> Problem:
    return limits.exceeded("the length of this chain of debug info", limits.CHAIN, offset)


class Nodes:
    """The nodes of one module. Each is made once, and `attributes` leads back from a node to its source."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module
        self.attributes: dict[str, DINode] = {}
        self._made: dict[DINode, str] = {}
        self._identified: dict[tuple[type, object], str] = {}
        self._open: dict[Distinct, str] = {}  # the recursive attributes that are being made, by `rec_id`
        self._making: list[DINode] = []  # the chain that leads to the attribute that is being made
        # Each node that leads to a faulty one has its fault here, so no chain is walked twice.
        self._faults: dict[DINode, Problem] = {}
        self._depths: dict[str, int] = {}
        self._parts: dict[str, dict[str, str]] = {}  # the text of each node's fields, by LLVM's key
        self._globals: dict[str, list[str]] = {}  # by compile unit
        module.finishers.append(self._list_globals)

    def of(self, attribute: DINode) -> str:
        try:
            return self._made.get(attribute) or run(self._make(attribute))
        except Problem as problem:
            self._faults |= dict.fromkeys(self._making, problem)
            # Other functions are still translated, and must not find the nodes that were left unfinished.
            self._open.clear()
            for unfinished in self._making:
                self._identified.pop((type(unfinished), unfinished.properties.get("id")), None)
            self._making.clear()
            raise

    def add_global(self, expression: DINode) -> str:
        """The node of a global's expression.

        As in the reference, a compile unit lists it if the variable's scope is that unit, one of its
        modules or subprograms, or a common block of such a subprogram.
        """
        if steps := expression.properties.get("expr"):
            steps.check(self._module, expression.properties["var"])
        node, scope = self.of(expression), expression.properties["var"].scope
        if scope and scope.llvm_class == "DIModule":
            scope = scope.scope
        elif scope and scope.llvm_class == "DICommonBlock" and isinstance(scope.scope, DISubprogram):
            scope = scope.scope.compile_unit
        elif isinstance(scope, DISubprogram):
            scope = scope.compile_unit
        if isinstance(scope, DICompileUnit) and (unit := self._made.get(scope)):
            self._globals.setdefault(unit, []).append(node)
        return node

    def _list_globals(self) -> None:
        for unit, expressions in self._globals.items():
            parts = self._parts[unit] | {"globals": self._tuple(expressions)}
            self._module.set_node(unit, f"distinct {_node_text(self.attributes[unit], parts)}")

    def copy_of(self, node: str, **changes: str) -> str:
        """A node like this one, but not distinct, and with some fields changed."""
        attribute, parts = self.attributes[node], self._parts[node] | changes
        copy = self._module.node(_node_text(attribute, parts))
        self.attributes.setdefault(copy, attribute)
        self._parts.setdefault(copy, parts)
        return copy

    def _tuple(self, nodes: Sequence[str]) -> str:
        return self._module.node(f"!{{{', '.join(nodes)}}}")

    def _make(self, attribute: DINode) -> Steps[str]:
        if isinstance(attribute, DINullType):
            return "null"
        if node := self._made.get(attribute):
            return node
        rec_id = attribute.rec_id if isinstance(attribute, Recursive) else None
        if rec_id and rec_id in self._open:
            return self._open[rec_id]
        identity = type(attribute), attribute.properties.get("id")
        if isinstance(attribute, DISubprogram) and identity in self._identified:
            return self._identified[identity]
        if attribute in self._faults:
            raise self._faults[attribute].with_traceback(None)
        self._making.append(attribute)
        for fault in attribute.faults():
            raise Problem(fault, code="invalid-attribute", offset=attribute.offset)
        # What may be mentioned inside itself needs its number first.
        node = self._module.new_node() if rec_id or attribute.is_distinct else ""
        if rec_id:
            self._open[rec_id] = node
        if node and identity[1]:
            self._identified[identity] = node
        parts, depth = yield from self._spell(attribute)
        text = _node_text(attribute, parts)
        self._making.pop()
        if rec_id:
            del self._open[rec_id]
        if node and attribute in self._made:  # it was reached again, through a recursive attribute inside it
            self._module.set_node(node, "!{}")
            return self._made[attribute]
        if node:
            self._module.set_node(node, f"distinct {text}" if attribute.is_distinct else text)
        node = node or self._module.node(text)
        if depth > limits.CHAIN:
            raise too_long(attribute.offset)
        if identity[1]:
            self._identified[identity] = node
        if isinstance(attribute, DICompileUnit):
            self._module.named_metadata.setdefault("llvm.dbg.cu", []).append(node)
        self._made[attribute], self.attributes[node], self._depths[node] = node, attribute, depth
        self._parts[node] = parts
        return node

    def _spell(self, attribute: DINode) -> Steps[tuple[dict[str, str], int]]:
        """The text of the node's fields, and the length of the longest chain that starts at it."""
        parts: dict[str, str] = {}
        depth = 0
        for part in attribute.parts():
            value = attribute.properties.get(part.key)
            if value is None:
                text = part.absent
            elif isinstance(value, DINode | tuple):
                members = []
                for member in value if isinstance(value, tuple) else [value]:
                    members.append((yield self._make(member)))
                    depth = max(depth, self._depths.get(members[-1], 0) + isinstance(value, tuple))
                text = self._tuple(members) if isinstance(value, tuple) else members[0]
            else:
                text = _spell_leaf(value, part.llvm_key)
            if text:
                parts[part.llvm_key] = text
        if isinstance(attribute, DISubprogram) and self._module.release is not LLVM_22:
            parts.setdefault("type", "!DISubroutineType(types: !{})")  # LLVM 24's verifier wants one
        return parts, depth + 1


def _node_text(attribute: DINode, parts: dict[str, str]) -> str:
    listed = ", ".join([*attribute.further_parts(), *[f"{key}: {text}" for key, text in parts.items()]])
    return f"!{attribute.llvm_class}({listed})" if attribute.llvm_class else f"!{{{listed}}}"


def _spell_leaf(value: Any, key: str) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, IntegerAttr):
        width = min(value.width, 64)
        signed = (value.value + (1 << width - 1)) % (1 << width) - (1 << width - 1)
        return f"i{width} {signed}" if key == "extraData" else str(signed)
    if isinstance(value, Record):
        return value.text  # type: ignore[attr-defined, no-any-return]
    return str(int(value) if isinstance(value, int) else value)
