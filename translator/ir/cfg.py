"""The order and dominance of a region's blocks. Nothing here recurses, since a function may have very many."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.operation import Block


def translation_order(blocks: Sequence[Block], successors: Callable[[Block], Sequence[Block]]) -> list[Block]:
    """Reverse post-order from the entry, then from each block that is still left, so definitions come first."""
    if len(blocks) == 1:
        return list(blocks)
    order: list[Block] = []
    seen: set[Block] = set()
    for root in blocks:
        if root in seen:
            continue
        seen.add(root)
        finished, stack = [], [(root, iter(successors(root)))]
        while stack:
            for following in stack[-1][1]:
                if following not in seen:
                    seen.add(following)
                    stack.append((following, iter(successors(following))))
                    break
            else:
                finished.append(stack.pop()[0])
        order += reversed(finished)
    return order


def dominator_tree(entry: Block) -> dict[Block, list[Block]]:
    """For each block that can be reached, those that it dominates immediately (the semi-NCA algorithm)."""
    if not entry.successors:
        return {entry: []}
    number: dict[Block, int] = {}
    parent: list[int] = []
    predecessors: dict[Block, list[int]] = {entry: []}
    stack = [(entry, 0)]
    while stack:
        block, origin = stack.pop()
        if block not in number:
            number[block] = len(parent)
            parent.append(origin)
            for successor in block.successors:
                predecessors.setdefault(successor, []).append(number[block])
                stack.append((successor, number[block]))
    blocks = list(number)
    semi = list(range(len(blocks)))
    lowest, ancestor = semi.copy(), parent.copy()
    for current in range(len(blocks) - 1, 0, -1):
        for source in predecessors[blocks[current]]:
            if source < current:  # as most are: no path need be searched
                semi[current] = min(semi[current], source)
                continue
            path, node = [], source
            while ancestor[node] > current:
                path.append(node)
                node = ancestor[node]
            for below in reversed(path):
                lowest[below] = min(lowest[below], lowest[ancestor[below]])
                ancestor[below] = ancestor[ancestor[below]]
            semi[current] = min(semi[current], lowest[source] if source > current else source)
        lowest[current] = semi[current]
    tree: dict[Block, list[Block]] = {block: [] for block in blocks}
    for current in range(1, len(blocks)):
        while parent[current] > semi[current]:
            parent[current] = parent[parent[current]]
        tree[blocks[parent[current]]].append(blocks[current])
    return tree
