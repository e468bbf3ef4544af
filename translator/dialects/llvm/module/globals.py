"""Global variables, and the addresses of symbols."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.info import GLOBAL_EXPRESSIONS, DebugInfo
from translator.dialects.llvm.instructions.constant_values import constant_of, levels_of
from translator.dialects.llvm.module.global_syntax import (
    InitialValue,
    Qualifiers,
    ThreadLocalMode,
    TypeAndInitializer,
)
from translator.dialects.llvm.module.linkage import Linkage, UnnamedAddr, Visibility
from translator.dialects.llvm.module.named_barriers import LDS, as_bytes
from translator.ir.attributes import DenseElements
from translator.ir.operation import Op, Region, Value
from translator.ir.types import (
    I8,
    I32,
    PTR,
    ArrayType,
    PointerType,
    TargetType,
    Type,
    VectorType,
    is_storable,
)
from translator.ir.typesets import POINTER
from translator.lowering import constants
from translator.lowering.body import Body
from translator.lowering.constants import Constant, SymbolAddress
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.number_arrays import NumberArray
from translator.lowering.op import LoweredOp, evaluate
from translator.opdef.draft import Draft
from translator.opdef.fields import RegionField, attr, flag, optional_attr, result
from translator.opdef.kinds import (
    ANY_ATTR,
    INT64,
    STRING,
    SYMBOL,
    SYMBOL_NAME,
    SYMBOL_PATH,
    TYPE,
    ArrayOf,
    Int,
)
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import storage_hint
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.targets.nvidia import is_ptx_name

ADDRESS_SPACE = Int(I32, range(1 << 24))
SHARED_SPACE = 3
_LOCAL = (Linkage.PRIVATE, Linkage.INTERNAL)
_REPLACEABLE = (Linkage.WEAK, Linkage.LINKONCE, Linkage.COMMON, Linkage.EXTERN_WEAK)
# The keys of the fields that no option after a variable's value depends on.
_PLAIN_KEYS = frozenset(
    {"sym_name", "global_type", "value", "linkage", "constant", "addr_space", "unnamed_addr"}
)


class GlobalValue(LoweredOp):
    """What variables, aliases and ifuncs share."""

    label = attr("sym_name", SYMBOL_NAME)
    linkage = attr("linkage", Linkage, default=Linkage.EXTERNAL, always_written=True)
    visibility = attr("visibility_", Visibility, default=Visibility.DEFAULT)
    unnamed_addr = attr("unnamed_addr", UnnamedAddr, default=UnnamedAddr.NONE)
    dso_local = flag("dso_local")

    @property
    def pointer(self) -> Type:
        """The type of its address."""
        raise NotImplementedError

    def declare(self, module: ModuleBuilder) -> None:
        module.globals[self] = ""

    def head(self, thread_local: str = "", *, is_declaration: bool = False) -> str:
        """The definition's text, up to its address space."""
        words = [
            str(self.linkage) if self.linkage or is_declaration else "",
            "dso_local" * self.dso_local,
            "" if self.linkage in _LOCAL else self.visibility.llvm,
            thread_local,
            self.unnamed_addr.llvm,
        ]
        return " ".join(filter(None, [f"@{escapes.name(self.label)} =", *words]))

    def check_place(self, scope: Scope) -> Iterator[Problem]:
        if scope.parent and not scope.parent.holds_symbols:
            yield Problem("it must stand at the top of a module", code="misplaced-op")


class MaybeThreadLocal(GlobalValue):
    thread_local = flag("thread_local_")
    thread_local_mode = optional_attr("tls_mode", ThreadLocalMode)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if (mode := draft.get("thread_local_mode")) is not None:
            draft.attributes["thread_local_"] = bool(mode)
            if mode <= ThreadLocalMode.GENERALDYNAMIC:
                del draft.attributes["tls_mode"]

    @property
    def storage(self) -> str:
        return (self.thread_local_mode or ThreadLocalMode.GENERALDYNAMIC).llvm if self.thread_local else ""


def returned_value(region: Region) -> Value | None:
    """What an initializer region returns."""
    ops = region.blocks[0].ops if region.blocks else []
    return ops[-1].operands[0] if ops and ops[-1].name == "llvm.return" and ops[-1].operands else None


