"""Groups of asynchronous work that a warp commits and then waits for: bulk copies from shared memory, and wgmmas."""

from __future__ import annotations

from collections import deque

from translator.simulator.running.cluster import Cluster, State
from translator.simulator.running.faults import Fault
from translator.simulator.runtime.state import CLOCK_SHIFT, MARKS, SITE_MASK, Check

_REMEDIES = {
    "copy": "commit the copy with nvvm.cp.async.bulk.commit.group, and wait for it with nvvm.cp.async.bulk.wait_group",
    "wgmma": "commit the wgmma with nvvm.wgmma.commit.group.sync.aligned, and wait for its group",
}


class Groups(State):
    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster)
        # Each queue has its agent, and the stamps of its groups.
        self._queues: dict[tuple[str, int], tuple[int, deque[int]]] = {}

    def _queue(self, kind: str) -> tuple[int, deque[int]]:
        key = kind, self.cluster.m.warp
        if key not in self._queues:
            self._queues[key] = self.cluster.agent(key, _REMEDIES[kind]), deque(maxlen=MARKS)
        return self._queues[key]

    def issue(self, kind: str) -> int:
        return self.cluster.issue(self._queue(kind)[0])

    def commit(self, kind: str) -> None:
        agent, groups = self._queue(kind)
        groups.append(self.cluster.latest.get(agent, 0))

    def wait(self, kind: str, pending: int) -> int:
        """The clock of the latest work that is now known to be done."""
        agent, groups = self._queue(kind)
        pending = min(pending, MARKS - 1)
        if len(groups) > pending:
            self.cluster.learn(agent, groups[-1 - pending])
        return int(self.cluster.known[self.cluster.m.warp, agent])

    def end(self) -> None:
        cluster = self.cluster
        for (kind, warp), (agent, _) in self._queues.items() if cluster.m.checks & Check.RACES else ():
            stamp = cluster.latest.get(agent, 0)
            if cluster.known[warp, agent] < stamp >> CLOCK_SHIFT:
                block = cluster.block_name(warp // cluster.m.block_warps)
                message = f"race with the end of {block}: the {kind} may still be reading its shared memory"
                raise Fault(cluster.sites[stamp & SITE_MASK].op, message, "race", _REMEDIES[kind])
