"""The module, which holds everything else."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Self

from translator.ir.operation import Block, Op, Region
from translator.ir.report import Source
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp, lower_symbols
from translator.opdef.dialect import Dialect, Registry
from translator.opdef.draft import Draft
from translator.opdef.fields import RegionField, optional_attr
from translator.opdef.kinds import SYMBOL_NAME
from translator.opdef.op import DefinedOp
from translator.opdef.scope import Scope
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.ir.flat import FlatTree

builtin = Dialect("builtin")

# The reference lists these first, in this order, and other named metadata as it meets it.
_LEADING_METADATA = ("llvm.dbg.cu", "llvm.ident", "llvm.commandline", "llvm.dependent-libraries")


class Origin(NamedTuple):
    """The text that a module's offsets point into, the dialects that it uses, and the chip that it was built for."""

    source: Source
    registry: Registry
    target: str | None = None
    features: str = ""


class SymbolTable(LoweredOp):
    """An op whose one block holds symbols."""

    holds_symbols = True
    body = RegionField()

    @property
    def ops(self) -> list[Op]:
        return self.body.blocks[0].ops

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for region in draft.regions:
            region.blocks = region.blocks or [Block()]

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if len(self.body.blocks) != 1 or self.body.blocks[0].arguments:
            yield Problem("its body must be one block with no arguments")


@builtin.op("module")
class Module(SymbolTable):
    """A table of functions and globals, which becomes one LLVM module. Nested ones are linked with it."""

    syntax = "({label})? {attributes} {body}"
    label = optional_attr("sym_name", SYMBOL_NAME)
    origin: Origin | None = None  # of a module that was parsed or built

    def __copy__(self) -> Self:
        copy = type(self)()
        vars(copy).update(vars(self))
        return copy

    def __deepcopy__(self, memo: object) -> Op:
        from translator.ir.flat import FlatTree

        return _rebuilt(FlatTree(self), self.origin)

    def __reduce__(self) -> tuple[object, ...]:
        from translator.ir.flat import FlatTree

        return _rebuilt, (FlatTree(self), self.origin)

    def with_ops(self, ops: list[Op]) -> Self:
        """A copy with another body, since a caller's tree is never changed."""
        block, changed = Block(), self.__copy__()
        vars(block).update(vars(self.body.blocks[0]))
        block.ops = ops
        changed.regions = [Region([block])]
        return changed

    def lower_as_root(self, module: ModuleBuilder) -> None:
        module.annotate(self.attributes, "module", self)
        lower_symbols(self.ops, module)
        _add_default_flag(module, "Debug Info Version", 3)
        if _uses_code_view(module.triple):
            _add_default_flag(module, "CodeView", 1)
        module.finishers.append(lambda: _order_metadata(module))


def _rebuilt(tree: "FlatTree", origin: Origin | None) -> Op:
    module = tree.build()
    assert isinstance(module, Module)
    module.origin = origin
    return module


def _add_default_flag(module: ModuleBuilder, key: str, value: int) -> None:
    if key not in module.flag_keys:
        module.add_flag(key, module.node(f'!{{i32 2, !"{key}", i32 {value}}}'))


def _uses_code_view(triple: str) -> bool:
    """Whether the triple is one of Microsoft's toolchain, whose debuggers do not read DWARF."""
    system, _, environment = "".join(triple.split("-", 2)[2:]).partition("-")
    return system.startswith(("windows", "win32")) and environment.startswith("msvc")


def _order_metadata(module: ModuleBuilder) -> None:
    lists = module.named_metadata
    module.named_metadata = {name: lists[name] for name in _LEADING_METADATA if name in lists} | lists


def _unrealized_cast() -> type[DefinedOp]:
    from translator.dialects.unrealized_cast import UnrealizedCast

    return UnrealizedCast


builtin.add(
    "unrealized_conversion_cast",
    _unrealized_cast,
    doc="A value as another type that becomes the same LLVM type.",
)


def module_of(block: Block) -> Module:
    """A module with this body."""
    definition = builtin.find_op("module")
    assert definition is not None
    draft = Draft(definition)
    draft.regions = [Region([block])]
    module = draft.assemble()
    assert isinstance(module, Module)
    return module
