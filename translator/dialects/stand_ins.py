"""Makes the ops that are printed for one that MLIR 22 would refuse, or take for another."""

from __future__ import annotations

from collections.abc import Sequence

from translator.dialects.llvm import llvm
from translator.ir.operation import Op, Value
from translator.ir.types import PointerType, Type
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.op import defined


def _llvm_draft(mnemonic: str) -> Draft:
    definition = llvm.find_op(mnemonic)
    assert definition is not None
    return Draft(definition)


def _cast(value: Value, type: Type) -> Op:
    if isinstance(type, PointerType):
        draft = _llvm_draft("addrspacecast")
    else:
        draft = _llvm_draft("zext" if value.type.bits < type.bits else "bitcast")
    draft.values["value"], draft.types["res"] = [value], [type]
    return draft.assemble()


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


def _giving(results: tuple[Value, ...], draft: Draft) -> Op:
    """The draft's op, with results that other ops already use."""
    op = draft.assemble()
    op.results = results
    return op


def with_operand_cast(op: Op, name: str, type: Type) -> list[Op]:
    """A cast of the operand to `type`, and the op on that."""
    draft, cast = _copy(op), _cast(getattr(op, name), type)
    draft.values[name] = list(cast.results)
    return [cast, _giving(op.results, draft)]


def with_result_cast(op: Op, type: Type) -> list[Op]:
    """The op with a result of `type`, and a cast of that to the type that its users expect."""
    draft = _copy(op)
    draft.types[defined(op).definition.results[0].name] = [type]
    remade = draft.assemble()
    cast = _cast(remade.results[0], op.results[0].type)
    cast.results = op.results
    return [remade, cast]


def without_property(op: Op, key: str) -> list[Op]:
    draft = _copy(op)
    del draft.attributes[key]
    return [_giving(op.results, draft)]


def without_operand(op: Op, name: str) -> list[Op]:
    draft = _copy(op)
    del draft.values[name]
    return [_giving(op.results, draft)]


def intrinsic_call(name: str, arguments: Sequence[Value], results: tuple[Value, ...] = ()) -> list[Op]:
    draft = _llvm_draft("call_intrinsic")
    draft.values["arguments"], draft.attributes["intrin"] = list(arguments), name
    draft.types[ALL_RESULTS] = [result.type for result in results]
    return [_giving(results, draft)]
