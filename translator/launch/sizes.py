"""Checks the sizes of a launch against what the kernel states and what the chip has."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

from translator.launch.formals import Bounds, Extent, extent
from translator.support.problems import Problem
from translator.targets import limits
from translator.targets.chip import Chip

Sizes = int | Sequence[int]


class LaunchSizes(NamedTuple):
    grid: Extent
    threads: Extent
    cluster: Extent
    dynamic_shared: int


def _extent(name: str, sizes: Sizes) -> Extent:
    try:
        listed = list(map(operator.index, sizes)) if hasattr(sizes, "__len__") else [operator.index(sizes)]  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(f"'{name}' takes one to three integers, not {sizes!r}") from None
    found = extent(listed)
    if found is None or len(listed) > 3 or min(listed) < 1:
        raise ValueError(f"'{name}' takes one to three sizes of at least 1, not {sizes!r}")
    return found


def _beyond(message: str, hint: str) -> Problem:
    return Problem(message, code="launch-bounds", hint=hint)


def launch_sizes(
    kernel: str,
    bounds: Bounds,
    chip: Chip | None,
    static_shared: int,
    grid: Sizes,
    threads: Sizes | None,
    dynamic_shared: int | None,
    cluster: Sizes | None,
) -> LaunchSizes:
    """Raises a `Problem` for a launch that a driver would refuse, or that breaks the kernel's promises.

    With no `chip`, its limits are left to the driver.
    """
    block = (
        _extent("threads", threads)
        if threads is not None
        else bounds.required_threads or bounds.usual_threads
    )
    if block is None:
        raise TypeError(f"'{kernel}' does not state the size of its blocks, so the launch needs threads=")
    blocks, count = _extent("grid", grid), math.prod(block)
    group = _extent("cluster", cluster) if cluster is not None else bounds.cluster or (1, 1, 1)
    dynamic = bounds.usual_dynamic_shared if dynamic_shared is None else operator.index(dynamic_shared)
    if dynamic < 0:
        raise ValueError(f"'dynamic_shared' cannot be {dynamic}")
    if bounds.required_threads not in (None, block):
        raise _beyond(
            f"it requires blocks of {bounds.required_threads} threads, and the launch has {block}",
            "leave threads= out",
        )
    sizes = LaunchSizes(blocks, block, group, dynamic)
    if chip:
        _check_limits(sizes, chip, static_shared)
    if not bounds.least_threads <= count <= (bounds.max_threads or count):
        allowed = f"{bounds.least_threads} to {bounds.max_threads}"
        message = f"its bounds allow {allowed} threads in a block, and the launch has {count}"
        raise _beyond(message, "launch within them, or state other bounds on the kernel")
    if bounds.cluster not in (None, group):
        raise _beyond(
            f"it requires clusters of {bounds.cluster} blocks, and the launch has {group}",
            "leave cluster= out",
        )
    if any(map(operator.mod, blocks, group)):
        raise _beyond(
            f"a grid of {blocks} blocks is no whole number of clusters of {group}", "round the grid up"
        )
    return sizes


def _check_limits(sizes: LaunchSizes, chip: Chip, static_shared: int) -> None:
    blocks, block, group, dynamic = sizes
    if math.prod(block) > limits.MOST_THREADS or any(map(operator.gt, block, limits.largest_block(chip))):
        message = f"a block of {block} threads is beyond the limit of {chip}"
        raise _beyond(
            message,
            f"use at most {limits.MOST_THREADS} threads, and {limits.largest_block(chip)} along the axes",
        )
    if any(map(operator.gt, blocks, largest := limits.largest_grid(chip, block))):
        raise _beyond(f"a grid of {blocks} blocks is beyond the limit of {chip}", f"use at most {largest}")
    if math.prod(group) > (most := limits.largest_cluster(chip)):
        raise _beyond(f"a cluster of {group} blocks is beyond the limit of {chip}", f"use at most {most}")
    if static_shared + dynamic > (room := limits.shared_memory_bytes(chip)):
        wanted = f"{static_shared} static and {dynamic} dynamic bytes"
        message = f"{wanted} of shared memory exceed the {room} that {chip} has for a block"
        raise _beyond(message, "use smaller tiles or fewer stages")
