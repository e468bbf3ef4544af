"""Loads from global memory or a buffer straight into LDS, as gfx9 and gfx10 have them."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.access import Access, policy_attribute
from translator.dialects.rocdl.base import GLOBAL, LDS, RESOURCE, table, unfit_type
from translator.dialects.rocdl.buffers import POLICY_OPERAND, BufferOp
from translator.dialects.rocdl.chips import GFX10, GFX950, LOADS_TO_LDS
from translator.dialects.rocdl.immediates import (
    ConstantOperand,
    Encoded,
    Immediate,
    NeverLiteral,
    limited,
)
from translator.ir.types import I32, PTR, PointerType
from translator.ir.typesets import POINTER
from translator.lowering.emitter import Emitter
from translator.opdef.kinds import spell_choices
from translator.support.problems import Problem

SIZE = NeverLiteral(None, choices="1, 2 or 4, or on gfx950 also 12 or 16")
BUFFER_OFFSETS, GLOBAL_OFFSETS, GFX10_OFFSETS = range(4096), range(-4096, 4096), range(-2048, 2048)
INTO_BUFFER = PointerType(7)


class LoadToLds(Access):
    """A load straight into LDS, of `size` bytes for each lane."""

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        size, at = self.immediate(ir, "size"), self.place_of("size")
        if size in (12, 16):
            if ir.target and not GFX950.met_by(ir.target):
                message, hint = GFX950.explain(ir.target)
                yield Problem(f"a load of {size} bytes {message}", code="wrong-chip", hint=hint, at=at)
        elif size not in (None, 1, 2, 4):
            message, hint = f"a lane cannot load {size} bytes", f"use {SIZE.choices}"
            yield Problem(message, code="out-of-range", hint=hint, level="hardware", at=at)


class PointerLoadToLds(LoadToLds):
    def verify(self) -> Iterator[Problem]:
        if self.operands[0].type not in (GLOBAL, PTR, INTO_BUFFER):
            hint = f"use {GLOBAL} for global memory, or {INTO_BUFFER} for a buffer"
            yield unfit_type("the source of a load to LDS", self.operands[0].type, hint)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        offset = self.immediate(ir, "byte_offset") or 0
        if self.operands[0].type is INTO_BUFFER:
            legal, place = BUFFER_OFFSETS, "in a buffer"
        elif ir.target and GFX10.met_by(ir.target):
            legal, place = GFX10_OFFSETS, f"on {ir.target}"
        else:
            return
        if offset in GLOBAL_OFFSETS and offset not in legal:
            yield self.out_of_range("byte_offset", offset, f"use {spell_choices(legal)} {place}")


class BufferLoadToLds(BufferOp, LoadToLds):
    pass


FIELDS = LDS, Immediate(I32, kind=Encoded(None, choices=SIZE.choices)), limited(GLOBAL_OFFSETS, key="offset")
FORM = "{global_ptr}, {lds_ptr}, {size}, {byte_offset}, {cache_policy} {attrs}"
ONE_TYPE, BOTH_TYPES = " : {global_ptr.type}", " : {global_ptr.type}, {lds_ptr.type}"
for mnemonic, source, types, doc in (
    ("global.load.lds", GLOBAL, "", "Load from global memory straight into LDS."),
    ("global.load.async.lds", GLOBAL, BOTH_TYPES, "Start a load from global memory into LDS."),
    ("load.to.lds", POINTER, ONE_TYPE, "Load from global memory or a buffer straight into LDS."),
    ("load.async.to.lds", POINTER, BOTH_TYPES, "Start a load from global memory or a buffer into LDS."),
):
    table(
        PointerLoadToLds,
        args="global_ptr lds_ptr size byte_offset cache_policy",
        syntax=FORM + types,
        overloads="global_ptr" if source is POINTER else "",
        needs=LOADS_TO_LDS,
    )(mnemonic, (source, *FIELDS, policy_attribute("aux")), None, doc)

from_buffer = table(
    BufferLoadToLds,
    args="resource lds_ptr size voffset soffset byte_offset cache_policy",
    syntax="{operands} {attrs}",
    needs=LOADS_TO_LDS,
)
OFFSET = ConstantOperand(NeverLiteral(BUFFER_OFFSETS), "offset", optional=True)
OPERANDS = (RESOURCE, LDS, ConstantOperand(SIZE), I32, I32, OFFSET, POLICY_OPERAND)
from_buffer("raw.ptr.buffer.load.lds", OPERANDS, None, "Load from a buffer straight into LDS.")
from_buffer(
    "raw.ptr.buffer.load.async.lds",
    OPERANDS,
    None,
    "Start a load from a buffer into LDS.",
    # LLVM 22 would take the name for an overload of its plain buffer load, and refuse the call.
    is_shielded=True,
)
