"""Votes, and moves of data between the lanes of a wave."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.functions.call_attributes import HasCallAttributes
from translator.dialects.rocdl.base import (
    FUNCTIONAL,
    RocdlOp,
    table,
    unfit_type,
)
from translator.dialects.rocdl.chips import GFX8, GFX8_AND_9, GFX10, GFX12, GFX90A
from translator.dialects.rocdl.immediates import (
    ConstantOperand,
    Encoded,
    Immediate,
    NeverLiteral,
    limited,
    switch,
)
from translator.dialects.rocdl.variants import DATA, fills_registers, without_registers
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I32, I64, StructType, Type
from translator.ir.typesets import INTEGER
from translator.lowering.emitter import Emitter
from translator.opdef.fields import operand, result
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import AMD, Needs, feature


class Ballot(RocdlOp):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        type = self.results[0].type
        if type not in (I32, I64):
            yield unfit_type("a mask of lanes", type, "use i32 or i64, a bit for each lane")
        elif ir.target and type.bits < ir.target.wave_size:
            message = f"{type} cannot hold the votes of the {ir.target.wave_size} lanes of {ir.target}"
            yield Problem(message, code="wave-size", hint="use i64", level="chip-warning")


table(Ballot, args="condition", syntax="{condition} {attrs} : {res.type}", overloads="res")(
    "ballot", [I1], INTEGER, "A mask of the active lanes in which a condition holds."
)


class CountLanes(HasCallAttributes, RocdlOp):
    def lower(self, ir: Emitter) -> Value:
        options = self.call_options(ir)
        if ir.target and self.name == "rocdl.mbcnt.lo":  # mlir-opt forgets that lanes 32 to 63 count 32
            options["result_attributes"] = options["result_attributes"].replace("i32 0, 32)", "i32 0, 33)")
        return self.call(ir, **options)


count = table(CountLanes, args="mask base", syntax=FUNCTIONAL)
count("mbcnt.lo", [I32, I32], I32, "Add to a number the mask's bits for earlier lanes among 0 to 31.")
count("mbcnt.hi", [I32, I32], I32, "Add to a number the mask's bits for earlier lanes among 32 to 63.")


class MoveBetweenLanes(RocdlOp):
    def verify(self) -> Iterator[Problem]:
        if not fills_registers(self.results[0].type):
            yield without_registers(
                self.results[0].type, "extend or bitcast the value to i32, or a vector of them"
            )


table(MoveBetweenLanes, args="src", syntax="{src} {attrs} : {res.type}", overloads="src")(
    "readfirstlane", [operand(same_as="res")], DATA, "The value that the first active lane holds."
)
table(MoveBetweenLanes, args="src lane", syntax=FUNCTIONAL, overloads="src")(
    "readlane", [DATA, I32], result(same_as="src"), "The value that one lane holds."
)
table(args="src pattern", syntax=FUNCTIONAL)(
    "ds_swizzle",
    [I32, ConstantOperand(NeverLiteral(range(1 << 16)))],
    I32,
    "Exchange values between lanes in a fixed pattern.",
    intrinsic="llvm.amdgcn.ds.swizzle",
)
table(args="index src", syntax=FUNCTIONAL, needs=GFX8)(
    "ds_bpermute",
    [I32, I32],
    I32,
    "The value that another lane holds; the index is four times its number.",
    intrinsic="llvm.amdgcn.ds.bpermute",
)

_DPP_PATTERNS: tuple[tuple[range, Needs], ...] = (
    (range(0x100), AMD),  # any permutation of four lanes
    (range(0x101, 0x110), AMD),  # shift a row left
    (range(0x111, 0x120), AMD),  # shift a row right
    (range(0x121, 0x130), AMD),  # rotate a row
    (range(0x130, 0x140, 4), GFX8_AND_9),  # shift or rotate the whole wave by one lane
    (range(0x140, 0x142), AMD),  # mirror a row, or each half of it
    (range(0x142, 0x144), GFX8_AND_9),  # broadcast lane 15 or 31 to the next rows
    (range(0x150, 0x160), GFX90A | GFX10),  # broadcast one lane within its row
    (range(0x160, 0x170), GFX10),  # exclusive-or of the lane's number
)


_DPP_CHOICES = "0 to 255 to permute four lanes, or the code of a row operation, from 257 to 367"


class UpdateDpp(MoveBetweenLanes):
    pattern: Immediate

    def _pattern_needs(self) -> Needs | None:
        return next((needs for codes, needs in _DPP_PATTERNS if self.pattern in codes), None)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self._pattern_needs() is None:
            message = f"no lane pattern has the code {self.pattern}"
            yield Problem(message, code="out-of-range", hint=f"use {_DPP_CHOICES}", level="hardware")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        needs = self._pattern_needs() or AMD
        if needs is not AMD and ir.target and not needs.met_by(ir.target):
            message, hint = needs.explain(ir.target)
            yield Problem(f"the lane pattern {self.pattern} {message}", code="wrong-chip", hint=hint)


PATTERN = Immediate(I32, kind=Encoded(None, choices=_DPP_CHOICES), key="dppCtrl")
LIKE_SRC, MASK4 = operand(same_as="src"), limited(range(-1, 16))  # -1 is all ones
table(
    UpdateDpp,
    args="old src pattern row_mask bank_mask bound_control",
    syntax="{attrs} {old}, {src} with {pattern}, {row_mask}, {bank_mask}, {bound_control} : {src.type}",
    overloads="old",
    needs=feature("dpp"),
)(
    "update.dpp",
    [LIKE_SRC, DATA, PATTERN, MASK4, MASK4, switch(key="boundCtrl")],
    result(same_as="src"),
    "The value that a nearby lane holds, or the old value in lanes that are masked off.",
)

SWITCHES = switch(key="fi"), switch()
table(
    MoveBetweenLanes,
    args="old src select_low select_high fetch_inactive bound_control",
    syntax="{attrs} {old}, {src}, {select_low}, {select_high}, {fetch_inactive}, {bound_control}"
    " : {src.type}, {select_low.type}",
    overloads="old",
    needs=GFX10,
)(
    "permlanex16",
    [LIKE_SRC, DATA, I32, I32, *SWITCHES],
    result(same_as="src"),
    "Gather from the opposite row of 16 lanes, by selectors that all lanes share.",
)

gather = table(
    args="old src select fetch_inactive bound_control",
    syntax="{attrs} {old}, {src}, {select}, {fetch_inactive}, {bound_control} : {signature}",
    needs=GFX12,
)
GATHER = (I32, I32, I32, *SWITCHES)
gather("permlane16.var", GATHER, I32, "Gather from the same row of 16 lanes, by each lane's own selector.")
gather(
    "permlanex16.var", GATHER, I32, "Gather from the opposite row of 16 lanes, by each lane's own selector."
)


class PairType(Element):
    """The type of a result that is a struct, which printers shorten to `<(i32, i32)>`."""

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        if cursor.accept("<"):
            type: Type = StructType(cursor.bracketed("()", cursor.type))
            cursor.expect(">")
        else:
            type = cursor.type()
        reader.draft.types["res"] = [type]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return str(op.results[0].type)


class SwapRows(RocdlOp):
    syntax = "{attrs} {old}, {src}, {fetch_inactive}, {bound_control} : ({old.type}, {src.type}) -> {pair}"
    pair = PairType()


swap = table(SwapRows, args="old src fetch_inactive bound_control")
for lanes in (16, 32):
    swap(
        f"permlane{lanes}.swap",
        (I32, I32, *SWITCHES),
        StructType([I32, I32]),
        f"Swap the odd rows of {lanes} lanes of one value with the even rows of another.",
        needs=feature(f"permlane{lanes}-swap"),
    )
