"""Conditions and loops as `with` statements. They make plain blocks and branches."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from numbers import Integral
from typing import Any

from translator.building.inserter import Inserter
from translator.building.numbers import fitted
from translator.convert.types import wrapped
from translator.ir.attributes import IntegerAttr
from translator.ir.operation import Block, Op, Value
from translator.ir.types import INDEX, IntType, Type
from translator.support.problems import Problem, brief, counted


class _Construct:
    def __init__(self, inserter: Inserter) -> None:
        self._inserter, self._body, self._is_open = inserter, inserter.body, True

    def _jump(self, subject: str, block: Block, values: Sequence[Value | float]) -> None:
        inserter = self._inserter
        if not self._is_open or inserter.body is not self._body:
            inserter.refuse(f"{subject} must be called inside its `with` statement, in the same function")
        if len(values) != len(block.arguments):
            inserter.refuse(f"{subject} takes {counted(len(block.arguments), 'value')}, not {len(values)}")
        for place, (value, argument) in enumerate(zip(values, block.arguments, strict=True)):
            if isinstance(value, Value) and value.type is not argument.type:
                message = f"{subject} takes {brief(argument.type)} as value {place}, not {brief(value.type)}"
                inserter.refuse(message, code="type-mismatch")
        _branch(inserter, block, values)


class Branch(_Construct):
    """What `Builder.if_` gives."""

    def __init__(self, inserter: Inserter, test: Op, join: Block, results: Sequence[Type] | None) -> None:
        super().__init__(inserter)
        self._test, self._join, self._has_types = test, join, results is not None
        self._has_else = self._is_joined = False
        inserter.add_arguments(join, () if results is None else results)

    def yield_(self, *values: Value | float) -> None:
        """End this arm, and give the results their values."""
        if self._is_open and not self._has_types:
            hint = "make a constant with Builder.constant, or give if_ the types as `results`"
            self._inserter.add_arguments(self._join, _types_of(self._inserter, "yield_", values, hint))
            self._has_types = True
        self._jump("yield_", self._join, values)
        self._is_joined = True

    @contextmanager
    def else_(self) -> Iterator[None]:
        """The other arm. Its `with` statement must follow that of the `if_` directly."""
        inserter, body, join = self._inserter, self._body, self._join
        if (
            self._has_else
            or self._is_open
            or inserter.body is not body
            or body.block is not join
            or join.steps
        ):
            inserter.refuse("else_ must come once, directly after the `with` statement of its if_")
        body.region.blocks.remove(join)
        count, other = len(body.region.blocks), inserter.new_block("else")
        try:
            with inserter.opened():
                yield from self._arm(other)
        except BaseException:
            inserter.drop_blocks(body, count)
            raise
        finally:
            inserter.enter(join)
        self._test.successors, self._has_else = [self._test.successors[0], other], True
        inserter.incomplete.pop(self, None)
        if not self._is_joined:
            body.dead_blocks.add(join)

    @property
    def results(self) -> tuple[Value, ...]:
        """The values that the arm which ran has yielded."""
        if self._is_open or (self._join.arguments and not self._has_else):
            self._inserter.refuse("an if_ has its results only after both its arms", _ADD_ELSE)
        return tuple(self._join.arguments)

    def _arm(self, block: Block, given: Any = None) -> Iterator[Any]:
        self._inserter.enter(block)
        self._is_open = True
        try:
            yield given
            self._inserter.end_block(self._fall_through)
        finally:
            self._is_open = False

    def _fall_through(self) -> None:
        if count := len(self._join.arguments):
            message = f"the if_ has {counted(count, 'result')}, but this arm yields none"
            self._inserter.refuse(message, "end it with branch.yield_(...)")
        self.yield_()


_ADD_ELSE = "add `with branch.else_():`"


@contextmanager
def if_(inserter: Inserter, condition: Value | bool, results: Sequence[Type] | None) -> Iterator[Branch]:
    with inserter.branching("if_"):
        then, join = inserter.new_block("then"), inserter.new_block("endif")
        branch = Branch(inserter, _branch_if(inserter, "if_", condition, then, join), join, results)
        yield from branch._arm(then, branch)
        inserter.enter(join)
    if join.arguments:
        problem = Problem("an if_ with results needs an else_", code="control-flow", hint=_ADD_ELSE)
        inserter.incomplete[branch] = problem, inserter.here(), join


class Loop(_Construct):
    """What `Builder.while_` gives. `carried` are the values that this round starts with."""

    def __init__(self, inserter: Inserter, carried: Sequence[Value], latch: Block, exit: Block) -> None:
        super().__init__(inserter)
        self.carried, self._latch, self._exit = tuple(carried), latch, exit
        self._repeats = False

    def next(self, *carried: Value | float) -> None:
        """End this round, and start the next with these values. Inside an `if_`, it is Python's `continue`."""
        self._jump("next", self._latch, carried)
        self._repeats = True

    def break_(self, *results: Value | float) -> None:
        """Leave the loop, with these values as its results."""
        self._jump("break_", self._exit, results)

    @property
    def results(self) -> tuple[Value, ...]:
        """The carried values once the loop is over."""
        if self._is_open:
            self._inserter.refuse(
                "a loop has its results only after its `with` statement", "use loop.carried"
            )
        return tuple(self._exit.arguments)

    def _round(self) -> Iterator[Any]:
        try:
            yield self
            self._inserter.end_block(self._fall_through)
        finally:
            self._is_open = False

    def _fall_through(self) -> None:
        if self.carried:
            message = f"the loop carries {counted(len(self.carried), 'value')}, but its body gives none"
            self._inserter.refuse(message, "end it with loop.next(...)")
        self.next()


