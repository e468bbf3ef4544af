"""PTX written by hand, with its operands' constraints worked out from their types."""

from __future__ import annotations

import re
from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.ptx_asm import IN_REGISTER, emit_ptx
from translator.ir.cfg import dominator_tree
from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import I1
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_OPERANDS
from translator.opdef.fields import attr, optional_operand, variadic_operand, variadic_result
from translator.opdef.kinds import BOOL, STRING
from translator.support.problems import Problem, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

# `{$r0}`, `{$w0}` and `{$rw0}` count within a group; `$0` and `%0` count through all of them.
_PLACEHOLDER = re.compile(r"\$\$|%%|\{\$(rw|r|w)(\d{1,9})\}|[$%](\d{1,9})", re.ASCII)
_GROUP_NOUNS = {"rw": "rw operand", "w": "result", "r": "ro operand", None: "operand"}


class _OlderOperands(Element):
    """MLIR 21's `(%a, %b), predicate = %p : i32, i32, i1`, which is read but never written."""

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        if cursor.sees("("):
            draft.values["read_only"] = cursor.bracketed("()", reader.value)
            reader.attributes()
            cursor.expect(":")
            if any(draft.values.values()):
                draft.types[ALL_OPERANDS] = cursor.separated(cursor.type)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ""


class _Flow:
    """Where a function's values are used, and which of its blocks come before which on every path."""

    def __init__(self, region: Region) -> None:
        self._uses: dict[Value, set[tuple[Block, bool]]] = {}  # with whether a branch passes it on
        for block in region.blocks:
            for op in block.ops:
                for value in op.operands:
                    self._uses.setdefault(value, set()).add((block, False))
            for _, values in block.ops[-1].edges():
                for value in values:
                    self._uses[value].add((block, True))
        tree, pending = dominator_tree(region.blocks[0]), [region.blocks[0]]
        self._order: dict[Block, int] = {}
        while pending:
            self._order[block := pending.pop()] = len(self._order)
            pending += tree[block]
        self._sizes: dict[Block, int] = {}
        for block in reversed(self._order):
            self._sizes[block] = 1 + sum(self._sizes[child] for child in tree[block])

    def _dominates(self, first: Block, second: Block) -> bool:
        return 0 <= self._order[second] - self._order[first] < self._sizes[first]

    def stray_use(self, value: Value, here: Block) -> Block | None:
        """A block that uses the value, yet is neither certain to see an update made `here` nor to miss it."""
        strays = [
            block
            for block, is_passed in self._uses[value]
            if block in self._order
            and here in self._order
            and not self._dominates(here, block)
            and (is_passed or not self._dominates(block, here))
        ]
        return min(strays, key=self._order.__getitem__, default=None)


def _flows(module: ModuleBuilder) -> dict[Region, _Flow]:
    return {}


@nvvm.op("inline_ptx")
class InlinePtx(LoweredOp):
    """Run PTX. After it, each `read_write` operand stands for the value that the PTX left in its register."""

    syntax = (
        "{code} {older_operands} (ro ({read_only} : {read_only.type}))? (rw ({read_write} : {read_write.type}))?"
        " (, predicate = {predicate})? {attrs} (-> {outputs.type})?"
    )
    older_operands = _OlderOperands()
    read_only, read_write = variadic_operand(IN_REGISTER), variadic_operand(IN_REGISTER)
    predicate = optional_operand(I1, clause="predicate")
    code = attr("ptxCode", STRING)
    clobbers_memory = attr("memoryClobber", BOOL, default=False)
    outputs = variadic_result(IN_REGISTER)

    def _numbered(self, placeholder: re.Match[str]) -> str:
        group, digits = placeholder[1], placeholder[2] or placeholder[3]
        if digits is None:
            return placeholder[0].replace("%%", "%")
        updated, written = len(self.read_write), len(self.read_write) + len(self.outputs)
        numbers = {
            "rw": range(updated),
            "w": range(updated, written),
            "r": range(written, written + len(self.read_only)),
            None: range(len(self.operands) + len(self.outputs)),
        }[group]
        if int(digits) >= len(numbers):
            message = (
                f"the PTX mentions {placeholder[0]}, but it has {counted(len(numbers), _GROUP_NOUNS[group])}"
            )
            raise Problem(message, code="inline-asm", hint="they count from 0", at=placeholder[0])
        return f"${numbers[int(digits)]}"

    @property
    def numbered_code(self) -> str:
        """The code with LLVM's `$0` for each placeholder."""
        return _PLACEHOLDER.sub(self._numbered, self.code)

    def verify(self) -> Iterator[Problem]:
        if "\0" in self.numbered_code:
            yield Problem("PTX cannot hold a NUL character", code="inline-asm")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        if not self.read_write or not ir.body.owner.regions or len(ir.body.owner.regions[0].blocks) < 2:
            return
        region, flows = ir.body.owner.regions[0], ir.module.state(_flows)
        if region not in flows:
            flows[region] = _Flow(region)
        for value in self.read_write:
            if block := flows[region].stray_use(value, ir.body.block):
                message = (
                    f"it updates {value.name}, which {block.name or 'the entry block'} uses on another path"
                )
                hint = "give the new value a name of its own, as a result"
                yield Problem(message, code="dominance", hint=hint, at=value.name)

    def lower(self, ir: Emitter) -> list[Value]:
        written = emit_ptx(
            ir,
            self.numbered_code,
            *self.read_only,
            predicate=self.predicate,
            updated=self.read_write,
            outputs=[output.type for output in self.outputs],
            clobbers_memory=self.clobbers_memory,
        )
        for old, new in zip(self.read_write, written, strict=False):
            ir.body.rebind(old, new)
        return written[len(self.read_write) :]
