"""The ops of the llvm dialect that spell their own IR, and so need a meaning here. All others lower themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, cast

from translator.dialects.llvm.functions.call_intrinsic import CallIntrinsic
from translator.dialects.llvm.functions.calls import Call
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.instructions.atomics import AtomicUpdate, CompareExchange, Fence
from translator.dialects.llvm.instructions.memory import Alloca, Load, Store, Transfer
from translator.dialects.llvm.instructions.orderings import AtomicOrdering
from translator.dialects.llvm.module.globals import SHARED_SPACE, AddressOf
from translator.ir.operation import Op, Value
from translator.ir.types import I64, VOID, Type
from translator.lowering.op import LoweredOp
from translator.simulator.code import atomics
from translator.simulator.code.bits import Bits, number
from translator.simulator.code.emitter import Scope, SimulatingEmitter
from translator.simulator.code.pointers import Pointer
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import generic
from translator.simulator.code.values import Held
from translator.simulator.runtime import clocks, fibers, lds_barriers
from translator.simulator.runtime.state import Access, Space
from translator.support.problems import Problem

_Hook = Callable[[SimulatingEmitter, Any], Value | None]
_HOOKS: dict[str, _Hook] = {}
_ORDERINGS = {
    AtomicOrdering.ACQUIRE: Access.ACQUIRE,
    AtomicOrdering.RELEASE: Access.RELEASE,
    AtomicOrdering.ACQ_REL: Access.ACQUIRE | Access.RELEASE,
    AtomicOrdering.SEQ_CST: Access.ACQUIRE | Access.RELEASE,
}


def simulate_op(scope: Scope, op: Op) -> None:
    scope.code.op = op
    ir = SimulatingEmitter(scope, op)
    try:
        lowered = _HOOKS[op.name](ir, op) if op.name in _HOOKS else cast("LoweredOp", op).lower(ir)
    except Problem as problem:
        problem.op = problem.op or op
        raise
    values = [lowered] if isinstance(lowered, Value) else lowered or ()
    for result, value in zip(op.results, values, strict=False):
        scope.bind(result, value)


def _hook(*names: str) -> Callable[[_Hook], _Hook]:
    def register(hook: _Hook) -> _Hook:
        _HOOKS.update(dict.fromkeys(names, hook))
        return hook

    return register


@_hook("llvm.intr.dbg.declare", "llvm.intr.dbg.value", "llvm.intr.dbg.label", "llvm.intr.fake.use")
def _no_effect(ir: SimulatingEmitter, op: Op) -> None:
    return None


@_hook("llvm.blocktag")
def _refuse(ir: SimulatingEmitter, op: Op) -> None:
    raise unmodelled("the addresses of blocks")


@_hook("llvm.freeze")
def _freeze(ir: SimulatingEmitter, op: Op) -> Value:
    return Held(op.results[0].type, [ir.code.tagged(part, ["0"]) for part in ir.parts(op.operands[0])])


@_hook("llvm.inttoptr")
def _to_pointer(ir: SimulatingEmitter, op: Op) -> Value:
    return ir.cast("inttoptr", op.operands[0], op.results[0].type)


@_hook("llvm.mlir.addressof")
def _address_of(ir: SimulatingEmitter, op: AddressOf) -> Value:
    return ir.returned(op.res.type, [ir.scope.symbols.address(ir.code, ir.module.symbols[op.target])])


@_hook("llvm.alloca")
def _alloca(ir: SimulatingEmitter, op: Alloca) -> Value:
    layout = ir.shapes.layout
    size = ir.bits(op.count).resize(64) * layout.size(op.element)
    alignment = max(op.alignment or 1, layout.alignments(op.element)[0])
    offset = ir.code.call(fibers.allocate, ir.code.site(), size, alignment)
    is_generic = getattr(op.res.type, "space", 0) == 0
    return ir.returned(op.res.type, [generic(Space.LOCAL, offset) if is_generic else offset])


def _pointer(ir: SimulatingEmitter, address: Value) -> Pointer:
    return Pointer(ir.code, address.type, ir.bits(address))


def _how(ir: SimulatingEmitter, op: Transfer, moved: Type) -> tuple[int, int]:
    """The alignment and the flags of a load or a store. A volatile one may be a flag that threads poll."""
    alignment = op.alignment or ir.shapes.layout.alignments(moved)[0]
    return alignment, _ORDERINGS.get(op.ordering, 0) | Access.ATOMIC * bool(op.ordering or op.volatile)


@_hook("llvm.load")
def _load(ir: SimulatingEmitter, op: Load) -> Value:
    type, (alignment, access) = op.res.type, _how(ir, op, op.res.type)
    word_width = 32 if set(ir.shapes.widths(type)) == {32} else 64
    bits = _pointer(ir, op.address).load(
        ir.shapes.stored_bits(type), alignment, access & ~Access.RELEASE, word_width
    )
    is_shared_word = type is I64 and getattr(op.address.type, "space", 0) == SHARED_SPACE
    if is_shared_word and "lds-barrier-arrive-atomic" in ir.code.target.features:
        ir.code.call(lds_barriers.poll)
    value = Held(type, ir.shapes.unpacked(type, bits))
    if op.bounds and op.bounds.text:
        ir.promise_range(value, *op.bounds.bounds)
    return value


@_hook("llvm.store")
def _store(ir: SimulatingEmitter, op: Store) -> None:
    alignment, access = _how(ir, op, op.value.type)
    bits = ir.shapes.packed(op.value.type, ir.parts(op.value))
    _pointer(ir, op.address).store(bits, alignment, access & ~Access.ACQUIRE | Access.WRITE)


@_hook("llvm.atomicrmw")
def _atomic_update(ir: SimulatingEmitter, op: AtomicUpdate) -> Value:
    value = ir.bits(op.value)
    operation = op.operation.name.lower()
    kind = op.value.type.scalar.mlir

    def combine(old: Bits) -> Bits:
        return atomics.combine(ir.code, operation, kind, old, value)

    return ir.returned(
        op.res.type, [_pointer(ir, op.address).update(value.width, _ORDERINGS.get(op.ordering, 0), combine)]
    )


@_hook("llvm.cmpxchg")
def _compare_exchange(ir: SimulatingEmitter, op: CompareExchange) -> Value:
    expected = ir.bits(op.expected)
    value = ir.bits(op.value)
    access = _ORDERINGS.get(op.success_ordering, 0)
    old = _pointer(ir, op.address).update(
        value.width, access, lambda old: old.test("eq", expected).choose(value, old)
    )
    return Held(op.res.type, [old, old.test("eq", expected)])


@_hook("llvm.fence")
def _fence(ir: SimulatingEmitter, op: Fence) -> None:
    ir.code.call(clocks.fence, _ORDERINGS[op.ordering])


@_hook("rocdl.barrier")
def _barrier(ir: SimulatingEmitter, op: Op) -> None:
    ir.intrinsic("llvm.amdgcn.s.barrier")


@_hook("llvm.inline_asm")
def _inline_asm(ir: SimulatingEmitter, op: Any) -> Value:
    return ir.asm(op.text, op.constraints, *op.inputs, returns=op.returns)


@_hook("llvm.call_intrinsic")
def _call_intrinsic(ir: SimulatingEmitter, op: CallIntrinsic) -> Value:
    return ir.intrinsic(
        op.intrinsic, *op.arguments, returns=op.returns, by_name=True, **op.call_options(ir, op.arguments)
    )


@_hook("llvm.call")
def _call(ir: SimulatingEmitter, op: Call) -> Value:
    if op.callee is None:
        return Held(op.returns, _call_pointer(ir, op))
    callee = ir.module.symbols[op.callee]
    if not isinstance(callee, Function):
        raise unmodelled(f"a call through @{op.callee}")
    if not callee.body.blocks:
        return ir.intrinsic(op.callee, *op.arguments, returns=op.returns, by_name=True)
    return Held(op.returns, ir.scope.symbols.call(ir.code, callee, _scalars(ir, op.arguments)))


def _scalars(ir: SimulatingEmitter, values: Sequence[Value]) -> list[Bits]:
    return [part for value in values for part in ir.parts(value)]


def _call_pointer(ir: SimulatingEmitter, op: Call) -> list[Bits]:
    """The pointer is compared with each function that it may name, so a wild one is never followed."""
    code = ir.code
    symbols = ir.scope.symbols
    pointer = ir.bits(op.callee_operands[0])
    widths = ir.shapes.widths(op.returns or VOID)
    types = tuple(value.type for value in op.arguments)
    after = code.label(widths)
    code.use(pointer)
    for function in symbols.addressed_functions():
        if function.type.parameters == types and function.type.result is op.returns:
            with code.when(pointer.test("eq", symbols.address(code, function))):
                code.jump(after, symbols.call(code, function, _scalars(ir, op.arguments)))
    code.fail("{0:#x} is not the address of a function of this type", pointer, code="out-of-bounds")
    code.jump(after, [number(0, width) for width in widths])
    return code.start(after, is_dominated=True)
