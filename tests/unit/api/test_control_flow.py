"""The builder's conditions and loops, run on this CPU."""

import ctypes
import itertools

import numpy as np
import pytest
from host import Program

import translator
from translator.ops import arith, cf, func, llvm, memref, vector
from translator.types import F32, I8, I32, I64, INDEX, MemRefType, StridedLayout, VectorType

OPTIMISED = pytest.mark.parametrize("optimise", [False, True])


def runnable(b, optimise=False, name="f"):
    """The function, which takes and returns i64."""
    module = b.finish()
    ir = translator.translate(module, strict=True)
    assert translator.translate(translator.to_mlir(module)) == ir
    program = Program(ir, optimise=optimise)
    return lambda *arguments: program.call(name, *arguments, returns=ctypes.c_int64)


def digest(numbers):
    total = 0
    for number in numbers:
        total = (total * 31 + number + 1000) % 1_000_003
    return total


def mix(total, number):
    return llvm.urem(llvm.add(llvm.add(llvm.mul(total, 31), number), 1000), 1_000_003)


@OPTIMISED
@pytest.mark.parametrize("step", [1, 3, 100, 127, -1, -7, -127])
def test_for_is_pythons_range_up_to_the_types_limits(step, optimise):
    b = translator.Builder()
    with b.function("f", [I64, I64], I64) as bounds:
        start, stop = (llvm.trunc(each, I8) for each in bounds)
        with b.for_(start, stop, step, carry=[b.constant(0, I64)]) as loop:
            loop.next(mix(loop.carried[0], llvm.sext(loop.index, I64)))
        llvm.return_(loop.results[0])
    f = runnable(b, optimise)
    for start, stop in itertools.product([-128, -127, -5, 0, 1, 6, 126, 127], repeat=2):
        assert f(start, stop) == digest(range(start, stop, step)), (start, stop)


@OPTIMISED
def test_an_unsigned_loop_with_a_step_that_is_a_value(optimise):
    b = translator.Builder()
    with b.function("f", [I64] * 3, I64) as bounds:
        start, stop, step = (llvm.trunc(each, I8) for each in bounds)
        with b.for_(start, stop, step, carry=[b.constant(0, I64)], unsigned=True) as loop:
            loop.next(mix(loop.carried[0], llvm.zext(loop.index, I64)))
        llvm.return_(loop.results[0])
    f = runnable(b, optimise)
    for bounds in itertools.product([0, 100, 254], [0, 129, 255], [1, 50, 200]):
        assert f(*bounds) == digest(range(*bounds)), bounds


def test_a_negative_step_may_be_a_constant_op():
    b = translator.Builder()
    with b.function("f", [I64], I64) as (n,):
        with b.for_(n, 0, b.constant(-2, I64), carry=[b.constant(0, I64)]) as loop:
            loop.next(mix(loop.carried[0], loop.index))
        llvm.return_(loop.results[0])
    assert runnable(b)(7) == digest([7, 5, 3, 1])


@OPTIMISED
def test_nested_loops_with_continue_and_break(optimise):
    def expected(n):
        total = 0
        for i in range(n):
            if i % 3 == 0:
                continue
            for j in range(i):
                if j * j > i:
                    break
                total += i * j + 1
        return total

    b = translator.Builder()
    with b.function("f", [I64], I64) as (n,):
        with b.for_(0, n, carry=[b.constant(0, I64)]) as outer:
            i = outer.index
            with b.if_(llvm.icmp("eq", llvm.srem(i, 3), 0)):
                outer.next(*outer.carried)
            with b.for_(0, i, carry=outer.carried) as inner:
                j, [total] = inner.index, inner.carried
                with b.if_(llvm.icmp("sgt", llvm.mul(j, j), i)):
                    inner.break_(total)
                inner.next(llvm.add(total, llvm.add(llvm.mul(i, j), 1)))
            outer.next(*inner.results)
        llvm.return_(outer.results[0])
    f = runnable(b, optimise)
    assert [f(n) for n in range(-1, 20)] == [expected(n) for n in range(-1, 20)]


@OPTIMISED
def test_while_and_an_if_with_results(optimise):
    b = translator.Builder()
    with b.function("f", [I64], I64) as (start,):
        with b.while_(lambda n, steps: llvm.icmp("ne", n, 1), carry=[start, b.constant(0, I64)]) as loop:
            n, steps = loop.carried
            with b.if_(llvm.icmp("eq", llvm.and_(n, 1), 0)) as branch:
                branch.yield_(llvm.lshr(n, 1))
            with branch.else_():
                branch.yield_(llvm.add(llvm.mul(n, 3), 1))
            loop.next(branch.results[0], llvm.add(steps, 1))
        llvm.return_(loop.results[1])
    f = runnable(b, optimise)
    assert [f(n) for n in (1, 2, 6, 27)] == [0, 1, 8, 111]


