"""A module's functions, as they are held from lowering until the writer spells them."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.operation import Op
from translator.ir.types import FunctionType

BLOCK_ADDRESS = "\5"  # with a number, it stands for that entry of `ModuleBuilder.block_addresses`


class BlockCode:
    """`lines` hold the marks of `fastpath.marks`. `label` and the `predecessors` are numbers as in those marks.

    The predecessors are in the order in which LLVM lists them. `use_order` is set where its parser would list them
    otherwise: it is the permutation that a `uselistorder` directive takes.
    """

    __slots__ = ("label", "lines", "predecessors", "use_order")

    def __init__(self, label: int, lines: str) -> None:
        self.label, self.lines = label, lines
        self.predecessors: list[int] = []
        self.use_order: Sequence[int] = ()


class FunctionCode:
    """Values are numbered as they are lowered. `numbers` gives the order of the text, where that differs."""

    __slots__ = ("blocks", "label_names", "numbers")

    def __init__(self, blocks: list[BlockCode], numbers: Sequence[int] = ()) -> None:
        self.blocks, self.numbers = blocks, numbers
        self.label_names: dict[int, str] = {}  # of the blocks that need a name, and not a number

    def number(self, value: int) -> int:
        return self.numbers[value] if self.numbers else value


class FunctionRecord:
    """A definition or, with no `code`, a declaration. `op` is its `llvm.func`, or else the first op to call it.

    LLVM's parser upgrades a function that has the name of an old intrinsic, and can abort if the signature is not
    the one it expects. A function that `is_shielded` from that has a temporary name until it has been parsed.
    """

    def __init__(self, name: str, type: FunctionType, op: Op, *, is_shielded: bool = False) -> None:
        self.name, self.type, self.op, self.is_shielded = name, type, op, is_shielded
        self.leading = ""  # linkage, visibility, calling convention and the result's attributes
        self.parameter_attributes: Sequence[str] = ()
        self.trailing = ""  # all that follows the parameters, up to the metadata
        self.attachments = ""
        self.code: FunctionCode | None = None
