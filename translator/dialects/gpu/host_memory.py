"""What host code does with a GPU's memory. Each op calls a wrapper of MLIR's runtime."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.descriptors import Descriptor, bytes_of, is_contiguous, memref_type, pointer_type
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp, check_passed, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, MEMREF, UNRANKED_MEMREF
from translator.convert.unranked import Unranked
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import check_host
from translator.dialects.gpu.streams import Asynchronous
from translator.dialects.gpu.tokens import ASYNC_TOKEN
from translator.dialects.memref.heap import check_copy
from translator.dialects.memref.storage import Allocation
from translator.ir.operation import Value
from translator.ir.types import I8, I32, I64, INDEX, PTR, IntType
from translator.opdef import fields
from translator.support.problems import Problem, brief


def _check_contiguous(*memrefs: Value) -> Iterator[Problem]:
    for each in memrefs:
        if not is_contiguous(memref_type(each)):
            hint = "move it through a row-major memref"
            yield Problem(
                f"the elements of {brief(each.type)} may have gaps", code="type-mismatch", hint=hint
            )


def _start(memory: Descriptor) -> Value:
    return memory.address().cast("addrspacecast", PTR).value


@gpu.op("alloc")
class Alloc(Asynchronous, Allocation):
    """Room in the GPU's memory or, with `host_shared`, in memory that the host can use too."""

    syntax = "{tokens} {host_shared} ({dynamic_sizes}) ([{symbol_operands}])? {attrs} : {memref.type}"
    operand_order = "async_dependencies dynamic_sizes symbol_operands"
    host_shared = fields.flag("hostShared")
    async_token = fields.optional_result(ASYNC_TOKEN)

    def convert(self, rewriter: Rewriter) -> list[Value]:
        type, (sizes, strides, count) = memref_type(self.memref), self.extents(rewriter)
        arguments = bytes_of(type.element, count).resize(I64).value, rewriter.constant(self.host_shared, I8)
        made: list[Value] = []
        token = self.queue(
            rewriter,
            lambda stream: made.append(
                rewriter.call("mgpuMemAlloc", arguments[0], stream, arguments[1], returns=PTR)
            ),
        )
        start = Expr(rewriter, made[0]).cast("addrspacecast", pointer_type(rewriter, type))
        return [self.pack(start, start, sizes, strides), *token]


@gpu.op("dealloc")
class Dealloc(Asynchronous):
    """Free what gpu.alloc gave."""

    syntax = "{tokens} {memref} {attrs} : {memref.type}"
    memref, async_token = fields.operand(MEMREF), fields.optional_result(ASYNC_TOKEN)
    positional = "memref"

    def convert(self, rewriter: Rewriter) -> list[Value]:
        allocated = Descriptor(rewriter, self.memref).allocated().cast("addrspacecast", PTR)
        return self.queue(rewriter, lambda stream: rewriter.call("mgpuMemFree", allocated.value, stream))


@gpu.op("memcpy")
class Copy(Asynchronous):
    """Copy between memrefs of the host or of the GPU, whose elements must be contiguous."""

    syntax = "{tokens} {dst}, {src} : {dst.type}, {src.type} {attrs}"
    dst, src = fields.operand(MEMREF), fields.operand(MEMREF)
    async_token = fields.optional_result(ASYNC_TOKEN)
    positional = "dst src"

    def verify(self) -> Iterator[Problem]:
        yield from check_copy(self.src, self.dst)
        yield from _check_contiguous(self.src, self.dst)

    def convert(self, rewriter: Rewriter) -> list[Value]:
        target, source = Descriptor(rewriter, self.dst), Descriptor(rewriter, self.src)
        arguments = (
            _start(target),
            _start(source),
            bytes_of(source.type.element, source.count()).resize(I64).value,
        )
        return self.queue(rewriter, lambda stream: rewriter.call("mgpuMemcpy", *arguments, stream))


@gpu.op("memset")
class Fill(Asynchronous):
    """Fill a contiguous memref of the GPU with a value of 16 or 32 bits."""

    syntax = "{tokens} {dst}, {value} : {dst.type}, {value.type} {attrs}"
    dst, value = fields.operand(MEMREF), fields.operand(CONVERTIBLE)
    async_token = fields.optional_result(ASYNC_TOKEN)
    positional, number_types = "dst value", {"value": "dst"}

    def verify(self) -> Iterator[Problem]:
        yield from check_passed([self.value], [memref_type(self.dst).element], "the memref holds")
        yield from _check_contiguous(self.dst)

    def convert(self, rewriter: Rewriter) -> list[Value]:
        target, value = Descriptor(rewriter, self.dst), Expr(rewriter, self.value)
        if (bits := value.type.bits) not in (16, 32):
            message = f"MLIR's runtime fills only with 16 or 32 bits, not with {brief(self.value.type)}"
            raise Problem(message, code="unsupported", hint="fill it in a kernel, or with gpu.memcpy")
        arguments = _start(target), value.bitcast(IntType(bits)).value, target.count().resize(I64).value
        return self.queue(rewriter, lambda stream: rewriter.call(f"mgpuMemset{bits}", *arguments, stream))


class Registration(ConvertedOp):
    wrapper = ""
    syntax = "{value} {attrs} : {value.type}"
    value = fields.operand(UNRANKED_MEMREF)

    def convert(self, rewriter: Rewriter) -> None:
        check_host(rewriter)
        memory = Unranked(rewriter, self.value)
        size = bytes_of(memory.type.element, constant(rewriter, 1, INDEX))
        rewriter.call(
            self.wrapper, memory.rank().resize(I64).value, memory.descriptor().value, size.resize(I64).value
        )


for mnemonic, wrapper, doc in (
    ("host_register", "mgpuMemHostRegisterMemRef", "Let kernels use a memref of the host."),
    ("host_unregister", "mgpuMemHostUnregisterMemRef", "Undo gpu.host_register."),
):
    gpu.add(mnemonic, variant(Registration, wrapper=wrapper), doc=doc)


@gpu.op("set_default_device")
class SetDevice(ConvertedOp):
    """Choose the GPU that this thread's later work goes to."""

    syntax = "{attrs} {dev_index}"
    dev_index = fields.operand(I32)

    def convert(self, rewriter: Rewriter) -> None:
        check_host(rewriter)
        rewriter.call("mgpuSetDefaultDevice", self.dev_index)