def test_carried_values_are_swapped_at_once():
    b = translator.Builder()
    with b.function("f", [I64], I64) as (n,):
        with b.for_(0, n, carry=[b.constant(0, I64), b.constant(1, I64)]) as loop:
            first, second = loop.carried
            loop.next(second, llvm.add(first, second))
        llvm.return_(loop.results[0])
    assert [*map(runnable(b), range(8))] == [0, 1, 1, 2, 3, 5, 8, 13]


def test_a_chain_of_conditions_that_yield_numbers():
    b = translator.Builder()
    with b.function("f", [I64], I64) as (x,):
        with b.if_(llvm.icmp("slt", x, 0), [I64]) as outer:
            outer.yield_(-1)
        with outer.else_():
            with b.if_(llvm.icmp("eq", x, 0)):
                outer.yield_(0)
            with b.if_(llvm.icmp("slt", x, 10)) as inner:
                outer.yield_(1)
            with inner.else_():
                outer.yield_(2)
        llvm.return_(outer.results[0])
    assert [*map(runnable(b), (-4, 0, 9, 10))] == [-1, 0, 1, 2]


@pytest.mark.parametrize("results", [None, [I64]])
def test_both_arms_may_return(results):
    b = translator.Builder()
    with b.function("f", [I64], I64) as (n,):
        with b.if_(llvm.icmp("sle", n, 1), results) as branch:
            llvm.return_(1)
        with branch.else_():
            llvm.return_(llvm.mul(n, llvm.call("f", [llvm.sub(n, 1)])))
    assert runnable(b)(10) == 3628800


def test_variables_at_the_entry_and_a_helper_made_on_the_way():
    b = translator.Builder()
    with b.function("f", [I64], I64) as (n,):
        with b.for_(0, 5) as loop:
            with b.at_entry():
                total = llvm.alloca(I64)
                llvm.store(n, total)
            square = b.declare("square", [I64], I64)
            with b.function("square", [I64], I64) as (x,):
                llvm.return_(llvm.mul(x, x))
            llvm.mlir_global("bonus", I64, 100, linkage="internal")
            llvm.store(llvm.add(llvm.load(total, I64), square(llvm.sext(loop.index, I64))), total)
        llvm.return_(llvm.add(llvm.load(total, I64), llvm.load(llvm.mlir_addressof("bonus"), I64)))
    assert runnable(b)(7) == 7 + 30 + 100
    assert [op.symbol for op in b.finish().ops] == ["f", "square", "bonus"]


def test_indices_and_memrefs():
    b = translator.Builder()
    with b.function("last_positive", [MemRefType([None], F32)], INDEX) as (x,):
        with b.for_(0, memref.dim(x, 0), carry=[b.constant(-1, INDEX)]) as loop:
            with b.if_(arith.cmpf("ogt", memref.load(x, [loop.index]), 0)) as branch:
                memref.store(0.5, x, [loop.index])
                branch.yield_(loop.index)
            with branch.else_():
                branch.yield_(loop.carried[0])
            loop.next(*branch.results)
        func.return_(loop.results)
    x = np.array([1, -1, 2, -2], np.float32)
    assert runnable(b, name="last_positive")(x) == 2
    assert x.tolist() == [0.5, -1, 0.5, -2]


@pytest.mark.parametrize("switch", [llvm.switch, cf.switch])
def test_a_switch(switch):
    b = translator.Builder()
    with b.function("f", [I64], I64) as (x,):
        one, other = b.block(), b.block(I64)
        switch(x, (other, x), {1: one, 2: (other, [b.constant(20, I64)])})
        b.move_to(one)
        llvm.br(other, [10])
        llvm.return_(*b.move_to(other))
    assert [*map(runnable(b), (1, 2, 3))] == [10, 20, 3]


def test_lists_that_mix_integers_and_values():
    b, view = translator.Builder(), MemRefType([2], I64, StridedLayout([3], None))
    with b.function("f", [MemRefType([8], I64), INDEX], I64) as (x, start):
        second = memref.load(memref.subview(x, [start], [2], [3], view), [1])
        lanes = vector.insert(second, vector.broadcast(100, VectorType(4, I64)), start)
        func.return_([arith.addi(vector.extract(lanes, 2, I64), vector.extract(lanes, 0, I64))])
    assert runnable(b)(np.arange(8), 2) == 105


