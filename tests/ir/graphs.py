"""Functions with control flow of any shape, for property tests."""

from hypothesis import strategies as st

from ehlab.ir import Module


@st.composite
def graphs(draw, most=9):
    """The successors of each block. Block 0 is the entry, to which nothing branches."""
    size = draw(st.integers(2, most))
    return [draw(st.lists(st.integers(1, size - 1), max_size=3)) for _ in range(size)]


def function_of(graph, bodies=None):
    lines = ["define void @f(i32 %n) {"]
    for index, targets in enumerate(graph):
        lines += [f"b{index}:", *(bodies or {}).get(index, ())]
        if targets:
            cases = "".join(f"\n    i32 {n}, label %b{t}" for n, t in enumerate(targets[1:]))
            lines.append(f"  switch i32 %n, label %b{targets[0]} [{cases}\n  ]")
        else:
            lines.append("  ret void")
    return Module("\n".join([*lines, "}\n\ndeclare void @use(i32)\n"]))["f"]


def reachable(graph, start=0, without=None):
    seen, pending = set(), [start]
    while pending:
        node = pending.pop()
        if node not in seen and node != without:
            seen.add(node)
            pending += graph[node]
    return seen
