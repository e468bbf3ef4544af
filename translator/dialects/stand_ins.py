"""Makes the ops that are printed for one that MLIR 22 would refuse, or take for another.

Unlike a conversion, this changes no tree, and the last op that it makes takes over the results of the one given.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.ir.operation import Op, Value
from translator.ir.types import PointerType, Type
from translator.opdef.dialect import Dialect
from translator.opdef.draft import Draft
from translator.opdef.op import defined


def new_op(
    dialect: Dialect,
    mnemonic: str,
    operands: Sequence[Any],
    results: Sequence[Type],
    attributes: Mapping[str, Any] | None = None,
    **fields: Any,
) -> Op:
    from translator.convert.drafts import make_op  # only printing needs it

    definition = dialect.find_op(mnemonic)
    assert definition is not None
    return make_op(definition, operands, fields, results, attributes)


def _giving(results: tuple[Value, ...], op: Op) -> Op:
    """The new op, with results that other ops already use."""
    op.results = results
    return op


def respelt(op: Op, dialect: Dialect, mnemonic: str, operands: Sequence[Any], **fields: Any) -> Op:
    """Another op that gives the same results."""
    return _giving(
        op.results, new_op(dialect, mnemonic, operands, op.shared.result_types, op.attributes, **fields)
    )


def _cast(value: Value, type: Type) -> Op:
    mnemonic = "zext" if value.type.bits < type.bits else "bitcast"
    return new_op(llvm, "addrspacecast" if isinstance(type, PointerType) else mnemonic, [value], [type])


def _copy(op: Op) -> Draft:
    draft, spans = Draft(defined(op).definition), op.shared.spans
    draft.values = {
        field.name: list(op.operands[spans[field.name]]) for field in defined(op).definition.operands
    }
    draft.types = {
        field.name: list(op.shared.result_types[spans[field.name]])
        for field in defined(op).definition.results
    }
    draft.attributes = {**op.properties, **op.attributes}
    return draft


def with_operand_cast(op: Op, name: str, type: Type) -> list[Op]:
    """A cast of the operand to `type`, and the op on that."""
    draft, cast = _copy(op), _cast(getattr(op, name), type)
    draft.values[name] = list(cast.results)
    return [cast, _giving(op.results, draft.assemble())]


def with_result_cast(op: Op, type: Type) -> list[Op]:
    """The op with a result of `type`, and a cast of that to the type that its users expect."""
    draft = _copy(op)
    draft.types[defined(op).definition.results[0].name] = [type]
    remade = draft.assemble()
    return [remade, _giving(op.results, _cast(remade.results[0], op.results[0].type))]


def without_property(op: Op, key: str) -> list[Op]:
    draft = _copy(op)
    del draft.attributes[key]
    return [_giving(op.results, draft.assemble())]


def without_operand(op: Op, name: str) -> list[Op]:
    draft = _copy(op)
    del draft.values[name]
    return [_giving(op.results, draft.assemble())]


def intrinsic_call(name: str, arguments: Sequence[Value], results: tuple[Value, ...] = ()) -> list[Op]:
    types = [result.type for result in results]
    return [
        _giving(results, new_op(llvm, "call_intrinsic", [], types, arguments=list(arguments), intrinsic=name))
    ]
