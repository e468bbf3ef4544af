"""The ops of the dialect."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE
from translator.dialects.higher import ub
from translator.ir.attributes import describe, spell
from translator.ir.operation import Value
from translator.opdef import fields
from translator.opdef.kinds import ANY_ATTR
from translator.support.problems import Problem


@ub.op("poison")
class Poison(ConvertedOp):
    """A value that makes all that is computed from it undefined."""

    syntax = "(<{value}>)? {attrs} : {result.type}"
    value = fields.optional_attr("value", ANY_ATTR)
    result = fields.result(CONVERTIBLE)

    def verify(self) -> Iterator[Problem]:
        if self.value is not None and spell(self.value) != "#ub.poison":
            yield Problem(f"expected #ub.poison, but found {describe(self.value)}", code="invalid-attribute")

    def convert(self, rewriter: Rewriter) -> Value:
        return rewriter.poison(self.result.type)


@ub.op("unreachable")
class Unreachable(ConvertedOp):
    """A point that control never reaches."""

    is_terminator = True
    syntax = "{attrs}"

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op("llvm.unreachable")
