"""The base class of op definitions: the hooks that reading, verifying and printing call."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from translator.ir.operation import Block, Op, Value
from translator.ir.types import Type
from translator.opdef.definition import Definition
from translator.opdef.draft import Draft
from translator.opdef.scope import Scope
from translator.support.problems import Problem
from translator.targets import Needs


class DefinedOp(Op):
    """A subclass declares its fields and its `syntax`, and overrides the hooks that it needs.

    `syntax` is MLIR 22's custom form as a template, or a tuple that adds other generations' forms after it.
    An op with none has only the generic form.
    """

    syntax: ClassVar[str | tuple[str, ...]] = ()
    operand_order: ClassVar[str] = ""  # the operand fields, where inheritance declares them out of order
    prints_generic: ClassVar[bool] = False  # only later generations have a custom form
    # The attribute fields that the numbers, @symbols and string at the start of the custom form give, in order. Lines
    # that differ only in those are read without the grammar, so `verify` must check all that follows from them.
    literal_fields: ClassVar[str] = ""
    # The key of the only one of those, if it is a list of indices that lowering spells at the end of an instruction.
    # Shapes that differ in a lone index then share a plan. While that is recorded, `lower` can only spell the index.
    indexed_by: ClassVar[str] = ""
    # For the op's function in `translator.ops`, where the fields alone would not give the right one:
    # its positional parameters, with a `?` after each that may be left out. Those after a `*` go by keyword.
    positional: ClassVar[str] = ""
    # The annotations of the arguments that `build` adds or widens, or None for a field that it works out.
    # Under "return" is that of an optional result whose type it works out.
    build_arguments: ClassVar[Mapping[str, str | None]] = {}
    # The type that a Python number gets, as an operand that allows several. A field's name means its element.
    number_types: ClassVar[Mapping[str, Type | str]] = {}

    if TYPE_CHECKING:

        @property
        def definition(self) -> Definition: ...

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        spans, fields = self.shared.spans, self.definition.successors
        return [
            (block, self.operands[spans[field.passing]])
            for block, field in zip(self.successors, fields, strict=False)
        ]

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        """Restate the builder's arguments as fields, where Python has a plainer form. `symbols` exist so far."""

    @classmethod
    def infers_result(cls) -> bool:
        """Whether `build` or `prepare` may work out the type of a result, which the caller may then leave out."""
        subclasses = cls.__mro__[: cls.__mro__.index(DefinedOp)]
        return any("build" in vars(each) or "prepare" in vars(each) for each in subclasses)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """Complete what was read, in any form: infer types, and turn other generations' fields into ours."""

    @classmethod
    def type_hint(cls, type: Type) -> str | None:
        """For an op that is converted: what to do about a type that one of its fields refuses."""
        return None

    def verify(self) -> Iterator[Problem]:
        """Check types and attributes, beyond what the fields declare. It runs once for each shape."""
        return iter(())

    def verifies_literals(self) -> bool:
        """Whether `verify` might answer otherwise if the `literal_fields` held other literals of the same types."""
        return True

    def requirement(self) -> Needs:
        """The chips and the PTX version that this variant needs. It runs once for each shape."""
        return self.definition.needs

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        """Check what depends on the op's regions or surroundings. It runs for each op."""
        return iter(())

    def stand_ins(self) -> Sequence[Op]:
        """Ops to print in its place, where MLIR 22 would refuse this form or take it for another."""
        return ()


def defined(op: Op) -> DefinedOp:
    """The op, typed with its hooks. Every op of a tree has them, but `ir` cannot name this class."""
    return op  # type: ignore[return-value]
