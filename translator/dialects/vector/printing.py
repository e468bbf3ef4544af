"""Printing numbers and vectors, for tests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.rows import rows_of, sizes_of
from translator.convert.types import NUMBER_LIKE
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.gpu.printing import print_formatted
from translator.dialects.higher import vector
from translator.ir.types import F32, F64, I1, I64, INDEX, FloatType, ShapedType, Type
from translator.opdef import fields
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import STRING
from translator.support.problems import Problem

# The function of MLIR's runtime for each thing that is printed, and the format that gives the same text on a GPU.
FORMATS = {
    **{"printNewline": "\n", "printComma": ", ", "printOpen": "( ", "printClose": " )", "printString": "%s"},
    **{"printI64": "%lld", "printU64": "%llu", "printF32": "%g", "printF64": "%g"},
}
_MOST_ARGUMENTS = 32  # one printf on NVIDIA takes no more
Piece = tuple[str, Expr | None]  # a function, and its argument


class Punctuation(Keyword, mnemonic="vector.punctuation"):
    NO_PUNCTUATION, NEWLINE, COMMA, OPEN, CLOSE = range(5)


def _number(value: Expr, type: Type) -> Piece:
    rewriter = value.rewriter
    if isinstance(type, FloatType):
        number = computable(rewriter, rewriter.typed(value.value, type))
        return ("printF64", number) if type is F64 else ("printF32", rounded(number, F32))
    is_unsigned = type is INDEX or getattr(type, "sign", "") == "u"
    return "printU64" if is_unsigned else "printI64", value.resize(
        I64, signed=not is_unsigned and type is not I1
    )


def _bracketed(parts: Sequence[list[Piece]]) -> list[Piece]:
    joined = [piece for part in parts for piece in (("printComma", None), *part)]
    return [("printOpen", None), *joined[1:], ("printClose", None)]


@vector.op("print")
class Print(ConvertedOp):
    """Print a number, a vector or a string. Host code calls MLIR's runtime, and a kernel calls printf."""

    syntax = "({source} : {source.type})? (str {string_literal})? (punctuation {punctuation})? {attrs}"
    source = fields.optional_operand(NUMBER_LIKE)
    punctuation = fields.attr("punctuation", Punctuation, default=Punctuation.NEWLINE)
    string_literal = fields.optional_attr("stringLiteral", STRING)

    def verify(self) -> Iterator[Problem]:
        if self.source and self.source.type.scalar.bits > 64:
            message = f"it prints numbers of at most 64 bits, not {self.source.type.scalar}"
            yield Problem(message, code="type-mismatch")

    def _pieces(self, rewriter: Rewriter) -> list[Piece]:
        pieces: list[Piece] = []
        if self.source:
            type = self.source.type
            parts = [
                [_number(lane, type.scalar)] for row in rows_of(rewriter, self.source) for lane in row.lanes()
            ]
            for size in reversed(sizes_of(type) or (1,) * isinstance(type, ShapedType)):
                parts = [_bracketed(parts[start : start + size]) for start in range(0, len(parts), size)]
            [pieces] = parts
        if self.string_literal is not None:  # as upstream, a string takes the place of the punctuation
            return [*pieces, ("printString", None)]
        return pieces + [(f"print{self.punctuation.name.title()}", None)] * bool(self.punctuation)

    def convert(self, rewriter: Rewriter) -> None:
        pieces, text = self._pieces(rewriter), self.string_literal or ""
        if rewriter.vendor in ("nvidia", "amd"):
            formats = FORMATS | {"printString": text.replace("%", "%%")}
            for start in range(0, len(pieces), _MOST_ARGUMENTS):
                group = pieces[start : start + _MOST_ARGUMENTS]
                values = [value.value for _, value in group if value]
                print_formatted(rewriter, "".join(formats[function] for function, _ in group), values)
            return
        for function, value in pieces:
            if function == "printString":
                rewriter.call(function, rewriter.string("vector_print_str", text))
            else:
                rewriter.call(function, *[value.value] if value else [])
