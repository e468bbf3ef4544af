"""The emitter that ops lower themselves into when they are simulated."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from translator.dialects.llvm.functions.func import Function
from translator.ir.operation import LiteralOperand, Op, Value
from translator.ir.types import (
    I1,
    METADATA,
    VOID,
    ArrayType,
    FloatType,
    IntType,
    StructType,
    Type,
    VectorType,
)
from translator.lowering.body import Body
from translator.lowering.constants import Constant, Reinterpreted
from translator.lowering.emitter import Emitter
from translator.lowering.intrinsic_calls import Call, restated
from translator.lowering.module import ModuleBuilder
from translator.simulator.code import floats, scalars
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.inline_assembly import run_assembly
from translator.simulator.code.instructions import Instruction, perform
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode
from translator.simulator.code.values import Held, Shapes


class Symbols(Protocol):
    """What an op needs of the kernel that it is compiled for."""

    def address(self, code: ThreadCode, symbol: Op) -> Bits: ...
    def call(self, code: ThreadCode, function: Function, arguments: Sequence[Bits]) -> list[Bits]: ...
    def addressed_functions(self) -> Sequence[Function]: ...


class Scope(Body):
    """The values of one function, or of a variable's initializer."""

    def __init__(
        self, module: ModuleBuilder, owner: Op, code: ThreadCode, shapes: Shapes, symbols: Symbols
    ) -> None:
        super().__init__(module, owner)
        self.code, self.shapes, self.symbols = code, shapes, symbols
        self.held: dict[Value, Sequence[Bits]] = {}

    def constant(self, value: Value) -> Constant | None:
        if (found := super().constant(value)) or not isinstance(value.type, IntType | FloatType):
            return found
        known = self.parts(value)[0].constant
        return None if known is None else Constant(value.type, known)

    def parts(self, value: Value) -> Sequence[Bits]:
        if isinstance(value, Held):
            return value.parts
        if isinstance(value, Reinterpreted):
            return join(self.parts(value.original)).cut(self.shapes.widths(value.type))
        if isinstance(value, LiteralOperand):
            return [number(value.value, value.type.bits)]
        if isinstance(value, Constant):
            return self.shapes.of_constant(value)
        if value not in self.held:
            self.held[value] = self.parts(self.constants[value])
        return self.held[value]

    def bind(self, result: Value, value: Value) -> None:
        if isinstance(value, Constant):
            self.constants[result] = value
        else:
            self.held[result] = self.parts(value)