def check_initializer(region: Region) -> Iterator[Problem]:
    entry = region.blocks[0]
    if len(region.blocks) > 1 or entry.arguments:
        yield Problem("its initializer must be one block with no arguments", code="control-flow")
    elif entry.ops and entry.ops[-1].is_terminator and not returned_value(region):
        yield Problem("its initializer must end with an llvm.return of a value", code="control-flow")


def evaluate_initializer(owner: Op, region: Region, module: ModuleBuilder) -> Constant:
    body, returned = Body(module, owner), returned_value(region)
    assert returned is not None
    evaluate(region.blocks[0].ops[:-1], body)
    # `evaluate` has reported the op that did not fold.
    return body.constant(returned) or constants.poison(returned.type)


@llvm.op("mlir.global")
class Global(MaybeThreadLocal):
    """A variable of the module. Its first value is an attribute, or what its region returns."""

    syntax = "{qualifiers} {label}{initial_value} (comdat({comdat}))? {attrs} {type_and_initializer}"
    literal_fields = "label value"
    qualifiers = Qualifiers("thread_local", "thread_local_mode", "is_constant")
    initial_value, type_and_initializer = InitialValue(), TypeAndInitializer("global_type")
    type = attr("global_type", TYPE)
    is_constant = flag("constant")
    externally_initialized = flag("externally_initialized")
    value = optional_attr("value", ANY_ATTR)
    alignment = optional_attr("alignment", INT64)
    address_space = attr("addr_space", ADDRESS_SPACE, default=0)
    section = optional_attr("section", STRING)
    comdat = optional_attr("comdat", SYMBOL_PATH)
    debug_expressions = optional_attr("dbg_exprs", GLOBAL_EXPRESSIONS)
    target_attributes = optional_attr("target_specific_attrs", ArrayOf(ANY_ATTR))
    associated = optional_attr("associated", SYMBOL)  # the linker keeps this one only if it keeps that
    address_bounds = optional_attr("absolute_symbol", ArrayOf(INT64))
    initializer = RegionField()
    positional = "label type? value?"

    @property
    def pointer(self) -> Type:
        return PointerType(self.address_space)

    @property
    def is_declaration(self) -> bool:
        is_bare = self.value is None and not self.initializer.blocks
        return self.linkage is Linkage.EXTERN_WEAK or (is_bare and self.linkage is Linkage.EXTERNAL)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import constant_attribute

        value = given.get("value")
        if isinstance(value, str | bytes) and given.get("type") is None:
            given["type"] = ArrayType(len(value if isinstance(value, bytes) else escapes.to_bytes(value)), I8)
        if isinstance(given.get("type"), Type):
            given["value"] = constant_attribute(value, given["type"])

    def verify(self) -> Iterator[Problem]:
        type, alignment = self.type, self.alignment
        if not (type.llvm and is_storable(type)):
            yield Problem(f"a global cannot hold {brief(type)}", code="invalid-type", hint=storage_hint(type))
        elif isinstance(type, TargetType) and self.value is not None:
            hint = "give it a region that returns llvm.mlir.zero"
            yield Problem(f"no attribute is a value of {brief(type)}", code="type-mismatch", hint=hint)
        elif self.linkage is Linkage.APPENDING and not isinstance(type, ArrayType):
            yield Problem(f"only an array can have appending linkage, not {brief(type)}", at="appending")
        elif isinstance(type, VectorType) and type.scalable:
            yield Problem(f"a global cannot hold {type}, whose size is not fixed", code="invalid-type")
        if self.address_bounds is not None and (not self.address_bounds or len(self.address_bounds) % 2):
            message = "'absolute_symbol' must list pairs of a lower and an upper bound"
            yield Problem(message, code="invalid-attribute", at="absolute_symbol")
        if alignment is not None and (alignment.bit_count() != 1 or not 0 < alignment <= 1 << 32):
            hint = "use a power of two, up to 4294967296"
            yield Problem(f"{alignment} is no alignment", code="out-of-range", hint=hint, at="alignment")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self.check_place(scope)
        if self.comdat:
            from translator.dialects.llvm.module.comdats import check_comdat

            yield from check_comdat(scope, self.comdat)
        if self.initializer.blocks:
            yield from check_initializer(self.initializer)
            returned = returned_value(self.initializer)
            if self.value is not None:
                yield Problem("it has both a value and an initializer region", hint="keep one of them")
            elif returned and returned.type is not self.type:
                message = f"it holds {brief(self.type)}, but its initializer returns {brief(returned.type)}"
                yield Problem(message, code="type-mismatch")
        # The back end respells the names of symbols that no other module sees.
        is_kept = scope.target and scope.target.chip.vendor == "nvidia" and self.linkage not in _LOCAL
        if is_kept and not (is_ptx_name(self.label) or self.label.startswith(("llvm.", "nvvm."))):
            hint = "use letters, digits, _ and $, or give it internal linkage"
            message = f"PTX cannot spell the name @{brief(escapes.name(self.label))}"
            yield Problem(message, code="symbol-name", hint=hint)

    def define(self, module: ModuleBuilder) -> None:
        if self.initializer.blocks:
            initial = evaluate_initializer(self, self.initializer, module)
        elif self.value is None:
            initial = constants.undef(self.type)
        elif isinstance(self.value, DenseElements) and self.value.values == (0,) and levels_of(self.type)[0]:
            initial = constants.zero(self.type)  # the reference takes zeros of any type here
        else:
            initial = constant_of(self.value, self.type, lambda name, type: address_of(module, name, type))
        for problem in self._check_initial_value(initial, module):
            module.report.add(problem, self)
        is_declaration = self.is_declaration
        words = [
            self.head(self.storage, is_declaration=is_declaration),
            f"addrspace({self.space_in(module)})",
            "externally_initialized" * self.externally_initialized,
            "constant" if self.is_constant else "global",
            self.type.llvm if is_declaration else initial.typed,
        ]
        module.spend(len(words[-1]))
        has_options = self.attributes or not _PLAIN_KEYS.issuperset(self.properties)
        text = " ".join(filter(None, words))
        module.globals[self] = text + (self._options(module) if has_options else "")
        if isinstance(initial, NumberArray) and initial.is_table and not is_declaration:
            module.tables[self] = slice(len(text) - len(words[-1]), len(text))

    def space_in(self, module: ModuleBuilder) -> int:
        """Its address space in the IR."""
        if self.address_space == LDS.space and as_bytes(self.type) is not self.type:
            return module.release.named_barrier_space
        return self.address_space

    def _check_initial_value(self, initial: Constant, module: ModuleBuilder) -> Iterator[Problem]:
        if self.linkage is Linkage.COMMON and not initial.is_zero:
            yield Problem("a global with common linkage must start as zero", at="common")
        if module.target:
            from translator.dialects.llvm.instructions.memory_checks import check_variable

            yield from check_variable(
                module.target, self.address_space, self.type, is_defined=not self.is_declaration
            )
        vendor = module.target.chip.vendor if module.target else "host"
        if self.address_space == SHARED_SPACE and vendor != "host" and not initial.is_undefined:
            # For NVIDIA, LLVM leaves zeros out without a word.
            yield Problem(
                "shared memory cannot have an initial value",
                code="initialized-shared-memory",
                hint="leave the value out, and store it from the kernel",
                level="chip-warning" if vendor == "nvidia" and initial.is_zero else "chip-error",
            )

    def _options(self, module: ModuleBuilder) -> str:
        options = []
        if self.section:
            options.append(f"section {escapes.quote(self.section)}")
        if self.comdat:
            from translator.dialects.llvm.module.comdats import comdat_text

            options.append(comdat_text(module, self.comdat))
        if self.alignment:
            options.append(f"align {self.alignment}")
        if self.debug_expressions:
            nodes = module.state(DebugInfo).global_variable(self, self.debug_expressions)
            options += [f"!dbg {node}" for node in nodes]
        site = module.annotate(self.attributes, "global", self)
        if self.associated is not None:
            pointer = pointer_to(module, find_symbol(module.symbols, self.associated))
            site.metadata["associated"] = module.node(
                f"!{{{address_of(module, self.associated, pointer).typed}}}"
            )
        if self.address_bounds:
            bounds = ", ".join(f"i64 {bound}" for bound in self.address_bounds)
            site.metadata["absolute_symbol"] = module.node(f"!{{{bounds}}}")
        site.attributes |= self._target_attribute_texts()
        listed = "".join(f", {option}" for option in options)
        return f"{listed}{site.attachments(', ')} {site.attribute_text}"

    def _target_attribute_texts(self) -> dict[str, str]:
        if not self.target_attributes:
            return {}
        from translator.dialects.llvm.functions.passthrough import passed_through

        try:
            return passed_through(self.target_attributes)
        except Problem as problem:
            problem.at = "target_specific_attrs"
            problem.message = problem.message.replace("passthrough", problem.at)
            raise


