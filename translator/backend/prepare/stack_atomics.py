"""Atomic accesses that may reach the stack, which PTX defines only for global and shared memory.

No other thread can see a thread's stack, so a plain access serves there. An access through a generic pointer chooses
at run time, and LLVM removes that choice wherever it can trace the pointer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.backend.llvm.lexer import Token
from translator.backend.llvm.source import IrSource
from translator.support.escapes import quote

_GENERIC, _STACK = "ptr", "ptr addrspace(5)"
_ORDERINGS = ("unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst")
_INTRINSICS = {
    **{"max": "smax", "min": "smin", "umax": "umax", "umin": "umin", "usub_sat": "usub.sat"},
    **{"fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum", "fminimum": "minimum"},
}
# How each operation of `atomicrmw` makes %new from %old and its operand %a1, all of the type T.
_UPDATES = {
    **{name: f"%new = {name} T %old, %a1" for name in ("add", "sub", "and", "or", "xor", "fadd", "fsub")},
    **{name: f"%new = call T @llvm.{callee}(T %old, T %a1)" for name, callee in _INTRINSICS.items()},
    "xchg": "%new = freeze T %a1",
    "nand": "%both = and T %old, %a1 %new = xor T %both, -1",
    "uinc_wrap": "%wraps = icmp uge T %old, %a1 %next = add T %old, 1 %new = select i1 %wraps, T 0, T %next",
    "udec_wrap": "%next = sub T %old, 1 %wraps = icmp uge T %next, %a1 %new = select i1 %wraps, T %a1, T %next",
    "usub_cond": "%fits = icmp uge T %old, %a1 %less = sub T %old, %a1 %new = select i1 %fits, T %less, T %old",
}
_EXCHANGE = (
    "%same = icmp eq T %old, %a1 %new = select i1 %same, T %a2, T %old"
    " %half = insertvalue {T, i1} poison, T %old, 0 %pair = insertvalue {T, i1} %half, i1 %same, 1"
)


class _Access(NamedTuple):
    opcode: Token
    words: list[str]  # between the opcode and the operands
    loaded: str  # the type that a load states before its operand
    types: list[str]  # of the operands
    start: int  # of the operands
    end: int
    orderings: str  # all that follows the operands, apart from metadata
    last: Token


def uses_stack(sources: Sequence[IrSource]) -> bool:
    return any(next(each.lexer.keywords(word), None) for each in sources for word in ("alloca", "byval"))


def guard(source: IrSource) -> None:
    lexer = source.lexer
    for access in filter(None, (_read(source, opcode) for opcode in _opcodes(source))):
        if call := _call_in_place_of(source, access):
            source.replace(access.opcode.start, access.start, f"{call}(")
            source.replace(access.end, access.last.end, ")")
            comma = lexer.after(access.last)
            while comma.text == ",":  # of an access's metadata, only its location suits a call
                last = lexer.after(comma, 2)
                if lexer.after(comma).text != "!dbg" and last.value.isdigit():
                    source.replace(comma.start, last.end, "")
                comma = lexer.after(last)


def _opcodes(source: IrSource) -> Iterator[Token]:
    lexer = source.lexer
    yield from lexer.keywords("atomicrmw")
    yield from lexer.keywords("cmpxchg")
    for opcode in ("load", "store") if next(lexer.keywords("atomic"), None) else ():
        yield from (each for each in lexer.keywords(opcode) if lexer.after(each).text == "atomic")


def _read(source: IrSource, opcode: Token) -> _Access | None:
    """An instruction that is malformed is left for the parser to refuse."""
    lexer, words, loaded = source.lexer, [], ""
    types: list[str] = []
    token = lexer.after(opcode)
    while token.text in ("atomic", "weak", "volatile", *_UPDATES):
        words.append(token.text)
        token = lexer.after(token)
    if opcode.text == "load":
        loaded, comma = source.type_at(token)
        token = lexer.after(comma)
    start = token.start
    while not types or token.text == ",":
        type, token = source.type_at(lexer.after(token) if types else token)
        types.append(type)
        while token.text not in (",", "", "syncscope", *_ORDERINGS):
            token = lexer.after(lexer.last_of_group(token))
    end, last = token.start, token
    if token.text == "syncscope":
        last = lexer.after(token, 4)
    if last.text not in _ORDERINGS or len(types) != {"load": 1, "cmpxchg": 3}.get(opcode.text, 2):
        return None
    last = lexer.after(last) if opcode.text == "cmpxchg" else last
    if lexer.after(last).text == "," and lexer.after(last, 2).text == "align":
        last = lexer.after(last, 3)
    orderings = " ".join(each.text for each in lexer.between(end, last.end))
    return _Access(opcode, words, loaded, types, start, end, orderings, last)


def _call_in_place_of(source: IrSource, access: _Access) -> str | None:
    """The start of a call of a function that is inlined after parsing, so that no value changes its number."""
    opcode, types = access.opcode.text, access.types
    place = int(opcode == "store")
    if types[place] not in (_GENERIC, _STACK):
        return None
    type, address = access.loaded or types[1 - place], f"{types[place]} %a{place}"
    result, plain = _plain(opcode, access.words[-1] if access.words else "", type, address)
    if not plain:
        return None
    parameters = ", ".join(f"{each} %a{index}" for index, each in enumerate(types))
    head = " ".join([opcode, *access.words, *[f"{type},"] * (opcode == "load")])
    atomic = f"{head} {parameters} {access.orderings}"
    if types[place] == _GENERIC:
        plain = (
            f"%is_local = call i1 @llvm.nvvm.isspacep.local({address})"
            f" br i1 %is_local, label %local, label %visible local: {plain} visible: "
        ) + (f"{atomic} ret void" if result == "void" else f"%r = {atomic} ret {result} %r")
    name = f"@{quote(f'guarded {atomic}')}"
    source.append(f"define internal {result} {name}({parameters}) alwaysinline {{ {plain} }}")
    source.has_wrappers = True
    return f"call {result} {name}"


def _plain(opcode: str, operation: str, type: str, address: str) -> tuple[str, str]:
    """The result's type, and the instructions that do the same with no atomicity."""
    load, store = f"%old = load {type}, {address}", f"store {type} %new, {address}"
    if opcode == "load":
        return type, f"{load} ret {type} %old"
    if opcode == "store":
        return "void", f"store {type} %a0, {address} ret void"
    if opcode == "cmpxchg":
        pair = f"{{{type}, i1}}"
        return pair, f"{load} {_EXCHANGE.replace('T', type)} {store} ret {pair} %pair"
    update = _UPDATES.get(operation)
    return type, f"{load} {update.replace('T', type)} {store} ret {type} %old" if update else ""
