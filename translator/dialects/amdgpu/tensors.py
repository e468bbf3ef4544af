"""gfx1250's tensor data mover, which copies a tile between global memory and LDS as a descriptor says.

A descriptor is four groups of registers. The first holds the two addresses, and the others the tile's layout.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from translator.convert.descriptors import Descriptor, memref_type
from translator.convert.expressions import Expr, constant, poison, vector_of
from translator.convert.op import ConvertedOp, check_passed, variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import MEMREF, SHARED_SPACE
from translator.dialects.amdgpu.common import padded, vectors
from translator.dialects.amdgpu.tensor_fields import (
    BARRIER,
    EARLY_TIMEOUT,
    ELEMENT_SIZE,
    HAS_BARRIER,
    ITERATES,
    PAD_AMOUNT,
    PAD_INTERVAL,
    PADS,
    SIZES,
    STRIDES,
    TILES,
)
from translator.dialects.higher import amdgpu
from translator.dialects.memref.access import check_place
from translator.dialects.memref.index_lists import DYNAMIC, IndexList, check_list, mixed
from translator.dialects.rocdl.chips import GFX125X
from translator.ir.attributes import Parameters
from translator.ir.operation import Op, Value
from translator.ir.types import (
    I1,
    I16,
    I32,
    I64,
    INDEX,
    DialectType,
    HandleType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, brief

_GROUPS = [VectorType(words, I32) for words in (4, 8, 4, 4)]
_MOST_DIMENSIONS = 5

DESCRIPTOR = HandleType("!amdgpu.tdm_descriptor", StructType(_GROUPS))


class TdmBaseType(DialectType):
    """`!amdgpu.tdm_base<f32>` or, with the type of its row numbers, `!amdgpu.tdm_gather_base<f32, i16>`."""

    def __init__(self, element: Type, index: Type | None = None) -> None:
        if element.bits not in (8, 16, 32, 64) or index not in (None, I16, I32):
            message = (
                "a base has elements of 8, 16, 32 or 64 bits, and one that gathers has indexes of i16 or i32"
            )
            raise Problem(message, code="invalid-type")
        self.element, self.index = element, index
        super().__init__(
            f"!amdgpu.tdm_gather_base<{element}, {index}>" if index else f"!amdgpu.tdm_base<{element}>"
        )

    def converted(self, convert: Callable[[Type], Type | None]) -> Type | None:
        return _GROUPS[0]


def _base_reader(count: int) -> Callable[[Parameters], Type]:
    def read(body: Parameters) -> Type:
        types = [each for each in body.positional if isinstance(each, Type)]
        if body.named or not len(types) == len(body.positional) == count:
            raise Problem(
                "write it as !amdgpu.tdm_base<f32> or !amdgpu.tdm_gather_base<f32, i16>", code="invalid-type"
            )
        return TdmBaseType(*types)

    return read


amdgpu.add_type("tdm_descriptor", DESCRIPTOR.read)
amdgpu.add_type("tdm_base", _base_reader(1))
amdgpu.add_type("tdm_gather_base", _base_reader(2))
_BASE = TypeSet("a !amdgpu.tdm_base", lambda type: isinstance(type, TdmBaseType) and not type.index)
_GATHER_BASE = TypeSet(
    "a !amdgpu.tdm_gather_base", lambda type: isinstance(type, TdmBaseType) and bool(type.index)
)


def _base_type(value: Value) -> TdmBaseType:
    assert isinstance(value.type, TdmBaseType)
    return value.type


class _Registers:
    """The words of a descriptor's groups, which start as zeros."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter, zero = rewriter, constant(rewriter, 0, I32)
        self._words = [[zero] * group.length for group in _GROUPS]

    def put(self, group: int, start: int, value: Expr | Value | int, bits: int = 1) -> None:
        """Set the field of so many bits that begins at bit `start`. It may run into the next word."""
        if isinstance(value, int):
            value = constant(self._rewriter, value, I64)
        wide = (value if isinstance(value, Expr) else Expr(self._rewriter, value)).resize(I64) & (
            1 << bits
        ) - 1
        word, shift = divmod(start, I32.bits)
        self._words[group][word] |= wide.resize(I32) << shift
        if shift + bits > I32.bits:
            self._words[group][word + 1] |= (wide >> I32.bits - shift).resize(I32)

    def group(self, number: int) -> Expr:
        return vector_of(self._words[number])


