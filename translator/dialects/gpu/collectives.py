"""Ops that threads do together: barriers, shuffles and reductions."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import reduce
from operator import and_

from translator.convert.expressions import Expr, constant, from_words, to_words
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import NUMBER_OR_ROW
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import gpu_vendor, is_single_thread
from translator.dialects.gpu.ids import known_sizes, lane_id, subgroup_size
from translator.dialects.vector.combining import check_kind, combine
from translator.ir.operation import Value
from translator.ir.types import F32, I1, I32, I64, StructType, Type
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import ANY_ATTR, INT32, ArrayOf
from translator.support.problems import Problem

_WARP = _SWIZZLE_LANES = 32
_REDUX_KINDS = {
    **{"add": "add", "and": "and", "or": "or", "xor": "xor"},
    **{"minsi": "min", "maxsi": "max", "minui": "umin", "maxui": "umax"},
}


class BarrierScope(Keyword, mnemonic="gpu.barrier_scope"):
    SUBGROUP, WORKGROUP, CLUSTER = 1, 2, 3


@gpu.op("barrier")
class Barrier(ConvertedOp):
    """Wait for all threads of the block, whose earlier writes are then visible. Every memory is fenced."""

    syntax = "(memfence {address_spaces})? (scope {scope})? (memfence {address_spaces})? {attrs}"
    address_spaces = fields.optional_attr("address_spaces", ArrayOf(ANY_ATTR))
    scope = fields.attr("scope", BarrierScope, default=BarrierScope.WORKGROUP)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # MLIR 22 has neither attribute. Fencing more than was asked for is always right.
        draft.attributes.pop("address_spaces", None)
        if draft.get("scope") is BarrierScope.WORKGROUP:
            draft.attributes.pop("scope", None)

    def convert(self, rewriter: Rewriter) -> None:
        if is_single_thread(rewriter):
            return
        is_nvidia = gpu_vendor(rewriter) == "nvidia"
        if self.scope is BarrierScope.WORKGROUP:
            rewriter.op("nvvm.barrier" if is_nvidia else "rocdl.barrier")
        elif self.scope is BarrierScope.SUBGROUP and is_nvidia:
            rewriter.op("nvvm.bar.warp.sync", rewriter.constant(-1, I32))
        elif self.scope is BarrierScope.SUBGROUP:
            rewriter.op("llvm.fence", syncscope="wavefront", ordering="release")
            rewriter.op("rocdl.wave.barrier")
            rewriter.op("llvm.fence", syncscope="wavefront", ordering="acquire")
        elif is_nvidia:
            rewriter.op("nvvm.cluster.arrive")
            rewriter.op("nvvm.cluster.wait")
        else:
            raise Problem("a cluster's barrier is supported only on NVIDIA chips", code="wrong-chip")


class ShuffleMode(Keyword, mnemonic="gpu.shuffle_mode", style="spaced"):
    XOR, DOWN, UP, IDX = range(4)


def nvidia_shuffle(
    value: Expr, mode: ShuffleMode, offset: Expr, members: Expr, edge: Expr
) -> tuple[Expr, Expr]:
    """The value, and whether its lane is valid. `edge` is the last lane to read from or, going up, the first."""
    rewriter, kind = value.rewriter, "bfly" if mode is ShuffleMode.XOR else str(mode)
    pairs = []
    for word in [value] if value.type is F32 else to_words(value):
        operands = members.value, word.value, offset.value, edge.value
        result = StructType([word.type, I1])
        pair = Expr(
            rewriter, rewriter.op("nvvm.shfl.sync", *operands, kind=kind, with_validity=True, result=result)
        )
        pairs.append((pair.field(0), pair.field(1)))
    words, flags = zip(*pairs, strict=True)
    return words[0] if value.type is F32 else from_words(words, value.type), reduce(and_, flags)


def _amd_read_lane(value: Expr, lane: Expr) -> Expr:
    """In a wave of 64 on gfx10 and later, `ds_bpermute` may reach only the lane's own half."""
    rewriter, target = value.rewriter, value.rewriter.target
    assert target is not None
    if target.wave_size == _WARP or "gfx10-insts" not in target.features:
        address = (lane << 2).value
        words = [
            rewriter.op("rocdl.ds_bpermute", address, each.value, result=I32) for each in to_words(value)
        ]
    elif "gfx11-insts" in target.features:
        words = [
            rewriter.op(
                "llvm.call_intrinsic",
                [each.value, lane.value],
                intrinsic="llvm.amdgcn.wave.shuffle",
                result=I32,
            )
            for each in to_words(value)
        ]
    else:
        return _amd_read_lanes_in_turn(value, lane & target.wave_size - 1)
    return from_words([Expr(rewriter, each) for each in words], value.type)


def amd_broadcast(value: Expr, lane: Expr) -> Expr:
    """The value of one lane, which all threads must name alike."""
    rewriter = value.rewriter
    words = [rewriter.op("rocdl.readlane", each.value, lane.value, result=I32) for each in to_words(value)]
    return from_words([Expr(rewriter, each) for each in words], value.type)


