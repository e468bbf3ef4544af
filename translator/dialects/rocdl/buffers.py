"""Loads, stores and atomics through a buffer resource, which checks their bounds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.access import CACHE_POLICY, Access, HasCachePolicy
from translator.dialects.rocdl.base import (
    RESOURCE,
    table,
    unfit_type,
    vector,
)
from translator.dialects.rocdl.immediates import (
    ConstantOperand,
)
from translator.dialects.rocdl.results import readers
from translator.dialects.rocdl.variants import DATA, HasVariants, fills_registers, without_registers
from translator.dialects.stand_ins import intrinsic_call, with_operand_cast
from translator.ir.operation import LiteralOperand, Op, Value
from translator.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    IntType,
    PointerType,
    StructType,
    Type,
    TypeSet,
)
from translator.ir.typesets import FLOATS, INTEGERS, POINTER
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_OPERANDS, ALL_RESULTS, Draft, constant_attribute
from translator.opdef.fields import Result, operand, result
from translator.support.problems import Problem
from translator.syntax.elements import Element, OtherOperands, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import AMD, Needs, feature, gfx

RECORD_COUNT = TypeSet(
    "an integer of at most 64 bits",
    lambda type: isinstance(type, IntType) and bool(type.llvm) and type.bits <= 64,
)


NARROW_POINTERS = [PointerType(space) for space in (2, 3, 5, 6)]  # pointers in these spaces have 32 bits
RETURNS_SUMS = feature("atomic-fadd-rtn-insts")
POLICY_OPERAND = ConstantOperand(CACHE_POLICY, key="aux", optional=True)


@rocdl.op("make.buffer.rsrc")
class MakeBufferResource(LoweredOp):
    """Describe a buffer by its base address, stride, number of records and flags."""

    syntax = (
        "{operands} {attrs} : {base.type} to {res.type}",
        "{operands} {attrs} : {base.type}, {num_records.type} to {res.type}",
    )
    base, stride = operand(POINTER), operand(I16)
    num_records = operand(RECORD_COUNT)  # MLIR 22 has i64; earlier and later ones allow less
    flags = operand(I32)
    res = result(POINTER)
    number_types = {"num_records": I64}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if "res" not in given:
            draft.types.setdefault(ALL_RESULTS, [RESOURCE])

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        values = draft.values.get(ALL_OPERANDS, [])
        if len(values) == 4 and not values[2].type.llvm and ALL_OPERANDS not in draft.types:
            # The value is defined further down, so it has no type yet.
            draft.types.setdefault("num_records", [I64])

    def verify(self) -> Iterator[Problem]:
        if self.res.type not in (RESOURCE, PointerType(7), PointerType(9)):
            hint = "use !llvm.ptr<8> for a resource, or !llvm.ptr<7> for a pointer into the buffer"
            yield unfit_type("a buffer resource", self.res.type, hint)
        if self.base.type in NARROW_POINTERS:
            hint = "a buffer lies in global memory: use !llvm.ptr<1>"
            yield Problem(
                f"{self.base.type} cannot be a buffer's base",
                code="type-mismatch",
                hint=hint,
                level="chip-error",
            )

    def stand_ins(self) -> Sequence[Op]:
        return () if self.num_records.type is I64 else with_operand_cast(self, "num_records", I64)

    def lower(self, ir: Emitter) -> Value:
        arguments = self.base, self.stride, ir.cast("zext", self.num_records, I64), self.flags
        overloads = self.res.type, self.base.type
        return ir.intrinsic(
            "llvm.amdgcn.make.buffer.rsrc", *arguments, returns=self.res.type, overloads=overloads
        )


class BufferOp(HasCachePolicy):
    """An access through a buffer resource. The last operand is the cache policy."""

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # In the generic form of later generations the policy is an attribute, and may be left out.
        if len(draft.types.get(ALL_OPERANDS, ())) == len(cls.arguments) - 1:
            draft.attributes.setdefault(POLICY_OPERAND.key, 0)
        super().prepare(draft)


class Transfer(BufferOp):
    def verify(self) -> Iterator[Problem]:
        type = (self.results or self.operands)[0].type
        if type.bits > 128:
            yield unfit_type("the data of one access", type, "split it into accesses of at most 128 bits")
        elif (
            not fills_registers(type)
            and type not in (I8, IntType(128), RESOURCE)
            and not self._has_status(type)
        ):
            yield without_registers(
                type, "move the bits as i8, i16, i32 or a vector of i32, and bitcast them"
            )

    def _has_status(self, type: Type) -> bool:
        """A load may give a pair of the data and an i32 that tells of a fault."""
        return bool(self.results) and isinstance(type, StructType) and list(type.fields[1:]) == [I32]


class AtomicOperands(Element):
    """All operands. An atomic with a result has no form in MLIR 22, so its policy is written as a literal."""

    placed = ("data", "resource", "voffset", "soffset", "cache_policy")

    def read(self, reader: OpReader) -> bool:
        return OtherOperands(reader.draft.definition.operands).read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        *others, policy = op.operands
        last = str(int(CACHE_POLICY.read(constant_attribute(policy)))) if op.results else writer.value(policy)
        return ", ".join([*map(writer.value, others), last])


class Atomic(HasVariants, BufferOp):
    varying, role, is_atomic = "data", "the data of this atomic", True
    listed = AtomicOperands()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """The generations that write the policy as a literal also return the old value."""
        super().prepare(draft)
        values = draft.values.get(ALL_OPERANDS)
        if values and isinstance(values[-1], LiteralOperand) and ALL_RESULTS not in draft.types:
            draft.types.setdefault("res", draft.types.get("data", []))

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        returns_sum = self.results and self.name.endswith(".fadd")
        if returns_sum and ir.target and not RETURNS_SUMS.met_by(ir.target) and readers(ir, self.results[0]):
            message, hint = RETURNS_SUMS.explain(ir.target)
            yield Problem(f"the form whose result is read {message}", code="wrong-chip", hint=hint)

    def stand_ins(self) -> Sequence[Op]:
        """In MLIR 22 only a swap has a result. A plain call does for the others, if they carry no metadata."""
        if not self.results or "expected" in self.arguments or self.properties or self.attributes:
            return ()
        return intrinsic_call(self.intrinsic, self.operands, self.results)

    def call(self, ir: Emitter, **options: Any) -> Value:
        type = self.operands[0].type
        return ir.intrinsic(self.intrinsic, *self.operands, returns=type, overloads=[type], **options)


class PointerTransfer(Transfer, Access):
    pass


class PointerAtomic(Atomic, Access):
    pass


class ScalarLoad(BufferOp, Access):
    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, suffix=f", !invariant.load {ir.module.node('!{}')}{self.metadata_suffix(ir)}")


WHOLE_NUMBERS: dict[Type, Needs] = {I32: AMD, I64: AMD}
SUMS = {
    F32: feature("atomic-fadd-no-rtn-insts"),
    F64: feature("flat-buffer-global-fadd-f64-inst"),
    vector(2, F16): feature("atomic-buffer-global-pk-add-f16-insts") | gfx("gfx908"),
    vector(2, BF16): feature("atomic-buffer-pk-add-bf16-inst"),
}
MAXIMA: dict[Type, Needs] = {type: feature(f"atomic-fmin-fmax-global-{type}") for type in (F32, F64)}
OLD_VALUE: Result[Value | None] = Result(DATA, "optional", "data")

for stem, resource, transfer, atomic, swap_syntax in (
    (
        "raw.buffer",
        vector(4, I32),
        Transfer,
        Atomic,
        "{attrs} ({operands}) {attrs} : {res.type}, {resource.type}",
    ),
    ("raw.ptr.buffer", RESOURCE, PointerTransfer, PointerAtomic, "{operands} {attrs} : {res.type}"),
):
    place, names = (resource, I32, I32, POLICY_OPERAND), "resource voffset soffset cache_policy"
    buffer = "a buffer" if resource is RESOURCE else "a buffer that four words describe"
    table(transfer, args=names, syntax="{operands} {attrs} : {res.type}", overloads="res")(
        f"{stem}.load", place, DATA, f"Load from {buffer}."
    )
    table(transfer, args=f"data {names}", syntax="{operands} {attrs} : {data.type}", overloads="data")(
        f"{stem}.store", (DATA, *place), None, f"Store to {buffer}."
    )
    for name, data, variants, needs, doc in (
        ("fadd", FLOATS, SUMS, SUMS[F32], "add a float to a value"),
        ("fmax", FLOATS, MAXIMA, MAXIMA[F32] | MAXIMA[F64], "keep the larger of two floats"),
        ("smax", DATA, WHOLE_NUMBERS, AMD, "keep the larger of two signed integers"),
        ("umin", DATA, WHOLE_NUMBERS, AMD, "keep the smaller of two unsigned integers"),
    ):
        table(atomic, args=f"data {names}", syntax="{listed} {attrs} : {data.type}", needs=needs)(
            f"{stem}.atomic.{name}",
            (data, *place),
            OLD_VALUE,
            f"Atomically {doc} in {buffer}.",
            variants=variants,
        )
    table(atomic, args=f"data expected {names}", syntax=swap_syntax)(
        f"{stem}.atomic.cmpswap",
        (operand(same_as="res"), operand(same_as="res"), *place),
        INTEGERS,
        f"Atomically replace a value in {buffer} if it is the expected one, and give the old value.",
        variants=WHOLE_NUMBERS,
    )

table(
    ScalarLoad,
    args="resource soffset cache_policy",
    syntax="{operands} {attrs} : {res.type}",
    overloads="res",
)(
    "ptr.s.buffer.load",
    (RESOURCE, I32, POLICY_OPERAND),
    DATA,
    "Load one constant value for a wave from a buffer.",
)
