"""Constant expressions: operations on addresses that stay unevaluated until the program is linked."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.types import Type
from translator.lowering.constants import Constant
from translator.support import limits

_LONGEST = 1 << 16


class Expression(Constant):
    """`element` is the type that a `getelementptr` indexes."""

    __slots__ = ("depth", "element", "flags", "opcode", "operands")

    opcode: str
    operands: Sequence[Constant]
    flags: str
    element: Type | None
    depth: int


def expression(
    opcode: str,
    type: Type,
    *operands: Constant,
    flags: str = "",
    element: Type | None = None,
    is_cast: bool = False,
) -> Constant | None:
    """None for one that is too large: text cannot share parts, so a chain of them could grow without bound."""
    listed = [element.llvm] if element else []
    inside = ", ".join([*listed, *(operand.typed for operand in operands)]) + f" to {type.llvm}" * is_cast
    depth = 1 + max(operand.depth if isinstance(operand, Expression) else 0 for operand in operands)
    if depth > limits.NESTING or len(inside) > _LONGEST:
        return None
    made = Expression(type, " ".join(filter(None, [opcode, flags, f"({inside})"])))
    made.opcode, made.operands, made.flags, made.element, made.depth = opcode, operands, flags, element, depth
    return made


def operands_of(constant: Constant, *opcodes: str) -> Sequence[Constant]:
    """The operands of an expression with one of these opcodes. Any other constant has none."""
    return constant.operands if isinstance(constant, Expression) and constant.opcode in opcodes else ()
