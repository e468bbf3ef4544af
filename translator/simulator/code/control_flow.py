"""The blocks and branches of one function."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.dialects.llvm.instructions.switch import Switch
from translator.ir.operation import Block, Op, Value
from translator.simulator.code.bits import Bits
from translator.simulator.code.block_order import Loop, nested_order
from translator.simulator.code.emitter import Scope
from translator.simulator.code.ops import simulate_op
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.text import Label
from translator.simulator.runtime.state import Rule


class ControlFlow:
    """`leave` emits a return of these scalars."""

    def __init__(self, scope: Scope, leave: Callable[[Sequence[Bits]], None]) -> None:
        self._scope, self._code, self._leave = scope, scope.code, leave
        self._labels: dict[Block, Label] = {}
        self._open_loops: dict[Block, int] = {}  # the site that ends each one's iterations, by its head

    def emit(self, entry: Block) -> None:
        self._emit_block(entry)
        self._emit_all(nested_order(entry)[1:])

    def _emit_all(self, order: list[Block | Loop]) -> None:
        code, sites = self._code, self._code.build.sites
        for item in order:
            block = item.head if isinstance(item, Loop) else item
            scalars = iter(code.start(self._label(block)))
            for argument in block.arguments:
                self._scope.held[argument] = [next(scalars) for _ in self._scope.shapes.places(argument.type)]
            if isinstance(item, Block):
                self._emit_block(block)
                continue
            code.op, code.block, waits = block.last, block, sites.waits
            site = self._open_loops[block] = code.site(rule=Rule.LOOP)
            self._emit_block(block)
            self._emit_all(item.rest)
            del self._open_loops[block]
            sites.place_last(sites[site])
            sites[site].detail = int(sites.waits > waits)

    def _label(self, block: Block) -> Label:
        if block not in self._labels:
            widths = [width for each in block.arguments for width in self._scope.shapes.widths(each.type)]
            self._labels[block] = self._code.label(widths)
        return self._labels[block]

    def _scalars(self, values: Sequence[Value]) -> list[Bits]:
        return [part for value in values for part in self._scope.parts(value)]

    def _emit_block(self, block: Block) -> None:
        self._scope.block = block
        self._code.enter(block)
        *ops, last = block.ops
        for op in ops:
            simulate_op(self._scope, op)
        self._code.op = last
        self._emit_terminator(last)

    def _emit_terminator(self, op: Op) -> None:
        code, edges = self._code, list(op.edges())
        if op.name == "llvm.return":
            return self._leave(self._scalars(op.operands))
        if op.name == "llvm.unreachable":
            code.fail("a thread has reached it", code="broken-promise")
            return code.end_block("unreachable")
        if op.name in ("llvm.cond_br", "llvm.switch"):
            (value,) = self._scope.parts(op.operands[0])
            code.use(value)
            if isinstance(op, Switch):
                edges.append(edges.pop(0))
            for case, edge in zip(op.cases if isinstance(op, Switch) else [None], edges, strict=False):
                with code.when(value if case is None else value.test("eq", case)):
                    self._follow(*edge)
        elif op.name != "llvm.br":
            problem = unmodelled("this op")
            problem.op = op
            raise problem
        return self._follow(*edges[-1])

    def _follow(self, target: Block, values: Sequence[Value]) -> None:
        passed = self._scalars(values)
        if target in self._open_loops:
            self._code.end_iteration(self._open_loops[target], self._scalars(target.arguments), passed)
        self._code.jump(self._label(target), passed)
