"""Converts a launch that has indexes, memrefs or tokens into one with only LLVM's types and a stream."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from translator.convert.expressions import Expr
from translator.convert.rewriter import Rewriter
from translator.dialects.func.convention import Convention
from translator.dialects.gpu.kernels import Kernel
from translator.dialects.gpu.streams import queue
from translator.ir.operation import Op, Value
from translator.ir.types import INDEX, IntType, Signature


def _kernel_arguments(rewriter: Rewriter, values: Sequence[Value], kernel: Kernel | None) -> list[Value]:
    convention = Convention(rewriter, Signature([each.type for each in values], ()), kernel and kernel.source)
    is_index = [
        isinstance(part, IntType) and (value.type is INDEX or len(parts) > 1)
        for value, parts in zip(values, convention.parameters, strict=True)
        for part in parts
    ]
    sent = convention.send_arguments(values)
    # The device's data layout may give index another width than the host's.
    for place, parameter in enumerate(((kernel and kernel.parameters) or ())[: len(sent)]):
        if is_index[place] and isinstance(parameter.type, IntType):
            sent[place] = Expr(rewriter, sent[place]).resize(parameter.type, signed=True).value
    return sent


def convert_launch(op: Op, kernel: Kernel | None, rewriter: Rewriter) -> list[Value]:
    groups: dict[str, Any] = {
        name: [rewriter.value(each) for each in op.operands[span]]
        for name, span in op.shared.spans.items()
        if name != "token"
    }
    groups["arguments"] = _kernel_arguments(rewriter, op.operands[op.shared.spans["arguments"]], kernel)
    dependencies, stated = groups.pop("dependencies"), groups.pop("stream")

    def launch(stream: Value) -> None:
        rewriter.op_with_attributes(
            "gpu.launch_func", {**op.properties, **op.attributes}, stream=stream, **groups
        )

    if not stated:
        return queue(rewriter, dependencies, launch, is_async=bool(op.results))
    launch(*stated)
    return []
