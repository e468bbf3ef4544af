"""Launching a kernel from the host, through MLIR's runtime wrappers."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.gpu import gpu
from translator.dialects.gpu.embedding import Embedding
from translator.ir.operation import Op, Value
from translator.ir.types import I32, I64, PTR, VOID, FunctionType, IntType, Type, is_storable
from translator.lowering.constants import Constant, i32, i64, zero
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, flag, operand, optional_operand, optional_result, variadic_operand
from translator.opdef.kinds import SYMBOL_PATH
from translator.opdef.scope import Scope
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

_SIZE = I32 | I64
_TOKEN = Type("!gpu.async.token")


class _Arguments(Element):
    """`args(%a : i32, %b : f32)`, or nothing."""

    placed = ("arguments",)

    def read(self, reader: OpReader) -> bool:
        def argument() -> tuple[Value, Type]:
            value = reader.value()
            reader.cursor.expect(":")
            return value, reader.cursor.type()

        if reader.cursor.accept("args"):
            pairs = reader.cursor.bracketed("()", argument)
            reader.draft.values["arguments"] = [value for value, _ in pairs]
            reader.draft.types["arguments"] = [type for _, type in pairs]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, LaunchKernel)
        listed = ", ".join(f"{writer.value(value)} : {value.type}" for value in op.arguments)
        return f"args({listed})" if listed else ""


class _Tokens(Element):
    """`async [%token, ...]`. It is only read so that host code that is left out may have it."""

    placed = ("dependencies",)

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept("async"):
            reader.draft.types["token"] = [_TOKEN]
        if reader.cursor.sees("["):
            tokens = reader.draft.values["dependencies"] = reader.cursor.bracketed("[]", reader.value)
            reader.draft.types["dependencies"] = [_TOKEN] * len(tokens)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ""  # an op that has tokens is never verified


@gpu.op("launch_func")
class LaunchKernel(LoweredOp):
    """Run a kernel on a grid of blocks. With a `stream` it only queues the launch; without, it waits for the end."""

    syntax = (
        "{tokens} (<{stream} : {stream.type}>)? {kernel} (clusters in ({cluster_x}, {cluster_y}, {cluster_z}))? "
        "blocks in ({grid_x}, {grid_y}, {grid_z}) threads in ({block_x}, {block_y}, {block_z}) (: {grid_x.type})? "
        "(dynamic_shared_memory_size {shared_bytes})? {argument_list} {attrs}"
    )
    kernel = attr("kernel", SYMBOL_PATH)
    dependencies = variadic_operand(_TOKEN)  # `--gpu-to-llvm` turns tokens into a stream
    token = optional_result(_TOKEN)
    grid_x, grid_y, grid_z = operand(_SIZE), operand(same_as="grid_x"), operand(same_as="grid_x")
    block_x, block_y, block_z = (operand(same_as="grid_x") for _ in range(3))
    cluster_x, cluster_y, cluster_z = (optional_operand(same_as="grid_x") for _ in range(3))
    shared_bytes = optional_operand(I32)
    arguments = variadic_operand()
    stream = optional_operand(PTR)
    cooperative = flag(
        "cooperative", since=24
    )  # all blocks run at once, so that they can wait for each other
    tokens, argument_list = _Tokens(), _Arguments()

    @property
    def cluster(self) -> list[Value]:
        return [size for size in (self.cluster_x, self.cluster_y, self.cluster_z) if size]

    def verify(self) -> Iterator[Problem]:
        if len(self.kernel.nested) != 1:
            yield Problem("it names its kernel as @module::@kernel", code="invalid-attribute")
        if self.dependencies or self.token:
            yield Problem(
                "it cannot wait for tokens", hint="run mlir-opt --gpu-to-llvm, which passes a stream"
            )
        if len(self.cluster) not in (0, 3):
            yield Problem("a cluster has three sizes", code="operand-count")
        for value in self.arguments:
            if not is_storable(value.type):
                yield Problem(f"a kernel cannot take {brief(value.type)}", code="type-mismatch")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        name = self.kernel.name
        holder = scope.symbols.get(name)
        if holder is None or holder.name not in ("gpu.binary", "gpu.module"):
            hint = did_you_mean(name, scope.symbols) if holder is None else None
            message = f"there is no gpu.binary or gpu.module @{brief(name)}"
            yield Problem(message, code="undefined-symbol", hint=hint, at=f"@{name}")
        elif (holder := holder.properties.get("_source", holder)).regions and self.kernel.nested:
            yield from self._check_kernel(
                {op.symbol: op for op in holder.regions[0].blocks[0].ops if op.symbol}
            )

    def _check_kernel(self, symbols: dict[str, Op]) -> Iterator[Problem]:
        [name] = self.kernel.nested[:1]
        if name not in symbols:
            message = f"@{brief(self.kernel.name)} has no kernel @{brief(name)}"
            yield Problem(message, code="undefined-symbol", hint=did_you_mean(name, symbols), at=f"@{name}")
        elif isinstance(type := symbols[name].properties.get("function_type"), FunctionType):
            # The host has one kind of pointer, whatever address space the kernel gives it.
            wanted, given = (
                ["ptr" if each.llvm.startswith("ptr") else str(each) for each in types]
                for types in (type.parameters, [value.type for value in self.arguments])
            )
            if wanted != given:
                message = (
                    f"@{brief(name)} takes ({brief(', '.join(wanted))}), not ({brief(', '.join(given))})"
                )
                yield Problem(message, code="type-mismatch", at="args")

    def _call(self, ir: Emitter, name: str, *arguments: Value, returns: Type = VOID) -> Value:
        ir.module.declare_intrinsic(name, FunctionType(returns, [value.type for value in arguments]), self)
        return ir.instruction(returns, f"call {returns.llvm} @{name}({ir.typed(*arguments)})")

    def _pack_arguments(self, ir: Emitter, size_type: Type) -> Value:
        """An array on the stack with a pointer to a copy of each argument."""
        structs = ir.module.numbered_structs
        struct = f"%{len(structs)}"
        structs.append(f"{{ {', '.join(value.type.llvm for value in self.arguments)} }}")
        copies = ir.instruction(PTR, f"alloca {struct}")
        array = ir.instruction(PTR, f"alloca ptr, {size_type.llvm} {len(self.arguments)}")
        for index, value in enumerate(self.arguments):
            copy = ir.instruction(
                PTR, f"getelementptr inbounds nuw {struct}, {ir.typed(copies, i32(0), i32(index))}"
            )
            ir.statement(f"store {ir.typed(value, copy)}")
            ir.statement(f"store {ir.typed(copy, ir.address(PTR, array, [i32(index)], PTR))}")
        return array

    def lower(self, ir: Emitter) -> None:
        embedding, name = ir.module.state(Embedding), self.kernel.name
        size_type = IntType(ir.module.layout.pointer_bits(PTR))
        widening = "zext" if self.grid_x.type.bits < size_type.bits else "trunc"
        sizes = [ir.cast(widening, size, size_type) for size in self.operands[: 6 + len(self.cluster)]]
        grid, block, cluster = sizes[:3], sizes[3:6], sizes[6:]
        # The reference lets the stack grow with each launch, until a long loop overflows it.
        stack = ir.target and ir.intrinsic("llvm.stacksave", returns=PTR, overloads=[PTR])
        arguments = self._pack_arguments(ir, size_type)
        handle = ir.instruction(PTR, f"load ptr, ptr {embedding.handle(name)}")
        kernel_name = Constant(PTR, embedding.kernel_name(name, self.kernel.nested[0]))
        function = self._call(ir, "mgpuModuleGetFunction", handle, kernel_name, returns=PTR)
        stream = self.stream or self._call(ir, "mgpuStreamCreate", returns=PTR)
        rest = self.shared_bytes or i32(0), stream, arguments, zero(PTR)
        if self.cooperative:
            cluster = cluster or [zero(size_type)] * 3
            self._call(ir, "mgpuLaunchKernelCooperative", function, *grid, *cluster, *block, *rest)
        elif cluster:
            self._call(ir, "mgpuLaunchClusterKernel", function, *cluster, *grid, *block, *rest)
        else:
            self._call(ir, "mgpuLaunchKernel", function, *grid, *block, *rest, i64(len(self.arguments)))
        if not self.stream:
            self._call(ir, "mgpuStreamSynchronize", stream)
            self._call(ir, "mgpuStreamDestroy", stream)
        if stack:
            ir.intrinsic("llvm.stackrestore", stack, overloads=[PTR])
