"""The check that stops the program with a message."""

from __future__ import annotations

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.dialects.gpu.printing import print_formatted
from translator.dialects.higher import cf
from translator.ir.types import I1, I32, I64, PTR
from translator.opdef import fields
from translator.opdef.kinds import STRING


@cf.op("assert")
class Assert(ConvertedOp):
    """Unless a condition holds, print a message and stop."""

    syntax = "{arg}, {msg} {attrs}"
    arg = fields.operand(I1)
    msg = fields.attr("msg", STRING)

    def convert(self, rewriter: Rewriter) -> None:
        failed, passed = rewriter.new_block(), rewriter.new_block()
        rewriter.branch_if(self.arg, passed, failed)
        rewriter.move_to(failed, is_cold=rewriter.vendor != "nvidia")
        if rewriter.vendor == "nvidia":
            file, line = rewriter.source_position()
            message, function = rewriter.string("assert_message", self.msg), str(rewriter.function.symbol)
            place = rewriter.string("assert_file", file), rewriter.constant(line, I32)
            character_size = rewriter.constant(1, I64)
            rewriter.call(
                "__assertfail", message, *place, rewriter.string("assert_func", function), character_size
            )
        elif rewriter.vendor == "amd":
            print_formatted(rewriter, f"{self.msg.replace('%', '%%')}\n", [])
            rewriter.op("llvm.intr.trap")
        else:
            rewriter.call("puts", rewriter.string("assert_message", self.msg))
            if (
                rewriter.vendor == "host"
            ):  # abort leaves buffers unwritten, so a pipe would not get the message
                rewriter.call("fflush", rewriter.op("llvm.mlir.zero", result=PTR))
            rewriter.call("abort")
        rewriter.op("llvm.unreachable")
        rewriter.move_to(passed)
