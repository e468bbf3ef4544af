"""Ops in which the threads of a warp exchange values, vote or wait for each other."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.ir.draft import Draft
from translator.ir.fields import attr, flag, operand, optional_operand, result
from translator.ir.keywords import Keyword
from translator.ir.kinds import BOOL
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem, brief
from translator.ir.types import F32, I1, I32, I64, StructType, Type
from translator.lowering.builder import Builder
from translator.lowering.constants import i32
from translator.targets import Needs, ptx, sm, sm_family

_WARP_SYNC = sm(30) & ptx(60)
_FLOAT_REDUCTION = sm_family(100) & ptx(86)
_ALL_LANES = -1


def _check_result(value: Value, expected: Type, what: str, hint: str | None = None) -> Iterator[Problem]:
    if value.type is not expected:
        yield Problem(f"{what} gives {expected}, not {brief(value.type)}", code="type-mismatch", hint=hint)


class ShuffleKind(Keyword, mnemonic="nvvm.shfl_kind", style="spaced"):
    BFLY, UP, DOWN, IDX = range(4)


@nvvm.op("shfl.sync", needs=_WARP_SYNC)
class Shuffle(Op):
    """Read a value from another lane of the warp."""

    syntax = "{kind} {mask}, {value}, {lane}, {clamp} {attrs} : {value.type} -> {res.type}"
    mask, value, lane, clamp = operand(I32), operand(I32 | F32), operand(I32), operand(I32)
    kind = attr("kind", ShuffleKind)
    with_validity = flag("return_value_and_is_valid")
    res = result()

    def verify(self) -> Iterator[Problem]:
        type = self.value.type
        if self.with_validity:
            yield from _check_result(self.res, StructType([type, I1]), "with return_value_and_is_valid it")
        else:
            wants_pair = isinstance(self.res.type, StructType)
            hint = "add return_value_and_is_valid to get a struct with an i1" if wants_pair else None
            yield from _check_result(self.res, type, f"a shuffle of {type}", hint)

    def lower(self, ir: Builder) -> Value:
        name = f"llvm.nvvm.shfl.sync.{self.kind}.{self.value.type}{'p' * self.with_validity}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


class VoteKind(Keyword, mnemonic="nvvm.vote_sync_kind", style="spaced"):
    ANY, ALL, BALLOT, UNI = range(4)


@nvvm.op("vote.sync", needs=_WARP_SYNC, formerly=["vote.ballot.sync"])
class Vote(Op):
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

    def verify(self) -> Iterator[Problem]:
        return _check_result(self.res, I32 if self.kind is VoteKind.BALLOT else I1, f"'{self.kind}'")

    def lower(self, ir: Builder) -> Value:
        return ir.intrinsic(f"llvm.nvvm.vote.{self.kind}.sync", *self.operands, returns=self.res.type)


class MatchKind(Keyword, mnemonic="nvvm.match_sync_kind", style="spaced"):
    ANY, ALL = range(2)


@nvvm.op("match.sync", needs=sm(70) & ptx(60))
class Match(Op):
    """The mask of the lanes that hold the same value, and with `all` whether every lane does."""

    syntax = "{kind} {mask}, {value} {attrs} : {value.type} -> {res.type}"
    mask, value = operand(I32), operand(I32 | I64)
    kind = attr("kind", MatchKind)
    res = result()

    def verify(self) -> Iterator[Problem]:
        expected = StructType([I32, I1]) if self.kind is MatchKind.ALL else I32
        return _check_result(self.res, expected, f"'{self.kind}'")

    def lower(self, ir: Builder) -> Value:
        name = f"llvm.nvvm.match.{self.kind}.sync.{self.value.type}{'p' * (self.kind is MatchKind.ALL)}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


class ReduxKind(Keyword, mnemonic="nvvm.redux_kind", formerly=["nvvm.reduction_kind"], style="spaced"):
    ADD, AND, MAX, MIN, OR, UMAX, UMIN, XOR, FMIN, FMAX = range(1, 11)


@nvvm.op("redux.sync", needs=sm(80) & ptx(70))
class Redux(Op):
    """Reduce a value across the warp."""

    syntax = "{kind} {value}, {mask} {attrs} : {value.type} -> {res.type}"
    value, mask = operand(I32 | F32), operand(I32)
    kind = attr("kind", ReduxKind)
    absolute = attr("abs", BOOL, default=False)
    propagates_nan = attr("nan", BOOL, default=False)
    res = result(I32 | F32, same_as="value")

    def verify(self) -> Iterator[Problem]:
        expected = F32 if self.kind in (ReduxKind.FMIN, ReduxKind.FMAX) else I32
        if self.value.type is not expected:
            hint = "f32 has only fmin and fmax" if expected is I32 else "i32 has min, max, umin and umax"
            message = f"'{self.kind}' reduces {expected}, not {self.value.type}"
            yield Problem(message, code="type-mismatch", hint=hint, at=str(self.kind))
        elif expected is I32 and (self.absolute or self.propagates_nan):
            key = "abs" if self.absolute else "nan"
            yield Problem(f"'{key}' applies only to fmin and fmax", hint="leave it out", at=key)

    def requirement(self) -> Needs:
        return _FLOAT_REDUCTION if self.value.type is F32 else super().requirement()

    def lower(self, ir: Builder) -> Value:
        name = f"llvm.nvvm.redux.sync.{self.kind}{'.abs' * self.absolute}{'.NaN' * self.propagates_nan}"
        return ir.intrinsic(name, *self.operands, returns=self.res.type)


@nvvm.op("elect.sync", needs=sm(90) & ptx(80))
class Elect(Op):
    """True in just one of the lanes in the mask, which by default is the whole warp."""

    syntax = "({mask})? {attrs} -> {res.type}"
    mask = optional_operand(I32)
    res = result(I1)

    def lower(self, ir: Builder) -> Value:
        mask = self.mask or i32(_ALL_LANES)
        return ir.extract_value(ir.intrinsic("llvm.nvvm.elect.sync", mask, returns=StructType([I32, I1])), 1)


@nvvm.op("bar.warp.sync", needs=_WARP_SYNC)
class WarpBarrier(Op):
    """Wait until every lane in the mask has arrived."""

    syntax = "{mask} {attrs} : {mask.type}"
    mask = operand(I32)

    def lower(self, ir: Builder) -> None:
        ir.intrinsic("llvm.nvvm.bar.warp.sync", self.mask)
