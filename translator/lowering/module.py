"""The records of an LLVM module while its ops fill them in. `writer` spells them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from translator.ir.attributes import Attribute
from translator.ir.locations import Location
from translator.ir.operation import Argument, Op, Repeat
from translator.ir.report import Report
from translator.ir.types import VOID, FunctionType, Type
from translator.lowering.folding.fold import ConstantFolder
from translator.lowering.records import FunctionCode, FunctionRecord
from translator.opdef.definition import Place
from translator.opdef.dialect import Registry
from translator.support import escapes, limits
from translator.support.caching import cached_property
from translator.support.problems import Problem
from translator.targets import Needs
from translator.targets.releases import LLVM_22

if TYPE_CHECKING:
    from translator.ir.data_layout import DataLayout

State = TypeVar("State")
MARK = "mlir.op"


class ModuleBuilder:
    """With `marked`, each instruction says which op it came from, so that LLVM's complaints can be traced.

    `ask_llvm` gives a module's text as LLVM reprints it, or raises a `Problem` with LLVM's complaint.
    Without `shields`, no function gets a temporary name: the text is for a parser that may upgrade intrinsics.
    """

    def __init__(
        self,
        registry: Registry,
        report: Report,
        ask_llvm: Callable[[str], str],
        *,
        replays: bool = True,
        marked: bool = False,
        shields: bool = True,
    ) -> None:
        self.ask_llvm, self._shields = ask_llvm, shields
        self.registry, self.report, self.target = registry, report, report.target
        self.replays = replays and not marked
        self.marked_ops: list[Op] | None = [] if marked else None
        self.symbols: dict[str, Op] = {}
        self.triple = self.data_layout = ""
        self._machine: tuple[str, str] | None = None
        self.needs: list[Needs] = []  # of annotations; the verifier knows those of ops
        self.version = 22  # the MLIR release that the text is from
        self.release = LLVM_22  # the LLVM release that the IR is for
        self.line_tables = False  # whether functions with no debug info get it from their locations
        self.numbered_structs: list[str] = []  # the bodies of the types %0, %1 and so on
        self.preamble: list[str] = []  # module asm, comdats, and functions that have no record
        # The text of each variable, alias and ifunc, by its op. Both these and the functions keep their order.
        self.globals: dict[object, str] = {}
        self.tables: dict[object, slice] = {}  # the part of a global's text that is a long table of numbers
        self.functions: dict[str, FunctionRecord] = {}
        self.intrinsic_users: dict[str, Op] = {}  # the first op to call each intrinsic
        self.block_addresses: list[tuple[FunctionCode, int]] = []  # each with its block's label
        # Whether each value is known to have the type that its uses state. LLVM cannot check that in a sample.
        self.is_well_typed = True
        self.flag_keys: set[str] = set()
        self.named_metadata: dict[str, list[str]] = {}
        self.implied_locations: dict[Op | Repeat | Argument, Location] = {}  # see ir/source_lines.py
        self.finishers: list[Callable[[], None]] = []  # run once every op is lowered
        self._allowance = limits.CONSTANT_CHARACTERS + 8 * len(report.source.text)
        self.nodes: list[str] = []
        self._uniqued: dict[str, str] = {}
        self._states: dict[object, Any] = {}

    @property
    def layout(self) -> DataLayout:
        from translator.ir.data_layout import layout_of  # most modules never ask

        return layout_of(self.data_layout)

    @cached_property
    def folder(self) -> ConstantFolder:
        return ConstantFolder(self.data_layout)

    def spend(self, characters: int) -> None:
        """Count a long constant that is being written out. Past the limit, nothing more is lowered."""
        self._allowance -= characters
        if self._allowance < 0:
            raise limits.exceeded("the length of the constants, written out,", limits.CONSTANT_CHARACTERS)

    def fix_machine(self, triple: str, data_layout: str) -> None:
        """Use this triple and data layout, whatever the module's own attributes say."""
        self._machine = self.triple, self.data_layout = triple, data_layout

    def state(self, make: Callable[[ModuleBuilder], State]) -> State:
        """The one object that `make` gives for this module, such as a dialect's table of debug nodes."""
        if make not in self._states:
            self._states[make] = make(self)
        found: State = self._states[make]
        return found

    def begin(self, ops: Sequence[Op]) -> None:
        """Take note of the module's symbols. Its annotations have been applied, so its machine is settled."""
        self.triple, self.data_layout = self._machine or (self.triple, self.data_layout)
        self.symbols |= {op.symbol: op for op in ops if op.symbol is not None}

    def location_of(self, holder: Op | Repeat | Argument) -> Location:
        return self.implied_locations.get(holder, holder.loc).resolved()

    def declare_intrinsic(self, name: str, type: FunctionType, user: Op, *, shield: bool = False) -> None:
        if name not in self.functions:
            self.functions[name] = FunctionRecord(name, type, user, is_shielded=shield)
        self.intrinsic_users.setdefault(name, user)

    def callee(self, name: str) -> str:
        """`@name` as the IR spells a function that has been declared."""
        is_renamed = self._shields and self.functions[name].is_shielded
        return f"@{escapes.name(escapes.TEMPORARY_PREFIX + name if is_renamed else name)}"

    @property
    def temporary_names(self) -> dict[str, str]:
        """The true name of each function that the text calls by another."""
        shielded = [name for name, function in self.functions.items() if function.is_shielded]
        return {escapes.TEMPORARY_PREFIX + name: name for name in shielded if self._shields}

    def node(self, text: str) -> str:
        """The number, such as `!3`, of the metadata node with this text. Equal texts share one."""
        if text not in self._uniqued:
            self._uniqued[text] = self.new_node(text)
        return self._uniqued[text]

    def new_node(self, text: str = "") -> str:
        """A node of its own. One that mentions itself gets its text later, from `set_node`."""
        self.nodes.append(text)
        return f"!{len(self.nodes) - 1}"

    def add_flag(self, key: str, node: str) -> None:
        self.flag_keys.add(key)
        self.named_metadata.setdefault("llvm.module.flags", []).append(node)

    def set_node(self, node: str, text: str) -> None:
        self.nodes[int(node[1:])] = text

    def annotate(
        self,
        attributes: Mapping[str, Attribute],
        place: Place,
        op: Op,
        report: Callable[[Problem], None] | None = None,
        site: Site | None = None,
        type: Type = VOID,
    ) -> Site:
        """Apply those of `attributes` that are annotations, in the order of their names, as MLIR holds them."""
        site = site or Site(self, op, report or (lambda problem: self.report.add(problem, op)), type)
        for key in sorted(attributes):
            annotation = self.registry.find_annotation(key)
            if annotation and place in annotation.places:
                annotation.apply(annotation.kind.read(attributes[key]), site)
            elif annotation:
                message = f"'{key}' has no effect here: it belongs on a {' or '.join(annotation.places)}"
                site.report(Problem(message, code="misplaced-attribute", level="warning", at=key))
        return site

    def mark(self, op: Op) -> str:
        """The attachment that names the op in a marked module."""
        if self.marked_ops is None:
            return ""
        self.marked_ops.append(op)
        return f", !{MARK} !{{i64 {len(self.marked_ops) - 1}}}"

    def discard(self) -> None:
        """Drop what refers back to this object, so that the module is freed without the cycle collector."""
        self._states.clear()
        self.finishers.clear()

    def finish(self) -> None:
        """Complete the records, once every op is lowered."""
        for finish in self.finishers:
            finish()
        self.report.raise_errors()


class Site:
    """What annotations set on a module, function, global, parameter or instruction, for its op to write."""

    def __init__(
        self, module: ModuleBuilder, op: Op, report: Callable[[Problem], None], type: Type = VOID
    ) -> None:
        self.module, self.op, self.report = module, op, report
        self.type = type  # of a parameter or a result
        self.attributes: dict[str, str] = {}  # LLVM's text for each, by name, so that a later one replaces it
        self.strings: dict[str, str] = {}  # the values of those that are strings
        self.metadata: dict[str, str] = {}  # nodes by the name of the attachment
        self.calling_convention = ""

    def set_string(self, key: str, value: str = "") -> None:
        """Set the attribute `"key"="value"`."""
        self.strings[key] = value
        self.attributes[key] = f"{escapes.quote(key)}={escapes.quote(value)}" if value else escapes.quote(key)

    @property
    def attribute_text(self) -> str:
        return " ".join(self.attributes.values())

    def attachments(self, separator: str) -> str:
        return "".join(f"{separator}!{name} {node}" for name, node in self.metadata.items())
