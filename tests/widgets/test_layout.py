import random
from itertools import combinations

import pytest

from ehlab.widgets._layout import NEIGHBOURHOOD_BLOCKS, Box, Link, lay_out
from ehlab.widgets._shapes import Shape, shapes


def draw(count, links):
    return lay_out([Box(10, 8)] * count, links)


@pytest.mark.parametrize("seed", range(10))
def test_every_block_and_edge_is_drawn_and_no_boxes_overlap(seed):
    chance = random.Random(seed)
    count = chance.randint(1, 40)
    ends = {(chance.randrange(count), chance.randrange(count)) for _ in range(2 * count)}
    links = [Link(*pair, chance.random() < 0.3) for pair in sorted(ends)]
    (region,) = draw(count, [*links, Link(0, None, True)])
    assert sorted(region.blocks) == list(range(count))
    assert sorted(region.curves) == list(range(len(links) + 1))
    for a, b in combinations([*region.blocks.values(), *region.stubs.values()], 2):
        across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
        down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
        assert across <= 0 or down <= 0


def test_many_edges_into_one_pad_become_stubs():
    links = [Link(block, block + 1, False) for block in range(20)]
    links += [Link(block, 21, True) for block in range(20)]
    (region,) = draw(22, links)
    assert len(region.stubs) == 19
    assert all(links[index].unwind for index in region.stubs)


def test_a_large_graph_is_cut_into_neighbourhoods_that_keep_calls_with_their_pads():
    calls = 300
    links = [Link(block, block + 1, False) for block in range(calls - 1)]
    links += [Link(block, calls + block, True) for block in range(calls)]
    regions = draw(2 * calls, links)
    assert sorted(block for region in regions for block in region.blocks) == list(range(2 * calls))
    assert max(len(region.blocks) for region in regions) == NEIGHBOURHOOD_BLOCKS
    together = sum(calls + block in region.blocks for region in regions for block in region.blocks)
    assert together >= calls - 2 * (len(regions) - 1)  # the two pads still queued at each cut


def test_a_graph_is_drawn_again_when_it_grows_and_keeps_what_a_step_removes():
    labels, branches = [[0], [1], [2], [3]], [[10], [11]]
    changes = [{}, {99: True}, {2: True, 11: True, 1: False, 10: False}, {}, {3: True}]
    assert shapes(labels, branches, {0, 1, 10}, changes) == [
        Shape(0, {0, 1}, {0}),
        Shape(2, {0, 1, 2}, {0, 1}),
        Shape(4, {0, 2, 3}, {1}),
    ]
