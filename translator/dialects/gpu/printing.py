"""Formatted output from a kernel."""

from __future__ import annotations

from collections.abc import Sequence

from translator.convert.descriptors import stack_slot
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import NUMBER
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import gpu_vendor, is_single_thread
from translator.ir.operation import Op, Value
from translator.ir.types import F64, I1, I32, I64, PTR, FunctionType, StructType
from translator.opdef import fields
from translator.opdef.kinds import STRING
from translator.support import escapes
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_OCKL_ARGUMENTS = 7  # how many one call appends


def _promoted(rewriter: Rewriter, value: Value) -> Expr:
    """The value as C passes it to a variadic function."""
    number = computable(rewriter, value)
    if number.is_float:
        return rounded(number, F64)
    if number.type.bits > I64.bits:
        raise Problem(f"it prints integers of at most 64 bits, not {value.type}", code="type-mismatch")
    is_signed = value.type is not I1 and getattr(value.type, "sign", "") != "u"
    return number.resize(I32 if number.type.bits <= I32.bits else I64, signed=is_signed)


def print_formatted(rewriter: Rewriter, format: str, values: Sequence[Value]) -> None:
    text, arguments = rewriter.string("printfFormat", format), [_promoted(rewriter, each) for each in values]
    if is_single_thread(rewriter):
        type = FunctionType(I32, [PTR], variadic=True)
        rewriter.add_symbol("llvm.func", "printf", type=type)
        operands = [text, *(each.value for each in arguments)]
        rewriter.op("llvm.call", operands, callee="printf", variadic_type=type, result=I32)
    elif gpu_vendor(rewriter) == "nvidia":
        _print_with_vprintf(rewriter, text, arguments)
    else:
        _print_with_ockl(rewriter, text, len(escapes.to_bytes(format)) + 1, arguments)


def _print_with_vprintf(rewriter: Rewriter, text: Value, arguments: Sequence[Expr]) -> None:
    struct = StructType([each.type for each in arguments])
    with rewriter.at_entry():
        buffer = stack_slot(rewriter, struct)
    for place, argument in enumerate(arguments):
        field = buffer.apply("getelementptr", element=struct, constant_indices=(0, place))
        rewriter.op("llvm.store", argument.value, field.value)
    rewriter.call("vprintf", text, buffer.value, returns=I32)


def _print_with_ockl(rewriter: Rewriter, text: Value, length: int, arguments: Sequence[Expr]) -> None:
    """A message is begun and then appended to. Each call says whether it is the last."""
    zero = rewriter.constant(0, I64)
    message = rewriter.call("__ockl_printf_begin", zero, returns=I64)
    tail = rewriter.constant(length, I64), rewriter.constant(not arguments, I32)
    message = rewriter.call("__ockl_printf_append_string_n", message, text, *tail, returns=I64)
    for start in range(0, len(arguments), _OCKL_ARGUMENTS):
        group = arguments[start : start + _OCKL_ARGUMENTS]
        words = [(each.bitcast(I64) if each.is_float else each.resize(I64)).value for each in group]
        count, is_last = rewriter.constant(len(group), I32), start + len(group) == len(arguments)
        words += [*[zero] * (_OCKL_ARGUMENTS - len(group)), rewriter.constant(is_last, I32)]
        message = rewriter.call("__ockl_printf_append_args", message, count, *words, returns=I64)


class _Comma(Element):
    """Earlier generations have none."""

    def read(self, reader: OpReader) -> bool:
        reader.cursor.accept(",")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ","


@gpu.op("printf")
class Print(ConvertedOp):
    """Print values with a format of C's printf."""

    syntax = "{format} {attrs} ({comma} {args} : {args.type})?"
    comma = _Comma()
    format = fields.attr("format", STRING)
    args = fields.variadic_operand(NUMBER)

    def convert(self, rewriter: Rewriter) -> None:
        print_formatted(rewriter, self.format, self.args)
