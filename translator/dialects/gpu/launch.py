"""Launching a kernel from the host, through MLIR's runtime wrappers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.dialects.gpu import gpu
from translator.dialects.gpu.embedding import Embedding
from translator.dialects.gpu.kernels import Kernel, Parameter, kernels_of
from translator.dialects.gpu.tokens import ASYNC_TOKEN, Tokens
from translator.ir.operation import Op, Value
from translator.ir.types import (
    I32,
    I64,
    INDEX,
    PTR,
    VOID,
    FunctionType,
    IntType,
    Signature,
    Type,
    TypeSet,
    is_storable,
)
from translator.ir.typesets import POINTER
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

if TYPE_CHECKING:
    from translator.convert.rewriter import Rewriter

_SIZE = INDEX | I32 | I64
_ARGUMENT = TypeSet("a type that a kernel can take", is_storable)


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


@gpu.op("launch_func")
class LaunchKernel(LoweredOp):
    """Run a kernel on a grid of blocks. With a `stream` or a token it only queues the launch; otherwise it waits."""

    syntax = (
        "{tokens} (<{stream} : {stream.type}>)? {kernel} (clusters in ({cluster_x}, {cluster_y}, {cluster_z}))? "
        "blocks in ({grid_x}, {grid_y}, {grid_z}) threads in ({block_x}, {block_y}, {block_z}) (: {grid_x.type})? "
        "(dynamic_shared_memory_size {shared_bytes})? {argument_list} {attrs}"
    )
    kernel = attr("kernel", SYMBOL_PATH)
    dependencies, token = variadic_operand(ASYNC_TOKEN), optional_result(ASYNC_TOKEN)
    grid_x, grid_y, grid_z = (
        operand(_SIZE),
        operand(_SIZE, same_as="grid_x"),
        operand(_SIZE, same_as="grid_x"),
    )
    block_x, block_y, block_z = (operand(_SIZE, same_as="grid_x") for _ in range(3))
    cluster_x, cluster_y, cluster_z = (optional_operand(_SIZE, same_as="grid_x") for _ in range(3))
    shared_bytes = optional_operand(I32)
    arguments = variadic_operand(_ARGUMENT)
    stream = optional_operand(PTR)
    # All blocks run at once, so that they can wait for each other.
    cooperative = flag("cooperative", since=24)
    tokens, argument_list = Tokens("dependencies", "token"), _Arguments()
    leaves_region = False

    @property
    def is_converted(self) -> bool:  # type: ignore[override]
        """A launch with indexes, memrefs or tokens first becomes one with only LLVM's types."""
        return not all(type.llvm for type in (*self.shared.operand_types, *self.shared.result_types))

    @property
    def cluster(self) -> list[Value]:
        return [size for size in (self.cluster_x, self.cluster_y, self.cluster_z) if size]

    def verify(self) -> Iterator[Problem]:
        if len(self.kernel.nested) != 1:
            yield Problem("it names its kernel as @module::@kernel", code="invalid-attribute")
        if self.stream and (self.dependencies or self.token):
            yield Problem("it takes a stream or tokens, but not both")
        if len(self.cluster) not in (0, 3):
            yield Problem("a cluster has three sizes", code="operand-count")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        name, holder = self.kernel.name, scope.symbols.get(self.kernel.name)
        if holder is None or holder.name not in ("gpu.binary", "gpu.module"):
            hint = did_you_mean(name, scope.symbols) if holder is None else None
            hint = hint or "a gpu.module that has no target is left out, unless --device-target names a chip"
            message = f"there is no gpu.binary or gpu.module @{brief(name)}"
            raise Problem(message, code="undefined-symbol", hint=hint, at=f"@{name}")
        if kernel := self.find_kernel(holder):
            yield from self._check_arguments(kernel)

    def find_kernel(self, holder: Op) -> Kernel | None:
        """None where the kernel was compiled earlier, so that nothing is known of it."""
        [name], kernels = self.kernel.nested, kernels_of(holder)
        if kernels is not None and name not in kernels:
            message = f"@{brief(self.kernel.name)} has no kernel @{brief(name)}"
            raise Problem(message, code="undefined-symbol", hint=did_you_mean(name, kernels), at=f"@{name}")
        return kernels[name] if kernels else None

    def _check_arguments(self, kernel: Kernel) -> Iterator[Problem]:
        """A launch with higher types must fit the kernel as it was written, and any other as it was converted."""
        given = [value.type for value in self.arguments]
        written = kernel.source.properties.get("function_type")
        if self.is_converted and isinstance(written, Signature) and not all(each.llvm for each in given):
            wanted, fits = written.inputs, tuple(given) == written.inputs
        elif not self.is_converted and kernel.parameters is not None:
            wanted = tuple([parameter.type for parameter in kernel.parameters])
            fits = len(given) == len(wanted) and all(map(Parameter.takes, kernel.parameters, given))
        else:
            return
        if not fits:
            sides = (
                brief(", ".join("ptr" if each in POINTER else str(each) for each in side))
                for side in (wanted, given)
            )
            message = "@{} takes ({}), not ({})".format(brief(self.kernel.nested[0]), *sides)
            yield Problem(message, code="type-mismatch", at="args")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        from translator.dialects.gpu.launch_conversion import (
            convert_launch,  # lowered programs need none of it
        )

        return convert_launch(self, self.find_kernel(rewriter.symbols[self.kernel.name]), rewriter)

    def _call(self, ir: Emitter, name: str, *arguments: Value, returns: Type = VOID) -> Value:
        ir.module.declare_intrinsic(name, FunctionType(returns, [value.type for value in arguments]), self)
        return ir.instruction(returns, f"call {returns.llvm} @{name}({ir.typed(*arguments)})")

    def _pack_arguments(self, ir: Emitter, size_type: Type) -> Value:
        """An array on the stack with a pointer to a copy of each argument, or to the bytes of a byval one."""
        kernel = self.find_kernel(ir.module.symbols[self.kernel.name])
        parameters = kernel and kernel.parameters
        structs = ir.module.numbered_structs
        struct = f"%{len(structs)}"
        structs.append(f"{{ {', '.join(value.type.llvm for value in self.arguments)} }}")
        copies = ir.instruction(PTR, f"alloca {struct}")
        array = ir.instruction(PTR, f"alloca ptr, {size_type.llvm} {len(self.arguments)}")
        for index, value in enumerate(self.arguments):
            if parameters and parameters[index].copied and value.type in POINTER:
                copy = ir.cast("addrspacecast", value, PTR)
            else:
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
