"""Tells LLVM what it cannot know of GPU code by itself, as clang does for CUDA and HIP before it optimises."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from translator.backend.llvm.lexer import Token
from translator.backend.llvm.source import Entity, IrSource
from translator.backend.machine import Machine
from translator.backend.prepare import stack_atomics, variables

KERNEL_CONVENTIONS = frozenset({"ptx_kernel", "amdgpu_kernel"})
# For each linkage or visibility that lets LLVM drop a kernel or hide it from the loader, the nearest one that does not.
_LOADABLE = {
    "private": "",
    "internal": "",
    "linkonce": "weak",
    "linkonce_odr": "weak_odr",
    "available_externally": "weak_odr",
    "hidden": "protected",
}
_CALLS_INTRINSIC = re.compile(r'[^@%";\n]*@llvm\.')
_BRACKET_OR_TEXT = re.compile(r'[()]|"[^"]*"|;[^\n]*')
_LOW_LANES = 32


def prepare(source: IrSource, machine: Machine, data_layout: Callable[[], str], *, uses_stack: bool) -> None:
    """`uses_stack` says whether any module of the job has something on the stack."""
    _mark_convergent(source)
    for kernel in kernels(source):
        for word in source.lexer.between(kernel.start, kernel.token.start):
            if word.text in _LOADABLE:
                source.replace_token(word, _LOADABLE[word.text])
    variables.prepare(source, data_layout)
    if machine.vendor == "amd":
        _widen_lane_counts(source)
    elif uses_stack:
        stack_atomics.guard(source)


def kernels(source: IrSource) -> list[Entity]:
    return [each for each in source.definitions if KERNEL_CONVENTIONS & {*source.words_before_name(each)}]


def _mark_convergent(source: IrSource) -> None:
    """Any function or inline asm may hold a barrier or a shuffle, which must not be moved into divergent code.

    LLVM removes the mark from each function that it proves to have none. No GPU code unwinds.
    """
    for function in source.entities:
        if function.keyword and not function.token.value.startswith("llvm."):
            source.insert(source.before_attributes(function).end, "convergent nounwind")
    for end in _calls_of_no_function(source):
        source.insert(end, "convergent nounwind")


def _calls_of_no_function(source: IrSource) -> Iterator[int]:
    """Where the arguments end in each call of inline asm, a pointer or an alias. Other calls follow their callee."""
    lexer = source.lexer
    for keyword in lexer.keywords("call"):
        if _CALLS_INTRINSIC.match(source.text, keyword.end):
            continue
        callee = source.head_of_call(keyword)[2]
        if callee.text.startswith("@") and getattr(source.by_name.get(callee.value), "keyword", True):
            continue
        opening = lexer.after(callee)
        while callee.text == "asm" and opening.text not in ("(", ""):
            opening = lexer.after(opening)
        if callee.text in ("addrspacecast", "bitcast", "inttoptr"):
            opening = lexer.after(lexer.last_of_group(opening))
        if opening.text == "(" and (end := _end_of_parentheses(source.text, opening)):
            yield end


def _end_of_parentheses(text: str, opening: Token) -> int:
    """Inline asm may have hundreds of operands, so this skips them without making tokens."""
    depth = 0
    for found in _BRACKET_OR_TEXT.finditer(text, opening.start):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth:
            return found.end()
    return 0


def _widen_lane_counts(source: IrSource) -> None:
    """mlir-opt promises that `mbcnt.lo` is below 32, but the upper lanes of a wave of 64 count all 32 bits."""
    lexer = source.lexer
    for call in source.calls("llvm.amdgcn.mbcnt.lo"):
        if keyword := lexer.keyword_before("range", call.callee.start, call.keyword.end):
            bound = lexer.after(keyword, 5)  # range ( i32 0 , 32
            if bound.text == str(_LOW_LANES):
                source.replace_token(bound, str(_LOW_LANES + 1))
