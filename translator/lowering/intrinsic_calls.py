"""Restates a call of an intrinsic, in any release's spelling, for the release that the IR is written for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from translator.ir.operation import Value
from translator.ir.types import I32, I64, FunctionType, PointerType, Type, VectorType
from translator.lowering.constants import Constant, i1, i32, integer, is_zero_or_undefined, zero
from translator.lowering.signatures import Match, fixed_type
from translator.support.problems import Problem, brief, lacking
from translator.targets.intrinsics import Signature, upgrades
from translator.targets.releases import BARRIER_BYTES, LLVM_22, LLVM_24, Release

_LDS, _BARRIER = PointerType(LLVM_22.named_barrier_space), PointerType(LLVM_24.named_barrier_space)
_ONE_I32 = VectorType(1, I32)
_CONVERTIBLE = {(I32, _ONE_I32), (_ONE_I32, I32), (_LDS, _BARRIER), (_BARRIER, _LDS), (I32, I64)}


class Instructions(Protocol):
    """What restating a call needs of the emitter."""

    @property
    def release(self) -> Release: ...
    def constant(self, value: Value) -> Constant | None: ...
    def unary(self, opcode: str, value: Value) -> Value: ...
    def binary(self, opcode: str, left: Value, right: Value) -> Value: ...
    def cast(self, opcode: str, value: Value, type: Type) -> Value: ...


class Call(NamedTuple):
    """Each argument comes with the text of its attributes. A `foreign` intrinsic is one that the release lacks."""

    name: str
    returns: Type
    arguments: Sequence[tuple[Value, str]]
    signature: Signature | None = None
    foreign: bool = False

    @property
    def type(self) -> FunctionType:
        types = [value.type for value, _ in self.arguments]
        if self.signature and self.signature.variadic:
            return FunctionType(self.returns, types[: len(self.signature.parameters)], True)
        return FunctionType(self.returns, types)


def restated(ir: Instructions, call: Call, later: Sequence[Value] = ()) -> Call:
    """The call under its full name. Its result may have another type, of the same size.

    `later` are values for the arguments that LLVM 24 has added to it, in place of their defaults.
    """
    release = ir.release
    if not later and (fitting := _fitting(release, call)):
        return fitting
    newest = (None if later else _fitting(LLVM_24, call)) or _upgraded(ir, call, later)
    if newest:
        return _fitting(release, newest) or _downgraded(ir, newest, call)
    if upgrades.is_obsolete(call.name):
        return call._replace(foreign=True)
    if (earlier := _fitting(LLVM_22, call)) and earlier.signature:
        if upgrades.has_no_upgrade(earlier.signature.name):
            message = f"{release} has dropped this form of '{call.name}'"
            raise Problem(message, code="unsupported", hint="use --llvm-version 22")
        return earlier._replace(foreign=True)
    raise misfit(release, call.name, call.type)


def signature_of(release: Release, name: str) -> Signature | None:
    """Unlike LLVM 22, this takes no later intrinsic for an overload whose name happens to start the same way."""
    own, newest = release.intrinsic(name), LLVM_24.intrinsic(name)
    return None if own and newest and newest.name.startswith(f"{own.name}.") else own


def misfit(release: Release, name: str, type: FunctionType) -> Problem:
    """Why no release takes a call of this type."""
    signature = signature_of(release, name) or LLVM_24.intrinsic(name) or LLVM_22.intrinsic(name)
    if signature is None:
        return Problem(f"LLVM has no intrinsic '{brief(name)}'", code="unknown-intrinsic", at=name)
    return Match(signature, type.result, type.parameters).problem(name)


def _fitting(release: Release, call: Call) -> Call | None:
    found = _full_name(release, call.name, call.returns, *[value.type for value, _ in call.arguments])
    return Call(found[0], call.returns, call.arguments, found[1], call.foreign) if found else None


@lru_cache(maxsize=256)  # a kernel repeats its calls, and those with immediates have no plan
def _full_name(release: Release, name: str, returns: Type, *types: Type) -> tuple[str, Signature] | None:
    signature = signature_of(release, name)
    match = signature and Match(signature, returns, types)
    return (match.name, match.signature) if match else None


def _upgraded(ir: Instructions, call: Call, later: Sequence[Value]) -> Call | None:
    earlier = signature_of(LLVM_22, call.name)
    name, row = upgrades.upgrade_of(earlier.name if earlier else call.name) or (None, None)
    signature = LLVM_24.intrinsic(name) if name else None
    if not (row and signature):
        return None
    if earlier and not row.dropped and not _fitting(LLVM_22, call):
        return None
    dropped, count = {*row.dropped, *row.negating}, len(signature.parameters)
    if len(call.arguments) - len(dropped) + len(row.added) != count:
        return None
    arguments = list(call.arguments)
    for position in row.negating:
        if (flag := ir.constant(arguments[position][0])) is None:
            return None
        if flag.value == 1:
            arguments[position + 1] = ir.unary("fneg", arguments[position + 1][0]), ""
    arguments = [argument for position, argument in enumerate(arguments) if position not in dropped]
    for index, added in enumerate(row.added):
        type = fixed_type(signature.parameters[added.position])
        assert type is not None
        default = integer(type, added.value) if added.value else zero(type)
        arguments.insert(added.position % count, (later[index] if later else default, ""))
    return _converted(ir, Call(signature.name, call.returns, arguments), signature)


def _downgraded(ir: Instructions, call: Call, written: Call) -> Call:
    """LLVM 22's form of a call that fits LLVM 24. If it has no such intrinsic at all, the upstream name stays."""
    assert call.signature is not None
    name, lacked = call.signature.name, ""
    for earlier, row in upgrades.predecessors(name):
        added = {each.position % len(call.arguments): each for each in row.added}
        if asked := [each for at, each in added.items() if not _holds(ir, call.arguments[at][0], each.value)]:
            lacked = lacked or asked[0].feature
            continue
        arguments = [argument for position, argument in enumerate(call.arguments) if position not in added]
        for position in row.negating:
            arguments.insert(position, (i1(False), ""))
        candidate, signature = Call(earlier, call.returns, arguments), signature_of(LLVM_22, earlier)
        if signature is None:
            return candidate._replace(foreign=True)
        if fitting := _converted(ir, candidate, signature):
            return fitting
    if lacked or signature_of(LLVM_22, name):
        raise lacking(lacked or f"this form of '{name}'")
    return (call if _fitting(LLVM_24, written) else written)._replace(foreign=True)