def test_a_caught_exception_leaves_no_trace_of_its_statement():
    def fail():
        raise KeyError

    b = translator.Builder()
    with b.function("f", [I64], I64) as (x,):
        with pytest.raises(KeyError), b.for_(0, 3, carry=[x]), b.if_(True):
            llvm.return_(1)
            fail()
        with pytest.raises(KeyError), b.while_(fail):
            pass
        with pytest.raises(KeyError), b.function("g"):
            fail()
        with pytest.raises(KeyError), b.if_(True):
            with b.if_(True) as unfinished:
                unfinished.yield_(x)
            fail()
        with b.if_(llvm.icmp("eq", x, 0)) as branch:
            branch.yield_(x)
        with pytest.raises(KeyError), branch.else_():
            branch.yield_(2)
            fail()
        with branch.else_():
            branch.yield_(3)
        llvm.return_(branch.results[0])
    with b.function("g"):
        pass
    assert [*map(runnable(b), (0, 1))] == [0, 3]


def no_next(b, x):
    with b.for_(0, x, carry=[x]):
        pass


def wrong_next(b, x):
    with b.for_(0, x, carry=[x]) as loop:
        loop.next(b.constant(0, F32))


def short_next(b, x):
    with b.for_(0, x, carry=[x]) as loop:
        loop.next()


def op_after_next(b, x):
    with b.for_(0, x) as loop:
        loop.next()
        llvm.add(x, x)


def late_next(b, x):
    with b.for_(0, x) as loop:
        pass
    loop.next()


def next_in_another_function(b, x):
    with b.for_(0, x) as loop, b.function("g"):
        loop.next()


def early_results(b, x):
    with b.for_(0, x, carry=[x]) as loop:
        loop.next(*loop.results)


def no_else(b, x):
    with b.if_(True) as branch:
        branch.yield_(x)
    llvm.add(*branch.results, 1)


def no_else_by_the_end(b, x):
    with b.if_(True) as branch:
        branch.yield_(x)
    b.finish()


def late_else(b, x):
    with b.if_(True) as branch:
        pass
    llvm.add(x, x)
    with branch.else_():
        pass


def no_yield(b, x):
    with b.if_(True) as branch:
        branch.yield_(x)
    with branch.else_():
        pass


def yield_of_a_bare_number(b, x):
    with b.if_(True) as branch:
        branch.yield_(1)


def use_outside_its_arm(b, x):
    with b.if_(True):
        inner = llvm.add(x, x)
    llvm.add(inner, 1)
    llvm.return_()
    b.finish()


def branch_at_entry(b, x):
    with b.at_entry(), b.if_(True):
        pass


def no_return(b, x):
    with b.function("g", [], I32):
        pass


def entering(make):
    return lambda b, x: make(b, x).__enter__()


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (no_next, r"carries 1 value, but its body gives none\n.*loop\.next"),
        (wrong_next, "next takes i32 as value 0, not f32"),
        (short_next, "next takes 1 value, not 0"),
        (op_after_next, "the block has ended"),
        (late_next, "inside its `with` statement"),
        (next_in_another_function, "in the same function"),
        (early_results, "only after its `with` statement"),
        (no_else, "only after both its arms"),
        (no_else_by_the_end, "needs an else_"),
        (late_else, "directly after"),
        (no_yield, "has 1 result, but this arm yields none"),
        (yield_of_a_bare_number, "nothing tells the type of 1"),
        (use_outside_its_arm, "not defined on every path"),
        (branch_at_entry, "no control flow inside at_entry"),
        (no_return, "@g returns i32, but its last block has no terminator"),
        (entering(lambda b, x: b.if_(x)), "must be an i1, not i32"),
        (entering(lambda b, x: b.while_(x)), "a function that builds the condition"),
        (entering(lambda b, x: b.for_(0, x, 0)), "step cannot be 0"),
        (entering(lambda b, x: b.for_(0, 200, type=I8)), "200 does not fit in a signed i8"),
        (entering(lambda b, x: b.for_(0, 2.5)), "2.5 is not an integer"),
        (entering(lambda b, x: b.for_(-1, x, unsigned=True)), "-1 is not an unsigned integer"),
        (entering(lambda b, x: b.for_(x, b.constant(1, I64))), "one type, not i32 and i64"),
        (entering(lambda b, x: b.for_(0, x, carry=[0])), "nothing tells the type of 0"),
        (entering(lambda b, x: b.for_(0, x, carry=x)), "a list of values"),
    ],
)
def test_misuse(misuse, words):
    b = translator.Builder()
    with pytest.raises(translator.TranslationError, match=words) as caught, b.function("f", [I32]) as (x,):
        misuse(b, x)
    assert caught.value.diagnostics[0].filename == __file__
    assert b.finish().ops == []
