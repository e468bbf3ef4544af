"""Ampere's asynchronous copies from global to shared memory, a few bytes for each thread."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import INDEX_ATTR, MEMREF, SHARED_SPACE
from translator.dialects.higher import nvgpu
from translator.dialects.memref.access import check_place
from translator.dialects.nvgpu.types import COPY_TOKEN
from translator.dialects.nvvm.chips import AMPERE
from translator.ir.operation import Value
from translator.ir.types import I32, INDEX, PointerType
from translator.opdef import fields
from translator.opdef.kinds import Int
from translator.support.problems import Problem, brief

_GLOBAL = PointerType(1)


@nvgpu.op("device_async_copy", needs=AMPERE)
class Copy(ConvertedOp):
    """Start copying 4, 8 or 16 bytes. With `src_elements`, only so many are read, and the rest become zeros."""

    syntax = (
        "{src}[{src_indices}], {dst}[{dst_indices}], {dst_elements} (, {src_elements})? {attrs}"
        " : {src.type} to {dst.type}"
    )
    dst, dst_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    src, src_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    dst_elements, src_elements = fields.attr("dstElements", INDEX_ATTR), fields.optional_operand(INDEX)
    bypass_l1, async_token = fields.flag("bypassL1"), fields.result(COPY_TOKEN)
    positional = "src src_indices dst dst_indices"

    @property
    def bits(self) -> int:
        return memref_type(self.dst).element.bits * self.dst_elements

    def verify(self) -> Iterator[Problem]:
        source, target = memref_type(self.src), memref_type(self.dst)
        yield from check_place(self.src, self.src_indices, (0, 1), "global")
        yield from check_place(self.dst, self.dst_indices, [SHARED_SPACE], "workgroup")
        if source.element is not target.element:
            yield Problem(
                f"{brief(source)} and {brief(target)} differ in their elements", code="type-mismatch"
            )
        for type in (source, target):
            if type.strides[-1:] not in ((), (1,)):
                yield Problem(f"the last stride of {brief(type)} must be 1", code="type-mismatch")
        if self.bits not in ((128,) if self.bypass_l1 else (32, 64, 128)):
            allowed = "16 bytes with bypassL1" if self.bypass_l1 else "4, 8 or 16 bytes"
            yield Problem(f"it copies {allowed}, not {self.bits / 8:g}", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> Value:
        target = Descriptor(rewriter, self.dst).address(self.dst_indices)
        source = Descriptor(rewriter, self.src).address(self.src_indices).cast("addrspacecast", _GLOBAL)
        count = self.src_elements and Expr(rewriter, self.src_elements).resize(I32)
        size = (count * memref_type(self.src).element.bits >> 3).value if count else None
        cache = "cg" if self.bypass_l1 else "ca"
        rewriter.op(
            "nvvm.cp.async.shared.global", target.value, source.value, size, size=self.bits // 8, cache=cache
        )
        return rewriter.constant(0, I32)  # the hardware keeps the order that a token only shows


@nvgpu.op("device_async_create_group", needs=AMPERE)
class CreateGroup(ConvertedOp):
    """Make one group of all copies that this thread has started since the last group."""

    syntax = "{input_tokens} {attrs}"
    input_tokens, async_token = fields.variadic_operand(COPY_TOKEN), fields.result(COPY_TOKEN)

    def convert(self, rewriter: Rewriter) -> Value:
        rewriter.op("nvvm.cp.async.commit.group")
        return rewriter.constant(0, I32)


@nvgpu.op("device_async_wait", needs=AMPERE)
class Wait(ConvertedOp):
    """Wait until at most `num_groups` of this thread's groups of copies are unfinished."""

    syntax = "{async_dependencies} {attrs}"
    async_dependencies = fields.operand(COPY_TOKEN)
    num_groups = fields.attr("numGroups", Int(I32, range(1 << 31)), default=0)

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op("nvvm.cp.async.wait.group", pending=self.num_groups)
