"""Symbols that stand for other symbols: aliases, ifuncs, and a function's stand-in within its library."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.module.global_syntax import Qualifiers, TypeAndInitializer
from translator.dialects.llvm.module.globals import (
    ADDRESS_SPACE,
    AddressOf,
    GlobalValue,
    MaybeThreadLocal,
    address_of,
    check_initializer,
    evaluate_initializer,
    find_symbol,
    returned_value,
)
from translator.dialects.llvm.module.linkage import Linkage
from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import PTR, FunctionType, PointerType, Type, is_storable
from translator.ir.typesets import POINTER
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.folding.expressions import operands_of
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import RegionField, attr, result
from translator.opdef.kinds import SYMBOL, TYPE
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief

_SHORT_CYCLE = 32  # longer ones are left to LLVM, since following every chain to its end takes quadratic time
_NEEDS_STORAGE = (Linkage.APPENDING, Linkage.EXTERN_WEAK, Linkage.COMMON)


def _check_linkage(linkage: Linkage, *refused: Linkage) -> Iterator[Problem]:
    if linkage in refused:
        hint = f"use {one_of([str(each) for each in Linkage if each not in refused])}"
        yield Problem(f"it cannot have {linkage} linkage", hint=hint, at=str(linkage))


def _returning_address(name: str, pointer: Type) -> Region:
    from translator.dialects.llvm.python_values import assembled

    address, block = assembled("mlir.addressof", {"global_name": name}, results=[pointer]), Block()
    block.ops += [address, assembled("return", {}, address.results)]
    return Region([block])


@llvm.op("mlir.alias")
class Alias(MaybeThreadLocal):
    """Another name for the address that its region returns or, from Python, for the symbol `target`."""

    syntax = "{qualifiers} {label} {attrs} {type_and_initializer}"
    qualifiers = Qualifiers("thread_local", "thread_local_mode")
    type_and_initializer = TypeAndInitializer("alias_type")
    type = attr("alias_type", TYPE)
    initializer = RegionField()
    build_arguments = {"target": "str"}

    @property
    def pointer(self) -> Type:
        returned = returned_value(self.initializer)
        return returned.type if returned and returned.type in POINTER else PTR

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if (name := given.pop("target", None)) is not None:
            symbol = symbols.get(SYMBOL.read(name))
            given["initializer"] = _returning_address(
                name, symbol.pointer if isinstance(symbol, GlobalValue) else PTR
            )

    def verify(self) -> Iterator[Problem]:
        if not (self.type.llvm and (is_storable(self.type) or isinstance(self.type, FunctionType))):
            yield Problem(f"an alias cannot stand for {brief(self.type)}", code="invalid-type")
        yield from _check_linkage(self.linkage, *_NEEDS_STORAGE)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self.check_place(scope)
        if not self.initializer.blocks:
            yield Problem("it needs a region that returns the address")
            return
        yield from check_initializer(self.initializer)
        if self.label in islice(_aliased(scope.symbols, self), _SHORT_CYCLE):
            yield Problem("it leads back to itself, and so has no address")
        if (returned := returned_value(self.initializer)) and returned.type not in POINTER:
            yield Problem(
                f"its region must return a pointer, not {brief(returned.type)}", code="type-mismatch"
            )

    def define(self, module: ModuleBuilder) -> None:
        address = evaluate_initializer(self, self.initializer, module)
        # LLVM reads these expressions here only with no type before them.
        is_bare = bool(operands_of(address, "bitcast", "getelementptr", "addrspacecast", "inttoptr"))
        aliasee = address.text if is_bare else address.typed
        module.globals[self] = f"{self.head(self.storage)} alias {self.type.llvm}, {aliasee}"


def _aliased(symbols: Mapping[str, Op], symbol: Op | None) -> Iterator[str]:
    """The names along a chain of aliases, as far as each is the plain address of the next."""
    seen = set()
    while isinstance(symbol, Alias) and symbol not in seen:
        seen.add(symbol)
        returned = returned_value(symbol.initializer)
        source = returned and returned.origin
        if not source or source.definition.node is not AddressOf:
            return
        yield (name := source.properties["global_name"])
        symbol = symbols.get(name)


def _through_aliases(symbols: Mapping[str, Op], name: str) -> Op | None:
    """The symbol that a chain of aliases leads to, if it ends at the plain address of one."""
    *_, last = name, *_aliased(symbols, find_symbol(symbols, name))
    symbol = find_symbol(symbols, last)
    return None if isinstance(symbol, Alias) else symbol


@llvm.op("mlir.ifunc")
class IndirectFunction(GlobalValue):
    """A function whose address the loader gets by calling a resolver."""

    syntax = "{qualifiers} {label} : {type}, {resolver_type} {resolver} {attrs}"
    qualifiers = Qualifiers()
    type = attr("i_func_type", TYPE)
    resolver = attr("resolver", SYMBOL)
    resolver_type = attr("resolver_type", TYPE, default=PTR, always_written=True)
    address_space = attr("address_space", ADDRESS_SPACE, default=0, always_written=True)

    @property
    def pointer(self) -> Type:
        return PointerType(self.address_space)

    def verify(self) -> Iterator[Problem]:
        if not self.type.llvm:
            yield Problem(
                f"LLVM has no type {brief(self.type)}", code="invalid-type", hint="use !llvm.func<...>"
            )
        yield from _check_linkage(self.linkage, Linkage.AVAILABLE_EXTERNALLY, *_NEEDS_STORAGE)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self.check_place(scope)
        resolver, name = _through_aliases(scope.symbols, self.resolver), brief(self.resolver)
        if resolver is None or resolver.name != "llvm.func":
            yield Problem(f"the resolver @{name} is no function", code="type-mismatch")
        elif (
            not resolver.regions[0].blocks
            or resolver.properties.get("linkage") is Linkage.AVAILABLE_EXTERNALLY
        ):
            yield Problem(f"the resolver @{name} must be defined in this module", code="undefined-symbol")
        elif resolver.properties["function_type"].result not in POINTER:
            yield Problem(f"the resolver @{name} must return a pointer", code="type-mismatch")

    def define(self, module: ModuleBuilder) -> None:
        resolver = f"{self.pointer.llvm} @{escapes.name(self.resolver)}"
        module.globals[self] = f"{self.head()} ifunc {self.type.llvm}, {resolver}"


@llvm.op("dso_local_equivalent")
class LocalEquivalent(LoweredOp):
    """The address of something that acts as a function does and is sure to be in this library."""

    syntax = "{function} {attrs} : {res.type}"
    function = attr("function_name", SYMBOL)
    res = result(POINTER)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        symbol, name = _through_aliases(scope.symbols, self.function), brief(self.function)
        if symbol is None or symbol.name != "llvm.func":
            yield Problem(f"@{name} is neither a function nor an alias of one", code="type-mismatch")
        elif isinstance(alias := scope.symbols[self.function], Alias) and not isinstance(
            alias.type, FunctionType
        ):
            message = f"the alias @{name} must have an !llvm.func type, not {brief(alias.type)}"
            yield Problem(message, code="type-mismatch")
        elif scope.symbols[self.function].properties.get("linkage") is Linkage.EXTERN_WEAK:
            yield Problem(f"@{name} has extern_weak linkage, so it may not exist")

    def lower(self, ir: Emitter) -> Value:
        address = address_of(ir.module, self.function, self.res.type)
        return Constant(address.type, f"dso_local_equivalent {address.text}")
