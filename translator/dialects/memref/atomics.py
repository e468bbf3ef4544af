"""Ops that read and replace one element in one step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from translator.convert.expressions import Expr
from translator.convert.rewriter import Rewriter
from translator.convert.types import ANY_FLOAT, FIXED_INTEGER
from translator.dialects.higher import memref
from translator.dialects.memref.access import ElementAccess
from translator.dialects.scf.regions import Dictionary, HasBodies, RegionExit
from translator.ir.attributes import IntegerAttr
from translator.ir.operation import Value
from translator.ir.types import IntType, Type
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import Keyword
from translator.opdef.scope import Scope
from translator.support.problems import Problem


class AtomicKind(Keyword):
    ADDF, ADDI, ANDI, ASSIGN, MAXIMUMF, MAXNUMF, MAXS, MAXU = range(8)
    MINIMUMF, MINNUMF, MINS, MINU, MULF, MULI, ORI, XORI = range(8, 16)


# The generic form has a kind's number, and earlier releases numbered them in this order.
_KINDS_BEFORE_22 = (
    *(
        "ADDF",
        "ADDI",
        "ASSIGN",
        "MAXIMUMF",
        "MAXS",
        "MAXU",
        "MINIMUMF",
        "MINS",
        "MINU",
        "MULF",
        "MULI",
        "ORI",
    ),
    *("ANDI", "MAXNUMF", "MINNUMF"),
)
_ATOMIC_INSTRUCTIONS = {
    **{"addf": "fadd", "maximumf": "fmaximum", "maxnumf": "fmax", "minimumf": "fminimum", "minnumf": "fmin"},
    **{"addi": "add", "maxs": "max", "maxu": "umax", "mins": "min", "minu": "umin"},
    **{"andi": "_and", "ori": "_or", "xori": "_xor", "assign": "xchg"},
}


@memref.op("atomic_rmw")
class AtomicUpdate(ElementAccess):
    """Combine a value with an element in one step, and give the old element."""

    syntax = "{kind} {value}, {memref}[{indices}] {attrs} : ({value.type}, {memref.type}) -> {result.type}"
    operand_order = "value memref indices"
    kind = fields.attr("kind", AtomicKind)
    value = fields.operand(FIXED_INTEGER | ANY_FLOAT)
    result = fields.result(FIXED_INTEGER | ANY_FLOAT, same_as="value")
    number_types = {"value": "memref"}

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        number = draft.attributes.get("kind")
        if (
            draft.version < 22
            and isinstance(number, IntegerAttr)
            and 0 <= number.value < len(_KINDS_BEFORE_22)
        ):
            draft.attributes["kind"] = AtomicKind[_KINDS_BEFORE_22[number.value]]

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        wanted = ANY_FLOAT if self.kind.name.endswith("F") else FIXED_INTEGER
        if self.kind is not AtomicKind.ASSIGN and (self.value.type not in wanted or not self.value.type.llvm):
            message = f"'{self.kind}' takes {wanted} that LLVM has, not {self.value.type}"
            yield Problem(message, code="type-mismatch", at=str(self.kind))

    def convert(self, rewriter: Rewriter) -> Value:
        address, value = self.address(rewriter), Expr(rewriter, self.value)
        if operation := _ATOMIC_INSTRUCTIONS.get(str(self.kind)):
            made: Value = rewriter.op(
                "llvm.atomicrmw", address, value.value, operation=operation, ordering="acq_rel"
            )
            return made
        # LLVM has no atomic product.
        return _compare_and_swap(rewriter, address, value.type, lambda old: old * value)


def _compare_and_swap(
    rewriter: Rewriter, address: Value, type: Type, update: Callable[[Expr], Expr]
) -> Value:
    """Try the update until no other thread has come between, and return the old element."""
    bits = IntType(type.bits)
    retry, done = rewriter.new_block(bits), rewriter.new_block()
    first = rewriter.op("llvm.load", address, result=bits, ordering="monotonic", alignment=bits.bits // 8)
    rewriter.branch(retry, [first])
    expected = Expr(rewriter, rewriter.move_to(retry)[0])
    old = expected.bitcast(type)
    operands = address, expected.value, update(old).bitcast(bits).value
    orderings: dict[str, Any] = {"success_ordering": "acq_rel", "failure_ordering": "monotonic"}
    outcome = Expr(rewriter, rewriter.op("llvm.cmpxchg", *operands, **orderings))
    rewriter.branch_if(outcome.field(1).value, done, retry, (), [outcome.field(0).value])
    rewriter.move_to(done)
    return old.value


@memref.op("generic_atomic_rmw")
class GenericAtomicUpdate(ElementAccess, HasBodies):
    """Replace an element in one step with what a region makes of it, and give the old element."""

    moved, terminators = "result", "memref.atomic_yield"
    syntax = "{memref}[{indices}] : {memref.type} {atomic_body} {dictionary}"
    dictionary = Dictionary()
    result = fields.result(FIXED_INTEGER | ANY_FLOAT)
    atomic_body = fields.RegionField()

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.result.type.bits not in (8, 16, 32, 64, 128):
            yield Problem(f"no atomic instruction takes {self.result.type}", code="type-mismatch")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        types = self.shared.result_types
        return self.check_region(self.atomic_body, types, types, self.terminators)

    def convert(self, rewriter: Rewriter) -> Value:
        def update(old: Expr) -> Expr:
            yielded: list[Value] = []
            rewriter.inline(self.atomic_body, [old.value], yielded.extend)
            return Expr(rewriter, yielded[0])

        return _compare_and_swap(rewriter, self.address(rewriter), rewriter.type(self.result.type), update)


@memref.op("atomic_yield")
class AtomicYield(RegionExit):
    """Give memref.generic_atomic_rmw the new element."""

    holder, holder_name = GenericAtomicUpdate, "a memref.generic_atomic_rmw"
    syntax = "{value} {attrs} : {value.type}"
    value = fields.operand(FIXED_INTEGER | ANY_FLOAT)
