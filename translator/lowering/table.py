"""Ops that are one call of a fixed intrinsic, each written as one row of a table."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from translator.ir.operation import Op, Value
from translator.ir.types import I1, VOID, IntType, TypeSet
from translator.lowering.constants import integer
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.dialect import Dialect
from translator.opdef.fields import REQUIRED, Attr, Field, Operand, Result, operand, result
from translator.opdef.kinds import BOOL, AttrKind, Int, spell_choices
from translator.targets import ANY, Needs


class Imm(Attr[int]):
    """An integer attribute that the intrinsic takes as an immediate of `type`. Its `key` is its name by default."""

    def __init__(
        self,
        type: IntType,
        values: Collection[int] | None = None,
        default: int = REQUIRED,
        *,
        key: str = "",
        kind: AttrKind[Any] | None = None,
        **options: Any,
    ) -> None:
        if kind is None:
            kind = BOOL if type is I1 else Int(type, values)
            if values is not None and type is not I1:
                kind.description = f"an {type}: {spell_choices(values)}"
        super().__init__(key, kind, default, **options)
        self.type = type


class IntrinsicOp(LoweredOp):
    """Calls `intrinsic` with the fields that `arguments` names. `overloads` names those whose types its name lists."""

    intrinsic: ClassVar[str]
    arguments: ClassVar[Sequence[str]]
    overloads: ClassVar[Sequence[str]] = ()
    is_shielded: ClassVar[bool] = False  # see `FunctionRecord`

    def call_arguments(self) -> list[Value]:
        values: list[Value] = []
        for name in self.arguments:
            field = self.definition.fields[name]
            if isinstance(field, Imm):
                values.append(integer(field.type, field.of(self)))
            elif isinstance(field, Operand):
                values += self.operands[self.shared.spans[name]]
        return values

    def call(self, ir: Emitter, **options: Any) -> Value:
        """`options` are those of `Emitter.intrinsic`."""
        overloads = [getattr(self, name).type for name in self.overloads]
        returns = self.results[0].type if self.results else VOID
        return ir.intrinsic(
            self.intrinsic,
            *self.call_arguments(),
            returns=returns,
            overloads=overloads,
            shield=self.is_shielded,
            **options,
        )

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir)


class Table:
    """States what sibling ops share; calling it adds one of them.

    `args` names the fields in the order of the call, and the result is the field `res`. An op's intrinsic is
    `prefix` and its mnemonic, unless its row names another. `base` may add fields, checks and call options.
    """

    def __init__(
        self,
        dialect: Dialect,
        prefix: str,
        *,
        args: str = "",
        syntax: str | tuple[str, ...] = (),
        overloads: str = "",
        needs: Needs = ANY,
        base: type[IntrinsicOp] = IntrinsicOp,
    ) -> None:
        self._dialect, self._prefix, self._needs, self._base = dialect, prefix, needs, base
        self._arguments, self._syntax, self._overloads = args.split(), syntax, overloads

    def __call__(
        self,
        mnemonic: str,
        fields: Sequence[TypeSet | Field[Any]],
        returns: TypeSet | Result[Any] | None,
        doc: str,
        *,
        needs: Needs | None = None,
        intrinsic: str = "",
        overloads: str | None = None,
        formerly: Sequence[str] = (),
        **members: object,
    ) -> None:
        """A type among `fields` is an operand of that type. `members` become attributes of the op's class."""

        def make_class() -> type[Op]:
            namespace: dict[str, object] = {
                name: operand(field) if isinstance(field, TypeSet) else copy.copy(field)
                for name, field in zip(self._arguments, fields, strict=True)
            }
            if returns is not None:
                namespace["res"] = result(returns) if isinstance(returns, TypeSet) else copy.copy(returns)
            namespace |= {
                "__doc__": doc,
                "syntax": self._syntax or self._base.syntax,
                "intrinsic": intrinsic or self._prefix + mnemonic.removeprefix("intr."),
                "arguments": self._arguments,
                "overloads": (self._overloads if overloads is None else overloads).split(),
            }
            return type(mnemonic.title().replace(".", ""), (self._base,), namespace | members)

        self._dialect.add(mnemonic, make_class, needs or self._needs, doc, formerly=formerly)