class ForLoop(Loop):
    """What `Builder.for_` gives: a `Loop` with an `index`."""

    index: Value


@contextmanager
def while_(
    inserter: Inserter, condition: Callable[..., Value | bool], carry: Sequence[Value]
) -> Iterator[Loop]:
    with inserter.branching("while_"):
        if not callable(condition):
            hint = "write `lambda *carried: ...`, since its ops must run before each round"
            inserter.refuse("while_ takes a function that builds the condition", hint, "type-mismatch")
        types = _types_of(inserter, "carry", carry)
        header, body = inserter.new_block("while", types), inserter.new_block("do")
        exit = inserter.new_block("endwhile", types)
        _branch(inserter, header, carry)
        carried = inserter.enter(header)
        _branch_if(inserter, "while_", condition(*carried), body, exit, (), carried)
        inserter.enter(body)
        yield from Loop(inserter, carried, header, exit)._round()
        inserter.enter(exit)


@contextmanager
def for_(
    inserter: Inserter, bounds: Sequence[Value | int], carry: Sequence[Value], type: Type, unsigned: bool
) -> Iterator[ForLoop]:
    with inserter.branching("for_"):
        counter, types = _Counter(inserter, bounds, type, unsigned), _types_of(inserter, "carry", carry)
        body = inserter.new_block("for", [counter.type, *types])
        latch, exit = inserter.new_block("next", types), inserter.new_block("endfor", types)
        _branch_if(inserter, "for_", counter.has_rounds(), body, exit, [counter.start, *carry], carry)
        index, *carried = inserter.enter(body)
        loop = ForLoop(inserter, carried, latch, exit)
        loop.index = index
        yield from loop._round()
        if loop._repeats:
            carried = [*inserter.enter(latch)]
            following, goes_on = counter.advance(index)
            _branch_if(inserter, "for_", goes_on, body, exit, [following, *carried], carried)
        inserter.enter(exit)


