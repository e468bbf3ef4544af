"""Compiles an op's `syntax` into elements.

word , : -> ( [ <      themselves
{field}                an operand, attribute, successor or region, or an `Element` on the op's class
{field.type}           the type of each of its values; `{a,b.type}` lists those of several fields
{operands}             the operands that the template does not name, as one list
{operands.type}        the types of all operands; likewise `{results.type}`
{signature}            both, as `(operands) -> results`
{attrs}                all other attributes: a dictionary, or later generations' property lists and clauses
{attributes}           `attributes {...}`, or nothing
( ... )?               an optional group, written when a field in it is set
"""

from __future__ import annotations

import re

from translator.opdef.definition import Definition
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS
from translator.syntax import elements
from translator.syntax.elements import Element, Group, Literal
from translator.syntax.op_reader import OpReader

_PIECE = re.compile(r"\{[\w,.]+\}|\)\?|->|[\w.]+|\S")
_FIXED = {
    "attrs": elements.Attributes(),
    "attributes": elements.KeywordAttributes(),
    "signature": elements.SignatureElement(),
    "operands.type": elements.AllTypes(ALL_OPERANDS),
    "results.type": elements.AllTypes(ALL_RESULTS),
}


def templates(definition: Definition) -> list[Group]:
    """The op's custom forms, MLIR 22's first."""
    if definition.templates is None:
        syntax = definition.node.syntax
        definition.templates = [
            _compile(form, definition) for form in ([syntax] if isinstance(syntax, str) else syntax)
        ]
    compiled: list[Group] = definition.templates
    return compiled


def read_custom_form(reader: OpReader) -> None:
    for form in templates(reader.draft.definition):
        if form.read(reader):
            return
    raise reader.failure()


def _compile(form: str, definition: Definition) -> Group:
    pieces = _PIECE.findall(form)
    stack: list[list[Element]] = [[]]
    for piece in pieces:
        if piece == "(":
            stack.append([])
        elif piece == ")?":
            inner = stack.pop()
            stack[-1].append(Group(inner, optional=True))
        elif piece == ")":
            inner = stack.pop()
            stack[-1] += [Literal("("), *inner, Literal(")")]
        elif piece == "{operands}":
            unnamed = [field for field in definition.operands if f"{{{field.name}}}" not in pieces]
            stack[-1].append(elements.OtherOperands(unnamed))
        else:
            stack[-1].append(
                _placeholder(piece[1:-1], definition) if piece[1:] and piece[0] == "{" else Literal(piece)
            )
    [whole] = stack
    return Group(whole, optional=False)


def _placeholder(name: str, definition: Definition) -> Element:
    if name in _FIXED:
        return _FIXED[name]
    if name.endswith(".type"):
        return elements.TypesElement([getattr(definition.node, field) for field in name[:-5].split(",")])
    return elements.field_element(getattr(definition.node, name))
