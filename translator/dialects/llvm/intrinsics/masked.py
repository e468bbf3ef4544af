"""Loads and stores of the lanes that a mask picks."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.call_attributes import HasCallAttributes
from translator.dialects.llvm.intrinsics.base import BARE_CALL, CALL, MASK, POINTER_VECTOR, Lanewise, table
from translator.dialects.llvm.metadata.access import HasAccessMetadata
from translator.ir.attributes import Attribute, IntegerAttr
from translator.ir.operation import Value
from translator.ir.types import I64
from translator.ir.typesets import POINTER, VECTOR
from translator.lowering.constants import poison
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr, flag, operand, optional_operand, result
from translator.opdef.kinds import Int
from translator.support.problems import Problem


class _Alignment(Int):
    """An i32, which later generations make an i64."""

    def read(self, raw: Attribute) -> int:
        return super().read(raw.value if isinstance(raw, IntegerAttr) and raw.type is I64 else raw)


class Aligned(Lanewise, HasAccessMetadata):
    """Later generations put the operands in parentheses, and may follow them with `, alignment(4)`."""

    alignment = attr("alignment", _Alignment(), default=0, always_written=True)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.alignment < 0 or self.alignment.bit_count() > 1:
            message = f"the alignment {self.alignment} is not a power of 2"
            yield Problem(message, code="out-of-range", at="alignment")

    @property
    def address_attribute(self) -> str:
        return f"align {self.alignment}" if self.alignment else ""


class Streaming(Aligned):
    nontemporal = flag("nontemporal")

    def metadata_suffix(self, ir: Emitter) -> str:
        marker = f", !nontemporal {ir.module.node('!{i32 1}')}" if self.nontemporal else ""
        return super().metadata_suffix(ir) + marker


class Read(Aligned):
    syntax = (BARE_CALL, CALL)
    overloads = ("res", "address")
    address, mask = operand(POINTER), operand(MASK)
    otherwise = optional_operand(VECTOR, same_as="res")
    res = result(VECTOR)

    def call_arguments(self) -> list[Value]:
        return [self.address, self.mask, self.otherwise or poison(self.res.type)]

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, argument_attributes=[self.address_attribute], suffix=self.metadata_suffix(ir))


@llvm.op("intr.masked.load")
class MaskedLoad(Read, Streaming):
    """Load the lanes that a mask picks; the rest come from `otherwise`."""

    intrinsic = "llvm.masked.load"


@llvm.op("intr.masked.gather")
class Gather(Read):
    """Load each lane that a mask picks from its own address."""

    intrinsic = "llvm.masked.gather"
    address = operand(POINTER_VECTOR)


class Write(Aligned):
    syntax = (
        "{value}, {address}, {mask} {attrs} : {value.type}, {mask.type} into {address.type}",
        "({value}, {address}, {mask}) {attrs} : {value.type}, {mask.type} into {address.type}",
    )

    def lower(self, ir: Emitter) -> Value:
        return self.call(
            ir, argument_attributes=["", self.address_attribute], suffix=self.metadata_suffix(ir)
        )


class StreamingWrite(Write, Streaming):
    pass


table("value address mask", (), "value address", StreamingWrite)(
    "intr.masked.store", [VECTOR, POINTER, MASK], None, "Store the lanes that a mask picks."
)
table("value address mask", (), "value address", Write)(
    "intr.masked.scatter", [VECTOR, POINTER_VECTOR, MASK], None, "Store each picked lane at its own address."
)


class Packed(Lanewise, HasCallAttributes):
    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, **self.call_options(ir))


table("address mask otherwise", (), "res", Packed)(
    "intr.masked.expandload",
    [POINTER, MASK, operand(VECTOR, same_as="res")],
    VECTOR,
    "Load consecutive elements into the lanes that a mask picks.",
)
table("value address mask", (), "value", Packed)(
    "intr.masked.compressstore",
    [VECTOR, POINTER, MASK],
    None,
    "Store the lanes that a mask picks as consecutive elements.",
)
