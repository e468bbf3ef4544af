"""The parts of an LLVM module while its ops fill them in, and the text that they make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from translator.ir.attributes import Attribute
from translator.ir.data_layout import DataLayout, layout_of
from translator.ir.locations import Location
from translator.ir.operation import Argument, Op, Repeat
from translator.ir.report import Report
from translator.ir.types import VOID, StructType, Type
from translator.lowering.folding.fold import ConstantFolder
from translator.opdef.definition import Place
from translator.opdef.dialect import Registry
from translator.support import escapes, limits
from translator.support.problems import Problem
from translator.targets import Needs
from translator.targets.releases import LLVM_22

State = TypeVar("State")
MARK = "mlir.op"


class ModuleBuilder:
    """With `marked`, each instruction says which op it came from, so that LLVM's complaints can be traced.

    `ask_llvm` gives a module's text as LLVM reprints it, or raises a `Problem` with LLVM's complaint.
    """

    def __init__(
        self,
        registry: Registry,
        report: Report,
        ask_llvm: Callable[[str], str],
        *,
        replays: bool = True,
        marked: bool = False,
    ) -> None:
        self.ask_llvm = ask_llvm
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
        self.preamble: list[str] = []  # module asm and comdats
        self.globals: dict[
            object, str
        ] = {}  # variables, aliases and ifuncs, in the order they were first set
        self.functions: dict[str, str] = {}  # likewise, by name
        self.intrinsic_users: dict[str, Op] = {}  # the first op to call each intrinsic
        self.named_metadata: dict[str, list[str]] = {}
        self.lent_locations: dict[Op | Repeat | Argument, Location] = {}  # for those that have none
        self.finishers: list[Callable[[], None]] = []  # run once every op is lowered
        self._allowance = limits.CONSTANT_CHARACTERS + 8 * len(report.source.text)
        self._nodes: list[str] = []
        self._uniqued: dict[str, str] = {}
        self._states: dict[object, Any] = {}

    @property
    def layout(self) -> DataLayout:
        return layout_of(self.data_layout)

    @cached_property
    def folder(self) -> ConstantFolder:
        return ConstantFolder(self.layout)

    def spend(self, characters: int) -> None:
        """Count a long constant that is being written out. Past the limit, nothing more is lowered."""
        self._allowance -= characters
        if self._allowance < 0:
            raise limits.exceeded("the length of the constants, written out,", limits.CONSTANT_CHARACTERS)

    def fix_machine(self, triple: str, data_layout: str) -> None:
        """Use these, whatever the module says of itself."""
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
        return self.lent_locations.get(holder, holder.loc).resolved()

    def declare_intrinsic(self, name: str, returns: Type, parameters: Sequence[Type], user: Op) -> None:
        if name not in self.functions:
            listed = ", ".join([type.llvm for type in parameters])
            self.functions[name] = f"declare {returns.llvm} @{escapes.name(name)}({listed})"
            self.intrinsic_users[name] = user

    def node(self, text: str) -> str:
        """The number, such as `!3`, of the metadata node with this text. Equal texts share one."""
        if text not in self._uniqued:
            self._uniqued[text] = self.new_node(text)
        return self._uniqued[text]

    def new_node(self, text: str = "") -> str:
        """A node of its own. One that mentions itself gets its text later, from `set_node`."""
        self._nodes.append(text)
        return f"!{len(self._nodes) - 1}"

    def node_text(self, node: str) -> str:
        return self._nodes[int(node[1:])]

    @property
    def flags(self) -> list[str]:
        """The nodes of `!llvm.module.flags`."""
        return self.named_metadata.setdefault("llvm.module.flags", [])

    def set_node(self, node: str, text: str) -> None:
        self._nodes[int(node[1:])] = text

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

    def text(self, named_structs: Iterable[StructType]) -> str:
        for finish in self.finishers:
            finish()
        self.report.raise_errors()
        header = [f"source_filename = {escapes.quote(escapes.MODULE_NAME)}"]
        header += [f"target datalayout = {escapes.quote(self.data_layout)}"] * bool(self.data_layout)
        header += [f"target triple = {escapes.quote(self.triple)}"] * bool(self.triple)
        return "\n".join(
            [
                *header,
                *{f"{struct.llvm} = type {struct.body}": None for struct in named_structs},
                *self.preamble,
                # Ahead of the code, because LLVM reads a mention of a node faster once it has seen the node.
                *(f"!{number} = {text}" for number, text in enumerate(self._nodes)),
                *self.globals.values(),
                *self.functions.values(),
                *(f"!{name} = !{{{', '.join(nodes)}}}" for name, nodes in self.named_metadata.items()),
                "",
            ]
        )


class Site:
    """A module, function, global, parameter or instruction. Whoever writes it takes what was set here."""

    def __init__(
        self, module: ModuleBuilder, op: Op, report: Callable[[Problem], None], type: Type = VOID
    ) -> None:
        self.module, self.op, self.report = module, op, report
        self.type = type  # of a parameter or a result
        self.attributes: dict[str, str] = {}  # LLVM's text for each, by name, so that a later one replaces it
        self.metadata: dict[str, str] = {}  # nodes by the name of the attachment
        self.calling_convention = ""

    def set_string(self, key: str, value: str = "") -> None:
        """Set the attribute `"key"="value"`."""
        self.attributes[key] = f"{escapes.quote(key)}={escapes.quote(value)}" if value else escapes.quote(key)

    @property
    def attribute_text(self) -> str:
        return " ".join(self.attributes.values())

    def attachments(self, separator: str) -> str:
        return "".join(f"{separator}!{name} {node}" for name, node in self.metadata.items())