def _amd_read_lanes_in_turn(value: Expr, lane: Expr) -> Expr:
    """gfx10 crosses halves only by broadcasts. Each round serves the threads that want one lane."""
    rewriter = value.rewriter
    loop, done = rewriter.new_block(I64, value.type), rewriter.new_block()
    rewriter.branch(loop, [_ballot(constant(rewriter, True, I1), I64).value, value.value])
    waiting, result = (Expr(rewriter, each) for each in rewriter.move_to(loop))
    source = amd_broadcast(lane, waiting.apply("intr.cttz", is_zero_poison=False).resize(I32))
    is_served = lane.compare("eq", source)
    result = is_served.select(amd_broadcast(value, source), result)
    waiting ^= _ballot(is_served, I64)
    rewriter.branch_if(waiting.compare("ne", 0).value, loop, done, [waiting.value, result.value])
    rewriter.move_to(done)
    return result


def _ballot(condition: Expr, type: Type) -> Expr:
    return Expr(condition.rewriter, condition.rewriter.op("rocdl.ballot", condition.value, result=type))


def _amd_swap_lanes(value: Expr, distance: int) -> Expr:
    """The value of the lane whose number differs from this one's in the bits of `distance`."""
    if distance >= _SWIZZLE_LANES:
        return _amd_read_lane(value, lane_id(value.rewriter) ^ distance)
    # A swizzle needs no address. Its pattern has five bits each to and, or and xor with the lane's number.
    rewriter = value.rewriter
    pattern = rewriter.constant(_SWIZZLE_LANES - 1 | distance << 10, I32)
    words = [rewriter.op("rocdl.ds_swizzle", each.value, pattern, result=I32) for each in to_words(value)]
    return from_words([Expr(rewriter, each) for each in words], value.type)


@gpu.op("shuffle")
class Shuffle(ConvertedOp):
    """Another lane's value, and whether that lane is among the first `width`."""

    syntax = "{mode} {value}, {offset_}, {width} {attrs} : {value.type}"
    mode = fields.attr("mode", ShuffleMode)
    value, offset_, width = fields.operand(NUMBER_OR_ROW), fields.operand(I32), fields.operand(I32)
    shuffle_result, valid = fields.result(NUMBER_OR_ROW, same_as="value"), fields.result(I1)

    def convert(self, rewriter: Rewriter) -> list[Value]:
        value, offset, width = (Expr(rewriter, each) for each in self.operands)
        is_nvidia, size = gpu_vendor(rewriter) == "nvidia", subgroup_size(rewriter)
        known = rewriter.known_integer(self.width)
        if known is not None and not 0 < known <= size:
            message = f"a subgroup of {rewriter.target} has {size} lanes, so the width cannot be {known}"
            raise Problem(message, code="out-of-range", hint="take the width from gpu.subgroup_size")
        if is_nvidia:
            members = width.like(-1) >> _WARP - width
            edge = width.like(0) if self.mode is ShuffleMode.UP else width - 1
            return [each.value for each in nvidia_shuffle(value, self.mode, offset, members, edge)]
        distance = rewriter.known_integer(self.offset_) if self.mode is ShuffleMode.XOR else None
        if known == size and distance is not None and 0 <= distance < _SWIZZLE_LANES:
            return [_amd_swap_lanes(value, distance).value, rewriter.constant(True, I1)]
        lane = lane_id(rewriter)
        # As upstream, a width that is a power of two also serves each later group of so many lanes. Rounding
        # down to a group's edge works for no other width, so an unknown one is not used so in the first group.
        is_grouped = known is None or known.bit_count() == 1
        if self.mode is ShuffleMode.UP:
            first = lane & 0 - width if is_grouped else width.like(0)
            if known is None:
                first = lane.compare("ult", width).select(width.like(0), first)
            source = lane - offset
            valid = source.compare("sge", first)
        else:
            end = lane + width & 0 - width if is_grouped else width
            if known is None:
                end = lane.compare("ult", width).select(width, end)
            source = offset if self.mode is ShuffleMode.IDX else lane + offset if self.mode else lane ^ offset
            valid = source.compare("slt", end)
        return [_amd_read_lane(value, valid.select(source, lane)).value, valid.value]


def _mask_type(lanes: int) -> Type:
    return I64 if lanes > _WARP else I32


def present_lanes(rewriter: Rewriter, lanes: int, *, is_uniform: bool) -> Expr:
    """A mask of the lanes that take part.

    NVIDIA's threads may run apart. Where all that have not exited are sure to come, a vote waits for them. Elsewhere it
    could wait for ever, for threads that stand at a later barrier.
    """
    true = constant(rewriter, True, I1)
    if rewriter.vendor == "amd":
        return _ballot(true, _mask_type(lanes))
    if is_uniform:
        mask = rewriter.op(
            "nvvm.vote.sync", rewriter.constant(-1, I32), true.value, kind="ballot", result=I32
        )
    else:
        mask = rewriter.op("llvm.call_intrinsic", intrinsic="llvm.nvvm.activemask", result=I32)
    return Expr(rewriter, mask)


