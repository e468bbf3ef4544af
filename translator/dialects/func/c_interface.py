"""`_mlir_ciface_NAME`: a function's form for C, which takes each memref as a pointer to its descriptor.

A result that is a struct, as a descriptor or several results are, is written through a first parameter.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from translator.convert.descriptors import stack_slot
from translator.dialects.func.convention import Convention
from translator.ir.attributes import Attribute
from translator.ir.data_layout import layout_of
from translator.ir.memrefs import MemRefType, UnrankedMemRefType
from translator.ir.operation import Op, Region, Value
from translator.ir.types import PTR, VOID, FunctionType, StructType

PREFIX = "_mlir_ciface_"
_MEMREFS = (MemRefType, UnrankedMemRefType)
# The interface is external, reads descriptors from memory, and is called as C calls.
_NOT_SHARED = ("linkage", "memory_effects", "CConv", "no_inline")


class CInterface:
    """`attributes` are those of the function's own `llvm.func`."""

    def __init__(self, function: Op, convention: Convention, attributes: Mapping[str, Attribute]) -> None:
        rewriter = convention.rewriter
        self._rewriter, self._label, self._convention = rewriter, str(function.symbol), convention
        self._inputs, self._result = convention.signature.inputs, convention.type.result
        self._has_out_parameter = isinstance(self._result, StructType)
        parameters = [PTR if isinstance(type, _MEMREFS) else rewriter.type(type) for type in self._inputs]
        if self._has_out_parameter:
            self._type = FunctionType(VOID, [PTR, *parameters])
        else:
            self._type = FunctionType(self._result, parameters)
        self._call_fields = {"calling_convention": attributes.get("CConv")}
        self._attributes = {key: value for key, value in attributes.items() if key not in _NOT_SHARED}
        if stated := function.properties.get("arg_attrs"):
            # What is said of a memref does not hold for the pointer to its descriptor.
            self._attributes["arg_attrs"] = ({},) * self._has_out_parameter + tuple(
                {} if isinstance(type, _MEMREFS) else convention.converted_attributes(each)
                for each, type in zip(stated, self._inputs, strict=True)
            )
        if self._has_out_parameter:
            self._attributes.pop("res_attrs", None)

    def define(self) -> None:
        """Define it as a call of the function."""
        rewriter = self._rewriter
        with rewriter.function_body(self._type.parameters) as body:
            parameters = rewriter.block.arguments
            arguments = [
                rewriter.op("llvm.load", value, result=type) if isinstance(type, _MEMREFS) else value
                for value, type in zip(parameters[self._has_out_parameter :], self._inputs, strict=True)
            ]
            sent = self._convention.send_arguments(arguments)
            returned = self._call(self._label, sent, self._convention.type, **self._call_fields)
            if self._has_out_parameter:
                # Upstream translates for NVIDIA with no data layout, so it asks less of the caller's pointer.
                alignment = layout_of("").alignments(self._result)[0] if rewriter.vendor == "nvidia" else None
                rewriter.op("llvm.store", returned, parameters[0], alignment=alignment)
            rewriter.op("llvm.return", None if self._has_out_parameter else returned)
        label = PREFIX + self._label
        rewriter.op_with_attributes("llvm.func", self._attributes, label=label, type=self._type, body=body)

    def declare(self) -> Region:
        """Declare it, for C to define, and return a body for the function that calls it."""
        rewriter = self._rewriter
        rewriter.add_symbol("llvm.func", PREFIX + self._label, self._attributes, type=self._type)
        with rewriter.function_body(self._convention.type.parameters) as body:
            values = self._convention.receive_arguments(rewriter.block.arguments)
            arguments = [stack_slot(rewriter, self._result).value] if self._has_out_parameter else []
            for value, type in zip(values, self._inputs, strict=True):
                arguments.append(stack_slot(rewriter, type).value if isinstance(type, _MEMREFS) else value)
                if isinstance(type, _MEMREFS):
                    rewriter.op("llvm.store", value, arguments[-1])
            returned = self._call(PREFIX + self._label, arguments, self._type)
            if self._has_out_parameter:
                returned = rewriter.op("llvm.load", arguments[0], result=self._result)
            rewriter.op("llvm.return", returned)
        return body

    def _call(self, callee: str, arguments: list[Value], type: FunctionType, **fields: Any) -> Value | None:
        result = None if type.result is VOID else type.result
        returned: Value | None = self._rewriter.op(
            "llvm.call", arguments, callee=callee, result=result, **fields
        )
        return returned
