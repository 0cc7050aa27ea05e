"""Each analysis against its definition, on random graphs."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ehlab import ir
from tests.ir.graphs import function_of, graphs, reachable


def dominates(graph, above, below):
    return below not in reachable(graph, without=above)


@given(graphs(14))
@settings(max_examples=300)
def test_dominators(graph):
    function = function_of(graph)
    tree, blocks = ir.Dominators(function), function.blocks
    for above in reachable(graph):
        for below in range(len(graph)):
            assert tree.dominates(blocks[above], blocks[below]) == dominates(graph, above, below)


@given(graphs())
def test_loops(graph):
    function, live = function_of(graph), reachable(graph)
    expected = {}
    for header in live:
        if latches := {n for n in live if header in graph[n] and dominates(graph, header, n)}:
            body = {n for n in live if latches & reachable(graph, n, without=header)}
            expected[f"b{header}"] = [f"b{n}" for n in sorted(body | {header})]
    loops = ir.Loops(function)
    assert {loop.header.name: [b.name for b in loop.blocks] for loop in loops} == expected
    for block in function.blocks:
        assert loops.depth(block) == sum(block.name in body for body in expected.values())


@given(graphs(), st.data())
def test_liveness(graph, data):
    home = data.draw(st.sampled_from(sorted(reachable(graph))))
    below = [n for n in sorted(reachable(graph)) if dominates(graph, home, n)]
    users = data.draw(st.sets(st.sampled_from(below)))
    bodies = {n: ["  call void @use(i32 %v)"] for n in users}
    bodies[home] = ["  %v = add i32 %n, 1", *bodies.get(home, ())]
    function = function_of(graph, bodies)
    value, liveness = function.value("v"), ir.Liveness(function)
    expected = {f"b{n}" for n in range(len(graph)) if users & reachable(graph, n, without=home)}
    assert {block.name for block in ir.live_in_blocks(value)} == expected
    assert {b.name for b in function.blocks if value in liveness.live_in(b)} == expected
    for block in function.blocks:
        is_needed = any(successor.name in expected for successor in block.successors)
        assert (value in liveness.live_out(block)) == is_needed


@given(graphs(), st.data())
@settings(max_examples=200)
def test_ssa_repair_gives_each_use_the_last_definition_on_its_path(graph, data):
    homes = {0} | data.draw(st.sets(st.integers(0, len(graph) - 1)))
    bodies = {n: ["  call void @use(i32 0)"] * (n > 0) for n in range(len(graph))}
    for n in homes:
        bodies[n].append(f"  %v{n} = add i32 %n, {n}")
    function = function_of(graph, bodies)
    updater = ir.SSAUpdater("i32", "merged")
    for n in sorted(homes):
        updater.define(function.blocks[n], function.value(f"v{n}"))
    for call in data.draw(st.permutations(function.calls())):
        updater.rewrite(call, 0)
    block, latest, held = function.entry, function.value("v0"), {}
    for _ in range(20):
        if not block.successors:
            break
        source, block = block, data.draw(st.sampled_from(block.successors))
        held |= {p: held.get(p.value_from(source), p.value_from(source)) for p in block.phis}
        used = block.first_non_phi.operands[0]
        assert held.get(used, used) is latest
        if int(block.name[1:]) in homes:
            latest = function.value(f"v{block.name[1:]}")
    assert all(len(set(phi.incoming_values) - {phi}) > 1 for phi in updater.phis)


def test_no_analysis_recurses_on_a_long_chain():
    size = 20_000
    function = function_of([[n + 1] for n in range(size - 1)] + [[1]])
    assert ir.Dominators(function).parent(function.blocks[-1]) is function.blocks[-2]
    assert len(ir.Loops(function).of(function.blocks[1]).blocks) == size - 1
    assert ir.reverse_postorder(function) == list(function.blocks)
    assert ir.Liveness(function).live_in(function.blocks[-1]) == list(function.arguments)
    updater = ir.SSAUpdater("i32")
    updater.define(function.entry, function.arguments[0])
    assert updater.value_at_end(function.blocks[-1]) is function.arguments[0]
