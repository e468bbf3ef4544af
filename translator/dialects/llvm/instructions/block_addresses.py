"""The addresses of blocks, and the branch that goes to one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.instructions.control_flow import Terminator
from translator.dialects.llvm.instructions.switch import listed_edges, read_listed_successor
from translator.ir.operation import Block, Op, Value
from translator.ir.types import PTR
from translator.ir.typesets import POINTER
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, result, variadic_operand
from translator.opdef.kinds import INT32_ARRAY, SYMBOL, Int
from translator.opdef.records import Record
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer, write_successor
from translator.syntax.op_reader import OpReader

# Users' text is escaped before it reaches the IR, so this character never occurs there otherwise.
_PENDING = re.compile("\3([0-9]+)\3")


@llvm.record
class Tag(Record, mnemonic="llvm.blocktag"):
    id = attr("id", Int(None, range(1 << 32)))


@llvm.record
class TaggedBlock(Record, mnemonic="llvm.blockaddress"):
    function, tag = attr("function", SYMBOL), attr("tag", Tag)


class _Labels:
    """The labels of tagged blocks. An address may be taken before its block has one, so it is filled in last."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module
        self._labels: dict[tuple[str, int], str] = {}
        self._wanted: list[tuple[tuple[str, int], Op]] = []
        module.finishers.append(self._fill_in)

    def define(self, function: str, tag: Tag, label: str) -> None:
        if (function, tag.id) in self._labels:
            raise Problem(f"@{brief(function)} has the tag {tag.id} twice", code="redefinition")
        self._labels[function, tag.id] = label

    def pending(self, block: TaggedBlock, user: Op) -> str:
        self._wanted.append(((block.function, block.tag.id), user))
        return f"\3{len(self._wanted) - 1}\3"

    def _fill_in(self) -> None:
        module = self._module
        for (function, tag), user in self._wanted:
            if (function, tag) not in self._labels:
                hint = f"put `llvm.blocktag <id = {tag}>` in the block"
                message = f"no block of @{brief(function)} has the tag {tag}"
                module.report.add(Problem(message, code="undefined-symbol", hint=hint), user)
        module.report.raise_errors()
        self._name_blocks_used_later()

        def label(match: re.Match[str]) -> str:
            return self._labels[self._wanted[int(match[1])][0]]

        module.globals |= {key: _PENDING.sub(label, text) for key, text in module.globals.items()}
        module.functions |= {name: _PENDING.sub(label, text) for name, text in module.functions.items()}

    def _name_blocks_used_later(self) -> None:
        """LLVM's parser forgets the numbers of a function's blocks at its end, so later users need names."""
        functions = self._module.functions
        order = {name: index for index, name in enumerate(functions)}
        names: dict[str, dict[str, str]] = {}
        for user, text in functions.items():
            for index in _PENDING.findall(text):
                function, tag = self._wanted[int(index)][0]
                if order[function] < order[user]:
                    number = self._labels[function, tag][1:]
                    names.setdefault(function, {}).setdefault(number, f"tag{tag}")
        for function, renamed in names.items():
            functions[function] = _rename(functions[function], renamed)
        for (function, tag), label in self._labels.items():
            self._labels[function, tag] = _rename(label, names.get(function, {}))


def _rename(text: str, names: dict[str, str]) -> str:
    """The IR with some numbered blocks named. Strings are matched only to step over them."""
    return re.sub(r'(?m)"[^"]*"|(?<=%)\d+|^\d+(?=:)', lambda match: names.get(match[0], match[0]), text)


@llvm.op("blocktag")
class BlockTag(LoweredOp):
    """Marks its block, so that llvm.blockaddress can name it."""

    syntax = "{tag} {attrs}"
    tag = attr("tag", Tag)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if isinstance(given.get("tag"), int):
            given["tag"] = Tag(id=given["tag"])

    def lower(self, ir: Emitter) -> None:
        body = ir.body
        if not isinstance(body.owner, Function):
            raise Problem("it must stand inside a function", code="misplaced-op")
        ir.module.state(_Labels).define(body.owner.label, self.tag, body.address_label())


@llvm.op("blockaddress")
class BlockAddress(LoweredOp):
    """The address of the block that has a tag. From Python: `block=("function", 1)`."""

    syntax = "{block} {attrs} : {res.type}"
    block = attr("block_addr", TaggedBlock)
    res = result(POINTER)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result

        match given.get("block"):
            case (str(function), int(tag)):
                given["block"] = TaggedBlock(function=function, tag=Tag(id=tag))
        imply_result(draft, given, PTR)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        name = self.block.function
        if not isinstance(scope.symbols.get(name), Function):
            hint = None if name in scope.symbols else did_you_mean(name, scope.symbols)
            yield Problem(f"there is no function @{brief(name)}", code="undefined-symbol", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        # Asking for the body rules out replay, whose stand-in for the op has no place to report at.
        label = ir.body.module.state(_Labels).pending(self.block, self)
        return Constant(self.res.type, f"blockaddress(@{escapes.name(self.block.function)}, {label})")


class _Destinations(Element):
    """`[^one, ^two(%a : i32)]`."""

    placed = ("passed", "segment_sizes")

    def read(self, reader: OpReader) -> bool:
        sizes = reader.cursor.bracketed("[]", lambda: read_listed_successor(reader, "passed"))
        reader.draft.attributes["indbr_operand_segments"] = tuple(sizes)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return f"[{', '.join(write_successor(*edge, writer) for edge in op.edges())}]"


@llvm.op("indirectbr")
class IndirectBranch(Terminator):
    """Go on at the block that has an address, which must be one of the `destinations`."""

    syntax = "{address} : {address.type}, {destinations} {attrs}"
    destinations = _Destinations()
    address, passed = operand(POINTER), variadic_operand()
    segment_sizes = attr("indbr_operand_segments", INT32_ARRAY)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import listed, split_edges

        draft.successors, given["passed"], given["segment_sizes"] = split_edges(
            listed(given.pop("destinations", None))
        )

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        return listed_edges(self.successors, self.passed, self.segment_sizes)

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"indirectbr {ir.typed(self.address)}, [{', '.join(ir.body.successor_labels())}]")
