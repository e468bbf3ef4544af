"""Compiles one kernel, with the functions that it calls, to the host's machine code."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.instructions.constant_values import constant_of
from translator.dialects.llvm.module.globals import SHARED_SPACE, Global, returned_value
from translator.ir.attributes import DenseElements
from translator.ir.data_layout import round_up
from translator.ir.operation import Op, Value
from translator.ir.types import Type
from translator.lowering.constants import Constant
from translator.lowering.module import ModuleBuilder
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.control_flow import ControlFlow
from translator.simulator.code.emitter import Scope
from translator.simulator.code.ops import simulate_op
from translator.simulator.code.pointers import space_of
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import Build, ThreadCode, generic
from translator.simulator.code.values import Shapes
from translator.simulator.code.variables import ARGUMENTS, SharedLayout, Variables, region_start
from translator.simulator.native.jit import MachineCode
from translator.simulator.runtime import fibers, memory
from translator.simulator.runtime.state import RANK_SHIFT, Space, Special
from translator.targets.limits import shared_memory_bytes

_BYTES_FOR_EACH_LINE = 16  # unoptimised code may give each value a place on the stack
_ROOM_TO_RECURSE = 1 << 18
_ADDRESS_OPS = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast")
_READING_OPS = ("llvm.load", "llvm.ptrtoint", "llvm.inline_asm", "llvm.call_intrinsic", "nvvm.")


class Slot(NamedTuple):
    """Where a kernel's parameter lies in region 0. `type` is what it holds, or what a `byval` pointer points to."""

    offset: int
    type: Type
    is_copied: bool


def _may_write(function: Function, pointer: Value) -> bool:
    derived = {pointer}
    for op in function.walk():
        if not derived.isdisjoint(op.operands):
            if op.name in _ADDRESS_OPS:
                derived.update(op.results)
            elif not op.name.startswith(_READING_OPS):
                return True
    return False


def parameter_slots(kernel: Function, shapes: Shapes) -> list[Slot]:
    slots, end = [], ARGUMENTS
    for index, type in enumerate(kernel.type.parameters):
        copied = kernel.copied_type(index)
        slots.append(Slot(round_up(end, 128 if copied else 8), copied or type, copied is not None))
        end = slots[-1].offset + shapes.layout.size(copied or type)
    return slots


