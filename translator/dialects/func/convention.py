"""How values are passed to and from functions: MLIR's own convention, so that either side may be built by it.

A memref is passed as the fields of its descriptor, and returned as the descriptor. With bare pointers, one whose
type states all else is passed and returned as its aligned pointer. Several results are returned as one struct.
An unranked memref is passed as its rank and a pointer to a descriptor, which is on the heap when it is returned.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from translator.convert.descriptors import Descriptor, is_static, pack_fields, pack_static, pointer_type
from translator.convert.expressions import Expr, poison
from translator.convert.rewriter import Rewriter
from translator.convert.unranked import Unranked, moved_to_heap, moved_to_stack, pack_unranked
from translator.ir.attributes import Attribute
from translator.ir.memrefs import MemRefType, UnrankedMemRefType
from translator.ir.operation import Op, Value
from translator.ir.types import PTR, VOID, FunctionType, PointerType, Signature, StructType, Type
from translator.support.problems import Problem, counted

BARE_POINTERS, VARIADIC = "llvm.bareptr", "func.varargs"  # attributes of a function
# What a gpu.func may say of a memref: the first holds for each field, and the second for both pointers.
_FIELD_ATTRIBUTES = frozenset({"llvm.noundef", "llvm.inreg"})
_POINTER_ATTRIBUTES = _FIELD_ATTRIBUTES | {
    *("llvm.align", "llvm.dereferenceable", "llvm.dereferenceable_or_null", "llvm.nonnull"),
    *("llvm.readnone", "llvm.readonly", "llvm.writeonly"),
}


class Convention:
    """That of one signature. `function` is the op that has it, where that is known."""

    def __init__(self, rewriter: Rewriter, signature: Signature, function: Op | None = None) -> None:
        attributes = function.attributes if function else {}
        self.rewriter, self.signature = rewriter, signature
        self.has_bare_pointers = rewriter.bare_pointers or BARE_POINTERS in attributes
        self.parameters = [self._parameters(type) for type in signature.inputs]  # for each input
        results = [self._single(type) for type in signature.outputs]
        returns = StructType(results) if len(results) > 1 else results[0] if results else VOID
        flat = [type for group in self.parameters for type in group]
        self.type = FunctionType(returns, flat, attributes.get(VARIADIC) is True)

    def _is_bare(self, type: Type) -> bool:
        return self.has_bare_pointers and is_static(type)

    def _single(self, type: Type) -> Type:
        if isinstance(type, MemRefType) and self._is_bare(type):
            return pointer_type(self.rewriter, type)
        return self.rewriter.type(type)

    def _parameters(self, type: Type) -> list[Type]:
        if isinstance(type, UnrankedMemRefType):
            return [self.rewriter.index_type, PTR]
        if isinstance(type, MemRefType) and not self._is_bare(type):
            return [
                *[pointer_type(self.rewriter, type)] * 2,
                *[self.rewriter.index_type] * (1 + 2 * type.rank),
            ]
        return [self._single(type)]

    def _sent(self, value: Value, type: Type) -> Expr:
        if isinstance(type, MemRefType) and self._is_bare(type):
            return Descriptor(self.rewriter, value, type).aligned()
        return Expr(self.rewriter, value)

    def _received(self, value: Expr, type: Type) -> Value:
        return (
            pack_static(type, value) if isinstance(type, MemRefType) and self._is_bare(type) else value.value
        )

    def send_arguments(self, values: Sequence[Value]) -> list[Value]:
        sent: list[Expr] = []
        for value, type in zip(values, self.signature.inputs, strict=True):
            if isinstance(type, MemRefType) and not self._is_bare(type):
                sent += Descriptor(self.rewriter, value, type).fields()
            elif isinstance(type, UnrankedMemRefType):
                memref = Unranked(self.rewriter, value, type)
                sent += [memref.rank(), memref.descriptor()]
            else:
                sent.append(self._sent(value, type))
        return [each.value for each in sent]

    def name_parameters(self, parameters: Sequence[Value], sources: Sequence[Value]) -> None:
        """Launch data shows these names. The fields of a memref `%x` are `%x.0`, `%x.1` and so on."""
        remaining = iter(parameters)
        for source, group in zip(sources, self.parameters, strict=False):
            for place in range(len(group)):
                next(remaining).name = source.name and source.name + f".{place}" * (len(group) > 1)

    def receive_arguments(self, parameters: Sequence[Value]) -> list[Value]:
        remaining, received = list(parameters), []
        # The last comes first, as in MLIR, so that LLVM's optimiser orders the two alike.
        for type, group in zip(self.signature.inputs[::-1], self.parameters[::-1], strict=True):
            parts = [Expr(self.rewriter, remaining.pop()) for _ in group][::-1]
            if isinstance(type, MemRefType) and not self._is_bare(type):
                received.append(pack_fields(type, parts))
            elif isinstance(type, UnrankedMemRefType):
                received.append(pack_unranked(type, *parts))
            else:
                received.append(self._received(parts[0], type))
        return received[::-1]

    def send_results(self, values: Sequence[Value]) -> Value | None:
        values = self._moved(values, moved_to_heap)
        sent = [self._sent(value, type) for value, type in zip(values, self.signature.outputs, strict=True)]
        if len(sent) < 2:
            return sent[0].value if sent else None
        struct = poison(self.rewriter, self.type.result)
        for position, part in enumerate(sent):
            struct = struct.with_field([position], part)
        return struct.value

    def receive_results(self, returned: Value | None) -> list[Value]:
        if returned is None:
            return []
        whole, types = Expr(self.rewriter, returned), self.signature.outputs
        parts = [whole.field(position) for position in range(len(types))] if len(types) > 1 else [whole]
        received = [self._received(part, type) for part, type in zip(parts, types, strict=True)]
        return self._moved(received, moved_to_stack)

    def _moved(self, results: Sequence[Value], move: Callable[[Unranked], Value]) -> list[Value]:
        return [
            move(Unranked(self.rewriter, value, type)) if isinstance(type, UnrankedMemRefType) else value
            for value, type in zip(results, self.signature.outputs, strict=True)
        ]

    def value_attributes(self, op: Op) -> dict[str, Attribute]:
        """The `arg_attrs` and `res_attrs` of a function or a call, for the converted parameters and result."""
        found: dict[str, Attribute] = {}
        if stated := op.properties.get("arg_attrs"):
            dictionaries: list[dict[str, Attribute]] = []
            for attributes, types in zip(stated, self.parameters, strict=True):
                if len(types) == 1:
                    dictionaries.append(self.converted_attributes(attributes))
                else:
                    kept = attributes if op.name == "gpu.func" else {}
                    dictionaries += [_for_field(kept, type) for type in types]
            found["arg_attrs"] = tuple(dictionaries)
        # The attributes of several results have no place on their struct.
        if len(stated := op.properties.get("res_attrs", ())) == 1:
            found["res_attrs"] = stated
        return found

    def converted_attributes(self, attributes: Mapping[str, Attribute]) -> dict[str, Attribute]:
        """Some hold a type, as in `llvm.byval = index`."""
        return {
            key: self.rewriter.type(value) if isinstance(value, Type) and key.startswith("llvm.") else value
            for key, value in attributes.items()
        }

    def call(self, op: Op, callee: str | Value, arguments: Sequence[Value], **fields: Any) -> list[Value]:
        """Build the call `op`, of a function by its name or through a pointer, and return its results."""
        rewriter, operands = self.rewriter, self.send_arguments(arguments)
        if isinstance(callee, Value):
            operands.insert(0, rewriter.value(callee))
        else:
            fields["callee"] = callee
        if self.type.variadic:
            fields["variadic_type"] = self.type
        result = None if self.type.result is VOID else self.type.result
        if attributes := self.value_attributes(op):
            returned = rewriter.op_with_attributes(
                "llvm.call", attributes, result, callee_operands=operands, **fields
            )
        else:
            returned = rewriter.op("llvm.call", operands, result=result, **fields)
        return self.receive_results(returned)


def _for_field(attributes: Mapping[str, Attribute], type: Type) -> dict[str, Attribute]:
    """Those of a memref's attributes that hold for a field of its descriptor."""
    keys = _POINTER_ATTRIBUTES if isinstance(type, PointerType) else _FIELD_ATTRIBUTES
    return {key: value for key, value in attributes.items() if key in keys}


def check_value_attributes(op: Op, inputs: Sequence[Type], outputs: Sequence[Type]) -> Iterator[Problem]:
    for noun, types, key in (("parameter", inputs, "arg_attrs"), ("result", outputs, "res_attrs")):
        if len(op.properties.get(key, types)) != len(types):
            message = f"'{key}' must hold one dictionary for each of its {counted(len(types), noun)}"
            yield Problem(message, code="invalid-attribute", at=key)
