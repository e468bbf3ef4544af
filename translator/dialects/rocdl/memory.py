"""Asynchronous copies between global memory and LDS, transposing loads, prefetches, and barriers that live in LDS."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from translator.dialects.rocdl.access import Access, policy_attribute
from translator.dialects.rocdl.base import GLOBAL, LDS, registers, table, vector
from translator.dialects.rocdl.chips import GFX12, GFX125X, GFX950, GFX1250
from translator.dialects.rocdl.immediates import (
    limited,
)
from translator.dialects.rocdl.variants import HasVariants
from translator.dialects.stand_ins import without_operand
from translator.ir.attributes import DenseElements
from translator.ir.operation import Op, Value
from translator.ir.types import BF16, F16, I16, I32, I64, PTR, Type
from translator.ir.typesets import FLOATS, INTEGERS
from translator.lowering.emitter import Emitter
from translator.opdef.fields import optional_operand
from translator.targets import Needs, feature, wave

BOTH_TYPES = "{global_ptr.type}, {lds_ptr.type}"

copy = table(
    Access,
    args="global_ptr lds_ptr byte_offset cache_policy",
    syntax="{global_ptr}, {lds_ptr}, {byte_offset}, {cache_policy} {attrs} : " + BOTH_TYPES,
    needs=GFX1250,
)
multicast = table(
    Access,
    args="global_ptr lds_ptr byte_offset cache_policy mask",
    syntax="{global_ptr}, {lds_ptr}, {byte_offset}, {cache_policy}, {mask} {attrs} : " + BOTH_TYPES,
    needs=feature("mcast-load-insts"),
)
PLACES = (GLOBAL, LDS, limited(range(-1 << 23, 1 << 23), key="offset"))
COPY = (*PLACES, policy_attribute("aux"))
for bits in (8, 32, 64, 128):
    start = f"Start a copy of {bits} bits a lane from"
    copy(f"global.load.async.to.lds.b{bits}", COPY, None, f"{start} global memory to LDS.")
    copy(f"global.store.async.from.lds.b{bits}", COPY, None, f"{start} LDS to global memory.", needs=GFX125X)
    doc = f"{start} global memory to the LDS of the work-groups in a mask."
    multicast(f"cluster.load.async.to.lds.b{bits}", (*PLACES, policy_attribute("cpol"), I32), None, doc)


class TransposingLoad(HasVariants, Access):
    role = "its result"


def _tile(element_bits: int, bits: int, needs: Needs) -> dict[Type, Needs]:
    if element_bits == 16:
        return {vector(bits // 16, element): needs for element in (F16, BF16, I16)}
    return {registers(bits): needs}


transpose = table(
    TransposingLoad, args="ptr", syntax="{ptr} {attrs} : {ptr.type} -> {res.type}", overloads="res"
)
NUMBERS = INTEGERS | FLOATS
NARROW = feature("transpose-load-f4f6-insts")
for mnemonic, space, element_bits, bits, needs in (
    ("ds.read.tr4.b64", LDS, 4, 64, GFX950),
    ("ds.read.tr6.b96", LDS, 6, 96, GFX950),
    ("ds.read.tr8.b64", LDS, 8, 64, GFX950),
    ("ds.read.tr16.b64", LDS, 16, 64, GFX950),
    ("ds.load.tr4.b64", LDS, 4, 64, NARROW),
    ("ds.load.tr6.b96", LDS, 6, 96, NARROW),
    ("ds.load.tr8.b64", LDS, 8, 64, GFX1250 & wave(32)),
    ("ds.load.tr16.b128", LDS, 16, 128, GFX1250 & wave(32)),
    ("global.load.tr4.b64", GLOBAL, 4, 64, NARROW),
    ("global.load.tr6.b96", GLOBAL, 6, 96, NARROW),
    ("global.load.tr.b64", GLOBAL, 8, 64, GFX12),
    ("global.load.tr.b128", GLOBAL, 16, 128, GFX12),
):
    layouts = _tile(element_bits, bits, needs)
    if needs is GFX12:  # a wave of 64 lanes spreads the same tile twice as thinly
        layouts = _tile(element_bits, bits, GFX12 & wave(32)) | _tile(
            element_bits, bits // 2, GFX12 & wave(64)
        )
    doc = f"Load a matrix of {element_bits}-bit elements from {'LDS' if space is LDS else 'global memory'}"
    transpose(mnemonic, [space], NUMBERS, f"{doc}, transposed.", needs=needs, variants=layouts)

prefetch = table(
    Access,
    args="ptr cache_policy",
    syntax=("{ptr}, scope {cache_policy} {attrs} : {ptr.type}", "{ptr}, {cache_policy} {attrs} : {ptr.type}"),
    needs=feature("vmem-pref-insts"),
)
SCOPE = policy_attribute("scope", formerly=("cachePolicy",))
prefetch("global.prefetch", [GLOBAL, SCOPE], None, "Bring a line of global memory into the cache.")
prefetch("flat.prefetch", [PTR, SCOPE], None, "Bring the line at a generic address into the cache.")

LDS_BARRIERS = feature("lds-barrier-arrive-atomic")
table(Access, args="barrier", syntax="{barrier} {attrs} : {barrier.type}", needs=LDS_BARRIERS)(
    "ds.atomic.async.barrier.arrive.b64",
    [LDS],
    None,
    "Arrive at a barrier in LDS once the earlier asynchronous loads are done.",
)
table(
    Access,
    args="barrier count",
    syntax="{barrier}, {count} {attrs} : {barrier.type}, {count.type} -> {res.type}",
    needs=LDS_BARRIERS,
)("ds.atomic.barrier.arrive.rtn.b64", [LDS, I64], I64, "Arrive at a barrier in LDS, and give its old state.")

WORDS4, WORDS8 = vector(4, I32), vector(8, I32)


def _is_blank(group: Value) -> bool:
    """Whether a constant op gives it, as zeros or as no value at all."""
    if group.origin is None:
        return False
    words = group.origin.properties.get("value")
    if isinstance(words, DenseElements):
        return not any(words.values)
    return group.origin.definition.name in ("llvm.mlir.zero", "llvm.mlir.undef", "llvm.mlir.poison")


class TensorCopy(Access):
    """Later generations add a fifth group to the descriptor."""

    def stand_ins(self) -> Sequence[Op]:
        return without_operand(self, "dgroup4") if any(map(_is_blank, self.operands[4:])) else ()

    def call_arguments(self) -> list[Value]:
        *groups, policy = super().call_arguments()
        return [*groups[:4], policy]

    def call(self, ir: Emitter, **options: Any) -> Value:
        return super().call(ir, later=self.operands[4:], **options)


TENSOR = (
    "{attrs} {operands} cachepolicy {cache_policy} : {dgroup0.type}, {dgroup1.type}",
    "{attrs} {operands}, {cache_policy} {attrs} : {dgroup0.type}, {dgroup1.type}",
)
tensor = table(TensorCopy, args="dgroup0 dgroup1 dgroup2 dgroup3 dgroup4 cache_policy", syntax=TENSOR)
tensor2d = table(Access, args="dgroup0 dgroup1 cache_policy", syntax=TENSOR)
POLICY = policy_attribute("cachePolicy")
GROUPS = (WORDS4, WORDS8, WORDS4, WORDS4, optional_operand(WORDS8))
for mnemonic, way in (
    ("tensor.load.to.lds", "from global memory to LDS"),
    ("tensor.store.from.lds", "from LDS to global memory"),
):
    doc = f"Start a copy of a tile of up to {{}} dimensions {way}."
    tensor(mnemonic, (*GROUPS, POLICY), None, doc.format("five"), needs=GFX125X)
    tensor2d(f"{mnemonic}.d2", (*GROUPS[:2], POLICY), None, doc.format("two"), needs=GFX125X)
