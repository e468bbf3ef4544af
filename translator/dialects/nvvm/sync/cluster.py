"""Clusters of CTAs: their barrier, each other's shared memory, and taking over clusters not yet launched."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_count,
    check_result_type,
)
from translator.dialects.nvvm.chips import (
    BLACKWELL,
    BLACKWELL_FAMILIES,
    CLUSTERS,
    HOPPER,
)
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import GENERIC, SHARED, SHARED_CLUSTER
from translator.dialects.stand_ins import (
    with_result_cast,
)
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I32, I128, Type
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, operand, result
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem
from translator.targets import Needs

_RANKS = range(16)


class ClusterBarrier(LoweredOp):
    """`aligned` promises that all threads of a warp run this very op."""

    syntax = "{attrs}"
    aligned = flag("aligned")

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.barrier.{self.definition.mnemonic}{'.aligned' * self.aligned}")


for _action, _needs, _doc in (
    ("arrive", CLUSTERS, "Arrive at the cluster's barrier, releasing earlier writes."),
    ("arrive.relaxed", HOPPER, "Arrive at the cluster's barrier without ordering memory."),
    ("wait", CLUSTERS, "Wait until all threads of the cluster have arrived at its barrier."),
):
    nvvm.add(f"cluster.{_action}", ClusterBarrier, _needs, _doc)


@nvvm.op("mapa", CLUSTERS)
class MapAddress(LoweredOp):
    """The address that a place in shared memory has in the CTA of another rank in the cluster."""

    syntax = "{address}, {rank} {attrs} : {address.type} -> {mapped.type}"
    address, rank = operand(GENERIC | SHARED), operand(I32)
    mapped = result(GENERIC | SHARED_CLUSTER | SHARED)  # MLIR 20 has no address space 7

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: GENERIC if draft.type_of("address") is GENERIC else SHARED_CLUSTER)

    def verify(self) -> Iterator[Problem]:
        if (self.address.type is GENERIC) != (self.mapped.type is GENERIC):
            expected = GENERIC if self.address.type is GENERIC else SHARED_CLUSTER
            message = f"{self.address.type} maps to {expected}, not {self.mapped.type}"
            yield Problem(message, code="type-mismatch")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.rank, "a CTA's rank in its cluster", _RANKS)

    def stand_ins(self) -> Sequence[Op]:
        return with_result_cast(self, SHARED_CLUSTER) if self.mapped.type is SHARED else ()

    def lower(self, ir: Emitter) -> Value:
        if self.address.type is GENERIC:
            return ir.intrinsic("llvm.nvvm.mapa", *self.operands, returns=GENERIC)
        mapped = ir.intrinsic("llvm.nvvm.mapa.shared.cluster", *self.operands, returns=SHARED_CLUSTER)
        return ir.cast("addrspacecast", mapped, self.mapped.type)


@nvvm.op("clusterlaunchcontrol.try.cancel", BLACKWELL)
class TryCancelLaunch(LoweredOp):
    """Ask to take over a cluster that is not yet launched. The answer goes to shared memory."""

    syntax = "({multicast},)? {response}, {mbarrier} {attrs}"
    response, mbarrier = operand(SHARED), operand(SHARED)
    multicast = flag("multicast")

    def requirement(self) -> Needs:
        return BLACKWELL_FAMILIES.due_to("multicast") if self.multicast else BLACKWELL

    def lower(self, ir: Emitter) -> None:
        name = f"llvm.nvvm.clusterlaunchcontrol.try_cancel.async{'.multicast' * self.multicast}.shared"
        ir.intrinsic(name, *self.operands)


class CancelQuery(Keyword, mnemonic="nvvm.cluster_launch_control_query_type", style="spaced"):
    IS_CANCELED, GET_FIRST_CTA_ID_X, GET_FIRST_CTA_ID_Y, GET_FIRST_CTA_ID_Z = range(4)


def _answer_type(query: CancelQuery) -> Type:
    return I1 if query is CancelQuery.IS_CANCELED else I32


@nvvm.op("clusterlaunchcontrol.query.cancel", BLACKWELL)
class QueryCancelledLaunch(LoweredOp):
    """Read from the answer of try.cancel whether a cluster was taken over, or the position of its first CTA."""

    syntax = "query = {query}, {response} {attrs} : {answer.type}"
    response, answer = operand(I128), result(I1 | I32)
    query = attr("query_type", CancelQuery)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: _answer_type(draft.get("query")))

    def verify(self) -> Iterator[Problem]:
        return check_result_type(self.answer, _answer_type(self.query), str(self.query))

    def lower(self, ir: Emitter) -> Value:
        query = str(self.query).replace("cta_id_", "ctaid.")
        name = f"llvm.nvvm.clusterlaunchcontrol.query_cancel.{query}"
        return ir.intrinsic(name, self.response, returns=self.answer.type)