def _holds(ir: Instructions, value: Value, number: int) -> bool:
    constant = ir.constant(value)
    return constant is not None and (constant.value == number if number else is_zero_or_undefined(constant))


def _converted(ir: Instructions, call: Call, signature: Signature) -> Call | None:
    """The call with the types that the signature has for the same values, if it then fits."""
    values = [value for value, _ in call.arguments]
    wanted = [fixed_type(word) for word in (signature.result, *signature.parameters)]
    if len(wanted) != 1 + len(values):
        return None
    returns, *types = [
        new if new and (old, new) in _CONVERTIBLE else old
        for old, new in zip([call.returns, *[value.type for value in values]], wanted, strict=True)
    ]
    match = Match(signature, returns, types)
    if not match or returns.bits != call.returns.bits:
        return None
    arguments = [
        (value, attributes) if value.type is type else (_as_type(ir, value, type), "")
        for (value, attributes), type in zip(call.arguments, types, strict=True)
    ]
    return Call(match.name, returns, arguments, signature)


def _as_type(ir: Instructions, value: Value, type: Type) -> Value:
    if not isinstance(type, PointerType):
        return ir.cast("zext" if type is I64 else "bitcast", value, type)
    return barrier_pointer(ir, value, type)


def barrier_pointer(ir: Instructions, pointer: Value, type: Type) -> Value:
    """A named barrier's address in the other address space. An `addrspacecast` would give barrier 0."""
    address = ir.cast("ptrtoint", pointer, I32)
    scaled = ir.binary("mul" if type is _LDS else "udiv", address, i32(BARRIER_BYTES))
    return ir.cast("inttoptr", scaled, type)
