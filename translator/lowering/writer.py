"""Spells a module's records as the text of an LLVM module."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from translator.fastpath.marks import LABEL
from translator.fastpath.writing import write_lines
from translator.ir.types import StructType
from translator.lowering.module import ModuleBuilder
from translator.lowering.records import BLOCK_ADDRESS, FunctionCode, FunctionRecord
from translator.support import escapes


def write_module(
    module: ModuleBuilder,
    named_structs: Iterable[StructType],
    write_body: Callable[[FunctionCode], str] | None = None,
) -> str:
    """The text, with short names for wide structs (see `wide_structs`) and with `module.temporary_names`."""
    lines = [f"source_filename = {escapes.quote(escapes.MODULE_NAME)}"]
    if module.data_layout:
        lines.append(f"target datalayout = {escapes.quote(module.data_layout)}")
    if module.triple:
        lines.append(f"target triple = {escapes.quote(module.triple)}")
    lines += {f"{struct.llvm} = type {struct.body}": None for struct in named_structs}
    lines += [f"%{number} = type {body}" for number, body in enumerate(module.numbered_structs)]
    lines += module.preamble
    # Ahead of the code, because LLVM reads a mention of a node faster once it has seen the node.
    lines += [f"!{number} = {text}" for number, text in enumerate(module.nodes)]
    lines += module.globals.values()
    for function in module.functions.values():
        head = write_head(module, function)
        if function.code:
            body = (write_body or write_code)(function.code)
            lines.append(f"define {head}{function.attachments} {{\n{body}}}")
        else:
            lines.append(f"declare{function.attachments} {head}")
    lines += [f"!{name} = !{{{', '.join(nodes)}}}" for name, nodes in module.named_metadata.items()]
    text = "\n".join([*lines, ""])
    if module.block_addresses:
        labels = [_label(code, label) for code, label in module.block_addresses]
        text = re.sub(f"{BLOCK_ADDRESS}([0-9]+)", lambda mark: f"%{labels[int(mark[1])]}", text)
    return text


def write_head(module: ModuleBuilder, function: FunctionRecord) -> str:
    type = function.type
    parameters = [parameter.llvm for parameter in type.parameters] + ["..."] * type.variadic
    for index, attributes in enumerate(function.parameter_attributes):
        parameters[index] += attributes and f" {attributes}"
    signature = f"{type.result.llvm} {module.callee(function.name)}({', '.join(parameters)})"
    return " ".join(filter(None, [function.leading, signature, function.trailing]))


def write_code(code: FunctionCode) -> str:
    """The lines between a function's braces."""
    return "".join(_pieces(code))


def _pieces(code: FunctionCode) -> Iterator[str]:
    for block in code.blocks:
        if block is not code.blocks[0] or block.label in code.label_names:
            yield f"\n{_label(code, block.label)}:\n"
        lines = block.lines
        if code.label_names:
            lines = re.sub(f"{LABEL}([0-9]+)", lambda mark: f"%{_label(code, int(mark[1]))}", lines)
        yield write_lines(lines, code.numbers)
    for block in code.blocks:
        if block.use_order:
            order = ", ".join(map(str, block.use_order))
            yield f"  uselistorder label %{_label(code, block.label)}, {{ {order} }}\n"


def _label(code: FunctionCode, label: int) -> str:
    return code.label_names.get(label) or str(code.number(label))
