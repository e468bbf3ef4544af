"""Makes the optimiser and the code generator agree about a GPU module's variables."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from translator.backend.llvm.lexer import Token
from translator.backend.llvm.source import Entity, IrSource
from translator.targets.nvidia import is_ptx_name

_SHARED_SPACE = "3"
_WIDEST_ACCESS = 16  # bytes
_NO_ELEMENTS = re.compile(r"(\[\d+ x )*\[0 x ")
_CONSTANT_PREFIXES = ("c", "splat")  # a string or a bracketed constant follows each


class Variable(NamedTuple):
    entity: Entity
    words: list[str]  # all between the `=` and the type
    type: str
    type_end: int
    value_end: int  # of the initialiser, or of the type if there is none
    alignment: Token | None

    @property
    def is_declaration(self) -> bool:
        return self.value_end == self.type_end

    @property
    def is_dynamic_shared(self) -> bool:
        """Whether it is the shared memory whose size the launch gives: an array of no elements."""
        space = self.words[self.words.index("addrspace") + 2] if "addrspace" in self.words[:-2] else "0"
        return space == _SHARED_SPACE and bool(_NO_ELEMENTS.match(self.type))


def arrays_and_structs(source: IrSource) -> Iterator[Variable]:
    """The variables of aggregate types. Those that LLVM reserves, such as `llvm.used`, are left out."""
    lexer = source.lexer
    for entity, following in zip(source.entities, [*source.entities[1:], None], strict=False):
        if entity.keyword or entity.token.value.startswith("llvm."):
            continue
        limit = following.start if following else len(source.text)
        words: list[str] = []
        token = lexer.after(entity.token, 2)
        while token.start < limit and words[-1:] not in (["global"], ["constant"]):
            words.append(token.text)
            token = lexer.after(token)
        if token.start >= limit or (token.text[0] not in "[{%" and lexer.after(token).text != "{"):
            continue
        type, first = source.type_at(token)
        type_end = value_end = lexer.last_of_group(token).end
        if not {"external", "extern_weak"} & {*words}:
            value_end = _end_of_constant(source, first)
        keyword = next((each for each in _clauses(source, value_end) if each.text == "align"), None)
        yield Variable(entity, words, type, type_end, value_end, keyword and lexer.after(keyword))


def _end_of_constant(source: IrSource, first: Token) -> int:
    """A table may have millions of elements, so this counts its brackets without making tokens."""
    first = source.lexer.after(first) if first.text in _CONSTANT_PREFIXES else first
    depth = 0
    if first.text in ("[", "{", "<", "("):
        for found in re.compile(r'([\[{<(])|([]}>)])|"[^"]*"|;[^\n]*').finditer(source.text, first.start):
            depth += bool(found[1]) - bool(found[2])
            if not depth:
                return found.end()
    return first.end


def _clauses(source: IrSource, offset: int) -> Iterator[Token]:
    """The first word of each of `, section "s"`, `, align 4`, `, comdat($c)`, `, !dbg !1` and the like."""
    lexer = source.lexer
    comma = lexer.at(offset)
    while comma.text == ",":
        yield (word := lexer.after(comma))
        comma = lexer.after(word)
        if comma.text != ",":
            comma = lexer.after(lexer.last_of_group(comma))


def prepare(source: IrSource, data_layout: Callable[[], str]) -> None:
    variables = list(arrays_and_structs(source))
    dynamic = [each for each in variables if each.is_dynamic_shared]
    if dynamic:
        _declare_dynamic_memory(source, dynamic)
    unaligned = [each for each in variables if not (each.alignment or each.is_declaration or each in dynamic)]
    _state_alignments(source, [each for each in unaligned if "target" not in each.type], data_layout)


def _state_alignments(source: IrSource, variables: list[Variable], data_layout: Callable[[], str]) -> None:
    """The optimiser takes a large variable with no stated alignment to have 16, which the code generator ignores."""
    if variables:
        from translator.backend.llvm.layout import sizes_and_alignments  # readers of variables need no LLVM

        layouts = sizes_and_alignments([each.type for each in variables], source, data_layout())
        for variable, (size, alignment) in zip(variables, layouts, strict=False):
            if size >= _WIDEST_ACCESS:
                source.insert(variable.value_end, f", align {max(alignment, _WIDEST_ACCESS)}")


def _declare_dynamic_memory(source: IrSource, arrays: list[Variable]) -> None:
    """All such arrays start at one address, but LLVM assumes that two variables never overlap. So one serves for all.

    Only a declaration is dynamic to LLVM. It would give a definition a byte of its own, or drop the stores to it.
    """
    first = next((each for each in arrays if each.entity.token.value in source.uses), arrays[0])
    name = first.entity.token
    spelling = name.text if is_ptx_name(name.value) else "@__dynamic_shared"
    stated = [each.alignment.text if each.alignment else "" for each in arrays]
    alignment = max(int(text) if text.isdigit() else _WIDEST_ACCESS for text in stated)
    for array in arrays:
        own = array.entity.token
        head = f"{spelling if array is first else own.text} = external addrspace({_SHARED_SPACE}) global"
        tail = "" if array.alignment else f", align {alignment}"
        source.replace(own.start, array.value_end, f"{head} {array.type}{tail}")
        if array.alignment:
            source.replace_token(array.alignment, str(alignment))
        for use in source.uses.get(own.value, ()) if own.text != spelling else ():
            source.replace_token(use, spelling)