@amdgpu.op("make_dma_base", needs=GFX125X)
class MakeBase(ConvertedOp):
    """The addresses of a tile in global memory and in LDS."""

    syntax = "{global_}[{global_indices}], {lds}[{lds_indices}] {attrs} : {global_.type}, {lds.type} -> {base.type}"
    global_, global_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    lds, lds_indices = fields.operand(MEMREF), fields.variadic_operand(INDEX)
    base = fields.result(_BASE)

    def verify(self) -> Iterator[Problem]:
        yield from check_place(self.global_, self.global_indices, (0, 1), "global")
        yield from check_place(self.lds, self.lds_indices, [SHARED_SPACE], "workgroup")
        for memory in map(memref_type, (self.global_, self.lds)):
            if memory.element.bits != _base_type(self.base).element.bits:
                yield Problem(
                    f"{brief(memory)} does not hold the elements of {self.base.type}", code="type-mismatch"
                )

    def convert(self, rewriter: Rewriter) -> Value:
        registers, index = _Registers(rewriter), _base_type(self.base).index
        # These bits say that the descriptor is valid, and how it gathers.
        registers.put(0, 0, 1 | bool(index) << 30 | (index is I32) << 31, 32)
        registers.put(
            0, 32, Descriptor(rewriter, self.lds).address(self.lds_indices).cast("ptrtoint", I32), 32
        )
        address = Descriptor(rewriter, self.global_).address(self.global_indices)
        registers.put(0, 64, address.cast("ptrtoint", I64), 57)
        registers.put(0, 126, 2, 2)  # the type of descriptor that a tensor has
        return registers.group(0).value


@amdgpu.op("make_gather_dma_base", needs=GFX125X)
class MakeGatherBase(MakeBase):
    """The addresses of a tensor in global memory whose rows are picked by number, and of a tile in LDS."""

    base = fields.result(_GATHER_BASE)


_LAYOUT = (
    "globalSize {size_list} globalStride {stride_list} sharedSize {tile_list}"
    " (padShared({pad_amount} every {pad_interval}))? (workgroupMask {workgroup_mask} (earlyTimeout {early_timeout})?)?"
    " (atomicBarrier({atomic_barrier_address}[{atomic_barrier_indices}] : {atomic_barrier_address.type}))?"
    " (iterate {global_increment}, {lds_increment}, {iteration_count})? {attrs}"
)
_LAYOUT_OPERANDS = (
    "global_dynamic_sizes global_dynamic_strides shared_dynamic_sizes workgroup_mask early_timeout pad_amount"
    " pad_interval atomic_barrier_address atomic_barrier_indices global_increment lds_increment iteration_count"
)


