"""Intrinsics for coroutines."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.intrinsics.base import BARE_CALL, Intrinsic, table
from translator.ir.operation import Value
from translator.ir.types import I1, I8, I32, PTR, TOKEN, VOID, Type
from translator.ir.typesets import AGGREGATE, ANY_TYPE, INTEGER
from translator.lowering.constants import SymbolAddress, poison
from translator.lowering.emitter import Emitter
from translator.opdef.fields import optional_result
from translator.support.problems import Problem


class End(Intrinsic):
    """MLIR 22 still gives the op a result, though LLVM 22's intrinsic has none."""

    @property
    def returns(self) -> Type:
        return VOID

    def verify(self) -> Iterator[Problem]:
        return iter(())

    def lower(self, ir: Emitter) -> Value:
        called = self.call(ir)
        return poison(self.results[0].type) if self.results else called


class Identity(Intrinsic):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        functions = ir.constant(self.operands[3])
        is_table = isinstance(functions, SymbolAddress) and functions.holds and functions.holds in AGGREGATE
        if functions is None or not (functions.is_zero or is_table):
            message = "'functions' must be null, or the address of a constant struct or array"
            yield Problem(message, code="not-constant", hint="use llvm.mlir.zero")


table("alignment promise coroutine functions", BARE_CALL, base=Identity)(
    "intr.coro.id", [I32, PTR, PTR, PTR], TOKEN, "The token that identifies a coroutine."
)
table("id memory", BARE_CALL)("intr.coro.begin", [TOKEN, PTR], PTR, "Set up the frame, and give its handle.")
table("id handle", BARE_CALL)("intr.coro.free", [TOKEN, PTR], PTR, "The frame's memory if it must be freed.")
table("handle", BARE_CALL)("intr.coro.save", [PTR], TOKEN, "Mark the coroutine as about to suspend.")
table("save final", "{save}, {final} {attrs} : {res.type}")(
    "intr.coro.suspend", [TOKEN, I1], I8, "Suspend, and say whether the coroutine was resumed or destroyed."
)
table("handle", "{handle} {attrs} : {handle.type}")("intr.coro.resume", [PTR], None, "Resume a coroutine.")
table("handle alignment from_promise", BARE_CALL)(
    "intr.coro.promise", [PTR, I32, I1], PTR, "A coroutine's promise from its handle, or the reverse."
)
table("handle unwind values", BARE_CALL, base=End)(
    "intr.coro.end", [PTR, I1, TOKEN], optional_result(ANY_TYPE), "Mark where the coroutine leaves its frame."
)
frame = table("", "{attrs} : {res.type}", "res")
frame("intr.coro.size", [], INTEGER, "The size of the coroutine's frame.")
frame("intr.coro.align", [], INTEGER, "The alignment of the coroutine's frame.")

table("id", BARE_CALL)("intr.coro.alloc", [TOKEN], I1, "Whether the frame needs memory of its own.")
table("handle", BARE_CALL)("intr.coro.done", [PTR], I1, "Whether a coroutine is at its final suspension.")
by_handle = table("handle", "{handle} {attrs} : {handle.type}")
by_handle("intr.coro.destroy", [PTR], None, "Destroy a suspended coroutine.")
by_handle("intr.coro.dead", [PTR], None, "Mark the end of a frame's life.")
query = table("", "{attrs} : {res.type}")
query("intr.coro.frame", [], PTR, "The handle of the running coroutine.")
query("intr.coro.noop", [], PTR, "The handle of a coroutine that does nothing.")
query("intr.coro.is_in_ramp", [], I1, "Whether the code runs before the coroutine first suspends.")

_AWAIT = "awaiter frame wrapper"
awaiting = table(_AWAIT, "{operands} {attrs} : {operands.type}")
awaiting("intr.coro.await.suspend.void", [PTR] * 3, None, "Call an awaiter's hook for suspending.")
awaiting(
    "intr.coro.await.suspend.handle", [PTR] * 3, None, "Call the hook, and resume the coroutine it gives."
)
table(_AWAIT, BARE_CALL)("intr.coro.await.suspend.bool", [PTR] * 3, I1, "Call the hook, and give its answer.")
