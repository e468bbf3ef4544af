"""Copies by the tensor memory accelerator: a box of a tensor that a tensor map describes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_multicast,
    refuse_predicate,
)
from translator.dialects.nvvm.chips import (
    BLACKWELL,
    DATACENTRE_BLACKWELL,
    HOPPER,
    SM_107,
)
from translator.dialects.nvvm.copy.cp_async_bulk import (
    CACHE_HINT,
    COPIES_TO_OWN_CTA,
    hint_and_mask_arguments,
    hint_arguments,
    with_cluster_destination,
)
from translator.dialects.nvvm.ptx_asm import emit_ptx
from translator.dialects.nvvm.spellings import ExtraTypes
from translator.dialects.nvvm.types import GENERIC, SHARED, SHARED_CLUSTER, CtaGroup
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I16, I32, I64
from translator.ir.typesets import POINTER
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, optional_attr, optional_operand, variadic_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, INT32_ARRAY
from translator.support.problems import Problem, counted
from translator.targets import Needs

_BOX, _OFFSETS = "box[{coordinates}]", "(im2col[{im2col_offsets}])?"


class LoadMode(Keyword, mnemonic="nvvm.tma_load_mode"):
    TILE, IM2COL, IM2COL_W, IM2COL_W_128, TILE_GATHER4 = range(5)


class StoreMode(Keyword, mnemonic="nvvm.tma_store_mode"):
    TILE, IM2COL, TILE_SCATTER4, IM2COL_W = range(4)


class TensorReduction(Keyword, mnemonic="nvvm.tma_redux_kind"):
    ADD, MIN, MAX, INC, DEC, AND, OR, XOR = range(8)


def _moves_four_rows(mode: LoadMode | StoreMode) -> bool:
    return mode is LoadMode.TILE_GATHER4 or mode is StoreMode.TILE_SCATTER4


def check_box(mode: LoadMode | StoreMode, coordinates: Sequence[Value]) -> Iterator[Problem]:
    if _moves_four_rows(mode):
        fewest, hint = 5, "give 5: a column and four rows"
    else:
        fewest = 3 if str(mode).startswith("im2col") else 1
        hint = f"give {fewest} to 5, one for each dimension"
    if not fewest <= len(coordinates) <= 5:
        message = f"the mode {mode} cannot take {counted(len(coordinates), 'coordinate')}"
        yield Problem(message, code="operand-count", hint=hint, at="box")


def check_reduction_mode(mode: StoreMode) -> Iterator[Problem]:
    if mode is StoreMode.TILE_SCATTER4:
        yield Problem(f"a reduction has no mode {mode}", hint="use tile, im2col or im2col_w", at="mode")


def tensor_intrinsic(
    action: str, mode: LoadMode | StoreMode, coordinates: Sequence[Value], variant: str = ""
) -> str:
    dimensions = 2 if _moves_four_rows(mode) else len(coordinates)
    return f"llvm.nvvm.cp.async.bulk.tensor.{action}.{str(mode).replace('_', '.')}{variant}.{dimensions}d"


def _later_mode(mode: LoadMode | StoreMode, chips: Needs = DATACENTRE_BLACKWELL) -> Needs:
    return chips.due_to(f"the mode {mode}")


class _TensorRead(LoweredOp):
    tensor_map, coordinates = operand(GENERIC), variadic_operand(I32)
    im2col_offsets = variadic_operand(I16, clause="im2col")
    cache_hint = optional_operand(I64, clause="l2_cache_hint")
    mode = attr("mode", LoadMode, default=LoadMode.TILE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        draft.deal_operands()
        if draft.values.get("im2col_offsets"):  # before 22, these alone chose the mode
            draft.attributes.setdefault("mode", LoadMode.IM2COL)

    @property
    def _has_hopper_mode(self) -> bool:
        return self.mode in (LoadMode.TILE, LoadMode.IM2COL)

    def verify(self) -> Iterator[Problem]:
        offsets = {LoadMode.IM2COL: len(self.coordinates) - 2, LoadMode.IM2COL_W: 2, LoadMode.IM2COL_W_128: 2}
        expected = offsets.get(self.mode, 0)
        if problems := list(check_box(self.mode, self.coordinates)):
            yield from problems
        elif len(self.im2col_offsets) != expected:
            message = f"here the mode {self.mode} takes {counted(expected, 'im2col offset')}"
            yield Problem(f"{message}, not {len(self.im2col_offsets)}", code="operand-count", at="im2col")


@nvvm.op("cp.async.bulk.tensor.prefetch", HOPPER)
class TensorPrefetch(_TensorRead):
    """Start bringing a box of a tensor into the L2 cache."""

    syntax = f"{{tensor_map}}, {_BOX} {_OFFSETS} {CACHE_HINT} {{attrs}} : {{tensor_map.type}}"

    def requirement(self) -> Needs:
        return HOPPER if self._has_hopper_mode else _later_mode(self.mode)

    def lower(self, ir: Emitter) -> None:
        name = tensor_intrinsic("prefetch", self.mode, self.coordinates)
        ir.intrinsic(
            name, self.tensor_map, *self.coordinates, *self.im2col_offsets, *hint_arguments(self.cache_hint)
        )


@nvvm.op("cp.async.bulk.tensor.shared.cluster.global", HOPPER)
class TensorLoad(_TensorRead):
    """Start copying a box of a tensor to the shared memory of this CTA or its cluster, and signal an mbarrier."""

    syntax = (
        f"{{destination}}, {{tensor_map}}, {{mbarrier}}, {_BOX} {_OFFSETS} (multicast_mask = {{multicast_mask}})? "
        f"{CACHE_HINT} (predicate = {{predicate}})? {{attrs}} : {{destination,tensor_map.type}}"
    )
    operand_order = (
        "destination tensor_map coordinates mbarrier im2col_offsets multicast_mask cache_hint predicate"
    )
    destination, mbarrier = operand(SHARED | SHARED_CLUSTER), operand(SHARED)
    multicast_mask = optional_operand(I16, clause="multicast_mask")
    predicate = optional_operand(I1, clause="predicate")
    cta_only = attr("isCTAOnly", BOOL, default=False, clause="cta_only")
    group = optional_attr("group", CtaGroup)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # Before 22 the op had no attributes, and a pointer into space 3 could lead to any CTA of the cluster.
        is_recent = draft.version >= 22 and any(
            field.key in draft.attributes for field in draft.definition.attrs
        )
        super().prepare(draft)
        takes_own = draft.get("cta_only") or draft.values.get("predicate")  # inline PTX takes either space
        if is_recent and draft.type_of("destination") is SHARED and not takes_own:
            message = f"a copy to the cluster needs a destination in {SHARED_CLUSTER}, not {SHARED}"
            raise Problem(message, code="type-mismatch", hint="cast the pointer, or set isCTAOnly = true")

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.predicate and self.cta_only:
            yield refuse_predicate("'isCTAOnly'")
        elif self.predicate and not self._has_hopper_mode:
            yield refuse_predicate(f"the mode {self.mode}")
        if self.cta_only and self.destination.type is not SHARED:
            message = f"a copy to this CTA needs a destination in {SHARED}, not {self.destination.type}"
            yield Problem(message, code="type-mismatch", hint="drop isCTAOnly to copy to the cluster")
        elif self.cta_only and (self.multicast_mask or self.group):
            clause = "multicast_mask" if self.multicast_mask else "group"
            hint = f"drop isCTAOnly, and give a destination in {SHARED_CLUSTER}"
            yield Problem(f"a copy to this CTA alone takes no {clause}", hint=hint, at=clause)

    def requirement(self) -> Needs:
        if self.group:
            return DATACENTRE_BLACKWELL.due_to("a CTA group")
        if self._has_hopper_mode:
            return COPIES_TO_OWN_CTA if self.cta_only else HOPPER
        if self.cta_only and self.mode is not LoadMode.IM2COL_W_128:
            return _later_mode(self.mode, BLACKWELL)
        return _later_mode(self.mode)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_multicast(ir, self.multicast_mask)

    def stand_ins(self) -> Sequence[Op]:
        return () if self.cta_only or self.predicate else with_cluster_destination(self, self.destination)

    def lower(self, ir: Emitter) -> None:
        copy = (self.mbarrier, self.tensor_map, *self.coordinates, *self.im2col_offsets)
        if self.predicate:
            emit_ptx(ir, self._instruction(), *self.operands[:-1], predicate=self.predicate)
        elif self.cta_only:
            name = tensor_intrinsic("g2s.cta", self.mode, self.coordinates)
            ir.intrinsic(name, self.destination, *copy, *hint_arguments(self.cache_hint))
        else:
            destination = ir.cast("addrspacecast", self.destination, SHARED_CLUSTER)
            options = (*hint_and_mask_arguments(self.cache_hint, self.multicast_mask), i32(self.group or 0))
            ir.intrinsic(tensor_intrinsic("g2s", self.mode, self.coordinates), destination, *copy, *options)

    def _instruction(self) -> str:
        slots = (f"${number}" for number in count(2))
        name = f"cp.async.bulk.tensor.{len(self.coordinates)}d.shared::cluster.global"
        name += ".mbarrier::complete_tx::bytes"
        operands = f"[$0], [$1, {{{','.join([next(slots) for _ in self.coordinates])}}} ], [{next(slots)}]"
        if self.im2col_offsets:
            name += ".im2col"
            operands += f",{{{','.join([next(slots) for _ in self.im2col_offsets])}}}"
        if self.multicast_mask:
            name += ".multicast::cluster"
            operands += f", {next(slots)}"
        if self.group:
            name += f".cta_group::{self.group.value}"
        if self.cache_hint:
            name += ".L2::cache_hint"
            operands += f", {next(slots)}"
        return f"{name} {operands};"


class _TensorWrite(LoweredOp):
    tensor_map, source, coordinates = operand(GENERIC), operand(SHARED), variadic_operand(I32)
    cache_hint = optional_operand(I64, clause="l2_cache_hint")
    mode = attr("mode", StoreMode, default=StoreMode.TILE)

    def requirement(self) -> Needs:
        if self.mode is StoreMode.IM2COL_W:
            return _later_mode(self.mode, SM_107)
        return _later_mode(self.mode) if self.mode is StoreMode.TILE_SCATTER4 else HOPPER

    def _call(self, ir: Emitter, action: str) -> None:
        if self.mode is StoreMode.IM2COL_W:
            ir.require_llvm_24("the store mode im2col_w", "im2col_w")
        tensor_map = ir.cast("addrspacecast", self.tensor_map, GENERIC)
        name = tensor_intrinsic(action, self.mode, self.coordinates)
        ir.intrinsic(name, self.source, tensor_map, *self.coordinates, *hint_arguments(self.cache_hint))


@nvvm.op("cp.async.bulk.tensor.global.shared.cta", HOPPER)
class TensorStore(_TensorWrite):
    """Start copying shared memory to a box of a tensor."""

    syntax = (
        f"{{tensor_map}}, {{source}}, {_BOX} {CACHE_HINT} (, predicate = {{predicate}})? {{attrs}} "
        ": {tensor_map,source.type} {other_types}"
    )
    predicate = optional_operand(I1, clause="predicate")
    other_types = ExtraTypes(_TensorWrite.coordinates, predicate)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        sizes = INT32_ARRAY.read(draft.attributes.get("operandSegmentSizes", ()))
        if len(sizes) == 4:  # before 22, no cache hint came before the predicate
            draft.attributes["operandSegmentSizes"] = (*sizes[:3], 0, sizes[3])

    def verify(self) -> Iterator[Problem]:
        yield from check_box(self.mode, self.coordinates)
        if self.predicate and self.mode is not StoreMode.TILE:
            yield refuse_predicate(f"the mode {self.mode}")
        elif self.predicate and self.cache_hint:
            yield refuse_predicate("a cache hint")

    def lower(self, ir: Emitter) -> None:
        if self.predicate:
            dimensions = len(self.coordinates)
            box = ", ".join([f"${2 + axis}" for axis in range(dimensions)])
            text = f"cp.async.bulk.tensor.{dimensions}d.global.shared::cta.bulk_group [$0, {{{box}}} ], [$1];"
            emit_ptx(ir, text, *self.operands[:-1], predicate=self.predicate)
        else:
            self._call(ir, "s2g")


@nvvm.op("cp.async.bulk.tensor.reduce", HOPPER)
class TensorReduce(_TensorWrite):
    """Start combining shared memory into a box of a tensor, element by element."""

    syntax = f"{{tensor_map}}, {{source}}, {_BOX} {CACHE_HINT} {{attrs}} : {{tensor_map,source.type}}"
    tensor_map = operand(POINTER)
    reduction = attr("redKind", TensorReduction, clause="reduction")

    def verify(self) -> Iterator[Problem]:
        yield from list(check_reduction_mode(self.mode)) or check_box(self.mode, self.coordinates)

    def lower(self, ir: Emitter) -> None:
        self._call(ir, f"reduce.{self.reduction}")