class _Counter:
    """The arithmetic of a counted loop."""

    def __init__(self, inserter: Inserter, bounds: Sequence[Value | int], type: Type, unsigned: bool) -> None:
        self._inserter, self._unsigned = inserter, unsigned
        types = list(dict.fromkeys(each.type for each in bounds if isinstance(each, Value))) or [type]
        self.type, step = types[0], bounds[2]
        with inserter.faults("for_"):
            if types[1:] or not (isinstance(self.type, IntType) or self.type is INDEX):
                message = f"its bounds must be integers of one type, not {' and '.join(map(brief, types))}"
                raise Problem(message, code="type-mismatch")
            known = self._constant_of(step) if isinstance(step, Value) else step
            if known == 0:
                raise Problem("its step cannot be 0", code="out-of-range")
            self._descends = False
            if isinstance(known, Integral) and int(known) < 0:
                self._descends, step = True, -int(known)
            self.start, self._stop, self._stride = map(self._value, (*bounds[:2], step))

    def _constant_of(self, value: Value) -> int | None:
        origin = value.origin
        is_constant = origin and origin.definition.mnemonic in ("constant", "mlir.constant")
        number = origin.properties["value"] if origin and is_constant else None
        if not isinstance(number, IntegerAttr):
            return None
        return number.value if self._unsigned else wrapped(number.value, self.type.bits or 64)

    def _value(self, bound: object) -> Value:
        if isinstance(bound, Value):
            return bound
        if not isinstance(bound, Integral) or (self._unsigned and int(bound) < 0):
            kind = "an unsigned" if self._unsigned else "an"
            raise Problem(f"{brief(repr(bound))} is not {kind} integer", code="type-mismatch")
        return self._inserter.constant(fitted(bound, self.type, is_signed=not self._unsigned), self.type)

    def has_rounds(self) -> Value:
        predicate = ("u" if self._unsigned else "s") + ("gt" if self._descends else "lt")
        return self._compare(predicate, self.start, self._stop)

    def advance(self, index: Value) -> tuple[Value, Value]:
        """The next index, and whether it is in range. The distance left is compared, since the sum may wrap."""
        left = self._binary("sub", *((index, self._stop) if self._descends else (self._stop, index)))
        flag = "nuw" if self._unsigned else "nsw"
        following = self._binary("sub" if self._descends else "add", index, self._stride, flag)
        return following, self._compare("ugt", left, self._stride)

    def _compare(self, predicate: str, lhs: Value, rhs: Value) -> Value:
        name = "llvm.icmp" if self.type.llvm else "arith.cmpi"
        return self._inserter.op(name, lhs, rhs, predicate=predicate).results[0]

    def _binary(self, mnemonic: str, lhs: Value, rhs: Value, flag: str = "none") -> Value:
        if self.type.llvm:
            return self._inserter.op(f"llvm.{mnemonic}", lhs, rhs, overflow=flag).results[0]
        return self._inserter.op(f"arith.{mnemonic}i", lhs, rhs, overflow_flags=flag).results[0]


def _types_of(
    inserter: Inserter, subject: str, values: object, hint: str = "make a constant with Builder.constant"
) -> list[Type]:
    if not isinstance(values, Sequence):
        inserter.refuse(f"{subject} takes a list of values", code="type-mismatch")
    for value in values:
        if not isinstance(value, Value):
            inserter.refuse(
                f"{subject}: nothing tells the type of {brief(repr(value))}", hint, "type-mismatch"
            )
    return [value.type for value in values]


def _has_llvm_types(*blocks: Block) -> bool:
    """A branch to blocks with other types, such as an index or a memref, must be an op of `cf`."""
    return all(argument.type.llvm for block in blocks for argument in block.arguments)


def _branch(inserter: Inserter, block: Block, values: Sequence[Value | float]) -> None:
    if _has_llvm_types(block):
        inserter.op("llvm.br", list(values), destination=block)
    else:
        inserter.op("cf.br", list(values), dest=block)


def _branch_if(
    inserter: Inserter, subject: str, condition: object, yes: Block, no: Block, *passed: Sequence[Value]
) -> Op:
    if not isinstance(condition, bool) and str(getattr(condition, "type", "")) != "i1":
        found = brief(condition.type if isinstance(condition, Value) else repr(condition))
        inserter.refuse(f"the condition of {subject} must be an i1, not {found}", code="type-mismatch")
    if _has_llvm_types(yes, no):
        return inserter.whole_op("llvm.cond_br", condition, *passed, if_true=yes, if_false=no)
    return inserter.whole_op("cf.cond_br", condition, *passed, true_dest=yes, false_dest=no)