class Program:
    """`entry` is the address of the kernel's code, and `stack_bytes` bounds what its functions need together."""

    def __init__(
        self, module: ModuleBuilder, shapes: Shapes, variables: Variables, kernel: Function, build: Build
    ) -> None:
        self.build = build
        self._module = module
        self._shapes = shapes
        self._variables = variables
        self._addressed: dict[Function, None] = {}
        symbols = list(self._reached(kernel))
        functions = [each for each in symbols if isinstance(each, Function) and each.body.blocks]
        shared = [each for each in symbols if isinstance(each, Global) and each.address_space == SHARED_SPACE]
        self.shared = SharedLayout(
            shared, shapes.layout, build.target, shared_memory_bytes(build.target.chip)
        )
        self.has_local_memory = False
        build.dynamic_offset = self.shared.dynamic_offset
        self._numbers = {function: index for index, function in enumerate(functions)}
        self._frames = [0] * len(functions)
        texts = [self._define(function) for function in functions]
        texts.append(self._entry(kernel))
        texts += [f"@frame{index} = private constant i64 {size}" for index, size in enumerate(self._frames)]
        self.stack_bytes = round_up(sum(self._frames) + _ROOM_TO_RECURSE * (len(functions) > 1), 4096) + 64
        self._code = MachineCode("\n".join(texts), optimises=False)
        self.entry = self._code.address("entry")

    def _reached(self, kernel: Function) -> Iterator[Op]:
        pending: list[Op] = [kernel]
        seen = set(pending)
        for symbol in pending:
            yield symbol
            for op in symbol.walk():
                self.build.follows_sums |= "wgmma.mma_async" in getattr(op, "text", op.name)
                self.build.sets_mode |= op.properties.get("intrin") == "llvm.amdgcn.s.setreg"
                name = op.properties.get("callee") or op.properties.get("global_name")
                found = self._module.symbols.get(name) if isinstance(name, str) else None
                if isinstance(found, Function) and found.body.blocks and op.name == "llvm.mlir.addressof":
                    self._addressed[found] = None
                if isinstance(found, Function | Global) and found not in seen:
                    seen.add(found)
                    pending.append(found)

    # Symbols

    def addressed_functions(self) -> Sequence[Function]:
        return list(self._addressed)

    def address(self, code: ThreadCode, symbol: Op) -> Bits:
        if symbol not in self.shared.offsets:
            return number(self._variables.address(symbol, self._initial_bytes), 64)
        offset = number(self.shared.offsets[symbol], RANK_SHIFT)
        return join([offset, code.special(Special.RANK, 8) if code.target.chip.sm >= 90 else number(0, 8)])

    def _initial_bytes(self, variable: Global) -> bytes:
        value = variable.value
        if variable.initializer.blocks:
            scope = Scope(self._module, variable, ThreadCode(self.build), self._shapes, self)
            for op in variable.initializer.blocks[0].ops[:-1]:
                simulate_op(scope, op)
            returned = returned_value(variable.initializer)
            assert returned is not None
            return self._as_bytes(variable.type, scope.parts(returned))
        if value is None or (isinstance(value, DenseElements) and value.values == (0,)):
            return b""
        return self._constant_bytes(constant_of(value, variable.type, self._symbol_constant))

    def _symbol_constant(self, name: str, type: Type) -> Constant:
        return Constant(type, self._variables.address(self._module.symbols[name], self._initial_bytes))

    def _constant_bytes(self, constant: Constant) -> bytes:
        """An array goes member by member, since it may have more scalars than a value may."""
        if isinstance(constant.value, tuple) and (element := getattr(constant.type, "element", None)):
            size = self._shapes.layout.size(element)
            if element.bits in (0, 8 * size):
                return b"".join([self._constant_bytes(each).ljust(size, b"\0") for each in constant.value])
        if constant.is_zero or constant.is_undefined:
            return b""
        return self._as_bytes(constant.type, self._shapes.of_constant(constant))

    def _as_bytes(self, type: Type, parts: Sequence[Bits]) -> bytes:
        packed = self._shapes.packed(type, parts)
        if packed.width and packed.constant is None:
            raise unmodelled("this initial value")
        return (packed.constant or 0).to_bytes((packed.width + 7) // 8, "little")

    # Functions

    def _types(self, code: ThreadCode, widths: Sequence[int]) -> list[str]:
        return [type for _, type in code.received(widths)[1]]

    def _invoke(self, code: ThreadCode, function: Function, arguments: Sequence[Bits]) -> list[Bits]:
        types = self._types(code, [argument.width for argument in arguments])
        listed = "".join(
            [f", {type} {text}" for type, text in zip(types, code.passed(arguments), strict=True)]
        )
        results, names = code.received(self._shapes.widths(function.type.result))
        returned = f"{{{', '.join([type for _, type in names])}}}"
        call = code.emit(f"call {returned} @f{self._numbers[function]}(i64 %m, i64 %box{listed})")
        code.lines += [
            f"{name} = extractvalue {returned} {call}, {index}" for index, (name, _) in enumerate(names)
        ]
        return results

    def call(self, code: ThreadCode, function: Function, arguments: Sequence[Bits]) -> list[Bits]:
        if function.type.variadic:
            raise unmodelled("a function with variable arguments")
        code.build.sites.waits += 1  # the callee may wait
        frame = code.word(f"load i64, ptr @frame{self._numbers[function]}", 64)
        saved = code.call(fibers.save_stack)
        code.call(fibers.enter_call, code.site(), frame)
        results = self._invoke(code, function, arguments)
        code.call(fibers.leave_call, frame, saved)
        if code.block:
            code.enter(code.block)
        return results

    def _entry(self, kernel: Function) -> str:
        code = ThreadCode(self.build)
        base, arguments = code.machine_field("parameters"), []
        for slot, type in zip(parameter_slots(kernel, self._shapes), kernel.type.parameters, strict=True):
            if slot.is_copied:
                arguments.append(number(region_start(0) + slot.offset, self._shapes.widths(type)[0]))
            else:
                bits = code.read(code.pointer(base + slot.offset), self._shapes.stored_bits(type))
                arguments += self._shapes.unpacked(type, bits)
        self._invoke(code, kernel, arguments)
        return "\n".join(["define void @entry(i64 %m, i64 %box) {", *map(str, code.lines), "ret void", "}"])

    def _own_copy(self, code: ThreadCode, pointer: Value, address: Bits, copied: Type) -> Bits:
        size = self._shapes.layout.size(copied)
        space = space_of(code, pointer.type)
        offset = code.call(fibers.allocate, code.site(), size, 16)
        code.call(memory.move_memory, code.site(), Space.LOCAL, offset, space, address, size)
        self.has_local_memory = True
        return (offset if space == Space.LOCAL else generic(Space.LOCAL, offset)).resize(address.width)

    def _define(self, function: Function) -> str:
        code = ThreadCode(self.build)
        shapes = self._shapes
        entry = function.body.blocks[0]
        scope = Scope(self._module, function, code, shapes, self)
        parameters = []
        code.op = function
        for index, argument in enumerate(entry.arguments):
            scope.held[argument], names = code.received(shapes.widths(argument.type))
            parameters += [f", {type} {name}" for name, type in names]
            copied = function.copied_type(index)
            is_private = copied and space_of(code, argument.type) in (Space.GENERIC, Space.LOCAL)
            if copied and is_private and _may_write(function, argument):
                scope.held[argument] = [self._own_copy(code, argument, scope.held[argument][0], copied)]
        types = self._types(code, shapes.widths(function.type.result))
        returned = f"{{{', '.join(types)}}}"

        def leave(results: Sequence[Bits]) -> None:
            value = "zeroinitializer"
            for index, (type, text) in enumerate(zip(types, code.passed(results), strict=True)):
                value = code.emit(f"insertvalue {returned} {value}, {type} {text}, {index}")
            code.end_block(f"ret {returned} {value}")

        ControlFlow(scope, leave).emit(entry)
        self.has_local_memory |= any(op.name == "llvm.alloca" for op in function.walk())
        body = "\n".join(map(str, code.lines))
        self._frames[self._numbers[function]] = _BYTES_FOR_EACH_LINE * (
            body.count("\n") + len(parameters) + 16
        )
        head = (
            f"define internal {returned} @f{self._numbers[function]}(i64 %m, i64 %box{''.join(parameters)})"
        )
        return f"{head} nounwind {{\n{body}\n}}"
