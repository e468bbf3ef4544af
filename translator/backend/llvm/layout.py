"""Asks LLVM for the sizes of types that are known only as text."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

from llvmlite import binding

from translator.backend.llvm.module import Context
from translator.backend.llvm.source import IrSource
from translator.backend.requests import RejectedError


def sizes_and_alignments(types: Sequence[str], source: IrSource, data_layout: str) -> list[tuple[int, int]]:
    """In bytes. The types may use the source's named ones. If one is faulty there are none: parsing reports that."""
    lexer, lines = source.lexer, []
    for keyword in lexer.keywords("type"):
        name = source.text.rfind("%", 0, keyword.start)
        if lexer.after(lexer.at(name), 2) == keyword:
            lines.append(source.text[name : lexer.last_of_group(lexer.after(keyword)).end])
    lines += [f"@{index} = external global {type}" for index, type in enumerate(types)]
    with closing(Context()) as context:
        try:
            module = context.parse("\n".join(lines)).ref
        except (RejectedError, UnicodeError):
            return []
        data = binding.create_target_data(data_layout)
        held = [variable.global_value_type for variable in module.global_variables]
        return [(data.get_abi_size(type), data.get_abi_alignment(type)) for type in held]