class ReductionKind(Keyword, mnemonic="gpu.all_reduce_op", style="spaced"):
    ADD, MUL, MINUI, MINSI, MINNUMF, MAXUI, MAXSI, MAXNUMF, AND, OR, XOR, MINIMUMF, MAXIMUMF = range(13)


@gpu.op("subgroup_reduce")
class SubgroupReduce(ConvertedOp):
    """Combine a value across the subgroup, or across each cluster of its lanes. Every lane gets the result."""

    syntax = (
        "{op} {value} {uniform} (cluster(size = {cluster_size} (, stride = {cluster_stride})?))?"
        " {attrs} : {signature}"
    )
    op = fields.attr("op", ReductionKind)
    value = fields.operand(NUMBER_OR_ROW)
    uniform = fields.flag("uniform")
    cluster_size = fields.optional_attr("cluster_size", INT32)
    cluster_stride = fields.attr("cluster_stride", INT32, default=1)
    result = fields.result(NUMBER_OR_ROW, same_as="value")

    def verify(self) -> Iterator[Problem]:
        yield from check_kind(str(self.op), self.value.type)
        for number in (self.cluster_size, self.cluster_stride):
            if number is not None and (number < 1 or number.bit_count() != 1):
                yield Problem(
                    f"a cluster's size and stride are powers of two, and {number} is none",
                    code="out-of-range",
                )
        if self.cluster_size is None and self.cluster_stride != 1:
            yield Problem("a cluster's stride needs its size")

    def convert(self, rewriter: Rewriter) -> Value:
        lanes = subgroup_size(rewriter)
        size = self.cluster_size or lanes
        if size * self.cluster_stride > lanes:
            message = f"the cluster spans {size * self.cluster_stride} lanes, and a subgroup has {lanes}"
            raise Problem(message, code="out-of-range")
        if size == 1:
            return self.value
        # The last subgroup of a block may lack lanes, even where all that it has take part.
        threads = math.prod(known_sizes(rewriter, "known_block_size"))
        is_whole = self.uniform and threads % lanes == 0
        value = computable(rewriter, self.value)
        if is_whole:
            present = constant(rewriter, -1, _mask_type(lanes))
        else:
            is_unconditional = rewriter.is_in_entry_block and getattr(rewriter.function, "is_kernel", False)
            present = present_lanes(rewriter, lanes, is_uniform=self.uniform or is_unconditional)
        kind = _REDUX_KINDS.get(str(self.op))
        if kind and size == lanes and value.type is I32 and rewriter.has("nvvm.redux.sync"):
            made: Value = rewriter.op("nvvm.redux.sync", value.value, present.value, kind=kind, result=I32)
            return made
        if is_whole:
            total = self._butterfly(value, size, present)
        else:
            whole, partial, done = rewriter.new_block(), rewriter.new_block(), rewriter.new_block(value.type)
            rewriter.branch_if(present.compare("eq", -1).value, whole, partial)
            rewriter.move_to(whole)
            rewriter.branch(done, [self._butterfly(value, size, present.like(-1)).value])
            rewriter.move_to(partial)
            rewriter.branch(done, [self._lane_by_lane(value, size, present).value])
            total = Expr(rewriter, rewriter.move_to(done)[0])
        return (rounded(total, self.result.type.scalar) if total.is_float else total).value

    def _broadcast(self, value: Expr, lane: Expr, present: Expr) -> Expr:
        if value.rewriter.vendor == "amd":
            return amd_broadcast(value, lane)
        return nvidia_shuffle(value, ShuffleMode.IDX, lane, present, lane.like(_WARP - 1))[0]

    def _butterfly(self, value: Expr, size: int, present: Expr) -> Expr:
        """For a whole subgroup: each step combines with the lane whose number differs in one more bit."""
        for step in range(size.bit_length() - 1):
            distance = self.cluster_stride << step
            if value.rewriter.vendor == "amd":
                other = _amd_swap_lanes(value, distance)
            else:
                edge = present.like(_WARP - 1)
                other = nvidia_shuffle(value, ShuffleMode.XOR, present.like(distance), present, edge)[0]
            value = combine(str(self.op), value, other)
        return value

    def _lane_by_lane(self, value: Expr, size: int, present: Expr) -> Expr:
        """For a subgroup with absent lanes, which cannot pass values on: read each lane that is present, in order."""
        rewriter, lane = value.rewriter, lane_id(value.rewriter)
        loop, done = rewriter.new_block(present.type, value.type, I1), rewriter.new_block()
        rewriter.branch(loop, [present.value, value.value, rewriter.constant(False, I1)])
        remaining, total, has_started = (Expr(rewriter, each) for each in rewriter.move_to(loop))
        source = remaining.apply("intr.cttz", is_zero_poison=False).resize(I32)
        other = self._broadcast(value, source, present)
        is_in_cluster = ((source ^ lane) & ~((size - 1) * self.cluster_stride)).compare("eq", 0)
        total = is_in_cluster.select(has_started.select(combine(str(self.op), total, other), other), total)
        remaining &= remaining - 1
        carried = [remaining.value, total.value, (has_started | is_in_cluster).value]
        rewriter.branch_if(remaining.compare("ne", 0).value, loop, done, carried)
        rewriter.move_to(done)
        return total
