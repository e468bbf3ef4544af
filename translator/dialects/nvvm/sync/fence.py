"""Fences, which order memory accesses between threads, or between the proxies that access memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_immediate,
)
from translator.dialects.nvvm.chips import (
    CLUSTERS,
    HOPPER,
)
from translator.dialects.nvvm.spellings import LeadingCase
from translator.dialects.nvvm.sync.ordering import MemoryScope
from translator.dialects.nvvm.types import GENERIC
from translator.ir.types import I32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Table
from translator.opdef.fields import attr, operand, optional_attr
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm

_ALIAS_PROXY = sm(70) & ptx(75)
_TENSOR_MAP_BYTES = 128


class Proxy(
    Keyword,
    mnemonic="nvvm.proxy_kind",
    spell={"ASYNC_GLOBAL": "async.global", "ASYNC_SHARED": "async.shared"},
):
    ALIAS, ASYNC, ASYNC_GLOBAL, ASYNC_SHARED, TENSORMAP, GENERIC = range(6)


class SharedSpace(Keyword, mnemonic="nvvm.shared_space"):
    CTA, CLUSTER = range(2)


class MemoryOrder(Keyword, mnemonic="nvvm.mem_order"):
    WEAK, RELAXED, ACQUIRE, RELEASE, ACQ_REL, SC, MMIO, VOLATILE = range(8)


_plain = Table(nvvm, "llvm.nvvm.", syntax="{attrs}")
_plain("fence.sc.cluster", (), None, "A sequentially consistent fence for the cluster.", needs=CLUSTERS)
_plain(
    "fence.mbarrier.init",
    (),
    None,
    "Make this thread's earlier mbarrier.init ops visible to the cluster.",
    needs=HOPPER,
    intrinsic="llvm.nvvm.fence.mbarrier_init.release.cluster",
)


@nvvm.op("memory.barrier")
class MemoryBarrier(LoweredOp):
    """Order this thread's earlier memory accesses before its later ones, as seen within a scope."""

    syntax = "{scope} {attrs}"
    scope = attr("scope", MemoryScope)

    def requirement(self) -> Needs:
        return (
            CLUSTERS.due_to("the scope cluster")
            if self.scope is MemoryScope.CLUSTER
            else self.definition.needs
        )

    def lower(self, ir: Emitter) -> None:
        instruction = ("membar.cta", "fence.sc.cluster", "membar.gl", "membar.sys")[self.scope]
        ir.intrinsic(f"llvm.nvvm.{instruction}")


@nvvm.op("fence.proxy", _ALIAS_PROXY)
class ProxyFence(LoweredOp):
    """Order accesses through the generic proxy and through another one, in both directions."""

    syntax = "{leading_kind} {attrs}"
    kind = attr("kind", Proxy)
    space = optional_attr("space", SharedSpace)
    leading_kind = LeadingCase(kind)

    def verify(self) -> Iterator[Problem]:
        if self.kind in (Proxy.TENSORMAP, Proxy.GENERIC):
            hint = (
                "use alias, async, async.global or async.shared; a tensor map takes nvvm.fence.proxy.acquire"
            )
            yield Problem(f"there is no two-way fence for the proxy {self.kind}", hint=hint, at="kind")
        elif self.kind is Proxy.ASYNC_SHARED and self.space is None:
            hint = "add space = #nvvm.shared_space<cta>, or <cluster>"
            yield Problem("async.shared needs a space", code="missing-attribute", hint=hint)
        elif self.kind is not Proxy.ASYNC_SHARED and self.space is not None:
            yield Problem(f"the proxy {self.kind} takes no space", hint="only async.shared does", at="space")

    def requirement(self) -> Needs:
        return _ALIAS_PROXY if self.kind is Proxy.ALIAS else HOPPER.due_to(f"the proxy {self.kind}")

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.fence.proxy.{self.kind}{'' if self.space is None else f'_{self.space}'}")


class _OneWayFence(LoweredOp):
    """A fence from the generic proxy to one other, which is the default of `to_proxy`."""

    from_proxy = attr("fromProxy", Proxy, default=Proxy.GENERIC)
    to_proxy = attr("toProxy", Proxy, default=Proxy.TENSORMAP)

    def verify(self) -> Iterator[Problem]:
        for field in (type(self).from_proxy, type(self).to_proxy):
            if field.of(self) is not field.default:
                message = f"{field.clause} cannot be {field.of(self)}"
                yield Problem(message, hint=f"use {field.default}, or leave it out", at=field.clause)


@nvvm.op("fence.proxy.release", sm(90) & ptx(83))
class TensorMapRelease(_OneWayFence):
    """Publish this thread's changes to tensor maps within a scope."""

    syntax = "{scope} {attrs}"
    scope = attr("scope", MemoryScope)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.fence.proxy.tensormap_generic.release.{self.scope}")


@nvvm.op("fence.proxy.acquire", sm(90) & ptx(83))
class TensorMapAcquire(_OneWayFence):
    """Let later copies see the published changes to the tensor map at an address. `size` is 128."""

    syntax = "{scope} {address}, {size} {attrs}"
    scope = attr("scope", MemoryScope)
    address, size = operand(GENERIC), operand(I32)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        size, hint = ir.integer(self.size), f"use the constant {_TENSOR_MAP_BYTES}, the size of a tensor map"
        yield from check_immediate(ir, self.size, "the size", hint)
        if size not in (None, _TENSOR_MAP_BYTES):
            yield Problem(f"the size cannot be {size}", code="out-of-range", hint=hint, at=self.size.name)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.fence.proxy.tensormap_generic.acquire.{self.scope}", *self.operands)


@nvvm.op("fence.sync_restrict", sm(90) & ptx(86))
class RestrictedFence(LoweredOp):
    """A cluster-wide fence that only acquires the cluster's shared memory, or only releases the CTA's."""

    syntax = "{leading_order} {attrs}"
    stem: ClassVar[str] = "llvm.nvvm.fence"
    order = attr("order", MemoryOrder)
    leading_order = LeadingCase(order)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.order not in (MemoryOrder.ACQUIRE, MemoryOrder.RELEASE):
            yield Problem(f"the order cannot be {self.order}", hint="use acquire or release", at="order")

    def lower(self, ir: Emitter) -> None:
        space = "cluster" if self.order is MemoryOrder.ACQUIRE else "cta"
        ir.intrinsic(f"{self.stem}.{self.order}.sync_restrict.space.{space}.scope.cluster")


@nvvm.op("fence.proxy.sync_restrict", sm(90) & ptx(86))
class RestrictedProxyFence(RestrictedFence, _OneWayFence):
    """Like nvvm.fence.sync_restrict, from the generic proxy to the asynchronous one."""

    stem = "llvm.nvvm.fence.proxy.async_generic"
    to_proxy = attr("toProxy", Proxy, default=Proxy.ASYNC)
