"""Carries calls of intrinsics past LLVM 22's parser, and respells for LLVM 24 what that does not upgrade itself."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from translator.backend.errors.fault import Fault
from translator.backend.llvm.intrinsics import is_foreign
from translator.backend.llvm.source import Call, IrSource
from translator.support.escapes import TEMPORARY_PREFIX, quote
from translator.targets.intrinsics.upgrades import Upgrade, has_no_upgrade, upgrade_of
from translator.targets.releases import BARRIER_BYTES, LLVM_22, LLVM_24, Release

_OLD_BARRIER, _BARRIER = (f"ptr addrspace({release.named_barrier_space})" for release in (LLVM_22, LLVM_24))
_BARRIER_TYPE = "amdgcn.named.barrier"


def hide_foreign_intrinsics(source: IrSource, release: Release) -> None:
    """Give temporary names to the intrinsics that LLVM 22 would refuse or misread.

    The parser does not declare those by itself, so one that the text leaves undeclared is declared as it is called.
    """
    for name in source.by_name | source.uses:
        if not name.startswith("llvm.") or not is_foreign(name, release):
            continue
        declared = source.by_name.get(name)
        calls = source.calls(name)
        if declared and declared.keyword == "declare":
            temporary = f"{TEMPORARY_PREFIX}{name}" if calls else f"llvm.unused {name}"
            source.temporary_names |= {temporary: name} if calls else {}
            for token in (declared.token, *(call.callee for call in calls)):
                source.replace_token(token, f"@{quote(temporary)}")
        elif not declared:
            for call in calls:
                source.replace_token(
                    call.callee, source.declare(name, call.result, call.types, temporary=True)
                )


def upgrade(source: IrSource, vendor: str) -> Iterator[Fault]:
    """Respell the calls that are in LLVM 22's form. One in LLVM 24's form stays as it is."""
    _move_named_barriers(source)
    if vendor == "amd":
        _match_flat_sizes(source)
    _give_subprograms_types(source)
    for name in source.intrinsics:
        earlier = LLVM_22.intrinsic(name)
        if earlier is None or earlier == LLVM_24.intrinsic(name):
            continue
        if has_no_upgrade(name) and not LLVM_24.intrinsic(name):
            hint = "compile with --llvm-version 22"
            yield Fault(f"LLVM 24 no longer has '{name}'", hint, code="unknown-intrinsic", symbol=name)
        elif (found := upgrade_of(earlier.name)) and not found[1].by_reader:
            for call in source.calls(name):
                if len(call.types) == len(earlier.parameters):
                    _respell(source, call, *found)


def _respell(source: IrSource, call: Call, name: str, row: Upgrade) -> None:
    later = LLVM_24.intrinsic(name)
    assert later, "the tables have every successor"
    lines: list[str] = []
    arguments: list[tuple[str, str]] = []

    def emit(instruction: str) -> str:
        lines.append(f"%v{len(lines)} = {instruction}")
        return f"%v{len(lines) - 1}"

    for index, kind in enumerate(call.types):
        value = f"%a{index}"
        if index - 1 in row.negating:
            value = emit(f"select i1 %a{index - 1}, {kind} {emit(f'fneg {kind} {value}')}, {kind} {value}")
        if index not in row.negating and index not in row.dropped:
            arguments.append((kind, value))
    for added in row.added:  # each is a group of a tensor descriptor
        lanes, _, element = later.parameters[added.position][1:].partition("i")
        arguments.insert(added.position, (f"<{lanes} x i{element}>", "zeroinitializer"))
    for index, ((kind, value), wanted) in enumerate(zip(arguments, later.parameters, strict=True)):
        if (kind, wanted) == ("i32", "v1i32"):
            arguments[index] = "<1 x i32>", emit(f"bitcast i32 {value} to <1 x i32>")
        elif (kind, wanted) == (_OLD_BARRIER, f"p{LLVM_24.named_barrier_space}"):
            number = emit(f"udiv i32 {emit(f'ptrtoint {kind} {value} to i32')}, {BARRIER_BYTES}")
            arguments[index] = _BARRIER, emit(f"inttoptr i32 {number} to {_BARRIER}")
    result = "<1 x i32>" if (call.result, later.result) == ("i32", "v1i32") else call.result
    types = [kind for kind, _ in arguments]
    if (result, types) == (call.result, call.types):
        return
    callee = source.declare(name, result, types, temporary=True)
    instruction = f"call {result} {callee}({', '.join(map(' '.join, arguments))})"
    if result == "void":
        lines += [instruction, "ret void"]
    else:
        lines.append(f"ret {call.result} {emit(f'bitcast {result} {emit(instruction)} to {call.result}')}")
    source.wrap(call, "upgraded", lines)


def _match_flat_sizes(source: IrSource) -> None:
    """LLVM 24's verifier wants a required work-group size to be the least and the most flat size too."""
    lexer = source.lexer
    totals: dict[object, int] = {}  # by the node's number, since finding a node takes a pass over the text
    for attachment in lexer.metadata_nodes("reqd_work_group_size"):
        if (function := source.holder(attachment.start)) and function.keyword == "define":
            node = lexer.after(attachment)
            key = node.value or node  # one that is written in place has no number
            total = totals[key] = totals.get(key) or prod(source.integers_in(node))
            source.override_attributes(function, f'"amdgpu-flat-work-group-size"="{total},{total}"')


def _give_subprograms_types(source: IrSource) -> None:
    """LLVM 24's verifier wants every subprogram to have one."""
    unknown = "!DISubroutineType(types: !{})"
    for opening, fields in source.fields_of("DISubprogram"):
        if "type" not in fields:
            source.insert(opening.end, f"type: {unknown}{',' if fields else ''}")
        elif fields["type"].text == "null":
            source.replace_token(fields["type"], unknown)


def _move_named_barriers(source: IrSource) -> None:
    """LLVM 24 numbers named barriers in an address space of their own. Their uses keep the addresses of LLVM 22."""
    lexer, moved = source.lexer, set()
    types = [token for token in lexer.keywords("target") if lexer.after(token, 2).value == _BARRIER_TYPE]
    for token in types:
        variable = source.holder(token.start)
        if variable and not variable.keyword and variable not in moved:
            space = lexer.keyword_before("addrspace", token.start, variable.start)
            if space and (number := lexer.after(space, 2)).text == str(LLVM_22.named_barrier_space):
                moved.add(variable)
                source.replace_token(number, str(LLVM_24.named_barrier_space))
    for variable in moved:
        for use in source.uses.get(variable.token.value, ()):
            index = f"i32 ptrtoint ({_BARRIER} {use.text} to i32)"
            source.replace_token(use, f"getelementptr ([{BARRIER_BYTES} x i8], {_OLD_BARRIER} null, {index})")
    for token in types if moved else ():
        if source.holder(token.start) not in moved:  # address arithmetic, in LLVM 22's size of the type
            source.replace(
                token.start, lexer.last_of_group(lexer.after(token)).end, f"[{BARRIER_BYTES} x i8]"
            )
