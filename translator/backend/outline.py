"""The symbols of a module, read from LLVM's own printing of it, where each starts a line."""

from __future__ import annotations

import re
from typing import NamedTuple

from translator.backend.culprit import NAME, unquoted
from translator.backend.misread import held_back_in
from translator.support.escapes import HELD_BACK

_FUNCTION = re.compile(
    rf"^(?P<unknown>; Unknown intrinsic\n(?:;.*\n)*)?(?P<kind>define|declare) (?P<before>[^@\n]*)"
    rf"@(?P<name>{NAME})(?P<after>.*)",
    re.MULTILINE,
)
_VARIABLE = re.compile(rf"^@({NAME}) = (\w*)", re.MULTILINE)
_ATTRIBUTES = re.compile(r"^attributes (#\d+) = (.*)", re.MULTILINE)
_STRING_OR_REFERENCE = re.compile(rf'"[^"\n]*"|@({NAME})')
_INLINE_ASM = re.compile(r' asm (?:[a-z]+ )*"(?!")')
_LOCAL_LINKAGES = ("internal", "private")


class Function(NamedTuple):
    name: str
    words: list[str]  # linkage, calling convention and result type
    attributes: str
    body: str  # empty for a declaration
    unknown: bool  # is named like an intrinsic, but LLVM 22 has no such one

    def attribute(self, key: str) -> str:
        found = re.search(rf'"{key}"="([^"]*)"', self.attributes)
        return found[1] if found else ""

    @property
    def has_inline_asm(self) -> bool:
        """An empty string, which is only a barrier for the compiler, does not count."""
        return bool(_INLINE_ASM.search(self.body))

    def calls(self, name: str) -> bool:
        return f"@{name}(" in self.body


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.held_back = held_back_in(text)
        groups = dict(_ATTRIBUTES.findall(text))
        functions = [self._function(found, groups) for found in _FUNCTION.finditer(text)]
        self.defined = [function for function in functions if function.body]
        declared = [function for function in functions if not function.body]
        mentions = self._mentions() if declared else {}
        self.called = [function for function in declared if mentions.get(function.name, 0) > 1]
        self._variables = [(unquoted(name), linkage) for name, linkage in _VARIABLE.findall(text)]

    def _function(self, found: re.Match[str], groups: dict[str, str]) -> Function:
        group = re.search(r"#\d+", found["after"].rpartition(")")[2]) or re.search(r"#\d+", found["after"])
        body = (
            self.text[found.end() : self.text.index("\n}\n", found.end())]
            if found["kind"] == "define"
            else ""
        )
        attributes = groups.get(group[0], "") if group else ""
        name = unquoted(found["name"])
        unknown = bool(found["unknown"]) or name.startswith(HELD_BACK)
        return Function(name.removeprefix(HELD_BACK), found["before"].split(), attributes, body, unknown)

    def _mentions(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for name in filter(None, _STRING_OR_REFERENCE.findall(self.text)):
            counts[name] = counts.get(name, 0) + 1
        return {unquoted(name).removeprefix(HELD_BACK): count for name, count in counts.items()}

    @property
    def unknown_intrinsics(self) -> list[str]:
        return [function.name for function in self.called if function.unknown]

    @property
    def external_names(self) -> list[str]:
        """The symbols that keep their names in the output."""
        names = [f.name for f in (*self.defined, *self.called) if f.words[0] not in _LOCAL_LINKAGES]
        names += [name for name, linkage in self._variables if linkage not in _LOCAL_LINKAGES]
        return [name for name in names if not name.startswith("llvm.")]

    @property
    def has_module_asm(self) -> bool:
        return '\nmodule asm "' in self.text

    @property
    def has_inline_asm(self) -> bool:
        return self.has_module_asm or any(function.has_inline_asm for function in self.defined)
