"""Ops with which each lane of a subgroup reads one other lane: rotations and broadcasts."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.expressions import Expr, from_words, to_words
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import NUMBER_OR_ROW
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import gpu_vendor, is_single_thread
from translator.dialects.gpu.collectives import ShuffleMode, amd_broadcast, nvidia_shuffle, present_lanes
from translator.dialects.gpu.ids import lane_id, subgroup_size
from translator.ir.operation import Value
from translator.ir.types import I1, I32
from translator.opdef import fields
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32
from translator.support.problems import Problem


@gpu.op("rotate")
class Rotate(ConvertedOp):
    """The value of the lane `offset` further on among the first `width`, and whether this lane is among those."""

    syntax = "{value}, {offset_}, {width} {attrs} : {value.type}"
    value = fields.operand(NUMBER_OR_ROW)
    offset_, width = fields.attr("offset", INT32), fields.attr("width", INT32)
    rotate_result, valid = fields.result(NUMBER_OR_ROW, same_as="value"), fields.result(I1)

    def verify(self) -> Iterator[Problem]:
        if self.width < 1 or self.width.bit_count() != 1:
            yield Problem(f"the width must be a power of two, not {self.width}", code="out-of-range")
        elif not 0 <= self.offset_ < self.width:
            yield Problem(f"the offset must be from 0 to {self.width - 1}", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        lane, type = lane_id(rewriter), self.value.type
        source, valid = lane + self.offset_ & self.width - 1, lane.compare("ult", self.width)
        operands = self.value, source.value, lane.like(self.width).value
        if self.width >= subgroup_size(rewriter):
            return [rewriter.higher_op("gpu.shuffle", *operands, mode="idx"), valid.value]
        # Only the lanes of a shuffle's width may run it.
        inside, done = rewriter.new_block(), rewriter.new_block(type)
        rewriter.branch_if(valid.value, inside, done, (), [rewriter.poison(type)])
        rewriter.move_to(inside)
        rewriter.branch(done, [rewriter.higher_op("gpu.shuffle", *operands, mode="idx")])
        return [rewriter.move_to(done)[0], valid.value]


class BroadcastKind(Keyword, mnemonic="gpu.broadcast", style="spaced"):
    FIRST_ACTIVE_LANE, SPECIFIC_LANE = range(2)


@gpu.op("subgroup_broadcast")
class SubgroupBroadcast(ConvertedOp):
    """The value of the first active lane, or of the lane that all active lanes name."""

    syntax = "{src}, {broadcast_type} ({lane})? {attrs} : {result.type}"
    src, lane = fields.operand(NUMBER_OR_ROW, same_as="result"), fields.optional_operand(I32)
    broadcast_type = fields.attr("broadcast_type", BroadcastKind)
    result = fields.result(NUMBER_OR_ROW)

    def verify(self) -> Iterator[Problem]:
        if (self.broadcast_type is BroadcastKind.SPECIFIC_LANE) != bool(self.lane):
            yield Problem(
                "specific_lane takes a lane, and first_active_lane takes none", code="operand-count"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        if is_single_thread(rewriter):
            return self.src
        value, lane = Expr(rewriter, self.src), self.lane and Expr(rewriter, self.lane)
        if gpu_vendor(rewriter) == "nvidia":
            lanes = subgroup_size(rewriter)
            active = present_lanes(rewriter, lanes, is_uniform=False)
            source = lane or active.apply("intr.cttz", is_zero_poison=True)
            return nvidia_shuffle(value, ShuffleMode.IDX, source, active, active.like(lanes - 1))[0].value
        if lane:
            return amd_broadcast(value, lane).value
        return from_words(
            [
                Expr(rewriter, rewriter.op("rocdl.readfirstlane", each.value, result=I32))
                for each in to_words(value)
            ],
            value.type,
        ).value
