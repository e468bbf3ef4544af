"""The parameters and the result of an op's Python function, and its names, as its definition implies them."""

from __future__ import annotations

import keyword
import re
from typing import Any, NamedTuple

from translator.building.numbers import FLOAT_TYPES, INTEGER_TYPES
from translator.ir.types import Type, VectorType
from translator.opdef.definition import Definition
from translator.opdef.fields import REQUIRED, Operand, Result, VariadicRegions

_PROBES = [
    (python, [*scalars, *(VectorType(length, scalar) for scalar in scalars for length in (2, 4, 16))])
    for python, scalars in (("float", FLOAT_TYPES), ("int", INTEGER_TYPES))
]


class Parameter(NamedTuple):
    name: str
    annotation: str
    is_required: bool = False
    is_positional: bool = False


def function_name(mnemonic: str) -> str:
    name = mnemonic.replace(".", "_")
    return f"{name}_" if keyword.iskeyword(name) or name == "print" else name


def class_name(mnemonic: str) -> str:
    """In camel case, with a `_` kept only between digits."""
    words = re.split(r"(?<!\d)[._]|[._](?!\d)", mnemonic)
    return "".join(word[:1].upper() + word[1:] for word in words).replace(".", "_") + "Op"


def parameters(definition: Definition) -> list[Parameter]:
    """The positional ones, and then those that go by keyword."""
    annotations = _annotations(definition)
    order = definition.node.positional.split() or _positional(definition, annotations)
    listed, is_positional = [], True
    for word in order:
        if word == "*":
            is_positional = False
        else:
            name = word.removesuffix("?")
            listed.append(Parameter(name, annotations.pop(name), name == word, is_positional))
    return listed + [Parameter(name, annotation) for name, annotation in annotations.items()]


def spelt(definition: Definition) -> str:
    """The call, with the parameters that may go by position or must be given. Brackets mark the optional ones."""
    words = [
        f"{each.name}{'=' * (not each.is_positional)}" if each.is_required else f"[{each.name}]"
        for each in parameters(definition)
        if each.is_required or each.is_positional
    ]
    return f"{definition.dialect.name}.{function_name(definition.mnemonic)}({', '.join(words)})"


def returned(definition: Definition) -> str:
    """The annotation of what the function returns. An optional result is there if `result` is given."""
    counts = [field.count for field in definition.results]
    if counts in ([], ["one"], ["optional"]):
        return "Value" if counts else "None"
    return f"tuple[{', '.join(['Value'] * len(counts) if set(counts) == {'one'} else ['Value', '...'])}]"


def _annotations(definition: Definition) -> dict[str, str]:
    found: dict[str, str | None] = {field.name: _operand(definition, field) for field in definition.operands}
    found |= {field.name: field.kind.given_as for field in definition.attrs if not field.is_foreign}
    found |= {field.name: "Block" for field in definition.successors}
    found |= {field.name: "Region" for field in definition.regions}
    for name, field in definition.fields.items():
        if isinstance(field, VariadicRegions):
            found[name] = "Sequence[Region]"
    found |= definition.build_arguments
    if definition.results:
        found["result"] = "Type" if returned(definition) == "Value" else "Sequence[Type]"
    found["attributes"] = "Mapping[str, Any]"
    return {name: annotation for name, annotation in found.items() if annotation and name != "return"}


def _operand(definition: Definition, field: Operand[Any]) -> str:
    if field.literal:
        return f"Value | {field.literal.given_as}"
    sets = [field.types, *([getattr(definition.node, field.same_as).types] if field.same_as else [])]
    own = [field.types] if isinstance(field.types, Type) else []
    numbers = (
        python
        for python, types in _PROBES
        if any(type.scalar in types for type in own)
        or any(all(type in each for each in sets) for type in types)
    )
    one = " | ".join(filter(None, ["Value", next(numbers, None)]))
    return f"Sequence[{one}]" if field.count == "variadic" else one


def _positional(definition: Definition, annotations: dict[str, str]) -> list[str]:
    """The operands, attributes, successors and result type that the op needs, and then its optional operands."""
    passed = [successor.passing for successor in definition.successors]
    needed = [field.name for field in definition.attrs if field.default is REQUIRED]
    needed += [field.name for field in definition.successors]
    optional: list[str] = []
    if not all(field.count != "one" or _has_implied_type(definition, field) for field in definition.results):
        needed.append("result?" if definition.node.infers_result() else "result")
    for field in reversed(definition.operands):
        precedes_needed = field.name not in passed and any(not name.endswith("?") for name in needed)
        if (field.count == "one" and not field.has_default) or (
            field.count == "variadic" and precedes_needed
        ):
            needed.insert(0, field.name)
        else:
            optional.insert(0, f"{field.name}?")
    # An inferred type is seldom given, so it follows a list of operands.
    order = sorted([*needed, *optional], key=lambda name: name.endswith("?") + (name == "result?"))
    # Past an operand that has moved, arguments in the order of MLIR's text would go to the wrong parameters.
    if moved := [
        place for place, field in enumerate(definition.operands) if _has_moved(field, definition, order)
    ]:
        order.insert(moved[0], "*")
    return [name for name in order if name == "*" or name.removesuffix("?") in annotations]


def _has_moved(operand: Operand[Any], definition: Definition, order: list[str]) -> bool:
    """Whether it may be left out, though a later operand may not."""
    later = definition.operands[definition.operands.index(operand) + 1 :]
    return f"{operand.name}?" in order and any(
        field.count == "one" and field.name in order for field in later
    )


def _has_implied_type(definition: Definition, result: Result[Any]) -> bool:
    is_shared = any(field.same_as == result.name and field.count == "one" for field in definition.operands)
    return is_shared or bool(result.same_as) or isinstance(result.types, Type)
