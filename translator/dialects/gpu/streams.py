"""Queues work on the streams of MLIR's runtime, and waits for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import check_host
from translator.dialects.gpu.tokens import ASYNC_TOKEN, Tokens
from translator.ir.operation import Value
from translator.ir.types import PTR
from translator.opdef import fields

_POINTER_BYTES = 8
_SYNCHRONOUS = "__gpu_stream"  # the stream of all work that is waited for at once


def _kept_stream(rewriter: Rewriter, label: str) -> Value:
    """The stream that this global holds, made on first use. It is never destroyed, so a token stays valid."""
    with rewriter.function_body(()) as initializer:
        rewriter.op("llvm.return", rewriter.op("llvm.mlir.zero", result=PTR))
    rewriter.add_symbol("llvm.mlir.global", label, type=PTR, linkage="internal", initializer=initializer)
    slot = rewriter.op("llvm.mlir.addressof", target=label, result=PTR)
    kept = Expr(
        rewriter, rewriter.op("llvm.load", slot, result=PTR, ordering="acquire", alignment=_POINTER_BYTES)
    )
    absent, ready = rewriter.new_block(), rewriter.new_block(PTR)
    null = Expr(rewriter, rewriter.op("llvm.mlir.zero", result=PTR))
    rewriter.branch_if(kept.compare("eq", null).value, absent, ready, (), [kept.value])
    rewriter.move_to(absent)
    made = rewriter.call("mgpuStreamCreate", returns=PTR)
    rewriter.op("llvm.store", made, slot, ordering="release", alignment=_POINTER_BYTES)
    rewriter.branch(ready, [made])
    return rewriter.move_to(ready)[0]


def _follow(rewriter: Rewriter, stream: Value, tokens: Sequence[Value]) -> None:
    """Make the stream's later work wait for the work of these tokens."""
    for token in tokens:
        event = rewriter.call("mgpuEventCreate", returns=PTR)
        rewriter.call("mgpuEventRecord", event, token)
        rewriter.call("mgpuStreamWaitEvent", stream, event)
        rewriter.call("mgpuEventDestroy", event)


def queue(
    rewriter: Rewriter, dependencies: Sequence[Value], work: Callable[[Value], object], *, is_async: bool
) -> list[Value]:
    """Call `work` with a stream that follows the dependencies. Return the token, or else wait for the work."""
    check_host(rewriter)
    if dependencies:
        stream = rewriter.value(dependencies[0])
        _follow(rewriter, stream, dependencies[1:])
    else:
        stream = _kept_stream(rewriter, rewriter.new_label(_SYNCHRONOUS) if is_async else _SYNCHRONOUS)
    work(stream)
    if is_async:
        return [stream]
    rewriter.call("mgpuStreamSynchronize", stream)
    return []


class Asynchronous(ConvertedOp):
    """Work that follows some tokens. With `async` it gives a token, and without, the host waits for it."""

    tokens = Tokens()
    async_dependencies = fields.variadic_operand(ASYNC_TOKEN)

    @property
    def is_async(self) -> bool:
        return self.shared.result_types[-1:] == (ASYNC_TOKEN,)

    def queue(self, rewriter: Rewriter, work: Callable[[Value], object]) -> list[Value]:
        return queue(rewriter, self.async_dependencies, work, is_async=self.is_async)


@gpu.op("wait")
class Wait(Asynchronous):
    """Wait for the work of some tokens or, with `async`, start a chain of work that follows them."""

    syntax = "{tokens} {attrs}"
    async_token = fields.optional_result(ASYNC_TOKEN)
    positional = "async_dependencies?"

    def convert(self, rewriter: Rewriter) -> list[Value]:
        if self.is_async:  # each chain has a stream of its own, so that chains may overlap
            tokens = self.async_dependencies
            return queue(rewriter, (), lambda stream: _follow(rewriter, stream, tokens), is_async=True)
        check_host(rewriter)
        for token in self.async_dependencies:
            rewriter.call("mgpuStreamSynchronize", token)
        return []
