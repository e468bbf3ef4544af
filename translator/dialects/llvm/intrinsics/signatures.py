"""Asks LLVM whether it has an intrinsic, whether a signature fits it, and what its full name then is.

A question is a tiny module with one call. The callee's name is held back from the parser, so only the verifier
sees it, and that checks the signature before it looks at anything else.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from translator.ir.types import METADATA, FunctionType, StructType, TargetType, Type, VectorType
from translator.lowering.constants import zero
from translator.lowering.module import ModuleBuilder
from translator.support import escapes
from translator.support.problems import Problem, brief, counted

_NAME = re.compile(r"llvm\.[\w.$-]{1,400}", re.ASCII)
_MOST_FIXED_PARAMETERS = 6  # of any variadic intrinsic
# What the verifier's complaints start with, and what each says about the signature.
_FAULTS = {
    "Intrinsic has incorrect return type": "result",
    "Intrinsic has incorrect argument type": "argument",
    "Intrinsic was not defined with variable arguments": "count",
    "Callsite was not defined with variable arguments": "count",
}


@lru_cache(maxsize=1024)
def _answer(ask_llvm: Callable[[str], str], question: str) -> str:
    try:
        return ask_llvm(question)
    except Problem as problem:
        return problem.message


def declaration(name: str, type: FunctionType) -> str:
    parameters = [parameter.llvm for parameter in type.parameters] + ["..."] * type.variadic
    return f"declare {type.result.llvm} @{escapes.name(name)}({', '.join(parameters)})"


def exists(module: ModuleBuilder, name: str) -> bool:
    """Whether LLVM 22 has the intrinsic. An overloaded one may have any suffix."""
    if not _NAME.fullmatch(name):
        return False
    question = f"declare void @{escapes.name(escapes.HELD_BACK + name)}()"
    return "; Unknown intrinsic" not in _answer(module.ask_llvm, question)


def _sample(type: Type) -> str:
    """Zero where there is one, since the verifier takes for granted that immediates are constants."""
    if type is METADATA:
        return "!{}"
    return "poison" if isinstance(type, TargetType | StructType) else zero(type).text


def _splits_unevenly(name: str, type: FunctionType) -> bool:
    """The verifier aborts when it cannot divide an interleaved vector into its parts."""
    interleaving = re.match(r"llvm\.vector\.(de)?interleave([2-8])\b", name)
    if interleaving is None:
        return False
    wholes = type.parameters[:1] if interleaving[1] else [type.result]
    return any(isinstance(whole, VectorType) and whole.length % int(interleaving[2]) for whole in wholes)


def _try(module: ModuleBuilder, name: str, type: FunctionType) -> tuple[str, str]:
    """What is wrong with the signature, if anything, and else the full name."""
    if _splits_unevenly(name, type):
        return "argument" if ".deinterleave" in name else "result", ""
    structs = {f"{struct.llvm} = type {struct.body}\n": None for struct in type.named_structs}
    arguments = ", ".join(f"{parameter.llvm} {_sample(parameter)}" for parameter in type.parameters)
    # With a wrong suffix, the verifier names the right one and stops there.
    asked = f"{name}.unmangled" if exists(module, f"{name}.unmangled") else name
    call = f"call {type.llvm} @{escapes.name(escapes.HELD_BACK + asked)}({arguments})"
    declared = declaration(escapes.HELD_BACK + asked, type)
    answer = _answer(
        module.ask_llvm, f"{''.join(structs)}{declared}\ndefine void @f() {{\n{call}\nret void\n}}"
    )
    for complaint, fault in _FAULTS.items():
        if complaint in answer:
            return fault, ""
    if mangled := re.search(r"Should be: (.*)", answer):
        return "", mangled[1]
    return ("argument", "") if asked != name or "parsing error" in answer else ("", name)


def resolve(
    module: ModuleBuilder, name: str, returns: Type, given: Sequence[Type]
) -> tuple[str, FunctionType] | None:
    """The full name and the type of the intrinsic that such a call means, if the call fits it."""
    type = FunctionType(returns, given)
    fixed_counts = range(min(len(given), _MOST_FIXED_PARAMETERS) + 1)
    for candidate in (type, *(FunctionType(returns, given[:count], True) for count in fixed_counts)):
        fault, full_name = _try(module, name, candidate)
        if not fault:
            return full_name, candidate
        if fault == "result":
            break
    return None


def immediates(module: ModuleBuilder, name: str, type: FunctionType) -> list[int]:
    """The positions of the parameters that take only constants. `name` and `type` are what `resolve` gave."""
    if type.named_structs:
        return []
    answer = _answer(module.ask_llvm, declaration(name, type))
    found = re.search(r"^declare .*?@[^(]*\((.*)\)", answer, re.MULTILINE)
    # Attributes and struct types hold commas of their own.
    parameters = re.sub(r"\([^()]*\)|\{.*?\}", "", found[1]).split(",") if found else []
    if len(parameters) != len(type.parameters) + type.variadic:  # the parser upgraded it to another form
        return []
    return [position for position, text in enumerate(parameters) if "immarg" in text.split()]


def explain_mismatch(module: ModuleBuilder, name: str, returns: Type, given: Sequence[Type]) -> Problem:
    """Why `resolve` found nothing. LLVM does not say which argument is wrong, so this tries shorter lists."""
    if _try(module, name, FunctionType(returns, given))[0] == "result":
        message = f"'{name}' cannot return {brief(returns)}".replace("!llvm.void", "nothing")
        return Problem(f"{message} when called like this", code="type-mismatch")
    for count in range(len(given) + 1):
        fault = _try(module, name, FunctionType(returns, given[:count]))[0]
        if not fault:
            return Problem(
                f"'{name}' takes {counted(count, 'argument')}, not {len(given)}", code="operand-count"
            )
        if fault == "argument" and count:
            message = f"argument {count} of '{name}' cannot be {brief(given[count - 1])} in this call"
            return Problem(message, code="type-mismatch")
    return Problem(f"'{name}' takes more than {counted(len(given), 'argument')}", code="operand-count")


def name_to_declare(module: ModuleBuilder, name: str, type: FunctionType) -> str:
    """For a user's declaration of `llvm.*`: a name that LLVM 22 lacks is kept from the parser."""
    if not _NAME.fullmatch(name):
        hint = "the names of intrinsics have only letters, digits, '_' and '.'"
        raise Problem(f"no intrinsic can be called '{brief(name)}'", code="symbol-name", hint=hint)
    if not exists(module, name):
        return escapes.HELD_BACK + name
    if not _try(module, name, type)[0]:
        return name
    if type.variadic or resolve(module, name, type.result, type.parameters):
        raise Problem(f"'{name}' does not have the type {brief(type)}", code="type-mismatch")
    raise explain_mismatch(module, name, type.result, type.parameters)


def declare_foreign(module: ModuleBuilder, name: str, type: FunctionType) -> str:
    """Declare an intrinsic that only another release of LLVM has, and return the name that calls must use."""
    held_back = escapes.HELD_BACK + name
    if module.functions.get(name) == declaration(name, type):  # an op has declared it
        return name
    text = declaration(held_back, type)
    if name not in module.symbols and (
        name in module.functions or module.functions.setdefault(held_back, text) != text
    ):
        raise Problem(f"'{name}' is called elsewhere with other types", code="type-mismatch")
    return held_back
