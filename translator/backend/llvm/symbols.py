"""The functions and variables of a parsed module."""

from __future__ import annotations

from typing import Any

from translator.backend.llvm.lexer import Lexer


def functions_and_variables(module: Any) -> list[Any]:
    return [*module.functions, *module.global_variables]


def defined_names(module: Any) -> list[str]:
    return [symbol.name for symbol in functions_and_variables(module) if not symbol.is_declaration]


def undefined_functions(module: Any) -> list[str]:
    return [function.name for function in module.functions if function.is_declaration]


def is_local(symbol: Any) -> bool:
    return bool(symbol.linkage.name in ("internal", "private"))


def is_discardable(symbol: Any) -> bool:
    return is_local(symbol) or bool(symbol.linkage.name.startswith("linkonce"))


def string_attribute(function: Any, key: str) -> str:
    for attributes in function.attributes:
        lexer = Lexer(attributes.decode(errors="replace"))
        for token in lexer.strings(key):
            if lexer.after(token).text == "=":
                return lexer.after(token, 2).value
    return ""
