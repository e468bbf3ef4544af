"""Where a work-item stands in its work-group, cluster and grid, and how large those are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from translator.dialects.llvm.metadata.ranges import ConstantRange
from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.chips import CLUSTERS, GFX12
from translator.dialects.rocdl.results import LooseResult, as_stated, check_stated_type, readers
from translator.ir.operation import Op, Value
from translator.ir.types import I32, I64, TypeSet
from translator.ir.typesets import INTEGER
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.fields import optional_attr, result
from translator.support.problems import Problem
from translator.targets import ANY


class Bounded(LoweredOp):
    """The program may promise that its result lies within `bounds`."""

    syntax = "(range {bounds})? {attrs} : {res.type}"
    bounds = optional_attr("range", ConstantRange)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        bounds = given.get("bounds")
        if isinstance(bounds, range) and bounds.step == 1:
            given["bounds"] = ConstantRange(type=I32, lower=bounds.start, upper=bounds.stop)


class ReadId(Bounded):
    """A value that the hardware provides."""

    res = LooseResult(I32)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        super().build(draft, given, symbols)
        if "res" not in given:
            draft.types.setdefault(ALL_RESULTS, [I32])

    def verify(self) -> Iterator[Problem]:
        if self.bounds and self.bounds.type is not I32:
            message = f"the range must have the result's type, i32, not {self.bounds.type}"
            yield Problem(message, code="type-mismatch", at="range")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_stated_type(ir, self.res, I32)

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.amdgcn.{self.definition.mnemonic}"
        value = ir.intrinsic(name, returns=I32, result_attributes=self.bounds.text if self.bounds else "")
        return as_stated(ir, value, self.res)


class ReadSize(Bounded):
    """A size that a function of AMD's device library gives, as an i64."""

    function: ClassVar[str]
    res = result(INTEGER | TypeSet("another type of 64 bits", lambda type: type.bits == 64))

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        super().build(draft, given, symbols)
        if "res" not in given:
            draft.types.setdefault(ALL_RESULTS, [I64])

    def _range_attribute(self) -> str:
        if self.bounds is None or not self.bounds.text:
            return ""
        lower, upper = (bound % (1 << self.bounds.type.bits) for bound in self.bounds.bounds)
        return ConstantRange(type=I64, lower=lower, upper=upper).text

    def lower(self, ir: Emitter) -> Value:
        axis = i32("xyz".index(self.name[-1]))
        size = ir.intrinsic(self.function, axis, returns=I64, result_attributes=self._range_attribute())
        # The reference converts nothing, which makes valid IR only where the result is not read.
        if self.res.type.bits == 64 or not readers(ir, self.res):
            return as_stated(ir, size, self.res)
        return ir.cast("trunc" if self.res.type.bits < 64 else "zext", size, self.res.type)


class WorkgroupSize(ReadSize):
    function = "__ockl_get_local_size"


class GridSize(ReadSize):
    function = "__ockl_get_num_groups"


for stem, node, needs, doc in (
    ("workitem.id", ReadId, ANY, "Position of the work-item in its work-group"),
    ("workgroup.id", ReadId, ANY, "Position of the work-group in the grid"),
    ("cluster.id", ReadId, CLUSTERS, "Position of the cluster in the grid"),
    ("cluster.workgroup.id", ReadId, CLUSTERS, "Position of the work-group in its cluster"),
    ("workgroup.dim", WorkgroupSize, ANY, "Size of the work-group in work-items"),
    ("grid.dim", GridSize, ANY, "Size of the grid in work-groups"),
):
    for axis in "xyz":
        rocdl.add(f"{stem}.{axis}", node, needs, f"{doc}, along {axis}.")

rocdl.add("wavefrontsize", ReadId, ANY, "The number of lanes in a wave.")
rocdl.add("wave.id", ReadId, GFX12, "Position of the wave in its work-group.")
