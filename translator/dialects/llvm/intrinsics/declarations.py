"""Declarations of intrinsics that the text names: in an `llvm.func`, or in `llvm.call_intrinsic`."""

from __future__ import annotations

import re

from translator.ir.operation import Op
from translator.ir.types import FunctionType
from translator.lowering.intrinsic_calls import signature_of
from translator.lowering.module import ModuleBuilder
from translator.lowering.signatures import Match
from translator.support.problems import Problem, brief
from translator.targets.releases import LLVM_22

_NAME = re.compile(r"llvm\.[\w.$-]{1,400}", re.ASCII)


def check_declaration(module: ModuleBuilder, name: str, type: FunctionType) -> bool:
    """Check a user's declaration of `llvm.*`, and return whether it names an intrinsic that LLVM has."""
    if not _NAME.fullmatch(name):
        hint = "the names of intrinsics have only letters, digits, '_' and '.'"
        raise Problem(f"no intrinsic can be called '{brief(name)}'", code="symbol-name", hint=hint)
    # The back end upgrades the calls of a declaration in LLVM 22's spelling, as it does in LLVM IR.
    signatures = [signature_of(release, name) for release in (module.release, LLVM_22)]
    matches = [Match(signature, type.result, type.parameters) for signature in signatures if signature]
    if not signatures[1] and not matches:
        return False
    if any(match and match.type is type for match in matches):
        return True
    if type.variadic or matches[0]:
        raise Problem(f"'{name}' does not have the type {brief(type)}", code="type-mismatch")
    raise matches[0].problem(name)


def declare_foreign(module: ModuleBuilder, name: str, type: FunctionType, user: Op) -> None:
    """Declare an intrinsic that only another release of LLVM has."""
    module.declare_intrinsic(name, type, user, shield=True)
    if module.functions[name].type is not type and name not in module.symbols:
        raise Problem(f"'{name}' is called elsewhere with other types", code="type-mismatch")
