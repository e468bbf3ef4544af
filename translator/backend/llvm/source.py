"""One module's IR text: what the lexer tells of it that llvmlite cannot, and the edits to make before parsing."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.backend.llvm.lexer import Lexer, Token
from translator.support.caching import cached_property
from translator.support.escapes import TEMPORARY_PREFIX, quote

_SIMPLE_TYPES = frozenset(
    [
        "void",
        "half",
        "bfloat",
        "float",
        "double",
        "fp128",
        "x86_fp80",
        "ppc_fp128",
        "ptr",
        "target",
        "token",
        "metadata",
    ]
)


class Entity(NamedTuple):
    """A function or a global variable. Its text runs from `start` to the start of the next one, or to the end."""

    keyword: str  # `define`, `declare`, or empty for a variable or an alias
    token: Token  # its name
    start: int


class Call(NamedTuple):
    keyword: Token
    words: list[str]  # fast-math flags, the calling convention and the result's attributes
    result: str  # the type
    callee: Token
    types: list[str]  # of the arguments
    values: list[Token]  # the last token of each argument
    end: int  # of the argument list

    @property
    def signature(self) -> str:
        return f"{self.result} ({', '.join(self.types)})"


class IrSource:
    """Edits keep every line where it was, so that the parser's errors need only their columns put right."""

    def __init__(self, text: str) -> None:
        self.text, self.lexer = text, Lexer(text)
        self._edits: list[tuple[int, int, str]] = []
        self._additions: dict[str, None] = {}
        self._free_numbers: dict[str, int] = {}
        self.temporary_names: dict[str, str] = {}  # each with the true name, to be given after parsing
        self.has_wrappers = False

    def replace(self, start: int, end: int, text: str) -> None:
        self._edits.append((start, end, text + "\n" * self.text.count("\n", start, end)))

    def replace_token(self, token: Token, text: str) -> None:
        self.replace(token.start, token.end, text)

    def insert(self, offset: int, text: str) -> None:
        self.replace(offset, offset, f" {text} ")

    def append(self, entity: str) -> None:
        """Add a declaration, a definition or metadata to the module, unless that was done before."""
        self._additions[entity] = None

    def declare(self, name: str, result: str, types: Sequence[str], *, temporary: bool = False) -> str:
        """Make sure that a function is declared, and return its spelling. The parser ignores a temporary name."""
        declared = f"{TEMPORARY_PREFIX}{name} {result} ({', '.join(types)})" if temporary else name
        if temporary:
            self.temporary_names[declared] = name
        if declared not in self.by_name:
            self.append(f"declare {result} @{quote(declared)}({', '.join(types)})")
        return f"@{quote(declared)}"

    def wrap(self, call: Call, purpose: str, body: Sequence[str]) -> None:
        """Replace a call by instructions, which take its arguments as `%a0`, `%a1`... and end in a `ret`.

        They go in a function that is inlined after parsing, so no value of the caller changes its number.
        """
        name = quote(f"{purpose} {call.callee.value} {call.signature}")
        parameters = ", ".join(f"{kind} %a{index}" for index, kind in enumerate(call.types))
        self.append(
            f"define internal {call.result} @{name}({parameters}) alwaysinline {{ {' '.join(body)} }}"
        )
        self.replace_token(call.callee, f"@{name}")
        self.has_wrappers = True

    def edited(self) -> str:
        pieces, position = [], 0
        for start, end, text in self._sorted_edits():
            pieces += [self.text[position:start], text]
            position = end
        return "\n".join(["".join([*pieces, self.text[position:]]), *self._additions])

    def original_offset(self, offset: int) -> int:
        """Where a place in the edited text was."""
        for start, end, text in self._sorted_edits():
            if offset < start + len(text):
                return min(offset, start)
            offset -= len(text) - (end - start)
        return min(offset, len(self.text))

    def _sorted_edits(self) -> list[tuple[int, int, str]]:
        return sorted(self._edits, key=lambda edit: edit[:2])

    @cached_property
    def entities(self) -> list[Entity]:
        lexer = self.lexer
        names = self._global_names
        starts = [name.start for name in names]
        found = [Entity("", name, name.start) for name in names if lexer.after(name).text == "="]
        for keyword in (*lexer.keywords("define"), *lexer.keywords("declare")):
            if (index := bisect_right(starts, keyword.start)) < len(names):
                found.append(Entity(keyword.text, names[index], keyword.start))
        return sorted(found, key=lambda entity: entity.start)

    @cached_property
    def _global_names(self) -> list[Token]:
        return list(self.lexer.global_names())

    @cached_property
    def by_name(self) -> dict[str, Entity]:
        return {entity.token.value: entity for entity in self.entities}

    @property
    def definitions(self) -> list[Entity]:
        return [entity for entity in self.entities if entity.keyword == "define"]

    @property
    def aliases(self) -> list[str]:
        return self.holders([*self.lexer.keywords("alias"), *self.lexer.keywords("ifunc")])

    @cached_property
    def uses(self) -> dict[str, list[Token]]:
        """Where each global name stands, apart from its own declaration or definition."""
        own = {entity.token.start for entity in self.entities}
        found: dict[str, list[Token]] = {}
        for name in self._global_names:
            if name.start not in own:
                found.setdefault(name.value, []).append(name)
        return found

    @property
    def intrinsics(self) -> list[str]:
        """The used functions that are named like intrinsics."""
        named = [name for name in self.uses if name.startswith("llvm.")]
        return [name for name in named if name not in self.by_name or self.by_name[name].keyword == "declare"]

    def holder(self, offset: int) -> Entity | None:
        """The function or variable whose text has this offset."""
        index = bisect_right(self.entities, offset, key=lambda entity: entity.start) - 1
        return self.entities[index] if index >= 0 else None

    def holders(self, tokens: list[Token]) -> list[str]:
        entities = filter(None, (self.holder(token.start) for token in tokens))
        return list(dict.fromkeys(entity.token.value for entity in entities))

    def words_before_name(self, function: Entity) -> list[str]:
        """Its linkage, calling convention and result type."""
        return [token.text for token in self.lexer.between(function.start, function.token.start)][1:]

    @cached_property
    def inline_asm(self) -> list[Token]:
        """The `asm` keywords of calls and of the module. An empty string is only a barrier for the compiler."""
        return [keyword for keyword in self.lexer.keywords("asm") if self.first_string(keyword).value]

    @property
    def has_module_asm(self) -> bool:
        return any(self.lexer.after(keyword).text == "asm" for keyword in self.lexer.keywords("module"))

    def first_string(self, token: Token) -> Token:
        while token.text and token.text[0] != '"':
            token = self.lexer.after(token)
        return token

    def target_strings(self, kind: str) -> Iterator[tuple[Token, Token]]:
        """The first and last token of each `target triple = "..."`, or of each `target datalayout = "..."`."""
        for keyword in self.lexer.keywords("target"):
            if self.lexer.after(keyword).text == kind and self.lexer.after(keyword, 2).text == "=":
                yield keyword, self.lexer.after(keyword, 3)

    @property
    def triple(self) -> str:
        return ["", *(value.value for _, value in self.target_strings("triple"))][-1]

    def attribute_values(self, key: str) -> list[Token]:
        """The values of a string attribute, wherever it stands."""
        keys = [token for token in self.lexer.strings(key) if self.lexer.after(token).text == "="]
        return [self.lexer.after(token, 2) for token in keys]

    def add_function_attribute(self, key: str, value: str | None = None) -> None:
        """Give every defined function a string attribute. Its own value wins, since the parser reads that later."""
        attribute = quote(key) if value is None else f"{quote(key)}={quote(value)}"
        for function in self.definitions:
            self.insert(self.before_attributes(function).end, attribute)

    def override_attributes(self, function: Entity, attributes: str) -> None:
        """Add attributes to a function's definition in a last group, which wins over those that it has."""
        lexer = self.lexer
        token = last = self.before_attributes(function)
        while (token := lexer.after(token)).text not in ("{", ""):
            last = token if token.text[0] == "#" else last
        group = f"#{self._free_number('#') + len(self._additions)}"
        self.append(f"attributes {group} = {{ {attributes} }}")
        self.insert(last.end, group)

    def before_attributes(self, function: Entity) -> Token:
        lexer = self.lexer
        last = lexer.last_of_group(lexer.after(function.token))
        while (word := lexer.after(last)).text in ("unnamed_addr", "local_unnamed_addr", "addrspace"):
            last = lexer.last_of_group(lexer.after(word)) if word.text == "addrspace" else word
        return last

    def fields_of(self, kind: str) -> Iterator[tuple[Token, dict[str, Token]]]:
        """The bracket that opens each metadata node of a kind, and the first token of each of its fields' values."""
        lexer = self.lexer
        for node in lexer.metadata_nodes(kind):
            opening, fields = lexer.after(node), {}
            token = lexer.after(opening)
            while token.text not in (")", ""):
                if lexer.after(token).text == ":":
                    fields[token.text] = lexer.after(token, 2)
                token = lexer.after(lexer.last_of_group(token))
            yield opening, fields

    def integers_in(self, reference: Token) -> list[int]:
        """Those of the metadata tuple that is written here, or whose number is."""
        lexer = self.lexer
        nodes = lexer.metadata_nodes(reference.value) if reference.value.isdigit() else ()
        if node := next((node for node in nodes if lexer.after(node).text == "="), None):
            reference = lexer.after(node, 3 if lexer.after(node, 2).text == "distinct" else 2)
        opening = lexer.after(reference)
        inside = lexer.between(opening.end, lexer.last_of_group(opening).start)
        return [int(token.text) for token in inside if token.text.isdigit()]

    def module_flag(self, key: str) -> Token | None:
        """The number in `!{i32 1, !"key", i32 N}`."""
        for token in self.lexer.strings(key):
            if token.text[0] == "!" and self.lexer.after(token, 2).text == "i32":
                return self.lexer.after(token, 3)
        return None

    def set_module_flag(self, key: str, value: int, behaviour: int) -> None:
        if own := self.module_flag(key):
            self.replace_token(own, str(value))
        else:
            node = f"!{self._free_number('!') + len(self._additions)}"
            self.append(
                f"!llvm.module.flags = !{{{node}}} {node} = !{{i32 {behaviour}, !{quote(key)}, i32 {value}}}"
            )

    def _free_number(self, sigil: str) -> int:
        """The first of a million numbers that no metadata node, or no attribute group, has."""
        if sigil not in self._free_numbers:
            number = 1_000_000_000
            while re.search(rf"{sigil}{number // 1_000_000}\d{{6}}", self.text):
                number += 1_000_000
            self._free_numbers[sigil] = number
        return self._free_numbers[sigil]

    def calls(self, name: str) -> list[Call]:
        """The calls of a function that are still as they were written."""
        edited = {start for start, end, _ in self._edits if end > start}
        calls = (self._call_of(use) for use in self.uses.get(name, ()) if use.start not in edited)
        return list(filter(None, calls))

    def head_of_call(self, keyword: Token) -> tuple[list[str], str, Token]:
        """The words before a call's result type, that type, and the first token of its callee."""
        lexer = self.lexer
        token, words = lexer.after(keyword), []
        while token.text and token.text[0] != "@" and not _starts_type(token.text):
            words.append(token.text)
            token = lexer.after(lexer.last_of_group(token))
        result, token = self.type_at(token)
        if token.text == "(":  # the callee's whole type was given
            token = lexer.after(lexer.last_of_group(token))
        return words, result, token

    def _call_of(self, callee: Token) -> Call | None:
        lexer, holder = self.lexer, self.holder(callee.start)
        keyword = lexer.keyword_before("call", callee.start, holder.start if holder else 0)
        if keyword is None or (opening := lexer.after(callee)).text != "(":
            return None
        words, result, token = self.head_of_call(keyword)
        if token != callee:
            return None
        types, values, token = [], [], lexer.after(opening)
        while token.text not in (")", ""):
            kind, token = self.type_at(token)
            last = token
            while token.text not in (",", ")", ""):
                last = lexer.last_of_group(token)
                token = lexer.after(last)
            types.append(kind)
            values.append(last)
            token = lexer.after(token) if token.text == "," else token
        return Call(keyword, words, result, callee, types, values, token.end)

    def type_at(self, first: Token) -> tuple[str, Token]:
        """The type that starts here, spaced as LLVM prints simple ones, and the token after it."""
        lexer = self.lexer
        last = lexer.last_of_group(lexer.after(first) if first.text == "target" else first)
        if first.text == "ptr" and lexer.after(first).text == "addrspace":
            last = lexer.last_of_group(lexer.after(first, 2))
        spelling = ""
        for token in lexer.between(first.start, last.end):
            spaced = spelling and spelling[-1] not in "(<[{" and token.text not in "()>]},"
            spelling += f" {token.text}" if spaced else token.text
        return spelling, lexer.after(last)


def _starts_type(text: str) -> bool:
    return text in _SIMPLE_TYPES or text[0] in "<{[%" or (text[0] == "i" and text[1:].isdigit())
