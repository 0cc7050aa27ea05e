import random
from itertools import combinations, product

import pytest

from ehlab.ir.analysis.orders import reach
from ehlab.sjlj._placement import _is_above, cheapest_cut
from tests.sjlj import shapes

NODES = range(9)


@pytest.mark.parametrize("seed", range(40))
def test_no_set_of_blocks_is_cheaper(seed):
    chance = random.Random(seed)
    suppliers = {n: None if n < 3 else chance.sample(NODES, chance.randrange(4)) for n in NODES}
    costs = {n: chance.randint(1, 3) for n in NODES}
    needs = chance.sample(NODES[2:], 4)

    def serves(cut):
        reached = reach(needs, lambda n: () if n in cut else suppliers[n] or ())
        return all(n in cut or suppliers[n] is not None for n in reached)

    every_cut = (cut for size in range(10) for cut in combinations(NODES, size) if serves(cut))
    found = cheapest_cut(needs, suppliers.get, costs.get)
    assert serves(found)
    assert sum(map(costs.get, found)) == min(sum(map(costs.get, cut)) for cut in every_cut)


def test_of_equal_cuts_the_latest_is_taken():
    assert cheapest_cut([2], {0: None, 1: [0], 2: [1]}.get, lambda _: 1) == [2]


def test_the_order_of_any_two_instructions_is_found():
    block = shapes.growing_stack()["f"].block("grow")
    for inst, other in product(block.instructions, repeat=2):
        assert _is_above(inst, other) == inst.comes_before(other)
