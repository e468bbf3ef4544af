"""The addresses of blocks, and the branch that goes to one."""

from __future__ import annotations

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
from translator.lowering.records import BLOCK_ADDRESS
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


@llvm.record
class Tag(Record, mnemonic="llvm.blocktag"):
    id = attr("id", Int(None, range(1 << 32)))


@llvm.record
class TaggedBlock(Record, mnemonic="llvm.blockaddress"):
    function, tag = attr("function", SYMBOL), attr("tag", Tag)


class _Labels:
    """The labels of tagged blocks. An address may be taken before its block is lowered, so it is looked up last."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module
        self._labels: dict[tuple[str, int], int] = {}
        self._wanted: list[tuple[TaggedBlock, Op, Op]] = []  # each with the op that asks, and that op's owner
        module.finishers.append(self._look_up)

    def define(self, function: str, tag: Tag, label: int) -> None:
        if (function, tag.id) in self._labels:
            raise Problem(f"@{brief(function)} has the tag {tag.id} twice", code="redefinition")
        self._labels[function, tag.id] = label

    def mark(self, block: TaggedBlock, user: Op, owner: Op) -> str:
        """What stands for the block's label until the writer spells it."""
        self._wanted.append((block, user, owner))
        return f"{BLOCK_ADDRESS}{len(self._wanted) - 1}"

    def _look_up(self) -> None:
        module = self._module
        order = {name: index for index, name in enumerate(module.functions)}
        for block, user, owner in self._wanted:
            name, tag = block.function, block.tag.id
            label, code = self._labels.get((name, tag)), module.functions[name].code
            if label is None or code is None:
                hint = f"put `llvm.blocktag <id = {tag}>` in the block"
                message = f"no block of @{brief(name)} has the tag {tag}"
                module.report.add(Problem(message, code="undefined-symbol", hint=hint), user)
                continue
            # LLVM's parser forgets the numbers of a function's blocks at its end, so later users need a name.
            if isinstance(owner, Function) and order[name] < order[owner.label]:
                code.label_names.setdefault(label, f"tag{tag}")
            module.block_addresses.append((code, label))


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
        ir.module.state(_Labels).define(body.owner.label, self.tag, body.take_address())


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
        label = ir.module.state(_Labels).mark(self.block, self, ir.body.owner)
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
    positional = "address destinations"
    build_arguments = {"destinations": "Sequence[Edge]", "passed": None, "segment_sizes": None}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import listed, split_edges

        draft.successors, given["passed"], given["segment_sizes"] = split_edges(
            listed(given.pop("destinations", None))
        )

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        return listed_edges(self.successors, self.passed, self.segment_sizes)

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"indirectbr {ir.typed(self.address)}, [{', '.join(ir.successor_labels())}]")
