"""A reduction over all threads of a block: shuffles within each subgroup, and workgroup memory between them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from translator.convert.descriptors import advance
from translator.convert.expressions import Expr, constant
from translator.convert.op import check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, NUMBER
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import is_single_thread
from translator.dialects.gpu.collectives import ReductionKind
from translator.dialects.gpu.ids import known_sizes, subgroup_size
from translator.dialects.memref.storage import shared_array
from translator.dialects.scf.regions import Dictionary, HasBodies, RegionExit
from translator.dialects.vector.combining import check_kind, combine
from translator.ir.operation import Value
from translator.ir.types import I32, ArrayType
from translator.opdef import fields
from translator.opdef.scope import Scope
from translator.support.problems import Problem

_MOST_SUBGROUPS = 32  # in a block of 1,024 threads


def _position_and_count(rewriter: Rewriter) -> tuple[Expr, Expr]:
    """The thread's number in its block, and how many threads the block has."""
    (x, y, z), (width, height, depth) = (
        [Expr(rewriter, rewriter.higher_op(name, dimension=axis)).resize(I32) for axis in "xyz"]
        for name in ("gpu.thread_id", "gpu.block_dim")
    )
    known = known_sizes(rewriter, "known_block_size")
    return x + width * (y + height * z), x.like(math.prod(known)) if known else width * height * depth


@gpu.op("all_reduce")
class AllReduce(HasBodies):
    """Combine a value across the block, by `op` or by a region. Every thread must reach it, and gets the result."""

    terminators = "gpu.yield"
    syntax = "({op})? {value} {uniform} {body} {dictionary} : {signature}"
    dictionary = Dictionary()
    op = fields.optional_attr("op", ReductionKind)
    value, uniform = fields.operand(NUMBER), fields.flag("uniform")
    result = fields.result(NUMBER, same_as="value")
    body = fields.RegionField()

    def verify(self) -> Iterator[Problem]:
        return iter(()) if self.op is None else check_kind(str(self.op), self.value.type)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        blocks, type = self.body.blocks, self.value.type
        if (self.op is None) != bool(blocks):
            raise Problem("it takes either a kind of reduction or a region")
        if blocks:
            yield from check_passed(self.body.arguments, [type] * 2, "its region takes")
        for block in blocks:
            if (
                block.steps
                and block.last.is_terminator
                and not block.successors
                and not block.has_parse_error
            ):
                yield from self.check_terminator(block.last, self.terminators, [type])

    def convert(self, rewriter: Rewriter) -> Value:
        if is_single_thread(rewriter):
            return self.value
        function, lanes = rewriter.function, subgroup_size(rewriter)
        is_unconditional = (
            getattr(function, "is_kernel", False) and self in function.regions[0].blocks[0].steps
        )
        if not (self.uniform or is_unconditional):
            message = "it waits at a barrier, so every thread of the block must reach it"
            raise Problem(message, code="unsupported", hint="mark it `uniform` if they all do")
        thread, count = _position_and_count(rewriter)
        lane, value = thread & lanes - 1, Expr(rewriter, self.value)
        width = (count - (thread - lane)).apply("intr.umin", lanes)  # the last subgroup may lack lanes
        for step in range(lanes.bit_length() - 1):
            operands = rewriter.typed(value.value, self.value.type), width.like(1 << step).value, width.value
            other = Expr(rewriter, rewriter.higher_op("gpu.shuffle", *operands, mode="xor"))
            value = (lane ^ 1 << step).compare("ult", width).select(self._combine(value, other), value)
        array = ArrayType(_MOST_SUBGROUPS, value.type)
        totals = shared_array(rewriter, rewriter.new_label("__all_reduce"), array, "internal", None)
        leader, stored = rewriter.new_block(), rewriter.new_block()
        rewriter.branch_if(lane.compare("eq", 0).value, leader, stored)
        rewriter.move_to(leader)
        rewriter.op("llvm.store", value.value, advance(totals, value.type, thread.apply("udiv", lanes)).value)
        rewriter.branch(stored)
        rewriter.move_to(stored)
        rewriter.higher_op("gpu.barrier")
        total = self._sum(totals, (count + (lanes - 1)).apply("udiv", lanes))
        # In a loop, the next reduction must not overwrite what is still being read.
        rewriter.higher_op("gpu.barrier")
        return total

    def _sum(self, totals: Expr, count: Expr) -> Value:
        """Each thread combines the subgroups' totals in the same order, so that all get the same bits."""
        rewriter, type = totals.rewriter, self.value.type
        header, body, done = rewriter.new_block(I32, type), rewriter.new_block(), rewriter.new_block()
        rewriter.branch(header, [constant(rewriter, 1, I32).value, totals.apply("load", result=type).value])
        place, total = (Expr(rewriter, each) for each in rewriter.move_to(header))
        rewriter.branch_if(place.compare("ult", count).value, body, done)
        rewriter.move_to(body)
        combined = self._combine(total, advance(totals, type, place).apply("load", result=type))
        rewriter.branch(header, [(place + 1).value, combined.value])
        rewriter.move_to(done)
        return total.value

    def _combine(self, lhs: Expr, rhs: Expr) -> Expr:
        rewriter, type = lhs.rewriter, self.value.type
        if self.op is not None:
            total = combine(
                str(self.op), *(computable(rewriter, rewriter.typed(each.value, type)) for each in (lhs, rhs))
            )
            return rounded(total, type) if total.is_float else total
        done = rewriter.new_block(type)

        def leave(yielded: Sequence[Value]) -> None:
            rewriter.branch(done, yielded)

        rewriter.inline(self.body, [lhs.value, rhs.value], leave)
        return Expr(rewriter, rewriter.move_to(done)[0])


@gpu.op("yield")
class Yield(RegionExit):
    """Give gpu.all_reduce the combination of its region's two arguments."""

    holder, holder_name = AllReduce, "a gpu.all_reduce"
    syntax = "{attrs} ({values} : {values.type})?"
    values = fields.variadic_operand(CONVERTIBLE)
