"""Clusters of CTAs: their barrier, each other's shared memory, and taking over clusters not yet launched."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.types import GENERIC, SHARED, SHARED_CLUSTER
from translator.ir.fields import attr, flag, operand, result
from translator.ir.keywords import Keyword
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem
from translator.ir.types import I1, I32, I128
from translator.lowering.builder import Builder
from translator.targets import Needs, ptx, sm, sm_family

_CLUSTERS, _LAUNCH_CONTROL = sm(90) & ptx(78), sm(100) & ptx(86)
_LAUNCH_MULTICAST = sm_family(100, 110, 120) & ptx(86)


class ClusterBarrier(Op):
    """`aligned` promises that all threads of a warp run this very op."""

    syntax = "{attrs}"
    aligned = flag("aligned")

    def lower(self, ir: Builder) -> None:
        ir.intrinsic(f"llvm.nvvm.barrier.{self.definition.mnemonic}{'.aligned' * self.aligned}")


for _action, _needs, _doc in (
    ("arrive", _CLUSTERS, "Arrive at the cluster's barrier, releasing earlier writes."),
    ("arrive.relaxed", sm(90) & ptx(80), "Arrive at the cluster's barrier without ordering memory."),
    ("wait", _CLUSTERS, "Wait until all threads of the cluster have arrived at its barrier."),
):
    nvvm.add(f"cluster.{_action}", ClusterBarrier, _needs, _doc)


@nvvm.op("mapa", _CLUSTERS)
class MapAddress(Op):
    """The address that a place in shared memory has in the CTA of another rank in the cluster."""

    syntax = "{address}, {rank} {attrs} : {address.type} -> {mapped.type}"
    address, rank = operand(GENERIC | SHARED), operand(I32)
    mapped = result(GENERIC | SHARED_CLUSTER | SHARED)  # MLIR 20 has no address space 7

    def verify(self) -> Iterator[Problem]:
        if (self.address.type is GENERIC) != (self.mapped.type is GENERIC):
            expected = GENERIC if self.address.type is GENERIC else SHARED_CLUSTER
            message = f"{self.address.type} maps to {expected}, not {self.mapped.type}"
            yield Problem(message, code="type-mismatch")

    def lower(self, ir: Builder) -> Value:
        if self.address.type is GENERIC:
            return ir.intrinsic("llvm.nvvm.mapa", *self.operands, returns=GENERIC)
        mapped = ir.intrinsic("llvm.nvvm.mapa.shared.cluster", *self.operands, returns=SHARED_CLUSTER)
        return ir.cast("addrspacecast", mapped, self.mapped.type)


@nvvm.op("clusterlaunchcontrol.try.cancel", _LAUNCH_CONTROL)
class TryCancelLaunch(Op):
    """Ask to take over a cluster that is not yet launched. The answer goes to shared memory."""

    syntax = "({multicast},)? {response}, {mbarrier} {attrs}"
    response, mbarrier = operand(SHARED), operand(SHARED)
    multicast = flag("multicast")

    def requirement(self) -> Needs:
        return _LAUNCH_MULTICAST if self.multicast else _LAUNCH_CONTROL

    def lower(self, ir: Builder) -> None:
        name = f"llvm.nvvm.clusterlaunchcontrol.try_cancel.async{'.multicast' * self.multicast}.shared"
        ir.intrinsic(name, *self.operands)


class CancelQuery(Keyword, mnemonic="nvvm.cluster_launch_control_query_type", style="spaced"):
    IS_CANCELED, GET_FIRST_CTA_ID_X, GET_FIRST_CTA_ID_Y, GET_FIRST_CTA_ID_Z = range(4)


@nvvm.op("clusterlaunchcontrol.query.cancel", _LAUNCH_CONTROL)
class QueryCancelledLaunch(Op):
    """Read from that answer whether a cluster was taken over, or the position of its first CTA."""

    syntax = "query = {query}, {response} {attrs} : {answer.type}"
    response, answer = operand(I128), result(I1 | I32)
    query = attr("query_type", CancelQuery)

    def verify(self) -> Iterator[Problem]:
        expected = I1 if self.query is CancelQuery.IS_CANCELED else I32
        if self.answer.type is not expected:
            yield Problem(f"{self.query} gives {expected}, not {self.answer.type}", code="type-mismatch")

    def lower(self, ir: Builder) -> Value:
        query = str(self.query).replace("cta_id_", "ctaid.")
        name = f"llvm.nvvm.clusterlaunchcontrol.query_cancel.{query}"
        return ir.intrinsic(name, self.response, returns=self.answer.type)