@amdgpu.op("make_dma_descriptor", needs=GFX125X)
class MakeDescriptor(ConvertedOp):
    """Describe a tile of up to five dimensions. Its sizes and strides count elements, from the outermost on."""

    syntax = f"{{base}} {_LAYOUT} : {{base.type}} -> {{desc.type}}"
    operand_order = f"base {_LAYOUT_OPERANDS}"
    size_list = IndexList("global_dynamic_sizes", "global_static_sizes")
    stride_list = IndexList("global_dynamic_strides", "global_static_strides")
    tile_list = IndexList("shared_dynamic_sizes", "shared_static_sizes")
    base = fields.operand(_BASE)
    global_dynamic_sizes, global_dynamic_strides, shared_dynamic_sizes = (
        fields.variadic_operand(INDEX) for _ in range(3)
    )
    global_static_sizes, global_static_strides, shared_static_sizes = (
        fields.attr("", INT64_ARRAY) for _ in range(3)
    )
    workgroup_mask, early_timeout = fields.optional_operand(VectorType(16, I1)), fields.optional_operand(I1)
    pad_amount, pad_interval = fields.optional_operand(I32), fields.optional_operand(I32)
    atomic_barrier_address, atomic_barrier_indices = (
        fields.optional_operand(MEMREF),
        fields.variadic_operand(INDEX),
    )
    global_increment, lds_increment = fields.optional_operand(INDEX), fields.optional_operand(I32)
    iteration_count = fields.optional_operand(INDEX)
    desc = fields.result(DESCRIPTOR)
    positional = "base global_dynamic_sizes global_dynamic_strides shared_dynamic_sizes"
    build_arguments = {
        **dict.fromkeys(positional.split()[1:], "Sequence[Value | int]"),
        **dict.fromkeys(["global_static_sizes", "global_static_strides", "shared_static_sizes"]),
    }

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        for each in (cls.size_list, cls.stride_list, cls.tile_list):
            each.split(given)

    @property
    def most_dimensions(self) -> int:
        """The fields of an iteration take the place of those of the fourth dimension and its stride."""
        return 3 if self.iteration_count else _MOST_DIMENSIONS

    def _lists(self) -> list[tuple[str, Sequence[int], Sequence[Value], int]]:
        return [
            ("size", self.global_static_sizes, self.global_dynamic_sizes, 32),
            ("stride", self.global_static_strides, self.global_dynamic_strides, 48),
            ("shared size", self.shared_static_sizes, self.shared_dynamic_sizes, 16),
        ]

    def verify(self) -> Iterator[Problem]:
        rank = len(self.global_static_sizes)
        if not 0 < rank <= self.most_dimensions:
            raise Problem(f"it takes 1 to {self.most_dimensions} dimensions, not {rank}", code="out-of-range")
        for noun, integers, values, bits in self._lists():
            yield from check_list(noun, integers, values, rank)
            if any(each != DYNAMIC and not 0 <= each < 1 << bits for each in integers):
                yield Problem(f"each {noun} must fit in {bits} bits", code="out-of-range")
        if self.global_static_strides[-1:] != (1,):
            yield Problem("the innermost stride must be 1", code="out-of-range", at="globalStride")
        iteration = self.global_increment, self.lds_increment, self.iteration_count
        if any(any(group) != all(group) for group in (iteration, (self.pad_amount, self.pad_interval))):
            yield Problem("padding takes two operands, and iteration three", code="operand-count")
        if self.atomic_barrier_address:
            yield from check_place(
                self.atomic_barrier_address, self.atomic_barrier_indices, [SHARED_SPACE], "workgroup"
            )

    def _put_options(self, rewriter: Rewriter, registers: _Registers) -> None:
        registers.put(1, ELEMENT_SIZE, (_base_type(self.base).element.bits // 8).bit_length() - 1, 2)
        if self.workgroup_mask:
            registers.put(1, 0, Expr(rewriter, self.workgroup_mask).bitcast(I16), 16)
            registers.put(1, EARLY_TIMEOUT, self.early_timeout or 1)
        if self.pad_amount and self.pad_interval:
            registers.put(1, PADS, 1)
            interval = Expr(rewriter, self.pad_interval).apply("intr.cttz", is_zero_poison=False)
            registers.put(1, PAD_INTERVAL, interval - 1, 3)
            registers.put(1, PAD_AMOUNT, Expr(rewriter, self.pad_amount) - 1, 7)
        if self.atomic_barrier_address:
            address = Descriptor(rewriter, self.atomic_barrier_address).address(self.atomic_barrier_indices)
            registers.put(1, HAS_BARRIER, 1)
            registers.put(1, BARRIER, address.cast("ptrtoint", I32) >> 3, 16)
        if self.global_increment and self.lds_increment and self.iteration_count:
            registers.put(1, ITERATES, 1)
            registers.put(*SIZES[3], self.lds_increment, 32)
            registers.put(*STRIDES[2], self.global_increment, 48)
            registers.put(*TILES[3], Expr(rewriter, self.iteration_count) - 1, 16)

    def tile(self) -> list[int | Value]:
        """The sizes of the tile, from the innermost on."""
        return mixed(self.shared_static_sizes, self.shared_dynamic_sizes)[::-1]

    def later_groups(self, rewriter: Rewriter, registers: _Registers) -> list[Expr]:
        return [registers.group(2), registers.group(3)]

    def convert(self, rewriter: Rewriter) -> Value:
        registers = _Registers(rewriter)
        self._put_options(rewriter, registers)
        sizes, strides, _ = (mixed(integers, values)[::-1] for _, integers, values, _ in self._lists())
        for places, entries, bits in (
            (SIZES, sizes, 32),
            (STRIDES, strides[1:], 48),
            (TILES, self.tile(), 16),
        ):
            for place, entry in zip(places, entries, strict=False):
                registers.put(*place, entry, bits)
        whole = poison(rewriter, DESCRIPTOR)
        groups = Expr(rewriter, self.base), registers.group(1), *self.later_groups(rewriter, registers)
        for number, group in enumerate(groups):
            whole = whole.with_field([number], group)
        return whole.value


@amdgpu.op("make_gather_dma_descriptor", needs=GFX125X)
class MakeGatherDescriptor(MakeDescriptor):
    """Describe a tile that is made of the rows `indices` of a tensor of up to two dimensions."""

    syntax = f"{{base}}[{{indices}}] {_LAYOUT} : {{base.type}}, {{indices.type}} -> {{desc.type}}"
    operand_order = f"base indices {_LAYOUT_OPERANDS}"
    base = fields.operand(_GATHER_BASE)
    indices = fields.operand(vectors([I32], *range(1, 9)) | vectors([I16], *range(1, 17)))
    positional = MakeDescriptor.positional.replace("base", "base indices")
    most_dimensions = 2

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        index = _base_type(self.base).index or I32
        yield from check_passed(
            [self.indices], [self.indices.type.with_scalar(index)], "for its base it takes"
        )

    def tile(self) -> list[int | Value]:
        return [super().tile()[0], self.indices.type.bits // self.indices.type.scalar.bits]

    def later_groups(self, rewriter: Rewriter, registers: _Registers) -> list[Expr]:
        rows = padded(Expr(rewriter, self.indices), _GROUPS[1].bits // self.indices.type.scalar.bits)
        return [rows.bitcast(_GROUPS[1]).shuffle(range(start, start + 4)) for start in (0, 4)]


class TensorCopy(ConvertedOp):
    instruction: ClassVar[str]
    syntax = "{desc} {attrs} : {desc.type}"
    desc = fields.operand(DESCRIPTOR)

    def convert(self, rewriter: Rewriter) -> None:
        whole = Expr(rewriter, self.desc)
        rewriter.op(self.instruction, *(whole.field(number).value for number in range(len(_GROUPS))))


for _name, _doc in (
    ("tensor_load_to_lds", "Start copying a tile from global memory to LDS."),
    ("tensor_store_from_lds", "Start copying a tile from LDS to global memory."),
):
    amdgpu.add(_name, variant(TensorCopy, instruction=f"rocdl.{_name.replace('_', '.')}"), GFX125X, _doc)
