"""The text of each module of translator/ops, and of its stub. op_reference.py writes them."""

import re
import textwrap

from translator import enums
from translator.building.signatures import class_name, function_name, parameters, returned
from translator.opdef.fields import REQUIRED, Attr, Operand, Result, Successor, VariadicRegions
from translator.targets import ANY

NOTICE = "`python docs/op_reference.py` generates this file."
IMPORTS = {
    "collections.abc": "Mapping Sequence",
    "typing": "Any Literal TypeAlias overload",
    "translator": "enums",
    "translator.ir.operation": "Block Op Region Value",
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
    return (
        f'"""The ops of the {dialect.name} dialect. {NOTICE}"""\n\n'
        "from translator.ops import _on_demand\n\n"
        "__getattr__, __dir__ = _on_demand(globals())\n"
    )


def stub(dialect):
    body = "\n".join(f"{functions(op)}\n{op_class(op)}" for op in dialect.ops())
    aliases = {name: text for name, text in ALIASES.items() if re.search(rf"[ \[]{name}\b(?! [a-z])", body)}
    for name in aliases:
        body = re.sub(rf"(: |\[|int, ){name}\b", rf"\1_{name}", body)

    def name_cases(match):
        """An enum and its spellings get a name, since many ops take the same."""
        return f"_{match[1]}" if aliases.setdefault(match[1], match[0]) == match[0] else match[0]

    body = re.sub(r"enums\.(\w+) \| Literal\[.*?\]", name_cases, body)
    body = "".join(f"_{name}: TypeAlias = {text}\n" for name, text in sorted(aliases.items())) + "\n" + body
    if missing := set(re.findall(r"\benums\.(\w+)", body)).difference(enums.__all__):
        raise SystemExit(f"add {', '.join(sorted(missing))} to translator/enums.py")
    code = re.sub(r'(?s)""".*?"""', "", body)
    used = {
        home: [each for each in names.split() if re.search(rf"\b{each}\b", code)]
        for home, names in IMPORTS.items()
    }
    imports = "".join(f"from {home} import {', '.join(names)}\n" for home, names in used.items() if names)
    return f'"""The ops of the {dialect.name} dialect. {NOTICE}"""\n\n{imports}\n{body}'


def functions(op):
    """An op with an optional result has two forms, so that a result which is not there cannot be used."""
    listed, name = parameters(op), function_name(op.mnemonic)
    if [field.count for field in op.results] != ["optional"]:
        return function(name, listed, returned(op), docstring(op))
    others = [each for each in listed if each.name != "result"]
    [result] = [each._replace(is_required=True) for each in listed if each.name == "result"]
    place = listed.index(result._replace(is_required=False))
    if not all(each.is_required for each in listed[:place]):
        result = result._replace(is_positional=False)
        place = sum(each.is_positional for each in others)
    forms = [
        ([*others[:place], result, *others[place:]], "Value"),
        (others, op.build_arguments.get("return")),
    ]
    return "".join(f"@overload\n{function(name, *form, docstring(op))}" for form in forms)


def function(name, listed, annotation, doc):
    words = [
        f"{each.name}: {each.annotation}" + ("" if each.is_required else " | None = None") for each in listed
    ]
    words.insert(sum(each.is_positional for each in listed), "*")
    head = f"def {name}({', '.join(words)}) -> {annotation}:"
    if len(head) > WIDTH:
        lines = textwrap.wrap(
            ", ".join(word.replace(" ", "\0") for word in words),
            WIDTH - 4,
            break_long_words=False,
            break_on_hyphens=False,
        )
        head = "\n    ".join([f"def {name}(", *lines]).replace("\0", " ") + f"\n) -> {annotation}:"
    return f"{head}\n{doc}\n"


def docstring(op):
    facts = [f"{field.name}: {field.description}" for field in op.operands]
    facts += [
        f"{field.name}: {field.kind.description}"
        for field in op.attrs
        if field.default is REQUIRED and field.kind.given_as in ("int", "Any")
    ]
    facts += [
        f"returns {field.name}: {field.description}{', if `result` gives its type' * (field.count == 'optional')}"
        for field in op.results
    ]
    facts += [f"needs {op.needs}"] * (op.needs is not ANY)
    lines = [op.doc, "", f"`{op.name}`", *(f"- {fact}" for fact in facts), '"""']
    text = "\n".join(lines).replace("\\", "\\\\")
    return textwrap.indent(f'"""{text}', "    ")


def op_class(op):
    lines = [f"class {class_name(op.mnemonic)}(Op):", f'    """`{op.name}` in a tree."""']
    lines += [
        f"    {name}: {held_as(field)}"
        for name, field in op.fields.items()
        if not getattr(field, "is_foreign", False)
    ]
    return "\n".join([*lines, ""])


def held_as(field):
    if isinstance(field, Operand | Result):
        return VALUES[field.count]
    if isinstance(field, Attr):
        return field.kind.held_as + " | None" * (field.default is None)
    return (
        "Block"
        if isinstance(field, Successor)
        else "Sequence[Region]"
        if isinstance(field, VariadicRegions)
        else "Region"
    )
