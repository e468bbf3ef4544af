"""The text of each module of translator/ops, and of its stub. op_reference.py writes them."""

import re
import textwrap

from translator import enums
from translator.building.signatures import class_name, function_name, parameters, returned
from translator.opdef.fields import REQUIRED, Attr, Operand, RegionField, Result, Successor
from translator.targets import ANY

HEADER = '"""The ops of the {} dialect. `python docs/op_reference.py` generates this file."""\n\n'
IMPORTS = {
    "collections.abc": "Mapping Sequence",
    "typing": "Any Literal TypeAlias overload",
    "translator": "Block Op Region Value enums",
    "translator.types": "FunctionType Signature Type",
}
# The names that the ops' `build_arguments` use, beside those imported.
ALIASES = {
    "Dictionaries": "Sequence[Mapping[str, Any] | None]",
    "Edge": "Block | tuple[Block, Value | Sequence[Value]]",
}
VALUES = {"one": "Value", "optional": "Value | None", "variadic": "tuple[Value, ...]"}
WIDTH = 110


def module(dialect):
    body = "from translator.ops import _on_demand\n\n__getattr__, __dir__ = _on_demand(globals())\n"
    return HEADER.format(dialect.name) + body


def stub(dialect):
    aliases = {}
    parts = [f"{functions(op, aliases)}\n{op_class(op)}" for op in dialect.ops()]
    named = "".join(f"_{name}: TypeAlias = {text}\n" for name, text in sorted(aliases.items()))
    body = "\n".join(filter(None, [named, *parts]))
    code = re.sub(r'(?s)""".*?"""', "", body)
    if missing := set(re.findall(r"\benums\.(\w+)", code)).difference(enums.__all__):
        raise SystemExit(f"add {', '.join(sorted(missing))} to translator/enums.py")
    imports = ""
    for home, names in IMPORTS.items():
        if used := [name for name in names.split() if re.search(rf"\b{name}\b", code)]:
            imports += f"from {home} import {', '.join(used)}\n"
    return f"{HEADER.format(dialect.name)}{imports}\n{body}"


def shortened(annotation, aliases):
    """An enum with its spellings gets a name, since many ops take the same. `aliases` gains those that are used."""

    def alias(match):
        name, text = match[1] or match[0], ALIASES.get(match[0], match[0])
        return f"_{name}" if aliases.setdefault(name, text) == text else text

    return re.sub("|".join([r"enums\.(\w+) \| Literal\[.*?\]", *ALIASES]), alias, annotation)


def functions(op, aliases):
    """An op with an optional result has two forms, so that a result which is not there cannot be used."""
    listed = [each._replace(annotation=shortened(each.annotation, aliases)) for each in parameters(op)]
    if [field.count for field in op.results] != ["optional"]:
        return function(op, listed, returned(op))
    place = [each.name for each in listed].index("result")
    before, result, after = listed[:place], listed[place], listed[place + 1 :]
    is_positional = result.is_positional and all(each.is_required for each in before)
    stated = result._replace(is_required=True, is_positional=is_positional)
    forms = ([*before, stated, *after], "Value"), ([*before, *after], op.build_arguments.get("return"))
    return "".join(f"@overload\n{function(op, *form)}" for form in forms)


def function(op, listed, annotation):
    words = [f"{each.name}: {each.annotation}{' | None = None' * (not each.is_required)}" for each in listed]
    words.insert(sum(each.is_positional for each in listed), "*")
    start, end = f"def {function_name(op.mnemonic)}(", f") -> {annotation}:"
    head = start + ", ".join(words) + end
    if len(head) > WIDTH:
        lines = []
        for word in words:
            if not lines or len(lines[-1]) + len(word) + 2 > WIDTH:
                lines.append("   ")
            lines[-1] += f" {word},"
        head = "\n".join([start, *lines, end])
    return f"{head}\n{docstring(op)}\n"


def docstring(op):
    facts = [f"{field.name}: {field.description}" for field in op.operands]
    for field in op.attrs:
        if field.default is REQUIRED and field.kind.given_as in ("int", "Any"):
            facts.append(f"{field.name}: {field.kind.description}")
    for field in op.results:
        condition = ", if `result` gives its type" * (field.count == "optional")
        facts.append(f"returns {field.name}: {field.description}{condition}")
    facts += [f"needs {op.needs}"] * (op.needs is not ANY)
    text = "\n".join([op.doc, "", f"`{op.name}`", *(f"- {fact}" for fact in facts)]).replace("\\", "\\\\")
    return textwrap.indent(f'"""{text}\n"""', "    ")


def op_class(op):
    fields = [field for field in op.fields.values() if not getattr(field, "is_foreign", False)]
    head = f'class {class_name(op.mnemonic)}(Op):\n    """`{op.name}` in a tree."""\n'
    return head + "".join(f"    {field.name}: {held_as(field)}\n" for field in fields)


def held_as(field):
    match field:
        case Operand() | Result():
            return VALUES[field.count]
        case Attr():
            return field.kind.held_as + " | None" * (field.default is None)
        case Successor():
            return "Block"
        case RegionField():
            return "Region"
    return "Sequence[Region]"
