"""Ops in which the threads of a warp exchange values, vote or wait for each other."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_not_empty,
    check_result_type,
)
from translator.dialects.nvvm.chips import (
    AMPERE,
    HOPPER,
)
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import WARP_SIZE
from translator.ir.operation import Value
from translator.ir.types import F32, I1, I32, I64, StructType, Type
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, operand, optional_operand, result
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm, sm_family

_WARP_SYNC = sm(30) & ptx(60)
_FLOAT_REDUCTION = (sm_family(100) & ptx(86)).due_to(F32)
_ALL_LANES = -1


class WarpOp(LoweredOp):
    """An op among the lanes of `mask`, which must include the lane that runs the op."""

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        mask: Value | None = self.definition.fields["mask"].of(self)
        return check_not_empty(ir, mask, "the mask names no lane", "use -1 for the whole warp")


class ShuffleKind(Keyword, mnemonic="nvvm.shfl_kind", style="spaced"):
    BFLY, UP, DOWN, IDX = range(4)


@nvvm.op("shfl.sync", needs=_WARP_SYNC)
class Shuffle(WarpOp):
    """Read a value from another lane of the warp."""

    syntax = "{kind} {mask}, {value}, {lane}, {clamp} {attrs} : {value.type} -> {res.type}"
    mask, value, lane, clamp = operand(I32), operand(I32 | F32), operand(I32), operand(I32)
    kind = attr("kind", ShuffleKind)
    with_validity = flag("return_value_and_is_valid")
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if type := draft.type_of("value"):
            imply_result(draft, lambda: StructType([type, I1]) if draft.get("with_validity") else type)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        if (clamp := ir.integer(self.clamp) or 0) & 0xFF == WARP_SIZE:
            message = f"the clamp {clamp} is cut to five bits, and so names lane 0"
            hint = "it is the last lane and not the width: use 31 for a whole warp, or 0 to shuffle up"
            yield Problem(message, code="out-of-range", hint=hint, level="chip-warning", at=self.clamp.name)

    def verify(self) -> Iterator[Problem]:
        type = self.value.type
        if self.with_validity:
            yield from check_result_type(
                self.res, StructType([type, I1]), "with return_value_and_is_valid it"
            )
        else:
            wants_pair = isinstance(self.res.type, StructType)
            hint = "add return_value_and_is_valid to get a struct with an i1" if wants_pair else None
            yield from check_result_type(self.res, type, f"a shuffle of {type}", hint)

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.shfl.sync.{self.kind}.{self.value.type}{'p' * self.with_validity}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


class VoteKind(Keyword, mnemonic="nvvm.vote_sync_kind", style="spaced"):
    ANY, ALL, BALLOT, UNI = range(4)


def _vote_type(kind: VoteKind) -> Type:
    return I32 if kind is VoteKind.BALLOT else I1


@nvvm.op("vote.sync", needs=_WARP_SYNC, formerly=["vote.ballot.sync"])
class Vote(WarpOp):
    """Combine a predicate across the warp, or with `ballot` gather it into a mask."""

    syntax = (
        "{kind} {mask}, {predicate} {attrs} -> {res.type}",
        "{mask}, {predicate} {attrs} : {res.type}",
    )
    mask, predicate = operand(I32), operand(I1)
    kind = attr("kind", VoteKind)
    res = result(I32 | I1)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.name == "nvvm.vote.ballot.sync":
            draft.attributes.setdefault("kind", VoteKind.BALLOT)
        imply_result(draft, lambda: _vote_type(draft.get("kind")))

    def verify(self) -> Iterator[Problem]:
        return check_result_type(self.res, _vote_type(self.kind), f"'{self.kind}'")

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(f"llvm.nvvm.vote.{self.kind}.sync", *self.operands, returns=self.res.type)


class MatchKind(Keyword, mnemonic="nvvm.match_sync_kind", style="spaced"):
    ANY, ALL = range(2)


def _match_type(kind: MatchKind) -> Type:
    return StructType([I32, I1]) if kind is MatchKind.ALL else I32


@nvvm.op("match.sync", needs=sm(70) & ptx(60))
class Match(WarpOp):
    """The mask of the lanes that hold the same value, and with `all` whether every lane does."""

    syntax = "{kind} {mask}, {value} {attrs} : {value.type} -> {res.type}"
    mask, value = operand(I32), operand(I32 | I64)
    kind = attr("kind", MatchKind)
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: _match_type(draft.get("kind")))

    def verify(self) -> Iterator[Problem]:
        return check_result_type(self.res, _match_type(self.kind), f"'{self.kind}'")

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.match.{self.kind}.sync.{self.value.type}{'p' * (self.kind is MatchKind.ALL)}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


class ReduxKind(Keyword, mnemonic="nvvm.redux_kind", formerly=["nvvm.reduction_kind"], style="spaced"):
    ADD, AND, MAX, MIN, OR, UMAX, UMIN, XOR, FMIN, FMAX = range(1, 11)


@nvvm.op("redux.sync", needs=AMPERE)
class Redux(WarpOp):
    """Reduce a value across the warp."""

    syntax = "{kind} {value}, {mask} {attrs} : {value.type} -> {res.type}"
    value, mask = operand(I32 | F32), operand(I32)
    kind = attr("kind", ReduxKind)
    absolute = attr("abs", BOOL, default=False)
    propagate_nan = attr("nan", BOOL, default=False)
    res = result(I32 | F32, same_as="value")

    def verify(self) -> Iterator[Problem]:
        expected = F32 if self.kind in (ReduxKind.FMIN, ReduxKind.FMAX) else I32
        if self.value.type is not expected:
            hint = "f32 has only fmin and fmax" if expected is I32 else "i32 has min, max, umin and umax"
            message = f"'{self.kind}' reduces {expected}, not {self.value.type}"
            yield Problem(message, code="type-mismatch", hint=hint, at=str(self.kind))
        elif expected is I32 and (self.absolute or self.propagate_nan):
            key = "abs" if self.absolute else "nan"
            yield Problem(f"'{key}' applies only to fmin and fmax", hint="leave it out", at=key)

    def requirement(self) -> Needs:
        return _FLOAT_REDUCTION if self.value.type is F32 else super().requirement()

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.redux.sync.{self.kind}{'.abs' * self.absolute}{'.NaN' * self.propagate_nan}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


@nvvm.op("elect.sync", needs=HOPPER)
class Elect(WarpOp):
    """True in just one of the lanes in the mask, which by default is the whole warp."""

    syntax = "({mask})? {attrs} -> {res.type}"
    mask = optional_operand(I32)
    res = result(I1)

    def lower(self, ir: Emitter) -> Value:
        mask = self.mask or i32(_ALL_LANES)
        return ir.extract_value(ir.intrinsic("llvm.nvvm.elect.sync", mask, returns=StructType([I32, I1])), 1)


@nvvm.op("bar.warp.sync", needs=_WARP_SYNC)
class WarpBarrier(WarpOp):
    """Wait until every lane in the mask has arrived."""

    syntax = "{mask} {attrs} : {mask.type}"
    mask = operand(I32)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.bar.warp.sync", self.mask)
