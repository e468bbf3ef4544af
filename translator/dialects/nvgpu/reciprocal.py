"""The reciprocal of each element of a vector."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.expressions import Expr, lane_by_lane
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import FIXED_VECTOR
from translator.dialects.higher import nvgpu
from translator.ir.attributes import Word
from translator.ir.operation import Op, Value
from translator.ir.types import F32, TypeSet
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_FLOATS = TypeSet("a vector of f32", lambda type: type in FIXED_VECTOR and type.scalar is F32)


class ReciprocalRounding(
    Keyword,
    mnemonic="nvgpu.rcp_rounding_mode",
    formerly=["nvvm.fp_rnd_mode"],
    style="spaced",
    synonyms={"none": "approx"},
):
    APPROX, RN, RZ, RM, RP = range(5)


class _Mode(Element):
    """`{rounding = approx, ftz}`, which is no dictionary since its value is a bare word."""

    placed = ("rounding", "ftz")

    def read(self, reader: OpReader) -> bool:
        cursor, start = reader.cursor, reader.cursor.pos
        if not (
            cursor.accept("{") and cursor.accept("rounding") and cursor.accept("=") and cursor.peek_word()
        ):
            cursor.pos = start
            return True
        reader.draft.attributes["rounding"] = Word(word := cursor.peek_word())
        cursor.expect(word)
        if cursor.accept(","):
            cursor.expect("ftz")
            reader.draft.attributes["ftz"] = True
        cursor.expect("}")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, Reciprocal)
        return f"{{rounding = {op.rounding}{', ftz' * op.ftz}}}"


@nvgpu.op("rcp")
class Reciprocal(ConvertedOp):
    """1 divided by each element. With `ftz`, subnormal numbers count as zero."""

    syntax = "{in_} {mode} {attrs} : {out.type}"
    mode = _Mode()
    in_, out = fields.operand(_FLOATS, same_as="out"), fields.result(_FLOATS)
    rounding = fields.attr("rounding", ReciprocalRounding, default=ReciprocalRounding.APPROX)
    ftz = fields.flag("ftz")
    is_elementwise = True

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """MLIR main has an attribute `approx`, beside a rounding mode that may be none."""
        is_approximate = BOOL.read(draft.attributes.pop("approx")) if "approx" in draft.attributes else None
        if is_approximate not in (None, draft.get("rounding") is ReciprocalRounding.APPROX):
            raise Problem("it is either approximate, or has a rounding mode")

    def verify(self) -> Iterator[Problem]:
        if self.rounding is ReciprocalRounding.APPROX and not self.ftz:
            yield Problem(
                "the approximate reciprocal needs ftz", code="unsupported", hint="or use rounding = rn"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        name = f"llvm.nvvm.rcp.{self.rounding}{'.ftz' * self.ftz}.f"

        def reciprocal(lane: Expr) -> Expr:
            return Expr(
                rewriter, rewriter.op("llvm.call_intrinsic", [lane.value], intrinsic=name, result=F32)
            )

        return lane_by_lane(reciprocal, Expr(rewriter, self.in_)).value
