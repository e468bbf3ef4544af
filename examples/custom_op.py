"""A frontend's own op, defined as the built-in ones are, and compiled among them."""

import translator
from translator.extend import Dialect, Emitter, Keyword, Op, attr, operand, result, sm
from translator.types import F32

acme = Dialect("acme")


class Precision(Keyword, mnemonic="acme.precision"):
    APPROX, FULL = 0, 1


@acme.op("divide", needs=sm(70))
class Divide(Op):
    """Divide with one of PTX's fast instructions."""

    syntax = "{precision} {a}, {b} {attrs}"
    a, b, quotient = operand(F32), operand(F32), result(F32)
    precision = attr("precision", Precision)

    def lower(self, ir: Emitter):
        instruction = f"div.{self.precision}.f32 $0, $1, $2;"
        return ir.asm(instruction, "=f,f,f", self.a, self.b, returns=F32, side_effects=False)


SOURCE = """
llvm.func @ratio(%a: f32, %b: f32, %out: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %q = acme.divide <approx> %a, %b
  llvm.store %q, %out : f32, !llvm.ptr<1>
  llvm.return
}
"""

if __name__ == "__main__":
    print(translator.compile(SOURCE, target="sm_90", dialects=[acme]).text)
