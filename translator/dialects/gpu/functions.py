"""Kernels and device functions, with the memory that they are given."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from translator.convert.descriptors import (
    SIZES,
    STRIDES,
    advance,
    memref_type,
    pack,
    pack_static,
    pointer_type,
    stack_slot,
)
from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE, address_space, pass_hint
from translator.dialects.func.functions import FunctionLike, ReturnLike
from translator.dialects.func.signature import SignatureAndBody, read_parameters, write_parameters
from translator.dialects.gpu import gpu
from translator.dialects.gpu.chips import gpu_vendor, is_single_thread
from translator.dialects.memref.access import ALIGNMENT
from translator.dialects.memref.storage import WIDEST_ACCESS, check_row_major, shared_array
from translator.ir.attributes import Attribute, DenseArray, spell
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Argument, Op, Value
from translator.ir.types import I8, I32, INDEX, ArrayType, PointerType
from translator.opdef import fields
from translator.opdef.kinds import DICTIONARY, INT32_ARRAY, INT64, STRING, SYMBOL_NAME, ArrayOf
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Writer
from translator.syntax.op_reader import OpReader

_KINDS = ("workgroup", "private")
_SIZE_KEYS = ("known_block_size", "known_grid_size", "known_cluster_size")
_DYNAMIC_ARRAY = "__dynamic_shmem__0"
_MOST_THREADS = 1024  # in a block, on every chip
_GROUP_SEGMENT_SIZE = 28  # the offset of that field in HSA's hsa_kernel_dispatch_packet_t


class _SignatureAndMemory(SignatureAndBody):
    """Adds `workgroup(%a: memref<...>) private(%b: memref<...>) kernel`."""

    placed = (
        *SignatureAndBody.placed,
        *("kernel", "workgroup_attributions", "workgroup_attrib_attrs", "private_attrib_attrs"),
    )

    def read_clauses(self, reader: OpReader) -> list[BlockArgument]:
        found, attributes = [], reader.draft.attributes
        for kind in _KINDS:
            if reader.cursor.accept(kind):
                types, dictionaries, arguments = read_parameters(reader)
                if len(arguments) != len(types):
                    raise Problem(f"its {kind} memory needs %names", code="syntax")
                if any(dictionaries):
                    attributes[f"{kind}_attrib_attrs"] = dictionaries
                if kind == "workgroup":
                    attributes["workgroup_attributions"] = len(arguments)
                found += arguments
        if reader.cursor.accept("kernel"):
            attributes["gpu.kernel"] = True
        return found

    def write_clauses(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, GpuFunction)
        words = []
        for kind in _KINDS:
            if arguments := op.memory(kind):
                types, dictionaries = (
                    [each.type for each in arguments],
                    op.properties.get(f"{kind}_attrib_attrs"),
                )
                words.append(kind + write_parameters(types, dictionaries, arguments, writer))
        return " ".join(words + ["kernel"] * op.kernel)


@gpu.op("func")
class GpuFunction(FunctionLike):
    """A kernel or a device function. Its workgroup and private buffers are further arguments of its body."""

    terminators = "gpu.return or cf.br"
    syntax = "{sym_name} {signature_and_body}"
    signature_and_body = _SignatureAndMemory()
    sym_name = fields.attr("sym_name", SYMBOL_NAME, is_discardable=True)
    sym_visibility = fields.optional_attr("sym_visibility", STRING, is_discardable=True)
    kernel = fields.flag("gpu.kernel", clause="kernel", formerly=("kernel",), is_discardable=True)
    workgroup_attributions = fields.attr(
        "workgroup_attributions", INT64, default=0, is_discardable=True, always_written=True
    )
    workgroup_attrib_attrs, private_attrib_attrs = (
        fields.optional_attr("", ArrayOf(DICTIONARY)) for _ in _KINDS
    )
    known_block_size, known_grid_size, known_cluster_size = (
        fields.optional_attr(key, INT32_ARRAY, formerly=(f"gpu.{key}",)) for key in _SIZE_KEYS
    )

    @property
    def is_kernel(self) -> bool:
        return self.kernel or super().is_kernel

    @property
    def attributions(self) -> int:
        return max(len(self.body.blocks[0].arguments) - len(self.function_type.inputs), 0)

    def memory(self, kind: str) -> Sequence[Argument]:
        arguments = self.body.blocks[0].arguments[len(self.function_type.inputs) :]
        return (
            arguments[: self.workgroup_attributions]
            if kind == "workgroup"
            else arguments[self.workgroup_attributions :]
        )

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.kernel and self.function_type.outputs:
            yield Problem(
                "a kernel returns nothing", code="type-mismatch", hint="store the results in a memref"
            )
        for key in _SIZE_KEYS:
            sizes = self.properties.get(key, (1, 1, 1))
            if len(sizes) != 3 or min(sizes) < 1:
                yield Problem(f"'{key}' must be three positive sizes", code="out-of-range", at=key)
        if self._threads > _MOST_THREADS:
            message = (
                f"it cannot be launched: it has {self._threads} threads, and a block {_MOST_THREADS} at most"
            )
            yield Problem(message, code="launch-bounds", level="warning", at="known_block_size")

    @property
    def _threads(self) -> int:
        return math.prod(self.known_block_size or ())

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if not self.body.blocks:
            raise Problem("it needs a body", hint="declare a function with func.func private")
        yield from super().verify_in(scope)
        if not 0 <= self.workgroup_attributions <= self.attributions:
            raise Problem("the entry block lacks arguments for its workgroup memory", code="type-mismatch")
        for kind in _KINDS:
            for argument in self.memory(kind):
                yield from check_buffer(argument, kind)

    def llvm_attributes(self, rewriter: Rewriter) -> dict[str, Attribute]:
        attributes = super().llvm_attributes(rewriter)
        if is_single_thread(rewriter):
            if any(math.prod(self.properties.get(key, ())) > 1 for key in _SIZE_KEYS):
                raise Problem("the host runs one thread, which its known sizes rule out", code="wrong-chip")
        elif self.is_kernel:
            is_nvidia = gpu_vendor(rewriter) == "nvidia"
            block = self.known_block_size if self._threads <= _MOST_THREADS else None
            if block and not is_nvidia:
                attributes.setdefault("rocdl.reqd_work_group_size", DenseArray(I32, block))
                attributes.setdefault("rocdl.flat_work_group_size", f"{self._threads},{self._threads}")
            elif block and "nvvm.reqntid" not in attributes:  # PTX forbids having both
                attributes.setdefault("nvvm.maxntid", DenseArray(I32, block))
            if self.known_cluster_size and is_nvidia:
                attributes.setdefault("nvvm.cluster_dim", DenseArray(I32, self.known_cluster_size))
        return attributes

    def allocate_attributions(self, rewriter: Rewriter) -> list[Value]:
        buffers = []
        for kind in _KINDS:
            dictionaries, allocated = self.properties.get(f"{kind}_attrib_attrs", ()), []
            numbered = list(enumerate(self.memory(kind)))
            step = -1 if kind == "workgroup" else 1  # the module lists the globals that are added last first
            for place, argument in numbered[::step]:
                stated = dictionaries[place] if place < len(dictionaries) else {}
                alignment = ALIGNMENT.read(stated["llvm.align"]) if "llvm.align" in stated else None
                allocated.append(self._allocate(rewriter, kind, place, memref_type(argument), alignment))
            buffers += allocated[::step]
        return buffers

    def _allocate(
        self, rewriter: Rewriter, kind: str, place: int, type: MemRefType, alignment: int | None
    ) -> Value:
        count, pointer = math.prod(size or 0 for size in type.sizes), pointer_type(rewriter, type)
        if kind == "private":
            return pack_static(type, stack_slot(rewriter, type.element, count, pointer, alignment))
        array = ArrayType(count, rewriter.type(type.element))
        label = f"__wg_{self.sym_name}_{place}"
        if not alignment:
            rewriter.leave_alignment_open(label)
        start = shared_array(rewriter, label, array, "internal", alignment)
        return pack_static(type, start.cast("addrspacecast", pointer))


def check_buffer(argument: Value, kind: str) -> Iterator[Problem]:
    type = argument.type
    if not isinstance(type, MemRefType) or type not in MEMREF or not type.has_static_shape:
        message = f"its {kind} memory must be memrefs of static shape, not {brief(type)}"
        yield Problem(message, code="type-mismatch", hint=pass_hint(type), at=argument.name)
    elif spell(type.space).startswith("#gpu.") and spell(type.space) != f"#gpu.address_space<{kind}>":
        message = f"its {kind} memory cannot be in {spell(type.space)}"
        yield Problem(message, code="type-mismatch", at=argument.name)
    else:
        yield from check_row_major(type)


@gpu.op("return")
class Return(ReturnLike):
    """Leave a gpu.func."""

    function_name = "gpu.func"


@gpu.op("dynamic_shared_memory")
class DynamicSharedMemory(ConvertedOp):
    """The workgroup memory whose size is given at launch."""

    syntax = "{attrs} : {result_memref.type}"
    result_memref = fields.result(MEMREF)

    def verify(self) -> Iterator[Problem]:
        type = memref_type(self.result_memref)
        if (
            type is not MemRefType([None], I8, None, type.space)
            or address_space(type.space, None) != SHARED_SPACE
        ):
            message = f"the result must be memref<?xi8, #gpu.address_space<workgroup>>, not {brief(type)}"
            yield Problem(message, code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        is_nvidia = gpu_vendor(rewriter) == "nvidia"
        rewriter.leave_alignment_open(_DYNAMIC_ARRAY)
        start = shared_array(rewriter, _DYNAMIC_ARRAY, ArrayType(0, I8), "external", WIDEST_ACCESS)
        if is_nvidia:
            size = rewriter.op("nvvm.read.ptx.sreg.dynamic.smem.size", result=I32)
        else:
            # The dispatch packet has the size of all LDS under every ABI, and the dynamic part comes last.
            packet = rewriter.op(
                "llvm.call_intrinsic", intrinsic="llvm.amdgcn.dispatch.ptr", result=PointerType(4)
            )
            field = advance(Expr(rewriter, packet), I8, constant(rewriter, _GROUP_SEGMENT_SIZE, INDEX))
            total = field.apply("load", result=I32, invariant=True)
            size = (total - start.apply("ptrtoint", result=I32)).value
        extents = {
            (SIZES, 0): Expr(rewriter, size).resize(rewriter.index_type),
            (STRIDES, 0): constant(rewriter, 1, INDEX),
        }
        return pack(memref_type(self.result_memref), start, start, 0, extents)
