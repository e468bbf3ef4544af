"""The dominator tree against the definition of dominance."""

import random

from translator.ir.cfg import dominator_tree
from translator.ir.operation import Block, Op


def reachable(entry, without=None):
    found, pending = set(), [entry]
    while pending:
        block = pending.pop()
        if block is not without and block not in found:
            found.add(block)
            pending += block.successors
    return found


def below(tree, block):
    return {block}.union(*(below(tree, child) for child in tree[block]))


def test_a_block_dominates_what_cannot_be_reached_without_it():
    generator = random.Random(1)
    for _ in range(500):
        blocks = [Block() for _ in range(generator.randint(2, 14))]
        for block in blocks:
            block.ops = [Op()]
            block.ops[0].successors = generator.choices(blocks[1:], k=generator.randint(1, 2))
        tree, live = dominator_tree(blocks[0]), reachable(blocks[0])
        assert set(tree) == live
        for block in live:
            assert below(tree, block) == live - reachable(blocks[0], without=block)
