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
    joins: list[tuple[Block, int]] = []  # the edges that are not those of the search
    stack = [(entry, 0)]
    while stack:
        edge = block, origin = stack.pop()
        if block in number:
            joins.append(edge)
        else:
            number[block] = current = len(parent)
            parent.append(origin)
            for successor in block.successors:
                stack.append((successor, current))
    predecessors: dict[int, list[int]] = {}
    for block, origin in joins:
        predecessors.setdefault(number[block], []).append(origin)
    blocks = list(number)
    semi, lowest, ancestor = parent.copy(), parent.copy(), parent.copy()
    for current in sorted(predecessors, reverse=True):
        for source in predecessors[current]:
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
