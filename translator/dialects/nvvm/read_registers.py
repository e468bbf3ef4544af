"""PTX's special registers."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.metadata.ranges import ConstantRange
from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    CLUSTERS,
)
from translator.ir.attributes import Attribute
from translator.ir.operation import Value
from translator.ir.types import I32, I64
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import optional_attr, result
from translator.opdef.records import RecordKind
from translator.support.problems import Problem
from translator.targets import ANY, ptx, sm


class _Bounds(RecordKind[ConstantRange]):
    """From Python, a `range` will do."""

    def read(self, raw: Attribute) -> ConstantRange:
        if isinstance(raw, range) and raw.step == 1:
            return ConstantRange(type=I32, lower=raw.start, upper=raw.stop)
        return super().read(raw)


class ReadRegister(LoweredOp):
    syntax = "{attrs} : {value.type}"
    value = result(I32)

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(f"llvm.{self.name}", returns=self.value.type)


class ReadSharedMemorySize(ReadRegister):
    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(f"llvm.{self.name.replace('.smem.size', '_smem_size')}", returns=I32)


class ReadWideRegister(ReadRegister):
    value = result(I64)


class ReadBoundedRegister(ReadRegister):
    """A register whose value the program may promise to lie within `bounds`."""

    syntax = "(range {bounds})? {attrs} : {value.type}"
    bounds = optional_attr("range", _Bounds(ConstantRange))

    def verify(self) -> Iterator[Problem]:
        if self.bounds and self.bounds.type is not I32:
            message = f"the range must be of {I32}, like the register, not of {self.bounds.type}"
            yield Problem(message, code="type-mismatch", at="range")

    def lower(self, ir: Emitter) -> Value:
        promise = self.bounds.text if self.bounds else ""
        return ir.intrinsic(f"llvm.{self.name}", returns=I32, result_attributes=promise)


for register, needs, doc in (
    ("tid", ANY, "Position of the thread in its block"),
    ("ntid", ANY, "Size of the block in threads"),
    ("ctaid", ANY, "Position of the block in the grid"),
    ("nctaid", ANY, "Size of the grid in blocks"),
    ("clusterid", CLUSTERS, "Position of the cluster in the grid"),
    ("nclusterid", CLUSTERS, "Size of the grid in clusters"),
    ("cluster.ctaid", CLUSTERS, "Position of the block in its cluster"),
    ("cluster.nctaid", CLUSTERS, "Size of the cluster in blocks"),
):
    for axis in "xyz":
        nvvm.add(f"read.ptx.sreg.{register}.{axis}", ReadBoundedRegister, needs, f"{doc}, along {axis}.")

for register, node, needs, doc in (
    ("laneid", ReadBoundedRegister, ANY, "Position of the thread in its warp."),
    ("warpsize", ReadBoundedRegister, ANY, "Number of threads in a warp."),
    ("warpid", ReadBoundedRegister, ANY, "The slot that the warp now has on its multiprocessor."),
    ("nwarpid", ReadBoundedRegister, ANY, "Number of warp slots on a multiprocessor."),
    ("smid", ReadBoundedRegister, ANY, "The multiprocessor that now runs the thread."),
    ("nsmid", ReadBoundedRegister, ANY, "A bound on the numbers of multiprocessors."),
    ("gridid", ReadBoundedRegister, ANY, "Serial number of the launch."),
    ("cluster.ctarank", ReadBoundedRegister, CLUSTERS, "Position of the block in its cluster, flattened."),
    ("cluster.nctarank", ReadBoundedRegister, CLUSTERS, "Number of blocks in the cluster."),
    (
        "total.smem.size",
        ReadSharedMemorySize,
        ptx(41),
        "Bytes of static and dynamic shared memory of the block.",
    ),
    ("dynamic.smem.size", ReadSharedMemorySize, ptx(41), "Bytes of shared memory that the launch asked for."),
    (
        "aggr.smem.size",
        ReadSharedMemorySize,
        sm(90) & ptx(81),
        "Bytes of shared memory, the reserved part included.",
    ),
    ("clock", ReadRegister, ANY, "The multiprocessor's cycle counter, in 32 bits."),
    ("clock64", ReadWideRegister, ANY, "The multiprocessor's cycle counter."),
    ("globaltimer", ReadWideRegister, sm(30), "The device's timer, in nanoseconds."),
    ("globaltimer.lo", ReadRegister, sm(30), "The low half of the device's timer."),
):
    nvvm.add(f"read.ptx.sreg.{register}", node, needs, doc)

for relation, lanes in (
    ("eq", "equal to"),
    ("le", "up to"),
    ("lt", "below"),
    ("ge", "from"),
    ("gt", "above"),
):
    nvvm.add(f"read.ptx.sreg.lanemask.{relation}", ReadRegister, ANY, f"Mask of the lanes {lanes} this one.")

for number in range(32):
    nvvm.add(
        f"read.ptx.sreg.envreg{number}", ReadRegister, ANY, f"Word {number} of the driver's launch data."
    )