class SimulatingEmitter(Emitter):
    """It writes code for the host in place of the chip's IR. An op that spells its own text is refused."""

    def __init__(self, scope: Scope, op: Op) -> None:
        super().__init__(scope, op)
        self.scope = scope
        self.code = scope.code
        self.shapes = scope.shapes
        self.parts = scope.parts

    def bits(self, value: Value) -> Bits:
        return join(self.parts(value))

    def _lanewise(self, type: Type, compute: Callable[..., Bits], *values: Value) -> Value:
        """A scalar among vectors serves every lane."""
        count = len(self.shapes.places(type))
        lists = [parts if len(parts) == count else [parts[0]] * count for parts in map(self.parts, values)]
        return Held(type, [compute(*lane) for lane in zip(*lists, strict=True)])

    def ref(self, value: Value) -> str:
        return ""

    def instruction(self, type: Type, text: str) -> Value:
        raise unmodelled("this op")

    def unary(self, opcode: str, value: Value, flags: str = "") -> Value:
        return self._lanewise(value.type, floats.negate, value)

    def binary(self, opcode: str, left: Value, right: Value, flags: str = "") -> Value:
        def compute(a: Bits, b: Bits) -> Bits:
            return scalars.binary(self.code, opcode, left.type.scalar, a, b, flags)

        return self._lanewise(left.type, compute, left, right)

    def cast(self, opcode: str, value: Value, type: Type, flags: str = "") -> Value:
        value = getattr(self.constant(value), "original", value)
        widths = self.shapes.widths(type)
        if opcode == "bitcast" or value.type is type:
            return Held(type, self.bits(value).cut(widths))

        def compute(lane: Bits) -> Bits:
            return scalars.cast(self.code, opcode, value.type.scalar, type.scalar, widths[0], lane, flags)

        return self._lanewise(type, compute, value)

    def compare(self, opcode: str, predicate: str, left: Value, right: Value, flags: str = "") -> Value:
        def compute(a: Bits, b: Bits) -> Bits:
            return scalars.compare(self.code, opcode, predicate, left.type.scalar, a, b)

        return self._lanewise(left.type.with_scalar(I1), compute, left, right)

    def select(self, condition: Value, if_true: Value, if_false: Value, flags: str = "") -> Value:
        return self._lanewise(if_true.type, Bits.choose, condition, if_true, if_false)

    def extract_value(self, aggregate: Value, *position: int, type: Type | None = None) -> Value:
        span, member = self.shapes.span(aggregate.type, position)
        return Held(member, self.parts(aggregate)[span])

    def insert_value(self, aggregate: Value, value: Value, *position: int) -> Value:
        parts = list(self.parts(aggregate))
        parts[self.shapes.span(aggregate.type, position)[0]] = self.parts(value)
        return Held(aggregate.type, parts)

    def _within(self, lane: Bits, index: Bits, count: int) -> Bits:
        message = f"names a lane beyond its vector's {count}"
        return self.code.poisoned(lane, index.test("uge", count), message, "test the index first")

    def extract_element(self, vector: Value, index: Value) -> Value:
        lanes, at = self.parts(vector), self.bits(index).resize(64)
        chosen = lanes[min(at.constant or 0, len(lanes) - 1)]
        for position in range(1, len(lanes)) if at.constant is None else ():
            chosen = at.test("eq", position).choose(lanes[position], chosen)
        return Held(vector.type.scalar, [self._within(chosen, at, len(lanes))])

    def insert_element(self, vector: Value, value: Value, index: Value) -> Value:
        lanes = list(self.parts(vector))
        at = self.bits(index).resize(64)
        new = self.bits(value)
        for position in range(len(lanes)) if at.constant is None else [min(at.constant, len(lanes) - 1)]:
            lanes[position] = at.test("eq", position).choose(new, lanes[position])
        lanes[0] = self._within(lanes[0], at, len(lanes))
        return Held(vector.type, lanes)

    def shuffle(self, left: Value, right: Value, mask: Sequence[int]) -> Value:
        lanes = [*self.parts(left), *self.parts(right)]
        chosen = [lanes[0].like(0) if lane < 0 else lanes[lane] for lane in mask]
        return Held(VectorType(len(mask), left.type.scalar), chosen)

    def address(
        self, element: Type, base: Value, indices: Sequence[Value], type: Type, flags: str = ""
    ) -> Value:
        layout = self.shapes.layout

        def compute(pointer: Bits, *lanes: Bits) -> Bits:
            width = 32 if pointer.width > 64 else pointer.width  # a pointer into a buffer ends in its offset
            offset, known, part = pointer[:width], 0, element
            for place, index in enumerate(lanes):
                if place and isinstance(part, StructType):
                    known += layout.offset(part, index.as_signed())
                    part = part.fields[index.as_signed()]
                    continue
                if place:
                    assert isinstance(part, ArrayType | VectorType)
                    part = part.element
                if index.constant is None:
                    index = index.resize(width, signed=True)
                    offset += index if layout.size(part) == 1 else index * layout.size(part)
                else:
                    known += index.as_signed() * layout.size(part)
            return join([offset + known, pointer[width:]])

        return self._lanewise(type, compute, base, *indices)

    def intrinsic(
        self,
        name: str,
        *arguments: Value,
        returns: Type = VOID,
        overloads: Sequence[Type] = (),
        **options: Any,
    ) -> Value:
        alignment = re.search(r"align (\d+)", " ".join(options.get("argument_attributes", ())))
        stated, later = returns, options.get("later", ())
        if all(self.bits(value).constant == 0 for value in later):
            later = ()
        if name.startswith("llvm.") and (
            options.get("by_name") or name.startswith(("llvm.nvvm.", "llvm.amdgcn."))
        ):
            full_name = ".".join([name, *(type.mangled for type in overloads)])
            call = restated(self, Call(full_name, returns, [(value, "") for value in arguments]), later)
            name = call.signature.name if call.signature else name
            returns = call.returns
            arguments = tuple(value for value, _ in call.arguments)
        value = self.perform(name, arguments, returns, int(alignment[1]) if alignment else 1)
        if promise := re.search(r"range\(i\d+ (-?\d+), (-?\d+)\)", options.get("result_attributes", "")):
            self.promise_range(value, int(promise[1]), int(promise[2]))
        return value if returns is stated else self.cast("bitcast", value, stated)

    def perform(self, name: str, arguments: Sequence[Value], returns: Type, alignment: int = 1) -> Value:
        # A string of metadata, such as a rounding mode, becomes a part of the name.
        name = ".".join(
            [
                name,
                *(
                    each.text[2:-1]
                    for each in arguments
                    if isinstance(each, Constant) and each.type is METADATA and each.text[1] == '"'
                ),
            ]
        )
        arguments = [value for value in arguments if value.type is not METADATA]
        operands = [list(self.parts(value)) for value in arguments]
        types = [value.type for value in arguments]
        name = name.removeprefix("llvm.") if name.startswith(("llvm.nvvm.", "llvm.amdgcn.")) else name
        return self.returned(
            returns, perform(self.code, Instruction(name, operands, types, returns, alignment=alignment))
        )

    def returned(self, type: Type, results: Sequence[Bits]) -> Value:
        """A meaning gives either one value for each scalar, or the same bits in other pieces."""
        widths = self.shapes.widths(type)
        if len(results) == len(widths):
            return Held(type, [result.resize(width) for result, width in zip(results, widths, strict=True)])
        return Held(type, join(results).resize(sum(widths)).cut(widths))

    def promise_range(self, value: Value, lower: int, upper: int) -> None:
        for lane in self.parts(value):
            holds = (lane - lower).test("ult", upper - lower)
            message = f"its value is {{0}}, but it promises the range from {lower} up to {upper}"
            self.code.promise(holds, message, lane, hint="widen the range, or launch within it")

    def asm(
        self, text: str, constraints: str, *arguments: Value, returns: Type = VOID, side_effects: bool = True
    ) -> Value:
        outputs = returns.fields if isinstance(returns, StructType) else [returns] * (returns is not VOID)
        widths = [sum(self.shapes.widths(type)) for type in outputs]
        results = run_assembly(self.code, text, constraints, list(map(self.bits, arguments)), widths)
        return Held(returns, join(results).cut(self.shapes.widths(returns)))