def find_symbol(symbols: Mapping[str, Op], name: str) -> Op:
    """The function, variable, alias or ifunc of this name."""
    found = symbols.get(name)
    if found is None:
        message = f"@{brief(escapes.name(name))} is not defined"
        raise Problem(message, code="undefined-symbol", hint=did_you_mean(name, symbols), at=f"@{name}")
    if not isinstance(found, GlobalValue) and found.name != "llvm.func":
        raise Problem(f"@{brief(name)} is an {found.name}, which has no address", code="type-mismatch")
    return found


def function_pointer(module: ModuleBuilder) -> Type:
    return PointerType(module.layout.program_space)


def pointer_to(module: ModuleBuilder, symbol: Op) -> Type:
    return symbol.pointer if isinstance(symbol, GlobalValue) else function_pointer(module)


def _check_pointer(symbol: Op, expected: Type, type: Type) -> None:
    if type is not expected:
        raise Problem(
            f"the address of @{brief(symbol.symbol)} is {expected}, not {type}",
            code="type-mismatch",
            hint=f"take it as {expected}, then use llvm.addrspacecast",
        )


def address_of(module: ModuleBuilder, name: str, type: Type) -> Constant:
    symbol = find_symbol(module.symbols, name)
    _check_pointer(symbol, pointer_to(module, symbol), type)
    properties = symbol.properties
    linkage = properties.get("linkage", Linkage.EXTERNAL)
    variable = symbol if isinstance(symbol, Global) else None
    return SymbolAddress(
        type,
        f"@{escapes.name(name)}",
        symbol.definition.mnemonic.removeprefix("mlir."),
        holds=variable.type if variable else None,
        alignment=properties.get("alignment"),
        is_thread_local="thread_local_" in properties,
        nullable=linkage is Linkage.EXTERN_WEAK,
        distinct=linkage not in _REPLACEABLE
        and properties.get("unnamed_addr") is not UnnamedAddr.UNNAMED_ADDR,
        is_final=bool(variable and not variable.is_declaration)
        and linkage in (Linkage.EXTERNAL, Linkage.APPENDING, *_LOCAL),
    )


@llvm.op("mlir.addressof")
class AddressOf(LoweredOp):
    """The address of a global, a function, an alias or an ifunc."""

    syntax = "{target} {attrs} : {res.type}"
    literal_fields = "target"
    target = attr("global_name", SYMBOL)
    res = result(POINTER)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result

        symbol = symbols.get(str(given.get("target")))
        imply_result(draft, given, symbol.pointer if isinstance(symbol, GlobalValue) else PTR)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        symbol = find_symbol(scope.symbols, self.target)
        if isinstance(symbol, GlobalValue):  # a function's address space is known only once the layout is
            _check_pointer(symbol, symbol.pointer, self.res.type)
        yield from ()

    def lower(self, ir: Emitter) -> Value:
        address, symbol = address_of(ir.module, self.target, self.res.type), ir.module.symbols[self.target]
        if isinstance(symbol, Global) and (space := symbol.space_in(ir.module)) != symbol.address_space:
            from translator.lowering.intrinsic_calls import barrier_pointer  # most modules need no table

            return barrier_pointer(ir, Constant(PointerType(space), address.text), LDS)
        return address
