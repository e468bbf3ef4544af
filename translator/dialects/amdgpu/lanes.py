"""Moves of values between the lanes of a wave, in fixed patterns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from translator.convert.expressions import Expr, from_words, to_words
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import NUMBER_OR_ROW
from translator.dialects.amdgpu.common import padded
from translator.dialects.higher import amdgpu
from translator.ir.attributes import UNIT_ATTR, IntegerAttr
from translator.ir.operation import Value
from translator.ir.types import I32, IntType, StructType, VectorType
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import ANY_ATTR, BOOL, ArrayOf, Int
from translator.support.problems import Problem
from translator.targets import Needs, feature


class DppPattern(Keyword, mnemonic="amdgpu.dpp_perm", style="spaced"):
    """Each case's value is its first code in the instruction."""

    QUAD_PERM, ROW_SHL, ROW_SHR, ROW_ROR = 0, 0x100, 0x110, 0x120
    WAVE_SHL, WAVE_ROL, WAVE_SHR, WAVE_ROR = 0x130, 0x134, 0x138, 0x13C
    ROW_MIRROR, ROW_HALF_MIRROR, ROW_BCAST_15, ROW_BCAST_31 = range(0x140, 0x144)


_QUAD, _DISTANCE = ArrayOf(Int(None, range(4))), Int(None, range(1, 16))


@amdgpu.op("dpp", needs=feature("dpp"))
class DataParallelMove(ConvertedOp):
    """Another lane's `src`. A lane that is masked off keeps `old`, as does one with no source unless `bound_ctrl`."""

    syntax = "{old} {src} {kind} (({perm_argument}))? {attrs} : {result.type}"
    old, src = (fields.operand(NUMBER_OR_ROW, same_as="result") for _ in range(2))
    kind, perm_argument = fields.attr("kind", DppPattern), fields.optional_attr("permArgument", ANY_ATTR)
    row_mask, bank_mask = (fields.attr("", Int(I32, range(16)), default=15) for _ in range(2))
    bound_ctrl = fields.attr("bound_ctrl", BOOL, default=False)
    result = fields.result(NUMBER_OR_ROW)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """MLIR wants the type i32 on these numbers, which Python's lack."""
        if isinstance(given := draft.attributes.get("permArgument"), list | tuple):
            draft.attributes["permArgument"] = tuple([IntegerAttr(each, I32) for each in _QUAD.read(given)])
        elif isinstance(given, int):
            draft.attributes["permArgument"] = IntegerAttr(given, I32)

    @property
    def code(self) -> int:
        if self.kind is DppPattern.QUAD_PERM:
            if len(lanes := _QUAD.read(self.perm_argument or ())) != 4:
                raise Problem("quad_perm takes a list of four lanes", code="invalid-attribute")
            return sum(lane << 2 * place for place, lane in enumerate(lanes))
        if self.kind < DppPattern.WAVE_SHL:
            if self.perm_argument is None:
                raise Problem(f"{self.kind} takes a distance", code="missing-attribute")
            return self.kind + _DISTANCE.read(self.perm_argument)
        if self.perm_argument not in (None, UNIT_ATTR):
            raise Problem(f"{self.kind} takes no argument", code="invalid-attribute")
        return int(self.kind)

    def verify(self) -> Iterator[Problem]:
        _ = self.code
        return iter(())

    def convert(self, rewriter: Rewriter) -> Value:
        def move(old: Expr, new: Expr) -> Expr:
            masks: dict[str, Any] = {
                "row_mask": self.row_mask,
                "bank_mask": self.bank_mask,
                "bound_control": self.bound_ctrl,
            }
            return Expr(
                rewriter, rewriter.op("rocdl.update.dpp", old.value, new.value, pattern=self.code, **masks)
            )

        old, new = Expr(rewriter, self.old), Expr(rewriter, self.src)
        type, narrow = new.type, IntType(new.type.bits)
        if type.bits in (8, 16):
            words = (padded(each.bitcast(narrow), 32 // type.bits, with_zeros=False) for each in (old, new))
            return move(*(each.bitcast(I32) for each in words)).resize(narrow).bitcast(type).value
        if type.bits in (32, 64) and not isinstance(type, VectorType):
            return move(old, new).value
        return from_words(list(map(move, to_words(old), to_words(new))), type).value


class WordMove(ConvertedOp):
    """An op that moves a value of any size 32 bits at a time."""

    src, result = fields.operand(NUMBER_OR_ROW, same_as="result"), fields.result(NUMBER_OR_ROW)

    def move(self, word: Expr) -> Expr:
        raise NotImplementedError

    def convert(self, rewriter: Rewriter) -> Value:
        value = Expr(rewriter, self.src)
        whole = value.bitcast(VectorType(2, I32)) if value.type.bits == 64 else value
        return from_words(list(map(self.move, to_words(whole))), whole.type).bitcast(value.type).value


@amdgpu.op("swizzle_bitmode")
class Swizzle(WordMove):
    """The value of the lane `((lane & and_mask) | or_mask) ^ xor_mask`, within each 32 lanes."""

    syntax = "{src} {and_mask} {or_mask} {xor_mask} {attrs} : {result.type}"
    and_mask, or_mask, xor_mask = (fields.attr("", Int(I32, range(32))) for _ in range(3))

    def move(self, word: Expr) -> Expr:
        pattern = word.like(self.and_mask | self.or_mask << 5 | self.xor_mask << 10)
        return Expr(
            word.rewriter, word.rewriter.op("rocdl.ds_swizzle", word.value, pattern.value, result=I32)
        )


@amdgpu.op("permlane_swap", needs=feature("permlane16-swap"))
class SwapRows(WordMove):
    """The value of the same lane in the neighbouring row of 16 or 32 lanes."""

    syntax = "{src} {row_length} {attrs} : {result.type}"
    row_length = fields.attr("row_length", Int(I32, (16, 32)))
    fetch_inactive, bound_ctrl = (fields.attr("", BOOL, default=False) for _ in range(2))

    def requirement(self) -> Needs:
        return feature(f"permlane{self.row_length}-swap")

    def move(self, word: Expr) -> Expr:
        made = word.rewriter.op(
            f"rocdl.permlane{self.row_length}.swap",
            word.value,
            word.value,
            fetch_inactive=self.fetch_inactive,
            bound_control=self.bound_ctrl,
            result=StructType([I32, I32]),
        )
        # One of the two registers keeps this lane's own value, and the other has its partner's.
        first, second = (Expr(word.rewriter, made).field(place) for place in range(2))
        return first.compare("eq", word).select(second, first)
